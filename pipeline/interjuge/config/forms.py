"""The forms that a config's values take: each is read as people type it, or refused in one plain sentence."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import Field, PlainValidator

from interjuge.core import limits
from interjuge.core.addresses import Block, block_at
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.scales import SCALES
from interjuge.errors import InputError
from interjuge.language import LANGUAGES
from interjuge.language.problems import worded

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
        raise unexpected(problem("forms.number"), value)
    return number


def _share(value: Any) -> float:
    """`95` can only mean 95%."""
    number = _number(value)
    return number / 100 if 50 <= number <= 100 else number


def _count(value: Any) -> int:
    if not isinstance(value, str) or not value.strip().removesuffix(".0").isdecimal() or _number(value) > limits.COUNT:
        raise unexpected(problem("forms.count", limit=limits.COUNT), value)
    return int(_number(value))


def keyword(text: str) -> str:
    return "_".join(text.casefold().replace("-", " ").split())


def _choice(*allowed: str) -> Callable[[Any], str]:
    def chosen(value: Any) -> str:
        if isinstance(value, str) and keyword(value) in allowed:
            return keyword(value)
        near = nearest(value, allowed) if isinstance(value, str) else None
        raise InputError(problem("forms.not_among", found=_shown(value), allowed=allowed, near=near))

    return chosen


def _shown(value: Any) -> Problem:
    if isinstance(value, list | dict):
        return problem("forms.found.list" if isinstance(value, list) else "forms.found.keys")
    return problem("forms.found.nothing") if value is None else problem("forms.found.text", text=value)


def unexpected(expected: Problem, value: Any) -> InputError:
    return InputError(problem("forms.expected", expected=expected, found=_shown(value)))


@dataclass(frozen=True, eq=False)
class _Described:
    """A value's JSON Schema, which is only worded when it is asked for."""

    what: Problem
    schema: dict[str, Any]

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return {"description": worded(self.what).capitalize(), **self.schema}


def _form(expected: Problem, schema: dict[str, Any], **readers: Callable[[Any], Any]) -> Any:
    """An optional value that is `text`, a `list` or a `dict`, with a reader for each form that it takes."""

    def read(value: Any) -> Any:
        form = "text" if isinstance(value, str) else type(value).__name__
        if form not in readers:
            raise unexpected(expected, value)
        return readers[form](value)

    field: Any = Field(default=None)
    field.metadata += [PlainValidator(read), _Described(expected, schema)]
    return field


def _files(names: Any) -> tuple[str, ...]:
    if not names:
        raise unexpected(problem("forms.file"), None)
    return _texts(names)


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(map(_text, values if isinstance(values, list) else [values]))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise unexpected(problem("forms.text"), value)
    return value


def _each_value(read: Callable[[Any], T], key: Callable[[Any], str] = str) -> Callable[[Any], dict[str, T]]:
    return lambda entries: {key(name): read(value) for name, value in entries.items()}


def _matrix(read: Callable[[Any], float]) -> Callable[[Any], tuple[tuple[float, ...], ...]]:
    def rows(table: Any) -> tuple[tuple[float, ...], ...]:
        if not table or not all(isinstance(row, list) and len(row) == len(table) for row in table):
            raise InputError(problem("forms.not_square"))
        return tuple(tuple(map(read, row)) for row in table)

    return rows


def text(what: Problem) -> Any:
    return _form(what, {"type": SCALAR}, text=str)


def texts(what: Problem) -> Any:
    return _form(what, {"type": ["array", *SCALAR]}, text=_texts, list=_texts)


def number(what: Problem, share: bool = False) -> Any:
    return _form(what, {"type": ["number", "string"]}, text=_share if share else _number)


def count(what: Problem) -> Any:
    return _form(what, {"type": ["integer", "string"]}, text=_count)


def numbers(what: Problem) -> Any:
    return _form(what, {"type": "array"}, list=lambda values: tuple(map(_number, values)))


def flag(what: Problem) -> Any:
    words = {"true": True, "false": False, "yes": True, "no": False, "oui": True, "non": False}
    return _form(problem("forms.flag", what=what), {"type": "boolean"}, text=lambda word: words[_choice(*words)(word)])


def one_of(what: Problem, *allowed: str) -> Any:
    return _form(what, {"enum": list(allowed)}, text=_choice(*allowed))


def some_of(what: Problem, *allowed: str) -> Any:
    def read(values: Any) -> tuple[str, ...]:
        return tuple(map(_choice(*allowed), values.split(",") if isinstance(values, str) else values))

    one = {"enum": list(allowed)}
    return _form(what, {"anyOf": [one, {"type": "array", "items": one}]}, text=read, list=read)


def mapping(what: Problem, several: bool = False) -> Any:
    return _form(what, {"type": "object"}, dict=_each_value(_texts if several else _text))


def _phrase(value: Any) -> str | dict[str, str]:
    return _each_value(_text, _choice(*LANGUAGES))(value) if isinstance(value, dict) else _text(value)


def phrase(what: Problem) -> Any:
    return _form(problem("forms.phrase", what=what), {"type": ["object", *SCALAR]}, text=str, dict=_phrase)


def phrases(what: Problem) -> Any:
    """By key, or in a list."""
    return _form(
        what, {"type": ["object", "array"]}, dict=_each_value(_phrase), list=lambda each: tuple(map(_phrase, each))
    )


def ratings() -> Any:
    what, schema = problem("keys.ratings"), {"type": ["string", "array", "object"]}
    return _form(what, schema, text=_files, list=_files, dict=_each_value(_files))


def groups() -> Any:
    """A list of names only sets their order."""
    each = _each_value(lambda raters: () if raters in (None, "null", "~") else _texts(raters))
    return _form(problem("keys.rater_groups"), {"type": ["object", "array"]}, dict=each)


def counts() -> Any:
    return _form(problem("keys.counts"), {"type": ["string", "array"]}, text=str, list=_matrix(_count))


def rating() -> Any:
    what = problem("keys.rating")
    return _form(what, {"type": ["object", "array", *SCALAR]}, text=str, list=_texts, dict=_each_value(_text))


def reference() -> Any:
    def own_column(entries: Any) -> dict[str, str]:
        found = _each_value(_text, _choice("column", "file"))(entries)
        if "column" not in found:
            raise InputError(problem("forms.no_column"))
        return found

    return _form(problem("keys.reference"), {"type": ["object", *SCALAR]}, text=str, dict=own_column)


def block() -> Any:
    def read(text: str) -> Block:
        if not (found := block_at(text)):
            raise unexpected(problem("keys.cells"), text)
        return found

    return _form(problem("keys.cells"), {"type": "string"}, text=read)


def weights() -> Any:
    named = ("linear", "quadratic", "none")
    schema = {"anyOf": [{"enum": list(named)}, {"type": "array"}]}
    return _form(problem("keys.weights"), schema, text=_choice(*named), list=_matrix(_number))


def scale() -> Any:
    schema = {"anyOf": [{"enum": list(SCALES)}, {"type": "object"}]}
    what = problem("keys.scale")
    return _form(what, schema, text=_choice(*SCALES), dict=_each_value(_number))
