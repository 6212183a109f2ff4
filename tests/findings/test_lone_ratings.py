"""Items rated once: out of chance agreement unless asked for, and never mistaken for the n of a result."""

import re
from statistics import NormalDist

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.analyses.repeatability import Repeatability
from interjuge.findings import kinds
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import frame, panel, plain, rated, said

PAIRED = ((14, 0, 0, 0), (14, 1, 1, 1), (6, 0, 0, 1), (6, 0, 1, 1))
LONE = (160, 0, "-", "-")
KEYS = {"categories": [0, 1], "overlap": "partial"}


def test_no_figure_depends_on_items_rated_once():
    keys = KEYS | {"coefficients": "all", "type": "ordinal"}
    rows = (*PAIRED, (5, "-", 1, 0), (4, 1, "-", 1))
    alone, beside = (panel(*rows, *more, **keys).to_dict()["analyses"][0] for more in ((), (LONE, (3, "-", 1, "-"))))
    assert beside["statistics"].keys() == alone["statistics"].keys() >= {"conger_kappa", "fleiss_category_kappa[0]"}
    for key, figures in alone["statistics"].items():
        assert beside["statistics"][key] == approx(figures, abs=1e-6), key
    assert [own["without"] for own in beside["rater_summaries"]] == approx(
        [own["without"] for own in alone["rater_summaries"]]
    )


@pytest.mark.parametrize(("mode", "share"), [("ignore", 0.5), ("count", 0.9)])
def test_each_mode_by_the_formula(mode, share):
    found = panel(*PAIRED, LONE, **KEYS, lone_ratings=mode).analysis().statistics
    chance = share**2 + (1 - share) ** 2
    assert found["fleiss_kappa"].estimate == approx((0.8 - chance) / (1 - chance))
    assert found["gwet_ac1"].estimate == approx((0.8 - (1 - chance)) / chance)


@pytest.mark.parametrize("mode", ["ignore", "count"])
def test_without_a_rater_follows_the_mode(mode):
    rows = (*PAIRED, (20, 0, 0, "-"), (9, 1, "-", "-"))
    without = panel(*rows, **KEYS, lone_ratings=mode).analysis().profiles[1].without
    rest = panel(*((n, a, c) for n, a, _, c in rows), **KEYS, lone_ratings=mode, headline="fleiss_kappa")
    assert without == approx(rest.analysis().result.estimate)


@pytest.mark.parametrize("mode", ["ignore", "count"])
@pytest.mark.parametrize("headline", [None, "fleiss_kappa", "gwet_ac1"])
def test_within_a_group_or_a_rater_only_the_pairs_count_in_either_mode(mode, headline):
    """On the 40 items read three times, pₒ = 0.8 and π = 0.5. The columns' own shares are 0.65, 0.5 and 0.35."""
    rows = [labels for count, *labels in (*PAIRED, LONE) for _ in range(count)]
    columns, keys = list(zip(*rows, strict=True)), KEYS | {"lone_ratings": mode, "headline": headline}
    congers = 2 * (0.65 * 0.5 + 0.65 * 0.35 + 0.5 * 0.35) / 3
    chance = 0.5 if headline else congers
    groups = rated(*columns, columns[0], **keys, rater_groups={"a": ["A", "B", "C"], "b": ["D"]}).analysis()
    within = groups.part(RaterGroups).within["a"]
    assert (within.n, within.result.estimate) == (40, approx((0.8 - chance) / (1 - chance)))
    table = frame(**{f"{name}_{at}": own for name in "AB" for at, own in enumerate(columns, 1)})
    again = interjuge.analyze(table, raters=["A", "B"], occasions=[1, 2, 3], **keys).analysis().part(Repeatability)
    assert [(own.n, own.result.estimate) for own in (again.raters["A"], again.pooled)] == [(40, approx(0.6))] * 2


def test_the_sentences_follow_the_mode():
    ignored, counted = (panel(*PAIRED, LONE, **KEYS, lone_ratings=mode) for mode in ("ignore", "count"))
    assert "The 160 items with fewer than two ratings were excluded" in ignored.wording().methods
    assert "chance agreement" not in said(ignored)[0].lower().replace("test against chance agreement", "")
    in_french = r"(?:calcul de|modifient?|entrent dans) l’accord dû au hasard"
    assert [bool(re.search(in_french, said(own, "fr")[0])) for own in (ignored, counted)] == [False, True]
    assert "single ratings counted in chance agreement" in counted.wording().methods
    assert "without them, the coefficient was 0.60" in counted.wording().short
    assert "sans ces cas, le coefficient était de 0,60" in counted.wording(language="fr").short
    assert "Without the rater" not in counted.page()


def test_three_shared_items_pass_no_gate():
    rows = ((3, 0, 0, 0), (50, 1, "-", "-"), (50, "-", 0, "-"))
    results = panel(*rows, **KEYS, require={"estimate": 0.8})
    assert (results.analysis().result.estimate, results.passed) == (None, False)
    assert "3 items compared, of 103" in said(results)[1]
    assert "The result rests on 3 items, out of 103." in said(results)[1]
    assert "L’analyse retient 3 cas sur 103." in said(results, "fr")[1]
    assert "Every rating of the items compared is in" in said(results)[0]
    assert "without them, the coefficient was undefined" in panel(*rows, **KEYS, lone_ratings="count").wording().short


