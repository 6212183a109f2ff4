"""Documents that the reference lacks, a crowd that marked nothing, and a frame that declares its labels."""

import polars as pl
import pytest

import interjuge
from interjuge.findings import kinds
from tests.spans.plain import COLUMNS, LABELS, analysed, drawn, table
from tests.support import said


@pytest.mark.parametrize(
    ("seen", "lacked"),
    [("ABG AB AG BG", 1), ("ABG AB A A", 3), ("ABG AB A B B B", 4), ("ABG AG BG G", None), ("ABCG ABG C C AB", 2)],
)
def test_the_most_documents_that_a_rater_saw_and_the_reference_lacks(seen, lacked):
    given = {str(at): {who: [(0, 2, LABELS[0])] for who in own} for at, own in enumerate(seen.split())}
    results = analysed(dict.fromkeys(given, "ab cd"), given, reference="G", overlap="partial")
    assert getattr(results.analysis().finding(kinds.ReferenceGaps), "count", None) == lacked


def test_a_crowd_that_marked_nothing_is_not_ranked():
    results = analysed({"d": "ab cd", "e": "xx yy"}, {name: {f"r{n}": [] for n in range(60)} for name in "de"})
    assert "The raters cannot be ranked" in said(results)[0]
    assert "ne peuvent pas être classés" in said(results, "fr")[0]


def test_the_labels_of_spans_come_from_an_enum():
    texts, given = drawn(1)
    typed = table(texts, given).with_columns(pl.col("label").cast(pl.Enum(LABELS)))
    assert repr(interjuge.analyze(typed, type="spans", columns=COLUMNS)) == repr(analysed(texts, given))


@pytest.mark.parametrize("labels", [{"x": "yes", "y": "no"}, ["yes", "no"]])
def test_the_categories_of_an_enum_take_labels(labels):
    typed = pl.DataFrame({"a": list("xyxy"), "b": list("xyyy")}).cast(pl.Enum(["x", "y"]))
    assert "yes 1 1 2 no 0 2 2" in said(interjuge.analyze(typed, raters=["a", "b"], labels=labels))[0]
