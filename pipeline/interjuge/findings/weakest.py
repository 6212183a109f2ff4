"""The findings that single out a rater. Whoever they name is the weakest in the report's tables too."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

from interjuge.analyses.analysis import Analysis
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel
from interjuge.core.estimate import Estimate
from interjuge.core.rounding import below
from interjuge.core.scales import AGREEMENT_BENCHMARK
from interjuge.findings.facts import Category, CoefficientValue, Count, Rater, Raters, Share
from interjuge.findings.finding import Case, Finding

HANDFUL = 5
"""No rater is ranked on fewer items."""
RATER_GAIN, WORTH_GAINING = 0.03, 0.21


@dataclass(frozen=True)
class RatersAtChance(Finding):
    """They gave that `share` of the ratings. The busiest come first."""

    raters: Raters
    share: Share
    without: CoefficientValue | None

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if case.estimate and (panel := case.analysis.part(Panel)) and (found := panel.guessers):
            yield cls(found.raters, found.share, found.without)


@dataclass(frozen=True)
class OutlyingRater(Finding):
    """The weakest rater, by every measure that the report shows."""

    rater: Rater
    without: CoefficientValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        """Leaving out a busy rater gains more than leaving out a worse one, so the gain alone names nobody."""
        analysis = case.analysis
        whole = analysis.coefficients[analysis.choice.without].estimate
        ranked = [profile for profile in analysis.profiles if profile.n >= HANDFUL]
        without = {profile.rater: profile.without for profile in analysis.profiles if profile.without is not None}
        rater = _lowest({profile.rater: profile.standing for profile in ranked})
        if whole is None or rater is None or rater != _lowest({name: -value for name, value in without.items()}):
            return
        # A rater who stands apart by being right is not the one to work on.
        accuracy = {
            pair.raters[1]: value
            for pair in analysis.against_reference
            if pair.n >= HANDFUL and (value := pair.result.estimate) is not None
        }
        is_least_accurate = rater not in accuracy or accuracy[rater] == min(accuracy.values())
        if (
            is_least_accurate
            and without[rater] >= max(whole + RATER_GAIN, WORTH_GAINING)
            and _stands_apart(analysis, rater)
        ):
            yield cls(rater, without[rater])


@dataclass(frozen=True)
class MissedCategory(Finding):
    """The lowest sensitivity against the reference. Where arms hold the same items, each has its own instead."""

    rater: Rater
    category: Category
    sensitivity: Share
    items: Count

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        for pair, label, value in [] if case.analysis.distinct else sensitivities(case.analysis)[:1]:
            if below(value.estimate, AGREEMENT_BENCHMARK, 3):
                yield cls(pair.raters[1], label, value.estimate, value.items)


def sensitivities(analysis: Analysis) -> list[tuple[Pair, str, Estimate]]:
    """Against the reference, for each rater and category with a handful of items, from the lowest up."""
    cases = [
        (pair, label, value)
        for pair in analysis.against_reference
        for label, value in pair.sensitivity.items()
        if isinstance(value, Estimate) and value.items >= HANDFUL
    ]
    return sorted(cases, key=lambda case: (round(case[2].estimate, 9), -case[2].items))


def _stands_apart(analysis: Analysis, rater: str) -> bool:
    """A one-sided test at 5%, corrected for the choice among the raters (Bonferroni) and for clusters."""
    dissent = {profile.rater: profile.dissent or 0 for profile in analysis.profiles if profile.n >= HANDFUL}
    inflation = analysis.result.design_effect or 1
    return bool(dissent[rater] / inflation**0.5 > NormalDist().inv_cdf(1 - 0.05 / len(dissent)))


def _lowest(figures: Mapping[str, float]) -> str | None:
    """Nobody, in a tie."""
    least = min(figures.values(), default=0)
    names = [name for name, figure in figures.items() if figure <= least + 1e-9 * abs(least)]
    return names[0] if len(names) == 1 else None
