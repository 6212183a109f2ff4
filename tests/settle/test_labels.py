"""Final labels, and what the workbook shows."""

import io
import json
import shutil
from collections import Counter
from random import Random

import openpyxl
import pytest

import interjuge
from interjuge.core import limits
from tests.settle.books import RATINGS, Round
from tests.support import ROOT, counted, frame, posix, rated, study
from tests.test_docs import shell


def sheets(results):
    return openpyxl.load_workbook(io.BytesIO(results.render("xlsx")))


def test_a_majority_is_over_half_of_the_ratings():
    draws = Random(3)
    items = [[draws.choice("xyz-") for _ in range(4)] for _ in range(300)]
    found = rated(*zip(*items, strict=True), categories=list("xyz")).labels()
    given = [Counter(label for label in item if label != "-") for item in items]
    expected = [next((label for label, n in own.items() if 2 * n > own.total()), None) for own in given if own]
    assert (found["label"].to_list(), found["ratings"].to_list()) == (expected, [own.total() for own in given if own])
    assert found["line"].to_list() == [line for line, own in enumerate(given, 1) if own]


def test_neither_a_candidate_nor_the_reference_votes():
    results = rated("x x y", "y x y", "x y x", "x y x", categories=["x", "y"], candidates=["C"], reference="D")
    assert results.labels().select("label", "ratings").rows() == [(None, 2), ("x", 2), ("y", 2)]


def test_the_file_has_ids_as_they_are_and_the_sheet_the_same_rows_as_text(tmp_path):
    own = Round(tmp_path)
    lines = (tmp_path / "reports/study.labels.csv").read_text("utf-8").splitlines()
    assert lines[:4] == [
        "id,variable,label,status,votes,ratings",
        "007,,x,unanimous,3,3",
        "7,,x,majority,2,3",
        "=1+1,,,unresolved,,3",
    ]
    assert [tuple(row.values()) for row in own.rows(1)] == own.results.labels().rows()
    assert {(cell.data_type, cell.number_format) for cell in sheets(own.results)["Labels"]["A"][1:]} == {("s", "@")}


def test_an_id_column_named_like_one_of_ours():
    table = frame(label="1 2", A="x y", B="x x")
    found = interjuge.analyze(table, raters=["A", "B"], categories=["x", "y"], columns={"item": "label"}).labels()
    assert found.select("label (item)", "label").rows() == [("1", "x"), ("2", None)]


def test_too_many_labels(monkeypatch):
    monkeypatch.setattr(limits, "LABELS", 3)
    assert rated("a a a", "a a a", categories=["a", "b"]).labels().height == 3
    with pytest.raises(interjuge.InputError, match="there would be 4 rows of labels, and the limit is 3"):
        rated("a a", "a;b a", categories=["a", "b"], type="multilabel").labels()


def test_context_is_in_the_workbook_and_nowhere_else(tmp_path):
    own = Round(tmp_path, RATINGS.replace("three", "=SECRET()"), columns={"item": "id", "context": "text"})
    assert [(row["Item"], row["text"]) for row in own.rows()] == [("=1+1", "=SECRET()"), ("é 4", "four"), ("7", "two")]
    others = [own.results.render(output).decode() for output in ("html", "json", "labels", "tex")]
    assert "SECRET" not in str([*others, own.results.disagreements().rows()])


def test_the_texts_of_an_items_rows_are_joined_and_no_title_passes_for_ours():
    table = frame(id="1 1 1", who="Decision b c", l="x y x", note="p q p", b="- t -")
    columns = {"item": "id", "rater": "who", "context": ["note", "b"]}
    titles, row = sheets(interjuge.analyze(table, columns=columns, categories=["x", "y"])).active.values
    assert titles[:6] == ("Item", "note (context)", "b (context)", "b", "c", "Decision (rater)")
    assert row[:3] == ("1", "p | q", "t")


def test_an_export_shows_its_text(tmp_path):
    results = interjuge.run(ROOT / "configs/label_studio.yaml", tmp_path, "json")
    titles, first, *_ = sheets(results).active.values
    assert (titles[1], first[1]) == ("text", f"synthetic message {first[0]}")


def test_the_list_to_choose_from_follows_the_rows_variable():
    table = frame(p_A="x y", p_B="y y", q_A="1 2", q_B="2 2")
    variables = {"p": {"categories": ["x", "y"]}, "q": {"categories": [1, 2, 3]}}
    book = sheets(interjuge.analyze(table, raters=["A", "B"], variables=variables))
    (rule,) = book.active.data_validations.dataValidation
    assert (str(rule.sqref), book.active["G1"].value, "MATCH($B2,'Lists'!$A$1:$B$1,0)" in rule.formula1) == (
        "G2:G3",
        "Decision",
        True,
    )
    assert list(book["Lists"].values) == [("p", "q"), ("x", "1"), ("y", "2"), (None, "3")]


