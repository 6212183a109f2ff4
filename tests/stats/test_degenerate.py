"""Scores, occasions and groups of raters at the edges, where a formula divides by zero or has nothing to go on."""

import json

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import interjuge
from tests.stats.plain import icc, shrout_fleiss, subsets, variances
from tests.stats.plain.analysis import Analysis
from tests.stats.plain.figures import Sample
from tests.stats.plain.study import Study, leaves
from tests.support import plain_kappa

ITEMS = np.array([0.1, 0.7, 0.3, 1.9, 2.3, 1.1, 0.6, 0.9])
GROUPS = {"rater_groups": {"a": ["r0", "r1"], "b": ["r2", "r3"]}}
LABELS = {"type": "nominal", "categories": ["yes", "no"]}
ICCS = [f"icc_{model}_{form}" for model in "123" for form in "1k"]
AGREEMENT = ["mean_difference", "lower_limit_of_agreement", "upper_limit_of_agreement"]
at = np.s_


def scores(*shape):
    """(items, raters), or with occasions too. Seeded."""
    random = np.random.default_rng(shape)
    return (20 + 3 * random.normal(size=shape[0]) + random.normal(size=shape).T).T.round(1)


def labels(*shape):
    return 1.0 * (scores(*shape) > 20)


def blank(grid, *places):
    grid = grid.copy()
    for place in places:
        grid[place] = np.nan
    return grid


