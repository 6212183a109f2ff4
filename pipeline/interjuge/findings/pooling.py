"""Whether pooling the arms inflates the coefficient, by counting what tells them apart as agreement."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from interjuge.analyses.analysis import Analysis
from interjuge.core.estimate import Estimate
from interjuge.findings.facts import CoefficientValue
from interjuge.findings.finding import Case, Finding

NEARLY_ALL = 0.90
INFLATION = 0.10
DWARFED = 0.10
"""Near 1, where no gap can be large: the share of the arms' distance from 1 that is left to the whole."""


@dataclass(frozen=True)
class WholeExceedsArms(Finding):
    """All arms together lie above the arms, beyond sampling noise, and get no band.

    They lie above `every` arm, even the `best`, or else well above the arms' average.
    """

    best: CoefficientValue
    every: bool

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        """A few arms with very wide intervals, or a lucky one, say little, and do not save the whole."""
        analysis, arms = case.analysis, case.arms
        result, parts = analysis.result, [arm for arm in arms if isinstance(arm.result, Estimate)]
        if not isinstance(result, Estimate) or sum(arm.entries > 0 for arm in arms) < 2 or not parts:
            return
        value, best = result.estimate, max(arm.result.estimate or 0 for arm in parts)
        under = sum(arm.entries for arm in parts if arm.result.limits and arm.result.limits[1] < value - 1e-9)
        tops_intervals = under >= NEARLY_ALL * sum(arm.entries for arm in parts)
        if (value > best and tops_intervals) or _tops_average(analysis, arms, tops_intervals):
            yield cls(best, every=value > best)


def _tops_average(analysis: Analysis, arms: Sequence[Analysis], tops_intervals: bool) -> bool:
    """Against the stratified coefficient, 1 − Σ n Dₒ / Σ n Dₑ, which takes chance within each arm.

    The gap must be large and beyond noise. Unless the whole tops the arms' intervals, over half of the disagreement
    that it expects by chance must also lie between the arms.
    """
    whole, limits = _by_chance(analysis), analysis.result.limits
    known = [(arm, own) for arm in arms if arm.entries > 1 and (own := _by_chance(arm)) is not None]
    expected = sum(arm.entries * own for arm, own in known)
    if not whole or not limits or not expected or not any(arm.result.limits for arm, _ in known):
        return False
    average = sum(arm.entries * own * (arm.result.estimate or 0) for arm, own in known) / expected
    # An arm of n items shows as little as (n − 1) / n of its chance disagreement.
    is_mostly_between = expected / sum(arm.entries - 1 for arm, _ in known) < whole / 2
    is_far = (analysis.result.estimate or 0) >= min(average + INFLATION, 1 - DWARFED * (1 - average))
    is_above = is_far and limits[0] > average + 1e-9
    return is_above and (tops_intervals or is_mostly_between)


def _by_chance(analysis: Analysis) -> float | None:
    """The headline's Dₑ, if arms share its unit."""
    result = analysis.result
    if not isinstance(result, Estimate):
        return 0 if result.reason == "single_category" else None
    return analysis.coefficient.expected_disagreement(result)
