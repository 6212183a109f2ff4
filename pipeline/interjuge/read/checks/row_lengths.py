"""Rows of delimited text with fewer or more fields than the header, whose cells may have slipped a column."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from interjuge.core.study import Study, Variable
from interjuge.read.picked import Picked
from interjuge.read.sheet import EVERY_COLUMN, Sheet, is_filled

FINE, SHORT, LONG, ROW_NAMES, OVERFLOW = range(5)
PROBLEMS = {SHORT: "rows.short", LONG: "rows.long", ROW_NAMES: "rows.row_names", OVERFLOW: "rows.overflow"}
FEW = 0.2


def may_be_faulty(sheet: Sheet) -> pl.Expr:
    """What a scan can tell. Polars reads an absent field as an empty one, and a column may have no title."""
    return pl.col(str(_titled(sheet) - 1)).is_null() | is_filled(range(_titled(sheet), len(sheet.header)))


def faults(sheet: Sheet, picked: Picked, study: Study, flagged: pl.Series) -> list[pl.Series]:
    """What is wrong with each row, if anything is. Writers that drop or add empty fields at the end do no harm.

    `flagged` is `may_be_faulty`, for the rows down to any notes.
    """
    assert sheet.lengths
    width, fields = len(sheet.header), len(sheet.frame.collect_schema())
    overflows = _first_of(sheet, len(flagged), [(OVERFLOW, is_filled(range(width, fields)))] if fields > width else [])
    if overflows or "row_lengths" in study.confirmed or (fields == width and not flagged.any()):
        return overflows
    length = pl.lit(pl.Series(lengths := sheet.lengths()))
    cases = _long(sheet, picked, study, length) if fields > _titled(sheet) else []
    cases += _short(sheet, picked, study, length) if np.any((lengths > 1) & (lengths < _titled(sheet))) else []
    return _first_of(sheet, len(flagged), cases)


def _first_of(sheet: Sheet, height: int, cases: list[tuple[int, pl.Expr]]) -> list[pl.Series]:
    """The first fault of each row, unless no row has one."""
    if not cases:
        return []
    fault = pl.coalesce(*(pl.when(is_it).then(kind) for kind, is_it in cases), FINE).cast(pl.UInt8)
    found = sheet.frame.select(fault=fault).collect(optimizations=EVERY_COLUMN).to_series().head(height)
    return [found] if found.max() else []


def _titled(sheet: Sheet) -> int:
    return max(index for index, title in enumerate(sheet.header) if title.strip() or not index) + 1


def _last_rating(picked: Picked, study: Study) -> tuple[int, Variable]:
    at, index = max((at, index) for index, slots in enumerate(picked.ratings) for slot in slots for at in slot)
    return at, study.variables[index]


def _like_a_rating(sheet: Sheet, at: int, variable: Variable) -> pl.Expr:
    if at >= len(sheet.header):
        return pl.lit(False)
    cell = pl.col(str(at)).str.strip_chars().fill_null("")
    if variable.kind.has_scores or isinstance(variable.rating, Mapping):
        return cell.str.contains(r"^[+-]?[\d.,]*\d$")
    return cell.str.to_lowercase().is_in([label.lower() for label in (*variable.categories, *variable.recode) if label])


def _short(sheet: Sheet, picked: Picked, study: Study, length: pl.Expr) -> list[tuple[int, pl.Expr]]:
    """It lacks a column that the study reads; or others are whole, and a slip would go unseen."""
    last, variable = _last_rating(picked, study)
    needed = max(last, *picked.keys, 0)
    rated = is_filled(picked.rated)
    is_whole = length >= _titled(sheet)
    unseen = ~is_filled([last]) | ((_like_a_rating(sheet, last + 1, variable) & is_whole).sum() > is_whole.sum() / 2)
    is_rare = (~is_whole & rated).sum() < FEW * rated.sum()
    lacks = (length <= needed) & (rated | is_filled(range(1, needed + 1)))
    return [(SHORT, lacks | (~is_whole & rated & is_rare & unseen))]


def _long(sheet: Sheet, picked: Picked, study: Study, length: pl.Expr) -> list[tuple[int, pl.Expr]]:
    """Its extra fields are empty, but the cells before them may have been pushed into empty columns."""
    last, variable = _last_rating(picked, study)
    filled = is_filled(range(len(sheet.header)))
    is_long, spilt = (length > len(sheet.header)) & filled, _like_a_rating(sheet, last + 1, variable)
    is_longer = is_long & (length > length.filter(filled).mode().min())
    is_rare = (is_longer.sum() < FEW * filled.sum()) & (variable.kind.has_scores)

    def counts_up(at: int) -> pl.Expr:
        number = pl.col(str(at)).filter(filled).str.strip_chars().cast(pl.Int64, strict=False)
        return (number.null_count() == 0) & (number.diff() > 0).all()

    has_names = counts_up(0) & (pl.lit(True) if 0 in picked.rated else counts_up(1))
    is_past_titles = spilt & (last + 1 == _titled(sheet)) & (spilt.sum() < FEW * filled.sum())
    return [
        (LONG, (is_longer & (spilt | is_rare)) | is_past_titles),
        (ROW_NAMES, is_long & spilt & has_names & (is_long.sum() == filled.sum())),
    ]
