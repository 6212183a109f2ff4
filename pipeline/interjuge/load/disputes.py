"""The items on which the raters disagree, with where each rating stands in the files."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import polars as pl

from interjuge.arrays import Array, spans
from interjuge.dataset import InputFile, VariableData
from interjuge.errors import InputError
from interjuge.load import Files, with_items
from interjuge.load.assemble import assemble
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items
from interjuge.study import Study

MOST_RATER_COLUMNS = 50
Severity = Callable[[VariableData], Array]
"""How far apart the raters are on each unit: 0 if they agree."""


def disputed_items(
    study: Study, frame: Any, analysed: Sequence[InputFile], severity: Severity, most: int | None
) -> tuple[pl.DataFrame, int]:
    """At most that many items, the latest round first and then the worst first; and how many there are in all."""

    def table(cleaned: Cleaned, items: Items, files: Files) -> tuple[pl.DataFrame, int]:
        if changed := [now.name for now, then in zip(files(), analysed, strict=True) if now != then]:
            raise InputError(f"{changed[0]}: the file has changed since it was analysed. Run the study again.")
        parts, found = [], 0
        for index in range(len(study.variables)):
            assembled = assemble(cleaned, items, study, index, traced=True)
            assert assembled.row is not None
            ratings, apart = assembled.data.ratings, severity(assembled.data).round(9)
            chosen = np.flatnonzero(apart)
            if "weight" in cleaned.rows:  # a count is no item that anyone could look up
                counted = np.repeat([file.source.is_table for file in cleaned.rows.files], np.diff(cleaned.rows.starts))
                chosen = chosen[~counted[cleaned.rows.row[items.first[chosen]]]]
            found += len(chosen)
            latest = ratings.group[chosen] // len(cleaned.arms)
            chosen = chosen[np.lexsort((items.first[chosen], -apart[chosen], -latest))[:most]]
            parts.append(_described(cleaned, assembled.data, assembled.row, chosen, apart[chosen]))
        whole = pl.concat(parts).sort("latest", "disagreement", descending=True, maintain_order=True)
        return whole.drop("latest").slice(0, most), found

    return with_items(study, frame, table)


def _described(cleaned: Cleaned, data: VariableData, row: Array, chosen: Array, apart: Array) -> pl.DataFrame:
    ratings, rows = data.ratings.units(chosen), cleaned.rows
    row = row[spans(data.ratings.size, chosen)]
    latest, arm = np.divmod(ratings.group, len(cleaned.arms))
    files, lines = np.zeros((2, len(row)), np.int64)
    for file, own, within in rows.by_file(row):
        files[own], lines[own] = rows.files.index(file), file.sheet.numbering(within)
    long = pl.DataFrame(
        {
            "unit": ratings.unit,
            "rater": pl.Series(cleaned.raters).gather(ratings.rater),
            "label": _labels(data).gather(ratings.value),
            "source": pl.Series([file.sheet.name for file in rows.files]).gather(files),
            "line": lines,
        }
    ).with_columns(source=pl.format("{}:{}", "source", "line"))
    if len(cleaned.raters) <= MOST_RATER_COLUMNS:
        reserved = ("item", "variable", "round", "arm", "disagreement", "source", "unit", "latest")
        labels = {
            f"{name} (rater)" if name in reserved else name: pl.col("label").filter(pl.col("rater") == name).first()
            for name in cleaned.raters
        }
    else:
        labels = {"ratings": pl.format("{}: {}", "rater", "label").str.join("; ")}
    sources = pl.col("source").unique(maintain_order=True).str.join("; ")
    by_item = long.group_by("unit", maintain_order=True).agg(**labels, source=sources).drop("unit")
    first = row[np.cumsum(ratings.size) - ratings.size]
    keys = {"item": pl.Series([" / ".join(parts) for parts in rows.ids(first)], dtype=pl.String)}
    for name, names, position in (("round", cleaned.rounds, latest), ("arm", cleaned.arms, arm)):
        if names != (None,):
            keys[name] = pl.Series(names, dtype=pl.String).gather(position)
    if data.variable.name is not None:
        keys["variable"] = pl.repeat(data.variable.name, len(chosen), eager=True)
    return pl.DataFrame(keys).hstack(by_item).with_columns(disagreement=apart, latest=latest)


def _labels(data: VariableData) -> pl.Series:
    categories = data.variable.categories
    if data.ratings.scores is not None:
        return pl.Series(data.ratings.scores).cast(pl.String).str.strip_suffix(".0")
    if data.label_sets:
        return pl.Series([", ".join(categories[i] for i in sorted(own)) or "∅" for own in data.label_sets])
    return pl.Series(categories)
