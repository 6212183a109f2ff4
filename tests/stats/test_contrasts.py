"""Differences and the overall test, on estimates made by hand: where some lack a value, an interval or clusters."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.core.estimate import Basis, Estimate, Undefined
from interjuge.stats.inference import contrast
from interjuge.stats.tallies import Rows


def estimate(centre, spread=0.1, **pulls):
    """Each keyword is a cluster, named by a letter, with its pull."""
    clusters = (np.array(list(map(ord, pulls))), np.array(list(pulls.values()), float)) if pulls else ()
    return Estimate(centre, 20, ci_low=centre - 0.3, ci_high=centre + 0.1, basis=Basis(centre, spread, *clusters))


def test_a_difference_lacks_what_either_side_lacks():
    whole, bare = estimate(0.75), Estimate(0.5, 7)
    first, second = Undefined("single_category"), Undefined("too_sparse")
    pairs = (first, whole), (whole, second), (first, second), (whole, bare), (bare, whole)
    expected = first, second, first, Estimate(-0.25, 27), Estimate(0.25, 27)
    assert [contrast.difference(*pair) for pair in pairs] == [(own, False) for own in expected]


@pytest.mark.parametrize(
    ("second", "is_shrunk", "link"),
    [
        ({"b": 1, "c": 2, "d": 2}, True, -2 / 9 * 4 / 9),
        ({"b": 1, "c": 2, "d": 2}, False, -2 / 9),
        ({"c": 0}, True, 0),
        ({"d": 1, "e": 2}, False, None),
        ({}, True, None),
    ],
)
def test_the_correlation_comes_from_the_clusters_in_either(second, is_shrunk, link):
    """Both sets of pulls have a norm of 3, and there are four clusters in all. Without a link, none is shared."""
    found, is_paired = contrast.difference(estimate(0.5, a=1, b=2, c=-2), estimate(0.6, **second), is_shrunk)
    margin = (0.3**2 + 0.1**2 - 2 * (link or 0) * 0.3 * 0.1) ** 0.5
    assert (found.items, *found.limits, is_paired) == approx((40, 0.1 - margin, 0.1 + margin, link is not None))


@pytest.mark.parametrize(("is_shrunk", "share"), [(True, 6 / 11), (False, 1)])
def test_items_that_neither_estimate_uses_are_not_counted(is_shrunk, share):
    """The first row stands for three items. The last is in neither estimate; the one before, in one without a pull."""
    rows = Rows(1, np.zeros(5, int), np.arange(5), np.array([3, 1, 1, 1, 9]))
    first, second, compared = np.array([1, -3, 0, 0, 0.0]), np.array([1, 0, -3, 0, 0.0]), np.arange(5) % 3 == 0
    assert contrast.on_same_units(rows, first, second, compared, is_shrunk) == approx([3 / 12 * share])


def test_the_overall_test_needs_two_errors():
    whole, bare = estimate(0.5), Estimate(0.5, 7)
    for arms in ([whole], [whole, bare], [whole, whole, estimate(0.5, None)]):
        assert contrast.homogeneity(arms) == Undefined("no_interval")


def test_hotellings_test_needs_more_clusters_than_degrees_of_freedom():
    """The pulls are at right angles, so χ² is that of independent arms: (0.2² + 0.1² + 0.3²) / 0.1²."""
    two = [estimate(centre, a=1, b=pull) for centre, pull in ((0.3, 1), (0.4, -1), (0.8, 0))]
    assert contrast.homogeneity(two) == Undefined("too_few_items")
    test = contrast.homogeneity([*two[:2], estimate(0.8, c=1)])
    assert (test.chi2, test.df, test.working.f, test.working.df2) == approx((14, 2, 14 / 4, 1))
    assert test.p == approx(stats.f.sf(14 / 4, 2, 1))
