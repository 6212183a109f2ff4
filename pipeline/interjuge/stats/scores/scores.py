"""Some items' scores, and their sums of squares: whole, without each item or cluster, and without each rater."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from interjuge.core.arrays import BLOCK, Array, camps, combine, total
from interjuge.core.ratings import Ratings
from interjuge.stats.inference.jackknife import Jackknife, Parts
from interjuge.stats.scores.levels import residuals
from interjuge.stats.scores.sums import Sets, Sums, Tally
from interjuge.stats.seats import Seats
from interjuge.stats.tallies import Rows

LAST_DIGIT, ARITHMETIC, ITERATION = 1e-15, 1e-13, 1e-11
"""What rounding leaves, as a share of the largest score; and what sums and the search for levels do, of the range."""


def noise_in(scores: Array, share: float = ARITHMETIC) -> float:
    """A deviation under this is 0."""
    return float(LAST_DIGIT * np.abs(scores).max() + share * np.ptp(scores)) if scores.size else 0.0


def from_origin(scores: Array, group: Array, groups: int) -> Array:
    """Each less the lowest of its group, so that a large offset costs their sums no digits."""
    origin = np.full(groups, np.inf)
    np.minimum.at(origin, group, scores)
    return np.asarray(scores - origin[group])


@dataclass(frozen=True, eq=False)
class Scores:
    """The scores in sets: `all` those of a group, those of each of the `items`, and those of each of the `raters`.

    `residual` is (ratings,), and `load` (seats,). Shared items link a group's raters into so many `camps`.
    """

    ratings: Ratings
    seats: Seats
    jackknife: Jackknife
    all: Sets
    items: Sets
    raters: Sets
    residual: Array
    load: Array
    camps: Array

    @classmethod
    def of(cls, ratings: Ratings, values: Array, least: int = 2) -> Self:
        """On the items with at `least` that many scores. `values` are the levels as scores."""
        if (ratings.size < least).any():
            ratings = ratings.units(np.flatnonzero(ratings.size >= least))
        scores, seats, unit, groups = values[ratings.value], Seats.of(ratings), ratings.unit, ratings.groups
        noise, count, group = noise_in(scores), len(seats.group), ratings.group[unit]
        every = Sets.of(group, groups, from_origin(scores, group, groups), seats.weight, noise)
        items = Sets.of(unit, len(ratings.size), every.deviation, np.ones(len(unit)), noise)
        raters = Sets.of(seats.of_rating, count, every.deviation, seats.weight, noise)
        residual, load = residuals(items.deviation, unit, items.size, seats, groups)
        residual[np.abs(residual) <= noise_in(scores, ITERATION)] = 0
        is_first = camps(seats.of_rating, ratings.size, count, len(np.unique(seats.group))) == np.arange(count)
        apart = total(seats.group, is_first, groups)
        return cls(ratings, seats, Jackknife(Rows.of(ratings)), every, items, raters, residual, load, apart)

    @property
    def rows(self) -> Rows:
        return self.jackknife.rows

    @cached_property
    def whole(self) -> Sums:
        """Of each group. The residual has N - n - k + camps degrees of freedom."""
        rows = self.rows
        items = self.items.tally.summed(rows.group, rows.groups, rows.frequency)
        raters = self.raters.tally.summed(self.seats.group, rows.groups)
        df = items.size - items.count - raters.count + self.camps
        repeats = np.array([rows.per_group(own) for own in self._repeats])
        return Sums(self.all.squares, items, raters, rows.per_group(self._errors), df, repeats)

    @cached_property
    def stacked(self) -> Sums:
        """As the jackknife stacks them. An item's residuals count (N - n) / df times, for what they gave the levels."""
        knife, whole, rows = self.jackknife, self.whole, self.rows
        every, raters = zip(*map(self._losses, knife.ways), strict=True)
        leverage = ((whole.items.size - whole.items.count) / whole.residual_df)[rows.group]
        return Sums(
            knife.stacked(whole.squares, (own.squares for own in every)),
            Tally(*map(knife.summed, self.items.tally)),
            Tally(*map(knife.stacked, whole.raters, zip(*raters, strict=True))),
            knife.stacked(whole.residual, (way.per_part(self._errors * leverage) for way in knife.ways)),
            knife.stacked(whole.residual_df, (way.per_part(self.items.size - 1) for way in knife.ways)),
            np.array(list(map(knife.summed, self._repeats))),
        )

    @cached_property
    def skewness(self) -> Array:
        """Of the items' means: (groups,)."""
        return self.jackknife.ways[0].skewness(self.items.mean)

    @property
    def is_complete(self) -> Array:
        """Whether every rater of a group scored each of its items."""
        return np.asarray(self.whole.items.size == self.whole.items.count * self.whole.raters.count)

    @property
    def has_levels(self) -> Array:
        """Whether the raters' levels can be taken out: whether they use up no more than half of N - n."""
        return np.asarray(2 * self.whole.residual_df >= self.whole.items.size - self.whole.items.count)

    @cached_property
    def _errors(self) -> Array:
        return total(self.ratings.unit, self.residual**2, len(self.ratings.size))

    @cached_property
    def _repeats(self) -> list[Array]:
        """The terms of `Sums.repeats`, for each unit."""
        size = self.items.size
        if self.ratings.repeats is None:
            return [0 * size, 0 * size, size]
        return [total(self.ratings.unit, own, len(size)) for own in self._repeats_of()]

    def _repeats_of(self) -> tuple[Array, Array, Array]:
        assert self.ratings.repeats is not None
        count, squares = self.ratings.repeats.T
        return squares, count - 1, 1 / count

    def _losses(self, way: Parts) -> tuple[Tally, Tally]:
        """What all the scores of a group lose with each part, and what its raters' lose: (parts,)."""
        items, unit, seat, own = self.items, self.ratings.unit, self.seats.of_rating, self.raters.deviation
        moments = items.size, items.size * items.mean, items.squares + items.size * items.mean**2
        every = self.all.loss(way.group, *map(way.per_part, moments))
        if way.of_row is not None:
            return every, self._raters_lose(slice(None), way.of_row[unit], len(way.group))
        lost = (
            self.raters.loss(seat[at], 1, own[at], own[at] ** 2).summed(unit[at] - first, units)
            for at, first, units in self._blocks()
        )
        return every, Tally(*map(np.concatenate, zip(*lost, strict=True)))

    def _blocks(self) -> Iterator[tuple[slice, int, int]]:
        """The scores, few enough at a time to stay in the cache; with the first of their units, and how many."""
        size, step = self.ratings.size, BLOCK // 8
        starts = np.concatenate([[0], np.cumsum(size)])
        for first in range(0, max(len(size), 1), step):
            last = min(first + step, len(size))
            yield slice(starts[first], starts[last]), first, last - first

    def _raters_lose(self, chosen: Array | slice, removal: Array, removals: int) -> Tally:
        """Each `chosen` score goes with its `removal`."""
        seat, weight, own = (a[chosen] for a in (self.seats.of_rating, self.seats.weight, self.raters.deviation))
        example, cell = combine(removal, seat)
        moments = (total(cell, weight * power, len(example)) for power in (1, own, own * own))
        return self.raters.loss(seat[example], *moments).summed(removal[example], removals)

    def without_each_rater(self) -> Sums:
        """For each seat. An item that is left with one score goes too. The residual is right only if `is_complete`."""
        whole, seats, unit, group = self.whole, self.seats, self.ratings.unit, self.seats.group
        size, own, count = self.items.size[unit], self.items.deviation, len(group)
        paired = np.flatnonzero(size == 2)
        partner = seats.of_rating[paired.reshape(-1, 2)[:, ::-1].ravel()]

        def removed(per_rating: Array) -> Array:
            """The sum over a seat's own scores, and over those that they leave alone."""
            return seats.total(per_rating) + total(partner, seats.weight[paired] * per_rating[paired], count)

        deviation, scores = self.all.deviation, self.raters.size + total(partner, seats.weight[paired], count)
        items = whole.items.at(group)
        for at, _, _ in self._blocks():
            lost = self.items.loss(unit[at], 1 + (size[at] == 2), own[at], own[at] ** 2)
            items = items.less(lost.summed(seats.of_rating[at], count, seats.weight[at]))
        raters = whole.raters.at(group).less(self.raters.tally).less(self._raters_lose(paired, partner, count))
        repeats = np.outer([0, 0, 1], scores)
        if self.ratings.repeats is not None:
            repeats = np.array(list(map(removed, self._repeats_of())))
        return Sums(
            whole.squares[group] - self.all.loss(group, scores, removed(deviation), removed(deviation**2)).squares,
            items,
            raters,
            whole.residual[group] - seats.total(self.residual**2 * size / (size - 1)),
            (items.count - 1) * (raters.count - 1),
            whole.repeats[:, group] - repeats,
        )
