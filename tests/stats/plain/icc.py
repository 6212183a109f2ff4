"""Shrout and Fleiss (1979), on a grid without gaps."""

import numpy as np
from scipy import stats

from tests.stats.plain.coefficients import evenly, shares


def mean_squares(x, p):
    """Between items (BMS), between judges (JMS), residual (EMS) and within items (WMS)."""
    (n, k), p = x.shape, shares(p)
    within = x - x.mean(1, keepdims=True)
    items = n * k * (p @ x.mean(1) ** 2 - (p @ x.mean(1)) ** 2)
    judges = n * ((p @ within) ** 2).sum(-1)
    inside = n * p @ (within**2).sum(1)
    return items / (n - 1), judges / (k - 1), (inside - judges) / ((n - 1) * (k - 1)), inside / (n * (k - 1))


def icc(x, form):
    """The error and the total variance, as a function of the items' weights. `form` is like `2_1` or `3_k`."""
    n, k = x.shape

    def parts(p):
        bms, jms, ems, wms = mean_squares(x - x.mean(), p)
        top, bottom = {
            "1_1": (bms - wms, bms + (k - 1) * wms),
            "2_1": (bms - ems, bms + (k - 1) * ems + k * (jms - ems) / n),
            "3_1": (bms - ems, bms + (k - 1) * ems),
            "1_k": (bms - wms, bms),
            "2_k": (bms - ems, bms + (jms - ems) / n),
            "3_k": (bms - ems, bms),
        }[form]
        return (bottom - top) / k, bottom / k

    return parts


def estimate(x, form):
    return 1 - np.divide(*icc(x, form)(evenly(x)))


def f_test(x, form):
    (n, k), (bms, _, ems, wms) = x.shape, mean_squares(x - x.mean(), evenly(x))
    return (bms / wms, n - 1, n * (k - 1)) if form[0] == "1" else (bms / ems, n - 1, (n - 1) * (k - 1))


def f_limits(x, form, confidence):
    (n, k), (bms, jms, ems, _), tail = x.shape, mean_squares(x - x.mean(), evenly(x)), (1 + confidence) / 2
    if form[0] == "2":
        r, fj = estimate(x, "2_1"), jms / ems
        b = n * (1 + (k - 1) * r) - k * r
        v = (k - 1) * (n - 1) * (k * r * fj + b) ** 2 / ((n - 1) * (k * r * fj) ** 2 + b**2)
        upper, lower, rest = stats.f.ppf(tail, n - 1, v), stats.f.ppf(tail, v, n - 1), k * jms + (k * n - k - n) * ems
        low = n * (bms - upper * ems) / (upper * rest + n * bms)
        high = n * (lower * bms - ems) / (rest + n * lower * bms)
        return [k * r / (1 + (k - 1) * r) if form == "2_k" else r for r in (low, high)]
    f, df1, df2 = f_test(x, form)
    bounds = f / stats.f.ppf(tail, df1, df2), f * stats.f.ppf(tail, df2, df1)
    return [1 - 1 / f if form[2] == "k" else (f - 1) / (f + k - 1) for f in bounds]


def equal_levels(x, cluster):
    """The p-value of JMS/EMS, over the residuals' design effect (Rao and Scott, 1981), on the clusters' df."""
    (n, k), (_, jms, ems, _) = x.shape, mean_squares(x - x.mean(), evenly(x))
    residual = x - x.mean(0) - x.mean(1, keepdims=True) + x.mean()
    sums = np.array([residual[cluster == name].sum(0) for name in np.unique(cluster)])
    g = len(sums)
    effect = (g / (g - 1) * (sums**2).sum()) / (n / (n - 1) * (residual**2).sum())
    return stats.f.sf(jms / ems / effect, k - 1, (k - 1) * (g - 1))
