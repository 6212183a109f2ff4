"""All the figures of one statistic, under the names that the results JSON gives them."""

from dataclasses import dataclass, replace

import numpy as np

from tests.stats.plain import alpha, comparisons, errors, intervals
from tests.stats.plain import coefficients as plain
from tests.stats.plain.coefficients import evenly, sizes
from tests.stats.plain.variances import Scores


@dataclass(frozen=True)
class Sample:
    """Items, with the config's settings. A `table` keeps its two raters apart; otherwise only the patterns count.

    Scores that are means have their `readings`, with a third axis for the occasions.
    """

    grid: np.ndarray
    cluster: np.ndarray
    interval: str = "score"
    confidence: float = 0.95
    table: bool = False
    readings: np.ndarray = None
    is_anonymous: bool = False

    @property
    def every_reading(self):
        return self.grid if self.readings is None else self.readings

    @property
    def scores(self):
        scores = Scores.of(self.every_reading)
        return replace(scores, rater=0 * scores.rater) if self.is_anonymous else scores

    def only(self, items):
        readings = None if self.readings is None else self.readings[items]
        return replace(self, grid=self.grid[items], cluster=self.cluster[items], readings=readings)

    def among(self, raters):
        readings = None if self.readings is None else self.readings[:, raters]
        return replace(self, grid=self.grid[:, raters], readings=readings)

    def rated(self, times):
        return self.only(sizes(self.grid) >= times)

    def pair(self, first=0, second=1):
        return replace(self.among([first, second]), table=True).rated(2)

    def yes_or_no(self, category):
        return replace(self, grid=np.where(np.isnan(self.grid), np.nan, self.grid != category))

    def spare(self, q):
        return intervals.table_cells(q) if self.table else intervals.shortlist(self.grid, range(q))


class Figures(dict):
    """With what a comparison takes: the `error`, and `stable()`, the estimate and its error on the test's scale.

    An ICC also has each cluster's `pulls` on z, and the others their `parts` and `correction`.
    """

    error = stable = pulls = parts = correction = None

    def limits(self, limits, method):
        self.update(ci_low=limits[0], ci_high=limits[1], interval=method)
        return self


def estimated(parts, sample, ddof, correction=1.0):
    """As in Gwet (2014), alpha's error leaves out its correction."""
    p = evenly(sample.grid)
    do, de = parts(p)
    found = Figures(estimate=1 - do / (de * correction), n=len(p))
    found.parts, found.correction = parts, correction
    found.error = errors.delta(errors.gradient(lambda p: plain.value(parts, p), p), sample.cluster, ddof)
    found.update(found.error.figures)
    return found


def wald_limits(found, sample, se, floor):
    """Student's quantile on n - 1, save for a table, which takes the normal one."""
    df = found.error.df if sample.table else min(found.error.df, found["n"] - 1)
    margin = intervals.critical(sample.confidence, df) * se
    return intervals.in_range(found["estimate"], found["estimate"] - margin, found["estimate"] + margin, floor)


def effective(found, sample):
    """The number of items and the quantile of a score interval."""
    return len(sample.grid) / found.error.design_effect, intervals.critical(sample.confidence, found.error.df)


def _score(found, coefficient, sample, d, spare):
    grid, spare = (own if sample.table else np.sort(own) for own in (sample.grid, spare))
    return np.array(intervals.score(coefficient, grid, d, spare, *effective(found, sample)))


def proportion(hits, sample):
    found = estimated(lambda p: (1 - plain.shares(p) @ hits, 1.0), sample, ddof=0)
    return found.limits(intervals.wilson(hits.mean(), *effective(found, sample)), "wilson")


def percent_agreement(sample, d):
    if sample.table:
        return proportion(sample.grid[:, 0] == sample.grid[:, 1], sample)
    found = estimated(plain.agreement(sample.grid, d), sample, ddof=1)
    return found.limits(_score(found, plain.agreement, sample, d, sample.spare(len(d))), "score")


def specific_agreement(binary):
    """Its error and limits come from the items with a yes, and its `n` counts them all."""
    used, spare = binary.only((binary.grid == 0).any(1)), binary.spare(2)
    found = estimated(plain.specific(used.grid, None), used, ddof=0 if binary.table else 1)
    found.limits(_score(found, plain.specific, used, None, spare[(spare == 0).any(1)]), "score")
    return found | {"n": len(binary.grid)}


