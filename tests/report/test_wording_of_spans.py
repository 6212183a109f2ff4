"""The sentences, tables and chart of a study of spans, on a few spans that can be counted by eye."""

from dataclasses import replace

import pytest

from interjuge.analyses.spans import OnUnits, Spans
from interjuge.core.analysis import Distinct
from interjuge.findings import kinds as k
from interjuge.report.document import Figure, Table
from interjuge.report.remarks import remark
from interjuge.report.spans import details, wording
from interjuge.report.wording import full
from interjuge.report.writer import Writer
from tests.findings.staging import in_arms, kept, valued
from tests.report.figures import about, changed, renamed, told
from tests.report.parts import captions, column, lines, of
from tests.spans.plain import COLUMNS, analysed
from tests.support import TEXTBOOK, plain

TEXT = "aa bb cc dd ee ff gg hh"
GIVEN = {
    "1": {"A": [(0, 2, "x"), (3, 5, "x"), (6, 8, "x"), (9, 11, "y")], "B": [(0, 2, "x"), (3, 5, "x"), (6, 8, "y")]},
    "2": {"A": [(0, 2, "x"), (3, 5, "y")], "B": [(0, 2, "x"), (3, 8, "y")]},
}
"""Of 7 spans under x, 6 match. None of the 4 under y does, and z has none."""


@kept
def marked(given=GIVEN, **keys):
    return analysed({name: f"{TEXT} {name}" for name in given}, given, **keys)


def section(results, remarks=lambda _: ""):
    return list(details.section(Writer(results), remarks))


def with_whole(results, whole):
    return replace(results, analyses=(whole, *whole.arms, *results.analyses[1:]))


def test_the_section_of_two_raters():
    found = section(marked(labels={"x": "drug", "y": "dose"}), lambda own: f"On {own.variable.label}.")
    said, (coefficients, disputes, matrix), (chart,) = lines(found), of(Table, found), of(Figure, found)
    assert said[0].startswith("The comparison rests on 2 documents. Spans marked in all: 11. An exact match")
    assert said[-1] == "Limits. On None."
    assert [table.key for table in (coefficients, disputes, matrix)] == [("spans",), ("disputes",), ("matrix",)]
    assert column(coefficients, -1) == ["–", f"{7 / 36:.1%}", f"{5 / 36:.1%}", "0.0%"]
    assert column(disputes, 0) == ["All labels", "drug", "dose"]
    assert (matrix.header[0], matrix.over) == ("A", "B")
    assert matrix.caption.endswith("by the label that each rater gave.")
    assert [part.partition(":")[0] for part in chart.drawing.reads.split("; ")] == ["All labels", "dose", "drug"]
    assert chart.caption.endswith("in each way. The labels with the most disputed spans come first.")


def test_one_label_has_no_matrix_no_ranking_and_its_own_share_of_the_text():
    results = marked(categories=["x"], missing=["y"], unit="character")
    found = section(results)
    coefficients, _ = of(Table, found)
    assert (column(coefficients, 0), column(coefficients, "Characters marked")) == (["x"], ["14.0%"])
    assert of(Figure, found)[0].caption.endswith("disputed in each way.")
    assert told(wording.methods, results, results.analysis()).endswith(
        "one to one. The 4 spans with labels outside the study were left out. In addition, Cohen’s kappa was computed "
        "on characters (whitespace included), which counted as marked if a span overlapped them."
    )


def test_two_labels_have_a_matrix_unless_no_span_has_the_same_ends():
    assert [table.is_matrix for table in of(Table, section(marked(categories=["x", "y"])))] == [False, False, True]
    apart = {"1": {"A": [(0, 2, "x")], "B": [(0, 5, "y")]}}
    assert [table.is_matrix for table in of(Table, section(marked(apart)))] == [False, False]


def test_without_texts_or_spans_the_section_says_so():
    bare = marked(columns={key: own for key, own in COLUMNS.items() if key != "text"})
    assert of(Table, section(bare))[0].note.endswith("as the files do not hold the texts.")
    empty = marked({"1": {"A": [], "B": []}})
    assert lines(section(empty)) == [
        "No span was marked in a document that two raters saw, so there is no agreement to measure."
    ]
    assert (told(wording.verdict, empty, empty.analysis()), told(wording.results, empty, empty.analysis())) == ("", "")


def test_every_caption_has_the_title_of_the_variable():
    results = marked()
    results = replace(results, analyses=tuple(renamed(own, titles={"en": "Drugs"}) for own in results.analyses))
    assert [own.split()[0] for own in captions(section(results))] == ["Drugs.", "Drugs.", "Drugs.", "Drugs:"]


