"""The two-way analysis of variance of scores by item and rater, which all the ICCs share."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.tallies import Rows


@dataclass(frozen=True, eq=False)
class Anova:
    """Score = the group's mean + `item` (rows,) + `rater` (groups, k) + `residual` (rows, k)."""

    rows: Rows
    item: Array
    rater: Array
    residual: Array

    @classmethod
    def of(cls, rows: Rows, scores: Array) -> Self:
        """From scores of shape (rows, k). An effect that is only rounding noise is 0."""
        noise = 1e-13 * np.abs(scores).max(initial=0)
        k = scores.shape[1]
        index = (rows.group[:, None] * k + np.arange(k)).ravel()
        sums = total(index, (scores * rows.frequency[:, None]).ravel(), rows.groups * k).reshape(-1, k)
        means = sums / rows.items[:, None]
        centred = scores - means[rows.group]
        item = centred.mean(1)
        effects = item, means - means.mean(1, keepdims=True), centred - item[:, None]
        item, rater, residual = (np.where(np.abs(effect) <= noise, 0, effect) for effect in effects)
        return cls(rows, item, rater, residual)

    @cached_property
    def mean_squares(self) -> tuple[Array, Array]:
        """Between items, between raters and residual, (3, groups); and each row's pull on them, (3, rows).

        R = k Σ item² / (n - 1),  C = n Σ rater² / (k - 1),  E = Σ residual² / ((n - 1)(k - 1))
        """
        rows, n, k = self.rows, self.rows.items, self.residual.shape[1]
        unbiased = np.where(n > 1, n / (n - 1), np.nan)[rows.group]
        items = k * self.item**2 * unbiased
        errors = (self.residual**2).sum(1) * unbiased / (k - 1)
        raters = 2 * n[rows.group] * (self.residual * self.rater[rows.group]).sum(1) / (k - 1)
        squares = [rows.mean(items), n * (self.rater**2).sum(1) / (k - 1), rows.mean(errors)]
        return np.array(squares), np.array([items, raters, errors])

    def mean_squares_without_each(self) -> Array:
        """R, C and E on the same items, without each rater in turn: (3, groups, k).

        Without rater j, an item's effect loses residualⱼ / (k - 1), and a sum of squares over raters k / (k - 1)
        times j's own square.
        """
        rows, n, k = self.rows, self.rows.items[:, None], self.residual.shape[1]
        item = self.item[:, None] - self.residual / (k - 1)
        errors = (self.residual**2).sum(1, keepdims=True) - self.residual**2 * k / (k - 1)
        items, residual = (np.column_stack([rows.per_group(column) for column in a.T]) for a in (item**2, errors))
        raters = (self.rater**2).sum(1, keepdims=True) - self.rater**2 * k / (k - 1)
        return np.array([(k - 1) * items / (n - 1), n * raters / (k - 2), residual / ((n - 1) * (k - 2))])
