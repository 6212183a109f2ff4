"""Ways in which the freer shapes could be misread without a word. Synthetic."""

import json
import random

import pytest

from tests.support import csv_text, plain_kappa, refusal, said, study

A, B = "yynnynyn", "ynnnyyyn"
LABELS = {"ratings": "d.csv", "categories": ["y", "n"]}
SCORES = {"ratings": "d.csv", "type": "continuous"}
LISTS = SCORES | {"raters": "anonymous", "columns": {"item": "id"}}
PAIRS = [("1,5", "2"), ("3", "3,5"), ("7,0", "8,5")]
ICC_1 = (19.5 - 11 / 24) / (19.5 + 11 / 24)
"""Of those pairs, whose means vary by 19.5, and the two of each by 11/24."""
QUALTRICS = "Id,Q1,Q2,Q3\nWho,First,Second,Third\n{}a,y,n,y\nb,y,n,n\n"
IMPORT_IDS = ",".join(['"{""ImportId"":""x""}"'] * 4) + "\n"


def survey(last):
    draws = random.Random(1)
    rows = [[round(draws.gauss(10 * item, 3)) for item in range(12)] for _ in range(5)]
    means = [sum(column) / 5 for column in zip(*rows, strict=True)]
    return csv_text(
        ["who", *(f"Q{n}" for n in range(12))], [*zip("abcde", *zip(*rows, strict=True), strict=True), [last, *means]]
    )


def trials():
    draws = random.Random(2)
    rows = [[round(draws.gauss(40 + 3 * item, 2)) for _ in range(4)] for item in range(12)]
    means = [round(sum(column) / 12, 2) for column in zip(*rows, strict=True)]
    return csv_text(["id", "A_1", "A_2", "B_1", "B_2"], [[at, *row] for at, row in enumerate([*rows, means])])


@pytest.mark.parametrize(("separator", "keys"), [(";", {}), ("\t", {}), (" ", {"decimal": "comma"})])
def test_decimal_commas_without_a_header(tmp_path, separator, keys):
    files = {"d.csv": "\n".join(map(separator.join, [("1,5", "2,0"), ("3,0", "3,5"), ("7,0", "8,5")]))}
    results = study(tmp_path, files, **SCORES, raters=["$A", "$B"], header_rows=0, **keys)
    assert results.analysis().statistics["icc_1_1"].estimate == pytest.approx(ICC_1)


def test_one_column_of_decimal_commas(tmp_path):
    files = {f"{name}.csv": "\n".join(column) for name, column in zip("AB", zip(*PAIRS, strict=True), strict=True)}
    keys = SCORES | {"ratings": "{rater}.csv", "header_rows": 0, "pair_by": "row", "columns": {"rating": "$A"}}
    assert "may be decimal marks" in refusal(tmp_path, files, **keys)
    assert study(tmp_path, **keys, decimal="comma").analysis().statistics["icc_1_1"].estimate == pytest.approx(ICC_1)


@pytest.mark.parametrize(
    ("form", "keys"),
    [("{} {}", {}), ("[{}; {}]", {}), ("{}, {}", {"decimal": "comma"}), ("[{}, {}]", {"decimal": "comma"})],
)
def test_lists_with_decimal_commas(tmp_path, form, keys):
    files = {"d.csv": "id\tv\n" + "".join(f"{at}\t{form.format(*pair)}\n" for at, pair in enumerate(PAIRS))}
    assert study(tmp_path, files, **LISTS, **keys).analysis().result.estimate == pytest.approx(ICC_1)


def test_pairs_of_whole_scores(tmp_path):
    files = {"d.csv": "id\tv\n1\t3,4\n2\t6,7\n3\t14,17\n"}
    assert "add `decimal: point`" in refusal(tmp_path, files, **LISTS)
    assert study(tmp_path, **LISTS, decimal="point").analysis().result.estimate == pytest.approx(ICC_1)


def test_columns_parted_by_spaces(tmp_path):
    files = {
        "d.csv": "id  Ana Ben\n" + "".join(f" {at}   {a} {b} \n" for at, (a, b) in enumerate(zip(A, B, strict=True)))
    }
    assert study(tmp_path, files, **LABELS, raters=["Ana", "Ben"]).analysis().result.estimate == plain_kappa(A, B)


