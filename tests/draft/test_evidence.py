"""The evidence of the cells: agreement, a shared scale, and a column that follows from others."""

import numpy as np
import pytest

from interjuge.draft.evidence import across, follows_the_others, grid_of, is_computed, on_one_scale, share_a_scale
from tests.draft.made import column, columns, pair, rater


def test_agreement_on_labels_is_alpha():
    """Krippendorff (2011), example A: 0.095, on ten pairs."""
    found = across(columns("0100000010", "1110010000"))
    assert (found.exact, found.pairs) == (pytest.approx(0.095, abs=5e-4), 10)


def test_agreement_with_missing_ratings_is_alpha():
    """Krippendorff (2011), example C: 0.743 for nominal data and 0.815 for ordinal data."""
    found = across(columns("123321412___", "1233224125_3", "_3332342251_", "12332441251_"))
    assert (found.exact, found.near) == pytest.approx((0.743, 0.815), abs=5e-4)
    # 1 item has no pair, 1 has one, 2 have three and 8 have six.
    assert (found.level, found.pairs) == (found.near, 55)


def test_words_are_never_near():
    assert across(columns("112233", "11223a")).near == 0


def test_a_blank_is_set_against_a_tick():
    assert (across(columns("xx__", "xx__")).exact, across(columns("xxxx", "xxxx")).exact) == (1, 0)


def test_agreement_down_the_columns():
    assert across(columns("aaa", "bbb", "aaa"), down=True).exact == 1


@pytest.mark.parametrize(
    ("cells", "errors"),
    [
        # Each of the 2 labels is given 4 times of 8, so chance is 3/7 and a pair counts for 4/3.
        (("abab", "abab"), (4 / 3 * 4) ** 0.5),
        # One label is the rule: a pair counts for 1.
        (("aaab", "aaab"), 4**0.5),
        # Many labels: a pair counts for 9 at most.
        (("abcdefghijklmnop",) * 2, (9 * 16) ** 0.5),
        # 2 items by 12 raters make 132 pairs, of which 4 count for each of the 24 ratings. Chance is 11/23.
        (("ab",) * 12, (12 / 11 * 96) ** 0.5),
    ],
)
def test_how_far_perfect_agreement_is_above_chance(cells, errors):
    assert across(columns(*cells)).z == pytest.approx(errors)


@pytest.mark.parametrize(
    ("kappa", "items", "is_clear"), [(0.24, 100, True), (0.2, 100, False), (0.12, 1_000, True), (0.08, 2_000, False)]
)
def test_clear_agreement_is_both_large_and_beyond_chance(kappa, items, is_clear):
    assert across(columns(*pair(kappa, items))).is_clear is is_clear


@pytest.mark.parametrize(
    ("first", "second", "is_shared"),
    [
        ("abab", "____", False),
        ("aaaaaaabbb", "aaaacccccc", True),
        ("aaaaaabbbb", "aaaacccccc", False),
        ("aaaaaaabbb", "aaaccccccc", False),
        ("ab" * 7, "ab" * 20 + "cdefghijkl", True),
        ("ab" * 7, "ab" * 20 + "cdefghijklm", False),
        ("ab" * 6, "ab" * 20 + "cdefghijklm", True),
        ("abc" * 7, "ab" * 20 + "cdefghijklm", True),
        # The middle nine tenths of 0 to 100 run from 5 to 95: they overlap by 25 of 155, or by 20 of 160.
        (range(101), [n + 65.1 for n in range(101)], True),
        (range(101), [n + 70.1 for n in range(101)], False),
        (range(0, 26, 2), range(1, 27, 2), True),
        ([*range(0, 26, 2)] * 3, [*range(1, 27, 2)] * 3, True),
        ([*range(0, 24, 2)] * 3, [*range(1, 25, 2)] * 3, False),
        ([1, 3, 5] * 2, [2, 4, 6] * 2, False),
        ([1, 3, 5, 1, 3], [2, 4, 6, 2, 4], True),
        ([1, 3, 5] * 9, [1.5, 4, 6] * 9, True),
        ([1.5, 4, 6] * 9, [1, 3, 5] * 9, True),
        ([1.5, 4, 6] * 9, "abc" * 9, False),
        ("abc" * 9, [1.5, 4, 6] * 9, False),
    ],
)
def test_two_columns_on_one_scale(first, second, is_shared):
    assert share_a_scale(column(first), column(second)) is is_shared


