"""What each coefficient says of itself: where it applies, how it is read, and what stands in for it."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from interjuge.core.study import Variable
from interjuge.kinds import KINDS
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.cohen import TableSums, WeightedSums
from interjuge.stats.coefficients.fleiss import PooledSums
from tests.stats.designs import in_groups
from tests.stats.plain import shrout_fleiss
from tests.support import counted, rated

UNWEIGHTED = {key: own for key, own in COEFFICIENTS.items() if not own.weighting}
KAPPAS = ["cohen_kappa", "scott_pi", "fleiss_kappa", "conger_kappa", "light_kappa"]
UNIFORM = ["pabak", "brennan_prediger", "gwet_ac1"]
NOMINAL, ORDINAL, INTERVAL, RATIO, MASI, JACCARD = ALPHAS = [
    f"krippendorff_alpha_{name}" for name in ("nominal", "ordinal", "interval", "ratio", "masi", "jaccard")
]
ICCS = [f"icc_{model}_{form}" for form in "1k" for model in "123"]
SPANS = ["span_f1", "span_f1_overlap"]
GRID = np.array([[1, 2, 4], [2, 2, 3], [7, 5, 9], [4, 6, 5], [0, 1, 3.0]])
GAPS = np.where(np.eye(5, 3), np.nan, GRID)


def those(is_true):
    return [key for key, own in UNWEIGHTED.items() if is_true(own)]


def lacks(found):
    return found and (found.code.removeprefix("coefficients.needs."), *found.facts.values())


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("nominal", ["percent_agreement", *KAPPAS, *UNIFORM, NOMINAL]),
        ("ordinal", ["percent_agreement", *KAPPAS, *UNIFORM, *ALPHAS[:4], *ICCS]),
        ("continuous", [*ALPHAS[:4], *ICCS]),
        ("multilabel", ["percent_agreement", NOMINAL, MASI, JACCARD]),
        ("spans", SPANS),
    ],
)
def test_the_coefficients_of_each_kind_of_variable(kind, keys):
    assert those(lambda own: not own.obstacle(Variable(KINDS[kind]), 2)) == keys


@pytest.mark.parametrize(
    ("key", "kind", "raters", "expected"),
    [
        (NOMINAL, "spans", 2, ("no_spans",)),
        ("span_f1", "nominal", 2, ("passages",)),
        ("icc_1_1", "nominal", 2, ("numbers",)),
        (RATIO, "nominal", 2, ("numbers",)),
        ("gwet_ac1", "continuous", 2, ("categories",)),
        ("percent_agreement", "continuous", 2, ("matches",)),
        (MASI, "nominal", 2, ("sets",)),
        ("fleiss_kappa_linear", "nominal", 2, ("order",)),
        ("fleiss_kappa_custom", "ordinal", 2, ("weights",)),
        *((key, "ordinal", 3, ("fewer_raters", 2, 3)) for key in ("cohen_kappa_linear", "scott_pi", "pabak")),
        ("light_kappa", "nominal", 50, None),
        ("light_kappa", "nominal", 51, ("fewer_raters", 50, 51)),
        ("conger_kappa", "nominal", 51, None),
    ],
)
def test_what_a_coefficient_needs(key, kind, raters, expected):
    assert lacks(COEFFICIENTS[key].obstacle(Variable(KINDS[kind]), raters)) == expected


def test_what_the_ratings_may_lack():
    def refused(design, reason, **changes):
        design = design.on(replace(design.ratings, **changes))
        return those(lambda own: lacks(own.obstacle_in(design)) == (reason,))

    labels, by_name = in_groups(GRID, scores=tuple(range(10))), ["cohen_kappa", "scott_pi", *KAPPAS[3:], "pabak"]
    assert refused(labels, "named_raters", is_anonymous=True) == [*by_name, *ICCS[1:3], *ICCS[4:]]
    assert refused(in_groups(GRID), "one_occasion", repeats=np.ones((15, 2))) == ALPHAS[:4]
    assert [refused(in_groups(GRID + shift), "no_negative_score") for shift in (0, -0.5)] == [[], [RATIO]]


def test_how_each_is_read():
    """As in docs/report.md: the default scale, and the value from which it is good enough."""
    read = {key: own.convention for key, own in UNWEIGHTED.items() if key not in ("percent_agreement", *SPANS)}
    assert {key: (own.scale.key, own.threshold, own.has_mchugh_scale) for key, own in read.items()} == (
        dict.fromkeys([*KAPPAS, *UNIFORM], ("landis_koch", 0.6, True))
        | dict.fromkeys(ALPHAS, ("krippendorff", 0.667, False))
        | dict.fromkeys(ICCS, ("koo_li", 0.75, False))
    )
    assert those(lambda own: own.convention.threshold is None) == ["percent_agreement", *SPANS]
    assert those(lambda own: not own.can_be_headline) == ["percent_agreement"]
    assert those(lambda own: own.has_mchugh_floor) == KAPPAS
    assert those(lambda own: not own.follows_prevalence) == UNIFORM
    assert those(lambda own: own.has_usual_chance) == ["cohen_kappa", "fleiss_kappa"]
    assert those(lambda own: not own.has_wald_interval) == [*ICCS, *SPANS]
    assert those(lambda own: own.credit == "graded") == [*ALPHAS[1:], *ICCS]
    assert {(own.credit == "weighted") == bool(own.weighting) for own in COEFFICIENTS.values()} == {True}
    errors = ["absolute", "absolute", "consistency", "absolute_mean", "absolute_mean", "consistency_mean"]
    assert [COEFFICIENTS[key].error for key in (INTERVAL, *ICCS)] == ["absolute", *errors]


def test_whose_chance_counts_items_rated_once():
    """With two raters, Gwet's uses the items that both rated."""
    assert those(lambda own: own.counts_lone_ratings(2)) == ["fleiss_kappa", "conger_kappa"]
    assert those(lambda own: own.counts_lone_ratings(3)) == ["fleiss_kappa", "conger_kappa", "gwet_ac1"]


