"""The sentences on repeated readings, groups of raters and accuracy, on figures set by hand."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report import design_wording
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from tests.findings.staging import THREE, having, in_arms, kept, sized, textbook, trio, with_part
from tests.report.figures import about, configured, measured, told
from tests.support import TEXTBOOK, counted, frame, rated

INTRA = "design.wording.intra"
INFLATED = k.WholeExceedsArms(0.5, True)


def again(reading, pooled=0.8123, n=None, difference=None, between=None, **raters):
    """With these values within raters, on `n` items or on all."""
    own = {name: measured(value) for name, value in raters.items()}
    pooled = measured(pooled, n or reading.items)
    return with_part(reading, Repeatability(("1", "2"), 1, pooled, own, {}, between, difference))


def test_the_sentences_on_repeated_readings_have_the_decimals_and_the_bands_of_the_scale():
    results = trio(scale="krippendorff")
    between = measured(0.6, coefficient=FleissKappa())
    reading = again(results.analysis(), 0.7123, 4, about(0.1123), between, A=0.9456, B=0, C=None)
    assert told(design_wording.results, results, reading) == (
        "Intra-rater agreement (Cohen’s kappa, averaged over the raters, on the 4 items rated again) was 0.712 (95% "
        "CI, 0.612 to 0.762), indicating reliability fit only for tentative conclusions. The raters’ own values ranged "
        "from 0.000 to 0.946. The intra-rater value minus the inter-rater value was +0.112 (0.012 to 0.162)."
    )


def test_a_gap_to_another_coefficient_than_the_headline_names_it_and_equal_raters_have_no_range():
    results, between = trio(), measured(0.6, coefficient=CohenKappa("linear"))
    reading = again(results.analysis(), difference=about(-0.2), between=between, A=0.811, C=0.814)
    assert told(design_wording.results, results, reading) == (
        "Intra-rater agreement (Cohen’s kappa, averaged over two of the raters) was 0.81 (95% CI, 0.71 to 0.86), "
        "indicating almost perfect agreement. The intra-rater value minus Cohen’s kappa with linear weights between "
        "raters was −0.20 (−0.30 to −0.15)."
    )


def test_undefined_values_within_raters_are_not_quoted():
    assert told(design_wording.results, trio(), again(trio().analysis(), None, A=None, B=None)) == ""


def test_the_one_rater_who_rated_again_goes_by_their_alias():
    results = replace(trio(), aliases={"A": "R1", "B": "R2", "C": "R3"})
    said = told(design_wording.intra_rater, results, again(results.analysis(), B=0.8), "design.summary.intra")
    assert said.startswith("Within the rater R2, who alone rated again, Cohen’s kappa is 0.81 (")


def test_a_rater_who_shares_no_item_is_not_missed_among_those_who_rated_again():
    results = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial")
    assert "averaged over the raters)" in told(
        design_wording.intra_rater, results, again(results.analysis(), A=0.8, B=0.7), INTRA
    )


@pytest.mark.parametrize(
    ("counts", "subset"),
    [
        ((100, 60, 80), ""),
        ((100, 12, 80), ", on the 12 to 100 items rated again in each arm"),
        ((30, 50, 9), ", on the 9 to 50 items rated again in each arm"),
    ],
)
def test_arms_that_take_the_lead_each_give_their_value_within_raters(counts, subset):
    results = in_arms(TEXTBOOK, TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    arms = tuple(
        again(sized(arm, paired=items), value, n, A=value + 0.02, B=value - 0.03)
        for arm, items, value, n in zip(whole.arms, (100, 60, 80), (0.5, 0.9, 0.7), counts, strict=True)
    )
    reading = having(again(replace(whole, arms=arms), A=0.1, B=0.99), INFLATED)
    assert told(design_wording.results, results, reading) == (
        f"Intra-rater agreement (Cohen’s kappa, averaged over the raters{subset}) was 0.50 (0.40 to 0.55) in “a”, "
        "0.90 (0.80 to 0.95) in “b”, and 0.70 (0.60 to 0.75) in “c”. The raters’ own values ranged from 0.47 to 0.92."
    )


def grouped(results, differences=True):
    within = {"x": measured(0.81), "y": measured(0.62, coefficient=FleissKappa()), "z": measured(None)}
    between = {("x", "y"): measured(0.53), ("x", "z"): measured(None), ("y", "z"): measured(0.34)}
    gaps = {("x", "y"): about(0.19), ("x", "z"): about(None)} if differences else {}
    return with_part(results.analysis(), RaterGroups(within, between, gaps))


@pytest.mark.parametrize("count", [3, 4])
def test_the_pairs_of_three_groups_are_quoted_and_not_those_of_four(count):
    groups = dict(list({"x": ("A", "B"), "y": ("C", "D", "E"), "z": ("F", "G"), "w": ("H",)}.items())[:count])
    results = replace(textbook(describe={"raters": "nurses"}), rater_groups=groups)
    pairs = (
        " Agreement between the groups “x” and “y” was 0.53 (0.43 to 0.58). Agreement between the groups “y” and “z” "
        "was 0.34 (0.24 to 0.39). The value within “y” minus that within “x” was +0.19 (0.09 to 0.24)."
    )
    assert told(design_wording.results, results, grouped(results)) == (
        "Within the group “x” (two nurses), agreement was 0.81 (0.71 to 0.86). Within the group “y” (three nurses), "
        "agreement was 0.62 (0.52 to 0.67)." + pairs * (count == 3)
    )


MOVER = (
    " The intervals of differences used the MOVER method (Zou and Donner, 2008), and allow for both values resting on "
    "the same items."
)


@pytest.mark.parametrize("differences", [True, False])
def test_the_methods_of_groups_name_each_coefficient_once(differences):
    assert told(design_wording.methods, textbook(), grouped(textbook(), differences), names_weights=False) == (
        "Agreement within a group of raters was measured with Cohen’s kappa and Fleiss’ kappa. Agreement between two "
        "groups was measured with Cohen’s kappa (Schouten, 1982), over the pairs with one rater from each."
        + MOVER
        * differences
    )


FIRST = "Raters were compared with each other at the first reading. "
SEVERAL = (
    f"{FIRST}Intra-rater agreement was measured with Cohen’s kappa for each rater who rated again, and averaged over "
    "them."
)


@pytest.mark.parametrize(
    ("interval", "figures", "expected"),
    [
        (
            "wald",
            {"A": 0.8, "B": 0.7, "difference": about(0.1)},
            f"{SEVERAL} The mean intra-rater value has a Wald interval, which allows for the raters sharing items."
            + MOVER,
        ),
        (
            "score",
            {"pooled": None, "A": None, "B": None, "difference": about(None)},
            f"{SEVERAL} The values of 2 raters were undefined, and were left out of the mean.",
        ),
        (
            "score",
            {"A": 0.8},
            f"{FIRST}One rater rated again, and intra-rater agreement was measured with Cohen’s kappa.",
        ),
    ],
)
def test_the_methods_of_repeated_readings(interval, figures, expected):
    results = configured(textbook(), interval=interval)
    assert told(design_wording.methods, results, again(results.analysis(), **figures)) == expected


def test_a_rater_left_out_in_several_arms_is_counted_once():
    results = in_arms(TEXTBOOK, TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    values = ({"A": None, "B": 0.5, "C": 0.5}, {"A": None, "B": 0.5, "C": None}, {"A": 0.5, "B": 0.5, "C": 0.5})
    arms = tuple(again(arm, **own) for arm, own in zip(whole.arms, values, strict=True))
    reading = again(replace(whole, arms=arms), **values[2])
    assert "left out" not in told(design_wording.methods, results, reading)
    assert "of 2 raters were undefined" in told(design_wording.methods, results, having(reading, INFLATED))


@pytest.mark.parametrize("kind", [Repeatability, RaterGroups])
def test_weights_are_named_with_each_kappa_or_else_once_for_all(kind):
    results, own = counted(THREE, type="ordinal"), measured(0.8, coefficient=CohenKappa("linear"))
    parts = {Repeatability: (("1", "2"), 1, own, {"A": own}, {}, None, None), RaterGroups: ({"x": own}, {}, {})}
    reading = with_part(results.analysis(), kind(*parts[kind]))
    assert told(design_wording.methods, results, reading).endswith("measured with Cohen’s kappa with linear weights.")
    assert told(design_wording.methods, results, reading, names_weights=False).endswith(
        "measured with Cohen’s kappa. Every kappa had the same weights as the main coefficient."
    )
    assert told(design_wording.methods, results, results.analysis(), names_weights=False) == ""


TRUTH = "1 1 1 1 1 0 0 0 0"
CALLS = {"A": "1 1 1 0 0 0 0 0 0", "B": "1 0 0 0 0 1 0 0 0", "C": "1 1 1 1 0 1 1 1 0"}
"""Of five cases they find 3, 1 and 4; of four others they clear 4, 3 and 1."""


@kept
def judged(truth=TRUTH, **keys):
    keys = {"categories": [1, 0], "labels": {1: "ill", 0: "well"}} | keys
    return interjuge.analyze(frame(**CALLS, G=truth), raters=list("ABC"), reference="G", **keys)


def test_sensitivity_and_specificity_run_from_the_lowest_to_the_highest_whoever_has_them():
    assert told(design_wording.accuracy, judged(), judged().analysis()) == (
        "Against the reference, sensitivity for “ill” was 20.0% to 80.0% and specificity 25.0% to 100.0%, depending on "
        "the rater."
    )


def test_one_raters_accuracy_does_not_depend_on_the_rater():
    results = rated(CALLS["C"], TRUTH, categories=[1, 0], reference="B")
    assert told(design_wording.accuracy, results, results.analysis()) == (
        "Against the reference, sensitivity for “1” was 80.0% and specificity 25.0%."
    )


@pytest.mark.parametrize("keys", [{"truth": "1 " * 9}, {"categories": [1, 0, 2]}])
def test_accuracy_needs_two_categories_and_both_in_the_reference(keys):
    assert told(design_wording.accuracy, judged(**keys), judged(**keys).analysis()) == ""


@pytest.mark.parametrize(("arms", "quoted"), [(4, 4), (5, 0)])
def test_accuracy_is_given_for_four_arms_at_most_among_those_with_a_reference(arms, quoted):
    own, others = judged().analysis(), in_arms(*[TEXTBOOK] * 5).analysis().arms
    each = tuple(replace(own, slice=other.slice) for other in others[:arms])
    whole = replace(own, distinct=Distinct(9, 9, 9), arms=(*each, others[0]))
    assert told(design_wording.accuracy, judged(), whole).count("Against the reference, in the arm") == quoted


def test_a_rater_who_finds_no_case_is_the_lowest_and_each_arm_counts_its_own_raters():
    results = rated("0 " * 9, CALLS["C"], TRUTH, categories=[1, 0], reference="C")
    arm = replace(results.analysis(), slice=in_arms(TEXTBOOK, TEXTBOOK).analysis().arms[1].slice)
    whole = replace(rated(CALLS["C"], TRUTH, categories=[1, 0], reference="B").analysis(), arms=(arm,))
    assert told(design_wording.accuracy, results, replace(whole, distinct=Distinct(9, 9, 9))) == (
        "Against the reference, in the arm “b”, sensitivity for “1” was 0.0% to 80.0% and specificity 25.0% to 100.0%, "
        "depending on the rater."
    )


def test_an_arm_in_which_nobody_rated_again_is_passed_over():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    first, second = results.analysis().arms
    whole = replace(results.analysis(), arms=(first, again(second, A=0.7, B=0.9)))
    reading = having(again(whole, A=0.7, B=0.9), INFLATED)
    assert told(design_wording.results, results, reading).endswith(
        "over the raters) was 0.81 (0.71 to 0.86) in “b”. The raters’ own values ranged from 0.70 to 0.90."
    )
    assert told(design_wording.methods, results, reading).startswith(SEVERAL)
