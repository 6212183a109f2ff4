"""What is to be computed: each variable of a study, or each of the questions that its kind derives from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from interjuge.analyses.choice import Choice, choose
from interjuge.core.arrays import Array
from interjuge.core.dataset import Dataset, VariableData
from interjuge.core.estimate import Value
from interjuge.core.ratings import Ratings
from interjuge.core.readings import one_each
from interjuge.core.study import Study, Variable
from interjuge.errors import each
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design


@dataclass(frozen=True, eq=False)
class Question:
    """`everyone` includes the `reference`, whom `design` leaves out. `readings` are theirs on every occasion.

    All three have the same units. `distinct` is that of `VariableData`, and `rater_groups` those of the `Dataset`.
    """

    design: Design
    everyone: Ratings
    readings: Ratings
    reference: int | None
    choice: Choice
    distinct: tuple[tuple[int, int, int], ...] | None = None
    rater_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    _estimates: dict[Coefficient, list[Value]] = field(default_factory=dict, init=False)

    def estimates(self, coefficient: Coefficient) -> list[Value]:
        """One for each group, computed once."""
        if coefficient not in self._estimates:
            self._estimates[coefficient] = coefficient.estimate(self.design)
        return self._estimates[coefficient]

    @property
    def nothing(self) -> list[None]:
        """For each group, where a part does not apply."""
        return [None] * self.design.ratings.groups

    def regrouped(self, group: Array, groups: int) -> Self:
        everyone, readings = (replace(own, group=group, groups=groups) for own in (self.everyone, self.readings))
        return replace(self, design=self.design.regrouped(group, groups), everyone=everyone, readings=readings)

    def clustered_by_item(self) -> Self:
        """As if the study declared no clusters: only an item in several arms is one."""
        views = (self.design.ratings, self.everyone, self.readings)
        ratings, everyone, readings = (replace(own, cluster=own.identity) for own in views)
        return replace(self, design=replace(self.design, ratings=ratings), everyone=everyone, readings=readings)


def questions(study: Study, dataset: Dataset) -> list[Question]:
    """Refuses a coefficient that the data cannot have."""

    def question(case: tuple[VariableData, Variable, Ratings]) -> Question:
        data, variable, readings = case
        everyone = one_each(readings, study.reference)
        reference = everyone.raters.index(study.reference) if study.reference in everyone.raters else None
        # With a single rater beside the reference, their agreement is all there is to measure.
        judged = everyone.without_authors()
        panel = judged if reference is None or len(everyone.raters) == 2 else everyone.without(reference)
        design = Design(panel, variable, study.interval, study.confidence, study.lone_ratings == "count")
        return Question(design, judged, readings, reference, choose(design), data.distinct, dataset.rater_groups)

    return each(question, ((data, *own) for data in dataset.variables for own in data.variable.kind.questions(data)))
