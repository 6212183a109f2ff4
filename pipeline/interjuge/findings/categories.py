"""Findings on the categories: one that dominates, one never used, and two that are confused."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from interjuge.analyses.categories import ByCategory
from interjuge.core.rounding import below
from interjuge.core.scales import AGREEMENT_BENCHMARK, CLINICAL_FLOOR
from interjuge.findings.facts import Categories, Category, Share
from interjuge.findings.finding import Case, Finding
from interjuge.findings.minority import minority

DOMINANT = 0.70
NOTABLE_CONFUSION = 0.10


@dataclass(frozen=True)
class PrevalenceParadox(Finding):
    """`agreement` and `chance` are exact, whatever the headline's weights. Sentences quote the `minority` category."""

    category: Category
    share: Share
    agreement: Share
    chance: Share
    rarest: Category
    rarest_agreement: Share
    minority: Category
    minority_agreement: Share

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis, categories = case.analysis, case.analysis.part(ByCategory)
        if not categories or categories.table.in_use < 2 or not case.estimate:
            return
        table, agreement, chance = categories.table, analysis.agreement, analysis.chance
        share = float(table.shares[table.commonest])
        if agreement is None or chance is None or below(share, DOMINANT, 3):
            return
        if below(case.estimate.estimate, CLINICAL_FLOOR) and not below(agreement, AGREEMENT_BENCHMARK, 3):
            labels = analysis.variable.categories
            rarest, quoted = labels[table.rarest], minority(categories)
            on_rarest, on_quoted = (categories.specific[label].estimate or 0.0 for label in (rarest, quoted))
            yield cls(labels[table.commonest], share, agreement, chance, rarest, on_rarest, quoted, on_quoted)


@dataclass(frozen=True)
class MainConfusion(Finding):
    first: Category
    second: Category
    share: Share

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis, table, labels = case.analysis, case.analysis.table, case.analysis.variable.categories
        if case.estimate and table and table.in_use > 2 and analysis.confusions:
            main, *others = analysis.confusions
            is_ahead = not others or main.share > others[0].share + 1e-9
            if main.count >= 3 and main.share >= NOTABLE_CONFUSION and is_ahead:
                yield cls(labels[main.first], labels[main.second], main.share)


@dataclass(frozen=True)
class UnusedCategory(Finding):
    categories: Categories

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        table, labels = case.analysis.table, case.analysis.variable.categories
        if table and 0 < table.in_use < len(labels):
            yield cls(tuple(label for label, count in zip(labels, table.ratings, strict=True) if not count))
