"""Ratings whose raters nobody knows. The data are synthetic, like the worked example."""

import json
import re

import pytest

import interjuge
from interjuge.core import limits
from tests.support import csv_text, frame, refusal, said, study

# Wikipedia's worked example of Fleiss' kappa: ten items, 14 raters, five categories, and a kappa of 0.210.
FLEISS = [
    *([0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]),
    *([7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]),
]
VOTES = {"ratings": "d.csv", "columns": {"votes": list("abcde")}, "categories": list("abcde")}
LISTS = {"ratings": "d.csv", "raters": "anonymous", "columns": {"item": "id"}}
YES_NO = LISTS | {"categories": ["y", "n"]}


def lists(*cells):
    return {"d.csv": "id\tv\n" + "".join(f"{at}\t{cell}\n" for at, cell in enumerate(cells))}


def test_votes_and_what_the_report_says(tmp_path):
    results = study(tmp_path, {"d.csv": csv_text("abcde", FLEISS)}, **VOTES, describe={"raters": "nurses"})
    assert results.analysis().result.estimate == pytest.approx(0.210, abs=5e-4)
    assert results.wording().full.startswith(
        "Agreement between anonymous nurses who classified 10 items (14 ratings of each) into five categories was "
        "assessed with Fleiss’ kappa."
    )
    assert results.wording(language="fr").short.startswith("L’accord")
    assert "des évaluateurs anonymes" in results.wording(language="fr").full
    whole, first = said(results)
    assert "Anonymous raters · 10 items" in first
    assert "All 10 rows read were kept. Ratings: all 140 kept" in whole


@pytest.mark.parametrize("keys", [{"categories": [1, 2, 3], "type": "ordinal"}, {"type": "continuous"}])
@pytest.mark.parametrize("cells", [["1;2", "2;3", "3;3", "1;1", "1;3"], ["1;2;2", "2;3;3", "3;3;3", "1;1;2"]])
def test_nothing_rests_on_who_gave_which(tmp_path, keys, cells):
    results = study(tmp_path, lists(*cells), **LISTS, **keys, coefficients="all")
    data = results.to_dict()
    (analysis,) = data["analyses"]
    named = re.compile("cohen|conger|light|scott|pabak|icc_[23]|mean_difference|kappa_max|bias")
    assert [key for key in analysis["statistics"] if named.search(key)] == []
    assert not any([analysis["raters"], analysis["matrix"], analysis["pairs"], data["provenance"]["rater_key"]])
    assert analysis["headline"] == ("fleiss_kappa_linear" if "categories" in keys else "icc_1_1")
    for language in ("en", "fr"):
        assert not re.search(r"\bR1\b|Cohen’s|de Cohen|McNemar|Bland|\(2,1\)|\b0 raters", said(results, language)[0])
    assert results.disagreements().columns == ["item", "ratings", "source", "disagreement"]
    assert results.disagreements().filter(item="0")["ratings"][0] == cells[0].replace(";", "; ")


def test_unequal_numbers_of_scores_get_the_one_way_icc(tmp_path):
    results = study(tmp_path, lists("1;2", "5;6;7", "9;9", "4"), **LISTS, type="continuous")
    within = (0.5 + 2 + 0) / 4
    between = (2 * 1.5**2 + 3 * 6**2 + 2 * 9**2 - 39**2 / 7 - 2 * within) / (7 - 17 / 7)
    assert results.analysis().result.estimate == pytest.approx(between / (between + within))
    # Do = (2 + 12 / 2 + 0) / 7, and De = 2 × (277 - 39² / 7) / 6.
    alpha = results.analysis().statistics["krippendorff_alpha_interval"]
    assert alpha.estimate == pytest.approx(1 - (8 / 7) / (2 * (277 - 39**2 / 7) / 6))
    assert "(2.3 ratings of each on average)" in results.wording().full


