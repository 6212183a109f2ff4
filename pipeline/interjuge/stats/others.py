"""Each rater of a panel against the others of the same items, and the panel without them.

Leaving a rater out only moves the sums behind a coefficient, so 2,000 raters cost one pass.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property, partial

import numpy as np

from interjuge.core.arrays import Array, Matrix, dense, factorize, matrix, narrowest, ratio, spans, total
from interjuge.stats.algebra import product
from interjuge.stats.design import Design
from interjuge.stats.dissent import dissent
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.inference.influence import NOTHING
from interjuge.stats.metrics import Metric, Squared, squared
from interjuge.stats.model import Model
from interjuge.stats.seats import Seats
from interjuge.stats.tallies import Patterns


class Others(ABC):
    """What is left of an item once each of its ratings is taken away. `n`, (seats,), counts the items with some."""

    n: Array

    def __init__(self, design: Design) -> None:
        self.design, self.seats = design, Seats.of(design.ratings)

    @abstractmethod
    def standing(self) -> tuple[Array, Array]:
        """How far each rater's agreement with the others is above chance, and under the panel's usual: two z scores."""

    def usual(self, per_seat: Array) -> Array:
        """For each seat, its group's mean of a figure, by items. What is undefined counts for nothing."""
        group, groups, n = self.seats.group, self.design.ratings.groups, self.n * np.isfinite(per_seat)
        return ratio(total(group, n * np.nan_to_num(per_seat), groups), total(group, n, groups))[group]

    @abstractmethod
    def dissent(self) -> Array:
        """How surely each rater lies further from the others than they do, as a z score: (seats,)."""


class OtherLabels(Others):
    """A rating's entry is its value within its pattern. `rest` holds, for each entry, that pattern less the rating.

    `used` counts each seat's items by entry: (seats, entries). `apart` is an entry's mean distance from its rest.
    """

    def __init__(self, design: Design, metric: Metric) -> None:
        super().__init__(design)
        ratings, (cell, patterns) = design.ratings, design.units
        entries, q = len(patterns.cell), patterns.levels
        entry = factorize(np.repeat((cell * q).astype(narrowest(patterns.cells * q)), ratings.size) + ratings.value)[1]
        entry = entry.astype(narrowest(entries))
        source = spans(patterns.entries, patterns.cell)
        owner = np.repeat(np.arange(entries), patterns.entries[patterns.cell])
        count = patterns.count[source] - (source == owner)
        rest = Patterns(entries, q, owner, patterns.value[source], count).merged()
        table = metric.against(np.eye(q))
        self.patterns, self.rest, self.metric = patterns, rest, metric
        self.apart = ratio(rest.per_cell(rest.count * table[patterns.value[rest.cell], rest.value]), rest.size)
        self.used = self.seats.by(entry, entries)
        self.n = product(self.used, (self.rest.size > 0).astype(float))

    def agreement(self) -> Array:
        """The mean over a rater's items of the share of the others who chose the same category: (seats,)."""
        return np.asarray(product(self.used, ratio(self.patterns.count - 1, self.rest.size)) / self.n)

    def kappa(self) -> Array:
        """Cohen's kappa between a rater and one of the others, drawn at random for each item: (seats,).

        De = Σ dₖₗ ownₖ theirsₗ, from the two sides' shares of the categories on those items, each (seats, q).
        """
        return np.asarray(1 - product(self.used, self.apart) / self.n / self._chance[0])

    @cached_property
    def _chance(self) -> tuple[Array, Array]:
        """De, and n times the variance of Do if a rater's labels were dealt at random (Fleiss, Cohen and Everitt)."""
        patterns, rest, used, n, against = self.patterns, self.rest, self.used, self.n, self.metric.against
        given = matrix(np.arange(rest.cells), patterns.value, rest.size > 0, (rest.cells, rest.levels))
        own = dense(product(used, given)) / n[:, None]
        theirs = dense(product(used, rest.table(ratio(1.0, rest.size)))) / n[:, None]
        expected = ((from_own := against(own)) * theirs).sum(1)
        variance = ((squared(self.metric).against(own) - from_own**2) * theirs - against(theirs) ** 2 * own).sum(1)
        return np.where(expected > NOTHING, expected, np.nan), variance + expected**2

    def standing(self) -> tuple[Array, Array]:
        """The second takes the rater's own spread of distances, or the panel's if that is larger.

        A rater who never varies differs little from the others if one label is common. For them it is at least that of
        never giving another, where the others give n × De.
        """
        (expected, by_chance), kappa, n = self._chance, self.kappa(), self.n
        mean, squares = (product(self.used, self.apart**power) / n for power in (1, 2))
        spread = np.maximum(squares - mean**2, self.usual(squares) - self.usual(mean) ** 2)
        above = kappa * expected * np.sqrt(ratio(n, np.where(by_chance > NOTHING, by_chance, 0)))
        below = (self.usual(kappa) - kappa) * expected * np.sqrt(ratio(n, spread))
        never = quantile(1 - 2 * np.clip(np.exp(-n * expected), 1e-15, 0.5), np.full(len(n), np.inf))
        return above, np.where((by_chance <= NOTHING) & (self.usual(kappa) > 0), np.maximum(below, never), below)

    def dissent(self) -> Array:
        patterns = self.patterns
        usual = ratio(patterns.per_cell(patterns.count * self.apart), patterns.size)
        by_seat = partial(product, self.used)
        return dissent(by_seat, self.seats.group, self.apart, usual[patterns.cell], self.rest.size + 1)

    def without(self, model_of: Callable[[Patterns], Model]) -> Array:
        """The coefficient of that model, without each seat's rater: (seats,)."""
        ratings, (cell, patterns) = self.design.ratings, self.design.units
        before = matrix(ratings.group, cell, ratings.frequency, (ratings.groups, patterns.cells))
        model = model_of(patterns.then(self.rest).at_least(self.design.least_ratings))
        old, new = model.only(np.arange(patterns.cells)), model.only(patterns.cells + np.arange(self.rest.cells))
        return _without(before, self.seats, self.used, old, old.only(patterns.cell), new)


