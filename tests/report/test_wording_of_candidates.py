"""The sentences on candidates, on figures set by hand."""

from dataclasses import replace

import pytest

from interjuge.analyses.candidates import Candidate, Candidates
from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Estimate
from interjuge.findings import kinds as k
from interjuge.report import trial_wording
from interjuge.stats.alternative import AltTest, Duel
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.icc import ICC_2_1
from tests.findings.staging import having, in_arms, scored, textbook, with_part
from tests.report.figures import about, configured, measured, told
from tests.support import TEXTBOOK

GOOD, UNSURE, BAD = 0.08, 0.01, -0.3
"""Differences from the panel, whose intervals run from 0.1 under to 0.05 over."""
GUESSERS = k.RatersAtChance(("A",), 0.5, None)


def candidate(name, gap=GOOD, panel=0.7, n=100, coefficient=None, **fields):
    own, within = (measured(x, n, coefficient) for x in (panel + (gap or 0), panel))
    return replace(Candidate(name, own, within, about(gap), measured(0.11), AltTest({}), {}, False, 0.05), **fields)


def tried(*candidates, reading=None):
    return with_part(reading or textbook().analysis(), Candidates(candidates))


def duels(*won):
    return AltTest({f"r{at}": Duel(30, 0.5 + at / 10, 0.01, bool(own)) for at, own in enumerate(won)})


def test_each_candidate_has_its_figures_and_then_the_verdicts_come_from_the_best():
    ranks = {"spearman": about(0.84), "kendall": about(0)}
    reading = tried(
        candidate("bad", BAD, 0.6, n=40, alt_test=duels(1, 0, 0), ranks=dict.fromkeys(ranks, about(None))),
        candidate("void", None),
        candidate("good", n=90, alt_test=duels(1, 1, 1, 0), ranks=ranks),
        candidate("lazy", -0.7, is_constant=True),
    )
    assert told(trial_wording.results, textbook(describe={"items": "slides"}), reading) == (
        "On 40 slides, kappa between “bad” and the panel was 0.30 (95% CI, 0.20 to 0.35), against 0.60 (0.50 to 0.65) "
        "within the panel: a difference of −0.30 (−0.40 to −0.25). It failed the alternative annotator test, with a "
        "winning rate of 0.33 and an advantage probability of 0.60. "
        "On 90 slides, kappa between “good” and the panel was 0.78 (95% CI, 0.68 to 0.83), against 0.70 (0.60 to 0.75) "
        "within the panel: a difference of +0.08 (−0.02 to 0.13). Its correlations with the panel’s mean were 0.84 "
        "(Spearman’s ρ) and 0.00 (Kendall’s τ-b). It passed the alternative annotator test, with a winning rate of "
        "0.75 and an advantage probability of 0.65. "
        "On 100 slides, kappa between “lazy” and the panel was 0.00 (95% CI, −0.10 to 0.05), against 0.70 (0.60 to "
        "0.75) within the panel: a difference of −0.70 (−0.80 to −0.65). That candidate gave the same rating to every "
        "item. The candidate “good” agreed with the panel as well as its members agreed with each other, within a "
        "margin of 0.05. The candidates “bad” and “lazy” agreed with the panel less than its members agreed with each "
        "other. For “void”, the comparison with the panel was inconclusive. The candidates “bad” and “good” rated only "
        "40.0% to 90.0% of the items compared, and were judged on those alone."
    )


def test_past_four_candidates_with_a_difference_only_the_best_has_its_figures():
    gaps = {"a": -0.1, "b": 0.15, "c": -0.4, "d": 0.02, "void": None}
    four = [candidate(name, gap) for name, gap in gaps.items()]
    said = told(trial_wording.results, textbook(), tried(*four))
    assert (said.count("kappa between"), "ranged" in said) == (4, False)
    said = told(trial_wording.results, scored(), tried(*four, candidate("e", 0.2, 0.5), reading=scored().analysis()))
    assert said.startswith(
        "The candidates’ ICCs with the panel ranged from 0.30 to 0.85. On 100 items, the ICC between “b” and the panel"
    )
    assert said.count("ICC between") == 1


@pytest.mark.parametrize(
    ("limits", "printed"),
    [
        ((-0.0996, 0.2), "−0.0996 to 0.20"),
        ((-0.1004, -0.0004), "−0.1004 to −0.0004"),
        ((-0.0496, 0.1004), "−0.05 to 0.10"),
    ],
)
def test_a_limit_shows_its_side_of_the_margin_and_of_zero(limits, printed):
    own = candidate("m", difference=Estimate(-0.03, 9, None, *limits))
    assert told(trial_wording.gap, configured(textbook(), margin=0.1), own) == f"−0.03 ({printed})"


POOR, EASY = "the panel itself is not shown", "is thus easy to match"


@pytest.mark.parametrize(
    ("candidates", "findings", "expected"),
    [
        ([candidate("m", panel=0.1), candidate("n")], [GUESSERS], [POOR]),
        ([candidate("m", panel=0.101)], [], []),
        ([candidate("m"), candidate("n", BAD, 0.05)], [GUESSERS], [EASY]),
        ([candidate("m", UNSURE, 0.05)], [GUESSERS], []),
    ],
)
def test_a_poor_panel_is_held_only_against_a_candidate_who_matched_it(candidates, findings, expected):
    said = told(trial_wording.verdicts, textbook(), having(tried(*candidates), *findings), "present")
    assert [part for part in (POOR, EASY) if part in said] == expected


