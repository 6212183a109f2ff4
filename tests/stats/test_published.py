"""Published and constructed cases with known answers, which need no file from outside the project."""

import pytest
from pytest import approx

import interjuge
from tests.support import DOCTORS, PARADOX, TEXTBOOK, counted, frame, rated, values

# Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability": four observers, twelve units.
OBSERVERS = (
    "1 2 3 3 2 1 4 1 2 - - -",
    "1 2 3 3 2 2 4 1 2 5 - 3",
    "- 3 3 3 2 3 4 2 2 5 1 -",
    "1 2 3 3 2 4 4 1 2 5 1 -",
)
# Shrout and Fleiss (1979), table 2.
JUDGES = ("9 6 8 7 10 6", "2 1 4 1 5 2", "5 3 6 2 6 4", "8 2 8 6 9 7")
# Stuart (1953): the vision of 7,477 women, right eye against left.
VISION = [[1520, 266, 124, 66], [234, 1512, 432, 78], [117, 362, 1772, 205], [36, 82, 179, 492]]


@pytest.mark.parametrize(
    ("table", "weights", "kappa", "wald", "score"),
    [
        (DOCTORS, None, 0.6512, (0.4558, 0.8465), (0.4425, 0.8103)),
        (DOCTORS, "linear", 0.6331, (0.3991, 0.8671), (0.3780, 0.8142)),
        (DOCTORS, "quadratic", 0.6555, (0.3854, 0.9255), (0.2858, 0.8462)),
        (TEXTBOOK, None, 0.7325, (0.5973, 0.8677), (0.5699, 0.8404)),
        (PARADOX, None, 0.2920, (-0.0643, 0.6483), (0.0524, 0.6448)),
        ([[15, 0], [0, 15]], None, 1, (1, 1), (0.7730, 1)),
        ([[19, 1], [0, 0]], None, 0, (0, 0), (-0.1287, 0.8755)),
    ],
)
def test_cohen_kappa_and_its_intervals(table, weights, kappa, wald, score):
    result = interjuge.cohen_kappa(table, weights)
    assert result.estimate == approx(kappa, abs=5e-5)
    assert result.limits == approx(score, abs=6e-5)
    assert (result.wald_low, result.wald_high) == approx(wald, abs=5e-5)
    assert interjuge.cohen_kappa(table, weights, interval="wald").limits == approx(wald, abs=5e-5)


@pytest.mark.parametrize(("table", "limits"), [([[9, 1], [0, 10]], (0.549, 0.982)), ([[12, 0], [0, 8]], (0.670, 1))])
def test_an_interval_neither_passes_one_nor_shrinks_to_a_point(table, limits):
    assert interjuge.cohen_kappa(table).limits == approx(limits, abs=5e-4)


def test_the_textbook_table_in_full():
    analysis = counted(TEXTBOOK).analysis()
    assert (analysis.result.po, analysis.result.pe) == approx((0.87, 0.514))
    assert (analysis.result.se, analysis.result.z) == approx((0.069, 7.34), abs=5e-3)
    assert analysis.statistics["percent_agreement"].limits == approx((0.7902, 0.9224), abs=5e-5)
    expected = {
        "pabak": 0.74,
        "prevalence_index": -0.17,
        "bias_index": -0.03,
        "kappa_max": (0.97 - 0.514) / 0.486,
    }
    expected |= {"positive_agreement": 70 / 83, "gwet_ac1": 1 - 0.13 / (1 - 2 * 0.415 * 0.585)}
    assert {key: analysis.statistics[key].estimate for key in expected} == approx(expected)
    assert analysis.tests["mcnemar"].chi2 == approx(9 / 13)
    assert analysis.tests["mcnemar"].best_p == approx(2 * (1 + 13 + 78 + 286 + 715 + 1287) / 2**13)


def test_cohens_simple_interval():
    margin = 1.959964 * (0.87 * 0.13 / 100) ** 0.5 / 0.486
    assert interjuge.cohen_kappa(TEXTBOOK, interval="simple").limits == approx(
        (0.73251 - margin, 0.73251 + margin), abs=1e-5
    )


