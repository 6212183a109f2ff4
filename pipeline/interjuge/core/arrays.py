"""Grouping and counting on integer arrays, shared by the loader and the statistics."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any
"""A NumPy array when small and a SciPy sparse array when large; both serve for `product`, `.T` and `[rows]`."""

DENSE_CELLS = 500_000
BLOCK = 1 << 16
FEW_KEYS = 20_000
WORTH_TWO_CORES = 100_000
"""Rows, or units."""


def factorize(keys: Array) -> tuple[Array, Array]:
    """The distinct keys in order, and the position of each key among them.

    With `np.unique` instead, a run on ten million long ratings takes half as long again, and a crowd a third longer.
    """
    if len(keys) and keys.max() < 4 * len(keys) + 1024:
        seen = np.zeros(int(keys.max()) + 1, bool)
        seen[keys] = True
        return np.flatnonzero(seen), (np.cumsum(seen) - 1)[keys]
    distinct = _distinct(keys[:BLOCK])
    if len(distinct) < FEW_KEYS and (len(keys) <= BLOCK or len(distinct := _distinct(keys)) < FEW_KEYS):
        return distinct, np.searchsorted(distinct, keys)
    order, ordered = stable_order(keys)
    position = np.empty(len(keys), np.intp)
    position[order] = np.cumsum(starts := run_starts(ordered)) - 1
    return ordered[starts], position


def _distinct(keys: Array) -> Array:
    ordered = np.sort(keys)
    return np.asarray(ordered[run_starts(ordered)])


def combine(*columns: Array) -> tuple[Array, Array]:
    """Number the distinct rows of some columns in order: one example of each, and each row's number."""
    key = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        span = int(column.max(initial=0)) + 1
        if span * (int(key.max(initial=0)) + 1) >= 2**62:
            (distinct, column), key = factorize(column), factorize(key)[1]
            span = len(distinct)
        key = key * span + column.astype(np.int64, copy=False)
    distinct, number = factorize(key)
    example = np.empty(len(distinct), np.intp)
    example[number] = np.arange(len(number))
    return example, number


def stable_order(keys: Array) -> tuple[Array, Array]:
    """The positions that sort non-negative keys, ties in their own order; and the sorted keys.

    Sorting values is several times faster than sorting positions, so each position rides in the low bits
    of its key. Keys too long for that are cut, and a second pass mends the few that then tied. With a stable
    `np.argsort` instead, a run on ten million long ratings takes half as long again.
    """
    spare = max(len(keys) - 1, 1).bit_length()
    cut = max(int(keys.max(initial=0)).bit_length() + spare - 64, 0)
    packed = np.empty(len(keys), np.uint64)
    for start in range(0, len(keys), BLOCK):
        block = keys[start : start + BLOCK].astype(np.uint64, copy=False) >> np.uint64(cut) << np.uint64(spare)
        packed[start : start + BLOCK] = block | np.arange(start, start + len(block), dtype=np.uint64)
    packed.sort()
    packed &= np.uint64(2**spare - 1)
    order = packed.view(np.int64)
    ordered = keys[order]
    if cut and len(wrong := np.flatnonzero(ordered[1:] < ordered[:-1])):
        low = np.unique(ordered[wrong] >> np.uint64(cut) << np.uint64(cut))
        starts = np.searchsorted(ordered, low)
        lengths = np.searchsorted(ordered, low | np.uint64(2**cut - 1), "right") - starts
        tied = ranges(starts, lengths)
        mended = tied[np.argsort(ordered[tied], kind="stable")]
        order[tied], ordered[tied] = order[mended], ordered[mended]
    return order, ordered


def narrowest(count: int) -> np.dtype[Any]:
    """The smallest signed type for positions among that many things, and for a few negative marks."""
    return np.min_scalar_type(-count - 2)


def run_starts(ordered: Array) -> Array:
    """True where a sorted array takes a new value."""
    starts = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts


def total(index: Array, weights: Array, length: int) -> Array:
    return np.bincount(index, weights, length).astype(float, copy=False)


def ratio(top: Array | float, bottom: Array | float) -> Array:
    """The quotient, with 0 where nothing divides."""
    return np.divide(top, bottom, out=np.zeros(np.broadcast(top, bottom).shape), where=bottom != 0)


def fingerprints(codes: Array, size: Array) -> Array:
    """A 64-bit key for each consecutive run of `size` codes, the same for runs that hold the same codes."""
    keys, ends = np.zeros(len(size), np.uint64), np.cumsum(size)
    for start in range(0, len(size), BLOCK):
        own = ends[start : start + BLOCK]
        first = int(own[0] - size[start])
        running = np.concatenate([np.zeros(1, np.uint64), np.cumsum(_mix(codes[first : own[-1]]))])
        keys[start : start + BLOCK] = running[own - first] - running[own - first - size[start : start + BLOCK]]
    return keys


def _mix(codes: Array) -> Array:
    """The SplitMix64 finaliser: small integers to well-spread ones."""
    bits: Array = (codes.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return bits


def spans(size: Array, chosen: Array) -> Array:
    """The positions of the members of the chosen runs, run after run."""
    return ranges((np.cumsum(size) - size)[chosen], size[chosen])


def ranges(starts: Array, lengths: Array) -> Array:
    """Runs of consecutive integers, end to end."""
    positions: Array = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())
    return positions


def pairs_within(run: Array) -> Iterator[tuple[Array, Array]]:
    """Every pair of positions i < j that share a run, in batches no longer than the input."""
    first = np.arange(len(run))
    for gap in range(1, len(run)):
        first = first[: np.searchsorted(first, len(run) - gap)]
        first = first[run[first] == run[first + gap]]
        if not len(first):
            return
        yield first, first + gap


def matrix(row: Array, column: Array, values: Array, shape: tuple[int, int]) -> Matrix:
    """The matrix with these entries; entries that meet are added."""
    if shape[0] * shape[1] <= max(DENSE_CELLS, 2 * len(row)):
        index = np.multiply(row, shape[1], dtype=np.intp)
        index += column
        return total(index, values, shape[0] * shape[1]).reshape(shape)
    from scipy.sparse import csr_array

    return csr_array((values.astype(float), (row, column)), shape=shape)


def dense(table: Matrix) -> Array:
    full: Array = table if isinstance(table, np.ndarray) else table.toarray()
    return full


def camps(node: Array, size: Array, nodes: int, fewest: int) -> Array:
    """For each of the `nodes`, the lowest that a chain of runs links it to. Runs have `size` members each.

    It stops once there are only the `fewest` camps possible. Importing scipy.sparse.csgraph for this would add more
    than a tenth to a small run.
    """
    linked = np.ones(len(node) + 1, bool)
    linked[np.cumsum(size) - size] = False
    camp = np.arange(nodes)
    for start in range(1, len(node), BLOCK):
        at = start + np.flatnonzero(linked[:-1][start : start + BLOCK])
        a, b = node[at - 1], node[at]
        while (camp[a] != camp[b]).any():
            np.minimum.at(camp, np.maximum(camp[a], camp[b]), np.minimum(camp[a], camp[b]))
            while (camp[camp] != camp).any():
                camp = camp[camp]
        if np.count_nonzero(camp == np.arange(nodes)) == fewest:
            break
    return camp
