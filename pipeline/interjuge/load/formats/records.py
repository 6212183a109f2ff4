"""JSON records and JSON Lines. A nested key becomes a dotted column, such as `data.arm`."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import polars as pl

from interjuge.errors import InputError
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.unpack import opened, text_blocks

Record = Mapping[str, Any]
MOST_KEYS = 5_000

# Numbers stay as they were typed, so that 1.10 and 1.1 can be different labels.
_decode = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str).decode


def read(path: Path, options: Reading) -> Sheet:
    numbered, unit = parse(path.name, opened(path), options)
    return sheet_of(path.name, ((number, flattened(record)) for number, record in numbered), unit)


def parse(name: str, file: BinaryIO, options: Reading) -> tuple[Iterator[tuple[int, Record]], str]:
    """The records with their numbers, which count lines if there is one record a line."""
    text = "".join(text_blocks(name, file, options.encoding))
    try:
        whole = _decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise _invalid(name, error.lineno, error.msg) from None
        return _checked(name, _lines(name, text), "line"), "line"
    except RecursionError:
        raise _invalid(name, 1, "nested too deep") from None
    if isinstance(whole, dict):  # a single record, or a list of them wrapped in an object
        lists = [value for value in whole.values() if isinstance(value, list) and value and isinstance(value[0], dict)]
        whole = lists[0] if len(lists) == 1 and "id" not in whole else [whole]
    return _checked(name, enumerate(whole if isinstance(whole, list) else [whole], 1), "record"), "record"


def _invalid(name: str, line: int, cause: str) -> InputError:
    return InputError(f"{name}, line {line}: not valid JSON ({cause}). Mend that line, or export the file again.")


def _lines(name: str, text: str) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield number, _decode(line)
        except (json.JSONDecodeError, RecursionError) as error:
            raise _invalid(name, number, getattr(error, "msg", "nested too deep")) from None


def _checked(name: str, records: Iterable[tuple[int, Any]], unit: str) -> Iterator[tuple[int, Record]]:
    for number, record in records:
        if not isinstance(record, dict):
            raise InputError(f'{name}, {unit} {number}: expected an object such as {{"item": 1, "rating": "yes"}}.')
        yield number, record


def flattened(record: Record, prefix: str = "") -> dict[str, Any]:
    flat = {}
    for key, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < 5:
            flat.update(flattened(value, f"{prefix}{key}."))
        else:
            flat[prefix + key] = value
    return flat


def sheet_of(name: str, rows: Iterable[tuple[int, Record]], unit: str) -> Sheet:
    """One column for each key that any row has."""
    columns: dict[str, list[str | None]] = {}
    numbers: list[int] = []
    for number, row in rows:
        for key, value in row.items():
            if (column := columns.get(key)) is None:
                column = columns[key] = []
                if len(columns) > MOST_KEYS:
                    raise InputError(
                        f"{name}: more than {MOST_KEYS:,} different keys. Give one record for each item or rating."
                    )
            if len(column) < len(numbers):
                column += [None] * (len(numbers) - len(column))
            column.append(value if value is None or type(value) is str else json.dumps(value, ensure_ascii=False))
        numbers.append(number)
    try:
        series = [
            pl.Series(str(i), column, pl.String).extend_constant(None, len(numbers) - len(column))
            for i, column in enumerate(columns.values())
        ]
    except (UnicodeError, TypeError):
        raise InputError(f"{name}: a text holds half of a Unicode character. Export the file again.") from None
    sheet = Sheet(name, tuple(columns), pl.DataFrame(series).lazy(), unit=unit)
    return replace(sheet, numbering=np.array(numbers).__getitem__)
