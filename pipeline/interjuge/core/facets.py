"""The ways in which a study divides its items, its readings and its raters; and the slices that its items make.

To add one, list it in FACETS. The config then takes `columns.<name>`, `<name>s` and `{<name>}` in patterns.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Literal

from interjuge.core import limits

if TYPE_CHECKING:
    from interjuge.core.arrays import Array


@dataclass(frozen=True, slots=True)
class Facet:
    """A facet that `is_pooled` divides a whole into parts. One that is not has levels that follow one another.

    Only those that divide `items` make slices.
    """

    name: str
    is_pooled: bool
    most_levels: int
    divides: Literal["items", "readings", "raters"] = "items"

    @property
    def plural(self) -> str:
        return f"{self.name}s"


ARM = Facet("arm", is_pooled=True, most_levels=limits.ARMS)
ROUND = Facet("round", is_pooled=False, most_levels=limits.ROUNDS)
OCCASION = Facet("occasion", is_pooled=False, most_levels=limits.OCCASIONS, divides="readings")
RATER_GROUP = Facet("rater_group", is_pooled=True, most_levels=limits.RATER_GROUPS, divides="raters")
FACETS = (ARM, ROUND, OCCASION, RATER_GROUP)
OF_ITEMS = tuple(facet for facet in FACETS if facet.divides == "items")


@dataclass(frozen=True, slots=True)
class Slice:
    """The items at one level of each of these facets, and at any level of the others."""

    levels: tuple[tuple[Facet, str], ...] = ()

    def level(self, facet: Facet) -> str | None:
        return next((level for own, level in self.levels if own == facet), None)

    def at(self, facet: Facet, level: str) -> "Slice":
        levels = dict(self.levels) | {facet: level}
        return Slice(tuple((own, levels[own]) for own in FACETS if own in levels))

    @property
    def of_items(self) -> "Slice":
        """Without the levels that say who rated, or when."""
        return Slice(tuple((facet, level) for facet, level in self.levels if facet in OF_ITEMS))

    @property
    def part(self) -> str | None:
        """What it is called within its whole: its arm. The levels of several pooled facets are crossed."""
        return ", ".join(level for facet, level in self.levels if facet.is_pooled) or None

    @property
    def whole(self) -> str | None:
        """What its whole is called: its round."""
        return ", ".join(level for facet, level in self.levels if not facet.is_pooled) or None


@dataclass(frozen=True, eq=False)
class Slices:
    """The levels of each facet that a study has. Statistics know a slice by its number, its group.

    Groups run through the parts of the first whole, then those of the next. Only this class relies on that.
    """

    levels: Mapping[Facet, tuple[str, ...]]

    @cached_property
    def facets(self) -> list[Facet]:
        """From the one whose levels change slowest."""
        return sorted((facet for facet in FACETS if facet in self.levels), key=lambda facet: facet.is_pooled)

    @cached_property
    def wholes(self) -> "Slices":
        """With the parts of each whole pooled."""
        return Slices({facet: levels for facet, levels in self.levels.items() if not facet.is_pooled})

    @property
    def is_divided(self) -> bool:
        """Whether the wholes have parts, be it only one."""
        return any(facet.is_pooled for facet in self.levels)

    @cached_property
    def parts(self) -> int:
        """How many each whole has."""
        return len(self) // len(self.wholes)

    def __len__(self) -> int:
        return math.prod(map(len, self.levels.values()))

    def __iter__(self) -> Iterator[Slice]:
        for levels in product(*(self.levels[facet] for facet in self.facets)):
            own = dict(zip(self.facets, levels, strict=True))
            yield Slice(tuple((facet, own[facet]) for facet in FACETS if facet in own))

    def stride(self, facet: Facet) -> int:
        """By how much a group's number grows from one level of the facet to the next."""
        return math.prod(len(self.levels[later]) for later in self.facets[self.facets.index(facet) + 1 :])

    def position(self, group: "Array", facet: Facet) -> "Array":
        """That of each group's level, among the facet's."""
        position: Array = group // self.stride(facet) % len(self.levels[facet])
        return position

    def whole_of(self, group: "Array") -> "Array":
        """Each group's number among `wholes`."""
        return group // self.parts

    def part_of(self, group: "Array") -> "Array":
        """Each group's number within its whole."""
        return group % self.parts
