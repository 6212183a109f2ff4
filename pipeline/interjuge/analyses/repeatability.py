"""Each rater's agreement with themself on several occasions, pooled, and set against that between raters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Self

import numpy as np

from interjuge.analyses.measured import Measured, design_of, differences, each_holding, fitting, measure
from interjuge.analyses.question import Question
from interjuge.core.analysis import Part, held
from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate, Undefined, Value
from interjuge.core.ratings import Ratings
from interjuge.core.readings import as_readings, averaged, rater_by_rater
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.intra_icc import IntraIcc
from interjuge.stats.differences import Differences
from interjuge.stats.pooled import mean_over_raters
from interjuge.stats.tallies import Rows


@dataclass(frozen=True, eq=False)
class Repeatability(Part):
    """`raters` are those who rated an item again. Their scores have `shifts`: the last occasion minus the first.

    There are so many `readings` in all. The `difference` is the `pooled` value minus that `between` raters.
    A single rater has neither.
    """

    occasions: tuple[str, ...]
    readings: int
    pooled: Measured
    raters: Mapping[str, Measured]
    shifts: Mapping[str, Value]
    between: Measured | None
    difference: Value | None

    @property
    def left_out(self) -> list[str]:
        """The raters whom a mean of the raters' values leaves out, as they have none."""
        undefined = [name for name, own in self.raters.items() if own.result.estimate is None]
        return [] if self.pooled.coefficient.takes_repeats else undefined

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            pooled=self.pooled.holding(other.pooled),
            raters=each_holding(self.raters, other.raters),
            shifts=held(self.shifts, other.shifts),
            between=self.between and other.between and self.between.holding(other.between),
            difference=self.difference and other.difference and self.difference.holding(other.difference),
        )


def repeatability(question: Question) -> Sequence[Repeatability | None]:
    design, coefficient = question.design, question.choice.subset
    is_retest = design.ratings.retested is not None
    readings = as_readings(design.ratings) if is_retest else question.readings
    if readings.occasion is None:
        return question.nothing
    if question.reference is not None and not is_retest:
        readings = readings.without(question.reference)
    own, source, seats = rater_by_rater(readings)
    shifts: Sequence[Value | None] = [None] * len(seats)
    if coefficient.takes_repeats:
        values = design.values if readings.scores is None else readings.scores
        each, pooled, pull = _of_scores(question, readings, own, values)
        ends = own.only((own.rater == 0) | (own.rater == len(readings.occasions) - 1))
        shifts = Differences(ends.units(np.flatnonzero(ends.size == 2)), -values, design.confidence).means()
    else:
        each, pooled, pull = _of_labels(question, own, source, seats[:, 0])
    between: Sequence[Measured | None] = question.nothing
    gaps: Sequence[Value | None] = question.nothing
    if not is_retest:
        between = inter = measure(coefficient, design, design.ratings.size > 1)
        compared = design.ratings.size > 1
        compared[source[own.size > 1]] = True
        gaps = differences(design.ratings, inter, pooled, (coefficient.pulls(design), pull), compared)
    raters: list[dict[str, Measured]] = [{} for _ in pooled]
    moves: list[dict[str, Value]] = [{} for _ in pooled]
    for (group, rater), value, shift in zip(seats.tolist(), each, shifts, strict=True):
        if value.n:
            raters[group][readings.raters[rater]] = value
            moves[group] |= {readings.raters[rater]: shift} if shift else {}
    columns = zip(
        readings.per_group(readings.size).astype(int).tolist(), pooled, raters, moves, between, gaps, strict=True
    )
    return [Repeatability(readings.occasions, *parts) if parts[2] else None for parts in columns]


def _of_scores(
    question: Question, readings: Ratings, own: Ratings, values: Array
) -> tuple[list[Measured], list[Measured], Array]:
    """For each seat; for each group; and each unit's pull on the latter."""
    alone = replace(own, raters=("",), rater=np.zeros_like(own.rater), occasion=own.rater)
    seats, panel = (design_of(question, averaged(ratings, values)) for ratings in (alone, readings))
    is_repeated = readings.size > panel.ratings.size
    return measure(IntraIcc(), seats, own.size > 1), measure(IntraIcc(), panel, is_repeated), IntraIcc().pulls(panel)


def _of_labels(
    question: Question, own: Ratings, source: Array, owner: Array
) -> tuple[list[Measured], list[Measured], Array]:
    design, units = design_of(question, own), Rows.of(question.design.ratings)
    coefficient = fitting(question, design, FleissKappa)
    each = measure(coefficient, design, own.size > 1)
    values = np.array([value.result.estimate for value in each], float)
    fit, pull = mean_over_raters(coefficient, design, values, owner, source, units)
    repeated = units.only(np.unique(source[own.size > 1])).items.astype(int).tolist()
    members: list[list[Measured]] = [[] for _ in repeated]
    for group, value in zip(owner.tolist(), each, strict=True):
        members[group] += [value] * (value.n > 0)
    return each, [_pooled(*case, coefficient) for case in zip(members, fit.alone(), repeated, strict=True)], pull


def _pooled(raters: Sequence[Measured], mean: Value, n: int, coefficient: Coefficient) -> Measured:
    """One rater's value is its own mean. The agreement is that of the raters in the mean, or of all if none is."""
    defined = [own for own in raters if isinstance(own.result, Estimate)]
    if len(defined) == 1 or len(raters) == 1:
        return (defined or raters)[0]
    shares = [own.agreement.estimate for own in defined or raters if isinstance(own.agreement, Estimate)]
    n = mean.items if isinstance(mean, Estimate) else n
    result = mean if defined else Undefined("single_category" if raters else "no_shared_items")
    return Measured(n, coefficient, result, Estimate(fmean(shares), n) if shares else None)
