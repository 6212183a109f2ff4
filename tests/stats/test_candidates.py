"""Candidates leave the panel's figures alone, and get a verdict however little there is to judge. Seeded."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import interjuge
from tests.stats.designs import TWO_AND_TWO, drawn
from tests.stats.plain.study import leaves
from tests.support import frame, rated

QUICK = {"coefficients": [], "items": 30, "missing": 0.3, "interval": "wald", "candidates": ["B"]}
STUDIES = {
    "labels, a reference": drawn(1, "nominal", 4, reference="gold", lone_ratings="count", **QUICK),
    "scores, arms, clusters": drawn(2, "continuous", 4, clusters=8, parts=2, **QUICK),
    "multilabel": drawn(3, "multilabel", 3, **QUICK),
    "scores, occasions": drawn(4, "continuous", 3, occasions=2, **QUICK),
    "rounds": replace(drawn(5, "ordinal", 3, parts=2, paired=True, **QUICK), between="round"),
    "groups": drawn(6, "nominal", 5, q=2, **TWO_AND_TWO, **QUICK | {"candidates": ["E"]}),
}
FIRST, SECOND, ONES = "1 2 1 2 3 3 1 2 " * 5, "1 2 1 2 3 3 2 1 " * 5, "1 " * 40
KINDS = {kind: {"type": kind, "categories": [1, 2, 3]} for kind in ("nominal", "ordinal")}
KINDS["continuous"] = {"type": "continuous"}
each_kind = pytest.mark.parametrize("kind", KINDS)


def as_long(table, keys):
    table = table.unpivot(index=list(keys["columns"]), variable_name="rater", value_name="rating").drop_nulls("rating")
    return table, keys | {"raters": None, "columns": keys["columns"] | {"rater": "rater", "rating": "rating"}}


def figures(table, keys):
    found = interjuge.analyze(table, **keys).to_dict()
    return leaves({part: found[part] for part in ("analyses", "comparisons", "homogeneity")})


@pytest.mark.parametrize("shape", [lambda *wide: wide, as_long], ids=["wide", "long"])
@pytest.mark.parametrize("name", STUDIES)
def test_every_other_figure_is_that_of_the_study_without_them(name, shape):
    table, keys = STUDIES[name].inputs()
    panel = {"raters": [rater for rater in keys["raters"] if rater not in keys["candidates"]], "candidates": None}
    found, alone = figures(*shape(table, keys)), figures(*shape(table.drop(keys["candidates"]), keys | panel))
    assert any(path[-1] == "verdict" for path in found)
    found, alone = (
        {path: value for path, value in own.items() if not {"candidates", "wording"} & set(path)}
        for own in (found, alone)
    )
    assert found == approx(alone, abs=1e-7)


def judged(kind, *raters, **keys):
    """The last of three raters is on trial."""
    results = rated(*raters, candidates=["C"], overlap="partial", **KINDS[kind], **keys)
    (found,) = results.to_dict()["analyses"][0]["candidates"]
    return found, {key: own.get("undefined", own["estimate"]) for key, own in found["statistics"].items()}


@each_kind
@pytest.mark.parametrize("raters", [(FIRST, SECOND, ONES), ("1 2", "1 2", "1 1")], ids=["forty items", "two"])
def test_one_answer_throughout_is_worse(kind, raters):
    found, values = judged(kind, *raters)
    assert (found["verdict"], values["candidate"], values["difference"]) == approx(("worse", 0, -values["panel"]))
    assert values.get("spearman", "no_variation") == values.get("kendall", "no_variation") == "no_variation"


def test_always_saying_no_to_a_rare_label_passes_the_alternative_test_and_is_still_worse():
    found, _ = judged("nominal", "2 2 2 1 " + "1 " * 56, "2 2 1 2 " + "1 " * 56, "1 " * 60)
    assert (found["alt_test"]["passed"], found["verdict"]) == (True, "worse")


@each_kind
@pytest.mark.parametrize("candidate", [FIRST, ONES], ids=["varied", "the same"])
def test_a_constant_panel_settles_nothing(kind, candidate):
    found, values = judged(kind, ONES, ONES, candidate)
    assert found["verdict"] == "inconclusive"
    assert values["panel"] == values["difference"] == "single_category"


@each_kind
@pytest.mark.parametrize("raters", [("1", "2", "1"), (FIRST, SECOND, "1" + " -" * 39)], ids=["in all", "shared"])
def test_one_item_settles_nothing(kind, raters):
    found, values = judged(kind, *raters)
    assert (found["n"], found["verdict"], found["alt_test"]["passed"]) == (1, "inconclusive", None)
    assert values["winning_rate"] == values["advantage_probability"] == "too_few_items"


@each_kind
def test_perfect_agreement(kind):
    found, values = judged(kind, FIRST, FIRST, FIRST, margin=0.25)
    assert values == approx(dict.fromkeys(values, 1) | {"difference": 0})
    assert (found["verdict"], [duel["p"] for duel in found["alt_test"]["raters"]]) == ("as_good", [0, 0])


def test_forty_labels_without_a_fault_leave_room_for_one():
    found, _ = judged("nominal", FIRST, FIRST, FIRST)
    assert found["statistics"]["difference"]["ci_low"] < -0.05 < 0 < found["statistics"]["difference"]["ci_high"]
    assert found["verdict"] == "inconclusive"


@pytest.mark.parametrize(("items", "tested"), [(29, []), (30, ["A", "B"])])
def test_the_alternative_test_takes_thirty_items(items, tested):
    found, _ = judged("nominal", FIRST, SECOND, FIRST[: 2 * items] + "- " * (40 - items))
    assert [duel["rater"] for duel in found["alt_test"]["raters"]] == tested


def test_rounding_breaks_no_tie_in_the_alternative_test():
    """A and the candidate are each 0.1 from B, on either side."""
    middle = np.arange(1, 41) / 10
    found, _ = judged("continuous", (middle - 0.1).round(1), middle, (middle + 0.1).round(1))
    assert [duel["advantage"] for duel in found["alt_test"]["raters"]] == [1, 0]


@each_kind
@pytest.mark.parametrize("role", ["arm", "round"])
def test_a_candidate_is_not_judged_where_it_rated_nothing(kind, role):
    table = frame(A=FIRST, B=SECOND, C="- " * 20 + FIRST[40:], part="x " * 20 + "y " * 20)
    keys = {"raters": list("ABC"), "candidates": ["C"], "columns": {role: "part"}, "overlap": "partial"}
    found = {
        own[role]: own["candidates"] for own in interjuge.analyze(table, **keys, **KINDS[kind]).to_dict()["analyses"]
    }
    assert not found["x"]
    assert leaves(found["y"][0]) == approx(leaves(judged(kind, FIRST[40:], SECOND[40:], FIRST[40:])[0]), abs=1e-6)


@pytest.mark.parametrize(("items", "verdict"), [(9, "inconclusive"), (10, "as_good")])
def test_exact_agreement_on_a_few_scores_proves_nothing(items, verdict):
    scores = [n * n for n in range(items)]
    results = rated(scores, scores, scores, type="continuous", candidates=["C"])
    assert results.to_dict()["analyses"][0]["candidates"][0]["verdict"] == verdict
