"""The sentences that qualify a figure, of a whole or of its arms, in their rarer forms."""

from dataclasses import replace

import pytest

from interjuge.analyses.repeatability import Repeatability
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report import by_arm, wording
from interjuge.report.by_slice import quoted, second_opinion
from interjuge.report.remarks import remark, shared_remark, worth_saying
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, scored, sized, textbook, trio, valued, with_part
from tests.report.figures import about, measured, rated_at, told
from tests.report.parts import say
from tests.support import TEXTBOOK

INFLATED = k.WholeExceedsArms(0.5, True)


def with_arms(change, count, **keys):
    """So many arms, each changed by a function of it and its place."""
    results = in_arms(*[TEXTBOOK] * 9, **keys)
    whole = results.analysis()
    return results, replace(whole, arms=tuple(change(arm, at) for at, arm in enumerate(whole.arms[:count])))


@pytest.mark.parametrize("count", [8, 9])
def test_the_wide_intervals_of_up_to_eight_arms_each_have_their_own_wald_interval(count):
    def wide(arm, at):
        return having(valued(arm, wald_low=at / 10, wald_high=0.8125), *[k.WideInterval()] * (at in (1, 3)))

    expected = (
        "Some intervals are much wider than the usual Wald intervals, which were 0.100 to 0.813 in “b” and 0.300 to "
        "0.813 in “d”, because they allow for combinations of ratings that samples of this size can miss."
    )
    assert told(by_arm.caveats, *with_arms(wide, count, scale="krippendorff")) == expected * (count == 8)


def test_an_arm_without_an_interval_has_its_bare_value():
    case = with_arms(lambda arm, at: rated_at(arm, 0.5) if at else valued(arm, 0.3, (None, None)), 2)
    assert told(by_arm.listed, *case) == "By arm, the coefficient was 0.30 in “a” and 0.50 (0.40 to 0.55) in “b”."


def test_one_band_holds_in_each_arm_only_if_every_arm_has_it():
    results = in_arms(TEXTBOOK, TEXTBOOK, CONSTANT)
    assert told(by_arm.leading, results, results.analysis(), "wording.by_arm").endswith("agreement in “a” and “b”.")
    assert told(by_arm.leading, *with_arms(lambda arm, _: arm, 9), "wording.by_arm") == (
        "across 9 arms, Cohen’s kappa was always 0.73. On the Landis and Koch scale, the results indicate substantial "
        "agreement in each arm."
    )


@pytest.mark.parametrize(("best", "where"), [(0.732, "above every arm’s value"), (0.7326, "above the arms’ average")])
def test_a_whole_is_above_every_arm_only_if_it_reads_so(best, where):
    results = textbook(scale="krippendorff")
    reading = having(results.analysis(), k.WholeExceedsArms(best, True))
    assert where in told(by_arm.pooled, results, reading, "wording.by_arm")


def test_an_arm_without_any_rating_is_not_quoted():
    results, whole = with_arms(lambda arm, at: sized(arm, rated=at, paired=0), 3)
    assert [arm.arm for arm in quoted(Writer(results), having(whole, INFLATED))] == ["b", "c"]


def test_arms_of_the_same_items_each_give_their_agreement_and_their_caveats():
    results = replace(in_arms(TEXTBOOK, CONSTANT, [[0, 5], [5, 0]]), occasions=("1", "2"))
    reading = replace(having(results.analysis()), distinct=Distinct(100, 100, 100))
    assert (
        "Observed agreement was 87.0% in “a”, 100.0% in “b”, and 0.0% in “c”. The coefficient was undefined in the arm "
        "“b”."
    ) in say(wording.short, results, reading)


@pytest.mark.parametrize("inflated", [True, False])
def test_arms_that_differ_in_prevalence_get_one_sentence_of_the_two(inflated):
    results = in_arms(TEXTBOOK, TEXTBOOK)
    reading = having(results.analysis(), k.ArmsDifferInPrevalence("no", "a", 0.1, "b", 0.5, inflated))
    assert ("do not compare directly" in say(wording.full, results, reading)) is not inflated


def test_a_result_without_items_still_has_its_caveats_and_its_value_within_raters():
    own, headline = trio().analysis(), trio().analysis().coefficient
    reading = sized(replace(own, coefficients={**own.coefficients, headline: about(None)}), paired=0)
    again = Repeatability(("1", "2"), 1, measured(0.8), {"A": measured(0.8)}, {}, None, None)
    reading = having(with_part(reading, again), k.LoneRatings(2, None))
    for said in (say(wording.short, trio(), reading), say(wording.full, trio(), reading)):
        parts = ["Fleiss’ kappa is undefined", "2 items that were rated once", "Intra-rater agreement"]
        assert sorted(parts, key=said.index) == parts


def test_a_second_opinion_is_quoted_only_if_both_coefficients_exist():
    own, writer = trio().analysis(), Writer(trio())
    other = own.choice.second_opinion
    each = [replace(own, coefficients={**own.coefficients, key: about(None)}) for key in (own.coefficient, other)]
    assert [second_opinion(writer, reading) for reading in (*each, valued(own, 0, of=other))] == [None, None, other]


def test_the_ratings_of_each_item_over_several_variables():
    """Six items have 18 ratings, or 15. Those of anonymous raters are always counted."""
    whole = trio().analysis()
    gaps = sized(whole, complete=3, ratings=15)
    even, uneven = (replace(own, raters=()) for own in (whole, gaps))
    pairs = sized(even, items=7, ratings=12)
    cases = ([whole, whole], [whole, gaps], [even, pairs], [even, uneven], [uneven], [even, whole])
    assert [told(wording.ratings_each, trio(), readings) for readings in cases] == [
        "",
        "(2.5 to 3 ratings of each on average)",
        "(2 to 3 ratings of each)",
        "(2.5 to 3 ratings of each on average)",
        "(2.5 ratings of each on average)",
        "(3 ratings of each on average)",
    ]
    assert "among anonymous raters was" in say(wording.short, trio(), even)


