"""What is said of the items in conflict, and their table, on counts set by hand."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.conflicts import Conflicts
from interjuge.core.analysis import Distinct
from interjuge.core.study import Workbooks
from interjuge.report import conflicts
from interjuge.report.writer import Writer
from tests.findings.staging import in_rounds, kept, scored, sized, textbook, with_part
from tests.report.figures import configured, renamed, told
from tests.report.parts import lines, variables
from tests.support import frame

BEFORE = " Agreement was measured on the ratings given before any decision."
PER_ARM = "An item is counted here once for each of its arms."


def deciding(results):
    return configured(results, decisions=Workbooks((), ()))


def disputed(*counts):
    return with_part(textbook().analysis(), Conflicts(*counts))


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((9, 9, 0, 0), "All were settled by a decision." + BEFORE),
        ((9, 0, 0, None), "All remained open."),
        ((9, 0, 0, 4), "All remained open (4 with a majority label)."),
        ((9, 0, 0, 9), "All remained open (each with a majority label)."),
        (
            (9, 7, 0, 2),
            "Of these, 7 were settled by a decision and 2 remained open (each with a majority label)." + BEFORE,
        ),
        (
            (9, 2, 3, 1),
            "Of these, 3 were rated again in a later round, 2 were settled by a decision, and 4 remained open (one "
            "with a majority label)." + BEFORE,
        ),
        ((9, 0, 9, 0), "Of these, 9 were rated again in a later round. No conflict remained open."),
    ],
)
def test_what_became_of_the_conflicts_is_told_only_if_the_study_takes_decisions(counts, expected):
    results = variables(disputed(*counts))
    opening = "There were 9 conflicts (items on which the ratings differed) among the 100 items."
    assert lines(conflicts.notice(Writer(deciding(results)))) == [f"Conflicts. {opening} {expected}"]
    assert "remained" not in told(conflicts.sentences, results, results.overall[0])
    assert list(conflicts.notice(Writer(results))) == []


def test_no_conflict_has_no_outcome():
    results = deciding(variables(disputed(0, 0, 0, 0)))
    assert told(conflicts.sentences, results, results.overall[0]) == (
        "There was no conflict between the ratings of any item."
    )


def test_only_variables_with_items_to_compare_are_counted_and_scores_say_nothing():
    shared = replace(disputed(4, 0, 0, None), distinct=Distinct(50, 50, 50))
    results = variables(scored().analysis(), shared, sized(disputed(0, 0, 0, None), paired=0), disputed(3, 0, 0, None))
    expected = (
        "Across the 2 categorical variables, there were 7 conflicts (items on which the ratings of a variable "
        f"differed). {PER_ARM}"
    )
    assert [told(conflicts.sentences, results, own) for own in results.overall] == ["", expected, "", expected]
    assert lines(conflicts.notice(Writer(deciding(results)))) == [f"Conflicts. {expected} All remained open."]


def test_the_one_variable_that_has_conflicts_goes_by_its_title():
    results = variables(scored().analysis(), renamed(disputed(1, 0, 0, None), titles={"en": "Pain"}))
    assert told(conflicts.sentences, results, results.overall[1]) == (
        "For the variable “Pain”, there was one conflict (an item on which the ratings differed) among the 100 items."
    )


@kept
def crossed():
    """Two variables in two rounds of 4 and 5 items, and two arms. They have 1 and 2 conflicts, then 3 and none."""
    given = frame(
        r="1 1 1 1 2 2 2 2 2",
        arm="p q p q p q p q p",
        u_A="x y x y x y x y x",
        u_B="x y x x y x y y x",
        v_A="x y x y x y x y x",
        v_B="y x x y x y x y -",
    )
    keys = {"categories": ["x", "y"], "columns": {"round": "r", "arm": "arm"}}
    return interjuge.analyze(given, raters=["A", "B"], variables={"u": {"title": "Pain"}, "v": None}, **keys)


def test_the_table_has_a_row_for_each_variable_and_round_and_none_for_an_arm():
    (table,) = conflicts.table(Writer(crossed()))
    assert (table.header, table.align) == (["Round", "Variable", "Items compared", "Conflicts"], "llrr")
    assert sorted(table.rows) == [
        ["1", "Pain", "4", "1"],
        ["1", "v", "4", "2"],
        ["2", "Pain", "5", "3"],
        ["2", "v", "4", "0"],
    ]
    assert table.note == "Over the two rounds, there were 6 conflicts."


def test_the_first_page_gives_the_last_round_then_all_then_the_stale_decisions():
    assert lines(conflicts.notice(Writer(replace(deciding(crossed()), stale=("one", "two"))))) == [
        "Conflicts. In round “2”, across the 2 categorical variables, there were 3 conflicts (items on which the "
        "ratings of a variable differed). All remained open. Over the two rounds, there were 6 conflicts. All remained "
        "open. 2 decisions no longer hold, because their items’ ratings have changed since; the workbook lists them "
        "again."
    ]


def test_the_same_items_are_counted_over_the_rounds_only_with_decisions():
    results = configured(crossed(), same_items=True)
    assert told(conflicts.over_the_rounds, results) == ""
    assert told(conflicts.over_the_rounds, deciding(results)).startswith("Over the two rounds, there were 6 conflicts.")


def test_with_decisions_the_table_has_those_settled_and_those_open():
    readings = [replace(disputed(*own), distinct=Distinct(50, 50, 50)) for own in ((9, 2, 3, None), (5, 5, 0, None))]
    (table,) = conflicts.table(Writer(deciding(variables(readings[0], scored().analysis(), readings[1]))))
    assert (table.header, table.align) == (["Variable", "Items compared", "Conflicts", "Settled", "Open"], "lrrrr")
    assert (table.rows, table.note) == ([["a", "100", "9", "2", "4"], ["c", "100", "5", "5", "0"]], PER_ARM)


@pytest.mark.parametrize(("count", "plain", "decided"), [(1, 0, 0), (4, 1, 1), (5, 0, 1), (52, 0, 1)])
def test_one_variable_has_no_table_and_many_only_with_decisions(count, plain, decided):
    results = variables(*[textbook().analysis()] * count)
    assert [len(list(conflicts.table(Writer(own)))) for own in (results, deciding(results))] == [plain, decided]


def test_the_table_has_the_last_sixty_rounds():
    (table,) = conflicts.table(Writer(in_rounds(61)))
    assert (table.header[:2], table.rows) == (
        ["Round", "Items compared"],
        [[str(n), "100", "13"] for n in range(2, 62)],
    )
