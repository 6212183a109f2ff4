"""Several variables at a glance: the spread of each coefficient, their pooled kappa, and each rater's record."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.core.estimate import Value
from interjuge.findings.outcome import Reading
from interjuge.stats.coefficients.base import Coefficient


@dataclass(frozen=True)
class Spread:
    """The `values` that one coefficient takes, from the lowest, and the result that has each."""

    coefficient: Coefficient
    values: tuple[float, ...]
    readings: tuple[Reading, ...]

    @property
    def median(self) -> float:
        return median(self.values)


def spreads(cases: Iterable[tuple[Reading, Coefficient, Value]]) -> list[Spread]:
    """Different coefficients do not rank against each other, nor a whole set against its labels.

    An undefined value has no rank.
    """
    found: dict[tuple[Coefficient, str | None], list[tuple[float, Reading]]] = defaultdict(list)
    for reading, coefficient, value in cases:
        if value.estimate is not None:
            found[coefficient, reading.variable.kind.whole].append((value.estimate, reading))
    ranked = [(key, sorted(own, key=lambda case: round(case[0], 9))) for (key, _), own in found.items()]
    return [Spread(key, tuple(x for x, _ in own), tuple(r for _, r in own)) for key, own in ranked]


def headlines(readings: Iterable[Reading]) -> list[Spread]:
    return spreads((reading, reading.coefficient, reading.result) for reading in readings)


@dataclass(frozen=True)
class Pooled:
    """Over variables with the same categories and weights (De Vries et al., 2008, Field Methods 20:272).

        κ = 1 - Σ n (1 - pₒ) / Σ n (1 - pₑ)

    Each variable keeps its own chance agreement: one table of them all would count their differences in prevalence
    as agreement. `agreement` is exact, whatever the weights.
    """

    readings: tuple[Reading, ...]
    agreement: float
    kappa: float


def pooled(readings: Iterable[Reading]) -> list[Pooled]:
    """A variable with one category in use has no kappa, but its items count in the agreement.

    Two codes are a yes and a no, whatever they are called. More, under other names, are other categories.
    """
    alike: dict[object, list[Reading]] = defaultdict(list)
    for reading in readings:
        own = reading.variable
        if reading.coefficient.has_usual_chance and reading.entries:
            labels = None if own.label is None else (own.name,)
            scale = (
                (own.categories, own.scores, own.weights)
                if reading.coefficient.weighting
                else frozenset(own.categories)
            )
            names = frozenset((code, *text) for code, texts in own.names.items() for text in texts.items())
            alike[labels, reading.coefficient, scale, names if len(own.categories) > 2 else None].append(reading)
    return [_pooled(own) for own in alike.values() if len(own) > 1 and any(reading.is_defined for reading in own)]


def _pooled(readings: Sequence[Reading]) -> Pooled:
    observed = sum(r.entries * (1 - po) for r in readings if (po := r.result.po) is not None)
    expected = sum(r.entries * (1 - pe) for r in readings if (pe := r.result.pe) is not None)
    agreement = fmean([r.agreement or 0 for r in readings], [r.entries for r in readings])
    return Pooled(tuple(readings), agreement, 1 - observed / expected)


@dataclass(frozen=True)
class Record:
    """One rater against the others, over several variables.

    The `usual` profile has the medians of the agreement and of kappa, and the most items of any variable. Kappa is
    `lowest` on the `weakest` variable, and no better than chance on so many, `at_chance`.
    """

    usual: RaterProfile
    lowest: float
    weakest: Reading
    at_chance: int


def records(readings: Iterable[Reading]) -> list[Record]:
    """Of the raters who have a kappa on any variable."""
    cases: dict[str, list[tuple[float, RaterProfile, Reading]]] = defaultdict(list)
    flagged: dict[str, int] = defaultdict(int)
    for reading in readings:
        for profile in reading.profiles:
            if profile.kappa is not None:
                cases[profile.rater].append((profile.kappa, profile, reading))
        for rater in panel.guessers.raters if (panel := reading.part(Panel)) and panel.guessers else ():
            flagged[rater] += 1
    found = []
    for rater, own in cases.items():
        lowest, _, weakest = min(own, key=lambda case: round(case[0], 9))
        agreement, kappa = median(case[1].agreement or 0 for case in own), median(case[0] for case in own)
        usual = RaterProfile(rater, max(case[1].n for case in own), None, agreement, kappa)
        found.append(Record(usual, lowest, weakest, flagged[rater]))
    return found
