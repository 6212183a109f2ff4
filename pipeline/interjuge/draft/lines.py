"""Keys and values as the lines of a config."""

import glob
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError
from interjuge.language import ENGLISH
from interjuge.language.decoding import legible
from interjuge.language.problems import worded

BLOCKS = ("ratings", "columns", "variables", "arms", "rounds")
ODD_BYTE = "[\udc80-\udcff]"


@dataclass(frozen=True)
class Noted:
    value: object
    note: Problem


def comment(words: Problem, language: str) -> list[str]:
    return [f"# {line}" for line in worded(words, language).split("\n")]


def lines_of(
    keys: Mapping[str, object], folder: Path, language: str = ENGLISH, is_nested: bool = False
) -> Iterator[str]:
    """A problem is a comment, whatever its key."""
    for key, value in keys.items():
        if isinstance(value, Problem):
            yield from comment(value, language)
        elif isinstance(value, Noted):
            yield f"{_scalar(key)}: {_flow(value.value, folder)}  {comment(value.note, language)[0]}"
        elif isinstance(value, Mapping) and value and (is_nested or key in BLOCKS):
            yield f"{_scalar(key)}:"
            has_blocks = key in ("variables", "rounds") and not is_nested
            yield from (f"  {line}" for line in lines_of(value, folder, language, has_blocks))
        elif value is not None:
            yield f"{_scalar(key)}: {_flow(value, folder)}"


def _flow(value: object, folder: Path) -> str:
    match value:
        case bool():
            return str(value).lower()
        case Path():
            return _scalar(_from(folder, value))
        case Mapping():
            return "{" + ", ".join(f"{_scalar(key)}: {_flow(own, folder)}" for key, own in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(_flow(own, folder) for own in value) + "]"
    return _scalar(str(value))


def _scalar(text: str) -> str:
    if re.fullmatch(r"(\w|[$-]\w)[\w./+-]*( [\w./+-]+)*", text) and text != "null":
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\xa0\u2028\u2029\u202f\ufffe\uffff]", lambda c: f"\\u{ord(c[0]):04x}", quoted)


def _from(folder: Path, path: Path) -> str:
    """A name that is not UTF-8 cannot be written in a config, so a pattern stands for it."""
    if re.search(ODD_BYTE, str(path)):
        pattern = re.sub(ODD_BYTE, "?", glob.escape(str(path)))
        if len(glob.glob(pattern)) > 1:  # noqa: PTH207
            raise InputError(problem("draft.odd_name", legible(path.name)))
    if folder != Path() and not path.is_absolute():
        path = path.absolute()
        with suppress(ValueError):  # on another drive
            path = Path(os.path.relpath(path.parent.resolve(), folder.resolve()), path.name)
    return re.sub(ODD_BYTE, "?", path.as_posix())
