"""Where the table is in a file: under no row of titles, under several, or beside another."""

from pathlib import Path

import pytest

from interjuge.draft.layouts import layouts
from interjuge.read.sheet import Needs
from interjuge.read.unpack import File

BODY = "x,y\ny,x\nx,x\ny,y\n" * 3
NUMBERS = "1,2\n2,1\n1,1\n2,2\n" * 3
BARE, TITLED = {"header_rows": 0}, {}


def found(text):
    return [own.keys for own in layouts(File("d.csv", text.encode()), Needs(), None)]


def columns(count, rows="12" * 6):
    return "".join(",".join([cell] * count) + "\n" for cell in rows)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("x,y\n" + BODY, [BARE]),
        ("u,v\n" + BODY, [TITLED]),
        ("x,v\n" + BODY, [TITLED]),
        ("x,NA\n" + BODY, [BARE]),
        ("x,?\n" + BODY, [BARE]),
        ("NA,?\n" + BODY, [TITLED]),
        # One label may be rare enough to be in the first row alone.
        ("x,y,z\n" + columns(3, "xy" * 6), [BARE]),
        ("x,y,x,z,z\n" + columns(5, "xy" * 6), [TITLED]),
        ("id,1,2\n" + "".join(f"P{n},{1 + n % 2},2\n" for n in range(12)), [TITLED]),
        ("P99,2,2\n" + "".join(f"P{n},{1 + n % 2},2\n" for n in range(12)), [BARE]),
        # Numbers that count up, or that no cell holds, may be titles.
        ("2,1\n" + NUMBERS, [BARE]),
        ("1,2\n" + NUMBERS, [BARE, TITLED]),
        ("7,1\n" + NUMBERS, [BARE, TITLED]),
        ("7,7\n" + NUMBERS, [BARE]),
        ("7,1\n" + NUMBERS[:32], [BARE]),
        ("1,2,3,4,5,6,7,8\n" + columns(8), [BARE, TITLED]),
        ("1,2,3,4,5,6,7,8,9\n" + columns(9), [TITLED]),
        ("9,8,7,6,5,4,3\n" + columns(7), [BARE, TITLED]),
        ("9,8,7,6,5,4,3,2\n" + columns(8), [BARE]),
        # Headings above a table without titles.
        ("judges=2\n\nitems=12\n" + BODY, [BARE | {"cells": "A4:B"}]),
        ("x,\n" + BODY, [BARE]),
        ("5,\n2,1\n" + NUMBERS, [BARE]),
        ("u,v\n", [TITLED]),
        ("1,NA\n" + NUMBERS, [BARE]),
        ("u,v\nP99,1,2\n" + "".join(f"P{n},{1 + n % 2},2\n" for n in range(12)), [TITLED]),
        ("judges=2\nx,y,x\n" + columns(3, "xy" * 6), [BARE | {"cells": "A2:C"}]),
    ],
    ids=lambda case: case[:18] if isinstance(case, str) else "",
)
def test_whether_the_first_row_holds_titles(text, keys):
    assert found(text) == keys


@pytest.mark.parametrize(
    ("top", "rows", "height"),
    [
        ("A,A,B,B\nu,v,u,v", 12, 2),
        ("A,B,C,D\nu,v,u,v", 12, 2),
        ("A,A,A,A\nk,k,l,l\nu,v,u,v", 12, 3),
        ("A,A,A,A\nB,B,B,B\nk,k,l,l\nu,v,u,v", 12, None),
        ("A,A,B,B\n1,2,1,2", 12, None),
        ("A,B,C,D\nu,v,u,1", 12, 2),
        ("A,B,C,D\nu,v,1,?", 12, None),
        ("A,B,C,D\nu,v,?,?", 12, 2),
        ("A,B,C,D\nu,?,?,?", 12, None),
        ("A,B,C,C\nu,v,u,u", 12, None),
        ("A,B,C,D\nu,v,u,v", 3, 2),
        ("A,B,C,D\nu,v,u,v", 2, None),
    ],
)
def test_rows_of_titles(top, rows, height):
    assert found(f"{top}\n" + columns(4, ("12" * 6)[:rows])) == [{"header_rows": height} if height else {}]


@pytest.mark.parametrize(
    ("top", "cells"),
    [
        ("u,v,,U,v", ["A1:B", "D1:E"]),
        ("Title\n\nu,v,,u,v", ["A3:B", "D3:E"]),
        ("u,v,,u,w", [None]),
        ("u,w,,k,l", [None]),
    ],
)
def test_tables_side_by_side_share_two_titles(top, cells):
    assert [own.get("cells") for own in found(f"{top}\n" + "1,2,,2,1\n2,2,,1,1\n" * 3)] == cells


def test_empty_rows_and_spaces_are_no_cells():
    (own,) = layouts(File("d.csv", b"u ,v\n x , \n,\ny,y\nz,z\n"), Needs(), 3)
    assert (own.frame.rows(), own.titles, own.letters) == (
        [("x", None), ("y", "y")],
        {"u": "u", "v": "v"},
        {"u": "$A", "v": "$B"},
    )


def test_of_two_blocks_the_plainer_is_not_taken_unasked(drafted):
    Path("d.csv").write_text("ana,ben,,ana,ben,rater1,rater2\n" + "x,x,,u,v,k,k\ny,y,,v,u,l,l\n" * 10)
    assert [words.rpartition(" ")[2] for words in drafted([Path("d.csv")]).alternatives] == ["A1:B.", "D1:G."]
