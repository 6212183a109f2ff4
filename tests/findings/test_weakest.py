"""A rater who is singled out is the weakest in the tables too."""

import numpy as np
import pytest

from interjuge.findings import kinds
from tests.support import panel, rated, said


def uneven(seed, kind):
    """A busy, mediocre rater, and a worse one with little work."""
    random = np.random.default_rng(seed)
    noise = [0.3, 0.3, random.uniform(0.6, 1.4), random.uniform(0.6, 3), 0.3]
    scores = random.normal(size=(80, 1)) + random.normal(size=(80, 5)) * noise
    cells = (scores.round(2) if kind == "continuous" else np.digitize(scores, [0])).astype(str)
    cells[15:, 3] = "-"
    keys = {"type": kind} if kind == "continuous" else {"categories": [0, 1]}
    return rated(*cells.T, **keys, overlap="partial", **({"reference": "E"} if seed % 2 else {})).analysis()


@pytest.mark.parametrize("kind", ["nominal", "continuous"])
def test_uneven_workloads(kind):
    named = 0
    for analysis in (uneven(seed, kind) for seed in range(16)):
        if found := analysis.finding(kinds.OutlyingRater):
            named += 1
            assert min(analysis.profiles, key=lambda p: -p.deviation if p.deviation else p.kappa).rater == found.rater
            assert max(profile.without for profile in analysis.profiles) == found.without
    assert 0 < named < 16


def test_nobody_is_named_in_a_tie():
    rows = ((10, 0, 0, 0, 0), (10, 1, 1, 1, 1), (4, 0, 0, 1, 0), (4, 0, 0, 0, 1), (4, 1, 1, 0, 1), (4, 1, 1, 1, 0))
    assert not panel(*rows, categories=[0, 1]).analysis().finding(kinds.OutlyingRater)
    assert panel(*rows[:-1], categories=[0, 1]).analysis().finding(kinds.OutlyingRater).rater == "C"


def test_the_lowest_sensitivity_is_the_one_named():
    rows = ((60, 1, 1, "-"), (34, 1, 0, "-"), (3, 1, 1, 1), (3, 1, 0, 0), (50, 0, 0, 0))
    results = panel(*rows, categories=[1, 0], reference="A", overlap="partial")
    assert "The rater C finds only 50.0% of the 6 items" in said(results)[1]
    assert "l’évaluateur C n’en retrouve que 50,0 %" in said(results, "fr")[1]
