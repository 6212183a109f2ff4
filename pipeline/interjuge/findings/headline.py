"""Findings on the coefficient itself: that there is none, or that it is low."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from interjuge.analyses.analysis import Analysis
from interjuge.core.estimate import Estimate, Reason
from interjuge.core.rounding import below
from interjuge.core.scales import CLINICAL_FLOOR
from interjuge.findings.categories import DOMINANT
from interjuge.findings.finding import Case, Finding


@dataclass(frozen=True)
class NoCoefficient(Finding):
    code = "undefined"
    reason: Reason

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if not isinstance(result := case.analysis.result, Estimate):
            yield cls(result.reason)


@dataclass(frozen=True)
class Negative(Finding):
    """`clearly`: the whole interval is below zero."""

    clearly: bool
    reversed_coding: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (result := case.estimate) and below(result.estimate, 0):
            clearly = result.ci_high is not None and result.ci_high < 0
            yield cls(clearly, _looks_reversed(case.analysis, result.estimate))


def _looks_reversed(analysis: Analysis, value: float) -> bool:
    """Most items would agree if one rater's scale were turned round."""
    table = analysis.matrix
    if table is None:
        return len(analysis.raters) == 2 and value < -0.5
    can_turn = len(table) == 2 or analysis.variable.kind.is_ordered
    return can_turn and value < -0.2 and bool(table[::-1].trace() >= DOMINANT * table.sum())


@dataclass(frozen=True)
class Borderline(Finding):
    """The z test and the interval disagree about zero."""

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        result = case.estimate
        if result and result.limits and result.z is not None and result.p is not None:
            low, high = result.limits
            if (result.p < 1 - case.study.confidence) == (low <= 0 <= high):
                yield cls()


@dataclass(frozen=True)
class BelowClinicalFloor(Finding):
    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if case.estimate and case.coefficient.has_mchugh_floor and below(case.estimate.estimate, CLINICAL_FLOOR):
            yield cls()
