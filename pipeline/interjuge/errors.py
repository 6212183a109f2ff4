"""The failures that a user can mend."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

from interjuge.core.problem import Problem, problem

T = TypeVar("T")
R = TypeVar("R")

MOST_SHOWN = 40


class _Problems(Exception):
    """`found` holds the problems, and `problems` their sentences, each once, in `language` or else in English."""

    language: str | None = None

    def __init__(self, *found: Problem) -> None:
        self.found = found
        super().__init__(*found)

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._worded, self.found)))

    def __str__(self) -> str:
        problems = self.problems
        rest = [problem("common.more_problems", count=len(problems) - MOST_SHOWN)] * (len(problems) > MOST_SHOWN)
        return "\n".join([*problems[:MOST_SHOWN], *map(self._worded, rest)])

    def _worded(self, found: Problem) -> str:
        from interjuge.language.problems import worded

        return worded(found, self.language)


class InputError(_Problems, ValueError):
    """Bad config or data. Each problem says where it is, what was found and what to do."""


class NoSuchResultError(InputError, KeyError):
    """A variable, an arm or a round that the results do not have."""


class OutputError(_Problems, RuntimeError):
    """The study is sound, but this machine could not render or write it."""


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """The failures that leave this block are in that language. With None, they keep their own."""
    try:
        yield
    except _Problems as error:
        error.language = language or error.language
        raise


def speaks(language_of: Callable[[Any], str]) -> Callable[[type[T]], type[T]]:
    """For a class whose public methods all fail in the language of their object."""

    def spoken(method: Callable[..., R]) -> Callable[..., R]:
        @wraps(method)
        def call(self: object, /, *arguments: object, **keywords: object) -> R:
            with speaking(language_of(self)):
                return method(self, *arguments, **keywords)

        return call

    def decorated(cls: type[T]) -> type[T]:
        for name, method in list(vars(cls).items()):
            if isinstance(method, FunctionType) and not name.startswith("_"):
                setattr(cls, name, spoken(method))
        return cls

    return decorated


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
