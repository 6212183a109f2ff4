"""Rows under the table that are notes, and those that are items still to be rated."""

import pytest

from tests.read.loading import SCORES, WIDE

NUMBERED = "id,A,B / " + " / ".join(f"P{n},x,y" for n in range(5))
NAMED = "id,A,B / ant,x,y / big bee,x,y"
TICKS = {"categories": ["x", "y", ""]}


@pytest.mark.parametrize(
    ("text", "keys", "notes", "empty"),
    [
        (NUMBERED + " / Checked,,", {}, 1, 0),
        (NUMBERED + " / P9,,", {}, 0, 0),
        (NUMBERED + " / Checked,, / P9,,", {}, 0, 0),
        (NUMBERED + " / P9,, / ,, / Checked,, / ,, / Signed,, / ,,", {}, 2, 3),
        (NUMBERED + " / ,, / Checked,by,me", {}, 1, 1),
        (NUMBERED + " / Checked,, / Signed,by,me", {}, 2, 0),
        (NUMBERED + " / Kappa,0.8,", {}, 1, 0),
        (NUMBERED + " / Checked,,", {"columns": None}, 1, 0),
        (NUMBERED + " / Checked,," * 49, {}, 49, 0),
        (NAMED + " / very big cat,,", {}, 0, 0),
        (NAMED + " / a very big cat,,", {}, 1, 0),
        *(
            (NAMED + f" / {mark} see,by,me", {}, 1, 0)
            for mark in ("*", "†", "Note:", "Notes :", "Source:", "N.B.:", "Legend:", "Légende:", "Remarque:", "Key:")
        ),
        (NAMED + " / Abbreviations:,by,me", {}, 1, 0),
        (NUMBERED + " / ,, / Checked,,", TICKS, 1, 1),
        (NUMBERED + " / * see,, / ,,", TICKS, 1, 1),
        (NUMBERED + " / Checked,,", TICKS | {"confirmed": ["ids"]}, 0, 0),
    ],
    ids=lambda case: case[-24:] if isinstance(case, str) else "",
)
def test_notes_are_counted(read, text, keys, notes, empty):
    account = read(text, WIDE | keys).account
    assert (account.left_out.get("notes", 0), account.empty_rows) == (notes, empty)
    assert account.rows == text.count(" / ")


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (NUMBERED + " / Checked,by,me", {}, 'd.csv, column "A": 1 rating is not among'),
        (NUMBERED + " / Kappa,0.8,", {"categories": ["x", "y", 1]}, 'd.csv, column "A": 1 rating'),
        (NUMBERED + " / Kappa,0.8,ok", {}, 'd.csv, column "A": 1 rating is not among'),
        (NUMBERED.replace("x,y", "1,2") + " / Kappa,0.8,", {"categories": [1, 2]}, 'd.csv, column "A": 1 rating'),
        (NUMBERED.replace("x,y", "1,2") + " / Other,?,", SCORES, 'd.csv, column "A": 1 rating'),
        (NUMBERED + " / Checked,,", TICKS, 'd.csv, line 7: "Checked" may be a note'),
        (NUMBERED.replace("P1,x,y", "Part two,,") + " / P7,x,", TICKS, 'd.csv, line 3: "Part two" may be a heading'),
    ],
    ids=lambda case: case[-24:] if isinstance(case, str) else "",
)
def test_rows_that_may_hold_ratings_are_not_dropped(read, text, keys, expected):
    assert read(text, WIDE | keys).gives(expected)
