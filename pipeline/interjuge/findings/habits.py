"""Findings on how each rater uses the categories or the scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.analyses.scores import Bias
from interjuge.core.estimate import ChiSquare, Estimate
from interjuge.findings.facts import Category, PValue, Rater, Raters, Share
from interjuge.findings.finding import Case, Finding
from interjuge.findings.uncertainty import FEW_ITEMS
from interjuge.findings.weakest import HANDFUL
from interjuge.stats.tables import Crosstab


@dataclass(frozen=True)
class ConstantRater(Finding):
    rater: Rater
    category: Category

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis, table = case.analysis, case.analysis.matrix
        if case.estimate and table is not None and table.sum() > 1:
            for rater, counts in zip(analysis.raters, (table.sum(1), table.sum(0)), strict=True):
                if np.count_nonzero(counts) == 1:
                    yield cls(rater, analysis.variable.categories[counts.argmax()])


@dataclass(frozen=True)
class ConstantScore(Finding):
    """Each of these raters gave one score to all their items."""

    raters: Raters

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis = case.analysis
        busy = {profile.rater for profile in analysis.profiles if profile.n >= HANDFUL}
        if not analysis.profiles and analysis.entries > 1:
            busy = set(analysis.raters)
        raters = tuple(own.rater for own in analysis.score_ranges if own.lowest == own.highest and own.rater in busy)
        if raters and case.estimate:
            yield cls(raters)


@dataclass(frozen=True)
class RaterBias(Finding):
    """`rater` uses the category more than `other` does."""

    category: Category
    rater: Rater
    share: Share
    other: Rater
    other_share: Share
    p: PValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        table, labels, raters = case.analysis.table, case.analysis.variable.categories, case.analysis.raters
        if not isinstance(table, Crosstab) or not case.estimate:
            return
        shares = table.rater_shares
        for test in case.analysis.tests.values():
            if isinstance(test, ChiSquare) and test.best_p < 0.05:
                category = np.abs(shares[0] - shares[1]).round(12).argmax()
                more = int(shares[:, category].argmax())
                own, other = shares[[more, 1 - more], category].tolist()
                yield cls(labels[category], raters[more], own, raters[1 - more], other, test.best_p)


@dataclass(frozen=True)
class ProportionalBias(Finding):
    """The first of two raters' scores minus the second's changes by `slope` for each unit of their mean."""

    slope: float
    p: PValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        bias = case.analysis.part(Bias)
        slope = bias.slope if bias and not any(ConstantScore.find(case)) else None
        if isinstance(slope, Estimate) and slope.p is not None and slope.p < 0.05 and slope.items >= FEW_ITEMS:
            yield cls(slope.estimate, slope.p)
