"""The ICCs of scores given once."""

import numpy as np

from interjuge.stats.coefficients import COEFFICIENTS
from tests.benchmarks.coverage.cells import ERRORS, ICCS, LEVELS, SHAPES, STUDIES, balanced
from tests.benchmarks.coverage.figures import beside_f
from tests.benchmarks.coverage.product import estimates, question
from tests.benchmarks.populations.scores import Scorers
from tests.benchmarks.populations.studies import scored

ITEMS, RATERS = (15, 30, 60, 150), (2, 3, 5, 10)
INCOMPLETE = ((4, "a fifth missing"), (6, "two raters an item"), (20, "two or three an item"))


def _scorers(cell, raters=None):
    return Scorers(cell["icc"], raters or cell["raters"], cell["shape"], cell["errors"], cell["levels"])


def _iccs(people, asked, models):
    """Each model, with its estimates and its true value. The one-way model holds only if the raters have one level."""
    for model in models:
        if model > 1 or not people.levels:
            yield model, asked.estimates(COEFFICIENTS[f"icc_{model}_1"]), people.truth.icc(has_levels=model < 3)


def iccs(cell, random):
    people = _scorers(cell | {"levels": cell["levels"] * cell["differ"]})
    asked = question(people.studies(random, cell["items"], STUDIES))
    for model, values, truth in _iccs(people, asked, (2, 1, 3)):
        yield f"ICC({model},1)", (figures := beside_f(values, truth))
        if model == 2:
            yield f"ICC(2,1), {cell['shape']}", figures
            yield f"ICC(2,1), raters {'who differ in' if people.levels else 'of one'} level", figures


def other_raters(cell, random):
    """Each study draws its raters' levels anew."""
    people, items = _scorers(cell), cell["items"]
    levels = random.normal(size=(STUDIES, people.raters, 1))
    drawn = scored(people.draw(random, items * STUDIES, levels=np.repeat(levels, items, 0)), STUDIES)
    values, truth = estimates("icc_2_1", drawn, "continuous"), people.truth_of_others.icc()
    yield "ICC(2,1), other raters", beside_f(values, truth, "other_raters")
    yield "ICC(2,1), the default misread as for other raters", beside_f(values, truth)
    if people.shape != "five points":
        error = (1 - people.icc) * (1 - people.levels + people.levels * levels.var((1, 2), ddof=1))
        yield "ICC(2,1), levels drawn for each study", beside_f(values, people.icc / (people.icc + error))


def incomplete(cell, random):
    raters, design = cell["design"]
    people = _scorers(cell, raters)
    drawn = people.studies(random, cell["items"], STUDIES, design=design)
    asked, is_paired = question(drawn), drawn.size > 1
    k = drawn.per_group(is_paired) / drawn.per_group(is_paired / np.maximum(drawn.size, 1))
    for model, values, truth in _iccs(people, asked, (2, 1, 3)):
        if any(value.limits for value in values):
            yield f"ICC({model},1), incomplete", beside_f(values, truth)
            means = asked.estimates(COEFFICIENTS[f"icc_{model}_k"])
            yield f"ICC({model},k), incomplete", beside_f(means, k * truth / (1 + (k - 1) * truth))


def clustered_iccs(cell, random):
    people, (count, size) = _scorers(cell), cell["clusters"]
    asked = question(people.studies(random, count * size, STUDIES, size))
    for model, values, truth in _iccs(people, asked, (2, 3)):
        yield f"ICC({model},1), clustered", beside_f(values, truth)


def ninety(cell, random):
    people = _scorers(cell)
    asked = question(people.studies(random, cell["items"], STUDIES), confidence=0.9)
    for _, values, truth in _iccs(people, asked, (2,)):
        yield "ICC(2,1), at 90%", beside_f(values, truth, level=90)


SCORES, NOISE = {"icc": ICCS, "shape": SHAPES}, {"errors": ERRORS, "levels": LEVELS}
GRIDS = {
    iccs: balanced(
        {"items": ITEMS, "raters": RATERS, **SCORES, "differ": (False, True)}, NOISE | {"levels": LEVELS[1:]}
    ),
    other_raters: balanced({"items": ITEMS, **SCORES, "levels": LEVELS[1:]}, {"raters": RATERS, "errors": ERRORS}),
    incomplete: balanced({"items": (30, 100), "design": INCOMPLETE, **SCORES}, NOISE),
    clustered_iccs: balanced({"clusters": ((20, 3), (20, 10), (50, 3)), **SCORES}, NOISE | {"raters": (2, 4)}),
    ninety: balanced({"items": ITEMS, **SCORES}, NOISE | {"raters": RATERS[:3]}),
}