@pytest.mark.parametrize(
    ("cells", "is_one"),
    [
        (("abab", "abab", "aaaa"), True),
        (("abab", "abab", "cdcd"), False),
        (("abab", "abab", "cdcd", "cdcd"), False),
        (("abab", "abab", "abcc"), True),
        (("abab", "abab", "accc"), False),
        (("abab", "abab", "____"), False),
        (("abcb", "ccdd", "ddee", "abab"), True),
        (("abcd", "aaaa", "aaaa"), False),
        (("abcd", "aaaa", "bbbb"), True),
        (([1.1, 5.1, 9.1], [2.2, 5.2, 8.2], [3.3, 4.3, 7.3]), True),
        (([1.1, 5.1, 9.1], [2.2, 5.2, 8.2], [33.3, 44.3, 77.3]), False),
    ],
)
def test_several_columns_on_one_scale(cells, is_one):
    assert on_one_scale(columns(*cells)) is is_one


TERMS = ([1, 5, 9, 2, 30], [8, 12, 2, 20, 19])


@pytest.mark.parametrize(
    ("cells", "terms", "follows"),
    [
        ([9, 17, 11, 22, 49], TERMS, True),
        ([9, 17, 11, 22, 49.001], TERMS, False),
        ([-7, -7, 7, -18, 11], TERMS, True),
        ([7, 7, -7, 18, -11], TERMS, True),
        ([9, 17, 11, 22, ""], TERMS, True),
        ([9, 17, 11, "", ""], TERMS, False),
        ([4.5, 8.5, 5.5, 11, 24.5], TERMS, True),
        ([4, 9, 6, 11, 24], TERMS, True),
        ([4, 9, 6, 12, 24], TERMS, False),
        ([4.5, 8.5, 5.5, 11.1, 24.5], TERMS, False),
        (TERMS[0], TERMS[:1], False),
        ([2, 1, 0, 1], ("aabb", "abba"), True),
        ([2, 1, 0, 0], ("aabc", "abcb"), True),
        ([2, 0, 0, 2], ("abba", "abba"), False),
        # A rater who always lies between two close ones is not their rounded mean.
        ([3, 7, 12, 22], ([1, 5, 10, 20], [5, 9, 14, 24]), False),
        ([3, 7, 12, 22], ([0, 4, 9, 19], [6, 10, 15, 25]), True),
        ([1.2, 2.2, 3.2, 4.2], ([1.05, 2.05, 3.05, 4.05], [1.35, 2.35, 3.35, 4.35]), True),
        ([1.2, 2.2, 3.2, 4.2], ([1.15, 2.15, 3.15, 4.15], [1.25, 2.25, 3.25, 4.25]), False),
        ([4.5, 8.5, 5.5, 20, 24.5], ([1, 5, 9, "", 30], TERMS[1]), True),
    ],
)
def test_a_column_that_is_computed(cells, terms, follows):
    assert is_computed(column(cells), columns(*terms)) is follows


@pytest.mark.parametrize(
    ("cells", "follows"),
    [
        # The last is never outvoted. The others are, five times between the two, or only four.
        ((rater(3, 12), rater(2, 12, start=3), rater(0, 12)), True),
        ((rater(2, 12), rater(2, 12, start=3), rater(0, 12)), False),
        ((rater(4, 12), rater(4, 12, start=4), rater(1, 12, start=9)), False),
        ((rater(6, 12), rater(0, 12)), False),
        (([*rater(3, 12), "x"], [*rater(2, 12, start=3), "x"], [*rater(0, 12), ""]), True),
        ((*(rater(3, 40, start=3 * n) for n in range(11)), rater(0, 40)), True),
        ((*(rater(3, 40, start=3 * n) for n in range(12)), rater(0, 40)), False),
        # It is only asked where two differ.
        (("aaaaaa", "aaabbb", "___aba"), True),
        (("aaaaa", "aaabb", "___ab"), False),
        (("aaaaa", "aabbb", "__aba"), False),
        (("aaaaaa", "aaabb_", "___aba"), False),
        # Where the others are tied, nobody is outvoted.
        ((*([*rater(3, 20, start=3 * n), own] for n, own in enumerate("xxyy")), [*rater(0, 20), "z"]), True),
    ],
)
def test_a_final_decision(cells, follows):
    grid = grid_of(columns(*cells))
    assert follows_the_others(grid, len(cells) - 1) is follows
    assert follows_the_others(np.roll(grid, 1, 1), 0) is follows
