"""The coded rows of all the files together, and the way back from a row to its file and line."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl

from interjuge.arrays import Array, factorize, sort
from interjuge.errors import EXAMPLES, plural, quoted
from interjuge.load.columns import Picked
from interjuge.load.scan import Scanned

WORTH_FOLDING = 50_000


@dataclass(frozen=True, eq=False)
class CodedRows:
    """`columns` are named as the scanner names them.

    A column `weight` is the number of rows that a row stands for, and `row` the position of the first of
    them among all rows. Either is absent as long as it says nothing.
    """

    files: Sequence[Scanned]
    starts: Array
    columns: Mapping[str, Array]
    vocabulary: Callable[[str], pl.Series] = field(repr=False)

    @classmethod
    def of(cls, files: Sequence[Scanned], vocabulary: Callable[[str], pl.Series], foldable: bool) -> Self:
        """If `foldable`, and no id is repeated, rows that differ only in their id are counted together."""
        starts = np.cumsum([0, *(file.codes.height for file in files)])
        names = {name for file in files for name in file.codes.columns}
        absent = {
            "weight": pl.lit(1),
            "filled": pl.lit(True),
            "fault": pl.lit(0, pl.UInt8),
            "rater/author": pl.lit(0, pl.UInt8),
        }
        absent |= dict.fromkeys(("swallowed", "titled"), pl.lit(False))
        frames = []
        for start, file in zip(starts.tolist(), files, strict=False):
            absent["item"] = pl.int_range(start + 1, start + 1 + file.codes.height, dtype=pl.UInt64)
            extra = {name: absent[name] for name in names.difference(file.codes.columns)}
            frames.append(file.codes.with_columns(**extra).select(sorted(names)) if len(files) > 1 else file.codes)
        table = pl.concat(frames, how="vertical_relaxed")
        if foldable and table.height > WORTH_FOLDING and "weight" not in names:
            table = _folded(table)
        light = [replace(file, codes=file.codes.clear()) for file in files]
        return cls(light, starts, {column.name: column.to_numpy() for column in table}, vocabulary)

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    def __contains__(self, name: str) -> bool:
        return name in self.columns

    def __len__(self) -> int:
        return len(self.columns["0/0"])

    @cached_property
    def row(self) -> Array:
        return self["row"] if "row" in self else np.arange(len(self))

    def count(self, chosen: Array | slice = slice(None)) -> int:
        """The rows that a mask, or some positions, stand for."""
        if "weight" in self:
            return int(self["weight"][chosen].sum())
        if isinstance(chosen, slice):
            return len(self)
        return int(np.count_nonzero(chosen)) if chosen.dtype == bool else len(chosen)

    def only(self, chosen: Array) -> Self:
        return replace(self, columns={name: a[chosen] for name, a in {**self.columns, "row": self.row}.items()})

    def with_column(self, name: str, values: Array) -> Self:
        return replace(self, columns={**self.columns, name: values})

    def used(self, *names: str) -> Array:
        """The codes that these columns hold."""
        seen = np.zeros(len(self.vocabulary(names[0].partition("/")[0])), bool)
        for name in names:
            seen[pl.Series(self[name]).unique().to_numpy()] = True
        return np.flatnonzero(seen)

    def by_file(self, positions: Array) -> Iterator[tuple[Scanned, Array, Array]]:
        """For each file that has some of these rows: which of them, and their positions within the file."""
        rows = self.row[positions]
        files, number = factorize(np.searchsorted(self.starts, rows, "right") - 1)
        for index, file in enumerate(files.tolist()):
            own = np.flatnonzero(number == index)
            scanned, within = self.files[file], rows[own] - self.starts[file]
            if scanned.source.is_table:  # a table may give two rows for each of its cells
                within = within % len(scanned.sheet.head(self.starts[-1])[1])
            yield scanned, own, within

    def place(self, positions: Array) -> str:
        """Such as `a.csv, lines 14 and 52`, for the first few of these rows."""
        shown = positions[np.argsort(self.row[positions[:1000]], kind="stable")[:EXAMPLES]]
        parts = []
        for file, _, within in self.by_file(shown):
            lines = [str(line) for line in dict.fromkeys(file.sheet.numbering(within).tolist())]
            listed = f"s {', '.join(lines[:-1])} and {lines[-1]}" if len(lines) > 1 else f" {lines[0]}"
            parts.append(f"{file.sheet.name}, {file.sheet.unit}{listed}")
        rest = self.count(positions) - len(shown)
        more = f" (and {plural(rest, 'more row')})" if rest > 0 and not file.source.is_table else ""
        return "; ".join(parts) + more

    def ids(self, positions: Array) -> list[tuple[str, ...]]:
        """The item ids of these rows, read again from the files. Without ids, where the row is."""
        found: list[tuple[str, ...]] = [()] * len(positions)
        for file, own, within in self.by_file(positions):
            if file.picked.item:
                cells = file.sheet.rows(within).select(map(file.picked.id_part, file.picked.item)).rows()
            else:
                cells = [(f"{file.sheet.unit} {line}",) for line in file.sheet.numbering(within).tolist()]
            for index, cell in zip(own.tolist(), cells, strict=True):
                found[index] = cell
        return found

    def id_texts(self, positions: Array) -> pl.Series:
        """As `ids`, for any number of rows, with the parts of an id joined."""
        return self._texts(positions, lambda picked: [picked.id_part(at) for at in picked.item])

    def titles(self, positions: Array) -> pl.Series:
        """What these rows are called, if their files have a column for that."""
        return self._texts(positions, lambda picked: [] if picked.title is None else [picked.id_part(picked.title)])

    def _texts(self, positions: Array, cells: Callable[[Picked], list[pl.Expr]]) -> pl.Series:
        order, parts = [np.zeros(0, int)], [pl.Series("text", [], pl.String)]
        for file, own, within in self.by_file(positions):
            order.append(own)
            if columns := cells(file.picked):
                query = file.sheet.frame.select(text=pl.concat_str(columns, separator=" / "))
                parts.append(query.collect(engine="streaming").to_series().gather(within))
            else:
                parts.append(pl.repeat(None, len(own), dtype=pl.String, eager=True).alias("text"))
        return pl.concat(parts).gather(np.argsort(np.concatenate(order), kind="stable"))

    def id_list(self, positions: Array) -> str:
        return ", ".join(quoted(" / ".join(parts)) for parts in dict.fromkeys(self.ids(positions[:3])))


def _folded(table: pl.DataFrame) -> pl.DataFrame:
    has_ids = "item" in table.columns
    keys = table.lazy().with_row_index("row")
    if has_ids:
        keys = keys.with_columns(pl.col("item") != 0)
    query = keys.group_by(table.columns).agg(pl.col("row").min(), weight=pl.len().cast(pl.Int64)).sort("row")
    with ThreadPoolExecutor(1) as pool:
        folded = pool.submit(query.collect, engine="streaming")
        if has_ids:
            ids = np.concatenate([chunk.to_numpy() for chunk in table["item"].get_chunks()])
            sort(ids)
            ids = ids[np.searchsorted(ids, np.uint64(1)) :]
            if (ids[1:] == ids[:-1]).any():
                return table
    numbered = (pl.col("row").cast(pl.UInt64) + 1) * pl.col("item")
    return folded.result().with_columns([numbered.alias("item")] if has_ids else [])
