"""Two runs whose figures must be the same, or in a known order, on studies in which many features meet. Seeded."""

import sys
from dataclasses import replace
from functools import cache
from math import isclose

import numpy as np
import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.core.ratings import Ratings
from interjuge.report.layouts import data
from tests.spans import plain as spans
from tests.stats.designs import THREE_AND_TWO, TWO_AND_TWO, drawn
from tests.stats.plain.study import leaves

QUICK = {"coefficients": [], "parts": 2}
ON_TRIAL = {"candidates": ["B"]}


def coarse(study):
    """Scores on a few levels, so that many items are rated alike; and three alike that lie far from the rest."""
    study.grid[:] = (study.grid / 4).round()
    study.grid[:3] = 40
    return replace(study, truth=None if study.truth is None else (study.truth / 4).round())


def marked(raters, **keys):
    """Spans. Each document has a twin that is marked alike, and some were seen by one rater only."""
    texts, given = spans.drawn(11, raters, documents=16)
    given |= {name: {"A": given[name].get("A", [])} for name in ("d5", "d6")}
    given["d1"]["A"] = given["d2"]["A"] = []
    rows = spans.table(texts, given).rename({"doc": "item"})
    rows = rows.with_columns(arm=pl.format("arm{}", pl.col("item").str.slice(1).cast(int) % 2))
    rows = pl.concat([rows, rows.with_columns(pl.col("item") + " again")])
    return rows, spans.KEYS | {"columns": spans.COLUMNS | {"item": "item", "arm": "arm"}} | keys


STUDIES = {
    "two": drawn(1, "nominal", 2, q=2, lone_ratings="count", headline="scott_pi", parts=2).inputs,
    "two, ordinal": drawn(2, "ordinal", 2, reference="gold", interval="simple", parts=2).inputs,
    "panel": drawn(
        3, "ordinal", 3, missing=0.3, reference="gold", lone_ratings="count", interval="wald", parts=2
    ).inputs,
    "groups": drawn(4, "nominal", 5, q=2, missing=0.3, **THREE_AND_TWO, **QUICK).inputs,
    "occasions": drawn(5, "nominal", 3, q=2, occasions=2, **ON_TRIAL, **QUICK).inputs,
    "candidates": drawn(6, "ordinal", 4, missing=0.2, reference="gold", **ON_TRIAL, **QUICK).inputs,
    "sets": drawn(7, "multilabel", 3, q=2, missing=0.25, **QUICK).inputs,
    "scores, two": coarse(drawn(8, "continuous", 2, reference="gold", parts=2)).inputs,
    "scores, groups": coarse(drawn(9, "continuous", 4, missing=0.2, **TWO_AND_TWO, **QUICK)).inputs,
    "scores, occasions": coarse(drawn(10, "continuous", 3, occasions=2, **ON_TRIAL, **QUICK)).inputs,
    "scores, F": coarse(drawn(11, "continuous", 3, missing=0, interval="wald", headline="icc_2_k", **QUICK)).inputs,
    "scores, retest": coarse(drawn(12, "continuous", 1, occasions=3, **QUICK)).inputs,
    "spans, two": lambda: marked("AB"),
    "spans, panel": lambda: marked("ABCD", reference="D"),
}
each_study = pytest.mark.parametrize("name", STUDIES)


def figures(table, keys):
    """Each value in the analyses, by its path."""
    return leaves({"analyses": data.figures(interjuge.analyze(table, **keys))})


@cache
def usual(name):
    return figures(*STUDIES[name]())


def of_analysis(found, index):
    return {path[2:]: value for path, value in found.items() if path[:2] == ("analyses", index)}


def is_same(found, expected):
    """A limit may come from the optimiser, which stops sooner than arithmetic does."""
    return (
        isclose(found, expected, rel_tol=1e-5, abs_tol=1e-6)
        if type(found) is type(expected) is float
        else found == expected
    )


def differing(found, expected):
    both = {path: (found.get(path), expected.get(path)) for path in found | expected}
    return {path: own for path, own in both.items() if not is_same(*own)}


def widths(found):
    """Of every interval, of whatever method."""
    lows = [path for path in found if str(path[-1]).endswith("_low") and type(found[path]) is float]
    lows = [path for path in lows if path[-1] != "limit_low"]  # limits of agreement always hold 95%
    return {path: found[*path[:-1], path[-1].replace("_low", "_high")] - found[path] for path in lows}


@each_study
def test_every_interval_follows_the_confidence_and_no_estimate_does(name):
    table, keys = STUDIES[name]()
    found, before = figures(table, keys | {"confidence": 0.8}), usual(name)
    narrow, wide = widths(found), widths(before)
    assert len(wide) > 10
    assert [path for path, width in wide.items() if width > 1e-9 and not narrow[path] < width] == []
    fixed = [path for path in before if path[-1] in ("estimate", "se", "z", "p", "n") and "findings" not in path]
    assert [found[path] for path in fixed] == approx([before[path] for path in fixed])


@each_study
def test_the_test_of_the_arms_does_not_follow_the_confidence(name):
    table, keys = STUDIES[name]()
    first, second = (interjuge.analyze(table, **keys | {"confidence": level}).homogeneity for level in (0.8, 0.99))
    assert [own.test.p for own in first] == approx([own.test.p for own in second])


@each_study
def test_items_rated_alike_give_the_same_figures_together_as_one_by_one(name, monkeypatch):
    expected = usual(name)
    monkeypatch.setattr(Ratings, "merged", lambda ratings: ratings)
    assert differing(figures(*STUDIES[name]()), expected) == {}


