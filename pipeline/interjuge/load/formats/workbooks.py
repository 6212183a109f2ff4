"""Excel and OpenDocument workbooks. Every cell is read as text, so that a late word in a column of numbers survives."""

import io
import posixpath
import re
from collections.abc import Iterator
from functools import reduce
from typing import Any
from xml.etree import ElementTree

import polars as pl

from interjuge import limits
from interjuge.errors import InputError, listing, quoted
from interjuge.load.sheet import PREVIEW_ROWS, Reading, Sheet
from interjuge.load.unpack import File, reading
from interjuge.spelling import Matcher

_ERROR_CELL = re.compile(rb'<(?:\w+:)?c ([^>]*?\bt="e"[^>]*)>.*?<(?:\w+:)?v>([^<]*)<', re.DOTALL)
_UNCALCULATED = re.compile(rb'<c ((?:(?!t="str")[^>])*)><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
Grids = Iterator[tuple[str, pl.DataFrame]]
"""Sheets by name, each as text from its first row."""


def read(file: File, options: Reading) -> Sheet:
    grids = _legacy if file.content.startswith(COMPOUND_FILE) else _zipped
    found = [
        (name, cells, *options.header(cells.head(PREVIEW_ROWS).rows()))
        for name, cells in grids(file, options)
        if cells.width
    ]
    if not found:
        raise InputError(f"{file.name}: the workbook is empty. It needs a header row, then the ratings.")
    most = max(held for *_, held in found)
    best = [candidate for candidate in found if candidate[-1] == most]
    name, cells, header, _ = max(best, key=lambda candidate: candidate[1].height)
    if len(best) > 1 and most == len(options.wanted) and not options.takes_largest_sheet:
        raise InputError(
            f"{file.name}: {len(best)} sheets could hold the ratings ({listing([name for name, *_ in best])}). "
            f"Choose one, as in  sheet: {quoted(name)}"
        )
    cells = cells.select(pl.nth(i).str.strip_suffix(" 00:00:00").alias(str(i)) for i in range(cells.width))
    titles = tuple(title or "" for title in cells.row(header))
    tab = name if options.sheet or len(best) > 1 else None
    label = f"{file.name} [{tab}]" if tab else file.name
    return Sheet(label, titles, cells.slice(header + 1).lazy(), lambda rows: rows + header + 2, "row", tab=tab)


def _chosen(file: File, names: list[str], options: Reading) -> list[str]:
    if options.sheet is None:
        return names
    if (index := Matcher(names).find(options.sheet)) is None:
        raise InputError(f"{file.name}: no sheet {quoted(options.sheet)}. Set `sheet` to one of {listing(names)}.")
    return [names[index]]


def _legacy(file: File, options: Reading) -> Grids:
    """By xlrd: on a damaged .xls file, fastexcel takes all the memory there is."""
    import xlrd

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "true" if cell.value else "false"
        return f"{cell.value:.15g}" if cell.ctype == xlrd.XL_CELL_NUMBER else str(cell.value)

    with reading(file.name, Exception):  # it reports damage with errors of every kind
        book = xlrd.open_workbook(file_contents=file.content, logfile=io.StringIO())
        for sheet in map(book.sheet_by_name, names := _chosen(file, book.sheet_names(), options)):
            if not sheet.visibility or len(names) == 1:
                yield sheet.name, pl.DataFrame({str(i): list(map(text, sheet.col(i))) for i in range(sheet.ncols)})


def _zipped(file: File, options: Reading) -> Grids:
    import fastexcel

    with reading(file.name, fastexcel.FastExcelError, ElementTree.ParseError, KeyError, RuntimeError):
        errors = dict(_error_cells(file))
        book = fastexcel.read_excel(file.content)
        for name in (names := _chosen(file, book.sheet_names, options)):
            sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if sheet.width and (sheet.visible == "visible" or len(names) == 1):
                cells = sheet.to_polars()
                if options.has_scores:
                    cells = _in_full(
                        cells, book.load_sheet(name, header_row=None, skip_rows=0, dtypes="float").to_polars()
                    )
                yield name, _with_errors(cells, errors.get(name, []), sheet.selected_columns[0].absolute_index)


def _in_full(cells: pl.DataFrame, numbers: pl.DataFrame) -> pl.DataFrame:
    """As text, fastexcel keeps nine decimals, which is too few for small scores."""
    return cells.with_columns(
        pl.when(text.cast(pl.Float64, strict=False) != number)
        .then(number.cast(pl.String))
        .otherwise(text)
        .alias(text.name)
        for text, number in zip(cells, numbers, strict=True)
    )


def _with_errors(cells: pl.DataFrame, errors: list[tuple[int, int, str]], left: int) -> pl.DataFrame:
    """fastexcel reads `#DIV/0!` as an empty cell, and a broken formula must not pass for a missing rating."""
    inside = [
        (row, column - left, text)
        for row, column, text in errors
        if row < cells.height and 0 <= column - left < cells.width
    ]
    for column in {column for _, column, _ in inside}:
        rows, _, texts = zip(*(error for error in inside if error[1] == column), strict=True)
        cells = cells.with_columns(cells.to_series(column).scatter(list(rows), list(texts)))
    return cells


def _error_cells(file: File) -> Iterator[tuple[str, list[tuple[int, int, str]]]]:
    """For each sheet of an xlsx file, the (row, column, text) of its errors. Refuses a sheet too large to hold."""
    with file.archive() as package:
        if "xl/workbook.xml" not in package.namelist():
            return
        links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        for sheet in ElementTree.fromstring(package.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
            xml = package.read(posixpath.normpath(posixpath.join("/xl", targets[link]))[1:])
            if corner := re.search(rb'dimension ref="\w+:([A-Z]+)(\d+)"', xml[:4096]):
                row, column = _position(corner)
                if (row + 1) * (column + 1) > limits.SHEET_CELLS:
                    raise InputError(
                        f"{file.name}: sheet {quoted(sheet.get('name'))} reaches cell "
                        f"{(corner[1] + corner[2]).decode()}, "
                        f"past the limit of {limits.SHEET_CELLS:,} cells. Delete the stray cells, or save it as CSV."
                    )
            cells = _ERROR_CELL.findall(xml) if b't="e"' in xml else []
            if b"</f>" in xml:
                cells += [
                    (attributes, b"(a formula that was never calculated)") for attributes in _UNCALCULATED.findall(xml)
                ]
            places = [(re.search(rb'\br="([A-Z]+)(\d+)"', attributes), text) for attributes, text in cells]
            yield (
                sheet.get("name", ""),
                [(*_position(at), text.decode("ascii", "replace")) for at, text in places if at],
            )


def _position(reference: re.Match[bytes]) -> tuple[int, int]:
    return int(reference[2]) - 1, reduce(lambda total, letter: 26 * total + letter - 64, reference[1], 0) - 1
