"""A table of counts, typed or as pandas, Polars, NumPy or lists hold it, to a square one without totals."""

import re
from typing import Any

import numpy as np

from interjuge.config.tree import from_python
from interjuge.core.arrays import Array
from interjuge.core.problem import problem
from interjuge.core.study import SquareTable
from interjuge.errors import InputError

TOTAL = re.compile(r"(?i)\s*(all|overall|ensemble|sum|somme|margins?|marges?|Σ|.*\btota(l|ls|ux)\b.*)\s*")
FEWEST_ITEMS = 20
"""Below this, the last row and column of an honest table may be the sums of the others by chance."""
AxisLabels = list[Any]


def square_counts(table: Any, weights: Any) -> list[Any]:
    """As a config would spell them. What is no table of numbers is left for the config's own checks."""
    rows, columns, cells = _parts(table)
    spelt = from_python(cells)
    try:
        counts = np.array(spelt, float)
    except (TypeError, ValueError):
        counts = np.zeros(0)
    if counts.ndim == 2 and counts.size and np.isfinite(counts).all():
        _check_not_shares(counts, is_labelled=rows is not None, is_float="." in spelt[0][0])
        size = None if weights is None or isinstance(weights, str) else len(from_python(weights))
        if rows is not None and columns is not None:
            counts = _aligned(*_without_margins(rows, columns, counts, size), is_ordered=weights is not None)
        elif _has_margins(counts, columns or [], size):
            counts = counts[:-1, :-1]
        spelt = [[f"{count:.0f}" for count in row] for row in counts.tolist()]
    if not isinstance(spelt, list) or len(spelt) < 2:
        raise InputError(problem("crosstabs.not_square"))
    return spelt


def without_totals(counts: SquareTable, categories: int) -> SquareTable:
    """A last row and column beyond the categories are totals, if they are the sums of the others."""
    if len(counts) == categories + 1 > 2 and _has_margins(np.array(counts), [], categories):
        return tuple(row[:-1] for row in counts[:-1])
    return counts


def _parts(table: Any) -> tuple[AxisLabels | None, AxisLabels | None, Any]:
    """The labels of the rows and of the columns, where there are some, and the cells."""
    if not hasattr(table, "columns") or not hasattr(table, "to_numpy"):
        return None, None, table
    columns, cells = list(table.columns), table.to_numpy()
    if hasattr(table, "index"):
        rows = list(table.index)
        is_numbered = table.index.name is None and rows == list(range(len(rows)))
        return (None, None, cells) if is_numbered and columns == list(range(len(columns))) else (rows, columns, cells)
    # Polars has no index: a pivot keeps the labels in its first column, and leaves its empty cells null.
    rows = table.to_series().cast(str).to_list() if columns else []
    shared = {*rows} & {*columns[1:]}
    if shared and columns[0] not in rows and not re.fullmatch(r"\d+", columns[0]):
        titles = [None if title == "null" else title for title in columns[1:]]
        return rows, titles, table.drop(columns[0]).fill_null(0).to_numpy()
    return None, columns, cells


def _check_not_shares(counts: Array, is_labelled: bool, is_float: bool) -> None:
    """Under perfect agreement, the shares of each row are whole numbers too."""
    inner = counts[:-1, :-1] if len(counts) > 2 else counts
    is_unit = any((table.sum(axis) == 1).all() for table in (counts, inner) for axis in (0, 1))
    if (counts % 1).any() or (is_labelled and is_float and is_unit):
        raise InputError(problem("crosstabs.shares"))


def _is_sum(counts: Array) -> bool:
    return len(counts) > 1 and bool(counts[-1].any() and (counts[:-1].sum(axis=0) == counts[-1]).all())


def _is_total(label: Any) -> bool:
    return isinstance(label, str) and bool(TOTAL.fullmatch(label))


def _has_margins(counts: Array, labels: AxisLabels, size: int | None) -> bool:
    """Whether the last row and column are totals. `size` is the number of categories, if the weights show it."""
    if not (_is_sum(counts) and _is_sum(counts.T)):
        return False
    if size is not None and len(counts) in (size, size + 1):
        return len(counts) > size
    words = [label for label in labels if isinstance(label, str)]
    if words and (_is_total(labels[-1]) or words == labels[-1:]):
        return True
    if min(counts.shape) < 3:
        return False
    # People make up tables of independent raters, such as [[1, 1, 2], [1, 1, 2], [2, 2, 4]]. Kappa is 0 either way.
    is_independent = (np.outer(counts[:, -1], counts[-1]) == counts * counts[-1, -1]).all()
    if (counts[-1, -1] >= FEWEST_ITEMS) != is_independent:
        return not is_independent
    raise InputError(problem("crosstabs.maybe_totals"))


def _without_margins(
    rows: AxisLabels, columns: AxisLabels, counts: Array, size: int | None
) -> tuple[AxisLabels, AxisLabels, Array]:
    """Nor the row and the column of the items that a rater left out."""
    is_shared = is_label(rows[-1]) and is_label(columns[-1]) and rows[-1] == columns[-1]
    is_oblong = len(rows) != len(columns) and _is_sum(counts) and _is_sum(counts.T)
    if is_shared and (is_oblong or _has_margins(counts, rows, size)):
        rows, columns, counts = rows[:-1], columns[:-1], counts[:-1, :-1]
    elif counts.shape != (size, size):
        rows, counts = _without_total(rows, counts)
        columns, turned = _without_total(columns, counts.T)
        counts = turned.T
    down, across = ([i for i, label in enumerate(own) if is_label(label)] for own in (rows, columns))
    return [rows[i] for i in down], [columns[i] for i in across], counts[np.ix_(down, across)]


def _without_total(labels: AxisLabels, counts: Array) -> tuple[AxisLabels, Array]:
    """A category may be called "All" or "Total" too, but is then not as large as all the others together."""
    if not _is_total(labels[-1]) or len(labels) < 2 or not counts[:-1].any():
        return labels, counts
    if _is_sum(counts):
        return labels[:-1], counts[:-1]
    if (counts[-1] >= counts[:-1].sum(axis=0)).all():
        raise InputError(problem("crosstabs.wrong_totals", label=labels[-1]))
    return labels, counts


def is_label(label: Any) -> bool:
    return isinstance(label, str) or str(label) not in ("None", "nan", "<NA>", "NaT")


def _aligned(rows: AxisLabels, columns: AxisLabels, counts: Array, is_ordered: bool) -> Array:
    """A crosstab has no row for a category that the first rater never used, and no column for the second's."""
    fewer, labels = sorted((columns, rows), key=len)
    if len({*rows}) < len(rows) or len({*columns}) < len(columns) or not {*fewer} <= {*labels}:
        raise InputError(problem("crosstabs.other_labels", rows=rows, columns=columns))
    if is_ordered and fewer != [label for label in labels if label in fewer]:
        raise InputError(problem("crosstabs.other_order", rows=rows, columns=columns))
    square = np.zeros((len(labels), len(labels)))
    square[np.ix_([labels.index(label) for label in rows], [labels.index(label) for label in columns])] = counts
    return square
