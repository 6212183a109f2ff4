"""The ends of a set of scores: each rater's lowest and highest, and the items far from all the others."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from interjuge.core.analysis import Part
from interjuge.core.arrays import Array, factorize, ratio, total
from interjuge.core.estimate import Estimate, Value
from interjuge.core.ratings import Ratings
from interjuge.stats.algebra import product
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design
from interjuge.stats.inference.distributions import f_tail
from interjuge.stats.scores.sums import Sets
from interjuge.stats.seats import Seats

FEWEST, MOST_EXTREME = 5, 10
FALSE_ALARMS = 0.002
"""The share of studies with normal scores in which some item looks extreme, in each of the two ways."""
LEAST_WEIGHT = 0.02
"""Items with less than this share of a sum of squares cannot move a coefficient by much."""


@dataclass(frozen=True, slots=True)
class Extremes(Part):
    """A few items far from all the others, and the headline `without` them."""

    count: int
    way: Literal["level", "disagreement", "both"]
    without: Value


@dataclass(frozen=True, slots=True)
class ScoreRange:
    """Of all a rater's scores. A single one has no standard deviation."""

    rater: str
    lowest: float
    highest: float
    mean: float
    sd: float | None


@dataclass(frozen=True, eq=False)
class DistinctItems:
    """The distinct items. `of_unit` is each unit's, and each stands for `frequency` items that were rated alike."""

    of_unit: Array
    frequency: Array

    @classmethod
    def of(cls, ratings: Ratings) -> Self:
        if ratings.identity is None or not len(ratings.identity):
            return cls(np.arange(len(ratings.size)), ratings.frequency)
        keys, item = factorize(ratings.identity)
        frequency = np.zeros(len(keys), ratings.frequency.dtype)
        frequency[item] = ratings.frequency
        return cls(item, frequency)

    def farthest(self, distance: Array) -> list[Array]:
        """The units of the items with the largest distance, from the top down: a quarter of the items at most."""
        most, own = int(np.clip(self.frequency.sum() // 4, 1, MOST_EXTREME)), np.zeros(len(self.frequency))
        np.maximum.at(own, self.of_unit, distance)
        top = np.argpartition(-own, min(most, len(own) - 1))[:most]
        top = top[np.argsort(-own[top], kind="stable")]
        return [np.flatnonzero(self.of_unit == item) for item in top[np.cumsum(self.frequency[top]) <= most]]

    def count(self, units: Array) -> int:
        return int(self.frequency[np.unique(self.of_unit[units])].sum())


def score_ranges(ratings: Ratings) -> list[tuple[ScoreRange, ...]]:
    """For each group, the raters who scored in it."""
    assert ratings.scores is not None
    seats, scores = Seats.of(ratings), ratings.scores[ratings.value]
    lowest, highest = np.full(len(seats.group), np.inf), np.full(len(seats.group), -np.inf)
    np.minimum.at(lowest, seats.of_rating, scores)
    np.maximum.at(highest, seats.of_rating, scores)
    own = Sets.of(seats.of_rating, len(seats.group), scores - lowest[seats.of_rating], seats.weight, 0)
    figures = np.column_stack([lowest, highest, lowest + own.mean, np.sqrt(own.squares / (own.size - 1))]).tolist()
    found: list[list[ScoreRange]] = [[] for _ in range(ratings.groups)]
    for group, rater, (low, high, mean, sd) in zip(seats.group.tolist(), seats.rater.tolist(), figures, strict=True):
        found[group].append(ScoreRange(ratings.raters[rater], low, high, mean, sd if math.isfinite(sd) else None))
    return [tuple(own) for own in found]


def extremes(design: Design, headline: Coefficient, values: list[Value], same_items: bool) -> list[Extremes | None]:
    """For each group, the extreme items whose removal moves its value of the headline most, if there are any.

    With the `same_items` in several arms, an item is extreme if it is so in any arm, and is removed from them all.
    """
    ratings = design.ratings
    if same_items and ratings.identity is None:
        ratings = replace(ratings, identity=ratings.cluster)
    compared = np.flatnonzero(ratings.size >= 2)
    compared = compared[np.argsort(ratings.group[compared], kind="stable")]
    parts = np.split(compared, np.searchsorted(ratings.group[compared], np.arange(1, ratings.groups)))
    found: list[Extremes | None] = []
    for units, value in zip(parts, values, strict=True):
        own = ratings if len(units) == len(ratings.size) and ratings.groups == 1 else ratings.units(units)
        own = replace(own, group=np.zeros(len(units), np.intp), groups=1)
        items = DistinctItems.of(own)
        enough = isinstance(value, Estimate) and items.frequency.sum() >= FEWEST
        found.append(_costliest(design.on(own), items, headline, value) if enough else None)
    return found


def _costliest(design: Design, items: DistinctItems, headline: Coefficient, whole: Value) -> Extremes | None:
    """Of the items far in level, in disagreement or either way, those without which the headline moves most."""
    ratings = design.ratings
    scores = design.values[ratings.value]
    means = total(ratings.unit, scores, len(ratings.size)) / ratings.size
    noise = (1e-12 * float(np.abs(scores).max())) ** 2
    far = _far_in_level(means, ratings.frequency, items, noise)
    split = _far_in_disagreement(ratings, scores - means[ratings.unit], items, noise)
    ways: dict[frozenset[int], Literal["level", "disagreement", "both"]] = {far | split: "both"}
    ways[far] = "level"
    ways[split] = "disagreement"  # one wild score makes its item both, and is a disagreement
    cases = []
    for units, way in ways.items():
        if units:
            rest = ratings.units(np.delete(np.arange(len(means)), list(units)))
            without = headline.estimate(replace(design, ratings=rest))[0]
            cases.append(Extremes(items.count(np.array(list(units))), way, without))

    def shift(case: Extremes) -> float:
        return np.inf if case.without.estimate is None else abs(case.without.estimate - (whole.estimate or 0))

    return max(cases, key=shift, default=None)


def _weigh_little(squares: Array, frequency: Array, top: list[Array]) -> bool:
    """Whether the top units hold at most LEAST_WEIGHT of the sum of squares. Both arrays are (units,)."""
    return bool(
        sum(product(frequency[units], squares[units]) for units in top) <= LEAST_WEIGHT * product(frequency, squares)
    )


def _far_in_level(means: Array, frequency: Array, items: DistinctItems, noise: float) -> frozenset[int]:
    """The units of the most items such that each lies outside the others' prediction interval (Bonferroni's).

    They are ranked from the median, and tested from the most down, so that they cannot hide each other.
    """
    median = np.quantile(means, 0.5, weights=frequency, method="inverted_cdf")
    top = items.farthest(np.abs(means - median))
    if _weigh_little((means - np.average(means, weights=frequency)) ** 2, frequency, top):
        return frozenset()
    for count in range(len(top), 0, -1):
        chosen = np.concatenate(top[:count])
        rest, weights = np.delete(means, chosen), np.delete(frequency, chosen)
        mean, others = np.average(rest, weights=weights), items.frequency.sum() - items.count(chosen)
        variance = max(np.average((rest - mean) ** 2, weights=weights) * others / (others - 1), noise)
        f = min(((means[units] - mean) ** 2).max() for units in top[:count]) / (variance * (1 + 1 / others))
        if frequency.sum() * f_tail(f, 1, others - 1) < FALSE_ALARMS:
            return frozenset(chosen.tolist())
    return frozenset()


def _far_in_disagreement(ratings: Ratings, deviations: Array, items: DistinctItems, noise: float) -> frozenset[int]:
    """The same, by the F ratio of a unit's residual variance to the others'. A rater's usual offset is no residual."""
    unit, frequency, df, raters = ratings.unit, ratings.frequency, ratings.size - 1, len(ratings.raters)

    def squares(weights: Array) -> Array:
        each = weights[unit]
        offsets = ratio(total(ratings.rater, each * deviations, raters), total(ratings.rater, each, raters))
        return total(unit, (deviations - offsets[ratings.rater]) ** 2, len(df))

    first = squares(frequency)
    top = items.farthest(first / df)
    if _weigh_little(first, frequency, top):
        return frozenset()
    for count in range(len(top), 0, -1):
        weights, chosen = frequency.copy(), np.concatenate(top[:count])
        weights[chosen] = 0
        own, left = squares(weights), product(weights, df) - (np.count_nonzero(np.bincount(ratings.rater)) - 1)
        if left > 0:
            variance = max(product(weights, own) / left, noise) * (1 + 1 / weights.sum())
            p = max(f_tail(own[units] / df[units] / variance, df[units], left).min() for units in top[:count])
            if frequency.sum() * p < FALSE_ALARMS:
                return frozenset(chosen.tolist())
    return frozenset()