def test_a_word_above_a_file_without_a_header(tmp_path):
    files = {"d.csv": "Readings,,\n" + "".join(f"{at},{a},{b}\n" for at, (a, b) in enumerate(zip(A, B, strict=True)))}
    keys = {"raters": ["$B:$C"], "columns": {"item": "$A"}, "header_rows": 0}
    assert study(tmp_path, files, **LABELS, **keys).analysis().n.items == 8


def test_qualtrics_by_its_top_titles_and_with_a_reference_file(tmp_path):
    keys = {"items": ["Q1", "Q2", "Q3"], "columns": {"rater": "Id"}, "header_rows": 3}
    analysis = study(tmp_path, {"d.csv": QUALTRICS.format(IMPORT_IDS)}, **LABELS, **keys).analysis()
    assert (analysis.raters, analysis.matrix.tolist()) == (("a", "b"), [[1, 1], [0, 1]])
    files = {"d.csv": "id,A,B\n,1,1\n1,y,y\n2,n,y\n", "t.csv": "id,dx\n1,y\n2,n\n"}
    keys = {
        "raters": ["A", "B"],
        "columns": {"item": "id"},
        "header_rows": 2,
        "reference": {"file": "t.csv", "column": "dx"},
    }
    assert study(tmp_path, files, **LABELS, **keys).analysis().against_reference[0].result.estimate == 1


def test_a_rater_s_trials_are_not_those_of_a_longer_name(tmp_path):
    files = {"d.csv": "R1a,R1b,R2a,R2b,R10a,R10b\n1,2,2,2,50,50\n3,3,3,4,50,50\n7,7,8,9,50,50\n"}
    results = study(tmp_path, files, **SCORES, raters=["R1", "R2"], columns={"rating": "{rater}*"}, duplicates="mean")
    assert results.analysis().statistics["icc_1_1"].estimate == pytest.approx(ICC_1)


def test_votes_that_are_recoded_or_missing(tmp_path):
    files, keys = {"d.csv": "n,maybe,y,unsure\n1,1,2,1\n3,0,0,2\n"}, {"recode": {"maybe": "y"}, "missing": ["unsure"]}
    results = study(tmp_path, files, **LABELS, columns={"votes": ["*"]}, **keys)
    assert (results.analysis().table.ratings.tolist(), results.accounts[None].missing) == ([3, 4], 3)


def test_an_unused_seat_holds_no_blank_rating(tmp_path):
    files = {"d.csv": "a,p,b,q,c,r\nAna,x,Ben,,,\nAna,,Ben,,Cy,x\nBen,x,Cy,x,,\n"}
    keys = {"columns": {"rater": list("abc"), "rating": list("pqr")}, "categories": ["x", ""]}
    assert study(tmp_path, files, **LABELS | keys).analysis().table.ratings.tolist() == pytest.approx([4, 3])


def test_an_empty_column_of_a_survey_is_no_item(tmp_path):
    results = study(tmp_path, {"d.csv": "Q1,Q2,Q3\ny,,n\ny,,n\n"}, **LABELS, items=["Q*"])
    assert (results.analysis().n.items, "No rating was missing." in results.wording().methods) == (2, True)


def test_a_truth_on_an_item_s_first_row_only(tmp_path):
    files = {"d.csv": "id,who,v,dx\n1,A,y,y\n1,B,y,\n2,A,n,n\n2,B,y,\n"}
    results = study(tmp_path, files, **LABELS, columns={"item": "id", "rater": "who"}, reference={"column": "dx"})
    assert "Ratings: all 6 kept, and none blank or marked missing" in said(results)[0]


@pytest.mark.parametrize(
    ("record", "columns"),
    [
        (lambda a, b: {"who": "Ben,Ana", "v": f"{b},{a}"}, {"rater": "who", "rating": "v"}),
        (lambda a, b: {"who": ["Ana", "Cy", "Ben"], "v": [a, None, b]}, {"rater": "who", "rating": "v"}),
        (lambda a, b: {"by": [{"who": "Ana", "v": a}, {"who": "Ben", "v": b}]}, {"rater": "by.who", "rating": "by.v"}),
    ],
)
def test_lists_of_named_ratings(tmp_path, record, columns):
    files = {"d.json": json.dumps([{"id": at} | record(*pair) for at, pair in enumerate(zip(A, B, strict=True))])}
    results = study(
        tmp_path, files, **LABELS | {"ratings": "d.json"}, columns={"item": "id"} | columns, raters=["Ana", "Ben"]
    )
    assert results.analysis().matrix.tolist() == [[3, 1], [1, 3]]


