"""A panel with a candidate, who is the last rater, and the true values of the comparison."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tests.benchmarks.populations.readers import Readers
from tests.benchmarks.populations.scores import Scorers
from tests.benchmarks.populations.studies import POPULATION, in_clusters, scored, studies_of


class Truth(NamedTuple):
    candidate: float
    panel: float
    majority: float

    @property
    def difference(self):
        return self.candidate - self.panel


@dataclass(frozen=True)
class OnTrial:
    """The candidate errs `slips` times as much as the `panel`. That share of everyone's ratings is `missing`.

    True values come from the definitions, on a population with the same gaps, since those change the majority.
    """

    panel: Readers | Scorers
    missing: float
    slips: float = 1

    def rated(self, random, rows, size=1):
        """(rows, raters), with NaN for no rating."""
        values = self.draw(random, rows, size)[:, :, 0]
        return np.where(random.random(values.shape) < self.missing, np.nan, values)

    def truth(self):
        values = self.rated(np.random.default_rng(10**6), POPULATION)
        values = values[np.isfinite(values[:, -1]) & (np.isfinite(values[:, :-1]).sum(1) > 1)]
        return self.compared(values[:, -1], values[:, :-1])

    def differing_by(self, gap):
        """With the slips that put the candidate's true value within 0.001 of the panel's plus `gap`. By secants."""
        slips, misses = [1, 1.5], [replace(self, slips=1).truth().difference - gap]
        while abs(miss := replace(self, slips=slips[-1]).truth().difference - gap) > 0.001:
            slips.append(max(slips[-1] - miss * (slips[-1] - slips[-2]) / (miss - misses[-1]), 0))
            misses.append(miss)
        return replace(self, slips=slips[-1])


class LabelsOnTrial(OnTrial):
    def draw(self, random, rows, size):
        return replace(self.panel, raters=self.panel.raters + 1, slips=self.slips).labels(random, rows, size)

    def studies(self, random, items, size, studies):
        grid = np.nan_to_num(self.rated(random, items * studies, size), nan=-1).astype(int)
        return in_clusters(studies_of(grid, len(self.panel.prevalence), studies), size)

    def compared(self, own, theirs):
        weights = self.panel.weights.astype(float)
        a, votes = (np.stack([(x == k).sum(1) for k in range(len(weights))], 1) for x in (own[:, None], theirs))
        n = votes.sum(1, keepdims=True)
        b, wins = votes / n, 2 * votes > n

        def kappa(first, second, scale=1):
            return 1 - (first @ weights * second * scale).sum(1).mean() / (first.mean(0) @ weights @ second.mean(0))

        return Truth(kappa(a, b), kappa(b, b, n / (n - 1)), kappa(a[wins.any(1)], wins[wins.any(1)]))


class ScoresOnTrial(OnTrial):
    """`slips` multiplies the variance of the candidate's error, of which the panel's share of `levels` is a bias."""

    def draw(self, random, rows, size):
        panel, alone, scale = self.panel, replace(self.panel, raters=1, uneven=False), self.slips**0.5
        items = panel.items(random, rows, size)
        theirs = panel.scores(items, panel.noise(random, rows, size))
        return np.hstack([theirs, alone.scores(items, scale * alone.noise(random, rows, size), scale)])

    def studies(self, random, items, size, studies):
        return in_clusters(scored(self.rated(random, items * studies, size), studies), size)

    def compared(self, own, theirs):
        mean, spread, n = np.nanmean(theirs, 1), np.nanvar(theirs, 1), np.isfinite(theirs).sum(1)
        shared, apart, error = np.cov(own, mean)[0, 1], np.mean((own - mean) ** 2), spread * n / (n - 1)
        # The raters' levels count with the divisor k - 1 in the error, and so add nothing to the items' covariance.
        centred = theirs - np.nanmean(theirs, 0)
        between = np.mean((np.nansum(centred, 1) ** 2 - np.nansum(centred**2, 1)) / (n * (n - 1)))
        return Truth(
            shared / (shared + (apart + spread.mean()) / 2),
            between / (between + error.mean()),
            shared / (shared + apart / 2),
        )
