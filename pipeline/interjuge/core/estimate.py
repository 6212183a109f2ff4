"""What a statistic is: a value that says how it was obtained, or the reason why there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, TypeAlias

from interjuge.core.arrays import Array

Reason: TypeAlias = Literal[
    "single_category",
    "no_shared_items",
    "too_few_items",
    "unused_category",
    "no_disagreement",
    "undefined_pair",
    "no_variation",
    "no_interval",
]


@dataclass(frozen=True, slots=True, eq=False)
class Basis:
    """What comparing an estimate with others takes.

    `centre` and `spread` are the estimate and its standard error on a scale where that error hardly
    depends on the value. `influence` is each cluster's pull on the estimate, if there are clusters.
    """

    centre: float | None
    spread: float | None
    clusters: Array | None = None
    influence: Array | None = None


@dataclass(frozen=True, slots=True)
class Estimate:
    """An unrounded value on `items` items. `interval` names the method behind `ci_low` and `ci_high`."""

    estimate: float
    items: int
    se: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    interval: str | None = None
    wald_low: float | None = None
    wald_high: float | None = None
    z: float | None = None
    p: float | None = None
    po: float | None = None
    pe: float | None = None
    details: Mapping[str, float] = field(default_factory=dict)
    basis: Basis | None = field(default=None, repr=False, compare=False)

    @property
    def limits(self) -> tuple[float, float] | None:
        return None if self.ci_low is None or self.ci_high is None else (self.ci_low, self.ci_high)

    def holding(self, other: "Value") -> "Estimate":
        """With its limits moved out, where needed, to those of another estimate of the same thing."""
        limits: dict[str, Any] = {
            name: outer(own, theirs)
            for name, outer in (("ci_low", min), ("ci_high", max), ("wald_low", min), ("wald_high", max))
            if (own := getattr(self, name)) is not None and (theirs := getattr(other, name, None)) is not None
        }
        return replace(self, **limits)


@dataclass(frozen=True, slots=True)
class ChiSquare:
    """A test. `details` may hold a small-sample p-value, `p_exact`."""

    chi2: float
    df: int
    p: float
    details: Mapping[str, float] = field(default_factory=dict)

    @property
    def best_p(self) -> float:
        return self.details.get("p_exact", self.p)


@dataclass(frozen=True, slots=True)
class Undefined:
    """No value exists. The figures of an `Estimate` all read as None; `details` holds any that remain."""

    reason: Reason
    details: Mapping[str, float] = field(default_factory=dict)

    estimate: ClassVar[None] = None
    se: ClassVar[None] = None
    ci_low: ClassVar[None] = None
    ci_high: ClassVar[None] = None
    limits: ClassVar[None] = None
    z: ClassVar[None] = None
    p: ClassVar[None] = None
    po: ClassVar[None] = None
    pe: ClassVar[None] = None


Value: TypeAlias = Estimate | Undefined
