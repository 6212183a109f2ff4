"""Categories on several occasions, and in groups of raters."""

import numpy as np

from interjuge.analyses.rater_groups import rater_groups
from interjuge.analyses.repeatability import repeatability
from tests.benchmarks.coverage.cells import GRADED, SAMPLES, SIDES, STUDIES, balanced, two_groups
from tests.benchmarks.coverage.figures import covered
from tests.benchmarks.coverage.product import question
from tests.benchmarks.populations.readers import Readers

SCALES = (
    *(((1 - share, share), None) for share in (0.5, 0.25, 0.1)),
    (GRADED[0], None),
    (GRADED[1], "linear"),
    (GRADED[1], "quadratic"),
)


def _studies(cell, random, raters, occasions=1, groups=None):
    people = Readers(*cell["scale"], cell["kappa"], raters, cell["quirks"], occasions)
    drawn = people.studies(random, *cell["sample"], cell["missing"], STUDIES)
    return people, question(drawn, "ordinal" if people.weighting else "nominal", people.weighting, groups)


def occasions(cell, random):
    people, asked = _studies(cell, random, cell["raters"], cell["occasions"])
    parts, each = repeatability(asked), [people.intra(rater) for rater in range(people.raters)]
    yield "Intra-rater kappa, one rater", covered([part.raters["0"].result for part in parts], each[0])
    yield "Intra-rater kappa, pooled", covered([part.pooled.result for part in parts], np.mean(each))
    yield "Kappa, intra − inter", covered([part.difference for part in parts], np.mean(each) - people.inter())


def groups(cell, random):
    sides, named = two_groups(cell["sides"])
    people, asked = _studies(cell, random, sum(cell["sides"]), groups=named)
    parts, (first, second) = rater_groups(asked), map(people.within, sides)
    yield "Kappa within a group", covered([part.within["a"].result for part in parts], first)
    yield "Kappa between groups", covered([part.between["a", "b"].result for part in parts], people.between(*sides))
    yield "Kappa, group − group", covered([part.differences["a", "b"] for part in parts], second - first)


CROSSED = {"sample": SAMPLES, "scale": SCALES, "kappa": (0.4, 0.6, 0.8)}
GRIDS = {
    occasions: balanced(
        CROSSED | {"quirks": (False, True)}, {"raters": (2, 3, 4, 7), "occasions": (2, 3), "missing": (0, 0.2)}
    ),
    groups: balanced(CROSSED, {"quirks": (False, True), "sides": SIDES, "missing": (0, 0.2)}),
}