def test_a_name_with_a_comma_is_no_list(tmp_path):
    files = {
        "d.csv": "id;who;v\n1;Roe, J;[y]\n1;Doe, A;[y]\n2;Roe, J;[n]\n2;Doe, A;[n]\n".replace("[y]", '["y"]').replace(
            "[n]", '["n"]'
        )
    }
    assert study(tmp_path, files, **LABELS, columns={"item": "id", "rater": "who"}).analysis().raters == (
        "Doe, A",
        "Roe, J",
    )


ROUND = "id,v\n" + "".join(f"{at},{a}\n{at},{b}\n" for at, (a, b) in enumerate(zip(A, B, strict=True)))
ROWS = {"items": ["Q*"], "columns": {"rater": "who"}}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        ({"d.csv": "id\tv\n1\t7,5, 8\n"}, LISTS, 'in "7,5, 8", a comma may be a decimal mark'),
        ({"d.csv": QUALTRICS.format("")}, LABELS | {"items": ["Q*"], "header_rows": 3}, "last of the 3 header rows"),
        ({"d.csv": "A,B\n5,3\n1,2\n4,4\n"}, SCORES | {"raters": ["A", "B"], "header_rows": 2}, "Lower `header_rows`"),
        ({"d.csv": QUALTRICS.format(IMPORT_IDS)}, LABELS | {"items": ["Q*"]}, "Add `header_rows: 3`"),
        ({"d.csv": "A,\nx,z\ny,y\n"}, LABELS | {"raters": ["A", "A z"], "header_rows": 2}, 'no column "A"'),
        ({"d.csv": survey("Group")}, SCORES | ROWS, "line 7: this row is the mean"),
        ({"d.csv": "who,Q1,Q2\na,y,n\nb,n,n\nGold standard,y,n\n"}, LABELS | ROWS, 'the row of "Gold standard"'),
        (
            {"d.csv": trials()},
            SCORES | {"raters": ["A", "B"], "columns": {"item": "id", "rating": "{rater}_*"}, "duplicates": "mean"},
            "line 14: this row is the mean",
        ),
        (
            {
                "d.csv": "id,A,B\n" + "".join(f"{n},y,n\n" for n in range(5, 15)),
                "t.csv": "id,dx\n" + "".join(f"{n:02},y\n" for n in range(5, 15)),
            },
            LABELS | {"raters": ["A", "B"], "columns": {"item": "id"}, "reference": {"file": "t.csv", "column": "dx"}},
            '"5", "05"',
        ),
        ({"d.csv": "of_n,of_y\n1,2\n"}, LABELS | {"columns": {"votes": ["*"]}}, '"of_n" would count the votes for "y"'),
        ({"d.csv": "q_1,q_2,q_3,q_form\n1,2,3,2\n"}, SCORES | {"items": ["q_*"]}, 'also takes "q_form"'),
        ({"d.csv": "id,Ana,Ben\n1,2,3\n"}, SCORES | {"raters": ["*"]}, 'also takes "id"'),
        (
            {"1.csv": ROUND, "2.csv": "id,v\n" + "".join(reversed(ROUND.splitlines(True)[1:]))},
            LABELS | {"ratings": "{round}.csv", "raters": "anonymous", "columns": {"item": "id"}, "same_items": True},
            'round "2" repeats the ratings',
        ),
        (
            {"d.csv": "A,B,n\nx,x,30\nx,,5\n,x,8\n,,57\n,,100\n"},
            LABELS | {"raters": ["A", "B"], "columns": {"frequency": "n"}, "categories": ["x", ""]},
            "line 6: this row is the sum",
        ),
        (
            {"d.csv": "id\twho\tv\n1\ta;b\ty;n;n\n"},
            LABELS | {"columns": {"item": "id", "rater": "who"}},
            "not equally long",
        ),
    ],
)
def test_refusals(tmp_path, files, keys, expected):
    assert expected in refusal(tmp_path, files, **keys)


def test_trials_numbered_under_their_raters_are_titles(tmp_path):
    files = {"d.csv": "A,,B,\n1,2,1,2\n1,2,2,2\n3,3,3,4\n7,7,8,9\n"}
    keys = {"raters": ["A", "B"], "header_rows": 2, "columns": {"rating": "{rater} *"}, "duplicates": "mean"}
    assert study(tmp_path, files, **SCORES, **keys).analysis().statistics["icc_1_1"].estimate == pytest.approx(ICC_1)
