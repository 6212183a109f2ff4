"""A panel of three raters or more: each against the rest, and pair by pair."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import median_high, quantiles
from typing import Self

import numpy as np

from interjuge.analyses import pairs
from interjuge.analyses.guessers import Guessers, guessers
from interjuge.analyses.pairs import Pair
from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.stats.others import OtherLabels, Others, OtherScores

ENOUGH_ITEMS = 20


def enough_items(loads: Iterable[int]) -> int:
    """What it takes to be ranked in a crowd: ENOUGH_ITEMS, or the crowd's median if that is less."""
    return min(ENOUGH_ITEMS, max(median_high(loads), 1))


@dataclass(frozen=True, slots=True)
class RaterProfile:
    """One rater against the others, on the items that they share.

    Categories give `agreement` and `kappa`, and spans `f1`; scores give `bias` and `deviation`, the mean signed and
    absolute difference from the others' mean. `without` is the group's coefficient without this rater.
    `dissent` is a z score: how surely this rater lies further from the others than they do.
    """

    rater: str
    n: int
    without: float | None
    agreement: float | None = None
    kappa: float | None = None
    bias: float | None = None
    deviation: float | None = None
    dissent: float | None = None
    f1: float | None = None

    @property
    def coefficient(self) -> float | None:
        return self.kappa if self.f1 is None else self.f1

    @property
    def standing(self) -> float:
        """Against the others: the lower, the weaker. A kappa is undefined only where nobody ever differs."""
        if self.deviation is not None:
            return -self.deviation
        return 2 if self.coefficient is None else self.coefficient


@dataclass(frozen=True)
class Crowd:
    """The `quartiles` of the agreement, or the deviation, of the `busy` raters: those with `enough` items.

    There are none if no such rater has a value.
    """

    enough: int
    busy: int
    quartiles: Sequence[float]


@dataclass(frozen=True)
class Panel(Part):
    """The `profiles` are of those who rated in this slice. There are no `pairs` if they would be too many."""

    profiles: tuple[RaterProfile, ...]
    pairs: tuple[Pair, ...]
    guessers: Guessers | None = None

    @property
    def raters(self) -> tuple[str, ...]:
        return tuple(profile.rater for profile in self.profiles)

    def ranked(self) -> list[RaterProfile]:
        """From the weakest."""
        return sorted(self.profiles, key=lambda profile: profile.standing)

    def crowd(self) -> Crowd:
        """In brief, for when they are too many to list."""
        enough = enough_items(profile.n for profile in self.profiles)
        busy = [own for own in self.profiles if own.n >= enough]
        figures = [x for own in busy for x in (own.agreement, own.deviation, own.f1) if x is not None]
        doubled = figures * 2  # as `quantiles` takes two at least
        return Crowd(enough, len(busy), quantiles(doubled, method="inclusive") if figures else ())

    def holding(self, other: Self) -> Self:
        return replace(self, pairs=tuple(map(Pair.holding, self.pairs, other.pairs)))


def panel_on_categories(question: Question) -> Sequence[Panel | None]:
    design = question.design
    if design.named_raters <= 2:
        return question.nothing
    each_pair, others = pairs.all_on_categories(question), OtherLabels(design, question.choice.pair.metric(design))
    profiles = _profiles(question, others, agreement=others.agreement(), kappa=others.kappa())
    return list(map(Panel, profiles, each_pair, guessers(question, others)))


def panel_on_scores(question: Question) -> Sequence[Panel | None]:
    if question.design.named_raters <= 2:
        return question.nothing
    each_pair, others = pairs.all_on_scores(question), OtherScores(question.design)
    profiles = _profiles(question, others, bias=others.bias(), deviation=others.distance())
    return list(map(Panel, profiles, each_pair, guessers(question, others)))


def _profiles(question: Question, others: Others, **columns: Array) -> list[tuple[RaterProfile, ...]]:
    """For each group, the raters who rated in it, in order. Each column is (seats,)."""
    ratings, seats = question.design.ratings, others.seats
    columns |= {"without": question.choice.without.without_each(others), "dissent": others.dissent()}
    found: list[list[RaterProfile]] = [[] for _ in range(ratings.groups)]
    table = np.column_stack(list(columns.values())).tolist()
    for group, rater, n, row in zip(seats.group.tolist(), seats.rater.tolist(), others.n.tolist(), table, strict=True):
        figures = {name: x if math.isfinite(x) else None for name, x in zip(columns, row, strict=True)}
        found[group].append(RaterProfile(ratings.raters[rater], round(n), **figures))
    return [tuple(group) for group in found]
