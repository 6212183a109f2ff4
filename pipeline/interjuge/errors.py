"""The failures that a user can mend, and the pieces that their messages share."""

import difflib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from interjuge.core.problem import Problem, problem

T = TypeVar("T")
R = TypeVar("R")

EXAMPLES = 5
MOST_SHOWN = 40


class _Problems(Exception):
    """`found` holds the problems, and `problems` their sentences, each once."""

    def __init__(self, *found: Problem | str) -> None:
        self.found = found
        super().__init__(*found)

    @property
    def problems(self) -> tuple[str, ...]:
        from interjuge.language.problems import worded

        return tuple(dict.fromkeys(own if isinstance(own, str) else worded(own) for own in self.found))

    def __str__(self) -> str:
        problems = self.problems
        rest = [problem("common.more_problems", count=len(problems) - MOST_SHOWN)] * (len(problems) > MOST_SHOWN)
        return "\n".join([*problems[:MOST_SHOWN], *_Problems(*rest).problems])


class InputError(_Problems, ValueError):
    """Bad config or data. Each problem says where it is, what was found and what to do."""


class OutputError(_Problems, RuntimeError):
    """The study is sound, but this machine could not render or write it."""


def each(action: Callable[[T], R], things: Iterable[T]) -> list[R]:
    """Apply `action` to everything, and raise all the problems together rather than the first."""
    results: list[R] = []
    problems: list[Problem | str] = []
    for thing in things:
        try:
            results.append(action(thing))
        except InputError as error:
            problems += error.found
    stop_on(problems)
    return results


def stop_on(problems: Iterable[Problem | str]) -> None:
    if found := list(problems):
        raise InputError(*found)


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
