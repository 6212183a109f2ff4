"""A tool's ids are counters of one project: in another export, the same id may be another item."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from interjuge.core.arrays import run_starts
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read.items import Items
from interjuge.read.observations import Observations

TELLING = 0.8


def other_content(seen: Observations, items: Items, study: Study) -> Iterator[Problem]:
    """The fields that best tell the items apart must not all differ between an id's rows."""
    origins = seen.origins
    if len(origins.files) < 2 or "ids" in study.confirmed:
        return
    contents = [file.shape.contents(file.sheet, file.picked) for file in origins.files]
    fields = [title for title in contents[0] if all(title in own for own in contents)]
    if not fields:
        return
    table = pl.concat(
        file.sheet.titled(fields, height)
        for file, height in zip(origins.files, np.diff(origins.starts).tolist(), strict=True)
    )[origins.row[items.order]]
    tidy = pl.all().str.replace(origins.files[0].picked.prefix or "^", "").str.replace(r"^(https?://[^?]*)\?.*", "$1")
    table = table.select(tidy.str.normalize("NFC").str.replace_all(r"\s+", " ").str.strip_chars())
    filled = [column for column in table if column.null_count() < len(column) / 2]
    worded = [column for column in filled if column.str.contains(r"\D").any()] or filled
    most = max((column.n_unique() for column in worded), default=0)
    same_item = ~run_starts(items.of_rows())
    clashes = {
        column.name: np.flatnonzero((column != column.shift()).fill_null(False).to_numpy() & same_item)
        for column in worded
        if column.n_unique() >= TELLING * most
    }
    if most > len(origins.files) and all(map(len, clashes.values())):
        title, at = min(clashes.items(), key=lambda case: len(case[1]))
        first = at[items.order[at - 1].argmin()]
        pair = items.order[[first - 1, first]]
        count = len(np.unique(np.cumsum(~same_item)[at]))
        item = origins.ids(pair[:1])[0]
        yield problem("items.other_content", origins.place(pair), item=item, field=title, count=count)
