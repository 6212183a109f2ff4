"""Which results are ranked together, which are pooled, and which category is the least agreed."""

from dataclasses import replace

import pytest
from pytest import approx

from interjuge.analyses.categories import ByCategory
from interjuge.findings.minority import least_agreed
from interjuge.findings.overview import headlines, pooled
from tests.findings.staging import CONSTANT, THREE, kept, textbook, unshared, valued
from tests.support import PARADOX, counted


@kept
def graded(**keys):
    return counted(THREE, type="ordinal", **keys)


def named(reading, name, **keys):
    return replace(reading, variable=replace(reading.variable, name=name, **keys))


def pools(*readings):
    return ["".join(own.variable.name for own in pool.readings) for pool in pooled(readings)]


@pytest.mark.parametrize(
    ("weights", "change", "is_pooled"),
    [
        ("none", {"categories": ("3", "1", "2")}, True),
        ("none", {"scores": (0, 1, 5)}, True),
        ("none", {"categories": ("1", "2", "4")}, False),
        ("linear", {}, True),
        ("linear", {"categories": ("3", "1", "2")}, False),
        ("linear", {"scores": (0, 1, 5)}, False),
        ("linear", {"weights": ((1, 0.9, 0), (0.9, 1, 0), (0, 0, 1))}, False),
    ],
    ids=str,
)
def test_the_order_and_the_spacing_of_the_categories_matter_only_with_weights(weights, change, is_pooled):
    reading = graded(weights=weights).analysis()
    assert pools(named(reading, "p"), named(reading, "q", **change)) == ["pq"] * is_pooled


def test_the_same_names_on_other_codes_are_other_categories():
    reading, names = graded().analysis(), [{"en": "low"}, {"en": "mid"}, {"en": "high"}]
    up, down = (dict(zip(codes, names, strict=True)) for codes in ("123", "321"))
    assert pools(*(named(reading, name, names=own) for name, own in zip("pqr", (up, down, up), strict=True))) == ["pr"]


def test_labels_are_pooled_within_their_variable_and_apart_from_whole_variables():
    cases = [("p", "a"), ("q", "a"), ("r", None), ("p", "b"), ("s", None), ("q", "b"), ("t", "a")]
    assert pools(*(named(textbook().analysis(), name, label=label) for name, label in cases)) == ["pp", "qq", "rs"]


def test_only_one_and_the_same_kappa_is_pooled():
    keys = ["cohen_kappa", "gwet_ac1", "fleiss_kappa", "gwet_ac1", "cohen_kappa"]
    assert pools(*(named(textbook(headline=key).analysis(), n) for n, key in zip("pqrst", keys, strict=True))) == ["pt"]


def test_a_pool_needs_items_in_each_variable_and_a_kappa_in_one():
    usual, constant = named(textbook().analysis(), "p"), named(counted(CONSTANT).analysis(), "c")
    empty = named(unshared().analysis(), "e", categories=("yes", "no"))
    assert [pools(usual, empty), pools(constant, constant), pools(constant, empty, usual)] == [[], [], ["cp"]]


def test_each_variable_weighs_by_its_items_and_the_agreement_is_exact():
    """In steps, the raters are 12 apart on the first table, and 5 on the second."""
    small = counted([[3, 0, 2], [0, 1, 0], [0, 1, 3]], type="ordinal")
    (found,) = pooled([graded().analysis(), small.analysis()])
    first = (25 * (25 + 2 * 23) + 25 * (23 + 23) + 21 * (2 * 23 + 25)) / 71
    second = (5 * (2 + 2 * 5) + 1 * (3 + 5) + 4 * (2 * 3 + 2)) / 10
    assert (found.agreement, found.kappa) == approx(((60 + 7) / 81, 1 - (12 + 5) / (first + second)))


def test_values_that_differ_only_by_noise_keep_their_order():
    cases = {"p": 0.9, "q": 0.4 + 1e-13, "r": 0.4, "s": 0, "t": 0.5}
    readings = [named(valued(textbook().analysis(), x), name) for name, x in cases.items()]
    other, undefined = textbook(headline="gwet_ac1").analysis(), counted(CONSTANT).analysis()
    kappas, others = headlines([*readings[:2], other, undefined, *readings[2:]])
    assert ([own.variable.name for own in kappas.readings], kappas.median) == (list("sqrtp"), approx(0.4))
    assert (kappas.values, others.readings) == (approx((0, 0.4, 0.4, 0.5, 0.9)), (other,))


@pytest.mark.parametrize(
    ("table", "label"),
    [
        (PARADOX, "no"),
        ([[2, 0, 0], [0, 30, 5], [0, 4, 9]], "3"),
        ([[0, 0, 0], [0, 9, 3], [0, 0, 0]], "3"),
        ([[5, 1], [2, 5]], "yes"),
        ([[4, 0, 0], [0, 0, 0], [0, 0, 9]], None),
    ],
)
def test_the_least_agreed_category_is_one_in_use(table, label):
    assert least_agreed(counted(table).analysis().part(ByCategory)) == label
