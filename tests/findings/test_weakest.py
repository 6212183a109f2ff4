"""A rater who is singled out is the weakest in the tables too."""

import numpy as np
import pytest

import interjuge
from interjuge.findings import kinds
from tests.support import frame, panel, rated, said


def uneven(seed, kind):
    """A busy, mediocre rater, and a worse one with little work."""
    random = np.random.default_rng(seed)
    noise = [0.3, 0.3, random.uniform(0.6, 1.4), random.uniform(0.6, 3), 0.3]
    scores = random.normal(size=(80, 1)) + random.normal(size=(80, 5)) * noise
    cells = (scores.round(2) if kind == "continuous" else np.digitize(scores, [0])).astype(str)
    cells[50:, 3] = "-"
    keys = {"type": kind} if kind == "continuous" else {"categories": [0, 1]}
    return rated(*cells.T, **keys, overlap="partial", **({"reference": "E"} if seed % 2 else {})).analysis()


@pytest.mark.parametrize("kind", ["nominal", "continuous"])
def test_uneven_workloads(kind):
    named = 0
    for analysis in (uneven(seed, kind) for seed in range(16)):
        if found := analysis.finding(kinds.OutlyingRater):
            named += 1
            assert min(analysis.profiles, key=lambda p: -p.deviation if p.deviation else p.kappa).rater == found.rater
            assert max(profile.without for profile in analysis.profiles) == found.without
    assert 0 < named < 16


def test_nobody_is_named_in_a_tie():
    rows = ((10, 0, 0, 0, 0), (10, 1, 1, 1, 1), (4, 0, 0, 1, 0), (4, 0, 0, 0, 1), (4, 1, 1, 0, 1), (4, 1, 1, 1, 0))
    assert not panel(*rows, categories=[0, 1]).analysis().finding(kinds.OutlyingRater)
    assert panel(*rows[:-1], categories=[0, 1]).analysis().finding(kinds.OutlyingRater).rater == "C"


def test_the_lowest_sensitivity_is_the_one_named():
    rows = ((60, 1, 1, "-"), (34, 1, 0, "-"), (3, 1, 1, 1), (3, 1, 0, 0), (50, 0, 0, 0))
    results = panel(*rows, categories=[1, 0], reference="A", overlap="partial")
    assert "The rater C finds only 50.0% of the 6 items" in said(results)[1]
    assert "l’évaluateur C n’en identifie que 50,0 %" in said(results, "fr")[1]


@pytest.mark.parametrize(("slips", "named"), [(3, False), (9, True)])
def test_a_few_slips_single_nobody_out(slips, named):
    results = panel((18, 0, 0, 0), (18, 1, 1, 1), (slips, 0, 0, 1), (1, 1, 0, 0), categories=[0, 1])
    assert bool(results.analysis().finding(kinds.OutlyingRater)) == named


def test_dissent_is_the_mean_excess_over_its_root_sum_of_squares():
    # Alone against two, a rater is 1 from the others, where the item's mean is 2/3; either of the two is 1/2.
    profiles = panel((30, 1, 1, 1), (9, 0, 0, 1), (1, 1, 0, 0), categories=[0, 1]).analysis().profiles
    assert profiles[2].dissent == pytest.approx((9 / 3 - 1 / 6) / (9 / 9 + 1 / 36) ** 0.5)


@pytest.mark.parametrize("raters", [3, 8])
def test_one_wild_score_singles_nobody_out(raters):
    random = np.random.default_rng(0)
    scores = (random.normal(50, 10, (40, 1)) + random.normal(0, 5, (40, raters))).round(1)
    scores[3, 2] = 180
    analysis = rated(*scores.T, type="continuous", range=[0, 200]).analysis()
    assert analysis.finding(kinds.ExtremeItems)
    assert not analysis.finding(kinds.OutlyingRater)


def test_a_weak_rater_is_found_where_items_are_rated_twice():
    random = np.random.default_rng(0)
    cells = np.digitize(random.normal(size=(600, 1)) + random.normal(size=(600, 4)) * [0.2, 0.2, 2, 0.2], [0])
    cells = np.where(random.permuted(np.tile([True, True, False, False], (600, 1)), axis=1), cells.astype(str), "-")
    assert rated(*cells.T, categories=[0, 1]).analysis().finding(kinds.OutlyingRater).rater == "C"


def test_a_crowds_table_holds_its_weakest_and_says_who_is_left_out():
    rows = [(item, f"w{(item + seat) % 60}", item % 2) for item in range(300) for seat in range(3)]
    rows += [(item, "careless", 1 - item % 2) for item in range(6)]
    table = frame(**dict(zip(("id", "who", "label"), zip(*rows, strict=True), strict=True)))
    columns = {"item": "id", "rater": "who", "rating": "label"}
    results = interjuge.analyze(table, columns=columns, categories=[0, 1], confirmed=["rater_names"])
    english, french = said(results)[0], said(results, "fr")[0]
    assert f"{results.aliases['careless']} 6 0.0% −1.00" in english
    assert "the 15 weakest with n of 15 or more, or among the 5 weakest with n of 5 or more" in english
    assert "évalué au moins 15 cas, ou parmi les 5 derniers de ceux qui en ont évalué au moins 5." in french


def test_the_icc_without_a_rater_keeps_the_items_that_the_rater_missed():
    first, second = "1 2 3 4 5 9", "1 3 3 4 6 1"
    without = rated(first, second, "2 2 3 5 5 -", type="continuous").analysis().profiles[2].without
    assert without == pytest.approx(rated(first, second, type="continuous").analysis().result.estimate)


@pytest.mark.parametrize(("slips", "named"), [(3, False), (9, True)])
def test_copies_within_clusters_neither_add_nor_remove_evidence(slips, named):
    rows = ["000"] * 18 + ["111"] * 18 + ["001"] * slips + ["100"]
    cells = zip(*([*row, patient] for patient, row in enumerate(rows) for _ in range(4)), strict=True)
    table = frame(**dict(zip(("A", "B", "C", "patient"), cells, strict=True)))
    results = interjuge.analyze(table, raters=list("ABC"), categories=[0, 1], columns={"cluster": "patient"})
    assert bool(results.analysis().finding(kinds.OutlyingRater)) == named
