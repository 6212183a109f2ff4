"""Cells, titles and ids that are padded, typed or unlike from one variable to the next. The data are synthetic."""

import io

import polars as pl
import pytest

from interjuge.read import scan
from interjuge.read.sheet import Needs
from tests.read.loading import LONG, SCORES, WIDE, XY, jsonl
from tests.read.test_cells import LABELS, meant

ANONYMOUS = {"raters": "anonymous", "columns": {"item": "id"}}


@pytest.mark.parametrize(
    ("keys", "decimal", "cells"),
    [
        (SCORES, None, {"1 200 300": 1_200_300, "1'000'000.5": 1_000_000.5}),
        (SCORES, "point", {"1,200,300": 1_200_300}),
        (SCORES, "comma", {"1.200.300,5": 1_200_300.5}),
        (SCORES, None, {"#n 85%": 85, "#n 0": 0, "#n 20%": 20}),
        (SCORES | {"missing": ["99"]}, None, {"#n 99%": None, "#n 0.5": 0.5}),
        (
            LABELS | {"categories": ["1.1", "1.10", "2"]},
            None,
            {"#n 2": "2", "1.10": "1.10", "#n 1.1": 'It could be "1'},
        ),
    ],
)
def test_numbers(keys, decimal, cells):
    assert meant(cells, {key: own for key, own in keys.items() if own}, decimal) == list(cells.values())


def parquet(**columns):
    pl.DataFrame(columns).write_parquet(out := io.BytesIO())
    return {"d.parquet": out.getvalue()}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        (
            parquet(id=[1, 2], A=[2.0, 1.1], B=[2, 7]),
            {"categories": ["1.1", "1.10", "2"]},
            '…"1.1" in d.parquet, …It could be "1.1" or "1.10". Store the column as text.…"7" in d.parquet…["7"]',
        ),
        ("id,A,B / 1, 5 mm ,3", SCORES, '…add  missing: ["5 mm"]'),
        ("id,Ann,Bob / 1,x,y / ID, ANN ,y", {"raters": ["Ann", "Bob"]}, "…line 3. This row repeats the header."),
        ("id,A, ,\tB / 1,x,,y", {"raters": ["Cy", "Cy2"]}, 'd.csv: no column "Cy", "Cy2".'),
        ("A,A,B / x,x,y", {"columns": None}, 'd.csv: 2 columns are named "A" ($A, $B).…as in $A.'),
        ("z,z,z,z / z,id,A,A,B / z,1,x,x,y", {"cells": "B2:E"}, 'd.csv: 2 columns are named "A" ($C, $D).'),
        ("id,v\n1,1;2\n", SCORES | ANONYMOUS, "1: 1 2"),
        ('id,v / 1,"1, 2" / 2,"3,5, 4" / 3,"6,5, 4"', SCORES | ANONYMOUS, 'd.csv: in "3,5, 4", a comma may be'),
        ('id,v / 1,"[1.200, 950]"', SCORES | ANONYMOUS, "1: 1.2 950"),
        ("id,who,v / 1,A;B,x;y / 2,A,[] / 3,[],", LONG | {"raters": None}, "1: A=x B=y / 2:"),
        ("A,B / x,y /  ,\t / y,y", {"columns": None}, "line 2: A=x B=y / line 4: A=y B=y"),
        (
            "A,B,s,t / x,y, 1.0 ,L / y,y,1,L ",
            {"columns": {"arm": ["s", "t"]}},
            "line 2 1, L: A=x B=y / line 3 1, L: A=y B=y",
        ),
        (
            "id,who,v / 1,r10,x / 1,r9,x",
            LONG | {"raters": None, "exclude": ["z"]},
            'd.csv: no rating by "z". The raters are "r9", "r10".',
        ),
    ],
)
def test_cells_and_titles(read, files, keys, expected):
    assert read(files, WIDE | keys).gives(expected)


def test_each_variable_reads_its_lists_in_its_own_way(read):
    variables = {"p": {"categories": ["a b", "None"]}, "q": {"type": "continuous"}, "s": XY}
    found = read('id,p,q,s / 1,a b,1 2.5,x  y  x / 2,"[None, \'a b\']",4,"[y, None]"', ANONYMOUS, variables=variables)
    assert [found.items(index) for index in range(3)] == ["1: a b / 2: None a b", "1: 1 2.5 / 2: 4", "1: x y x / 2: y"]
    assert [data.account.missing for data in found.dataset.variables] == [0, 0, 1]


def test_a_file_may_lack_a_column_of_one_variable(read):
    files = {"a.csv": "id,p_A,p_B,q_A,q_B / 1,x,x,x, / 9,x,x,x,x", "b.csv": "id,p_A,p_B,q_A / 2,,x,x / 3,x,x,x"}
    found = read(files, WIDE, ratings=list(files), variables=["p", "q"], categories=["x", ""], where={"id": [1, 2]})
    assert [found.items(index) for index in (0, 1)] == ["1: A=x B=x / 2: A= B=x", "1: A=x B= / 2: A=x"]


