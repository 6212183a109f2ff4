"""The last line of a refusal, which names the shape that the files seem to have."""

import pytest

from interjuge import InputError
from interjuge.cli import misfit
from interjuge.config import read_config
from interjuge.core.problem import problem
from tests.cli.studies import RATINGS
from tests.draft.made import ids, rater, titled, workbook
from tests.support import csv_text, write

IDS, A, B = ids(20), rater(0, 20), rater(2, 20)


def text(titles, *cells):
    return csv_text(titled(titles, cells), zip(*cells, strict=True))


WIDE = {"d.csv": text("id|rater1|rater2", IDS, A, B)}
LONG = {"d.csv": text("id|coder|code", IDS * 2, "a" * 20 + "b" * 20, A + B)}
OWN_FILES = {"ann.csv": text("id|v", IDS, A), "bob.csv": text("id|v", IDS, B)}
BY_ROWS = {"raters": None, "columns": {"item": "id", "rater": "who"}}


@pytest.fixture
def added(tmp_path, monkeypatch):
    """What is added to a refusal of these files."""
    monkeypatch.chdir(tmp_path)

    def lines(files, code="columns.zzz", **keys):
        study = read_config(write(tmp_path, files, **RATINGS | keys))
        refused = [problem("plan.no_goal"), problem(code)]
        with pytest.raises(InputError) as error, misfit.naming_the_shape(study):
            raise InputError(*refused)
        assert list(error.value.found[:2]) == refused
        return InputError(*error.value.found[2:]).problems[0] if error.value.found[2:] else None

    return lines


def test_the_whole_line_for_one_file_and_for_several(added):
    ending = " `interjuge init` drafts a config for it."
    assert added(WIDE, **BY_ROWS) == (
        '"d.csv" seems to have another shape than the config describes. Shape: wide, one column for each rater.'
        f' The raters are "rater1", "rater2".{ending}'
    )
    assert added(OWN_FILES, ratings=list(OWN_FILES)) == (
        '"ann.csv" and the other files seem to have another shape than the config describes. Shape: one file for each'
        f' rater. An item is known by "id". The raters are "ann", "bob". The ratings are in "v".{ending}'
    )
    assert added(LONG, ratings=None, arms={"u": "d.csv", "v": [[1, 2], [3, 4]], "w": "d.csv"}).startswith(
        '"d.csv" seems'
    )


SHAPES = {
    "spans": (
        {"d.csv": "doc,who,start,end,label\nd,a,0,3,x\nd,a,4,6,y\nd,b,0,2,x\n"},
        {"type": "spans", "columns": {"item": "doc", "rater": "who", "start": "s", "end": "e"}},
    ),
    "export": (
        {
            "d.csv": text(
                "id|annotation_id|annotator|lead_time|v", IDS * 2, range(40), sorted("12" * 20), "1" * 40, A + B
            )
        },
        {"tool": "label_studio"},
    ),
    "counts": ({"d.csv": ",x,y\nx,9,1\ny,2,7\n"}, {"ratings": None, "counts": "d.csv"}),
    "rows": (
        {"d.csv": csv_text(["respondent", *(f"Case {n}" for n in range(20))], [["a", *A], ["b", *B], ["c", *A]])},
        {"items": ["p", "q"]},
    ),
    "frequency": ({"d.csv": "p,q,n\nx,x,30\nx,y,4\ny,x,6\ny,y,20\n"}, {"columns": {"frequency": "n"}}),
    "lists": ({"d.csv": text("id|views", IDS, [f"{x}|{x}|{x}" for x in A])}, {"raters": "anonymous"}),
    "anonymous": ({"d.csv": text("id|view", IDS * 2, A + B)}, {"raters": "anonymous"}),
    "pairs": ({"d.csv": text("coder_1|coder_2|v_1|v_2", ("abc" * 7)[:20], ("bca" * 7)[:20], A, B)}, BY_ROWS),
    "files": (OWN_FILES, {"ratings": "{rater}.csv", "columns": {"item": "id"}}),
}


@pytest.mark.parametrize(("files", "keys"), SHAPES.values(), ids=SHAPES)
def test_a_shape_is_named_to_a_wide_config_and_not_to_its_own(added, files, keys):
    assert (added(files, **keys), "Shape: " in added(files, ratings=list(files))) == (None, True)


def test_a_grid_is_wide_and_sheets_are_files(added):
    grid = {"d.csv": text("p_rater1|p_rater2|q_rater1|q_rater2", A, B, *(rater(n, 20, "kl") for n in (0, 2)))}
    assert (added(grid), "each variable and rater" in added(grid, **BY_ROWS)) == (None, True)
    workbook(**{name: [("id", "v"), *zip(IDS, own, strict=True)] for name, own in (("ann", A), ("bob", B))})
    assert added({}, ratings="d.xlsx", sheet="{rater}", pair_by="row") is None
    assert "one sheet for each rater" in added({}, ratings="d.xlsx", sheet="{arm}", arms=["ann", "bob"])


@pytest.mark.parametrize("titles", ["id|Q1|Q2", "id|rater_day0|rater_day7"], ids=["doubtful", "two shapes"])
def test_no_shape_is_named_unless_it_is_plain(added, titles):
    assert added({"d.csv": text(titles, IDS, A, B)}, **BY_ROWS) is None


def test_the_refusals_that_a_wrong_shape_can_cause(added):
    causes = ["counts.z", "crosstabs.z", "cells.z", "items.repeated", "overlap.z", "names.z", "tools.other_form"]
    others = ["items.z", "tools.regions", "files.missing"]
    assert [code for code in causes + others if added(LONG, code)] == causes


@pytest.mark.parametrize(("most", "is_named"), [(2, True), (1, False)])
def test_no_shape_is_looked_for_in_too_many_files(added, monkeypatch, most, is_named):
    monkeypatch.setattr(misfit, "MOST_FILES", most)
    assert bool(added(OWN_FILES, ratings=list(OWN_FILES))) is is_named


def test_a_workbook_counts_for_its_whole_size(added, monkeypatch):
    (path,) = workbook(data=[line.split(",") for line in LONG["d.csv"].split()])
    for spare, is_named in ((0, True), (-1, False)):
        monkeypatch.setattr(misfit, "MOST_BYTES", path.stat().st_size + spare)
        assert bool(added({}, ratings="d.xlsx")) is is_named
