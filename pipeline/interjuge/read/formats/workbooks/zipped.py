"""The cells of .xlsx, .xlsb and .ods workbooks, by fastexcel, which holds a sheet as one rectangle."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Literal
from xml.etree import ElementTree

import polars as pl

from interjuge.core import limits
from interjuge.core.problem import problem
from interjuge.errors import InputError
from interjuge.read.formats.workbooks import ods, xlsx
from interjuge.read.formats.workbooks.tab import Marks, Tab, address, chosen
from interjuge.read.sheet import Needs
from interjuge.read.unpack import File, reading


def tabs(file: File, options: Needs) -> Iterator[Tab]:
    import fastexcel

    def guarded() -> AbstractContextManager[None]:
        return reading(file.name, fastexcel.FastExcelError, ElementTree.ParseError, KeyError, RuntimeError, ValueError)

    def opened(short: list[str]) -> fastexcel.ExcelReader:
        return fastexcel.read_excel(_repacked(archive, package.shortened(short)) if package and short else file.content)

    def numbers(book: fastexcel.ExcelReader, name: str, texts: pl.DataFrame) -> pl.DataFrame:
        """fastexcel takes the text "1.5" for a number too, but only a real number for a truth value."""

        def cells(dtype: Literal["float", "boolean"]) -> pl.DataFrame:
            with guarded():
                return book.load_sheet(name, header_row=None, skip_rows=0, dtypes=dtype).to_polars()

        return pl.select(
            pl.when(truth.is_not_null() & ~text.is_in(["true", "false"])).then(number).alias(text.name)
            for text, number, truth in zip(texts, cells("float"), cells("boolean"), strict=True)
        )

    def marks(name: str) -> Marks:
        with guarded():
            return package.marks(name, options.has_scores) if package else Marks()

    def loaded(book: fastexcel.ExcelReader, name: str) -> tuple[Tab, bool]:
        sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
        cells = sheet.to_polars() if sheet.width else pl.DataFrame()
        left = sheet.selected_columns[0].absolute_index if sheet.width else 0
        tab = Tab(name, cells, left, partial(numbers, book, name, cells), partial(marks, name))
        return tab, sheet.visible == "visible"

    def whole(name: str) -> Tab:
        row, column = far[name]
        if (row + 1) * (column + 1) > limits.SHEET_CELLS:
            cell, limit = address(row, column), limits.SHEET_CELLS
            raise InputError(problem("workbooks.too_large", file.name, name=name, cell=cell, limit=limit))
        with guarded():
            return loaded(opened([other for other in far if other != name]), name)[0]

    with guarded():
        package = _package(archive := file.archive())
        book = opened(list(far := package.far_corners() if package else {}))
        for name in (names := chosen(file, book.sheet_names, options)):
            tab, is_visible = loaded(book, name)
            if is_visible or len(names) == 1:
                yield replace(tab, whole=partial(whole, name)) if name in far else tab


def _package(archive: zipfile.ZipFile) -> xlsx.XlsxPackage | ods.OdsPackage | None:
    if xlsx.WORKBOOK in archive.namelist():
        return xlsx.XlsxPackage(archive)
    return ods.OdsPackage(archive) if ods.CONTENT in archive.namelist() else None


def _repacked(archive: zipfile.ZipFile, changed: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, changed[name] if name in changed else archive.read(name))
    return content.getvalue()
