"""Data frames given from Python."""

import json
from typing import Any

import numpy as np
import polars as pl

from interjuge.core.problem import Term, problem
from interjuge.errors import InputError

FRAME = Term.of("the data frame", problem("common.frame"))
"""In place of a file's name."""


def checked(frame: Any) -> Any:
    is_pandas = type(frame).__module__.startswith("pandas") and hasattr(frame, "columns")
    if not (is_pandas or isinstance(frame, pl.DataFrame | pl.LazyFrame)):
        raise InputError(problem("files.not_a_frame", found=type(frame).__name__))
    return frame


def as_polars(frame: Any) -> pl.DataFrame | pl.LazyFrame:
    """A copy, which later changes leave alone.

    pandas goes column by column: that needs no Arrow, and lets a column mix numbers and text.
    """
    if isinstance(frame := checked(frame), pl.DataFrame | pl.LazyFrame):
        return frame.clone()
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    names = [str(name) for name in frame.columns]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(problem("files.frame_columns", name=twice[0]))
    return pl.DataFrame([_series(name, column) for name, (_, column) in zip(names, frame.items(), strict=True)])


def _series(name: str, column: Any) -> pl.Series:
    if type(column.dtype).__module__.startswith("numpy") and column.dtype.kind in "biufM":
        return pl.Series(name, column.to_numpy(copy=True), nan_to_null=True)
    if column.dtype == object:  # lists cannot be counted, and to Python True is 1
        column = column.map(_text, na_action="ignore")
    codes, values = column.factorize()
    return pl.Series(name, [*map(_text, values.tolist()), None], pl.String).gather(codes)


def _text(value: Any) -> str:
    if isinstance(value, list | tuple | set | frozenset | np.ndarray):
        return json.dumps([_text(entry) for entry in value])
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
