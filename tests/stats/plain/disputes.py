"""Ours: how far apart the raters are on one item."""

from itertools import combinations

import numpy as np


def on_categories(item, d):
    """The mean weight between two of its ratings."""
    pairs = list(combinations(item[~np.isnan(item)].astype(int), 2))
    return np.mean([d[pair] for pair in pairs]) if pairs else 0


def on_scores(item, whole_range):
    """The standard deviation of its scores, as a share of the range of all scores."""
    scores = item[~np.isnan(item)]
    return scores.std(ddof=1) / whole_range if len(set(scores)) > 1 else 0


def conflicts(grid, has_majorities):
    """The items whose ratings differ, with no decisions; and those in which one label has over half of the ratings."""
    votes = [np.unique(item[~np.isnan(item)], return_counts=True)[1] for item in grid]
    split = [own for own in votes if len(own) > 1]
    majority = sum(2 * own.max() > own.sum() for own in split) if has_majorities else None
    return {"count": len(split), "settled": 0, "superseded": 0, "open": len(split), "majority": majority}
