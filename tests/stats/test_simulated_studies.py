"""The studies that `plan` simulates, and its search for the fewest items. Seeded."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.core.estimate import Estimate, Undefined
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds import NOMINAL
from interjuge.stats import plan
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.plan import Clusters, Expected, NormalScores, Plan, items_needed, population

SHARES = (0.5, 0.3, 0.2)
TWO = population(0.64, SHARES, 2)


def expected(people=TWO, clusters=None, coefficient=None):
    return Expected(people, Variable(NOMINAL, categories=tuple("xyz")), coefficient or CohenKappa(), 0.64, clusters)


def rows(ratings):
    return ratings.value.reshape(len(ratings.size), -1)


@pytest.mark.parametrize("raters", [2, 3, 4])
def test_each_way_to_rate_an_item_has_its_probability(raters):
    """A rater gives the truth with probability 0.8, and else draws a category. Only two raters are told apart."""
    ways = {}
    for truth, *given in product(range(3), repeat=raters + 1):
        key = tuple(given if raters == 2 else sorted(given))
        ways[key] = ways.get(key, 0) + SHARES[truth] * math.prod(0.8 * (x == truth) + 0.2 * SHARES[x] for x in given)
    people = population(0.64, SHARES, raters)
    assert dict(zip(map(tuple, rows(people).tolist()), people.frequency, strict=True)) == approx(ways)


def test_up_to_three_thousand_patterns():
    """Three raters have C(27, 3) on 25 categories, and C(28, 3) on 26. Two have a table of any size."""
    assert [len(population(0.5, [1 / q] * q, raters).size) for raters, q in ((3, 25), (2, 80))] == [2_925, 6_400]
    with pytest.raises(interjuge.InputError, match=r"^3 raters and 26 categories are too many"):
        population(0.5, [1 / 26] * 26, 3)


def test_normal_scores_have_a_variance_of_one_and_the_icc_as_their_covariance():
    drawn = NormalScores(0.7, 3).draw(40, 500, np.random.default_rng(0))
    assert np.cov(drawn.scores[rows(drawn)].T) == approx(0.7 + 0.3 * np.eye(3), abs=0.03)
    assert (drawn.groups, drawn.group.tolist()) == (500, np.repeat(range(500), 40).tolist())


def test_items_of_a_cluster_are_copies_as_often_as_the_correlation_says():
    """Each item is known by its score. Two are the same if both are copies: √0.36 × √0.36."""
    studies = NormalScores(0.5, 2).draw(10, 3_000, np.random.default_rng(0))
    tied = Clusters(2.5, 0.36).tie(studies, 10, np.random.default_rng(1))
    cluster, items = np.array([0, 0, 0, 1, 1, 2, 2, 2, 3, 3]), rows(tied)[:, 0].reshape(-1, 10)
    assert (tied.cluster.tolist(), tied.group.tolist()) == (cluster.tolist() * 3_000, studies.group.tolist())
    same = np.where(np.eye(10), 1, 0.36 * (cluster[:, None] == cluster))
    assert (items[:, :, None] == items[:, None]).mean(0) == approx(same, abs=0.03)


def test_no_two_clusters_copy_the_same_item():
    random = np.random.default_rng(0)
    tied = Clusters(3, 1).tie(NormalScores(0.5, 2).draw(12, 50, random), 12, random)
    assert len(set(rows(tied)[:, 0])) == 50 * 4


@pytest.mark.parametrize("clusters", [None, Clusters(3, 0.25)])
def test_the_studies_are_always_the_same_and_come_from_the_pilots_counts(clusters):
    table = np.array([[50, 20, 0], [5, 15, 0], [0, 2, 8]])
    drawn, again = (expected(Ratings.from_tables(("a", "b"), table[None]), clusters).studies(12) for _ in range(2))
    assert np.bincount(drawn.group, drawn.frequency).tolist() == [12] * 2_000
    assert np.bincount(rows(drawn) @ [3, 1], drawn.frequency) / 24_000 == approx(table.ravel() / 100, abs=0.012)
    assert (drawn.cluster is None, drawn.value.tolist()) == (clusters is None, again.value.tolist())


@pytest.mark.parametrize(
    ("people", "items", "studies"),
    [
        (population(0.5, [0.1] * 10, 2), 5, 2_000),
        (population(0.5, [1 / 11] * 11, 2), 5, 500),
        (NormalScores(0.5, 2), 5, 2_000),
        (NormalScores(0.5, 6), 200, 500),
        (NormalScores(0.5, 40), 200, 100),
    ],
)
def test_large_studies_are_simulated_in_smaller_numbers(people, items, studies):
    assert expected(people).studies(items).groups == studies


@pytest.mark.parametrize(
    ("people", "size", "most"),
    [
        (NormalScores(0.5, 3), None, 200),
        (NormalScores(0.5, 3), 1.2, 200),
        (NormalScores(0.5, 3), 4, 600),
        (NormalScores(0.5, 3), 100, 10_000),
        (TWO, 4, 1_000),
        (TWO, 10, 1_500),
        (population(0.5, SHARES, 4), 100, 7_500),
    ],
)
def test_a_simulated_study_has_150_clusters_up_to_30_000_ratings(people, size, most):
    assert expected(people, size and Clusters(size, 0.5)).most_simulated == most


class Known(CohenKappa):
    """Four studies, whose limits lie 1, 2 and 3 over √n from the truth. The last has none."""

    def estimate(self, design):
        items = design.ratings.frequency.sum() // design.ratings.groups
        margins = np.array([1, 2, 3]) * design.confidence / np.sqrt(items)
        return [*(Estimate(0.64, items, None, 0.64 - x, 0.64 + x) for x in margins), Undefined("single_category")]


@pytest.fixture
def needed(monkeypatch):
    """With `Known` limits at a confidence of one half, so that the narrowest is 1/√n wide."""
    monkeypatch.setattr(plan, "STUDIES", 2)

    def of(width, *assurances, people=TWO, clusters=None):
        return items_needed(expected(people, clusters, Known()), 0.5, lambda low, high: high - low <= width, assurances)

    return of


def test_the_fewest_items_for_each_assurance(needed):
    """1, 4 and 9 over 0.22² are 20.7, 82.6 and 186.0. A study without limits never reaches the goal."""
    assert needed(0.22, 0.25, 0.3, 0.75) == [Plan(21, 0.25), Plan(83, 0.5), Plan(186, 0.75)]
    assert needed(0.6, 0.25) == [Plan(3, 0.25)]


def test_the_items_fill_whole_clusters(needed):
    """9 clusters of 2.5 hold 23 items, and 8 hold 20."""
    found = [needed(0.22, 0.25, clusters=Clusters(size, 0.5)) for size in (4, 2.5)]
    assert found == [[Plan(24, 0.25)], [Plan(23, 0.25)]]


def test_many_items_are_found_to_one_percent_and_up_to_ten_million(needed):
    for items in (54_321, 9_000_000):
        assert items <= needed(items**-0.5, 0.25)[0].items <= 1.01 * items
    with pytest.raises(interjuge.InputError, match=r"^That goal takes more than 10,000,000 items\. Ask for less\.$"):
        needed(0.22, 0.8)


def test_past_the_largest_simulated_study_the_margins_shrink_and_grow_alike(needed):
    """At 200 items the widths are 1, 2 and 3 over √200. At 800, their mean is halved and their spread quartered."""
    unit, scores = 200**-0.5, NormalScores(0.64, 2)
    for assurance, width in ((0.25, unit - unit / 4), (0.5, unit), (0.75, unit + unit / 4)):
        assert needed(width, assurance, people=scores)[0].items == approx(800, rel=0.011)


def test_and_the_estimates_close_in_on_the_truth(needed):
    """At 200 items the middle lower limit is 0.64 - 1/√200. A quarter of its gap to 0.8 takes 16 times as many."""
    known, goal = replace(expected(NormalScores(0.64, 2), None, Known()), value=0.8), 0.8 - (0.16 + 200**-0.5) / 4
    assert items_needed(known, 0.5, lambda low, _: low >= goal, [0.5])[0].items == approx(3_200, rel=0.011)


def test_a_cluster_may_hold_a_thousand_ratings(needed):
    assert needed(1, 0.25, clusters=Clusters(500, 0.1)) == [Plan(1_000, 0.75)]
    with pytest.raises(interjuge.InputError, match=r"^A cluster would hold 1,001 ratings, and up to 1,000 "):
        needed(1, 0.25, clusters=Clusters(500.5, 0.1))


def test_ten_million_items_are_the_limit_in_clusters_too(needed):
    with pytest.raises(interjuge.InputError, match="more than 10,000,000 items"):
        needed(60_000_000**-0.5, 0.25, clusters=Clusters(100, 0.1))


def test_studies_that_never_have_limits_reach_no_goal(monkeypatch):
    monkeypatch.setattr(plan, "STUDIES", 2)
    certain = expected(population(0.5, [1, 0, 0], 2), Clusters(100, 0.1))
    with pytest.raises(interjuge.InputError, match="more than 10,000,000 items"):
        items_needed(certain, 0.95, lambda *_: True, [0.5])
