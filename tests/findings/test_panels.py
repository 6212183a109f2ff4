"""What a panel, a crowd and repeated readings give where raters differ in their loads, their arms or their gaps."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.analyses import pairs
from interjuge.analyses.conflicts import Conflicts
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel, RaterProfile, enough_items
from interjuge.analyses.reference import Reference
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.estimate import Estimate, Undefined
from interjuge.findings import kinds
from tests.findings.staging import THREE, textbook, valued
from tests.support import counted, frame, plain_kappa, rated

LABELS = {"categories": ["x", "y"], "overlap": "partial", "interval": "wald"}


@pytest.mark.parametrize(("loads", "enough"), [((0, 0, 9), 1), ((2, 3, 8, 90), 8), ((19, 1, 50), 19), ((21, 21), 20)])
def test_being_ranked_takes_twenty_items_or_the_median_load(loads, enough):
    assert enough_items(iter(loads)) == enough


@pytest.mark.parametrize("figure", ["agreement", "deviation", "f1"])
def test_a_crowds_quartiles_are_those_of_its_busy_raters(figure):
    cases = [(30, 0.9), (20, 0), (19, 0.05), (25, 0.5), (40, 0.7), (2, 1), (99, 0.2)]
    crowd = Panel(tuple(RaterProfile("", n, 0.3, kappa=-1, **{figure: x}) for n, x in cases), ()).crowd()
    assert (crowd.enough, crowd.busy, crowd.quartiles) == (20, 5, approx([0.2, 0.5, 0.7]))


@pytest.mark.parametrize(
    ("figure", "values"), [("kappa", (1, None, 0, -0.1)), ("f1", (1, None, 0.2, 0)), ("deviation", (0.1, 0, 2, 7))]
)
def test_raters_are_ranked_from_the_weakest_and_one_who_never_differs_is_last(figure, values):
    profiles = tuple(RaterProfile(name, 9, None, **{figure: x}) for name, x in zip("ABCD", values, strict=True))
    assert [own.rater for own in Panel(profiles, ()).ranked()] == list("DCAB")


def test_only_raters_with_a_result_are_ranked_against_the_reference():
    cases = {"A": (3, 0.4), "B": (4, None), "C": (30, 0), "D": (9, -0.2), "E": (7, 0.1)}
    kappa, nothing = textbook().analysis().coefficient, Undefined("single_category")
    each = (Pair(("G", name), n, kappa, nothing if x is None else Estimate(x, n)) for name, (n, x) in cases.items())
    reference = Reference(tuple(each))
    assert ([own.raters[1] for own in reference.ranked()], reference.enough) == (list("DCEA"), 7)


def test_each_arm_has_its_own_raters_and_its_own_pairs_with_the_reference():
    table = frame(
        arm="u u u u v v v v w w",
        A="x y x y - - - - x y",
        G="x y y - y x x y - -",
        B="x y y y x x y y x x",
        C="- - - y y x x - - -",
        D="- - - - y x x x - y",
    )
    results = interjuge.analyze(table, raters=list("AGBCD"), reference="G", columns={"arm": "arm"}, **LABELS)
    u, v, w = results.analysis().arms
    assert [(own.raters, own.compared_raters) for own in (u, v, w)] == [
        (tuple(own),) * 2 for own in ("ABC", "BCD", "ABD")
    ]
    assert [[("".join(own.raters), own.matrix.tolist()) for own in arm.against_reference] for arm in (u, v)] == [
        [("GA", [[1, 0], [1, 1]]), ("GB", [[1, 0], [0, 2]])],
        [("GB", [[1, 1], [1, 1]]), ("GC", [[2, 0], [0, 1]]), ("GD", [[2, 0], [1, 1]])],
    ]
    assert w.part(Reference) is None


@pytest.mark.parametrize(("most", "expected"), [(54, [3, 3, 3]), (53, [3, 0, 0]), (26, [0, 0, 0])])
def test_pairs_are_left_out_where_their_tables_hold_too_many_cells(monkeypatch, most, expected):
    """Three pairs of 3 × 3 make 27 cells for the whole, and 54 for its two arms."""
    monkeypatch.setattr(pairs, "MOST_CELLS", most)
    table = frame(arm="u u v v", A="x y z x", B="x y y x", C="x z z y")
    results = interjuge.analyze(table, raters=list("ABC"), columns={"arm": "arm"}, **LABELS | {"categories": [*"xyz"]})
    assert [(len(own.pairs), len(own.profiles)) for own in results.analyses] == [(n, 3) for n in expected]


@pytest.mark.parametrize(("most", "expected"), [(3, 3), (2, 0)])
@pytest.mark.parametrize("keys", [{"categories": [1, 2, 3]}, {"type": "continuous"}], ids=["labels", "scores"])
def test_pairs_are_left_out_past_so_many_raters(monkeypatch, keys, most, expected):
    monkeypatch.setattr(pairs, "MOST_PAIRED_RATERS", most)
    assert len(rated("1 2 3 1", "1 2 2 1", "1 3 3 2", **keys, interval="wald").analysis().pairs) == expected


def test_raters_at_chance_come_by_all_that_they_rated_shared_or_not():
    given, noise = list("xy" * 30), list("xxyy" * 15)
    columns = [own + ["-"] * 30 for own in (given, given, given, given, noise)] + [
        ["-"] * 12 + noise[:47:-1] + noise[:36] + given[:30]
    ]
    own = rated(*columns, **LABELS).analysis().finding(kinds.RatersAtChance)
    assert own == kinds.RatersAtChance(("F", "E"), approx((60 + 78) / (5 * 60 + 78)), approx(1))


def test_without_the_raters_at_chance_fleiss_kappa_stands_for_congers():
    first, second = "x y " * 40, "x y " * 34 + "x x " * 6
    own = rated(first, first, second, "x x y y " * 20, **LABELS, headline="conger_kappa").analysis()
    share = (40 + 40 + 46) / 240
    expected = 1 - (6 * 2 / 3 / 80) / (2 * share * (1 - share))
    assert own.finding(kinds.RatersAtChance) == kinds.RatersAtChance(("D",), 0.25, approx(expected))


def test_raters_of_too_few_items_to_be_tested_do_not_shield_one_at_chance():
    """D's p is exp(-5), which is under 5% / 4 and over 5% / 8."""
    given, passing = ["y"] * 5 + ["n"] * 95, ["-"] * 98 + ["n"] * 2
    results = rated(given, given, given, ["n"] * 100, *[passing] * 4, **LABELS | {"categories": ["y", "n"]})
    assert results.analysis().finding(kinds.RatersAtChance).raters == ("D",)


