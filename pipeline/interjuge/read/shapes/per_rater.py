"""A file, or a sheet, for each rater."""

from interjuge.read.shapes.shape import Seat, Shape, Traits


class PerRater(Shape):
    traits = Traits(one_raters=True)

    def fits(self) -> bool:
        return self.source.rater is not None

    def seats(self) -> list[Seat]:
        return [Seat(self.source.rater)]
