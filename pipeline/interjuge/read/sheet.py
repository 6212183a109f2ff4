"""A rating file as a table of text, whatever its format, and the search for its header."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeVar

import polars as pl

from interjuge.core import limits
from interjuge.core.addresses import Block, columns_at
from interjuge.core.arrays import Array
from interjuge.core.spelling import fold, wildcard
from interjuge.core.study import Doubt
from interjuge.read.columns import Titles
from interjuge.read.unpack import REFUSED, reading

PREVIEW_ROWS = 200
COUNTS_ROWS = 3 * limits.CATEGORIES
"""A table of counts is looked for in this many rows under its header."""
EVERY_COLUMN = pl.QueryOptFlags(projection_pushdown=False, predicate_pushdown=False)
"""Polars only notices a row with too many fields if it parses them all."""
JOINT = "\x1f"
"""Between the cells of a key, or of 0/1 columns, that are read as one."""
STORED = "\x1e"
"""Put before a rating that its file stores as a number."""

T = TypeVar("T")
Row = Sequence[str | None]


@dataclass(frozen=True)
class Needs:
    """What a reader needs of the config.

    `wanted` are the columns that the header should hold, and `keys` those of them that hold no ratings.
    `facets` are the keys that give an arm or a round.
    The header of a count table need not hold every category: `enough` of them will do.
    `confirmed` are the doubts that the config has settled. `rater` is the one whose file it is.
    A reader may skip empty rows, and count them, unless it `keeps_empty_rows`: they may then be items.
    A file that `may_lack` some of the wanted columns is one of several. Only its `block` of cells is read.
    """

    wanted: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    categories: frozenset[str] = frozenset()
    marks: frozenset[str] = frozenset()
    enough: int | None = None
    sheet: str | None = None
    encoding: str | None = None
    records: str | None = None
    duplicates: str | None = None
    facets: frozenset[str] = frozenset()
    variables: int = 0
    has_scores: bool = False
    has_spans: bool = False
    takes_largest_sheet: bool = False
    keeps_empty_rows: bool = False
    may_lack: bool = False
    decimal: str | None = None
    header_rows: int = 1
    block: Block | None = None
    rater: str | None = None
    reference: str | None = None
    confirmed: tuple[Doubt, ...] = ()

    @cached_property
    def titles(self) -> frozenset[str]:
        """The wanted columns that are not given by letter, and so show which row is the header."""
        return frozenset(name for name in self.wanted if not columns_at(name))

    def is_marked(self, text: str) -> bool:
        """Whether the config lists it, as a rating or among the `marks` for "not rated"."""
        return fold(text) in set(map(fold, self.categories | self.marks))

    def header(self, rows: Sequence[Row]) -> tuple[int, int]:
        """The position of the header among the first rows, and how many wanted columns it holds.

        It is the first row that holds them all, or else the most. If none holds any, it is the first
        row that looks as full as the table.
        """
        wanted, best = {fold(name) for name in self.titles}, (0, 0)
        wildcards = {name: wildcard(name) for name in wanted if "*" in name}
        long = 500 + max(map(len, self.wanted), default=0)
        for index, row in enumerate(rows if wanted else ()):
            cells = {fold(cell) for cell in set(row) if cell and cell.strip() and len(cell) < long}
            # A heading, alone in its row, may fit a wildcard too.
            caught = {name for name, fits in wildcards.items() if len(cells) > 1 and any(map(fits, cells))}
            if (held := len(wanted & cells | caught)) > best[1]:
                best = index, held
            if held == len(wanted) or (self.enough and held >= self.enough):
                break
        if best[1] == len(wanted) > 0 or (best[1] and not _recur(rows, best[0], wanted)):
            return best
        best = 0, 0
        filled = [[index for index, cell in enumerate(row) if cell and cell.strip()] for row in rows]
        if not any(filled):
            return best
        last = Counter(cells[-1] for cells in filled if cells).most_common(1)[0][0]
        full = max(len(cells) for cells in filled if cells and cells[-1] == last) - 1
        return next(i for i, cells in enumerate(filled) if cells and cells[-1] >= last and len(cells) >= full), 0


def _recur(rows: Sequence[Row], at: int, wanted: set[str]) -> bool:
    """Whether the wanted names in this row fill much of their column, as raters' names do in a long file."""
    found = [column for column, cell in enumerate(rows[at]) if cell and fold(cell) in wanted]
    below = [[fold(row[column] or "") in wanted for row in rows[at + 1 :] if column < len(row)] for column in found]
    return at > 0 and len(found) == 1 and sum(below[0]) > max(1, len(below[0]) / 3)


