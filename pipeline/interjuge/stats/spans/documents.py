"""One variable's matching, added up by document, for all its labels or for one."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.stats.spans.matching import Count, Matching, matching
from interjuge.stats.tallies import Rows


@dataclass(frozen=True, eq=False)
class Documents:
    """Those that two raters or more saw. They are the `rows`."""

    ratings: Ratings
    variable: Variable

    @cached_property
    def matching(self) -> Matching:
        return matching(self.ratings)

    @cached_property
    def label(self) -> int | None:
        return None if self.variable.label is None else self.variable.categories.index(self.variable.label)

    @cached_property
    def units(self) -> Array:
        return np.flatnonzero(self.ratings.size > 1)

    @cached_property
    def rows(self) -> Rows:
        return Rows.of(self.ratings).only(self.units)

    @cached_property
    def owner(self) -> Array:
        """The row of each pair of ratings."""
        return np.asarray((np.cumsum(self.ratings.size > 1) - 1)[self.ratings.unit[self.matching.first]])

    def per_pair(self, *names: Count) -> Array:
        return self.matching.per_pair(self.label, *names)

    def summed(self, *names: Count) -> Array:
        """Over the pairs of raters: (rows,)."""
        return total(self.owner, self.per_pair(*names), len(self.units))

    @cached_property
    def compared(self) -> Array:
        """A span counts once for each other rater who saw its document: (rows,)."""
        return self.summed("first", "second")

    @property
    def marked(self) -> Array:
        return np.asarray(self.compared / (self.ratings.size[self.units] - 1))