def test_a_column_under_another_title_may_hold_the_second_variable(read):
    files = {"a.csv": "id,p_A,p_B,q_A,q_B / 1,x,x,m,n", "b.csv": "id,p_A,p_B,q_A,Other / 2,x,x,m,n"}
    variables = {"p": XY, "q": {"categories": ["m", "n"]}}
    found = read(files, WIDE, ratings=list(files), categories=None, variables=variables)
    assert found.gives('b.csv: no column "q_B".…a.csv has it, and this file has "Other" instead.')


def test_free_text_of_the_second_variable_is_shown_in_its_column(read):
    rows = [f"{n},x,x,x,note {n}" for n in range(5_000)]
    found = read(" / ".join(["id,p_A,p_B,q_A,q_B", *rows]), WIDE, variables=["p", "q"])
    assert found.gives('d.csv, column "q_B": 5,001 different values, such as "')


@pytest.mark.parametrize("largest", [255, 256, 65_535, 65_536])
def test_codes_are_narrowed_without_wrapping(largest):
    assert scan._narrowed(pl.Series([0, largest], dtype=pl.UInt32)).to_list() == [0, largest]


@pytest.mark.parametrize(
    ("rows", "wanted", "expected"),
    [
        ([["Study"], ["ID", "Ann "]], {"id", "ANN"}, (1, 2)),
        ([["Rater 1", " "], ["id", "Rater 1"]], {"Rater *"}, (1, 1)),
        ([["Study", " ", " "], [], ["a", "b", "c"], ["1", "2", "3"]], set(), (2, 0)),
        ([[], [None, " "]], {"id"}, (0, 0)),
        # One wanted name, which fills its column, is a rater's in a long file. On the first row it is a title.
        ([["n", "who"], ["1", "A"], ["2"], ["3", "A"], ["4", "A"]], {"A", "B"}, (0, 0)),
        ([["n", "A"], ["3", "A"], ["4", "A"]], {"A", "B"}, (0, 1)),
    ],
)
def test_the_row_of_the_header(rows, wanted, expected):
    assert Needs(wanted=frozenset(wanted)).header(rows) == expected


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("Study / id,R, /  ,a,b / 1,x,y", {"header_rows": 2, "raters": ["R a", "R b"]}, "1: R a=x R b=y"),
        ("Study,, / id,A,B / ,u,v / 1,x,y", {"header_rows": 2}, "1: A=x B=y"),
        ("Study / 1,2 / 1,2", {"raters": ["$A:$B"], "columns": None, "categories": [1, 2]}, "d.csv: the first row"),
        ("x , y / x,y", {"raters": ["$A:$B"], "columns": None}, 'd.csv: the first row holds ratings ("x", "y")'),
        ("Readings, , / 1,x,y", {"header_rows": 0, "raters": ["$B:$C"], "columns": {"item": "$A"}}, "1: $B=x $C=y"),
        ("1,0 / 2,1", {"raters": None, "categories": [0, 1], "columns": {"votes": ["$A:$B"]}}, ""),
        ("0,1 / 2,1", {"raters": None, "categories": [1, 0], "columns": {"votes": ["$A:$B"]}}, ""),
    ],
)
def test_headers(read, text, keys, expected):
    assert read(text, WIDE | keys).gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "rows"),
    [
        # A title is that of the first column of the id, in the order of the file.
        ("n,k,A,B" + "".join(f" / P{n},a,x,y" for n in range(5)) + " / Checked,,,", {"item": ["k", "n"]}, (1, 5)),
        # Only a row below the last rating sets a note apart: a gap or a mark among the items does not.
        ("id,A,B / P0,x,y / ,, / *P1,x,y / P2,x,y / P3,x,y / P4,x,y / Extra,by,me", {}, None),
        ("id,A,B / ant,x,y / bee,x,y / big cat,,", {}, (0, 3)),
    ],
)
def test_notes(read, text, keys, rows):
    found = read(text, WIDE, columns={"item": "id"} | keys)
    if rows:
        assert (found.account.left_out.get("notes", 0), found.account.kept_rows) == rows
    else:
        assert found.gives('d.csv, column "A": 1 rating is not')


def test_an_odd_title_with_a_tick_is_no_heading(read):
    text = "id,A,B / P0,x, / Extra case,,x / P1,x,x / P2,, / P3,x, / P4,x,x"
    assert read(text, WIDE, categories=["x", ""]).account.used == 12


def test_a_note_of_figures_is_an_item_if_any_variable_has_numbers(read):
    text = "id,p_A,p_B,q_A,q_B" + "".join(f" / P{n},x,y,1,2" for n in range(5)) + " / Kappa,0.8,,,"
    found = read(text, WIDE, categories=None, variables={"p": XY, "q": {"categories": [1, 2]}})
    assert found.gives('d.csv, column "p_A": 1 rating is not')


def test_an_export_is_never_read_as_lists(read):
    records = [
        {"_input_hash": 1, "_annotator_id": who, "answer": "accept", "accept": ["x", "y"]} for who in ("a;b", "c;d")
    ]
    assert read({"e.jsonl": jsonl(*records)}, XY, tool="prodigy").gives("…It holds several labels.")
