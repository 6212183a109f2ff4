"""Findings on how well the coefficient is known."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from interjuge.findings.facts import Band, Categories, Count, PValue, Threshold
from interjuge.findings.finding import Case, Finding
from interjuge.stats.coefficients.icc import MeanSquares
from interjuge.stats.more_items import Obstacle, more_items

FEW_ITEMS, RARE = 10, 5
FEW_CLUSTERS, FEW_RATERS = 20, 10


@dataclass(frozen=True)
class Inconclusive(Finding):
    """The interval holds the threshold. `more_items` is None where an `obstacle` allows no number.

    `above`: the estimate is, and so the interval would end up.
    """

    threshold: Threshold
    required: bool
    more_items: Count | None
    above: bool
    obstacle: Obstacle | None

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        result, items, require = case.estimate, case.analysis.items, case.study.require
        if not result or not result.limits or items < FEW_ITEMS or case.is_inflated:
            return
        required = require.get("ci_low", require.get("estimate"))
        threshold = case.coefficient.convention.threshold if required is None else required
        if threshold is not None and result.limits[0] < threshold < result.limits[1]:
            more = more_items(result, items, threshold, case.study.confidence)
            count, obstacle = (more, None) if isinstance(more, int) else (None, more)
            yield cls(threshold, required is not None, count, result.estimate > threshold, obstacle)


@dataclass(frozen=True)
class SmallSample(Finding):
    items: Count
    rare: Categories
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis, table = case.analysis, case.analysis.table
        counts = zip(analysis.variable.categories, table.uses, strict=True) if table else ()
        rare = tuple(label for label, count in counts if 0 < count < RARE)
        if case.estimate and (analysis.items < analysis.variable.kind.few_items or rare):
            yield cls(analysis.items, rare)


@dataclass(frozen=True)
class FewClusters(Finding):
    clusters: Count
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        clusters = case.analysis.result.clusters or FEW_CLUSTERS
        if case.estimate and case.study.columns.cluster and clusters < FEW_CLUSTERS:
            yield cls(int(clusters))


@dataclass(frozen=True)
class RatersDifferInLevel(Finding):
    """Few raters with different means, so that ICC(2,·) may be far from what others would give."""

    raters: Count
    p: PValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        raters, working = len(case.analysis.raters), case.analysis.result.working
        if isinstance(working, MeanSquares) and (p := working.rater_p) is not None and p < 0.05 and raters < FEW_RATERS:
            yield cls(raters, p)


@dataclass(frozen=True)
class SpansBands(Finding):
    low: Band
    high: Band

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (limits := case.analysis.result.limits) and not case.is_inflated:
            low, high = map(case.scale.band, limits)
            if low != high:
                yield cls(low, high)


@dataclass(frozen=True)
class WideInterval(Finding):
    """The score interval is much wider than Wald's, as it allows for disagreements not yet seen."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (result := case.estimate) and result.limits and result.interval == "score":
            wald = (result.wald_high or 0) - (result.wald_low or 0)
            if result.limits[1] - result.limits[0] > max(1.5 * wald, wald + 0.1):
                yield cls()
