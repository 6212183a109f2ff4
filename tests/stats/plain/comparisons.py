"""Differences between arms, and the test that all arms agree equally well."""

import numpy as np
from scipy import stats

from tests.stats.plain.coefficients import value
from tests.stats.plain.errors import gradient


def correlations(pulls, unlinked=5):
    """Of the estimates, from each cluster's influence on each; and the clusters, or 0 if none is shared.

    Ours: with G clusters in all, correlations are shrunk by G/(G + 5), save in a difference of ICCs.
    """
    clusters = sorted(set().union(*pulls))
    if len(clusters) == sum(map(len, pulls)):
        return np.eye(len(pulls)), 0
    table = np.array([[own.get(name, 0) for name in clusters] for own in pulls])
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    shrunk = table @ table.T * len(clusters) / (len(clusters) + unlinked)
    return np.where(np.eye(len(pulls)), 1, shrunk), len(clusters)


def mover(first, second, r):
    """Zou and Donner (2008), for second minus first."""
    (k1, l1, u1), (k2, l2, u2) = ([own[key] for key in ("estimate", "ci_low", "ci_high")] for own in (first, second))
    return {
        "difference": k2 - k1,
        "ci_low": k2 - k1 - np.sqrt((k2 - l2) ** 2 + (u1 - k1) ** 2 - 2 * r * (k2 - l2) * (u1 - k1)),
        "ci_high": k2 - k1 + np.sqrt((u2 - k2) ** 2 + (k1 - l1) ** 2 - 2 * r * (u2 - k2) * (k1 - l1)),
    }


def arcsine(coefficient, grid, d, spare):
    """Ours: asin(kappa) and its error, with one pseudo-item spread over the agreeing cells and one over the others."""
    agrees = np.nanmin(spare, axis=1) == np.nanmax(spare, axis=1)
    items = np.concatenate([np.ones(len(grid)), np.where(agrees, 1 / agrees.sum(), 1 / (~agrees).sum())])
    parts, p = coefficient(np.vstack([grid, spare]), d), items / items.sum()
    influence = gradient(lambda p: np.arcsin(value(parts, p)), p)
    return np.arcsin(value(parts, p)), np.sqrt(p @ influence**2 / items.sum())


def homogeneity(centres, errors, links, clusters):
    """Cochran's (1954) Q about the generalised least-squares mean; with shared clusters, Hotelling's (1931) F."""
    weight, df = np.linalg.inv(links * np.outer(errors, errors)), len(centres) - 1
    gaps = centres - (weight @ centres).sum() / weight.sum()
    chi2 = gaps @ weight @ gaps
    if not clusters:
        return {"chi2": chi2, "df": df, "p": stats.chi2.sf(chi2, df)}
    f = (clusters - df) / (df * (clusters - 1)) * chi2
    return {"chi2": chi2, "df": df, "f": f, "df2": clusters - df, "p": stats.f.sf(f, df, clusters - df)}
