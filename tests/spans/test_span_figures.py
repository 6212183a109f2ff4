"""Every figure on spans, against plain loops and against reference values."""

import json
from collections import Counter

import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.read.spans import texts as text_batches
from interjuge.stats.spans import matching
from tests.spans import plain
from tests.spans.plain import COLUMNS, KEYS, LABELS, analysed, drawn, table, trimmed
from tests.support import SHARED, needs_shared


@pytest.mark.parametrize("unit", ["token", "character", "line"])
@pytest.mark.parametrize(("seed", "raters"), [(0, "AB"), (1, "AB"), (2, "ABC"), (3, "ABCDE")])
def test_each_label_and_all_of_them(seed, raters, unit, monkeypatch):
    if seed % 2:
        monkeypatch.setattr(matching, "SPANS_AT_A_TIME", 20)
        monkeypatch.setattr(text_batches, "CHARACTERS_AT_A_TIME", 100)
    texts, given = drawn(seed, raters)
    whole = trimmed(texts, given)
    for found, label in zip(analysed(texts, given, unit=unit).to_dict()["analyses"], [None, *LABELS], strict=True):
        own, figures = trimmed(texts, given, label), found["statistics"]
        assert found["label"] == label
        assert figures["span_f1"]["estimate"] == approx(plain.f1(own))
        assert figures["span_f1_overlap"]["estimate"] == approx(plain.f1(own, is_exact=False))
        assert +Counter(found["spans"]["unmatched"]) == plain.unmatched(whole, label)
        assert found["spans"]["marked"] == sum(len(s) for r in own.values() if len(r) > 1 for s in r.values())
        kappa = figures["cohen_kappa" if raters == "AB" else "fleiss_kappa"]
        assert kappa["estimate"] == approx(plain.kappa(texts, whole, unit, [label] if label else LABELS))
        assert kappa["ci_low"] < kappa["estimate"] < kappa["ci_high"]
        assert found["scale"] is None
        assert not any("band" in value for value in figures.values())


@pytest.mark.parametrize("unit", ["token", "character"])
@pytest.mark.parametrize("raters", ["AB", "ABC"])
def test_documents_seen_once_may_count_in_fleiss_chance(raters, unit):
    texts, given = drawn(9, raters, documents=20)
    given |= {name: {"A": given[name].get("A", [])} for name in list(given)[1::3]}
    found = analysed(texts, given, unit=unit, lone_ratings="count").to_dict()["analyses"]
    for own, labels in zip(found, [LABELS, *map(list, LABELS)], strict=True):
        kappa = own["statistics"]["cohen_kappa" if raters == "AB" else "fleiss_kappa"]["estimate"]
        assert kappa == approx(plain.kappa(texts, trimmed(texts, given), unit, labels, counts_lone=raters != "AB"))


def test_the_same_documents_in_two_arms_are_not_twice_as_many():
    rows = pl.concat([table(*drawn(3, "AB", documents=30)).with_columns(arm=pl.lit(name)) for name in "pq"])
    same, others = (
        interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {"arm": "arm"}, "same_items": is_same}).analysis()
        for is_same in (True, False)
    )
    for key in ("span_f1", "span_f1_overlap", "cohen_kappa"):
        wide, narrow = same.statistics[key], others.statistics[key]
        assert wide.estimate == approx(narrow.estimate)
        assert wide.ci_low < narrow.ci_low < narrow.ci_high < wide.ci_high


def test_each_pair_and_each_rater():
    texts, given = drawn(4, "ABCD")
    own, found = trimmed(texts, given), analysed(texts, given).analysis()
    assert len(found.pairs) == 6
    for pair in found.pairs:
        assert pair.result.estimate == approx(plain.f1(own, raters=pair.raters))
        assert pair.n == len(list(plain.pairs(own, pair.raters)))
    for profile in found.profiles:
        rest = {name: {r: s for r, s in ratings.items() if r != profile.rater} for name, ratings in own.items()}
        assert (profile.f1, profile.without) == approx((plain.f1(own, raters=[profile.rater]), plain.f1(rest)))


@pytest.mark.parametrize("reference", "ABC")
def test_precision_and_recall(reference):
    texts, given = drawn(5)
    own, found = trimmed(texts, given), analysed(texts, given, reference=reference).analysis()
    panel = {name: {r: s for r, s in ratings.items() if r != reference} for name, ratings in own.items()}
    assert found.result.estimate == approx(plain.f1(panel))
    assert {pair.raters[1] for pair in found.against_reference} == set("ABC") - {reference}
    for pair in found.against_reference:
        both = [[ratings[name] for name in pair.raters] for ratings in own.values() if set(pair.raters) <= {*ratings}]
        matches = sum(len(truth & theirs) for truth, theirs in both)
        assert pair.others["recall"].estimate == approx(matches / sum(len(truth) for truth, _ in both))
        assert pair.others["precision"].estimate == approx(matches / sum(len(theirs) for _, theirs in both))


