"""Two sequences, a frame's own categories and ids, the tidy frame, and wrong arguments."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge import InputError, analyze, cohen_kappa
from tests.support import plain_kappa, rated

A, B = list("xxyyzzxyzx"), list("xyyyzxxyzz")


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array, pd.Series, pl.Series, pd.Categorical])
def test_two_sequences(kind):
    assert cohen_kappa(kind(A), kind(B)).estimate == approx(plain_kappa(A, B))


def test_a_label_is_the_same_however_it_is_stored_and_a_gap_is_no_label():
    found = cohen_kappa([1, 0, 1, 0, None, 1, 1], pd.Series([1.0, 0.0, 0.0, 0.0, 1.0, np.nan, 1.0]))
    assert (found.items, found.estimate) == (5, approx(plain_kappa("10101", "10001")))
    assert cohen_kappa(first=["Yes", "no", ""], second=["yes ", "No", "no"]).items == 2
    assert cohen_kappa(["x", "x"], ["x", "x"]).reason == "single_category"


def test_weights_follow_the_categories_or_every_step_between_whole_numbers():
    """The distances are 0, 1, 2 and 0; those of the 16 pairs add up to 24."""
    expected = approx(1 - (3 / 4) / (24 / 16))
    assert cohen_kappa([1, 1, 2, 4], [1, 2, 4, 4], weights="linear").estimate == expected
    first, second, order = ["lo", "lo", "mid", "top"], ["lo", "mid", "top", "top"], ["lo", "mid", "hi", "top"]
    assert cohen_kappa(first, second, weights="linear", categories=order).estimate == expected
    assert (
        cohen_kappa(*(pd.Categorical(own, order, ordered=True) for own in (first, second)), weights="linear").estimate
        == expected
    )


def test_a_table_takes_its_weights_second_or_by_name():
    table = [[5, 1, 0], [2, 4, 1], [1, 0, 6]]
    assert cohen_kappa(table, "linear") == cohen_kappa(table=table, weights="linear") != cohen_kappa(table)


@pytest.mark.parametrize(
    ("arguments", "keys", "message"),
    [
        ((A, B[1:]), {}, "have 10 and 9 labels"),
        ((A,), {}, "the second must be the other rater's"),
        ((A, "linear"), {}, "the second must be the other rater's"),
        ((A, B), {"weights": "linear"}, "Weights need the order"),
        ((A, B), {"categories": ["x", "y"]}, '"z" is not one of the `categories`'),
        ((A, B), {"categories": "xyz"}, "must be a list"),
        ((["yes", "no"], [1, 0]), {}, "no label in common"),
        (([None], ["x"]), {}, "No item has a label in both"),
        ((["x", ["y"]], ["x", "y"]), {}, "no label, such as a list"),
        ((range(2_000), range(2_000)), {}, "2,000 different labels"),
        ((pd.Series(A), pd.Series(B)[::-1]), {}, "different indexes"),
        (([[1, 2], [3, 4]], "linear"), {"weights": "linear"}, "given once"),
        (([[1, 2], [3, 4]],), {"categories": [1, 2]}, "orders the labels of two sequences"),
    ],
)
def test_sequences_that_are_refused(arguments, keys, message):
    with pytest.raises(InputError, match=message):
        cohen_kappa(*arguments, **keys)


ORDER = ["z", "x", "y", "w"]


@pytest.mark.parametrize(
    "keys", [{"raters": ["a", "b"]}, {"raters": ["a", "b"], "variables": {"v": {"rating": "{rater}"}}}]
)
def test_a_frames_own_categories(keys):
    enums = pl.DataFrame(
        {"a": A, "b": B, "site": ["s"] * 10}, {"a": pl.Enum(ORDER), "b": pl.Enum(ORDER), "site": pl.Enum(["s"])}
    )
    ordered = pd.DataFrame({"a": pd.Categorical(A, ORDER, True), "b": pd.Categorical(B, ORDER, True)})
    found = [analyze(own, **keys).analysis().variable for own in (enums, enums.lazy(), ordered)]
    assert [(own.categories, own.type) for own in found] == [
        (tuple(ORDER), kind) for kind in ("nominal", "nominal", "ordinal")
    ]
    assert analyze(ordered, **keys, type="nominal").analysis().result.estimate == approx(plain_kappa(A, B))
    assert analyze(enums, **keys, categories=list("xyz")).analysis().variable.categories == tuple("xyz")


def test_columns_that_declare_different_categories():
    table = pl.DataFrame({"a": A, "b": B}, {"a": pl.Enum(ORDER), "b": pl.Enum(list("xyz"))})
    with pytest.raises(InputError, match='"a", "b" declare different categories'):
        analyze(table, raters=["a", "b"])


def test_a_named_index_gives_the_ids():
    wide, keys = (
        pd.DataFrame({"a": A, "b": B}, pd.Index([f"0{n}" for n in range(10)], name="case")),
        {"categories": list("xyz")},
    )
    assert analyze(wide, raters=["a", "b"], **keys).labels()["case"][0] == "00"
    long = wide.rename_axis(columns="who").stack().to_frame("label")
    assert analyze(long, columns={"rater": "who"}, **keys).analysis().result.estimate == approx(plain_kappa(A, B))
    assert analyze(wide.set_axis(pd.Index(["s"] * 10, name="site")), raters=["a", "b"], **keys).analysis().items == 10


def test_the_tidy_frame_has_a_row_for_each_analysis_and_statistic():
    results = rated(A, B, categories=list("xyz"))
    found, (analysis,) = results.to_frame(), results.to_dict()["analyses"]
    assert found["statistic"].to_list() == list(analysis["statistics"])
    assert found.filter("is_headline").select("statistic", "n", "estimate").rows() == [
        ("cohen_kappa", 10, approx(plain_kappa(A, B)))
    ]


ODD = [None, 3, 1.5, "nothing", b"x", [], [None], {}, {1: 2}, {"x"}, object(), np.zeros((2, 2, 2)), pl.Series([1])]
TABLE = pd.DataFrame({"a": pd.Categorical(A, ORDER, True), "b": B}, pd.RangeIndex(10, name="id"))
CALLS = {
    "config": interjuge.run,
    "out": lambda odd: interjuge.run("none.yaml", out=odd),
    "outputs": lambda odd: interjuge.run("none.yaml", outputs=odd),
    "run's language": lambda odd: interjuge.run("none.yaml", language=odd),
    "frame": lambda odd: analyze(odd, raters=["a", "b"], categories=ORDER),
    **{
        key: lambda odd, key=key: analyze(TABLE, **{"raters": ["a", "b"], key: odd})
        for key in ("raters", "columns", "variables", "type")
    },
    "first": lambda odd: cohen_kappa(odd, B),
    "second": lambda odd: cohen_kappa(A, odd),
    "table": cohen_kappa,
    **{
        key: lambda odd, key=key: cohen_kappa(A, B, **{key: odd})
        for key in ("weights", "categories", "interval", "confidence")
    },
    "variable": lambda odd: rated(A, B, categories=ORDER).analysis(odd),
    "round": lambda odd: rated(A, B, categories=ORDER).analysis(round=odd),
    "language": lambda odd: rated(A, B, categories=ORDER).wording(language=odd),
    "output": lambda odd: rated(A, B, categories=ORDER).render(odd),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_wrong_argument_raises_our_own_error_and_no_other(call):
    refused = []
    for odd in ODD:
        try:
            call(odd)
        except InputError as error:
            refused.append(str(error))
    assert len(refused) >= 7


def test_results_keep_the_frame_as_it_was():
    table = pd.DataFrame({"a": [1, 2], "b": [1, 2]}, pd.MultiIndex.from_tuples([("p", 1), ("q", 1)], names=["x", "y"]))
    results = analyze(table, raters=["a", "b"], categories=[1, 2])
    table.iloc[0, 1] = 2
    assert results.labels().select("x", "y", "status").rows() == [("p", "1", "unanimous"), ("q", "1", "unanimous")]


@pytest.mark.parametrize("hidden", [0, 4])
def test_a_masked_label_is_no_rating(hidden):
    first, second = ([label for at, label in enumerate(own) if at != hidden] for own in (A, B))
    found = cohen_kappa(np.ma.array(A, mask=np.arange(len(A)) == hidden), B)
    assert (found.items, found.estimate) == (9, approx(plain_kappa(first, second)))


def test_whole_numbers_too_large_for_a_float_keep_their_order():
    first, second = (np.array(["xyz".index(label) for label in own]) + 2**60 for own in (A, B))
    expected = 1 - abs(first - second).mean() / abs(first[:, None] - second).mean()
    assert cohen_kappa(first, second, weights="linear").estimate == approx(expected)
