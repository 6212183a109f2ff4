"""The workbooks that `decisions` finds, those that it passes over, and the studies that can have none."""

import io
import zipfile

import pytest

from interjuge.config import from_settings
from interjuge.output.seals import sealed
from tests.config.typed import COUNTS, FILE, STUDY, assert_says, problems, read, short
from tests.support import write

WITH_IDS = STUDY + "columns: {item: id} | "
OWN = "study.disagreements"


@pytest.mark.parametrize(
    ("files", "names", "found", "passed_over"),
    [
        ("", [f"r/{OWN}.xlsx", "done/*.xlsx"], "", ""),
        ("b.csv a.csv", ["b.csv", "*.csv"], "b.csv a.csv", ""),
        ("d/a.xlsx d/~$a.xlsx d/.~lock.a.xlsx#", ["d/*", "d/.*"], "d/a.xlsx", ""),
        (
            f"{OWN}.edited-10.xlsx {OWN}.edited-2.xlsx {OWN}_kim.xlsx other.disagreements.xlsx",
            [f"{OWN}.xlsx"],
            f"{OWN}.edited-2.xlsx {OWN}.edited-10.xlsx",
            f"{OWN}_kim.xlsx",
        ),
        (
            f"a/{OWN}.xlsx a/{OWN}.edited-1.xlsx a/{OWN}_kim.xlsx a/{OWN}_lee.xlsx",
            [f"*/{OWN}.xlsx", f"a/{OWN}_lee.xlsx"],
            f"a/{OWN}.xlsx a/{OWN}.edited-1.xlsx a/{OWN}_lee.xlsx",
            f"a/{OWN}_kim.xlsx",
        ),
        ("a.xlsx a.edited-1.xlsx a_kim.xlsx", ["a.xlsx"], "a.xlsx", ""),
        (
            "s[1].disagreements.xlsx s[1].disagreements.edited-1.xlsx s1.disagreements.edited-1.xlsx",
            ["s[1].disagreements.xlsx"],
            "s[1].disagreements.xlsx s[1].disagreements.edited-1.xlsx",
            "",
        ),
    ],
    ids=["none yet", "twice", "locks", "set aside", "beside a match", "another name", "brackets"],
)
def test_the_files_of_decisions(tmp_path, files, names, found, passed_over):
    write(tmp_path, dict.fromkeys(files.split(), "filled in"))
    books = read(tmp_path, f"{WITH_IDS}decisions: {names}").decisions
    assert [own.path for own in books.files] == [tmp_path / name for name in found.split()]
    assert list(books.passed_over) == [tmp_path / name for name in passed_over.split()]
    assert books.patterns == tuple(names)


def test_a_workbook_that_nobody_has_saved_is_neither_read_nor_passed_over(tmp_path):
    zipfile.ZipFile(empty := io.BytesIO(), "w").close()
    ours = sealed(tmp_path / f"{OWN}.xlsx", empty.getvalue())
    write(tmp_path, {f"{OWN}.xlsx": ours, f"{OWN}_kim.xlsx": ours, f"{OWN}_lee.xlsx": "filled in"})
    books = read(tmp_path, f"{WITH_IDS}decisions: {OWN}.xlsx").decisions
    assert (books.files, books.passed_over) == ((), (tmp_path / f"{OWN}_lee.xlsx",))


def test_settings_from_python_take_decisions_too(tmp_path):
    write(tmp_path, {"mine.csv": ""})
    keys = {"raters": ["a", "b"], "categories": ["x", "y"], "columns": {"item": "id"}}
    study = from_settings(keys | {"decisions": tmp_path / "mine.csv"}, has_data=True)
    assert study.inputs == (tmp_path / "mine.csv",)


@pytest.mark.parametrize(
    ("text", "has_ids"),
    [
        (WITH_IDS, True),
        (FILE + "tool: prodigy | ", True),
        (FILE + "items: [p, q] | ", True),
        (STUDY, False),
        (STUDY + "columns: {item: id, frequency: n} | ", False),
        (COUNTS + "columns: {item: id} | ", False),
        (WITH_IDS.replace("ratings: study.yaml", "arms: {p: study.yaml, q: [[1, 2], [3, 4]]}"), False),
    ],
    ids=short,
)
def test_a_decision_needs_an_item_with_an_id(tmp_path, text, has_ids):
    found = problems(tmp_path, text + "decisions: '*.xlsx'")
    assert_says(found, [] if has_ids else ["…decisions: a decision finds its item by its id"])
