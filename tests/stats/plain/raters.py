"""Ours: one rater against the others, on the items that they share. Each item counts once."""

import numpy as np
from scipy import stats

from tests.stats.plain.coefficients import counts, sizes


def _split(grid, rater):
    shared = grid[~np.isnan(grid[:, rater]) & (sizes(grid) > 1)]
    return shared[:, rater], np.delete(shared, rater, axis=1)


def on_categories(grid, rater, d):
    """Cohen's kappa between the rater and one of the item's other raters, drawn at random."""
    own, others = _split(grid, rater)
    table = np.zeros(d.shape)
    for category, theirs in zip(own.astype(int), counts(others, len(d)), strict=True):
        table[category] += theirs / theirs.sum() / len(own)
    kappa = 1 - (table * d).sum() / (table.sum(1) @ d @ table.sum(0))
    return {"n": len(own), "agreement": table.trace(), "kappa": kappa}


def on_scores(grid, rater):
    """The rater less the mean of the others: a rater who scores high has a positive bias."""
    own, others = _split(grid, rater)
    gaps = own - np.nanmean(others, axis=1)
    return {"n": len(own), "bias": gaps.mean(), "deviation": abs(gaps).mean()}


def _standing_on_categories(grid, d):
    """Under chance, the rater's labels are dealt among the items at random."""
    kappas, null, chance, apart = [], [], [], []
    for rater in range(grid.shape[1]):
        own, others = _split(grid, rater)
        mine, theirs = np.eye(len(d))[own.astype(int)], counts(others, len(d)) / sizes(others)[:, None]
        a, b = mine.mean(0), theirs.mean(0)
        apart.append((mine @ d * theirs).sum(1))
        chance.append(a @ d @ b)
        kappas.append(1 - apart[-1].mean() / chance[-1])
        null.append(a @ (d - np.add.outer(d @ b, a @ d) + chance[-1]) ** 2 @ b)
    n, spread = np.array(list(map(len, apart))), np.maximum([own.var() for own in apart], np.concatenate(apart).var())
    return n, np.array(kappas), np.sqrt(null / n) / chance, np.sqrt(spread / n) / chance


def _standing_on_scores(grid):
    pairs = [_split(grid, rater) for rater in range(grid.shape[1])]
    n = np.array([len(own) for own, _ in pairs])
    z = np.arctanh([stats.pearsonr(own, np.nanmean(others, axis=1)).statistic for own, others in pairs])
    return n, z, (n - 3) ** -0.5, (n - 3) ** -0.5


def standing(grid, d):
    """Each rater's items, and two z scores: above chance, and under the panel's mean. Scores have no `d`."""
    n, level, null, error = _standing_on_scores(grid) if d is None else _standing_on_categories(grid, d)
    return n, level / null, (np.average(level, weights=n) - level) / error


def at_chance(grid, d, design_effect=1):
    """The raters who are not clearly above chance, and are clearly under the panel's mean."""
    n, above, below = standing(grid, d)
    is_under = stats.norm.sf(below / np.sqrt(design_effect)) < 0.05 / (n >= 10).sum()
    return np.flatnonzero((n >= 10) & (stats.norm.sf(above) > 0.01) & is_under & (above <= below / 3))
