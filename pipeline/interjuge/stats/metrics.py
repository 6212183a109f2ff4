"""How far apart two values are: the disagreement weights of every coefficient."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from interjuge.core.arrays import Array, pairs_within, ratio, total
from interjuge.core.study import Variable, Weighting
from interjuge.stats.algebra import product
from interjuge.stats.tallies import Patterns


class Metric(Protocol):
    def within(self, patterns: Patterns) -> Array:
        """For each pattern, the sum of the distances over all ordered pairs of its ratings: (cells,)."""

    def against(self, shares: Array) -> Array:
        """Σₗ dₖₗ shareₗ, the mean distance from each value k to a random rating. Both are (groups, q)."""


def over_pairs(patterns: Patterns, distance: Callable[[Array, Array], Array]) -> Array:
    """A metric's `within`, from its distance between two arrays of levels."""
    sums = np.zeros(patterns.cells)
    value, count = patterns.value, patterns.count
    for i, j in pairs_within(patterns.cell):
        sums += total(patterns.cell[i], 2 * count[i] * count[j] * distance(value[i], value[j]), patterns.cells)
    return sums


@dataclass(frozen=True)
class Unweighted:
    """0 between equal values, else 1."""

    def within(self, patterns: Patterns) -> Array:
        sums: Array = patterns.size**2 - patterns.per_cell(patterns.count**2)
        return sums

    def against(self, shares: Array) -> Array:
        distances: Array = shares.sum(-1, keepdims=True) - shares
        return distances


@dataclass(frozen=True, eq=False)
class Tabulated:
    """Any symmetric matrix of distances."""

    table: Array

    def within(self, patterns: Patterns) -> Array:
        return over_pairs(patterns, lambda k, m: self.table[k, m])

    def against(self, shares: Array) -> Array:
        distances: Array = product(shares, self.table)
        return distances


@dataclass(frozen=True, eq=False)
class Squared:
    """Krippendorff's interval metric, (a - b)²."""

    values: Array

    @cached_property
    def centred(self) -> Array:
        """Near zero, where squares keep their precision."""
        shifted: Array = self.values - self.values[len(self.values) // 2]
        return shifted

    def within(self, patterns: Patterns) -> Array:
        score = self.centred[patterns.value]
        mean = ratio(patterns.per_cell(patterns.count * score), patterns.size)
        squares = patterns.per_cell(patterns.count * (score - mean[patterns.cell]) ** 2)
        return np.where(patterns.entries > 1, 2 * patterns.size * squares, 0)

    def against(self, shares: Array) -> Array:
        v = self.centred
        distances: Array = product(product(shares, np.column_stack([v**0, v, v**2])), np.array([v**2, -2 * v, v**0]))
        return distances


@dataclass(frozen=True, eq=False)
class Ratio:
    """Krippendorff's ratio metric, ((a - b) / (a + b))², on any number of distinct values.

    1 / (a + b)² is the integral of t·exp(-t(a + b)), which separates a from b. The trapezoid rule in
    log t is exact to rounding at this step, so the cost grows with the values and not with their pairs.
    """

    values: Array

    def within(self, patterns: Patterns) -> Array:
        v = self.values
        return over_pairs(patterns, lambda k, m: ratio(v[k] - v[m], v[k] + v[m]) ** 2)

    def against(self, shares: Array) -> Array:
        v = self.values
        if len(v) <= 2_000:
            return Tabulated(ratio(v[:, None] - v, v[:, None] + v) ** 2).against(shares)
        step, positive = 0.25, v > 0
        near = np.zeros(shares.shape)
        for log_t in np.arange(-np.log(v.max()) - 17, -np.log(v[positive].min()) + 4, step):
            factor = (scaled := np.exp(log_t) * v) * np.exp(-scaled)
            near += 4 * step * np.outer(product(shares, factor), factor)
        near[:, ~positive] = shares[:, ~positive].sum(1, keepdims=True)
        distances: Array = shares.sum(1, keepdims=True) - near
        return distances


def distances(variable: Variable, weighting: Weighting | None) -> Array:
    """The matrix of disagreement weights between the declared categories, from 0 to 1: (q, q).

    Linear weights are |sₖ - sₗ| / range(s) for the categories' scores s, and quadratic weights their squares.
    """
    if weighting is None:
        return 1 - np.eye(len(variable.categories))
    if weighting == "custom":
        return np.asarray(1 - np.array(variable.weights))
    scores = np.array(variable.scores)
    gaps: Array = np.abs(scores[:, None] - scores) / np.ptp(scores)
    return gaps if weighting == "linear" else gaps**2


def weighted(variable: Variable, weighting: Weighting | None) -> Metric:
    """The metric of those weights."""
    return Unweighted() if weighting is None else Tabulated(distances(variable, weighting))


def squared(metric: Metric) -> Metric:
    """Of the same weights, each squared."""
    return Tabulated(metric.table**2) if isinstance(metric, Tabulated) else metric
