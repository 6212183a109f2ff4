"""Typed columns, of a data frame or a Parquet file, as the text that a person would type."""

import datetime

import numpy as np
import pandas as pd
import polars as pl
import pytest

from interjuge import InputError, analyze
from interjuge.read.frames import as_polars
from interjuge.read.sheet import Sheet


def texts(frame):
    sheet = Sheet.of("", as_polars(frame))
    return dict(zip(sheet.header, map(list, sheet.frame.collect()), strict=True))


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        (pl.Series([1.0, 1.5, None]), ["1", "1.5", None]),
        (pl.Series(["1.0"]), ["1.0"]),
        (pl.Series([["a"], None]), ['["a"]', None]),
        (pl.Series([[1, 2]], dtype=pl.Array(pl.Int8, 2)), ["[1,2]"]),
        (pl.Series([{"rating": 4}]), ['{"rating":4}']),
        (
            pl.Series([datetime.datetime(2026, 3, 1), datetime.datetime(2026, 3, 1, 9)]),
            ["2026-03-01", "2026-03-01 09:00:00.000000"],
        ),
        (pl.Series([datetime.timedelta(minutes=1)]), ["0:01:00"]),
        (pl.Series([b"\xff"]), [r"b'\xff'"]),
        (pd.Series([1.0, np.nan]), ["1", None]),
        (pd.Series([True, False]), ["true", "false"]),
        (pd.Series([1, True, 2.0, "3.0", None], dtype=object), ["1", "True", "2", "3.0", None]),
        (pd.Series([1, None], dtype="Int64"), ["1", None]),
        (
            pd.Series([["a", 1.0], ("b",), {"c"}, frozenset("d"), np.array([2])]),
            ['["a", "1"]', '["b"]', '["c"]', '["d"]', '["2"]'],
        ),
    ],
)
def test_cells(column, cells):
    assert texts(column.to_frame("c")) == {"c": cells}


def test_a_named_index_of_pandas_is_a_column():
    frame = pd.DataFrame({"id": ["p"], "v": ["x"]})
    assert list(texts(frame)) == list(texts(frame.set_index("id"))) == list(texts(frame.set_index("id", drop=False)))
    assert list(texts(frame.set_index([pd.Index([5]), "id"]))) == ["level_0", "id", "v"]


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (pd.Series([1]), "and got a Series"),
        (type("Table", (), {"columns": []})(), "and got a Table"),
        (pd.DataFrame([[1, 2, 3]], columns=["a", 1, "1"]), 'several columns are named "1"'),
    ],
)
def test_what_is_no_frame(frame, message):
    with pytest.raises(InputError, match=message):
        as_polars(frame)


def test_regions_in_a_frame_of_an_export_are_refused():
    frame = pl.DataFrame({"id": [1], "q": [[{"user_id": "a", "value": [{"start": 1}]}]]})
    with pytest.raises(InputError, match='the answers under "q" are spans, regions or boxes'):
        analyze(frame, tool="argilla", categories=["x", "y"])
