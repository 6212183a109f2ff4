"""The raters of a panel who agree with the others no better than chance, and the panel without them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from interjuge.analyses.question import Question
from interjuge.core.arrays import total
from interjuge.stats.others import Others

LEAST_ITEMS = 10
BEYOND_CHANCE, BELOW_THE_REST = 0.01, 0.05
"""The levels of two one-sided tests. The second is divided by the number of raters."""
NEARER = 3
"""A weak rater is no guesser: the first z score must be this many times the smaller."""


@dataclass(frozen=True)
class Guessers:
    """They gave that `share` of the ratings. `without` them all, the panel has this value."""

    raters: tuple[str, ...]
    share: float
    without: float | None


def guessers(question: Question, others: Others) -> Sequence[Guessers | None]:
    """A rater is one if not clearly above chance, and yet clearly under the panel's usual level.

    Few items show neither, so that nobody is named for bad luck.
    """
    ratings, seats, quantile = question.design.ratings, others.seats, NormalDist().inv_cdf
    above, below = others.standing()
    is_tested = others.n >= LEAST_ITEMS
    tested = total(seats.group, is_tested, ratings.groups).tolist()
    inflation = [value.design_effect or 1 for value in question.estimates(question.choice.without)]
    least = np.array([quantile(1 - BELOW_THE_REST / max(n, 1)) for n in tested]) * np.sqrt(inflation)
    is_one = is_tested & (above < quantile(1 - BEYOND_CHANCE)) & (below > least[seats.group])
    is_one &= NEARER * above <= below
    if not is_one.any():
        return question.nothing
    rest = question.design.on(ratings.only(~is_one[seats.of_rating]))
    values = question.choice.without.estimate(replace(rest, interval="wald"))
    given = seats.total(1.0)
    shares = total(seats.group, given * is_one, ratings.groups) / total(seats.group, given, ratings.groups)
    names: list[list[str]] = [[] for _ in values]
    for seat in sorted(np.flatnonzero(is_one).tolist(), key=lambda seat: -given[seat]):
        names[seats.group[seat]].append(ratings.raters[seats.rater[seat]])
    cases = zip(names, shares.tolist(), values, strict=True)
    return [Guessers(tuple(own), share, value.estimate) if own else None for own, share, value in cases]
