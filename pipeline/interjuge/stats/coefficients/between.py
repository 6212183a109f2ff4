"""Agreement between two groups of raters: over the pairs of ratings that have one from each side.

    κ = 1 - Do/De      Do = the mean over items of Σ dₖₗ aₖ bₗ      De = the mean over such pairs of raters of Cohen's

a and b are the two sides' shares of the categories within an item. On complete ratings that is the kappa of Schouten
(1982), Stat Neerl 36:45-61, and with one rater a side it is Cohen's.

    ICC = cov(a, b) / (cov(a, b) + W)      W = the mean over items of ((a - b)² + u + v) / 2

For scores, a and b are the sides' means on an item, and u and v their variances there. With one rater a side it is
ICC(2,1). Both use the items that each side rated.
"""

from dataclasses import dataclass, replace

import numpy as np

from interjuge.core.arrays import Array, ratio, total
from interjuge.core.ratings import Ratings
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import two_sides
from interjuge.stats.coefficients.conger import own_chance
from interjuge.stats.coefficients.icc import ICCS
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit, fit
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.jackknife import Jackknife
from interjuge.stats.inference.shifted import shifted
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model
from interjuge.stats.scores.errors import Errors, errors
from interjuge.stats.scores.intervals import pulls, reliability
from interjuge.stats.scores.scores import from_origin, noise_in
from interjuge.stats.scores.sums import Sets
from interjuge.stats.tallies import Patterns, Rows, Sample, shortlist, unit_patterns


@dataclass(frozen=True, kw_only=True)
class Between(Coefficient):
    """The raters at the positions `second` are one side, and the rest the other."""

    second: frozenset[int]

    def side(self, ratings: Ratings) -> Array:
        """That of each rater: 0 or 1."""
        return np.isin(np.arange(len(ratings.raters)), list(self.second)).astype(np.intp)

    def shared(self, ratings: Ratings) -> Array:
        """The units that both sides rated."""
        theirs = total(ratings.unit, self.side(ratings)[ratings.rater], len(ratings.size))
        return np.flatnonzero((theirs > 0) & (theirs < ratings.size))

    def sides(self, design: Design) -> tuple[Ratings, Array]:
        """The items that both sides rated, and each rater's side."""
        return design.ratings.units(self.shared(design.ratings)), self.side(design.ratings)


class CrossKappa(Between):
    """Chance takes the means of a and b."""

    name = weighted_name = "cross_kappa"
    sources = ("schouten_kappa",)

    def cells(self, design: Design) -> tuple[Ratings, Array, Patterns, Array]:
        """The items, their cells, what those hold, and the levels of which unobserved cells are made.

        A cell's first q levels are one side's, and the next q the other's.
        """
        ratings, side = self.sides(design)
        q = ratings.levels
        value = ratings.value + q * side[ratings.rater]
        cell, patterns = unit_patterns(replace(ratings, levels=2 * q, value=value))
        levels = shortlist(replace(Rows.of(ratings), cell=cell), replace(patterns, levels=q, value=patterns.value % q))
        return ratings, cell, patterns, levels

    def fit(self, design: Design) -> Fit:
        return self._fit(design)[0]

    def _fit(self, design: Design) -> tuple[Fit, Ratings, Array]:
        """Also the items, and the mean distance between the sides on each."""
        ratings, cell, patterns, levels = self.cells(design)
        first, second = (axis.ravel() for axis in np.meshgrid(levels, ratings.levels + levels))
        cells = patterns.then(Patterns.of_pairs(patterns.levels, first, second, (np.ones(len(first)),) * 2))
        model, spare = across(cells, self.metric(design)), 2 * (np.arange(cells.cells) >= patterns.cells)
        sample = Sample(replace(Rows.of(ratings), cell=cell).merged(), cells, spare, np.full(ratings.groups, 2))
        return fit(sample, model, design.method, design.confidence), ratings, model.within[cell, 0]


class BetweenKappa(CrossKappa):
    name = weighted_name = "schouten_kappa"

    def fit(self, design: Design) -> Fit:
        """Its interval is that of the cross kappa, shifted as Conger's is."""
        near, ratings, apart = self._fit(design)
        rows, (expected, on_expected) = Rows.of(ratings), own_chance(ratings, self.metric(design), self.side(ratings))
        observed = rows.per_group(apart) / rows.items
        linear = Linearised(rows, observed, expected, apart - observed[rows.group], on_expected)
        return shifted(design, near, linear, {"po": 1 - observed, "pe": 1 - expected})


def side_of(cells: Patterns, side: int | None) -> Patterns:
    """What one side gave, or both, in cells whose first q levels are one side's and the next q the other's."""
    q = cells.levels // 2
    whose, value = np.divmod(cells.value, q)
    return replace(cells, levels=q, value=value, count=cells.count * (side is None or whose == side)).merged()


def across(cells: Patterns, metric: Metric) -> Model:
    """That of the cross kappa, for such cells."""
    q, (first, second, both) = cells.levels // 2, (side_of(cells, side) for side in (0, 1, None))
    apart = (metric.within(both) - metric.within(first) - metric.within(second)) / (2 * first.size * second.size)
    size = np.where(cells.value >= q, second.size[cells.cell], first.size[cells.cell])
    shares = replace(cells, count=cells.count / size)
    return Model(np.column_stack([apart, np.ones(cells.cells)]), shares.table(), two_sides(metric, q))


class BetweenIcc(Between):
    name = "icc_between"
    brief_name = "icc"
    sources = ("icc",)
    convention = ICCS
    needs = "numbers"
    takes_repeats = True

    def fit(self, design: Design) -> Fit:
        knife, between, error, means = self._variances(design)
        skewness = knife.ways[0].skewness(means)
        found = reliability(knife, between, error, np.full(knife.rows.groups, 2), skewness, design.confidence)
        return replace(found, obstacles={**found.obstacles, "no_shared_items": knife.rows.items == 0})

    def pulls(self, design: Design) -> Array:
        """On the scale of z, like its interval."""
        knife, between, error, _ = self._variances(design)
        found = np.zeros(len(design.ratings.size))
        found[self.shared(design.ratings)] = pulls(knife, between, error, np.full(knife.rows.groups, 2))
        return found

    def errors(self, design: Design) -> list[Errors]:
        knife, _, error, _ = self._variances(design)
        return errors(knife, error, design.confidence)

    def _variances(self, design: Design) -> tuple[Jackknife, Array, Array, Array]:
        """cov(a, b) and W, stacked; and the items' means. Repeated readings add their own variance to u and v."""
        ratings, side = self.sides(design)
        knife, scores, units = Jackknife(Rows.of(ratings)), design.values[ratings.value], len(ratings.size)
        half, group, noise = 2 * ratings.unit + side[ratings.rater], ratings.group[ratings.unit], noise_in(scores)
        scores = from_origin(scores, group, ratings.groups)
        every = Sets.of(group, ratings.groups, scores, ratings.frequency[ratings.unit], noise)
        own = Sets.of(half, 2 * units, every.deviation, np.ones(len(half)), noise)
        hidden = 0 if ratings.repeats is None else total(half, ratings.repeats[:, 1] / ratings.repeats[:, 0], 2 * units)
        (a, b), spread = own.mean.reshape(-1, 2).T, ratio(own.squares + hidden, own.size).reshape(-1, 2).sum(1)
        gap, mean = (np.where(np.abs(x) <= noise, 0, x) for x in (a - b, (a + b) / 2))
        return knife, knife.covariance(a, b), knife.summed(gap**2 + spread) / knife.summed(2 * gap**0), mean
