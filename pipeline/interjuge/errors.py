"""The failures that a user can mend, and the pieces that their messages share."""

import difflib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

EXAMPLES = 5


class InputError(ValueError):
    """Bad config or data. Each problem says where it is, what was found and what to do."""

    def __init__(self, *problems: str) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        shown = list(self.problems[:40])
        if len(self.problems) > len(shown):
            shown.append(f"... and {plural(len(self.problems) - len(shown), 'more problem')}.")
        return "\n".join(shown)


class OutputError(RuntimeError):
    """The study is sound, but this machine could not render or write it."""


def each(action: Callable[[T], R], things: Iterable[T]) -> list[R]:
    """Apply `action` to everything, and raise all the problems together rather than the first."""
    results: list[R] = []
    problems: list[str] = []
    for thing in things:
        try:
            results.append(action(thing))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return results


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(text: object) -> str:
    """User text, short and without control characters, fit for one line of a terminal."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text)[:61])
    return f'"{shown[:60]}..."' if len(shown) > 60 else f'"{shown}"'


def listing(things: Sequence[object], most: int = 12) -> str:
    rest = f", and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(map(quoted, things[:most])) + rest


def suggestion(found: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence that proposes the nearest known spelling, or nothing."""
    spellings = {name.casefold(): name for name in known}
    near = difflib.get_close_matches(found[:100].casefold(), spellings, 1, likeness)
    return f" Did you mean {quoted(spellings[near[0]])}?" if near else ""
