"""Findings on the categories: one that dominates, one never used, and two that are confused."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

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
        analysis, counts = case.analysis, case.analysis.category_ratings
        if counts is None or np.count_nonzero(counts) < 2 or not case.estimate:
            return
        agreement, chance, share = analysis.agreement, analysis.chance, float(counts.max() / counts.sum())
        if agreement is None or chance is None or below(share, DOMINANT, 3):
            return
        if below(case.estimate.estimate, CLINICAL_FLOOR) and not below(agreement, AGREEMENT_BENCHMARK, 3):
            labels = analysis.variable.categories
            rarest, quoted = labels[analysis.rarest], minority(analysis)
            on_rarest, on_quoted = (
                analysis.statistics[f"specific_agreement[{c}]"].estimate or 0.0 for c in (rarest, quoted)
            )
            yield cls(labels[counts.argmax()], share, agreement, chance, rarest, on_rarest, quoted, on_quoted)


@dataclass(frozen=True)
class MainConfusion(Finding):
    first: Category
    second: Category
    share: Share

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        analysis, counts, labels = case.analysis, case.analysis.category_ratings, case.analysis.variable.categories
        if case.estimate and counts is not None and np.count_nonzero(counts) > 2 and analysis.confusions:
            main, *others = analysis.confusions
            is_ahead = not others or main.share > others[0].share + 1e-9
            if main.count >= 3 and main.share >= NOTABLE_CONFUSION and is_ahead:
                yield cls(labels[main.first], labels[main.second], main.share)


@dataclass(frozen=True)
class UnusedCategory(Finding):
    categories: Categories

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        counts, labels = case.analysis.category_ratings, case.analysis.variable.categories
        if counts is not None and counts.any() and not counts.all():
            yield cls(tuple(label for label, count in zip(labels, counts, strict=True) if not count))
