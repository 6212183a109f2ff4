"""What is said where an arm, or a rater, has few items or none."""

import numpy as np
import pytest
from scipy import stats

import interjuge
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.repeatability import Repeatability
from interjuge.findings import kinds
from tests.stats.plain.shrout_fleiss import mean_squares
from tests.support import frame, rated


def in_arms(first, second, arms, **keys):
    table = frame(A=first, B=second, arm=arms)
    return interjuge.analyze(table, raters=["A", "B"], columns={"arm": "arm"}, overlap="partial", **keys)


@pytest.mark.parametrize("key", ["sem", "mean_difference", "lower_limit_of_agreement", "proportional_bias"])
def test_no_item_is_told_from_too_few(key):
    results = in_arms("1 2 4 7 3 5", "2 2 5 6 4 -", "u u u u v w", type="continuous")
    assert [results.analysis(arm=arm).statistics[key].reason for arm in "uvw"] == [
        None,
        "too_few_items",
        "no_shared_items",
    ]


@pytest.mark.parametrize("key", ["icc_3_1", "sem", "mdc"])
@pytest.mark.parametrize(("items", "reason"), [(1, "too_few_items"), (2, "too_sparse"), (3, "too_sparse")])
def test_from_two_items_on_it_is_the_raters_levels_that_are_lacking(key, items, reason):
    """A shares one item with each of the others, so that their levels take every degree of freedom."""
    columns = [[3 * item + 2 if item == rater else "-" for item in range(3)] for rater in range(items)]
    results = rated("1 5 6", *columns, type="continuous", headline="icc_3_1", overlap="partial")
    assert results.analysis().statistics[key].reason == reason


def test_a_slope_needs_means_that_vary():
    assert (
        rated("1 2 3 4", "4 3 2 1", type="continuous").analysis().statistics["proportional_bias"].reason
        == "no_variation"
    )


@pytest.mark.parametrize(("rounds", "expected"), [(None, ["None u", "None v", "None w"]), ("1 1 2 2", ["1 u", "2 v"])])
def test_an_arm_without_items_is_listed_unless_there_are_rounds(rounds, expected):
    table = frame(A="x y x y", B="x y y y", arm="u u v v", round=rounds or "1 1 1 1")
    columns = {"arm": "arm"} | ({"round": "round"} if rounds else {})
    results = interjuge.analyze(table, raters=["A", "B"], categories=["x", "y"], columns=columns, arms=list("uvw"))
    assert [f"{own.round} {own.arm}" for own in results.analyses if own.arm] == expected


def test_of_many_arms_each_is_compared_with_the_first_that_has_a_value():
    results = in_arms("x x " + "x y " * 4, "x x " + "x y " * 4, "a a b b c c d d e e", categories=["x", "y"])
    assert [(own.first, own.second) for own in results.comparisons] == [("b", name) for name in "acde"]


def test_a_category_that_nobody_used_is_told_from_the_only_one_in_use():
    statistics = rated("x x x", "x x x", categories=["x", "y", "z"]).analysis().statistics
    kappas = [value.reason for key, value in statistics.items() if key.startswith("category_kappa")]
    assert kappas == ["single_category", "unused_category", "unused_category"]


@pytest.mark.parametrize(("keys", "left_out"), [({"categories": [1, 2]}, ["B"]), ({"type": "continuous"}, [])])
def test_only_a_mean_of_kappas_leaves_out_a_rater_who_has_none(keys, left_out):
    table = frame(A_1="1 2 1 2", A_2="1 2 2 2", B_1="1 1 1 1", B_2="1 1 1 1")
    found = interjuge.analyze(table, raters=["A", "B"], occasions=[1, 2], **keys).analysis().part(Repeatability)
    assert (found.raters["B"].result.estimate, found.left_out) == (None, left_out)


def test_three_occasions_cannot_take_a_headline_for_two_raters():
    """The occasions of one rater stand as raters, and there are three."""
    table = frame(A_1="x y x y", A_2="x y y y", A_3="x y x x", B_1="x y x y", B_2="y y x y", B_3="x y x y")
    keys = {"raters": ["A", "B"], "occasions": [1, 2, 3], "categories": ["x", "y"], "headline": "cohen_kappa"}
    found = interjuge.analyze(table, **keys).analysis().part(Repeatability).raters["A"]
    assert (found.coefficient.key, found.result.estimate) == ("fleiss_kappa", pytest.approx(1 / 3))


@pytest.mark.parametrize(("raters", "has_matrix"), [(50, True), (51, False)])
def test_in_a_crowd_each_rater_meets_the_reference_without_a_matrix(raters, has_matrix):
    names = [f"r{number}" for number in range(raters)]
    table = frame(**{name: "x y y" if name == "r1" else "x y x" for name in names})
    results = interjuge.analyze(table, raters=names[1:], reference="r0", categories=["x", "y"], interval="wald")
    pairs = results.analysis().against_reference
    assert (len(pairs), pairs[0].result.estimate) == (raters - 1, pytest.approx(0.4))
    assert {own.matrix is not None for own in pairs} == {has_matrix}


