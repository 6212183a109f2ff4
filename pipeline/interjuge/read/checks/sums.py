"""Scores that are the sum or the mean of others in their column, more closely than chance would have it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from interjuge.core.arrays import Array
from interjuge.read.checks.score_columns import PLAIN, WORDED, ScoreColumns

LEAST_ITEMS = 4
BLOCK_ROWS = 8
"""So many rows of summaries may stand together."""
BY_CHANCE = {"titled": 0.05, "huge": 2e-3, "untitled": 5e-4}
Match = tuple[Array, Callable[[], Array]]
"""Which suspects are close to a figure; and the way to know for which of them that means something."""


class Run(NamedTuple):
    """For each suspect, the scores that a formula may cover: their count, their sum and the sum of their sizes.

    They are all the others if `gap` is None, or else those before it, or after it, but for the nearest `gap`.
    """

    gap: int | None
    number: Array
    total: Array
    sizes: Array


def sums_and_means(columns: ScoreColumns) -> Iterator[tuple[str, Array]]:
    """Which figure, and the rows whose scores all are that figure."""
    suspects = _Suspects.of(columns)
    for run in suspects.runs():
        is_enough = (run.number >= LEAST_ITEMS) & (columns.weight[suspects.at] == 1)
        for what, (is_close, is_telling) in (("sum", suspects.as_sums(run)), ("mean", suspects.as_means(run))):
            # What chance would give takes long to find, and is seldom needed.
            if len(columns.all_of_item(suspects.at[fits := is_close & is_enough])):
                found = columns.all_of_item(suspects.at[fits & is_telling()])
                yield from [(what, np.unique(columns.row[found]))] if len(found) else ()


@dataclass(frozen=True, eq=False)
class _Suspects:
    """The scores `at` which a summary may stand: near an end of the column, large, or `marked`.

    A mark is a title of its own, or more decimals than the rest. `edge` is the distance to the nearer end.
    """

    columns: ScoreColumns
    at: Array
    start: Array
    end: Array
    edge: Array
    marked: Array

    @classmethod
    def of(cls, columns: ScoreColumns) -> "_Suspects":
        bounds, position = columns.bounds, np.arange(len(columns.score))
        start, end = bounds[:-1][columns.column], bounds[1:][columns.column]
        edge, is_finer = np.minimum(position - start, end - 1 - position), columns.step < columns.usual_step
        marked = (columns.mark != PLAIN) | (is_finer & (is_finer.mean() < 0.1))
        count, _, size = np.diff(columns.running[:, bounds])
        is_large = np.abs(columns.score) * count[columns.column] > 2 * size[columns.column]
        at = np.flatnonzero((edge < BLOCK_ROWS) | marked | is_large)
        return cls(columns, at, start[at], end[at], edge[at], marked[at])

    def runs(self) -> Iterator[Run]:
        running, at, start, end = self.columns.running, self.at, self.start, self.end
        yield Run(None, *running[:, end] - running[:, start] - (running[:, at + 1] - running[:, at]))
        for gap in range(BLOCK_ROWS):
            yield Run(gap, *running[:, np.maximum(at - gap, start)] - running[:, start])
            yield Run(gap, *running[:, end] - running[:, np.minimum(at + 1 + gap, end)])

    def as_sums(self, run: Run) -> Match:
        """A sum of a small part of the column must dwarf the scores. One of most of it may have other evidence."""
        size, usual_step = np.abs(self._score), self.columns.usual_step
        least_steps = np.where(self.edge, 50, 10) if run.gap is None else 150 if run.gap else 50
        is_huge = (size * run.number > 3.5 * run.sizes) & (size >= usual_step * least_steps)
        drift = np.where(self.edge == 0, size / 200, np.minimum(self._rounding(run), size / 200))
        is_close = np.abs(self._score - run.total) <= self._slack + (run.number >= 10) * is_huge * drift

        def is_telling() -> Array:
            is_rare = self._is_titled | (self.columns.chance[self.at] < BY_CHANCE["huge"])
            return np.where(self._is_most(run), is_huge | self._is_evident, is_huge & is_rare)

        return is_close, is_telling

    def as_means(self, run: Run) -> Match:
        is_finer = self.marked & (self.columns.step[self.at] < self.columns.usual_step)
        allowed = self._slack * run.number + is_finer * self._rounding(run)
        is_close = np.abs(self._score * run.number - run.total) <= allowed
        is_placed = (self._is_most(run) | self._is_titled) & (self.marked | (not run.gap))
        return is_close & is_placed, lambda: self._is_evident

    def _is_most(self, run: Run) -> Array:
        return np.asarray(run.number >= (self.end - self.start) / 2)

    def _rounding(self, run: Run) -> Array:
        """How far a sum may move if the scores shown were rounded after they were summed."""
        return np.asarray(self.columns.usual_step * np.sqrt(run.number) / 2)

    @cached_property
    def _score(self) -> Array:
        return np.asarray(self.columns.score[self.at])

    @cached_property
    def _slack(self) -> Array:
        """The rounding of the suspect itself."""
        return np.asarray(self.columns.step[self.at] / 2 + 1e-12 * np.abs(self._score))

    @cached_property
    def _is_titled(self) -> Array:
        return np.asarray(self.columns.mark[self.at] != PLAIN)

    @cached_property
    def _is_evident(self) -> Array:
        """Whether a match would mean something. The further from an end, the more rows could match by chance."""
        chance = self.columns.chance[self.at]
        is_rare = np.where(
            self.marked, chance < BY_CHANCE["titled"], chance * (self.edge + 1) ** 2 < BY_CHANCE["untitled"]
        )
        return np.asarray((self.columns.mark[self.at] == WORDED) | is_rare)
