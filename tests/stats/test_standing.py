"""The z scores by which a rater is named, against plain versions, in arms of unequal size and with gaps. Seeded."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.stats import metrics
from interjuge.stats.others import OtherLabels, OtherScores
from tests.stats.designs import drawn, in_groups
from tests.stats.plain import raters
from tests.stats.plain.coefficients import sizes, weights

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an analysis lets NumPy divide by zero

SCORES = (0, 1, 4)
each_metric = pytest.mark.parametrize("weighting", ["", "linear", "quadratic", None], ids=str)


def arms(weighting):
    """Items have from no rating to four. Scores are coarse, so that many items are rated alike."""
    kind = "continuous" if weighting is None else "ordinal"
    grids = [drawn(seed, kind, 4, items=items, missing=0.35).grid for seed, items in ((1, 70), (2, 40))]
    return [(grid / 4).round() for grid in grids] if weighting is None else grids


def others(grids, weighting):
    """Without a `weighting`, the grids are scores."""
    if weighting is None:
        return OtherScores(in_groups(*grids))
    design = in_groups(*grids, scores=SCORES)
    return OtherLabels(design, metrics.weighted(design.variable, weighting or None))


def plain_dissent(grid, weighting):
    """As under "A rater who stands apart" in docs/statistics.md."""
    grid, d = grid[sizes(grid) > 1], weights(weighting or "", np.array(SCORES))
    apart = np.full(grid.shape, np.nan)
    for item, rater in np.argwhere(~np.isnan(grid)):
        own, rest = grid[item, rater], np.delete(grid[item], rater)
        rest = rest[~np.isnan(rest)]
        apart[item, rater] = abs(own - rest.mean()) if weighting is None else d[int(own), rest.astype(int)].mean()
    usual, twice = np.nanmean(apart, axis=1), sizes(grid) == 2
    t = apart - np.where(twice, usual[twice].mean(), usual)[:, None]
    return np.nansum(t, axis=0) / np.sqrt(np.nansum(t**2, axis=0))


@each_metric
def test_dissent(weighting):
    grids = arms(weighting)
    expected = np.concatenate([plain_dissent(grid, weighting) for grid in grids])
    assert others(grids, weighting).dissent() == approx(expected)


@pytest.mark.parametrize(
    "rows",
    [[(0.1, 0.1, 0.7, 0.7), (0.3, 0.3, 1.9, 1.9)], [(0.1, 0.4, None), (None, 0.7, 1), (2.2, None, 2.5)] * 3],
    ids=["two against two", "pairs equally far apart"],
)
def test_rounding_gives_no_dissent_to_raters_who_are_all_as_far_from_the_others(rows):
    assert not others([np.array(rows, float)], None).dissent().any()


@each_metric
def test_above_chance_and_under_the_panel(weighting):
    grids, expected = arms(weighting), []
    for grid in grids:
        d = None if weighting is None else weights(weighting, np.array(SCORES))
        expected.append(raters.standing(grid, d)[1:])
    assert np.array(others(grids, weighting).standing()) == approx(np.hstack(expected))


def test_the_unit_of_the_scores_moves_neither():
    tiny, usual = (others([grid * unit for grid in arms(None)], None) for unit in (1e-9, 1))
    assert np.array([*tiny.standing(), tiny.dissent()]) == approx(np.array([*usual.standing(), usual.dissent()]))


def test_a_correlation_stops_short_of_one_and_three_items_weigh_nothing():
    """A and B are equal, C never varies, and D has two items, both with A alone."""
    grid = np.full((14, 4), np.nan)
    grid[:12, :2], grid[:12, 2], grid[12:, [0, 3]] = np.arange(12)[:, None], 5, [[2.5, 1], [7.5, 9]]
    first = np.arctanh(stats.pearsonr(grid[:, 0], np.nanmean(grid[:, 1:], axis=1)).statistic)
    z, n = np.array([first, np.arctanh(0.999), 0, np.arctanh(0.999)]), np.array([14, 12, 12, 2])
    root = np.sqrt([11, 9, 9, 0])
    expected = [z * root, (np.average(z, weights=n) - z) * root]
    assert np.array(others([grid], None).standing()) == approx(np.array(expected))


def test_a_rater_who_shares_no_item_does_not_move_the_panels_mean():
    grid = arms("")[0]
    lone = np.full((6, 5), np.nan)
    lone[:, 4] = 0, 1, 2, 0, 1, 1
    more = np.vstack([np.column_stack([grid, np.full(len(grid), np.nan)]), lone])
    assert np.array(others([more], "").standing())[:, :4] == approx(np.array(others([grid], "").standing()))


def test_never_giving_a_label_that_the_others_agree_on():
    """They give it to 6 items, so p is exp(-6). Where they do not agree, that says nothing of the fourth rater."""
    agreed, scattered = np.zeros((2, 90, 4))
    agreed[:6, :3], scattered[np.arange(18), np.arange(18) % 3] = 1, 1
    above, below = (own[3::4] for own in others([agreed, scattered], "").standing())
    assert (*above, below[0]) == approx((0, 0, stats.norm.isf(np.exp(-6))))
    assert below[1] < 0


def test_a_rater_whose_kappa_is_undefined_does_not_move_the_panels_mean():
    """E and F share only items that both put in the first category."""
    grid = arms("")[0]
    more = np.full((len(grid) + 30, 6), np.nan)
    more[: len(grid), :4], more[len(grid) :, 4:] = grid, 0
    own, (n, *_) = others([more], ""), raters.standing(grid, 1 - np.eye(3))
    assert np.isnan(own.kappa()[4:]).all()
    assert own.usual(own.kappa()) == approx([np.average(own.kappa()[:4], weights=n)] * 6)
