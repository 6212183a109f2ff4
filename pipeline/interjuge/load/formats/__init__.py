"""One reader for each file format. To add a format, write its reader and list it here."""

from collections.abc import Callable

import polars as pl

from interjuge.errors import InputError
from interjuge.load.formats import delimited, records, statistical, workbooks
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import File, reading


def _parquet(file: File, _reading: Reading) -> Sheet:
    return Sheet.of(file.name, pl.scan_parquet(file.content), "row")


def _archive(file: File, _reading: Reading) -> Sheet:
    raise InputError(f"{file.name}: this is an archive. Unpack it, or set `tool: doccano` if it is that export.")


READERS: dict[str, Callable[[File, Reading], Sheet]] = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), workbooks.read),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), records.read),
    **dict.fromkeys((".sav", ".zsav", ".dta"), statistical.read),
    **dict.fromkeys((".parquet", ".pq"), _parquet),
    ".zip": _archive,
}


def read_file(file: File, options: Reading) -> Sheet:
    """Any other extension is taken as delimited text."""
    with reading(file.name):
        return READERS.get(file.format, delimited.read)(file, options)
