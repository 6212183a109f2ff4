"""Synthetic columns whose agreement can be worked out by hand, and what `init` makes of them."""

from pathlib import Path

import openpyxl
import polars as pl

from interjuge.draft import described, readings
from interjuge.draft.table import Table
from interjuge.language.problems import worded


def table(columns):
    """Each column is a sequence of cells, in which "" and "_" are blank."""
    cells = {name: [None if cell in ("", "_") else str(cell) for cell in own] for name, own in columns.items()}
    return Table("d.csv", pl.DataFrame(cells, dict.fromkeys(cells, pl.String)), {name: name for name in cells})


def column(cells, title="c"):
    return table({title: cells})[title]


def columns(*cells):
    return [column(own) for own in cells]


def ids(count, start=0):
    return [f"P{n}" for n in range(start, start + count)]


def rater(wrong=0, items=100, labels="xy", start=0):
    """The labels in turn, but for `wrong` items from `start` on, which get the next label.

    With two labels, kappa against the rater who is never wrong is 1 - 2 * wrong / items.
    """
    return [labels[(n + (start <= n < start + wrong)) % len(labels)] for n in range(items)]


def pair(kappa, items=100, labels="xy"):
    """Two raters who use the labels equally often, so that chance is 1 / len(labels)."""
    return rater(0, items, labels), rater(round((1 - kappa) * (1 - 1 / len(labels)) * items), items, labels)


def titled(titles, cells):
    return dict(zip(titles.split("|"), cells, strict=False))


def read_as(columns, shape):
    """Only this shape is tried, which is quicker. Lists may name their raters too."""
    tried = [getattr(readings, name) for name in (shape, *["lists"] * (shape == "pairs"))]
    return [own for module in tried for own in module.readings(table(columns)) if own.shape == shape]


def offered(columns, shape):
    """How well each reading of this shape is supported, by its words."""
    found = read_as(columns, shape)
    return {worded(described(own)).partition(". ")[2]: own.support.name.lower() for own in found}


def support(columns, shape):
    """That of the first reading of this shape, if there is one."""
    return next(iter(offered(columns, shape).values()), None)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save("d.xlsx")
    return [Path("d.xlsx")]
