"""Which raters a chain of shared items links."""

import numpy as np
import pytest

from interjuge.core import arrays


@pytest.mark.parametrize("block", [1, 3, 1_000])
@pytest.mark.parametrize("seed", range(4))
def test_each_node_gets_the_lowest_that_it_is_linked_to(monkeypatch, block, seed):
    monkeypatch.setattr(arrays, "BLOCK", block)
    draws = np.random.default_rng(seed)
    runs = [draws.choice(30, size, replace=False).tolist() for size in (0, *draws.integers(0, 4, 24), 2, 0)]
    lowest = list(range(30))
    for run in runs:
        joined = {lowest[node] for node in run}
        lowest = [min(joined) if own in joined else own for own in lowest]
    node, size = np.array([node for run in runs for node in run]), np.array(list(map(len, runs)))
    for fewest in (1, len(set(lowest))):
        assert arrays.camps(node, size, 30, fewest).tolist() == lowest
