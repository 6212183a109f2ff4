"""Which coefficient serves each purpose, and which parts go with it, as the headline and the design change."""

import pytest
from pytest import approx

import interjuge
from interjuge.analyses.lone import PairedOnly
from interjuge.analyses.scores import Bias
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import frame, rated

GRADES = ["1 2 3 1 2 3 1 3 2", "1 2 3 2 2 3 1 1 -", "1 3 3 1 - 2 1 3 -"]
ALPHA = "krippendorff_alpha"


def of_kind(kind, raters, headline=None, **keys):
    labels = None if kind == "continuous" else [1, 2, 3]
    return rated(*GRADES[:raters], type=kind, categories=labels, headline=headline, interval="wald", **keys).analysis()


@pytest.mark.parametrize(
    ("kind", "headline", "pair", "without", "subset", "second"),
    [
        ("nominal", "light_kappa", "cohen_kappa", "fleiss_kappa", "light_kappa", f"{ALPHA}_nominal"),
        ("nominal", f"{ALPHA}_nominal", "cohen_kappa", f"{ALPHA}_nominal", f"{ALPHA}_nominal", None),
        (
            "ordinal",
            "conger_kappa_quadratic",
            "cohen_kappa_quadratic",
            "fleiss_kappa_quadratic",
            "conger_kappa_quadratic",
            f"{ALPHA}_ordinal",
        ),
        ("ordinal", "icc_1_k", "cohen_kappa_linear", "icc_1_k", "icc_2_1", f"{ALPHA}_ordinal"),
        ("continuous", f"{ALPHA}_interval", "icc_2_1", f"{ALPHA}_interval", "icc_2_1", None),
    ],
)
def test_what_serves_a_panel(kind, headline, pair, without, subset, second):
    analysis = of_kind(kind, 3, headline)
    own = analysis.choice
    assert [x and x.key for x in (own.pair, own.without, own.subset, own.second_opinion)] == [
        pair,
        without,
        subset,
        second,
    ]
    keys = [coefficient.key for coefficient in analysis.coefficients]
    assert (without in keys, keys) == (True, [key for key in COEFFICIENTS if key in keys])


@pytest.mark.parametrize(
    ("kind", "headline", "like"),
    [
        ("continuous", f"{ALPHA}_interval", "icc_2_1"),
        ("ordinal", "icc_3_1", "icc_3_1"),
        ("ordinal", None, None),
    ],
)
def test_errors_of_measurement_go_with_scores_or_with_an_icc(kind, headline, like):
    found = of_kind(kind, 2, headline).statistics.get("sem")
    assert (found and found.estimate) == (like and approx(of_kind("continuous", 2, like).statistics["sem"].estimate))


@pytest.mark.parametrize(
    ("raters", "headline", "mode", "is_given"),
    [
        (3, "fleiss_kappa", "count", True),
        (3, "fleiss_kappa", "ignore", False),
        (3, "gwet_ac1", "count", True),
        (2, "gwet_ac1", "count", False),
        (2, "cohen_kappa", "count", False),
        (3, f"{ALPHA}_nominal", "count", False),
    ],
)
def test_the_value_on_paired_items_is_given_only_where_lone_ratings_count(raters, headline, mode, is_given):
    found = of_kind("nominal", raters, headline, lone_ratings=mode).part(PairedOnly)
    expected = of_kind("nominal", raters, headline).result.estimate
    assert (found and found.result.estimate) == (approx(expected) if is_given else None)


def test_without_an_item_rated_once_there_is_no_other_value():
    results = rated("x y x ?", "x y y ?", "x - y ?", categories=["x", "y"], missing=["?"], lone_ratings="count")
    assert results.analysis().part(PairedOnly) is None


def test_anonymous_scores_have_only_what_needs_no_names():
    table = frame(id="1 1 2 2 3 3", score="1 2 5 5 9 7")
    columns = {"item": "id", "rating": "score"}
    found = interjuge.analyze(table, raters="anonymous", type="continuous", columns=columns).analysis()
    assert found.statistics.keys() == {"icc_1_1", "icc_1_k", f"{ALPHA}_interval", "sem", "mdc"}
    assert (found.headline, found.raters, found.score_ranges, found.part(Bias)) == ("icc_1_1", (), (), None)


@pytest.mark.parametrize(("again", "has_alpha"), [("2 4 9", False), ("- - -", True)])
def test_means_of_several_readings_have_no_alpha(again, has_alpha):
    table = frame(A_1="1 5 9", A_2=again, B_1="1 4 -", B_2="- - 8")
    keys = {"raters": ["A", "B"], "occasions": [1, 2], "type": "continuous", "confirmed": ["occasions"]}
    assert (f"{ALPHA}_interval" in interjuge.analyze(table, **keys).analysis().statistics) is has_alpha


@pytest.mark.parametrize(
    ("headline", "credits"), [(None, [False] * 3), ("gwet_ac1", [False] * 3), (f"{ALPHA}_masi", [True, False, False])]
)
def test_only_whole_sets_under_a_distance_credit_overlap(headline, credits):
    keys = {"type": "multilabel", "categories": ["a", "b"], "headline": headline, "interval": "wald"}
    results = rated("a a;b b []", "a a b b", **keys)
    assert [own.variable.credits_overlap for own in results.analyses] == credits
