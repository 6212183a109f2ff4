"""What a load keeps for the outputs that name items: the way from each item and rating back to the files."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, combine, spans
from interjuge.core.readings import without_reference
from interjuge.core.spelling import fold
from interjuge.read.assemble import Assembled
from interjuge.read.items import Items
from interjuge.read.observations import Observations
from interjuge.read.scan import Scanned


@dataclass(frozen=True, eq=False)
class Trace:
    """The units of each of the `variables` are the `items`, in one order."""

    seen: Observations
    items: Items
    variables: Sequence[Assembled]
    reference: str | None

    def is_item(self, units: Array) -> Array:
        """A count is no item that anyone could look up."""
        origins = self.seen.origins
        has_items = np.array([file.picked.frequency is None for file in origins.files])
        return np.asarray(has_items[origins.file(self.items.first[units])])

    def is_final(self, index: int) -> Array:
        """Of an item's rounds, only the last in which it has two votes counts; or else one. The reference has none."""
        ratings, slices, identity = self.variables[index].data.ratings, self.seen.slices, self.items.identity
        if identity is None or len(slices.wholes) == 1:
            return np.ones(len(ratings.size), bool)
        example, item = combine(identity, slices.part_of(ratings.group))
        votes = without_reference(ratings, self.reference).size
        rank = np.minimum(votes, 2) * len(slices.wholes) + slices.whole_of(ratings.group)
        np.maximum.at(best := np.zeros(len(example), rank.dtype), item, rank)
        return np.asarray(rank == best[item])

    def levels(self, units: Array) -> list[pl.Series]:
        """Each item's arm and round, if the study has them."""
        slices, group = self.seen.slices, self.seen.group[self.items.first[units]]
        return [
            pl.Series(facet.name, slices.levels[facet], pl.String).gather(slices.position(group, facet))
            for facet in slices.facets
        ]

    def ids(self, units: Array, spellings: Sequence[str]) -> pl.DataFrame:
        """The columns that name these items, under the config's `spellings`. Without any, where the item is."""
        origins, rows = self.seen.origins, self.items.first[units]
        if origins.seat is not None:
            return origins.id_texts(rows).to_frame("item")
        if not all(file.picked.item for file in origins.files):
            places = self._places(rows)
            return places if len(origins.files) > 1 else places.drop("file")
        first = origins.files[0]
        titles = [first.sheet.titles.name(at) for at in first.picked.item]
        titles = [next((own for own in spellings if fold(own) == fold(title)), title) for title in titles]
        return origins.cells(rows, titles, lambda file: [pl.col(str(at)) for at in file.picked.item])

    def ratings(self, index: int, units: Array) -> pl.DataFrame:
        """Each of theirs: its position among the `units`, its rater, its label, its file and its line."""
        data, row = self.variables[index].data, self.variables[index].row
        assert row is not None
        own = data.ratings.units(units)
        return self._places(row[spans(data.ratings.size, units)]).with_columns(
            unit=own.unit,
            rater=pl.Series(self.seen.raters).gather(own.rater),
            label=pl.Series(data.variable.kind.level_names(data), dtype=pl.String).gather(own.value),
        )

    def context(self, units: Array) -> pl.DataFrame:
        """What an item's rows say in each column of context. Different texts are joined."""
        origins, items = self.seen.origins, self.items
        titles = list(dict.fromkeys(title for file in origins.files for title in file.picked.context))
        if not titles:
            return pl.DataFrame()

        def columns(file: Scanned) -> list[pl.Expr]:
            found = file.picked.context
            return [pl.col(str(found[title])) if title in found else pl.lit(None, pl.String) for title in titles]

        cells = origins.cells(items.order[spans(items.size, units)], titles, columns)
        texts = pl.all().str.strip_chars().replace("", None).drop_nulls().unique(maintain_order=True).str.join(" | ")
        unit = pl.Series("\0", np.repeat(np.arange(len(units)), items.size[units]))
        return cells.with_columns(unit).group_by("\0", maintain_order=True).agg(texts).drop("\0")

    def _places(self, rows: Array) -> pl.DataFrame:
        origins = self.seen.origins
        lines = np.zeros(len(rows), np.int64)
        for file, own, within in origins.by_file(rows):
            lines[own] = file.sheet.numbering(within)
        names = pl.Series([file.sheet.name for file in origins.files])
        return pl.DataFrame({"file": names.gather(origins.file(rows)), "line": lines})
