"""Alpha with partial credit for sets of labels: against NLTK, against the plain version, and at its limits."""

from itertools import combinations

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.stats.sets import metric, sums
from interjuge.stats.sets.credit import JACCARD, MASI
from interjuge.stats.sets.family import Family
from interjuge.stats.tallies import Patterns
from tests.stats.plain import alpha
from tests.stats.plain import sets as plain
from tests.support import frame, rated, said, values

CREDITS = {"masi": MASI, "jaccard": JACCARD}
KEYS = [f"krippendorff_alpha_{name}" for name in CREDITS]
TWO = ["ab ab a c c d b bc ab d", "a ab a c ac d d b abc d"]
FOUR = [
    "ab abc a cd - e bd abcde c - ae b",
    "bc abc ab cd d e - abd ce a - bd",
    "ab ac - cde d a bde bcde c - e -",
    "- abc a bd de e b - cd - ace d",
]
WITH_EMPTY = ["ab 0 a 0 c bc 0 ac", "bc 0 0 0 c b a ac", "ab 0 a - ac - 0 abc"]


def lettered(columns, **keys):
    """Each letter is a label, and 0 is the empty set."""
    cells = ([";".join(cell) for cell in column.split()] for column in columns)
    return rated(*cells, type="multilabel", categories=list("abcde"), no_label="0", **keys)


def drawn(random, count, labels, most):
    """Distinct sets, the empty one among them, and a large one with two near copies."""
    large = frozenset(range(max(labels - 40, 0), labels))
    found = {frozenset(), large, large - {labels - 1}, large - {labels - 2}}
    while len(found) < count:
        found.add(frozenset(random.choice(labels, random.integers(1, most + 1), replace=False).tolist()))
    return sorted(found, key=sorted)


def of_sets(grid, sets, **keys):
    cells = [";".join(f"t{label}" for label in own) or "[]" for own in sets]
    columns = (["-" if np.isnan(x) else cells[int(x)] for x in column] for column in grid.T)
    labels = [f"t{label}" for label in range(max(frozenset().union(*sets)) + 1)]
    return rated(*columns, type="multilabel", categories=labels, **keys)


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (TWO, [0.5532696546656868, 0.6204465334900118]),
        (FOUR, [0.3337830063284867, 0.430856914308569]),
        (WITH_EMPTY, [0.4366812227074235, 0.4985074626865672]),
    ],
)
def test_against_nltk(columns, expected):
    """From NLTK 3.10.4: `AnnotationTask(data, distance).alpha()` with `masi_distance` and `jaccard_distance`.

    Both divide by zero on two empty sets, so for the last case they were wrapped to return 0 there.
    """
    found = values(lettered(columns))
    assert [found[key] for key in KEYS] == approx(expected, abs=1e-12)


def test_the_weights_of_masi():
    """Equal, nested, crossing and disjoint sets; two empty ones; and an empty one against another."""
    a, b, shared = np.array([[2, 2, 2], [2, 4, 2], [2, 2, 1], [2, 1, 0], [0, 0, 0], [0, 3, 0]]).T
    assert MASI.between(a, b, shared) == approx([1, 1 / 3, 1 / 9, 0, 1, 0])


@pytest.mark.parametrize("name", CREDITS)
@pytest.mark.parametrize(("labels", "most"), [(7, 7), (13, 11), (30, 5), (200, 4)])
def test_each_way_to_sum_gives_the_plain_product(name, labels, most):
    random = np.random.default_rng(labels)
    sets = drawn(random, 100, labels, most)
    family, credit, shares = Family.of(sets), CREDITS[name], random.dirichlet(np.ones(len(sets)), 3)
    expected = approx(shares @ (1 - plain.distances(name, sets)), abs=1e-14)
    for is_large in (family.size >= 0, family.size > 3, family.size > 13):
        parts = sums.by_pairs(family, credit, is_large), sums.by_shared_subsets(family, credit, ~is_large)
        assert sum(part(shares) for part in parts) == expected
    if labels < 20:
        assert sums.by_all_subsets(family, credit)(shares) == expected


@pytest.mark.parametrize(
    ("raters", "count", "labels", "most"), [(2, 8, 3, 3), (5, 30, 8, 4), (3, 450, 9, 9), (4, 450, 70, 4)]
)
def test_random_designs_with_missing_ratings(raters, count, labels, most):
    random = np.random.default_rng(raters)
    sets, shape = drawn(random, count, labels, most), (400, raters)
    grid = np.where(random.random(shape) < 0.5, random.integers(count, size=(400, 1)), random.integers(0, count, shape))
    grid = np.where(random.random(shape) < 0.25, np.nan, grid)
    found, paired = values(of_sets(grid, sets)), grid[(~np.isnan(grid)).sum(1) > 1]
    expected = [alpha.estimate(alpha.alpha, paired, plain.distances(name, sets)) for name in CREDITS]
    assert [found[key] for key in KEYS] == approx(expected, abs=1e-12)


