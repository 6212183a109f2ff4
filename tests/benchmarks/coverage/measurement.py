"""What is given in the scores' own unit: the errors of measurement, and the limits of agreement."""

import numpy as np

from interjuge.analyses.scores import bias
from interjuge.stats.coefficients import COEFFICIENTS
from tests.benchmarks.coverage.cells import ERRORS, ICCS, LEVELS, SHAPES, STUDIES, balanced
from tests.benchmarks.coverage.figures import covered
from tests.benchmarks.coverage.product import question
from tests.benchmarks.populations.scores import Scorers

PANELS = (
    *((raters, "complete") for raters in (2, 3, 5)),
    (4, "a fifth missing"),
    (6, "two raters an item"),
)
SAMPLES = ((15, 1), (30, 1), (60, 1), (150, 1), (100, 5))


def _studies(cell, random, raters, design="complete", occasions=1, uneven=False):
    people = Scorers(cell["icc"], raters, cell["shape"], cell["errors"], cell["levels"], occasions, uneven)
    items, size = cell["sample"]
    drawn = people.studies(random, items, STUDIES, size, design)
    return people.truth, question(drawn, confidence=cell["level"] / 100), _case(cell)


def _case(cell):
    if cell["level"] == 90:
        return ", at 90%"
    return ", clustered" if cell["sample"][1] > 1 else ", five points" * (cell["shape"] == "five points")


def errors(cell, random):
    """The MDC and its limits are a multiple of the SEM's, so they cover alike. Each row has the worse of the two."""
    truth, asked, case = _studies(cell, random, *cell["panel"])
    for key, name in (("icc_2_1", "absolute"), ("icc_3_1", "consistency")):
        found, sem = COEFFICIENTS[key].errors(asked.design), truth.error(has_levels=name == "absolute") ** 0.5
        both = (
            covered([own.sem for own in found], sem, level=cell["level"]),
            covered([own.mdc for own in found], 1.96 * np.sqrt(2) * sem, level=cell["level"]),
        )
        yield f"SEM and MDC, {name}{case}", min(both)


def agreement(cell, random):
    truth, asked, case = _studies(cell, random, 2, occasions=cell["occasions"], uneven=True)
    parts, (mean, sd, slope), level = bias(asked), truth.difference(), cell["level"]
    yield f"Mean difference{case}", covered([part.mean for part in parts], mean, level=level)
    for name, sign in (("lower", -1), ("upper", 1)):
        limits = [getattr(part, name) for part in parts]
        yield f"Limits of agreement{case}", covered(limits, mean + sign * 1.96 * sd, level=level)
    if cell["occasions"] == 1:
        yield f"Slope of proportional bias{case}", covered([part.slope for part in parts], slope, level=level)


def _grid(**dealt):
    dealt |= {"levels": LEVELS}
    return [
        *balanced({"sample": SAMPLES, "shape": SHAPES, "errors": ERRORS, "level": [95]}, dealt | {"icc": ICCS}),
        *balanced({"sample": SAMPLES[:4], "shape": SHAPES, "level": [90]}, dealt | {"icc": ICCS, "errors": ERRORS}),
    ]


GRIDS = {errors: _grid(panel=PANELS), agreement: _grid(occasions=(1, 1, 2))}
