"""The alternative annotator test where it is close: some raters are beaten and others not. Seeded."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.stats.alternative import AltTest, Duel, _discoveries, alt_tests
from tests.stats.designs import drawn, in_groups
from tests.stats.plain import alternative
from tests.stats.plain.coefficients import sizes

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an analysis lets NumPy divide by zero

ITEMS = (70, 20, 48, 55)


def tried(grids, epsilon, values=None):
    """The first column is the candidate's."""
    ratings = in_groups(*grids, scores=(0, 1, 2, 3)).ratings
    return alt_tests(ratings.without(0), ratings.value[ratings.rater == 0], values, epsilon)


@pytest.mark.parametrize(
    ("values", "epsilon"), [(None, 0.35), (np.array([0, 1, 3, 7.0]), 0.55)], ids=["labels", "scores"]
)
def test_each_arm_corrects_for_its_own_raters(values, epsilon):
    grids = [drawn(seed, "ordinal", 5, q=4, items=items, missing=0.2).grid[:, ::-1] for seed, items in enumerate(ITEMS)]
    grids, won = [grid[~np.isnan(grid[:, 0]) & (sizes(grid) > 2)] for grid in grids], set()
    for grid, found in zip(grids, tried(grids, epsilon, values), strict=True):
        x = grid if values is None else grid * 0 + values[np.nan_to_num(grid).astype(int)]
        score = alternative.same_label if values is None else alternative.nearness
        test, _ = alternative.trial(x[:, 0], x[:, 1:], "BCDE", score, epsilon)
        assert [
            {"rater": name} | {key: getattr(own, key) for key in Duel.__slots__} for name, own in found.duels.items()
        ] == [approx(own | {"won": bool(own["won"])}) for own in test.get("raters", [])]
        won |= {own.won for own in found.duels.values()}
    assert won == {True, False}


def test_the_correction_is_benjamini_and_yekutielis():
    """Near the limits, where a p-value that fails its own is often carried by a later one."""
    for p in np.random.default_rng(0).uniform(0, 0.03, (100, 4)):
        assert _discoveries(p).tolist() == (stats.false_discovery_control(p, method="by") <= 0.05).tolist()


@pytest.mark.parametrize(("won", "passed"), [([1, 0], True), ([1, 0, 0], False), ([0, 1, 1], True)])
def test_it_passes_with_half_of_the_raters(won, passed):
    test = AltTest({str(at): Duel(30 + at, 0.5 + at / 10, 0.01, bool(own)) for at, own in enumerate(won)})
    assert (test.wins, test.winning_rate, test.passed) == (sum(won), approx(np.mean(won)), passed)
    assert test.advantage_probability == approx(0.5 + (len(won) - 1) / 20)


@pytest.mark.parametrize(("item", "epsilon", "p"), [([1, 0, 0], 0.2, 1), ([0, 0, 0], 0.2, 0), ([0, 0, 0], 0, 1)])
def test_the_same_outcome_on_every_item_needs_no_t_test(item, epsilon, p):
    (test,) = tried([[item] * 30], epsilon)
    assert test.duels == dict.fromkeys("BC", Duel(30, 1 - item[0], p, not p))