def test_stuarts_vision_data():
    analysis = counted(VISION, type="ordinal").analysis()
    assert analysis.tests["stuart_maxwell"].chi2 == approx(11.96, abs=5e-3)
    kappas = [analysis.statistics[f"cohen_kappa{form}"].estimate for form in ("", "_linear", "_quadratic")]
    assert kappas == approx([0.595, 0.652, 0.702], abs=5e-4)


def test_own_weights_of_either_kind():
    apart = [[abs(i - j) for j in range(5)] for i in range(5)]
    for weights in (apart, [[1 - gap / 4 for gap in row] for row in apart]):
        assert interjuge.cohen_kappa(DOCTORS, weights).estimate == approx(0.6331, abs=5e-5)


def test_krippendorffs_example():
    found = values(rated(*OBSERVERS, categories=range(1, 6), type="ordinal", coefficients="all", lone_ratings="count"))
    alphas = [found[f"krippendorff_alpha_{level}"] for level in ("nominal", "ordinal", "interval", "ratio")]
    assert alphas == approx([0.743, 0.815, 0.849, 0.797], abs=5e-4)
    # The same data in Gwet's handbook, by R's irrCAC.
    others = [
        found[key] for key in ("fleiss_kappa", "conger_kappa", "gwet_ac1", "brennan_prediger", "gwet_ac2_quadratic")
    ]
    assert others == approx([0.76117, 0.76207, 0.77544, 0.77273, 0.914], abs=5e-5)


def test_shrout_and_fleiss():
    results = rated(*JUDGES, type="continuous", interval="wald")
    iccs = [values(results)[f"icc_{model}_{form}"] for form in "1k" for model in "123"]
    assert iccs == approx([0.17, 0.29, 0.71, 0.44, 0.62, 0.91], abs=5e-3)
    assert results.analysis().result.limits == approx((0.019, 0.761), abs=5e-4)
    assert results.analysis().result.details["sem"] == approx(6.26**0.5, abs=2e-3)


def test_one_category_is_undefined_and_other_arms_go_on():
    results = interjuge.analyze(
        arms={"a": {"counts": [[0, 0], [0, 4]]}, "b": {"counts": TEXTBOOK}}, categories=["y", "n"]
    )
    stuck = results.analysis(arm="a")
    assert (stuck.result.reason, stuck.agreement, stuck.band) == ("single_category", 1, None)
    assert results.analysis(arm="b").result.estimate == approx(0.7325, abs=5e-5)


def test_a_missing_mark_is_no_label():
    analysis = rated("x y x y", "x y NA y", categories=["x", "y"]).analysis()
    assert (analysis.result.estimate, analysis.n.paired, analysis.n.items) == (1, 3, 4)


def test_the_order_is_the_declared_one():
    a, b = "mild moderate moderate severe critical critical", "mild mild moderate critical critical severe"
    found = values(
        rated(a, b, categories=["mild", "moderate", "severe", "critical"], type="ordinal", coefficients="all")
    )
    assert [found[f"cohen_kappa{form}"] for form in ("", "_linear", "_quadratic")] == approx(
        [0.333, 0.625, 0.824], abs=5e-4
    )
    alphas = [found[f"krippendorff_alpha_{level}"] for level in ("nominal", "ordinal", "interval")]
    assert alphas == approx([0.377, 0.815, 0.837], abs=5e-4)


def test_ten_follows_nine():
    assert rated("1 9 10", "1 10 9", categories=range(1, 11), type="ordinal").analysis().result.po == approx(1 - 2 / 27)


def test_categories_that_one_rater_never_uses_keep_the_matrix_square():
    analysis = rated("a a b c", "a a b d", categories=list("abcd")).analysis()
    assert analysis.matrix.tolist() == [[2, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0]]
    assert analysis.result.estimate == approx((12 - 5) / (16 - 5))


def test_total_disagreement():
    found = values(rated("x x y y", "y y x x", categories=["x", "y"], coefficients="all"))
    assert (found["cohen_kappa"], found["krippendorff_alpha_nominal"]) == approx((-1, -0.75))


