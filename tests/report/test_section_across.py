"""The tables that many variables share."""

from dataclasses import replace
from itertools import product
from random import Random

import interjuge
from interjuge.findings import kinds
from interjuge.report.document import Paragraph, Table
from interjuge.report.sections import across, comparisons, raters
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, in_rounds, scored, sized, textbook, trio
from tests.report.parts import blocks, captions, column, of, shown, variables
from tests.support import PARADOX, TEXTBOOK, frame, plain, plain_kappa

LABELS, SCORES = {"categories": ["x", "y"]}, {"type": "continuous"}


def long_form(questions, who, arms=None, rounds=1, days=1, change=None, items=12):
    """A row for each rater, item and day. `arms` gives their sizes, and `change` may alter a row, or drop it."""
    draws, rows = Random(1), []
    for round_, (arm, size) in product(range(1, rounds + 1), (arms or {"": items}).items()):
        for item in range(size):
            truth = {name: draws.gauss(0, 1) for name in questions}
            for rater, day in product(who, range(1, days + 1)):
                row = {"item": item, "round": round_, "arm": arm, "rater": rater, "occasion": day}
                for name, own in questions.items():
                    seen = truth[name] + draws.gauss(0, 0.4)
                    labels = own.get("categories")
                    row[name] = (
                        labels[(seen > 0) + (len(labels) > 2 and seen > 0.7)] if labels else round(50 + 9 * seen)
                    )
                rows.append(change(row) if change else row)
    return [row for row in rows if row]


def analysed(questions, rows, **keys):
    """Each facet that varies is a column. Unless the keys say otherwise, items differ between arms and rounds."""
    table = {name: [row[name] for row in rows] for name in rows[0]}
    columns = {name: name for name in ("item", "round", "arm", "rater", "occasion") if len(set(table[name])) > 1}
    keys = ({"same_items": False} if {"arm", "round"} & set(columns) else {}) | keys
    return interjuge.analyze(frame(**table), columns=columns, variables=questions, **keys)


def drawn(questions, who, arms=None, rounds=1, days=1, change=None, items=12, **keys):
    return analysed(questions, long_form(questions, who, arms, rounds, days, change, items), **keys)


def cells(table):
    return [[plain(cell) for cell in row] for row in [table.header, *table.texts()]]


def test_tables_of_one_kind_are_joined_and_those_that_differ_name_their_variables():
    writer = Writer(variables(*[textbook().analysis()] * 9))

    def own(reading):
        name = reading.variable.name
        note = "n" if name in "abc" else "m"
        yield Table(f"{name}, round 2. Own.", ["", "n"], [["arm", ""], [name, "1"]], "lr", note, bold_rows={0})
        yield from [Paragraph("A text.")] * (name == "b")

    text, first, second = across.each(writer, own, writer.summarised[:7])
    assert text == Paragraph("A text.")
    assert (first.caption, second.caption) == ("“a”, “b”, and “c”. Round 2. Own.", "4 variables. Round 2. Own.")
    assert first.rows == [row for name in "abc" for row in ([name, ""], ["\u2003arm", ""], [name, "1"])]
    assert (first.bold_rows, first.note) == ({0, 1, 3, 4, 6, 7}, "n")


def test_arms_without_a_coefficient_are_no_end_and_have_no_test():
    def row(*tables, **keys):
        results = in_arms(*tables, **keys)
        return cells(across.arms(Writer(results), [results.analysis()]))

    assert row(PARADOX, CONSTANT, TEXTBOOK)[1][1:3] == ["0.29 (a)", "0.73 (c)"]
    assert row(CONSTANT, CONSTANT, CONSTANT) == [[""], [""]]


def test_two_numbered_arms_that_share_the_items_of_one_variable():
    questions = dict.fromkeys("pqrst", LABELS)

    def change(row):
        return row | {"t": "-"} if row["arm"] == "1" else row

    rows = long_form(questions, "AB", {"1": 30, "2": 20}, change=change)
    table = of(Table, blocks(analysed(questions, rows, same_items=True, scale="krippendorff"), "Comparison of arms"))[0]
    first, second = (
        plain_kappa(*([row["p"] for row in rows if (row["arm"], row["rater"]) == (arm, who)] for who in "AB"))
        for arm in "12"
    )
    assert table.header == ["", "“2” minus “1”", "Test"]
    assert column(table, 1)[0].split()[0] == f"{second - first:+.3f}".replace("-", "−")
    assert cells(table)[-1] == ["t", "–", "–"]
    assert table.note == (
        "The arms share items, or groups of items, and the comparisons allow for that. "
        "Nothing is adjusted for the number of variables."
    )


