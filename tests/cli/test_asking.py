"""All that `init` shows in a terminal, and what it says after the draft."""

import io

import pytest

from interjuge.cli import drafting
from interjuge.core.problem import problem
from interjuge.errors import InputError
from tests.draft.made import ids, rater, table, titled, workbook
from tests.support import csv_text

FIRST, LAST, MEAN = (problem(f"draft.options.{key}") for key in ("first", "last", "mean"))
LATER = "or just Enter to decide later in the config: "
ROWS = [("id", "rater1", "rater2", "site"), *zip(ids(20), rater(0, 20), rater(2, 20), "uuvv" * 5, strict=True)]


def test_the_rows_are_shown_once_and_a_wrong_answer_is_asked_again(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("0\n4\nlast\n 3 \n1\n"))
    own = table(titled("id|a\x1b|long", [["P1", "P200"], ["x" * 18, ""], ["y" * 19, ""]]))
    ask = drafting.Terminal("en")
    assert ask(own, problem("draft.doubts.duplicates", count=2), [FIRST, LAST, MEAN]) == 2
    assert ask(own, problem("draft.doubts.only_reading"), [MEAN]) == 0
    shown = capsys.readouterr()
    assert shown.out == ""
    assert shown.err.splitlines() == [
        "d.csv starts:",
        f"  id    a\\x1b{' ' * 18}long",
        f"  P1    {'x' * 18}  {'y' * 17}…",
        "  P200",
        "",
        "2 rows repeat an item that the same rater has already rated. Which rating counts?",
        "  1. The first.",
        "  2. The last.",
        "  3. Their mean.",
        f"Type a number from 1 to 3, {LATER}" * 4,
        "The cells do not show that this reading is right. Is it?",
        "  1. Their mean.",
        f"Type 1 if so, {LATER}",
    ]


def test_a_file_that_exists_is_refused_before_the_ratings_are_read(tmp_path):
    (path := tmp_path / "study.yaml").touch()
    with pytest.raises(InputError) as error:
        drafting.init([tmp_path / "absent.csv"], None, path, "en")
    assert str(error.value) == f"{path}: this file exists, and is left as it is. Choose another name, or remove it."


def test_the_saved_draft_is_the_printed_one_and_its_account_ends_with_what_is_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(drafting, "is_terminal", lambda: False)
    paths = workbook(notes=[["Read me"], ["first"]], data=ROWS)
    printed = drafting.init(paths, None, None, "en")
    drafting.init(paths, None, paths[0].with_name("study.yaml"), "en")
    assert (tmp_path / "study.yaml").read_bytes().decode() == f"{printed.output}\n"
    assert printed.errors.splitlines()[-2:] == ['  Columns not used: "site".', '  Sheets not used: "notes".']


def test_every_open_question_is_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(drafting, "is_terminal", lambda: False)
    rows = zip([*ids(20) * 2, "P0"], "a" * 20 + "b" * 21, [*rater(0, 20), *rater(2, 20), "skip"], strict=True)
    (path := tmp_path / "d.csv").write_text(csv_text(["id", "rater", "label"], rows))
    assert drafting.init([path], None, None, "en").errors.splitlines() == [
        "The draft will not run until you keep one of its alternatives for each question:",
        "  1 row repeats an item that the same rater has already rated. Which rating counts?",
        '  What is meant by "skip"?',
    ]
