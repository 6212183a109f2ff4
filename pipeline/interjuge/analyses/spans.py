"""What an analysis of spans has beside F1: where the disagreement lies, kappa on units, and each rater."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from interjuge.analyses.pairs import Pair
from interjuge.analyses.question import Question
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array, factorize, total
from interjuge.core.estimate import Value
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.span_f1 import OverlapF1, SpanF1
from interjuge.stats.spans import units
from interjuge.stats.spans.dissent import dissent
from interjuge.stats.spans.documents import Documents
from interjuge.stats.spans.matching import UNMATCHED, Unmatched
from interjuge.stats.spans.shares import share
from interjuge.stats.tallies import MOST_PAIRED_RATERS, Rows


@dataclass(frozen=True, eq=False)
class Spans(Part):
    """Of the documents compared: the spans `marked`; and, once for each other rater, those `compared` and `unmatched`.

    `matches` are by coefficient. So many spans are compared `against_nothing`: the other rater marked none at all.
    It `has_blanks` if any rating in the study is such. All labels together have the `matrix` of the labels given to the
    same start and end. If it `is_directed`, two raters are its rows and its columns; else each pair counts both ways.
    `unjudged` is the most documents that one rater saw and the reference lacks.
    """

    marked: int
    compared: int
    unmatched: Mapping[Unmatched, int]
    matches: Mapping[str, int]
    against_nothing: int
    has_blanks: bool
    matrix: Array | None
    is_directed: bool
    unjudged: int

    @property
    def disputed(self) -> int:
        return sum(self.unmatched.values())

    def shares(self) -> dict[str, float]:
        """Of the spans compared: those that have an `exact` match, then each class of the others."""
        counts = [("exact", self.compared - self.disputed), *self.unmatched.items()]
        return {way: count / self.compared for way, count in counts}


@dataclass(frozen=True)
class OnUnits(Part):
    """Kappa on so many `units` of text. A rater gives a label to `covered` of them; for all labels, that is a sum."""

    coefficient: Coefficient
    kappa: Value
    units: int
    covered: float

    def statistics(self) -> dict[str, Value]:
        return {self.coefficient.key: self.kappa}

    def holding(self, other: Self) -> Self:
        return replace(self, kappa=self.kappa.holding(other.kappa))


def spans(question: Question) -> Sequence[Spans]:
    ratings, is_directed = question.design.ratings, question.design.named_raters == 2
    own = Documents(ratings, question.design.variable)
    assert ratings.marks
    is_blank = ratings.marks.size[ratings.value] == 0
    is_alone = is_blank[own.matching.first] | is_blank[own.matching.second]
    alone = total(own.owner, is_alone * own.per_pair("first", "second"), len(own.units))
    columns = (own.marked, own.compared, alone, own.summed("exact"), own.summed("overlap"), *map(own.summed, UNMATCHED))
    counts = np.array([own.rows.per_group(column) for column in columns]).round().astype(int).T.tolist()
    matrices = _matrices(own, is_directed) if own.label is None else question.nothing
    return [
        Spans(
            marked,
            compared,
            dict(zip(UNMATCHED, unmatched, strict=True)),
            {SpanF1.name: exact, OverlapF1.name: overlap},
            against_nothing,
            bool(is_blank.any()),
            matrix,
            is_directed,
            unjudged,
        )
        for (marked, compared, against_nothing, exact, overlap, *unmatched), matrix, unjudged in zip(
            counts, matrices, _unjudged(question), strict=True
        )
    ]


def _unjudged(question: Question) -> list[int]:
    everyone = question.everyone
    most = np.zeros(everyone.groups, int)
    if question.reference is not None:
        is_judged = np.isin(everyone.unit, everyone.unit[everyone.rater == question.reference])
        taken, seat = factorize(everyone.seats())
        lacked = total(seat, everyone.frequency[everyone.unit] * ~is_judged, len(taken))
        np.maximum.at(most, taken // len(everyone.raters), lacked.astype(int))
    return list(map(int, most))


def _matrices(own: Documents, is_directed: bool) -> Array:
    """(groups, labels, labels)"""
    found, rows, labels = own.matching, own.rows, len(own.variable.categories)
    pair, first, second = np.concatenate([[found.pair, found.label, found.label], found.swaps], 1)
    counts = np.concatenate([found.counts["exact"], np.ones(found.swaps.shape[1])]) * rows.frequency[own.owner[pair]]
    cells = (rows.group[own.owner[pair]] * labels + first) * labels + second
    tables = total(cells, counts, rows.groups * labels**2).reshape(-1, labels, labels).astype(np.int64)
    return tables if is_directed else tables + tables.swapaxes(1, 2)


def on_units(question: Question) -> Sequence[OnUnits | None]:
    design, marks = question.design, question.design.ratings.marks
    if not marks or marks.length is None:
        return question.nothing
    kappas, lengths, covered = units.kappa(design, Documents(design.ratings, design.variable))
    coefficient = CohenKappa() if design.named_raters == 2 else FleissKappa()
    return [
        OnUnits(coefficient, kappa, round(n), own)
        for kappa, n, own in zip(kappas, lengths.tolist(), covered.tolist(), strict=True)
    ]


def panel(question: Question) -> Sequence[Panel | None]:
    """For all labels together."""
    design, headline = question.design, question.choice.pair
    ratings, own = design.ratings, Documents(design.ratings, design.variable)
    if design.named_raters <= 2 or own.label is not None:
        return question.nothing
    assert isinstance(headline, SpanF1)
    taken, seat = factorize(ratings.seats())
    group, rater = np.divmod(taken, len(ratings.raters))
    sides, weight = seat[np.concatenate([own.matching.first, own.matching.second])], own.rows.frequency[own.owner]
    sums = [weight * 2 * own.per_pair(headline.match), weight * own.per_pair("first", "second")]
    matched, compared = (total(sides, np.tile(column, 2), len(taken)) for column in sums)
    all_matched, all_compared = (total(group, column, ratings.groups)[group] / 2 for column in (matched, compared))
    shared = total(seat, (ratings.frequency * (ratings.size > 1))[ratings.unit], len(taken))
    figures = np.array([matched / compared, (all_matched - matched) / (all_compared - compared)])
    figures = np.vstack([figures, dissent(own, headline.match, seat, group, *figures)])
    profiles: list[list[RaterProfile]] = [[] for _ in range(ratings.groups)]
    for at, who, n, found in zip(group, rater, shared, figures.T.tolist(), strict=True):
        f1, without, apart = (x if math.isfinite(x) else None for x in found)
        profiles[at].append(RaterProfile(ratings.raters[who], round(n), without, dissent=apart, f1=f1))
    everyone = np.arange(len(own.owner) if len(ratings.raters) <= MOST_PAIRED_RATERS else 0)
    return [
        Panel(tuple(each), tuple(pairs)) for each, pairs in zip(profiles, _pairs(question, own, everyone), strict=True)
    ]


def reference(question: Question) -> Sequence[Reference | None]:
    if (truth := question.reference) is None:
        return question.nothing
    own = Documents(question.everyone, question.design.variable)
    is_judged = (own.ratings.rater[own.matching.first] == truth) | (own.ratings.rater[own.matching.second] == truth)
    return [
        Reference(tuple(pairs)) if pairs else None for pairs in _pairs(question, own, np.flatnonzero(is_judged), truth)
    ]


def _pairs(question: Question, own: Documents, chosen: Array, truth: int | None = None) -> list[list[Pair]]:
    """Those of each group. Against the `truth`, who comes first, they have a precision and a recall too."""
    ratings, headline, raters = own.ratings, question.choice.pair, len(own.ratings.raters)
    assert isinstance(headline, SpanF1)
    who = ratings.rater[np.array([own.matching.first[chosen], own.matching.second[chosen]])].astype(np.int64)
    sizes, documents = (
        np.array([own.per_pair("first"), own.per_pair("second")])[:, chosen],
        own.rows.only(own.owner[chosen]),
    )
    who, sizes = (np.where(who[1] == truth, column[::-1], column) for column in (who, sizes))
    keys, number = factorize((documents.group * raters + who[0]) * raters + who[1])
    rows = Rows(len(keys), number, documents.cell, documents.frequency, documents.cluster)

    def shares(matched: Array, compared: Array) -> list[Value]:
        return share(rows, matched, compared, compared, question.design.confidence).alone()

    columns = {f1.key: shares(2 * own.per_pair(f1.match)[chosen], sizes.sum(0)) for f1 in (SpanF1(), OverlapF1())}
    if truth is not None:
        matches = own.per_pair(headline.match)[chosen]
        columns |= {"precision": shares(matches, sizes[1]), "recall": shares(matches, sizes[0])}
    found: list[list[Pair]] = [[] for _ in range(ratings.groups)]
    for at, (group, first, second) in enumerate(
        zip(*np.unravel_index(keys, (ratings.groups, raters, raters)), strict=True)
    ):
        values = {name: column[at] for name, column in columns.items()}
        names = ratings.raters[first], ratings.raters[second]
        found[group].append(Pair(names, round(rows.items[at]), headline, values.pop(headline.key), others=values))
    return found
