"""A measurement for each rating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.study import Variable

if TYPE_CHECKING:
    from polars import Series


class Continuous(Kind):
    key = "continuous"
    keys = frozenset({"range"})
    least_categories = 0
    most_spellings = None
    has_scores = True

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.scores import scores_of

        return scores_of(texts, variable, spelling.decimal)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.scores import is_score

        return is_score(text, variable)

    def level_names(self, data: VariableData) -> list[str]:
        from polars import Series, String

        return Series(data.ratings.scores).cast(String).str.strip_suffix(".0").to_list()


CONTINUOUS = Continuous()
