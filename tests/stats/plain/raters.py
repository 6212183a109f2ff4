"""Ours: one rater against the others, on the items that they share. Each item counts once."""

import numpy as np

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
