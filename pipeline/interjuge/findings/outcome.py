"""The whole of a study's numbers and findings: all that a report is written from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from interjuge.analyses.analysis import Analysis
from interjuge.analyses.contrasts import Comparison, Homogeneity
from interjuge.core.dataset import Account, InputFile
from interjuge.core.problem import Problem
from interjuge.core.rounding import rounded
from interjuge.core.scales import NO_SCALE, Places, Scale
from interjuge.core.study import Study
from interjuge.findings.finding import Finding
from interjuge.findings.kinds import WholeExceedsArms
from interjuge.findings.requirements import Requirement

F = TypeVar("F", bound=Finding)


@dataclass(frozen=True, eq=False)
class Reading(Analysis):
    """An analysis with its interpretation. One of all items together knows its `arms`."""

    scale: Scale = field(kw_only=True)
    findings: tuple[Finding, ...] = ()
    arms: tuple["Reading", ...] = field(default=(), repr=False)

    @property
    def band(self) -> str | None:
        """That of the estimate. An undefined result has none, and nor has an inflated one."""
        return self.scale.band(self.result.estimate) if self.result.estimate is not None and self.bands else None

    @property
    def bands(self) -> tuple[str, ...]:
        """What the report says: the estimate's band, or every band of the interval if the scale is read so."""
        return (
            ()
            if self.is_inflated or self.scale is NO_SCALE
            else self.scale.reached(self.result.estimate, self.result.limits)
        )

    @property
    def is_defined(self) -> bool:
        return self.result.estimate is not None

    @property
    def is_inflated(self) -> bool:
        """Whether all arms together say more about the gap between the arms than about the raters."""
        return self.finding(WholeExceedsArms) is not None

    @cached_property
    def places(self) -> Places:
        """The decimals to print: those of the scale, or more if the interval would read as a point."""
        low, high = self.result.limits or (0, 1)
        enough = (p for p in range(self.scale.places, 5) if rounded(low, p) != rounded(high, p) or low == high)
        return Places(next(enough, 5), self.scale)

    @property
    def fine_places(self) -> Places:
        """Those of the short wording, and of the calculation."""
        return Places(3, self.scale)

    def finding(self, kind: type[F]) -> F | None:
        return next((finding for finding in self.findings if isinstance(finding, kind)), None)


@dataclass(frozen=True, eq=False, repr=False)
class Outcome:
    """`aliases` gives letters for the raters whom the config does not list. `accounts` are by variable.

    If one rater alone is `retested`, the `occasions` stand as the raters of every analysis.
    `stale` has a notice for each decision whose ratings have changed since.
    """

    study: Study
    analyses: tuple[Reading, ...]
    comparisons: tuple[Comparison, ...]
    homogeneity: tuple[Homogeneity, ...]
    requirements: tuple[Requirement, ...]
    rounds: tuple[str | None, ...]
    aliases: Mapping[str, str]
    files: tuple[InputFile, ...]
    accounts: Mapping[str | None, Account]
    occasions: tuple[str, ...] = ()
    retested: str | None = None
    rater_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    stale: tuple[Problem, ...] = ()

    @property
    def passed(self) -> bool:
        """Whether every requirement is met."""
        return all(requirement.met for requirement in self.requirements)

    @cached_property
    def current(self) -> tuple[Reading, ...]:
        """The analyses of the last round. All arms together come before the arms, unless they are inflated."""
        parts = ((*whole.arms, whole) if whole.is_inflated else (whole, *whole.arms) for whole in self.overall)
        return tuple(reading for part in parts for reading in part)

    @cached_property
    def leading(self) -> tuple[Reading, ...]:
        """The `overall` results that are no detail of another."""
        return tuple(own for own in self.overall if not own.variable.kind.is_a_detail)

    @cached_property
    def overall(self) -> tuple[Reading, ...]:
        """Each variable in the last round, all items together."""
        return tuple(a for a in self.analyses if a.round == self.rounds[-1] and a.arm is None)
