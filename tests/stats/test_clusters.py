"""Declaring clusters never narrows an interval. Seeded."""

import numpy as np
import polars as pl
import pytest

import interjuge
from tests.support import frame


def drawn(seed, kind):
    """Odd seeds put easy and hard items together in each cluster, which shrinks a plain sandwich."""
    random = np.random.default_rng(seed)
    items, raters, size = random.integers(12, 70), random.integers(2, 5), random.integers(2, 6)
    truth = random.normal(size=(items, 1))
    scores = truth + random.normal(size=(items, raters)) * random.uniform(0.3, 1.2) + random.normal(size=raters) / 3
    grid = (scores + 9).round(2) if kind == "continuous" else np.digitize(scores, [-0.5, 0.8])
    cells = np.where(random.random(grid.shape) < 0.1 * (seed % 3), "-", grid.astype(str))
    rank = np.argsort(np.argsort(grid[:, 0] - grid[:, 1] if seed % 4 == 1 else grid.std(1)))
    cluster = rank % (items // size) if seed % 2 else random.integers(0, items // size, items)
    table = frame(**{f"r{index}": column for index, column in enumerate(cells.T)})
    keys = {"raters": table.columns, "type": kind, "coefficients": "all", "overlap": "partial"}
    if kind != "continuous":
        keys |= {"categories": [0, 1, 2], "lone_ratings": "count" if seed % 5 == 2 else "ignore"}
    if raters == 4:
        keys |= {"raters": table.columns[1:], "reference": "r0"}
    return table.with_columns(patient=cluster, arm=pl.Series(cluster % 2)), keys


def intervals(results):
    found = {}
    for analysis in results.analyses:
        for owner in (analysis, *analysis.pairs, *analysis.against_reference):
            for key, value in owner.statistics.items():
                name = (analysis.arm, owner is analysis or owner.raters, key)
                found[*name, "default"] = value.limits
                if getattr(value, "wald_low", None) is not None:
                    found[*name, "wald"] = value.wald_low, value.wald_high
    found |= {(c.first, c.second): c.difference.limits for c in results.comparisons}
    return {name: limits for name, limits in found.items() if limits}


@pytest.mark.parametrize("kind", ["ordinal", "continuous"])
@pytest.mark.parametrize("seed", range(12))
def test_clusters_never_narrow_an_interval(seed, kind):
    table, keys = drawn(seed, kind)
    keys["interval"] = ("score", "wald", "score", "simple")[seed // 3 % 4]
    plain, clustered = (
        intervals(interjuge.analyze(table, **keys, columns={"arm": "arm", "cluster": cluster}))
        for cluster in (None, "patient")
    )
    both = plain.keys() & clustered.keys()
    gains = {name: np.subtract(clustered[name], plain[name]) * [-1, 1] for name in both}
    assert {name: gain for name, gain in gains.items() if gain.min() < -1e-6} == {}
    assert len(both) > 8
    assert max(gain.max() for gain in gains.values()) > 0.001


@pytest.mark.parametrize("kind", ["ordinal", "continuous"])
@pytest.mark.parametrize("seed", [1, 3, 5, 7])
def test_nor_when_the_same_items_are_in_several_arms(seed, kind):
    table, keys = drawn(seed, kind)
    twice = pl.concat(table.with_row_index("id").with_columns(arm=pl.lit(arm)) for arm in "pq")
    plain, clustered = (
        intervals(
            interjuge.analyze(twice, **keys, same_items=True, columns={"item": "id", "arm": "arm", "cluster": cluster})
        )
        for cluster in (None, "patient")
    )
    gains = [
        np.subtract(clustered[name], plain[name]) * [-1, 1]
        for name in plain.keys() & clustered.keys()
        if name[0] is None
    ]
    assert len(gains) > 8
    assert np.min(gains) > -1e-6
