"""Labelled stretches of a text. An item is a document, and a rating is all that one rater marked in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from interjuge.core import limits
from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.stats import severity
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.span_f1 import OverlapF1, SpanF1
from interjuge.stats.design import Design

if TYPE_CHECKING:
    from polars import Series

    from interjuge.core.kind import PartMaker

MOST_SPELT_OUT = 3


class Spans(Kind):
    key = "spans"
    keys = frozenset({"categories", "labels", "no_label", "unit"})
    least_categories = 1
    most_spellings = 5 * limits.CATEGORIES
    traits = frozenset({"passages"})
    sentences = "spans"
    whole: ClassVar[str | None] = "all_labels"
    few_items = 20

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.spans.labels import labels_of

        return labels_of(texts, variable, spelling)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.labels import Labels

        return Labels(variable).holds_rating(text)

    def level_names(self, data: VariableData) -> list[str]:
        marks, labels = data.ratings.marks, data.variable.categories
        assert marks

        def name(first: int, last: int) -> str:
            shown = range(first, min(last, first + MOST_SPELT_OUT))
            each = [f"{labels[marks.label[at]]} {marks.start[at]}-{marks.end[at]}" for at in shown]
            return ", ".join(each + ["..."] * (last > shown.stop)) or "∅"

        return [name(*ends) for ends in pairwise([0, *np.cumsum(marks.size).tolist()])]

    def size(self, variable: Variable) -> tuple[int, int]:
        return 1 + len(variable.categories), len(variable.categories) ** 2

    def questions(self, data: VariableData) -> Iterator[tuple[Variable, Ratings]]:
        """All the labels together, then each."""
        yield data.variable, data.ratings
        for label in data.variable.categories if len(data.variable.categories) > 1 else ():
            yield replace(data.variable, kind=ONE_LABEL, label=label), data.ratings

    def usual(self, _design: Design) -> list[Coefficient]:
        return [SpanF1(), OverlapF1()]

    def second_opinion(self, design: Design) -> Coefficient:
        return SpanF1() if design.variable.headline == OverlapF1.name else OverlapF1()

    def for_pairs(self, headline: Coefficient, _variable: Variable) -> Coefficient:
        return headline

    def rationale(self, _headline: Coefficient) -> str:
        return "spans"

    def parts(self) -> Sequence[PartMaker]:
        from interjuge.analyses import spans

        return spans.spans, spans.on_units, spans.panel, spans.reference

    def severity(self, ratings: Ratings, variable: Variable) -> Array:
        return severity.of_labels(ratings, variable)


class OneLabel(Spans):
    """The spans of one label."""

    whole = None
    is_a_detail = True


SPANS, ONE_LABEL = Spans(), OneLabel()
