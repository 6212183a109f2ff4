"""Scores on several occasions, and in groups of raters."""

from itertools import combinations, product

from interjuge.analyses.rater_groups import rater_groups
from interjuge.analyses.repeatability import repeatability
from tests.benchmarks.coverage.cells import ERRORS, ICCS, LEVELS, SAMPLES, SHAPES, SIDES, STUDIES, balanced, two_groups
from tests.benchmarks.coverage.figures import covered
from tests.benchmarks.coverage.product import question
from tests.benchmarks.populations.scores import Scorers

READINGS = ((2, "complete"), (3, "complete"), (2, "a fifth missing"), (2, "a third read again"))


def _studies(cell, random, raters, occasions, design, groups=None):
    people = Scorers(cell["icc"], raters, cell["shape"], cell["errors"], cell["levels"], occasions, uneven=True)
    items, size = cell["sample"]
    return people.truth, question(people.studies(random, items, STUDIES, size, design), groups=groups)


def _rows(cell, rows):
    for name, (values, truth) in rows.items():
        yield name + ", clustered" * (cell["sample"][1] > 1), covered(values, truth)


def repeated_scores(cell, random):
    truth, asked = _studies(cell, random, cell["raters"], *cell["readings"])
    parts = repeatability(asked)
    rows = {
        "Intra-rater ICC, one rater": ([part.raters["0"].result for part in parts], truth.intra(0)),
        "Intra-rater ICC, pooled": ([part.pooled.result for part in parts], truth.intra()),
        "SEM and MDC within raters": ([part.pooled.errors.sem for part in parts], truth.repeats.mean() ** 0.5),
        "ICC(2,1), repeated readings": ([part.between.result for part in parts], truth.icc()),
        "SEM and MDC, repeated readings": ([part.between.errors.sem for part in parts], truth.error() ** 0.5),
        "ICC, intra − inter": ([part.difference for part in parts], truth.intra() - truth.icc()),
    }
    return _rows(cell, rows)


def grouped_scores(cell, random):
    sides, named = two_groups(cell["sides"])
    truth, asked = _studies(cell, random, sum(cell["sides"]), 1, cell["design"], named)
    parts, (first, second) = rater_groups(asked), (truth.icc(list(combinations(side, 2))) for side in sides)
    across, between = list(product(*sides)), [part.between["a", "b"] for part in parts]
    rows = {
        "ICC within a group": ([part.within["a"].result for part in parts], first),
        "ICC between groups": ([own.result for own in between], truth.icc(across)),
        "SEM and MDC between groups": ([own.errors.sem for own in between], truth.error(across) ** 0.5),
        "ICC, group − group": ([part.differences["a", "b"] for part in parts], second - first),
    }
    return _rows(cell, rows)


CROSSED = {"sample": SAMPLES, "shape": SHAPES, "icc": ICCS, "levels": LEVELS[::2]}
GRIDS = {
    repeated_scores: balanced(CROSSED, {"raters": (2, 3, 5), "readings": READINGS, "errors": ERRORS}),
    grouped_scores: balanced(CROSSED, {"sides": SIDES, "design": ("complete", "a fifth missing"), "errors": ERRORS}),
}
