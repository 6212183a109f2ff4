"""Spans against their texts: trimmed of whitespace, and placed among the units. A few texts are opened at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, run_starts

CHARACTERS_AT_A_TIME = 2_000_000
LAST_SPACE = 0x3000


@dataclass(frozen=True, eq=False)
class Placed:
    """Each span's offsets once trimmed, and its units from `first` to `last`. A blank one does not end after its start.

    `length` counts the units of each text.
    """

    start: Array
    end: Array
    first: Array
    last: Array
    length: Array


def placed(texts: pl.Series, text: Array, start: Array, end: Array, unit: str) -> Placed:
    """Each span lies within its `text`, a position among the `texts`."""
    found = Placed(*np.zeros((4, len(text)), np.int32), np.zeros(len(texts), np.int64))  # type: ignore[call-arg]
    order, sizes = text.argsort(kind="stable"), texts.str.len_chars().to_numpy().astype(np.int64)
    ordered = text[order]
    for low, high in _batches(sizes):
        # A line feed before each text keeps its tokens and its lines apart from those of the last.
        codes = np.frombuffer("\n".join(["", *texts[low:high], ""]).encode("utf-32-le"), np.uint32)
        base = np.cumsum([1, *(sizes[low:high] + 1)])
        edges = np.flatnonzero(np.diff(_spaces().take(codes, mode="clip"))) + 1
        opens, closes = np.append(edges[::2], len(codes)), np.append(edges[1::2], len(codes))
        at = order[slice(*np.searchsorted(ordered, [low, high]))]
        own = text[at] - low
        first, last = (
            np.searchsorted(closes, base[own] + start[at], "right"),
            np.searchsorted(opens, base[own] + end[at]),
        )
        found.start[at] = np.maximum(opens[first] - base[own], start[at])
        found.end[at] = np.where(last > first, np.minimum(closes[last - 1] - base[own], end[at]), 0)
        if unit == "character":
            found.first[at], found.last[at], found.length[low:high] = found.start[at], found.end[at], sizes[low:high]
            continue
        number = np.arange(len(opens)) if unit == "token" else _lines(codes, opens)
        origin = number[np.searchsorted(opens, base)]
        found.first[at], found.last[at] = number[first] - origin[own], number[last - 1] + 1 - origin[own]
        found.length[low:high] = np.diff(origin)
    return found


def _batches(sizes: Array) -> Iterator[tuple[int, int]]:
    batch = np.cumsum(sizes + 1) // CHARACTERS_AT_A_TIME
    return pairwise([*np.flatnonzero(run_starts(batch)).tolist(), len(sizes)])


@cache
def _spaces() -> Array:
    """By code point. The last stands for all those above."""
    return np.array([chr(code).isspace() for code in range(LAST_SPACE + 2)])


def _lines(codes: Array, opens: Array) -> Array:
    """Each token's line, among those that are not blank."""
    breaks = np.flatnonzero((codes == ord("\n")) | (codes == ord("\r")))
    return np.asarray(np.cumsum(run_starts(np.searchsorted(breaks, opens))) - 1)