def test_with_one_label_a_rating_there_is_nothing_to_credit():
    found = lettered(["a b c 0 a b a", "a b a 0 0 b a"]).analysis().statistics
    exact = found["krippendorff_alpha_nominal"]
    for key in KEYS:
        assert (found[key].estimate, found[key].se, *found[key].limits) == approx(
            (exact.estimate, exact.se, *exact.limits)
        )


@pytest.mark.parametrize(("labels", "most"), [(9, 9), (40, 5)])
def test_a_single_set_leaves_no_rounding_noise_to_pass_for_agreement(labels, most):
    sets = drawn(np.random.default_rng(0), 400, labels, most)
    for credit in CREDITS.values():
        assert not metric.Overlap(Family.of(sets), credit).against(np.eye(400)).diagonal().any()
    found = lettered(["abc abc", "abc abc"]).analysis().statistics
    assert {found[key].reason for key in KEYS} == {"single_category"}


def test_many_small_sets_are_not_taken_pair_by_pair():
    """Every 3 labels among 68: a table of their pairs would take 20 GB. By symmetry, all have one distance."""
    sets = list(map(frozenset, combinations(range(68), 3)))
    found = metric.Overlap(Family.of(sets), MASI).against(np.full((1, len(sets)), 1 / len(sets)))
    assert np.allclose(found, np.mean([plain.masi(sets[0], other) for other in sets]), rtol=1e-12, atol=0)


@pytest.mark.parametrize("headline", [None, KEYS[0]])
def test_past_the_limit_the_run_goes_on_and_says_why(headline):
    sets = [frozenset(np.flatnonzero(row).tolist()) for row in np.random.default_rng(0).random((3_200, 30)) < 0.7]
    results = of_sets(np.arange(3_200.0).reshape(-1, 2), sets, headline=headline)
    found = results.analysis().statistics
    assert [found[key].reason for key in KEYS] == ["too_many_sets"] * 2
    assert found["krippendorff_alpha_nominal"].limits
    assert "too many different sets" in said(results)[0]
    assert "trop grand nombre de combinaisons" in said(results, "fr")[0]


def test_arms_share_the_limit(monkeypatch):
    """Two labels make 1.6 steps in each arm."""
    table = frame(A="a a;b b a", B="a a b a;b", site="x x y y")
    monkeypatch.setattr(metric, "MOST_STEPS_IN_ALL", 2)
    keys = {"raters": ["A", "B"], "type": "multilabel", "categories": ["a", "b"], "columns": {"arm": "site"}}
    results = interjuge.analyze(table, **keys)
    assert [values(results, arm)[KEYS[0]] is None for arm in (None, "x", "y")] == [False, True, True]


def test_pairs_within_an_item_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(metric, "MOST_STEPS_IN_ALL", 5)
    assert values(lettered(["a", "b", "ab"]))[KEYS[0]] is not None
    assert values(lettered(["a", "b", "ab", "0"]))[KEYS[0]] is None


@pytest.mark.parametrize(
    ("labels", "size", "count", "groups", "is_within"),
    [
        (40, 12, 3_162, 5, True),
        (40, 12, 3_163, 1, False),
        (40, 12, 3_162, 6, False),
        (40, 11, 4_882, 1, True),
        (40, 11, 4_883, 1, False),
        (18, 12, 3_163, 1, True),
        (19, 12, 3_163, 1, False),
        (10, 5, 252, 6_200, True),
        (10, 5, 252, 6_201, False),
    ],
)
def test_the_limits_in_the_manual(labels, size, count, groups, is_within):
    """A set costs the lesser of 2ᵏ and q steps, and all together at most L² 2ᴸ / 10."""
    members = np.arange(count * size) % labels
    own, one = metric.Overlap(Family(labels, np.full(count, size), members), MASI), np.zeros(1, int)
    assert own.is_affordable(Patterns(1, count, one, one, one + 2), groups) is is_within


@pytest.mark.parametrize(("labels", "is_within"), [(64, True), (65, False)])
def test_pairs_within_an_item_count_again_for_each_further_64_labels(labels, is_within):
    """An item with 10,000 different sets has just under 50 million pairs."""
    own, ones = metric.Overlap(Family.of([{label} for label in range(labels)]), MASI), np.ones(10_000, int)
    assert own.is_affordable(Patterns(1, 10_000, 0 * ones, np.arange(10_000), ones), 1) is is_within


def test_an_arm_without_pairs_is_not_said_to_have_too_many_sets(monkeypatch):
    monkeypatch.setattr(metric, "MOST_STEPS", 0)
    keys = {"raters": ["A", "B"], "type": "multilabel", "categories": ["a", "b"], "columns": {"arm": "site"}}
    results = interjuge.analyze(frame(A="a a;b b", B="a a -", site="x x y"), **keys)
    assert [results.analysis(arm=arm).statistics[KEYS[0]].reason for arm in "xy"] == [
        "too_many_sets",
        "no_shared_items",
    ]
