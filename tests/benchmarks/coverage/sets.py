"""Krippendorff's alpha on sets of labels."""

from collections import defaultdict
from itertools import product

import numpy as np

from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.design import Design
from tests.benchmarks.coverage.cells import SIZES, STUDIES, balanced
from tests.benchmarks.coverage.figures import beside_wald
from tests.benchmarks.populations.labels import label_sets, on_sets

LABELS = ((0.5, 0.3, 0.2), (0.5, 0.4, 0.3, 0.2, 0.1, 0.1))
GRADED, EXACT = {"MASI": "masi", "Jaccard": "jaccard"}, {"exact sets": "nominal"}


def _alphas(distances, random, raters, prevalence, kappa, items, size=1):
    """As in a run, a study knows only the sets that it saw, the empty one and the first label."""

    def designs(n, studies, size):
        grid = label_sets(random, n, studies, kappa, prevalence, raters, 0.2 if raters > 2 else 0, size)
        alike = defaultdict(list)
        for own in np.split(grid, studies):
            alike[tuple(np.union1d(own[own >= 0], [0, 1]).tolist())].append(own)
        return [Design(*on_sets(np.concatenate(own), seen, len(own), size)) for seen, own in alike.items()]

    (people,), drawn = designs(300_000, 1, 1), designs(items, STUDIES, size)
    for name, distance in distances.items():
        alpha = COEFFICIENTS[f"krippendorff_alpha_{distance}"]
        values = [value for design in drawn for value in alpha.estimate(design)]
        yield f"Alpha, {name}{', clustered' * (size > 1)}", beside_wald(values, alpha.estimate(people)[0].estimate)


def sets(cell, random):
    return _alphas(GRADED, random, *cell)


def exact_sets(cell, random):
    return _alphas(EXACT, random, **cell)


def clustered_sets(cell, random):
    return _alphas(EXACT | GRADED, random, items=20 * cell["size"], **cell)


GRIDS = {
    sets: product((2, 4), LABELS, (0.5, 0.8), SIZES),
    exact_sets: balanced({"raters": (2, 4), "prevalence": LABELS, "items": SIZES}, {"kappa": (0.5, 0.8)}),
    clustered_sets: balanced({"raters": (2, 4), "prevalence": LABELS, "size": (3, 10)}, {"kappa": (0.5, 0.8)}),
}
