"""Both sides of each limit that the manual gives for the headline, its interval and the items."""

from dataclasses import replace

import pytest

from interjuge.analyses.lone import PairedOnly
from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Estimate, Undefined
from interjuge.core.scales import SCALES
from interjuge.findings import aliases, kinds
from interjuge.findings.requirements import Requirement
from interjuge.stats.extremes import Extremes
from interjuge.stats.lone import LoneGap
from tests.findings.staging import (
    CONSTANT,
    THREE,
    found,
    having,
    scored,
    sized,
    textbook,
    trio,
    unshared,
    valued,
    with_part,
)
from tests.support import PARADOX, ROOT, counted

NO_INTERVAL = (None, None)


def test_findings_come_in_the_order_of_the_manual():
    rows = (ROOT / "docs/report.md").read_text("utf-8").partition("| Code | When |")[2].partition("\n\n")[0]
    codes = [code for row in rows.splitlines()[2:] for code in row.split("|")[1].split("`")[1::2]]
    assert [kind.code for kind in kinds.ORDER] == codes


@pytest.mark.parametrize(
    ("estimate", "limits", "clearly"),
    [
        (-0.004, (-0.2, 0.1), []),
        (-0.006, (-0.2, 0), [False]),
        (-0.1, (-0.2, -0.001), [True]),
        (-0.1, NO_INTERVAL, [False]),
    ],
)
def test_negative(estimate, limits, clearly):
    assert [own.clearly for own in found(kinds.Negative, valued(textbook().analysis(), estimate, limits))] == clearly


@pytest.mark.parametrize(
    ("results", "estimate", "is_reversed"),
    [
        (lambda: counted([[15, 35], [35, 15]]), -0.21, True),
        (lambda: counted([[15, 35], [35, 15]]), -0.2, False),
        (lambda: counted([[16, 34], [35, 15]]), -0.4, False),
        (lambda: counted([[0, 0, 9], [0, 2, 0], [9, 0, 0]], type="ordinal"), -0.8, True),
        (lambda: counted([[0, 0, 9], [0, 2, 0], [9, 0, 0]]), -0.8, False),
        (scored, -0.51, True),
        (scored, -0.5, False),
        (trio, -0.6, False),
    ],
)
def test_reversed_coding_takes_two_raters_and_a_scale_that_can_be_turned(results, estimate, is_reversed):
    (negative,) = found(kinds.Negative, valued(results().analysis(), estimate))
    assert negative.reversed_coding is is_reversed


@pytest.mark.parametrize(
    ("figures", "limits", "confidence", "applies"),
    [
        ({"p": 0.049}, (0, 0.5), 0.95, True),
        ({"p": 0.049}, (-0.5, 0), 0.95, True),
        ({"p": 0.049}, (0.01, 0.5), 0.95, False),
        ({"p": 0.049}, (-0.5, -0.01), 0.95, False),
        ({"p": 0.051}, (0.01, 0.5), 0.95, True),
        ({"p": 0.051}, (0, 0.5), 0.95, False),
        ({"p": 0.051}, (0, 0.5), 0.9, True),
        ({"p": 0.01, "z": None}, (0, 0.5), 0.95, False),
        ({"p": None}, (0, 0.5), 0.95, False),
        ({"p": 0.01}, NO_INTERVAL, 0.95, False),
    ],
)
def test_borderline(figures, limits, confidence, applies):
    results = textbook(confidence=confidence)
    assert bool(found(kinds.Borderline, valued(results.analysis(), 0.2, limits, **figures), results.study)) is applies


@pytest.mark.parametrize(
    ("keys", "estimate", "applies"), [({}, 0.594, True), ({}, 0.595, False), ({"headline": "gwet_ac1"}, 0.3, False)]
)
def test_the_clinical_floor_is_for_kappa_as_printed(keys, estimate, applies):
    assert bool(found(kinds.BelowClinicalFloor, valued(textbook(**keys).analysis(), estimate))) is applies


