"""A seat is one rater in one group."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, Matrix, factorize, matrix, narrowest, total
from interjuge.core.ratings import Ratings


@dataclass(frozen=True, eq=False)
class Seats:
    """Those that have ratings. `of_rating` is each rating's seat, and `weight` its items."""

    group: Array
    rater: Array
    of_rating: Array
    weight: Array

    @classmethod
    def of(cls, ratings: Ratings) -> Self:
        keys, seat = factorize(ratings.seats())
        weight = np.repeat(ratings.frequency.astype(float), ratings.size)
        return cls(*np.divmod(keys.astype(np.intp), len(ratings.raters)), seat.astype(narrowest(len(keys))), weight)

    def total(self, per_rating: Array | float) -> Array:
        """The sum over each seat's items: (seats,)."""
        return total(self.of_rating, self.weight * per_rating, len(self.group))

    def by(self, column: Array, columns: int) -> Matrix:
        """The items of each seat, by the column of each rating: (seats, columns)."""
        return matrix(self.of_rating, column, self.weight, (len(self.group), columns))
