"""Agreement within each group of raters and between each two, and the differences of the former."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

import numpy as np

from interjuge.analyses.measured import Measured, design_of, differences, each_holding, fitting, measure
from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.core.estimate import Value
from interjuge.stats.coefficients.between import Between, BetweenIcc, BetweenKappa
from interjuge.stats.coefficients.conger import CongerKappa

Two = tuple[str, str]


@dataclass(frozen=True, eq=False)
class RaterGroups(Part):
    """A group of one rater has nothing `within`. Each of the `differences` is its second group minus its first."""

    within: Mapping[str, Measured]
    between: Mapping[Two, Measured]
    differences: Mapping[Two, Value]

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            within=each_holding(self.within, other.within),
            between=each_holding(self.between, other.between),
            differences={two: value.holding(other.differences[two]) for two, value in self.differences.items()},
        )


def rater_groups(question: Question) -> Sequence[RaterGroups | None]:
    ratings = question.design.ratings
    position = {name: index for index, name in enumerate(ratings.raters)}
    members = {name: {position[rater] for rater in own} for name, own in question.rater_groups.items()}
    if not members:
        return question.nothing
    within: dict[str, list[Measured]] = {}
    pulls: dict[str, Array] = {}
    paired: dict[str, Array] = {}
    for name, own in members.items():
        if len(own) > 1:
            design = design_of(question, ratings.among(own))
            coefficient = fitting(question, design, CongerKappa)
            paired[name] = design.ratings.size > 1
            within[name], pulls[name] = measure(coefficient, design, paired[name]), coefficient.pulls(design)
    between = {(a, b): x for a, b in combinations(members, 2) if (x := _between(question, members[a], members[b]))}
    gaps = {
        (a, b): differences(ratings, within[a], within[b], (pulls[a], pulls[b]), paired[a] | paired[b])
        for a, b in combinations(within, 2)
    }
    return [
        RaterGroups(
            {name: own[group] for name, own in within.items()},
            {two: own[group] for two, own in between.items()},
            {two: own[group] for two, own in gaps.items()},
        )
        for group in range(ratings.groups)
    ]


def _between(question: Question, first: set[int], second: set[int]) -> list[Measured] | None:
    """Whole sets of labels have none: each label has its own."""
    design = design_of(question, question.design.ratings.among(first | second))
    side = frozenset(index for index, rater in enumerate(sorted(first | second)) if rater in second)
    coefficient: Between = BetweenIcc(second=side)
    if not question.choice.subset.takes_repeats:
        if not design.variable.kind.is_cross_tabulated:
            return None
        coefficient = BetweenKappa(question.choice.pair.weighting, second=side)
    shared = design.on(coefficient.sides(design)[0])
    return measure(coefficient, shared, np.ones(len(shared.ratings.size)), has_agreement=False)
