"""Shrout and Fleiss (1979), on a grid without gaps. `form` is like `2_1` or `3_k`."""

from scipy import stats


def mean_squares(x):
    """Between items (BMS), between judges (JMS), residual (EMS) and within items (WMS)."""
    n, k = x.shape
    residual = x - x.mean(0) - x.mean(1, keepdims=True) + x.mean()
    ems = (residual**2).sum() / ((n - 1) * (k - 1))
    return k * x.mean(1).var(ddof=1), n * x.mean(0).var(ddof=1), ems, x.var(1, ddof=1).mean()


def estimate(x, form):
    (n, k), (bms, jms, ems, wms) = x.shape, mean_squares(x)
    return {
        "1_1": (bms - wms) / (bms + (k - 1) * wms),
        "2_1": (bms - ems) / (bms + (k - 1) * ems + k * (jms - ems) / n),
        "3_1": (bms - ems) / (bms + (k - 1) * ems),
        "1_k": (bms - wms) / bms,
        "2_k": (bms - ems) / (bms + (jms - ems) / n),
        "3_k": (bms - ems) / bms,
    }[form]


def f_limits(x, form, confidence):
    (n, k), (bms, jms, ems, wms), tail = x.shape, mean_squares(x), (1 + confidence) / 2
    if form[0] == "2":
        r, fj = estimate(x, "2_1"), jms / ems
        b = n * (1 + (k - 1) * r) - k * r
        v = (k - 1) * (n - 1) * (k * r * fj + b) ** 2 / ((n - 1) * (k * r * fj) ** 2 + b**2)
        upper, lower, rest = stats.f.ppf(tail, n - 1, v), stats.f.ppf(tail, v, n - 1), k * jms + (k * n - k - n) * ems
        low = n * (bms - upper * ems) / (upper * rest + n * bms)
        high = n * (lower * bms - ems) / (rest + n * lower * bms)
        return [k * r / (1 + (k - 1) * r) if form == "2_k" else r for r in (low, high)]
    f, df = (bms / wms, n * (k - 1)) if form[0] == "1" else (bms / ems, (n - 1) * (k - 1))
    bounds = f / stats.f.ppf(tail, n - 1, df), f * stats.f.ppf(tail, df, n - 1)
    return [1 - 1 / f if form[2] == "k" else (f - 1) / (f + k - 1) for f in bounds]
