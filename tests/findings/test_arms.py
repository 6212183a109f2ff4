"""All arms together: their distinct items, and a pooled value that only measures the gap between the arms."""

import re

import numpy as np
import polars as pl
import pytest
from pytest import approx

import interjuge
from tests.support import TEXTBOOK, plain, said

KEYS = {"raters": ["A", "B"], "type": "continuous", "same_items": True, "describe": {"items": "patients"}}
COLUMNS = {"item": "patient", "arm": "movement"}


def movements(levels=(130, 5), seed=0):
    random, rows = np.random.default_rng(seed), 30 * len(levels)
    scores = (np.repeat(levels, 30) + random.normal(0, 4, rows))[:, None] + random.normal(0, 4, (rows, 2))
    arms = np.repeat([f"m{index}" for index in range(len(levels))], 30)
    table = pl.DataFrame({"patient": np.arange(rows) % 30, "movement": arms, "A": scores[:, 0], "B": scores[:, 1]})
    return table.with_columns(pl.col("A", "B").round(1), site=pl.col("patient") // 3)


@pytest.mark.parametrize("cluster", [None, "site"])
def test_an_item_in_several_arms_counts_once(cluster):
    results = interjuge.analyze(movements([50] * 5), **KEYS, columns=COLUMNS | {"cluster": cluster})
    assert "who scored 30 patients, the same in the five arms, was assessed" in results.wording().full
    assert "évaluateurs sur 30 cas, les mêmes dans les cinq bras, a été" in results.wording(language="fr").full
    assert "2 raters · 30 items · 5 arms" in said(results)[1]
    assert "The result rests on 30 patients, the same in the five arms." in said(results)[1]
    assert not re.search(
        r"150 (items|patients|cas)|(n =|All arms|Ensemble des bras) 150",
        said(results)[0] + said(results, "fr")[0] + repr(results),
    )
    assert r"\StudyItems}{30}" in results.render("tex").decode()
    classical = interjuge.analyze(results.frame, **KEYS, columns=COLUMNS | {"cluster": cluster}, interval="wald")
    assert ("intervals of the arms are based on the F" in classical.wording().methods) == (cluster is None)
    whole = results.to_dict()["analyses"][0]
    assert (whole["n"]["paired"], whole["distinct"]["paired"]) == (150, 30)
    assert {"code": "small_sample", "items": 30, "rare": []} in whole["findings"]


def test_items_that_are_not_in_every_arm():
    table = movements([50] * 3).filter((pl.col("movement") != "m2") | (pl.col("patient") < 20))
    table = table.with_columns(B=pl.when(pl.col("patient") > 0).then("B"))
    results = interjuge.analyze(table, **KEYS, columns=COLUMNS, require={"items": 19})
    assert "29 patients, each in one or more of the three arms," in results.wording().full
    assert "29 cas, figurant chacun dans au moins un des trois bras," in results.wording(language="fr").full
    assert "3 have a single rating. They are left out of the coefficient. An item is counted here" in said(results)[1]
    assert [requirement.value for requirement in results.requirements] == [29, 29, 29, 19]


def test_scores_that_differ_by_arm_are_read_by_arm():
    results = interjuge.analyze(movements(), **KEYS, columns=COLUMNS)
    whole = results.to_dict()["analyses"][0]
    assert whole["statistics"]["icc_2_1"]["estimate"] == approx(1 - 16 / (62.5**2 + 32), abs=0.002)
    assert {figures.get("band") for figures in whole["statistics"].values()} == {None}
    assert "band" in whole["statistics"]["icc_2_1"]
    french = "Le coefficient de corrélation intraclasse"
    for language, opening, band in (
        ("en", "The intraclass correlation", "excellent reliability"),
        ("fr", french, "fiabilité excellente"),
    ):
        texts = results.wording(language=language)
        assert texts.short.startswith(opening)
        assert texts.full.index("m1") < re.search(r"0[.,]99", texts.full).start()
        assert texts.short.index("m1") < re.search(r"0[.,]99", texts.short).start()
        assert band not in said(results, language)[0]
        assert f"2 {'arms' if language == 'en' else 'bras'} {opening}" in said(results, language)[1]
    first, *_, last = repr(results).splitlines()
    assert first.startswith("m0: ICC")
    assert re.fullmatch(r"All arms: ICC = \S+ to \S+ by arm; pooled 0.99\d is inflated, no band, n = 30", plain(last))
    assert r"\StudyBand}{no band}" in results.render("tex").decode()
    assert "rated in several arms" not in results.wording().methods
    classical = interjuge.analyze(movements(), **KEYS, columns=COLUMNS, interval="wald").wording().methods
    assert ("F distribution" in classical, "Fisher’s z" in classical) == (True, False)
    assert ">All arms</text>" not in results.page()


def test_categories_that_differ_by_arm_are_read_by_arm():
    arms = {"sick": {"counts": [[340, 25], [25, 10]]}, "well": {"counts": [[10, 25], [25, 340]]}}
    results = interjuge.analyze(arms=arms, categories=["y", "n"])
    assert (results.analysis().result.estimate, results.analysis().band) == (approx(0.75), None)
    assert not re.search("substantial agreement|0.75 substantial|0.75 moderate|substantial 0.75", said(results)[0])
    assert "Pooling the arms gives 0.75" in said(results)[1]
    assert "28.6% (95% CI" in results.wording().short
    assert "Tous bras confondus, le coefficient atteignait 0,75" in plain(results.wording(language="fr").short)


@pytest.mark.parametrize(("times", "band"), [(1, None), (3, None), (8, "substantial")])
def test_a_small_arm_with_a_wide_interval_does_not_save_the_whole(times, band):
    tables = {"sick": [[85, 6], [6, 3]], "well": [[3, 6], [6, 85]], "few": [[4 * times, times], [times, 4 * times]]}
    results = interjuge.analyze(arms={name: {"counts": t} for name, t in tables.items()}, categories=["y", "n"])
    few = results.analysis(arm="few").result
    assert few.estimate < results.analysis().result.estimate < few.ci_high
    assert results.analysis().band == band


def test_arms_that_are_alike_keep_the_whole_in_front():
    results = interjuge.analyze(arms={name: {"counts": TEXTBOOK} for name in "pq"}, categories=["y", "n"])
    assert results.analysis().band == "substantial"
    assert repr(results).startswith("All arms: κ = 0.73")


@pytest.mark.parametrize("inflated", [1, 3])
def test_several_variables_and_rounds(inflated):
    tables = [movements((130, 5) if index < inflated else (50, 50), index) for index in range(4)]
    columns = {f"v{index} {rater}": table[rater] for index, table in enumerate(tables) for rater in "AB"}
    table = pl.concat(tables[0].with_columns(**columns, round=number) for number in (1, 2))
    keys = COLUMNS | {"rating": "{variable} {rater}", "round": "round"}
    results = interjuge.analyze(
        table, **KEYS, columns=keys, cumulative=False, variables=[f"v{index}" for index in range(4)]
    )
    for language, rest in (("en", "As for the rest, the ICC"), ("fr", "Pour les autres variables, le CCI")):
        whole, first = said(results, language)
        assert rest in first
        assert not re.search("(?<!to )excellent reliability|fiabilité excellente", whole)


def test_arms_without_an_interval_print_no_empty_brackets():
    table = movements([50, 50]).with_columns(site="movement")
    results = interjuge.analyze(table, **KEYS, columns=COLUMNS | {"cluster": "site"})
    assert results.analysis(arm="m0").result.limits is None
    assert "(–)" not in said(results)[0] + said(results, "fr")[0]


def test_one_lucky_arm_does_not_save_the_whole():
    tables = [[[37, 1], [1, 1]], [[1, 1], [1, 37]]] * 3 + [[[39, 0], [0, 1]]]
    arms = {f"site {index}": {"counts": table} for index, table in enumerate(tables)}
    results = interjuge.analyze(arms=arms, categories=["y", "n"])
    assert (results.analysis(arm="site 6").result.estimate, results.analysis().band) == (1, None)
    assert "Pooling the arms gives 0.91, well above the arms’ average" in said(results)[1]
    assert (
        "Tous bras confondus, le coefficient atteint 0,91, soit nettement plus que la moyenne des bras"
        in said(results, "fr")[1]
    )
    assert not re.search("above every arm|davantage que dans chaque bras", said(results)[0] + said(results, "fr")[0])


def test_many_tiny_arms_that_are_alike_inflate_nothing():
    random = np.random.default_rng(0)
    cells = np.digitize(random.normal(size=(400, 1)) + random.normal(0, 0.8, (400, 2)), [0])
    table = pl.DataFrame({"A": cells[:, 0], "B": cells[:, 1], "arm": np.arange(400) // 2})
    assert interjuge.analyze(table, raters=["A", "B"], categories=[0, 1], columns={"arm": "arm"}).analysis().band


@pytest.mark.parametrize("least", [0.1, 0.9])
def test_an_inflated_whole_meets_no_requirement(least):
    results = interjuge.analyze(movements(), **KEYS, columns=COLUMNS, require={"estimate": least})
    assert [(r.analysis.arm, r.met) for r in results.requirements] == [("m0", least < 0.5), ("m1", least < 0.5)]
    assert "no band not judged" in said(results)[1]
    assert "surestimé, n’est pas soumis aux exigences" in said(results, "fr")[1]
    assert not re.search("The rest are met|all 3 results", said(results)[1])


@pytest.mark.parametrize(("names", "pairs"), [("pqrs", "pq pr ps qr qs rs"), ("pqrst", "pq pr ps pt")])
def test_up_to_four_arms_are_compared_in_every_pair(names, pairs):
    results = interjuge.analyze(arms={name: {"counts": TEXTBOOK} for name in names}, categories=["y", "n"])
    assert [found.first + found.second for found in results.comparisons] == pairs.split()


@pytest.mark.parametrize("differences", [1, 2])
def test_two_differences_are_enough_to_say_that_none_is_adjusted(differences):
    tables = [TEXTBOOK] * (1 + differences) + [[[9, 0], [0, 0]]] * (4 - differences)
    arms = {name: {"counts": table} for name, table in zip("pqrst", tables, strict=True)}
    text = said(interjuge.analyze(arms=arms, categories=["y", "n"]))[0]
    assert ("not adjusted for the number of comparisons" in text) is (differences > 1)
