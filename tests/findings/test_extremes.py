"""Scores at the ends: items that carry the coefficient, and each rater's lowest and highest."""

from statistics import stdev

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.findings import kinds
from tests.support import frame, rated, said


def icc(scores):
    """ICC(2,1), from Shrout and Fleiss' mean squares."""
    n, k = scores.shape
    items, raters = k * scores.mean(1).var(ddof=1), n * scores.mean(0).var(ddof=1)
    error = (scores.var() * n * k - (n - 1) * items - (k - 1) * raters) / ((n - 1) * (k - 1))
    return (items - error) / (items + (k - 1) * error + k * (raters - error) / n)


def normal(items, raters, seed=0):
    random = np.random.default_rng(seed)
    return (random.normal(50, 6, (items, 1)) + random.normal(0, 4, (items, raters))).round(1)


def scored(scores, **keys):
    return rated(*scores.T, type="continuous", range=[0, 1000], **keys)


@pytest.mark.parametrize(
    ("items", "more", "way"),
    [
        (30, [[140, 143]], "level"),
        (8, [[50, 160]], "disagreement"),
        (30, [[20, 80]], "disagreement"),
        (40, [[150, 152, 149], [160, 155, 158]], "level"),
        (40, [[50, 51, 170], [45, 165, 47]], "disagreement"),
    ],
)
def test_the_value_without_the_extreme_items(items, more, way):
    clean = normal(items, len(more[0]))
    found = scored(np.vstack([clean, more])).analysis().finding(kinds.ExtremeItems)
    assert (found.count, found.way, found.without) == (len(more), way, approx(icc(clean)))


def test_it_is_on_the_first_page_and_in_the_wording():
    clean = normal(30, 2)
    results, figure = scored(np.vstack([clean, [[140, 143]]])), f"{icc(clean):.2f}"
    assert f"One item’s scores lie far from all the others. Without it, the ICC is {figure}" in said(results)[1]
    assert f"Sans ce cas, le CCI est de {figure.replace('.', ',')}" in said(results, "fr")[1]
    assert f"Without it, the coefficient was {figure}" in results.wording().short


def test_a_coefficient_that_one_item_makes():
    results = rated("3 3 3 3 3 3 9", "3 3 3 3 3 3 9", type="continuous", range=[0, 10])
    assert "Without it, the ICC is undefined" in said(results)[1]


def test_incomplete_scores_and_an_offset_between_raters():
    scores = np.vstack([normal(60, 3) + np.array([0, 25, 0]), [[300, 330, 305]]]).round(1).astype(str)
    scores[np.arange(61), np.arange(61) % 3] = "-"
    whole, rest = (scored(part).analysis() for part in (scores, scores[:-1]))
    assert whole.headline == "icc_2_1"
    assert whole.finding(kinds.ExtremeItems).without == approx(rest.result.estimate)


def test_an_extreme_item_that_changes_little_is_no_finding():
    scores = np.repeat(np.arange(40.0)[:, None], 2, 1) + normal(40, 2) / 20
    assert not scored(np.vstack([scores, [[200, 200]]])).analysis().finding(kinds.ExtremeItems)


