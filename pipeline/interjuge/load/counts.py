"""Tables of counts, typed or in a file, as weighted rows of two ratings."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge import limits
from interjuge.errors import InputError, listing, quoted
from interjuge.load.formats import read_file
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import File
from interjuge.spelling import Matcher, as_number, fold
from interjuge.study import Source, Variable

TOTALS = {"total", "totals", "totaux", "grand total", "total général", "sum", "somme", "all", "ensemble"}
Cell = tuple[int, str, str, int]
"""A line, the labels of a row and a column, and their count."""


def read_counts(source: Source, file: File | None, variable: Variable, options: Reading, config_name: str) -> Sheet:
    """Columns: the first rater's label, the second's, and the count."""
    if file is None:
        labels, table = variable.categories, source.counts or ()
        cells = [(i + 1, a, b, int(table[i][j])) for i, a in enumerate(labels) for j, b in enumerate(labels)]
        sheet = Sheet(config_name, (), pl.LazyFrame(), unit="row")
    else:
        sheet = read_file(file, replace(options, wanted=options.categories, enough=2))
        cells = _cells(sheet, variable)
    cells = [cell for cell in cells if cell[3]] or [(cells[0][0], "", "", 0)]
    lines, *columns = zip(*cells, strict=True)
    frame = pl.LazyFrame({str(index): list(map(str, column)) for index, column in enumerate(columns)})
    return Sheet(sheet.name, ("rows", "columns", "count"), frame, np.array(lines).__getitem__, sheet.unit)


def _cells(sheet: Sheet, variable: Variable) -> list[Cell]:
    sheet, table = sheet.head(3 * limits.CATEGORIES)
    numbered = zip(sheet.numbering(np.arange(table.height)).tolist(), table.rows(), strict=True)
    rows = [(line, row) for line, row in numbered if any(cell and cell.strip() for cell in row)]
    known = Matcher([*variable.categories, *variable.recode, *variable.missing])

    def is_total(label: str) -> bool:
        return fold(label) in TOTALS and not known.candidates(label)

    header = [name.strip() for name in sheet.header]
    used = [i for i in range(table.width) if any(row[i] and row[i].strip() for _, row in rows)]
    if len(used) > len([name for name in header if name]) and used[-1] == len(header):  # R leaves out the corner
        header = ["", *header]
    header += [""] * (table.width - len(header))
    across = [i for i in used if known.candidates(header[i]) or is_total(header[i])]
    sides = [i for i in used if i not in across] or used[:1]
    if not set(across) - set(sides) or len(rows) > limits.CATEGORIES + 1:
        raise InputError(
            f"{sheet.name}: `counts` needs the categories ({listing(variable.categories)}) across the top and "
            f"down the first column; the top row holds {listing(header)}. For one row per item, use `ratings`."
        )
    side = max(sides, key=lambda i: len({tuple(known.candidates(row[i] or "")) for _, row in rows} - {()}))
    if as_number(header[side]) is not None:
        raise InputError(
            f"{sheet.name}: the table has no labels, as its corner holds a number. Put the categories across the "
            "top and down the first column, or type the counts in the config."
        )
    # Any other column of numbers is one of counts, under a label that will be refused. Columns of text are notes.
    counted = [
        i for i in used if i != side and (i in across or any(as_number(r[i] or "") is not None for _, r in rows))
    ]
    cells = [
        (line, (row[side] or row[used[0]] or "").strip(), header[i], _count(sheet, line, row[i]))
        for line, row in rows
        for i in counted
        if any(row[j] and row[j].strip() for j in counted)
    ]
    _check_labels(sheet, cells)
    inside = [
        (line, (row[i] or "").strip())
        for line, row in rows
        for i in across
        if i != side and not is_total(header[i]) and known.candidates(row[side] or "")
    ]
    if any(text == "0" for _, text in inside) and (blanks := [line for line, text in inside if not text]):
        raise InputError(
            f"{sheet.name}, {sheet.unit} {blanks[0]}: an empty cell, where others hold 0. Write its count, or 0."
        )
    return _without_totals(sheet, cells, is_total) or [(rows[0][0], "", "", 0)]


def _without_totals(sheet: Sheet, cells: list[Cell], is_total: Callable[[str], bool]) -> list[Cell]:
    """The inner cells, once each total is known to match them."""
    inner = [cell for cell in cells if not is_total(cell[1]) and not is_total(cell[2])]
    sums: dict[tuple[str | None, str | None], int] = {}
    for _, a, b, count in inner:
        for key in ((a, None), (None, b), (None, None)):
            sums[key] = sums.get(key, 0) + count
    for line, a, b, count in cells:
        expected = sums.get((None if is_total(a) else a, None if is_total(b) else b), 0)
        if (is_total(a) or is_total(b)) and count not in (0, expected):
            raise InputError(
                f"{sheet.name}, {sheet.unit} {line}, column {quoted(b)}: the total is {count:,}, but its cells "
                f"add up to {expected:,}. Correct the counts or the total."
            )
    return inner


def _check_labels(sheet: Sheet, cells: list[Cell]) -> None:
    seen = set()
    for line, a, b, count in cells:
        if (count and not (a and b)) or (a, b) in seen:
            found = f"row {quoted(a)} and column {quoted(b)} meet twice" if a and b else "a count has no label"
            raise InputError(f"{sheet.name}, {sheet.unit} {line}: {found}. Give each row and column its own label.")
        seen.add((a, b) if a and b else None)


def _count(sheet: Sheet, line: int, cell: str | None) -> int:
    text = "".join((cell or "").split())
    number = 0.0 if text in ("", "-", "–") else as_number(text)
    # 1.000 may be one or a thousand.
    if number is None or number % 1 or not 0 <= number <= limits.COUNT or re.search(r"[.,]\d{3}$", text):
        raise InputError(
            f"{sheet.name}, {sheet.unit} {line}: {quoted(cell)} is not a count. Write a whole number of items, "
            "without a thousands separator or a percent sign."
        )
    return int(number)
