"""A row for each rating, with a column that names the rater."""

from interjuge.read.shapes.shape import Seat, Shape, Traits


class Long(Shape):
    traits = Traits(type_raters=True)

    def fits(self) -> bool:
        return self.study.columns.rater is not None

    def seats(self) -> list[Seat]:
        return [Seat(column=self.study.columns.rater)]
