"""One reader for each file format. To add a format, write its reader and list it here."""

from collections.abc import Callable
from pathlib import Path

import polars as pl

from interjuge.errors import InputError
from interjuge.load.formats import delimited, records, statistical, workbooks
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import format_of, reading


def _parquet(path: Path, _reading: Reading) -> Sheet:
    return Sheet.of(path.name, pl.scan_parquet(path, glob=False, hive_partitioning=False), "row")


def _archive(path: Path, _reading: Reading) -> Sheet:
    raise InputError(f"{path.name}: this is an archive. Unpack it, or set `tool: doccano` if it is that export.")


READERS: dict[str, Callable[[Path, Reading], Sheet]] = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), workbooks.read),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), records.read),
    **dict.fromkeys((".sav", ".zsav", ".dta"), statistical.read),
    **dict.fromkeys((".parquet", ".pq"), _parquet),
    ".zip": _archive,
}


def read_file(path: Path, options: Reading) -> Sheet:
    """Any other extension is taken as delimited text."""
    with reading(path.name):
        return READERS.get(format_of(path), delimited.read)(path, options)
