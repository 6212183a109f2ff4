"""A table of counts: each cell stands for that many items, rated so by two raters."""

from interjuge.read.picked import Picked
from interjuge.read.shapes.count_table import read_counts
from interjuge.read.shapes.shape import Seat, Shape, Traits
from interjuge.read.sheet import Sheet
from interjuge.read.unpack import File


class CountTable(Shape):
    traits = Traits(notes=False)

    def fits(self) -> bool:
        return self.source.is_table

    def seats(self) -> list[Seat]:
        return [Seat(name) for name in self.study.listed_raters]

    def sheets(self, file: File | None) -> list[Sheet]:
        return [read_counts(self.source, file, self.study.variables[0], self.needs(), self.study.config_name)]

    def pick(self, sheet: Sheet) -> Picked:
        return Picked(self.study.listed_raters, (((0,), (1,)),), frequency=2)