def test_a_least_number_of_items():
    met, unmet = (panel(*PAIRED, LONE, **KEYS, require={"items": least}) for least in (40, 41))
    assert (met.passed, unmet.passed, unmet.to_dict()["requirements"][0]["value"]) == (True, False, 40)
    assert unmet.shortfalls() == ["All items: the number of items compared is 40, under the required 41."]
    assert "le nombre de cas comparés atteint au moins 40" in said(met, "fr")[1]
    assert "Dashed" not in met.page()
    scores = rated("1 2 3 4 5", "2 2 4 4 6", "1 3 3 5 -", type="continuous", require={"items": 5})
    assert [(r.value, r.met) for r in scores.requirements] == [(5, True)]


@pytest.mark.parametrize("raters", [2, 3])
def test_an_enriched_subset_is_said_on_the_first_page_and_in_the_wording(raters):
    rows = ((18, 0, 0, 0), (18, 1, 1, 1), (2, 0, 1, 1), (2, 1, 0, 0), (144, 0, "-", "-"), (16, 1, "-", "-"))
    results = panel(*(row[: raters + 1] for row in rows), **KEYS)
    assert "the category “0” makes up 50.0% of their ratings, against 90.0%" in said(results)[1]
    assert "y représente 50,0 % des évaluations, contre 90,0 %" in said(results, "fr")[1]
    assert "50.0% of their ratings, against 90.0%" in results.wording().short
    assert "50,0 % des évaluations contre 90,0 %" in plain(results.wording(language="fr").full)


def test_scores_are_compared_in_level():
    results = rated([*range(51, 71), *range(1, 31)], [*range(53, 73), *"-" * 30], type="continuous", overlap="partial")
    assert "their mean score is 61.5, against 15.5" in said(results)[1]
    assert "moyenne de 61,5 contre 15,5" in results.wording(language="fr").short


@pytest.mark.parametrize("kind", ["nominal", "continuous"])
def test_a_random_subset_is_not_flagged_for_a_severe_rater_or_for_clusters(kind):
    random, arms, items = np.random.default_rng(0), 60, 400
    truth = np.repeat(random.normal(size=arms * items // 10), 10) + random.normal(size=arms * items) / 2
    scores = truth[:, None] + random.normal(size=(len(truth), 2)) / 2 + [1, 0]
    cells = (scores.round(2) if kind == "continuous" else np.digitize(scores, [0, 1.5])).astype(str)
    row = np.arange(len(truth))
    cells[row % items >= 200, 1] = "-"
    results = interjuge.analyze(
        frame(a=cells[:, 0], b=cells[:, 1], arm=row // items, site=row // 10),
        raters=["a", "b"],
        columns={"arm": "arm", "cluster": "site"},
        overlap="partial",
        **({"type": kind} if kind == "continuous" else {"categories": [0, 1, 2]}),
    )
    assert sum(bool(analysis.finding(kinds.PairedItemsDiffer)) for analysis in results.analyses) <= 2


@pytest.mark.parametrize("headline", [key for key in COEFFICIENTS if key.endswith(("r_kappa", "t_kappa", "ac1"))])
def test_an_arm_of_lone_ratings_only(headline):
    table = frame(arm="p p p p q q", a="x y x y x -", b="x y y y - y", c="x y x x - -")
    keys = {"raters": list("abc"), "categories": ["x", "y"], "columns": {"arm": "arm"}, "overlap": "partial"}
    results = interjuge.analyze(table, **keys, headline=headline)
    assert results.analysis(arm="q").result.reason == "no_shared_items"
    assert "No item has enough ratings" in results.page()


def test_unrated_items_are_not_among_those_rated_once():
    analysis = panel(*PAIRED, LONE, (7, "?", "?", "?"), **KEYS, missing=["?"], lone_ratings="count").analysis()
    assert (analysis.n.items, analysis.finding(kinds.LoneRatings).count) == (207, 160)


def test_of_several_categories_the_one_named_differs_most_for_its_size():
    """0 has 4% against 24%, and 1 has 48% against 26%. Over the spread √(p (1 - p)), the first gap is the larger."""
    rows = ((4, 0, 0), (48, 1, 1), (48, 2, 2), (24, 0, "-"), (26, 1, "-"), (50, 2, "-"))
    found = panel(*rows, **KEYS | {"categories": [0, 1, 2]}).analysis().finding(kinds.PairedItemsDiffer)
    z = (0.2 - 1 / 100) / (0.14 * 0.86 * 2 / 100) ** 0.5  # with Yates' correction
    assert (found.category, found.paired, found.lone) == ("0", approx(0.04), approx(0.24))
    assert found.p == approx(3 * 2 * NormalDist().cdf(-z))


def test_with_clusters_the_gap_has_the_sandwich_error():
    """Each of 40 patients has five items rated alike. Half are rated twice, with 16 in category 1 against 4."""
    cases = [(n, int(n % 20 < (16 if n < 20 else 4))) for n in range(40) for _ in range(5)]
    table = frame(A=[x for _, x in cases], B=[x if n < 20 else "-" for n, x in cases], patient=[n for n, _ in cases])
    results = interjuge.analyze(table, raters=["A", "B"], columns={"cluster": "patient"}, **KEYS)
    z = (0.6 - 1 / 100) / (2 * 0.8 * 0.2 / 20) ** 0.5
    assert results.analysis().finding(kinds.PairedItemsDiffer).p == approx(2 * NormalDist().cdf(-z), rel=1e-6)
