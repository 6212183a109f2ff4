"""What a journal's reviewer would query: a bare number, a figure that hides its sign, a claim about another page."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.core.estimate import Estimate
from interjuge.findings import kinds as k
from interjuge.report.document import Table
from interjuge.report.notation import Notation
from interjuge.report.sections.points import points
from interjuge.report.writer import Writer
from tests.findings.staging import having, in_arms
from tests.report.parts import blocks, captions, column, headings, lines, of, staged, text, variables
from tests.support import TEXTBOOK, counted, frame, panel, plain, rated, said

PARADOX, CONSTANT, FEW = [[90, 5], [3, 2]], [[9, 0], [0, 0]], k.SmallSample(9, ())


def arms(*tables):
    """Named 0, 1, 2..."""
    named = {str(at): {"counts": table} for at, table in enumerate(tables)}
    return interjuge.analyze(arms=named, raters=["A", "B"], categories=["yes", "no"])


def remarks(results, owners, language="en"):
    """If those arms have a finding, and no other result has any. The whole is None."""
    results = staged(results, lambda own: having(own, *[FEW] * (own.arm in owners)))
    return lines(points(Writer(results, language), set()))


def test_an_arm_named_by_a_number_is_called_one():
    results = arms(TEXTBOOK, TEXTBOOK)
    assert headings(blocks(results, "Results in detail")) == ["All arms", "Arm 0", "Arm 1"]
    assert "Arm 1. Coefficients and their intervals." in captions(blocks(results))
    assert "Bras 1. Coefficients et intervalles de confiance." in said(results, "fr")[0]
    assert remarks(results, ["0", "1"])[0].startswith("Arm 0; Arm 1. ")


def test_so_are_a_variable_and_a_label():
    table = frame(**{"1_A": "1 2 1;2 2", "1_B": "1 2 1 2", "2_A": "x y x y", "2_B": "x y y y"})
    kinds = {"1": {"type": "multilabel", "categories": [1, 2]}, "2": {"categories": ["x", "y"]}}
    results = interjuge.analyze(table, raters=["A", "B"], variables=kinds)
    assert column(of(Table, blocks(results))[0], 0)[1:] == ["Variable 1: label 1", "Variable 1: label 2", "Variable 2"]


@pytest.mark.parametrize(
    ("owners", "english", "french"),
    [
        ([*"01234"], "This concerns the arms “0”, “1”, “2”, “3”, and “4”.", "les bras « 0 », « 1 », « 2 », « 3 » et"),
        ([None, *"0123"], "concerns the overall result and the arms “0”,", "le résultat global et les bras « 0 »,"),
        ([*"01234567"], "The exception is the overall result.", "La seule exception concerne le résultat global."),
        ([None, *"012345"], "The exceptions are the arms “6” and “7”.", "concernent les bras « 6 » et « 7 »."),
    ],
)
def test_results_that_are_counted_are_named_in_words(owners, english, french):
    results = arms(*[TEXTBOOK] * 8)
    assert english in remarks(results, owners)[0]
    assert french in remarks(results, owners, "fr")[0]


def test_a_result_without_a_coefficient_is_no_exception():
    assert remarks(arms(*[TEXTBOOK] * 4, CONSTANT), [None, *"0123"])[0].startswith("Every result that has a coeff")


@pytest.mark.parametrize(
    ("owners", "lead"),
    [([None, "a", "b"], "a."), (["a", "b"], "a (“a” and “b”)."), ([None, "b"], "a (all arms and “b”).")],
)
def test_a_variable_leads_a_remark_once_with_its_arms(owners, lead):
    whole = in_arms(TEXTBOOK, TEXTBOOK).analysis()
    results = staged(
        variables(whole, whole), lambda own: having(own, *[FEW] * (own.arm in owners and own.variable.name == "a"))
    )
    assert lines(points(Writer(results), set()))[0].startswith(f"{lead} There")


def test_the_dagger_gives_the_agreement_on_each_rare_category():
    """2 × 2 / (5 + 7), and 2 × 1 / (4 + 6)."""
    results = in_arms(PARADOX, [[91, 5], [3, 1]], [[10, 2], [2, 286]])
    assert "rare category is 33.3% for “a” and 20.0% for “b”." in plain(of(Table, blocks(results))[0].note)
    assert "rare est de 33,3 % pour « a » et de 20,0 % pour « b »." in said(results, "fr")[1]
    assert "Agreement on the rare category is 33.3%." in of(Table, blocks(counted(PARADOX)))[0].note


@pytest.mark.parametrize(
    ("limits", "span"),
    [((0.003, 0.04), "0.003 to 0.04"), ((-0.2, -0.0004), "−0.20 to −0.0004"), ((0, 0.5), "0.00 to 0.50")],
)
def test_the_limits_of_a_difference_show_their_side_of_zero(limits, span):
    value = Estimate(0.01, 9, ci_low=limits[0], ci_high=limits[1])
    assert Notation("en").gap(value) == ("+0.01", span)


def test_of_uneven_categories_the_one_with_the_least_agreement_is_quoted():
    """The rarest has 2 × 3 / 10. Then it has 100%, and the second 2 × 20 / 60."""
    assert "lowest on the category “3”, at 60.0%" in said(counted([[40, 8, 0], [8, 20, 2], [0, 2, 3]]))[0]
    assert "lowest on the category “2”, at 66.7%" in said(counted([[40, 10, 0], [10, 20, 0], [0, 0, 5]]))[0]
    assert "lowest on" not in said(counted([[40, 0, 0], [0, 20, 0], [0, 0, 5]]))[0]


def test_scores_that_never_differ_get_no_interval_of_zero_to_zero():
    same, other = "1 5 3 8 9 2", "2 5 4 8 7 2"
    table = frame(
        **{f"{name}_{who}": other if (name, who) == ("b", "B") else same for name in "abcdefg" for who in "AB"}
    )
    results = interjuge.analyze(table, raters=["A", "B"], type="continuous", variables=[*"abcdefg"])
    assert text(blocks(results, "a")).endswith("are the same, so these data show no error of measurement.")
    assert "The standard error of measurement is" in text(blocks(results, "b"))


def test_means_of_trials_have_the_decimals_of_their_spread():
    trials = frame(A_1="85 120 164", A_2="85 121 165", A_3="86 121 165", B_1="84 119 166")
    keys = {"raters": ["A", "B"], "type": "continuous", "columns": {"rating": "{rater}_*"}, "duplicates": "mean"}
    assert "from 85.3 to 164.7 for A and from 84.0 to 166.0 for B" in said(interjuge.analyze(trials, **keys))[0]


def test_a_larger_point_is_explained_only_if_there_is_one():
    assert "Larger points" in said(rated("1 1 3 6", "2 2 3 5", type="continuous"))[0]
    assert "Larger points" not in said(rated("1 2 3 6", "2 2 3 5", type="continuous"))[0]


def test_the_methods_speak_only_of_coefficients_that_are_printed():
    trio = panel((30, "y", "y", "y"), (30, "n", "n", "n"), (9, "y", "n", "n"), categories=["y", "n"])
    assert "The analysis also included Krippendorff’s alpha (nominal)." in trio.wording().methods
    assert "Krippendorff’s alpha, given beside it" in said(trio)[0]
    many = said(variables(*[trio.analysis()] * 7))[0]
    assert ("Krippendorff" in many, "Gwet KL" in many, "Brennan RL" in many) == (False, True, True)


def test_rows_under_a_heading_row_stay_on_one_page_for_longer():
    plain_rows, headed = ([["a", last], *[["b", "1"]] * 19] for last in ("1", ""))
    table = Table("", ["", ""], headed, "lr", bold_rows=frozenset([0]))
    assert [replace(table, rows=rows).is_long for rows in (plain_rows, headed, [*headed, ["b", "1"]])] == [
        True,
        False,
        True,
    ]


def test_results_without_a_coefficient_leave_the_count():
    (remark,) = remarks(arms(*[TEXTBOOK] * 7, CONSTANT), [*"01234"])
    assert remark.startswith("5 of the 8 results that have a coefficient")
