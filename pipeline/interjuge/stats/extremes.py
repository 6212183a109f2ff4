"""The ends of a set of scores: each rater's lowest and highest, and the items far from all the others."""

from dataclasses import replace
from typing import Literal

import numpy as np

from interjuge.core.analysis import Extremes, ScoreRange
from interjuge.core.arrays import Array, factorize, ratio, total
from interjuge.core.estimate import Estimate, Value
from interjuge.core.ratings import Ratings
from interjuge.stats.coefficients import Coefficient
from interjuge.stats.design import Design
from interjuge.stats.distributions import f_tail

FEWEST, MOST_EXTREME = 5, 5
FALSE_ALARMS = 0.002
"""The share of studies with normal scores in which some item looks extreme, in each of the two ways."""
LEAST_WEIGHT = 0.02
"""Items with less than this share of a sum of squares cannot move a coefficient by much."""


def score_ranges(ratings: Ratings) -> list[tuple[ScoreRange, ...]]:
    """For each group, the raters who scored in it."""
    assert ratings.scores is not None
    raters, scores = len(ratings.raters), ratings.scores[ratings.value]
    seats, seat = factorize(np.repeat(ratings.group * raters, ratings.size) + ratings.rater)
    lowest, highest = np.full(len(seats), np.inf), np.full(len(seats), -np.inf)
    np.minimum.at(lowest, seat, scores)
    np.maximum.at(highest, seat, scores)
    found: list[list[ScoreRange]] = [[] for _ in range(ratings.groups)]
    for key, low, high in zip(seats.tolist(), lowest.tolist(), highest.tolist(), strict=True):
        found[key // raters].append(ScoreRange(ratings.raters[key % raters], low, high))
    return [tuple(own) for own in found]


def extremes(design: Design, headline: Coefficient, values: list[Value]) -> list[Extremes | None]:
    """For each group, the extreme items whose removal moves its value of the headline most, if there are any."""
    ratings = design.ratings
    compared = np.flatnonzero(ratings.size >= (len(ratings.raters) if headline.family.kind == "icc" else 2))
    compared = compared[np.argsort(ratings.group[compared], kind="stable")]
    parts = np.split(compared, np.searchsorted(ratings.group[compared], np.arange(1, ratings.groups)))
    found: list[Extremes | None] = []
    for units, value in zip(parts, values, strict=True):
        own = ratings if len(units) == len(ratings.size) and ratings.groups == 1 else ratings.units(units)
        own = replace(own, group=np.zeros(len(units), np.intp), groups=1)
        enough = isinstance(value, Estimate) and own.frequency.sum() >= FEWEST
        found.append(_costliest(replace(design, ratings=own, known=None), headline, value) if enough else None)
    return found


def _costliest(design: Design, headline: Coefficient, whole: Value) -> Extremes | None:
    ratings = design.ratings
    scores = design.values[ratings.value]
    means = total(ratings.unit, scores, len(ratings.size)) / ratings.size
    most = int(np.clip(ratings.frequency.sum() // 10, 1, MOST_EXTREME))
    noise = (1e-12 * float(np.abs(scores).max())) ** 2
    far = _far_in_level(means, ratings.frequency, most, noise)
    split = _far_in_disagreement(ratings, scores - means[ratings.unit], most, noise)
    ways: dict[frozenset[int], Literal["level", "disagreement", "both"]] = {far | split: "both"}
    ways[far] = "level"
    ways[split] = "disagreement"  # one wild score makes its item both, and is a disagreement
    cases = []
    for units, way in ways.items():
        if units:
            rest = ratings.units(np.delete(np.arange(len(means)), list(units)))
            without = headline.estimate(replace(design, ratings=rest))[0]
            cases.append(Extremes(int(ratings.frequency[list(units)].sum()), way, without))

    def shift(case: Extremes) -> float:
        return np.inf if case.without.estimate is None else abs(case.without.estimate - (whole.estimate or 0))

    return max(cases, key=shift, default=None)


def _largest(values: Array, frequency: Array, most: int) -> Array:
    """The units with the largest values, from the top down, as long as they hold at most that many items."""
    top = np.argpartition(-values, min(most, len(values) - 1))[:most]
    top = top[np.argsort(-values[top], kind="stable")]
    kept: Array = top[np.cumsum(frequency[top]) <= most]
    return kept


def _far_in_level(means: Array, frequency: Array, most: int, noise: float) -> frozenset[int]:
    """The most units such that each lies outside the prediction interval of all the others (Bonferroni's)."""
    n = frequency.sum()
    centred = means - np.average(means, weights=frequency)
    top = _largest(centred**2, frequency, most)
    if frequency[top] @ centred[top] ** 2 <= LEAST_WEIGHT * (frequency @ centred**2):
        return frozenset()
    for count in range(len(top), 0, -1):
        rest, weights = np.delete(means, top[:count]), np.delete(frequency, top[:count])
        mean, others = np.average(rest, weights=weights), weights.sum()
        variance = max(weights @ (rest - mean) ** 2 / (others - 1), noise)
        f = ((means[top[:count]] - mean) ** 2).min() / (variance * (1 + 1 / others))
        if n * f_tail(f, 1, others - 1) < FALSE_ALARMS:
            return frozenset(top[:count].tolist())
    return frozenset()


def _far_in_disagreement(ratings: Ratings, deviations: Array, most: int, noise: float) -> frozenset[int]:
    """The same, by the F ratio of a unit's residual variance to the others'. A rater's usual offset is no residual."""
    unit, frequency, df, raters = ratings.unit, ratings.frequency, ratings.size - 1, len(ratings.raters)

    def squares(weights: Array) -> Array:
        each = weights[unit]
        offsets = ratio(total(ratings.rater, each * deviations, raters), total(ratings.rater, each, raters))
        return total(unit, (deviations - offsets[ratings.rater]) ** 2, len(df))

    first = squares(frequency)
    top = _largest(first / df, frequency, most)
    if frequency[top] @ first[top] <= LEAST_WEIGHT * (frequency @ first):
        return frozenset()
    for count in range(len(top), 0, -1):
        weights, chosen = frequency.copy(), top[:count]
        weights[chosen] = 0
        own, left = squares(weights), weights @ df - (np.count_nonzero(np.bincount(ratings.rater)) - 1)
        if left > 0:
            variance = max(weights @ own / left, noise) * (1 + 1 / weights.sum())
            if frequency.sum() * f_tail(own[chosen] / df[chosen] / variance, df[chosen], left).max() < FALSE_ALARMS:
                return frozenset(chosen.tolist())
    return frozenset()
