"""How many items a study needs, found by simulating studies and computing their real intervals."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.problem import problem
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.stats.algebra import product
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design

STUDIES = 2_000
MOST_ITEMS = 10_000_000
MOST_PATTERNS = 3_000
MOST_DRAWN, LEAST_STUDIES = 600_000, 100
"""Where each item must be drawn, a round of simulation holds about this many ratings."""
SCORED_ITEMS, CLUSTERED_ITEMS, CLUSTERS = 200, 1_000, 150
"""Past these sizes, the limits of a simulated study close in on the truth with the root of the items."""
MOST_IN_A_STUDY, MOST_IN_A_CLUSTER = 30_000, 1_000
"""Ratings. Large clusters are simulated in smaller numbers."""


@dataclass(frozen=True, slots=True)
class Plan:
    """`share` of the simulated studies of this many items reach the goal."""

    items: int
    share: float


@dataclass(frozen=True, slots=True)
class Clusters:
    """Of this mean `size`. What two items of one cluster do to the coefficient has this `correlation`."""

    size: float
    correlation: float

    def tie(self, ratings: Ratings, items: int, random: np.random.Generator) -> Ratings:
        """In studies of that many single items, each becomes a copy of its cluster's own with probability √correlation.

        That makes the design effect of any coefficient 1 + (size - 1) × correlation.
        """
        study, place = np.divmod(np.arange(len(ratings.size)), items)
        cluster = (place / self.size).astype(np.intp)
        own = (study + 1) % ratings.groups * items + cluster  # an item of another study, which is independent of these
        chosen = np.where(random.random(len(own)) < math.sqrt(self.correlation), own, np.arange(len(own)))
        return replace(ratings.units(chosen), group=study, cluster=cluster)


@dataclass(frozen=True, slots=True)
class NormalScores:
    """Item plus error, both normal, with this ICC for one rating. The raters' levels are equal."""

    icc: float
    raters: int

    def draw(self, items: int, studies: int, random: np.random.Generator) -> Ratings:
        count = items * studies
        scores = math.sqrt(1 - self.icc) * random.standard_normal((count, self.raters))
        scores += math.sqrt(self.icc) * random.standard_normal((count, 1))
        names, grid = tuple(map(str, range(self.raters))), np.arange(scores.size).reshape(scores.shape)
        ratings = Ratings.from_grid(names, scores.size, grid, np.ones(count, int))
        return replace(ratings, scores=scores.ravel(), group=np.arange(count) // items, groups=studies)


@dataclass(frozen=True, eq=False)
class Expected:
    """What a study will be like: its items come from `people`, and give the `coefficient` this `value`."""

    people: Ratings | NormalScores
    variable: Variable
    coefficient: Coefficient
    value: float
    clusters: Clusters | None = None

    @property
    def raters(self) -> int:
        return self.people.raters if isinstance(self.people, NormalScores) else len(self.people.raters)

    @property
    def most_simulated(self) -> int:
        least = min(math.ceil(CLUSTERS * self.clusters.size), MOST_IN_A_STUDY // self.raters) if self.clusters else 0
        if isinstance(self.people, NormalScores):
            return max(SCORED_ITEMS, least)
        return max(CLUSTERED_ITEMS, least) if self.clusters else 3 * MOST_ITEMS

    def studies(self, items: int) -> Ratings:
        """Always the same ones, one in each group."""
        people, random = self.people, np.random.default_rng(0)
        if isinstance(people, Ratings) and not self.clusters:
            return draw(people, items, STUDIES if len(people.size) <= 100 else STUDIES // 4, random)
        studies = min(max(MOST_DRAWN // (items * self.raters), LEAST_STUDIES), STUDIES)
        if isinstance(people, NormalScores):
            drawn = people.draw(items, studies, random)
        else:
            drawn = people.units(
                random.choice(len(people.size), items * studies, p=people.frequency / people.frequency.sum())
            )
            drawn = replace(drawn, frequency=np.ones(items * studies, int), groups=studies)
        return self.clusters.tie(drawn, items, random) if self.clusters else drawn


def population(kappa: float, prevalence: Sequence[float], raters: int) -> Ratings:
    """Every way to rate an item, with its probability as its frequency.

    Each rater gives the item's true category with probability √kappa and otherwise draws from the
    prevalence, which makes every kappa of the family equal to `kappa`.
    """
    shares, q = np.array(prevalence), len(prevalence)
    names = tuple(map(str, range(raters)))
    given_truth = math.sqrt(kappa) * np.eye(q) + (1 - math.sqrt(kappa)) * shares
    if raters == 2:
        return Ratings.from_tables(names, product(given_truth.T, shares[:, None] * given_truth)[None])
    if math.comb(raters + q - 1, raters) > MOST_PATTERNS:
        raise InputError(problem("plan.too_many_patterns", raters=raters, categories=q))
    grid = np.array(list(combinations_with_replacement(range(q), raters)))
    counts = (grid[:, :, None] == np.arange(q)).sum(1)
    orders = [math.factorial(raters) // math.prod(map(math.factorial, row)) for row in counts.tolist()]
    return Ratings.from_grid(names, q, grid, np.array(orders, float) * product(shares, given_truth[:, grid].prod(2)))


def draw(people: Ratings, items: int, studies: int, random: np.random.Generator) -> Ratings:
    """Simulated studies, one in each group."""
    counts = random.multinomial(items, people.frequency / people.frequency.sum(), studies)
    study, unit = np.nonzero(counts)
    return replace(people.units(unit), frequency=counts[study, unit], group=study, groups=studies)


def items_needed(
    expected: Expected, confidence: float, reaches: Callable[[float, float], bool], assurances: Iterable[float]
) -> list[Plan]:
    """For each assurance, the fewest items with which that share of studies have limits that pass `reaches`.

    They fill whole clusters.
    """
    size = expected.clusters.size if expected.clusters else 1
    if expected.clusters and size * expected.raters > MOST_IN_A_CLUSTER:
        raise InputError(problem("plan.large_clusters", count=round(size * expected.raters), most=MOST_IN_A_CLUSTER))

    @cache
    def simulated(items: int) -> tuple[Array, int]:
        """The lower limit, the estimate and the upper limit of the studies that have them; and how many were drawn."""
        values = expected.coefficient.estimate(Design(expected.studies(items), expected.variable, "score", confidence))
        return np.reshape([(own.ci_low, own.estimate, own.ci_high) for own in values if own.limits], (-1, 3)), len(
            values
        )

    def share(parts: int) -> float:
        items, most = math.ceil(parts * size), expected.most_simulated
        found, studies = simulated(min(items, most))
        found = _larger(found, expected.value, items / most) if items > most and len(found) else found
        return sum(reaches(low, high) for low, _, high in found.tolist()) / studies

    def fewest(assurance: float) -> Plan:
        low, high = 1, 16
        while share(high) < assurance:
            if high * size > MOST_ITEMS:
                raise InputError(problem("plan.too_many_items", most=MOST_ITEMS))
            low, high = high, 3 * high
        while high - low > max(1, low // 100):
            middle = (low + high) // 2
            low, high = (middle, high) if share(middle) < assurance else (low, middle)
        return Plan(math.ceil(high * size), share(high))

    return list(map(fewest, assurances))


def _larger(found: Array, truth: float, times: float) -> Array:
    """The same studies with so many times the items. Errors and margins shrink, and margins grow more alike."""
    scale, estimate = times**-0.5, found[:, 1:2]
    margins = found - estimate
    return np.asarray(truth + scale * (estimate - truth + margins.mean(0) + scale * (margins - margins.mean(0))))
