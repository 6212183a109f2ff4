"""Which items are extreme, on either side of each limit in docs/statistics.md. Seeded."""

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, stats

from interjuge.core.estimate import Estimate, Undefined
from interjuge.stats.coefficients.icc import ICC_2_1
from interjuge.stats.extremes import extremes
from tests.stats.designs import in_groups
from tests.stats.plain import icc
from tests.stats.plain.coefficients import sizes
from tests.stats.plain.figures import Sample

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an analysis lets NumPy divide by zero

LEVEL = 0.002
# Some items are scored alike, and the raters differ in level.
CLEAN = np.array([[4, 6, 9], [5, 8, 9], [7, 8, 12], [2, 5, 6], [6, 7, 10], [3, 6, 9.0]])[[0, 0, 0, 1, 1, 2, 3, 4, 5]]
GAPS = np.where(np.arange(27).reshape(9, 3) % 7 == 3, np.nan, CLEAN)


def plain_icc(grid):
    return icc.estimate(Sample(grid, np.arange(len(grid))).rated(2), "2_1")


def found(*grids, same_items=False):
    """For each grid: how many items, in which way, and the ICC without them. With `same_items`, rows are ids."""
    design = in_groups(*grids)
    if same_items:
        design = in_groups(np.vstack(grids), clusters=[np.arange(len(grid)) for grid in grids])
    cases = extremes(design, ICC_2_1, ICC_2_1.estimate(design), same_items)
    return [case and (case.count, case.way, case.without.estimate) for case in cases]


def without(grid, count, way):
    """What is found if the items to leave out are the last."""
    return count, way, approx(plain_icc(grid[:-count]))


def level_at_the_limit(rest, count):
    """The upper end of Student's prediction interval for an item's mean, with Bonferroni's correction."""
    means, n = np.nanmean(rest, axis=1), len(rest)
    return means.mean() + stats.t.isf(LEVEL / (n + count) / 2, n - 1) * means.std(ddof=1) * np.sqrt(1 + 1 / n)


def p_of_disagreement(rest, item):
    """Of the item's residual variance over the others', once the raters' offsets on the others are taken out."""
    deviations = rest - np.nanmean(rest, axis=1, keepdims=True)
    offsets, df = np.nanmean(deviations, axis=0), (sizes(rest) - 1).sum() - (rest.shape[1] - 1)
    variance = np.nansum((deviations - offsets) ** 2) / df * (1 + 1 / len(rest))
    own = sizes(item[None])[0] - 1
    return stats.f.sf(np.nansum((item - np.nanmean(item) - offsets) ** 2) / own / variance, own, df)


@pytest.mark.parametrize("rest", [CLEAN, GAPS], ids=["complete", "with gaps"])
@pytest.mark.parametrize("farther", [[], [[1]]], ids=["one", "the nearer of two"])
def test_the_limit_in_level(rest, farther):
    count = 1 + len(farther)
    limit = level_at_the_limit(rest, count)
    inside, outside = (np.vstack([rest, limit + np.array([*farther, [step]]) + [-2, 0, 2]]) for step in (-0.01, 0.01))
    assert found(inside, outside) == [None, without(outside, count, "level")]


def test_a_low_item_is_as_extreme_as_a_high_one_and_those_scored_once_are_no_items():
    low = 2 * CLEAN.mean() - level_at_the_limit(CLEAN, 1)
    lone = [[900, np.nan, np.nan]] * 5
    inside, outside = (np.vstack([lone, CLEAN, low + step + np.array([-2, 0, 2])]) for step in (0.01, -0.01))
    assert found(inside, outside) == [None, without(outside, 1, "level")]


@pytest.mark.parametrize("rest", [CLEAN, GAPS], ids=["complete", "with gaps"])
@pytest.mark.parametrize("middle", [7, np.nan], ids=["three scores", "two"])
@pytest.mark.parametrize("wider", [0, 1], ids=["one", "the nearer of two"])
def test_the_limit_in_disagreement(rest, middle, wider):
    def item(gap):
        return np.array([5 - gap, middle, 9 + gap])

    limit = optimize.brentq(lambda gap: (len(rest) + 1 + wider) * p_of_disagreement(rest, item(gap)) - LEVEL, 1, 99)
    inside, outside = (np.vstack([rest, *[item(limit + 0.3)] * wider, item(limit + step)]) for step in (-0.005, 0.005))
    assert found(inside, outside) == [None, without(outside, 1 + wider, "disagreement")]


