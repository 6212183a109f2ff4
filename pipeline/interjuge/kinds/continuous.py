"""A measurement for each rating."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.stats import severity
from interjuge.stats.coefficients.alpha import IntervalAlpha
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.icc import ICC_2_1, Icc
from interjuge.stats.design import Design

if TYPE_CHECKING:
    from polars import Series

    from interjuge.core.kind import PartMaker


class Continuous(Kind):
    key = "continuous"
    keys = frozenset({"range", "unit"})
    least_categories = 0
    most_spellings = None
    has_scores = True
    traits = frozenset({"numbers"})
    sentences = "scores"

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.scores import scores_of

        return scores_of(texts, variable, spelling.decimal)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.scores import is_score

        return is_score(text, variable)

    def level_names(self, data: VariableData) -> list[str]:
        from polars import Series, String

        return Series(data.ratings.scores).cast(String).str.strip_suffix(".0").to_list()

    def usual(self, design: Design) -> list[Coefficient]:
        if design.ratings.is_anonymous:
            return [Icc(model=1), Icc(model=1, average=True), IntervalAlpha()]
        return [ICC_2_1, *Icc.forms(), *([IntervalAlpha()] if design.ratings.repeats is None else [])]

    def for_pairs(self, _headline: Coefficient, _variable: Variable) -> Coefficient:
        return ICC_2_1

    def rationale(self, headline: Coefficient) -> str:
        return headline.convention.key

    def parts(self) -> Sequence[PartMaker]:
        from interjuge.analyses import lone, raters, reference, scores

        return (
            scores.errors,
            scores.bias,
            scores.ranges,
            scores.extreme_items,
            lone.gaps,
            raters.panel_on_scores,
            reference.on_scores,
        )

    def severity(self, ratings: Ratings, _variable: Variable) -> Array:
        return severity.of_scores(ratings)


CONTINUOUS = Continuous()
