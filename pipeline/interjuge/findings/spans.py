"""Findings on spans: where the disagreement lies, and what a document without any may mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.analyses.spans import Spans
from interjuge.findings.facts import Category, Count, Share
from interjuge.findings.finding import Case, Finding

FEW_SPANS, WORTH_CHECKING = 20, 0.10


@dataclass(frozen=True)
class UnmarkedOrUnseen(Finding):
    """A table has no row for some rater on `count` documents, and never says that a rater marked nothing."""

    count: Count
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        found, n = case.analysis.part(Spans), case.analysis.n
        if found and not case.study.tool and not found.has_blanks and n.complete < n.items:
            yield cls(n.items - n.complete)


@dataclass(frozen=True)
class ReferenceGaps(Finding):
    """The reference lacks up to `count` of the documents that a rater saw, who is judged on the others."""

    count: Count
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (found := case.analysis.part(Spans)) and found.unjudged and case.analysis.against_reference:
            yield cls(found.unjudged)


@dataclass(frozen=True)
class NothingMarked(Finding):
    """That `share` of the disputed spans lie in documents in which the other rater marked nothing at all."""

    share: Share
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        found = case.analysis.part(Spans)
        if found and found.against_nothing > WORTH_CHECKING * found.disputed:
            yield cls(found.against_nothing / found.disputed)


@dataclass(frozen=True)
class FewSpans(Finding):
    count: Count

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (found := case.analysis.part(Spans)) and 0 < found.marked < FEW_SPANS:
            yield cls(found.marked)


@dataclass(frozen=True)
class MainDispute(Finding):
    """The commonest `way` in which spans go unmatched, unless two tie."""

    way: str
    share: Share
    is_of_items = True

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if found := case.analysis.part(Spans):
            first, second, *_ = sorted(found.unmatched, key=found.unmatched.__getitem__, reverse=True)
            if found.unmatched[first] > found.unmatched[second]:
                yield cls(first, found.unmatched[first] / found.disputed)


@dataclass(frozen=True)
class ConfusedLabels(Finding):
    """The two that were most often given to the same start and end, unless two pairs tie."""

    first: Category
    second: Category
    count: Count

    @classmethod
    def find(cls, case: Case) -> Iterator[Self]:
        if (found := case.analysis.part(Spans)) and found.matrix is not None:
            both_ways = found.matrix + found.matrix.T if found.is_directed else found.matrix
            swaps, labels = np.triu(both_ways, 1), case.analysis.variable.categories
            if (most := int(swaps.max())) > 1 and (swaps == most).sum() == 1:
                first, second = np.unravel_index(swaps.argmax(), swaps.shape)
                yield cls(labels[first], labels[second], most)
