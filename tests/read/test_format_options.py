"""Text, JSON, SPSS and Stata files, where two of their features meet."""

import json

import pandas as pd
import pyreadstat
import pytest

from tests.read.loading import SCORES, WIDE, XY
from tests.read.test_json import ROW, table
from tests.read.test_text_files import MOVED, told
from tests.read.test_tool_records import parquet


@pytest.mark.parametrize(
    ("text", "wanted", "needs", "expected"),
    [
        # A block, with the rows of its header, and with a file that needs a second reading.
        ("A,B / u,v / 1,2 / 3,4", "", {"cells": "A1:B3", "header_rows": 2}, "A u|B v / 3: 1|2"),
        (", / 1,2 / 3,4 / 5,6", "", {"cells": "A1:B3", "header_rows": 0}, MOVED.format(4)),
        ("t / u / A,B / 1,2 / , / 3,4 / 5,6", "", {"cells": "A3:B6"}, MOVED.format(7)),
        ('t / s,A,B / s,1,2,s,s / 5" nail,3,4', "", {"cells": "B2:C"}, "A|B / 3: 1|2 / 4: 3|4"),
        ('t / s,A,B / s,1,2 / "s,3,4', "", {"cells": "B2:C"}, "d.csv, line 4: a cell opens with a quote"),
        # Separators.
        ("id A B / 1 x y", "$B:$C", {}, "id|A|B / 2: 1|x|y"),
        ("1,5;x / 2,5;y / 3,5", "", {"header_rows": 0}, "$A|$B / 1: 1|5;x / 2: 2|5;y / 3: 3|5"),
        ('A B / "x z"  y', "A|B", {}, "A|B / 2: x z|y"),
        ('A,B / "x, ""été""",y', "", {}, 'A|B / 2: x, "été"|y'),
        ('T / A;B / "x;y / y;x', "A|B", {"confirmed": ("quotes",)}, 'A|B / 3: "x|y / 4: y|x'),
        ('A;B / "x / z";5" / y;x', "", {}, 'A|B / 2: x\nz|5" / 4: y|x'),
        ("1,5 / 2,5", "$a", {"header_rows": 0, "has_scores": True}, "d.csv: its commas may be decimal marks"),
        ("1,5 / 2,5", "$A|$B", {"header_rows": 0, "has_scores": True}, "$A|$B / 1: 1|5 / 2: 2|5"),
        ("Score / 1,5 / 2", "$A", {"header_rows": 0, "has_scores": True}, "d.csv: its commas may be decimal marks"),
        # An encoding that the config gives is not guessed at again.
        (b'A,B\n5" nail,\x8e\n', "", {"encoding": "mac_roman"}, 'A|B / 2: 5" nail|é'),
        (b'A,B\n5" nail,\xe9\n', "", {}, 'A|B / 2: 5" nail|é'),
    ],
)
def test_delimited_text(text, wanted, needs, expected):
    found = told(text, wanted, **needs)
    assert found.startswith(expected) if expected.startswith("d.csv") else found == expected, found


def test_a_late_byte_that_is_not_of_the_encoding_given_is_not_guessed_at():
    content = b"A,B\n" + b"x,y\n" * 17_000 + b"\xe9,y\n"
    assert told(content, encoding="utf-8").startswith("d.csv, line 17002: this is not utf-8 text.")


def test_a_short_row_under_titles_has_its_own_line(read):
    assert read("A study / of two /  / id,A,B / 1,x,y / 2,x / 3,y,y", WIDE).gives("d.csv, line 6: fewer fields")


@pytest.mark.parametrize(
    ("value", "wanted", "needs", "expected"),
    [
        ('[{"A": "é"}]'.encode("mac_roman"), "", {"encoding": "mac_roman"}, "A / 1: é"),
        (b'{"r": [{"A": "x"}]}\n\n{"r": {"A": ["y", "z"]}}', "", {"records": "r"}, "A / 1: x / 3: y / 3: z"),
        ({"id": 1, "A": "x", "log": [ROW]}, "A", {}, 'id|A|log / 1: 1|x|[{"A": "x", "B": "y"}]'),
        ({"id": 1, "m": {"r": [ROW, ROW]}}, "m.r.A|id", {}, "id|m.r.A|m.r.B / 1: 1|x|y / 1: 1|x|y"),
        ({"A": {"m": "x"}, "B": {"m": "y"}}, "A.m|m", {}, "m / 1: x / 2: y"),
        ({"1": {"A": "x", "2": "y"}, "2": {"A": "y", "2": "x"}}, "", {}, "index|A|2 / 1: 1|x|y / 2: 2|y|x"),
        ({"A": {"0": "x"}, "B": {"1": "y", "0": "z"}}, "A|B|index", {}, "index|A|B / 1: 0|x|z / 2: 1||y"),
        ({"p": {"A": "x"}, "q": {"A": "y"}}, "A", {}, "A / 1: x / 2: y"),
        ({"columns": [1, "B"], "data": [["x", "y"], ["z", None]]}, "", {}, "1|B / 1: x|y / 2: z"),
        ([{"A": "x"}, {}, {"B": "y"}, {"A": "z"}, {}], "", {}, "A|B / 1: x / 2:  / 3: |y / 4: z / 5: "),
        ({"A": [1, 2], "B": [3, 4], "C": [5]}, "A", {}, 'd.json: "A" lists 2 values and "C" lists 1,'),
        (b'{"A": 1}\n\n[1]', "A", {}, "d.json, line 3: expected an object"),
    ],
)
def test_records(value, wanted, needs, expected):
    found = table(value, wanted, **needs)
    assert found.startswith(expected) if expected.startswith("d.json") else found == expected, found


