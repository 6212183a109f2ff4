"""What is wrong with a config or a file: a code, a place and facts. It becomes words only in `language`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self


@dataclass(frozen=True, slots=True)
class Place:
    """In a file: some of its lines, rows or records, as `unit` says, and a `key`: of a config, or a column.

    `others` are further places of the same problem, and `more` counts the rows that are not listed.
    """

    file: str | None = None
    lines: tuple[int, ...] = ()
    unit: str = "line"
    key: "str | Problem | None" = None
    others: tuple["Place", ...] = ()
    more: int = 0


@dataclass(frozen=True, slots=True)
class Problem:
    """`code` is the key of its message. A fact may be a place, or another problem that is a part of this one."""

    code: str
    place: Place | None = None
    facts: Mapping[str, object] = field(default_factory=dict)


class Term(str):
    """A name of ours where a user's would stand, as for a file or an id. Data keep it; messages say its `words`."""

    words: Problem

    @classmethod
    def of(cls, text: str, words: Problem) -> Self:
        term = cls(text)
        term.words = words
        return term


def problem(code: str, place: Place | str | None = None, /, **facts: object) -> Problem:
    """A name stands for the whole of that file."""
    return Problem(code, Place(place) if isinstance(place, str) else place, facts)


def nearest(found: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known spelling that was probably meant. Of keys that lack only their last words, the first."""
    import difflib  # not at the top, where `--help` would pay for it

    spellings = {name.casefold(): name for name in known}
    longer = [name for name in spellings if name.startswith(f"{found.casefold()}_")]
    near = longer or difflib.get_close_matches(found[:100].casefold(), spellings, 1, likeness)
    return spellings[near[0]] if near else None
