"""Whether the items rated twice or more look like those rated once, for which they are often taken to stand."""

from dataclasses import dataclass

import numpy as np

from interjuge.core.analysis import Part
from interjuge.core.arrays import Array, combine, ratio, total
from interjuge.stats.design import Design
from interjuge.stats.inference.distributions import two_sided
from interjuge.stats.seats import Seats

FEWEST = 5
"""With fewer items rated once than this, there is nothing to compare."""


@dataclass(frozen=True, slots=True)
class LoneGap(Part):
    """Items rated twice or more against those rated once: a `category`'s share of their ratings, or their mean score.

    `effect` is the gap in standard deviations of a rating, and `p` allows for the choice of the category.
    """

    category: int | None
    paired: float
    lone: float
    effect: float
    p: float


def lone_gaps(design: Design) -> list[LoneGap | None]:
    """For each group, the gap in mean score, or in the share of the category that differs most surely.

    A severe rater who does most of the single ratings would open a gap too. So the one tested is the smaller of
    the plain gap and the gap to what the same raters give on the other items. For that gap, (groups, q) or
    (groups, 1), z = gap / √(variance × (1/n₁ + 1/n₂)), where the variance is that of all the ratings.
    """
    ratings = design.ratings
    n_lone, n_paired = ratings.per_group(ratings.size == 1), ratings.per_group(ratings.size > 1)
    known = (n_lone >= FEWEST) & (n_paired > 0)
    if not known.any():
        return [None] * ratings.groups
    seats, is_lone = Seats.of(ratings), np.repeat(ratings.size == 1, ratings.size)
    weight = seats.weight / np.repeat(ratings.size, ratings.size)  # each item counts once
    origin = 0.0 if ratings.scores is None else float(np.median(ratings.scores))
    scores = None if ratings.scores is None else ratings.scores[ratings.value] - origin
    width = ratings.levels if scores is None else 1

    def by_seat(weights: Array) -> Array:
        if scores is not None:
            return total(seats.of_rating, weights * scores, len(seats.group))[:, None]
        cell = seats.of_rating.astype(np.intp) * width + ratings.value
        return total(cell, weights, len(seats.group) * width).reshape(-1, width)

    def by_group(per_seat: Array) -> Array:
        sums = np.zeros((ratings.groups, width))
        np.add.at(sums, seats.group, per_seat)
        return sums

    lone_load, paired_load = (
        total(seats.of_rating, weight * side, len(seats.group))[:, None] for side in (is_lone, ~is_lone)
    )
    own = by_seat(weight * ~is_lone)
    paired, lone = by_group(own) / n_paired[:, None], by_group(by_seat(weight * is_lone)) / n_lone[:, None]
    alike = by_group(lone_load * np.where(paired_load > 0, own / paired_load, paired[seats.group])) / n_lone[:, None]
    gap = np.where((lone - paired) * (lone - alike) > 0, np.minimum(abs(lone - paired), abs(lone - alike)), 0)
    mean = by_group(by_seat(weight)) / (n_lone + n_paired)[:, None]
    squares = mean if scores is None else by_group(by_seat(weight * scores)) / (n_lone + n_paired)[:, None]
    variance = np.maximum(squares - mean**2, 0)
    effects = np.nan_to_num(ratio(gap, np.sqrt(variance)))
    best = np.arange(ratings.groups), effects.round(9).argmax(1)
    inverse = 1 / n_lone + 1 / n_paired
    error = np.sqrt(variance[best] * inverse)
    if ratings.cluster is not None:
        values = ratings.value == best[1][ratings.group[ratings.unit]] if scores is None else scores
        error = np.fmax(error, _robust_error(design, values, paired[best], lone[best]))
    z = ratio(np.maximum(gap[best] - (inverse / 2 if scores is None else 0), 0), error)  # Yates' correction
    used = (mean > 0).sum(1)
    p = np.minimum(two_sided(z, np.full(len(z), np.inf)) * np.where(used > 2, used, 1), 1)
    rows = np.column_stack([paired[best] + origin, lone[best] + origin, effects[best], p]).tolist()
    return [
        LoneGap(category if scores is None else None, *row) if is_known else None
        for category, row, is_known in zip(best[1].tolist(), rows, known.tolist(), strict=True)
    ]


def _robust_error(design: Design, values: Array, paired: Array, lone: Array) -> Array:
    """The sandwich error of the gap between two means, from each cluster's summed pull on it: (groups,)."""
    ratings = design.ratings
    assert ratings.cluster is not None
    group, size = ratings.group, ratings.size
    means = ratio(total(ratings.unit, values, len(size)), size)
    pulls = [
        side
        * ratings.frequency
        * np.nan_to_num((means - mean[group]) / ratings.per_group(side)[group], posinf=0, neginf=0)
        for side, mean in ((size > 1, paired), (size == 1, lone))
    ]
    example, number = combine(group, ratings.cluster)
    sums = total(number, pulls[0] - pulls[1], len(example))
    return np.sqrt(total(group[example], sums**2, ratings.groups))
