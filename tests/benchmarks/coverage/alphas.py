"""Krippendorff's alpha on continuous scores."""

from itertools import product

import numpy as np

from tests.benchmarks.coverage.cells import ICCS, SIZES, STUDIES, balanced
from tests.benchmarks.coverage.figures import beside_wald
from tests.benchmarks.coverage.product import estimates
from tests.benchmarks.populations import scores
from tests.benchmarks.populations.studies import POPULATION, scored

SHAPES = {"normal": "normal", "gamma": "skewed", "heavy": "heavy-tailed"}


def interval_alpha(cell, random):
    raters, icc, items, shape = cell
    drawn = scores.alike(random, items, 2 * STUDIES, icc, raters, shape)
    values = estimates("krippendorff_alpha_interval", drawn, "continuous")
    yield f"Alpha, interval, {SHAPES[shape]} scores", beside_wald(values, icc)


def other_alphas(cell, random):
    """Scores are positive whole numbers, with a standard deviation of 3 or of 10: nominal alpha needs ties."""
    people = scores.Scorers(cell["icc"], cell["raters"], cell["shape"])

    def studies(items, count):
        return scored(np.maximum(cell["spread"] * (4 + people.draw(random, items * count)), 1), count, decimals=0)

    everyone, drawn = studies(POPULATION, 1).merged(), studies(cell["items"], STUDIES)
    for level in ("nominal", "ordinal", "ratio"):
        values, (truth,) = (estimates(f"krippendorff_alpha_{level}", own, "continuous") for own in (drawn, everyone))
        yield f"Alpha, {level}, on scores", beside_wald(values, truth.estimate)


GRIDS = {
    interval_alpha: product((2, 3, 6), ICCS, SIZES, SHAPES),
    other_alphas: balanced(
        {"items": SIZES, "icc": ICCS, "shape": ("normal", "gamma")}, {"raters": (2, 3), "spread": (3, 10)}
    ),
}
