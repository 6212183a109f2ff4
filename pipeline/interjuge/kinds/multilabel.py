"""A set of labels for each rating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.study import Variable
from interjuge.kinds.categorical import NOMINAL

if TYPE_CHECKING:
    from polars import Series


class Multilabel(Kind):
    key = "multilabel"
    keys = frozenset({"categories", "no_label"})
    least_categories = 1
    most_spellings = 200_000

    @property
    def checked_as(self) -> Kind:
        """Each label is a question of its own, answered yes or no."""
        return NOMINAL

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.sets import sets_of

        return sets_of(texts, variable, spelling)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.sets import LabelSets

        return LabelSets(variable).holds_rating(text)

    def level_names(self, data: VariableData) -> list[str]:
        categories = data.variable.categories
        return [", ".join(categories[index] for index in sorted(own)) or "∅" for own in data.label_sets]

    def size(self, variable: Variable) -> tuple[int, int]:
        return 1 + len(variable.categories), 0


MULTILABEL = Multilabel()
