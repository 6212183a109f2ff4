"""Excel and OpenDocument workbooks. Every cell is read as text, so that a late word in a column of numbers survives."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

import polars as pl

from interjuge import limits
from interjuge.errors import InputError, listing, quoted
from interjuge.load.sheet import PREVIEW_ROWS, Reading, Sheet
from interjuge.load.unpack import archive, reading
from interjuge.spelling import Matcher

_ERROR_CELL = re.compile(rb'<(?:\w+:)?c ([^>]*?\bt="e"[^>]*)>.*?<(?:\w+:)?v>([^<]*)<', re.DOTALL)


def read(path: Path, options: Reading) -> Sheet:
    import fastexcel

    with reading(path.name, fastexcel.FastExcelError, ElementTree.ParseError, KeyError):
        errors = dict(_error_cells(path)) if zipfile.is_zipfile(path) else {}
        book = fastexcel.read_excel(path.read_bytes())
        names = book.sheet_names
        if options.sheet is not None:
            if (index := Matcher(names).find(options.sheet)) is None:
                raise InputError(
                    f"{path.name}: no sheet {quoted(options.sheet)}. Set `sheet` to one of {listing(names)}."
                )
            names = [names[index]]
        found = []
        for name in names:
            sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if sheet.width and (sheet.visible == "visible" or len(names) == 1):
                cells = sheet.to_polars()
                found.append((name, sheet, cells, *options.header(cells.head(PREVIEW_ROWS).rows())))
        if not found:
            raise InputError(f"{path.name}: the workbook is empty. It needs a header row, then the ratings.")
        most = max(held for *_, held in found)
        best = [candidate for candidate in found if candidate[-1] == most]
        if len(best) > 1 and most == len(options.wanted):
            raise InputError(
                f"{path.name}: {len(best)} sheets could hold the ratings ({listing([name for name, *_ in best])}). "
                f"Choose one, as in  sheet: {quoted(best[0][0])}"
            )
        name, sheet, cells, header, _ = best[0]
        if options.has_scores:
            cells = _in_full(cells, book.load_sheet(name, header_row=None, skip_rows=0, dtypes="float").to_polars())
    cells = _with_errors(cells, errors.get(name, []), sheet.selected_columns[0].absolute_index)
    cells = cells.select(pl.nth(i).str.strip_suffix(" 00:00:00").alias(str(i)) for i in range(cells.width))
    titles = tuple(title or "" for title in cells.row(header))
    return Sheet(path.name, titles, cells.slice(header + 1).lazy(), lambda rows: rows + header + 2, "row")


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


def _error_cells(path: Path) -> Iterator[tuple[str, list[tuple[int, int, str]]]]:
    """For each sheet of an xlsx file, the (row, column, text) of its errors. Refuses a sheet too large to hold."""
    with archive(path) as package:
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
                        f"{path.name}: sheet {quoted(sheet.get('name'))} reaches cell "
                        f"{(corner[1] + corner[2]).decode()}, "
                        f"past the limit of {limits.SHEET_CELLS:,} cells. Delete the stray cells, or save it as CSV."
                    )
            cells = _ERROR_CELL.findall(xml) if b't="e"' in xml else []
            places = [(re.search(rb'\br="([A-Z]+)(\d+)"', attributes), text) for attributes, text in cells]
            yield (
                sheet.get("name", ""),
                [(*_position(at), text.decode("ascii", "replace")) for at, text in places if at],
            )


def _position(reference: re.Match[bytes]) -> tuple[int, int]:
    return int(reference[2]) - 1, reduce(lambda total, letter: 26 * total + letter - 64, reference[1], 0) - 1
