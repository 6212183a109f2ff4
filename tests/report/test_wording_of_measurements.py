"""The sentences on errors of measurement and on two raters' differences, on figures set by hand."""

from dataclasses import replace

import pytest

from interjuge.analyses.scores import Bias
from interjuge.findings import kinds as k
from interjuge.report import measurements
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors
from tests.findings.staging import having, in_arms, scored, valued, with_part
from tests.report.figures import about, changed, told
from tests.support import TEXTBOOK, rated

INFLATED = k.WholeExceedsArms(0.5, True)


def erring(sem, raters=3):
    return with_part(scored(raters, unit="mm").analysis(), Errors(about(sem), about(sem and 3 * sem, 1, 2)))


def with_arms(whole, *arms):
    places = (own.slice for own in in_arms(*[TEXTBOOK] * 5).analysis().arms)
    return replace(whole, arms=tuple(replace(arm, slice=place) for arm, place in zip(arms, places, strict=False)))


WHOLE = (
    "The standard error of measurement was 2.00 mm (95% CI, 1.90 to 2.05), and the minimal detectable change was "
    "6.00 mm (95% CI, 5.00 to 8.00)."
)


@pytest.mark.parametrize(
    ("errors", "more"),
    [
        ((1.5, None, 4, 1), " By arm, they ranged from 1.00 mm to 4.00 mm, and from 3.00 mm to 12.00 mm."),
        ((3, 0.0123), " By arm, they ranged from 0.012 mm to 3.00 mm, and from 0.037 mm to 9.00 mm."),
        ((1.501, 1.502), ""),
        ((1.5, None), ""),
    ],
)
def test_the_errors_of_the_arms_follow_that_of_the_whole_if_they_differ(errors, more):
    assert told(measurements.results, scored(3), with_arms(erring(2), *map(erring, errors))) == WHOLE + more


def test_an_arm_without_any_error_is_the_lowest():
    assert "they ranged from 0" in told(measurements.results, scored(3), with_arms(erring(2), erring(3), erring(0)))


def test_four_arms_that_take_the_lead_are_listed_in_their_order_and_five_by_their_ends():
    arms = [erring(sem) for sem in (3, 5, 1, None, 2)]
    said = told(measurements.results, scored(3), having(with_arms(erring(2), *arms), INFLATED))
    assert said.startswith(
        "The standard error of measurement was 3.00 mm (2.90 to 3.05) in “a”, 5.00 mm (4.90 to 5.05) in “b”, 1.00 mm "
        "(0.90 to 1.05) in “c”, and 2.00 mm (1.90 to 2.05) in “e”, and the minimal detectable change was 9.00 mm"
    )
    arms[3] = erring(4)
    assert told(measurements.results, scored(3), having(with_arms(erring(2), *arms), INFLATED)) == (
        "The standard error of measurement was between 1.00 mm (0.90 to 1.05) in “c” and 5.00 mm (4.90 to 5.05) in “b” "
        "(the extremes of 5 arms), and the minimal detectable change was between 3.00 mm (2.00 to 5.00) in “c” and "
        "15.00 mm (14.00 to 17.00) in “b” (the extremes of 5 arms)."
    )


def biased(mean):
    own = erring(None, raters=2)
    value = replace(own.part(Bias).mean, estimate=mean, ci_low=mean - 0.5, ci_high=mean + 0.25)
    return changed(own, Bias, mean=value, lower=about(mean - 3), upper=about(mean + 4))


@pytest.mark.parametrize("count", [4, 5])
def test_the_mean_difference_is_given_for_each_of_four_arms_that_take_the_lead(count):
    results = replace(scored(), aliases={"A": "1", "B": "2"})
    reading = having(with_arms(biased(9), *map(biased, range(1, count + 1))), INFLATED)
    each = (
        f"In the arm “{arm}”, the mean difference (rater 1 minus rater 2) was {n:.2f} mm (95% CI, {n - 0.5:.2f} to "
        f"{n + 0.25:.2f}), with 95% limits of agreement of {n - 3:.2f} mm (95% CI, {n - 3.1:.2f} to {n - 2.95:.2f}) "
        f"and {n + 4:.2f} mm (95% CI, {n + 3.9:.2f} to {n + 4.05:.2f})."
        for n, arm in enumerate("abcd", 1)
    )
    assert told(measurements.results, results, reading) == " ".join(each).replace("-", "−") * (count == 4)


def test_errors_have_their_method_if_they_exist_and_some_quoted_result_has_an_interval():
    bare = valued(erring(2), limits=(None, None))
    readings = [erring(0), erring(None), bare, with_arms(bare, bare, erring(2))]
    readings.append(having(readings[-1], INFLATED))
    said = [told(measurements.methods, scored(3), reading) for reading in readings]
    assert ["(SEM) was" in own for own in said] == [True, False, False, False, True]


def test_all_raters_have_the_decimals_that_suit_the_widest_spread():
    results = rated("10 30 50", "1.5 2 2.5", type="continuous")
    assert measurements.described(Writer(results), results.analysis()) == {
        "A": ["30.0", "20.0", "10.0", "50.0"],
        "B": ["2.0", "0.5", "1.5", "2.5"],
    }