def test_a_set_has_a_majority_if_each_of_its_labels_has():
    results = rated("a;b a a", "a b b", "b none -", type="multilabel", categories=["a", "b"], no_label=["none"])
    assert {row[0]: row[-2] for row in list(sheets(results).active.values)[1:]} == {
        "row 1": "a, b",
        "row 2": "∅",
        "row 3": None,
    }


MAKEFILE = """FILES = interjuge deps configs/annotation.yaml
passed: $(shell $(FILES); $(FILES) | cmp -s - passed || echo changed)
\trm -f $@
\tinterjuge run configs/annotation.yaml
\t$(FILES) > $@
.PHONY: changed
"""


@posix
def test_the_example_goes_the_whole_way_under_make(tmp_path):
    (tmp_path / "configs").mkdir()
    shutil.copy(ROOT / "configs/annotation.yaml", tmp_path / "configs")
    rounds = shutil.copytree(ROOT / "sample_data/synthetic_tickets", tmp_path / "sample_data/synthetic_tickets")
    (tmp_path / "Makefile").write_text(MAKEFILE)
    (rounds / "2.csv").rename(later := tmp_path / "later.csv")
    assert "Conflicts: 76; settled: 0" in shell("make", tmp_path, status=2)
    later.rename(rounds / "2.csv")
    book = openpyxl.load_workbook(path := tmp_path / "configs/reports/annotation.disagreements.xlsx")
    for row in book.active.iter_rows(min_row=2):
        row[-1].value = row[-2].value or "other"
    book.save(path)
    assert "Conflicts: 102; settled: 76; open: 26." in shell("make", tmp_path)
    assert "Wrote" not in shell("make", tmp_path)
    results = interjuge.run(tmp_path / "configs/annotation.yaml", tmp_path / "again", "labels")
    assert (tmp_path / "configs/reports/annotation.labels.csv").read_bytes() == results.render("labels")
    assert Counter(results.labels().filter(round="1")["status"]) == {"adjudicated": 76, "unanimous": 44}
    verdicts = {own["rater"]: own["verdict"] for own in results.to_dict()["analyses"][-1]["candidates"]}
    assert verdicts == {"large_model": "as_good", "small_model": "worse"}


def test_counts_have_no_labels():
    results = counted([[5, 1], [2, 7]])
    assert sheets(results).sheetnames == ["Disagreements", "Raters"]
    with pytest.raises(interjuge.InputError, match="no row of their own, and so no label"):
        results.labels()


def test_the_ids_keep_the_configs_title_however_the_file_types_it():
    results = interjuge.analyze(
        frame(**{"TICKET ": "1 2", "A": "x y", "B": "x y"}),
        columns={"item": "ticket"},
        raters=["A", "B"],
        categories=["x", "y"],
    )
    assert results.labels().columns[0] == "ticket"


@pytest.mark.parametrize(
    ("data", "context", "titles"),
    [
        ({"site": "s", "text": "t", "title": "h"}, None, ["title", "text"]),
        ({"site": "s", "text": "t"}, "site", ["site"]),
        ({"a": 1, "meta": {"m": 2}, "b": 3, "c": 4, "d": 5}, None, ["a", "b", "c"]),
    ],
)
def test_an_exports_context_is_the_configs_or_its_text_or_its_first_fields(tmp_path, data, context, titles):
    made = [
        {"id": n, "completed_by": n, "result": [{"type": "choices", "from_name": "q", "value": {"choices": [label]}}]}
        for n, label in enumerate("xy", 1)
    ]
    files = {"e.json": json.dumps([{"id": 1, "data": data, "annotations": made}])}
    keys = {"tool": "label_studio", "categories": ["x", "y"], "columns": {"context": context}}
    found = study(tmp_path, files, ratings="e.json", **keys).listings["open"]
    assert (found.titles[1:-5], found.rows[0][1:-5]) == (titles, tuple(str(data[title]) for title in titles))


def test_context_that_one_file_lacks_comes_from_the_other(tmp_path):
    files = {"A.csv": "id,v\n1,x\n2,y\n", "B.csv": "id,text,v\n2,two,x\n1,one,x\n"}
    keys = {"ratings": "{rater}.csv", "columns": {"item": "id", "rating": "v", "context": "text"}}
    assert study(tmp_path, files, **keys, categories=["x", "y"]).listings["open"].rows[0][:4] == ("2", "two", "y", "x")


def test_context_that_looks_like_ratings_is_no_former_rater(tmp_path):
    own = Round(tmp_path, "id,guess,A,B,C\n1,x,x,y,y\n2,y,x,x,x\n", columns={"item": "id", "context": "guess"})
    assert (own.decide({"1": "z"}).run().stale, own.labels()[0]) == ((), ("1", "z", "adjudicated"))
