"""The items on which the raters differ, and what has become of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.core.readings import first_occasion, without_reference
from interjuge.stats.consensus import Majority
from interjuge.stats.design import Design


@dataclass(frozen=True)
class Conflicts(Part):
    """So many items were not rated alike. So many were `settled` by a decision, or `superseded` by a later round.

    Of the others, so many have a `majority`. That is None unless each rating is one category, and there may be three.
    """

    count: int
    settled: int
    superseded: int
    majority: int | None

    @property
    def open(self) -> int:
        return self.count - self.settled - self.superseded

    @classmethod
    def summed(cls, parts: Sequence[Self]) -> Self:
        count, settled, superseded = map(
            sum, zip((0, 0, 0), *((x.count, x.settled, x.superseded) for x in parts), strict=True)
        )
        majorities = [part.majority for part in parts if part.majority is not None]
        return cls(count, settled, superseded, sum(majorities) if len(majorities) == len(parts) else None)


def conflicts(question: Question) -> Sequence[Conflicts | None]:
    """Scores nearly always differ, and so have none until decisions are taken. Nor has each label of a set."""
    design, decided = question.design, question.decided
    ratings, variable = design.ratings, design.variable
    if variable.label is not None or question.design.ratings.marks or (variable.kind.has_scores and decided is None):
        return question.nothing
    if variable.kind.has_scores and question.readings.occasion is not None:  # as the workbook has them
        reference = None if question.reference is None else question.readings.raters[question.reference]
        design = design.on(without_reference(first_occasion(question.readings, reference)[0], reference))
    closed = [design.on(own or ratings.units(np.zeros(0, int))) for own in (decided, question.superseded)]
    counts, majorities = zip(*map(_disputed, (design, *closed)), strict=True)
    has_majorities = variable.kind.is_cross_tabulated and len(ratings.raters) > 2
    columns = np.column_stack([*counts, majorities[0] - sum(majorities[1:])]).astype(int).tolist()
    return [Conflicts(n, settled, later, most if has_majorities else None) for n, settled, later, most in columns]


def _disputed(design: Design) -> Array:
    """The disputed items of each group, and those of them that have a majority: (2, groups)."""
    found = Majority.of(*design.units)
    return np.array([design.ratings.per_group(found.is_disputed & own) for own in (True, found.level >= 0)])
