"""The titles and the cells of the lists of open items, of disputed passages and of labels."""

import polars as pl
import pytest

import interjuge
from interjuge.core import limits
from tests.spans.plain import COLUMNS, KEYS, analysed, table
from tests.support import frame, rated, study

XY = {"categories": ["x", "y"]}


@pytest.mark.parametrize(
    ("language", "titles"),
    [
        ("en", ["Item", "A", "B", "File:line", "Disagreement (0 to 1)", "Decision"]),
        ("fr", ["Cas", "A", "B", "Fichier:ligne", "Désaccord (0 à 1)", "Décision"]),
    ],
)
def test_without_a_majority_or_a_note_their_columns_are_left_out(language, titles):
    assert rated("x y y", "y x y", **XY, language=language).listings["open"].titles == titles


def test_a_blank_that_has_the_majority_is_suggested_by_its_mark(tmp_path):
    files, keys = {"d.csv": "id,A,B,C\n1,,x,\n2,x,x,\n3,,,\n"}, {"raters": [*"ABC"], "columns": {"item": "id"}}
    results = study(tmp_path, files, ratings="d.csv", categories=["x", ""], **keys)
    assert [(*row[:4], row[-2]) for row in results.listings["open"].rows] == [
        ("1", "∅", "x", "∅", "∅"),
        ("2", "x", "x", "∅", "x"),
    ]


def test_a_set_has_no_majority_if_any_of_its_labels_is_tied():
    keys = {"type": "multilabel", "categories": ["c", "a", "b"]}
    results = rated("a;c a;c a;c", "a;c;b a;c a", "a;c - -", "c - a;c", **keys)
    assert {row[0]: row[-2] for row in results.listings["open"].rows} == {"row 1": "c, a", "row 3": "c, a"}
    results = rated("c;a c;a", "c c;a", "- c", **keys)
    assert {row[0]: row[-2] for row in results.listings["open"].rows} == {"row 1": None, "row 2": "c, a"}


@pytest.mark.parametrize("name", ["disagreement", "variable", "arm"])
def test_a_rater_named_like_a_column_of_the_disagreements(name):
    given = frame(**{f"p_{name}": "x y", "p_kim": "y y", "site": "n n"})
    keys = {"raters": [name, "kim"], "variables": ["p"], "columns": {"arm": "site"}}
    (row,) = interjuge.analyze(given, **XY, **keys).disagreements().drop("source").to_dicts()
    assert row == {"item": "row 1", "arm": "n", "variable": "p", f"{name} (rater)": "x", "kim": "y", "disagreement": 1}


@pytest.mark.parametrize(("name", "title"), [("arm", "arm (item)"), ("round", "round"), ("at", "at")])
def test_an_id_is_renamed_only_beside_a_column_of_its_name(name, title):
    given = frame(**{name: "7 8", "site": "n n", "A": "x y", "B": "x x"})
    found = interjuge.analyze(given, raters=["A", "B"], **XY, columns={"item": name, "arm": "site"}).labels()
    assert found.columns == [title, "arm", "variable", "label", "status", "votes", "ratings"]
    assert found[title].to_list() == ["7", "8"]


def test_the_workbook_starts_labels_that_are_too_many_to_write(monkeypatch):
    monkeypatch.setattr(limits, "LABELS", 2)
    monkeypatch.setattr("interjuge.report.layouts.workbook.MOST_ROWS", 4)
    sheet = rated("a b;c", "a c", type="multilabel", categories=[*"abc"]).listings["labels"]
    assert (sheet.found, [(row[0], row[2]) for row in sheet.rows]) == (6, [(1, "yes"), (1, "no"), (1, "no"), (2, "no")])


