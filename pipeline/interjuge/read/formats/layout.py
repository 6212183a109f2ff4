"""The separator and the header of delimited text, from its first lines."""

import csv
import io
import re
from dataclasses import dataclass, field
from itertools import islice

from interjuge.core.problem import problem
from interjuge.errors import InputError
from interjuge.read.header import header_of
from interjuge.read.sheet import PREVIEW_ROWS, Needs, Row

SEPARATORS = "\t;,|"


@dataclass(frozen=True)
class Layout:
    """`skipped` counts the lines down to the header's last, and `stack` has its rows. The highest `rank` is taken."""

    separator: str
    header: tuple[str, ...]
    skipped: int
    stack: tuple[Row, ...] = ()
    rank: tuple[float, ...] = field(default=(-1,), compare=False)


def find_layout(name: str, head: str, options: Needs) -> Layout:
    """The separator is the one under which a row holds the wanted columns, or else the most regular one."""
    present = [mark for mark in SEPARATORS if mark in head]
    if options.decimal == "comma" and not options.titles and '"' not in head and "," in present:
        present.remove(",")
    layouts = [_layout(head, mark, options) for mark in present]
    if all(layout.rank[0] < 2 for layout in layouts):  # it may be a single column
        layouts += [_layout(head, mark, options) for mark in [own for own in SEPARATORS if own not in head][:1]]
    best = max(layouts, key=lambda layout: layout.rank)
    # Spaces are also within cells, so they separate only where nothing else gives the columns.
    if " " in head and len(best.header) < 2 and (len(options.wanted) > 1 or any(":" in own for own in options.wanted)):
        spaced = _layout(head, " ", options)
        best = spaced if spaced.rank[0] > best.rank[0] or not options.titles else best
    is_one_score = options.has_scores and not options.decimal and {own.upper() for own in options.wanted} == {"$A"}
    if is_one_score and best.separator == "," and re.fullmatch(r"(?:[^,\n]*(?:,\d+\s*)?\n)+", f"{head}\n"):
        raise InputError(problem("formats.one_column_or_two", name))
    return best


def _layout(head: str, separator: str, options: Needs) -> Layout:
    reader = csv.reader(io.StringIO(head, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        numbered = [(row, reader.line_num) for row in islice(reader, PREVIEW_ROWS)]
    except csv.Error:
        return Layout(separator, (), 0)
    ends = [0, *(line for _, line in numbered)]
    kept = [at for at, (row, line) in enumerate(numbered) if row and not (line == 1 and row[0].startswith("sep="))]
    if not (rows := [numbered[at][0] for at in kept]):
        return Layout(separator, (), 0)
    columns = options.block.columns if options.block else range(max(map(len, rows)))
    titles, start, held, stack = header_of([row[columns.start : columns.stop] for row in rows], columns, options)
    first = max(start - options.header_rows, 0)
    skipped = ends[kept[min(start, len(kept)) - 1] + 1] if options.header_rows else ends[kept[start]]
    regular = sum(len(row) == len(rows[first]) for row in rows[first:]) / len(rows)
    # Without titles to show it, a comma is likelier than any other mark to be within the cells.
    is_surer = not options.header_rows and separator != ","
    width = len(rows[first]) if options.block else len(titles)
    rank = (held, width > 1 and (held > 0 or first < 20), round(regular, 1), is_surer, len(titles))
    return Layout(separator, ("",) * columns.start + titles, skipped, stack, rank)
