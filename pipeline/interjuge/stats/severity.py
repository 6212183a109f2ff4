"""How badly the raters disagree on each item, for ranking the items to settle."""

import numpy as np

from interjuge.core.arrays import Array, ratio
from interjuge.core.dataset import VariableData
from interjuge.stats import metrics, models
from interjuge.stats.samples import unit_patterns


def severity(data: VariableData, reference: str | None) -> Array:
    """The mean weighted disagreement between an item's ratings, from 0 to 1.

    For scores, it is their standard deviation as a share of the whole range. The reference counts only
    when there is a single rater beside it.
    """
    ratings = data.ratings
    if reference in ratings.raters and len(ratings.raters) > 2:
        ratings = ratings.without(ratings.raters.index(reference))
    cell, patterns = unit_patterns(ratings)
    if ratings.scores is not None:
        variance = models.pairwise(patterns, metrics.Squared(ratings.scores))[:, 0] / 2
        return ratio(np.sqrt(variance), np.ptp(ratings.scores))[cell]
    apart = models.pairwise(patterns, metrics.weighted(data.variable, data.variable.weighting))[:, 0]
    # Labels that differ are worth listing even if their weight calls them equal.
    return np.where(patterns.entries > 1, np.maximum(apart, 1e-6), 0)[cell]