def test_counted_items_are_not_listed_beside_those_of_a_file_and_leave_no_labels(tmp_path):
    arms = {"typed": {"counts": [[2, 1], [4, 3]]}, "read": {"ratings": "d.csv"}}
    files, keys = {"d.csv": "id,A,B\n7,x,x\n8,y,x\n"}, {"raters": ["A", "B"], "columns": {"item": "id"}}
    results = study(tmp_path, files, arms=arms, **XY, **keys)
    assert results.disagreements().rows() == [("8", "read", "y", "x", "d.csv:3", 1)]
    assert (results.listings["open"].found, "labels" in results.listings) == (1, False)
    with pytest.raises(interjuge.InputError, match="no row of their own"):
        results.labels()


def test_each_passage_has_its_own_documents_context_and_its_dispute_in_words():
    texts = {"d": "ab cd ef", "e": "gh ij kl"}
    early = {"d": {"A": [(0, 2, "x"), (6, 8, "x")], "item": [(0, 2, "y")]}}
    late = {"e": {"A": [(3, 5, "x")], "item": [(3, 8, "x")]}}
    rows = pl.concat(
        table({name: texts[name] for name in given}, given).with_columns(round=number, site=pl.lit(site))
        for number, site, given in ((1, "north", early), (2, "south", late))
    )
    results = interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {"round": "round", "context": "site"}})
    assert results.disagreements().columns[-2:] == ["A", "item (rater)"]
    sheet = results.listings["spans"]
    assert sheet.titles == [
        *("Document", "Round", "Start", "End", "Dispute", "Before", "Passage", "After"),
        *("A", "item (rater)", "site", "Note"),
    ]
    assert sheet.rows == [
        ("e", "2", 3, 8, "Boundary", "gh ", "ij kl", "", "x 3-5: ij", "x 3-8: ij kl", "south", None),
        ("d", "1", 0, 2, "Label", "", "ab", " cd ef", "x 0-2: ab", "y 0-2: ab", "north", None),
        ("d", "1", 6, 8, "Missed", "ab cd ", "ef", "", "x 6-8: ef", "∅", "north", None),
    ]


def test_without_the_texts_a_passage_has_only_its_offsets():
    given = {"d": {"A": [(0, 2, "x"), (1, 4, "y")], "B": []}, "e": {"A": [], "C": [(1, 2, "y")]}}
    columns = {key: title for key, title in COLUMNS.items() if key != "text"}
    rows = table({"d": "abcd", "e": "efgh"}, given).drop("text")
    found = interjuge.analyze(rows, **KEYS | {"columns": columns}).disagreements()
    assert [found.columns, *found.rows()] == [
        ["item", "start", "end", "dispute", "A", "B", "C"],
        ("d", 0, 4, "missed", "x 0-2\ny 1-4", "∅", None),
        ("e", 1, 2, "missed", "∅", None, "y 1-2"),
    ]


def test_the_context_follows_its_passages_in_any_order_of_the_documents():
    texts = dict.fromkeys("defgh", "ab cd")
    rows = table(texts, {name: {"A": [(0, 2, "x")], "B": []} for name in texts}).with_columns(site="doc")
    sheet = interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {"context": "site"}}).listings["spans"]
    assert [(row[0], row[-2]) for row in sheet.rows] == [(name, name) for name in texts]


def test_a_long_span_does_not_run_into_the_next_document():
    given = {"d": {"A": [(0, 8, "x")], "B": []}, "e": {"A": [], "B": [(0, 2, "y")]}}
    found = analysed(dict.fromkeys(given, "ab cd ef"), given).disagreements()
    assert found.select("item", "start", "end", "dispute").rows() == [("d", 0, 8, "missed"), ("e", 0, 2, "missed")]


def test_a_rater_named_like_a_title_of_the_other_language_is_marked():
    given = frame(Cas="x y", kim="y y", Tour="t t")
    sheet = interjuge.analyze(given, raters=["Cas", "kim"], **XY, columns={"context": "Tour"}).listings["open"]
    assert sheet.titles[:4] == ["Item", "Tour (context)", "Cas (rater)", "kim"]
