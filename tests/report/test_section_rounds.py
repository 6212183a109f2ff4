"""Rounds and arms of several variables, the team from round to round, and the workbook's sheet of raters."""

from statistics import mean

import polars as pl
import pytest

import interjuge
from interjuge.report.document import Figure, Table
from interjuge.report.sections import comparisons, team
from interjuge.report.writer import Writer
from tests.findings.staging import in_arms
from tests.report.parts import captions, column, headings, lines, of, shown
from tests.report.test_section_across import LABELS, SCORES, analysed, cells, drawn, long_form
from tests.spans import plain as spans
from tests.support import TEXTBOOK, plain_kappa

TAGS = {"tags": {"type": "multilabel", "categories": ["k", "l"]}}


def tagged(who, *more, **keys):
    """Raters give the labels k and l."""
    rows = long_form(dict.fromkeys("kl", LABELS), who, *more, **keys)
    return [row | {"tags": ";".join(x for x in "kl" if row[x] == "x") or "[]"} for row in rows]


def test_each_label_has_its_own_rounds_under_its_own_name():
    rows = tagged("AB", rounds=3, items=20)
    results = analysed(TAGS, rows, require={"items": 1})
    found = shown(comparisons, results)
    names = ["tags: all labels together", "tags: k", "tags: l"]
    for kind in (Figure, Table):
        assert [caption.partition(".")[0] for caption in captions(of(kind, found))] == names
    for label, table in zip("kl", of(Table, found)[1:], strict=True):
        given = [
            [[row[label] for row in rows if (row["round"], row["rater"]) == (n, who)] for who in "AB"]
            for n in (1, 2, 3)
        ]
        assert list(map(float, column(table, "κ"))) == pytest.approx([plain_kappa(*own) for own in given], abs=0.0051)
    assert [own["variable"] for own in results.to_dict()["requirements"]] == ["tags", "tags[k]", "tags[l]"]


@pytest.mark.parametrize(
    ("arms", "rows", "note"),
    [
        (2, 1, ""),
        (3, 3, "The intervals are not adjusted for the number of comparisons."),
        (
            13,
            12,
            "With this many arms, each is compared with the first that has a coefficient. "
            "The intervals are not adjusted for the number of comparisons.",
        ),
    ],
)
def test_the_note_on_the_differences_between_arms(arms, rows, note):
    (table,) = of(Table, shown(comparisons, in_arms(*[TEXTBOOK] * arms)))
    assert (len(table.rows), table.note) == (rows, note)


TEAMS = ["ABZ", "ABC", "ABC", "ABC", "AB", "BCDE", "BCD", "ABDE"]


def test_the_last_six_rounds_of_a_team_that_scores():
    rows = long_form(
        {"p": SCORES}, "ABCDEZ", rounds=8, change=lambda row: row["rater"] in TEAMS[row["round"] - 1] and row
    )
    results = analysed({"p": SCORES}, rows, raters=list("ZEDCBA"))
    (table,) = team.over_time(Writer(results), results.analyses)
    assert (table.caption, table.note) == (
        "p. Each rater’s mean absolute difference from the others, round by round, with the number of items.",
        "2 earlier rounds are in the results file.",
    )
    assert (table.header, column(table, 0)) == (["Rater", *(f"Round {n}" for n in range(3, 9))], list("EDCBA"))
    last = {(row["rater"], row["item"]): row["p"] for row in rows if row["round"] == 8}
    gap = mean(abs(last["E", item] - mean(last[who, item] for who in "ABD")) for item in range(12))
    assert cells(table)[1][-2:] == ["–", f"{gap:.2f} (12)"]
    assert lines(team.changes(Writer(results))) == [
        "The team. C rated nothing in round “5”. E, D, and C joined in round “6”. A rated nothing in round “6”. "
        "E rated nothing in round “7”. E and A joined in round “8”. C rated nothing in round “8”."
    ]


@pytest.mark.parametrize(("count", "tables"), [(50, 1), (51, 0)])
def test_a_team_of_over_fifty_has_no_table(count, tables):
    results = drawn({"p": LABELS}, [f"r{n}" for n in range(count)], rounds=2, items=4, interval="wald")
    assert len(list(team.over_time(Writer(results), results.analyses))) == tables


def test_raters_are_followed_on_the_coefficient_of_a_pair():
    results = drawn({"p": LABELS}, "ABC", rounds=2, headline="gwet_ac1")
    (table,) = team.over_time(Writer(results), results.analyses)
    assert table.caption.startswith("p. Each rater’s κ against the others")


def test_the_sheet_of_raters_has_each_variable_with_the_latest_round_first_and_no_arm():
    def change(row):
        return None if row["rater"] == "zoe" and (row["round"] == 1 or row["item"] < 2) else row

    results = drawn({"p": LABELS, "q": LABELS}, ["max", "ann", "zoe"], {"a": 9, "b": 5}, 2, change=change)
    titles, found = team.sheet(Writer(results))
    assert titles == [
        "Rater",
        "In the report",
        "Variable",
        "Round",
        "n",
        "Agreement with the others",
        "κ against the others",
        "Coefficient without the rater",
    ]
    raters = [("ann", "B", 14), ("max", "A", 14), ("zoe", "C", 10)]
    assert [row[:5] for row in found] == [
        [rater, alias, variable, round_, n]
        for round_, size in (("2", 3), ("1", 2))
        for variable in "pq"
        for rater, alias, n in raters[:size]
    ]


def test_two_raters_have_only_their_number_of_items_in_the_sheet():
    assert team.sheet(Writer(in_arms(TEXTBOOK, TEXTBOOK))) == (["Rater", "n"], [["A", 200], ["B", 200]])


def test_the_sheet_names_each_label_of_a_set_and_none_of_spans():
    def named(results):
        titles, rows = team.sheet(Writer(results))
        return [row[titles.index("Variable")] for row in rows] if "Variable" in titles else len(rows)

    assert named(analysed(TAGS, tagged("AB"))) == ["tags", "tags", "tags[k]", "tags[k]", "tags[l]", "tags[l]"]
    assert named(interjuge.analyze(spans.table(*spans.drawn(1)), **spans.KEYS)) == 3


def test_the_earlier_rounds_of_spans_have_no_results_of_their_own():
    rows = spans.table(*spans.drawn(1)).with_columns(round=pl.col("doc").str.len_chars(), label=pl.lit("x"))
    keys = spans.KEYS | {"columns": spans.COLUMNS | {"round": "round"}, "categories": ["x"]}
    results = interjuge.analyze(rows.drop_nulls("start"), **keys)
    assert (results.rounds, headings(shown(comparisons, results))) == (("2", "3"), ["Round by round"])
