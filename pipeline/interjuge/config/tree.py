"""YAML to plain lists, dicts and text. Scalars stay as typed, so `yes`, `01` and `1.10` are labels."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.resolver import BaseResolver

from interjuge.config.complaints import Location
from interjuge.config.language import language_in
from interjuge.core import limits
from interjuge.core.problem import Place, Problem, problem
from interjuge.errors import InputError, speaking, stop_on
from interjuge.language.decoding import decoded

KeyLines = dict[Location, int]
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> tuple[dict[str, Any], KeyLines]:
    """The config's content, and the line of each key and list entry."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".parquet"):
        raise InputError(problem("yaml.rating_file", path.name))
    try:
        with path.open("rb") as file:
            data = file.read(limits.CONFIG_BYTES + 1)
    except FileNotFoundError:
        raise InputError(problem("files.missing", str(path))) from None
    except OSError as error:
        raise InputError(problem("yaml.unreadable", str(path), cause=error.strerror)) from None
    if len(data) > limits.CONFIG_BYTES:
        raise InputError(problem("yaml.too_large", path.name, limit=limits.CONFIG_BYTES))
    return parse_yaml(path.name, decoded(path.name, data))


def parse_yaml(name: str, text: str) -> tuple[dict[str, Any], KeyLines]:
    text, values = _tidied(text), _Values(name)
    try:
        root = _BoundedComposer(name, text).only_document()
    except yaml.YAMLError as error:
        with speaking(language_in(dict(re.findall(r"(?m)^(\w+) *: *['\"]?(\w+)", text)))):
            raise InputError(_syntax(name, text, error)) from None
    tree = values.of(root, ()) if root else None
    with speaking(language_in(tree)):
        stop_on(values.repeats)
        if not isinstance(tree, dict):
            raise InputError(problem("yaml.not_a_config", name))
        undecided = [key for key in tree if key.startswith("undecided_")]
        stop_on(problem("draft.unsettled", Place(name, (values.lines[key,],))) for key in undecided)
    return tree, values.lines


def _tidied(text: str) -> str:
    """YAML has no use for the tabs and no-break spaces that editors put in indents and after keys."""
    step = min(map(len, re.findall(r"(?m)^ +(?=[^\s#])", text)), default=2)
    text = re.sub(r"(?m)^[ \t\xa0]+", lambda indent: indent[0].replace("\xa0", " ").expandtabs(step), text)
    return re.sub(r"(?m)(?<=[:,])[\xa0\u202f\t]|(?<=^-)\xa0|(?<= -)\xa0", " ", text)


def _syntax(name: str, text: str, error: yaml.YAMLError) -> Problem:
    marks = [getattr(error, attribute, None) for attribute in ("context_mark", "problem_mark")]
    context = str(getattr(error, "context", ""))
    unclosed = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = marks[0] if unclosed else marks[1]
    cause = getattr(error, "problem", None) or getattr(error, "reason", error)
    if not mark:
        return problem("yaml.syntax", name, cause=cause)
    lines = text.split("\n")
    line = lines[min(mark.line, len(lines) - 1)].strip()
    code = "yaml.backslash" if re.search(r'"[^"#]*\\', line) and "quoted" in context else "yaml.syntax"
    return problem(code, Place(name, (mark.line + 1,), key=problem("yaml.line", text=line)), cause=cause)


def _start(name: str, part: Any) -> Place:
    return Place(name, (part.start_mark.line + 1,))


class _BoundedComposer(Composer, BaseResolver):
    """PyYAML's composer within our limits. libyaml only parses, as its own composer overflows the stack."""

    def __init__(self, name: str, text: str) -> None:
        Composer.__init__(self)
        BaseResolver.__init__(self)
        parser: Any = _PARSER(text)
        self.check_event, self.peek_event, self.get_event = parser.check_event, parser.peek_event, parser.get_event
        self.name, self.depth, self.values = name, 0, 0
        self.sizes: dict[str, int] = {}

    def only_document(self) -> yaml.Node | None:
        root = self.get_node() if self.check_node() else None
        while self.check_node():
            if (other := self.get_node()) and other.value != "":
                raise InputError(problem("yaml.second_document", _start(self.name, other)))
        return root

    def compose_node(self, parent: yaml.Node | None, index: Any) -> yaml.Node:
        """An alias counts for all the values that it stands for."""
        event, before = self.peek_event(), self.values
        is_alias = isinstance(event, yaml.AliasEvent)
        if self.depth > limits.CONFIG_DEPTH:
            raise InputError(problem("yaml.too_deep", _start(self.name, event), limit=limits.CONFIG_DEPTH))
        if is_alias and event.anchor not in self.sizes:
            raise InputError(problem("yaml.no_anchor", _start(self.name, event), anchor=event.anchor))
        if not is_alias and event.anchor in self.anchors:  # YAML lets an anchor be set again, and PyYAML does not
            del self.anchors[event.anchor]
            self.sizes.pop(event.anchor, None)
        self.values += self.sizes[event.anchor] if is_alias else 1
        if self.values > limits.CONFIG_VALUES:
            raise InputError(problem("yaml.too_many", _start(self.name, event), limit=limits.CONFIG_VALUES))
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        if event.anchor:
            self.sizes[event.anchor] = self.values - before
        return node


class _Values:
    """Nodes as lists, dicts and text. Aliases share their anchor's value, so a chain of them adds no depth here."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: KeyLines = {}
        self.repeats: list[Problem] = []
        self._built: dict[yaml.Node, Any] = {}

    def of(self, node: yaml.Node, at: Location) -> Any:
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.value or node.style else None
        if node not in self._built:
            self._built[node] = (
                self._mapping(node, at)
                if isinstance(node, yaml.MappingNode)
                else [self.of(entry, (*at, index)) for index, entry in enumerate(node.value)]
            )
        return self._built[node]

    def _mapping(self, node: yaml.MappingNode, at: Location) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key, place = self.of(key_node, at), _start(self.name, key_node)
            if not isinstance(key, str):
                raise InputError(problem("yaml.key_not_text", place))
            if key in entries:
                self.repeats.append(problem("yaml.set_twice", place, key=key, line=self.lines[*at, key]))
            self.lines[*at, key] = place.lines[0]
            value = self.of(value_node, (*at, key))
            if key == "<<" and isinstance(value, dict):
                inherited = value
            else:
                entries[key] = value
        return inherited | entries


def from_python(value: Any, depth: int = 0) -> Any:
    """Python values as a config would spell them."""
    if depth > limits.CONFIG_DEPTH:
        raise InputError(problem("yaml.settings_too_deep", limit=limits.CONFIG_DEPTH))
    if hasattr(value, "tolist") or hasattr(value, "to_list"):
        value = value.tolist() if hasattr(value, "tolist") else value.to_list()
    if isinstance(value, Mapping):
        return {from_python(key): from_python(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, list | tuple | range):
        return [from_python(entry, depth + 1) for entry in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)