@pytest.mark.parametrize("key", ["cohen_kappa", "conger_kappa", "light_kappa", "pabak", "scott_pi"])
def test_a_coefficient_that_needs_names(tmp_path, key):
    assert f"{key} needs to know who gave" in refusal(tmp_path, lists("y;n", "n;n"), **YES_NO, coefficients=[key])


@pytest.mark.parametrize(
    "cells",
    [
        ["1,5;2", "3;3,5", "7;8,5"],
        ["1.5, 2", "3, 3.5", "7, 8.5"],
        ["[1.5, 2]", "[3,3.5,null]", "(7, 8.5, None)"],
        ["[1.5 2. ]", "[3.  3.5]", "[7.  8.5]"],
        ["1.5|2|NA", "3|3.5|", "7 | 8.5"],
    ],
)
def test_lists_of_scores_as_people_write_them(tmp_path, cells):
    # The items' means vary by 19.5 and the pairs by 11/24.
    expected = (19.5 - 11 / 24) / (19.5 + 11 / 24)
    assert study(tmp_path, lists(*cells), **LISTS, type="continuous").analysis().result.estimate == pytest.approx(
        expected
    )


def test_a_decimal_comma_is_no_list():
    table = frame(id="1 1 2 2 3 3", v="1,5 2 3 3,5 7 8,5")
    results = interjuge.analyze(table, raters="anonymous", columns={"item": "id"}, type="continuous")
    assert results.analysis().result.estimate == pytest.approx((19.5 - 11 / 24) / (19.5 + 11 / 24))


def test_variables_with_lists_of_their_own_lengths_and_sets(tmp_path):
    records = [
        {"p": ["é", "é", "n"], "q": ["n", "n"], "s": [["é", "n"], ["n", "é"]]},
        {"p": ["n", "n"], "q": [], "s": [["n"], ["é"], []]},
        {"p": None, "q": ["é", "é", "é", "é"], "s": [["n"], ["n"]]},
    ]
    keys = {
        "raters": "anonymous",
        "categories": ["é", "n"],
        "variables": {"p": {}, "q": {}, "s": {"type": "multilabel"}},
    }
    results = study(tmp_path, {"d.json": json.dumps(records)}, ratings="d.json", **keys)
    assert [results.analysis(name).agreement for name in "pqs"] == pytest.approx([2 / 3, 1, 2 / 3])
    assert [(own.rows, own.used, own.missing) for own in results.accounts.values()] == [(3, 5, 1), (3, 6, 1), (3, 7, 0)]


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        (lists("y;n", "y;maybe"), YES_NO, '"maybe" in d.csv, line 3'),
        ({"d.csv": "id,v\n1,y;n\n2,n;n\n1,y;y\n"}, YES_NO, 'lines 2 and 4: item "1" has two rows'),
        (lists("y", "n"), YES_NO, "no item has two ratings"),
        ({"d.csv": "id,v\nA1,y\na1,y\nA2,n\nA2,n\n"}, YES_NO, '"A1", "a1"'),
        (lists(*[f"{50 + n};{51 + n}" for n in range(12)], "55;999"), LISTS | {"type": "continuous"}, "999"),
        ({"d.csv": csv_text("abcde", [[0.5, 0.5, 0, 0, 0]])}, VOTES, 'line 2: "0.5" is no count of votes'),
        ({"d.csv": csv_text("abcde", [[2, -1, 0, 0, 0]])}, VOTES, '"-1" is no count of votes'),
        ({"d.csv": csv_text("abcde", [*FLEISS, map(sum, zip(*FLEISS, strict=True))])}, VOTES, "line 12"),
        ({"d.csv": csv_text("abcde", [[limits.RATERS + 1, 0, 0, 0, 0]])}, VOTES, "more than 200,000 ratings of one"),
        ({"d.csv": csv_text("abcde", [[limits.RATERS, 0, 0, 0, 0]] * 501)}, VOTES, "100,200,000 ratings in all"),
        ({"d.csv": csv_text("abcde", FLEISS)}, VOTES | {"categories": list("abcd")}, "5 columns of votes"),
        (lists("y;n"), YES_NO | {"reference": {"column": "v"}}, "reference: this needs to know who gave"),
        (lists("y;n"), YES_NO | {"duplicates": "first"}, "duplicates: this needs to know who gave"),
        (lists("y;n"), YES_NO | {"columns": {"item": "id", "rater": "v"}}, "columns.rater: this needs to know"),
        (lists("1"), VOTES | {"raters": ["A", "B"]}, "raters: this needs to know"),
        (lists("1"), {"ratings": "d.csv", "columns": {"votes": ["v"]}, "type": "continuous"}, "counted for categories"),
    ],
)
def test_refusals(tmp_path, files, keys, expected):
    assert expected in refusal(tmp_path, files, **keys)