def chance_corrected(coefficient, sample, d):
    is_alpha = coefficient in (alpha.alpha, alpha.ordinal_alpha)
    parts, correction = coefficient(sample.grid, d), alpha.correction(sample.grid) if is_alpha else 1
    found, (do, de) = estimated(parts, sample, 0 if sample.table else 1, correction), parts(evenly(sample.grid))
    value, error = found["estimate"], found.error
    found.update({"do": do, "de": de * correction} if is_alpha else {"po": 1 - do, "pe": 1 - de})
    floor = 1 - 1 / d.mean() if coefficient in (plain.brennan_prediger, plain.gwet) else -1
    found["wald_low"], found["wald_high"] = wald = wald_limits(found, sample, error.se, floor)
    found.limits(wald, "wald")
    found.stable = lambda: np.multiply(
        comparisons.arcsine(coefficient, sample.grid, d, sample.spare(len(d))), [1, np.sqrt(error.design_effect)]
    )
    if sample.interval == "score":
        limits = 1 - (1 - _score(found, coefficient, sample, d, sample.spare(len(d)))) / correction
        found.limits(intervals.in_range(value, *limits, floor), "score")
    if sample.interval == "jackknife":
        k, typical = sizes(sample.grid).mean(), intervals.typical_size(sample.grid)
        units = sample.cluster, np.arange(len(sample.grid))
        jackknives = [intervals.jackknife(parts, unit, k, correction) for unit in units]
        limits = [intervals.jackknife_limits(value, *own, k, sample.confidence) for own in jackknives]
        found.limits(intervals.outermost(*limits), "jackknife")
        found.stable = lambda: (
            intervals.fisher(value, typical),
            max(intervals.jackknife(parts, unit, typical, correction)[0] for unit in units),
        )
    return found


def cohen(sample, d):
    found = chance_corrected(plain.cohen, sample, d)
    found.update(errors.against_chance(found["estimate"], errors.cohen_null(sample.grid, d), found.error))
    found["se_simple"] = errors.cohen_simple(sample.grid, d) * np.sqrt(found.error.design_effect)
    return (
        found.limits(wald_limits(found, sample, found["se_simple"], -1), "simple")
        if sample.interval == "simple"
        else found
    )


def fleiss(sample, d):
    found = chance_corrected(plain.fleiss, sample, d)
    found.update(errors.against_chance(found["estimate"], errors.fleiss_null(sample.grid, d), found.error))
    return found


def _shifted(found, near, sample, bias=0.0, least=0.0):
    """Ours: the interval of `near`, moved onto this estimate and scaled by the ratio of their errors."""
    value, scale = found["estimate"], max(found["se"] / near["se"], found.error.alone / near.error.alone, least)
    found["wald_low"], found["wald_high"] = wald = wald_limits(found, sample, found["se"], -1)
    found.stable = lambda: (np.arcsin(np.sin(near.stable()[0]) + value - near["estimate"]), near.stable()[1] * scale)
    if sample.interval != "score":
        return found.limits(wald, "wald")
    low, high = (value - bias + (near[limit] - near["estimate"]) * scale for limit in ("ci_low", "ci_high"))
    return found.limits(intervals.in_range(value, low, high, -1), "shifted_score")


def conger(sample, d, near):
    parts = plain.conger(sample.grid, d)
    found, (do, de) = estimated(parts, sample, ddof=1), parts(evenly(sample.grid))
    found.update(po=1 - do, pe=1 - de)
    return _shifted(found, near, sample)


def light(sample, d, near):
    """Less the mean of the pairs' jackknife biases (Quenouille, 1956), and never narrower than Conger's."""
    biases = []
    for _, pair in plain.shared_items(sample.grid):
        left_out = plain.value(plain.cohen(pair, d), 1 - np.eye(len(pair)))
        biases.append((len(pair) - 1) * (left_out.mean() - plain.estimate(plain.cohen, pair, d)))
    return _shifted(estimated(plain.light(sample.grid, d), sample, ddof=1), near, sample, np.mean(biases), least=1)


def cross(first, second, d):
    """Between two samples of the same items, each of which both sides rated."""
    q, cells = len(d), plain.shares_by_side(first.grid, second.grid, len(d))
    found = estimated(plain.cross(cells, d), first, ddof=1)
    do, de = found.parts(evenly(cells))
    found.update(po=1 - do, pe=1 - de)
    found["wald_low"], found["wald_high"] = wald = wald_limits(found, first, found["se"], -1)
    if first.interval != "score":
        return found.limits(wald, "wald")
    spare = np.eye(q)[intervals.table_cells(q).astype(int)].reshape(-1, 2 * q)
    limits = intervals.score(plain.cross, cells, d, spare, *effective(found, first))
    return found.limits(intervals.in_range(found["estimate"], *limits, -1), "score")


def schouten(first, second, d):
    """Between two samples of the same items. Ours: its interval is that of `cross`, shifted as Conger's is."""
    both = (sizes(first.grid) > 0) & (sizes(second.grid) > 0)
    first, second = first.only(both), second.only(both)
    parts = plain.schouten(first.grid, second.grid, d)
    found, (do, de) = estimated(parts, first, ddof=1), parts(evenly(first.grid))
    found.update(po=1 - do, pe=1 - de)
    return _shifted(found, cross(first, second, d), first)
