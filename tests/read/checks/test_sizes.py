"""The size of a study in which everything counts at once, by the manual's rules. The data are synthetic."""

import pytest

from interjuge.core import limits
from interjuge.read.checks.pages import printed_cells
from tests.read.loading import LONG, XY

# Two rounds of three arms. With all arms together, they make eight groups of results.
PANEL = [f"{r}{g}{n},{r},{g},{who},x,x" for r in "12" for g in "uvw" for n in "ab" for who in "ABCMN"]
KEYS = {
    "columns": {"item": "id", "round": "r", "arm": "g", "rater": "who"},
    "variables": {"p": {"categories": [*"xyz"]}, "q": {"categories": [*"wxyz"], "type": "multilabel"}},
    "candidates": ["M", "N"],
    "rater_groups": {"s": ["A"], "t": ["B"], "u": ["C"]},
}
SUBSETS = 1 + 3 + 3 + 2 * 2
FIGURES = (1 + 3) + (5 + 4)


@pytest.mark.parametrize(
    ("limit", "count", "keys", "words"),
    [
        ("ANALYSES", 8 * (1 + 5) * SUBSETS, {}, "analyses"),
        ("TABLE_CELLS", 8 * 9 * SUBSETS, {}, "matrix cells"),
        # G rates in one arm of one round, and H has a row but no rating.
        ("RATER_FIGURES", (8 * 5 + 2) * FIGURES, {}, "figures about raters"),
        ("REFERENCE_CELLS", 8 * 5 * (6 * 9 + 100 * FIGURES), {"reference": "G"}, "cells"),
    ],
)
def test_the_limits(read, monkeypatch, limit, count, keys, words):
    text = " / ".join(["id,r,g,who,p,q", *PANEL, "2wa,2,w,G,,x", "1ua,1,u,H,,"])
    monkeypatch.setattr(limits, limit, count - 1)
    found = read(text, KEYS | keys, overlap="partial")
    assert found.gives(f"study.yaml: … make {count:,} {words}; the limit is {count - 1:,}.")
    monkeypatch.setattr(limits, limit, count)
    assert read(text, KEYS | keys, overlap="partial").said == ""


def test_a_raters_items_are_counted_by_their_frequencies_and_in_all_arms(read, monkeypatch):
    """A has 19, 20 and 39 items, and B has 19, 1 and 20: three of these are under twenty."""
    monkeypatch.setattr(limits, "REFERENCE_CELLS", 1)
    text = "g,A,B,G,n / u,x,y,x,19 / w,x,,x,19 / w,y,y,x,1"
    found = read(text, XY, raters=["A", "B"], reference="G", columns={"arm": "g", "frequency": "n"})
    assert found.gives(f"…with the reference would make {6 * 100 * 3 + (3 * 6 + 3) * 4:,} cells")


def test_only_the_first_limit_that_is_passed_is_told(read, monkeypatch):
    monkeypatch.setattr(limits, "ANALYSES", 0)
    monkeypatch.setattr(limits, "TABLE_CELLS", 0)
    said = read("id,who,v / 1,A,x / 1,B,y", LONG).said
    assert ("analyses; the limit" in said, "matrix cells" in said) == (True, False)


def cells(read, monkeypatch, text, keys):
    """As the refusal gives them."""
    monkeypatch.setattr(limits, "PDF_CELLS", 1)
    return int(read(text, keys).said.partition("about ")[2].split()[0].replace(",", ""))


def test_a_pdf_of_everything(read, monkeypatch):
    """The last round has two arms, and so three results."""
    text = " / ".join(["id,r,g,who,p,q", *(row for row in PANEL if not row.startswith("2v"))])
    subsets = 10 * 3 * (3**2 + 3 * 2)
    for_each_question = 15 * 5 + 8 * 2 + len("u v w 1 2") // 4 + subsets
    results = 3 * ((90 + 9 + len("x y z") // 4) + (5 * 90 + len("w x y z") // 4))
    assert cells(read, monkeypatch, text, KEYS) == 6 * for_each_question + results


def test_a_pdf_has_a_line_for_each_rater_who_reads_again(read):
    rows = [f"1,{who},{when},x" for who in "ABC" for when in "12"]
    found = read(" / ".join(["id,who,t,v", *rows]), LONG, columns=LONG["columns"] | {"occasion": "t"})
    assert printed_cells(found.trace.seen, found.study) == 94 + 15 * 3 + 10 * (3 + 4)


def test_a_variables_name_is_printed_for_each_of_its_questions(read, monkeypatch):
    keys = LONG | {"columns": {"item": "id", "rater": "who"}, "type": "multilabel", "variables": ["twelve marks"]}
    assert cells(read, monkeypatch, "id,who,twelve marks / 1,A,x / 1,B,y", keys) == 3 * (90 + 12 // 4)
