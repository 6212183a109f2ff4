"""A candidate against a panel: its intervals, and how often the verdict passes one who is worse by the margin."""

from dataclasses import replace

import numpy as np

from interjuge.analyses.candidates import candidates
from interjuge.analyses.question import Trial
from tests.benchmarks.coverage.cells import ERRORS, ICCS, LEVELS, SAMPLES, SHAPES, STUDIES, balanced
from tests.benchmarks.coverage.figures import Pass, covered
from tests.benchmarks.coverage.product import question
from tests.benchmarks.coverage.readers import SCALES
from tests.benchmarks.populations.readers import Readers
from tests.benchmarks.populations.scores import Scorers
from tests.benchmarks.populations.trials import LabelsOnTrial, ScoresOnTrial

GAPS = ("better", 0, -0.05, -0.15)
"""The candidate's true value less the panel's. One who is better errs half as much as one who is as good."""


def _tried(cell, random, people, kind, weighting=None):
    """Each study's candidate, and the truth. The margin is the true shortfall."""
    is_better = cell["gap"] == "better"
    people = people.differing_by(0 if is_better else cell["gap"])
    people = replace(people, slips=people.slips / 2) if is_better else people
    drawn, truth, last = people.studies(random, *cell["sample"], STUDIES), people.truth(), people.panel.raters
    panel = drawn.without(last)
    trial = Trial(drawn.units(np.flatnonzero(panel.size > 1)), (drawn.raters[last],), -truth.difference, 0.15)
    parts = candidates(replace(question(panel, kind, weighting), trial=trial))
    return [part.each[0] for part in parts if part], truth


def _rows(cell, found, truth, name, majority):
    clustered = ", clustered" * (cell["sample"][1] > 1)
    yield f"Candidate's {name}{clustered}", covered([own.own.result for own in found], truth.candidate)
    yield f"Candidate − panel, {name}{clustered}", covered([own.difference for own in found], truth.difference)
    yield majority + clustered, covered([own.majority.result for own in found], truth.majority)
    if cell["gap"] in GAPS[2:]:
        yield f"Verdict by {name}{clustered}", Pass(100 * np.mean([own.verdict == "as_good" for own in found]))


def candidate_labels(cell, random):
    panel = Readers(*cell["scale"], cell["kappa"], cell["raters"], cell["quirks"])
    kind = "ordinal" if panel.weighting else "nominal"
    found, truth = _tried(cell, random, LabelsOnTrial(panel, cell["missing"]), kind, panel.weighting)
    return _rows(cell, found, truth, "kappa", "Kappa with the majority")


def candidate_scores(cell, random):
    panel = Scorers(cell["icc"], cell["raters"], cell["shape"], cell["errors"], cell["levels"], uneven=True)
    found, truth = _tried(cell, random, ScoresOnTrial(panel, cell["missing"]), "continuous")
    return _rows(cell, found, truth, "ICC", "ICC with the panel's mean")


CROSSED, DEALT = {"sample": SAMPLES, "gap": GAPS}, {"raters": (2, 3, 5), "missing": (0, 0.2)}
GRIDS = {
    candidate_labels: balanced(
        CROSSED | {"scale": SCALES}, DEALT | {"kappa": (0.4, 0.6, 0.8), "quirks": (False, True)}
    ),
    candidate_scores: balanced(
        CROSSED | {"shape": SHAPES}, DEALT | {"icc": ICCS, "errors": ERRORS, "levels": LEVELS[::2]}
    ),
}
