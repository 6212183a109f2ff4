"""Rows that name their own raters: one, for a row for each rating, or several side by side."""

from collections.abc import Collection, Sequence

from interjuge.read.columns import Titles
from interjuge.read.shapes.shape import Seat, Shape, Traits


class Long(Shape):
    traits = Traits(type_raters=True)

    def fits(self) -> bool:
        return self.study.columns.rater is not None

    def seats(self) -> list[Seat]:
        return _seats(self.study.columns.raters)

    def seats_in(self, titles: Titles, taken: Collection[int]) -> list[Seat]:
        entries = self.study.columns.raters
        return _seats([name for entry in entries for name in titles.fillers(entry, self.blank, self.blank, taken)])


def _seats(columns: Sequence[str]) -> list[Seat]:
    return [Seat(column=name, index=at if len(columns) > 1 else None) for at, name in enumerate(columns)]
