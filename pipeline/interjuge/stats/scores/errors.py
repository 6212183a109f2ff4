"""The error of one measurement, in the scores' own unit (de Vet et al., 2006).

    SEM = √(the variance of the error)      MDC = 1.96 × √2 × SEM

The minimal detectable change holds 95% of the differences between two measurements of an item that has not changed.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate, Undefined, Value
from interjuge.stats.inference.jackknife import Jackknife
from interjuge.stats.scores.intervals import METHOD, deviation_limits

LIMITS = 1.96


@dataclass(frozen=True)
class Errors(Part):
    sem: Value
    mdc: Value

    def statistics(self) -> dict[str, Value]:
        return {"sem": self.sem, "mdc": self.mdc}

    def holding(self, other: Self) -> Self:
        return replace(self, sem=self.sem.holding(other.sem), mdc=self.mdc.holding(other.mdc))


def measured(items: Array, value: Array, low: Array, high: Array, method: str = METHOD) -> list[Value]:
    """A figure in the scores' unit for each group, with its limits where it has both."""
    found: list[Value] = []
    for n, x, a, b in np.column_stack([items, value, low, high]).tolist():
        if n < 2 or not math.isfinite(x):
            found.append(Undefined("too_sparse" if n >= 2 else "too_few_items" if n else "no_shared_items"))
        else:
            found.append(Estimate(x, round(n), None, a, b, method) if math.isfinite(a + b) else Estimate(x, round(n)))
    return found


def errors(knife: Jackknife, variance: Array, confidence: float) -> list[Errors]:
    """From the stacked variance of the error."""
    sem = np.array([np.sqrt(knife.whole(variance)), *deviation_limits(knife, variance, confidence)])
    return list(map(Errors, *(measured(knife.rows.items, *(sem * times)) for times in (1, LIMITS * math.sqrt(2)))))
