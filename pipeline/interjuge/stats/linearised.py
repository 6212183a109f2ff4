"""An estimate to first order: each item's pull on it, and the errors that follow, with or without clusters."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array, combine, ratio, total
from interjuge.stats.distributions import quantile
from interjuge.stats.samples import Rows

NOTHING = 1e-13
"""Below this, a variance or a disagreement is rounding noise."""


@dataclass(frozen=True, eq=False)
class Linearised:
    """1 - observed/expected in each group, with the pull of each row's items on both terms.

    Variances divide by n - `ddof`: by n for two-rater tables (Fleiss, Cohen and Everitt, 1969) and by
    n - 1 for the rest (Gwet, 2008).
    """

    rows: Rows
    observed: Array
    expected: Array
    on_observed: Array
    on_expected: Array
    ddof: int = 1

    @cached_property
    def value(self) -> Array:
        value: Array = 1 - self.observed / self.expected
        return np.where(np.abs(value) < NOTHING, 0, value)

    @cached_property
    def influence(self) -> Array:
        group = self.rows.group
        pull = ((1 - self.value)[group] * self.on_expected - self.on_observed) / self.expected[group]
        centred = self.rows.centred(pull)
        return np.where(np.abs(centred) < 1e3 * NOTHING, 0, centred)

    @cached_property
    def _clusters(self) -> tuple[Array, Array]:
        """An example row of each (group, cluster), in that order, and each row's position among them."""
        assert self.rows.cluster is not None
        return combine(self.rows.group, self.rows.cluster)

    def per_cluster(self, per_row: Array) -> Array:
        example, number = self._clusters
        return total(number, self.rows.frequency * per_row, len(example))

    @cached_property
    def _sizes(self) -> Array:
        return self.per_cluster(np.ones(len(self.rows.group)))

    @cached_property
    def cluster_rows(self) -> Rows:
        return self.rows.only(self._clusters[0])

    @cached_property
    def clusters(self) -> Array:
        """The independent units of each group."""
        if self.rows.cluster is None:
            return self.rows.items
        return np.bincount(self.cluster_rows.group, minlength=self.rows.groups).astype(float)

    @cached_property
    def clustered(self) -> Array:
        """True where some cluster holds more than one item."""
        grouped: Array = self.clusters < self.rows.items
        return grouped

    @cached_property
    def plain_se(self) -> Array:
        n = self.rows.items
        return np.asarray(np.sqrt(self.rows.per_group(self.influence**2) / (n * (n - self.ddof))))

    @cached_property
    def se(self) -> Array:
        """The large-sample standard error; with clusters, the sandwich of their summed influences, if larger."""
        if not self.clustered.any():
            return self.plain_se
        # Bell and McCaffrey's (2002) correction: a large cluster pulls the estimate to itself, and so looks tame.
        group = self.cluster_rows.group
        squares = self.per_cluster(self.influence) ** 2 / (1 - self._sizes / self.rows.items[group])
        robust = np.sqrt(total(group, squares, self.rows.groups)) / self.rows.items
        robust = np.where(self.clusters > 1, np.maximum(robust, self.plain_se), np.nan)
        return np.where(self.clustered, robust, self.plain_se)

    @cached_property
    def design_effect(self) -> Array:
        """How many items are worth one independent item. Never under 1: clustering buys no precision."""
        return np.where(self.clustered, np.maximum(ratio(self.se, self.plain_se) ** 2, 1), 1)

    @cached_property
    def df(self) -> Array:
        """Infinite for independent items, which take normal quantiles. Clusters of unequal size count for fewer."""
        if not self.clustered.any():
            return np.full(self.rows.groups, np.inf)
        group, size, groups = self.cluster_rows.group, self._sizes, self.rows.groups
        link = ratio(self.design_effect - 1, total(group, size**2, groups) / self.rows.items - 1)
        weight = size * (1 + np.minimum(link, 1)[group] * (size - 1))
        effective = total(group, weight, groups) ** 2 / total(group, weight**2, groups)
        return np.where(self.clustered, np.maximum(effective - 1, 1), np.inf)

    def unclustered(self) -> "Linearised":
        return replace(self, rows=replace(self.rows, cluster=None))

    def within(self, low: Array, high: Array, floor: float) -> tuple[Array, Array]:
        """Limits that hold the estimate and stay in range. Odd weights or lone ratings can break a floor."""
        low = np.maximum(low, np.where(self.value < floor - 1e-9, -np.inf, floor))
        return np.minimum(low, self.value), np.clip(high, self.value, 1)

    def wald(self, confidence: float, floor: float, se: Array | None = None) -> tuple[Array, Array]:
        """Estimate ± quantile × error, kept within the coefficient's range."""
        df = np.minimum(self.df, self.rows.items - 1) if self.ddof else self.df
        margin = quantile(confidence, df) * (self.se if se is None else se)
        return self.within(self.value - margin, self.value + margin, floor)

    def jackknife(self, raters: Array | float) -> tuple[Array, Array]:
        """The standard error of Fisher's z, leaving out each cluster or item in turn from both terms.

        Also its degrees of freedom, by Satterthwaite: fewer if a few items make most of the error.
        """
        if self.rows.cluster is None:
            rows, weight, size = self.rows, self.rows.frequency, np.ones(len(self.rows.group))
            pulls = [self.rows.centred(pull) for pull in (self.on_observed, self.on_expected)]
        else:
            rows, size = self.cluster_rows, self._sizes
            weight = np.ones(len(size))
            pulls = [self.per_cluster(self.rows.centred(p)) for p in (self.on_observed, self.on_expected)]
        group, rest = rows.group, self.rows.items[rows.group] - size
        observed, expected = (
            np.maximum(whole[group] - pull / rest, whole[group] / 100)
            for whole, pull in zip((self.observed, self.expected), pulls, strict=True)
        )
        z = fisher_z(1 - observed / expected, np.broadcast_to(raters, rows.groups)[group])
        mean = total(group, weight * z, rows.groups) / self.clusters
        squares = total(group, weight * (z - mean[group]) ** 2, rows.groups)
        unsteadiness = total(group, weight * (z - mean[group]) ** 4, rows.groups) / squares**2 - 1 / self.clusters
        df = np.fmin(self.clusters - 1, 2 / np.maximum(unsteadiness, 0))
        return np.where(self.clusters > 2, np.sqrt(squares * (1 - 1 / self.clusters)), np.nan), df

    def jackknife_limits(self, confidence: float, raters: Array | float) -> tuple[Array, Array]:
        z = fisher_z(self.value, raters)
        error, df = self.jackknife(raters)
        margin = quantile(confidence, df) * error
        low, high = (1 - raters / (np.exp(limit) + raters - 1) for limit in (z - margin, z + margin))
        return self.perfect_or(low, high)

    def perfect_or(self, low: Array, high: Array) -> tuple[Array, Array]:
        """Scores that agree exactly leave no error to measure: both limits tend to 1."""
        is_perfect = (self.value == 1) & (self.clusters > 1)
        return self.within(np.where(is_perfect, 1, low), np.where(is_perfect, 1, high), -np.inf)


def envelope(first: tuple[Array, Array], second: tuple[Array, Array]) -> tuple[Array, Array]:
    """The narrowest limits that hold both intervals. There are none where the first has none."""
    known = np.isfinite(first[0] + first[1])
    return np.where(known, np.fmin(first[0], second[0]), np.nan), np.where(known, np.fmax(first[1], second[1]), np.nan)


def fisher_z(correlation: Array, raters: Array | float) -> Array:
    """Twice Fisher's z for an intraclass correlation: the logarithm of the F ratio that it implies."""
    return np.asarray(np.log(np.maximum(1 + (raters - 1) * correlation, 1e-3) / (1 - correlation)))
