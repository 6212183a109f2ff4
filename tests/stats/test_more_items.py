"""The number of further items, against the interval of a study that has them. Seeded."""

from dataclasses import replace

import numpy as np
import pytest

from interjuge.core.estimate import Estimate
from interjuge.stats.more_items import more_items
from tests.stats.plain import findings
from tests.support import rated

RANDOM = np.random.default_rng(3)
SCORES = (RANDOM.normal(50, 10, (60, 1)) + RANDOM.normal([0, 0.5, 1], 6, (60, 3))).round(1)


def icc(times, **keys):
    return rated(*np.tile(SCORES, (times, 1)).T, type="continuous", interval="wald", **keys).analysis().result


@pytest.mark.parametrize("headline", ["icc_2_1", "icc_2_k"])
@pytest.mark.parametrize("confidence", [0.8, 0.99])
@pytest.mark.parametrize("side", [0, 1])
def test_the_f_limit_of_three_times_the_items_takes_twice_as_many_more(headline, confidence, side):
    now, then = (icc(times, headline=headline, confidence=confidence) for times in (1, 3))
    threshold = now.estimate + then.limits[side] - then.estimate
    assert more_items(now, 60, threshold, confidence) == pytest.approx(120, abs=20)


@pytest.mark.parametrize(
    ("limits", "threshold", "items", "expected"),
    [
        ((0.25, 0.625), 0.375, 100, 300),
        ((0.25, 0.625), 0.5625, 7, 30),
        ((0.25, 0.625), 0.5625, 3, 9),
        ((0.25, 0.625), 0.375, 411, 1_300),
        ((0.25, 0.625), 0.474, 10, 920),
        ((0.25, 0.625), 0.476, 10, "near"),
        ((0.25, 0.625), 0.5, 10, "near"),
        ((0, 0.625), 0.25, 10, 30),
        ((-0.01, 0.625), 0.25, 10, "wide"),
    ],
)
def test_the_margin_on_the_thresholds_side_falls_with_the_root_of_the_items(limits, threshold, items, expected):
    assert more_items(Estimate(0.5, items, ci_low=limits[0], ci_high=limits[1]), items, threshold) == expected


@pytest.mark.parametrize(
    ("rater_p", "margin", "expected"), [(0.049, 0.3, "raters"), (0.05, 0.3, "near"), (0.05, 0.009, "raters")]
)
def test_raters_are_what_lacks_if_they_differ_or_if_items_alone_should_have_done(rater_p, margin, expected):
    """No F limit comes within 0.001. By the square root, a margin of 0.009 would, with 81 times the items."""
    now = icc(1)
    value = replace(now, ci_low=now.estimate - margin, working=replace(now.working, rater_p=rater_p))
    assert more_items(value, 60, now.estimate - 0.001) == expected


def test_a_wide_margin_is_an_obstacle_unless_the_f_limits_can_be_projected():
    now = icc(1)
    wide = replace(now, ci_low=now.estimate - 0.6, working=replace(now.working, rater_p=0.5))
    far, near = now.estimate - 0.06, now.estimate - 0.001
    assert more_items(wide, 60, far) == more_items(now, 60, far) > 0
    assert [more_items(wide, 60, near), more_items(replace(wide, interval="skew_jackknife"), 60, far)] == ["wide"] * 2


def test_the_f_limits_of_the_other_models_follow_the_square_root():
    now = icc(1, headline="icc_3_1")
    assert more_items(now, 60, now.estimate - (now.estimate - now.ci_low) / 1.99) == 180


def test_raters_of_one_level_keep_their_mean_square_in_a_larger_study():
    """It is under the residual's, and would turn negative if the difference grew."""
    now = rated(*(SCORES - SCORES.mean(0)).round(1).T, type="continuous", interval="wald").analysis().result
    result = {"estimate": now.estimate, "ci_low": now.ci_low, "interval": "f"} | now.details
    for gap in (0.02, 0.03, 0.05):
        threshold = now.estimate - gap
        assert more_items(now, 60, threshold) == findings.more_items(result, 60, threshold, (60, 3, False, 0.95))