def test_labels_that_only_one_sequence_has_are_categories():
    """pₒ = 1/2 and pₑ = 1/4."""
    first, second = ["a", "a", "b", "c"], ["a", "d", "b", "b"]
    assert [interjuge.cohen_kappa(*own).estimate for own in ((first, second), (second, first))] == pytest.approx(
        [1 / 3] * 2
    )


def test_items_rated_once_are_tested_in_the_arm_that_has_them():
    first, second = "x y " * 30 + "y " * 40 + "x y " * 10, "x y " * 30 + "- " * 40 + "x y " * 10
    results = in_arms(first, second, "u " * 100 + "v " * 20, categories=["x", "y"])
    found = [results.analysis(arm=arm).finding(kinds.PairedItemsDiffer) for arm in "uv"]
    assert (found[0].count, found[0].paired, found[1]) == (40, 0.5, None)


def test_the_rarest_category_is_one_in_use():
    table = rated("x x x y z z", "x x x y z x", categories=["w", "x", "y", "z"]).analysis().table
    assert (table.commonest, table.rarest, table.in_use) == (1, 2, 3)


def test_an_arm_without_a_guesser_has_none_named():
    given = ["x", "y"] * 40
    table = frame(A=given, B=given, C=given, D=["x"] * 40 + given[40:], arm=["u"] * 40 + ["v"] * 40)
    results = interjuge.analyze(table, raters=list("ABCD"), categories=["x", "y"], columns={"arm": "arm"})
    first, second = (results.analysis(arm=arm).finding(kinds.RatersAtChance) for arm in "uv")
    assert (first, second) == (kinds.RatersAtChance(("D",), 0.25, 1), None)


def test_a_negative_icc_whose_degrees_of_freedom_cancel_takes_those_of_the_residual():
    x = np.array([[1, 8, 12], [4, 4, 14], [2, 9, 10], [5, 6, 10], [3, 5, 13]])
    (n, k), (items, raters, residual, _) = x.shape, mean_squares(x)
    upper, lower = stats.f.ppf(0.975, n - 1, (n - 1) * (k - 1)), stats.f.ppf(0.975, (n - 1) * (k - 1), n - 1)
    rest = k * raters + (k * n - k - n) * residual
    found = rated(*x.T, type="continuous", interval="wald").analysis().result
    assert (found.estimate < 0, found.f_low, found.f_high) == pytest.approx(
        (
            True,
            n * (items - upper * residual) / (upper * rest + n * items),
            n * (lower * items - residual) / (rest + n * lower * items),
        )
    )


def test_clusters_of_one_item_leave_mcnemars_test_as_it_is():
    table = frame(A="x x x x y y y x", B="x y y y y y x y", patient="1 2 3 4 5 6 7 8")
    plain, clustered = (
        interjuge.analyze(table, raters=["A", "B"], categories=["x", "y"], columns=own).analysis().tests["mcnemar"]
        for own in ({}, {"cluster": "patient"})
    )
    assert (clustered, clustered.best_p) == (plain, pytest.approx(2 * 6 / 32))


@pytest.mark.parametrize(("items", "is_named"), [(9, False), (10, True)])
def test_a_guesser_takes_ten_items(items, is_named):
    given = list("wxyz" * 15)
    results = rated(
        given, given, given, given[1 : items + 1] + ["-"] * (60 - items), categories=list("wxyz"), overlap="partial"
    )
    assert bool(results.analysis().finding(kinds.RatersAtChance)) is is_named


def test_a_crowd_with_one_busy_rater_has_their_figure_as_every_quartile():
    crowd = Panel((RaterProfile("A", 30, None, 0.75), RaterProfile("B", 2, None, 0.5)), ()).crowd()
    assert (crowd.enough, crowd.busy, list(crowd.quartiles)) == (20, 1, [0.75] * 3)


@pytest.mark.parametrize(("raters", "key"), [(2, "conger_kappa"), (3, "fleiss_kappa")])
def test_congers_kappa_gives_way_to_fleiss_where_a_rater_is_left_out(raters, key):
    results = rated(*["x y x y", "x y y y", "x x x y"][:raters], categories=["x", "y"], headline="conger_kappa")
    assert results.analysis().choice.without.key == key


@pytest.mark.parametrize(
    ("first", "second", "keys", "kappa"),
    [
        (["a", "b", " ", "a"], ["a", "b", "b", ""], {}, 1),
        (["a", "a"], ["b", "c"], {}, 0),
        (["b", "c"], ["a", "a"], {}, 0),
        ([9, 10, 12], [9, 12, 12], {"weights": "linear"}, 1 - (2 / 3) / (14 / 9)),
    ],
)
def test_two_sequences(first, second, keys, kappa):
    assert interjuge.cohen_kappa(first, second, **keys).estimate == pytest.approx(kappa)
