"""The jackknife (Efron and Tibshirani, 1993): a figure again without each item, or each cluster, in turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, combine, ratio, total
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.tallies import Rows

Limits = tuple[Array, Array]
LEAST_LEFT = 0.01
"""No part takes more of a variance away than leaves this share of it."""
ALIKE = 1e-6
"""G parts are alike if G times the deviation of a figure without each is under this share of the figure."""


@dataclass(frozen=True, eq=False)
class Parts:
    """What is left out in turn: items, or else clusters. Each has its `group`, and stands for `copies` alike ones.

    Clusters say which one is `of_row`. Items are the rows themselves.
    """

    rows: Rows
    group: Array
    copies: Array
    of_row: Array | None = None

    @classmethod
    def items(cls, rows: Rows) -> Self:
        return cls(rows, rows.group, rows.frequency)

    @classmethod
    def independent(cls, rows: Rows) -> Self:
        """The clusters, if there are any."""
        if rows.cluster is None:
            return cls.items(rows)
        example, number = combine(rows.group, rows.cluster)
        return cls(rows, rows.group[example], np.ones(len(example)), number)

    @cached_property
    def count(self) -> Array:
        return self.per_group(1.0)

    def per_group(self, per_part: Array | float) -> Array:
        return total(self.group, self.copies * per_part, self.rows.groups)

    def per_part(self, per_row: Array) -> Array:
        """The sum over the items of one part: (rows,) to (parts,)."""
        return per_row if self.of_row is None else total(self.of_row, self.rows.frequency * per_row, len(self.group))

    def centred(self, per_part: Array) -> Array:
        """What differs from its mean only by rounding is 0."""
        mean = ratio(self.per_group(per_part), self.count)[self.group]
        return np.where(np.abs(per_part - mean) <= 1e-14 * np.abs(mean), 0, per_part - mean)

    def skewness(self, per_part: Array) -> Array:
        """m₃ / m₂^1.5, with the divisor n: (groups,). It is 0 if the parts are alike, as rounding has any skewness."""
        d = self.centred(per_part)
        squares = self.per_group(d * d)
        varies = self.count * np.sqrt(squares / self.count) > ALIKE * np.abs(self.per_group(per_part)) / self.count
        return np.where(varies, ratio(np.sqrt(self.count) * self.per_group(d * d * d), squares**1.5), 0)

    def correlation(self, first: Array, second: Array) -> Array:
        """Of two figures of each part: (groups,). It is 0 if either does not vary."""
        a, b = self.centred(first), self.centred(second)
        return ratio(self.per_group(a * b), np.sqrt(self.per_group(a * a)) * np.sqrt(self.per_group(b * b)))

    def error(self, without: Array) -> tuple[Array, Array]:
        """√((1 - 1/G) Σ d²), for the deviations d of a figure `without` each of the G parts. It takes three.

        Also Satterthwaite's degrees of freedom, 2 / (Σ d⁴ / (Σ d²)² - 1/G) up to G - 1: fewer if a few parts make
        most of the error. Both are (groups,).
        """
        d2, count = self.centred(without) ** 2, self.count
        squares = self.per_group(d2)
        df = np.fmin(count - 1, 2 / np.maximum(self.per_group(d2 * d2) / squares**2 - 1 / count, 0))
        return np.where(count > 2, np.sqrt(squares * (1 - 1 / count)), np.nan), df


@dataclass(frozen=True, eq=False)
class Jackknife:
    """Its figures are stacked: each group's value, then the value without each item, then without each cluster.

    A formula on such stacks is thus written once.
    """

    rows: Rows

    @cached_property
    def ways(self) -> list[Parts]:
        """The items, then the clusters if any holds several."""
        items, clusters = Parts.items(self.rows), Parts.independent(self.rows)
        return [items, clusters] if (clusters.count < items.count).any() else [items]

    def stacked(self, whole: Array, lost: Iterable[Array | float] | None = None) -> Array:
        """From each group's value, and for each of the `ways` what it loses with each part."""
        pairs = zip(self.ways, [0.0] * len(self.ways) if lost is None else lost, strict=True)
        return np.concatenate([whole, *(whole[way.group] - own for way, own in pairs)])

    def summed(self, per_row: Array) -> Array:
        """The stack of a sum over the items."""
        return self.stacked(self.rows.per_group(per_row), (way.per_part(per_row) for way in self.ways))

    def covariance(self, first: Array, second: Array) -> Array:
        """The stack of that of two figures of each row, whose means are near zero. The divisor is n - 1."""
        n = self.summed(np.ones(len(first)))
        return np.asarray((self.summed(first * second) - self.summed(first) * self.summed(second) / n) / (n - 1))

    def whole(self, stack: Array) -> Array:
        return stack[: self.rows.groups]

    def without(self, stack: Array) -> Iterator[tuple[Parts, Array]]:
        start = self.rows.groups
        for way in self.ways:
            yield way, stack[start : (start := start + len(way.group))]

    def floored(self, variance: Array) -> Array:
        return np.maximum(variance, self.stacked(LEAST_LEFT * self.whole(variance)))

    def linearised(self, observed: Array, expected: Array) -> Linearised:
        """An item's pull on each stack is n - 1 times what it falls by without the item."""
        group, rest = self.rows.group, self.rows.items[self.rows.group] - 1
        pulls = (np.nan_to_num(rest * (own[group] - next(self.without(own))[1])) for own in (observed, expected))
        return Linearised(self.rows, self.whole(observed), self.whole(expected), *pulls)

    def limits(self, stack: Array, allowances: Iterable[Array], confidence: float) -> Limits:
        """value - t × error, and value + t × √(error² + (allowance / G)²), with an allowance for each of the `ways`.

        The limits for clusters hold those for items.
        """
        value = self.whole(stack)
        found: list[Limits] = []
        for (way, without), allowance in zip(self.without(stack), allowances, strict=False):
            spread, df = way.error(without)
            t = quantile(confidence, df)
            found.append((value - t * spread, value + t * np.hypot(spread, allowance / way.count)))
        return found[0] if len(found) == 1 else envelope(found[1], found[0])


