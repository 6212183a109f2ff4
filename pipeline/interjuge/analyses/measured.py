"""A coefficient on some of a study's ratings, such as those of one group of raters, and the difference of two."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from interjuge.analyses.question import Question
from interjuge.core.arrays import Array
from interjuge.core.estimate import Value
from interjuge.core.ratings import Ratings
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.design import Design
from interjuge.stats.inference import contrast
from interjuge.stats.scores.errors import Errors
from interjuge.stats.tallies import Rows

Key = TypeVar("Key")


@dataclass(frozen=True, slots=True, eq=False)
class Measured:
    """The `result` of the `coefficient` on `n` items. Labels may also give an `agreement`, and scores give `errors`."""

    n: int
    coefficient: Coefficient
    result: Value
    agreement: Value | None = None
    errors: Errors | None = None

    @property
    def statistics(self) -> dict[str, Value]:
        """Under their public keys."""
        found = {PercentAgreement.name: self.agreement} if self.agreement else {}
        return found | {self.coefficient.key: self.result} | (self.errors.statistics() if self.errors else {})

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            result=self.result.holding(other.result),
            agreement=self.agreement and other.agreement and self.agreement.holding(other.agreement),
            errors=self.errors and other.errors and self.errors.holding(other.errors),
        )


def each_holding(own: Mapping[Key, Measured], others: Mapping[Key, Measured]) -> dict[Key, Measured]:
    return {key: value.holding(others[key]) for key, value in own.items()}


def design_of(question: Question, ratings: Ratings) -> Design:
    """Only items that have the pairs compared enter it."""
    return replace(question.design.on(ratings), counts_lone=False)


def fitting(question: Question, design: Design, for_many: type[Coefficient]) -> Coefficient:
    """The study's coefficient, unless that is a default kappa or cannot apply: then Cohen's kappa, or `for_many`."""
    own = question.choice.subset
    if own.obstacle_in(design) or (own.has_usual_chance and not design.variable.headline):
        return (CohenKappa if design.has_table else for_many)(question.choice.pair.weighting)
    return own


def measure(coefficient: Coefficient, design: Design, counts: Array, has_agreement: bool = True) -> list[Measured]:
    """For each group. `counts` marks the units that it rests on."""
    nothing, items = [None] * design.ratings.groups, design.ratings.per_group(counts).astype(int).tolist()
    agreements = PercentAgreement().estimate(design) if has_agreement and not coefficient.takes_repeats else nothing
    columns = zip(items, coefficient.estimate(design), agreements, coefficient.errors(design) or nothing, strict=True)
    return [Measured(n, coefficient, value, agreement, errors) for n, value, agreement, errors in columns]


def differences(
    ratings: Ratings, first: list[Measured], second: list[Measured], pulls: tuple[Array, Array], compared: Array
) -> list[Value]:
    """Second minus first in each group, from the `pulls` of the units of these `ratings` on each.

    `compared` marks the units that have a pair of ratings in either.
    """
    is_shrunk = not first[0].coefficient.takes_repeats
    links = contrast.on_same_units(Rows.of(ratings), *pulls, compared, is_shrunk)
    return [contrast.mover(a.result, b.result, link) for a, b, link in zip(first, second, links.tolist(), strict=True)]
