"""Bands on both sides of each limit, and when each finding applies."""

from dataclasses import fields

import pytest

import interjuge
from interjuge.core.scales import SCALES
from interjuge.findings import kinds
from tests.support import PARADOX, TEXTBOOK, counted, frame, rated

LIMITS = {
    "landis_koch": "poor -0.005 slight 0.205 fair 0.405 moderate 0.605 substantial 0.805 almost_perfect",
    "mchugh": "none 0.205 minimal 0.395 weak 0.595 moderate 0.795 strong 0.905 almost_perfect",
    "altman": "poor 0.205 fair 0.405 moderate 0.605 good 0.805 very_good",
    "fleiss": "poor 0.40 fair_to_good 0.75 excellent",
    "cicchetti": "poor 0.395 fair 0.595 good 0.745 excellent",
    "krippendorff": "unreliable 0.6665 tentative 0.7995 reliable",
    "koo_li": "poor 0.50 moderate 0.75 good 0.90 excellent",
}


@pytest.mark.parametrize("key", SCALES)
def test_both_sides_of_each_limit(key):
    words = LIMITS[key].split()
    for under, limit, over in zip(words[::2], map(float, words[1::2]), words[2::2], strict=False):
        assert (SCALES[key].band(limit - 1e-6), SCALES[key].band(limit + 1e-6)) == (under, over)


def test_bands_ignore_floating_point_noise():
    assert counted([[40, 10], [10, 40]]).analysis().band == "moderate"
    assert [SCALES["landis_koch"].band(value) for value in (0.6000000000000001, 0.2079, 0.605)] == [
        "moderate",
        "fair",
        "substantial",
    ]


def test_the_users_own_bands():
    results = counted(TEXTBOOK, scale={"good enough": 0.7, "retrain": 0})
    assert results.analysis().band == "good enough"
    assert "agreement rated “good enough” on the study’s own scale" in results.wording().short


def codes(results):
    return {finding.code for finding in results.analysis().findings}


@pytest.mark.parametrize(
    ("table", "present", "absent"),
    [
        (
            TEXTBOOK,
            "spans_bands inconclusive",
            "prevalence_paradox rater_bias small_sample below_clinical_floor",
        ),
        (PARADOX, "prevalence_paradox below_clinical_floor", "negative"),
        ([[38, 1], [1, 0]], "prevalence_paradox negative small_sample", "undefined"),
        ([[40, 10], [10, 40]], "spans_bands", "below_clinical_floor prevalence_paradox"),
        ([[30, 20], [2, 48]], "rater_bias", "constant_rater"),
        ([[0, 0], [1, 19]], "constant_rater", "negative borderline"),
        ([[0, 0], [0, 9]], "undefined unused_category", "spans_bands"),
        ([[400, 4, 0], [5, 300, 0], [0, 0, 0]], "unused_category", "small_sample spans_bands"),
        ([[400, 4, 0], [5, 300, 0], [1, 0, 3]], "small_sample main_confusion", "unused_category"),
    ],
)
def test_which_findings_apply(table, present, absent):
    found = codes(counted(table))
    assert set(present.split()) <= found
    assert not set(absent.split()) & found


def test_reversed_coding_is_suggested_only_when_the_counts_do():
    assert rated("x x y y", "y y x x", categories=["x", "y"]).analysis().finding(kinds.Negative).reversed_coding
    assert not counted([[38, 1], [1, 0]]).analysis().finding(kinds.Negative).reversed_coding


def test_borderline():
    analysis = counted([[1, 1], [1, 25]], interval="wald").analysis()
    assert analysis.result.p < 0.05
    assert analysis.result.ci_low < 0
    assert analysis.finding(kinds.Borderline)


def test_arms_differ_in_prevalence_only_beyond_noise():
    def arms(times):
        tables = {
            "a": [[6 * times, times], [times, 2 * times]],
            "b": [[3 * times, times], [times, 5 * times]],
        }
        return interjuge.analyze(
            arms={name: {"counts": table} for name, table in tables.items()}, categories=["y", "n"]
        )

    assert "arms_differ_in_prevalence" not in codes(arms(1))
    assert "arms_differ_in_prevalence" in codes(arms(20))


