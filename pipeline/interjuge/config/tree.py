"""YAML to plain lists, dicts and text. Scalars stay as typed, so `yes`, `01` and `1.10` are labels."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from interjuge.config.problems import Location
from interjuge.core import limits
from interjuge.errors import InputError, quoted
from interjuge.language.decoding import decoded

Lines = dict[Location, int]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> tuple[dict[str, Any], Lines]:
    """The config's content, and the line of each key and list entry."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".parquet"):
        raise InputError(f"{path.name}: this is a rating file, not a config. {_DRAFT}")
    try:
        with path.open("rb") as file:
            data = file.read(limits.CONFIG_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read this config ({error.strerror}). Check the path.") from None
    if len(data) > limits.CONFIG_BYTES:
        raise InputError(f"{path.name}: over {limits.CONFIG_BYTES:,} bytes, too large for a config. {_DRAFT}")
    text = _tidied(decoded(path.name, data))
    builder = _Builder(path.name, yaml.parse(text, _LOADER))
    try:
        tree = builder.document()
    except yaml.YAMLError as error:
        raise InputError(_syntax(path.name, text, error)) from None
    if not isinstance(tree, dict):
        raise InputError(f"{path.name}: this is not a config, which holds lines like `ratings: data.csv`. {_DRAFT}")
    return tree, builder.lines


_DRAFT = "To draft one from a rating file, run `interjuge init FILE`."


def _tidied(text: str) -> str:
    """YAML has no use for the tabs and no-break spaces that editors put in indents and after keys."""
    step = min(map(len, re.findall(r"(?m)^ +(?=[^\s#])", text)), default=2)
    text = re.sub(r"(?m)^[ \t\xa0]+", lambda indent: indent[0].replace("\xa0", " ").expandtabs(step), text)
    return re.sub(r"(?m)(?<=[:,])[\xa0\u202f\t]|(?<=^-)\xa0|(?<= -)\xa0", " ", text)


def _syntax(name: str, text: str, error: yaml.YAMLError) -> str:
    marks = [getattr(error, attribute, None) for attribute in ("context_mark", "problem_mark")]
    unclosed = any(word in str(getattr(error, "context", "")) for word in ("flow", "quoted", "simple key"))
    mark = marks[0] if unclosed else marks[1]
    lines = text.split("\n")
    place = f", line {mark.line + 1}, {quoted(lines[min(mark.line, len(lines) - 1)].strip())}" if mark else ""
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
    return (
        f"{name}{place}: not valid YAML ({problem}). Check the indentation and the brackets, put a space "
        "after each key's colon, and put quotes around text that holds : # * ? { } or starts with a quote."
    )


class _Builder:
    """Builds from parser events, so that depth and aliases are bounded before anything is expanded."""

    def __init__(self, name: str, events: Iterator[Any]) -> None:
        self.name, self.events = name, events
        self.lines: Lines = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.repeats: list[str] = []

    def document(self) -> Any:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        first = next(starts, None)
        tree = self.node(first, ()) if first else None
        for event in starts:
            if not isinstance(event, yaml.ScalarEvent) or event.value:
                raise self.refuse(event, "a second YAML document starts here. Keep one study in each file.")
        if self.repeats:
            raise InputError(*self.repeats)
        return tree

    def refuse(self, event: Any, text: str) -> InputError:
        return InputError(f"{self.name}, line {event.start_mark.line + 1}: {text}")

    def node(self, event: Any, at: Location) -> Any:
        before = self.values
        if len(at) > limits.CONFIG_DEPTH:
            raise self.refuse(event, f"nested more than {limits.CONFIG_DEPTH} deep. Check the brackets.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, f"*{event.anchor} refers to nothing. If it is a pattern, put it in quotes.")
            value, size = self.anchors[event.anchor]
            self.values += size
        else:
            self.values += 1
            if isinstance(event, yaml.ScalarEvent):
                value = event.value if event.value or event.style else None
            else:
                value = (self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence)(at)
            if event.anchor:
                self.anchors[event.anchor] = value, self.values - before
        if self.values > limits.CONFIG_VALUES:
            raise self.refuse(event, f"more than {limits.CONFIG_VALUES:,} values. Put large tables in files.")
        return value

    def sequence(self, at: Location) -> list[Any]:
        entries: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[*at, len(entries)] = event.start_mark.line + 1
            entries.append(self.node(event, (*at, len(entries))))
        return entries

    def mapping(self, at: Location) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, (*at, ""))
            if not isinstance(key, str):
                raise self.refuse(event, "a key must be text. Put quotes around text that holds [ ] { } or ?.")
            if key in entries:
                problem = f"{quoted(key)} is already set on line {self.lines[*at, key]}. Keep one of the two."
                self.repeats += self.refuse(event, problem).problems
            self.lines[*at, key] = event.start_mark.line + 1
            value = self.node(next(self.events), (*at, key))
            if key == "<<" and isinstance(value, dict):
                inherited = value
            else:
                entries[key] = value
        return inherited | entries


def from_python(value: Any, depth: int = 0) -> Any:
    """Python values as a config would spell them."""
    if depth > limits.CONFIG_DEPTH:
        raise InputError(f"The settings are nested more than {limits.CONFIG_DEPTH} deep.")
    if hasattr(value, "tolist") or hasattr(value, "to_list"):
        value = value.tolist() if hasattr(value, "tolist") else value.to_list()
    if isinstance(value, Mapping):
        return {from_python(key): from_python(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, list | tuple | range):
        return [from_python(entry, depth + 1) for entry in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)
