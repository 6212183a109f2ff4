"""What a frame's index and its types say where the keys are silent, and that a key always wins."""

import pandas as pd
import polars as pl
import pytest
from pytest import approx

from interjuge import InputError, analyze
from interjuge.frame_settings import completed
from tests.support import plain_kappa

A, B, ORDER = list("xxyyzzxyzx"), list("xyyyzxxyzz"), ["z", "x", "y"]


def indexed(distinct):
    return pd.DataFrame({"a": A, "b": B}, pd.Index([f"p{n % distinct}" for n in range(10)], name="case"))


@pytest.mark.parametrize(
    ("distinct", "keys", "item"),
    [
        (7, {}, ["case"]),
        (6, {}, None),
        (2, {"columns": {"rater": "a"}}, ["case"]),
        (2, {"columns": {"occasion": "a"}}, ["case"]),
        (2, {"raters": "anonymous"}, ["case"]),
        (2, {"columns": {"arm": "a"}}, None),
        (10, {"columns": {"item": "a"}}, "a"),
        (10, {"columns": {"cluster": "case"}}, None),
        (10, {"columns": {"arm": ["a", "case"]}}, None),
        (10, {"columns": {"frequency": "a"}}, None),
        (10, {"items": ["a", "b"]}, None),
        (10, {"tool": "redcap"}, None),
    ],
    ids=str,
)
def test_when_the_index_gives_the_ids(distinct, keys, item):
    found = completed(indexed(distinct), keys)
    assert found.get("columns", {}) == keys.get("columns", {}) | ({"item": item} if item else {})


def test_only_named_levels_that_no_key_takes_are_ids():
    index = pd.MultiIndex.from_arrays([range(10), A, B, range(10)], names=["case", None, "site", "side"])
    found = completed(pd.DataFrame({"a": A}, index), {"columns": {"arm": "site"}})
    assert found["columns"] == {"arm": "site", "item": ["case", "side"]}


def ordered(labels, order=ORDER):
    return pd.Categorical(labels, order, ordered=True)


def scales(results):
    return {own.variable.key: (own.variable.type, "".join(own.variable.categories)) for own in results.analyses}


def test_each_variable_has_the_categories_of_its_own_columns_unless_it_has_others():
    columns = {"p": ordered, "q": lambda own: ordered(own, list("ywzx")), "r": ordered, "s": ordered, "t": ordered}
    table = pd.DataFrame(
        {f"{name}_{who}": kind(own) for name, kind in columns.items() for who, own in zip("ab", (A, B), strict=True)}
    )
    table[["u_a", "u_b"]] = pd.DataFrame({"a": ordered([1, 2] * 5, [1, 2, 3]), "b": ordered([1, 3] * 5, [1, 2, 3])})
    variables = {"p": None, "q": {}, "r": {"categories": list("xyz")}, "s": {"type": "nominal"}}
    variables |= {"t": {"category_set": "own"}, "u": {"type": "continuous"}}
    results = analyze(table, raters=["a", "b"], variables=variables, category_sets={"own": {"categories": list("yxz")}})
    assert scales(results) == {
        "p": ("ordinal", "zxy"),
        "q": ("ordinal", "ywzx"),
        "r": ("nominal", "xyz"),
        "s": ("nominal", "zxy"),
        "t": ("nominal", "yxz"),
        "u": ("continuous", ""),
    }
    assert variables["q"] == {}
    listed = analyze(table, raters=["a", "b"], variables=["q", "p"], type="nominal")
    assert scales(listed) == {"q": ("nominal", "ywzx"), "p": ("nominal", "zxy")}


@pytest.mark.parametrize(
    "keys",
    [
        {"weights": "quadratic", "scores": [0, 1, 5], "scale": "altman"},
        {"headline": "gwet_ac1", "coefficients": ["scott_pi"], "require": {"agreement": 0.9}},
        {"recode": {"why": "y"}, "missing": ["?"]},
        {"type": "multilabel", "no_label": ["none"], "interval": "wald"},
    ],
    ids=str,
)
def test_the_keys_of_a_scale_go_with_a_frames_own_categories(keys):
    own = analyze(pd.DataFrame({"a": ordered(A), "b": ordered(B)}), raters=["a", "b"], **keys)
    typed = analyze(pd.DataFrame({"a": A, "b": B}), raters=["a", "b"], **{"type": "ordinal"} | keys, categories=ORDER)
    assert (own.to_frame().rows(), own.passed) == (typed.to_frame().rows(), "require" not in keys)


def test_columns_for_each_occasion_declare_the_categories_too():
    table = pl.DataFrame({"J0": A, "J7": B}).cast(pl.Enum(ORDER))
    found = analyze(table, occasions=["J0", "J7"]).analysis()
    assert (found.variable.categories, found.result.estimate) == (tuple(ORDER), approx(plain_kappa(A, B)))


def test_only_the_columns_that_declare_categories_are_named_as_unlike():
    table = pd.DataFrame({"site": ordered(A), "a": ordered(A), "b": B, "c": ordered(B), "d": ordered(B, list("xyz"))})
    assert analyze(table, raters=["b", "a", "c"]).analysis().variable.categories == tuple(ORDER)
    with pytest.raises(InputError) as error:
        analyze(table, raters=["a", "b", "c", "d"])
    assert [(own.code, own.facts) for own in error.value.found] == [("python.unlike_columns", {"titles": list("acd")})]