def test_a_rater_who_scored_nothing_in_an_arm_takes_no_degree_of_freedom():
    rest = CLEAN[:, :2]
    limit = optimize.brentq(lambda gap: 10 * p_of_disagreement(rest, np.array([5 - gap, 7 + gap])) - LEVEL, 1, 99)
    grids = [np.insert(np.vstack([rest, [5 - gap, 7 + gap]]), 1, np.nan, 1) for gap in (limit - 0.005, limit + 0.005)]
    assert [case and case[:2] for case in found(*grids)] == [None, (1, "disagreement")]


def test_it_takes_five_items_scored_twice():
    five = np.vstack([CLEAN[3:7], [900, 902, 905]])
    assert found(np.vstack([[3, np.nan, np.nan], five[1:]]), five) == [None, without(five, 1, "level")]


def test_an_arm_whose_headline_is_undefined_has_none():
    grid = np.vstack([CLEAN, [90, 92, 95]])
    cases = extremes(in_groups(grid, grid), ICC_2_1, [Undefined("too_sparse"), Estimate(0.9, 10)], same_items=False)
    assert [case and case.count for case in cases] == [None, 1]


@pytest.mark.parametrize("way", ["level", "disagreement"])
def test_an_item_must_hold_over_two_percent_of_the_sum_of_squares(way):
    """The others hold 4,000 either way. Both items are nine standard deviations out, and 9.04² / 4,082 is 2%."""
    usual, direction = np.repeat([[-2, 0], [0, -2], [2, 0], [0, 2.0]], 1_000, axis=0), [1, 1 if way == "level" else -1]
    cases = found(*(np.vstack([usual, np.multiply(far, direction)]) + 50 for far in (9, 9.1)))
    assert [case and case[:2] for case in cases] == [None, (1, way)]


@pytest.mark.parametrize(("high", "split", "way"), [(30, 40, "disagreement"), (300, 9, "level")])
def test_the_item_named_is_that_without_which_the_icc_moves_most(high, split, way):
    far, apart = [high, high + 2, high + 5], [5 - split, 7, 9 + split]
    grid = np.vstack([CLEAN, *([far, apart] if way == "disagreement" else [apart, far])])
    assert found(grid) == [without(grid, 1, way)]


def test_both_are_named_if_only_they_make_the_scores_vary():
    """Without them there is no ICC, which is the largest move of all."""
    assert found(np.array([[5, 5]] * 10 + [[40, 40], [1, 9.0]])) == [(2, "both", None)]


def test_an_item_that_is_extreme_in_one_arm_leaves_them_all_and_counts_once():
    first, second = np.vstack([CLEAN, [5, 7, 9]]), np.vstack([CLEAN + 1, [90, 92, 95]])
    assert found(first, second, same_items=True) == [(1, "level", approx(plain_icc(np.vstack([CLEAN, CLEAN + 1]))))]


def test_the_same_items_in_two_arms_are_not_twice_as_many():
    four = np.vstack([CLEAN[4:7], [900, 902, 905]])
    assert found(four, four + 1, same_items=True) == [None]


def test_items_scored_once_are_left_aside_in_a_single_arm_too():
    grid = np.vstack([[[900, np.nan, np.nan]], CLEAN, [90, 92, 95]])
    assert found(grid) == [without(grid, 1, "level")]


def test_the_median_is_that_of_the_items_however_many_are_scored_alike():
    """Of the distinct items, the middle one is extreme."""
    grid = np.array([[4, 5]] * 9 + [[6, 5]] * 9 + [[90, 91], [93, 92], [94, 95.0]])
    assert found(grid) == [without(grid, 3, "level")]


def test_an_item_with_few_scores_is_ranked_by_its_variance():
    """Of seven items, only the first in rank is tested. The item with eight scores has the larger sum of squares."""
    grid = np.full((7, 8), np.nan)
    grid[:, :2], grid[6, :2] = np.arange(7)[:, None], (0, 12)
    grid[5] = 5 + 4 * np.array([0, 0, 1, -1, 1, -1, 1, -1])
    grid[:5] = np.arange(5)[:, None] - np.array([0, 0, 1, -1, 1, -1, 1, -1]) / 10
    assert found(grid) == [without(grid, 1, "disagreement")]
