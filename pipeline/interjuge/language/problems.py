"""Problems as sentences. The forms of a blank are listed at the top of `problems/en/common.yaml`."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, reduce
from numbers import Integral, Real
from string import Formatter
from typing import TYPE_CHECKING, Any

import yaml

from interjuge.core.problem import Place, Problem, Term, problem
from interjuge.language import ENGLISH, TEMPLATES
from interjuge.language.catalogue import messages_in, read_tree

if TYPE_CHECKING:
    from babel import Locale

CATALOGUES = TEMPLATES / "problems"
LONGEST_TEXT, MOST_LISTED = 60, 12


def worded(found: Problem, language: str | None = None) -> str:
    """In English if the language lacks the message or has it wrong: the user must still learn what to mend."""
    if language and language != ENGLISH:
        with suppress(OSError, LookupError, ValueError, TypeError, AttributeError, yaml.YAMLError):
            return _Blanks(language).worded(found)
    return _Blanks(ENGLISH).worded(found)


@cache
def _messages(language: str, file: str) -> dict[str, str]:
    return messages_in(CATALOGUES / language / f"{file}.yaml", _typography(language))


@cache
def _typography(language: str) -> dict[str, str]:
    replacements: dict[str, str] = read_tree(CATALOGUES / language / "common.yaml").get("typography", {})
    return replacements


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale  # not at the top, where every config would pay for it

    return Locale.parse(language)


def _shown(text: object) -> str:
    """User text, short and without control characters, fit for one line of a terminal."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[: LONGEST_TEXT + 1])
    return f"{shown[:LONGEST_TEXT]}..." if len(shown) > LONGEST_TEXT else shown


class _Blanks(Formatter):
    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language

    def worded(self, found: Problem) -> str:
        """A message's code starts with the name of its file."""
        file, _, key = found.code.partition(".")
        text = self.vformat(_messages(self.language, file)[key], (), found.facts)
        place = self._placed(found.place) if found.place else ""
        return self._say("at", place=place, text=text) if place else text

    def format_field(self, value: Any, format_spec: str) -> str:
        form, _, argument = format_spec.partition(" ")
        match form, value:
            case _, Term():
                return self.format_field(self.worded(value.words), format_spec)
            case _, Integral() if "|" in format_spec:
                is_plural = _locale(self.language).plural_form(int(value)) != "one"
                return format_spec.split("|")[is_plural].replace("#", self._number(value, ","))
            case "quoted", _:
                return self._say("quoted", text=_shown(value))
            case "listed", _:
                return self._listed(list(value), "quoted", int(argument or MOST_LISTED))
            case "typed", str():
                return '"{}"'.format(_shown(re.sub(r'["\\]', r"\\\g<0>", value)))
            case "typed", _:
                return self._listed(list(value), form) if isinstance(value, Iterable) else f"{value:.10g}"
            case "noun" | "nouns", _:
                nouns = _messages(self.language, "common").get(f"nouns.{value}", f"{value}|{value}s")
                return nouns.split("|")[form == "nouns"]
            case "meant", _:
                return "" if value is None else " " + self._say("meant", near=value)
            case "after" | "indented", _:
                parts = value if isinstance(value, Iterable) else [value] if value else []
                return "".join((" " if form == "after" else "\n  ") + self.format_field(part, "") for part in parts)
            case "joined", _:
                return ", ".join(self.format_field(part, "") for part in value)
            case "either", _:
                *others, last = (self.format_field(part, "") for part in value)
                return self._say("or", first=", ".join(others), last=last) if others else last
            case _, Problem():
                return self.worded(value)
            case _, Place():
                return self._placed(value)
            case _, Real() if format_spec:
                return self._number(value, format_spec)
        return format(value, format_spec)

    def _say(self, code: str, /, **facts: object) -> str:
        return self.worded(problem(f"common.{code}", **facts))

    def _placed(self, place: Place) -> str:
        *others, last = place.lines or (None,)
        numbers = self._say("and", first=", ".join(map(str, others)), last=last) if others else last
        lines = place.lines and self._say(f"units.{place.unit}", count=len(place.lines), numbers=numbers)
        own = ", ".join(self.format_field(part, "") for part in (place.file, lines, place.key) if part)
        text = reduce(lambda first, other: self._say("semicolon", first=first, last=other), place.others, own)
        return self._say("more_rows", place=text, count=place.more) if place.more else text

    def _listed(self, things: Sequence[object], form: str, most: int = MOST_LISTED) -> str:
        shown = ", ".join(self.format_field(thing, form) for thing in things[:most]) or self._say("none")
        return self._say("and_more", shown=shown, count=len(things) - most) if len(things) > most else shown

    def _number(self, value: object, format_spec: str) -> str:
        from babel.numbers import get_decimal_symbol, get_group_symbol

        locale = _locale(self.language)
        marks = {ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale)}
        number, percent, _ = format(value, format_spec).translate(marks).partition("%")
        return self._say("percent", number=number) if percent else number