@pytest.mark.parametrize(
    ("keys", "items", "limits", "expected"),
    [
        ({}, 10, (0.59, 0.8), [(0.6, False, True)]),
        ({}, 9, (0.59, 0.8), []),
        ({}, 100, (0.6, 0.8), []),
        ({}, 100, NO_INTERVAL, []),
        ({"require": {"estimate": 0.8}}, 100, (0.59, 0.8), []),
        ({"require": {"estimate": 0.79}}, 100, (0.59, 0.8), [(0.79, True, False)]),
        ({"require": {"estimate": 0.7}}, 100, (0.59, 0.8), [(0.7, True, False)]),
        ({"require": {"ci_low": 0}}, 100, (-0.1, 0.8), [(0, True, True)]),
        ({"require": {"agreement": 0.75}}, 100, (0.59, 0.8), [(0.6, False, True)]),
        ({"headline": "krippendorff_alpha_nominal"}, 100, (0.59, 0.8), [(0.667, False, True)]),
    ],
)
def test_inconclusive(keys, items, limits, expected):
    results = textbook(**keys)
    reading = sized(valued(results.analysis(), 0.7, limits), paired=items)
    assert [(x.threshold, x.required, x.above) for x in found(kinds.Inconclusive, reading, results.study)] == expected


@pytest.mark.parametrize("kind", [kinds.Inconclusive, kinds.SpansBands])
def test_nothing_is_read_into_the_interval_of_an_inflated_whole(kind):
    assert [len(found(kind, textbook().analysis(), is_inflated=flag)) for flag in (False, True)] == [1, 0]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ([[24, 1], [1, 23]], [kinds.SmallSample(49, ())]),
        ([[24, 1], [1, 24]], []),
        ([[60, 1], [1, 2]], [kinds.SmallSample(64, ("no",))]),
        ([[60, 1], [0, 0]], [kinds.SmallSample(61, ("no",))]),
        ([[60, 1], [1, 3]], []),
        (CONSTANT, []),
    ],
)
def test_small_sample(table, expected):
    assert found(kinds.SmallSample, counted(table).analysis()) == expected


@pytest.mark.parametrize(
    ("column", "clusters", "expected"), [("site", 19, [19]), ("site", 20, []), ("site", None, []), (None, 5, [])]
)
def test_few_clusters(column, clusters, expected):
    results = textbook()
    study = replace(results.study, columns=replace(results.study.columns, cluster=column))
    reading = valued(results.analysis(), clusters=clusters)
    assert [own.clusters for own in found(kinds.FewClusters, reading, study)] == expected


@pytest.mark.parametrize(
    ("raters", "p", "applies"), [(9, 0.049, True), (10, 0.049, False), (2, 0.05, False), (2, None, False)]
)
def test_raters_differ_in_level(raters, p, applies):
    reading = replace(scored().analysis(), raters=tuple("ABCDEFGHIJ"[:raters]))
    reading = valued(reading, working=replace(reading.result.working, rater_p=p))
    assert found(kinds.RatersDifferInLevel, reading) == [kinds.RatersDifferInLevel(raters, p)] * applies


@pytest.mark.parametrize(
    ("wald", "score", "interval", "applies"),
    [
        (0.5, 0.76, "score", True),
        (0.5, 0.75, "score", False),
        (0.1, 0.21, "score", True),
        (0.1, 0.19, "score", False),
        (0.1, 0.7, "jackknife", False),
    ],
)
def test_a_wide_interval_exceeds_walds_by_half_and_by_a_tenth(wald, score, interval, applies):
    figures = {"wald_low": 0.25, "wald_high": 0.25 + wald, "interval": interval}
    reading = valued(textbook().analysis(), 0.3, (0.125, 0.125 + score), **figures)
    assert bool(found(kinds.WideInterval, reading)) is applies


@pytest.mark.parametrize(("shift", "applies"), [(0.05, True), (-0.05, True), (0.049, False), (-0.049, False)])
def test_extreme_items(shift, applies):
    reading = with_part(valued(scored().analysis(), 0), Extremes(2, "level", Estimate(shift, 4)))
    assert found(kinds.ExtremeItems, reading) == [kinds.ExtremeItems(2, "level", shift)] * applies


@pytest.mark.parametrize(("without", "applies"), [(0.02, True), (-0.02, True), (0.019, False), (None, True)])
def test_lone_ratings(without, applies):
    part = PairedOnly(Undefined("single_category") if without is None else Estimate(without, 100))
    reading = with_part(sized(valued(textbook().analysis(), 0), items=110, rated=107), part)
    assert found(kinds.LoneRatings, reading) == [kinds.LoneRatings(7, without)] * applies


