"""Raters who score the same items, and their true variances."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from tests.benchmarks.populations.studies import POPULATION, in_clusters, scored

LOG_MEAN = np.exp(0.125)
SHAPES = {
    "normal": lambda random, size: random.normal(size=size),
    "gamma": lambda random, size: (random.gamma(4, size=size) - 4) / 2,
    "lognormal": lambda random, size: (random.lognormal(0, 0.5, size) / LOG_MEAN - 1) / np.sqrt(LOG_MEAN**2 - 1),
    "heavy": lambda random, size: random.standard_t(5, size) * np.sqrt(3 / 5),
}
"""Each has a mean of 0 and a variance of 1."""


@dataclass(frozen=True)
class Scorers:
    """Score = item + rater's level + error. Items have the variance `icc`, and `levels` make that share of the rest.

    Items have one of the `SHAPES`, or are normal with scores rounded to `five points`. `errors` have one of the
    `SHAPES`, or are `proportional` to the item. On several `occasions`, 40% of the error is the rater's lasting view of
    the item. Raters who are `uneven` differ in precision, and in how far they spread the items.
    """

    icc: float
    raters: int
    shape: str = "normal"
    errors: str = "normal"
    levels: float = 0
    occasions: int = 1
    uneven: bool = False

    def items(self, random, rows, size=1):
        return _linked(SHAPES["normal" if self.shape == "five points" else self.shape], random, (rows, 1, 1), size)

    def noise(self, random, rows, size=1):
        draw = SHAPES["normal" if self.errors == "proportional" else self.errors]
        lasting = _linked(draw, random, (rows, self.raters, 1), size)
        if self.occasions == 1:
            return lasting
        return 0.4**0.5 * lasting + 0.6**0.5 * _linked(draw, random, (rows, self.raters, self.occasions), size)

    def scores(self, items, noise, levels=None):
        """(rows, raters, occasions). The raters' `levels` are evenly spaced with a variance of 1, unless given."""
        steps = np.linspace(-1, 1, self.raters)[:, None]
        levels = steps / steps.std(ddof=1) if levels is None else levels
        if self.errors == "proportional":
            noise = noise * (1 + items / 2) / 1.25**0.5
        error = self.levels**0.5 * levels + (1 - self.levels) ** 0.5 * noise * (1 + 0.25 * self.uneven * steps)
        values = self.icc**0.5 * items * (1 + 0.1 * self.uneven * steps) + (1 - self.icc) ** 0.5 * error
        return np.clip(np.rint(3 + 1.1 * values), 1, 5) if self.shape == "five points" else values

    def draw(self, random, rows, size=1, levels=None):
        return self.scores(self.items(random, rows, size), self.noise(random, rows, size), levels)

    def studies(self, random, items, studies, size=1, design="complete"):
        values = self.draw(random, items * studies, size)
        return in_clusters(scored(np.where(DESIGNS[design](random, values.shape), values, np.nan), studies), size)

    @cached_property
    def truth(self):
        """For these raters."""
        return Truth(self.draw(np.random.default_rng(10**6), POPULATION))

    @cached_property
    def truth_of_others(self):
        """For the population of raters, whose levels are normal."""
        random = np.random.default_rng(10**6)
        return Truth(self.draw(random, POPULATION, levels=random.normal(size=(POPULATION, self.raters, 1))))


def _linked(draw, random, shape, size):
    """In clusters of `size` rows, half of the variance is the cluster's."""
    own = draw(random, shape)
    return own if size == 1 else (own + np.repeat(draw(random, (shape[0] // size, *shape[1:])), size, 0)) / 2**0.5


def _some_raters(random, shape, counts):
    return random.random((*shape[:2], 1)).argsort(1) < random.choice(counts, (shape[0], 1, 1))


DESIGNS = {
    "complete": lambda _random, shape: np.ones(shape, bool),
    "a fifth missing": lambda random, shape: random.random(shape) >= 0.2,
    "two raters an item": lambda random, shape: _some_raters(random, shape, [2]),
    "two or three an item": lambda random, shape: _some_raters(random, shape, [2, 3]),
    "a third read again": lambda _random, shape: (np.arange(shape[0]) % 3 == 0)[:, None, None] >= np.arange(shape[2]),
}
"""Which scores are given."""


class Truth:
    """From the means and covariances of a population's scores. `pairs` of raters are all of them, unless given."""

    def __init__(self, values):
        first = values[:, :, 0]
        self.means, self.covariance = first.mean(0), np.cov(first.T)
        self.repeats = ((first - values[:, :, -1]) ** 2).mean(0) / 2

    def _pairs(self, pairs):
        return np.array(list(pairs or combinations(range(len(self.means)), 2))).T

    def error(self, pairs=None, has_levels=True):
        """The residual variance, plus that of the raters' levels with the divisor k - 1."""
        (a, b), c = self._pairs(pairs), self.covariance
        return np.mean(c[a, a] + c[b, b] - 2 * c[a, b] + has_levels * (self.means[a] - self.means[b]) ** 2) / 2

    def icc(self, pairs=None, has_levels=True):
        between = self.covariance[*self._pairs(pairs)].mean()
        return between / (between + self.error(pairs, has_levels))

    def intra(self, raters=slice(None)):
        return 1 - self.repeats[raters].mean() / self.covariance.diagonal()[raters].mean()

    def difference(self):
        """The first rater minus the second: the mean, the standard deviation, and the slope on their mean."""
        (a, both), (_, b) = self.covariance[:2, :2]
        return self.means[0] - self.means[1], np.sqrt(a + b - 2 * both), 2 * (a - b) / (a + b + 2 * both)


def alike(random, items, studies, icc, raters, shape):
    """Scores whose item effects and errors have the same one of the `SHAPES`."""
    error = SHAPES[shape](random, (items * studies, raters))
    return scored(np.sqrt(icc) * SHAPES[shape](random, (items * studies, 1)) + np.sqrt(1 - icc) * error, studies)


def arms(random, items, studies, people, paired):
    """An arm for each of these `Scorers`. Paired arms share the items, and their errors correlate at 0.5."""
    rows, grids = items * studies, []
    shared, common = people[0].items(random, rows), people[0].noise(random, rows)
    for own in people:
        noise = own.noise(random, rows)
        drawn = (shared, 0.5**0.5 * (common + noise)) if paired else (own.items(random, rows), noise)
        grids.append(own.scores(*drawn))
    ratings = scored(np.concatenate(grids), studies * len(people))
    return replace(ratings, cluster=np.tile(np.arange(rows), len(people))) if paired else ratings