class OtherScores(Others):
    """`gap` is each score less the mean of the others of its item: (ratings,). `used` is (seats, ratings)."""

    def __init__(self, design: Design) -> None:
        super().__init__(design)
        ratings, unit = design.ratings, design.ratings.unit
        self.score = Squared(design.values).centred[ratings.value]
        self.size = ratings.size.astype(float)
        self.sums = total(unit, self.score, len(self.size))
        self.deviation = self.score - ratio(self.sums, self.size)[unit]
        self.others = self.size[unit] - 1
        self.gap = ratio(self.deviation * self.size[unit], self.others)
        self.n = self.seats.total(self.others > 0)

    @cached_property
    def used(self) -> Matrix:
        return self.seats.by(np.arange(len(self.score)), len(self.score))

    def bias(self) -> Array:
        """The mean gap: (seats,)."""
        return np.asarray(self.seats.total(self.gap) / self.n)

    def distance(self) -> Array:
        """The mean absolute gap: (seats,)."""
        return np.asarray(self.seats.total(abs(self.gap)) / self.n)

    def standing(self) -> tuple[Array, Array]:
        """By Fisher's z of the correlation with the others' mean, which is 0 for a rater who never varies."""
        seats, counts = self.seats, self.others > 0
        own, theirs = (
            (x - (seats.total(x * counts) / self.n)[seats.of_rating]) * counts
            for x in (self.score, self.score - self.gap)
        )
        squares = seats.total(own**2), seats.total(theirs**2)
        r = np.where(squares[0] > NOTHING * squares[1], seats.total(own * theirs) / np.sqrt(np.prod(squares, 0)), 0)
        z, weight = np.arctanh(np.clip(r, -0.999, 0.999)), np.sqrt(np.maximum(self.n - 3, 0))
        return z * weight, (self.usual(z) - z) * weight

    def dissent(self) -> Array:
        unit, apart = self.design.ratings.unit, abs(self.gap)
        usual = ratio(total(unit, apart, len(self.size)), self.size)
        return dissent(self.seats.total, self.seats.group, apart, usual[unit], self.others + 1)

    def without(self, model_of: Callable[[Array, Array, Array], Model]) -> Array:
        """The same as for labels, for a model of each item's number of scores, sum and squared deviations."""
        ratings, unit, units = self.design.ratings, self.design.ratings.unit, len(self.size)
        squares = total(unit, self.deviation**2, units)
        old = model_of(self.size, self.sums, squares)
        left = np.maximum(squares[unit] - self.gap * self.deviation, 0)
        new = model_of(self.others, self.sums[unit] - self.score, left)
        before = matrix(ratings.group, np.arange(units), ratings.frequency, (ratings.groups, units))
        return _without(before, self.seats, self.used, old, old.only(unit), new)


def _without(before: Matrix, seats: Seats, used: Matrix, whole: Model, old: Model, new: Model) -> Array:
    """The coefficient once each seat's items have moved from their `old` cells to their `new` ones.

    `before`, (groups, cells), counts the items in the cells of the `whole`. `used` is (seats, moves), and `old` and
    `new` have a cell for each move.
    """

    def moved(features: str) -> Array:
        sums = dense(product(before, getattr(whole, features)))[seats.group]
        result: Array = (
            sums + dense(product(used, getattr(new, features))) - dense(product(used, getattr(old, features)))
        )
        return np.where(np.abs(result) < 1e-11 * np.abs(sums), 0, result)

    within, shares = moved("within"), moved("shares")
    if whole.counted is None:  # each item that counts adds one to the shares, and the models take their mean
        expected = whole.chance(ratio(shares, shares.sum(1, keepdims=True)))[0]
        expected = np.where(expected > NOTHING, expected, np.nan)
    else:
        ratings = moved("counted")
        expected = whole.chance(shares)[0] * ratings / (ratings - 1)
    return np.asarray(1 - whole.observed(within, shares)[0] / expected)
