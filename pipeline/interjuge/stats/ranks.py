"""Spearman's rho and Kendall's tau-b between two figures of each row, in all groups at once.

A row stands for several items, which SciPy's functions cannot take. Checked against them.
"""

import numpy as np

from interjuge.core.arrays import Array, combine, run_starts, stable_order, total
from interjuge.stats.tallies import Rows


def spearman(rows: Rows, first: Array, second: Array) -> Array:
    """The correlation of the ranks, ties taking their mean: (groups,). NaN if either figure never varies."""
    a, b = (_centred_ranks(rows, _dense(own)) for own in (first, second))
    return np.asarray(rows.per_group(a * b) / np.sqrt(rows.per_group(a * a) * rows.per_group(b * b)))


def kendall(rows: Rows, first: Array, second: Array) -> Array:
    """(concordant - discordant pairs) / √(pairs untied in the first × pairs untied in the second): (groups,)."""
    a, b = _dense(first), _dense(second)
    every, in_a, in_b, in_both = (_tied(rows, *keys) for keys in ((), (a,), (b,), (a, b)))
    order = stable_order(combine(rows.group, a, b)[1])[0]
    balance = every - in_a - in_b + in_both - 2 * _inversions(rows.only(order), b[order])
    return np.asarray(balance / np.sqrt((every - in_a) * (every - in_b)))


def _dense(figures: Array) -> Array:
    return np.unique(figures, return_inverse=True)[1]


def _centred_ranks(rows: Rows, rank: Array) -> Array:
    example, number = combine(rows.group, rank)
    items, before = total(number, rows.frequency, len(example)), np.cumsum(rows.items) - rows.items / 2
    return np.asarray((np.cumsum(items) - items / 2 - before[rows.group[example]])[number])


def _tied(rows: Rows, *keys: Array) -> Array:
    """The pairs of a group's items that have the same keys."""
    example, number = combine(rows.group, *keys)
    items = total(number, rows.frequency, len(example))
    return total(rows.group[example], items * (items - 1) / 2, rows.groups)


def _inversions(rows: Rows, rank: Array) -> Array:
    """The pairs whose earlier row has the higher rank. Each is counted at the highest bit in which its ranks differ."""
    found, bits = np.zeros(rows.groups), int(rank.max(initial=0)).bit_length()
    for bit in range(bits):
        order, alike = stable_order((rows.group.astype(np.int64) << bits | rank) >> (bit + 1))
        items, is_high = rows.frequency[order].astype(float), rank[order] >> bit & 1
        higher = np.cumsum(items * is_high) - items * is_high
        higher -= np.maximum.accumulate(np.where(run_starts(alike), higher, 0))
        found += total(rows.group[order], items * (1 - is_high) * higher, rows.groups)
    return found
