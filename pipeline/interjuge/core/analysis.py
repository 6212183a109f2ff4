"""What the statistics stage delivers: numbers only, no words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from interjuge.core.arrays import Array
from interjuge.core.estimate import ChiSquare, Undefined, Value
from interjuge.core.study import Variable


@dataclass(frozen=True, slots=True)
class Counts:
    """Items in all; with a rating; with two or more; with one from every rater. Then the ratings."""

    items: int
    rated: int
    paired: int
    complete: int
    ratings: int


@dataclass(frozen=True, slots=True)
class Distinct:
    """The counts of all arms together, with an item that is in several of them taken once."""

    items: int
    paired: int
    complete: int


@dataclass(frozen=True, slots=True, eq=False)
class Pair:
    raters: tuple[str, str]
    n: int
    matrix: Array | None
    statistics: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class RaterProfile:
    """One rater against the others, on the items that they share.

    Categories give `agreement` and `kappa`; scores give `bias` and `deviation`, the mean signed and
    absolute difference from the others' mean. `without` is the group's coefficient without this rater.
    `dissent` is a z score: how surely this rater lies further from the others than they do.
    """

    rater: str
    n: int
    without: float | None
    agreement: float | None = None
    kappa: float | None = None
    bias: float | None = None
    deviation: float | None = None
    dissent: float | None = None


@dataclass(frozen=True, slots=True)
class Confusion:
    """Two categories taken for one another. `share` is their part of all the (weighted) disagreement."""

    first: int
    second: int
    count: float
    share: float


@dataclass(frozen=True, slots=True, eq=False)
class Differences:
    """A Bland-Altman cloud: rows of (mean, difference, items), gathered on a grid."""

    points: Array
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class LoneGap:
    """Items rated twice or more against those rated once: a `category`'s share of their ratings, or their mean score.

    `effect` is the gap in standard deviations of a rating, and `p` allows for the choice of the category.
    """

    category: int | None
    paired: float
    lone: float
    effect: float
    p: float


@dataclass(frozen=True, slots=True)
class Extremes:
    """A few items far from all the others, and the headline `without` them."""

    count: int
    way: Literal["level", "disagreement", "both"]
    without: Value


@dataclass(frozen=True, slots=True)
class ScoreRange:
    rater: str
    lowest: float
    highest: float


@dataclass(frozen=True, eq=False)
class Analysis:
    """One variable in one arm and round. An arm of None is all items together.

    `matrix` is the table of two raters; `coincidence` takes its place with more. `pair_key` names the
    coefficient of `pairs` and `against_reference`, and `without_key` that of `RaterProfile.without`.
    `n` counts an item once in each of its arms; `distinct` is there if that makes a difference.
    """

    variable: Variable
    arm: str | None
    round: str | None
    raters: tuple[str, ...]
    n: Counts
    headline: str
    statistics: Mapping[str, Value]
    pair_key: str
    without_key: str
    tests: Mapping[str, ChiSquare | Undefined] = field(default_factory=dict)
    matrix: Array | None = None
    coincidence: Array | None = None
    confusions: tuple[Confusion, ...] = ()
    differences: Differences | None = None
    pairs: tuple[Pair, ...] = ()
    profiles: tuple[RaterProfile, ...] = ()
    against_reference: tuple[Pair, ...] = ()
    distinct: Distinct | None = None
    lone_gap: LoneGap | None = None
    extremes: Extremes | None = None
    score_ranges: tuple[ScoreRange, ...] = ()

    @property
    def result(self) -> Value:
        return self.statistics[self.headline]

    @property
    def items(self) -> int:
        """The distinct items on which the headline compares ratings."""
        return self._compared(self.distinct or self.n)

    @property
    def all_items(self) -> int:
        """The distinct items, compared or not."""
        return (self.distinct or self.n).items

    @property
    def entries(self) -> int:
        """The items compared, each once for every arm that it is compared in."""
        return self._compared(self.n)

    def _compared(self, n: Counts | Distinct) -> int:
        return n.complete if self.headline.startswith("icc") else n.paired

    @property
    def compared_raters(self) -> tuple[str, ...]:
        """Less those who share no item with anyone."""
        return tuple(profile.rater for profile in self.profiles if profile.n) or self.raters

    @property
    def agreement(self) -> float | None:
        """Exact agreement, never weighted."""
        found = self.statistics.get("percent_agreement")
        return found.estimate if found else None

    @property
    def chance(self) -> float | None:
        """The exact agreement that chance alone would give, as Cohen's or Fleiss' kappa sees it."""
        kappa = self.statistics.get("fleiss_kappa" if self.matrix is None else "cohen_kappa")
        return None if kappa is None else kappa.details.get("pe", kappa.pe)

    @property
    def expected(self) -> float | None:
        """The exact agreement that the headline's own model of chance expects, if it is unweighted."""
        if self.headline == "krippendorff_alpha_nominal" and self.agreement is not None:
            return 1 - self.result.details.get("de", 0) if self.n.paired else None
        is_weighted = self.headline.endswith(("_linear", "_quadratic", "_custom"))
        return self.chance if is_weighted or self.result.pe is None else self.result.pe

    @property
    def category_ratings(self) -> Array | None:
        """The ratings in each category, on the items rated at least twice."""
        if self.matrix is not None:
            counts: Array = self.matrix.sum(0) + self.matrix.sum(1)
            return counts
        return None if self.coincidence is None else self.coincidence.sum(0).round()

    @property
    def rarest(self) -> int:
        """The position of the least used of the categories in use; the last, if several tie."""
        assert self.category_ratings is not None
        counts = self.category_ratings.tolist()
        return min((index for index, count in enumerate(counts) if count), key=lambda i: (counts[i], -i))


@dataclass(frozen=True, slots=True)
class Comparison:
    """Second minus first. `within` is the round of two arms, or the arm of two rounds."""

    variable: Variable
    between: Literal["arms", "rounds"]
    within: str | None
    first: str
    second: str
    coefficient: str
    difference: Value
    paired: bool


@dataclass(frozen=True, slots=True)
class Homogeneity:
    """The test that the coefficient is the same in all the `arms` where it is defined."""

    variable: Variable
    round: str | None
    coefficient: str
    arms: tuple[str, ...]
    test: ChiSquare | Undefined
