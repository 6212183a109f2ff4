"""Score = item + rater + residual, by least squares, when raters need not have scored every item."""

import numpy as np

from interjuge.core.arrays import Array, matrix, ratio, total
from interjuge.stats.algebra import product
from interjuge.stats.seats import Seats

TOLERANCE = 1e-22
LEAST_STEPS, MOST_WORK = 100, 300_000_000
"""Only a long chain of raters, each of whom meets few others, takes more steps than this many, or × scores."""


def residuals(deviation: Array, unit: Array, size: Array, seats: Seats, groups: int) -> tuple[Array, Array]:
    """From each score's `deviation` from its item's mean, (ratings,). Also each seat's load, Σ (1 - 1/nᵢ).

    The raters' levels come from conjugate gradients, scaled by the loads. Complete scores take one step.
    """

    def per_group(per_seat: Array) -> Array:
        return total(seats.group, per_seat, groups)

    # Around a large offset, rounding leaves an item's deviations a sum that no levels could take out.
    deviation = deviation - (total(unit, deviation, len(size)) / size)[unit]
    members = matrix(seats.of_rating, unit, seats.weight, (len(seats.group), len(size)))
    items, weights = members.sum(1), members.sum(0)
    load = items - product(members, 1 / size)

    def apart(level: Array) -> Array:
        """For each seat, the sum over its items of its level less their raters' mean level."""
        return np.asarray(items * level - product(members, ratio(product(members.T, level), weights)))

    enough, slope = TOLERANCE * per_group(seats.total(deviation**2)), seats.total(deviation)
    (level, direction), before = np.zeros((2, len(load))), np.zeros(groups)
    for _ in range(max(LEAST_STEPS, MOST_WORK // max(len(unit), 1000))):
        steepness = per_group(slope * ratio(slope, load))
        steepness[steepness <= enough] = 0
        if not steepness.any():
            break
        direction, before = ratio(slope, load) + ratio(steepness, before)[seats.group] * direction, steepness
        step = ratio(steepness, per_group(direction * (move := apart(direction))))[seats.group]
        level, slope = level + step * direction, slope - step * move
    own = level[seats.of_rating]
    return deviation - own + (total(unit, own, len(size)) / size)[unit], load
