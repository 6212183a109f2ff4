"""The way back from a row to its file, its line and its id."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, factorize, run_starts
from interjuge.core.problem import Place, Term, problem
from interjuge.read.picked import Picked
from interjuge.read.scan import Scanned

EXAMPLES = 5


@dataclass(frozen=True, eq=False)
class Origins:
    """Of some rows. `starts` has where each file starts among all the rows read, and where the last ends.

    `kept` is the position of each among those, and `frequency` how many rows it stands for: it is then the first of
    them. Either is None as long as it says nothing. If it `is_split`, a row may come several times in a run: each time
    for one of its ratings, or for the item in its `seat`.
    """

    files: Sequence[Scanned]
    starts: Array
    kept: Array | None = None
    frequency: Array | None = None
    is_split: bool = False
    seat: Array | None = None

    def __len__(self) -> int:
        return int(self.starts[-1]) if self.kept is None else len(self.kept)

    @property
    def name(self) -> str:
        """For a problem of all the files."""
        return self.files[0].sheet.name

    @cached_property
    def row(self) -> Array:
        return np.arange(len(self)) if self.kept is None else self.kept

    def file(self, positions: Array | slice = slice(None)) -> Array:
        """The number of each row's file."""
        return np.searchsorted(self.starts, self.row[positions], "right") - 1

    def count(self, chosen: Array | slice = slice(None)) -> int:
        """The rows that a mask, or some positions, stand for."""
        if self.frequency is not None:
            return int(self.frequency[chosen].sum())
        if isinstance(chosen, slice):
            return len(self)
        return int(np.count_nonzero(chosen)) if chosen.dtype == bool else len(chosen)

    @property
    def rows(self) -> int:
        """As the files have them."""
        if self.files[0].picked.frequency is not None and not self.files[0].source.is_table:
            return int(run_starts(self.row).sum())
        return self.count(run_starts(self.row)) if self.is_split else self.count()

    def only(self, chosen: Array) -> Self:
        frequency, seat = (None if own is None else own[chosen] for own in (self.frequency, self.seat))
        return replace(self, kept=self.row[chosen], frequency=frequency, seat=seat)

    def by_file(self, positions: Array) -> Iterator[tuple[Scanned, Array, Array]]:
        """For each file that has some of these rows: which of them, and their positions within the file."""
        files, number = factorize(self.file(positions))
        for index, file in enumerate(files.tolist()):
            own = np.flatnonzero(number == index)
            yield self.files[file], own, self.row[positions[own]] - self.starts[file]

    def place(self, positions: Array) -> Place:
        """The lines of the first few of these rows."""
        if not len(positions):
            return Place(self.name)
        shown = positions[np.argsort(self.row[positions[:1000]], kind="stable")[:EXAMPLES]]
        places = []
        for file, _, within in self.by_file(shown):
            name, within = (
                (file.sheet.name, within)
                if file.sheet.parts is None
                else (file.sheet.parts[int(within[0])], within[:1])
            )
            lines = tuple(dict.fromkeys(file.sheet.numbering(within).tolist()))
            places.append(Place(name, lines, file.sheet.unit))
        more = self.count(positions) - len(shown) if file.picked.frequency is None and not self.is_split else 0
        return replace(places[0], others=tuple(places[1:]), more=max(more, 0))

    def ids(self, positions: Array) -> list[str]:
        """The item ids of a few rows, from the bytes that were scanned. Without ids, where the row is."""
        found = [""] * len(positions)
        for file, own, within in self.by_file(positions):
            if self.seat is not None:
                texts = [file.picked.items[seat] for seat in self.seat[positions[own]].tolist()]
            elif file.picked.item:
                texts = file.sheet.rows(within).select(_joined(file.picked, file.picked.item)).to_series().to_list()
            else:
                unit, lines = file.sheet.unit, file.sheet.numbering(within).tolist()
                texts = [f"{unit} {line}" for line in lines]
                if len(positions) <= EXAMPLES:  # more are for a table, and not for a message
                    words = (problem(f"common.units.{unit}", count=1, numbers=line) for line in lines)
                    texts = list(map(Term.of, texts, words))
            for index, text in zip(own.tolist(), texts, strict=True):
                found[index] = text
        return found

    def some_ids(self, positions: Array) -> list[str]:
        return list(dict.fromkeys(self.ids(positions[:3])))

    def id_texts(self, positions: Array) -> pl.Series:
        """As `ids`, for any number of rows."""
        if self.seat is not None:
            return pl.Series("text", self.ids(positions), pl.String)
        return self._texts(positions, lambda picked: picked.item)

    def titles(self, positions: Array) -> pl.Series:
        """What these rows are called, if their files have a column for that."""
        return self._texts(positions, lambda picked: () if picked.title is None else (picked.title,))

    def cells(self, positions: Array, names: Sequence[str], of: Callable[[Scanned], list[pl.Expr]]) -> pl.DataFrame:
        """Texts of any number of rows, under these `names`. `of` gives a file's own, or none if it has none."""
        schema = dict.fromkeys(names, pl.String)
        order, parts = [np.zeros(0, int)], [pl.DataFrame(schema=schema)]
        for file, own, within in self.by_file(positions):
            order.append(own)
            if any(column.meta.root_names() for column in of(file)):
                query = file.sheet.frame.select(map(pl.Expr.alias, of(file), names))
                parts.append(query.collect(engine="streaming")[within])
            else:
                parts.append(parts[0].clear(len(own)))
        return pl.concat(parts)[np.argsort(np.concatenate(order), kind="stable")]

    def _texts(self, positions: Array, columns: Callable[[Picked], tuple[int, ...]]) -> pl.Series:
        def joined(file: Scanned) -> list[pl.Expr]:
            return [_joined(file.picked, at)] if (at := columns(file.picked)) else []

        return self.cells(positions, ["text"], joined).to_series()


def _joined(picked: Picked, columns: tuple[int, ...]) -> pl.Expr:
    return pl.concat_str(map(picked.id_part, columns), separator=" / ").alias("text")
