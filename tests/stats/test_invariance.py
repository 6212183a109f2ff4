"""What must not move the figures of scores, occasions, groups of raters and candidates. Seeded."""

from dataclasses import replace
from functools import cache

import numpy as np
import polars as pl
import pytest
from pytest import approx

import interjuge
from tests.stats.designs import THREE_AND_TWO, TWO_AND_TWO, drawn
from tests.stats.plain.study import leaves

QUICK = {"items": 30, "coefficients": []}
SCORES = {
    "two": drawn(1, "continuous", 2, reference="gold", **QUICK),
    "two, occasions": drawn(2, "continuous", 2, occasions=2, clusters=8, **QUICK),
    "groups": drawn(3, "continuous", 5, missing=0.3, headline="icc_3_k", **THREE_AND_TWO, **QUICK),
    "groups, occasions, arms": drawn(4, "continuous", 4, occasions=3, parts=2, paired=True, **TWO_AND_TWO, **QUICK),
}
STUDIES = SCORES | {
    "labels": drawn(5, "ordinal", 5, occasions=2, **THREE_AND_TWO, **QUICK),
    "labels, clusters": drawn(6, "nominal", 4, q=2, occasions=3, clusters=10, **TWO_AND_TWO, **QUICK),
    "candidates": drawn(9, "continuous", 4, items=45, candidates=["B"], coefficients=[]),
}
IN_THE_UNIT = {"sem", "mdc", "mean_difference", "lower_limit_of_agreement", "upper_limit_of_agreement"}
IN_THE_UNIT |= {"sd", "bias", "deviation"}
PLACES = {"lowest", "highest", "mean"}


def figures(table, keys):
    """The real numbers among the statistics, by their paths."""
    found = interjuge.analyze(table, **keys).to_dict()
    found = leaves({part: found[part] for part in ("analyses", "comparisons", "homogeneity")})
    return {path: value for path, value in found.items() if type(value) is float and "findings" not in path}


@cache
def usual(name):
    return figures(*STUDIES[name].inputs())


def in_the_old_unit(path, value, shift, scale):
    if path[-1] in PLACES:
        return (value - shift) / scale
    if path[-1] in ("ms_items", "ms_raters", "ms_error", "do", "de"):
        return value / scale**2
    return value / scale if IN_THE_UNIT & set(path) and path[-1] not in ("clusters", "design_effect", "p") else value


@pytest.mark.parametrize("name", STUDIES)
def test_the_order_of_the_rows_and_the_names_of_the_raters(name):
    table, keys = STUDIES[name].inputs()
    names = {rater: f"reader {9 - index}" for index, rater in enumerate(keys["raters"])}
    keys = keys | {"raters": list(names.values())}
    keys |= {f"{role}s": sorted(set(table[role])) for role in ("occasion", "arm") if role in table.columns}
    if "candidates" in keys:
        keys["candidates"] = [names[own] for own in keys["candidates"]]
    if "rater_groups" in keys:
        keys["rater_groups"] = {
            group: [names[own] for own in raters][::-1] for group, raters in keys["rater_groups"].items()
        }
    table = table.rename(names).sample(fraction=1, shuffle=True, seed=0)
    assert figures(table.select(table.columns[::-1]), keys) == approx(usual(name), rel=1e-6, abs=1e-7)


@pytest.mark.parametrize("name", ["groups", "groups, occasions, arms", "labels", "labels, clusters"])
def test_the_order_of_the_raters(name):
    table, keys = STUDIES[name].inputs()
    found = figures(table, keys | {"raters": keys["raters"][::-1]})
    shared = [path for path in found if not {"raters", "pairs", "rater_summaries", "score_ranges"} & set(path)]
    assert len(shared) > 100
    assert [found[path] for path in shared] == approx([usual(name)[path] for path in shared], rel=1e-6, abs=1e-7)


@pytest.mark.parametrize("name", STUDIES)
def test_items_that_nobody_rated(name):
    table, keys = STUDIES[name].inputs()
    ids = [role for role in ("item", "cluster") if role in table.columns]
    blank = table.select(*(pl.col(role) + " more" if role in ids else role for role in keys["columns"]))
    assert figures(pl.concat([table, blank], how="diagonal"), keys) == approx(usual(name), rel=1e-6, abs=1e-7)


@pytest.mark.parametrize(
    ("name", "shift", "scale", "slack"),
    [
        (name, *unit)
        for name in (*SCORES, "candidates")
        for unit in [(-50, 1e6, 1e-7), (0, 1e-12, 1e-7), (1e9, 0.01, 1e-3)]
    ],
)
def test_the_origin_and_the_unit_of_the_scores(name, shift, scale, slack):
    """Near a thousand million, a float is good to 10⁻⁷."""
    study = STUDIES[name]
    truth = None if study.truth is None else shift + scale * study.truth
    table, keys = replace(study, grid=shift + scale * study.grid, truth=truth).inputs()
    found = figures(table, keys)
    restored = {path: in_the_old_unit(path, value, shift, scale) for path, value in found.items()}
    assert restored == approx(usual(name), rel=slack, abs=slack)


@pytest.mark.parametrize("occasions", [0, 2])
def test_one_rater_a_side_gives_the_icc_of_the_two(occasions):
    study = drawn(7, "continuous", 2, missing=0, occasions=occasions, rater_groups={"a": ["A"], "b": ["B"]}, **QUICK)
    table, keys = study.inputs()
    (found,) = interjuge.analyze(table, **keys).to_dict()["analyses"]
    (between,) = (block["statistics"] for block in found["rater_groups"])
    for key, same in (("icc_between", "icc_2_1"), ("sem", "sem")):
        for figure in ("estimate", "ci_low", "ci_high"):
            assert between[key][figure] == approx(found["statistics"][same][figure])


def test_one_rater_a_side_gives_cohens_kappa():
    table, keys = drawn(8, "ordinal", 2, rater_groups={"a": ["A"], "b": ["B"]}, **QUICK).inputs()
    (found,) = interjuge.analyze(table, **keys).to_dict()["analyses"]
    between, cohen = (
        found["rater_groups"][0]["statistics"]["schouten_kappa_linear"],
        found["statistics"]["cohen_kappa_linear"],
    )
    for figure in ("estimate", "ci_low", "ci_high", "po", "pe"):
        assert between[figure] == approx(cohen[figure], abs=1e-6)


def test_a_raters_level_moves_neither_consistency_nor_repeatability():
    study = STUDIES["groups, occasions, arms"]
    found = figures(*replace(study, grid=study.grid + np.array([0, 7, -2, 30])[:, None]).inputs())
    before = usual("groups, occasions, arms")
    kept = [path for path in found if {"icc_3_1", "icc_intra"} & set(path) and path[-1] in ("estimate", "ci_low")]
    assert len(kept) == 3 * 6 * 2
    assert [found[path] for path in kept] == approx([before[path] for path in kept])
    assert found["analyses", 0, "statistics", "icc_2_1", "estimate"] < 0.1