def test_the_weights_of_the_pairs():
    variable = Variable(KINDS["ordinal"], weighting="linear")
    keys = "fleiss_kappa", "pabak", "gwet_ac2_quadratic", NOMINAL, "icc_2_1"
    assert [COEFFICIENTS[key].pair_weighting(variable) for key in keys] == [None, None, "quadratic", "linear", "linear"]


def test_what_stands_in_without_a_rater_and_in_a_plan():
    def changed(stand_in):
        return {key: stand_in(own).key for key, own in COEFFICIENTS.items() if stand_in(own) != own}

    def leaving_out(design):
        return changed(lambda own: own.for_leaving_out(design))

    forms = "", "_linear", "_quadratic", "_custom"
    fleiss = {name + form: f"fleiss_kappa{form}" for name in KAPPAS[3:] for form in forms}
    on_scores = fleiss | dict.fromkeys({*ALPHAS} - {INTERVAL}, INTERVAL)
    lone = np.vstack([GRID, [3, np.nan, np.nan]])
    assert changed(lambda own: own.for_alike_raters()) == fleiss
    assert [leaving_out(in_groups(grid, scores=tuple(range(10)))) for grid in (GRID[:, :2], GRID)] == [{}, fleiss]
    assert leaving_out(in_groups(lone)) == on_scores
    assert leaving_out(in_groups(GAPS)) == on_scores | {"icc_3_1": "icc_2_1", "icc_3_k": "icc_2_k"}


