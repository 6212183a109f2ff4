"""Tables from Python: when a last row is totals, when cells are shares, and how labels are lined up."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

from interjuge import InputError, cohen_kappa
from interjuge.config import for_kappa
from tests.support import DOCTORS, TEXTBOOK

MARGINS = [[35, 5, 40], [8, 52, 60], [43, 57, 100]]
SMALL, SMALL_MARGINS = [[3, 1], [0, 2]], [[3, 1, 4], [0, 2, 2], [3, 3, 6]]
EVEN, SURE = [[5, 5], [5, 5]], [[1, 0], [0, 1]]
INDEPENDENT = [[1, 1, 2], [1, 1, 2], [2, 2, 4]]


def labelled(cells, rows, columns=None):
    return pd.DataFrame(cells, list(rows), list(columns or rows))


def steps(size):
    return abs(np.subtract.outer(range(size), range(size)))


def totalled(cells):
    cells = [[*row, sum(row)] for row in cells]
    return [*cells, np.sum(cells, 0).tolist()]


@pytest.mark.parametrize(
    ("table", "weights", "counts"),
    [
        (totalled([[9, 1], [2, 8]]), None, [[9, 1], [2, 8]]),
        (totalled([[3, 6], [3, 6]]), None, totalled([[3, 6], [3, 6]])),
        (SMALL_MARGINS, steps(2), SMALL),
        (SMALL_MARGINS, steps(3), SMALL_MARGINS),
        (totalled(DOCTORS), "linear", DOCTORS),
        (labelled([[1.0, 1, 0], [1, 4, 1], [1, 1, 5]], "abc"), None, [[1, 1, 0], [1, 4, 1], [1, 1, 5]]),
        ([[3, 1, 9], [0, 2, 9], [3, 3, 18]], None, [[3, 1, 9], [0, 2, 9], [3, 3, 18]]),
        ([[3, 1, 4], [0, 2, 2], [9, 9, 18]], None, [[3, 1, 4], [0, 2, 2], [9, 9, 18]]),
        ([[30, 30], [30, 30]], None, [[30, 30], [30, 30]]),
        (SURE, None, SURE),
        (np.array(SURE, float), None, SURE),
        (pd.DataFrame(SURE, dtype=float), None, SURE),
        (labelled(SURE, "ab"), None, SURE),
        (labelled(np.array(TEXTBOOK, float), "ab"), None, TEXTBOOK),
        (labelled([[1.0, 0.0], [3.0, 2.0]], "ab"), None, [[1, 0], [3, 2]]),
        (labelled(EVEN, "ab"), None, EVEN),
        (labelled(INDEPENDENT, "abc"), None, INDEPENDENT),
        (labelled(INDEPENDENT, [1, 2, "both"]), None, [[1, 1], [1, 1]]),
        (labelled(MARGINS, [1, 2, 3]), None, TEXTBOOK),
        (labelled(SMALL_MARGINS, ["a", "b", "Sum"], ["a", "b", "Total"]), None, SMALL),
        (labelled([[3, 1], [0, 2], [3, 3]], ["a", "b", "Total"], "ab"), None, SMALL),
        (labelled([[3, 1, 4], [3, 1, 4]], "az", "abz"), None, [[3, 1], [0, 0]]),
        (labelled([[3, 1, 4], [0, 2, 1]], "az", "abz"), None, [[3, 1, 4], [0, 0, 0], [0, 2, 1]]),
        (labelled([[3, 1, 5], [3, 1, 5]], "az", "abz"), None, [[3, 1, 5], [0, 0, 0], [3, 1, 5]]),
        (labelled([[3, 1, 4], [0, 2, 2]], "az", "abz"), None, [[3, 1, 4], [0, 0, 0], [0, 2, 2]]),
        (labelled([[3, 1, 4], [3, 1, 4]], "ab", "abz"), None, [[3, 1, 4], [3, 1, 4], [0, 0, 0]]),
        (labelled([[3, 1]], ["Total"], ["Partial", "Total"]), None, [[0, 0], [3, 1]]),
        (labelled([[0, 0], [0, 4]], ["None", "All"]), None, [[0, 0], [0, 4]]),
        (labelled([[3, 1], [2, 0]], ["None", "All"]), None, [[3, 1], [2, 0]]),
        (labelled([[3, 0], [0, 0]], ["None", "All"]), None, [[3, 0], [0, 0]]),
        (labelled(totalled(SURE), ["None", "Some", "All"]), np.eye(3).tolist(), totalled(SURE)),
        (labelled([[1, 3], [2, 0]], "ab", "ba"), None, SMALL),
        (labelled([[1, 3], [2, 0]], [0, 1], [1, 0]), None, SMALL),
        (labelled([[0, 2], [3, 1]], [1, 0], [0, 1]), None, [[2, 0], [1, 3]]),
        (labelled([[3, 1]], [0], [0, 1]).rename_axis("first"), None, [[3, 1], [0, 0]]),
        *(
            (labelled(MARGINS, pd.Index(["a", "b", blank], dtype=object)), None, TEXTBOOK)
            for blank in (None, np.nan, pd.NA, pd.NaT)
        ),
        *(
            (labelled([[3, 1, 7], [0, 2, 7], [7, 7, 7]], [1, 2, blank]), None, SMALL)
            for blank in (np.nan, pd.NA, pd.NaT)
        ),
        (pl.DataFrame({"A": ["a", "b", None], "a": [3, 0, 7], "null": [7, 7, 7], "b": [1, 2, 7]}), None, SMALL),
        (pl.DataFrame({"0": [1, 0], "1": [4, 2]}), None, [[1, 4], [0, 2]]),
        (pl.DataFrame({"0.0": [1.0, 0.0], "1.0": [4.0, 2.0]}), None, [[1, 4], [0, 2]]),
        (pl.DataFrame({"A": ["a"], "a": [3], "b": [1]}), None, [[3, 1], [0, 0]]),
        (labelled([[3, 1], [3, 1]], ["a", "Total"], "ab"), None, [[3, 1], [0, 0]]),
        (pl.DataFrame({"5": [1, 0], "1": [4, 2]}), None, [[1, 4], [0, 2]]),
        (pl.DataFrame({"yes": [0, 1], "no": [4, 2]}), None, [[0, 4], [1, 2]]),
        (pl.DataFrame(SMALL_MARGINS, ["a", "b", "Total"], orient="row"), None, SMALL),
    ],
)
def test_the_counts_that_are_read(table, weights, counts):
    assert [list(row) for row in for_kappa([table], weights, None)[1]] == counts


@pytest.mark.parametrize(
    "label",
    [
        " ALL ",
        "Overall",
        "ensemble",
        "Sum",
        "somme",
        "Margin",
        "margins",
        "Marges",
        "Σ",
        "Grand total",
        "Totals (n)",
        "Totaux",
    ],
)
def test_names_of_totals(label):
    assert for_kappa([labelled(INDEPENDENT, ["a", "b", label])], None, None)[1] == ((1, 1), (1, 1))


@pytest.mark.parametrize("label", ["Small", "Allergy", "Subtotal", "Totally agree"])
def test_names_of_categories(label):
    assert len(for_kappa([labelled(INDEPENDENT, ["a", "b", label])], None, None)[1]) == 3


@pytest.mark.parametrize(
    ("table", "weights", "message"),
    [
        (totalled([[9, 1], [2, 7]]), None, "may be totals or a category"),
        (totalled([[5, 5], [5, 5]]), None, "may be totals or a category"),
        (labelled(SMALL_MARGINS, "abc"), None, "may be totals or a category"),
        ([[1.5, 2], [3, 4]], None, "holds shares"),
        (labelled([[1.0, 0.0], [1.0, 0.0]], "ab"), None, "holds shares"),
        (labelled([[1.0, 1.0], [0.0, 0.0]], "ab"), None, "holds shares"),
        (labelled(np.eye(3)[::-1], "abc"), None, "holds shares"),
        (labelled([[1.0, 0, 0], [1, 0, 0], [0, 0, 1]], "abc"), None, "holds shares"),
        (labelled([[1.0, 0, 0], [0, 1, 0], [0, 1, 0]], "abc"), None, "holds shares"),
        (labelled(np.array(totalled(SURE), float), ["a", "b", "All"]), None, "holds shares"),
        (labelled([[3, 1], [0, 2], [3, 4]], ["a", "b", "All"], "ab"), None, '"All" looks like totals'),
        (labelled(TEXTBOOK, "aa", "ab"), None, r'rows \("a", "a"\) and columns \("a", "b"\) name different'),
        (labelled([[1, 2], [3, 4], [5, 9]], "aab", "ab"), None, "name different categories, or one twice"),
        (labelled(TEXTBOOK, "ab", "aa"), None, "name different categories, or one twice"),
        (labelled(TEXTBOOK, "ab", "ba"), "linear", r'rows \("a", "b"\) and columns \("b", "a"\) are in different'),
        (MARGINS, steps(4), "weights: expected 2 rows of 2"),
        ([[1, np.nan], [2, 3]], None, 'whole number of items.*found "nan"'),
        ([["a", "b"], ["c", "d"]], None, 'whole number of items.*found "a"'),
        ([[{}, 1], [2, 3]], None, "whole number of items"),
        ([[], []], None, "square table"),
        *((table, None, "two rows or more") for table in ([[5]], [], "table", None, pl.DataFrame())),
        ([[30, 10, 40], [30, 10, 40]], None, "square table"),
        ([1, 2], None, "square table"),
    ],
)
def test_tables_that_are_refused(table, weights, message):
    with pytest.raises(InputError, match=message):
        cohen_kappa(table, weights)