def test_unequal_numbers_of_raters():
    found = values(rated("x y x y", "x y x y", "x - y y", categories=["x", "y"]))
    assert found["krippendorff_alpha_nominal"] == approx(0.667, abs=5e-4)


@pytest.mark.parametrize("keys", [{"type": "continuous"}, {"type": "ordinal", "categories": range(5)}])
def test_ratio_alpha_with_zeros(keys):
    assert values(rated("0 1 2 4", "0 2 2 3", coefficients="all", **keys))["krippendorff_alpha_ratio"] == approx(
        0.931, abs=5e-4
    )


def test_agreement_is_not_consistency():
    results = rated("1 2 3 4 5", "4 5 6 7 8", type="continuous")
    assert (values(results)["icc_2_1"], values(results)["icc_3_1"]) == approx((0.357, 1), abs=5e-4)
    assert "absolute agreement" in results.wording().short
    assert results.analysis().statistics["mean_difference"].details["limit_low"] == -3


def test_bland_altman_limits():
    bias = rated("10 12 14 16", "9 10 11 14", type="continuous").analysis().statistics["mean_difference"]
    sd = (2 / 3) ** 0.5
    assert (bias.estimate, bias.details["limit_high"], bias.ci_high) == approx(
        (2, 2 + 1.96 * sd, 2 + 3.182446 * sd / 2)
    )


def test_multilabel():
    results = rated("p p;q q r", "p p q r", categories=list("pqr"), type="multilabel")
    assert [values(results, variable=label)["cohen_kappa"] for label in "pqr"] == approx([1, 0.5, 1])
    assert results.analysis().result.estimate == approx(0.696, abs=5e-4)


def test_an_empty_set_is_a_rating():
    n = rated("[] p - none", "[] p p p", categories=["p"], type="multilabel", no_label="none").analysis().n
    assert (n.items, n.paired) == (4, 3)


def test_recoding_merges_categories_and_says_so():
    raters = "Y M M N N N", "M Y N N N N"
    assert values(rated(*raters, categories=list("YMN")))["cohen_kappa"] == approx(0.143, abs=5e-4)
    merged = rated(*raters, categories=list("YN"), recode={"M": "Y"})
    assert values(merged)["cohen_kappa"] == approx(0.667, abs=5e-4)
    assert "“M” as “Y” (3)" in merged.page()


def test_the_difference_of_independent_arms():
    arms = {"first": {"counts": [[18, 7], [8, 17]]}, "second": {"counts": [[22, 3], [2, 23]]}}
    (found,) = interjuge.analyze(arms=arms, categories=["y", "n"]).comparisons
    assert (found.difference.estimate, *found.difference.limits) == approx((0.40, 0.0856, 0.6971), abs=6e-5)


def test_sensitivity_and_specificity():
    table = frame(gold="y y y y n n", a="y y y n n n", b="y y y y y n")
    results = interjuge.analyze(table, raters=["a", "b"], reference="gold", categories=["y", "n"])
    first, second = (pair.statistics for pair in results.analysis().against_reference)
    assert results.analysis().raters == ("a", "b")
    assert [own[f"{what}[y]"].estimate for own in (first, second) for what in ("sensitivity", "specificity")] == [
        0.75,
        1,
        1,
        0.5,
    ]
    assert first["sensitivity[y]"].limits == approx((0.3006, 0.9544), abs=5e-5)


@pytest.mark.parametrize(("table", "chi2"), [(TEXTBOOK, (3 - 1) ** 2 / 13), ([[40, 10], [10, 40]], 0)])
def test_the_continuity_correction_stops_at_zero(table, chi2):
    """As in R's mcnemar.test."""
    assert counted(table).analysis().tests["mcnemar"].details["chi2_corrected"] == approx(chi2)


def test_coefficients_asked_of_a_multilabel_variable_are_for_its_labels():
    results = rated("p p;q q r", "p p q r", categories=list("pqr"), type="multilabel", coefficients=["fleiss_kappa"])
    assert values(results, variable="q")["fleiss_kappa"] == approx((0.75 - 34 / 64) / (1 - 34 / 64))
    assert "fleiss_kappa" not in values(results)
