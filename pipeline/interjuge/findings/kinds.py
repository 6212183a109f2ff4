"""What can be found about a result. Each kind has its sentences in the catalogues, under its code."""

import re
from dataclasses import dataclass

from interjuge.core.estimate import Reason
from interjuge.stats.more_items import Obstacle


@dataclass(frozen=True)
class Finding:
    @property
    def code(self) -> str:
        return re.sub(r"(?<=.)([A-Z])", r"_\1", type(self).__name__).lower()


@dataclass(frozen=True)
class Undefined(Finding):
    reason: Reason


@dataclass(frozen=True)
class WholeExceedsArms(Finding):
    """All arms together lie above the arms, beyond sampling noise, and get no band.

    They lie above `every` arm, even the `best`, or else well above the arms' average.
    """

    best: float
    every: bool


@dataclass(frozen=True)
class ExtremeItems(Finding):
    """The headline is `without` once these items are left out. `way` is `level`, `disagreement` or `both`."""

    count: int
    way: str
    without: float | None


@dataclass(frozen=True)
class ConstantRater(Finding):
    rater: str
    category: str


@dataclass(frozen=True)
class ConstantScore(Finding):
    """Each of these raters gave one score to all their items."""

    raters: tuple[str, ...]


@dataclass(frozen=True)
class LoneRatings(Finding):
    """Items rated once move the headline, through its chance agreement. It is `without` on the other items."""

    count: int
    without: float | None


@dataclass(frozen=True)
class PairedItemsDiffer(Finding):
    """From the `count` items rated once: in the share of a `category`, or else in mean score."""

    count: int
    category: str | None
    paired: float
    lone: float
    p: float


@dataclass(frozen=True)
class PrevalenceParadox(Finding):
    """`agreement` and `chance` are exact, whatever the headline's weights. Sentences quote the `minority` category."""

    category: str
    share: float
    agreement: float
    chance: float
    rarest: str
    rarest_agreement: float
    minority: str
    minority_agreement: float


@dataclass(frozen=True)
class ArmsDifferInPrevalence(Finding):
    """`inflated`: the overall coefficient exceeds every arm's."""

    category: str
    lowest_arm: str
    lowest: float
    highest_arm: str
    highest: float
    inflated: bool


@dataclass(frozen=True)
class Negative(Finding):
    """`clearly`: the whole interval is below zero."""

    clearly: bool
    reversed_coding: bool


@dataclass(frozen=True)
class Borderline(Finding):
    """The test and the interval disagree about zero."""


@dataclass(frozen=True)
class RaterBias(Finding):
    """`rater` uses the category more than `other` does."""

    category: str
    rater: str
    share: float
    other: str
    other_share: float
    p: float


@dataclass(frozen=True)
class RatersDifferInLevel(Finding):
    """Few raters with different means, for whom the interval of ICC(2,1) is known to be too narrow."""

    raters: int
    p: float


@dataclass(frozen=True)
class OutlyingRater(Finding):
    """The weakest rater, by every measure that the report shows."""

    rater: str
    without: float


@dataclass(frozen=True)
class MissedCategory(Finding):
    """The lowest sensitivity against the reference."""

    rater: str
    category: str
    sensitivity: float
    items: int


@dataclass(frozen=True)
class MainConfusion(Finding):
    first: str
    second: str
    share: float


@dataclass(frozen=True)
class BelowClinicalFloor(Finding):
    pass


@dataclass(frozen=True)
class Inconclusive(Finding):
    """The interval holds the threshold. `more_items` is None where an `obstacle` allows no number.

    `above`: the estimate is, and so the interval would end up.
    """

    threshold: float
    required: bool
    more_items: int | None
    above: bool
    obstacle: Obstacle | None


@dataclass(frozen=True)
class SmallSample(Finding):
    items: int
    rare: tuple[str, ...]


@dataclass(frozen=True)
class FewClusters(Finding):
    clusters: int


@dataclass(frozen=True)
class SpansBands(Finding):
    low: str
    high: str


@dataclass(frozen=True)
class WideInterval(Finding):
    """The score interval is much wider than Wald's, as it allows for disagreements not yet seen."""


@dataclass(frozen=True)
class ExcludedItems(Finding):
    """`incomplete` items have two ratings or more, but not all, and so are out of the ICC."""

    count: int
    unrated: int
    rated_once: int
    incomplete: int


@dataclass(frozen=True)
class UnusedCategory(Finding):
    categories: tuple[str, ...]


ORDER = tuple(Finding.__subclasses__())
"""From the most pressing down, as declared above."""
