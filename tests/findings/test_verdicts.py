"""Both sides of each limit on a candidate's verdict, and that each arm and each candidate has its own."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.candidates import Candidates
from interjuge.core.estimate import Estimate, Undefined
from tests.findings.staging import kept
from tests.support import frame, rated

FIRST, SECOND = "x y x y y x " * 2, "x y x y x x " * 2


@kept
def on_trial():
    return rated(FIRST, SECOND, FIRST, categories=["x", "y"], candidates=["C"], margin=0.1)


def verdict(limits, panel=0.5, items=10, **more):
    (own,) = on_trial().analysis().part(Candidates).each
    value = Undefined("single_category") if panel is None else Estimate(panel, items)
    gap = Estimate(-0.02, items, ci_low=limits[0], ci_high=limits[1])
    return replace(
        own, own=replace(own.own, n=items), panel=replace(own.panel, result=value), difference=gap, **more
    ).verdict


@pytest.mark.parametrize(
    ("limits", "keys", "expected"),
    [
        ((-0.099, 0.2), {}, "as_good"),
        ((-0.1, 0.2), {}, "inconclusive"),
        ((-0.099, -0.01), {}, "as_good"),
        ((-0.099, -0.01), {"items": 9}, "inconclusive"),
        ((-0.1, -0.001), {}, "worse"),
        ((-0.5, -0.001), {"items": 3}, "worse"),
        ((-0.5, 0), {}, "inconclusive"),
        ((None, None), {}, "inconclusive"),
        ((-0.05, 0.2), {"is_constant": True, "panel": 0.001}, "worse"),
        ((-0.05, 0.2), {"is_constant": True, "panel": 0}, "inconclusive"),
        ((0.1, 0.4), {"is_constant": True, "panel": -0.2}, "inconclusive"),
        ((None, None), {"is_constant": True, "panel": None}, "inconclusive"),
    ],
    ids=str,
)
def test_the_verdict_follows_the_manual(limits, keys, expected):
    assert verdict(limits, **keys) == expected


def test_a_candidate_is_constant_only_in_the_arms_where_it_is():
    """C varies over the whole study, and in `u` alone. D's only y in `w` is on an item that B did not rate."""
    table = frame(
        arm="u u u u v v v v w w w w",
        C="x y x x y y y y x x x -",
        A="x y x y x y x y x y x y",
        D="- - - - x y y y x x x y",
        B="x y y y x y x y x y x -",
    )
    keys = {"raters": list("CADB"), "candidates": ["C", "D"], "categories": ["x", "y"], "overlap": "partial"}
    results = interjuge.analyze(table, **keys, columns={"arm": "arm"})
    assert {
        analysis.arm: [(own.name, own.own.n, own.is_constant) for own in analysis.part(Candidates).each]
        for analysis in results.analyses
    } == {
        None: [("C", 11, False), ("D", 7, False)],
        "u": [("C", 4, False)],
        "v": [("C", 4, True), ("D", 4, False)],
        "w": [("C", 3, True), ("D", 3, True)],
    }
