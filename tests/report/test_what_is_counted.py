"""A sentence says what its figure covers: which ratings, which arms, which results."""

from math import sqrt

import pytest

import interjuge
from interjuge.core.estimate import Estimate
from interjuge.report.document import Table
from interjuge.report.notation import Notation
from tests.report.parts import blocks, of, text
from tests.support import TEXTBOOK, counted, frame, plain, rated, refusal, said

CONSTANT = [[9, 0], [0, 0]]


def arms(*tables):
    named = {f"site {at}": {"counts": table} for at, table in enumerate(tables, 1)}
    return interjuge.analyze(arms=named, raters=["A", "B"], categories=["yes", "no"])


@pytest.mark.parametrize(
    ("last", "expected"),
    [("165", "No rating was missing."), ("-", "Some of the measurements to be averaged were missing, but no mean")],
)
def test_a_missing_trial_is_told_though_its_mean_stands(last, expected):
    trials = frame(A_1="85 120 164", A_2=f"85 121 {last}", B_1="84 119 166", B_2="86 119 165")
    keys = {"raters": ["A", "B"], "type": "continuous", "columns": {"rating": "{rater}_*"}, "duplicates": "mean"}
    assert expected in interjuge.analyze(trials, **keys).wording().methods


def by_site(near, far):
    """The same eight scores at two sites, where B is off by these gaps."""
    first = [10, 20, 30, 40, 50, 60, 70, 80] * 2
    table = frame(A=first, B=[x + gap for x, gap in zip(first, near + far, strict=True)], site=[*"p" * 8, *"q" * 8])
    return interjuge.analyze(table, raters=["A", "B"], type="continuous", unit="mm", columns={"arm": "site"})


def test_the_error_of_measurement_is_given_by_arm_where_they_differ():
    """For two raters, the SEM of agreement is Dahlberg's √(Σd² / 2n)."""
    near, far = [2, -2] * 4, [5, -5] * 4
    low, high = (sqrt(sum(gap**2 for gap in gaps) / 16) for gaps in (near, far))
    full = plain(by_site(far, near).wording().full)
    before, found, after = full.partition("By arm, they ranged from ")
    assert before.split(". ")[-2].startswith("The standard error of measurement was ")
    figures = [float(word) for word in after.partition(" mm.")[0].split() if word[0].isdigit()]
    assert found
    assert figures == pytest.approx([low, high, low * 1.96 * sqrt(2), high * 1.96 * sqrt(2)], abs=0.005)
    assert "they ranged" not in by_site(near, near).wording().full


@pytest.mark.parametrize(
    ("tables", "left_out", "with_the_first"),
    [([TEXTBOOK] * 3, False, False), ([TEXTBOOK, TEXTBOOK, CONSTANT], True, False), ([TEXTBOOK] * 13, False, True)],
)
def test_a_comparison_says_which_arms_it_covers(tables, left_out, with_the_first):
    part = blocks(arms(*tables), "Comparison of arms")
    assert ("The test leaves out the arms that have no coefficient." in text(part)) == left_out
    assert any("each is compared with the first" in table.note for table in of(Table, part)) == with_the_first


@pytest.mark.parametrize(
    ("limits", "span"),
    [((0.004, 3.2), "0.004 to 3.2"), ((-3.2, -0.02), "−3.2 to −0.02"), ((0, 3.2), "0.0 to 3.2")],
)
def test_the_limit_of_a_mean_difference_shows_its_side_of_zero(limits, span):
    value = Estimate(1.6, 9, ci_low=limits[0], ci_high=limits[1])
    assert plain(Notation("en").measure(value, 30)[1]) == span


@pytest.mark.parametrize(("third", "each"), [("y n - -", True), ("y n y n", False)])
def test_a_summary_says_how_many_ratings_an_item_has_unless_it_has_all(third, each):
    """Two items have three ratings, and two have two."""
    own = {"A": "y n y n", "B": "y n n n", "C": third}
    table = frame(**{f"{name}_{rater}": labels for name in "abcde" for rater, labels in own.items()})
    results = interjuge.analyze(
        table, raters=list(own), variables={name: {"categories": ["y", "n"]} for name in "abcde"}
    )
    assert ("2.5 ratings" in said(results)[0].partition("Results in detail")[0]) == each


def test_a_key_that_lacks_its_last_word_is_completed(tmp_path):
    files = {"d.csv": "A,B\ny,y\nn,n\n"}
    found = refusal(tmp_path, files, ratings="d.csv", categories=["y", "n"], headline="krippendorff_alpha")
    assert 'Did you mean "krippendorff_alpha_nominal"?' in found


def test_a_table_of_counts_cannot_tell_that_nothing_was_missing():
    assert "missing" not in arms(TEXTBOOK, TEXTBOOK).wording().methods
    assert "manquante" not in counted(TEXTBOOK).wording(language="fr").methods
    assert "No rating was missing." in rated("y n y", "y n n", categories=["y", "n"]).wording().methods


@pytest.mark.parametrize(("second", "differ"), [([[27, 23], [23, 27]], True), (TEXTBOOK, False)])
def test_the_short_wording_says_if_its_one_value_stands_for_arms_that_differ(second, differ):
    results = arms(TEXTBOOK, second)
    assert ("between arms" in results.wording().short) == differ
    assert "between arms" not in results.wording(arm="site 1").short


@pytest.mark.parametrize(("scale", "has_interval"), [("koo_li", True), ("cicchetti", False)])
def test_a_band_that_is_read_on_the_interval_comes_with_it(scale, has_interval):
    results = rated("1 2 3 4 5 6 7 8", "2 2 3 5 5 7 7 8", type="continuous", scale=scale)
    assert ("95% CI" in plain(results.wording().short)) == has_interval


def test_a_sentence_of_every_variable_comes_before_those_of_one():
    scores, labels = ("1 2 3 4 5 6", "2 2 3 5 5 7"), ("x y x y x y", "x y x y y y")
    given = {
        f"{name}_{who}_{day}": own[(who == "A") == (day == 1)]
        for name, own in (("u", labels), ("v", scores))
        for who in "AB"
        for day in (1, 2)
    }
    variables = {"u": {"categories": ["x", "y"]}, "v": {"type": "continuous"}}
    methods = (
        interjuge.analyze(frame(**given), raters=["A", "B"], occasions=[1, 2], variables=variables).summary().methods
    )
    assert methods.index("The intervals of differences") < methods.index("raters were compared with each other")


@pytest.mark.parametrize(("second", "depends"), [("x x y y x y", False), ("x x y y x x", True)])
def test_accuracy_depends_on_the_rater_only_if_they_differ(second, depends):
    results = rated("x x y y x y", second, "x x y y x y", categories=["x", "y"], reference="C")
    assert ("depending on the rater" in results.wording().full) == depends


def test_the_macros_count_the_raters_that_the_sentence_counts():
    results = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial")
    assert "the two raters" in results.wording().short
    assert r"\StudyRaters}{2}" in results.render("tex").decode()
