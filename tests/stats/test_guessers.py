"""Who is named as no better than chance, against the plain rule, in arms that run from clear to doubtful. Seeded."""

import numpy as np
import pytest

import interjuge
from tests.stats.designs import drawn
from tests.stats.plain import raters
from tests.stats.plain.coefficients import weights
from tests.support import rated

ARMS = 16


@pytest.mark.parametrize(("kind", "items"), [("nominal", 130), ("ordinal", 90), ("continuous", 30)])
@pytest.mark.parametrize("clusters", [0, 25])
def test_those_named_are_those_of_the_plain_rule(kind, items, clusters):
    """The design effect is the product's, which test_plain_studies.py checks."""
    study = drawn(1, kind, 5, items=items, parts=ARMS, clusters=clusters, coefficients=[], interval="wald")
    study.grid[:] = drawn(1, kind, 5, items=items * ARMS, clusters=clusters).grid  # as noisy in every arm
    random = np.random.default_rng(2)
    guessed = random.random(len(study.grid)) < np.linspace(0.4, 1, ARMS)[study.part]
    study.grid[guessed, 2] = random.permutation(study.grid[guessed, 2])
    d = None if kind == "continuous" else weights("linear" if kind == "ordinal" else "", np.arange(3))
    table, keys = study.inputs()
    found, expected = [], []
    for arm in interjuge.analyze(table, **keys).to_dict()["analyses"][1:]:
        found.append(sorted(x for own in arm["findings"] if own["code"] == "raters_at_chance" for x in own["raters"]))
        effect = arm["statistics"][arm["headline"]].get("design_effect", 1)
        grid = study.grid[study.part == int(arm["arm"].removeprefix("arm"))]
        expected.append([keys["raters"][rater] for rater in raters.at_chance(grid, d, effect)])
    assert found == expected
    assert 2 < expected.count(["C"]) < ARMS - 2


@pytest.mark.parametrize("keys", [{"categories": [1, 2, 3]}, {"type": "continuous"}], ids=["labels", "scores"])
def test_a_rater_who_never_varies_is_named(keys):
    first, second = "1 2 1 2 3 3 1 2 " * 5, "1 2 1 2 3 3 2 1 " * 5
    findings = rated(first, first, second, "1 " * 40, **keys).to_dict()["analyses"][0]["findings"]
    assert [(own["raters"], own["share"]) for own in findings if own["code"] == "raters_at_chance"] == [(["D"], 0.25)]


@pytest.mark.parametrize(("rare", "named"), [(4, []), (5, [("D",)])])
def test_a_rater_who_never_gives_the_rare_label(rare, named):
    """exp(-4) is over 5% / 4 raters, and exp(-5) under it."""
    given = ["y"] * rare + ["n"] * (100 - rare)
    findings = rated(given, given, given, ["n"] * 100, categories=["y", "n"]).analysis().findings
    assert [own.raters for own in findings if own.code == "raters_at_chance"] == named
