"""A share of spans, such as F1, with an interval that allows for their coming in documents.

    F = Σ m / S      S = Σ s      V = Σ ((m - F s) / S)² / (1 - s / S)

for a document's s spans compared and m matched, with Bell and McCaffrey's (2002) correction. The limits are Wilson's
on n = min(F (1 - F) / V, N, 5 G (B + 1)) trials, where N spans were marked in G documents, B of which hold a
disagreement: errors may gather in a document not yet seen. Student's quantile has (Σ s^1.5)² / Σ s³ - 1 degrees of
freedom. The constants were chosen by simulation.
"""

from dataclasses import dataclass, replace

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Working
from interjuge.stats.inference.distributions import FOR_TESTS, quantile
from interjuge.stats.inference.fit import Fit, workings
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.tallies import Rows

UNSEEN, SIZE_POWER = 5, 1.5


@dataclass(frozen=True)
class Matched(Working):
    """So many of the `compared` are `matched`. The interval has `effective_n` trials and `df` degrees of freedom."""

    matched: float | None
    compared: float | None
    effective_n: float | None
    df: float | None


def share(rows: Rows, matched: Array, compared: Array, marked: Array, confidence: float, floor: float = 0) -> Fit:
    """Each row is a document: (rows,). Clusters of documents never narrow an interval.

    A value whose `floor` is under 0 takes Wald's lower limit where that is negative.
    """
    missed = compared - matched
    linear = Linearised(rows, rows.mean(missed), rows.mean(compared), missed, compared)
    ways = [_of(own, marked) for own in (linear.unclustered(), linear)[: 1 + (rows.cluster is not None)]]
    se, n, df = (extreme([way[at] for way in ways], 0) for at, extreme in enumerate((np.max, np.min, np.min)))
    value, t = np.clip(linear.value, 0, 1), quantile(confidence, df)
    spread = t**2 / n
    centre, half = value + spread / 2, np.sqrt(spread * value * (1 - value) + spread**2 / 4)
    low, high = (linear.value - value + (centre + sign * half) / (1 + spread) for sign in (-1, 1))
    low = np.where(linear.value < t * se, np.minimum(low, linear.value - t * se), low) if floor < 0 else low
    return Fit(
        linear,
        linear.within(low, high, floor),
        "documents",
        {"se": se},
        workings(Matched, matched=rows.per_group(matched), compared=rows.per_group(compared), effective_n=n, df=df),
        # With 3/8 of a trial on each side (Anscombe, 1948), and an error that is as wide as a 95% interval's.
        stable=(
            2 * np.arcsin(np.sqrt((value * n + 3 / 8) / (n + 3 / 4))),
            quantile(FOR_TESTS, df) / quantile(FOR_TESTS, np.full(1, np.inf)) / np.sqrt(n),
        ),
        reason="no_spans",
    )


def _of(linear: Linearised, marked: Array) -> tuple[Array, Array, Array]:
    """The standard error, the effective number of spans and the degrees of freedom: NaN under two documents."""
    rows, columns = linear.rows, (linear.on_observed, linear.on_expected, marked)
    if rows.cluster is not None:
        columns = tuple(map(linear.per_cluster, columns))  # type: ignore[assignment]
        rows = replace(linear.cluster_rows, frequency=np.ones(len(columns[0])))
    missed, size, marked = columns
    whole, value = rows.per_group(size)[rows.group], np.clip(linear.value, 0, 1)
    pull = ((1 - linear.value)[rows.group] * size - missed) / whole
    variance = rows.per_group(np.where(size < whole, pull**2 / (1 - size / whole), 0))
    documents, disputed = rows.per_group(marked > 0), rows.per_group(missed > 1e-9)
    n = np.minimum(rows.per_group(marked), UNSEEN * documents * (disputed + 1))
    n = np.where((variance > 1e-18) & (value > 0), np.minimum(n, value * (1 - value) / variance), n)
    weight = np.maximum(size, 0) ** SIZE_POWER
    df = np.maximum(rows.per_group(weight) ** 2 / rows.per_group(weight**2) - 1, 1)
    return tuple(np.where(documents > 1, own, np.nan) for own in (np.sqrt(variance), n, df))  # type: ignore[return-value]