def test_chance_and_spread_in_the_unit_of_each():
    """Of the six ratings, three are 0, one is 1 and two are 3. The variance within items is 1/6."""
    design = in_groups([[0, 0], [0, 1], [3, 3.0]], scores=(0, 1, 2, 3), interval="wald")
    variance, within = np.var([0, 0, 0, 1, 3, 3], ddof=1), 1 / 6
    items = shrout_fleiss.mean_squares(np.array([[0, 0], [0, 1], [3, 3]]))[0]
    expected = {
        "cohen_kappa": (1 / 3, 2 / 3, None),
        "cohen_kappa_linear": (None, 13 / 27, None),
        NOMINAL: (8 / 30, 22 / 30, None),
        ORDINAL: (None, None, None),
        INTERVAL: (None, 2 * variance, approx((variance**0.5, within**0.5))),
        "icc_1_1": (None, (items + within) / 2, approx((((items + within) / 2) ** 0.5, within**0.5))),
    }
    for key, (chance, de, spread) in expected.items():
        own = COEFFICIENTS[key]
        (result,) = own.estimate(design)
        assert (own.chance(result), own.expected_disagreement(result)) == approx((chance, de)), key
        assert own.spread(result) == spread, key


def test_the_sums_behind_cohens_kappa():
    """The third category is used by one rater alone, and the fourth by nobody."""
    table = [[5, 1, 2, 0], [3, 4, 0, 0], [0] * 4, [0] * 4]
    sums = TableSums(approx(9 / 15), approx(99 / 225), 15, 9, 99, [5, 4, 0, 0], [(8, 8), (7, 5), (0, 2)])
    assert counted(table).analysis().calculation == sums
    assert counted(np.transpose(table).tolist()).analysis().calculation.margins == [(8, 8), (5, 7), (2, 0)]
    agreed, by_chance = 9 + (1 + 3) * 2 / 3 + 2 / 3, 99 + (8 * 5 + 7 * 8 + 7 * 2) * 2 / 3 + 8 * 2 / 3
    weighted = WeightedSums(*map(approx, (agreed / 15, by_chance / 225, 15, agreed, by_chance)))
    assert counted(table, type="ordinal").analysis().calculation == weighted


@pytest.mark.parametrize(
    ("third", "keys", "has_sums"),
    [
        ("1 1 2 2", {}, True),
        ("1 1 2 -", {}, False),
        ("1 1 2 2", {"type": "ordinal"}, False),
        ("1 1 2 2 2", {"lone_ratings": "count"}, False),
    ],
)
def test_fleiss_kappa_has_sums_only_where_they_give_it(third, keys, has_sums):
    more = " -" * (len(third.split()) - 4)
    found = rated("1 1 1 2" + more, "1 1 2 2" + more, third, categories=[1, 2], **keys).analysis()
    sums = PooledSums(*map(approx, (10 / 12, 74 / 144, 12, 10, 74)), [7, 5])
    assert (found.calculation == sums) if has_sums else vars(found.calculation).keys() == {"po", "pe"}


def test_nor_if_they_give_its_chance_and_not_its_agreement():
    """The labels are even, whether items or ratings count alike. 2 items in 3 agree, but 6 ratings in 8."""
    found = rated("1 2 1", "1 2 2", "1 2 -", categories=[1, 2]).analysis().calculation
    assert vars(found) == approx({"po": 2 / 3, "pe": 1 / 2})


@pytest.mark.parametrize(
    ("grid", "key", "has_mean_squares"),
    [
        (GRID, "icc_2_1", True),
        (GRID[:, :1] + [0, 1], "icc_2_1", True),
        (GRID[:, :1] + [0, 0], "icc_2_1", False),
        (GAPS, "icc_2_1", False),
        (GRID, "icc_2_k", False),
        (GRID, "icc_3_1", False),
    ],
)
def test_an_icc_is_worked_from_mean_squares_only_where_they_give_it(grid, key, has_mean_squares):
    (result,) = COEFFICIENTS[key].estimate(in_groups(grid))
    working = COEFFICIENTS[key].calculation(result, None)
    assert (
        working is result.working if has_mean_squares else 1 - working.error / working.total == approx(result.estimate)
    )
