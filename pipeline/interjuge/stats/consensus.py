"""What most of an item's ratings say."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, ratio, total
from interjuge.core.ratings import Ratings
from interjuge.stats.tallies import Patterns

NONE = -1


@dataclass(frozen=True, eq=False)
class Majority:
    """For each unit: the `level` that has over half of its `size` ratings, or NONE; and the `votes` for that level."""

    level: Array
    votes: Array
    size: Array

    @classmethod
    def of(cls, cell: Array, patterns: Patterns) -> Self:
        """From each unit's cell, and what the cells hold."""
        wins = np.flatnonzero(2 * patterns.count > patterns.size[patterns.cell])
        level, votes = np.full(patterns.cells, NONE), np.zeros(patterns.cells, np.int64)
        level[patterns.cell[wins]], votes[patterns.cell[wins]] = patterns.value[wins], patterns.count[wins]
        return cls(level[cell], votes[cell], patterns.size.astype(np.int64)[cell])

    @property
    def is_disputed(self) -> Array:
        return np.asarray(self.votes < self.size)


def means(ratings: Ratings, values: Array) -> Array:
    """Of each unit's scores, to 14 figures of the largest: means that are equal on paper are then equal."""
    found = ratio(total(ratings.unit, values[ratings.value], len(ratings.size)), ratings.size)
    return found.round(13 - int(np.log10(max(np.abs(found).max(initial=0), 1e-100))))
