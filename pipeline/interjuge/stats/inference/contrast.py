"""Differences between arms or rounds, independent or not, and the test that all arms agree equally well."""

import math
from collections.abc import Sequence

import numpy as np

from interjuge.core.arrays import Array, dense, factorize, matrix, ratio
from interjuge.core.estimate import Basis, ChiSquare, Estimate, FRatio, Undefined, Value
from interjuge.stats.algebra import product, quadratic_form
from interjuge.stats.inference.distributions import chi2_tail, f_tail
from interjuge.stats.inference.jackknife import Parts
from interjuge.stats.tallies import Rows

UNLINKED = 5
"""A correlation shrinks as if this many more clusters showed no link: estimates that move in step keep an error."""


def correlations(bases: Sequence[Basis | None]) -> tuple[Array, int]:
    """Between the estimates, from the clusters or items that they share; and how many of those there are.

    rₐᵦ = Σ Uₐ Uᵦ / √(Σ Uₐ² Σ Uᵦ²) × G / (G + 5), over the influences U of the G clusters: (estimates, estimates).
    """
    pulls = [(b.clusters, b.influence) for b in bases if b and b.clusters is not None and b.influence is not None]
    if len(pulls) < len(bases):
        return np.eye(len(bases)), 0
    clusters, influences = zip(*pulls, strict=True)
    distinct, column = factorize(np.concatenate(clusters))
    if len(distinct) == len(column):
        return np.eye(len(bases)), 0
    row = np.repeat(np.arange(len(bases)), [len(own) for own in clusters])
    table = matrix(row, column, np.concatenate(influences), (len(bases), len(distinct)))
    products = dense(product(table, table.T))
    norms = np.sqrt(products.diagonal())
    found = ratio(products, np.outer(norms, norms)) * len(distinct) / (len(distinct) + UNLINKED)
    np.fill_diagonal(found, 1)
    return found, len(distinct)


def difference(first: Value, second: Value, is_shrunk: bool = True) -> tuple[Value, bool]:
    """Second minus first, and whether the two share items or clusters. ICCs take their correlation in full."""
    links, shared = correlations([own.basis if isinstance(own, Estimate) else None for own in (first, second)])
    link = links[0, 1] if is_shrunk or not shared else links[0, 1] * (shared + UNLINKED) / shared
    return mover(first, second, link), shared > 0


def on_same_units(rows: Rows, first: Array, second: Array, compared: Array, is_shrunk: bool) -> Array:
    """The correlation of two estimates in each group, from the pulls of one item of each row on them.

    Only the rows that either estimate has `compared`, or that pull on it, count among the G clusters.
    """
    used = np.flatnonzero(compared | (first != 0) | (second != 0))
    rows, first, second = rows.only(used), first[used], second[used]
    parts = Parts.independent(rows)
    link = parts.correlation(parts.per_part(first), parts.per_part(second))
    return link * parts.count / (parts.count + UNLINKED) if is_shrunk else link


def mover(first: Value, second: Value, link: float) -> Value:
    """Second minus first by MOVER (Zou and Donner, 2008), for estimates whose correlation r is `link`.

    Each limit lies √(a² + b² - 2rab) from the difference, where a and b are the two margins that push it that way.
    """
    if isinstance(first, Undefined):
        return first
    if isinstance(second, Undefined):
        return second
    value, items = second.estimate - first.estimate, first.items + second.items
    if not (first.limits and second.limits):
        return Estimate(value, items)

    def margin(a: float, b: float) -> float:
        return math.sqrt(max(a * a + b * b - 2 * link * a * b, 0))

    low = value - margin(second.estimate - second.limits[0], first.limits[1] - first.estimate)
    high = value + margin(second.limits[1] - second.estimate, first.estimate - first.limits[0])
    return Estimate(value, items, ci_low=low, ci_high=high, interval="mover")


def homogeneity(estimates: Sequence[Estimate]) -> ChiSquare | Undefined:
    """Wald's test on the scale of `Basis`. Shared items make it Hotelling's test, with an F tail.

    χ² = g' V⁻¹ g, for the gaps g from the first estimate and their covariance V. With G shared clusters,
    F = χ² (G - df) / (df (G - 1)).
    """
    bases = [estimate.basis for estimate in estimates]
    if len(bases) < 2 or not all(basis and basis.spread for basis in bases):
        return Undefined("no_interval")
    centre, spread = np.array([(basis.centre, basis.spread) for basis in bases if basis], float).T
    links, shared = correlations(bases)
    df = len(bases) - 1
    if 0 < shared <= df:
        return Undefined("too_few_items")
    covariance = links * np.outer(spread, spread)
    of_gaps = covariance[1:, 1:] - covariance[1:, :1] - covariance[:1, 1:] + covariance[0, 0]
    chi2 = quadratic_form(centre[1:] - centre[0], of_gaps)[0]
    if not shared:
        return ChiSquare(chi2, df, chi2_tail(chi2, df))
    f = chi2 * (shared - df) / (df * (shared - 1))
    return ChiSquare(chi2, df, float(f_tail(f, df, shared - df)), FRatio(f, shared - df))
