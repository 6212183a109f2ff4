"""Two sequences of labels as a table: who is in the rows, in what order, and what is said of those refused."""

import pandas as pd
import polars as pl
import pytest

from interjuge import InputError
from interjuge.config import for_kappa
from tests.config.typed import assert_says

FIRST, SECOND = ["lo", "lo", "lo", "hi"], ["lo", "hi", "hi", "hi"]
BY_NAME, DECLARED = [[1, 0], [2, 1]], [[1, 0, 2], [0, 0, 0], [0, 0, 1]]
STEPS = ["lo", "mid", "hi"]


def ordered(labels, steps=STEPS):
    return pd.Categorical(labels, steps, ordered=True)


@pytest.mark.parametrize(
    ("first", "second", "weights", "categories", "counts"),
    [
        (FIRST, SECOND, None, None, BY_NAME),
        (FIRST, SECOND, "none", None, BY_NAME),
        (FIRST, SECOND, None, STEPS, DECLARED),
        ([10, 9, 9], [9, 9, 2], None, None, [[0, 0, 0], [1, 1, 0], [0, 1, 0]]),
        ([-1, 1, 1], [1, 1, 1], "linear", None, [[0, 0, 1], [0, 0, 0], [0, 0, 2]]),
        (["a", "A ", "a", " "], ["b", "b", "B", "b"], None, None, [[0, 3], [0, 0]]),
        (["a", "a"], ["b", "c"], None, None, [[0, 1, 1], [0, 0, 0], [0, 0, 0]]),
        (["b", "c"], ["a", "a"], None, None, [[0, 0, 0], [1, 0, 0], [1, 0, 0]]),
        # Categories that both columns declare, unless others are given.
        (*(pl.Series(own, dtype=pl.Enum(STEPS)) for own in (FIRST, SECOND)), None, None, DECLARED),
        (ordered(FIRST), ordered(SECOND), None, ["hi", "lo"], BY_NAME),
        (ordered(FIRST), ordered(SECOND, ["lo", "hi"]), None, None, BY_NAME),
        (ordered(FIRST), SECOND, None, None, BY_NAME),
        (*(pd.Categorical(own, STEPS) for own in (FIRST, SECOND)), None, None, BY_NAME),
        (ordered([2.0, 2.0], [2.0, 1.0]), ordered([2, 1], [2, 1]), None, None, [[1, 1], [0, 0]]),
        (pd.Series(FIRST, [9, 8, 7, 6]), SECOND, None, None, BY_NAME),
    ],
)
def test_the_first_rater_is_in_the_rows(first, second, weights, categories, counts):
    assert [list(row) for row in for_kappa([first, second], weights, categories)[1]] == counts


@pytest.mark.parametrize(
    ("first", "second", "weights", "categories", "message"),
    [
        (
            FIRST,
            ["lo", "hi", "hi", "midd"],
            None,
            STEPS,
            '"midd" is not one of…("lo", "mid", "hi"). Did you mean "mid"?',
        ),
        (["top"], ["lo"], None, STEPS, '"top" is not one of'),
        (FIRST, SECOND, None, ["lo", "hi", "lo"], "`categories` must be a list of labels, each once."),
        (["y", "x"], [1, 0], None, None, '…one gives "y", "x", and the other "1", "0".'),
        ([1, 2.5], [1, 1], "linear", None, 'Weights need the order of the labels ("1", "2.5").'),
        ([0, 1_000], [0, 0], "linear", None, 'Weights need the order of the labels ("0", "1000").'),
        (range(1_001), range(1_001), None, None, "There are 1,001 different labels, and the limit is 1,000."),
        (FIRST, {"lo", "hi", "a", "b"}, None, None, "The first argument is a sequence of labels"),
        (FIRST, dict(enumerate(SECOND)), None, None, "The first argument is a sequence of labels"),
        (FIRST, "abcd", None, None, "The first argument is a sequence of labels"),
    ],
)
def test_what_is_said_of_sequences_that_make_no_table(first, second, weights, categories, message):
    with pytest.raises(InputError) as error:
        for_kappa([first, second], weights, categories)
    assert_says(error.value.problems, [message])
