"""A test-retest study, whose one rater need not be named."""

from interjuge.core.study import ONLY_RATER
from interjuge.read.shapes.shape import Seat, Shape, Traits


class OneRater(Shape):
    traits = Traits(one_raters=True)

    def fits(self) -> bool:
        return self.study.has_one_rater

    def seats(self) -> list[Seat]:
        return [Seat(next(iter(self.study.raters), ONLY_RATER))]
