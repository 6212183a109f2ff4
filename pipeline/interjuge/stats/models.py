"""Chance-corrected coefficients in their one form, 1 - Do/De, with the gradient over the cells.

Do is the observed disagreement and De the disagreement expected by chance. Coefficients differ only in
their metric and in their model of chance, so errors, clusters and intervals are written once.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

import numpy as np

from interjuge.core.arrays import Array, Matrix, combine, matrix, pairs_within, ratio
from interjuge.stats.metrics import Metric, Squared
from interjuge.stats.samples import Patterns

Chance: TypeAlias = Callable[[Array], tuple[Array, Array]]
Observed: TypeAlias = Callable[[Array, Array], tuple[Array, Array, Array | None]]


def _mean_distance(within: Array, _shares: Array) -> tuple[Array, Array, None]:
    observed = within[:, 0] / within[:, 1]
    slope = np.ones_like(within)
    slope[:, 1] = -observed
    return observed, slope / within[:, 1:], None


@dataclass(frozen=True, eq=False)
class Model:
    """Do and De as functions of the means of two sets of features, which have one row for each cell.

    `chance` maps the mean `shares` to De and its slopes. `observed` maps both means to Do and its slopes.
    `floor` is the lowest value of the coefficient. `counted` gives the ratings in each cell when chance
    draws them without replacement, as Krippendorff's does.
    """

    within: Matrix
    shares: Matrix
    chance: Chance
    observed: Observed = _mean_distance
    floor: float = -1.0
    counted: Array | None = None

    def only(self, cells: Array) -> Self:
        counted = None if self.counted is None else self.counted[cells]
        return replace(self, within=self.within[cells], shares=self.shares[cells], counted=counted)

    def parts(self, p: Array) -> tuple[Array, Array, Array, Array]:
        """Do, De and their gradients, for each row of cell shares."""
        shares = p @ self.shares
        observed, by_within, by_shares = self.observed(p @ self.within, shares)
        expected, slopes = self.chance(shares)
        gradient = by_within @ self.within.T
        if by_shares is not None:
            gradient += by_shares @ self.shares.T
        return observed, expected, gradient, slopes @ self.shares.T

    def evaluate(self, p: Array) -> tuple[Array, Array]:
        """The coefficient and its gradient."""
        observed, expected, by_observed, by_expected = self.parts(p)
        theta = observed / expected
        return 1 - theta, (theta[:, None] * by_expected - by_observed) / expected[:, None]


def pairwise(patterns: Patterns, metric: Metric) -> Array:
    """Each item counts once, with the mean distance between its ratings."""
    size = patterns.size
    return np.column_stack([ratio(metric.within(patterns), size * (size - 1)), size > 1])


def _item_shares(patterns: Patterns) -> Matrix:
    return patterns.table(ratio(1.0, patterns.size))


def _pooled(metric: Metric) -> Chance:
    """Two ratings drawn from the same distribution."""

    def chance(sums: Array) -> tuple[Array, Array]:
        weight = sums.sum(1, keepdims=True)
        distance = metric.against(sums / weight)
        expected = (distance * sums / weight).sum(1)
        return expected, 2 * (distance - expected[:, None]) / weight

    return chance


def _mean_weight(patterns: Patterns, metric: Metric) -> float:
    return float(metric.against(np.full((1, patterns.levels), 1 / patterns.levels)).mean())


def _fixed(within: Array, expected: float) -> Model:
    def chance(sums: Array) -> tuple[Array, Array]:
        return np.full(len(sums), expected), np.zeros_like(sums)

    return Model(within, np.zeros((len(within), 1)), chance, floor=1 - 1 / expected)


def agreement(patterns: Patterns, metric: Metric) -> Model:
    """The share of pairs of ratings that agree: no correction for chance."""
    return _fixed(pairwise(patterns, metric), 1.0)


def share_of(hit: Array, base: Array) -> Model:
    """The proportion of `hit` cells among the `base` cells."""
    return _fixed(np.column_stack([base & ~hit, base]).astype(float), 1.0)


def specific(patterns: Patterns) -> Model:
    """Of yes/no patterns: the chance that a second rater confirms a yes, which is value 0."""
    yes = patterns.per_cell(patterns.count * (patterns.value == 0))
    return _fixed(np.column_stack([ratio(yes * (patterns.size - yes), patterns.size - 1), yes]), 1.0)


def cohen(patterns: Patterns, metric: Metric) -> Model:
    """Cohen (1960, 1968): each of two raters draws from their own distribution. Cells form a table."""
    q, cell = patterns.levels, np.arange(patterns.cells)
    column = np.concatenate([cell // q, q + cell % q])
    margins = matrix(np.tile(cell, 2), column, np.ones(2 * q * q), (q * q, 2 * q))

    def chance(sums: Array) -> tuple[Array, Array]:
        slopes = np.concatenate([metric.against(sums[:, q:]), metric.against(sums[:, :q])], axis=1)
        return (slopes[:, :q] * sums[:, :q]).sum(1), slopes

    return Model(pairwise(patterns, metric), margins, chance)


def fleiss(patterns: Patterns, metric: Metric) -> Model:
    """Fleiss (1971), and Scott (1955) for two raters: everyone draws from the pooled distribution.

    If the sample holds items rated once, they count in the distribution but not in the agreement (Gwet, 2014).
    """
    return Model(pairwise(patterns, metric), _item_shares(patterns), _pooled(metric))


def brennan_prediger(patterns: Patterns, metric: Metric) -> Model:
    """Brennan and Prediger (1981), also known as PABAK: every declared category is equally likely."""
    return _fixed(pairwise(patterns, metric), _mean_weight(patterns, metric))


def gwet(patterns: Patterns, metric: Metric) -> Model:
    """Gwet's (2008) AC1 and AC2: pe = T/(q(q - 1)) Σ π(1 - π), where T sums the agreement weights."""
    q, mean_weight = patterns.levels, _mean_weight(patterns, metric)
    factor = (1 - mean_weight) * q / (q - 1)

    def chance(shares: Array) -> tuple[Array, Array]:
        return 1 - factor * (shares * (1 - shares)).sum(1), factor * (2 * shares - 1)

    return Model(pairwise(patterns, metric), _item_shares(patterns), chance, floor=1 - 1 / mean_weight)


