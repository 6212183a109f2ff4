"""Bland and Altman (1986)."""

from tests.stats.plain.errors import delta
from tests.stats.plain.intervals import critical


def mean_difference(first, second, cluster, confidence):
    differences = first - second
    bias, sd = differences.mean(), differences.std(ddof=1)
    error = delta(differences - bias, cluster, ddof=1)
    margin = critical(confidence, len(error.pulls) - 1) * error.se
    return {
        "estimate": bias,
        "n": len(differences),
        "se": error.se,
        "ci_low": bias - margin,
        "ci_high": bias + margin,
        "interval": "t",
        "sd": sd,
        "limit_low": bias - 1.96 * sd,
        "limit_high": bias + 1.96 * sd,
    }