def error(linear: Linearised, raters: Array | float) -> tuple[Array, Array]:
    """That of Fisher's z, with each cluster or item left out of both terms to first order; and its df."""
    rows, parts = linear.rows, Parts.independent(linear.rows)
    rest = rows.items[parts.group] - parts.per_part(np.ones(len(rows.group)))
    observed, expected = (
        np.maximum(whole[parts.group] - parts.per_part(rows.centred(pull)) / rest, LEAST_LEFT * whole[parts.group])
        for whole, pull in ((linear.observed, linear.on_observed), (linear.expected, linear.on_expected))
    )
    return parts.error(fisher_z(1 - observed / expected, np.broadcast_to(raters, rows.groups)[parts.group]))


def limits(linear: Linearised, confidence: float, raters: Array | float) -> Limits:
    """z ± t × error, turned back into correlations: two of (groups,)."""
    z = fisher_z(linear.value, raters)
    spread, df = error(linear, raters)
    margin = quantile(confidence, df) * spread
    return linear.perfect_or(from_z(z - margin, raters), from_z(z + margin, raters))


def envelope(first: Limits, second: Limits) -> Limits:
    """The narrowest limits that hold both intervals. There are none where the first has none."""
    known = np.isfinite(first[0] + first[1])
    return np.where(known, np.fmin(first[0], second[0]), np.nan), np.where(known, np.fmax(first[1], second[1]), np.nan)


def fisher_z(correlation: Array, raters: Array | float) -> Array:
    """Twice Fisher's z for an intraclass correlation r: log((1 + (k - 1)r) / (1 - r)), the log of its F ratio."""
    return np.asarray(np.log(np.maximum(1 + (raters - 1) * correlation, 1e-3) / (1 - correlation)))


def from_z(z: Array, raters: Array | float) -> Array:
    return np.asarray(1 - raters / (np.exp(z) + raters - 1))
