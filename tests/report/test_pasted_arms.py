"""What the wording says of the arms."""

from dataclasses import replace

import pytest
from scipy import stats

import interjuge
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report import by_arm, wording
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, sized, valued
from tests.report.parts import methods, say
from tests.support import PARADOX, TEXTBOOK, frame, plain, two_readers


@pytest.mark.parametrize(
    ("column", "arms", "inflated", "expected"),
    [
        (
            "site",
            ("f", "f"),
            False,
            "z. The intervals of the arms are based on the F distribution (Shrout and Fleiss, 1979). Intervals allow "
            "for the grouping of items within 9 groups (by “site”), and are never narrower than if they were "
            "independent.",
        ),
        (
            None,
            ("f", "wald"),
            False,
            "z. Intervals allow for items being rated in several arms, and are never narrower than if they were "
            "independent.",
        ),
        (
            "site",
            (None, "wald"),
            True,
            "standard error. Intervals allow for the grouping of items within 9 groups (by “site”), and are never "
            "narrower than if they were independent.",
        ),
    ],
)
def test_the_method_is_that_of_the_intervals_printed(column, arms, inflated, expected):
    results = in_arms(TEXTBOOK, TEXTBOOK)
    results = replace(results, study=replace(results.study, columns=replace(results.study.columns, cluster=column)))
    whole = valued(results.analysis(), interval="jackknife", clusters=9)
    own = tuple(valued(arm, interval=method, clusters=4) for arm, method in zip(whole.arms, arms, strict=True))
    whole = having(replace(whole, arms=own), *[k.WholeExceedsArms(0.5, True)] * inflated)
    assert expected in say(methods, results, whole)


@pytest.mark.parametrize(
    ("tables", "expected"),
    [
        ([TEXTBOOK], "87.0%."),
        ([CONSTANT, [[0, 0], [0, 9]]], None),
        ([TEXTBOOK, CONSTANT], "was 0.73 (0.57 to 0.84) in “a”. The coefficient was undefined in the arm “b”."),
        (
            [TEXTBOOK, *[CONSTANT] * 8],
            "It was defined in one arm only, where it was 0.73. The coefficient was undefined in the arms “b”, "
            "“c”, “d”, and 5 others.",
        ),
    ],
)
def test_arms_without_a_coefficient(tables, expected):
    said = say(wording.full, in_arms(*tables))
    assert expected in said if expected else "“a”" not in said
    assert ("“a”" in said) is (tables == [TEXTBOOK, CONSTANT])


@pytest.mark.parametrize(("arms", "is_listed"), [(8, True), (9, False)])
def test_eight_arms_are_listed_and_more_get_their_range(arms, is_listed):
    results = in_arms([[84, 6], [6, 4]], *[PARADOX] * (arms - 1))
    whole, writer = results.analysis(), Writer(results)
    said = plain(wording.full(writer, whole) + by_arm.leading(writer, whole, "wording.by_arm"))
    ranges = ["arms, the coefficient ranged from 0.29 to 0.33.", "rare category was 33.3% to 40.0%.", "across 9 arms"]
    assert [part in said for part in ranges] == [not is_listed] * 3
    assert said.count("in “g”") == 3 * is_listed


def test_the_caveats_of_the_arms():
    results = in_arms(*[TEXTBOOK] * 5, scale="krippendorff")
    whole = results.analysis()
    own = {"a": [k.ExtremeItems(1, "level", 0.5), k.ConstantScore(("A",))], "b": [k.LoneRatings(2, None)]}
    arms = tuple(having(arm, k.ConstantRater("A", "no"), *own.get(arm.arm, ())) for arm in whole.arms)
    expected = (
        "Without the items that were extreme within an arm, the coefficient was 0.500 in “a” (1 item left out). "
        "Without the items rated once, the coefficient was undefined in “b” (2 items left out). "
        "In the arms “a”, “b”, “c”, and 2 others, one rater used a single category, which makes Cohen’s kappa 0 by "
        "construction. In the arm “a”, at least one rater gave the same score to every item."
    )
    whole = replace(whole, arms=arms)
    assert expected in say(wording.full, results, whole)
    assert expected in say(wording.short, results, having(whole, k.WholeExceedsArms(0.5, True)))
    assert "0.733 (0.570 to " in say(by_arm.listed, results, whole)
    assert "0.733 (95% CI, 0.570 to " in plain(by_arm.leading(Writer(results), whole, "wording.by_arm"))