def alpha(patterns: Patterns, metric: Metric) -> Model:
    """Krippendorff's (2011) alpha: each pairable rating counts once, against the others of its item."""
    paired = patterns.size > 1
    within = np.column_stack([ratio(metric.within(patterns), patterns.size - 1), patterns.size * paired])
    return Model(within, patterns.table(paired), _pooled(metric), counted=within[:, 1])


def alpha_interval(patterns: Patterns, metric: Metric) -> Model:
    """Alpha with squared differences, from three moments, so that a million distinct values cost little."""
    assert isinstance(metric, Squared)
    sums = patterns.per_cell(patterns.count * metric.centred[patterns.value])
    return interval_moments(patterns.size, sums, ratio(metric.within(patterns), 2 * patterns.size))


def interval_moments(size: Array, sums: Array, squares: Array) -> Model:
    """Interval alpha from each cell's number of ratings, their sum and their squared deviations."""

    def chance(moments: Array) -> tuple[Array, Array]:
        mean, square = (moments[:, 1:] / moments[:, :1]).T
        slopes = np.column_stack([2 * mean**2 - square, -2 * mean, np.ones_like(mean)])
        variance = square - mean**2
        return 2 * np.where(variance > 1e-13 * square, variance, 0), 2 * slopes / moments[:, :1]

    size, sums, squares = (moment * (size > 1) for moment in (size, sums, squares))
    within = np.column_stack([ratio(2 * size * squares, size - 1), size])
    moments = np.column_stack([size, sums, squares + ratio(sums**2, size)])
    return Model(within, moments, chance, counted=size)


def alpha_ordinal(patterns: Patterns, _metric: Metric) -> Model:
    """Alpha with squared differences of mid-ranks. The ranks move with the data, and so enter the slopes."""
    i, j = np.concatenate([np.zeros((2, 0), int), *map(np.array, pairs_within(patterns.cell))], axis=1)
    example, pair = combine(patterns.value[i], patterns.value[j])
    weight = 2 * patterns.count[i] * patterns.count[j] / (patterns.size[patterns.cell[i]] - 1)
    pairs = len(example)
    within = matrix(patterns.cell[i], pair, weight, (patterns.cells, pairs))
    ends = patterns.value[np.concatenate([i[example], j[example]])]
    signs = matrix(ends, np.tile(np.arange(pairs), 2), np.repeat([1, -1], pairs), (patterns.levels, pairs))

    def observed(coincidences: Array, sums: Array) -> tuple[Array, Array, Array]:
        ratings = sums.sum(1, keepdims=True)
        gaps = ((sums.cumsum(1) - sums / 2) / ratings) @ signs
        mean = (coincidences * gaps**2).sum(1, keepdims=True) / ratings
        by_rank = 2 * (coincidences * gaps / ratings) @ signs.T
        by_share = by_rank[:, ::-1].cumsum(1)[:, ::-1] - by_rank / 2
        return mean[:, 0], gaps**2 / ratings, (by_share - 3 * mean) / ratings

    def chance(sums: Array) -> tuple[Array, Array]:
        ratings = sums.sum(1, keepdims=True)
        cubes = ((sums / ratings) ** 3).sum(1, keepdims=True)
        return (1 - cubes[:, 0]) / 6, (cubes - (sums / ratings) ** 2) / (2 * ratings)

    paired = patterns.size > 1
    return Model(within, patterns.table(paired), chance, observed, counted=patterns.size * paired)
