"""JSON: where its records are, how their keys become columns, and what is said of a broken file."""

import json

import pytest

from tests.read.loading import SCORES, WIDE, jsonl
from tests.read.test_text_files import told

ROW = {"A": "x", "B": "y"}


def table(value, wanted="", **needs):
    return told(value if isinstance(value, bytes) else json.dumps(value).encode(), wanted, name="d.json", **needs)


@pytest.mark.parametrize(
    ("value", "wanted", "needs", "expected"),
    [
        ([{"A": "x"}, {"B": [1, "é"]}, {"A": True}], "", {}, 'A|B / 1: x / 2: |["1", "é"] / 3: true'),
        (b'[{"A": 1.10, "B": NaN}]', "", {}, "A|B / 1: 1.10|NaN"),
        (b'{"A": "x"}\n \n{"A": "y"}\n', "", {}, "A / 1: x / 3: y"),
        ({"A": [1, None], "B": [[2], True]}, "", {}, 'A|B / 1: 1|["2"] / 2: |true'),
        ({"A": ["x", "y"], "B": ["y", None]}, "", {}, "A|B / 1: x|y / 2: y"),
        ({"rows": [ROW], "tags": []}, "", {}, "A|B / 1: x|y"),
        ({"A": {}, "B": {}}, "", {}, ""),
        ({"A": {"0": "x"}, "B": {"0": "y"}}, "", {}, "A|B / 1: x|y"),
        ({"rows": [ROW], "n": 1}, "", {}, "A|B / 1: x|y"),
        ({"id": 1, "rows": [ROW]}, "rows.A", {}, "id|rows.A|rows.B / 1: 1|x|y"),
        ([{"id": 1, "r": []}, {"id": 2, "r": ["x"]}], "r.A", {}, 'id|r / 1: 1|[] / 2: 2|["x"]'),
        ([{"r": [ROW, "x"]}], "r.A", {}, 'r / 1: [{"A": "x", "B": "y"}, "x"]'),
        ([{"p": [{"A": 1}], "q": [{"A": 2}]}], "q.A|p.A", {}, 'q|p.A / 1: [{"A": "2"}]|1'),
        ([{"a": {"b": {"c": {"d": {"e": {"f": {"g": 1}}}}}}}], "", {}, 'a.b.c.d.e.f / 1: {"g": "1"}'),
        # Keys that differ by case.
        ([{"A": "x"}, {"a": "y"}], "", {}, "A / 1: x / 2: y"),
        ([{"A": "x", "a": "y"}, {"a": "y"}], "", {}, "A|a / 1: x|y / 2: |y"),
        ([{"A": "x", "a": "y"}, {"a": "y"}, {"A": "x"}], "", {}, "A|A / 1: x|y / 2: |y / 3: x"),
        # Under a key.
        ({"a.b": {"c": [ROW]}, "a": {"b": 1}}, "", {"records": "A.b.c"}, "A|B / 1: x|y"),
        ({"a.b": 1, "a": {"b": [ROW]}}, "", {"records": "a.b"}, "A|B / 1: x|y"),
        ([{"r": [ROW]}, {"r": [ROW, ROW]}], "", {"records": "r"}, "A|B / 1: x|y / 2: x|y / 2: x|y"),
        # With no config yet, the index is kept if it is more than the rows' numbers.
        ({"A": {"0": "x", "1": "y"}}, "", {}, "A / 1: x / 2: y"),
        ({"A": {"0": "x", "7": "y"}}, "", {}, "index|A / 1: 0|x / 2: 7|y"),
        ({"7": ROW}, "", {}, "index|A|B / 1: 7|x|y"),
        ({"7": {"Index": "p"}}, "index", {}, "Index / 1: p"),
        ({"columns": ["A"], "data": [["x"]], "index": ["p"]}, "", {}, "index|A / 1: p|x"),
        ({"columns": ["A"], "data": [["x"]], "index": ["p"]}, "A", {}, "A / 1: x"),
        ({"columns": ["A"], "data": ["x"], "other": ["p"]}, "", {}, "columns|data|other / 1: A|x|p"),
        ({"columns": "A", "data": "x"}, "", {}, "columns|data / 1: A|x"),
        ({"p": {"a.b": "x"}}, "a.b", {}, "a.b / 1: x"),
        ({"r": ROW}, "r.A|r.B", {}, "r.A|r.B / 1: x|y"),
        ({"p": {"r": ROW}}, "r.A", {}, "r.A|r.B / 1: x|y"),
        ({"p": {"r": [ROW]}}, "", {}, 'p.r / 1: [{"A": "x", "B": "y"}]'),
    ],
)
def test_records(value, wanted, needs, expected):
    assert table(value, wanted, **needs) == expected


@pytest.mark.parametrize(
    ("value", "needs", "message"),
    [
        (b'[\n{"A": 1},\n{"A" 2}]', {}, "d.json, line 3: not valid JSON (Expecting ':' delimiter)."),
        (b'{"A": 1}\n\n{"A": }', {}, "d.json, line 3: not valid JSON (Expecting value)."),
        (b"[" * 100_000, {}, "d.json, line 1: not valid JSON (nested too deep)."),
        (b"{}\n" + b"[" * 100_000, {}, "d.json, line 2: not valid JSON (nested too deep)."),
        ([ROW, 3], {}, "d.json, record 2: expected an object"),
        (b'[{"A": "\\ud83d"}]', {}, "d.json: a text holds half of a Unicode character."),
        ({"A": [1], "B": [1, 2]}, {}, 'd.json: "A" lists 1 value and "B" lists 2,'),
        ({"columns": ["A", "A"], "data": [[1, 2]]}, {}, 'd.json: each row under "data" needs'),
        ({"columns": ["A"], "data": [[1], "x"]}, {}, 'd.json: each row under "data" needs'),
        (
            {"p": [ROW], "q": [ROW]},
            {},
            'd.json: the file holds records under "p", "q". Say which to read, as in  records: "p"',
        ),
        ({"p": {"q": 1}}, {}, 'd.json: the columns could be the outer keys ("p") or the inner ones ("q").'),
        ({"rows": [ROW]}, {"records": "rous"}, 'd.json: no records are under the key "rous". Did you mean "rows"?'),
        ([3], {"records": "r"}, 'd.json: no records are under the key "r". Correct `records`, or remove it'),
        ([ROW], {"header_rows": 0}, "d.json: `header_rows` and `cells` are for text files and workbooks."),
        ([ROW], {"cells": "A1:B2"}, "d.json: `header_rows` and `cells` are for text files and workbooks."),
        ([dict.fromkeys(range(5_001))], {}, "d.json: more than 5,000 different keys."),
    ],
    ids=lambda case: case[-30:] if isinstance(case, str) else "",
)
def test_refusals(value, needs, message):
    assert table(value, "A", **needs).startswith(message)


def test_a_json_number_has_a_decimal_point_and_a_text_need_not(read):
    content = b'{"id": 1, "A": 1.200, "B": "1.200"}\n{"id": 2, "A": 950, "B": "2,5"}'
    assert read({"d.jsonl": content}, WIDE | SCORES, decimal="comma").items() == "1: A=1.2 B=1200 / 2: A=950 B=2.5"


def test_a_file_without_records(read):
    assert read({"d.json": b"[]"}, WIDE).gives("d.json: there are no ratings under the header.")
    assert read({"d.jsonl": jsonl(ROW, ROW | {"B": "z"})}, WIDE, columns=None).gives('…"z" in d.jsonl, line 2.')
