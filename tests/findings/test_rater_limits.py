"""Both sides of each limit on the findings that name a rater, and on those of spans."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.analyses.repeatability import Repeatability
from interjuge.analyses.spans import Spans
from interjuge.core.estimate import Estimate
from interjuge.findings import aliases, kinds
from interjuge.findings.overview import records
from tests.findings.staging import found, kept, sized, textbook, trio, valued, with_part
from tests.spans.plain import analysed
from tests.support import counted, frame, rated

WEAK = RaterProfile("C", 20, without=0.6, kappa=0.1, dissent=9)
OTHERS = tuple(RaterProfile(name, 20, without=0.1, kappa=0.5, dissent=0) for name in "AB")


def with_panel(*profiles, whole=0.4, **figures):
    return with_part(valued(trio().analysis(), whole, **figures), Panel(profiles, ()))


def outlying(reading):
    return "".join(own.rater for own in found(kinds.OutlyingRater, reading))


@pytest.mark.parametrize(
    ("whole", "change", "named"),
    [
        (0.4, {"without": 0.431}, "C"),
        (0.4, {"without": 0.429}, ""),
        (0.1, {"without": 0.21}, "C"),
        (0.1, {"without": 0.209}, ""),
        (0.4, {"n": 5}, "C"),
        (0.4, {"n": 4}, ""),
        (0.4, {"kappa": 0.5}, ""),
        (0.4, {"dissent": 2.13}, "C"),  # the normal quantile of 5% / 3 is 2.128
        (0.4, {"dissent": 2.12}, ""),
    ],
)
def test_an_outlying_rater_has_enough_items_and_a_gain_that_is_worth_it(whole, change, named):
    assert outlying(with_panel(*OTHERS, replace(WEAK, **change), whole=whole)) == named


def test_a_rater_with_few_items_neither_hides_the_weakest_nor_counts_in_the_test():
    passing = RaterProfile("D", 4, without=0.4, kappa=-1, dissent=1)
    assert outlying(with_panel(*OTHERS, replace(WEAK, dissent=2.13), passing)) == "C"


def test_nobody_is_outlying_if_the_panel_gains_as_much_without_another():
    assert outlying(with_panel(OTHERS[0], replace(OTHERS[1], without=0.6), WEAK)) == ""


@pytest.mark.parametrize(("dissent", "named"), [(4.26, "C"), (4.25, "")])
def test_dissent_is_divided_by_the_root_of_the_design_effect(dissent, named):
    assert outlying(with_panel(*OTHERS, replace(WEAK, dissent=dissent), design_effect=4)) == named


@pytest.mark.parametrize(
    ("theirs", "another", "named"),
    [((5, 0.5), (5, 0.4), ""), ((5, 0.4), (5, 0.4), "C"), ((4, 0.5), (5, 0.4), "C"), ((5, 0.5), (4, 0.4), "C")],
)
def test_a_rater_who_is_nearer_the_reference_than_another_is_not_outlying(theirs, another, named):
    reading = with_panel(*OTHERS, WEAK)
    cases = {"C": theirs, "A": another}
    pairs = tuple(Pair(("G", name), n, reading.coefficient, Estimate(x, n)) for name, (n, x) in cases.items())
    assert outlying(with_part(reading, Reference(pairs))) == named


@pytest.mark.parametrize(("items", "raters"), [(5, [("C",)]), (4, [])])
def test_one_score_throughout_takes_a_handful_of_items(items, raters):
    results = rated("1 2 3 4 5 6", "2 1 3 5 4 7", ["3"] * items + ["-"] * (6 - items), type="continuous")
    assert [own.raters for own in found(kinds.ConstantScore, results.analysis())] == raters


def test_a_single_item_shows_no_constant_rater():
    reading = counted([[0, 1], [0, 0]], headline="brennan_prediger").analysis()
    assert (reading.result.estimate, found(kinds.ConstantRater, reading)) == (-1, [])


@kept
def twice():
    table = frame(A_1="1 5 9", A_2="2 4 9", B_1="1 4 9", B_2="2 4 8")
    return interjuge.analyze(table, raters=["A", "B"], occasions=[1, 2], type="continuous")


@pytest.mark.parametrize(
    ("shifts", "expected"),
    [
        ([(3, 10, 0.01), (-1, 10, 0.002), (9, 10, 0.5)], [(("A", "B"), -1, 3, 0.006)]),
        ([(3, 10, 0.024), (1, 10, 0.026)], [(("A",), 3, 3, 0.048)]),
        ([(3, 9, 0.001), (1, 10, None)], []),
    ],
)
def test_a_shift_between_occasions_has_the_range_and_the_least_p_of_those_who_moved(shifts, expected):
    reading = twice().analysis()
    moves = {name: Estimate(x, items, p=p) for name, (x, items, p) in zip("ABC", shifts, strict=False)}
    reading = with_part(reading, replace(reading.part(Repeatability), shifts=moves))
    assert found(kinds.OccasionShift, reading) == [kinds.OccasionShift(*own[:3], approx(own[3])) for own in expected]


def test_a_record_has_medians_the_most_items_and_the_first_of_the_weakest_variables():
    cases = [(10, 0.5, 0.7), (30, 0.2, 0.9), (20, 0.2, 0.6), (15, 0.9, 0.65), (99, None, 1)]
    readings = [with_panel(RaterProfile("A", n, None, agreement, kappa)) for n, kappa, agreement in cases]
    (own,) = records(readings)
    assert (own.usual.n, own.usual.kappa, own.usual.agreement, own.lowest) == approx((30, 0.35, 0.675, 0.2))
    assert own.weakest is readings[1]


def test_only_a_single_latin_letter_is_its_own_alias():
    study = replace(textbook().study, raters=())
    assert aliases(["7", "b", "é", "AB"], study) == {"7": "A", "é": "C", "AB": "D"}


def test_a_rater_who_shares_no_item_is_not_among_those_compared():
    results = rated("x y x -", "x y y -", "- - - y", categories=["x", "y"], overlap="partial")
    assert results.analysis().compared_raters == ("A", "B")


@kept
def marked():
    return analysed({"d": "ab cd"}, {"d": {"A": [(0, 2, "x")], "B": [(0, 2, "x")]}})


def with_spans(**figures):
    reading = marked().analysis()
    return with_part(reading, replace(reading.part(Spans), **figures))


def unmatched(*counts):
    return dict(zip(("label", "boundary", "both", "missed"), counts, strict=True))


@pytest.mark.parametrize(("count", "expected"), [(0, []), (1, [1]), (19, [19]), (20, [])])
def test_few_spans(count, expected):
    assert [own.count for own in found(kinds.FewSpans, with_spans(marked=count))] == expected


@pytest.mark.parametrize(("count", "expected"), [(4, []), (5, [0.125])])
def test_over_a_tenth_of_the_disputed_spans_stand_against_nothing(count, expected):
    reading = with_spans(unmatched=unmatched(10, 10, 10, 10), against_nothing=count, compared=100)
    assert [own.share for own in found(kinds.NothingMarked, reading)] == expected


def test_each_span_counts_against_a_rater_who_marked_nothing():
    given = {"d": {"A": [(0, 1, "x"), (3, 4, "x"), (4, 5, "y")], "B": [], "C": [(0, 1, "x")]}}
    assert analysed({"d": "ab cd"}, given).analysis().part(Spans).against_nothing == 3 + 1


@pytest.mark.parametrize(("counts", "expected"), [((1, 2, 4, 3), [("both", 0.4)]), ((4, 1, 0, 4), []), ((0,) * 4, [])])
def test_the_main_dispute_is_ahead_of_the_next(counts, expected):
    reading = with_spans(unmatched=unmatched(*counts), compared=50)
    assert [(own.way, own.share) for own in found(kinds.MainDispute, reading)] == expected


@pytest.mark.parametrize(
    ("matrix", "is_directed", "expected"),
    [
        ([[9, 0, 0], [0, 9, 1], [0, 1, 9]], True, [("y", "z", 2)]),
        ([[9, 0, 0], [0, 9, 1], [0, 1, 9]], False, []),
        ([[9, 1, 3], [1, 9, 0], [3, 0, 9]], False, [("x", "z", 3)]),
        ([[9, 2, 0], [0, 9, 1], [0, 1, 9]], True, []),
    ],
)
def test_confused_labels_take_two_swaps_and_no_tie(matrix, is_directed, expected):
    reading = with_spans(matrix=np.array(matrix), is_directed=is_directed)
    assert found(kinds.ConfusedLabels, reading) == [kinds.ConfusedLabels(*own) for own in expected]


@pytest.mark.parametrize(
    ("has_blanks", "tool", "expected"), [(False, None, [3]), (True, None, []), (False, "brat", [])]
)
def test_only_a_table_without_blanks_leaves_it_open_whether_a_document_was_seen(has_blanks, tool, expected):
    reading = sized(with_spans(has_blanks=has_blanks), items=10, rated=10, paired=9, complete=7)
    study = replace(marked().study, tool=tool)
    assert [own.count for own in found(kinds.UnmarkedOrUnseen, reading, study)] == expected


def test_the_gaps_in_the_reference_are_those_of_the_rater_who_has_most():
    span, seen = [(0, 1, "x")], {"1": "ABCG", "2": "AB", "3": "AC", "4": "BCG", "5": "AB"}
    given = {name: dict.fromkeys(raters, span) for name, raters in seen.items()}
    results = analysed({name: f"{name} ab" for name in seen}, given, reference="G")
    assert found(kinds.ReferenceGaps, results.analysis()) == [kinds.ReferenceGaps(3)]
