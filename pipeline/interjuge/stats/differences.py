"""Two raters' scores against each other: Bland and Altman's (1986) bias and limits of agreement."""

from dataclasses import dataclass, replace

import numpy as np

from interjuge.core.arrays import Array, combine, total
from interjuge.core.estimate import Estimate, Undefined, Value, Working
from interjuge.stats.inference.distributions import quantile
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.tallies import Rows

GRID = (90, 45)
LIMITS = 1.96


@dataclass(frozen=True)
class LimitsOfAgreement(Working):
    """The mean difference ± 1.96 `sd` of the differences, which holds about 95% of them."""

    sd: float
    limit_low: float
    limit_high: float


@dataclass(frozen=True, slots=True, eq=False)
class Differences:
    """A Bland-Altman cloud: rows of (mean, difference, items), gathered on a grid."""

    points: Array
    low: float
    high: float


def mean_difference(rows: Rows, scores: Array, confidence: float) -> list[Value]:
    """The first column of `scores`, (rows, 2), minus the second: each group's mean ± t × sd / √n."""
    difference, n = scores[:, 0] - scores[:, 1], rows.items
    unit = np.abs(difference).max(initial=0) or 1.0
    mean = rows.mean(difference)
    linear = Linearised(rows, 1 - mean / unit, np.ones(rows.groups), -difference / unit, np.zeros(len(scores)))
    se = linear.se * unit
    margin = quantile(confidence, linear.clusters - 1) * se
    sd = np.sqrt(rows.per_group(rows.centred(difference) ** 2) / (n - 1))
    return [
        Estimate(
            bias,
            round(items),
            error,
            bias - half,
            bias + half,
            "t",
            working=LimitsOfAgreement(spread, bias - LIMITS * spread, bias + LIMITS * spread),
        )
        if items > 1 and np.isfinite(half)
        else Undefined("too_few_items" if items else "no_shared_items")
        for bias, items, error, half, spread in np.column_stack([mean, n, se, margin, sd]).tolist()
    ]


def clouds(rows: Rows, scores: Array, biases: list[Value]) -> list[Differences | None]:
    """The points of each group's plot. Those that would overlap are merged, so that any number can be drawn."""
    rows = replace(rows, cell=np.arange(len(scores))).only(np.argsort(rows.group, kind="stable"))
    points = np.column_stack([scores.mean(1), scores[:, 0] - scores[:, 1]])
    found: list[Differences | None] = []
    for part, bias in zip(rows.by_group(), biases, strict=True):
        if not isinstance(limits := bias.working, LimitsOfAgreement):
            found.append(None)
            continue
        own = points[part.cell]
        bins = ((own - own.min(0)) / np.maximum(np.ptp(own, axis=0), 1e-300) * GRID).astype(np.intp)
        example, number = combine(*bins.T)
        items = total(number, part.frequency, len(example))
        centres = [total(number, part.frequency * axis, len(example)) / items for axis in own.T]
        found.append(Differences(np.column_stack([*centres, items]), limits.limit_low, limits.limit_high))
    return found
