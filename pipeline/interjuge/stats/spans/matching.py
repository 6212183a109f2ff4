"""Every two ratings of a document, span against span.

An exact match has the same label, start and end. Once those are removed, each span takes the first class that fits
against the other rater's remaining spans: one has the same start and end (`label`); one overlaps it, with the same
label (`boundary`); one overlaps it, with another (`both`); none does (`missed`).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias, get_args

import numpy as np

from interjuge.core.arrays import Array, combine, pairs_within, run_starts, spans, total
from interjuge.core.marks import Marks
from interjuge.core.ratings import Ratings
from interjuge.stats.spans.stretches import Stretches, most_matches

Unmatched: TypeAlias = Literal["boundary", "label", "both", "missed"]
Count: TypeAlias = (
    Literal["first", "second", "exact", "overlap", "first_units", "second_units", "either_units"] | Unmatched
)
"""The spans of each rating, their matches, the units that they cover, and the spans in each class."""
UNMATCHED: tuple[Unmatched, ...] = get_args(Unmatched)
SPANS_AT_A_TIME = 250_000


@dataclass(frozen=True, eq=False)
class Matching:
    """Each pair has the positions of its `first` and `second` rating: (pairs,).

    The `counts` have a row for each `pair` and `label` with a span, in the order of the labels: (rows,).
    `swaps` are the pair and the two labels of each first span that the second rating labels otherwise: (3, spans).
    """

    first: Array
    second: Array
    pair: Array
    label: Array
    counts: dict[Count, Array]
    swaps: Array

    def rows(self, label: int | None) -> slice:
        return slice(None) if label is None else slice(*np.searchsorted(self.label, [label, label + 1]))

    def per_pair(self, label: int | None, *names: Count) -> Array:
        """The sum of these counts, for one label or for all: (pairs,)."""
        own = self.rows(label)
        return total(self.pair[own], sum((self.counts[name][own] for name in names), np.zeros(1)), len(self.first))


def matching(ratings: Ratings) -> Matching:
    """Computed once for all the labels and slices."""
    marks = ratings.marks
    assert marks
    if (key := (ratings.size.tobytes(), ratings.value.tobytes())) not in marks.known:
        batches = [(np.zeros(0, int),) * 2, *pairs_within(ratings.unit)]
        first, second = (np.concatenate(side) for side in zip(*batches, strict=True))
        pair, label, counts, swaps = zip(*_blocks(marks, ratings.value[first], ratings.value[second]), strict=True)
        order = np.concatenate(label).argsort(kind="stable")
        joined = {name: np.concatenate([own[name] for own in counts])[order] for name in counts[0]}
        rows = np.concatenate(pair)[order], np.concatenate(label)[order]
        marks.known[key] = Matching(first, second, *rows, joined, np.concatenate(swaps, 1))
    found: Matching = marks.known[key]
    return found


def _blocks(marks: Marks, first: Array, second: Array) -> Iterator[tuple[Array, Array, dict[Count, Array], Array]]:
    """So that memory follows the spans marked, and not the spans compared."""
    extent = combine(marks.start, marks.end)[1]
    block = np.cumsum(marks.size[first] + marks.size[second] + 1) // SPANS_AT_A_TIME
    for start, stop in pairwise([0, *np.flatnonzero(run_starts(block))[1:].tolist(), len(block)]):
        pair, label, counts, swaps = _compared(marks, extent, first[start:stop], second[start:stop])
        swaps[0] += start
        yield (
            (pair + start).astype(np.int32),
            label,
            {name: own.astype(np.int32) for name, own in counts.items()},
            swaps,
        )


def _compared(
    marks: Marks, extents: Array, first: Array, second: Array
) -> tuple[Array, Array, dict[Count, Array], Array]:
    """The spans of both sides go in one list, by pair, label, start and end. A match is then two neighbours."""
    sides = [spans(marks.size, levels) for levels in (first, second)]
    pair = np.concatenate([np.repeat(np.arange(len(first)), marks.size[levels]) for levels in (first, second)])
    span, labels = np.concatenate(sides), int(marks.label.max(initial=0)) + 1
    key = (pair * labels + marks.label[span]) * len(extents) + extents[span]
    order = key.argsort(kind="stable")
    span, pair, is_second, is_twin = span[order], pair[order], order >= len(sides[0]), ~run_starts(key[order])
    label, extent, start, end = marks.label[span], extents[span], marks.start[span], marks.end[span]
    is_new = run_starts(pair * labels + label)
    row, rows, width = np.cumsum(is_new) - 1, int(is_new.sum()), int(marks.end.max(initial=0)) + 1

    def count(chosen: Array, weights: Array | None = None) -> Array:
        return np.bincount(row[chosen], weights, rows)

    alike = Stretches(row * width + start, row * width + end)
    counts: dict[Count, Array] = {"first": count(~is_second), "second": count(is_second), "exact": count(is_twin)}
    counts["overlap"] = count(*most_matches(alike, is_second))
    if marks.first is not None and marks.last is not None:
        units = Stretches(row * width + marks.first[span], row * width + marks.last[span])
        for name, own in (("first_units", ~is_second), ("second_units", is_second), ("either_units", row >= 0)):
            counts[name] = count(own, Stretches(units.start[own], units.end[own]).fresh())  # type: ignore[index]
    left = ~(is_twin | np.roll(is_twin, -1))
    counts |= {name: np.zeros(rows, int) for name in UNMATCHED}
    swaps = []
    for own, theirs in (
        (np.flatnonzero(left & (is_second == side)) for side in order) for order in ((False, True), (True, False))
    ):
        places, partners = (pair[at] * len(extents) + extent[at] for at in (own, theirs))
        by_place = partners.argsort(kind="stable")
        found = np.searchsorted(partners[by_place], places)
        same_place = np.append(partners[by_place], -1)[found] == places
        same_label = Stretches(alike.start[theirs], alike.end[theirs]).meet(alike.start[own], alike.end[own])
        any_label = Stretches.sorted(*(pair[theirs] * width + x[theirs] for x in (start, end)))[0]
        overlaps = any_label.meet(*(pair[own] * width + x[own] for x in (start, end)))
        kinds = np.select([same_place, same_label, overlaps], [1, 0, 2], 3)
        for index, kind in enumerate(UNMATCHED):
            counts[kind] += count(own[kinds == index])
        swaps.append([pair[own[same_place]], label[own[same_place]], label[theirs[by_place[found[same_place]]]]])
    return pair[is_new], label[is_new], counts, np.array(swaps[0])
