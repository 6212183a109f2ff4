"""Whose ratings count, and as what: blanks, means, exclusions, references, and files that lack a column. Synthetic."""

import pytest

import interjuge
from tests.support import csv_text, frame, plain_kappa, refusal, said, study

A, B, TRUTH = "yynnynyn", "ynnnyyyn", "yynnyyny"
KEYS = {"categories": ["y", "n"], "columns": {"item": "id"}}
WIDE = KEYS | {"raters": ["A", "B"]}
LONG = KEYS | {"columns": {"item": "id", "rater": "who", "rating": "v"}, "ratings": "d.csv"}


def table(**columns):
    return csv_text(["id", *columns], [[f"p{at}", *row] for at, row in enumerate(zip(*columns.values(), strict=True))])


def long(*more):
    rows = [[f"p{at}", who, own[at], TRUTH[at]] for who, own in (("A", A), ("B", B)) for at in range(8)]
    return csv_text(["id", "who", "v", "truth"], [*rows, *more])


def test_a_tick_or_nothing(tmp_path):
    ticks = [[cell.replace("n", "").replace("y", "x") for cell in own] for own in (A, B)]
    results = study(
        tmp_path,
        {"d.csv": table(A=ticks[0], B=ticks[1]) + "p9,NA,x\n"},
        **WIDE | {"categories": ["x", ""]},
        ratings="d.csv",
    )
    assert results.analysis().matrix.tolist() == [[3, 1], [1, 3]]
    assert "A blank was counted as a category" in results.wording().methods
    assert "(blank) 1 3 4" in said(results)[0]
    assert "(vide) 1 3 4" in said(results, "fr")[0]
    assert "“”" not in said(results)[0]


@pytest.mark.parametrize(("last", "words"), [("10", "mean of two measurements"), ("-", "mean of 1 to 2 measurements")])
def test_the_mean_of_trials(last, words):
    trials = frame(A_1="0.1 4 9", A_2="0.2 6 9", B_1="0.3 5 10", B_2=f"0 7 {last}")
    keys = {"raters": ["A", "B"], "type": "continuous"}
    results = interjuge.analyze(trials, **keys, columns={"rating": "{rater}_*"}, duplicates="mean")
    means = interjuge.analyze(frame(A="0.15 5 9", B="0.15 6 10"), **keys)
    assert results.analysis().result.estimate == pytest.approx(means.analysis().result.estimate)
    assert results.disagreements()["A"].to_list() == ["5", "9"]
    assert words in results.wording().methods
    assert "6 scores after averaging" in said(results)[0]
    with pytest.raises(interjuge.InputError, match="`duplicates: mean` averages them"):
        interjuge.analyze(trials, **keys, columns={"rating": "{rater}_*"})


@pytest.mark.parametrize("keys", [WIDE, WIDE | {"raters": ["A", "C", "B"]}, KEYS | {"raters": ["*"]}])
def test_an_excluded_rater_is_counted(tmp_path, keys):
    files = {"d.csv": table(A=A, C=["y", "?", "n", None, "NA", "y", "y", "y"], B=B)}
    results = study(tmp_path, files, **keys, ratings="d.csv", exclude=["c"])
    assert results.analysis().result.estimate == pytest.approx(plain_kappa(A, B))
    assert "One rater was excluded, with 6 ratings." in results.wording().methods
    assert "One rater was excluded, with 6 ratings. Ratings: all 16 kept" in said(results)[0]


