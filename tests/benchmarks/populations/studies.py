"""From arrays of simulated ratings to the product's types."""

from dataclasses import replace

import numpy as np

from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds import KINDS

POPULATION = 100_000
"""The items on which a true value is worked out. Its error is a thirtieth of that of a study of 100."""


def variable(ratings, kind, weighting=None):
    if kind == "continuous":
        return Variable(KINDS[kind])
    steps = tuple(range(1, ratings.levels + 1))
    return Variable(KINDS[kind], categories=tuple(map(str, steps)), weighting=weighting, scores=steps, values=steps)


def studies_of(grid, levels, studies):
    """`grid` is (rows, raters) or (rows, raters, occasions), study after study, with -1 for no rating."""
    flat, occasions = grid.reshape(len(grid), -1), grid[0, 0].size
    ratings = Ratings.from_grid(_names(grid.shape[1]), levels, flat, np.ones(len(grid), int))
    if occasions > 1:
        rater, occasion = np.divmod(ratings.rater, occasions)
        ratings = replace(ratings, rater=rater, occasion=occasion, occasions=_names(occasions))
    return replace(ratings, group=np.repeat(np.arange(studies), len(grid) // studies), groups=studies)


def scored(values, studies, decimals=3):
    """The same from scores, with NaN for none."""
    is_given = np.isfinite(values)
    steps = np.rint(values[is_given] * 10**decimals).astype(int)
    is_used, grid = np.bincount(steps - steps.min()) > 0, np.full(values.shape, -1)
    grid[is_given] = (np.cumsum(is_used) - 1)[steps - steps.min()]
    distinct = (np.flatnonzero(is_used) + steps.min()) / 10**decimals
    return replace(studies_of(grid, len(distinct), studies), scores=distinct)


def in_clusters(ratings, size):
    """Each run of `size` items is one. A size of 1 declares none."""
    return ratings if size == 1 else replace(ratings, cluster=np.arange(len(ratings.size)) // size)


def _names(count):
    return tuple(map(str, range(count)))