def chain(raters, shared):
    """Each rater has so many items with the next."""
    ratings = scores((raters - 1) * shared, 2)
    grid, item = np.full((len(ratings), raters), np.nan), np.arange(len(ratings))[:, None]
    grid[item, item // shared + [0, 1]] = ratings
    return grid + np.arange(raters) % 7


def analysed(grid, cluster=None, part=None, **keys):
    """The results, once they have passed what holds of any: strict JSON, limits around their estimate, and a report."""
    keys = {
        "type": "continuous",
        "raters": [f"r{rater}" for rater in range(grid.shape[1])],
        "overlap": "partial",
    } | keys
    table, keys = Study(grid.round(9), keys, cluster=cluster, part=part).inputs()
    results = interjuge.analyze(table, **keys, confirmed=["summary_rows"])
    found = json.loads(json.dumps(results.to_dict(), allow_nan=False))
    flat = leaves(found)
    for (*owner, name), low in flat.items():
        if name in ("ci_low", "wald_low", "f_low", "other_raters_low") and low is not None:
            value = flat.get((*owner, "estimate"), flat.get((*owner, "difference")))
            assert low <= value <= flat[*owner, name.replace("low", "high")], (*owner, name)
    assert not {"nan", "inf", "None"} & set(results.page().replace("<", " ").replace(">", " ").split())
    return found["analyses"][-1] | {"comparisons": found["comparisons"]}


def brief(statistic):
    """The reason why there is no value; or else the value, with its limits if it has any."""
    figures = tuple(statistic[key] for key in ("estimate", "ci_low", "ci_high") if key in statistic)
    return statistic.get("undefined", figures)


def each(block, *keys):
    return [brief(block["statistics"][key]) for key in keys or [block["headline"]]]


def headlines(blocks):
    return [each(block)[0] for block in blocks]


def plainly(grid, form):
    return icc.estimate(Sample(grid, np.arange(len(grid))).rated(2), form)


def test_constant_scores_have_no_icc_and_no_error():
    found = analysed(np.full((6, 4, 2), 0.1), **GROUPS)
    blocks = [found, found["repeatability"], *found["repeatability"]["raters"], *found["rater_groups"]]
    assert set(each(found, *ICCS) + headlines(blocks)) == {"single_category"}
    assert [each(block, "sem", "mdc") for block in blocks] == [[(0, 0, 0)] * 2] * 9
    assert [own.get("without") for own in found["rater_summaries"]] == [None] * 4
    assert (
        found["comparisons"][0]["undefined"] == found["repeatability"]["difference"]["undefined"] == "single_category"
    )


def test_an_arm_of_constant_scores_has_no_icc_beside_one_that_varies():
    grid = np.vstack([scores(10, 2) / 100, np.full((3_000, 2), 0.7)])
    found = analysed(grid, cluster=np.arange(3_010), part=1 * (np.arange(3_010) >= 10))
    assert each(found, *ICCS, "proportional_bias") == ["single_category"] * 6 + ["no_variation"]


def test_exact_agreement():
    found = analysed(ITEMS[:, None, None] + np.zeros((4, 2)), **GROUPS)
    blocks = [found, found["repeatability"], *found["repeatability"]["raters"], *found["rater_groups"]]
    assert set(each(found, *ICCS) + headlines(blocks)) == {(1, 1, 1)}
    assert {each(block, "sem")[0] for block in blocks} == {brief(found["repeatability"]["difference"])} == {(0, 0, 0)}
    assert [own["without"] for own in found["rater_summaries"]] == approx([1] * 4)


@pytest.mark.parametrize(
    ("grid", "has_f"),
    [
        (ITEMS[:, None] + np.zeros(3), True),
        (ITEMS[:, None, None] + np.zeros((2, 2)), False),
        (blank(ITEMS[:, None] + np.zeros(3), at[0, 0]), False),
        (blank(ITEMS[:2, None] + np.zeros(3), at[0, 0], at[1, 2]), False),
    ],
)
def test_exact_agreement_has_f_limits_only_where_the_design_has_them(grid, has_f):
    found = analysed(grid, interval="wald")["statistics"]["icc_2_1"]
    assert (brief(found), "f_low" in found, found["interval"] == "f") == ((1, 1, 1), has_f, has_f)


@pytest.mark.parametrize("origin", [0, 120, 5_000])
def test_a_constant_offset_is_all_the_error_there_is(origin):
    found = analysed(origin + ITEMS[:, None] + [0, 0.3])
    spread, error = ITEMS.var(ddof=1), 0.3**2 / 2
    assert each(found)[0][0] == approx(spread / (spread + error))
    assert each(found, "icc_3_1", "icc_3_k", "proportional_bias") == [(1, 1, 1), (1, 1, 1), (0, 0, 0)]
    assert approx(np.tile([error**0.5, -0.3, -0.3, -0.3], (3, 1))) == np.array(each(found, "sem", *AGREEMENT)).T


def test_a_constant_shift_between_occasions_is_an_error_of_the_rater():
    (found,) = analysed(ITEMS[:, None, None] + np.array([[0, 0.3]]))["repeatability"]["raters"]
    assert approx(np.tile([0.3 / 2**0.5, 0.3], (3, 1))) == np.array(each(found, "sem", "mean_difference")).T


def test_items_whose_means_are_all_equal_have_no_skewness():
    """Rounding gives them one, which would differ with the origin."""
    grid, groups = np.column_stack([ITEMS, 3 - ITEMS, 1 + 0 * ITEMS]), {"a": ["r0"], "b": ["r1"], "c": ["r2"]}
    near, far = (analysed(grid + origin, rater_groups=groups) for origin in (0, 120))
    assert np.array(headlines([near, near["rater_groups"][0]])) == approx(
        np.array(headlines([far, far["rater_groups"][0]]))
    )


def test_small_differences_between_huge_scores():
    grid = (10 * scores(30, 2)).round()
    found = analysed(1e9 + grid / 1e4)
    expected = [shrout_fleiss.estimate(grid, key[4:]) for key in ICCS]
    assert [own[0] for own in each(found, *ICCS)] == approx(expected, abs=1e-4)
    assert found["statistics"]["mean_difference"]["sd"] == approx(np.subtract(*grid.T).std(ddof=1) / 1e4, rel=1e-3)


def test_one_item_gives_nothing():
    found, grouped = analysed(scores(1, 2, 2)), analysed(scores(1, 4), **GROUPS)
    blocks = [found, found["repeatability"], *found["repeatability"]["raters"], *grouped["rater_groups"]]
    assert {brief(own) for block in blocks for own in block["statistics"].values()} == {"too_few_items"}


def test_two_items_give_estimates_and_f_limits_but_no_jackknife():
    grid = scores(2, 2)
    found, expected = analysed(grid), shrout_fleiss.estimate(grid, "2_1")
    assert each(found) == [approx((expected,))]
    assert [len(own) for own in each(found, "sem", *AGREEMENT)] == [1, 3, 1, 1]
    assert each(found, "proportional_bias") == ["too_few_items"]
    assert each(analysed(grid, interval="wald")) == [approx((expected, *shrout_fleiss.f_limits(grid, "2_1", 0.95)))]


def test_three_items_give_every_interval_and_it_stops_at_minus_one():
    found = analysed(np.array([[1, 2], [2, 2.5], [6, 5]]))
    assert {len(own) for own in each(found, *ICCS, "sem", "mdc", *AGREEMENT, "proportional_bias")} == {3}
    assert [own[1] for own in each(found, "icc_1_k", "icc_2_k")] == [-1] * 2
    assert found["statistics"]["icc_2_k"]["other_raters_low"] == -1


@pytest.mark.parametrize("clusters", [1, 2])
def test_under_three_clusters_keep_every_estimate_and_have_no_jackknife(clusters):
    grid = scores(8, 2, 2)
    found, alone = analysed(grid, cluster=np.arange(8) % clusters), analysed(grid)
    for pick in (lambda own: own, lambda own: own["repeatability"], lambda own: own["repeatability"]["raters"][0]):
        for key, own in pick(found)["statistics"].items():
            assert own["estimate"] == approx(pick(alone)["statistics"][key]["estimate"]), key
            assert ("ci_low" in own) == (key == "mean_difference" and clusters == 2), key


def test_a_slope_that_rests_on_one_item_has_no_interval():
    grid = np.array([[1, 3], [2, 2], [3, 1], [1.5, 2.5], [7.5, 5]])
    assert each(analysed(grid), "proportional_bias") == [
        approx((stats.linregress(grid.mean(1), -np.diff(grid)[:, 0]).slope,))
    ]


@pytest.mark.parametrize("items", [0, 1])
def test_a_rater_with_one_item_or_none(items):
    grid = blank(scores(8, 3), at[items:, 2])
    found = analysed(grid)
    assert [own[0] for own in each(found, *ICCS)] == approx([plainly(grid, key[4:]) for key in ICCS])
    assert headlines(pair | {"headline": "icc_2_1"} for pair in found["pairs"][1:]) == ["too_few_items"] * 2
    without = [None, None, approx(shrout_fleiss.estimate(grid[:, :2], "2_1"))]
    assert [own.get("without") for own in found["rater_summaries"]] == without[: 2 + items]
    assert [own["sd"] for own in found["score_ranges"][2:]] == [None] * items


def test_a_rater_who_shares_no_item_changes_nothing_by_leaving():
    grid = blank(scores(10, 3), at[:8, 2], at[8:, :2])
    found = analysed(grid, headline="icc_2_k")
    assert found["rater_summaries"][2]["without"] == approx(shrout_fleiss.estimate(grid[:8, :2], "2_k"))


@pytest.mark.parametrize(
    "grid", [blank(scores(12, 4), at[:6, 2:], at[6:, :2]), chain(60, 3)], ids=["two camps", "a long chain"]
)
def test_the_levels_of_raters_who_never_meet(grid):
    found, (e, df) = analysed(grid, headline="icc_3_1"), variances.residuals(variances.Scores.of(grid))
    own = found["statistics"]["icc_3_1"]
    assert (own["estimate"], own["ms_error"], own["df2"]) == approx((plainly(grid, "3_1"), e @ e / df, df))
    assert {len(own) for own in each(found, *ICCS)} == {3}


def test_consistency_is_withheld_once_the_levels_take_over_half_of_the_degrees_of_freedom():
    half = chain(8, 2)
    assert len(each(analysed(half, headline="icc_3_1"))[0]) == 3
    for grid in (half[1:], chain(15, 1)):
        found = analysed(grid, headline="icc_3_1")
        assert each(found, "icc_3_1", "icc_3_k", "sem", "mdc") == ["too_sparse"] * 4
        sample = Sample(grid, np.arange(len(grid)))
        reliability, own = icc.inter_rater(sample, 2), found["statistics"]["icc_2_1"]
        expected = [plainly(grid, "2_1"), *reliability.limits(icc.for_other_raters(reliability), 1)]
        assert [own["estimate"], own["other_raters_low"], own["other_raters_high"]] == approx(expected)


@pytest.mark.parametrize("keys", [{}, LABELS])
def test_an_empty_arm(keys):
    grid = blank((labels if keys else scores)(16, 4, 2), at[8:])
    found = analysed(grid, part=np.arange(16) // 8, **GROUPS, **keys)
    assert (found["n"]["ratings"], found["repeatability"]) == (0, None)
    assert set(headlines([found, *found["rater_groups"]])) <= {"no_shared_items", "too_few_items"}
    assert [own["difference"] is None for own in found["comparisons"]] == [True, False, False, True]


@pytest.mark.parametrize("keys", [{}, LABELS])
def test_a_rater_who_never_repeats_is_out_of_the_pooled_value(keys):
    grid = blank((labels if keys else scores)(12, 2, 2), at[:, 1, 1])
    found = analysed(grid, **keys)["repeatability"]
    expected = plain_kappa(*grid[:, 0].T.tolist()) if keys else shrout_fleiss.estimate(grid[:, 0], "1_1")
    assert [own["rater"] for own in found["raters"]] == ["r0"]
    assert each(found) == each(found["raters"][0])
    assert each(found)[0][0] == approx(expected)


def test_raters_who_each_repeat_one_item_have_an_error_but_no_icc():
    grid = blank(scores(8, 2, 2), at[1:, 0, 1], at[0, 1, 1], at[2:, 1, 1])
    found = analysed(grid)["repeatability"]
    assert headlines([found, *found["raters"]]) == ["too_sparse", "too_few_items", "too_few_items"]
    assert each(found, "sem") == [approx((np.sqrt(np.mean([grid[0, 0].var(ddof=1), grid[1, 1].var(ddof=1)])),))]


def test_a_rater_whose_own_kappa_is_undefined_is_out_of_the_mean():
    grid = labels(14, 3, 2)
    grid[:, 2] = 0
    found = analysed(grid, **LABELS)["repeatability"]
    assert headlines(found["raters"])[2] == "single_category"
    assert each(found)[0][0] == approx(np.mean([plain_kappa(*grid[:, rater].T.tolist()) for rater in (0, 1)]))
    assert each(found, "percent_agreement")[0][0] == approx((grid[:, :2, 0] == grid[:, :2, 1]).mean())


@pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # older SciPy's optimiser
def test_one_item_that_holds_most_of_a_raters_chance_disagreement():
    grid = 2 * labels(20, 2, 2)
    grid[:, 0] = 0
    grid[:2, 0] = (2, 2), (1, 0)
    keys = {"type": "ordinal", "categories": list("xyz"), "weights": "quadratic", "headline": "cohen_kappa_quadratic"}
    names = {"raters": ["r0", "r1"], "panel": ["r0", "r1"], "asked": True}
    expected = subsets.repeatability(Analysis(grid, np.arange(20), keys | names))
    assert each(analysed(grid, **keys)["repeatability"]) == [approx(each(expected)[0], abs=1e-3)]


def test_a_single_label_leaves_only_the_agreement():
    found = analysed(np.zeros((6, 4, 2)), **LABELS, **GROUPS)
    blocks = [found["repeatability"], *found["repeatability"]["raters"], *found["rater_groups"]]
    assert set(headlines(blocks)) == {"single_category"}
    assert [each(block, "percent_agreement")[0][0] for block in blocks[:-1]] == [1] * 7


@pytest.mark.parametrize(("raters", "key"), [(2, "cohen_kappa"), (3, "fleiss_kappa"), (3, "conger_kappa")])
def test_a_kappa_of_a_single_label_keeps_its_observed_agreement(raters, key):
    """Every pair of ratings agrees, as it would by chance: (1 − 1) / (1 − 1)."""
    found = analysed(np.zeros((6, raters)), **LABELS, headline=key)["statistics"][key]
    assert (found["undefined"], found.get("po"), found.get("pe", 1)) == ("single_category", 1, 1)


def test_the_kappas_of_groups_keep_their_observed_agreement_on_a_single_label():
    blocks = analysed(np.zeros((6, 4)), **LABELS, **GROUPS)["rater_groups"]
    assert [block["statistics"][block["headline"]].get("po") for block in blocks] == [1, 1, 1]


def test_nobody_rated_on_the_first_occasion_but_one():
    """A later label fills no gap, so the raters have no item to be compared on."""
    found = analysed(blank(labels(12, 2, 3), at[:, 1, 0]), **LABELS)["repeatability"]
    assert each(found["inter_rater"]) == [brief(found["difference"])] == ["no_shared_items"]
    assert len(each(found)[0]) == 3


@pytest.mark.parametrize("keys", [{}, LABELS])
def test_a_group_of_one_rater_has_only_the_value_between(keys):
    found = analysed((labels if keys else scores)(12, 3), rater_groups={"a": ["r0"], "b": ["r1", "r2"]}, **keys)
    assert [own["groups"] for own in found["rater_groups"]] == [["b"], ["a", "b"]]
    assert ([len(own) for own in headlines(found["rater_groups"])], found["comparisons"]) == ([3, 3], [])


@pytest.mark.parametrize("keys", [{}, LABELS])
def test_groups_that_share_no_item_differ_as_independent_samples_do(keys):
    found = analysed(blank((labels if keys else scores)(24, 4), at[:12, 2:], at[12:, :2]), **GROUPS, **keys)
    (a, a_low, a_high), (b, b_low, b_high), between = headlines(found["rater_groups"])
    expected = b - a + np.array([0, -np.hypot(b - b_low, a_high - a), np.hypot(b_high - b, a - a_low)])
    assert between == "no_shared_items"
    assert [found["comparisons"][0][key] for key in ("difference", "ci_low", "ci_high")] == approx(expected)


def influences(pair):
    """Of each item on Cohen's kappa, up to a factor (Fleiss, Cohen and Everitt, 1969). Zero if it is not compared."""
    found, is_compared = np.zeros(len(pair)), ~np.isnan(pair).any(1)
    first, second = pair[is_compared].T
    margins = (second == first[:, None]).mean(1) + (first == second[:, None]).mean(1)
    own = (first == second) - (1 - plain_kappa(first.tolist(), second.tolist())) * margins
    found[is_compared] = own - own.mean()
    return found


@pytest.mark.parametrize("order", [[0, 1, 2, 3], [2, 3, 0, 1]])
@pytest.mark.parametrize("skipped", [at[:0, 2:], at[:3, 2:], at[8:16, 2:], at[10:16, 3]])
def test_the_link_of_two_groups_is_shrunk_by_the_items_that_either_compares(skipped, order):
    """Those are the first 16, although half of them have no influence on one kappa. No group compares the last."""
    columns = ["00001111222222220", "01110111000000110", "01101211022102201", "00011211022112001"]
    grid = blank(np.array([list(own) for own in columns], float).T, at[16, ::2], skipped)
    assert influences(grid[:, :2])[8:16] == approx(0)
    grid = grid[:, order]
    found = analysed(grid, type="nominal", categories=list("xyz"), **GROUPS)
    (a, a_low, a_high), (b, b_low, b_high), _ = headlines(found["rater_groups"])
    link = np.corrcoef(influences(grid[:, :2]), influences(grid[:, 2:]))[0, 1] * 16 / (16 + 5)
    assert abs(link) > 0.1
    margins = (b - b_low, a_high - a), (b_high - b, a - a_low)
    below, above = (np.sqrt(x**2 + y**2 - 2 * link * x * y) for x, y in margins)
    assert [found["comparisons"][0][key] for key in ("ci_low", "ci_high")] == approx([b - a - below, b - a + above])
