"""Wald's, Wilson's, the score and the jackknife intervals."""

from itertools import product

import numpy as np
from scipy import optimize, special

from tests.stats.plain.coefficients import evenly, sizes, value
from tests.stats.plain.errors import gradient


def critical(confidence, df=np.inf):
    return special.ndtri((1 + confidence) / 2) if np.isinf(df) else special.stdtrit(df, (1 + confidence) / 2)


def in_range(estimate, low, high, floor):
    return min(max(low, floor), estimate), max(min(high, 1), estimate)


def wilson(share, n, z):
    """Wilson (1927)."""
    margin = z * np.sqrt(share * (1 - share) / n + z**2 / (4 * n**2))
    return [(share + z**2 / (2 * n) + side * margin) / (1 + z**2 / n) for side in (-1, 1)]


def table_cells(q):
    return np.array(list(product(range(q), repeat=2)), float)


def typical_size(grid):
    return round(sizes(grid)[sizes(grid) > 1].mean())


def shortlist(grid, categories):
    """Ours: each unanimous pattern and each even split, with the usual number of ratings."""
    m, unrated = typical_size(grid), [np.nan] * (grid.shape[1] - typical_size(grid))
    return np.array([[a] * (m - m // 2) + [b] * (m // 2) + unrated for a, b in product(categories, repeat=2)], float)


def score(coefficient, grid, d, spare, n, z):
    """Lang (2008): the values whose likeliest table has Pearson's X² ≤ z². `spare` cells may be filled, though empty.

    The likeliest table for a value is also the table with the most extreme value among those as likely. So a general
    optimiser finds that one within some deviance, and the deviance is adjusted until X² is z².
    """
    cells, number = np.unique(np.nan_to_num(np.vstack([grid, spare]), nan=-1), axis=0, return_inverse=True)
    f = np.bincount(number.ravel()[: len(grid)], minlength=len(cells)) / len(grid)
    parts, seen = coefficient(np.where(cells < 0, np.nan, cells), d), f > 0
    unit = np.sqrt(np.maximum(f, 1 / len(grid)) / n)  # steps of about one standard error suit the optimiser
    most = 2 * (f + z**2 / n)  # above this share, or under f²/most, one cell alone would take X² past 2z²

    def extreme(side, deviance, p):
        def slack(x):
            return deviance - 2 * n * (f[seen] @ np.log(f[seen] / (x * unit)[seen]) + x @ unit - 1)

        x = optimize.minimize(
            lambda x: -side * np.sqrt(n) * value(parts, x * unit),
            p / unit,
            jac=lambda x: -side * np.sqrt(n) * unit * gradient(lambda p: value(parts, p), x * unit),
            method="SLSQP",
            bounds=optimize.Bounds(np.maximum(f**2 / most, 1e-12) / unit, most / unit),
            constraints={"type": "ineq", "fun": slack, "jac": lambda x: 2 * n * (f / x - unit)},
            options={"ftol": 1e-10, "maxiter": 200},
        ).x
        return x * unit / (x @ unit)

    def limit(side):
        start = (len(grid) * f + 1 / len(f)) / (len(grid) + 1)
        p, deviance, low, high = start, min(z**2, n), 0, np.inf
        for step in range(40):
            p = extreme(side, deviance, 0.99 * p + 0.01 * start)
            pearson = n * ((f - p) ** 2 / p).sum()
            is_at_an_end = abs(value(parts, p) - value(parts, f)) < 1e-8
            tolerance = 1e-5 if step < 15 else 1e-3  # the optimiser has noise of its own
            if is_at_an_end or abs(pearson / z**2 - 1) < tolerance:
                return value(parts, p)
            low, high = (deviance, high) if pearson < z**2 else (low, deviance)
            deviance *= np.log1p(z**2 / n) / np.log1p(pearson / n)
            deviance = deviance if low < deviance < high else (low + high) / 2
        raise AssertionError(f"the plain optimiser stopped at X² = {pearson}, not {z**2}")

    return limit(-1), limit(1)


def fisher(r, k):
    """Twice Fisher's (1925) z for an intraclass correlation among k raters."""
    return np.log((1 + (k - 1) * r) / (1 - r))


def jackknife(parts, cluster, k, correction=1.0):
    """The error of Fisher's z, leaving out each cluster (Tukey, 1958), and Satterthwaite's degrees of freedom.

    Ours: Do and De are moved to first order rather than computed again, to no less than a hundredth of themselves.
    Alpha's `correction` multiplies De, and once more each step.
    """
    p, z = evenly(cluster), []
    terms = np.array(parts(p)) * [1, correction]
    slopes = gradient(lambda p: np.array(parts(p)), p) * [[correction], [correction**2]]
    for name in np.unique(cluster):
        do, de = np.maximum(terms - slopes[:, cluster == name].sum(1) / (cluster != name).sum(), terms / 100)
        z.append(fisher(1 - do / de, k))
    g, squares = len(z), (z - np.mean(z)) ** 2
    return np.sqrt((g - 1) * squares.mean()), min(g - 1, 2 * squares.mean() ** 2 / (squares.var() / g))


def jackknife_limits(estimate, error, df, k, confidence):
    f = np.exp(fisher(estimate, k) + np.array([-1, 1]) * critical(confidence, df) * error)
    return (f - 1) / (f + k - 1)


def outermost(first, second):
    return min(first[0], second[0]), max(first[1], second[1])