@pytest.mark.parametrize(
    ("every", "where"), [(True, "above every arm’s value"), (False, "well above the arms’ average")]
)
def test_an_inflated_whole_comes_after_all_that_is_known_of_its_arms(every, where):
    results = in_arms(PARADOX, CONSTANT)
    said = say(wording.short, results, having(results.analysis(), k.WholeExceedsArms(0.5, every)))
    order = [
        "in “a”. On the Landis and Koch scale",
        "undefined in the arm “b”",
        "In one arm, the coefficient was low",
        where,
        "Observed agreement was 92.7%.",
    ]
    assert sorted(order, key=said.index) == order
    assert said.count("“b”") == 1


@pytest.mark.parametrize("inflated", [True, False])
def test_prevalence_is_blamed_only_where_it_raises_the_whole(inflated):
    results = in_arms(TEXTBOOK, TEXTBOOK)
    reading = having(results.analysis(), k.ArmsDifferInPrevalence("no", "a", 0.1, "b", 0.5, inflated))
    assert ("raises the overall coefficient" in say(wording.full, results, reading)) is inflated


@pytest.mark.parametrize(
    ("p", "confidence", "differ"), [(0.049, 0.95, True), (0.051, 0.95, False), (0.051, 0.9, True), (0.25, 0.75, False)]
)
def test_arms_differ_at_the_studys_own_level(p, confidence, differ):
    results = in_arms(TEXTBOOK, TEXTBOOK, confidence=confidence)
    (own,) = results.homogeneity
    results = replace(results, homogeneity=(replace(own, test=replace(own.test, p=p)),))
    assert ("The coefficient differed between arms" in say(wording.full, results)) is differ


@pytest.mark.parametrize(
    ("items", "expected"),
    [(100, "100 items, the same in the two arms,"), (150, "150 items, each in one or more of the two arms,")],
)
def test_an_empty_arm_is_not_among_those_that_an_item_is_under(items, expected):
    results = in_arms(TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    whole = replace(whole, distinct=Distinct(items, items, items), arms=(*whole.arms, sized(whole.arms[0], paired=0)))
    assert f"classified {expected} into" in say(wording.full, results, whole)


@pytest.mark.parametrize("same_items", [False, True])
def test_the_test_of_the_arms_is_hotellings_f_if_they_share_items_and_else_a_chi_square(same_items):
    """Of three arms of 60 items: F = χ² (60 - 2) / (2 (60 - 1)), on 2 and 58 degrees of freedom."""
    first, second = ([x for seed in (1, 2, 3) for x in two_readers(60, seed)[at]] for at in (0, 1))
    table = frame(id=[*range(60)] * 3, arm=sorted("pqr" * 60), A=first, B=second)
    keys = {"raters": ["A", "B"], "categories": ["yes", "no"], "columns": {"item": "id", "arm": "arm"}}
    results = interjuge.analyze(table, **keys, same_items=same_items)
    chi2 = results.to_dict()["homogeneity"][0]["chi2"]
    f = chi2 * 58 / 118
    expected = (
        f"F(2, 58) = {f:.2f}, p = {stats.f.sf(f, 2, 58):.3f}"
        if same_items
        else f"χ²(2) = {chi2:.2f}, p = {stats.chi2.sf(chi2, 2):.3f}"
    )
    assert f"between arms, {expected}." in plain(results.wording().full)
