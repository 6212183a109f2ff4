"""Findings on particular items: those left out, those rated once, and those far from the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from interjuge.analyses.lone import PairedOnly
from interjuge.findings.facts import Category, CoefficientValue, Count, PValue
from interjuge.findings.finding import Case, Finding
from interjuge.stats.extremes import Extremes
from interjuge.stats.lone import LoneGap

LONE_SHIFT = 0.02
LONE_EFFECT, LONE_P = 0.1, 0.01
EXTREME_SHIFT = 0.05


@dataclass(frozen=True)
class ExtremeItems(Finding):
    """The headline is `without` once these items are left out. `way` is `level`, `disagreement` or `both`."""

    count: Count
    way: str
    without: CoefficientValue | None

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        result, far = case.estimate, case.analysis.part(Extremes)
        if result and far and _moves(result.estimate, far.without.estimate, EXTREME_SHIFT):
            yield cls(far.count, far.way, far.without.estimate)


@dataclass(frozen=True)
class LoneRatings(Finding):
    """Items rated once move the headline, through its chance agreement. It is `without` on the other items."""

    count: Count
    without: CoefficientValue | None

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        n, paired = case.analysis.n, case.analysis.part(PairedOnly)
        if case.estimate and paired and _moves(case.estimate.estimate, paired.result.estimate, LONE_SHIFT):
            yield cls(n.rated - n.paired, paired.result.estimate)


def _moves(value: float, other: float | None, least: float) -> bool:
    return other is None or abs(other - value) >= least


@dataclass(frozen=True)
class PairedItemsDiffer(Finding):
    """From the `count` items rated once: in the share of a `category`, or else in mean score."""

    count: Count
    category: Category | None
    paired: float
    lone: float
    p: PValue

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        n, gap = case.analysis.n, case.analysis.part(LoneGap)
        if gap and gap.p < LONE_P and gap.effect >= LONE_EFFECT:
            category = None if gap.category is None else case.analysis.variable.categories[gap.category]
            yield cls(n.rated - n.paired, category, gap.paired, gap.lone, gap.p)


@dataclass(frozen=True)
class ExcludedItems(Finding):
    """No coefficient leaves out an item for being `incomplete`, but version 1 of the results has that count."""

    count: Count
    unrated: Count
    rated_once: Count
    incomplete: Count = 0
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        n = case.analysis.n
        if count := n.items - n.paired:
            yield cls(count, n.items - n.rated, n.rated - n.paired)