@pytest.mark.parametrize(("items", "raters"), [(8, 2), (20, 3), (60, 2)])
def test_normal_scores_are_rarely_flagged(items, raters):
    scores, names = normal(items * 150, raters, 1), list("abc"[:raters])
    table = frame(**dict(zip(names, scores.T, strict=True)), arm=np.arange(len(scores)) // items)
    results = interjuge.analyze(table, raters=names, type="continuous", columns={"arm": "arm"})
    assert sum(bool(analysis.finding(kinds.ExtremeItems)) for analysis in results.analyses) <= 2


def test_each_raters_range_mean_and_deviation():
    two = rated("1 2.5 3 40", "2 2 -4 -", type="continuous")
    assert two.to_dict()["analyses"][0]["score_ranges"] == [
        {"rater": "A", "lowest": 1, "highest": 40, "mean": 11.625, "sd": approx(stdev([1, 2.5, 3, 40]))},
        {"rater": "B", "lowest": -4, "highest": 2, "mean": 0, "sd": approx(12**0.5)},
    ]
    assert "Scores run from 1 to 40 for A and from −4 to 2 for B." in said(two)[0]
    assert "Les valeurs s’étendent de 1 à 40 (A) et de −4 à 2 (B)." in said(two, "fr")[0]
    assert "Mean (SD), A 11.6 (18.9) – Mean (SD), B 0.0 (3.5)" in said(two)[0]
    three = said(rated("1 2 3 7", "2 2 4 6", "0.5 3 3 8", type="continuous"))[0]
    assert "Mean SD Lowest score Highest score" in three
    assert "C 4 3.63 3.15 0.5 8.0" in three


def in_arms(arms, **keys):
    scores, sizes = np.vstack(arms).round(1), list(map(len, arms))
    ids = np.concatenate([np.arange(size) for size in sizes])
    table = frame(A=scores[:, 0], B=scores[:, 1], id=ids, site=ids // 3, arm=np.repeat(range(len(arms)), sizes))
    columns = {"item": "id", "arm": "arm"} | keys.pop("columns", {})
    return interjuge.analyze(table, raters=["A", "B"], type="continuous", range=[0, 1000], columns=columns, **keys)


@pytest.mark.parametrize("columns", [{}, {"cluster": "site"}])
@pytest.mark.parametrize("arms", [3, 8])
def test_an_item_that_is_extreme_in_every_arm_is_one_item(arms, columns):
    clean = [(normal(29, 2) + normal(29, 2, arm + 1) / 10).round(1) for arm in range(arms)]
    results = in_arms([np.vstack([own, [[150, 153]]]) for own in clean], same_items=True, columns=columns)
    figure = f"{icc(np.vstack(clean)):.2f}"
    assert f"One item’s scores lie far from all the others. Without it, the ICC is {figure}" in said(results)[1]
    assert f"Sans ce cas, le CCI est de {figure.replace('.', ',')}" in said(results, "fr")[1]
    assert "counted here once for each" not in results.wording().short


def test_a_cluster_is_no_item():
    clean = [normal(29, 2), normal(29, 2, 1)]
    arms = [np.vstack([own, [[150, 153]]]) for own in clean]
    found = in_arms(arms, same_items=False, columns={"cluster": "site"}).analysis().finding(kinds.ExtremeItems)
    assert (found.count, found.without) == (2, approx(icc(np.vstack(clean))))


@pytest.mark.parametrize(
    ("items", "more"), [(13, [[160, 163], [155, 150]]), (10, [[900, 903], [155, 150]]), (60, [[160, 161]] * 7)]
)
def test_extreme_items_do_not_hide_each_other(items, more):
    found = scored(np.vstack([normal(items, 2), more])).analysis().finding(kinds.ExtremeItems)
    assert (found.count, found.without) == (len(more), approx(icc(normal(items, 2))))


@pytest.mark.parametrize(
    ("copies", "extreme", "is_found"), [(3, 4, True), (3, 5, False), (20, 10, True), (20, 11, False)]
)
def test_up_to_a_quarter_of_the_items_and_ten_at_most_even_if_many_are_scored_alike(copies, extreme, is_found):
    clean = np.repeat([[4, 5], [5, 4], [5, 6], [6, 6]], copies, 0)
    found = scored(np.vstack([clean, [[90, 90]] * extreme])).analysis().finding(kinds.ExtremeItems)
    assert (found and (found.count, found.without)) == ((extreme, approx(icc(clean))) if is_found else None)


@pytest.mark.parametrize("level", [0, 400])
def test_an_arms_pasted_value_has_its_caveat(level):
    clean = normal(25, 2)
    results = in_arms([np.vstack([clean, [[130, 133]]]), normal(25, 2, 1) + level], same_items=False)
    english, french = results.wording(), results.wording(language="fr")
    assert f"the coefficient was {icc(clean):.2f} in “0” (1 item left out)" in english.full
    assert f"était de {icc(clean):.2f} dans le bras".replace(".", ",") in french.full
    assert ("left out" in english.short) == ("in “0”" in english.short) == bool(level)


def test_a_rater_who_gives_one_score():
    results = rated("41 44 63 47 68", "50 50 50 50 50", type="continuous")
    assert "The rater B gave the same score to every item" in said(results)[1]
    assert "L’évaluateur B a attribué le même score à tous les cas" in said(results, "fr")[1]
    assert "One rater gave the same score to every item." in results.wording().short
    three = rated("41 44 63 47 68", "50 50 50 50 50", "7 7 7 7 7", type="continuous")
    assert "The raters B and C each gave a single score" in said(three)[1]
    assert not scored(normal(9, 3)).analysis().finding(kinds.ConstantScore)
