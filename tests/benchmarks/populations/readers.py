"""Raters who label the same items on several occasions, and their true kappas."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

import numpy as np

from tests.benchmarks.populations.studies import POPULATION, in_clusters, studies_of


@dataclass(frozen=True)
class Readers:
    """Each reading is what the rater sees in the item, or else a guess. Raters differ in skill and in their guesses.

    With `quirks`, a rater sees some items wrongly on every occasion. Otherwise all see the true category, and guess
    more often on the items that are hard. With a `weighting`, half of the guesses land only one step away.
    The items of a cluster take its category, its difficulty and its raters' luck half of the time.
    With `slips`, the last rater is not of the panel, and lapses that many times as often as its average member.
    """

    prevalence: tuple[float, ...]
    weighting: str | None
    kappa: float
    raters: int
    quirks: bool
    occasions: int = 1
    slips: float | None = None

    def labels(self, random, rows, size=1):
        """(rows, raters, occasions)."""
        shape = (rows, self.raters, self.occasions)

        def chance(*more):
            own = random.random((rows, *more), np.float32)
            if size == 1:
                return own
            is_typical = random.random((rows, 1, 1)) < 0.5
            return np.where(is_typical, np.repeat(random.random((rows // size, *more)), size, 0), own)

        def category(draw):
            return sum((draw > step).astype(np.int8) for step in np.cumsum(self.prevalence)[:-1])

        def astray(seen, is_kept):
            lean = np.resize([1, 0.75, 1.3], (self.raters, 1))
            guess = category(random.random(is_kept.shape, np.float32) ** lean.astype(np.float32))
            if self.weighting:
                guess = np.where(random.random(guess.shape) < 0.5, guess, np.clip(guess, seen - 1, seen + 1))
            return np.where(is_kept, seen, guess)

        outsider = [] if self.slips is None else [self.slips]
        lapses = (1 - self.kappa**0.5) * np.append(np.linspace(0.7, 1.3, self.raters - len(outsider)), outsider)[
            :, None
        ]
        seen = category(chance(1, 1))
        if self.quirks:
            lapses = 1 - np.sqrt(1 - lapses)
            seen = astray(seen, chance(self.raters, 1) > lapses)
        else:
            lapses = lapses * np.where(chance(1, 1) < 0.25, 2.2, 0.6)
        return astray(seen, chance(*shape[1:]) > lapses)

    def studies(self, random, items, size, missing, studies):
        grid = self.labels(random, items * studies, size)
        grid = np.where(random.random(grid.shape) < missing, -1, grid).astype(int)
        return in_clusters(studies_of(grid, len(self.prevalence), studies), size)

    @cached_property
    def _everyone(self):
        return self.labels(np.random.default_rng(10**6), POPULATION).transpose(1, 2, 0).copy()

    @property
    def weights(self):
        """Of disagreement, between every two categories."""
        steps = np.abs(np.subtract.outer(*[range(len(self.prevalence))] * 2))
        return {None: steps > 0, "linear": steps, "quadratic": steps**2}[self.weighting]

    def _kappa(self, pairs, pools_shares):
        """Over pairs of (rater, occasion). Chance takes each side's own shares, or those of all."""
        q, weights = len(self.prevalence), self.weights
        counts = [np.bincount(q * self._everyone[a] + self._everyone[b], minlength=q * q) for a, b in pairs]
        tables = np.reshape(counts, (-1, q, q)) / POPULATION
        first, second = tables.sum(2), tables.sum(1)
        if pools_shares:
            first = second = (first + second).mean(0, keepdims=True) / 2
        return 1 - (tables * weights).sum((1, 2)).mean() / np.einsum("pk,kl,pl->p", first, weights, second).mean()

    def intra(self, rater):
        readings = [(rater, occasion) for occasion in range(self.occasions)]
        return self._kappa(combinations(readings, 2), self.occasions > 2)

    def inter(self):
        return self._kappa(combinations([(rater, 0) for rater in range(self.raters)], 2), self.raters > 2)

    def within(self, raters):
        return self._kappa(combinations([(rater, 0) for rater in raters], 2), False)

    def between(self, first, second):
        return self._kappa((((a, 0), (b, 0)) for a, b in product(first, second)), False)