@dataclass(frozen=True, eq=False)
class Sheet:
    """The columns of `frame` are text, named by position. Those past the header's end must be empty.

    `numbering` maps row positions to what the user sees, which `unit` names, and `columns` are the sheet's own.
    `stack` has the rows of a grid's header: an empty one if it has none.
    `again` reads the file a slower and more tolerant way, for when Polars refuses this one. A file that `is_small` is
    not worth streaming. `left_out` counts, by reason, the records that are no ratings.

    Delimited text has a `separator` if it holds quotes, and `lengths` gives the fields of each row. A workbook
    may have `hidden_rows`, and empty `skipped_rows` that `frame` lacks. For a column of
    a typed format, `numbers` is true in the cells that are stored as numbers, whose spelling is ours and not the
    user's. `unread_labels` are the value labels of the codes that are read as they are.

    In a tool's export, `rater` says whose file it is, `questions` which columns may hold ratings, and `answers` counts
    all the answers by kind (regions, spans or questions) and question. Of a folder, `parts` names the file of each row.
    """

    name: str
    header: tuple[str, ...]
    frame: pl.LazyFrame
    numbering: Callable[[Array], Array] = lambda rows: rows + 1
    unit: str = "record"
    again: Callable[[], "Sheet"] | None = None
    left_out: Mapping[str, int] = field(default_factory=dict)
    is_small: bool = False
    separator: str | None = None
    rater: str | None = None
    questions: tuple[str, ...] = ()
    answers: Mapping[tuple[str, str], int] = field(default_factory=dict)
    numbers: Mapping[int, pl.Expr] = field(default_factory=dict)
    unread_labels: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    hidden_rows: int = 0
    skipped_rows: int = 0
    lengths: Callable[[], Array] | None = None
    columns: Sequence[int] | None = None
    stack: tuple[Row, ...] = ()
    parts: pl.Series | None = None

    @cached_property
    def titles(self) -> Titles:
        return Titles(self.header, self.columns, self.stack)

    def titled(self, titles: Iterable[str], height: int) -> pl.DataFrame:
        """The first `height` rows of the columns that have these titles, named by them."""
        columns = (pl.col(str(self.header.index(title))).alias(title) for title in titles)
        return self.frame.select(columns).head(height).collect()

    @classmethod
    def of(cls, name: str, frame: pl.DataFrame | pl.LazyFrame, unit: str = "record") -> Self:
        """From typed columns, each written as a person would type it."""
        schema = frame.collect_schema()
        columns = [_as_text(pl.nth(i), dtype).alias(str(i)) for i, dtype in enumerate(schema.dtypes())]
        numbers = {i: pl.lit(True) for i, dtype in enumerate(schema.dtypes()) if dtype.is_numeric()}
        return cls(name, tuple(schema.names()), frame.lazy().select(columns), unit=unit, numbers=numbers)

    def settled(self, action: Callable[["Sheet"], T]) -> tuple["Sheet", T]:
        """The result of the action on the first way of reading the file that Polars accepts, and that way."""
        sheet = self
        with reading(self.name):
            while True:
                try:
                    return sheet, action(sheet)
                except REFUSED:
                    if sheet.again is None:
                        raise
                    sheet = sheet.again()

    def head(self, rows: int) -> tuple["Sheet", pl.DataFrame]:
        return self.settled(lambda sheet: sheet.frame.head(rows).collect(optimizations=EVERY_COLUMN))

    def rows(self, positions: Array) -> pl.DataFrame:
        """The rows at these positions, in that order."""
        wanted = pl.Series("row", positions, pl.get_index_type())
        found = self.frame.with_row_index("row").filter(pl.col("row").is_in(wanted.implode()))
        table = found.collect(engine="streaming", optimizations=EVERY_COLUMN)
        return table[table["row"].search_sorted(wanted)].drop("row")


def is_filled(columns: Iterable[int]) -> pl.Expr:
    """Whether any of these cells holds more than spaces."""
    cells = (pl.col(str(index)).str.strip_chars().fill_null("") != "" for index in columns)
    return pl.any_horizontal(pl.lit(False), *cells)


def _as_text(column: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    if isinstance(dtype, pl.List | pl.Array | pl.Struct):
        wrapped = pl.struct(column.alias("v")).struct.json_encode()
        return pl.when(column.is_not_null()).then(wrapped.str.strip_prefix('{"v":').str.strip_suffix("}"))
    if isinstance(dtype, pl.Datetime):
        return column.cast(pl.String).str.replace(r" 00:00:00(\.0+)?$", "")
    if isinstance(dtype, pl.Duration | pl.Binary | pl.Object):
        return column.map_elements(str, pl.String)
    text = column.cast(pl.String)
    return text.str.strip_suffix(".0") if dtype.is_float() else text
