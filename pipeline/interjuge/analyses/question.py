"""What is to be computed: each variable of a study, or each of the questions that its kind derives from it."""

from dataclasses import dataclass, field, replace
from typing import Self

from interjuge.analyses.choice import Choice, choose
from interjuge.core.arrays import Array
from interjuge.core.dataset import Dataset, VariableData
from interjuge.core.estimate import Value
from interjuge.core.ratings import Ratings
from interjuge.core.study import Study, Variable
from interjuge.errors import each
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design


@dataclass(frozen=True, eq=False)
class Question:
    """`everyone` includes the `reference`, whom `design` leaves out. `distinct` is that of `VariableData`."""

    design: Design
    everyone: Ratings
    reference: int | None
    choice: Choice
    distinct: tuple[tuple[int, int, int], ...] | None = None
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
        everyone = replace(self.everyone, group=group, groups=groups)
        return replace(self, design=self.design.regrouped(group, groups), everyone=everyone)

    def clustered_by_item(self) -> Self:
        """As if the study declared no clusters: only an item in several arms is one."""
        ratings, everyone = (replace(own, cluster=own.identity) for own in (self.design.ratings, self.everyone))
        return replace(self, design=replace(self.design, ratings=ratings), everyone=everyone)


def questions(study: Study, dataset: Dataset) -> list[Question]:
    """Refuses a coefficient that the data cannot have."""

    def question(case: tuple[VariableData, Variable, Ratings]) -> Question:
        data, variable, everyone = case
        reference = everyone.raters.index(study.reference) if study.reference in everyone.raters else None
        # With a single rater beside the reference, their agreement is all there is to measure.
        judged = everyone.without_authors()
        panel = judged if reference is None or len(everyone.raters) == 2 else everyone.without(reference)
        design = Design(panel, variable, study.interval, study.confidence, study.lone_ratings == "count")
        return Question(design, judged, reference, choose(design), data.distinct)

    return each(question, ((data, *own) for data in dataset.variables for own in data.variable.kind.questions(data)))
