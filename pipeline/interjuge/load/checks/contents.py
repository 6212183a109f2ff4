"""A tool's ids are counters of one project: in another export, the same id may be another item."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from interjuge.arrays import run_starts
from interjuge.errors import plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items
from interjuge.load.scan import Scanned
from interjuge.load.tools import EXPORTS
from interjuge.load.tools.label_studio import BOOKKEEPING, UPLOAD_PREFIX
from interjuge.study import Study

NO_CONTENT = (*BOOKKEEPING, "Comments", "_server_id", "inserted_at", "status")
TELLING = 0.8


def other_content(cleaned: Cleaned, items: Items, study: Study) -> Iterator[str]:
    """The fields that best tell the items apart must not all differ between an id's rows."""
    rows = cleaned.rows
    if not study.tool or len(rows.files) < 2 or "ids" in study.confirmed:
        return
    if EXPORTS[study.tool].item != "id" or study.columns.item not in ((), ("id",)):
        return
    fields = [title for title in _fields(rows.files[0]) if all(title in _fields(file) for file in rows.files)]
    if not fields:
        return
    table = pl.concat(
        file.sheet.frame.select(pl.col(str(file.sheet.header.index(title))).alias(title) for title in fields)
        .head(height)
        .collect()
        for file, height in zip(rows.files, np.diff(rows.starts).tolist(), strict=True)
    )[rows.row[items.order]]
    tidy = pl.all().str.replace(UPLOAD_PREFIX, "").str.replace(r"^(https?://[^?]*)\?.*", "$1")
    table = table.select(tidy.str.normalize("NFC").str.replace_all(r"\s+", " ").str.strip_chars())
    filled = [column for column in table if column.null_count() < len(column) / 2]
    worded = [column for column in filled if column.str.contains(r"\D").any()] or filled
    most = max((column.n_unique() for column in worded), default=0)
    same_item = ~run_starts(np.repeat(np.arange(len(items.size)), items.size))
    clashes = {
        column.name: np.flatnonzero((column != column.shift()).fill_null(False).to_numpy() & same_item)
        for column in worded
        if column.n_unique() >= TELLING * most
    }
    if most > len(rows.files) and all(map(len, clashes.values())):
        title, at = min(clashes.items(), key=lambda case: len(case[1]))
        first = at[items.order[at - 1].argmin()]
        pair = items.order[[first - 1, first]]
        count = len(np.unique(np.cumsum(~same_item)[at]))
        yield (
            f"{rows.place(pair)}: the id {rows.id_list(pair)} has a different {quoted(title)} in each "
            f"({plural(count, 'such id')} in all), as each project numbers its own tasks. Match the items on a field "
            f"of the data, as in  columns: {{item: {quoted(title)}}}  or, if the ids are right, add  confirmed: [ids]"
        )


def _fields(file: Scanned) -> list[str]:
    answers = {name for _, name in file.sheet.answers}
    rated = {file.sheet.header[at] for at in file.picked.rated}
    return [title for title in dict.fromkeys(file.sheet.header) if title not in {*NO_CONTENT, *answers, *rated}]
