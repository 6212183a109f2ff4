"""Spans under the overlap headline, with one label, at the limits of their findings, and as a person reads them."""

import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.analyses import spans
from interjuge.analyses.spans import OnUnits, Spans
from interjuge.config import from_settings
from interjuge.core.study import Variable
from interjuge.findings import kinds
from interjuge.kinds import KINDS
from interjuge.read import load
from tests.findings.staging import found, kept, sized
from tests.spans import plain
from tests.spans.plain import COLUMNS, KEYS, analysed, drawn, table, trimmed
from tests.support import rated

TEXTS, GIVEN = drawn(12, "ABCD", 14)
GIVEN["d3"] = {"A": GIVEN["d0"]["A"], "B": []}
GIVEN["d4"] = {"C": GIVEN["d0"]["C"], "B": GIVEN["d0"]["B"]}
PANEL = {name: {r: s for r, s in own.items() if r != "B"} for name, own in trimmed(TEXTS, GIVEN).items()}


@kept
def loosely():
    """B is the reference, and so leaves two documents with a single rater."""
    return analysed(TEXTS, GIVEN, headline="span_f1_overlap", reference="B")


def test_each_rater_and_each_pair_follow_the_overlap_headline():
    whole = loosely().analysis()
    assert (whole.raters, whole.choice.second_opinion.key) == (tuple("ACD"), "span_f1")
    for own in whole.profiles:
        rest = {name: {r: s for r, s in ratings.items() if r != own.rater} for name, ratings in PANEL.items()}
        shared = sum(own.rater in ratings and len(ratings) > 1 for ratings in PANEL.values())
        assert (own.n, own.f1, own.without) == approx(
            (shared, plain.f1(PANEL, False, [own.rater]), plain.f1(rest, False))
        )
    assert [(own.raters, own.result.estimate, own.others["span_f1"].estimate) for own in whole.pairs] == [
        (tuple(two), approx(plain.f1(PANEL, False, two)), approx(plain.f1(PANEL, True, two)))
        for two in ("AC", "AD", "CD")
    ]


@pytest.mark.parametrize("label", [None, "y"])
def test_precision_and_recall_follow_it_too(label):
    study, pairs = trimmed(TEXTS, GIVEN, label), loosely().analysis(label).against_reference
    assert [own.raters for own in pairs] == [("B", name) for name in "ACD"]
    for pair in pairs:
        both = [[own[name] for name in pair.raters] for own in study.values() if set(pair.raters) <= {*own}]
        matches = sum(plain.most_matches(*own) for own in both)
        truth, theirs = (sum(len(own[side]) for own in both) for side in (0, 1))
        figures = pair.n, pair.others["precision"].estimate, pair.others["recall"].estimate
        assert figures == approx((len(both), matches / theirs, matches / truth))


def test_a_pair_has_the_interval_of_those_two_raters_alone_with_their_clusters():
    rows = table(TEXTS, GIVEN).with_columns(site=pl.col("doc").str.slice(1).cast(int) // 3)
    keys = KEYS | {"columns": COLUMNS | {"cluster": "site"}, "confidence": 0.8}
    pair = interjuge.analyze(rows, **keys).analysis().pairs[-1].result
    alone = interjuge.analyze(rows, **keys, raters=["C", "D"]).analysis().result
    assert (pair.estimate, pair.se, pair.clusters) == approx((alone.estimate, alone.se, 5))


@pytest.mark.parametrize(("most", "pairs"), [(4, 6), (3, 0)])
def test_pairs_are_left_out_past_so_many_raters(monkeypatch, most, pairs):
    monkeypatch.setattr(spans, "MOST_PAIRED_RATERS", most)
    whole, *labels = analysed(TEXTS, GIVEN).analyses
    assert (len(whole.pairs), len(whole.profiles), {own.profiles for own in labels}) == (pairs, 4, {()})


def test_the_counts_of_two_raters():
    """Of 9 spans, 2 match, 2 differ in label, 2 in boundary, and 3 are missed: two of them where B marked nothing."""
    first = [(0, 2, "x"), (3, 5, "y"), (6, 11, "x"), (12, 14, "z")]
    given = {"1": {"A": first, "B": [(0, 2, "x"), (3, 5, "x"), (6, 8, "x")]}, "2": {"A": first[:2], "B": []}}
    whole = analysed({"1": "ab cd ef gh ij", "2": "kl mn op"}, given).analysis()
    own, units = whole.part(Spans), whole.part(OnUnits)
    assert own.shares() == approx({"exact": 2 / 9, "label": 2 / 9, "boundary": 2 / 9, "both": 0, "missed": 3 / 9})
    assert (own.matches, own.against_nothing, own.disputed) == ({"span_f1": 1, "span_f1_overlap": 2}, 2, 7)
    assert (own.matrix.tolist(), units.units) == ([[1, 0, 0], [1, 0, 0], [0, 0, 0]], 8)


def test_what_is_found_of_the_documents_is_not_said_again_for_each_label():
    own = [(0, 1, "x"), (2, 3, "y")]
    given = {"1": dict.fromkeys("ABG", own), "2": {"A": own, "B": own[:1]}, "3": {"A": own, "G": own}}
    given |= {"4": {"A": own, "B": own[1:]}}
    texts = {name: f"{name} b" for name in given}
    blank = given | {"4": {"A": own, "B": []}}
    shared = {"reference_gaps", "main_dispute", "small_sample", "excluded_items"}
    for study, code in ((given, "unmarked_or_unseen"), (blank, "nothing_marked")):
        results = analysed(texts, study, categories=["x", "y"], reference="G", overlap="partial")
        assert [{own.code for own in reading.findings} for reading in results.analyses] == [
            shared | {code, "few_spans"},
            {"few_spans"},
            {"few_spans"},
        ]
        assert (results.analysis().finding(kinds.ReferenceGaps).count, len(results.leading)) == (2, 1)


def test_only_spans_have_gaps_in_the_reference():
    reading = rated("x y x y", "x y y y", "x y - -", categories=["x", "y"], reference="C", overlap="partial").analysis()
    assert found(kinds.ReferenceGaps, reading) == []


@pytest.mark.parametrize(("documents", "is_small"), [(19, True), (20, False)])
def test_a_small_sample_is_under_twenty_documents(documents, is_small):
    reading = sized(loosely().analysis(), paired=documents)
    assert found(kinds.SmallSample, reading) == [kinds.SmallSample(documents, ())] * is_small


def test_a_single_label_is_not_analysed_twice():
    results = analysed(TEXTS, GIVEN, categories=["x"], recode={"y": "x", "z": "x"})
    assert [own.variable.key for own in results.analyses] == [None]


def test_all_the_labels_and_each_count_towards_the_limits():
    assert KINDS["spans"].size(Variable(KINDS["spans"], categories=("a", "b", "c"))) == (4, 9)


def test_up_to_three_spans_are_spelt_out():
    own = [(4, 5, "x"), (0, 2, "y"), (3, 6, "z"), (5, 6, "z")]
    rows = table({"d": "abcdef"}, {"d": {"A": own, "B": own[1:], "C": []}})
    (data,) = load(from_settings(KEYS, has_data=True), rows)[0].variables
    names = KINDS["spans"].level_names(data)
    assert [names[level] for level in data.ratings.value] == ["x 4-5, y 0-2, z 3-6, ...", "y 0-2, z 3-6, z 5-6", "∅"]