@pytest.mark.parametrize("facet", ["arm", "round"])
def test_arms_and_rounds(facet):
    texts, given = drawn(6, documents=30)
    rows = table(texts, given).with_columns(part=pl.col("doc").str.slice(1).cast(int) % 2 + 1)
    results = interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | {facet: "part"}})
    halves = [plain.f1(dict(list(trimmed(texts, given).items())[start::2])) for start in (0, 1)]
    assert [results.analysis(**{facet: name}).result.estimate for name in "12"] == approx(halves)
    change = results.comparisons[0].difference
    assert change.estimate == approx(halves[1] - halves[0])
    assert change.ci_low < change.estimate < change.ci_high


def test_fixing_the_exact_match_first_would_lose_one():
    given = {"d": {"A": [(2, 6, "x"), (0, 3, "x")], "B": [(2, 6, "x"), (5, 8, "x")]}}
    figures = analysed({"d": "abcdefghij"}, given).analysis().statistics
    assert (figures["span_f1"].estimate, figures["span_f1_overlap"].estimate) == (0.5, 1)


def test_the_matrix_of_labels():
    first, second = [(0, 1, "x"), (1, 2, "x"), (2, 3, "y"), (4, 6, "z")], [(0, 1, "x"), (1, 2, "y"), (2, 3, "y")]
    for ratings, expected in (
        ({"A": first, "B": second}, [[1, 1, 0], [0, 1, 0], [0, 0, 0]]),
        ({"A": first, "B": second, "C": first}, [[8, 2, 0], [2, 6, 0], [0, 0, 2]]),
    ):
        assert analysed({"d": "abcdef"}, {"d": ratings}).to_dict()["analyses"][0]["spans"]["matrix"] == expected


def test_the_interval_by_hand():
    """Three documents of four spans compared, of which 4, 2 and 0 match: V = 1/12, n = 3, and t has 2 degrees."""
    own = [(0, 1, "x"), (2, 3, "x")]
    others = own, [own[0], (4, 5, "x")], [(4, 5, "x"), (5, 6, "x")]
    given = {str(at): {"A": own, "B": theirs} for at, theirs in enumerate(others)}
    found, spread = analysed({name: f"{name}bcdef" for name in given}, given).analysis().result, 4.302653**2 / 3
    half = (spread / 4 + spread**2 / 4) ** 0.5 / (1 + spread)
    assert (found.se**2, found.ci_low, found.ci_high) == approx((1 / 12, 0.5 - half, 0.5 + half), abs=1e-6)


def test_clusters_never_narrow_the_interval():
    texts, given = drawn(7, documents=24)
    rows = table(texts, given).with_columns(site=pl.col("doc").str.slice(1).cast(int) % 4)
    alone, grouped = (
        interjuge.analyze(rows, **KEYS | {"columns": COLUMNS | more}).analysis().result
        for more in ({}, {"cluster": "site"})
    )
    assert grouped.ci_low < alone.ci_low < alone.estimate == grouped.estimate < alone.ci_high < grouped.ci_high


SOURCES = {
    "synthetic_spans.csv": {"columns": COLUMNS | {"rater": "rater"}},
    "leoka_team1_label_studio.json": {"tool": "label_studio"},
    "bratiaa-example-project": {"tool": "brat"},
}


@needs_shared
@pytest.mark.parametrize("unit", ["token", "character", "line"])
@pytest.mark.parametrize("name", SOURCES)
def test_reference_values(name, unit):
    expected = json.loads((SHARED / "spans/values.json").read_text("utf-8"))[name]
    keys = {"ratings": SHARED / "spans" / name, "type": "spans", "categories": expected["labels"], **SOURCES[name]}
    whole, *labels = interjuge.analyze(**keys, unit=unit).to_dict()["analyses"]
    kappas = expected.get("kappa_paired_items_only", expected["kappa"])[unit]
    kappa = "cohen_kappa" if len(expected["raters"]) == 2 else "fleiss_kappa"
    for key in ("span_f1", "span_f1_overlap"):
        found, limits = whole["statistics"][key], expected[f"{key}_interval"]
        assert (found["estimate"], found["ci_low"], found["ci_high"]) == approx(
            (expected[key], limits["low"], limits["high"])
        )
        assert {own["label"]: own["statistics"][key]["estimate"] for own in labels} == approx(
            {label: own[key] for label, own in expected["per_label"].items()}
        )
    assert whole["spans"]["unmatched"] == expected["unmatched"]
    assert whole["statistics"][kappa]["estimate"] == approx(kappas["pooled"])
    assert {own["label"]: own["statistics"][kappa]["estimate"] for own in labels} == approx(kappas["per_label"])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_line_ends_in_any_of_three_ways(end):
    text = end.join(["one", "two", " ", "three"])
    found = analysed({"d": text}, {"d": {"A": [(0, 3, "x")], "B": []}}, unit="line").to_dict()["analyses"][0]
    assert found["spans"]["units"] == 3
