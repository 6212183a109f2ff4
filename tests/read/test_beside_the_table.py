"""What a file holds beside its ratings neither stops a clean study nor hides a rating."""

import io
import unicodedata

import openpyxl
import pytest

from interjuge.output import writing
from tests.read.loading import jsonl
from tests.read.test_export_spans import STUDIO, region
from tests.support import posix, refusal, study

WIDE = {"raters": ["A", "B"], "categories": ["x", "y"], "columns": {"item": "id"}}


def test_stray_quotes_that_swallow_a_row_of_a_redcap_export(tmp_path):
    files = {"d.csv": 'r,q,note\n1--1,x,"see\n2--1,y,this"\n1--2,y,\n2--2,y,\n'}
    found = refusal(tmp_path, files, ratings="d.csv", tool="redcap", columns={"rating": "q"}, categories=["x", "y"])
    assert "confirmed: [quotes]" in found


@pytest.mark.parametrize("under", ["formula", "merge"])
def test_the_row_under_a_block_is_not_checked(tmp_path, under):
    book = openpyxl.Workbook()
    last = [None, "=COUNTA(B2:B3)"] if under == "formula" else ["Kappa", None, 0.5]
    for row in (["id", "A", "B"], [1, "x", "y"], [2, "y", "y"], last):
        book.active.append(row)
    if under == "merge":
        book.active.merge_cells("A4:B4")
    book.save(content := io.BytesIO())
    results = study(tmp_path, {"d.xlsx": content.getvalue()}, ratings="d.xlsx", cells="A1:C3", **WIDE)
    assert results.to_dict()["analyses"][0]["matrix"] == [[0, 1], [0, 1]]


@pytest.mark.parametrize("name", ["a\xa0b", unicodedata.normalize("NFD", "été")])
def test_a_decision_finds_an_id_that_is_copied_from_the_ratings(tmp_path, name):
    files = {"d.csv": f"id,A,B\n{name},x,y\n2,y,y\n", "mine.csv": f"Item,Decision\n{name},x\n"}
    results = study(tmp_path, files, ratings="d.csv", decisions="mine.csv", **WIDE)
    assert [own.units.size for own in results.decisions.chosen.values()] == [1]


@pytest.mark.parametrize("keys", [{}, {"columns": {"rating": "ner"}}])
def test_a_file_in_which_nobody_marked_a_span(tmp_path, keys):
    """One rater marks a span in each of two texts, and the other has seen only the first."""

    def task(number, who, result):
        made = [] if result is None else [{"completed_by": who, "result": result}]
        return {"id": number, "data": {"text": f"one two {number}"}, "annotations": made}

    marked = [region(0, 3, "x")]
    files = {"a": jsonl(task(1, 1, marked), task(2, 1, marked)), "b": jsonl(task(1, 2, []), task(2, 2, None))}
    files = {f"{name}.jsonl": content for name, content in files.items()}
    found = study(tmp_path, files, ratings=list(files), **STUDIO, **keys).analysis()
    assert (found.n.paired, found.result.estimate) == (1, 0)


@pytest.mark.parametrize("number", ["1.5e-01", "1.5E-1", "0.015e+1", "0.15"])
def test_a_json_number_has_a_point_whatever_the_decimal_mark(tmp_path, number):
    rows = f'{{"A": {number}, "B": 1.0}}\n{{"A": 2.5, "B": 3.0}}\n'
    results = study(
        tmp_path, {"d.jsonl": rows}, ratings="d.jsonl", raters=["A", "B"], type="continuous", decimal="comma"
    )
    assert results.analysis().statistics["mean_difference"].estimate == pytest.approx((-0.85 - 0.5) / 2)


@posix
def test_a_users_link_among_the_figures_stays(tmp_path):
    (within := tmp_path / "s.figures").mkdir()
    (within / "mine.svg").symlink_to(tmp_path / "elsewhere.svg")
    writing.write({within / "forest.svg": b"<svg/>", tmp_path / "s.results.json": b"{}"}, [within])
    assert (within / "mine.svg").is_symlink()
