"""`pair_by: row`: a row's position is its item, which is only safe if the files line up."""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.facets import OCCASION, Slice
from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.rows import CodedRows


def paired_by_row(rows: CodedRows, study: Study) -> CodedRows:
    """With an `item` hash. Each slice that has its own files starts again from the first row."""
    listed, starts = Matcher(study.listed_raters), rows.origins.starts
    batches: dict[Slice, dict[tuple[str | None, str | None], list[int]]] = {}
    for index, source in enumerate(file.source for file in rows.origins.files):
        who = source.rater, source.slice.level(OCCASION)
        if any(who) and not (study.raters and source.rater and not listed.candidates(source.rater)):
            batches.setdefault(source.slice.of_items, {}).setdefault(who, []).append(index)
    item = np.arange(1, len(rows) + 1, dtype=np.uint64)
    for number, batch in enumerate(batches.values()):
        own = [np.concatenate([np.arange(*starts[i : i + 2]) for i in files]) for files in batch.values()]
        offset = 0 if study.same_items else number
        for positions, numbers in zip(own, _numbered(rows, own), strict=True):
            item[positions] = np.where(numbers, numbers + (offset + 1) * len(rows), 0)
    return replace(rows, extras={**rows.extras, "item": item})


def same_rows(rows: CodedRows) -> CodedRows:
    """With an `item` hash, where rows without ids are read once for each occasion."""
    files, starts = rows.origins.files, rows.origins.starts
    first: dict[tuple[object, ...], int] = {}
    own = [
        first.setdefault((file.source.path, file.sheet.name, file.source.slice.of_items), at)
        for at, file in enumerate(files)
    ]
    item = rows.origins.row + (starts[own] - starts[:-1])[rows.origins.file()] + 1
    return replace(rows, extras={**rows.extras, "item": item.astype(np.uint64)})


def _numbered(rows: CodedRows, own: list[Array]) -> list[Array]:
    """Each rater's rows numbered from 1, with 0 for those that are no item.

    An empty row is an item without a rating, or a mere gap. One reading must fit and the other not.
    """
    filled = [rows.extras["filled"][positions] for positions in own]
    places = [np.flatnonzero(flags) for flags in filled]
    length = max(int(at.max(initial=-1)) + 1 for at in places)
    as_items = all(len(flags) >= length for flags in filled)
    as_gaps = len({len(at) for at in places}) == 1
    files = [next(rows.origins.by_file(positions[:1]))[0].sheet for positions in own]
    if as_gaps and (all(np.array_equal(at, places[0]) for at in places) or (not as_items and len(files[0].header) > 1)):
        return [np.cumsum(flags) * flags for flags in filled]
    if as_items and not as_gaps:
        return [np.arange(1, len(flags) + 1) * (np.arange(len(flags)) < length) for flags in filled]
    gaps = np.concatenate(
        [
            at[: int(last.max(initial=0))][~flags[: int(last.max(initial=0))]]
            for at, flags, last in zip(own, filled, places, strict=True)
        ]
    )
    sizes = [problem("rows.size", file=file.name, count=len(at)) for file, at in zip(files, places, strict=True)]
    if len(gaps):
        raise InputError(problem("rows.gap", rows.origins.place(gaps), sizes=sizes))
    raise InputError(problem("rows.unequal", sizes=sizes))