@pytest.mark.parametrize(("items", "most"), [(10, 200), (100, 300), (900, 2_000)])
def test_more_items_are_advised_up_to_three_times_the_distinct_ones_within_bounds(items, most):
    reading = replace(textbook().analysis(), distinct=Distinct(items, items, items))
    said = [told(remark, textbook(), reading, k.Inconclusive(0.6, False, n, True, None)) for n in (most, most + 1)]
    assert ["more items would give" in own for own in said] == [True, False]


@pytest.mark.parametrize(
    ("results", "occasions", "opening"),
    [
        (textbook, ("1", "2"), "At the first reading, on which raters are compared, one has no rating."),
        (scored, ("1", "2"), "Among the items, one has no rating."),
    ],
)
def test_excluded_items_are_not_set_against_a_total_that_counts_them_twice(results, occasions, opening):
    own = replace(results(), occasions=occasions)
    reading = replace(own.analysis(), distinct=Distinct(3, 3, 3))
    assert told(remark, own, reading, k.ExcludedItems(1, 1, 0, 0)).startswith(opening)


@pytest.mark.parametrize(
    ("others", "more"),
    [((0.2, 0.9), " The interval applies to these raters; for others like them, it would be 0.200 to 0.900.")]
    + [(limits, "") for limits in ((0.6991, 0.7009), (None, None))],
)
def test_the_interval_for_other_raters_is_given_only_if_it_reads_otherwise(others, more):
    reading = valued(scored().analysis(), 0.7, (0.699, 0.701), other_raters_low=others[0], other_raters_high=others[1])
    said = told(remark, scored(), reading, k.RatersDifferInLevel(2, 0.01))
    assert said == "The raters differ in their mean score (F test, p = 0.010)." + more


def test_numbered_raters_are_called_raters_in_a_bias():
    aliases = {"A": "1", "B": "2"}
    results = replace(scored(), aliases=aliases)
    said = told(remark, results, results.analysis(), k.ProportionalBias(-0.1234, 0.01))
    assert "the difference (rater 1 minus rater 2) falls as the scores rise (slope −0.12, p = 0.010)" in said
    results = replace(textbook(), aliases=aliases)
    said = told(remark, results, results.analysis(), k.RaterBias("no", "B", 0.6, "A", 0.4, 0.01))
    assert said.endswith("rater 2 gives the category “no” to 60.0% of the items, and rater 1 to 40.0%.")


def test_a_shift_runs_from_the_least_to_the_most_and_names_six_raters():
    results = replace(scored(unit="mm"), occasions=("1", "2", "J9"))
    said = told(remark, results, results.analysis(), k.OccasionShift(tuple("ABCDEFG"), -1.5, 12, 0.01))
    assert "J9 minus occasion 1 is −1.5 mm to 12.0 mm for A, B, C, D, E, and 2 others (p = 0.010)." in said


def test_a_wide_interval_counts_distinct_items_and_has_the_decimals_of_the_scale():
    results = textbook(scale="krippendorff")
    reading = replace(valued(results.analysis(), wald_low=0.7, wald_high=0.75), distinct=Distinct(50, 50, 50))
    assert told(remark, results, reading, k.WideInterval(), "wording").endswith(
        "interval, 0.700 to 0.750, because it allows for combinations of ratings that a sample of 50 items can miss."
    )


@pytest.mark.parametrize(("count", "ending"), [(30, "r28, and r29."), (31, "r28, and 2 others.")])
def test_thirty_raters_at_chance_are_named_and_no_value_without_them_if_there_is_none(count, ending):
    finding = k.RatersAtChance(tuple(f"r{n}" for n in range(count)), 0.5, None)
    assert told(remark, trio(), trio().analysis(), finding).endswith(ending)


@pytest.mark.parametrize(("guesser", "count"), [("C", 1), ("B", 2)])
def test_a_rater_at_chance_is_not_also_said_to_stand_apart(guesser, count):
    findings = k.RatersAtChance((guesser,), 0.3, 0.9), k.OutlyingRater("C", 0.9)
    assert worth_saying(having(trio().analysis(), *findings)) == list(findings[:count])


def test_results_with_few_clusters_share_the_largest_number():
    results = textbook(describe={"clusters": "wards"})
    readings = [having(results.analysis(), k.FewClusters(count)) for count in (5, 12, 7)]
    assert told(shared_remark, results, readings, k.FewClusters).startswith("The items come from only 12 wards, or")


def test_an_arm_keeps_its_own_decimals_beside_a_whole_that_needs_more():
    findings = k.WideInterval(), k.LoneRatings(2, 0.456)
    results, whole = with_arms(lambda arm, _: having(valued(arm, wald_low=0.7, wald_high=0.75), *findings), 1)
    whole = valued(whole, 0.7, (0.699, 0.701))
    assert told(by_arm.listed, results, whole) == "By arm, the coefficient was 0.73 (0.57 to 0.84) in “a”."
    said = told(by_arm.caveats, results, whole)
    assert ("was 0.46 in “a” (2 items left out)" in said, "was 0.70 to 0.75 in “a”" in said) == (True, True)


def test_two_equal_arms_among_many_undefined_ones_have_no_range():
    results = in_arms(TEXTBOOK, TEXTBOOK, *[CONSTANT] * 7)
    assert (
        told(by_arm.listed, results, results.analysis()) == "Across 2 of the 9 arms, the coefficient was always 0.73."
    )
