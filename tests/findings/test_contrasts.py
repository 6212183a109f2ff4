"""Which arms, rounds and groups of raters are compared, under which names."""

import numpy as np
import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.core.analysis import Distinct
from tests.findings.staging import CONSTANT, in_arms
from tests.stats.designs import drawn
from tests.support import PARADOX, TEXTBOOK, frame, plain_kappa, rated

# The two raters' labels in each round and arm. Arm `q` skips a round, in which `r` has no item rated twice.
CELLS = {
    ("1", "p"): ("xxyyx", "xyyyx"),
    ("1", "q"): ("xyyx", "yyxx"),
    ("2", "p"): ("xyxyyy", "xyxyyx"),
    ("2", "r"): ("xy", "--"),
    ("3", "p"): ("xyy", "xyy"),
    ("3", "q"): ("xxxyy", "xyyyy"),
    ("3", "r"): ("xxyyyyy", "xxyyyyx"),
}


def kappa(round, arm):
    own = [labels for (when, where), labels in CELLS.items() if when == round and arm in (where, None)]
    pairs = [pair for labels in own for pair in zip(*labels, strict=True) if "-" not in pair]
    return plain_kappa(*zip(*pairs, strict=True)) if pairs else None


@pytest.fixture(scope="module")
def crossed():
    rows = [(*cell, *pair) for cell, labels in CELLS.items() for pair in zip(*labels, strict=True)]
    table = frame(**dict(zip(("round", "arm", "A", "B"), zip(*rows, strict=True), strict=True)))
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "overlap": "partial", "interval": "wald"}
    return interjuge.analyze(table, **keys, columns={"round": "round", "arm": "arm"})


def test_arms_are_compared_within_a_round_and_each_with_its_own_last_round(crossed):
    arms = [("1", "p", "q"), ("2", "p", "r"), ("3", "p", "q"), ("3", "p", "r"), ("3", "q", "r")]
    rounds = [(None, "1", "2"), (None, "2", "3"), ("p", "1", "2"), ("p", "2", "3"), ("q", "1", "3"), ("r", "2", "3")]
    found = crossed.comparisons
    assert [(own.between, own.is_of_parts, own.is_of_wholes, own.within, own.first, own.second) for own in found] == [
        *(("arms", True, False, *own) for own in arms),
        *(("rounds", False, True, *own) for own in rounds),
    ]
    ends = [(kappa(at, a), kappa(at, b)) for at, a, b in arms] + [(kappa(a, at), kappa(b, at)) for at, a, b in rounds]
    assert [own.difference.estimate for own in found] == approx([None if None in (a, b) else b - a for a, b in ends])


def test_each_round_tests_its_arms_that_have_a_value(crossed):
    assert [(own.round, own.arms, own.coefficient, getattr(own.test, "df", None)) for own in crossed.homogeneity] == [
        ("1", ("p", "q"), "cohen_kappa", 1),
        ("2", ("p",), "cohen_kappa", None),
        ("3", ("p", "q", "r"), "cohen_kappa", 2),
    ]


def test_the_last_round_is_the_current_one(crossed):
    assert [(own.round, own.arm) for own in crossed.current] == [("3", None), ("3", "p"), ("3", "q"), ("3", "r")]
    assert [[arm.arm for arm in own.arms] for own in crossed.analyses if own.arms] == [["p", "q"], ["p", "r"], [*"pqr"]]


def test_an_arm_without_a_value_changes_nothing_in_the_test():
    (found,), (without,) = in_arms(CONSTANT, TEXTBOOK, PARADOX).homogeneity, in_arms(TEXTBOOK, PARADOX).homogeneity
    assert (found.arms, found.test.chi2, found.test.df) == (("b", "c"), approx(without.test.chi2), 1)
    assert in_arms(TEXTBOOK).homogeneity == ()


@pytest.mark.parametrize("kind", ["nominal", "continuous"])
def test_the_same_items_differ_between_rounds_as_they_would_between_arms(kind):
    table, keys = drawn(3, kind, 2, items=20, parts=2, paired=True, coefficients=[], interval="wald").inputs()
    (arms,), (rounds,) = (
        interjuge.analyze(table, **keys | {"columns": {"item": "item", facet: "arm"}}).comparisons
        for facet in ("arm", "round")
    )
    assert (rounds.paired, rounds.difference.limits) == (True, approx(arms.difference.limits))


def test_each_round_counts_its_own_distinct_items():
    """Round 1 has two items in both arms, round 2 has six of its own, and round 3 has five of which one recurs."""
    ids = {"1": "a b a b", "2": "c d e f g h", "3": "i j k k l m"}
    parts = [
        frame(id=own, round=[name] * (n := len(own.split())), arm=np.arange(n) * 2 // n) for name, own in ids.items()
    ]
    table = pl.concat(parts).hstack(frame(A="x y " * 8, B="x y y y x x x y x y x y y y x -"))
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "same_items": True, "interval": "wald"}
    results = interjuge.analyze(table, **keys, columns={"item": "id", "round": "round", "arm": "arm"})
    assert [(own.distinct, own.all_items, own.items, own.entries) for own in results.analyses if own.arms] == [
        (Distinct(2, 2, 2), 2, 2, 4),
        (None, 6, 6, 6),
        (Distinct(5, 4, 4), 5, 4, 5),
    ]


@pytest.mark.parametrize(
    ("groups", "key"),
    [(("AB", "CDE"), "conger_kappa"), (("ABC", "DE"), "conger_kappa"), (("AB", "DE"), "cohen_kappa")],
)
def test_a_difference_of_groups_is_named_for_the_coefficient_that_fits_both(groups, key):
    columns = ("x y x y x", "x y y y x", "x y x x x", "y y x y x", "x x x y y")
    members = {"old": list(groups[0]), "new": list(groups[1])}
    (own,) = rated(*columns, categories=["x", "y"], rater_groups=members, interval="wald").comparisons
    assert (own.between, own.first, own.second, own.coefficient) == ("rater_groups", "old", "new", key)
    assert (own.paired, own.is_of_parts, own.is_of_wholes) == (True, False, False)
