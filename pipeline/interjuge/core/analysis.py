"""What every analysis is made of: counts of items, and parts. The parts themselves are in `interjuge.analyses`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from interjuge.core.estimate import Value


@dataclass(frozen=True, slots=True)
class Counts:
    """Items in all; with a rating; with two or more; with one from every rater. Then the ratings."""

    items: int
    rated: int
    paired: int
    complete: int
    ratings: int

    @property
    def ratings_each(self) -> float:
        """On average, of the items that have two or more."""
        return (self.ratings - self.rated + self.paired) / self.paired


@dataclass(frozen=True, slots=True)
class Distinct:
    """The counts of all arms together, with an item that is in several of them taken once."""

    items: int
    paired: int
    complete: int


class Part:
    """What some analyses have beside their coefficients. The kind of variable says which."""

    def statistics(self) -> dict[str, Value]:
        """Those that it adds to the analysis's, under their public keys."""
        return {}

    def holding(self, _other: Self, /) -> Self:
        """With each interval widened to hold that of the same part, computed another way."""
        return self


def by_category(name: str, values: Mapping[str, Value]) -> dict[str, Value]:
    """The public keys of a statistic that each category has."""
    return {f"{name}[{label}]": value for label, value in values.items()}


def held(values: Mapping[str, Value], others: Mapping[str, Value]) -> dict[str, Value]:
    """Each category's value, with its interval widened to hold the other's."""
    return {label: value.holding(others[label]) for label, value in values.items()}
