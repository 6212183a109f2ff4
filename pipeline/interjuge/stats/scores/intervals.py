"""The intervals of a reliability and of a variance, for these raters on new items.

Both are jackknife intervals on a log scale. A small sample of skewed scores usually lacks the tail, and so understates
the figure and its error alike: the upper limit has an allowance for that, of so many times the skewness over n. The
two multiples were tuned by simulation, and `make coverage` measures them.
"""

from itertools import repeat

import numpy as np

from interjuge.core.arrays import Array
from interjuge.stats.inference.distributions import FOR_TESTS, quantile
from interjuge.stats.inference.fit import Fit
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.jackknife import Jackknife, Limits, fisher_z, from_z

METHOD = "skew_jackknife"
FOR_RELIABILITY, FOR_VARIANCE = 11, 2


def log_ratio(between: Array, error: Array, k: Array) -> Array:
    """Fisher's z from the two variances: log(1 + k × between / error), where that is at least log 0.001."""
    return np.asarray(np.log(np.maximum(1 + k * between / error, 1e-3)))


def z_limits(knife: Jackknife, between: Array, error: Array, k: Array, skewness: Array, confidence: float) -> Limits:
    """The variances are stacks. `k`, the scores of an item, and the `skewness` of the items' means are (groups,)."""
    z = log_ratio(between, knife.floored(error), knife.stacked(k))
    return knife.limits(z, repeat(FOR_RELIABILITY * skewness), confidence)


def pulls(knife: Jackknife, between: Array, error: Array, k: Array) -> Array:
    """How far z lies under its mean without one item of each row: (rows,). Exact agreement has no pulls."""
    items, without = next(knife.without(log_ratio(between, knife.floored(error), knife.stacked(k))))
    return np.nan_to_num(-items.centred(without), posinf=0, neginf=0)


def linearised(knife: Jackknife, between: Array, error: Array) -> Linearised:
    """Of between / (between + error). It is undefined unless that sum is above zero by more than rounding."""
    whole = between + error
    is_defined = knife.stacked(knife.whole(whole > 1e-12 * error).astype(float)) > 0
    return knife.linearised(error, np.where(is_defined, whole, np.nan))


def reliability(knife: Jackknife, between: Array, error: Array, k: Array, skewness: Array, confidence: float) -> Fit:
    """between / (between + error), with its interval."""
    linear = linearised(knife, between, error)
    limits = linear.perfect_or(*(from_z(z, k) for z in z_limits(knife, between, error, k, skewness, confidence)))
    return Fit(linear, limits, METHOD, obstacles={"too_few_items": knife.rows.items == 1})


def stable(value: Array, limits: Limits, k: Array) -> tuple[Array, Array]:
    """Fisher's z, and the error that the width of its interval at the level `FOR_TESTS` implies."""
    width = fisher_z(limits[1], k) - fisher_z(limits[0], k)
    return fisher_z(value, k), width / (2 * quantile(FOR_TESTS, np.full(1, np.inf)))


def deviation_limits(knife: Jackknife, variance: Array, confidence: float) -> Limits:
    """Of the root of a stacked variance. The skewness is that of the variance without each part."""
    variance = knife.floored(variance)
    allowances = (FOR_VARIANCE * way.skewness(own) for way, own in knife.without(variance))
    root = np.sqrt(knife.whole(variance))
    is_none = (root == 0) & (knife.ways[-1].count > 1)
    limits = knife.limits(np.log(variance / knife.stacked(knife.whole(variance))), allowances, confidence)
    low, high = (np.where(is_none, 0, root * np.exp(limit / 2)) for limit in limits)
    return low, high
