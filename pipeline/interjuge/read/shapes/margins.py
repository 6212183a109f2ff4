"""The totals of a table of counts: which rows and columns they are, and what they show of the rest."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.problem import Place, Problem, nearest, problem
from interjuge.core.spelling import Matcher, fold
from interjuge.core.study import Variable
from interjuge.errors import InputError
from interjuge.read.sheet import Sheet


@dataclass(frozen=True, eq=False)
class LabelledCounts:
    """Counts, with the line and the label of each row and the label of each column."""

    sheet: Sheet
    lines: list[int]
    rows: list[str]
    columns: list[str]
    counts: Array


def line_of(sheet: Sheet, line: int, column: Problem | None = None) -> Place:
    return Place(sheet.name, (line,), sheet.unit, column)


def inner_table(
    grid: LabelledCounts, variable: Variable, known: Matcher, is_total: Callable[[str], bool]
) -> LabelledCounts:
    """Without its totals, once each is known to match its cells. An empty total is 0 here, and says nothing."""

    def inner(labels: list[str], counts: Array, others: list[str]) -> list[int]:
        """Under any other name or none, totals are the one row that is the sum of the rest."""
        rest = [i for i, label in enumerate(labels) if not is_total(label)]
        table = counts[:, [i for i, label in enumerate(others) if known.candidates(label)]]
        sums = table[rest].sum(axis=0)
        for i in (i for i in reversed(rest) if not known.candidates(labels[i]) and (2 * table[i] == sums).all()):
            if sums.any() and (not labels[i] or (len(rest) > 2 and not nearest(labels[i], variable.categories))):
                return [other for other in rest if other != i]
        return rest

    rows, columns = inner(grid.rows, grid.counts, grid.columns), inner(grid.columns, grid.counts.T, grid.rows)
    counts = grid.counts[np.ix_(rows, columns)]
    expected = np.full_like(grid.counts, counts.sum())
    expected[rows] = counts.sum(axis=1, keepdims=True)
    expected[:, columns] = counts.sum(axis=0)
    expected[np.ix_(rows, columns)] = counts
    for row, column in np.argwhere((grid.counts != expected) & (grid.counts != 0))[:1].tolist():
        place = line_of(grid.sheet, grid.lines[row], problem("common.column", title=grid.columns[column]))
        total, added = int(grid.counts[row, column]), int(expected[row, column])
        raise InputError(problem("counts.wrong_total", place, total=total, added=added))
    lines, labels = [grid.lines[i] for i in rows], [grid.rows[i] for i in rows]
    return LabelledCounts(grid.sheet, lines, labels, [grid.columns[i] for i in columns], counts)


def check_whole(grid: LabelledCounts, inner: LabelledCounts, variable: Variable, known: Matcher) -> None:
    """A category on one side only was never used by a rater, or its counts are lost. Only totals can tell."""
    declared = [*variable.categories, *variable.recode, *variable.missing]

    def categories(labels: list[str]) -> set[str]:
        found = {declared[index] for label in labels for index in known.candidates(label)}
        return {variable.recode.get(label, label) for label in found if label not in variable.missing}

    def is_unknown(label: str) -> bool:
        return not known.candidates(label) and fold(label) not in ("", "na", "nan", "null")

    down, across = categories(inner.rows), categories(inner.columns)
    sides = (
        (True, across - down, grid.rows, inner.rows, grid.counts, inner.counts),
        (False, down - across, grid.columns, inner.columns, grid.counts.T, inner.counts.T),
    )
    for is_row, absent, labels, own, counts, rated in sides:
        is_confirmed = counts[[label not in own for label in labels]].sum() >= inner.counts.sum() > 0
        # A label that is not declared has its own message, and is likely the absent one.
        is_misspelt = any(is_unknown(label) and row.any() for label, row in zip(own, rated, strict=True))
        if absent and not is_confirmed and not is_misspelt:
            place = line_of(grid.sheet, inner.lines[-1] if is_row else inner.lines[0])
            raise InputError(problem("counts.no_row" if is_row else "counts.no_column", place, absent=sorted(absent)))
