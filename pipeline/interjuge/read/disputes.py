"""The items on which the raters disagree, with where each rating stands in the files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, spans
from interjuge.core.dataset import VariableData
from interjuge.core.facets import OF_ITEMS
from interjuge.read.assemble import Assembled
from interjuge.read.items import Items
from interjuge.read.observations import Observations

MOST_RATER_COLUMNS = 50
Severity = Callable[[VariableData], Array]
"""How far apart the raters are on each unit: 0 if they agree."""


@dataclass(frozen=True, eq=False)
class Trace:
    """What a load keeps for the outputs that name items."""

    seen: Observations
    items: Items
    variables: Sequence[Assembled]

    def disputed_items(self, severity: Severity, most: int | None) -> tuple[pl.DataFrame, int]:
        """At most that many items, the latest round first and then the worst first; and how many there are in all."""
        seen, first, parts, found = self.seen, self.items.first, [], 0
        # A count is no item that anyone could look up.
        is_item = np.array([file.picked.frequency is None for file in seen.origins.files])
        for assembled in self.variables:
            assert assembled.row is not None
            apart = severity(assembled.data).round(9)
            chosen = np.flatnonzero(apart)
            chosen = chosen[is_item[seen.origins.file(first[chosen])]]
            found += len(chosen)
            latest = seen.slices.whole_of(assembled.data.ratings.group[chosen])
            chosen = chosen[np.lexsort((first[chosen], -apart[chosen], -latest))[:most]]
            parts.append(_described(seen, assembled.data, assembled.row, chosen, apart[chosen]))
        whole = pl.concat(parts).sort("latest", "disagreement", descending=True, maintain_order=True)
        return whole.drop("latest").slice(0, most), found


def _described(seen: Observations, data: VariableData, row: Array, chosen: Array, apart: Array) -> pl.DataFrame:
    ratings, origins, slices = data.ratings.units(chosen), seen.origins, seen.slices
    row = row[spans(data.ratings.size, chosen)]
    files, lines = np.zeros((2, len(row)), np.int64)
    for file, own, within in origins.by_file(row):
        files[own], lines[own] = origins.files.index(file), file.sheet.numbering(within)
    long = pl.DataFrame(
        {
            "unit": ratings.unit,
            "rater": pl.Series(seen.raters).gather(ratings.rater),
            "label": pl.Series(data.variable.kind.level_names(data), dtype=pl.String).gather(ratings.value),
            "source": pl.Series([file.sheet.name for file in origins.files]).gather(files),
            "line": lines,
        }
    ).with_columns(source=pl.format("{}:{}", "source", "line"))
    if ratings.is_anonymous:
        labels = {"ratings": pl.col("label").sort().str.join("; ")}
    elif len(seen.raters) <= MOST_RATER_COLUMNS:
        reserved = ("item", "variable", *(facet.name for facet in OF_ITEMS), "disagreement", "source", "unit", "latest")
        labels = {
            f"{name} (rater)" if name in reserved else name: pl.col("label").filter(pl.col("rater") == name).first()
            for name in seen.raters
        }
    else:
        labels = {"ratings": pl.format("{}: {}", "rater", "label").str.join("; ")}
    sources = pl.col("source").unique(maintain_order=True).str.join("; ")
    by_item = long.group_by("unit", maintain_order=True).agg(**labels, source=sources).drop("unit")
    first = row[np.cumsum(ratings.size) - ratings.size]
    keys = {"item": pl.Series(origins.ids(first), dtype=pl.String)}
    for facet in slices.facets:
        keys[facet.name] = pl.Series(slices.levels[facet], dtype=pl.String).gather(
            slices.position(ratings.group, facet)
        )
    if data.variable.name is not None:
        keys["variable"] = pl.repeat(data.variable.name, len(chosen), eager=True)
    return pl.DataFrame(keys).hstack(by_item).with_columns(disagreement=apart, latest=slices.whole_of(ratings.group))
