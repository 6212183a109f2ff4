"""The coefficients of categories."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from interjuge.core.ratings import Ratings
from interjuge.stats.plan import draw
from tests.benchmarks.coverage.cells import BINARY, GRADED, KAPPAS, MIXED, SIZES, STUDIES, balanced
from tests.benchmarks.coverage.figures import beside_wald
from tests.benchmarks.coverage.product import estimates
from tests.benchmarks.populations import labels as populations
from tests.benchmarks.populations.studies import POPULATION

TABLES = Path(__file__).parents[4] / "shared" / "coverage-grid.json"


def two_raters(cell, random):
    table = np.array(cell["probabilities"])
    people = Ratings.from_tables(("a", "b"), table[None])
    suffix = "" if cell["weights"] == "unweighted" else "_" + cell["weights"]
    drawn = draw(people, cell["n"], 4 * STUDIES, random)
    yield (
        f"Cohen's kappa, {cell['weights']}",
        beside_wald(estimates("cohen_kappa" + suffix, drawn), cell["true_value"]),
    )
    drawn = draw(people, cell["n"], 2 * STUDIES, random)
    for name, key in (
        ("Scott's pi", "scott_pi" + suffix),
        ("AC1 and AC2, two raters", "gwet_ac2" + suffix if suffix else "gwet_ac1"),
        ("Alpha, two raters", "krippendorff_alpha_" + ("ordinal" if suffix else "nominal")),
        *([] if suffix else [("PABAK", "pabak"), ("Percent agreement, two raters", "percent_agreement")]),
    ):
        truth = estimates(key, replace(people, frequency=people.frequency * 1e12))[0].estimate
        yield name, beside_wald(estimates(key, drawn), truth)


def many_raters(cell, random):
    raters, prevalence, kappa, missing, items = cell

    def panel(n, studies):
        return populations.panel(random, n, studies, kappa, prevalence, raters, missing, uneven=True)

    people, drawn = panel(300_000, 1).merged(), panel(items, 2 * STUDIES)
    names = {
        "percent_agreement": "Percent agreement, many raters",
        "fleiss_kappa": "Fleiss' kappa",
        "conger_kappa": "Conger's kappa",
        "light_kappa": "Light's kappa",
        "brennan_prediger": "Brennan-Prediger",
        "gwet_ac1": "AC1, many raters",
        "krippendorff_alpha_nominal": "Alpha, nominal",
    }
    if len(prevalence) > 2:
        for weighting in ("linear", "quadratic"):
            names |= {
                f"fleiss_kappa_{weighting}": "Fleiss' kappa, weighted",
                f"conger_kappa_{weighting}": "Conger's kappa, weighted",
                f"light_kappa_{weighting}": "Light's kappa, weighted",
                f"brennan_prediger_{weighting}": "Brennan-Prediger, weighted",
                f"gwet_ac2_{weighting}": "AC2, many raters",
            }
        names |= {f"krippendorff_alpha_{level}": f"Alpha, {level}" for level in ("ordinal", "interval", "ratio")}
    for key, name in names.items():
        yield name, beside_wald(estimates(key, drawn), estimates(key, people)[0].estimate)


def clusters(cell, random):
    count, size, raters, prevalence, kappa, link = cell
    drawn = populations.clustered(random, count, size, 2 * STUDIES, kappa, prevalence, raters, link)
    key = "cohen_kappa" if raters == 2 else "fleiss_kappa"
    yield "Kappa, clustered", beside_wald(estimates(key, drawn), kappa)
    yield "Alpha, clustered", beside_wald(estimates("krippendorff_alpha_nominal", drawn), kappa)


def weighted_clusters(cell, random):
    """Raters are alike, so that every weighting has the same true kappa."""
    raters, kappa = cell["raters"], cell["kappa"]
    drawn = populations.clustered(random, *cell["clusters"], STUDIES, kappa, cell["prevalence"], raters, cell["link"])
    people = populations.panel(random, POPULATION, 1, kappa, cell["prevalence"], raters, 0, uneven=False).merged()
    for weighting, level in (("linear", "ordinal"), ("quadratic", "interval")):
        key = f"{'cohen' if raters == 2 else 'fleiss'}_kappa_{weighting}"
        yield f"Kappa, {weighting}, clustered", beside_wald(estimates(key, drawn), kappa)
        key = f"gwet_ac2_{weighting}"
        yield "AC2, clustered", beside_wald(estimates(key, drawn), estimates(key, people)[0].estimate)
        yield f"Alpha, {level}, clustered", beside_wald(estimates(f"krippendorff_alpha_{level}", drawn), kappa)


GRIDS = {
    two_raters: json.loads(TABLES.read_text("utf-8")) if TABLES.exists() else [],
    many_raters: product((3, 5, 10), BINARY + GRADED, KAPPAS, (0, 0.2), SIZES),
    clusters: product((20, 50), (3, 10), (2, 4), MIXED, KAPPAS, (0, 0.3, 0.7)),
    weighted_clusters: balanced(
        {"clusters": product((20, 50), (3, 10)), "kappa": KAPPAS, "link": (0, 0.3, 0.7)},
        {"raters": (2, 4), "prevalence": GRADED},
    ),
}
