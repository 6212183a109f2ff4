"""The chance-corrected coefficients, 1 - Do/De.

Each returns (Do, De) as a function of the items' weights p. Equal weights give the estimate; other weights give its
derivatives and its score limits. The items are on the last axis of p, so that many weightings can be tried at once.
"""

from itertools import combinations, product

import numpy as np


def sizes(grid):
    return (~np.isnan(grid)).sum(1)


def counts(grid, q):
    """r[i, k]: the raters who put item i in category k."""
    return (grid[:, :, None] == np.arange(q)).sum(1)


def shares(p, among=1):
    return p * among / (p * among).sum(-1, keepdims=True)


def between(first, d, second):
    """Σ dₖₗ firstₖ secondₗ."""
    return (first @ d * second).sum(-1)


def weights(kind, scores):
    """Cohen (1968); Cicchetti and Allison (1971) for linear, and Fleiss and Cohen (1973) for quadratic."""
    gaps = abs(np.subtract.outer(scores, scores)) / np.ptp(scores)
    return {"": 1.0 * (gaps > 0), "linear": gaps, "quadratic": gaps**2}[kind]


def disagreement(grid, d):
    """The mean weight between two ratings of each item; 0 if there are not two."""
    r, m = counts(grid, len(d)), sizes(grid)
    return between(r, d, r) / np.maximum(m * (m - 1), 1)


def observed(grid, d):
    apart, is_paired = disagreement(grid, d), sizes(grid) > 1
    return lambda p: shares(p, is_paired) @ apart


def prevalence(grid, q):
    """π: the mean over items of each category's share."""
    own = counts(grid, q) / sizes(grid)[:, None]
    return lambda p: shares(p) @ own


def agreement(grid, d):
    do = observed(grid, d)
    return lambda p: (do(p), 1.0)


def cohen(grid, d):
    """Cohen (1960, 1968)."""
    do, rows, columns = observed(grid, d), prevalence(grid[:, :1], len(d)), prevalence(grid[:, 1:], len(d))
    return lambda p: (do(p), between(rows(p), d, columns(p)))


def fleiss(grid, d):
    """Fleiss (1971) and Scott (1955), in Gwet's (2014) form for weights and missing ratings."""
    do, pi = observed(grid, d), prevalence(grid, len(d))
    return lambda p: (do(p), between(pi(p), d, pi(p)))


def conger(grid, d):
    """Conger (1980)."""
    do, raters = observed(grid, d), [counts(column[:, None], len(d)) for column in grid.T]

    def parts(p):
        margins = [shares(p @ own) for own in raters]
        return do(p), np.mean([between(a, d, b) for a, b in combinations(margins, 2)], axis=0)

    return parts


def schouten(first, second, d):
    """Schouten (1982), between two sides: Conger's kappa over the pairs that have a rater from each."""
    q = len(d)
    apart = between(counts(first, q), d, counts(second, q)) / (sizes(first) * sizes(second))
    sides = [[counts(column[:, None], q) for column in side.T] for side in (first, second)]

    def parts(p):
        return shares(p) @ apart, np.mean(
            [between(shares(p @ a), d, shares(p @ b)) for a, b in product(*sides)], axis=0
        )

    return parts


def shares_by_side(first, second, q):
    return np.hstack([counts(side, q) / sizes(side)[:, None] for side in (first, second)])


def cross(cells, d):
    """The same, with chance from the means of the two sides' shares within an item, which are its row of `cells`."""
    a, b = np.split(cells, 2, axis=1)
    return lambda p: (shares(p) @ between(a, d, b), between(shares(p) @ a, d, shares(p) @ b))


def shared_items(grid):
    """For each pair of raters, which items both rated, and their two ratings of those."""
    for pair in combinations(range(grid.shape[1]), 2):
        both = sizes(grid[:, pair]) == 2
        yield both, grid[both][:, pair]


def light(grid, d):
    """Light (1971)."""
    pairs = [(both, cohen(own, d)) for both, own in shared_items(grid) if both.any()]
    return lambda p: (np.mean([np.divide(*kappa(p[..., both])) for both, kappa in pairs], axis=0), 1.0)


def brennan_prediger(grid, d):
    """Brennan and Prediger (1981)."""
    do = observed(grid, d)
    return lambda p: (do(p), d.mean())


def gwet(grid, d):
    """Gwet (2008; 2014 for weights)."""
    do, pi, q = observed(grid, d), prevalence(grid, len(d)), len(d)
    return lambda p: (do(p), 1 - (1 - d).sum() / (q * (q - 1)) * (pi(p) * (1 - pi(p))).sum(-1))


def specific(grid, _d):
    """Of yes (0) or no ratings: the chance that a second rater confirms a yes (Fleiss, 1971; Uebersax, 1982)."""
    yes, m = (grid == 0).sum(1), sizes(grid)
    return lambda p: (1 - p @ (yes * (yes - 1) / (m - 1)) / (p @ yes), 1.0)


def value(parts, p):
    do, de = parts(p)
    return 1 - do / de


def evenly(items):
    return np.full(len(items), 1 / len(items))


def estimate(coefficient, grid, d):
    return value(coefficient(grid, d), evenly(grid))
