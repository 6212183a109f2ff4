"""The analysis of variance behind an ICC: its F tests, and the intervals of Shrout and Fleiss (1979).

R, C and E are the mean squares of items, raters and residual. On incomplete scores, the first two are each adjusted
for the other.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, combine, total
from interjuge.stats.inference.distributions import f_quantile, f_tail
from interjuge.stats.inference.jackknife import Limits
from interjuge.stats.scores.scores import Scores


@dataclass(frozen=True, eq=False)
class Anova:
    """`squares` stacks R, C and E: (3, groups). `f` tests that the items differ, on `df1` and `df2`."""

    squares: Array
    f: Array
    df1: Array
    df2: Array

    @classmethod
    def of(cls, scores: Scores, model: int) -> Self:
        """The one-way model takes no raters' levels out."""
        sums = scores.whole
        items, raters, error = sums.items, sums.raters, sums.residual / sums.residual_df
        levels = np.maximum(items.squares - sums.residual, 0) / _positive(raters.count - scores.camps)
        if model == 1:
            between, df1, df2 = sums.squares - items.squares, items.count - 1, items.size - items.count
        else:
            between, df1, df2 = raters.squares - sums.residual, items.count - scores.camps, sums.residual_df
        between = np.maximum(between, 0) / _positive(df1)
        return cls(np.array([between, levels, error]), between / (sums.within_items if model == 1 else error), df1, df2)

    def limits(self, scores: Scores, model: int, confidence: float) -> Limits:
        """Of the ICC of one rating. They mean nothing unless it `has_f_limits`."""
        items = scores.whole.items
        n, k = items.count, items.size / items.count
        if model == 2:
            return agreement_limits(self.squares, n, k, confidence)
        f, df1, df2 = self.f, self.df1, self.df2
        bounds = f / f_quantile(confidence, df1, df2), f * f_quantile(confidence, df2, df1)
        low, high = (1 - k / (bound + k - 1) for bound in bounds)
        return low, high

    def equal_levels(self, scores: Scores) -> Array:
        """The p-value of the raters' F = C/E. Clusters deflate F by the residuals' design effect (Rao and Scott)."""
        sums, seats, parts = scores.whole, scores.seats, scores.jackknife.ways[-1]
        f, n, clusters = self.squares[1] / self.squares[2], sums.items.count, parts.count
        if parts.of_row is not None:
            example, cell = combine(parts.of_row[scores.ratings.unit], seats.of_rating)
            squares = total(cell, seats.weight * scores.residual, len(example)) ** 2
            together = total(seats.group[seats.of_rating[example]], squares, len(n))
            f = f * (sums.residual * n / (n - 1)) / (together * clusters / (clusters - 1))
        return f_tail(f, sums.raters.count - scores.camps, sums.residual_df * (clusters - 1) / (n - 1))


def has_f_limits(scores: Scores, model: int) -> Array:
    """They exist only for single readings, and for scores that balance the model."""
    items = scores.whole.items
    is_balanced = items.pairs * items.count == items.size**2 if model == 1 else scores.is_complete
    return np.asarray(is_balanced & (scores.whole.repeats[1] == 0))


def _positive(df: Array) -> Array:
    return np.where(df > 0, df, np.nan)


def agreement_limits(squares: Array, n: Array, k: Array | int, confidence: float) -> Limits:
    """The limits of ICC(2,1) on complete scores, with Satterthwaite's degrees of freedom: two of (groups,)."""
    items, raters, residual = squares
    value = (items - residual) / (items + (k - 1) * residual + k * (raters - residual) / n)
    a, b = k * value * raters, (n * (1 + (k - 1) * value) - k * value) * residual
    df = (k - 1) * (n - 1) * (a + b) ** 2 / ((n - 1) * a**2 + b**2)
    df = np.where((value < 0) & (df < 1), (k - 1) * (n - 1), df)  # a negative estimate can cancel them all
    upper, lower = f_quantile(confidence, n - 1, df), f_quantile(confidence, df, n - 1)
    rest = k * raters + (k * n - k - n) * residual
    return (
        n * (items - upper * residual) / (upper * rest + n * items),
        n * (lower * items - residual) / (rest + n * lower * items),
    )
