"""What the report and the workbook say of spans."""

import io
import re

import openpyxl
import polars as pl
import pytest

import interjuge
from tests.report.parts import blocks, captioned
from tests.spans.plain import COLUMNS, KEYS, analysed, drawn, table, trimmed
from tests.support import plain, said

TEXTS = {"1": "=Quixote rode to Zaragoza with Sancho Panza", "2": "Dulcinea lives in Toboso village"}
GIVEN = {
    "1": {"A": [(0, 8, "x"), (17, 25, "y"), (31, 43, "x")], "B": [(0, 8, "y"), (17, 26, "y"), (31, 37, "x")]},
    "2": {"A": [(0, 8, "x"), (9, 14, "z"), (18, 24, "y")], "B": [(0, 8, "x"), (18, 32, "y")]},
}
"""Of 11 spans, 4 match. Two differ in their label, four in their boundaries, and one is missed."""


def codes(results):
    return {finding.code: finding for finding in results.analysis().findings}


def test_the_wording():
    results = analysed(TEXTS, GIVEN)
    own = plain(results.wording().full)
    assert "two raters on the spans marked in 2 documents was assessed with the exact F1, which is not corrected" in own
    assert "Its value was 0.36 (" in own
    assert "The overlap F1 was 0.73 (" in own
    assert "ranged from 0.00 for “z” to 0.40 for “y”" in own
    assert "57.1% differed in their boundaries, 28.6% differed in their label, and 14.3% were missed" in own
    assert "Whitespace at the ends of a span was removed." in results.wording().methods
    assert "Sa valeur était de 0,36 (" in plain(results.wording(language="fr").full)
    assert results.summary().full == results.wording().full


def test_where_the_disagreement_lies():
    results = analysed(TEXTS, GIVEN)
    rows = [list(map(plain, row)) for row in captioned(blocks(results), "The spans compared").texts()]
    assert rows[0] == ["All labels", "11", "4 (36%)", "4 (36%)", "2 (18%)", "0 (0%)", "1 (9%)"]
    assert rows[3] == ["z", "1", "0 (0%)", "0 (0%)", "0 (0%)", "0 (0%)", "1 (100%)"]
    whole, first_page = said(results)
    assert "The commonest dispute is over boundaries: 57.1% of the disputed spans" in first_page
    assert "2 × 2 / 11 = 0.364" in whole
    assert "Text that nobody marked counts as agreement on tokens, and inflates it" in whole
    assert not re.search("Quixote|Zaragoza|Sancho|Dulcinea|Toboso", whole + results.render("json").decode())


def test_the_workbook_has_each_dispute_in_its_context():
    results = analysed(TEXTS, GIVEN)
    sheet = openpyxl.load_workbook(io.BytesIO(results.render("xlsx")))["Disputed spans"]
    header, *rows = sheet.values
    assert header == ("Document", "Start", "End", "Dispute", "Before", "Passage", "After", "A", "B", "Note")
    assert [row[:4] + row[7:9] for row in rows] == [
        ("1", 0, 8, "Label", "x 0-8: =Quixote", "y 0-8: =Quixote"),
        ("1", 31, 43, "Boundary", "x 31-43: Sancho Panza", "x 31-37: Sancho"),
        ("2", 9, 14, "Missed", "z 9-14: lives", "∅"),
        ("2", 18, 32, "Boundary", "y 18-24: Toboso", "y 18-32: Toboso village"),
    ]
    assert rows[2][4:7] == ("Dulcinea ", "lives", " in Toboso village")
    assert sheet["F2"].data_type == "s"
    with pytest.raises(interjuge.InputError, match="no final labels"):
        results.labels()


@pytest.mark.parametrize("seed", range(3))
def test_every_disputed_span_is_listed_and_no_other(seed):
    texts, given = drawn(seed)
    expected = {
        (name, rater, *span)
        for name, ratings in trimmed(texts, given).items()
        for rater, own in ratings.items()
        for span in own - set.intersection(*ratings.values())
    }
    rows = analysed(texts, given).disagreements().rows(named=True)
    assert expected == {
        (row["item"], rater, int(start), int(end), label)
        for row in rows
        for rater in "ABC"
        for label, start, end in re.findall(r"([xyz]) (\d+)-(\d+)", row[rater] or "")
    }
    for row in rows:
        assert row["before"] + row["passage"] + row["after"] == texts[row["item"]]
        assert {rater for rater in "ABC" if row[rater]} == set(given[row["item"]])


