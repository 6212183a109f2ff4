"""One variable in one slice of the study: numbers only, no words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self, TypeVar

from interjuge.analyses.categories import ByCategory
from interjuge.analyses.choice import Choice
from interjuge.analyses.margins import Margins
from interjuge.analyses.pairs import Pair
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.analyses.scores import Ranges
from interjuge.core.analysis import Counts, Distinct, Part
from interjuge.core.arrays import Array
from interjuge.core.estimate import ChiSquare, Estimate, Shares, Undefined, Value, Working
from interjuge.core.facets import Slice
from interjuge.core.study import Variable
from interjuge.stats.categories import Confusion
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.alpha import NominalAlpha
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.extremes import ScoreRange
from interjuge.stats.metrics import distances
from interjuge.stats.tables import CategoryTable, Coincidences, Crosstab

P = TypeVar("P", bound=Part)


@dataclass(frozen=True, eq=False)
class Analysis:
    """The value of each chosen coefficient, and the `parts` that the kind of variable and the design give.

    `n` counts an item once in each of its arms; `distinct` is there if that makes a difference. There are no
    `raters` if they are anonymous.
    """

    variable: Variable
    slice: Slice
    raters: tuple[str, ...]
    n: Counts
    choice: Choice
    coefficients: Mapping[Coefficient, Value]
    parts: tuple[Part, ...]
    distinct: Distinct | None = None

    def part(self, kind: type[P]) -> P | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def holding(self, other: Self) -> Self:
        """With each interval widened to hold that of the same analysis, computed another way."""
        return replace(
            self,
            coefficients={own: value.holding(other.coefficients[own]) for own, value in self.coefficients.items()},
            parts=tuple(part.holding(other.part(type(part)) or part) for part in self.parts),
        )

    @property
    def arm(self) -> str | None:
        """None for all items together."""
        return self.slice.part

    @property
    def round(self) -> str | None:
        return self.slice.whole

    @property
    def coefficient(self) -> Coefficient:
        """The headline."""
        return self.choice.headline

    @property
    def headline(self) -> str:
        """Its key."""
        return self.coefficient.key

    @cached_property
    def result(self) -> Value:
        return self.coefficients[self.coefficient]

    @cached_property
    def statistics(self) -> Mapping[str, Value]:
        """All of them, under their public keys."""
        found = {coefficient.key: value for coefficient, value in self.coefficients.items()}
        return found | {key: value for part in self.parts for key, value in part.statistics().items()}

    @property
    def tests(self) -> Mapping[str, ChiSquare | Undefined]:
        return {margins.test_key: margins.test} if (margins := self.part(Margins)) else {}

    @property
    def table(self) -> CategoryTable | None:
        return categories.table if (categories := self.part(ByCategory)) else None

    @property
    def matrix(self) -> Array | None:
        """The table of two raters."""
        return self.table.counts if isinstance(self.table, Crosstab) else None

    @property
    def coincidence(self) -> Array | None:
        """What takes its place with more."""
        return self.table.counts if isinstance(self.table, Coincidences) else None

    @property
    def confusions(self) -> tuple[Confusion, ...]:
        return categories.confusions if (categories := self.part(ByCategory)) else ()

    @property
    def score_ranges(self) -> tuple[ScoreRange, ...]:
        return ranges.each if (ranges := self.part(Ranges)) else ()

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return panel.pairs if (panel := self.part(Panel)) else ()

    @property
    def profiles(self) -> tuple[RaterProfile, ...]:
        return panel.profiles if (panel := self.part(Panel)) else ()

    @property
    def against_reference(self) -> tuple[Pair, ...]:
        return reference.pairs if (reference := self.part(Reference)) else ()

    @property
    def items(self) -> int:
        """The distinct items on which the headline compares ratings."""
        return (self.distinct or self.n).paired

    @property
    def all_items(self) -> int:
        """The distinct items, compared or not."""
        return (self.distinct or self.n).items

    @property
    def entries(self) -> int:
        """The items compared, each once for every arm that it is compared in."""
        return self.n.paired

    @cached_property
    def compared_raters(self) -> tuple[str, ...]:
        """Less those who share no item with anyone."""
        return tuple(profile.rater for profile in self.profiles if profile.n) or self.raters

    @property
    def agreement(self) -> float | None:
        """Exact agreement, never weighted."""
        found = self.coefficients.get(PercentAgreement())
        return found.estimate if found else None

    @property
    def chance(self) -> float | None:
        """The exact agreement that chance alone would give, as Cohen's or Fleiss' kappa sees it; on sets, alpha."""
        if self.variable.label_sets:
            return NominalAlpha().chance(self.coefficients[NominalAlpha()])
        kappa = self.coefficients.get(CohenKappa() if isinstance(self.table, Crosstab) else FleissKappa())
        if kappa is None:
            return None
        return kappa.working.pe if isinstance(kappa.working, Shares) else kappa.pe

    @property
    def expected(self) -> float | None:
        """The same by the headline's own model of chance, if that has exact agreement."""
        own = None if self.agreement is None else self.coefficient.chance(self.result)
        return self.chance if own is None else own

    @property
    def calculation(self) -> Working | None:
        """The figures from which a reader can work the headline out again."""
        return self.coefficient.calculation(self.result, self.table) if isinstance(self.result, Estimate) else None

    @property
    def reliable_share(self) -> float | None:
        """McHugh's (2012) share of the data that are reliable: the square of a kappa that is not negative."""
        kappa = self.result.estimate
        return kappa**2 if self.coefficient.has_mchugh_floor and kappa is not None and kappa >= 0 else None

    @property
    def weights(self) -> Array:
        """The headline's agreement weights between the categories: (q, q)."""
        return 1 - distances(self.variable, self.coefficient.weighting)

    @property
    def has_even_steps(self) -> bool:
        """Whether the scores that space the categories are equally far apart."""
        return len({round(b - a, 9) for a, b in pairwise(self.variable.scores)}) == 1
