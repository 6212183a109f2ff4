"""Whether a rater stands further from the others than the luck of a few items explains."""

from collections.abc import Callable

import numpy as np

from interjuge.core.arrays import Array, ratio, total


def dissent(by_seat: Callable[[Array], Array], group: Array, apart: Array, usual: Array, size: Array) -> Array:
    """For each rater in each group, z = Σt / √Σt², over that rater's items.

    t is the rating's distance from the item's other ratings, less the mean of that distance over the item's
    ratings. Two ratings of an item are equally far apart, so theirs is set against the mean of all the group's
    items rated twice. As z is at most √(items), no single wild rating makes it large.

    `by_seat` sums a figure over each seat's items, and `group` (seats) is each seat's group. `apart`, its mean
    on the item `usual`, and the item's `size` are by rating, or by kind of rating.
    """
    within, twice = np.where(size > 2, apart - usual, 0), (size == 2).astype(float)
    within[np.abs(within) <= 1e-9 * usual] = 0
    items, distance, groups = by_seat(twice), by_seat(twice * apart), int(group.max(initial=0)) + 1
    mean = ratio(total(group, distance, groups), total(group, items, groups))[group]
    excess = by_seat(within) + distance - mean * items
    squares = by_seat(within**2 + twice * apart**2) - 2 * mean * distance + mean**2 * items
    return ratio(excess, np.sqrt(np.where(squares > 1e-9 * mean**2 * items, squares, 0)))
