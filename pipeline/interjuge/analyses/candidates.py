"""Models, devices or trainees on trial: does each agree with the panel as well as the panel agrees with itself?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from interjuge.analyses.measured import Measured, design_of, differences, measure
from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate, Undefined, Value
from interjuge.core.ratings import Ratings
from interjuge.stats import ranks
from interjuge.stats.alternative import AltTest, alt_tests
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.between import BetweenIcc, CrossKappa
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.icc import ICC_2_1
from interjuge.stats.consensus import Majority, means
from interjuge.stats.design import Design
from interjuge.stats.tallies import Rows
from interjuge.stats.trial import less_the_panel

Verdict = Literal["as_good", "worse", "inconclusive"]
LEAST_ITEMS = 10
"""On fewer, exact agreement can give an interval of no width."""


@dataclass(frozen=True, eq=False)
class Candidate:
    """On the items that it and two or more of the panel rated. The `difference` is its `own` value minus the `panel`'s.

    For scores, the `majority` is the panel's mean. `ranks` has the correlations with that mean, if ratings are numbers.
    """

    name: str
    own: Measured
    panel: Measured
    difference: Value
    majority: Measured
    alt_test: AltTest
    ranks: Mapping[str, Value]
    is_constant: bool
    margin: float

    @property
    def verdict(self) -> Verdict:
        """One answer for every item is never as good as a panel, however few the items or poor the panel."""
        low, high = self.difference.limits or (-np.inf, np.inf)
        if self.is_constant:
            return "worse" if (self.panel.result.estimate or 0) > 0 else "inconclusive"
        if low > -self.margin:
            return "as_good" if self.own.n >= LEAST_ITEMS else "inconclusive"
        return "worse" if high < 0 else "inconclusive"

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            own=self.own.holding(other.own),
            panel=self.panel.holding(other.panel),
            difference=self.difference.holding(other.difference),
            majority=self.majority.holding(other.majority),
        )


@dataclass(frozen=True, eq=False)
class Candidates(Part):
    """Those that have such items in this slice."""

    each: tuple[Candidate, ...]

    def holding(self, other: Self) -> Self:
        return replace(self, each=tuple(map(Candidate.holding, self.each, other.each)))


def candidates(question: Question) -> Sequence[Candidates | None]:
    """Whole sets of labels have none: each label has its own."""
    trial = question.trial
    if trial is None or question.design.variable.kind.takes_sets:
        return question.nothing
    panel = {at for at, name in enumerate(trial.ratings.raters) if name not in trial.candidates}
    tried = [list(_tried(question, name, panel)) for name in trial.candidates]
    groups = (tuple(own for own in group if own.own.n) for group in zip(*tried, strict=True))
    return [Candidates(each) if each else None for each in groups]


def _tried(question: Question, name: str, panel: set[int]) -> Iterator[Candidate]:
    assert question.trial
    trial = question.trial
    both = trial.ratings.among(panel | {trial.ratings.raters.index(name)})
    at = both.raters.index(name)
    both = both.units(both.unit[both.rater == at].astype(np.intp))
    alone, level = both.only(both.rater == at), both.value[both.rater == at]
    together, theirs = design_of(question, both), design_of(question, both.without(at))
    side, every = frozenset(range(len(both.raters))) - {at}, np.ones(len(both.size), bool)
    if question.choice.subset.takes_repeats:
        across = BetweenIcc(second=side)
        own, inside = measure(across, together, every), measure(ICC_2_1, theirs, every)
        gaps = differences(both, inside, own, (ICC_2_1.pulls(theirs), across.pulls(together)), every)
        majority = _with_mean(theirs, alone)
    else:
        cross = CrossKappa(question.choice.pair.weighting, second=side)
        own, inside = measure(cross, together, every, False), measure(FleissKappa(cross.weighting), theirs, every)
        gaps = less_the_panel(together, cross)
        majority = _with_majority(theirs, level, CohenKappa(cross.weighting))
    values = theirs.values if "numbers" in theirs.variable.kind.traits else None
    tests = alt_tests(theirs.ratings, level, values, trial.epsilon)
    correlations = _correlations(theirs.ratings, level, values)
    used = np.bincount(np.unique(both.group * both.levels + level) // both.levels, minlength=both.groups).tolist()
    for group, (mine, panels) in enumerate(zip(own, inside, strict=True)):
        gap = next((x.result for x in (panels, mine) if isinstance(x.result, Undefined)), gaps[group])
        ranked = {key: column[group] for key, column in correlations.items()}
        is_constant = used[group] == 1 and mine.n > 1
        yield Candidate(name, mine, panels, gap, majority[group], tests[group], ranked, is_constant, trial.margin)


def _paired(panel: Ratings, first: Array, second: Array, kept: Array) -> Ratings:
    """Two levels of each `kept` unit, as the ratings of two raters."""
    units = panel.gathered(np.zeros(0, np.intp), np.full(len(kept), 2), kept)
    value = np.column_stack([first[kept], second[kept]]).ravel()
    return replace(units, raters=("", ""), rater=np.tile([0, 1], len(kept)), value=value, repeats=None)


def _with_majority(panel: Design, level: Array, kappa: Coefficient) -> list[Measured]:
    """On the items that have one."""
    majority = Majority.of(*panel.units).level
    pairs = _paired(panel.ratings, level, majority, np.flatnonzero(majority >= 0))
    return measure(kappa, panel.on(pairs), pairs.size > 1)


def _with_mean(panel: Design, alone: Ratings) -> list[Measured]:
    both = np.concatenate([panel.values[alone.value], means(panel.ratings, panel.values)])
    scores, level = np.unique(both, return_inverse=True)
    pairs = _paired(panel.ratings, level[: len(alone.value)], level[len(alone.value) :], np.arange(len(alone.value)))
    return measure(ICC_2_1, panel.on(replace(pairs, levels=len(scores), scores=scores)), pairs.size > 1)


def _correlations(panel: Ratings, level: Array, values: Array | None) -> dict[str, list[Value]]:
    if values is None:
        return {}
    rows, figures = Rows.of(panel), (values[level], means(panel, values))
    return {
        rank.__name__: [
            Estimate(x, round(n)) if np.isfinite(x) else Undefined("no_variation")
            for x, n in zip(rank(rows, *figures).tolist(), rows.items.tolist(), strict=True)
        ]
        for rank in (ranks.spearman, ranks.kendall)
    }
