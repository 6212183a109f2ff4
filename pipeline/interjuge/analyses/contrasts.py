"""The headline compared: between the parts of a whole, such as arms, and from one whole to the next, such as rounds.

The differences between groups of raters are listed with those.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from interjuge.analyses.analysis import Analysis
from interjuge.analyses.rater_groups import RaterGroups
from interjuge.core.estimate import ChiSquare, Estimate, Undefined, Value
from interjuge.core.facets import RATER_GROUP, Facet, Slice
from interjuge.core.study import Variable
from interjuge.stats.inference import contrast

ALL_PAIRS_OF_ARMS = 4
"""With more arms than this, each is compared with the first only."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """Second minus first. `shared` holds the levels that the two have in common: those of the other facets.

    They differ by these `facets`.
    """

    variable: Variable
    facets: tuple[Facet, ...]
    shared: Slice
    first: str
    second: str
    coefficient: str
    difference: Value
    paired: bool

    @property
    def between(self) -> str:
        return ", ".join(facet.plural for facet in self.facets)

    @property
    def is_of_parts(self) -> bool:
        """Of two arms."""
        return self.facets[0].divides == "items" and self.facets[0].is_pooled

    @property
    def is_of_wholes(self) -> bool:
        """Of two rounds."""
        return not self.facets[0].is_pooled

    @property
    def within(self) -> str | None:
        """The round of two arms, or the arm of two rounds."""
        return self.shared.whole or self.shared.part


@dataclass(frozen=True, slots=True)
class Homogeneity:
    """The test that the coefficient is the same in all the `arms` of a `whole` where it is defined."""

    variable: Variable
    whole: Slice
    coefficient: str
    arms: tuple[str, ...]
    test: ChiSquare | Undefined

    @property
    def round(self) -> str | None:
        return self.whole.whole


def comparisons(analyses: Sequence[Analysis]) -> list[Comparison]:
    """For one variable: its arms within each round, and each round against the one before."""
    variable, key, found = analyses[0].variable, analyses[0].headline, []
    for whole, arms in _arms(analyses).items():
        base = next((arm for arm in arms if isinstance(arm.result, Estimate)), arms[0])
        are_few = len(arms) <= ALL_PAIRS_OF_ARMS
        for a, b in combinations(arms, 2) if are_few else ((base, arm) for arm in arms if arm is not base):
            change = contrast.difference(a.result, b.result, not a.coefficient.takes_repeats)
            found.append(Comparison(variable, _facets(a, pooled=True), whole, str(a.arm), str(b.arm), key, *change))
    histories: dict[Slice, list[Analysis]] = {}
    for analysis in analyses:
        histories.setdefault(_levels(analysis, pooled=True), []).append(analysis)
    for part, history in histories.items():
        for a, b in pairwise(history):
            change = contrast.difference(a.result, b.result, not a.coefficient.takes_repeats)
            found.append(Comparison(variable, _facets(a, pooled=False), part, str(a.round), str(b.round), key, *change))
    return [*found, *(comparison for analysis in analyses for comparison in _of_rater_groups(analysis))]


def _of_rater_groups(analysis: Analysis) -> Iterator[Comparison]:
    if groups := analysis.part(RaterGroups):
        for (a, b), difference in groups.differences.items():
            key = max(
                groups.within[a].coefficient, groups.within[b].coefficient, key=lambda own: own.most_raters is None
            ).key
            yield Comparison(analysis.variable, (RATER_GROUP,), analysis.slice, a, b, key, difference, paired=True)


def _facets(analysis: Analysis, pooled: bool) -> tuple[Facet, ...]:
    return tuple(facet for facet, _ in _levels(analysis, pooled).levels)


def homogeneity(analyses: Sequence[Analysis]) -> list[Homogeneity]:
    """For one variable, in each round that has several arms."""
    found = []
    for whole, arms in _arms(analyses).items():
        if len(arms) > 1:
            defined = [(str(arm.arm), arm.result) for arm in arms if isinstance(arm.result, Estimate)]
            names, test = tuple(name for name, _ in defined), contrast.homogeneity([value for _, value in defined])
            found.append(Homogeneity(arms[0].variable, whole, arms[0].headline, names, test))
    return found


def _arms(analyses: Sequence[Analysis]) -> dict[Slice, list[Analysis]]:
    found: dict[Slice, list[Analysis]] = {}
    for analysis in analyses:
        if analysis.arm is not None:
            found.setdefault(_levels(analysis, pooled=False), []).append(analysis)
    return found


def _levels(analysis: Analysis, pooled: bool) -> Slice:
    return Slice(tuple((facet, level) for facet, level in analysis.slice.levels if facet.is_pooled == pooled))
