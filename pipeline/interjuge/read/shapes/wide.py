"""A row for each item, and a column for each rater."""

from interjuge.core.study import Variable
from interjuge.read.shapes.shape import Seat, Shape, Traits


class Wide(Shape):
    traits = Traits(holds_whole_items=True)

    def fits(self) -> bool:
        return True

    def seats(self) -> list[Seat]:
        return [Seat(name) for name in self.study.listed_raters]

    def usual_column(self, variable: Variable) -> str:
        return "{rater}" if variable.name is None else "{variable}_{rater}"