def test_a_numbered_arm_has_no_capital_after_its_figure():
    results = interjuge.analyze(arms={"1": PARADOX, "2": TEXTBOOK, "3": [[9, 0], [0, 9]]}, categories=["y", "n"])
    assert cells(across.arms(Writer(results), [results.analysis()]))[1][1:3] == ["0.29 (arm 1)", "1.00 (arm 3)"]


def test_the_last_five_of_seven_rounds_and_the_last_change():
    """Kappa is 0.1 in the first round, and gains 0.1 in each but the last."""
    tables = {str(n): [[10 + own, 10 - own], [10 - own, 10 + own]] for n, own in enumerate([1, 2, 3, 4, 5, 6, 9], 1)}
    results = interjuge.analyze(rounds=tables, categories=["y", "n"], scale="krippendorff")
    table = across.rounds(Writer(results), [results.analyses])
    header, (*row, change) = cells(table)
    assert header == ["", "", "Round 3", "Round 4", "Round 5", "Round 6", "Round 7", "Change"]
    assert (row, change.split()[0]) == (["", "κ", "0.300", "0.400", "0.500", "0.600", "0.900"], "+0.300")
    unadjusted = "The intervals are not adjusted for the number of comparisons."
    assert table.note == f"{unadjusted} 2 earlier rounds are in the results file."
    five = in_rounds(5)
    assert across.rounds(Writer(five), [five.analyses]).note == unadjusted
    assert cells(across.rounds(Writer(replace(five, comparisons=())), [five.analyses]))[1][-1] == "–"


def test_the_note_on_raters_says_only_what_holds_for_some_variable():
    def note(*readings):
        writer = Writer(variables(*readings))
        (table,) = across.raters(writer, writer.outcome.overall)
        return table.note.removeprefix("The results file has each rater and each pair of raters on each of them.")

    usual = trio().analysis()
    assert note(usual, usual) == ""
    assert note(usual, having(usual, kinds.WholeExceedsArms(0.5, True))) == (
        " These kappas pool the arms, which inflates them: they serve only to compare the raters."
    )
    twice = drawn({"p": LABELS}, "ABC", {"a": 9, "b": 7}, same_items=True).analysis()
    assert note(twice, twice) == " An item is counted here once for each of its arms."


def test_fifty_raters_are_all_listed_and_a_cut_keeps_its_caption():
    def listed(count):
        results = drawn({"p": LABELS}, [f"r{n}" for n in range(count)], items=6)
        (table,) = across.raters(Writer(results), results.overall)
        return len(table.rows), table.caption.partition(":")[0]

    caption = "Each rater against the others, over one variable."
    assert [listed(50), listed(51)] == [(50, caption), (15, f"{caption} Listed")]


def test_the_shared_table_of_raters_leads_those_of_a_variable_with_its_own():
    tags = {"type": "multilabel", "categories": list("klmno")}

    def sets(row):
        return row | {"tags": ";".join(x for x in "klmno" if row[x] == "x") or "[]"}

    rows = long_form(dict.fromkeys("klmno", LABELS), "ABC", change=sets)
    found = shown(raters, analysed({"tags": tags, "k": LABELS}, rows, interval="wald"))
    assert captions(found)[:2] == ["Each rater against the others, over 5 labels.", "k. Each rater against the others."]


def test_a_variable_of_scores_among_many_has_a_table_of_raters_and_no_text():
    crowd = drawn({"p": SCORES}, [f"r{n}" for n in range(51)], items=6).analysis()
    found = shown(raters, variables(crowd, *[scored().analysis()] * 4))
    assert [type(block) for block in found[1:]] == [Table]


def test_each_of_many_labels_has_its_own_row_of_rounds():
    rows = long_form(dict.fromkeys("klmno", LABELS), "AB", rounds=2)
    rows = [row | {"tags": ";".join(x for x in "klmno" if row[x] == "x") or "[]"} for row in rows]
    results = analysed({"tags": {"type": "multilabel", "categories": list("klmno")}}, rows, interval="wald")
    table = of(Table, shown(comparisons, results))[0]
    last = [[[row[x] for row in rows if (row["round"], row["rater"]) == (2, who)] for who in "AB"] for x in "klmno"]
    assert column(table, 0) == [f"tags: {x}" for x in "klmno"]
    assert column(table, "Round 2") == [f"{plain_kappa(*own):.2f}" for own in last]


def test_variables_with_no_shared_item_are_left_out_of_the_tables_of_raters():
    usual = trio().analysis()
    results = variables(*[usual] * 3, sized(usual, paired=0), sized(scored(3).analysis(), paired=0))
    assert captions(shown(raters, results)) == ["Each rater against the others, over 3 variables."]
