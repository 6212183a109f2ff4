"""Scores as a spreadsheet's formulas would see them: in columns, with their running sums."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from interjuge.core.arrays import Array, combine, ratio, run_starts, stable_order, total
from interjuge.read.observations import Observations

PLAIN, ODD, WORDED, NAMED = range(4)
"""A row's title: like the others; unlike them; with a word that summaries have; unlike them, and a summary's name."""
SAMPLE = 200_000


@dataclass(frozen=True, eq=False)
class ScoreColumns:
    """Every score, column after column.

    A column is what one rater gave in one seat and in one part of a file, in the file's order.
    """

    score: Array
    decimals: Array
    weight: Array
    column: Array
    row: Array
    item: Array
    mark: Array

    @classmethod
    def of(
        cls, seen: Observations, variable: int, parts: tuple[Array, ...], item: Array, marks: Array
    ) -> "ScoreColumns":
        level, scores, frequency = seen.values[variable], seen.meanings[variable].scores, seen.origins.frequency
        assert scores is not None
        row, seat = np.nonzero(given := level >= 0)
        order, column = stable_order(combine(seen.rater[given], seat, *(part[row] for part in parts))[1])
        row = row[order]
        weight = np.ones(len(row)) if frequency is None else frequency[row].astype(float)
        level = level[given][order]
        return cls(scores[level], _decimals(scores)[level], weight, column, row, item[row], marks[row])

    @cached_property
    def bounds(self) -> Array:
        """Where each column starts, and where the last ends."""
        return np.append(np.flatnonzero(run_starts(self.column)), len(self.column))

    @cached_property
    def running(self) -> Array:
        """Before each score: the number, the sum and the sum of sizes of the scores whose titles are plain."""
        weight = self.weight * (self.mark == PLAIN)
        sums = np.zeros((3, len(weight) + 1))
        for own, term in zip(sums, (weight, weight * self.score, weight * np.abs(self.score)), strict=True):
            np.cumsum(term, out=own[1:])
        return sums

    @cached_property
    def step(self) -> Array:
        """The last decimal that each score's item shows."""
        finest = np.zeros(self.item.max() + 1, np.int8)
        np.maximum.at(finest, self.item, self.decimals)
        return np.asarray((10.0**-finest)[self.item])

    @cached_property
    def usual_step(self) -> float:
        return float(np.median(self.step[:: len(self.step) // SAMPLE + 1]))

    def all_of_item(self, at: Array) -> Array:
        """Among these scores, those of the items whose scores are all among them."""
        items, number, counts = np.unique(self.item[at], return_inverse=True, return_counts=True)
        kept: Array = at[(counts == self._sizes[items])[number]]
        return kept

    @cached_property
    def _sizes(self) -> Array:
        return np.bincount(self.item)

    @cached_property
    def chance(self) -> Array:
        """For each score, about how likely an ordinary item is to match given figures as closely as its item would.

        The first score must fall within a step, out of the width of all the scores. Each further one must too, out
        of the width of an item's scores. Neither width is taken as more than that of the score's own column.
        """
        plain = np.flatnonzero(self.mark == PLAIN)
        between = 2 * float(np.subtract(*np.quantile(self.score[plain[:SAMPLE]], [0.75, 0.25])))
        grouped = plain[stable_order(self.item[plain])[0][:SAMPLE]]
        gaps = np.abs(np.diff(self.score[grouped]))[np.diff(self.item[grouped]) == 0]
        within = 4 * float(np.median(gaps)) if len(gaps) else 0
        count, sums, _ = np.diff(self.running[:, self.bounds])
        away = np.abs(self.score - ratio(sums, count)[self.column]) * self.weight * (self.mark == PLAIN)
        own = 3.5 * ratio(total(self.column, away, len(count)), count)[self.column]
        first, later = (
            np.log(np.minimum(self.step / np.maximum(np.minimum(width, own), self.usual_step), 1))
            for width in (between, within)
        )
        return np.asarray(np.exp(np.bincount(self.item, later)[self.item] - later + first))


def _decimals(scores: Array) -> Array:
    """How many each shows."""
    found = np.full(len(scores), 9, np.int8)
    for places in range(6, -1, -1):
        found[np.abs(scores.round(places) - scores) <= 1e-13 * np.abs(scores)] = places
    return found
