"""The number of further items, against the interval of a study that has them. Seeded."""

import numpy as np
import pytest

from interjuge.core.estimate import Estimate
from interjuge.stats.more_items import more_items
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
