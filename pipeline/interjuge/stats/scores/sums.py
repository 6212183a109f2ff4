"""The sums of squares of N scores, on n items by k raters, and the variances that they give.

    W = Σ SSᵢ / (N - n)        within items
    V = Σ SSⱼ / (N - k)        within raters
    T = (N·SS - Σ nᵢSSᵢ - Σ mⱼSSⱼ) / (N² - Σ nᵢ² - Σ mⱼ² + N)

Item i has nᵢ scores with the sum of squares SSᵢ, and rater j has mⱼ with SSⱼ. T is half the mean squared difference of
two scores that share neither item nor rater. A score may be the mean of r readings, whose variance is P.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from interjuge.core.arrays import Array, ratio, total


class Tally(NamedTuple):
    """Over some sets of scores, such as the items: their `count`, and Σ size, Σ size², Σ SS and Σ size × SS."""

    count: Array  # type: ignore[assignment]
    size: Array
    pairs: Array
    squares: Array
    spread: Array

    @classmethod
    def of(cls, size: Array, squares: Array) -> Self:
        """Each set on its own."""
        return cls((size > 0).astype(float), size, size * size, squares, size * squares)

    def less(self, other: "Tally") -> "Tally":
        return Tally(*map(np.subtract, self, other))

    def at(self, chosen: Array) -> "Tally":
        return Tally(*(own[chosen] for own in self))

    def summed(self, index: Array, length: int, weight: Array | None = None) -> "Tally":
        return Tally(*(total(index, own if weight is None else own * weight, length) for own in self))


@dataclass(frozen=True, eq=False)
class Sets:
    """Scores in sets, each of a `size`, a `mean` and a sum of `squares`; and each score's `deviation` from its mean."""

    size: Array
    mean: Array
    squares: Array
    deviation: Array

    @classmethod
    def of(cls, index: Array, sets: int, scores: Array, weight: Array, noise: float) -> Self:
        size = total(index, weight, sets)
        mean = ratio(total(index, weight * scores, sets), size)
        deviation = scores - mean[index]
        deviation[np.abs(deviation) <= noise] = 0
        mean[np.abs(mean) <= noise] = 0
        return cls(size, mean, total(index, weight * deviation**2, sets), deviation)

    @property
    def tally(self) -> Tally:
        return Tally.of(self.size, self.squares)

    def loss(self, chosen: Array, count: Array | float, deviations: Array, squares: Array) -> Tally:
        """What each `chosen` set loses with `count` of its scores, given the sums of their deviations and squares."""
        size, before = self.size[chosen], self.squares[chosen]
        left = size - count
        lost = np.where(left > 1, squares + ratio(deviations**2, left), before)
        return Tally((left == 0).astype(float), size - left, count * (size + left), lost, left * lost + count * before)


@dataclass(frozen=True, eq=False)
class Sums:
    """All are arrays of one shape. `residual` is the sum of squares of item + rater, on `residual_df`.

    `repeats` stacks, over the scores, the squares of their readings, Σ (r - 1) and Σ 1/r.
    """

    squares: Array
    items: Tally
    raters: Tally
    residual: Array
    residual_df: Array
    repeats: Array

    @property
    def within_items(self) -> Array:
        return np.asarray(self.items.squares / (self.items.size - self.items.count))

    @property
    def within_raters(self) -> Array:
        return np.asarray(self.raters.squares / (self.items.size - self.raters.count))

    @property
    def unrelated(self) -> Array:
        items, raters, size = self.items, self.raters, self.items.size
        pairs = size * size - items.pairs - raters.pairs + size
        return np.asarray((size * self.squares - items.spread - raters.spread) / np.where(pairs > 0, pairs, np.nan))

    @property
    def between_items(self) -> Array:
        """The one-way model's: (SSB - (n - 1)W) / (N - Σ nᵢ² / N), where SSB = SS - Σ SSᵢ."""
        items = self.items
        spare = self.squares - items.squares - (items.count - 1) * self.within_items
        return np.asarray(spare / np.where(items.count > 1, items.size - items.pairs / items.size, np.nan))

    @property
    def within_readings(self) -> Array:
        """P."""
        return ratio(self.repeats[0], self.repeats[1])

    @property
    def averaged_away(self) -> Array:
        """H = (1 - the mean of 1/r) P: the part of one reading's variance that the mean of r readings hides."""
        return np.asarray((1 - self.repeats[2] / self.items.size) * self.within_readings)

    def variances(self, model: int) -> tuple[Array, Array]:
        """Between items, and of the error of one reading, in that model of Shrout and Fleiss."""
        error = self.residual / self.residual_df if model == 3 else self.within_items
        between = self.between_items if model == 1 else (self.unrelated if model == 2 else self.within_raters) - error
        return between, np.maximum(error, 0) + self.averaged_away
