"""Items rated once against the rest, in every arm and whether or not the gap is a finding. Seeded."""

from dataclasses import astuple

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.stats.lone import lone_gaps
from tests.stats.designs import drawn, in_groups
from tests.stats.plain.coefficients import sizes

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an analysis lets NumPy divide by zero

NONE = np.nan


def plain_gap(x, cluster, is_share):
    """The two means, the effect and p, by docs/statistics.md. A rater with no other item is like the average."""
    lone, means = sizes(x) == 1, np.nanmean(x, axis=1)
    weight, paired, alone = ~np.isnan(x[~lone]) / sizes(x[~lone])[:, None], means[~lone].mean(), means[lone].mean()
    usual = np.nan_to_num(np.nansum(weight * x[~lone], axis=0) / weight.sum(0), nan=paired)
    gaps = alone - np.array([paired, usual[np.nanargmax(x[lone], axis=1)].mean()])
    gap, inverse = abs(gaps).min() * (gaps.prod() > 0), 1 / lone.sum() + 1 / (~lone).sum()
    deviation = np.sqrt(np.nanmean(x**2, axis=1).mean() - means.mean() ** 2)
    error = deviation * np.sqrt(inverse)
    if cluster is not None:
        pull = np.where(lone, (alone - means) / lone.sum(), (means - paired) / (~lone).sum())
        error = max(error, np.linalg.norm(np.bincount(cluster, pull)))
    return paired, alone, gap / deviation, 2 * stats.norm.sf(max(gap - is_share * inverse / 2, 0) / error)


def plain(grid, cluster, has_categories):
    """Bonferroni's correction is for the categories in use, if they are more than two."""
    grid, cluster = grid[sizes(grid) > 0], None if cluster is None else cluster[sizes(grid) > 0]
    if not has_categories:
        return None, *plain_gap(grid, cluster, is_share=False)
    used = np.unique(grid[~np.isnan(grid)])
    each = {own: plain_gap(np.where(np.isnan(grid), np.nan, grid == own), cluster, is_share=True) for own in used}
    best = max(each, key=lambda own: round(each[own][2], 9))
    return best, *each[best][:3], min(each[best][3] * (len(used) if len(used) > 2 else 1), 1)


def arms(kind):
    """Ten, of several sizes. In some, a category is unused, or the high items or a rater's are those rated once."""
    for seed in range(10):
        study = drawn(seed, kind, 3, q=4, items=50 + 9 * seed, missing=0.3, clusters=12)
        grid = (study.grid / 3).round() if kind == "continuous" else np.minimum(study.grid, 3 - seed % 3)
        if seed % 2:
            grid[grid[:, 0] > np.nanmedian(grid), 1:] = NONE
        if seed > 6:
            grid[sizes(grid) > 1, 2] = NONE
        yield grid, study.cluster


@pytest.mark.parametrize("has_clusters", [False, True])
@pytest.mark.parametrize("kind", ["nominal", "continuous"])
def test_each_arm_has_its_plain_gap(kind, has_clusters):
    grids, clusters = zip(*arms(kind), strict=True)
    scores = (0, 1, 2, 3) if kind == "nominal" else None
    found = lone_gaps(in_groups(*grids, scores=scores, clusters=clusters if has_clusters else None))
    for gap, grid, cluster in zip(found, grids, clusters, strict=True):
        category, *figures = plain(grid, cluster if has_clusters else None, kind == "nominal")
        assert (gap.category, astuple(gap)[1:]) == (category, approx(figures, rel=1e-6, abs=1e-300))


def test_it_takes_five_items_rated_once_and_one_rated_twice():
    once, twice = [[0, NONE]], [[1, 1]]
    grids = once * 4 + twice * 9 + [[NONE, NONE]], once * 5 + twice, once * 9
    assert [gap and (gap.paired, gap.lone) for gap in lone_gaps(in_groups(*grids))] == [None, (1, 0), None]


def test_a_gap_that_turns_round_within_raters_is_none():
    """Items rated once score 8 against 5, but the rater who scored them gives 10 to the others."""
    (gap,) = lone_gaps(in_groups([[10, 0]] * 20 + [[8, NONE]] * 20))
    assert astuple(gap) == (None, 5, 8, 0, 1)


def test_a_large_offset_costs_the_gap_no_digits():
    grid = next(arms("continuous"))[0]
    near, far = (lone_gaps(in_groups(grid + origin))[0] for origin in (0, 1e9))
    assert (far.paired - 1e9, far.effect, far.p) == approx((near.paired, near.effect, near.p))


def test_yates_correction_stops_at_no_gap():
    (gap,) = lone_gaps(in_groups([[0, 0], [1, 1]] * 4 + [[0, NONE], [1, NONE]] * 3, scores=(0, 1)))
    assert astuple(gap) == (0, 0.5, 0.5, 0, 1)


def test_one_shared_item_shows_a_raters_level():
    """C scores 9 alone and 8 on the one shared item, so the gap tested is 1."""
    grid = np.array([[1, 3, NONE]] * 9 + [[2, NONE, 8]] + [[NONE, NONE, 9]] * 5)
    deviation = np.sqrt((9 * 5 + 34 + 5 * 81) / 15 - (68 / 15) ** 2)
    assert lone_gaps(in_groups(grid))[0].effect == approx(1 / deviation)
