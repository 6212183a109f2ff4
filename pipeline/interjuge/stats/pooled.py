"""The plain mean of several raters' coefficients, each between that rater's own readings of the same items.

    limit = mean - bias + (near limit - near value) × max(1, t × error / (z × near se))

The near coefficient is that of all these readings as one table of independent items, with its score interval. The bias,
the error and t's degrees of freedom are the jackknife's: a mean of small tables has less noise than one of them, but
all of its bias, and the delta method understates its error.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, ratio, total
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.inference.fit import Fit
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.jackknife import Jackknife, Limits
from interjuge.stats.tallies import Rows

MOST_LEVERAGE = 0.75
"""No item takes more than this share of a rater's De with it. The only item of a category would take it all."""


def mean_over_raters(
    coefficient: Coefficient, design: Design, values: Array, owner: Array, source: Array, units: Rows
) -> tuple[Fit, Array]:
    """Over the raters whose value is defined; and the pull on it of one item of each of the `units`.

    The groups of the `design` are the seats, with these `values`, each in its `owner` group. Each of its units comes
    from a `source` among the `units`.
    """
    ratings, is_defined, each = design.ratings, np.isfinite(values), coefficient.by_unit(design)
    raters, counts = total(owner, is_defined, units.groups), is_defined[ratings.group] & (ratings.size > 1)
    kept, seat = np.unique(source[counts]), each.rows.group
    rows = units.only(kept)

    def mean(per_seat: Array) -> Array:
        return np.asarray(total(owner, np.where(is_defined, per_seat, 0), units.groups) / raters)

    def pulls(influence: Array) -> Array:
        share = np.where(is_defined[seat], influence / (each.rows.items * raters[owner])[seat], 0)
        return total(source[each.rows.cluster], share, len(units.group))

    def linearised(pull: Array) -> Linearised:
        on_observed, expected = -pull[kept] * rows.items[rows.group], np.where(raters > 0, 1, np.nan)
        return Linearised(rows, np.nan_to_num(1 - mean(values)), expected, on_observed, np.zeros(len(kept)))

    pull = pulls(each.influence)
    linear = linearised(pull)
    wald = linear.wald(design.confidence, -1)
    figures = {"wald_low": wald[0], "wald_high": wald[1]}
    if design.method == "wald":
        return Fit(linear, wald, "wald", figures), pull
    together = ratings.units(np.flatnonzero(counts))
    near = coefficient.fit(design.on(replace(together, group=owner[together.group], groups=units.groups, cluster=None)))
    left_out = _left_out(each)
    below, above = _margins(near, linearised(pulls(each.rows.centred(left_out))), design.confidence)
    centre = linear.value + mean(each.rows.mean(left_out))
    return Fit(linear, linear.within(centre + below, centre + above, -1), "shifted_score", figures), pull


def _left_out(each: Linearised) -> Array:
    """n - 1 times what 1 - Do/De falls by without one item of each row, when both terms move to first order.

    That is its influence over 1 - h, where h is the share of De that goes with it. Their mean is minus the bias.
    """
    rows = each.rows
    leverage = ratio(rows.centred(each.on_expected), ((rows.items - 1) * each.expected)[rows.group])
    return np.asarray(each.influence / (1 - np.minimum(leverage, MOST_LEVERAGE)))


def _margins(near: Fit, left_out: Linearised, confidence: float) -> Limits:
    """Those of the `near` interval, scaled up to the jackknife's by item, or by cluster if that is wider."""
    ways = zip(Jackknife(left_out.rows).ways, (left_out.plain_se, left_out.se), strict=False)
    margin = np.max([quantile(confidence, way.error(way.per_part(left_out.influence))[1]) * se for way, se in ways], 0)
    scale = np.maximum(ratio(margin, quantile(confidence, np.full(1, np.inf)) * near.linear.se), 1)
    low, high = ((limit - near.linear.value) * np.where(np.isnan(margin), np.nan, scale) for limit in near.limits)
    return low, high
