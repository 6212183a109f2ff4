"""The synthetic studies in data/, from a config, against values that were worked out apart from the product.

In data/scores.yaml, `r` is R 4.5.3: psych 2.6.1 for complete scores and their F limits, lme4 2.0.6 for balanced
repeats, and base R for the rest. No published tool has our intervals: under `prototype` are those of the separate
program with which their coverage was first measured. The values for occasions and groups come from a third program, of
plain loops, whose Cohen's and Fleiss' kappas were checked against scikit-learn and statsmodels.
"""

from pathlib import Path

import polars as pl
import pytest
import yaml
from pytest import approx

import interjuge
from tests.stats.plain.study import leaves
from tests.support import study

DATA = Path(__file__).parent / "data"
SCORES = yaml.safe_load((DATA / "scores.yaml").read_text("utf-8"))
GROUPS = {"senior": ["s1", "s2", "s3"], "junior": ["j1", "j2", "j3"]}


def analysed(name, **keys):
    header = pl.read_csv(DATA / f"{name}.csv").columns
    columns = {role: role for role in ("item", "occasion") if role in header}
    keys = {"raters": [column for column in header if column not in columns]} | keys
    return interjuge.analyze(ratings=str(DATA / f"{name}.csv"), columns=columns, **keys).to_dict()


def result(block):
    return block["statistics"][block["headline"]]


def kappa(block):
    """Its key, its value, Do, De and its items."""
    own = result(block)
    return block["headline"], own["estimate"], 1 - own["po"], 1 - own["pe"], block["n"]


def icc(block):
    """Its key, its value, the variance of its error and its items."""
    return block["headline"], result(block)["estimate"], block["statistics"]["sem"]["estimate"] ** 2, block["n"]


@pytest.mark.parametrize(("name", "source"), [(name, source) for name, own in SCORES.items() for source in own])
def test_scores(name, source):
    usual, consistency = (analysed(name, type="continuous", headline=key)["analyses"][0] for key in (None, "icc_3_1"))
    first_two = analysed(name, type="continuous", raters=["A", "B"], overlap="partial")["analyses"][0]
    statistics = first_two["statistics"] | usual["statistics"] | {"sem_consistency": consistency["statistics"]["sem"]}
    if usual["repeatability"]:
        own = usual["repeatability"]["statistics"]
        statistics |= {"icc_intra": own["icc_intra"], "sem_intra": own["sem"], "mdc_intra": own["mdc"]}
    found, expected = leaves(statistics), leaves(SCORES[name][source])
    assert usual["headline"] == "icc_2_1"
    assert {path: found[path] for path in expected} == approx(expected, abs=1e-6)


@pytest.mark.parametrize("name", ["complete", "two_raters"])
def test_the_f_limits_are_the_interval_on_request(name):
    found = analysed(name, type="continuous", interval="wald")["analyses"][0]["statistics"]
    for key in (f"icc_{model}_{form}" for model in "123" for form in "1k"):
        own, expected = found[key], SCORES[name]["r"][key]
        assert (own["interval"], own["ci_low"], own["ci_high"]) == approx(
            ("f", expected["f_low"], expected["f_high"]), abs=1e-6
        )


def test_essays_that_each_have_two_of_five_markers(tmp_path):
    columns = {"item": "essay", "rater": "marker", "rating": "score"}
    results = study(
        tmp_path, ratings=str(DATA / "changing_raters.csv"), columns=columns, type="continuous", headline="icc_1_1"
    )
    assert (results.analysis().result.estimate, results.analysis().result.items) == approx((0.89304, 12), abs=5e-6)


def test_occasions():
    found = analysed("occasions", categories=["absent", "doubtful", "present"])["analyses"][0]["repeatability"]
    assert {own["rater"]: kappa(own) for own in found["raters"]} == {
        "ana": approx(("cohen_kappa", 0.62886598, 0.225, 0.60625, 40)),
        "ben": approx(("cohen_kappa", 0.47021546, 0.28947368, 0.54639889, 38)),
        "cleo": approx(("cohen_kappa", 0.56043956, 0.26666667, 0.60666667, 30)),
    }
    assert kappa(found["inter_rater"]) == approx(("fleiss_kappa", 0.38938524, 0.35833333, 0.58684028, 40))
    assert (result(found)["estimate"], found["difference"]["estimate"]) == approx((0.55317367, 0.16378842))


def test_groups():
    found = analysed("groups", type="ordinal", categories=[1, 2, 3, 4], weights="quadratic", rater_groups=GROUPS)
    assert {tuple(own["groups"]): kappa(own) for own in found["analyses"][0]["rater_groups"]} == {
        ("senior",): approx(("conger_kappa_quadratic", 0.83482029, 0.03703704, 0.22422268, 37)),
        ("junior",): approx(("conger_kappa_quadratic", 0.46415711, 0.14514515, 0.27087258, 37)),
        ("senior", "junior"): approx(("schouten_kappa_quadratic", 0.66353977, 0.08573388, 0.25481134, 36)),
    }
    (gap,) = found["comparisons"]
    assert (gap["first"], gap["second"], gap["difference"]) == approx(("senior", "junior", -0.37066318))


def test_groups_as_scores():
    found = analysed("groups", type="continuous", rater_groups=GROUPS)
    assert {tuple(own["groups"]): icc(own) for own in found["analyses"][0]["rater_groups"]} == {
        ("senior",): approx(("icc_2_1", 0.82826119, 0.17661692, 37)),
        ("junior",): approx(("icc_2_1", 0.54648225, 0.56182796, 37)),
        ("senior", "junior"): approx(("icc_between", 0.67163899, 0.38580247, 36)),
    }
    assert found["comparisons"][0]["difference"] == approx(-0.28177894)


def on_trial(**keys):
    columns = {"item": "item", "rater": "rater", "rating": "label"}
    keys |= {"columns": columns, "candidates": ["judge_a", "judge_b"], "epsilon": 0.2}
    return interjuge.analyze(ratings=str(DATA / "candidates.csv"), **keys).to_dict()["analyses"][0]["candidates"]


def sides(candidate):
    """The values of the panel, the candidate, their difference and the majority; and the items of each side."""
    own = candidate["statistics"]
    return *(own[key]["estimate"] for key in ("panel", "candidate", "difference", "majority")), candidate["n"]


def test_candidates():
    first, second = on_trial(categories=[1, 2, 3], type="nominal")
    assert sides(first) == approx((0.46478243, 0.51817521, 0.05339278, 0.62759243, 66))
    assert sides(second) == approx((0.44346801, 0.23645074, -0.20701727, 0.24595650, 59))
    assert [own["statistics"]["majority"]["n"] for own in (first, second)] == [59, 52]
    assert [tuple(own.values()) for own in first["alt_test"]["raters"]] == [
        approx(("h1", 61, 55 / 61, 2.9084299e-4, True)),
        approx(("h2", 57, 53 / 57, 8.1743507e-6, True)),
        approx(("h3", 57, 52 / 57, 9.9216411e-5, True)),
    ]
    assert (first["alt_test"]["passed"], second["alt_test"]["passed"]) == (True, False)
    assert second["statistics"]["advantage_probability"]["estimate"] == approx(0.70740461)


def test_candidates_as_scores():
    first, _ = on_trial(type="continuous")
    assert sides(first) == approx((0.68889613, 0.70442332, 0.01552719, 0.78848021, 66))
    assert first["statistics"]["advantage_probability"]["estimate"] == approx(0.91458154)
