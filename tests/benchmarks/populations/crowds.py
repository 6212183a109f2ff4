"""Raters who each take the same number of items, one of whom may pay them no attention."""

from dataclasses import dataclass, replace

import numpy as np

from tests.benchmarks.populations.scores import SHAPES
from tests.benchmarks.populations.studies import scored, studies_of


@dataclass(frozen=True)
class Crowd:
    """Each item goes to `per_item` of the `raters`, at random. The `scale` is a prevalence, or one of the `SHAPES`.

    Two raters agree, in kappa or ICC, at the product of their skills. Each skill is the root of `agreement`, or if they
    are `unequal`, runs evenly from 0.6 to 1.15 times that. A label that is not the true one is drawn by prevalence.
    """

    scale: tuple[float, ...] | str
    agreement: float
    raters: int
    per_item: int
    unequal: bool = False

    def studies(self, random, items_each, studies, first=None):
        """The `first` rater may be a `guesser`, who picks any category alike or a score at random, or `constant`."""
        turns = random.permuted(np.tile(np.arange(self.raters), (items_each * studies, 1)), axis=1)
        rater = np.sort(turns.reshape(-1, self.per_item))
        skill = self.agreement**0.5 * np.linspace(*((0.6, 1.15) if self.unequal else (1, 1)), self.raters)[rater]
        has_scores = isinstance(self.scale, str)
        values, guesses = (self._scores if has_scores else self._labels)(random, skill)
        if first:
            values = np.where(rater == 0, guesses if first == "guesser" else 0, values)
        ratings = scored(values, studies) if has_scores else studies_of(values, len(self.scale), studies)
        return replace(ratings, raters=tuple(map(str, range(self.raters))), rater=rater.ravel())

    def _labels(self, random, skill):
        true, other = (random.choice(len(self.scale), shape, p=self.scale) for shape in ((len(skill), 1), skill.shape))
        return np.where(random.random(skill.shape) < skill, true, other), random.integers(
            0, len(self.scale), skill.shape
        )

    def _scores(self, random, skill):
        true, error = (SHAPES[self.scale](random, shape) for shape in ((len(skill), 1), skill.shape))
        return skill * true + np.sqrt(1 - skill**2) * error, error
