"""Which sentences the methods paragraph holds, and of which variables."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.repeatability import Repeatability
from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Estimate, Undefined
from interjuge.findings import kinds as k
from interjuge.report import methods_wording
from interjuge.stats.coefficients.cohen import CohenKappa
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
from tests.report.figures import configured, measured, renamed, told
from tests.report.parts import methods, say, variables
from tests.support import TEXTBOOK, counted, frame, rated

INFLATED = k.WholeExceedsArms(0.5, True)
PER_ARM = "An item is counted here once for each of its arms."
table = kept(counted)


def paragraph(results, worded=None):
    return told(methods_wording.methods, results, results.overall, results.overall if worded is None else worded)


def accounted(results, name=None, **counts):
    return replace(results, accounts=results.accounts | {name: replace(results.accounts[name], **counts)})


@pytest.mark.parametrize(
    ("blank", "others", "which"),
    [
        (4, 1, "“a”, “b”, “c”, and “d”"),
        (5, 4, "all but “f”, “g”, “h”, and “i”"),
        (5, 5, "5 variables"),
    ],
)
def test_a_sentence_names_four_variables_or_the_four_that_it_leaves_out(blank, others, which):
    own = textbook().analysis()
    results = variables(*[renamed(own, categories=("yes", ""))] * blank, *[own] * others)
    assert paragraph(results).startswith(f"For {which}, a blank was counted as a category, not as a missing rating. In")


def test_scores_and_categories_go_by_their_kind_and_only_defined_results_have_an_interval_and_a_scale():
    said = paragraph(variables(table(CONSTANT).analysis(), *[scored().analysis(), textbook().analysis()] * 2))
    assert "agreement was measured with Cohen’s kappa for the categorical variables and the intraclass" in said
    assert "For the continuous variables, the 95% confidence interval is a jackknife" in said
    assert "For the categorical variables, the 95% confidence interval is a score interval" in said
    assert "For the categorical variables, values were interpreted on the Landis and Koch scale." in said
    assert "present or absent" not in said


def test_excluded_ratings_are_summed_over_the_variables_and_not_over_the_labels_of_one():
    results = variables(textbook().analysis(), trio().analysis())
    results = accounted(results, "a", excluded_raters=2, excluded_ratings=5)
    results = accounted(results, "b", excluded_raters=2, excluded_ratings=7)
    label = renamed(results.overall[0], label="spam")
    said = told(methods_wording.methods, results, [*results.overall, label], [])
    assert said.startswith("The analysis excluded 2 raters, with 12 ratings. Inter-rater")


@pytest.mark.parametrize(
    ("design", "averaged", "expected"),
    [
        ({}, (3, 3), "three measurements by the same rater."),
        ({"occasions": ("1", "2")}, (2, 4), "2 to 4 measurements by one rater on one occasion."),
        ({"occasions": ("1", "2"), "retested": "A"}, (2, 2), "two measurements on the same occasion."),
    ],
)
def test_averaged_measurements(design, averaged, expected):
    results = accounted(replace(scored(), **design), averaged=averaged)
    assert say(methods, results).startswith(f"Each score analysed was the mean of {expected}")


@pytest.mark.parametrize(
    ("count", "ending"),
    [(2, "“z0” as “Nil”; “z1” as “c1”"), (8, "“c6”; “z7” as “c7”"), (9, "“c5”, “z6” as “c6”, and 2 others")],
)
def test_eight_merges_are_stated_under_the_names_of_their_categories(count, ending):
    recode = {f"z{n}": f"c{n}" for n in range(count)}
    reading = renamed(textbook().analysis(), recode=recode, names={"c0": {"en": "Nil"}})
    assert f"{ending}. Inter-rater" in say(methods, textbook(), reading)


def test_anonymous_ratings_are_said_to_be_so_and_all_used():
    said = say(methods, trio(), replace(trio().analysis(), raters=()))
    assert said.startswith("The data do not say which rater gave which rating. Inter-rater")
    assert "All the ratings were used." in said


@pytest.mark.parametrize(
    ("counts", "account", "candidates", "expected"),
    [
        ({}, {"averaged": (1, 2), "missing": 1}, (), "to be averaged were missing, but no mean was."),
        ({}, {"averaged": (2, 2)}, (), "No rating was missing."),
        ({}, {"missing": 1}, (), "No rating was missing."),
        ({"ratings": 17}, {"averaged": (1, 2), "missing": 1}, ("M",), "all available ratings were used."),
    ],
)
def test_what_was_missing_where_no_item_was_excluded(counts, account, candidates, expected):
    results = configured(accounted(scored(3), **account), candidates=candidates)
    assert expected in say(methods, results, sized(results.analysis(), **counts))


@pytest.mark.parametrize(
    ("results", "retested", "expected"),
    [
        (trio, None, "The 2 items with fewer than two ratings at the first reading were left out of the comparison"),
        (scored, None, "The 2 items scored by fewer than two raters were left out of the comparison"),
        (scored, "A", "The 2 items that lacked a rating were excluded."),
    ],
)
def test_excluded_items_of_a_study_with_occasions(results, retested, expected):
    own = replace(results(), occasions=("1", "2"), retested=retested)
    assert expected in say(methods, own, sized(own.analysis(), items=8))


def test_two_ways_of_missing_are_told_apart_and_three_are_not():
    own = replace(textbook().analysis(), distinct=Distinct(60, 50, 50))
    a, b, c = (sized(own, items=100 + lacking) for lacking in (2, 7, 3))
    assert (
        f"For “a”, the 2 items that lacked a rating were excluded. {PER_ARM} For “b”, the 7 items that lacked a rating "
        f"were excluded. {PER_ARM}"
    ) in paragraph(variables(a, b))
    assert f"up to 7 items lacked the ratings to be compared, and were excluded. {PER_ARM}" in paragraph(
        variables(a, b, c)
    )


def test_only_the_variables_that_are_worded_bring_their_tests_and_second_opinions():
    results = variables(textbook().analysis(), trio().analysis())
    first, second = results.overall
    assert "For “b”, the analysis also included Krippendorff’s alpha (nominal)." in paragraph(results, [second])
    assert "also included" not in paragraph(results, [first])
    assert "p value" not in paragraph(results, [])


def test_a_shift_has_its_test_unless_the_arms_take_the_lead():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    shift = k.OccasionShift(("A",), 1, 1, 0.01)
    said = [say(methods, results, having(results.analysis(), shift, *more)) for more in ((), (INFLATED,))]
    assert ["paired t tests" in own for own in said] == [True, False]


def test_an_undefined_test_of_the_arms_is_not_named():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    results = replace(results, homogeneity=(replace(results.homogeneity[0], test=Undefined("no_interval")),))
    assert "Arms were compared" not in say(methods, results)


@kept
def in_rounds():
    given = frame(r="1 " * 4 + "2 " * 4, arm="p q " * 4, u_A="x y y x " * 2, u_B="x y x x " * 2)
    given = given.with_columns(v_A="u_A", v_B="u_A")
    keys = {"categories": ["x", "y"], "columns": {"round": "r", "arm": "arm"}}
    return interjuge.analyze(given, raters=["A", "B"], variables=["u", "v"], **keys)


def test_the_change_between_rounds_has_its_method_if_any_wording_gives_its_interval():
    results, interval = in_rounds(), Estimate(0.1, 4, None, -0.2, 0.3)
    changes = [
        replace(own, difference=interval if own.variable.name == "v" else Estimate(0.1, 4))
        for own in results.comparisons
    ]
    results = replace(results, comparisons=tuple(changes))
    u, v = results.overall
    said = [paragraph(results, worded) for worded in ([u, v], [u], [having(v, INFLATED)])]
    assert ["change between rounds" in own for own in said] == [True, False, False]


@pytest.mark.parametrize(("arm", "round", "is_said"), [(None, "2", True), ("p", "2", False), (None, "1", False)])
def test_only_the_last_round_as_a_whole_counts_the_conflicts_of_all_rounds(arm, round, is_said):
    said = say(methods, in_rounds(), in_rounds().analysis("u", arm, round))
    assert ("Over the two rounds, there were 2 conflicts." in said) is is_said


def test_the_conflicts_are_counted_although_the_first_variable_has_none_to_count():
    said = paragraph(variables(scored().analysis(), textbook().analysis()))
    assert "For the variable “b”, there were 13 conflicts (items on which the ratings differed) among the 100" in said


def test_several_variables_share_the_sentences_of_their_design_whatever_their_weights():
    own = measured(0.8, coefficient=CohenKappa("linear"))
    reading = with_part(table(THREE, type="ordinal").analysis(), RaterGroups({"x": own}, {}, {}))
    sentence = "Agreement within a group of raters was measured with Cohen’s kappa"
    assert f"{sentence} with linear weights." in paragraph(variables(reading))
    assert f"{sentence}. Every kappa had the same weights" in paragraph(variables(reading, reading))


def test_a_reading_that_is_missing_on_one_occasion_is_told():
    """Three raters, six items and two occasions make 36 readings."""
    parts = (Repeatability(("1", "2"), n, measured(0.8), {}, {}, None, None) for n in (35, 36))
    said = [say(methods, trio(), with_part(trio().analysis(), part)) for part in parts]
    assert [("Missing readings" in own, "No rating was missing" in own) for own in said] == [
        (True, False),
        (False, True),
    ]


def test_clusters_are_those_of_the_variable_with_the_most_and_items_have_the_users_noun():
    own, words = textbook().analysis(), textbook(describe={"items": "lesions", "clusters": "patients"}).study
    results = variables(*(valued(own, clusters=count) for count in (7, 12, None)))
    results = configured(results, describe=words.describe, columns=replace(words.columns, cluster="id"))
    assert "Intervals allow for the grouping of lesions within 12 patients," in paragraph(results)


@pytest.mark.parametrize(("interval", "clusters"), [("jackknife", None), ("f", 9)])
def test_the_arms_have_no_method_of_their_own_unless_only_the_whole_is_clustered(interval, clusters):
    results = in_arms(TEXTBOOK, TEXTBOOK)
    whole = valued(results.analysis(), interval=interval, clusters=clusters)
    whole = replace(whole, arms=tuple(valued(arm, interval="f") for arm in whole.arms))
    assert told(methods_wording.interval_method, results, whole).count("interval is") == 1
    assert "of the arms" not in told(methods_wording.interval_method, results, whole)


def test_the_method_is_that_of_the_whole_where_no_arm_has_an_interval():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    bare = replace(whole, arms=tuple(valued(arm, interval=None) for arm in whole.arms))
    assert "score interval" in told(methods_wording.interval_method, results, having(bare, INFLATED))
    assert told(methods_wording.interval_method, results, valued(whole, interval=None)) == ""


def test_a_rater_who_shares_no_item_still_makes_a_panel_of_three():
    results = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial")
    assert "One item with fewer than two ratings was excluded" in say(methods, results)


def test_scores_beside_a_label_are_not_all_called_reliability():
    said = paragraph(variables(scored().analysis(), renamed(textbook().analysis(), label="spam")))
    assert said.startswith("Inter-rater agreement was measured with the intraclass correlation")
    assert "Each label was analysed as present or absent." in said


def test_the_labels_together_are_never_named_as_an_exception():
    own, sets = textbook().analysis(), rated("x x;y y", "x y y", type="multilabel", categories=["x", "y"]).analysis()
    said = paragraph(variables(*[renamed(own, categories=("yes", ""))] * 5, own, sets))
    assert said.startswith("For 5 variables, a blank was counted")


def test_arms_that_take_the_lead_give_their_clusters_if_the_whole_has_none():
    results = in_arms(TEXTBOOK, TEXTBOOK)
    whole = results.analysis()
    whole = having(replace(whole, arms=tuple(valued(arm, clusters=4) for arm in whole.arms)), INFLATED)
    results = configured(results, columns=replace(results.study.columns, cluster="ward"))
    assert "within 4 groups (by “ward”)" in told(methods_wording.methods, results, [textbook().analysis(), whole], [])
