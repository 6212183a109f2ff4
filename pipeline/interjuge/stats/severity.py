"""How badly the raters disagree on each item, for ranking the items to settle. Each result is (units,), from 0 to 1."""

import numpy as np

from interjuge.core.arrays import Array, ratio
from interjuge.core.dataset import VariableData
from interjuge.core.ratings import Ratings
from interjuge.core.readings import without_reference
from interjuge.core.study import Variable
from interjuge.stats import metrics
from interjuge.stats.model import pairwise
from interjuge.stats.tallies import unit_patterns


def severity(data: VariableData, reference: str | None) -> Array:
    """As the kind of variable measures it."""
    return data.variable.kind.severity(without_reference(data.ratings, reference), data.variable)


def of_labels(ratings: Ratings, variable: Variable) -> Array:
    """The mean weighted disagreement between an item's ratings."""
    cell, patterns = unit_patterns(ratings)
    apart = pairwise(patterns, metrics.weighted(variable, variable.weighting))[:, 0]
    # Labels that differ are worth listing even if their weight calls them equal.
    return np.where(patterns.entries > 1, np.maximum(apart, 1e-6), 0)[cell]


def of_scores(ratings: Ratings) -> Array:
    """The standard deviation of an item's scores, as a share of the range of all scores."""
    assert ratings.scores is not None
    cell, patterns = unit_patterns(ratings)
    variance = pairwise(patterns, metrics.Squared(ratings.scores))[:, 0] / 2
    return ratio(np.sqrt(variance), np.ptp(ratings.scores))[cell]
