"""Problems as sentences. The forms of a blank are listed at the top of `problems/en/common.yaml`."""

from collections.abc import Iterable, Sequence
from functools import cache
from string import Formatter
from typing import Any

from interjuge.core.problem import Place, Problem, problem
from interjuge.language import TEMPLATES
from interjuge.language.catalogue import messages_in

CATALOGUES = TEMPLATES / "problems" / "en"
LONGEST_TEXT, MOST_LISTED = 60, 12


@cache
def _messages(file: str) -> dict[str, str]:
    return messages_in(CATALOGUES / f"{file}.yaml")


def worded(found: Problem) -> str:
    """A message's code starts with the name of its file."""
    file, _, key = found.code.partition(".")
    text = _Blanks().vformat(_messages(file)[key], (), found.facts)
    place = _placed(found.place) if found.place else ""
    return _say("at", place=place, text=text) if place else text


def _say(code: str, /, **facts: object) -> str:
    return worded(problem(f"common.{code}", **facts))


def _placed(place: Place) -> str:
    *others, last = place.lines or (None,)
    numbers = _say("and", first=", ".join(map(str, others)), last=last) if others else last
    lines = place.lines and _say(f"units.{place.unit}", count=len(place.lines), numbers=numbers)
    own = ", ".join(_Blanks().format_field(part, "") for part in (place.file, lines, place.key) if part)
    text = "; ".join([own, *map(_placed, place.others)])
    return _say("more_rows", place=text, count=place.more) if place.more else text


def _quoted(text: object) -> str:
    """User text, short and without control characters, fit for one line of a terminal."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[: LONGEST_TEXT + 1])
    return _say("quoted", text=f"{shown[:LONGEST_TEXT]}..." if len(shown) > LONGEST_TEXT else shown)


def _listed(things: Sequence[object], most: int) -> str:
    shown = ", ".join(map(_quoted, things[:most]))
    return _say("and_more", shown=shown, count=len(things) - most) if len(things) > most else shown


class _Blanks(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        form, _, argument = format_spec.partition(" ")
        match form, value:
            case _, int(count) if "|" in format_spec:
                return format_spec.split("|")[count != 1].replace("#", f"{count:,}")
            case "quoted", _:
                return _quoted(value)
            case "listed", _:
                return _listed(list(value), int(argument or MOST_LISTED)) or _say("none")
            case "meant", _:
                return "" if value is None else " " + _say("meant", near=value)
            case "after" | "indented", _:
                parts = value if isinstance(value, Iterable) else [value] if value else []
                return "".join((" " if form == "after" else "\n  ") + self.format_field(part, "") for part in parts)
            case "joined", _:
                return ", ".join(self.format_field(part, "") for part in value)
            case "either", _:
                *others, last = (self.format_field(part, "") for part in value)
                return _say("or", first=", ".join(others), last=last) if others else last
            case _, Problem():
                return worded(value)
            case _, Place():
                return _placed(value)
        return format(value, format_spec)
