"""The problems of one config, gathered so that the user sees them all in one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from interjuge.errors import InputError

Location: TypeAlias = tuple[str | int, ...]


@dataclass
class Problems:
    """`set_aside` holds keys that were refused already; what only follows from their absence is not said."""

    file: str | None
    lines: Mapping[Location, int]
    set_aside: set[str] = field(default_factory=set)
    _found: list[tuple[int, str]] = field(default_factory=list)

    def add(self, at: Location, text: str) -> None:
        if any(at[:1] == (key,) or f"`{key}" in text for key in self.set_aside):
            return
        line = next((self.lines[at[:n]] for n in range(len(at), 0, -1) if at[:n] in self.lines), 0)
        key = ".".join(str(part)[:40] for part in at if isinstance(part, str))
        place = ", ".join(part for part in (self.file, f"line {line}" if line else None, key) if part)
        self._found.append((line, f"{place}: {text}" if place else text))

    def stop_if_any(self) -> None:
        if self._found:
            raise InputError(*(text for _, text in sorted(self._found, key=lambda found: found[0])))
