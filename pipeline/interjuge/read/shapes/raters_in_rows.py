"""A row for each rater, and a column for each item, as survey tools export them."""

from collections.abc import Collection
from dataclasses import replace

from interjuge.core import limits
from interjuge.core.problem import problem
from interjuge.core.study import ANONYMOUS, Variable
from interjuge.errors import InputError
from interjuge.read.columns import Titles
from interjuge.read.picked import Picked
from interjuge.read.shapes.shape import Seat, Shape, Traits
from interjuge.read.sheet import Sheet


class RatersInRows(Shape):
    traits = Traits()
    blank = "{item}"

    def fits(self) -> bool:
        return bool(self.study.items)

    def seats(self) -> list[Seat]:
        return [Seat(entry) for entry in self.study.items]

    def seats_in(self, titles: Titles, taken: Collection[int]) -> list[Seat]:
        pattern = self.patterns(self.study.variables[0])[0]
        return [Seat(name) for entry in self.study.items for name in titles.fillers(entry, pattern, self.blank, taken)]

    def usual_column(self, variable: Variable) -> str:
        return "{item}" if variable.name is None else "{item}_{variable}"

    def keys(self) -> list[str]:
        return [*super().keys(), *self.study.columns.raters]

    def pick(self, sheet: Sheet) -> Picked:
        """The seats are items, and one rater fills them all."""
        if len(sheet.header) > limits.ITEM_COLUMNS:
            raise InputError(problem("columns.too_many_items", sheet.name, limit=limits.ITEM_COLUMNS))
        picked, column = super().pick(sheet), self.study.columns.rater
        name = ANONYMOUS if self.study.is_anonymous else self.source.rater
        rater = sheet.titles.matching(column)[0] if column else name
        return replace(picked, raters=(rater,), items=tuple(map(str, picked.raters)))