def test_a_document_without_spans_is_questioned_either_way():
    texts, own = TEXTS | {"3": "Rocinante neighs"}, [(0, 9, "x"), (10, 16, "z")]
    assert not codes(analysed(TEXTS, GIVEN)).keys() & {"unmarked_or_unseen", "nothing_marked"}
    absent, blank = (analysed(texts, GIVEN | {"3": {"A": own} | more}) for more in ({}, {"B": []}))
    assert codes(absent)["unmarked_or_unseen"].count == 1
    assert "add a row without offsets" in said(absent)[1]
    assert codes(blank)["nothing_marked"].share == pytest.approx(2 / 9)
    assert "unmarked_or_unseen" not in codes(blank)


def test_the_labels_that_are_confused_most():
    given = {name: {"A": [(0, 3, "x"), (4, 7, "z")], "B": [(0, 3, "y"), (4, 7, "z")]} for name in TEXTS}
    given["2"] = {"A": given["1"]["B"], "B": given["1"]["A"]}
    assert "the labels “x” and “y” are confused most often: 2 times" in said(analysed(TEXTS, given))[1]


def test_gaps_in_the_reference_are_named():
    given = {"1": GIVEN["1"] | {"G": GIVEN["1"]["A"]}, "2": GIVEN["2"]}
    results = analysed(TEXTS, given, reference="G")
    assert "The reference lacks one document that a rater saw" in said(results)[1]
    assert "on 1 document, precision was 0.33 to 1.00 and recall 0.33 to 1.00, depending" in plain(
        results.wording().full
    )
    assert "reference_gaps" not in codes(analysed(TEXTS, given | {"2": GIVEN["2"] | {"G": []}}, reference="G"))


@pytest.mark.parametrize("seed", range(3))
def test_a_rater_who_stands_apart_is_named_and_no_other(seed):
    texts, given = drawn(seed, "ABCD", 40)
    assert "outlying_rater" not in codes(analysed(texts, given))
    lost = {name: ratings | {"D": [(0, 1, "z")]} for name, ratings in given.items()}
    assert codes(analysed(texts, lost))["outlying_rater"].rater == "D"


def test_rounds_count_no_conflicts_where_none_are_counted():
    scores = pl.DataFrame({"A": range(8), "B": [1, 0, 3, 2, 5, 4, 7, 6], "round": [1] * 4 + [2] * 4})
    for results in (
        crossed(),
        interjuge.analyze(scores, raters=["A", "B"], type="continuous", columns={"round": "round"}),
    ):
        assert "conflict" not in results.wording().methods


def test_requirements_apply_to_each_label():
    results = analysed(TEXTS, GIVEN, require={"estimate": 0.3})
    assert list(map(plain, results.shortfalls())) == ["z: F1 is 0.00, under the required 0.30."]


def crossed(**keys):
    texts, given = drawn(9, "ABCD", 40)
    number = pl.col("doc").str.slice(1).cast(int)
    rows = table(texts, given).with_columns(arm=number % 2, round=number // 20, site=number // 4)
    columns = COLUMNS | {"arm": "arm", "round": "round", "cluster": "site"}
    return interjuge.analyze(rows, **KEYS | {"columns": columns} | keys)


STUDIES = {
    "crossed": lambda: crossed(reference="D", require={"ci_low": 0.4, "items": 5}),
    "overlap": lambda: crossed(headline="span_f1_overlap", unit="line"),
    "all coefficients": lambda: analysed(TEXTS, GIVEN, coefficients="all"),
    "one label": lambda: analysed(TEXTS, GIVEN, categories=["x"], recode={"y": "x", "z": "x"}),
    "two labels and a reference": lambda: analysed(TEXTS, GIVEN, categories=["x", "y"], missing=["z"], reference="A"),
    "no spans": lambda: analysed(TEXTS, {name: {"A": [], "B": []} for name in TEXTS}),
    "one document": lambda: analysed(TEXTS, {"1": GIVEN["1"]}),
    "no texts": lambda: analysed(*drawn(1), columns={key: own for key, own in COLUMNS.items() if key != "text"}),
    "a crowd": lambda: analysed(*drawn(1, [f"r{number}" for number in range(60)], 6)),
}


@pytest.mark.parametrize("name", STUDIES)
def test_no_sentence_speaks_of_items_or_bands(name):
    results = STUDIES[name]()
    english, french = (said(results, language)[0] for language in ("en", "fr"))
    english, french = english.partition("References")[0], french.partition("Références")[0]
    assert not re.findall(r"(?i).{,30}\b(?:items?|bands?|ratings?|categor\w+|None\b(?! does)|nan)\b.{,30}", english)
    assert not re.findall(r"(?i).{,30}\b(?:(?<!premier )(?<!en )cas|niveaux|catégories?)\b.{,30}", french)
    assert all(results.render(output) for output in ("json", "csv", "xlsx", "tex", "docx"))
