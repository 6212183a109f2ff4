"""An estimate to first order: each item's pull on it, and the errors that follow, with or without clusters."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array, combine, ratio, total
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.tallies import Rows

NOTHING = 1e-13
"""Below this, a variance or a disagreement is rounding noise."""


@dataclass(frozen=True, eq=False)
class Linearised:
    """1 - observed/expected in each group, with the pull of each row's items on both terms.

    `observed` and `expected` are (groups,), as are the errors and limits; the pulls are (rows,).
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
        """((1 - value) × the pull on De - the pull on Do) / De, centred in each group: (rows,)."""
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
        """The sum over the items of each (group, cluster), in the order of `cluster_rows`."""
        example, number = self._clusters
        return total(number, self.rows.frequency * per_row, len(example))

    @cached_property
    def cluster_sizes(self) -> Array:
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
        """√(Σ influence² / (n(n - ddof)))."""
        n = self.rows.items
        return np.asarray(np.sqrt(self.rows.per_group(self.influence**2) / (n * (n - self.ddof))))

    @cached_property
    def se(self) -> Array:
        """The large-sample standard error; with clusters, the sandwich of their summed influences, if larger.

        That is √(Σ U² / (1 - m/n)) / n, where a cluster of m items has the summed influence U.
        """
        if not self.clustered.any():
            return self.plain_se
        # Bell and McCaffrey's (2002) correction: a large cluster pulls the estimate to itself, and so looks tame.
        group = self.cluster_rows.group
        squares = self.per_cluster(self.influence) ** 2 / (1 - self.cluster_sizes / self.rows.items[group])
        robust = np.sqrt(total(group, squares, self.rows.groups)) / self.rows.items
        robust = np.where(self.clusters > 1, np.maximum(robust, self.plain_se), np.nan)
        return np.where(self.clustered, robust, self.plain_se)

    @cached_property
    def design_effect(self) -> Array:
        """(se / plain se)², the items that are worth one independent item. Never under 1."""
        return np.where(self.clustered, np.maximum(ratio(self.se, self.plain_se) ** 2, 1), 1)

    @cached_property
    def df(self) -> Array:
        """Infinite for independent items, which take normal quantiles. Clusters of unequal size count for fewer.

        (Σ w)² / Σ w² - 1, with w = m(1 + r(m - 1)) for a cluster of m items, where r is the correlation within
        clusters that the design effect implies.
        """
        if not self.clustered.any():
            return np.full(self.rows.groups, np.inf)
        group, size, groups = self.cluster_rows.group, self.cluster_sizes, self.rows.groups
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

    def perfect_or(self, low: Array, high: Array) -> tuple[Array, Array]:
        """Scores that agree exactly leave no error to measure: both limits tend to 1."""
        is_perfect = (self.value == 1) & (self.clusters > 1)
        return self.within(np.where(is_perfect, 1, low), np.where(is_perfect, 1, high), -np.inf)