def test_arms_that_take_the_lead_each_have_their_verdict_and_a_candidate_is_named_once_for_its_gaps():
    results = configured(in_arms(TEXTBOOK, [[20, 5], [5, 20]]), margin=0.125)
    whole = results.analysis()
    arms = (tried(candidate("m", BAD, n=90), reading=whole.arms[0]), tried(candidate("m", n=30), reading=whole.arms[1]))
    reading = having(tried(candidate("m", UNSURE), reading=replace(whole, arms=arms)), k.WholeExceedsArms(0.5, True))
    assert told(trial_wording.verdicts, results, reading, "present") == (
        "The candidate “m” in the arm “b” is as good as the panel, within a margin of 0.125. The candidate “m” in the "
        "arm “a” is worse than the panel. The candidate “m” rated only 60.0% to 90.0% of the items compared, and was "
        "judged on those alone."
    )
    assert told(trial_wording.results, results, reading).startswith("On 90 items, kappa between “m” in the arm “a” and")
    assert told(trial_wording.summary, results, [reading, tried(candidate("m"))]).startswith(
        "In 3 comparisons of “m” with the panel, the verdict is “as good” in 2 and “worse” in 1."
    )


def test_items_in_several_arms_are_counted_in_each_for_a_candidate():
    reading = replace(tried(candidate("m", n=80)), distinct=Distinct(50, 50, 50))
    said = told(trial_wording.results, textbook(), reading)
    assert said.startswith("On 80 items (each counted once for each of its arms), kappa between")
    assert "rated only 80.0% of the items" in said


def test_several_variables_count_each_candidates_verdicts_and_one_gives_them():
    first = tried(candidate("n", BAD), candidate("m", UNSURE))
    second = having(tried(candidate("m", n=75), candidate("n", BAD)), GUESSERS)
    untried = textbook().analysis()
    assert told(trial_wording.summary, textbook(), [first, untried, second, tried(candidate("m", UNSURE))], "past") == (
        "In 2 comparisons of “n” with the panel, the verdict was “worse” in 2. In 3 comparisons of “m” with the panel, "
        "the verdict was “as good” in 1 and “inconclusive” in 2. However, the panel included raters who were no better "
        "than chance, and was thus easy to match. The candidate “m” rated only 75.0% of the items compared, and was "
        "judged on those alone."
    )
    assert told(trial_wording.summary, textbook(), [untried, first]) == (
        "The candidate “n” is worse than the panel. For “m”, the comparison with the panel is inconclusive."
    )
    assert told(trial_wording.summary, textbook(), [first, second]).count("comparisons of") == 2


def test_past_six_candidates_their_verdicts_are_counted_together():
    six = [tried(*(candidate(name, gap) for name in "abcdef")) for gap in (BAD, GOOD)]
    assert told(trial_wording.summary, textbook(), six).count("In 2 comparisons of “") == 6
    assert told(trial_wording.summary, textbook(), [*six, tried(candidate("g"))]) == (
        "In 13 comparisons of a candidate with the panel, the verdict is “as good” in 7 and “worse” in 6."
    )


APART = (
    "left out of the panel’s agreement, and compared with the panel on the items that it and at least two members had "
    "rated. Its kappa over all pairs of the candidate and a member was set against "
)
VERDICT = (
    "A candidate was judged as good as the panel if the lower limit of that interval was above {}, and otherwise worse "
    "if its upper limit was below zero."
)


def test_the_methods_of_one_candidate():
    assert told(trial_wording.methods, configured(textbook(), candidates=("m",)), [tried(candidate("m"))]) == (
        f"The candidate was {APART}Cohen’s kappa within the panel, on the same items. The difference has a score "
        f"interval of its own. {VERDICT.format('−0.05')}"
    )


def test_the_methods_of_several_candidates_on_categories_and_scores():
    results = configured(textbook(), candidates=("m", "n"), interval="wald", margin=0.125, epsilon=0.075)
    constant = tried(candidate("m", is_constant=True))
    readings = [
        tried(candidate("m"), candidate("n", alt_test=duels(1))),
        tried(candidate("m", coefficient=ICC_2_1), reading=scored().analysis()),
        replace(tried(candidate("m", coefficient=FleissKappa())), arms=(constant,)),
    ]
    assert told(trial_wording.methods, results, readings) == (
        f"Each candidate was {APART}each variable’s coefficient within the panel, on the same items. The difference "
        "has a Wald interval. Its ICC for absolute agreement, over all pairs of the candidate and a member, was set "
        "against the intraclass correlation ICC(2,1) (two-way random effects, absolute agreement, single rating) "
        "within the panel, on the same items. The interval of the difference used the MOVER method (Zou and Donner, "
        f"2008). {VERDICT.format('−0.125')} One that gave the same rating to every item was judged worse, whatever the "
        "interval, if the panel’s own value was above zero. The alternative annotator test (Calderon et al., 2025) "
        "used ε = 0.075 and a false discovery rate of 5%."
    )
    assert "One that gave the same rating" in told(trial_wording.methods, results, [constant])


def test_a_candidate_level_with_the_panel_has_its_figures():
    assert "a difference of 0.00 (−0.10 to 0.05)." in told(trial_wording.results, textbook(), tried(candidate("m", 0)))
