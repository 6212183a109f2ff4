"""What is to be computed: each variable of a study, or each of the questions that its kind derives from it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import repeat
from typing import Self

from interjuge.analyses.choice import Choice, choose
from interjuge.core.arrays import Array
from interjuge.core.dataset import Dataset, VariableData
from interjuge.core.estimate import Value
from interjuge.core.ratings import Ratings
from interjuge.core.readings import one_each, without_reference
from interjuge.core.study import Study, Variable
from interjuge.errors import each
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design


@dataclass(frozen=True, eq=False)
class Trial:
    """The `ratings` of the panel and of the `candidates`, on the items that two or more of the panel rated."""

    ratings: Ratings
    candidates: tuple[str, ...]
    margin: float
    epsilon: float


@dataclass(frozen=True, eq=False)
class Question:
    """`everyone` includes the `reference`, whom `design` leaves out. `readings` are theirs on every occasion.

    All three have the same units. `distinct`, `decided` and `superseded` are as in `VariableData`, and
    `rater_groups` as in the `Dataset`.
    """

    design: Design
    everyone: Ratings
    readings: Ratings
    reference: int | None
    choice: Choice
    distinct: tuple[tuple[int, int, int], ...] | None = None
    rater_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    trial: Trial | None = None
    decided: Ratings | None = None
    superseded: Ratings | None = None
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

    def regrouped(self, new: Callable[[Array], Array], groups: int) -> Self:
        """`new` gives the group that each former one is now part of."""
        moved = self._with_each(lambda own: replace(own, group=new(own.group), groups=groups))
        return replace(moved, design=self.design.regrouped(moved.everyone.group, groups))

    def clustered_by_item(self) -> Self:
        """As if the study declared no clusters: only an item in several arms is one."""
        return self._with_each(lambda own: replace(own, cluster=own.identity))

    def _with_each(self, change: Callable[[Ratings], Ratings]) -> Self:
        return replace(
            self,
            design=replace(self.design, ratings=change(self.design.ratings)),
            everyone=change(self.everyone),
            readings=change(self.readings),
            trial=self.trial and replace(self.trial, ratings=change(self.trial.ratings)),
            decided=self.decided and change(self.decided),
            superseded=self.superseded and change(self.superseded),
        )


def questions(study: Study, dataset: Dataset) -> list[Question]:
    """Refuses a coefficient that the data cannot have."""

    def panel_of(ratings: Ratings) -> Ratings:
        return without_reference(ratings, study.reference).without_authors()

    def question(case: tuple[VariableData, Variable, Ratings, Ratings | None]) -> Question:
        data, variable, readings, tried = case
        everyone = one_each(readings, study.reference)
        reference = everyone.raters.index(study.reference) if study.reference in everyone.raters else None
        design = Design(panel_of(everyone), variable, study.interval, study.confidence, study.lone_ratings == "count")
        return Question(
            design,
            everyone.without_authors(),
            readings,
            reference,
            choose(design),
            data.distinct,
            dataset.rater_groups,
            Trial(tried, study.candidates, study.margin, study.epsilon) if tried else None,
            data.decided and panel_of(data.decided),
            data.superseded and panel_of(data.superseded),
        )

    return each(question, (case for data in dataset.variables for case in _cases(data)))


def _cases(data: VariableData) -> Iterator[tuple[VariableData, Variable, Ratings, Ratings | None]]:
    """Each question that a variable gives, with its ratings, and with those of the candidates too."""
    questions_of = data.variable.kind.questions
    tried = (ratings for _, ratings in questions_of(data.trial)) if data.trial else repeat(None)
    return ((data, *own, with_them) for own, with_them in zip(questions_of(data), tried, strict=False))