@pytest.mark.parametrize(("category", "label"), [(0, "yes"), (1, "no"), (None, None)])
@pytest.mark.parametrize(("effect", "p", "applies"), [(0.1, 0.0099, True), (0.099, 0.001, False), (0.5, 0.01, False)])
def test_paired_items_differ(category, label, effect, p, applies):
    reading = sized(textbook().analysis(), items=110, rated=107, complete=90)
    reading = with_part(reading, LoneGap(category, 0.4, 0.2, effect, p))
    assert found(kinds.PairedItemsDiffer, reading) == [kinds.PairedItemsDiffer(7, label, 0.4, 0.2, p)] * applies


@pytest.mark.parametrize("results", [trio, scored])
def test_only_items_with_under_two_ratings_are_excluded(results):
    reading = sized(results().analysis(), items=20, rated=18, paired=15, complete=11)
    assert found(kinds.ExcludedItems, reading) == [kinds.ExcludedItems(5, 2, 3)]


@pytest.mark.parametrize(
    ("scale", "limits", "places"),
    [
        ("landis_koch", (0.72, 0.73), 2),
        ("landis_koch", (0.721, 0.722), 3),
        ("landis_koch", (0.7211, 0.7212), 4),
        ("landis_koch", (0.721101, 0.721102), 5),
        ("landis_koch", (1, 1), 2),
        ("landis_koch", NO_INTERVAL, 2),
        ("krippendorff", (0.5, 0.9), 3),
    ],
)
def test_decimals_keep_the_limits_apart(scale, limits, places):
    assert replace(valued(textbook().analysis(), limits=limits), scale=SCALES[scale]).places == places


def test_the_bands_of_a_result():
    reading = valued(scored().analysis(), 0.8, (0.6, 0.95))
    assert reading.bands == ("moderate", "good", "excellent")
    assert valued(reading, limits=(0.4, 0.85)).bands == ("poor", "moderate", "good")
    assert valued(reading, limits=NO_INTERVAL).bands == ("good",)
    assert having(reading, kinds.WholeExceedsArms(0.5, True)).bands == ()
    assert counted(CONSTANT).analysis().bands == ()


def test_the_configs_scale_serves_only_the_coefficients_of_its_kind():
    results = counted(THREE, scale="altman", coefficients="all")
    statistics = results.to_dict()["analyses"][0]["statistics"]
    bands = [statistics[key]["band"] for key in ("cohen_kappa", "scott_pi", "krippendorff_alpha_nominal")]
    assert bands == ["good", "good", "tentative"]


@pytest.mark.parametrize(("value", "met"), [(0.6, True), (0.6 - 1e-12, True), (0.6 - 1e-7, False), (None, False)])
def test_a_requirement_forgives_only_floating_point_noise(value, met):
    assert Requirement(None, "estimate", 0.6, value).met is met


def test_an_alias_is_never_a_listed_name():
    study = replace(textbook().study, raters=("A", "kim"), reference="C")
    assert aliases(["kim", "w9", "C", "d", "w1", "A"], study) == {"w9": "B", "w1": "E"}
    assert list(aliases([f"w{n}" for n in range(26)], study).values())[-3:] == ["Z", "AA", "AB"]


@pytest.mark.parametrize("kind", [kinds.Inconclusive, kinds.SmallSample])
def test_an_item_in_several_arms_counts_once(kind):
    reading = replace(textbook().analysis(), distinct=Distinct(9, 9, 9))
    assert found(kind, reading) == [kinds.SmallSample(9, ())] * (kind is kinds.SmallSample)


def test_a_result_without_a_coefficient_has_no_finding_on_one():
    results = textbook()
    study = replace(results.study, columns=replace(results.study.columns, cluster="site"))
    parts = PairedOnly(Estimate(0.5, 9)), Extremes(1, "level", Estimate(0.5, 9))
    for table in (PARADOX, [[20, 9, 0], [0, 20, 1], [0, 0, 20]]):
        reading = counted(table).analysis()
        values = {**reading.coefficients, reading.coefficient: Undefined("undefined_pair")}
        reading = replace(reading, coefficients=values, parts=(*reading.parts, *parts))
        assert [kind for kind in kinds.ORDER if found(kind, reading, study)] == [kinds.NoCoefficient]


def test_no_category_is_called_unused_where_no_item_is_compared():
    assert [own.code for own in unshared().analysis().findings] == ["undefined", "excluded_items"]


def test_one_shortfall_fails_the_study():
    assert not textbook(require={"estimate": 0.8, "items": 9}).passed
