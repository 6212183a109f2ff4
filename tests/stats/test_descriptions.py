"""What is read off the ratings without a model: tables, margins, majorities, and the points of a plot."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import interjuge
from interjuge.core.estimate import ExactTest, Undefined
from interjuge.stats import consensus
from interjuge.stats.categories import Confusion, confusions
from interjuge.stats.differences import Differences
from interjuge.stats.tables import Coincidences, Crosstab
from tests.stats.designs import in_groups
from tests.support import counted, frame, rated


def test_two_raters_table():
    """The first two categories tie for the most ratings, and the next two for the fewest."""
    table = Crosstab(np.array([[4, 3, 0, 0, 0], [0, 3, 2, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 1, 0], [0] * 5]))
    assert (table.ratings.tolist(), table.uses.tolist()) == ([11, 11, 2, 2, 0], [7, 8, 2, 1, 0])
    assert (table.commonest, table.rarest, table.in_use, table.gaps.tolist()) == (0, 3, 4, [3, 1, 2, 0, 0])
    assert table.shares * 26 == approx(table.ratings)
    assert table.rater_shares * 13 == approx(np.array([[7, 5, 0, 1, 0], [4, 6, 2, 1, 0]]))


def test_rounding_breaks_no_tie_among_coincidences():
    table = Coincidences(np.array([[2 - 1e-12, 1], [1, 2 + 1e-12]]))
    assert (table.ratings.tolist(), table.uses.tolist(), table.commonest, table.rarest) == ([3, 3], [3, 3], 0, 1)


def test_confusions_that_tie_keep_the_order_of_the_categories_and_those_that_cost_nothing_are_none():
    pairs = np.array([[9, 1, 3, 7], [1, 9, 2, 0], [3, 2, 9, 0], [7, 0, 0, 9]])
    distances = np.array([[0, 0.3, 0.1, 0], [0.3, 0, 0.2, 1], [0.1, 0.2, 0, 1], [0, 1, 1, 0]])
    expected = [(1, 2, 2, approx(0.4)), (0, 1, 1, approx(0.3)), (0, 2, 3, approx(0.3))]
    assert confusions(pairs, distances) == tuple(Confusion(*own) for own in expected)


def test_a_category_in_which_one_rating_stands_alone_has_no_coincidence_with_itself():
    """Sevenths do not cancel in floating point."""
    found = rated(*["x x x"] * 7, "y y y", categories=["x", "y"]).analysis().coincidence
    assert found.tolist() == [[approx(18), approx(3)], [approx(3), 0]]


def test_why_an_index_of_a_table_has_no_value():
    table = frame(A="n n y -", B="n n - y", arm="one one none none")
    results = interjuge.analyze(
        table, raters=["A", "B"], categories=["y", "n"], columns={"arm": "arm"}, overlap="partial"
    )
    keys = "positive_agreement", "negative_agreement", "prevalence_index", "bias_index", "kappa_max"
    one, none = ([results.analysis(arm=arm).statistics[key] for key in keys] for arm in ("one", "none"))
    assert [own.reason or own.estimate for own in one] == ["unused_category", 1, -1, 0, "single_category"]
    assert {own.reason for own in none} == {results.analysis(arm="none").tests["mcnemar"].reason} == {"no_shared_items"}


def test_raters_who_never_differ_have_an_exact_test_only_on_two_categories():
    tests = [counted(np.diag(diagonal).tolist()).analysis().tests for diagonal in ([3, 4], [3, 4, 5])]
    assert tests == [
        {"mcnemar": Undefined("no_disagreement", ExactTest(1))},
        {"stuart_maxwell": Undefined("no_disagreement")},
    ]


@pytest.mark.parametrize(("b", "c"), [(3, 3), (0, 1), (7, 0), (2, 9)])
def test_mcnemars_exact_p_is_the_binomial_tests(b, c):
    test = counted([[5, b], [c, 6]]).analysis().tests["mcnemar"]
    assert (test.chi2, test.df, test.best_p) == approx(((b - c) ** 2 / (b + c), 1, stats.binomtest(b, b + c).pvalue))


def test_disagreements_that_cancel_in_every_cluster_leave_nothing_to_test():
    table = frame(A="x y x y x y", B="y x y x x y", patient="1 1 2 2 3 3")
    results = interjuge.analyze(table, raters=["A", "B"], categories=["x", "y"], columns={"cluster": "patient"})
    assert results.analysis().tests == {"mcnemar": Undefined("no_variation")}


def test_a_majority_takes_over_half_of_an_items_own_ratings():
    items = [[2, 2, 0, 1], [1, 1, 1, 0], [0, 2, 2, np.nan], [1, np.nan, np.nan, np.nan], [0, 0, 0, 0]]
    found = consensus.Majority.of(*in_groups(*([item] for item in items), scores=(0, 1, 2)).units)
    assert np.array([found.level, found.votes, found.size, found.is_disputed]).T.tolist() == [
        [consensus.NONE, 0, 4, True],
        [1, 3, 4, True],
        [2, 2, 3, True],
        [1, 1, 1, False],
        [0, 4, 4, False],
    ]


@pytest.mark.parametrize("unit", [1e-9, 1, -1e9])
def test_means_that_are_equal_on_paper_are_equal_and_no_others(unit):
    items = np.array([[0.1, 0.2, 0.3], [0.3, 0.2, 0.1], [0.15, np.nan, 0.25], [0.2, 0.2, 0.2 + 3e-11]]) * unit
    design = in_groups(*items[:, None])
    means = consensus.means(design.ratings, design.values)
    assert (means[0] / unit, (means == means[0]).tolist()) == (approx(0.2), [True, True, True, False])


def test_labels_that_differ_are_listed_even_if_their_weight_calls_them_equal():
    weights = [[1, 1, 0], [1, 1, 0.5], [0, 0.5, 1]]
    found = rated("x x z y", "x y y y", categories=list("xyz"), weights=weights).disagreements()
    assert found["disagreement"].to_list() == [0.5, approx(0, abs=1e-5)]


def test_points_of_the_plot_that_would_overlap_are_merged_at_their_centre():
    """Means and differences span 90 and 45 in the first arm, so a cell of its grid is 1 by 1. The third is empty."""
    points = [(10, -5), (100, 40), *[(50.2, 3.2)] * 3, (50.8, 3.8), (51.2, 3.2), (50.2, 4.2)], [(1, 2), (1.5, 2)]
    grids = [np.array(own) @ [[1, 1], [0.5, -0.5]] for own in points]
    design = in_groups(*grids, np.empty((0, 2)))
    first, second, third = Differences(design.ratings, design.values, 0.95).clouds()
    merged = [(10, -5, 1), (50.2, 4.2, 1), (50.35, 3.35, 4), (51.2, 3.2, 1), (100, 40, 1)]
    assert np.array(sorted(first.tolist())) == approx(np.array(merged))
    assert (sorted(second.tolist()), third.shape) == ([[1, 2, 1], [1.5, 2, 1]], (0, 3))
