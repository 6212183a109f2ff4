"""Two raters' scores against each other: Bland and Altman's (1986) bias and limits of agreement."""

from dataclasses import replace

import numpy as np

from interjuge.core.analysis import Differences
from interjuge.core.arrays import Array, combine, total
from interjuge.core.estimate import Estimate, Undefined, Value
from interjuge.stats.categories import by_group
from interjuge.stats.distributions import quantile
from interjuge.stats.linearised import Linearised
from interjuge.stats.samples import Rows

GRID = (90, 45)
LIMITS = 1.96


def mean_difference(rows: Rows, scores: Array, confidence: float) -> list[Value]:
    """First minus second, with Student's interval, and the limits that hold about 95% of the differences."""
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
            details={"sd": spread, "limit_low": bias - LIMITS * spread, "limit_high": bias + LIMITS * spread},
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
    for part, bias in zip(by_group(rows), biases, strict=True):
        if not isinstance(bias, Estimate):
            found.append(None)
            continue
        own = points[part.cell]
        bins = ((own - own.min(0)) / np.maximum(np.ptp(own, axis=0), 1e-300) * GRID).astype(np.intp)
        example, number = combine(*bins.T)
        items = total(number, part.frequency, len(example))
        centres = [total(number, part.frequency * axis, len(example)) / items for axis in own.T]
        found.append(
            Differences(np.column_stack([*centres, items]), bias.details["limit_low"], bias.details["limit_high"])
        )
    return found
