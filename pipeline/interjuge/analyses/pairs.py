"""Two raters at a time, each pair on the items that both rated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Self

import numpy as np

from interjuge.analyses.question import Question
from interjuge.core.analysis import by_category, held
from interjuge.core.arrays import Array, narrowest
from interjuge.core.estimate import Value
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.base import Coefficient, Modelled
from interjuge.stats.tallies import MOST_PAIRED_RATERS, Rows, Sample, pair_rows, table_sample

MOST_CELLS = 5_000_000
"""The pairwise tables of a variable hold at most this many cells; past it, they are left out."""
PAIRS_AT_A_TIME = 30_000
"""Pairs of scores: enough to hide the cost of a call, few enough to stay in the cache."""


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    """`result` is the value of the `coefficient`. Categories also give an `agreement` and a `matrix`.

    Against the reference, who comes first, scores give the rater's `bias`, and categories give by label their
    `sensitivity` and `specificity`. Spans have `others`, by key.
    """

    raters: tuple[str, str]
    n: int
    coefficient: Coefficient
    result: Value
    agreement: Value | None = None
    matrix: Array | None = None
    bias: Value | None = None
    sensitivity: Mapping[str, Value] = field(default_factory=dict)
    specificity: Mapping[str, Value] = field(default_factory=dict)
    others: Mapping[str, Value] = field(default_factory=dict)

    @property
    def statistics(self) -> dict[str, Value]:
        """Under their public keys."""
        own = {PercentAgreement.name: self.agreement, self.coefficient.key: self.result, "mean_difference": self.bias}
        found = {key: value for key, value in (own | dict(self.others)).items() if value}
        return found | by_category("sensitivity", self.sensitivity) | by_category("specificity", self.specificity)

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            result=self.result.holding(other.result),
            agreement=self.agreement and other.agreement and self.agreement.holding(other.agreement),
            bias=self.bias and other.bias and self.bias.holding(other.bias),
            sensitivity=held(self.sensitivity, other.sensitivity),
            specificity=held(self.specificity, other.specificity),
            others=held(self.others, other.others),
        )


def on_tables(question: Question, names: Sequence[tuple[str, str]], sample: Sample, keeps_tables: bool) -> list[Pair]:
    """One for each group of a sample of tables."""
    design, kappa = question.design, question.choice.pair
    assert isinstance(kappa, Modelled)
    columns = zip(
        names,
        sample.rows.items.tolist(),
        kappa.fit_on(design, sample).alone(),
        PercentAgreement().fit_on(design, _agreed_or_not(sample)).values(),
        sample.tables().astype(np.int64) if keeps_tables else [None] * len(names),
        strict=True,
    )
    return [Pair(both, round(n), kappa, result, agreement, table) for both, n, result, agreement, table in columns]


def _agreed_or_not(sample: Sample) -> Sample:
    """Each table as the first row of a 2 × 2 one, which is all that their agreement rests on."""
    first, second = np.divmod(sample.rows.cell, sample.patterns.levels)
    return table_sample(replace(sample.rows, cell=(first != second).astype(np.intp)), 2)


def all_on_categories(question: Question) -> list[tuple[Pair, ...]]:
    """For each group, the pairs of the panel's raters."""
    ratings, names = question.design.ratings, _names(question)
    if not names or ratings.groups * len(names) * ratings.levels**2 > MOST_CELLS:
        return [()] * ratings.groups
    sample = table_sample(pair_rows(ratings), ratings.levels)
    found = on_tables(question, names * ratings.groups, sample, keeps_tables=True)
    return [tuple(found[start : start + len(names)]) for start in range(0, len(found), len(names))]


def all_on_scores(question: Question) -> list[tuple[Pair, ...]]:
    """The same, for measurements."""
    ratings, names = question.design.ratings, _names(question)
    if not names:
        return [()] * ratings.groups
    grid = np.full((len(ratings.raters), len(ratings.size)), -1, narrowest(len(ratings.rater)))
    grid[ratings.rater, ratings.unit] = np.arange(len(ratings.rater))
    found: list[tuple[int, Value]] = []
    icc, step = question.choice.pair, max(PAIRS_AT_A_TIME // max(len(ratings.size), 1), 1)
    every = np.transpose(np.triu_indices(len(grid), 1))
    for start in range(0, len(every), step):
        first, second = grid[every[start : start + step].T]
        pair, unit = np.nonzero((first >= 0) & (second >= 0))
        group = pair * ratings.groups + ratings.group[unit]
        both = ratings.two_by_two(first[pair, unit], second[pair, unit], group, len(first) * ratings.groups)
        found += zip(Rows.of(both).items.astype(int).tolist(), icc.fit(question.design.on(both)).alone(), strict=True)
    return [
        tuple(Pair(two, n, icc, result) for two, (n, result) in zip(names, found[group :: ratings.groups], strict=True))
        for group in range(ratings.groups)
    ]


def _names(question: Question) -> list[tuple[str, str]]:
    raters = question.design.ratings.raters
    return list(combinations(raters, 2)) if len(raters) <= MOST_PAIRED_RATERS else []
