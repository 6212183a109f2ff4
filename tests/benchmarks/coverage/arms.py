"""Differences between arms, and the test that all arms agree equally well. Arm a of study s is group a·studies + s."""

from dataclasses import replace
from itertools import product

import numpy as np

from interjuge.core.estimate import ChiSquare, Estimate
from interjuge.stats.inference import contrast
from tests.benchmarks.coverage.cells import ERRORS, ICCS, KAPPAS, LEVELS, MIXED, SHAPES, STUDIES, balanced
from tests.benchmarks.coverage.figures import Rejection, beside_wald, covered
from tests.benchmarks.coverage.product import estimates
from tests.benchmarks.populations import labels, scores


def _named(paired):
    return f"{'paired' if paired else 'independent'} arms"


def _kappas(random, items, kappas, prevalence, raters, paired):
    drawn = labels.arms(random, items, 2 * STUDIES, kappas, prevalence, raters, paired)
    return estimates("cohen_kappa" if raters == 2 else "fleiss_kappa", drawn)


def _iccs(cell, random, iccs):
    people = [scores.Scorers(icc, cell["raters"], cell["shape"], cell["errors"], cell["levels"]) for icc in iccs]
    drawn = scores.arms(random, cell["items"], STUDIES, people, cell["paired"])
    return people, estimates("icc_2_1", drawn, "continuous")


def _differences(values, is_shrunk=True):
    """The second arm minus the first, with Wald's limits beside the product's."""
    found, studies = [], len(values) // 2
    for first, second in zip(values[:studies], values[studies:], strict=True):
        value = contrast.difference(first, second, is_shrunk)[0]
        if value.limits:
            link = contrast.correlations([first.basis, second.basis])[0][0, 1]
            margin = 1.96 * np.sqrt(first.se**2 + second.se**2 - 2 * link * first.se * second.se)
            found.append(replace(value, wald_low=value.estimate - margin, wald_high=value.estimate + margin))
    return found


def _rejection(values, arms):
    studies = len(values) // arms
    tests = [contrast.homogeneity([v for v in values[i::studies] if isinstance(v, Estimate)]) for i in range(studies)]
    return Rejection(100 * np.mean([test.p < 0.05 for test in tests if isinstance(test, ChiSquare)]))


def differences(cell, random):
    items, raters, prevalence, kappas, paired = cell
    found = _differences(_kappas(random, items, kappas, prevalence, raters, paired))
    yield f"Difference, {_named(paired)}", beside_wald(found, kappas[1] - kappas[0])


def icc_differences(cell, random):
    (first, second), values = _iccs(cell, random, cell["iccs"])
    truth = second.truth.icc() - first.truth.icc()
    yield f"Difference of ICCs, {_named(cell['paired'])}", covered(_differences(values, is_shrunk=False), truth)


def overall_test(cell, random):
    arms, raters, prevalence, kappa, paired = cell
    yield f"Kappa, {_named(paired)}", _rejection(_kappas(random, 30, [kappa] * arms, prevalence, raters, paired), arms)


def icc_overall_test(cell, random):
    values = _iccs(cell | {"items": 30}, random, [cell["icc"]] * cell["arms"])[1]
    yield f"ICC, {_named(cell['paired'])}", _rejection(values, cell["arms"])


CROSSED, DEALT = {"paired": (0, 1), "shape": SHAPES}, {"raters": (2, 4), "errors": ERRORS, "levels": LEVELS}
GRIDS = {
    differences: product((20, 30, 50, 200), (2, 4), MIXED, ((0.3, 0.3), (0.4, 0.7), (0.6, 0.6), (0.7, 0.85)), (0, 1)),
    icc_differences: balanced(CROSSED | {"items": (20, 50, 150), "iccs": ((0.4, 0.7), (0.7, 0.7), (0.7, 0.9))}, DEALT),
    overall_test: product((2, 4, 8), (2, 4), MIXED, KAPPAS, (0, 1)),
    icc_overall_test: balanced(CROSSED | {"arms": (2, 4, 8), "icc": ICCS}, DEALT),
}
