"""Bland and Altman (1986; 1999 for repeated readings), on a sample of two raters: the first minus the second."""

from dataclasses import replace

import numpy as np
from scipy import stats

from tests.stats.plain import jackknife
from tests.stats.plain.errors import delta
from tests.stats.plain.intervals import critical
from tests.stats.plain.variances import hidden


def _variance(sample):
    """Of the difference of two single readings, as a function of the items kept."""
    differences, scores = np.subtract(*sample.grid.T), sample.scores
    raters = [scores.only(scores.rater == rater) for rater in (0, 1)]
    return lambda items: differences[items].var(ddof=1) + sum(hidden(own.on(items)) for own in raters)


def mean_difference(sample):
    differences = np.subtract(*sample.grid.T)
    bias, sd = differences.mean(), np.sqrt(_variance(sample)(np.ones(len(differences), bool)))
    error = delta(differences - bias, sample.cluster, ddof=1)
    margin = critical(sample.confidence, len(error.pulls) - 1) * error.se
    return {
        "estimate": bias,
        "n": len(differences),
        "se": error.se,
        "ci_low": bias - margin,
        "ci_high": bias + margin,
        "interval": "t",
        "p": 2 * stats.t.sf(abs(bias) / error.se, len(error.pulls) - 1),
        "sd": sd,
        "limit_low": bias - 1.96 * sd,
        "limit_high": bias + 1.96 * sd,
    }


def _margins(sample, sign):
    """Towards the bias, and away from it."""
    bias, differences = mean_difference(sample), np.subtract(*sample.grid.T)
    whole, without = jackknife.left_out(_variance(sample), sample.cluster)
    a, x = (
        bias["ci_high"] - bias["estimate"],
        1.96 * abs(jackknife.root_limits(whole, without, sample.confidence) - bias["sd"]),
    )
    parts = jackknife.ways(sample.cluster)[-1]
    r = -np.corrcoef([(differences - bias["estimate"])[parts == name].sum() for name in np.unique(parts)], without[-1])[
        0, 1
    ]
    return np.maximum(np.sqrt(a**2 + x**2 + sign * 2 * r * a * x), a)


def limit_of_agreement(sample, sign):
    """Zou's (2013) MOVER. Ours: the jackknife gives the limits of σ, and its correlation with the bias."""
    inward, outward = np.max(
        [_margins(replace(sample, cluster=way), sign) for way in jackknife.ways(sample.cluster)], axis=0
    )
    bias = mean_difference(sample)
    limit = bias["estimate"] + sign * 1.96 * bias["sd"]
    low, high = sorted([limit - sign * inward, limit + sign * outward])
    return {"estimate": limit, "n": bias["n"], "ci_low": low, "ci_high": high, "interval": "mover"}


def proportional_bias(sample):
    """The slope of the difference on the mean. Ours: the larger jackknife error, on two df fewer than the clusters."""
    means, differences = sample.grid.mean(1), np.subtract(*sample.grid.T)
    slope, without = jackknife.left_out(
        lambda items: np.polyfit(means[items], differences[items], 1)[0], sample.cluster
    )
    se, df = np.sqrt(max(map(jackknife.variance, without))), len(set(sample.cluster)) - 2
    margin = critical(sample.confidence, df) * se
    found = {"estimate": float(slope), "n": len(means), "se": se, "p": 2 * stats.t.sf(abs(slope) / se, df)}
    return found | {"ci_low": slope - margin, "ci_high": slope + margin, "interval": "t"}