def test_votes_follow_the_list_unless_their_titles_are_the_categories(tmp_path):
    files, keys = {"d.csv": "n1,n2\n3,0\n2,1\n3.0,\n"}, {"ratings": "d.csv", "columns": {"votes": ["n2", "n1"]}}
    assert study(tmp_path, files, **keys, categories=["y", "n"]).analysis().table.ratings.tolist() == [1, 8]
    assert study(tmp_path, files, **keys, categories=["n1", "n2"]).analysis().table.ratings.tolist() == [8, 1]


def test_a_large_file_of_votes_is_tallied(tmp_path):
    results = study(tmp_path, {"d.csv": csv_text("abcde", FLEISS * 6_000)}, **VOTES)
    assert results.analysis().result.estimate == pytest.approx(0.210, abs=5e-4)
    assert (results.analysis().n.paired, results.accounts[None].rows, results.accounts[None].used) == (
        60_000,
        60_000,
        840_000,
    )


@pytest.mark.parametrize(
    "rows", [["1,y", "1,y", "2,n", "2,y", "3,n", "3,n", "4,y", "4,y"], ["1,y;y", "2,n;y", "3,n;n", "4,y;y"]]
)
def test_cumulative_rounds(tmp_path, rows):
    files = {"1.csv": "\n".join(["id,v", *rows[: len(rows) // 2]]), "2.csv": "\n".join(["id,v", *rows])}
    results = study(tmp_path, files, **YES_NO | {"ratings": "{round}.csv"}, cumulative=True)
    assert [(own.n.paired, own.agreement) for own in results.analyses] == [(2, 0.5), (2, 1)]
    assert results.accounts[None].left_out == {"earlier_rounds": len(rows) // 2}


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (["None;None;Mild", "Mild;Mild"], ["None", "Mild"]),
        (["['None', 'None', 'Mild']", "[Mild, Mild]"], ["none", "mild"]),
        ([";;x", "x;x"], ["", "x"]),
        (["a a  b", "b b"], ["a", "b"]),
        (["['a b' 'a b' 'c']", "['c' 'c']"], ["a b", "c"]),
        (["0,0,1", "1,1"], [0, 1]),
        (['[{"rating": 4}, {"rating": 4}, {"rating": 5}]', "[5 5]"], [4, 5]),
        (["(a);(a);b|c", "b|c;b|c"], ["(a)", "b|c"]),
    ],
)
def test_lists_of_labels_as_people_write_them(tmp_path, cells, labels):
    files = {
        "d.csv": csv_text(["id", "v"], [[at, '"' + cell.replace('"', '""') + '"'] for at, cell in enumerate(cells)])
    }
    assert study(tmp_path, files, **LISTS, categories=labels).analysis().table.ratings.tolist() == [2, 3]


def test_a_space_in_a_score_groups_its_digits():
    def icc(space):
        rows = frame(id=[*range(6)] * 2, v=[f"{n + 1}{space}{200 + 7 * j * n}" for j in (0, 1) for n in range(6)])
        keys = {"type": "continuous", "raters": "anonymous", "columns": {"item": "id", "rating": "v"}}
        return interjuge.analyze(rows, **keys).analysis().result.estimate

    assert icc(" ") == icc("") > 0.99
