"""The adjustments of docs/statistics.md that only a few items, or lopsided clusters, call for. Seeded."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.differences import Differences
from interjuge.stats.others import OtherScores
from interjuge.stats.tallies import Rows, shortlist
from tests.stats.designs import drawn, in_groups
from tests.stats.plain import bland_altman, errors, figures, intervals
from tests.stats.plain import coefficients as plain

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # an analysis lets NumPy divide by zero

NONE, YES_NO = np.nan, 1 - np.eye(2)


def estimates(key, *grids, q=2, **settings):
    return COEFFICIENTS[key].estimate(in_groups(*grids, scores=tuple(range(q)), **settings))


@pytest.mark.parametrize(
    "cluster",
    [[0] * 4 + [1] * 2 + [2] * 3 + [3, 4, 5], [0] * 4 + [1] * 8, [0, 1, 2] * 4, [0] * 2 + [1] * 2 + [*range(2, 10)]],
    ids=["a correlation over one", "under one degree of freedom", "a sandwich under the plain error", "mostly alone"],
)
def test_lopsided_clusters(cluster):
    """The first four of twelve items are in dispute."""
    grid, cluster = np.array([[0, 1]] * 4 + [[0, 0]] * 8), np.array(cluster)
    (found,) = estimates("percent_agreement", grid, clusters=[cluster], confidence=0.9)
    expected = figures.proportion(grid[:, 1] == 0, figures.Sample(grid, cluster, confidence=0.9))
    keys = "se", "clusters", "design_effect", "ci_low", "ci_high"
    assert [getattr(found, key) for key in keys] == approx([expected[key] for key in keys], abs=1e-5)


def test_each_arm_is_clustered_or_not_by_its_own_items():
    """In the first arm, each item is its own cluster. The last has a single cluster."""
    grid = drawn(1, "nominal", 3, q=2, items=12, missing=0).grid
    clusters = np.arange(12), np.arange(12) // 3, np.zeros(12, int)
    alone, some, one = estimates("fleiss_kappa", grid, grid, grid, clusters=clusters)
    (usual,) = estimates("fleiss_kappa", grid)
    assert (alone.clusters, alone.design_effect, some.clusters, one.clusters) == (None, None, 4, 1)
    assert (alone.se, alone.p, *alone.limits) == approx((usual.se, usual.p, *usual.limits))
    assert (one.estimate, one.se, one.limits, one.interval, one.p) == (approx(usual.estimate), None, None, None, None)


def test_a_rater_who_never_varies_leaves_no_test_against_chance():
    (found,) = estimates("cohen_kappa", [[0, 0]] * 5 + [[0, 1]] * 2)
    assert (found.estimate, found.se, found.z, found.p) == (0, 0, None, None)


def test_an_undefined_kappa_keeps_its_shares_only_where_it_has_items():
    same, none = estimates("fleiss_kappa", [[1, 1, NONE]] * 3, [[1, NONE, NONE]] * 3, counts_lone=True)
    assert (same.reason, same.details) == ("single_category", {"po": 1, "pe": 1})
    assert (none.reason, "po" in none.details) == ("no_shared_items", False)


@pytest.mark.parametrize(("item", "own"), [([1, 1], 1), ([0, 1], 0)])
def test_lights_kappa_where_pairs_share_few_items_or_none(item, own):
    """A and C never meet. A and B have their `own` kappa from one `item`, without which it is undefined."""
    first, second = [[0, 0]] * 6 + [item], [[0, 0]] * 7 + [[1, 1]] * 5 + [[0, 1]] * 3 + [[1, 0]] * 2
    grid = np.array([[*pair, NONE] for pair in first] + [[NONE, *pair] for pair in second])
    other = [[0, 0, 0], [1, 1, 0], [1, 1, 1]]
    (_, found), (_, near) = (estimates(key, other, grid, confidence=0.6) for key in ("light_kappa", "conger_kappa"))
    parts, pair = plain.light(grid, YES_NO), np.array(second, float)
    kappa = plain.estimate(plain.cohen, pair, YES_NO)
    bias = 16 * (plain.value(plain.cohen(pair, YES_NO), 1 - np.eye(17)).mean() - kappa) / 2
    se = errors.delta(errors.gradient(lambda p: plain.value(parts, p), plain.evenly(grid)), np.arange(24), 1).se
    limits = (own + kappa) / 2 - bias + (np.array(near.limits) - near.estimate) * max(se / near.se, 1)
    assert (found.estimate, found.se, *found.limits) == approx(((own + kappa) / 2, se, *limits))


def test_lights_kappa_is_undefined_if_a_pairs_is_and_only_in_that_arm():
    stuck, fine = [[0, 0, 0], [0, 0, 1], [NONE, 1, 1]], [[0, 0, 0], [1, 1, 1], [0, 1, 1]]
    found = estimates("light_kappa", stuck, fine, [[0, NONE, NONE]])
    assert [own.reason or own.estimate for own in found] == ["undefined_pair", approx(0.6), "no_shared_items"]


def test_unobserved_cells_have_the_usual_number_of_ratings_of_their_own_arm():
    """The items rated twice or more have 2.25 ratings in one arm, and 3.75 in the other."""
    few = [[0, 0, NONE, NONE]] * 3 + [[1, 1, NONE, NONE]] * 3 + [[1, 1, 1, NONE]] * 2
    many = [[0, 0, 0, 0]] * 4 + [[1, 1, 1, 1]] * 2 + [[1, NONE, 1, 1]] * 2
    for found, grid in zip(estimates("fleiss_kappa", few, many), map(np.array, (few, many)), strict=True):
        spare, z = intervals.shortlist(grid, range(2)), intervals.critical(0.95)
        assert found.limits == approx(intervals.score(plain.fleiss, np.sort(grid), YES_NO, spare, 8, z), abs=1e-4)


@pytest.mark.parametrize(("q", "expected"), [(200, [*range(200)]), (201, [0, *range(110, 129), 150, 200])])
def test_past_200_values_they_use_the_twenty_commonest_and_the_ends(q, expected):
    """Each value from 100 to 128 has one item more than the last. That of 150 has ten items, rated thrice."""
    grid = [[value, value, NONE] for value in range(100, 129) for _ in range(value - 99)] + [[150] * 3] * 10
    design = in_groups(grid, scores=tuple(range(q)))
    rows = Rows(1, design.ratings.group, design.units[0], design.ratings.frequency)
    assert shortlist(rows, design.units[1]).tolist() == expected


def differences(grid, confidence=0.95):
    design = in_groups(grid)
    return Differences(design.ratings, design.values, confidence)


def test_a_limit_of_agreement_is_no_surer_than_the_bias():
    """The differences take two values, so the errors of their mean and of their deviation would cancel."""
    grid = np.column_stack([np.arange(40.0), np.arange(40) - (np.arange(40) % 4 > 0)])
    own, sample = differences(grid), figures.Sample(grid, np.arange(40))
    for sign in (-1, 1):
        expected = bland_altman.limit_of_agreement(sample, sign)
        assert own.limits(sign)[0].limits == approx((expected["ci_low"], expected["ci_high"]))
    (upper,), margin = own.limits(1), stats.t.ppf(0.975, 39) * stats.sem(np.subtract(*grid.T))
    assert upper.limits == approx((upper.estimate - margin, upper.estimate + margin))


@pytest.mark.parametrize(("offset", "p"), [(0, 1), (0.5, 0)])
def test_the_tests_of_differences_that_never_vary(offset, p):
    own = differences(np.array([[1], [2], [4], [8.0]]) + np.array([offset, 0]))
    assert [(value.estimate, value.p) for value in (*own.means(), *own.slopes())] == [(offset, p), (0, 1)]


@pytest.mark.parametrize("key", ["icc_2_1", "krippendorff_alpha_interval"])
def test_exact_agreement_within_one_cluster_has_no_limits(key):
    grid = np.array([[1, 1], [2, 2], [4, 4], [8, 8.0]])
    found = COEFFICIENTS[key].estimate(in_groups(grid, grid, clusters=[np.zeros(4, int), np.arange(4) // 2]))
    assert [(own.estimate, own.limits) for own in found] == [(1, None), (1, (1, 1))]


def test_a_single_cluster_leaves_scores_their_values_and_no_test():
    grid, one = np.array([[1, 2], [2, 2], [4, 7], [8, 6.0]]), np.zeros(4, int)
    design, icc = in_groups(grid, grid[:, [0, 0]], clusters=[one, one]), COEFFICIENTS["icc_2_1"]
    assert [(own.p, own.limits) for own in icc.estimate(design)] == [(None, None)] * 2
    assert [(own.sem.estimate, own.sem.limits) for own in icc.errors(design)] == [(approx(1.75**0.5), None), (0, None)]
    bias = Differences(design.ratings, design.values, 0.95).means()[0]
    assert (bias.estimate, bias.p, bias.limits, bias.details["sd"]) == (-0.5, None, None, approx((13 / 3) ** 0.5))


def test_three_items_are_enough_to_say_that_their_means_do_not_vary():
    assert differences([[1, 3], [2, 2], [3, 1]]).slopes()[0].reason == "no_variation"


@pytest.mark.parametrize("key", ["icc_1_1", "icc_2_k", "krippendorff_alpha_interval"])
def test_without_a_rater_two_items_still_give_a_value(key):
    """Without A, the last item has one score left."""
    grid = np.array([[1, 2, 4], [6, 9, 7], [3, NONE, 5]])
    expected = [COEFFICIENTS[key].estimate(in_groups(np.delete(grid, at, 1)))[0].estimate for at in range(3)]
    assert COEFFICIENTS[key].without_each(OtherScores(in_groups(grid))) == approx(expected)


def test_a_pair_that_shares_one_item_counts_in_lights_kappa():
    """A and C differ on theirs, which is a kappa of 0. The other two pairs always agree."""
    grid = [[0, 0, NONE], [1, 1, NONE], [NONE, 0, 0], [NONE, 1, 1], [0, NONE, 1]]
    assert estimates("light_kappa", grid)[0].estimate == approx(2 / 3)
