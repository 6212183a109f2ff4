"""Calderon, Reichart and Dror (2025): the alternative annotator test. Fractions keep ties from being rounded away."""

from fractions import Fraction

import numpy as np
from scipy import stats


def exact(rating):
    return Fraction(rating).limit_denominator(10**6)


def same_label(rating, colleagues):
    return sum(rating == other for other in colleagues)


def nearness(rating, colleagues):
    """It ranks two ratings as minus the root mean squared difference does."""
    return -sum((exact(rating) - exact(other)) ** 2 for other in colleagues)


def outcomes(own, panel, rater, score):
    """For each of the rater's items: 1 if the rater scores higher, -1 if the candidate does, else 0."""
    for candidate, item in zip(own, panel, strict=True):
        colleagues = [rating for rating in np.delete(item, rater) if not np.isnan(rating)]
        if not np.isnan(item[rater]):
            yield np.sign(float(score(item[rater], colleagues) - score(candidate, colleagues)))


def p_value(x, epsilon):
    return stats.ttest_1samp(x, epsilon, alternative="less").pvalue if x.std() else float(x.mean() >= epsilon)


def trial(own, panel, names, score, epsilon):
    """The `alt_test` and its two statistics. Each item has the candidate's `own` rating, and two from the `panel`."""
    each = {name: np.array(list(outcomes(own, panel, rater, score))) for rater, name in enumerate(names)}
    each = {name: x for name, x in each.items() if len(x) >= 30}
    if not each:
        return {}, {"winning_rate": {"estimate": None}, "advantage_probability": {"estimate": None}}
    p = [p_value(x, epsilon) for x in each.values()]
    won = stats.false_discovery_control(p, method="by").reshape(-1) <= 0.05
    raters = [
        {"rater": name, "n": len(x), "advantage": (x <= 0).mean(), "p": p[at], "won": won[at]}
        for at, (name, x) in enumerate(each.items())
    ]
    figures = {"winning_rate": won.mean(), "advantage_probability": np.mean([rater["advantage"] for rater in raters])}
    return {"passed": won.mean() >= 0.5, "raters": raters}, {key: {"estimate": x} for key, x in figures.items()}
