"""Excel and OpenDocument workbooks. Every cell is read as text, so that a late word in a column of numbers survives."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core.problem import problem
from interjuge.core.spelling import as_number
from interjuge.errors import InputError
from interjuge.read.formats.workbooks import xls, zipped
from interjuge.read.formats.workbooks.merges import copied, copies
from interjuge.read.formats.workbooks.tab import Marks, RowColumn, Tab
from interjuge.read.formats.workbooks.table import TabTable
from interjuge.read.formats.workbooks.window import Window
from interjuge.read.header import header_of
from interjuge.read.sheet import PREVIEW_ROWS, Needs, Sheet
from interjuge.read.unpack import File


def read(file: File, options: Needs) -> Sheet:
    tab, is_named = _tab(file, options)
    window = Window.of(file.name, tab, marks := tab.marks(), options.keeps_empty_rows)
    window = window.within(file.name, options.block) if options.block else window
    marks = window.moved(marks)
    table = _table(f"{file.name} [{tab.name}]" if is_named else file.name, tab, window, marks, options)
    if not options.takes_largest_sheet:
        _check_formulas(table, marks)
    merged, start = copies(table, marks.merges), table.header + 1
    stored = window.on(tab, tab.numbers()) if _needs_numbers(options) else None
    table = replace(table, cells=copied(table.cells if stored is None else _in_full(table, stored, marks), merged))
    end = table.cells.height
    if merged or window.height > tab.height:  # rows that were made room for, or emptied of a note, are no blank ratings
        end = max(int(np.flatnonzero(table.holding()).max(initial=0)) + 1, start)
    numbers = () if stored is None else copied(stored, merged)[start:end]
    hidden = [row for row in marks.hidden_rows if start <= row < end]
    return Sheet(
        table.label,
        table.titles,
        table.cells[start:end].lazy(),
        lambda rows: window.rows[rows + start] + 1,
        "row",
        skipped_rows=int(window.rows[end - 1]) + 1 - end,
        numbers={index: pl.lit(column.is_not_null()) for index, column in enumerate(numbers)},
        hidden_rows=int(table.holding()[hidden].sum()) if hidden else 0,
        columns=window.columns.tolist(),
        stack=table.stack,
    )


def _tab(file: File, options: Needs) -> tuple[Tab, bool]:
    """The sheet that holds the ratings, and whether messages must name it."""
    tabs = (xls if file.content.startswith(xls.SIGNATURE) else zipped).tabs(file, options)
    found = [(tab, _held(tab, options)) for tab in tabs if tab.height]
    if not found:
        raise InputError(problem("workbooks.empty", file.name))
    most = max(held for _, held in found)
    best = [tab for tab, held in found if held == most]
    tab = max(best, key=lambda tab: tab.placing.length(tab.texts)) if len(best) > 1 else best[0]
    if (
        len(best) > 1
        and (most == len(options.titles) or options.block or (most and options.may_lack))
        and not options.takes_largest_sheet
    ):
        names = [own.name for own in best]
        raise InputError(problem("workbooks.which_sheet", file.name, count=len(best), names=names, name=tab.name))
    return tab, bool(options.sheet) or len(best) > 1


def _held(tab: Tab, options: Needs) -> int:
    rows = tab.first_rows()
    return header_of(rows, range(len(rows[0])), replace(options, block=None)).held if options.header_rows else 0


def _table(label: str, tab: Tab, window: Window, marks: Marks, options: Needs) -> TabTable:
    """A title may be merged down to the header."""
    cells = _written(window.on(tab, tab.texts.select(pl.all().str.strip_suffix(" 00:00:00"))), marks.errors)
    first, columns = (
        int(window.rows.searchsorted(options.block.rows.start if options.block else 0)),
        window.columns.tolist(),
    )
    top = [list(row) for row in cells.slice(first, PREVIEW_ROWS).rows()]
    header = header_of(top, columns, options)
    if options.header_rows == 1 and not options.block and (header.held < len(options.titles) or options.enough):
        for rows, merged in marks.merges:
            if merged and header.start - 1 in rows:
                for row in top[rows.start : rows.stop]:
                    row[merged[0]] = top[rows.start][merged[0]]
        lower = header_of(top, columns, options)
        start = (lower if lower.held > header.held else header).start
        header = header._replace(
            titles=tuple(title or "" for title in top[start - 1]), start=start, stack=(top[start - 1],)
        )
    return TabTable(label, cells, window, first + header.start - 1, header.titles, header.stack, options)


def _check_formulas(table: TabTable, marks: Marks) -> None:
    doubted = [] if "formulas" in table.options.confirmed else table.read_among(marks.placeholders)
    places = (valueless := table.read_among(marks.uncalculated)) or doubted
    if not places:
        return
    row, column = min(places)
    place = table.place(row, problem("common.column", title=table.titles[column]))
    count, cell = len(places), table.window.address(row, column)
    if valueless:
        raise InputError(problem("workbooks.uncalculated", place, count=count, cell=cell))
    stored = table.text(row, column) or problem("workbooks.empty_result")
    raise InputError(problem("workbooks.placeholders", place, count=count, cell=cell, stored=stored))


def _needs_numbers(options: Needs) -> bool:
    """Knowing which cells are numbers costs time, and matters for scores, or for categories such as 1.1 and 1.10."""
    values = [value for label in options.categories | options.marks if (value := as_number(label)) is not None]
    return options.has_scores or len(set(values)) < len(values)


def _in_full(table: TabTable, stored: pl.DataFrame, marks: Marks) -> pl.DataFrame:
    """Ratings with all their digits, where fastexcel keeps nine decimals, and percentages as they are shown."""
    pairs = [(table.cells.to_series(column), stored.to_series(column)) for column in table.ratings]
    cells = table.cells.with_columns(
        pl.when(text.cast(pl.Float64, strict=False) != number)
        .then(number.cast(pl.String))
        .otherwise(text)
        .alias(text.name)
        for text, number in pairs
    )
    values = {column: stored.to_series(column).to_numpy() for column in table.ratings}
    places = marks.percentages if table.options.has_scores else ()
    shares = {(row, column): values[column][row] for row, column in places if column in values}
    return _written(cells, {at: f"{100 * x:.15g}%" for at, x in shares.items() if not np.isnan(x)})


def _written(cells: pl.DataFrame, texts: Mapping[RowColumn, str]) -> pl.DataFrame:
    columns: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), text in sorted(texts.items()):
        columns[column][row] = text
    return cells.with_columns(cells.to_series(at).scatter(list(own), list(own.values())) for at, own in columns.items())
