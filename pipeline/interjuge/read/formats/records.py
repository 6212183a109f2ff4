"""JSON records and JSON Lines. A nested key becomes a dotted column, such as `data.arm`."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from interjuge.core.problem import Place, Problem, problem
from interjuge.core.spelling import fold_name
from interjuge.errors import InputError
from interjuge.language.decoding import decoded
from interjuge.read.formats.orients import ByColumn, records_in, under
from interjuge.read.formats.orients import Record as Record
from interjuge.read.formats.orients import flattened as flattened
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.unpack import File

Numbered = Iterable[tuple[int, Any]]
MOST_KEYS = 5_000
TOO_DEEP = problem("formats.too_deep")
WITH_POINT = r"^-?\d+\.\d+([eE][+-]?\d+)?$"


class Decimals(str):
    """A number with decimals, whose point is surely its decimal mark."""


# Numbers stay as they were typed, so that 1.10 and 1.1 can be different labels.
_decode = json.JSONDecoder(parse_float=Decimals, parse_int=str, parse_constant=str).decode
_encode = json.JSONEncoder(ensure_ascii=False).encode


def read(file: File, options: Needs) -> Sheet:
    found, unit = _parsed(file, options, lambda _: False)
    if isinstance(found, ByColumn) and _are_texts(found.columns.values()):
        height = len(next(iter(found.columns.values()), ()))
        return _sheet(file.name, found.columns, range(1, height + 1), unit, options)
    records = _checked(file.name, found, unit)
    rows = ((number, flattened(record)) for number, record in records)
    if parents := {name[:at] for name in options.wanted for at, mark in enumerate(name) if mark == "."}:
        rows = ((number, own) for number, row in rows for own in _unfolded(row, parents))
    return sheet_of(file.name, rows, unit, options)


def _unfolded(row: dict[str, Any], parents: set[str]) -> Iterator[dict[str, Any]]:
    """A row for each member of a list of objects, if the config names a key within them."""
    for key in sorted(parents & row.keys()):
        if isinstance(members := row[key], list) and members and all(isinstance(own, dict) for own in members):
            rest = {name: value for name, value in row.items() if name != key}
            yield from (rest | flattened({key: member}) for member in members)
            return
    yield row


def parse(
    file: File, options: Needs, is_record: Callable[[Record], bool] = lambda _: False
) -> tuple[Iterator[tuple[int, Record]], str]:
    """The records with their numbers, which count lines if there is one record a line.

    A file that is one object holds several, unless that `is_record`.
    """
    found, unit = _parsed(file, options, is_record)
    return _checked(file.name, found, unit), unit


def _parsed(file: File, options: Needs, is_record: Callable[[Record], bool]) -> tuple[ByColumn | Numbered, str]:
    name, text, key = file.name, decoded(file.name, file.unpacked(), options.encoding), options.records

    def records(value: Any) -> Iterable[Any]:
        if isinstance(value, list):
            return value
        return records_in(name, value, options) if isinstance(value, dict) and not is_record(value) else [value]

    def nested(values: Numbered) -> Numbered:
        """Each of several objects has records of its own."""
        return ((n, own) for n, value in values for own in records(under(name, value, key))) if key else values

    try:
        whole = _decode(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise _invalid(name, error.lineno, error.msg) from None
        return nested(_lines(name, text)), "line"
    except RecursionError:
        raise _invalid(name, 1, TOO_DEEP) from None
    if isinstance(whole, list):
        return nested(enumerate(whole, 1)), "record"
    found = records(under(name, whole, key) if key else whole)
    return found if isinstance(found, ByColumn) else enumerate(found, 1), "record"


def _are_texts(columns: Iterable[list[Any]]) -> bool:
    return all(set(map(type, column)) <= {str, Decimals, type(None)} for column in columns)


def _invalid(name: str, line: int, cause: str | Problem) -> InputError:
    return InputError(problem("formats.not_json", Place(name, (line,)), cause=cause))


def _lines(name: str, text: str) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield number, _decode(line)
        except (json.JSONDecodeError, RecursionError) as error:
            raise _invalid(name, number, getattr(error, "msg", TOO_DEEP)) from None


def _checked(name: str, records: ByColumn | Numbered, unit: str) -> Iterator[tuple[int, Record]]:
    for number, record in enumerate(records, 1) if isinstance(records, ByColumn) else records:
        if not isinstance(record, dict):
            raise InputError(problem("formats.not_an_object", Place(name, (number,), unit)))
        yield number, record


def sheet_of(name: str, rows: Iterable[tuple[int, Record]], unit: str, options: Needs) -> Sheet:
    """One column for each key that any row has."""
    columns: dict[str, list[str | None]] = {}
    numbers: list[int] = []
    for number, row in rows:
        for key, value in row.items():
            if (column := columns.get(key)) is None:
                column = columns[key] = []
                if len(columns) > MOST_KEYS:
                    return _sheet(name, columns, numbers, unit, options)  # which refuses them
            if len(column) < len(numbers):
                column += [None] * (len(numbers) - len(column))
            column.append(value if value is None or isinstance(value, str) else _encode(value))
        numbers.append(number)
    return _sheet(name, columns, numbers, unit, options)


def _sheet(
    name: str, columns: Mapping[str, list[str | None]], numbers: Sequence[int], unit: str, options: Needs
) -> Sheet:
    if len(columns) > MOST_KEYS:
        raise InputError(problem("formats.too_many_keys", name, limit=MOST_KEYS))
    try:
        series = [
            pl.Series(str(i), column, pl.String).extend_constant(None, len(numbers) - len(column))
            for i, column in enumerate(columns.values())
        ]
    except (UnicodeError, TypeError):
        raise InputError(problem("formats.half_a_character", name)) from None
    titled = _merged(list(columns), series)
    typed = {
        at for at, column in enumerate(columns.values()) if options.has_scores and Decimals in set(map(type, column))
    }
    table = pl.DataFrame([column.alias(str(i)) for i, (_, _, column) in enumerate(titled)])
    return Sheet(
        name,
        tuple(title for _, title, _ in titled),
        table.lazy(),
        np.array(numbers).__getitem__,
        unit,
        numbers={i: pl.col(str(i)).str.contains(WITH_POINT) for i, (at, _, _) in enumerate(titled) if at in typed},
    )


def _merged(keys: list[str], columns: list[pl.Series]) -> list[tuple[int, str, pl.Series]]:
    """Keys that differ only by case or spaces are one column, unless the records hold them side by side.

    If only some records do, the columns get the same title, and a study that needs them is refused.
    """
    alike: dict[str, list[int]] = {}
    for index, key in enumerate(keys):
        alike.setdefault(fold_name(key), []).append(index)
    found = []
    for own in alike.values():
        held = pl.DataFrame([columns[at] for at in own]).select(pl.sum_horizontal(pl.all().is_not_null())).to_series()
        if (held <= 1).all():
            found.append((own[0], keys[own[0]], pl.select(pl.coalesce(columns[at] for at in own)).to_series()))
        else:
            are_distinct = (held > 1).sum() >= (held == 1).sum()
            found += [(at, keys[at if are_distinct else own[0]], columns[at]) for at in own]
    return found
