"""Ratings of several occasions, as each comparison takes them."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from interjuge.core import readings
from interjuge.core.ratings import Ratings

# The unit, the rater, the occasion and the level. B ends unit 0 and opens unit 1, and G never rates at first.
CELLS = [
    *((0, "A", 0, 0), (0, "A", 1, 1), (0, "A", 2, 3), (0, "B", 1, 2)),
    *((1, "B", 0, 3), (1, "B", 2, 1), (1, "G", 1, 2), (1, "G", 2, 0)),
    *((3, "A", 2, 1), (3, "G", 1, 3)),
]
SCORES = np.array([0.1, 2, 5, 9.9])
DAYS = ("mon", "tue", "wed")


def ratings_of(cells):
    unit, rater, occasion, value = zip(*cells, strict=True)
    return Ratings(
        raters=("A", "B", "G"),
        levels=4,
        rater=np.array(["ABG".index(name) for name in rater]),
        value=np.array(value),
        size=np.bincount(unit, minlength=4),
        frequency=np.array([5, 1, 2, 7]),
        group=np.array([1, 0, 0, 1]),
        groups=2,
        cluster=np.array([3, 3, 4, 6]),
        occasions=DAYS,
        occasion=np.array(occasion),
    )


def cells_of(ratings):
    values = ratings.value if ratings.scores is None else ratings.scores[ratings.value]
    return {(u, ratings.raters[r]): x for u, r, x in zip(ratings.unit, ratings.rater, values, strict=True)}


@pytest.mark.parametrize(("reference", "late"), [(None, {}), ("G", {(1, "G"): 2, (3, "G"): 3}), ("B", {(0, "B"): 2})])
def test_only_the_references_later_label_fills_a_gap(reference, late):
    found = readings.one_each(ratings_of(CELLS), reference)
    assert (cells_of(found), found.occasion, found.occasions) == ({(0, "A"): 0, (1, "B"): 3} | late, None, ())
    assert found.size.sum() == 2 + len(late)


def test_each_raters_earliest_rating():
    found = readings.whenever(ratings_of(CELLS))
    assert cells_of(found) == {(0, "A"): 0, (0, "B"): 2, (1, "B"): 3, (1, "G"): 2, (3, "A"): 1, (3, "G"): 3}
    assert (found.size.tolist(), found.occasion, found.occasions) == ([2, 2, 0, 2], None, ())


def test_scores_are_averaged_and_keep_their_number_and_spread():
    found = readings.one_each(replace(ratings_of(CELLS), scores=SCORES), "G")
    each = {(0, "A"): [0.1, 2, 9.9], (0, "B"): [5], (1, "B"): [9.9, 2], (1, "G"): [5, 0.1], (3, "A"): [2]}
    each[3, "G"] = [9.9]
    assert cells_of(found) == approx({cell: np.mean(own) for cell, own in each.items()})
    assert found.repeats == approx(np.array([[len(own), len(own) * np.var(own)] for own in each.values()]))
    assert found.levels == 6


def test_equal_readings_have_exactly_their_own_mean():
    """In floating point, (0.1 + 0.1 + 0.1) / 3 is not 0.1."""
    found = readings.averaged(ratings_of([(0, "A", day, 0) for day in range(3)] + [(0, "B", 0, 0)]), SCORES)
    assert (found.scores.tolist(), found.repeats.tolist()) == ([0.1], [[3, 0], [1, 0]])


def test_scores_that_nobody_gave_twice_have_no_repeats():
    assert readings.averaged(ratings_of([(0, "A", 0, 0), (0, "B", 1, 2)]), SCORES).repeats is None


def test_each_rater_of_each_group_has_the_occasions_for_raters():
    own, source, seats = readings.rater_by_rater(ratings_of(CELLS))
    assert (source.tolist(), seats.tolist()) == ([0, 0, 1, 1, 3, 3], [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]])
    assert (own.group.tolist(), own.groups, own.size.tolist()) == ([2, 3, 0, 1, 2, 4], 5, [3, 1, 2, 2, 1, 1])
    assert (own.frequency.tolist(), own.cluster.tolist()) == ([5, 5, 1, 1, 7, 7], [3, 3, 3, 3, 6, 6])
    assert [(own.raters[at], x) for at, x in zip(own.rater, own.value, strict=True)] == [
        (DAYS[day], level) for *_, day, level in CELLS
    ]


def test_units_that_differ_only_in_the_occasion_are_not_folded():
    cells = [(0, "A", 1, 0), (1, "A", 0, 1), (2, "B", 0, 0), (3, "A", 1, 0)]
    merged = replace(ratings_of(cells), group=np.zeros(4, int), cluster=None).merged()
    found = zip(merged.rater, merged.occasion, merged.value, merged.frequency, strict=True)
    assert sorted(found) == [(0, 0, 1, 1), (0, 1, 0, 5 + 7), (1, 0, 0, 2)]


@pytest.mark.parametrize(("raters", "reference", "kept"), [("GAB", "G", "AB"), ("GA", "G", "GA"), ("ABC", "G", "ABC")])
def test_the_reference_stays_beside_a_single_rater(raters, reference, kept):
    ratings = Ratings.from_grid(tuple(raters), 3, np.array([range(len(raters))]), np.ones(1))
    assert cells_of(readings.without_reference(ratings, reference)) == {(0, own): raters.index(own) for own in kept}