def test_the_most_keys(monkeypatch):
    monkeypatch.setattr("interjuge.read.formats.records.MOST_KEYS", 2)
    assert table([{"A": "x"}, ROW, ROW]) == "A|B / 1: x / 2: x|y / 3: x|y"
    assert table([ROW, {"C": "x"}]).startswith("d.json: more than 2 different keys")


def test_a_negative_number_after_keys_that_are_merged_has_a_decimal_point(read):
    records = [{"id": 1}, {"ID": 2, "A": -1.125, "B": "1.125"}, {"id": 3, "A": 2.375, "B": "2,5"}]
    found = read({"d.json": json.dumps(records).encode()}, WIDE | SCORES, decimal="comma")
    assert found.items() == "1: / 2: A=-1.125 B=1125 / 3: A=2.375 B=2.5"


@pytest.fixture
def coded(tmp_path, read):
    def of(columns, labels, missing=None, /, **keys):
        frame = pd.DataFrame({name: [float(code) for code in own.split()] for name, own in columns.items()})
        pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_value_labels=labels, missing_ranges=missing)
        return read({}, XY | {"ratings": "d.sav", "raters": [*columns][1:], "columns": {"item": "id"}} | keys)

    return of


XY_LABELS, SHIFTED = {1: "x", 2: "y"}, {1: "0", 2: "1"}


@pytest.mark.parametrize(
    ("columns", "labels", "missing", "keys", "expected"),
    [
        # What one rater's column declares missing is so for the other.
        (("1 9", "9 2", "2 1"), {"A": XY_LABELS}, {"A": [9]}, {}, "7: A=x C=y / 8: B=y C=x"),
        (("1 2", "1 9"), {"A": XY_LABELS}, {"B": [9]}, {"categories": [*"xy", 2]}, "7: A=x B=x / 8: A=y"),
        # A missing code is no rating where the labels have taken the codes' place.
        (("1 0", "2 1"), dict.fromkeys("AB", SHIFTED), {"A": [0]}, {"categories": [0, 1]}, "7: A=0 B=1 / 8: B=0"),
        # Labels that look like codes: all that are in use must fit.
        (("1 2", "2 2"), dict.fromkeys("AB", SHIFTED), None, {"categories": [1, 2]}, "7: A=1 B=2 / 8: A=2 B=2"),
        (
            ("1 2", "2 2"),
            {name: {1: "2", 2: "1", 3: "7"} for name in "AB"},
            None,
            {"categories": [1, 2, 3]},
            "7: A=2 B=1 / 8: A=1 B=1",
        ),
        # A label is lent only if the others agree on it.
        (("1 2", "1 2", "2 2"), {"A": XY_LABELS, "B": {1: "y", 2: "Y"}}, None, {}, "7: A=x B=y C=y / 8: A=y B=y C=y"),
        (("1 2", "1 2", "2 1"), {"A": XY_LABELS, "B": {1: "y", 2: "y"}}, None, {}, '…"1" in d.sav, case 2.'),
    ],
)
def test_codes_that_are_missing_renumbered_or_lent(coded, columns, labels, missing, keys, expected):
    columns = {"id": "7 8"} | dict(zip("ABC", columns, strict=False))
    assert coded(columns, labels, missing, **keys).gives(expected)


def test_a_score_keeps_its_point_beside_a_label_that_has_a_comma(coded):
    found = coded({"id": "7 8", "A": "1.125 9", "B": "2.375 4"}, {"A": {9: "2,5"}}, **SCORES, decimal="comma")
    assert found.items() == "7: A=1.125 B=2.375 / 8: A=2.5 B=4"


@pytest.mark.parametrize("last", [1.0, None], ids=["whole", "with a gap"])
def test_the_encoding_of_an_spss_file(tmp_path, read, last):
    frame, labels = pd.DataFrame({"A": [1, 2], "B": [2, last]}), {"A": {1: "x", 2: "caf#"}}
    pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_value_labels=labels)
    files = {"d.sav": (tmp_path / "d.sav").read_bytes().replace(b"caf#", b"caf\xe9")}
    found = read(files, {"raters": ["A", "B"], "categories": ["x", "café"]}, encoding="cp1252")
    assert found.items() == "case 1: A=x B=café / case 2: A=café" + " B=x" * bool(last)


def test_a_missing_code_alone_makes_no_column_borrow(coded):
    labels = {"A": {1: "0", 2: "1", 9: "2"}}
    found = coded({"id": "7 8", "A": "2 2", "B": "1 9"}, labels, {"B": [9]}, categories=[0, 1, 2])
    assert found.gives("d.sav, case 1: the code 1 has no label")


def test_the_rows_of_a_parquet_file_are_called_rows(read):
    files = {"d.parquet": parquet(id=[1, 2], A=["x", "z"], B=["y", "y"])}
    assert read(files, WIDE).gives('…"z" in d.parquet, row 2.')


def test_a_stray_carriage_return_far_into_a_file_ends_its_line():
    content = b"A,B\n" + b"x,y\n" * 17_000 + b"x,x\ry,y\n"
    assert told(content).endswith(" / 17002: x|x / 17003: y|y")