@each_study
def test_the_ways_of_a_large_study_give_the_same_figures(name, monkeypatch):
    """In blocks, sparse, tallied, and on two threads."""
    expected = usual(name)
    sizes = {"BLOCK": 16, "DENSE_CELLS": 0, "WORTH_TWO_CORES": 0, "WORTH_TALLYING": 0, "PAIRS_AT_A_TIME": 150}
    for module in [own for title, own in sys.modules.items() if title.startswith("interjuge.")]:
        for size in sizes.keys() & vars(module).keys():
            monkeypatch.setattr(module, size, sizes[size])
    assert differing(figures(*STUDIES[name]()), expected) == {}


@each_study
@pytest.mark.parametrize("facet", ["arm", "round"])
def test_an_arm_or_a_round_has_the_figures_of_its_items_alone(name, facet):
    table, keys = STUDIES[name]()
    columns = {role: title for role, title in keys["columns"].items() if role != "arm"}
    among = usual(name) if facet == "arm" else figures(table, keys | {"columns": columns | {"round": "arm"}})
    alone = figures(table.filter(arm="arm1").drop("arm"), keys | {"columns": columns})
    indices = [path[1] for path, value in among.items() if path[::2] == ("analyses", facet) and value == "arm1"]
    assert indices
    for own, index in enumerate(indices):
        assert differing(of_analysis(among, index), of_analysis(alone, own)) == {(facet,): ("arm1", None)}


@each_study
def test_items_rated_once_change_no_figure_on_pairs(name):
    table, keys = STUDIES[name]()
    keys |= {"lone_ratings": "ignore"}
    if "who" in table.columns:
        lone = table.filter(who="A")
    else:
        lone = table.select(*keys["columns"].values(), "A").filter(pl.col("item").is_first_distinct())
    more = pl.concat([table, lone.with_columns(pl.col("item") + " alone")], how="diagonal")

    def on_pairs(found):
        others = {"n", "findings", "score_ranges", "readings"}
        return {path: value for path, value in found.items() if not others & set(path[2:4]) or len(path) == 3}

    assert differing(on_pairs(figures(more, keys)), on_pairs(figures(table, keys))) == {}


@each_study
def test_where_arms_share_items_clusters_narrow_no_interval_of_the_whole(name):
    """Each cluster has items of every sort, which shrinks a plain sandwich."""
    table, keys = STUDIES[name]()
    table = table.filter(arm="arm1")
    table = table.with_columns(site=pl.col("item").rank("dense").mod(np.ceil(table["item"].n_unique() / 2)))
    keys |= {"columns": keys["columns"] | {"rating": "A"}} if keys.get("raters") == ["A"] else {}
    twice, keys = pl.concat([table, table.with_columns(arm=pl.lit("arm2"))]), keys | {"same_items": True}
    plain, clustered = (figures(twice, keys | {"columns": keys["columns"] | own}) for own in ({}, {"cluster": "site"}))
    wholes = {path[:2] for path, value in plain.items() if path[::2] == ("analyses", "arm") and value is None}
    gains = {
        path: (clustered[path] - value) * (-1 if path[-1].endswith("_low") else 1)
        for path, value in plain.items()
        if path[:2] in wholes and str(path[-1]).endswith(("_low", "_high")) and type(value) is float
    }
    assert len(gains) > 8
    assert {path: gain for path, gain in gains.items() if gain < -1e-6} == {}


@pytest.mark.parametrize("raters", ["AB", "ABC"])
def test_documents_seen_once_count_in_their_own_arm_and_as_often_as_they_come(raters, monkeypatch):
    table, keys = marked(raters, lone_ratings="count")
    together = figures(table, keys)
    columns = {role: title for role, title in keys["columns"].items() if role != "arm"}
    alone = figures(table.filter(arm="arm1").drop("arm"), keys | {"columns": columns})
    assert differing(of_analysis(together, 2), of_analysis(alone, 0)) == {("arm",): ("arm1", None)}
    monkeypatch.setattr(Ratings, "merged", lambda ratings: ratings)
    assert differing(figures(table, keys), together) == {}


def test_a_variable_has_the_same_figures_beside_others_as_alone():
    """Each has its own scale and its own gaps."""
    keys = {"reference": "gold", "candidates": ["C"], "interval": "wald", "raters": list("ABCD"), "overlap": "partial"}
    kinds = {"p": ("nominal", 2), "q": ("continuous", 3), "r": ("ordinal", 4)}
    tables, variables = [], {}
    for seed, (name, (kind, q)) in enumerate(kinds.items()):
        table, own = drawn(seed, kind, 4, q=q, items=24, parts=2, missing=0.25, reference="gold").inputs()
        tables.append(table.drop("item", "arm").rename(lambda title, name=name: f"{name}_{title}"))
        variables[name] = {key: own[key] for key in ("type", "categories") if key in own}
    table = pl.concat([table.select("item", "arm"), *tables], how="horizontal")
    keys |= {"columns": {"item": "item", "arm": "arm"}}
    together = figures(table, keys | {"variables": variables})
    for index, (name, own) in enumerate(variables.items()):
        alone = figures(table, keys | {"variables": {name: own}})
        for arm in range(3):
            assert differing(of_analysis(together, 3 * index + arm), of_analysis(alone, arm)) == {}


@pytest.mark.parametrize(
    "name", ["two", "two, ordinal", "panel", "groups", "candidates", "sets", "scores, two", "scores, groups"]
)
def test_a_column_of_frequencies_stands_for_that_many_rows(name):
    table, keys = STUDIES[name]()
    table = table.drop("item").with_columns(n=pl.int_range(pl.len()) % 3 + 1)
    rows = table.select(pl.all().gather(np.repeat(np.arange(table.height), table["n"]))).drop("n")
    counted = figures(table, keys | {"columns": {"arm": "arm", "frequency": "n"}})
    assert differing(counted, figures(rows, keys | {"columns": {"arm": "arm"}})) == {}
