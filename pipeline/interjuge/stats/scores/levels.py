"""Score = item + rater + residual, by least squares, when raters need not have scored every item."""

import numpy as np

from interjuge.core.arrays import Array, ratio, total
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

    load, residual = seats.total(1 - 1 / size[unit]), deviation.copy()
    enough = TOLERANCE * per_group(seats.total(deviation**2))
    direction, before = np.zeros(len(load)), np.zeros(groups)
    for _ in range(max(LEAST_STEPS, MOST_WORK // max(len(unit), 1000))):
        slope = seats.total(residual)
        steepness = per_group(slope * ratio(slope, load))
        steepness[steepness <= enough] = 0
        if not steepness.any():
            break
        direction, before = ratio(slope, load) + ratio(steepness, before)[seats.group] * direction, steepness
        move = direction[seats.of_rating]
        move -= (total(unit, move, len(size)) / size)[unit]
        residual -= ratio(steepness, per_group(seats.total(move * move)))[seats.group][seats.of_rating] * move
    return residual, load
