"""Ours: the plain mean of the raters' own coefficients, and its interval."""

import numpy as np

from tests.stats.plain import errors, figures, intervals, jackknife
from tests.stats.plain.coefficients import evenly, value


def _influence(own):
    return errors.gradient(lambda p: value(own.parts, p), evenly(range(own["n"])))


def _falls(own):
    """n - 1 times what a coefficient falls by without each item: its influence over the share of De that is left.

    Do and De move to first order, and a quarter of De at least is left.
    """
    p = evenly(range(own["n"]))
    slope = errors.gradient(lambda p: own.parts(p)[1] + 0 * p.sum(-1), p)
    left = 1 - own.correction * (slope - slope.mean()) / (own["n"] - 1) / own.parts(p)[1]
    return _influence(own) / np.maximum(left, 0.25)


def mean(raters, repeated, sample, together):
    """`raters` are their figures, and `repeated` their items in the `sample`: (raters, items).

    The interval is that of all their readings `together`, less the jackknife's bias, and widened to the jackknife's.
    """

    def on_the_mean(each):
        pulls = np.zeros(repeated.shape)
        for row, items, own in zip(pulls, repeated, each, strict=True):
            row[items] = (own - own.mean()) / items.mean()
        return pulls.mean(0)

    found = figures.Figures(estimate=np.mean([own["estimate"] for own in raters]), n=len(sample.grid))
    found.error = errors.delta(on_the_mean(map(_influence, raters)), sample.cluster, ddof=1)
    found.update(found.error.figures)
    found["wald_low"], found["wald_high"] = wald = figures.wald_limits(found, sample, found["se"], -1)
    if sample.interval != "score":
        return found.limits(wald, "wald")
    falls, near, margins = list(map(_falls, raters)), together(), []
    for way in jackknife.ways(sample.cluster):
        error = errors.delta(on_the_mean(falls), way, ddof=1)
        margins.append(
            error.se * intervals.critical(sample.confidence, jackknife.df(np.array([*error.pulls.values()])))
        )
    scale = max(1, max(margins) / (intervals.critical(sample.confidence) * near["se"]))
    centre = found["estimate"] + np.mean([own.mean() for own in falls])
    low, high = (centre + (near[limit] - near["estimate"]) * scale for limit in ("ci_low", "ci_high"))
    return found.limits(intervals.in_range(found["estimate"], low, high, -1), "shifted_score")
