"""The items on which the raters differ, and what has become of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.readings import first_occasion, without_reference
from interjuge.stats.consensus import Majority


@dataclass(frozen=True)
class Conflicts(Part):
    """So many items were not rated alike, and so many of those were `settled` by a decision.

    Of the others, so many have a `majority`. That is None unless each rating is one category, and there may be three.
    """

    count: int
    settled: int
    majority: int | None

    @property
    def open(self) -> int:
        return self.count - self.settled


def conflicts(question: Question) -> Sequence[Conflicts | None]:
    """Scores nearly always differ, and so have none until decisions are taken. Nor has each label of a set."""
    design, decided = question.design, question.decided
    ratings, variable = design.ratings, design.variable
    if variable.label is not None or (variable.kind.has_scores and decided is None):
        return question.nothing
    if variable.kind.has_scores and question.readings.occasion is not None:  # as the workbook has them
        reference = None if question.reference is None else question.readings.raters[question.reference]
        design = design.on(without_reference(first_occasion(question.readings, reference)[0], reference))
    found = Majority.of(*design.units)
    count, majority = (ratings.per_group(found.is_disputed & own) for own in (True, found.level >= 0))
    settled = 0 * count
    if decided is not None:
        own = Majority.of(*design.on(decided).units)
        settled = decided.per_group(own.is_disputed)
        majority -= decided.per_group(own.is_disputed & (own.level >= 0))
    has_majorities = variable.kind.is_cross_tabulated and len(ratings.raters) > 2
    columns = zip(*(own.astype(int).tolist() for own in (count, settled, majority)), strict=True)
    return [Conflicts(n, closed, most if has_majorities else None) for n, closed, most in columns]