def repeated(**columns):
    keys = {"raters": ["A", "B"], "occasions": [1, 2], **LABELS}
    return interjuge.analyze(frame(**columns), **keys).analysis().part(Repeatability)


def test_the_only_rater_with_a_kappa_is_the_pooled_value():
    found = repeated(A_1="x x x y y", A_2="x x x - -", B_1="x y x y y", B_2="x y y y -")
    assert (found.pooled.n, found.pooled.agreement.estimate, found.left_out, found.readings) == (4, 0.75, ["A"], 17)
    assert found.pooled.result.estimate == approx(plain_kappa("xyxy", "xyyy"))


def test_where_no_rater_has_a_kappa_the_items_rated_again_are_still_counted():
    found = repeated(A_1="x x x y y x", A_2="x x - - - -", B_1="y y y y x x", B_2="- y y - - -")
    assert (found.pooled.n, found.pooled.result.reason, found.left_out) == (3, "single_category", ["A", "B"])
    assert found.pooled.agreement == Estimate(1, 3)


def test_an_arm_that_nobody_read_again_has_no_repeatability_and_the_reference_never_has():
    columns = {"G_1": "1 4 8 2 5 9", "G_2": "2 4 9 2 6 9", "A_1": "1 5 9 3 5 8", "A_2": "- - - 4 8 10"}
    table = frame(arm="u u u v v v", **columns, B_1="2 4 7 2 6 9", B_2="- - - 1 - 7")
    keys = {"raters": list("GAB"), "reference": "G", "occasions": [1, 2], "type": "continuous", "overlap": "partial"}
    u, v = (own.part(Repeatability) for own in interjuge.analyze(table, **keys, columns={"arm": "arm"}).analysis().arms)
    assert (u, v.readings, {name: own.n for name, own in v.raters.items()}) == (None, 11, {"A": 3, "B": 2})
    assert {name: own.estimate for name, own in v.shifts.items()} == approx({"A": 2, "B": -1.5})


def test_conflicts_add_up_and_have_majorities_only_if_all_do():
    parts = [Conflicts(20, 3, 5, 7), Conflicts(11, 1, 2, 0)]
    assert (Conflicts.summed(parts), Conflicts.summed(parts).open) == (Conflicts(31, 4, 7, 7), 20)
    assert Conflicts.summed([*parts, Conflicts(1, 0, 0, None)]) == Conflicts(32, 4, 7, None)


@pytest.mark.parametrize(
    ("headline", "value", "share"), [(None, 0.5, 0.25), (None, 0, 0), (None, -0.1, None), ("gwet_ac1", 0.5, None)]
)
def test_the_reliable_share_is_the_square_of_a_kappa_that_is_not_negative(headline, value, share):
    assert valued(textbook(headline=headline).analysis(), value).reliable_share == share


@pytest.mark.parametrize(
    ("scores", "are_even"), [((0.1, 0.2, 0.3), True), ((1, 2, 3.001), False), ((0, 1, 2, 4), False)]
)
def test_steps_are_even_but_for_rounding(scores, are_even):
    reading = textbook().analysis()
    assert replace(reading, variable=replace(reading.variable, scores=scores)).has_even_steps is are_even


def test_the_weights_are_the_headlines_and_chance_is_exact():
    reading = counted(THREE, type="ordinal", scores=[0, 1, 4], headline="gwet_ac2_quadratic").analysis()
    assert reading.weights == approx(1 - np.array([[0, 1, 16], [1, 0, 9], [16, 9, 0]]) / 16)
    assert (reading.agreement, reading.chance) == approx((60 / 71, (25 * 23 + 25 * 25 + 21 * 23) / 71**2))
