"""The jackknife on Fisher's z (Efron and Tibshirani, 1993), for measurements and for the ICC with clusters."""

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.inference.influence import Linearised


def error(linear: Linearised, raters: Array | float) -> tuple[Array, Array]:
    """The standard error of Fisher's z, leaving out each cluster or item in turn from both terms.

    That is √((1 - 1/G) Σ (z - mean z)²) over the G clusters or items. Also its degrees of freedom, by
    Satterthwaite: fewer if a few items make most of the error. Both are (groups,).
    """
    if linear.rows.cluster is None:
        rows, weight, size = linear.rows, linear.rows.frequency, np.ones(len(linear.rows.group))
        pulls = [linear.rows.centred(pull) for pull in (linear.on_observed, linear.on_expected)]
    else:
        rows, size = linear.cluster_rows, linear.cluster_sizes
        weight = np.ones(len(size))
        pulls = [linear.per_cluster(linear.rows.centred(p)) for p in (linear.on_observed, linear.on_expected)]
    group, rest = rows.group, linear.rows.items[rows.group] - size
    observed, expected = (
        np.maximum(whole[group] - pull / rest, whole[group] / 100)
        for whole, pull in zip((linear.observed, linear.expected), pulls, strict=True)
    )
    z = fisher_z(1 - observed / expected, np.broadcast_to(raters, rows.groups)[group])
    mean = total(group, weight * z, rows.groups) / linear.clusters
    squares = total(group, weight * (z - mean[group]) ** 2, rows.groups)
    unsteadiness = total(group, weight * (z - mean[group]) ** 4, rows.groups) / squares**2 - 1 / linear.clusters
    df = np.fmin(linear.clusters - 1, 2 / np.maximum(unsteadiness, 0))
    return np.where(linear.clusters > 2, np.sqrt(squares * (1 - 1 / linear.clusters)), np.nan), df


def limits(linear: Linearised, confidence: float, raters: Array | float) -> tuple[Array, Array]:
    """z ± t × error, turned back into correlations: two of (groups,)."""
    z = fisher_z(linear.value, raters)
    spread, df = error(linear, raters)
    margin = quantile(confidence, df) * spread
    low, high = (1 - raters / (np.exp(limit) + raters - 1) for limit in (z - margin, z + margin))
    return linear.perfect_or(low, high)


def envelope(first: tuple[Array, Array], second: tuple[Array, Array]) -> tuple[Array, Array]:
    """The narrowest limits that hold both intervals. There are none where the first has none."""
    known = np.isfinite(first[0] + first[1])
    return np.where(known, np.fmin(first[0], second[0]), np.nan), np.where(known, np.fmax(first[1], second[1]), np.nan)


def fisher_z(correlation: Array, raters: Array | float) -> Array:
    """Twice Fisher's z for an intraclass correlation r: log((1 + (k - 1)r) / (1 - r)), the log of its F ratio."""
    return np.asarray(np.log(np.maximum(1 + (raters - 1) * correlation, 1e-3) / (1 - correlation)))
