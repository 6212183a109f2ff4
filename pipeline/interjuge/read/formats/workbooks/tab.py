"""One sheet of a workbook, whatever its format. Rows and columns count from 0, at A1."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import polars as pl

from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.errors import InputError
from interjuge.read.sheet import Needs
from interjuge.read.unpack import File

RowColumn = tuple[int, int]


class Merge(NamedTuple):
    rows: range
    columns: range

    def __str__(self) -> str:
        return f"{address(self.rows[0], self.columns[0])}:{address(self.rows[-1], self.columns[-1])}"


@dataclass(frozen=True, eq=False)
class Marks:
    """What the values of the cells do not say.

    `errors` are the texts of cells that would pass for empty, such as `#DIV/0!`. Formulas are `uncalculated` if they
    have no value, and `placeholders` if theirs may only stand in for one.
    """

    merges: Sequence[Merge] = ()
    hidden_rows: Sequence[int] = ()
    errors: Mapping[RowColumn, str] = field(default_factory=dict)
    uncalculated: Sequence[RowColumn] = ()
    placeholders: Sequence[RowColumn] = ()
    percentages: Sequence[RowColumn] = ()


@dataclass(frozen=True, eq=False)
class Tab:
    """`cells` are text, from the first row and from column `left`. `numbers` gives those stored as numbers.

    A sheet that is mostly void is costly to hold: `cells` are then its first rows only, and `whole` reads it all.
    """

    name: str
    cells: pl.DataFrame
    left: int
    numbers: Callable[[], pl.DataFrame]
    marks: Callable[[], Marks]
    whole: Callable[[], "Tab"] | None = None


def chosen(file: File, names: list[str], options: Needs) -> list[str]:
    if options.sheet is None:
        return names
    if (index := Matcher(names).find(options.sheet)) is None:
        raise InputError(problem("workbooks.no_sheet", file.name, name=options.sheet, names=names))
    return [names[index]]


def address(row: int, column: int) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(row, column))


@cache
def column_at(letters: bytes) -> int:
    from xlsxwriter.utility import xl_cell_to_rowcol

    return int(xl_cell_to_rowcol(f"{letters.decode()}1")[1])


def shows_percent(number_format: str) -> bool:
    """A sign that is quoted or escaped is only printed, and does not multiply by 100."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].|\[[^]]*]', "", number_format)


def unproven(formulas: Mapping[RowColumn, bool]) -> list[RowColumn]:
    """Of formulas that are true if they store 0, those of the columns in which none stores anything else."""
    proven = {column for (_, column), is_zero in formulas.items() if not is_zero}
    return [place for place in formulas if place[1] not in proven]
