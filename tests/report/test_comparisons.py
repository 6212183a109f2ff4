"""Rounds against the one before, and arms against each other."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.core.analysis import Distinct
from interjuge.report.document import Heading, Table
from interjuge.report.sections import comparisons
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, in_arms, in_rounds
from tests.report.parts import captioned, captions, column, headings, of, shown, staged, text, variables
from tests.support import PARADOX, TEXTBOOK, frame


@pytest.mark.parametrize(("rounds", "earlier"), [(1, None), (2, 1), (6, 5), (7, 0)])
def test_up_to_five_earlier_rounds_get_their_matrix(rounds, earlier):
    expected = [] if earlier is None else ["Round by round", *(f"All items, round {n + 1}" for n in range(earlier))]
    assert headings(shown(comparisons, in_rounds(rounds))) == expected


@pytest.mark.parametrize(
    ("rounds", "first", "note"), [(40, "1", ""), (41, "2", "One earlier round is in the results file.")]
)
def test_the_last_forty_rounds_are_listed(rounds, first, note):
    table = captioned(shown(comparisons, in_rounds(rounds)), "Each round")
    assert (len(table.rows), table.rows[0][0], table.note, table.bold_rows) == (40, first, note, {39})


def test_the_last_rounds_arms_follow_the_rounds_and_an_empty_round_has_no_matrix():
    table = frame(
        round="1 1 2 2 2 2 3 3 3 3", arm="p q p p q q p p q q", A="x - x y x y x y x y", B="- y x y y x x y x y"
    )
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "columns": {"round": "round", "arm": "arm"}}
    results = interjuge.analyze(table, **keys)
    found = shown(comparisons, results)
    rounds = captioned(found, "Each round")
    assert column(rounds, "Round") == ["1", "2", "3", "3, p", "3, q"]
    assert column(rounds, "Change") == ["–", "–", "+1.00", "0.00", "+2.00"]
    assert (rounds.bold_rows, rounds.key) == ({2}, ("rounds",))
    assert headings(found) == ["Round by round", "All arms, round 2", "Comparison of arms"]
    assert column(captioned(found, "Round 3. Differences between arms in Cohen’s kappa."), "Arms") == ["“q” minus “p”"]
    assert "All arms, round 2. Number of items, by the category that each rater gave." in captions(found)


@pytest.mark.parametrize(("rounds", "matrices"), [(3, 4), (4, 0)])
def test_each_variable_has_its_own_history(rounds, matrices):
    same, other = "x y " * rounds, "y x " * rounds
    table = frame(round=[n // 2 for n in range(2 * rounds)], v_A=same, v_B=same, w_A=same, w_B=other)
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "columns": {"round": "round"}}
    found = shown(comparisons, interjuge.analyze(table, variables=["v", "w"], **keys))
    tables = [own for own in of(Table, found) if not own.is_matrix]
    assert [(own.key, column(own, "κ")) for own in tables] == [
        (("rounds", "v"), ["1.00"] * rounds),
        (("rounds", "w"), ["−1.00"] * rounds),
    ]
    assert ([name for name in headings(found) if len(name) == 1], len(of(Table, found)) - 2) == (["v", "w"], matrices)


def test_differences_have_the_decimals_of_the_scale():
    rounds = captioned(shown(comparisons, in_rounds(2, scale="krippendorff")), "Each round")
    arms = captioned(shown(comparisons, in_arms(TEXTBOOK, TEXTBOOK, scale="krippendorff")), "Differences")
    figures = " ".join([*rounds.rows[1][3:], *arms.rows[0][1:]]).replace(" to ", " ").split()
    assert [len(figure.partition(".")[2]) for figure in figures] == [3] * 9


def test_arms_that_cannot_be_compared():
    assert shown(comparisons, in_arms(TEXTBOOK)) == []
    _, paragraph = shown(comparisons, in_arms(TEXTBOOK, CONSTANT))
    assert (paragraph.text.split(". ")[-1][:34], paragraph.style) == ("The arms cannot be tested together", "")
    assert len(captioned(shown(comparisons, in_arms(TEXTBOOK, CONSTANT, PARADOX)), "Differences").rows) == 1


def test_one_pair_of_arms_that_share_items_is_enough_to_say_so():
    results = in_arms(TEXTBOOK, TEXTBOOK, TEXTBOOK)
    first, *others = results.comparisons
    assert "share items" in text(
        shown(comparisons, replace(results, comparisons=(replace(first, paired=True), *others)))
    )


def test_a_round_counts_each_item_once():
    results = staged(in_rounds(2), lambda own: replace(own, distinct=Distinct(50, 50, 50)))
    assert column(captioned(shown(comparisons, results), "Each round"), "n") == ["50", "50"]


def test_each_of_several_variables_has_a_heading_under_the_sections():
    found = shown(comparisons, variables(*[in_arms(TEXTBOOK, TEXTBOOK).analysis()] * 2))
    assert of(Heading, found) == [Heading("Comparison of arms", 2), Heading("a", 3), Heading("b", 3)]


def test_arms_that_cannot_be_tested_are_not_said_to_differ():
    results = in_arms(TEXTBOOK, CONSTANT)
    assert not Writer(results).arms_differ(results.analysis())


def test_arms_and_rounds_of_the_same_names_are_kept_apart():
    table = frame(round="1 1 1 1 2 2 2 2", arm="1 1 2 2 1 1 2 2", A="x y " * 4, B="x y x y x y y x")
    keys = {"raters": ["A", "B"], "categories": ["x", "y"], "columns": {"round": "round", "arm": "arm"}}
    results = interjuge.analyze(table, **keys)
    for order in (results.comparisons, results.comparisons[::-1]):
        writer = Writer(replace(results, comparisons=order))
        assert [own.between for own in writer.differences(results.analysis())] == ["arms"]
        assert [writer.change(arm).between for arm in results.analysis().arms] == ["rounds"] * 2