@pytest.mark.parametrize(("arms", "matrices"), [(8, 9), (9, 1)])
def test_eight_arms_have_their_matrices(arms, matrices):
    results, places = marked(), in_arms(*[TEXTBOOK] * 9).analysis().arms[:arms]
    whole = results.analysis()
    whole = replace(whole, arms=tuple(replace(whole, slice=own.slice) for own in places), distinct=Distinct(1, 1, 1))
    found = section(with_whole(results, whole), lambda own: "Mind." * (own.arm in (None, "b")))
    assert len({table.key for table in of(Table, found) if table.is_matrix}) == matrices
    assert lines(found)[0].startswith("The comparison rests on 1 document, each in one or more of the ")
    assert lines(found)[-2:] == ["All labels, all arms. Mind.", "All labels, b. Mind."]


@pytest.mark.parametrize(("count", "ending"), [(30, "come first."), (31, "The first 30 of 31 are drawn.")])
def test_thirty_labels_are_drawn(count, ending):
    results = marked()
    whole, label = results.analyses[:2]
    results = replace(results, analyses=(whole, *(renamed(label, label=f"l{n}") for n in range(count))))
    (chart,) = details._chart(Writer(results), whole)
    assert (chart.caption.endswith(ending), chart.drawing.reads.count(";")) == (True, 30)


@pytest.mark.parametrize(("labels", "rows"), [(19, 60), (20, 3 + 20)])
def test_past_sixty_rows_the_labels_are_not_given_by_arm(labels, rows):
    results, places = marked(), in_arms(TEXTBOOK, TEXTBOOK).analysis().arms
    each = [results.analyses[0], *(renamed(results.analyses[1], label=f"l{n}") for n in range(labels))]
    wholes = [replace(own, arms=tuple(replace(own, slice=arm.slice) for arm in places)) for own in each]
    results = replace(results, analyses=tuple(own for whole in wholes for own in (whole, *whole.arms)))
    assert len(of(Table, section(results))[0].rows) == rows


def test_the_full_wording_names_the_labels_and_only_the_disputes_that_occur():
    results = marked(labels={"x": "drug", "y": "dose"})
    assert told(wording.results, results, changed(results.analysis(), OnUnits, kappa=about(0))) == (
        "By label, the exact F1 ranged from 0.00 for “dose” to 0.86 for “drug”. Of the spans without an exact match, "
        "40.0% differed in their boundaries, 40.0% differed in their label, and 20.0% were missed by the other rater. "
        "On tokens, Cohen’s kappa pooled over the labels was 0.00 (95% CI, −0.10 to 0.05); unmarked text counts as "
        "agreement there."
    )


def test_full_agreement_has_no_range_of_labels_and_no_disputes():
    results = marked({"1": dict.fromkeys("AB", GIVEN["1"]["A"])})
    assert results.analysis().part(Spans).compared == 8
    assert told(wording.results, results, results.analysis()).startswith("On tokens, Cohen’s kappa pooled")


def test_the_other_f1_has_the_decimals_of_the_headline():
    results = marked()
    reading = valued(results.analysis(), 0.5, (0.499, 0.501))
    reading = valued(reading, 0.7123, (0.7, 0.72), reading.choice.second_opinion)
    assert told(wording.verdict, results, reading).startswith("The overlap F1 is 0.712 (95% CI, 0.700 to 0.720).")
    assert "Its value was 0.500 (95% CI, 0.499 to 0.501)." in (said := told(full, results, reading))
    assert "The overlap F1 was 0.712 (95% CI, 0.700 to 0.720)." in said


def test_precision_and_recall_depend_on_the_rater_only_if_they_differ():
    truth = [(0, 2, "x"), (3, 5, "x"), (6, 8, "y")]
    given = {"1": {"A": truth, "B": [(9, 11, "x")], "G": truth}, "2": {"A": truth[:1], "G": truth}}
    results = marked(given, reference="G", overlap="partial")
    assert told(wording.results, results, results.analysis()).endswith(
        "Against the reference, on 1 to 2 documents, precision was 0.00 to 1.00 and recall 0.00 to 0.67, depending on "
        "the rater."
    )
    results = marked({"1": {"A": truth[:2], "B": truth[1:], "G": truth}}, reference="G")
    assert told(wording.results, results, results.analysis()).endswith("precision was 1.00 and recall 0.67.")


def test_the_methods_say_what_was_done_to_the_spans():
    results = marked()
    account = replace(results.accounts[None], spans={"read": 12, "kept": 11, "discontinuous": 2, "trimmed": 0})
    said = told(wording.methods, replace(results, accounts={None: account}), results.analysis())
    assert "one to one. A discontinuous span was taken from its first start to its last end. For each label" in said


def test_two_raters_confuse_labels_without_being_counted_in_pairs():
    said = remark(Writer(marked()), marked().analysis(), k.ConfusedLabels("x", "y", 3))
    assert plain(said).endswith("are confused most often: 3 times.")
