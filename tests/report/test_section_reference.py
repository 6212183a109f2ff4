"""The tables against a reference, in arms."""

import pytest

from interjuge.findings import kinds
from interjuge.report.document import Table
from interjuge.report.sections import raters, reference
from interjuge.report.writer import Writer
from tests.findings.staging import having
from tests.report.parts import column, of, shown, staged
from tests.report.test_section_across import LABELS, analysed, drawn, long_form

SIZES = {"a": 12, "b": 9, "c": 7}


def tables(results):
    return list(reference.against_reference(Writer(results), results.analysis()))


@pytest.mark.parametrize(
    ("judged", "arms", "items"), [("ac", ["a", "c", "All arms"], ["12", "7", "19"]), ("b", None, ["9"])]
)
def test_arms_are_listed_if_two_have_the_reference(judged, arms, items):
    def change(row):
        return None if row["rater"] == "R" and row["arm"] not in judged else row

    (table,) = tables(drawn({"p": LABELS}, "ABR", SIZES, change=change, reference="R"))
    assert column(table, "n") == items * 2
    assert (column(table, "Arm") if "Arm" in table.header else None) == (arms and arms * 2)


def test_an_inflated_whole_is_left_out():
    results = drawn({"p": LABELS}, "ABR", SIZES, reference="R")
    inflated = staged(results, lambda own: own if own.arm else having(own, kinds.WholeExceedsArms(0.5, True)))
    assert column(tables(inflated)[0], "Arm") == list("abcabc")


@pytest.mark.parametrize(
    ("most", "items", "caption"),
    [
        (6, ["12", "9", "7"], "p. Each rater against the reference (R): Cohen’s kappa."),
        (
            5,
            ["28"],
            "p, all arms. Each rater against the reference (R): Cohen’s kappa. The arms are too many to list, and are "
            "pooled here; the results file has each. An item is counted here once for each of its arms.",
        ),
    ],
)
def test_too_many_arms_are_pooled(monkeypatch, most, items, caption):
    monkeypatch.setattr(reference, "MOST_ROWS", most)
    (table,) = tables(drawn({"p": LABELS}, "ABR", SIZES, reference="R", same_items=True))
    assert (column(table, "n"), table.caption) == (items * 2, caption)


def test_the_lowest_sensitivities_are_ranked_across_the_arms(monkeypatch):
    questions = {"p": {"categories": ["x", "y", "z"]}}
    rows = long_form(questions, "ABR", {"a": 40, "b": 50})
    truth = {(row["arm"], row["item"]): row["p"] for row in rows if row["rater"] == "R"}
    found = {}
    for row in (row for row in rows if row["rater"] != "R"):
        label = truth[row["arm"], row["item"]]
        found.setdefault((row["rater"], row["arm"], label), []).append(row["p"] == label)
    ranked = sorted((sum(hits) / len(hits), *who, str(len(hits))) for who, hits in found.items() if len(hits) >= 5)
    monkeypatch.setattr(reference, "MOST_ROWS", 11)
    monkeypatch.setattr(reference, "MOST_ACCURACY_ROWS", 10)
    table = tables(analysed(questions, rows, reference="R", same_items=True))[1]
    assert [tuple(row[:4]) for row in table.rows] == [own[1:] for own in ranked[:5]]


def test_raters_and_pairs_keep_the_symbol_of_a_pair_under_another_headline():
    against, each, pairs = of(Table, shown(raters, drawn({"p": LABELS}, "ABCR", reference="R", headline="gwet_ac1")))
    assert (against.header[3], each.header[3], pairs.header[3]) == ("κ", "κ against the others", "κ")
