"""What a pilot's results lead one to expect, and that the simulation uses it."""

import pytest
from pytest import approx

import interjuge
from interjuge.cli.pilot import from_pilot
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds import NOMINAL
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.plan import Expected, items_needed, population
from tests.support import DOCTORS, counted, frame, rated, values


@pytest.fixture
def expected(tmp_path):
    def of(results, variable=None):
        (tmp_path / "p.json").write_bytes(results.render("json"))
        return from_pilot(tmp_path / "p.json", variable)

    return of


def test_an_icc_of_two_raters_categories_is_drawn_from_their_table(expected):
    found = expected(counted(DOCTORS, type="ordinal", headline="icc_2_1"))
    assert (type(found.people), found.people.frequency.sum(), found.coefficient.key) == (Ratings, 30, "icc_2_1")


def test_an_icc_of_a_panels_categories_is_planned_on_scores(expected):
    results = rated(
        "1 2 3 1 2 3", "1 2 3 2 2 3", "1 3 3 1 2 2", type="ordinal", categories=[1, 2, 3], headline="icc_2_k"
    )
    people = expected(results).people
    assert (people.raters, 3 * people.icc / (1 + 2 * people.icc)) == approx((3, values(results)["icc_2_k"]))


@pytest.mark.parametrize(("gaps", "raters"), [(2, 4), (4, 3)])
@pytest.mark.parametrize("keys", [{"type": "continuous"}, {"categories": [1, 2, 3]}], ids=["scores", "labels"])
def test_the_raters_are_the_mean_ratings_of_a_compared_item_to_the_nearest(expected, keys, gaps, raters):
    """Six items have four ratings but for the gaps; six have one, and six none."""
    full = "1 2 3 1 2 3"
    last = " ".join(["-"] * gaps + full.split()[gaps:])
    first, rest = f"{full} {full}" + " -" * 6, " -" * 12
    assert expected(rated(first, "1 2 3 1 3 3" + rest, full + rest, last + rest, **keys)).raters == raters


def test_the_correlation_in_a_cluster_is_what_gives_its_design_effect(expected):
    """Kish: 1 + (size - 1) × correlation, here with clusters of unequal sizes."""
    patients = [0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 7, 7, 7, 8, 8]
    first = ["xy"[n % 2] for n in range(26)]
    second = ["xy"[(n + (n in (0, 1, 2, 7, 15, 16))) % 2] for n in range(26)]
    keys = {"raters": ["a", "b"], "categories": ["x", "y"], "columns": {"cluster": "patient"}}
    results = interjuge.analyze(frame(a=first, b=second, patient=patients), **keys)
    found = expected(results).clusters
    assert (found.size, 0 < found.correlation < 1) == (26 / 9, True)
    assert 1 + (found.size - 1) * found.correlation == approx(results.analysis().result.design_effect)


def test_clusters_of_one_item_are_none(expected):
    table = frame(a="x x y y x y", b="x y y y x y", patient="1 2 3 4 5 6")
    results = interjuge.analyze(table, raters=["a", "b"], categories=["x", "y"], columns={"cluster": "patient"})
    assert expected(results).clusters is None


def test_the_same_items_in_two_arms_are_no_clusters(expected):
    table = frame(a="x x y y x y x y", b="x y y y x y x y", id="1 2 3 4 1 2 3 4", arm="u u u u v v v v")
    keys = {"raters": ["a", "b"], "categories": ["x", "y"], "same_items": True}
    assert expected(interjuge.analyze(table, **keys, columns={"item": "id", "arm": "arm"})).clusters is None


def test_whole_sets_give_no_plan_and_each_label_does(expected):
    results = rated("a a;b b a b", "a a;b b b b", type="multilabel", categories=["a", "b"])
    whole, first, _ = (own.variable.key for own in results.analyses)
    assert expected(results, first).value == approx((0.8 - 0.48) / 0.52)
    with pytest.raises(interjuge.InputError):
        expected(results, whole)


def test_the_items_grow_with_the_square_of_the_quantile():
    """Donner and Eliasziw: n = (1 - κ²) (2z / width)² at an even prevalence."""
    known = Expected(population(0.7, [0.5, 0.5], 2), Variable(NOMINAL, categories=("x", "y")), CohenKappa(), 0.7)
    (plan,) = items_needed(known, 0.8, lambda low, high: high - low <= 0.1, [0.5])
    assert plan.items == approx(0.51 * (2 * 1.2816 / 0.1) ** 2, rel=0.04)
