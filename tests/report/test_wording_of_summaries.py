"""The sentence and the paragraph that several variables share."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report import summary_wording
from interjuge.report.writer import Writer
from interjuge.stats.scores.errors import Errors
from tests.findings.staging import (
    CONSTANT,
    THREE,
    having,
    in_arms,
    kept,
    scored,
    sized,
    textbook,
    trio,
    valued,
    with_part,
)
from tests.report.figures import about, measured, rated_at, renamed, told
from tests.report.parts import variables
from tests.support import PARADOX, TEXTBOOK, counted, frame, plain, rated

table = kept(counted)


def summed(*readings):
    found = summary_wording.summary(Writer(variables(*readings)))
    return plain(found.summary), plain(found.full), plain(found.methods)


def unpooled(*values, **keys):
    """PABAK has no pooled value."""
    return [rated_at(textbook(headline="pabak", **keys).analysis(), value) for value in values]


def test_the_bands_come_from_the_best_and_two_weakest_are_both_named():
    short, full, _ = summed(*unpooled(0.5, 0.9, 0.3, 0.55, 0.3 + 1e-12, 0.45, 0.7))
    assert short == (
        "Between two raters, on 100 items and for 7 variables, PABAK had a median of 0.50 across 7 variables (from "
        "0.30, for “c” and “e”, to 0.90)."
    )
    assert full == (
        "Agreement between two raters was assessed on 100 items, for 7 variables. PABAK had a median of 0.50 across 7 "
        "variables (range, 0.30 to 0.90). On the Landis and Koch scale, the results indicate almost perfect agreement "
        "for “b”, substantial agreement for “g”, moderate agreement for 3 variables, and fair agreement for “c” and "
        "“e”. The lowest value on that scale was shared by several, among them “c”, PABAK = 0.30 (95% CI, 0.20 to "
        "0.35)."
    )


@pytest.mark.parametrize(
    ("values", "clause", "has_weakest"),
    [
        ((0.7, 0.7), "PABAK was 0.70 for “a” and “b”.", False),
        ((0.7, 0.7, 0.7), "PABAK was 0.70 for 3 variables.", False),
        ((0.9, 0.4), "PABAK was 0.40 for “b” and 0.90 for “a”.", True),
        ((0.4, 0.9, 0.4, 0.4), "(from 0.40, for 3 variables, to 0.90).", True),
    ],
)
def test_equal_values_have_no_weakest(values, clause, has_weakest):
    short, full, _ = summed(*unpooled(*values))
    assert (short[-len(clause) :], "lowest value" in full) == (clause, has_weakest)


def test_the_weakest_result_explains_its_wide_interval():
    best, weakest = unpooled(0.9, 0.4)
    wide = [having(valued(own, wald_low=0.38, wald_high=0.42), k.WideInterval()) for own in (best, weakest)]
    assert "than the usual Wald interval, 0.38 to 0.42, because" in summed(best, wide[1])[1]
    assert "Wald" not in summed(wide[0], weakest)[1]


def test_undefined_variables_have_no_figures_and_no_band():
    own = table(CONSTANT).analysis()
    short, full, methods = summed(own, own)
    expected = (
        "Agreement between two raters was assessed on 9 items, for 2 variables. The coefficient was undefined for “a” "
        "and “b”."
    )
    assert (short, full, "interpreted" in methods) == (expected, expected, False)


def test_the_caveats_of_several_variables_come_in_both_texts():
    a, b, c = unpooled(0.9, 0.8, 0.7, scale="krippendorff")
    dominated = table(PARADOX).analysis()
    readings = [
        having(a, k.ExtremeItems(1, "level", 0.4564), k.ConstantScore(("A",))),
        having(b, k.ExtremeItems(1, "level", None), k.PairedItemsDiffer(9, "no", 0.4, 0.2, 0.001)),
        having(
            c, k.LoneRatings(2, 0.5), k.ConstantRater("A", "no"), k.ArmsDifferInPrevalence("no", "p", 0, "q", 1, True)
        ),
        dominated,
    ]
    expected = (
        "For “d”, most of the observed agreement came from one dominant category, and agreement on the rare category "
        "was 33.3%. For “c”, one rater used a single category, which makes Cohen’s kappa 0 by construction. For “a”, "
        "at least one rater gave the same score to every item. Without a few extreme items, the coefficient was 0.456 "
        "for “a” and undefined for “b”. Without the items rated once, which count in chance agreement, the coefficient "
        "was 0.500 for “c”. For “b”, the items rated twice or more differed from those rated once, so the result may "
        "not hold for the rest. For “c”, the arms differed in prevalence, which can raise the value of all arms "
        "together above theirs."
    )
    assert [text[-len(expected) :] for text in summed(*readings)[:2]] == [expected] * 2


@pytest.mark.parametrize(
    ("count", "which", "last"),
    [(6, "“a”, “b”, “c”, “d”, “e”, and “f”", "0.50 for “f”"), (7, "7 variables", "2 others")],
)
def test_a_caveat_names_six_variables_at_most(count, which, last):
    own = table(PARADOX).analysis()
    short = summed(*[having(own, *own.findings, k.LoneRatings(2, 0.5), k.ConstantRater("A", "no"))] * count)[0]
    assert (short.count(f"For {which}, "), short.endswith(f"and {last}.")) == (2, True)


def test_each_pool_names_what_its_variables_share_and_the_largest_is_in_the_sentence():
    """The table of three grades agrees on 60 of its 71 items; that of two on 87 of 100, and the constant one on 9."""
    grades = table(THREE, type="ordinal", labels=["low", "mid", "high"]).analysis()
    yes, constant = textbook().analysis(), table(CONSTANT).analysis()
    short, full, methods = summed(grades, yes, constant, grades, yes)
    larger = (
        "ooled over the 3 variables that share the categories “yes” and “no”, observed agreement was "
        f"{183 / 209:.1%}, and Cohen’s kappa was 0.73."
    )
    assert f"; p{larger}" in short
    assert (
        "Pooled over “a” and “d”, which share the categories “low”, “mid”, and “high”, observed agreement was 84.5% "
        f"(unweighted), and Cohen’s kappa with linear weights was {grades.result.estimate:.2f}. P{larger} That "
        "agreement includes “c”, where a single category was used."
    ) in full
    assert (methods.count("Kappa was pooled"), "pooled over variables with the same" in methods) == (1, True)


@pytest.mark.parametrize("kinds", [4, 5])
def test_four_pools_are_quoted_at_most(kinds):
    each = [renamed(textbook().analysis(), categories=(f"y{n}", "no")) for n in range(kinds)]
    assert summed(*each, *each)[1].count("Pooled over") == 4


def test_a_variable_that_is_read_by_arm_is_in_no_pool():
    whole = in_arms(TEXTBOOK, [[20, 5], [5, 20]]).analysis()
    short = summed(whole, having(whole, k.WholeExceedsArms(0.5, True)))[0]
    assert short.endswith(
        "across 3 results (from 0.60, for “b” in the arm “b”, to 0.73). Where arms were not pooled, each arm gives one "
        "result."
    )


@pytest.mark.parametrize("arms", [1, 2])
def test_pooled_arms_are_counted_if_they_are_several(arms):
    whole = in_arms(*[TEXTBOOK] * arms).analysis()
    assert [text.count("arms were pooled") for text in summed(whole, whole)[:2]] == [arms - 1] * 2


def test_the_variables_whose_arms_differ_are_named_in_both_texts():
    alike, apart = "y y n n " * 10, "y n y n " * 10
    given = frame(arm=["p"] * 40 + ["q"] * 40, u_A=alike * 2, u_B=alike * 2, v_A=alike * 2, v_B=alike + apart)
    found = interjuge.analyze(
        given, raters=["A", "B"], variables=["u", "v"], categories=["y", "n"], columns={"arm": "arm"}
    ).summary()
    assert all("differed significantly between arms for “v”, with" in text for text in (found.summary, found.full))


def test_the_values_within_raters_name_their_own_weakest():
    within = (Repeatability(("1", "2"), 1, measured(x), {"A": measured(x)}, {}, None, None) for x in (0.95, 0.6, 0.8))
    short, full, _ = summed(*map(with_part, unpooled(0.3, 0.5, 0.4), within))
    median = "Within raters, Cohen’s kappa had a median of 0.80 across 3 variables"
    assert short.endswith(f"(from 0.30, for “a”, to 0.50). {median} (from 0.60, for “b”, to 0.95).")
    assert full.endswith(f"{median} (range, 0.60 to 0.95).")
    assert "variables. Between raters, PABAK had a median of 0.40" in full


def erring(sem, unit=None):
    return with_part(renamed(scored().analysis(), unit=unit), Errors(about(sem), about(sem and 3 * sem)))


def test_each_error_is_given_in_its_own_unit_for_eight_variables_at_most():
    assert summed(erring(1.5, "mm"), erring(None), erring(0), erring(25, "°"))[1].endswith(
        "(minimal detectable change) was 1.50 mm (4.50 mm) for “a” and 25.0° (75.0°) for “d”."
    )
    assert [summed(*[erring(2)] * count)[1].count("2.00 (6.00)") for count in (8, 9)] == [8, 0]


def opening(*readings):
    results = variables(*readings)
    return told(summary_wording._opening, results, results.overall, "opening")


def test_the_opening_counts_distinct_items_and_passes_over_a_variable_without_any():
    two, none = textbook().analysis(), sized(trio().analysis(), paired=0)
    shared = [replace(sized(two, paired=n, complete=n), distinct=Distinct(d, d, d)) for n, d in ((100, 50), (70, 60))]
    assert opening(none, *shared) == "Agreement between two raters was assessed on 50 to 60 items, for 3 variables."
    assert opening(none, none) == "Agreement between three raters was assessed on 0 items, for 2 variables."


def test_the_opening_counts_the_raters_who_were_compared_on_each_variable():
    apart = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial").analysis()
    assert "between three raters (two to three for each variable) was" in opening(trio().analysis(), apart)
    assert "between two raters was" in opening(apart, apart)


def test_the_opening_gives_the_round_and_the_labels_of_each_variable():
    sets = {"type": "multilabel", "categories": ["x", "y"]}
    given = frame(r="1 1 1 2 2 2", **{f"{name}_{who}": "x y x x y y" for name in "tuv" for who in "AB"})
    listed = {"t": sets | {"title": "Topics"}, "u": {"categories": ["x", "y"]}, "v": sets | {"categories": list("xyz")}}
    results = interjuge.analyze(given, raters=["A", "B"], variables=listed, columns={"round": "r"})
    assert results.summary().full.startswith(
        "In round “2”, agreement between two raters was assessed on 3 items, for 2 labels of “Topics”, one variable, "
        "and 3 labels of “v”."
    )
    assert results.summary().methods.count("Kappa was pooled over the labels") == 1
