"""Whether the last round meets what the config requires."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from interjuge.analyses.analysis import Analysis
from interjuge.core.study import Criterion

if TYPE_CHECKING:
    from interjuge.findings.outcome import Reading

TOLERANCE = 1e-9
ON_THE_COEFFICIENT = ("estimate", "ci_low")


@dataclass(frozen=True, slots=True)
class Requirement:
    """Judged on the unrounded value. An undefined one is not met."""

    analysis: Analysis
    criterion: Criterion
    minimum: float
    value: float | None

    @property
    def met(self) -> bool:
        return self.value is not None and self.value >= self.minimum - TOLERANCE


def requirements(analyses: Iterable[Reading], require: Mapping[Criterion, float]) -> tuple[Requirement, ...]:
    """An inflated coefficient is not judged: its arms are."""
    return tuple(
        Requirement(analysis, criterion, minimum, _value(analysis, criterion))
        for analysis in analyses
        for criterion, minimum in require.items()
        if not (analysis.is_inflated and criterion in ON_THE_COEFFICIENT)
    )


def _value(analysis: Analysis, criterion: Criterion) -> float | None:
    result = analysis.result
    values = {"estimate": result.estimate, "ci_low": result.ci_low, "agreement": analysis.agreement}
    return analysis.items if criterion == "items" else values[criterion]
