"""One variable's ratings, with the views of them that the coefficients share, each built once."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.ratings import Ratings
from interjuge.core.study import IntervalMethod, Variable
from interjuge.stats.scores.scores import Scores
from interjuge.stats.tallies import (
    Patterns,
    Rows,
    Sample,
    pattern_sample,
    two_rater_sample,
    unit_patterns,
)


@dataclass(frozen=True, eq=False)
class Design:
    """Items rated once enter chance agreement only if it `counts_lone` ratings, as Gwet's (2014) does.

    `known` spares the search for the patterns when the same units are only grouped another way.
    """

    ratings: Ratings
    variable: Variable
    interval: IntervalMethod = "score"
    confidence: float = 0.95
    counts_lone: bool = False
    known: tuple[Array, Patterns] | None = None

    @property
    def least_ratings(self) -> int:
        """How many an item needs to enter chance agreement."""
        return 1 if self.counts_lone else 2

    @property
    def has_table(self) -> bool:
        return self.named_raters == 2 and self.variable.kind.is_cross_tabulated

    @property
    def named_raters(self) -> int:
        """Those who can be told apart."""
        return 0 if self.ratings.is_anonymous else len(self.ratings.raters)

    @property
    def is_balanced(self) -> bool:
        """Whether every item rated twice has all the ratings that any has."""
        size = self.ratings.size
        return bool(((size < 2) | (size == len(self.ratings.raters))).all())

    @property
    def method(self) -> str:
        """The interval of the chance-corrected coefficients. Only Cohen's kappa has a simple one."""
        if self.interval != "score":
            return "wald"
        return "jackknife" if self.variable.kind.has_scores else "score"

    @property
    def values(self) -> Array:
        """Each level as a measurement: (q,)."""
        return np.array(self.variable.values) if self.ratings.scores is None else self.ratings.scores

    @cached_property
    def units(self) -> tuple[Array, Patterns]:
        return self.known or unit_patterns(self.ratings)

    @cached_property
    def table(self) -> Sample:
        """Two raters, on the items that both rated."""
        return two_rater_sample(self.ratings)

    @cached_property
    def patterns(self) -> Sample:
        """Every item that enters chance agreement."""
        cell, patterns = self.units
        return pattern_sample(replace(Rows.of(self.ratings), cell=cell), patterns, self.least_ratings)

    @cached_property
    def scores(self) -> Scores:
        """Of the items scored twice or more."""
        return Scores.of(self.ratings, self.values)

    @property
    def sample(self) -> Sample:
        return self.table if self.has_table else self.patterns

    def on(self, ratings: Ratings) -> "Design":
        """The same variable and settings, for other ratings."""
        return replace(self, ratings=ratings, known=None)

    def regrouped(self, group: Array, groups: int) -> "Design":
        """The same units in other groups. `group` is (units,)."""
        ratings = replace(self.ratings, group=group, groups=groups)
        return replace(self, ratings=ratings, known=None if self.has_table else self.units)