REFERENCES = {
    "wide": ({"d.csv": table(A=A, B=B, truth=TRUTH)}, WIDE | {"reference": {"column": "truth"}}),
    "wildcard": ({"d.csv": table(A=A, B=B, truth=TRUTH)}, KEYS | {"raters": ["*"], "reference": {"column": "truth"}}),
    "long": ({"d.csv": long(["p0", "C", "?", "y"])}, LONG | {"raters": ["A", "B"], "reference": {"column": "truth"}}),
    "file": (
        {"d.csv": long(), "t.csv": table(dx=TRUTH + "yyy")},
        LONG | {"reference": {"file": "t.csv", "column": "dx"}, "where": {"who": ["A", "B"]}},
    ),
    "one rater's file": (
        {"A.csv": table(v=A, truth=TRUTH), "B.csv": table(v=B)},
        KEYS | {"ratings": {"A": "A.csv", "B": "B.csv"}, "reference": {"column": "truth"}},
    ),
}


@pytest.mark.parametrize(("files", "keys"), REFERENCES.values(), ids=REFERENCES)
def test_a_reference_of_its_own(tmp_path, files, keys):
    results = study(tmp_path, files, **{"ratings": "d.csv"} | keys)
    analysis, account = results.analysis(), results.accounts[None]
    assert (analysis.raters, analysis.n.items, account.used, account.repeats) == (("A", "B"), 8, 24, 0)
    expected = [plain_kappa(A, B), plain_kappa(A, TRUTH), plain_kappa(B, TRUTH)]
    assert [own.result.estimate for own in (analysis, *analysis.against_reference)] == pytest.approx(expected)


def test_a_reference_for_one_variable():
    ratings = frame(p_A=list(A), p_B=list(B), q_A=list(A), q_B=list(A), truth=list(TRUTH))
    variables = {"p": {"reference": {"column": "truth"}}, "q": {}}
    results = interjuge.analyze(ratings, raters=["A", "B"], categories=["y", "n"], variables=variables)
    assert [len(own.against_reference) for own in results.analyses] == [2, 0]
    assert ["reference" in results.wording(name).methods for name in "pq"] == [True, False]
    assert [(own.used, own.missing) for own in results.accounts.values()] == [(24, 0), (16, 0)]


def test_the_reference_s_file_serves_every_arm_of_an_item(tmp_path):
    files = {"CT.csv": table(A=A, B=B), "MR.csv": table(A=TRUTH, B=B), "truth/t.csv": table(dx=TRUTH)}
    keys = {"ratings": "{arm}.csv", "reference": {"file": "truth/t.csv", "column": "dx"}}
    results = study(tmp_path, files, **WIDE, **keys, same_items=True)
    found = [results.analysis(arm=arm).against_reference[0].result.estimate for arm in ("CT", "MR")]
    assert found == pytest.approx([plain_kappa(A, TRUTH), 1])
    assert (results.accounts[None].rows, [file.name for file in results.files][-1]) == (24, "t.csv")
    with pytest.raises(interjuge.InputError, match=r"t\.csv.*arm"):
        study(tmp_path, files, **WIDE, **keys, same_items=False)


def test_a_rater_s_file_takes_the_arm_and_the_cluster_from_the_other(tmp_path):
    files = {"A.csv": table(v=A, site="ppppqqqq", patient="11223344"), "B.csv": table(v=B)}
    columns = {"item": "id", "rating": "v", "arm": "site", "cluster": "patient"}
    results = study(tmp_path, files, **KEYS | {"columns": columns}, ratings="{rater}.csv")
    assert results.analysis(arm="q").result.estimate == pytest.approx(plain_kappa(A[4:], B[4:]))
    assert results.analysis().result.clusters == 4


@pytest.mark.parametrize("categories", [["y", "n"], ["y", "n", ""]])
def test_a_file_without_one_rater_s_column(tmp_path, categories):
    files = {"1.csv": table(A=A, B=B, note="abcdefgh"), "2.csv": table(A=A, C=TRUTH).replace("p", "q")}
    results = study(tmp_path, files, **KEYS | {"categories": categories}, ratings="{round}.csv", raters=list("ABC"))
    assert [(own.raters, own.n.ratings) for own in results.analyses] == [(("A", "B"), 16), (("A", "C"), 16)]
    assert results.accounts[None].missing == 0


