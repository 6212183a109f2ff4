"""What a statistic is: a value that says how it was obtained, or the reason why there is none."""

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
    "too_many_sets",
    "too_sparse",
    "no_spans",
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


@dataclass(frozen=True)
class Working:
    """The figures behind a statistic. Each has its own type, whose fields are named as in the JSON."""


@dataclass(frozen=True)
class Shares(Working):
    """Observed agreement, and the agreement expected by chance."""

    po: float | None
    pe: float | None


@dataclass(frozen=True)
class ExactTest(Working):
    """A test's forms for small samples: the exact one, and χ² with a continuity correction."""

    p_exact: float
    chi2_corrected: float | None = None
    p_corrected: float | None = None


@dataclass(frozen=True)
class FRatio(Working):
    """The F whose tail gives a test its p-value, in place of χ²'s."""

    f: float
    df2: int


def _known(working: Working | None, **more: float | None) -> dict[str, float]:
    return {name: x for name, x in ((vars(working) if working else {}) | more).items() if x is not None}


@dataclass(frozen=True, slots=True)
class Estimate:
    """An unrounded value on `items` items. `interval` names the method behind `ci_low` and `ci_high`.

    Other limits may stand beside those: Wald's, and for an ICC, F's and those for other raters.
    There are `clusters` and a `design_effect` only if some cluster holds several items.
    """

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
    clusters: float | None = None
    design_effect: float | None = None
    f_low: float | None = None
    f_high: float | None = None
    other_raters_low: float | None = None
    other_raters_high: float | None = None
    working: Working | None = None
    basis: Basis | None = field(default=None, repr=False, compare=False)

    reason: ClassVar[None] = None

    @property
    def limits(self) -> tuple[float, float] | None:
        return None if self.ci_low is None or self.ci_high is None else (self.ci_low, self.ci_high)

    @property
    def details(self) -> dict[str, float]:
        """Its further figures, as the JSON gives them."""
        return _known(self.working, clusters=self.clusters, design_effect=self.design_effect)

    def holding(self, other: "Value") -> "Estimate":
        """With its limits moved out, where needed, to those of another estimate of the same thing."""
        limits: dict[str, Any] = {
            name: outer(own, theirs)
            for kind in ("ci", "wald", "other_raters")
            for name, outer in ((f"{kind}_low", min), (f"{kind}_high", max))
            if (own := getattr(self, name)) is not None and (theirs := getattr(other, name, None)) is not None
        }
        return replace(self, **limits)


@dataclass(frozen=True, slots=True)
class ChiSquare:
    """A test."""

    chi2: float
    df: int
    p: float
    working: ExactTest | FRatio | None = None

    @property
    def best_p(self) -> float:
        return self.working.p_exact if isinstance(self.working, ExactTest) else self.p

    @property
    def details(self) -> dict[str, float]:
        return _known(self.working)


@dataclass(frozen=True, slots=True)
class Undefined:
    """No value exists. The figures of an `Estimate` all read as None; `working` holds any that remain."""

    reason: Reason
    working: Working | None = None

    estimate: ClassVar[None] = None
    se: ClassVar[None] = None
    ci_low: ClassVar[None] = None
    ci_high: ClassVar[None] = None
    limits: ClassVar[None] = None
    z: ClassVar[None] = None
    p: ClassVar[None] = None
    po: ClassVar[None] = None
    pe: ClassVar[None] = None
    clusters: ClassVar[None] = None
    design_effect: ClassVar[None] = None

    @property
    def details(self) -> dict[str, float]:
        return _known(self.working)

    def holding(self, _other: "Value") -> "Undefined":
        return self


Value: TypeAlias = Estimate | Undefined
