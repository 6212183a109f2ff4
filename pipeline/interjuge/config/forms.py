"""The forms that a config's values take: each is read as people type it, or refused in one plain sentence."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import Field, PlainValidator, WithJsonSchema

from interjuge.core import limits
from interjuge.core.scales import SCALES
from interjuge.errors import listing, quoted, suggestion
from interjuge.language import LANGUAGES

T = TypeVar("T")
SCALAR = ["string", "number", "boolean"]


def _number(value: Any) -> float:
    """`0.8`, `0,8` and `80%` alike."""
    try:
        text = value.strip().replace(",", ".").replace("−", "-")
        number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except (AttributeError, ValueError):
        number = math.nan
    if not abs(number) < 1e100:
        raise ValueError(f"expected a number, found {shown(value)}.")
    return number


def _share(value: Any) -> float:
    """`95` can only mean 95%."""
    number = _number(value)
    return number / 100 if 50 <= number <= 100 else number


def _count(value: Any) -> int:
    if not isinstance(value, str) or not value.strip().removesuffix(".0").isdecimal() or _number(value) > limits.COUNT:
        raise ValueError(f"expected a whole number of items, from 0 to {limits.COUNT:.0e}, found {shown(value)}.")
    return int(_number(value))


def keyword(text: str) -> str:
    return "_".join(text.casefold().replace("-", " ").split())


def _choice(*allowed: str) -> Callable[[Any], str]:
    def chosen(value: Any) -> str:
        if isinstance(value, str) and keyword(value) in allowed:
            return keyword(value)
        near = suggestion(value, allowed) if isinstance(value, str) else ""
        raise ValueError(f"found {shown(value)}, which is not among {listing(allowed)}.{near}")

    return chosen


def shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys and values (put quotes around text with { } or :)"
    return "nothing" if value is None else quoted(value)


def _form(expected: str, schema: dict[str, Any], **readers: Callable[[Any], Any]) -> Any:
    """An optional value that is `text`, a `list` or a `dict`, with a reader for each form that it takes."""

    def read(value: Any) -> Any:
        form = "text" if isinstance(value, str) else type(value).__name__
        if form not in readers:
            raise ValueError(f"expected {expected}, found {shown(value)}.")
        return readers[form](value)

    field: Any = Field(default=None)
    field.metadata += [PlainValidator(read), WithJsonSchema({"description": expected.capitalize(), **schema})]
    return field


def _files(names: Any) -> tuple[str, ...]:
    if not names:
        raise ValueError("expected a file or a pattern, found nothing.")
    return _texts(names)


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(map(_text, values if isinstance(values, list) else [values]))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected text, found {shown(value)}.")
    return value


def _each_value(read: Callable[[Any], T], key: Callable[[Any], str] = str) -> Callable[[Any], dict[str, T]]:
    return lambda entries: {key(name): read(value) for name, value in entries.items()}


def _matrix(read: Callable[[Any], float]) -> Callable[[Any], tuple[tuple[float, ...], ...]]:
    def rows(table: Any) -> tuple[tuple[float, ...], ...]:
        if not table or not all(isinstance(row, list) and len(row) == len(table) for row in table):
            raise ValueError("expected a square table, one list for each row, such as [[35, 5], [8, 52]].")
        return tuple(tuple(map(read, row)) for row in table)

    return rows


def text(what: str) -> Any:
    return _form(what, {"type": SCALAR}, text=str)


def texts(what: str) -> Any:
    return _form(what, {"type": ["array", *SCALAR]}, text=_texts, list=_texts)


def number(what: str, share: bool = False) -> Any:
    return _form(what, {"type": ["number", "string"]}, text=_share if share else _number)


def count(what: str) -> Any:
    return _form(what, {"type": ["integer", "string"]}, text=_count)


def numbers(what: str) -> Any:
    return _form(what, {"type": "array"}, list=lambda values: tuple(map(_number, values)))


def flag(what: str) -> Any:
    words = {"true": True, "false": False, "yes": True, "no": False, "oui": True, "non": False}
    return _form(f"true or false: {what}", {"type": "boolean"}, text=lambda word: words[_choice(*words)(word)])


def one_of(what: str, *allowed: str) -> Any:
    return _form(what, {"enum": list(allowed)}, text=_choice(*allowed))


def some_of(what: str, *allowed: str) -> Any:
    def read(values: Any) -> tuple[str, ...]:
        return tuple(map(_choice(*allowed), values.split(",") if isinstance(values, str) else values))

    one = {"enum": list(allowed)}
    return _form(what, {"anyOf": [one, {"type": "array", "items": one}]}, text=read, list=read)


def mapping(what: str, several: bool = False) -> Any:
    return _form(what, {"type": "object"}, dict=_each_value(_texts if several else _text))


def phrase(what: str) -> Any:
    by_language = _each_value(_text, _choice(*LANGUAGES))
    return _form(f"{what}, or one for each language", {"type": ["object", *SCALAR]}, text=str, dict=by_language)


def ratings() -> Any:
    what, schema = (
        "a file, a pattern, a list of them, or each rater's file",
        {"type": ["string", "array", "object"]},
    )
    return _form(what, schema, text=_files, list=_files, dict=_each_value(_files))


def counts() -> Any:
    return _form("a table of counts, or its file", {"type": ["string", "array"]}, text=str, list=_matrix(_count))


def rating() -> Any:
    what = "a column or a pattern of columns in quotes, or the 0/1 column of each category"
    return _form(what, {"type": ["object", *SCALAR]}, text=str, dict=_each_value(_text))


def weights() -> Any:
    named = ("linear", "quadratic", "none")
    schema = {"anyOf": [{"enum": list(named)}, {"type": "array"}]}
    return _form("linear, quadratic, none or a matrix", schema, text=_choice(*named), list=_matrix(_number))


def scale() -> Any:
    schema = {"anyOf": [{"enum": list(SCALES)}, {"type": "object"}]}
    what = "the name of a scale, or the lowest value of each band"
    return _form(what, schema, text=_choice(*SCALES), dict=_each_value(_number))