TWO = WIDE | {"ratings": "*.csv", "raters": ["A", "B", "Carla"]}
BY_RATER = {"categories": ["y", "n"], "ratings": "{rater}.csv", "columns": {"item": "id", "rating": "v", "arm": "site"}}
IN_FILE = {"reference": {"file": "t.csv", "column": "dx"}}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        ({"1.csv": table(A=A, B=B, Carla=A), "2.csv": table(A=B, B=B, Dr_X=A)}, TWO, 'has "Dr_X" instead'),
        ({"1.csv": table(A=A, B=B, Carla=A), "2.csv": table(A=B, B=B, Karla=[None] * 8)}, TWO, 'has "Karla" instead'),
        ({"1.csv": table(A=A, B=B), "2.csv": table(A=B, B=B)}, TWO, 'no column "Carla"'),
        ({"1.csv": table(A=A, B=B, Carla=A), "2.csv": table(x=A)}, TWO, '2.csv: no column "A", "B", "Carla"'),
        ({"A.csv": table(v=A, site="p" * 8), "B.csv": table(v=B + "y")}, BY_RATER, "B.csv, line 10"),
        ({"A.csv": table(v=A), "B.csv": table(v=B)}, BY_RATER, 'no column "site"'),
        ({"d.csv": long(["p0", "C", "y", "n"])}, LONG | {"reference": {"column": "truth"}}, 'item "p0", rater "truth"'),
        ({"d.csv": long(), "t.csv": table(dx=TRUTH).replace("p", "P")}, LONG | IN_FILE, "only 0 of the reference's 8"),
        ({"d.csv": long()}, LONG | IN_FILE, 'no file matches "t.csv"'),
        ({"d.csv": long()}, LONG | {"reference": {"file": "d.csv"}}, "name its column"),
        ({"d.csv": long()}, LONG | {"exclude": ["Z"]}, '"Z"'),
        ({"d.csv": long()}, LONG | {"exclude": ["A"]}, "fewer than two raters"),
        ({"d.csv": long()}, LONG | {"exclude": ["A"], "reference": "A"}, "this lists the `reference`"),
        ({"d.csv": long()}, LONG | {"duplicates": "mean"}, "only scores have a mean"),
        ({"d.csv": ""}, WIDE | {"ratings": "d.csv", "reference": {"column": "A"}}, '"A" is the reference\'s column'),
        (
            {"d.csv": ""},
            WIDE | {"ratings": "d.csv", "reference": {"column": "t"}, "variables": ["p", "q"]},
            "every variable would take this one column",
        ),
    ],
)
def test_refusals(tmp_path, files, keys, expected):
    assert expected in refusal(tmp_path, files, **keys)


def test_a_file_may_lack_the_arm_and_hold_something_else(tmp_path):
    files = {"A.csv": table(v=A, site="ppppqqqq"), "B.csv": table(v=B, sure=A)}
    assert study(tmp_path, files, **BY_RATER).analysis(arm="p").n.paired == 4


def test_a_variable_s_reference_by_its_column_alone():
    ratings = frame(p_A=list(A), p_B=list(B), truth=list(TRUTH))
    keys = {"raters": ["A", "B"], "categories": ["y", "n"], "variables": {"p": {"reference": "truth"}}}
    assert interjuge.analyze(ratings, **keys).analysis().against_reference[0].raters == ("truth", "A")
    with pytest.raises(interjuge.InputError, match="is a rater, for every variable"):
        interjuge.analyze(ratings, **keys, reference="A")


def test_the_reference_is_not_among_the_measurements_averaged():
    trials = frame(A_1="1 4 9", A_2="2 6 9", B_1="3 5 10", B_2="0 7 10", gold_1="2 5 9")
    keys = {"raters": ["A", "B", "gold"], "reference": "gold", "type": "continuous", "duplicates": "mean"}
    results = interjuge.analyze(trials, **keys, columns={"rating": "{rater}_*"})
    assert "the mean of two measurements" in results.wording().methods
