"""The findings that single out a rater. Whoever they name is the weakest in the report's tables too."""

from collections.abc import Iterator, Mapping
from statistics import NormalDist

import numpy as np

from interjuge.analyses.analysis import Analysis
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import RaterProfile
from interjuge.core.estimate import ChiSquare, Estimate
from interjuge.core.rounding import below
from interjuge.core.scales import AGREEMENT_BENCHMARK
from interjuge.findings import kinds
from interjuge.findings.kinds import Finding

HANDFUL = 5
"""No rater is ranked on fewer items."""
RATER_GAIN, WORTH_GAINING = 0.03, 0.21


def on_raters(analysis: Analysis) -> Iterator[Finding]:
    yield from _on_margins(analysis)
    yield from _constant_scores(analysis)
    yield from _outlying(analysis)
    for pair, label, value in sensitivities(analysis)[:1]:
        if below(value.estimate, AGREEMENT_BENCHMARK, 3):
            yield kinds.MissedCategory(pair.raters[1], label, value.estimate, value.items)


def standing(profile: RaterProfile) -> float:
    """Against the others: the lower, the weaker. A kappa is undefined only where nobody ever differs."""
    if profile.deviation is not None:
        return -profile.deviation
    return profile.kappa if profile.kappa is not None else 2


def sensitivities(analysis: Analysis) -> list[tuple[Pair, str, Estimate]]:
    """Against the reference, for each rater and category with a handful of items, from the lowest up."""
    cases = [
        (pair, label, value)
        for pair in analysis.against_reference
        for label in analysis.variable.categories
        if isinstance(value := pair.statistics.get(f"sensitivity[{label}]"), Estimate) and value.items >= HANDFUL
    ]
    return sorted(cases, key=lambda case: (round(case[2].estimate, 9), -case[2].items))


def _on_margins(analysis: Analysis) -> Iterator[Finding]:
    table, labels, raters = analysis.matrix, analysis.variable.categories, analysis.raters
    if table is None or not isinstance(analysis.result, Estimate):
        return
    shares = np.array([table.sum(1), table.sum(0)]) / table.sum()
    if table.sum() > 1:
        yield from (
            kinds.ConstantRater(r, labels[s.argmax()]) for r, s in zip(raters, shares, strict=True) if s.max() == 1
        )
    for test in analysis.tests.values():
        if isinstance(test, ChiSquare) and test.best_p < 0.05:
            category = np.abs(shares[0] - shares[1]).round(12).argmax()
            more = int(shares[:, category].argmax())
            own, other = shares[[more, 1 - more], category].tolist()
            yield kinds.RaterBias(labels[category], raters[more], own, raters[1 - more], other, test.best_p)


def _constant_scores(analysis: Analysis) -> Iterator[Finding]:
    busy = {profile.rater for profile in analysis.profiles if profile.n >= HANDFUL}
    if not analysis.profiles and analysis.entries > 1:
        busy = set(analysis.raters)
    raters = tuple(own.rater for own in analysis.score_ranges if own.lowest == own.highest and own.rater in busy)
    if raters and isinstance(analysis.result, Estimate):
        yield kinds.ConstantScore(raters)


def _outlying(analysis: Analysis) -> Iterator[Finding]:
    """Leaving out a busy rater gains more than leaving out a worse one, so the gain alone names nobody."""
    whole = analysis.statistics[analysis.without_key].estimate
    ranked = [profile for profile in analysis.profiles if profile.n >= HANDFUL]
    without = {profile.rater: profile.without for profile in analysis.profiles if profile.without is not None}
    rater = _lowest({profile.rater: standing(profile) for profile in ranked})
    if whole is None or rater is None or rater != _lowest({name: -value for name, value in without.items()}):
        return
    # A rater who stands apart by being right is not the one to work on.
    accuracy = {
        pair.raters[1]: value
        for pair in analysis.against_reference
        if pair.n >= HANDFUL and (value := pair.statistics[analysis.pair_key].estimate) is not None
    }
    is_least_accurate = rater not in accuracy or accuracy[rater] == min(accuracy.values())
    if (
        is_least_accurate
        and without[rater] >= max(whole + RATER_GAIN, WORTH_GAINING)
        and _stands_apart(analysis, rater)
    ):
        yield kinds.OutlyingRater(rater, without[rater])


def _stands_apart(analysis: Analysis, rater: str) -> bool:
    """A one-sided test at 5%, corrected for the choice among the raters (Bonferroni) and for clusters."""
    dissent = {profile.rater: profile.dissent or 0 for profile in analysis.profiles if profile.n >= HANDFUL}
    inflation = max(analysis.result.details.get("design_effect", 1), 1)
    return bool(dissent[rater] / inflation**0.5 > NormalDist().inv_cdf(1 - 0.05 / len(dissent)))


def _lowest(figures: Mapping[str, float]) -> str | None:
    """Nobody, in a tie."""
    least = min(figures.values(), default=0)
    names = [name for name, figure in figures.items() if figure <= least + 1e-9 * abs(least)]
    return names[0] if len(names) == 1 else None
