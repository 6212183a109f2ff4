"""The problems of one config, gathered so that the user sees them all in one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from interjuge.core.problem import Place, Problem
from interjuge.errors import stop_on

Location: TypeAlias = tuple[str | int, ...]


@dataclass
class Complaints:
    """`set_aside` holds top-level keys that were refused already. Nothing more is said that concerns them."""

    file: str | None
    lines: Mapping[Location, int]
    set_aside: set[str] = field(default_factory=set)
    _found: list[tuple[int, Problem]] = field(default_factory=list)

    def add(self, at: Location, found: Problem, *concerns: str) -> None:
        """It `concerns` these top-level keys too, and might go once they are mended."""
        if not self.set_aside.isdisjoint([*at[:1], *concerns]):
            return
        line = next((self.lines[at[:n]] for n in range(len(at), 0, -1) if at[:n] in self.lines), 0)
        key = ".".join(part[:40] for part in at if isinstance(part, str))
        self._found.append((line, replace(found, place=Place(self.file, (line,) if line else (), key=key))))

    def instead(self, at: Location, found: Problem) -> None:
        """In place of what has been said of that key."""
        self._found = [own for own in self._found if own[1].place is None or own[1].place.key != ".".join(map(str, at))]
        self.add(at, found)

    def stop_if_any(self) -> None:
        stop_on(found for _, found in sorted(self._found, key=lambda entry: entry[0]))
