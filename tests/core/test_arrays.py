"""Each fast way to group integers gives what the plain way gives."""

from itertools import combinations

import numpy as np
import pytest

from interjuge.core import arrays


def keys_of(kind):
    draws = np.random.default_rng(1)
    high = draws.integers(0, 2**64, 40, dtype=np.uint64)
    return {
        "none": np.zeros(0, np.int64),
        "one": np.array([2**64 - 1], np.uint64),
        "two": np.array([2**63 + 1, 2**63], np.uint64),
        "small": draws.integers(0, 50, 200),
        "few and large": draws.choice(high, 257),
        "many and large": draws.integers(0, 30_000, 70_000) * 10**9,
        "one, then a few": np.append(np.full(70_000, high[0]), high),
        "one, then many": np.append(np.full(70_000, 10**9), draws.integers(0, 10**15, 30_000)),
        "apart in their last bits": draws.choice(high, 1024) ^ draws.integers(0, 2048, 1024, dtype=np.uint64),
        "all last bits": np.arange(64, dtype=np.uint64)[::-1] + np.uint64(2**63),
    }[kind]


KINDS = ["none", "one", "two", "small", "few and large", "many and large", "apart in their last bits", "all last bits"]
KINDS += ["one, then a few", "one, then many"]


@pytest.mark.parametrize("kind", KINDS)
def test_factorize(kind):
    found, expected = arrays.factorize(keys := keys_of(kind)), np.unique(keys, return_inverse=True)
    assert all(map(np.array_equal, found, expected))


@pytest.mark.parametrize("kind", KINDS)
def test_stable_order(kind):
    order, ordered = arrays.stable_order(keys := keys_of(kind))
    assert np.array_equal(order, np.argsort(keys, kind="stable"))
    assert np.array_equal(ordered, np.sort(keys))


@pytest.mark.parametrize("steps", [(1, 1, 1), (2**30, 2**31, 1), (1, 2**61, 2**61), (2**61, 1, 2**20)])
@pytest.mark.parametrize("rows", [0, 60])
def test_combine(steps, rows):
    table = np.random.default_rng(2).integers(0, 3, (rows, 3)) * steps
    example, number = arrays.combine(*table.T)
    assert table[example].tolist() == [list(row) for row in sorted(set(map(tuple, table.tolist())))]
    assert table[example][number].tolist() == table.tolist()


@pytest.mark.parametrize(("count", "bits"), [(0, 8), (126, 8), (127, 16), (32_766, 16), (32_767, 32), (2**31, 64)])
def test_the_narrowest_type_leaves_room_for_marks(count, bits):
    assert arrays.narrowest(count) == np.dtype(f"int{bits}")


def test_totals_and_ratios():
    assert arrays.total(np.array([2, 0, 2]), np.array([1, 2, 4]), 4).tolist() == [2, 0, 5, 0]
    assert arrays.total(np.zeros(0, int), np.zeros(0), 1).dtype == float
    assert arrays.ratio(3, np.array([2, 0, -1])).tolist() == [1.5, 0, -3]


@pytest.mark.parametrize("block", [2, 3, 100])
def test_fingerprints_are_equal_for_equal_runs_only(monkeypatch, block):
    monkeypatch.setattr(arrays, "BLOCK", block)
    runs = [[0, 3], [], [1, 2], [0], [3, 0], [3], [], [1, 2], [0, 0], [0]]
    codes = np.array([code for run in runs for code in run])
    keys = arrays.fingerprints(codes, np.array([len(run) for run in runs])).tolist()
    assert [keys.index(key) for key in keys] == [0, 1, 2, 3, 0, 5, 1, 2, 8, 3]


def test_a_fingerprint_is_splitmix64():
    """The generator's first two outputs from a seed of 0."""
    assert arrays.fingerprints(np.array([0, 1]), np.array([1, 1])).tolist() == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_spans():
    assert arrays.spans(np.array([2, 0, 3, 1]), np.array([2, 1, 0, 2])).tolist() == [2, 3, 4, 0, 1, 2, 3, 4]


@pytest.mark.parametrize("run", [[], [0], [0, 1], [4, 4, 4], [0, 0, 1, 2, 2, 2, 2, 3, 3]])
def test_pairs_within(run):
    batches = [list(zip(*batch, strict=True)) for batch in arrays.pairs_within(np.array(run))]
    assert all(batches)
    expected = [(i, j) for i, j in combinations(range(len(run)), 2) if run[i] == run[j]]
    assert sorted(pair for batch in batches for pair in batch) == expected


@pytest.mark.parametrize(("shape", "is_dense"), [((4, 200), True), ((2_000, 1_000), False)])
def test_a_matrix_adds_the_entries_that_meet(shape, is_dense):
    row, column = np.array([3, 0, 3], np.int8), np.array([1, 2, 1], np.int8)
    found = arrays.matrix(row, column, np.array([100, 2, 100], np.int8), shape)
    table = arrays.dense(found)
    assert (table.shape, table[3, 1], table[0, 2], table.sum()) == (shape, 200, 2, 202)
    assert (isinstance(found, np.ndarray), type(table)) == (is_dense, np.ndarray)
