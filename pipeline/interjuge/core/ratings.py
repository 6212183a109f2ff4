"""Ratings as the loader delivers them, whatever the shape of the files."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, combine, fingerprints, narrowest, spans, total
from interjuge.core.marks import Marks


@dataclass(frozen=True, eq=False)
class Ratings:
    """Sparse (unit, rater, value) triples. A unit stands for `frequency` items that were rated alike.

    Ratings are stored unit by unit, `size` of them each, with raters in ascending order. A value is a
    position among the `levels`: the declared categories, the distinct `scores` of a measurement, or `marks`.
    Every unit belongs to one group (an arm, a round, a simulated study), and every statistic is
    computed for all groups at once. Where the reference was taken from a rater, `author` is that rater; else -1.
    `identity` links the units that are one item in several arms, if `cluster` is the user's and so does not.

    If nobody knows who gave which rating, it `is_anonymous`: all are rater 0's, and `raters` has a blank name for each
    rating of the item that has the most.

    Where raters rate an item again, each rating has its `occasion`, a position among the `occasions`, and a rater's
    ratings follow that order. A score that is the mean of such readings has `repeats`, (ratings, 2): their number, and
    their squared deviations. If one rater alone is `retested`, the occasions stand in the place of the raters.
    """

    raters: tuple[str, ...]
    levels: int
    rater: Array
    value: Array
    size: Array
    frequency: Array
    group: Array
    groups: int = 1
    cluster: Array | None = None
    scores: Array | None = None
    author: Array | None = None
    identity: Array | None = None
    is_anonymous: bool = False
    occasions: tuple[str, ...] = ()
    occasion: Array | None = None
    repeats: Array | None = None
    retested: str | None = None
    marks: Marks | None = None

    @classmethod
    def from_grid(cls, raters: tuple[str, ...], levels: int, grid: Array, frequency: Array) -> Self:
        """From one row per unit and one column per rater, with -1 for no rating."""
        rated = grid >= 0
        return cls(
            raters,
            levels,
            rater=np.nonzero(rated)[1],
            value=grid[rated],
            size=rated.sum(1),
            frequency=frequency,
            group=np.zeros(len(grid), np.intp),
        )

    @classmethod
    def from_tables(cls, raters: tuple[str, ...], tables: Array) -> Self:
        """From a stack of two-rater count tables, one for each group."""
        group, first, second = np.nonzero(tables)
        grid = np.column_stack([first, second])
        ratings = cls.from_grid(raters, tables.shape[1], grid, tables[group, first, second])
        return replace(ratings, group=group, groups=len(tables))

    @cached_property
    def unit(self) -> Array:
        """The unit of each rating."""
        return np.repeat(np.arange(len(self.size), dtype=np.int32), self.size)

    def seats(self) -> Array:
        """Each rating's seat, one rater in one group, as group × raters + rater."""
        first = (self.group * len(self.raters)).astype(narrowest(self.groups * len(self.raters)))
        return np.asarray(np.repeat(first, self.size) + self.rater)

    def per_group(self, per_unit: Array) -> Array:
        """The sum over each group's items."""
        return total(self.group, self.frequency * per_unit, self.groups)

    def units(self, chosen: Array) -> Self:
        """Only the units at these positions."""
        return self.gathered(spans(self.size, chosen), self.size[chosen], chosen)

    def gathered(self, kept: Array, size: Array, chosen: Array | slice) -> Self:
        """The `kept` ratings as new units, `size` of them each, which take after the `chosen` units."""
        return replace(
            self,
            rater=self.rater[kept],
            value=self.value[kept],
            occasion=None if self.occasion is None else self.occasion[kept],
            repeats=None if self.repeats is None else self.repeats[kept],
            size=size,
            frequency=self.frequency[chosen],
            group=self.group[chosen],
            cluster=None if self.cluster is None else self.cluster[chosen],
            author=None if self.author is None else self.author[chosen],
            identity=None if self.identity is None else self.identity[chosen],
        )

    def only(self, kept: Array) -> Self:
        """The same units, with the ratings that this mask keeps."""
        return self.gathered(kept, np.bincount(self.unit[kept], minlength=len(self.size)), slice(None))

    def without_authors(self) -> Self:
        """For comparisons with the reference: nobody is compared with their own annotation."""
        return self if self.author is None else replace(self.only(self.rater != self.author[self.unit]), author=None)

    def among(self, raters: Collection[int]) -> Self:
        """The same units, as these raters rated them."""
        is_in = np.isin(np.arange(len(self.raters)), list(raters))
        own, number = self.only(is_in[self.rater]), (np.cumsum(is_in) - 1).astype(self.rater.dtype)
        return replace(own, raters=tuple(compress(self.raters, is_in)), rater=number[own.rater], author=None)

    def without(self, rater: int) -> Self:
        return self.among({*range(len(self.raters))} - {rater})

    def two_by_two(self, first: Array, second: Array, group: Array, groups: int) -> Self:
        """Each `first` rating with its `second`, as a unit of two raters in that `group`. All are (pairs,)."""
        pairs = self.gathered(np.column_stack([first, second]).ravel(), np.full(len(first), 2), self.unit[first])
        rater = np.tile(np.arange(2, dtype=np.int8), len(first))
        return replace(pairs, raters=("", ""), rater=rater, group=group, groups=groups, author=None)

    def merged(self) -> Self:
        """Fold the units that nothing tells apart into one, and put them in an order of their own."""
        seat = self.rater.astype(narrowest((len(self.raters) + 1) * max(len(self.occasions), 1) * self.levels))
        seat = seat if self.occasion is None else seat * len(self.occasions) + self.occasion
        pattern = fingerprints(seat * self.levels + self.value, self.size)
        others = (self.identity, None if self.author is None else self.author + 1)
        keys = (self.group, self.cluster, pattern, *others)
        example, number = combine(*(key for key in keys if key is not None))
        frequency = total(number, self.frequency, len(example)).astype(np.int64)
        return replace(self.units(example), frequency=frequency)
