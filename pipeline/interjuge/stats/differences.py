"""Two raters' scores against each other: Bland and Altman's (1986, 1999) bias and limits of agreement.

The limits are b ± 1.96 σ, for the mean difference b. Two single readings differ with σ² = s² + H₁ + H₂, where s² is
the variance of the differences, and H is what the mean of a rater's repeated readings hides of one reading's variance.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array, combine, ratio, total
from interjuge.core.estimate import Estimate, Undefined, Value, Working
from interjuge.core.ratings import Ratings
from interjuge.stats.inference.distributions import quantile, two_sided
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.jackknife import Jackknife
from interjuge.stats.scores.errors import LIMITS, measured
from interjuge.stats.scores.intervals import deviation_limits
from interjuge.stats.scores.scores import from_origin, noise_in
from interjuge.stats.tallies import Rows

GRID = (90, 45)


@dataclass(frozen=True)
class LimitsOfAgreement(Working):
    """The mean difference ± 1.96 `sd` of the differences, which holds about 95% of them."""

    sd: float
    limit_low: float
    limit_high: float


@dataclass(frozen=True, eq=False)
class Differences:
    """The first of two raters minus the second, in `ratings` whose every unit has both. `values` are their levels."""

    ratings: Ratings
    values: Array
    confidence: float

    @cached_property
    def _knife(self) -> Jackknife:
        return Jackknife(Rows.of(self.ratings))

    @cached_property
    def _points(self) -> Array:
        """Each item's mean, and its difference: (2, units)."""
        first, second = self.values[self.ratings.value].reshape(-1, 2).T
        return np.array([(first + second) / 2, first - second])

    @cached_property
    def _centred(self) -> Array:
        rows = self._knife.rows
        centred = np.array([rows.centred(from_origin(own, rows.group, rows.groups)) for own in self._points])
        return np.where(np.abs(centred) <= noise_in(self.values[self.ratings.value]), 0, centred)

    @cached_property
    def _variance(self) -> Array:
        """σ², stacked."""
        variance, summed = self._knife.covariance(self._centred[1], self._centred[1]), self._knife.summed
        for count, squares in (
            () if self.ratings.repeats is None else self.ratings.repeats.reshape(-1, 2, 2).transpose(1, 2, 0)
        ):
            variance += ratio(summed(squares), summed(count - 1)) * summed(1 - 1 / count) / summed(count**0)
        return variance

    @cached_property
    def _bias(self) -> tuple[Array, Array, Array]:
        """The mean difference, its error, and t times that."""
        rows, difference = self._knife.rows, self._points[1]
        unit, mean = np.abs(difference).max(initial=0) or 1.0, rows.mean(difference)
        linear = Linearised(rows, 1 - mean / unit, np.ones(rows.groups), -difference / unit, np.zeros(len(difference)))
        return mean, linear.se * unit, quantile(self.confidence, linear.clusters - 1) * linear.se * unit

    def means(self) -> list[Value]:
        """Each group's mean difference ± t × sd / √n."""
        sd, n = np.sqrt(self._knife.whole(self._variance)), self._knife.rows.items
        (mean, se, _), df = self._bias, self._knife.ways[-1].count - 1
        p_values = np.where(np.abs(mean) > noise_in(self.values[self.ratings.value]), two_sided(mean / se, df), 1)
        return [
            _student(b, items, error, half, LimitsOfAgreement(spread, b - LIMITS * spread, b + LIMITS * spread), p)
            if items > 1
            else Undefined("too_few_items" if items else "no_shared_items")
            for b, error, half, items, spread, p in np.column_stack([*self._bias, n, sd, p_values]).tolist()
        ]

    def _margins(self, sign: int) -> Array:
        """Of a limit of agreement, towards the bias and away from it: (2, groups). Clusters never narrow them."""
        knife, a = self._knife, self._bias[2]
        sd, (low, high) = np.sqrt(knife.whole(self._variance)), deviation_limits(knife, self._variance, self.confidence)
        *_, (parts, without) = knife.without(self._variance)
        r, x = (
            -sign * parts.correlation(parts.per_part(self._centred[1]), without),
            LIMITS * np.array([sd - low, high - sd]),
        )
        margins: Array = np.sqrt(a * a + np.maximum(x * x + 2 * r * a * x, 0))
        if len(knife.ways) == 1:
            return margins
        return np.asarray(
            np.maximum(margins, replace(self, ratings=replace(self.ratings, cluster=None))._margins(sign))
        )

    def limits(self, sign: int) -> list[Value]:
        """The lower limit of agreement or the upper, with an interval by MOVER (Zou, 2013) that assumes no normality.

        Each margin is √(a² + x² ± 2rax), for the margins a of b and x of 1.96 σ, and their correlation r. It is at
        least a: if the differences take only two values, r is ±1, and the two errors would cancel.
        """
        limit = self._bias[0] + sign * LIMITS * np.sqrt(self._knife.whole(self._variance))
        below, above = self._margins(sign)[::sign]
        return measured(self._knife.rows.items, limit, limit - below, limit + above, "mover")

    def slopes(self) -> list[Value]:
        """Of the difference on the mean, by least squares. The jackknife's error needs no even spread."""
        knife, (mean, difference) = self._knife, self._centred
        spread = self._knife.covariance(mean, mean)
        slope = self._knife.covariance(mean, difference) / np.where(
            spread > 1e-12 * knife.stacked(knife.whole(spread)), spread, np.nan
        )
        se = np.max([way.error(without)[0] for way, without in knife.without(slope)], axis=0)
        slope, df = knife.whole(slope), knife.ways[-1].count - 2
        figures = (slope, knife.rows.items, se, quantile(self.confidence, df) * se, two_sided(slope / se, df))
        return [
            _student(b, n, error, half, p=p if b else 1.0)
            if n > 2 and np.isfinite(b)
            else Undefined("no_variation" if n > 2 else "too_few_items" if n else "no_shared_items")
            for b, n, error, half, p in np.column_stack(figures).tolist()
        ]

    def clouds(self) -> list[Array]:
        """For each group's plot, rows of (mean, difference, items). Points that would overlap are merged."""
        rows, found = self._knife.rows, []
        for part in rows.only(np.argsort(rows.group, kind="stable")).by_group():
            own = self._points[:, part.cell]
            low = own.min(1, keepdims=True, initial=np.inf)
            size = np.maximum(own.max(1, keepdims=True, initial=-np.inf) - low, 1e-300)
            example, number = combine(*((own - low) / size * np.array(GRID)[:, None]).astype(np.intp))
            items = total(number, part.frequency, len(example))
            centres = [total(number, part.frequency * axis, len(example)) / items for axis in own]
            found.append(np.column_stack([*centres, items]))
        return found


def _student(
    value: float, items: float, se: float, margin: float, working: Working | None = None, p: float | None = None
) -> Estimate:
    """Too few clusters leave the value without an error."""
    if not np.isfinite(margin):
        return Estimate(value, round(items), working=working)
    return Estimate(value, round(items), se, value - margin, value + margin, "t", p=p, working=working)
