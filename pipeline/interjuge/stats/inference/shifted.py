"""An interval for a kappa that is no function of the shares of cells, and so has no score interval of its own."""

import numpy as np

from interjuge.core.arrays import Array, ratio
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit
from interjuge.stats.inference.influence import Linearised


def shifted(
    design: Design,
    near: Fit,
    linear: Linearised,
    figures: dict[str, Array],
    bias: Array | float = 0,
    least: float = 0,
) -> Fit:
    """The score interval of a `near` kappa, moved onto this estimate and scaled by the ratio of their errors.

    limit = value - bias + (near limit - near value) × se / near se, all (groups,).
    `least` bounds that ratio, for an error that small tables understate. Clusters never lower it.
    """
    wald = linear.wald(design.confidence, -1)
    scales = np.nan_to_num([ratio(linear.se, near.linear.se), ratio(linear.plain_se, near.linear.plain_se)])
    scale = np.where(scales > least, scales, 1).max(0)
    low, high = (linear.value - bias + (limit - near.linear.value) * scale for limit in near.limits)
    limits = linear.within(low, high, -1)
    assert near.stable
    centre = np.arcsin(np.clip(np.sin(near.stable[0]) + linear.value - near.linear.value, -1, 1))
    figures = figures | {"wald_low": wald[0], "wald_high": wald[1]}
    method = "wald" if design.method == "wald" else "shifted_score"
    return Fit(linear, wald if method == "wald" else limits, method, figures, stable=(centre, near.stable[1] * scale))
