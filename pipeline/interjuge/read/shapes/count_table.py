"""Tables of counts, typed or in a file, as weighted rows of two ratings."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core import limits
from interjuge.core.spelling import Matcher, as_number, fold
from interjuge.core.study import Source, Variable
from interjuge.errors import InputError, listing, quoted
from interjuge.read.formats import read_file
from interjuge.read.shapes.margins import Grid, check_whole, inner_table
from interjuge.read.sheet import PREVIEW_ROWS, Needs, Sheet
from interjuge.read.unpack import File

TOTALS = {"total", "totals", "totaux", "grand total", "total général", "sum", "somme", "all", "ensemble"}
Cell = tuple[int, str, str, int]
"""A line, the labels of a row and a column, and their count."""
Rows = dict[int, list[str]]
"""The texts of each line that holds some."""


def read_counts(source: Source, file: File | None, variable: Variable, options: Needs, config_name: str) -> Sheet:
    """Columns: the first rater's label, the second's, and the count."""
    if file is None:
        labels, table = variable.categories, source.counts or ()
        cells = [(i + 1, a, b, int(table[i][j])) for i, a in enumerate(labels) for j, b in enumerate(labels)]
        sheet = Sheet(config_name, (), pl.LazyFrame(), unit="row")
    else:
        sheet = read_file(file, replace(options, wanted=options.categories, enough=2))
        cells = _cells(sheet, variable, options)
    cells = [cell for cell in cells if cell[3]] or [(cells[0][0], "", "", 0)]
    lines, *columns = zip(*cells, strict=True)
    frame = pl.LazyFrame({str(index): list(map(str, column)) for index, column in enumerate(columns)})
    return Sheet(
        sheet.name, ("rows", "columns", "count"), frame, np.array(lines).__getitem__, sheet.unit, is_small=True
    )


def _cells(sheet: Sheet, variable: Variable, options: Needs) -> list[Cell]:
    sheet, table = sheet.head(3 * limits.CATEGORIES)
    lines = sheet.numbering(np.arange(table.height)).tolist()
    rows = {line: [(cell or "").strip() for cell in row] for line, row in zip(lines, table.rows(), strict=True)}
    rows = {line: row for line, row in rows.items() if any(row)}
    known = Matcher([*variable.categories, *variable.recode, *variable.missing])

    def is_total(label: str) -> bool:
        return fold(label) in TOTALS and not known.candidates(label)

    header, side = _layout(sheet, rows, variable, known, is_total)
    across = [i for i, name in enumerate(header) if i != side and (known.candidates(name) or is_total(name))]
    first = min(i for row in rows.values() for i, cell in enumerate(row) if cell)
    labels = {line: row[side] or (row[first] if first < side else "") for line, row in rows.items()}
    last = max(line for line, label in labels.items() if known.candidates(label) or is_total(label))
    rows = {line: row for line, row in rows.items() if line <= last or not _is_note(line, rows, labels[line], across)}
    # Any other column of numbers is one of counts, under a label that will be refused. Columns of text are notes.
    numeric = {i for row in rows.values() for i, cell in enumerate(row) if as_number(cell) is not None}
    counted = sorted({*across, *numeric} - {side})
    body = [line for line in rows if known.candidates(labels[line])]
    if sheet.lengths and "row_lengths" not in options.confirmed:
        _check_lengths(sheet, dict(zip(lines, sheet.lengths().tolist(), strict=False)), body, header, across)
    inside = [(line, rows[line][i]) for line in body for i in across if not is_total(header[i])]
    if any(text == "0" for _, text in inside) and (blanks := [line for line, text in inside if not text]):
        raise InputError(
            f"{sheet.name}, {sheet.unit} {blanks[0]}: an empty cell, where others hold 0. Write its count, or 0."
        )
    kept = [line for line, row in rows.items() if any(row[i] for i in counted)]
    counted = [i for i in counted if any(rows[line][i] for line in kept)]
    counts = np.array([[_count(sheet, line, rows[line][i]) for i in counted] for line in kept], np.int64)
    grid = Grid(sheet, kept, [labels[line] for line in kept], [header[i] for i in counted], counts)
    inner = inner_table(grid, variable, known, is_total) if kept else grid
    cells = [
        (line, label, title, int(count))
        for line, label, row in zip(inner.lines, inner.rows, inner.counts, strict=True)
        for title, count in zip(inner.columns, row, strict=True)
    ]
    _check_labels(sheet, cells)
    if kept:
        check_whole(grid, inner, variable, known)
    return cells or [(last, "", "", 0)]


def _layout(
    sheet: Sheet, rows: Rows, variable: Variable, known: Matcher, is_total: Callable[[str], bool]
) -> tuple[list[str], int]:
    """The label of each column, and the column that holds the labels of the rows."""
    header, width = [name.strip() for name in sheet.header], max(map(len, rows.values()), default=0)
    used = [i for i in range(width) if any(row[i] for row in rows.values())]
    named = max((i + 1 for i, name in enumerate(header) if name), default=0)
    is_longer = named < width and any(row[named] and known.candidates(row[0]) for row in rows.values())
    if is_longer and known.candidates(header[0]):  # R leaves out the corner
        header = ["", *header]
    header = (header + [""] * width)[:width]
    across = [i for i in used if known.candidates(header[i]) or is_total(header[i])]
    sides = [i for i in used if i not in across] or used[:1]
    held = {i: len({tuple(known.candidates(row[i])) for row in rows.values()} - {()}) for i in sides}
    side = max(held, key=held.__getitem__, default=0)
    if across and (as_number(header[side]) is not None or (not held[side] and used[0] in across)):
        raise InputError(
            f"{sheet.name}, {sheet.unit} {min(rows)}: the table has no labels down its first column, which holds "
            "counts. Put the categories across the top and down the first column, with an empty corner, or type the "
            "counts in the config."
        )
    if not set(across) - {side} or not held[side] or len(rows) > limits.CATEGORIES + PREVIEW_ROWS:
        column = listing([row[side] for row in rows.values()], 5) or "nothing"
        raise InputError(
            f"{sheet.name}: `counts` needs the categories ({listing(variable.categories)}) across the top and "
            f"down the first column; the top row holds {listing(header or sheet.header)}, and that column {column}. "
            "For one row per item, use `ratings`."
        )
    return header, side


def _is_note(line: int, rows: Rows, label: str, across: list[int]) -> bool:
    """Of a row under the table: it has no counts, or too few of them and is set apart, as is `Source: Smith, 2020`."""
    whole = [number for i in across if (number := as_number(rows[line][i])) is not None and not number % 1]
    is_apart = line - 1 not in rows or bool(re.search(r"[:=]|^\*|^(n|notes?|source|kappa|κ)\b", label, re.IGNORECASE))
    return not whole or (len(whole) < len(across) and is_apart)


def _check_lengths(
    sheet: Sheet, lengths: dict[int, int], body: list[int], header: list[str], across: list[int]
) -> None:
    if short := [line for line in body if lengths[line] <= across[-1]]:
        absent = [header[i] for i in across if i >= lengths[short[0]]]
        raise InputError(
            f"{sheet.name}, {sheet.unit} {short[0]}: this row is cut short, with nothing for {listing(absent)}. "
            "Write all its counts, zeros included; or, if absent counts are 0, add  confirmed: [row_lengths]"
        )


def _check_labels(sheet: Sheet, cells: list[Cell]) -> None:
    seen = set()
    for line, a, b, count in cells:
        if (count and not (a and b)) or (a, b) in seen:
            found = f"row {quoted(a)} and column {quoted(b)} meet twice" if a and b else "a count has no label"
            extra = "" if b else " If the row is too long, remove its extra field; if these are totals, correct them."
            raise InputError(
                f"{sheet.name}, {sheet.unit} {line}: {found}. Give each row and column its own label.{extra}"
            )
        seen.add((a, b) if a and b else None)


def _count(sheet: Sheet, line: int, cell: str) -> int:
    text = "".join(cell.split())
    number = 0.0 if text in ("", "-", "–") else as_number(text)
    # 1.000 may be one or a thousand.
    if number is None or number % 1 or not 0 <= number <= limits.COUNT or re.search(r"[.,]\d{3}$", text):
        raise InputError(
            f"{sheet.name}, {sheet.unit} {line}: {quoted(cell)} is not a count. Write a whole number of items, "
            "without a thousands separator or a percent sign."
        )
    return int(number)
