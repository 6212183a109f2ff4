"""Findings that give way to another, or to the design; and the limits on a slope and near a coefficient of 1."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.repeatability import Repeatability
from interjuge.analyses.scores import Bias, Ranges
from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Estimate
from interjuge.findings import aliases, kinds
from interjuge.stats.extremes import ScoreRange
from tests.findings.staging import found, scored, sized, textbook, valued, with_part
from tests.support import counted, frame, panel, rated


def sloping(items, p):
    reading = scored().analysis()
    return with_part(reading, replace(reading.part(Bias), slope=Estimate(-0.3, items, p=p)))


@pytest.mark.parametrize(
    ("items", "p", "applies"),
    [(10, 0.049, True), (10, 0, True), (10, 0.05, False), (9, 0.001, False), (10, None, False)],
)
def test_a_proportional_bias_takes_ten_items_and_a_p_under_five_percent(items, p, applies):
    assert found(kinds.ProportionalBias, sloping(items, p)) == [kinds.ProportionalBias(-0.3, p)] * applies


def test_a_rater_who_gives_one_score_makes_no_proportional_bias():
    ranges = Ranges((ScoreRange("A", 1, 2, 1.5, 0.5), ScoreRange("B", 3, 3, 3, 0)))
    assert found(kinds.ProportionalBias, with_part(sloping(30, 0.001), ranges)) == []


def test_a_reference_of_one_score_is_no_constant_rater():
    reading = rated("1 2 4 7", "2 2 5 6", "3 3 3 3", type="continuous", reference="C").analysis()
    assert (len(reading.score_ranges), found(kinds.ConstantScore, reading)) == (3, [])


def test_one_raters_shift_is_no_finding_on_several():
    table = frame(J0=range(12), J7=[n + 5 + n % 2 for n in range(12)])
    reading = interjuge.analyze(table, occasions=["J0", "J7"], type="continuous").analysis()
    (shift,) = reading.part(Repeatability).shifts.values()
    assert (shift.estimate, shift.p < 0.001, found(kinds.OccasionShift, reading)) == (pytest.approx(5.5), True, [])


@pytest.mark.parametrize("table", [[[2, 0], [7, 2]], [[1, 9], [0, 20]], [[3, 0], [11, 9]], [[5, 13], [1, 4]]])
def test_of_two_categories_a_bias_names_the_first(table):
    """Their gaps are equal but for rounding."""
    (own,) = found(kinds.RaterBias, counted(table, interval="wald").analysis())
    assert (own.category, own.rater) == ("yes", "A" if table[0][1] > table[1][0] else "B")


def test_arms_that_hold_the_same_items_have_no_missed_category_together():
    reading = panel((3, 1, 1), (4, 1, 0), (9, 0, 0), categories=[1, 0], reference="A").analysis()
    assert found(kinds.MissedCategory, reading) == [kinds.MissedCategory("B", "1", pytest.approx(3 / 7), 7)]
    assert found(kinds.MissedCategory, replace(reading, distinct=Distinct(8, 8, 8))) == []


@pytest.mark.parametrize(("value", "applies"), [(0.9951, True), (0.9949, False)])
def test_near_one_a_whole_is_inflated_nine_tenths_of_the_way_from_its_arms(value, applies):
    reading = textbook().analysis()
    arm = sized(valued(reading, 0.95, (0.9, 1), pe=0.9), paired=50)
    whole = replace(valued(reading, value, (0.96, 1), pe=0.5), arms=(arm, arm))
    assert found(kinds.WholeExceedsArms, whole) == [kinds.WholeExceedsArms(0.95, True)] * applies


def test_the_bands_that_an_interval_spans_are_those_of_the_studys_scale():
    reading = valued(textbook(scale="mchugh").analysis(), 0.7, (0.55, 0.85))
    assert found(kinds.SpansBands, reading) == [kinds.SpansBands("weak", "strong")]
    assert found(kinds.SpansBands, valued(reading, limits=(0.596, 0.794))) == []


def test_raters_whom_a_group_lists_keep_their_names_and_no_alias_is_a_candidates():
    groups = {"old": ("KIM", "gone"), "new": ("lee",)}
    study = replace(textbook().study, raters=(), rater_groups=groups, candidates=("a", "C"))
    assert aliases(["Kim", "w2", "lee", "w1"], study) == {"w2": "B", "w1": "D"}
