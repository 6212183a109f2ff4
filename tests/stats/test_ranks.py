"""Spearman's rho and Kendall's tau-b against SciPy, which takes each row as many times as its frequency. Seeded."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.stats import ranks
from interjuge.stats.tallies import Rows

BOTH = [(ranks.spearman, stats.spearmanr), (ranks.kendall, stats.kendalltau)]


@pytest.mark.parametrize(("ours", "theirs"), BOTH, ids=["spearman", "kendall"])
@pytest.mark.parametrize(("levels", "most"), [(2, 1), (5, 9), (33, 4), (10**6, 1), (3, 2_000)])
def test_with_ties_and_frequencies_in_several_groups(ours, theirs, levels, most):
    random, group = np.random.default_rng(levels), np.repeat([0, 1, 3], [12, 70, 25])
    first, noise = random.integers(levels, size=(2, len(group)))
    second, frequency = (noise + first * (group - 1)) / 4, random.integers(most, size=len(group)) + 1
    items = np.repeat([group, first, second], frequency, axis=1)
    expected = [np.nan if at == 2 else theirs(*items[1:, items[0] == at]).statistic for at in range(4)]
    with np.errstate(invalid="ignore"):  # the third group is empty
        found = ours(Rows(4, group, np.arange(len(group)), frequency), first, second)
    assert found == approx(expected, abs=1e-12, nan_ok=True)
