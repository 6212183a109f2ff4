"""How far from the other scores a code for "not rated" must stand to be doubted. The scores are synthetic."""

import numpy as np
import pytest

from interjuge.read.checks.codes import _codes
from tests.read.loading import SCORES, WIDE


def doubted(*items):
    scores = np.array([score for own in items for score in own], float)
    return _codes(np.unique(scores), scores, np.repeat(np.arange(len(items)), list(map(len, items))))


def spread(low, high, count=5, apart=0):
    """Items from one score to another, on which the raters differ by `apart`."""
    return [(x, x + apart) for x in np.linspace(low, high - apart, count)]


def test_the_usual_codes():
    codes = [999, 9999, 99999, 999_999_999, -999, -9999, 99, -99, 9, -9, -1, -2, -3, -7, -8]
    codes += [9.99, 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99, -99.9, -99.99, -999.9]
    codes += [97, 98, 997, 998, 9997, 9998, -97, -98, -998, 44, 55, 66, 77, 88, -55, -66, -77, -88]
    codes += [111, 222, 333, 444, 555, 666, 777, 888, -777, -888, 1111, 5555, 6666, 7777, 8888]
    assert [code for code in [*codes, 100, 1000, -5] if doubted(*spread(1, 2), (1, code))] == codes


@pytest.mark.parametrize(
    ("code", "far", "near"),
    [
        # A tenth of the scores' range beyond them, once their range, or three times.
        (999, (0, 908), (0, 909)),
        (99, (1, 50), (1, 50.1)),
        (88, (0, 22), (0, 22.1)),
        # The only negative score needs a third of that, or nothing.
        (-1, (0, 3), (0, 3.1)),
        (-8, (0, 8), (0, 8.1)),
        (-99, (0, 9_000), (-0.5, 9_000)),
        # One of several needs the whole range.
        (-99, (-49, 1), (-49, 1.1)),
        (-8, (-2.5, -0.7), (-2.5, -0.6)),
    ],
)
def test_a_code_beyond_the_scores(code, far, near):
    other = far[0] if code > 0 else far[1]
    assert [doubted(*spread(*ends), (other, code)) for ends in (far, near)] == [[code], []]


@pytest.mark.parametrize(
    ("items", "found"),
    [
        # Among fewer than eight scores, it takes nines that are ten times the others.
        ([(1, 2), (1, 2), (1, 2), (1, 2), (99,)], [99]),
        ([(1, 2), (1, 2), (1, 2), (1, 99)], []),
        ([(99.8, 90), (90, 999)], [999]),
        ([(100, 90), (90, 999)], []),
        ([(-4.4, 4.9), (0, -99)], [-99]),
        ([(-4.6, 4.9), (0, -99)], []),
        ([(99, 999)], []),
        # The other rater gave much the same: within a third of it, or as near as raters are.
        ([*spread(600, 666), (666, 999)], []),
        ([*spread(600, 666), (665, 999)], [999]),
        ([*spread(0, 600, apart=399), (600, 999)], []),
        ([*spread(0, 600, apart=398), (600, 999)], [999]),
        ([*spread(600, 666), (666, 999), (600, 999)], [999]),
        ([*spread(600, 666), (666, 999), (666, 999), (600, 999)], []),
        # It must be further out than raters differ: twice as far, unless it is negative.
        ([*spread(0, 45, apart=27), (0, 99)], [99]),
        ([*spread(0, 45, apart=28), (0, 99)], []),
        ([*spread(0, 3, apart=1), (3, -1)], [-1]),
        ([*spread(0, 3, apart=1.1), (3, -1)], []),
        # Skewed scores have a long tail.
        ([*spread(0, 0, 5), (40, 40), (40, 40), (0, 99)], []),
        ([*spread(0, 0, 4), (40, 40), (40, 40), (0, 99)], [99]),
        ([*spread(0, 0, 5), (19, 19), (0, 99)], [99]),
        ([*spread(0, 0, 5), (20, 20), (0, 99)], []),
        ([*spread(0, 0, 5), (600, 600), (0, 999)], [999]),
        # One code does not hide another.
        ([*spread(1, 5), (1, 97), (1, 98), (1, 99)], [99, 98, 97]),
        ([*spread(0, 600), (0, 999), (0, 9999)], [9999, 999]),
        ([*spread(0, 600), (0, 999), (600, -99)], [999, -99]),
        ([*spread(20, 20, 5), (50, 50), (20, 99)], []),
    ],
)
def test_a_code_and_the_raters(items, found):
    assert doubted(*items) == found


UP_TO_90, UP_TO_2000 = spread(0, 90, 10, apart=1), spread(0, 2_000, 10, apart=10)


@pytest.mark.parametrize(
    ("items", "found"),
    [
        # Raters who never give the same score both gave this one, on two items; or on one, if it is 999.
        ([*UP_TO_90, (99, 99), (99, 99)], [99]),
        ([*UP_TO_90, (99, 99), (99,)], []),
        ([*UP_TO_90[1:], (99, 99), (99, 99)], []),
        ([*UP_TO_90[1:], (5,), (99, 99), (99, 99)], []),
        ([*UP_TO_90, (98, 98), (98, 98)], []),
        ([*UP_TO_90, (5, 5), (99, 99), (99, 99)], [99]),
        ([*UP_TO_90, (5, 5), (6, 6), (99, 99), (99, 99)], []),
        ([*UP_TO_90, (100, 101), (99, 99), (99, 99)], []),
        ([*UP_TO_90, *[(90, 99)] * 3, (99, 99), (99, 99)], []),
        ([*spread(0, 990, 10, apart=1), (999, 999)], [999]),
        # Within the range, it is a tenth of that range from its item's other score, and three times what raters differ.
        ([*UP_TO_2000, (1_200, 999)], [999]),
        ([*UP_TO_2000, (1_199, 999)], []),
        ([*UP_TO_2000, (1_200, 999), (1_000, 999)], []),
        ([*UP_TO_2000, (999, 999)], []),
        ([*UP_TO_2000, (0, 100), (1_300, 999)], [999]),
        ([*UP_TO_2000, (0, 100), (1_299, 999)], []),
        # 99 must be beyond the scores, and half their range away.
        ([*UP_TO_90, (53, 99)], [99]),
        ([*UP_TO_90, (54, 99)], []),
        ([*UP_TO_90, (100, 101), (0, 99)], []),
        ([*UP_TO_90, (0, 98)], []),
    ],
)
def test_a_code_among_ten_items_or_more(items, found):
    assert doubted(*items) == found


@pytest.mark.parametrize(
    ("sign", "expected"),
    [
        ("", "999 (2 rows)…run from 2 to 7.…missing: [999]…range: [0, 999]"),
        ("-", "-999 (2 rows)…run from -7 to -2.…range: [-999, 0]"),
    ],
)
def test_the_message_gives_the_rows_and_the_other_scores(read, sign, expected):
    text = "id,A,B / 1,#2,#4 / 2,#999,#999 / 3,#5,#7 / 4,#999, / 5,#4,#5".replace("#", sign)
    assert read(text, WIDE | SCORES).gives(f"d.csv, lines 3 and 5: the score {expected}")


def test_the_other_scores_are_told_without_the_other_code(read):
    text = "id,A,B / 1,2,4 / 2,999,9999 / 3,5,7 / 4,3,3 / 5,4,5"
    assert read(text, WIDE | SCORES).gives("…score 9999 (1 row)…from 2 to 7.…score 999 (1 row)…from 2 to 7.")
