"""Standard errors by the delta method, with or without clusters, and under chance agreement."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import stats

from tests.stats.plain.coefficients import cohen, disagreement, evenly, prevalence, sizes


def gradient(function, p):
    """By a complex step (Squire and Trapp, 1998). At equal weights, it is each item's influence."""
    return np.imag(function(p + 1e-30j * np.eye(len(p)))) / 1e-30


@dataclass
class Error:
    """`df` is infinite for independent items. `pulls` holds each cluster's summed influence."""

    se: float
    alone: float
    df: float
    pulls: dict

    @property
    def design_effect(self):
        return (self.se / self.alone) ** 2 if self.alone else 1.0

    @property
    def figures(self):
        clustered = {"clusters": len(self.pulls), "design_effect": self.design_effect}
        return {"se": self.se} | (clustered if np.isfinite(self.df) else {})


def delta(influence, cluster, ddof):
    """With n for a table (Fleiss, Cohen and Everitt, 1969) and n - 1 otherwise (Gwet, 2008).

    For a mean, Bell and McCaffrey's (2002) correction divides a cluster's squared sum by 1 - its share of the items.
    Ours: the error is never under that of independent items, and the clusters are counted by Kish's formula, each
    weighted by the variance of its sum under the correlation that the design effect implies.
    """
    n, influence = len(influence), np.where(abs(influence) < 1e-10, 0, influence)
    alone = np.sqrt((influence**2).sum() / (n * (n - ddof)))
    names, number, m = np.unique(cluster, return_inverse=True, return_counts=True)
    sums = np.bincount(number, influence)
    pulls = dict(zip(names.tolist(), sums, strict=True))
    if len(m) == n:
        return Error(alone, alone, np.inf, pulls)
    se = max(np.sqrt((sums**2 / (1 - m / n)).sum()) / n, alone)
    rho = min(((se / alone) ** 2 - 1) / ((m**2).sum() / n - 1), 1) if alone else 0
    weight = m * (1 + (m - 1) * rho)
    return Error(se, alone, max(weight.sum() ** 2 / (weight**2).sum() - 1, 1), pulls)


def cohen_null(grid, d):
    """Fleiss, Cohen and Everitt (1969), equation 9, with agreement weights w."""
    w, (rows, columns) = 1 - d, (prevalence(own[:, None], len(d))(evenly(grid)) for own in grid.T)
    pe = rows @ w @ columns
    squares = rows @ (w - np.add.outer(w @ columns, rows @ w)) ** 2 @ columns
    return np.sqrt((squares - pe**2) / (len(grid) * (1 - pe) ** 2))


def cohen_simple(grid, d):
    """Cohen (1968), which is √(po(1 - po)/n)/(1 - pe) without weights (Cohen, 1960)."""
    return np.sqrt(disagreement(grid, d).var() / len(grid)) / cohen(grid, d)(evenly(grid))[1]


def fleiss_null(grid, d):
    """The error of Do - De, over De, if every rating is drawn from π: by listing all the ways to rate an item."""
    pi, m, variance = prevalence(grid, len(d))(evenly(grid)), sizes(grid), 0
    for size, items in zip(*np.unique(m, return_counts=True), strict=True):
        ways = np.array(list(product(range(len(d)), repeat=size)))
        chance = pi[ways].prod(1)
        part = disagreement(ways, d) / (m > 1).sum() - 2 * (d @ pi)[ways].mean(1) / len(m)
        variance += items * (chance @ part**2 - (chance @ part) ** 2)
    return np.sqrt(variance) / (pi @ d @ pi)


def against_chance(value, null, error):
    z = value / (null * np.sqrt(error.design_effect))
    return {"se_null": null, "z": z, "p": 2 * stats.t.sf(abs(z), error.df)}
