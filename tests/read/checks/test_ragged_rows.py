"""Rows with a field too few or too many, and quotes that swallow rows: each side of each rule. Synthetic."""

import pytest

from tests.read.loading import SCORES, WIDE, XY

SHORT, LONG, SWALLOWED = "d.csv, line 2: fewer fields", "d.csv, line 2: more fields", "d.csv, line 2: a cell opens"
MIXED = {"categories": None, "variables": {"q": {"type": "continuous"}, "p": XY}}


def rows(header, odd, usual, count=5):
    """The odd row, then so many usual ones."""
    return " / ".join([header, f"0,{odd}", *(f"{n},{usual}" for n in range(1, count + 1))])


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        # It lacks a column that is read, be it no rating's.
        (rows("id,A,B,g", "x,y", "x,y,u", 1), {"columns": {"item": "id", "arm": "g"}}, SHORT),
        (rows("id,A,B,g", "x,y", "x,y,u", 1), {}, ""),
        (rows("id,A,B", "", "x,y", 1), {}, ""),
        (rows("id,note,A,B", "x", "n,x,y", 1), {}, SHORT),
        # Under one row in five, whose last rating is blank or might be the next column's.
        (rows("id,A,B,note", "x,", "x,y,n"), {}, SHORT),
        (rows("id,A,B,note", "x,", "x,y,n", 4), {}, ""),
        (rows("id,A,B,note", ",", "x,y,n"), {}, ""),
        (rows("id,A,B,note", "x,y", "x,y,n"), {}, ""),
        (rows("id,A,B,note", "x,y", "x,y, Y "), {}, SHORT),
        (rows("id,A,B,note", "x,y", "x,y,w"), {"recode": {"W": "x"}}, SHORT),
        (rows("id,A,B,note", "x,y", "x,y,"), {"recode": {"": "x"}}, ""),
        (rows("id,A,B,note", "x,y", "x,y,x", 3) + " / 4,x,y,n / 5,x,y,n / 6,x,y,n", {}, ""),
        (rows("id,A,B,note", "x,y", "x,y,x", 4) + " / 5,x,y,n / 6,x,y,n", {}, SHORT),
        # The last column of ratings tells, whichever variable's it is.
        (rows("id,q_A,q_B,p_A,p_B,age", "1,2,x,y", "1,2,x,y,40"), MIXED, ""),
        (rows("id,p_A,p_B,q_A,q_B,age", "x,y,1,2", "x,y,1,2,40"), MIXED, SHORT),
        (rows("id,q_A,q_B,p_A,p_B,old", "1,2,x,y", "1,2,x,y,x"), MIXED, SHORT),
        # A longer row whose next column holds a rating; or any rare one, among scores.
        (rows("id,A,B,note", "x,y,x,", "x,y,"), {}, LONG),
        (rows("id,A,B,note", "x,y,n,", "x,y,"), {}, ""),
        (rows("id,A,B,note", "1,2,n,", "1,2,"), SCORES, LONG),
        (rows("id,A,B,note", "1,2,n,", "1,2,", 4), SCORES, ""),
        (rows("id,A,B,note", "1,2,3,", "1,2,", 4), SCORES, LONG),
        # A rating in a column without a title.
        (rows("id,A,B,", "x,y,x", "x,y,"), {}, LONG),
        (rows("id,A,B,", "x,y,x", "x,y,", 4), {}, ""),
        (rows("id,A,B,note,", "x,y,x,n", "x,y,,"), {}, ""),
    ],
)
def test_row_lengths(read, text, keys, expected):
    assert read(text, WIDE | keys).gives(expected)


@pytest.mark.parametrize(
    ("cell", "keys", "is_doubted"),
    [
        # As many separators as its lines would have as rows, and a rating.
        ("a,x,b\nc,d", {}, True),
        ("a,X ,b\nc,d", {}, True),
        ("a,w,b\nc,d", {}, False),
        ("a,w,b\nc,d", {"recode": {"w": "x"}}, True),
        ("a,x,b\nc,d,e", {}, False),
        ("a,x,b,c,y,d", {}, False),
        # A row's separators at least, two ratings, and one for every two lines.
        ("a,x,b\nc,y,e", {}, True),
        ("a,x\nc,y", {}, False),
        ("a,x,b\n\n\n\nc,y", {}, True),
        ("a,x,b\n\n\n\n\nc,y", {}, False),
    ],
)
def test_a_cell_that_may_hold_rows(read, cell, keys, is_doubted):
    assert read(f'id,note,A,B / 1,"{cell}",x,y / 2,n,y,y', WIDE | keys).gives(SWALLOWED if is_doubted else "")


@pytest.mark.parametrize(("figure", "is_doubted"), [("-2.5", True), ("x", False)])
def test_any_number_is_a_score_in_such_a_cell(read, figure, is_doubted):
    found = read(f'id;note;A;B / 1;"a;{figure};b\nc;d";1;2 / 2;n;3;3', WIDE | SCORES)
    assert found.gives(SWALLOWED if is_doubted else "")
