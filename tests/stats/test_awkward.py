"""Designs on which a coefficient, or what is said of it, easily goes wrong."""

from dataclasses import fields

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import interjuge
from interjuge.cli.plan import Request, advice
from interjuge.stats.coefficients import COEFFICIENTS
from tests.stats.plain import shrout_fleiss
from tests.support import frame, panel, rated

A, B = [1, 2, 3, 4, 5, 6], [2, 1, 4, 6, 4, 7]


@pytest.mark.parametrize("raters", [2, 3])
@pytest.mark.parametrize(
    "key",
    [key for key in COEFFICIENTS if not key.endswith(("custom", "agreement", "masi", "jaccard", "f1", "overlap"))],
)
def test_any_coefficient_can_be_the_headline(key, raters):
    columns = ("1 2 3 3 2 1 1 -", "1 2 3 2 2 1 2 3", "1 3 3 3 2 - 1 -")[:raters]
    if raters > (COEFFICIENTS[key].most_raters or 3):
        with pytest.raises(interjuge.InputError, match="at most 2 raters"):
            rated(*columns, categories=[1, 2, 3], type="ordinal", headline=key)
    else:
        results = rated(*columns, categories=[1, 2, 3], type="ordinal", headline=key)
        assert f"{results.analysis().result.estimate:.2f}"[:3] in results.page()


def test_the_test_of_rater_level_respects_clusters():
    table = frame(a=A * 10, b=B * 10, patient=A * 10)
    result = (
        interjuge.analyze(table, raters=["a", "b"], type="continuous", columns={"cluster": "patient"}).analysis().result
    )
    assert result.details["rater_p"] == approx(stats.ttest_rel(A, B).pvalue)


def test_an_arm_without_clusters_keeps_its_f_interval():
    table = frame(a=A * 3, b=B * 3, arm=["p"] * 6 + ["q"] * 12, patient=[*range(10, 16), *A, *A])
    results = interjuge.analyze(
        table, raters=["a", "b"], type="continuous", columns={"arm": "arm", "cluster": "patient"}, interval="wald"
    )
    assert results.analysis(arm="p").result.limits == approx(shrout_fleiss.f_limits(np.transpose([A, B]), "2_1", 0.95))
    assert [results.analysis(arm=arm).result.interval for arm in "pq"] == ["f", "skew_jackknife"]


@pytest.mark.parametrize("headline", ["icc_2_1", "icc_3_k", "krippendorff_alpha_interval"])
def test_identical_scores_meet_a_requirement(headline):
    assert rated(A, A, type="continuous", headline=headline, require={"ci_low": 0.7}).passed


def test_a_negative_icc_keeps_a_real_interval():
    low, high = rated("2 3 1 3 4", "7 5 7 5 4", type="continuous").analysis().result.limits
    assert high - low > 0.03


def test_a_kappa_under_minus_one_has_a_lower_limit():
    table, weights = (
        [[0, 5, 0, 0], [0, 0, 0, 0], [0, 0, 20, 0], [0, 0, 0, 3]],
        [[0, 100, 0, 0], [100, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]],
    )
    result = interjuge.cohen_kappa(table, weights)
    assert result.ci_low < result.estimate < -1


@pytest.mark.parametrize(
    ("key", "categories", "floor"),
    [
        ("pabak", 2, -1),
        ("brennan_prediger", 3, -1 / 2),
        ("brennan_prediger", 5, -1 / 4),
        ("gwet_ac1", 3, -1 / 2),
    ],
)
def test_walds_interval_stops_at_the_lowest_value_that_there_is(key, categories, floor):
    """One item in five agrees, and 0.2 - 1.96 √(0.2 × 0.8 / 5) < 0. With none, the value would be 1 - q/(q - 1)."""
    results = rated("0 0 1 0 1", "0 1 0 1 0", categories=list(range(categories)), coefficients="all", interval="wald")
    value = results.analysis().statistics[key]
    assert value.estimate > floor
    assert (value.ci_low, value.wald_low) == approx((floor, floor))


def test_a_round_that_one_rater_hardly_scored_keeps_the_icc_and_all_its_items():
    table = frame(a=A * 6, b=B * 6, c=[*A * 4, 1, 2, *"-" * 10], round=[1] * 24 + [2] * 12)
    results = interjuge.analyze(table, raters=list("abc"), type="continuous", columns={"round": "round"})
    assert [(own.headline, own.result.items) for own in results.analyses] == [("icc_2_1", 24), ("icc_2_1", 12)]


@pytest.mark.parametrize(
    ("rows", "keys"),
    [
        ([(12, 1, 1), (10, 2, 2), (8, 10, 10), (16, 1, 2), (1, 2, 10)], {"headline": "krippendorff_alpha_interval"}),
        ([(80, 1, 1, 1), (2, 2, 2, 2), (12, 1, 1, 2)], {"headline": "gwet_ac1"}),
    ],
)
def test_a_plan_follows_the_pilots_own_coefficient(tmp_path, rows, keys):
    results = panel(*rows, categories=[1, 2, 10], type="ordinal", **keys)
    (tmp_path / "pilot.json").write_bytes(results.render("json"))
    width, items = results.analysis().result.ci_high - results.analysis().result.ci_low, results.analysis().items
    asked = {"pilot": tmp_path / "pilot.json", "width": width, "confidence": 0.95, "assurance": 0.5}
    text = advice(Request(**{field.name: asked.get(field.name) for field in fields(Request)}))
    name = {"gwet_ac1": "Gwet’s AC1"}.get(keys["headline"], "Krippendorff’s alpha (interval)")
    assert f"{name} is {results.analysis().result.estimate:.2f}" in text
    assert int(text.split()[0]) == approx(items, rel=0.25)
