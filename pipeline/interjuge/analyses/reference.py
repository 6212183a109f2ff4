"""Each rater against the reference."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from interjuge.analyses import pairs
from interjuge.analyses.pairs import Pair
from interjuge.analyses.question import Question
from interjuge.analyses.raters import enough_items
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array, combine
from interjuge.core.ratings import Ratings
from interjuge.stats.categories import sensitivity, specificity
from interjuge.stats.differences import Differences
from interjuge.stats.tallies import MOST_PAIRED_RATERS, Rows, against_the_rest, table_sample


@dataclass(frozen=True)
class Reference(Part):
    """One pair for each rater who shares items with the reference. The reference gives the rows of their matrix."""

    pairs: tuple[Pair, ...]

    @property
    def enough(self) -> int:
        """The items that it takes to be ranked."""
        return enough_items(pair.n for pair in self.pairs)

    def ranked(self) -> list[Pair]:
        """Those with a result, from the weakest."""
        judged = (pair for pair in self.pairs if pair.result.estimate is not None)
        return sorted(judged, key=lambda pair: pair.result.estimate or 0)

    def holding(self, other: Self) -> Self:
        return replace(self, pairs=tuple(map(Pair.holding, self.pairs, other.pairs)))


class _Judged:
    """The ratings of items that the reference rated: each one's position, `own`, and that of its `truth`, (rows,).

    The groups of the `rows` are the seats. Each has its two `names`, and the `owner` group that it is in.
    """

    def __init__(self, everyone: Ratings, reference: int) -> None:
        unit, raters = everyone.unit, everyone.raters
        truth = np.full(len(everyone.size), -1)
        truth[unit[everyone.rater == reference]] = np.flatnonzero(everyone.rater == reference)
        kept = (everyone.rater != reference) & (truth[unit] >= 0)
        rows = Rows.of(everyone).only(unit[kept])
        example, seat = combine(rows.group, everyone.rater[kept])
        self.truth: Array = truth[unit[kept]]
        self.own: Array = np.flatnonzero(kept)
        self.rows = replace(rows, groups=len(example), group=seat)
        self.names = [(raters[reference], raters[rater]) for rater in everyone.rater[kept][example].tolist()]
        self.owner, self.groups = rows.group[example].tolist(), everyone.groups

    def by_group(self, found: Sequence[Pair]) -> list[Reference | None]:
        groups: list[list[Pair]] = [[] for _ in range(self.groups)]
        for group, pair in zip(self.owner, found, strict=True):
            groups[group].append(pair)
        return [Reference(tuple(own)) if own else None for own in groups]


def on_categories(question: Question) -> Sequence[Reference | None]:
    if question.reference is None:
        return question.nothing
    design, everyone, labels = question.design, question.everyone, question.design.variable.categories
    judged, q = _Judged(everyone, question.reference), everyone.levels
    truth, own = (everyone.value[at].astype(np.intp) for at in (judged.truth, judged.own))
    sample = table_sample(replace(judged.rows, cell=truth * q + own), q)
    found = pairs.on_tables(question, judged.names, sample, keeps_tables=len(everyone.raters) <= MOST_PAIRED_RATERS)
    binary = against_the_rest(sample)
    found_in, kept_out = (
        [dict(zip(labels, values[start : start + q], strict=True)) for start in range(0, len(values), q)]
        for values in (sensitivity(binary, design.confidence), specificity(binary, design.confidence))
    )
    cases = zip(found, found_in, kept_out, strict=True)
    return judged.by_group([replace(pair, sensitivity=yes, specificity=no) for pair, yes, no in cases])


def on_scores(question: Question) -> Sequence[Reference | None]:
    if question.reference is None:
        return question.nothing
    design, judged = question.design, _Judged(question.everyone, question.reference)
    both = question.everyone.two_by_two(judged.own, judged.truth, judged.rows.group, judged.rows.groups)
    results = question.choice.pair.fit(design.on(both)).alone()
    biases = Differences(both, design.values, design.confidence).means()
    cases = zip(judged.names, judged.rows.items.tolist(), results, biases, strict=True)
    return judged.by_group([Pair(two, round(n), question.choice.pair, x, bias=bias) for two, n, x, bias in cases])