def test_the_rater_to_work_on():
    good = "x y x y x y x y x y"
    assert (
        rated(*(2 * own.split() for own in (good, good, "x y y x x y y y x x", good)), categories=["x", "y"])
        .analysis()
        .finding(kinds.OutlyingRater)
        .rater
        == "C"
    )


def test_raters_who_differ_in_level():
    assert "raters_differ_in_level" in codes(rated("1 2 3 4 5", "4 5 6 7 9", type="continuous"))
    assert "raters_differ_in_level" not in codes(rated("1 2 3 4 5", "2 1 3 5 4", type="continuous"))


@pytest.mark.parametrize(
    ("table", "require", "passed"),
    [
        ([[40, 10], [10, 40]], {"estimate": 0.6, "agreement": 0.8}, True),
        (TEXTBOOK, {"estimate": 0.733}, False),
        (TEXTBOOK, {"ci_low": 0.6}, False),
        ([[9, 0], [0, 0]], {"estimate": 0}, False),
    ],
)
def test_requirements_are_judged_unrounded(table, require, passed):
    assert counted(table, require=require).passed is passed


def test_requirements_hold_for_each_arm_of_the_last_round_only():
    table = frame(round="1 1 2 2 2 2", arm="p p p p q q", a="x y x y x y", b="y x x y x x")
    keys = {"raters": ["a", "b"], "categories": ["x", "y"], "columns": {"round": "round", "arm": "arm"}}
    found = interjuge.analyze(table, **keys, require={"agreement": 0.7}).requirements
    assert [(r.analysis.round, r.analysis.arm, r.met) for r in found] == [
        ("2", None, True),
        ("2", "p", True),
        ("2", "q", False),
    ]


@pytest.mark.parametrize("kind", kinds.ORDER)
def test_each_number_of_a_finding_says_what_it_is(kind):
    """Those of items rated once are shares or mean scores, and each has its own sentence."""
    plain = {field.name for field in fields(kind) if field.type in (int, float, int | None, float | None)}
    in_scores = {kinds.ProportionalBias: {"slope"}, kinds.OccasionShift: {"least", "most"}}
    assert plain == ({kinds.PairedItemsDiffer: {"paired", "lone"}} | in_scores).get(kind, set())


def test_every_kind_of_finding_is_listed():
    assert set(kinds.Finding.__subclasses__()) == set(kinds.ORDER)


def test_the_interval_is_set_against_the_required_lower_limit_first():
    analysis = counted(TEXTBOOK, require={"estimate": 0.7, "ci_low": 0.62}).analysis()
    assert analysis.finding(kinds.Inconclusive).threshold == 0.62


@pytest.mark.parametrize(("table", "rater"), [([[0, 0], [1, 19]], "A"), ([[0, 1], [0, 19]], "B")])
def test_the_rater_who_never_varies_is_the_one_named(table, rater):
    found = counted(table).analysis().finding(kinds.ConstantRater)
    assert (found.rater, found.category) == (rater, "no")


def test_copies_within_clusters_are_no_evidence_that_arms_differ_in_prevalence():
    """70% against 40% gives z = 1.3 on ten patients an arm, and 6.0 on twenty copies of each."""
    patients = {"p": ["yy"] * 6 + ["yn", "ny"] + ["nn"] * 2, "q": ["yy"] * 3 + ["yn", "ny"] + ["nn"] * 5}
    rows = [(arm, f"{arm}{n}", *pair) for arm, own in patients.items() for n, pair in enumerate(own)] * 20
    table = frame(**dict(zip(("arm", "patient", "a", "b"), zip(*rows, strict=True), strict=True)))
    for cluster, differ in ((None, True), ("patient", False)):
        columns = {"arm": "arm", "cluster": cluster}
        results = interjuge.analyze(table, raters=["a", "b"], categories=["y", "n"], columns=columns)
        assert ("arms_differ_in_prevalence" in codes(results)) is differ
