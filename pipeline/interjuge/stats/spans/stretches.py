"""Stretches of text, many documents' at a time. Each document has its own range of positions, so that none meet."""

import heapq
from typing import NamedTuple

import numpy as np

from interjuge.core.arrays import Array


class Stretches(NamedTuple):
    """In the order of their `start`. The `end` is excluded. Both are (stretches,)."""

    start: Array
    end: Array

    @classmethod
    def sorted(cls, start: Array, end: Array) -> tuple["Stretches", Array]:
        """And where each comes from."""
        order = start.argsort(kind="stable")
        return cls(start[order], end[order]), order

    def reach(self) -> Array:
        """How far those before each one go, and then how far they all do: (stretches + 1,)."""
        return np.concatenate([[-1], np.maximum.accumulate(self.end)])

    def meet(self, start: Array, end: Array) -> Array:
        """Whether each of these others overlaps any."""
        return np.asarray(self.reach()[np.searchsorted(self.start, end)] > start)

    def fresh(self) -> Array:
        """The positions that each covers, and none before it did. They add up to the length of the union."""
        return np.asarray(np.maximum(self.end - np.maximum(self.start, self.reach()[:-1]), 0))

    def runs(self) -> Array:
        """Where each chain of overlapping stretches starts."""
        return np.flatnonzero(self.start >= self.reach()[:-1])


def most_matches(both: Stretches, is_second: Array) -> tuple[Array, Array]:
    """A maximum one-to-one matching of overlapping stretches from two sides: each run's start, and its matches.

    A run in which one side has a single stretch has one match.
    """
    starts = both.runs()
    size = np.diff(starts, append=len(is_second))
    seconds = np.add.reduceat(is_second, starts, dtype=np.intp) if len(starts) else size
    matches = np.minimum(seconds, size - seconds)
    for run in np.flatnonzero(matches > 1).tolist():
        own = slice(starts[run], starts[run] + size[run])
        matches[run] = _greedy(both.start[own].tolist(), both.end[own].tolist(), is_second[own].tolist())
    return starts, matches


def _greedy(start: list[int], end: list[int], side: list[bool]) -> int:
    """By increasing end, each free stretch takes the other side's free overlapping one that ends first."""
    begun: tuple[list[tuple[int, int]], ...] = ([], [])
    is_done, following, matches = [False] * len(start), 0, 0
    for own in sorted(range(len(start)), key=end.__getitem__):
        while following < len(start) and start[following] < end[own]:
            heapq.heappush(begun[side[following]], (end[following], following))
            following += 1
        if is_done[own]:
            continue
        is_done[own], others = True, begun[not side[own]]
        while others:
            if not is_done[other := heapq.heappop(others)[1]]:
                is_done[other], matches = True, matches + 1
                break
    return matches
