"""From the names in a config to the columns of a sheet: by title, by letter, or by wildcard."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest

from interjuge.core.addresses import columns_at, lettered
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.spelling import Matcher, wildcard


@dataclass(frozen=True, eq=False)
class Titles:
    """`numbers` are the sheet's own for the `titles`, if those do not simply start at column A.

    Where titles are a `stack` of rows, a column's cell in the top one names it too, unless that spans several.
    """

    titles: Sequence[str]
    numbers: Sequence[int] | None = None
    stack: Sequence[Sequence[str | None]] = ()

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.titles)

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {number: at for at, number in enumerate((self.numbers or range(len(self.titles)))[: len(self.titles)])}

    @cached_property
    def _tops(self) -> Matcher:
        top = [cell or "" for cell in self.stack[0]] if len(self.stack) > 1 else []
        spans = [not cell.strip() and bool(title) for cell, title in zip(top, self.titles, strict=False)][1:]
        return Matcher("\0" if is_spanning else cell for cell, is_spanning in zip_longest(top, spans))

    def number(self, at: int) -> int:
        return self.numbers[at] if self.numbers else at

    def titled(self, name: str) -> list[int]:
        return self._matcher.candidates(name) or self._tops.candidates(name)

    def matching(self, name: str, taken: Collection[int] = ()) -> list[int]:
        """An exact title wins. A run or a wildcard passes over the columns that are `taken`."""
        if found := self.titled(name):
            return found
        if run := columns_at(name):
            found = [self._positions[number] for number in run if number in self._positions]
            if len(run) == 1:
                return found
            found = found if run[-1] <= self.number(len(self.titles) - 1) else []
        elif "*" in name:
            fits = wildcard(name)
            found = [at for at, title in enumerate(self.titles) if title.strip() and fits(title)]
        return [at for at in found if at not in taken]

    def name(self, at: int) -> str:
        """Its title, if that tells it from the others, and else its letter."""
        title = self.titles[at].strip()
        return title if title and len(self.titled(self.titles[at])) == 1 else lettered(self.number(at))

    def fillers(self, entry: str, pattern: str, blank: str, taken: Collection[int]) -> list[str]:
        """The names that a list's entry stands for. Each fills the `blank` of a column's pattern."""
        whole = pattern.replace(blank, entry)
        if self.titled(whole) or not ("*" in entry or columns_at(whole)):
            return [entry]
        found = self.matching(whole, taken)
        if pattern == blank:
            named = list(map(self.name, found))
        else:
            before, _, after = (re.escape(part).replace(r"\*", ".*") for part in pattern.partition(blank))
            parts = (re.fullmatch(f"(?is){before}(.+){after}", self.titles[at].strip()) for at in found)
            named = list(dict.fromkeys(part[1] for part in parts if part))
        return named or [entry]


@dataclass(frozen=True, eq=False)
class Search:
    """Finds columns in the file of this `name`, and keeps count of what is `absent` or there twice."""

    name: str
    titles: Titles
    absent: list[str] = field(default_factory=list)
    twice: list[Problem] = field(default_factory=list)
    found: set[int] = field(default_factory=set)

    def one(self, name: str) -> int | None:
        return next(iter(self._noted(name, self.titles.matching(name), may_be_several=False)), None)

    def several(self, names: Iterable[str], taken: Collection[int] = ()) -> list[int | None]:
        """None stands for a name that finds nothing."""
        found: list[int | None] = []
        for name in names:
            found += self._noted(name, self.titles.matching(name, taken), not self.titles.titled(name)) or [None]
        return found

    def _noted(self, name: str, found: list[int], may_be_several: bool) -> list[int]:
        if not found:
            self.absent.append(name)
        elif len(found) > 1 and not may_be_several:
            numbers = [number for at in found[:5] if (number := self.titles.number(at)) >= 0] or [0]
            facts = {"name": name, "letters": list(map(lettered, numbers)), "letter": lettered(numbers[0])}
            self.twice.append(problem("columns.twice", self.name, count=len(found), **facts))
        self.found.update(found)
        return found

    def lack(self, names: Sequence[str], config: str, more: Problem | None = None) -> Problem:
        header = self.titles.titles
        near = nearest(names[0], [title for at, title in enumerate(header) if at not in self.found][:2_000])
        facts = {
            "names": list(dict.fromkeys(names)),
            "header": [title for title in header if title.strip() and title[0] != "\x01"],
        }
        return problem("columns.absent", self.name, near=near, config=config, more=more, **facts)
