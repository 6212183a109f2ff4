"""The jackknife for scores: each item, and then each cluster, is dropped, and the figure computed again.

A `figure` is a function of a mask of the items kept. Ours: the allowance for skewness in each upper limit, and limits
that hold both the items' and the clusters'.
"""

import numpy as np

from tests.stats.plain.intervals import critical, outermost


def ways(cluster):
    """What labels the parts left out: the items, and the clusters if any holds several."""
    return [np.arange(len(cluster)), *([cluster] if len(set(cluster)) < len(cluster) else [])]


def left_out(figure, cluster):
    """The figure on all the items; and for each of the `ways`, without each part."""
    without = [np.array([figure(way != name) for name in np.unique(way)]) for way in ways(cluster)]
    return np.array(figure(np.ones(len(cluster), bool))), without


def skewness(x):
    return ((x - x.mean()) ** 3).mean() / x.var() ** 1.5


def variance(without):
    """Tukey (1958)."""
    return (len(without) - 1) * without.var()


def df(without):
    """Satterthwaite's, for that variance."""
    n, d = len(without), without - without.mean()
    return min(n - 1, 2 / ((d**4).sum() / (d**2).sum() ** 2 - 1 / n))


def limits(value, without, allowance, confidence):
    t, v = critical(confidence, df(without)), variance(without)
    return value - t * np.sqrt(v), value + t * np.sqrt(v + (allowance / len(without)) ** 2)


def z_of(between, error, k):
    return np.log(np.maximum(1 + k * between / error, 0.001))


def from_z(z, k):
    return 1 - k / (np.exp(z) + k - 1)


def zs(whole, without, k):
    return [z_of(own[:, 0], np.maximum(own[:, 1], whole[1] / 100), k) for own in without]


def z_limits(whole, without, k, means, confidence):
    """Of a reliability, from its two variances as `left_out` gives them, and the items' `means`."""
    each = [limits(z_of(*whole, k), z, 11 * skewness(means), confidence) for z in zs(whole, without, k)]
    return np.array(outermost(each[0], each[-1]))


def root_limits(whole, without, confidence):
    """Of the root of a variance."""
    floored = [np.maximum(own, whole / 100) for own in without]
    each = [limits(np.log(whole), np.log(own), 2 * skewness(own), confidence) for own in floored]
    return np.sqrt(np.exp(outermost(each[0], each[-1])))
