"""Ratings given on several occasions, as each comparison needs them."""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, combine, run_starts, total
from interjuge.core.ratings import Ratings


def without_reference(ratings: Ratings, reference: str | None) -> Ratings:
    """With a single rater beside the reference, their agreement is all there is to measure, and it stays."""
    if reference in ratings.raters and len(ratings.raters) > 2:
        return ratings.without(ratings.raters.index(reference))
    return ratings


def one_each(ratings: Ratings, reference: str | None) -> Ratings:
    """What raters are compared on: the mean of a rater's scores of an item, or else the first occasion's label."""
    if ratings.occasion is None:
        return ratings
    if ratings.scores is not None:
        return averaged(ratings, ratings.scores)
    return first_occasion(ratings, reference)[0]


def first_occasion(ratings: Ratings, reference: str | None) -> tuple[Ratings, Array]:
    """Also which ratings those are. A later rating never fills a gap, but the reference's earliest always counts."""
    kept = np.asarray(ratings.occasion == 0)
    if reference in ratings.raters:
        kept |= _opens_a_cell(ratings) & (ratings.rater == ratings.raters.index(reference))
    return replace(ratings.only(kept), occasion=None, occasions=()), kept


def whenever(ratings: Ratings) -> Ratings:
    """Each rater's earliest rating of each item, on whichever occasion."""
    if ratings.occasion is None:
        return ratings
    return replace(ratings.only(_opens_a_cell(ratings)), occasion=None, occasions=())


def averaged(ratings: Ratings, values: Array) -> Ratings:
    """Each rater's readings of an item as their mean, with its `repeats`. `values` are the levels as scores."""
    is_first = _opens_a_cell(ratings)
    cell, cells, scores = np.cumsum(is_first) - 1, int(is_first.sum()), values[ratings.value]
    gaps = scores - scores[is_first][cell]  # so that equal readings have exactly their own mean
    count = np.bincount(cell, minlength=cells)
    shift = total(cell, gaps, cells) / count
    repeats = np.column_stack([count, total(cell, (gaps - shift[cell]) ** 2, cells)])
    means, value = np.unique(scores[is_first] + shift, return_inverse=True)
    return replace(
        whenever(ratings), levels=len(means), value=value, scores=means, repeats=repeats if cells < len(cell) else None
    )


def rater_by_rater(ratings: Ratings) -> tuple[Ratings, Array, Array]:
    """A unit for each rater of an item, in which the occasions stand as raters; and a group for each seat.

    Also the unit that each comes from, and for each seat its group and its rater: (seats, 2).
    """
    assert ratings.occasion is not None
    starts = np.flatnonzero(_opens_a_cell(ratings))
    source, rater = ratings.unit[starts], ratings.rater[starts]
    example, seat = combine(ratings.group[source], rater)
    own = ratings.gathered(np.arange(len(ratings.rater)), np.diff(starts, append=len(ratings.rater)), source)
    own = replace(own, raters=ratings.occasions, rater=ratings.occasion, occasion=None, occasions=(), author=None)
    seats = np.column_stack([own.group[example], rater[example]])
    return replace(own, group=seat, groups=len(example)), source, seats


def as_readings(ratings: Ratings) -> Ratings:
    """Those of a `retested` rater, with the occasions back in their own place."""
    assert ratings.retested is not None
    rater, occasions = np.zeros_like(ratings.rater), ratings.raters
    return replace(ratings, raters=(ratings.retested,), rater=rater, occasions=occasions, occasion=ratings.rater)


def _opens_a_cell(ratings: Ratings) -> Array:
    """Whether each rating is its rater's first of its unit."""
    return run_starts(ratings.unit) | run_starts(ratings.rater)
