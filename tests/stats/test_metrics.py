"""Each way to sum distances against shares, beside the plain table of distances. Seeded."""

import numpy as np
import pytest
from pytest import approx

from interjuge.stats import metrics


def shares_of(values):
    return np.random.default_rng(0).dirichlet(np.ones(len(values)), 3)


def test_squared_distances():
    values = np.array([-2, 0.5, 1, 7, 30])
    shares = shares_of(values)
    assert metrics.Squared(values).against(shares) == approx(shares @ np.subtract.outer(values, values) ** 2)


@pytest.mark.parametrize("count", [2_000, 2_001])
def test_ratio_distances_on_either_side_of_the_integral(count):
    values = np.append(0, np.geomspace(0.01, 500, count - 1))
    sums = np.add.outer(values, values)
    table, shares = (np.subtract.outer(values, values) / np.where(sums, sums, 1)) ** 2, shares_of(values)
    assert np.allclose(metrics.Ratio(values).against(shares), shares @ table, rtol=1e-8, atol=0)
