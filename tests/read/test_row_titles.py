"""Titles that set a row or a column apart from the items and the raters."""

import polars as pl
import pytest

from interjuge.read import titles

TOTALS = """Total, Totals, Totaux, Grand Total, Subtotal, Sub-total, Sous-total, Overall total, Total général,
    Sum, Somme, Mean, Means, Average, avg, Moyenne, Median, Médiane, Std. Dev., StDev, Standard deviation, Écart-type"""
VAGUE = """All, Overall, Ensemble, Global, SD, std, ET, Variance, Min, Max, Minimum, Maximum, Mode, Moy, Tot, N, Count,
    Spread, Range, Étendue, Dispersion"""
VERDICTS = """Consensus, Majority, Majorité, Final, Finale, Truth, Gold, Référence, Adjudicated, Agreement, Accord,
    Difference, diff, Correct, Overall"""
REMARKS = """ID, Index, SD, Confidence, Confiance, Certainty, Comments, Commentaire, Remarque, Complete, Time,
    Timestamp, Date, Age"""


def kept(test, texts):
    return pl.DataFrame({"title": texts}).filter(test(pl.col("title")))["title"].to_list()


@pytest.mark.parametrize(
    ("test", "words"),
    [
        (titles.names_a_summary, TOTALS),
        (titles.sounds_like_summary, f"{TOTALS}, {VAGUE}"),
        (titles.names_a_verdict, f"{TOTALS}, {VERDICTS}"),
        (titles.names_a_remark, REMARKS),
    ],
    ids=["summary", "perhaps a summary", "verdict", "remark"],
)
def test_a_word_counts_anywhere_but_within_another(test, words):
    texts = [form.format(word.strip()) for word in words.split(",") for form in ("{}", "a_{}_2", "({})")]
    assert kept(test, [*texts, None, "Summer", "Marigold", "Image", "P01"]) == texts


def test_a_summary_has_no_other_word():
    texts = [f" {word.strip()} : " for word in TOTALS.split(",")]
    assert kept(titles.is_summary, [*texts, None, "Total hip", "Hip total", "All"]) == texts


def numbered(count, word="Case"):
    return [f"{word} {n}" for n in range(count)]


@pytest.mark.parametrize(
    ("items", "title", "is_unlike"),
    [
        *((numbered(5), title, True) for title in ("Notes", None, "Mean of 5", "5 readings")),
        *((numbered(5), title, False) for title in ("CASE 9", "lesion9", "P 9")),
        ([*numbered(4), "Other"], "Notes", True),
        ([*numbered(3), "Other"], "Notes", False),
        ([*numbered(3), None], "Notes", False),
        ([*numbered(4), "Slide 1"], "Mean of 5", True),
        ([*numbered(3), "Slide 1"], "Mean of 5", False),
        (["1", "2", None, "4", "5"], "Mean of 5", True),
    ],
)
def test_a_title_unlike_those_of_the_items(items, title, is_unlike):
    table = pl.DataFrame({"title": [*items, title], "is_item": [True] * len(items) + [False]})
    assert table.select(titles.is_unlike(pl.col("title"), pl.col("is_item")))[-1, 0] is is_unlike


def test_marks_that_are_no_id(read):
    marks = [
        "NA",
        "N/A",
        "n/a",
        "#N/A",
        "NaN",
        "nan",
        "NULL",
        "null",
        "<NA>",
        '"',
        "''",
        ",,",
        "”",
        "“",
        "»",
        "«",
        "〃",
    ]
    marks += ['-"-', '- " -', "id.", "Id.", "idem", "Idem", "ditto", "Ditto", "do."]
    rows = " / ".join('"{}",x,y'.format(mark.replace('"', '""')) for mark in marks)
    found = read(
        f"id,A,B / 1,x,x / {rows}", {"categories": ["x", "y"], "raters": ["A", "B"], "columns": {"item": "id"}}
    )
    assert found.gives("d.csv, lines 3, 4, 5, 6 and 7 (and 21 more rows): a rating, but no item id.")
