"""Krippendorff (2004, chapter 11), on the items rated twice or more."""

from itertools import permutations

import numpy as np

from tests.stats.plain.coefficients import between, counts, evenly, shares, sizes


def coincidences(grid, q):
    o = np.zeros((q, q))
    for item in grid:
        ratings = item[~np.isnan(item)].astype(int)
        for c, k in permutations(ratings, 2):
            o[c, k] += 1 / (len(ratings) - 1)
    return o


def distances(metric, values):
    """Ordinal distances depend on the data: these only hold their place."""
    a, b = np.meshgrid(values, values)
    if metric == "ratio":
        return ((a - b) / np.where(a + b > 0, a + b, 1)) ** 2
    return (a - b) ** 2 if metric == "interval" else 1.0 * (a != b)


def alpha(grid, d):
    """Do and De, with chance drawing with replacement: `correction` makes up the difference."""
    r, m = counts(grid, len(d)), sizes(grid)
    apart = between(r, d, r) / (m - 1)
    return lambda p: (p @ apart / (p @ m), between(shares(p @ r), d, shares(p @ r)))


def ordinal_alpha(grid, d):
    """Squared differences of mid-ranks, which are taken as shares of all the ratings."""
    r, m = counts(grid, len(d)), sizes(grid)

    def parts(p):
        pi = shares(p @ r)
        rank = pi.cumsum(-1) - pi / 2
        # Over all ordered pairs of m numbers, Σ(a - b)² = 2mΣa² - 2(Σa)².
        apart = (2 * m * (rank**2 @ r.T) - 2 * (rank @ r.T) ** 2) / (m - 1)
        return (p * apart).sum(-1) / (p @ m), 2 * (pi * rank**2).sum(-1) - 2 * (pi * rank).sum(-1) ** 2

    return parts


def correction(grid):
    n = sizes(grid).sum()
    return n / (n - 1)


def estimate(coefficient, grid, d):
    do, de = coefficient(grid, d)(evenly(grid))
    return 1 - do / (de * correction(grid))


def as_levels(grid):
    """Scores as positions among their distinct values, and those values."""
    values = np.unique(grid[~np.isnan(grid)])
    return np.where(np.isnan(grid), np.nan, np.searchsorted(values, grid)), values
