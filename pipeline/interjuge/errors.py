"""The failures that a user can mend."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from interjuge.core.problem import Problem, problem

T = TypeVar("T")
R = TypeVar("R")

MOST_SHOWN = 40


class _Problems(Exception):
    """`found` holds the problems, and `problems` their sentences, each once."""

    def __init__(self, *found: Problem) -> None:
        self.found = found
        super().__init__(*found)

    @property
    def problems(self) -> tuple[str, ...]:
        from interjuge.language.problems import worded

        return tuple(dict.fromkeys(map(worded, self.found)))

    def __str__(self) -> str:
        problems = self.problems
        rest = [problem("common.more_problems", count=len(problems) - MOST_SHOWN)] * (len(problems) > MOST_SHOWN)
        return "\n".join([*problems[:MOST_SHOWN], *_Problems(*rest).problems])


class InputError(_Problems, ValueError):
    """Bad config or data. Each problem says where it is, what was found and what to do."""


class NoSuchResultError(InputError, KeyError):
    """A variable, an arm or a round that the results do not have."""


class OutputError(_Problems, RuntimeError):
    """The study is sound, but this machine could not render or write it."""


def each(action: Callable[[T], R], things: Iterable[T]) -> list[R]:
    """Apply `action` to everything, and raise all the problems together rather than the first."""
    results: list[R] = []
    problems: list[Problem] = []
    for thing in things:
        try:
            results.append(action(thing))
        except InputError as error:
            problems += error.found
    stop_on(problems)
    return results


def stop_on(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise InputError(*found)
