"""One category for each rating, in no order or ranked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interjuge.core import limits
from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.study import Variable

if TYPE_CHECKING:
    from polars import Series


class Nominal(Kind):
    key = "nominal"
    keys = frozenset({"categories"})
    least_categories = 2
    most_spellings = 5 * limits.CATEGORIES
    is_cross_tabulated = True

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.labels import categories_of

        return categories_of(texts, variable)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.labels import Labels

        return Labels(variable).holds_rating(text)

    def level_names(self, data: VariableData) -> list[str]:
        return list(data.variable.categories)


class Ordinal(Nominal):
    key = "ordinal"
    keys = frozenset({"categories", "weights", "scores"})
    is_ordered = True


NOMINAL, ORDINAL = Nominal(), Ordinal()
