"""Tails and quantiles. SciPy takes long to import, and a config is checked without it, so each function loads it."""

import numpy as np

from interjuge.core.arrays import Array

FOR_TESTS = 0.95
"""A test that takes its error from an interval's width takes it at this level: no p value follows `confidence`."""


def quantile(confidence: Array | float, df: Array) -> Array:
    """The two-sided critical value: Student's, which is the normal one where `df` is infinite."""
    from scipy.special import stdtrit

    return np.asarray(stdtrit(df, (1 + confidence) / 2))


def two_sided(statistic: Array, df: Array) -> Array:
    """P(|T| ≥ |statistic|), under the same distribution."""
    from scipy.special import stdtr

    return np.asarray(2 * stdtr(df, -np.abs(statistic)))


def lower_tail(statistic: Array, df: Array) -> Array:
    """P(T ≤ statistic)."""
    from scipy.special import stdtr

    return np.asarray(stdtr(df, statistic))


def chi2_tail(chi2: float, df: int) -> float:
    """P(χ² ≥ chi2)."""
    from scipy.special import chdtrc

    return float(chdtrc(df, max(chi2, 0.0)))


def sign_test(first: float, second: float) -> float:
    """The exact two-sided p-value of two counts that should be equal: twice the binomial tail at 1/2, up to 1."""
    from scipy.special import betainc

    return min(1.0, 2 * float(betainc(max(first, second), min(first, second) + 1, 0.5)))


def f_tail(f: Array | float, df1: Array | float, df2: Array | float) -> Array:
    """P(F ≥ f)."""
    from scipy.special import fdtrc

    return np.asarray(fdtrc(df1, df2, f))


def f_quantile(confidence: float, df1: Array, df2: Array) -> Array:
    """The upper end of the central interval of F."""
    from scipy.special import fdtri

    return np.asarray(fdtri(df1, df2, (1 + confidence) / 2))


def chi2_quantile(share: float, df: Array) -> Array:
    """The value under which that share of χ² lies."""
    from scipy.special import chdtri

    return np.asarray(chdtri(df, 1 - share))
