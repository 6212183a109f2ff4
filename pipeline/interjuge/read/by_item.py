"""Rows that hold one rater's ratings of many items, as rows of one item each."""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import narrowest
from interjuge.core.spelling import fold_name
from interjuge.read.observations import Observations


def by_item(seen: Observations) -> Observations:
    """An item is known by its column's title, in any file. A column that everyone left empty is none."""
    files, width = seen.origins.files, seen.values[0].shape[1]
    numbers: dict[str, int] = {}
    item = np.zeros((len(files), width), np.uint64)
    for own, file in zip(item, files, strict=True):
        own[: len(file.picked.items)] = [numbers.setdefault(fold_name(n), len(numbers) + 1) for n in file.picked.items]
    item, is_rated = item[seen.origins.file()], np.zeros(len(numbers) + 1, bool)
    is_rated[item[seen.rated]] = True
    item[~is_rated[item]] = 0
    row, seat = np.nonzero(is_there := item > 0)
    return replace(
        seen,
        origins=replace(seen.origins.only(row), is_split=True, seat=seat.astype(narrowest(width))),
        rater=seen.rater[row],
        values=tuple(values[is_there][:, None] for values in seen.values),
        group=seen.group[row],
        item=item[is_there],
        titled=None if seen.titled is None else seen.titled[row],
        occasion=None if seen.occasion is None else seen.occasion[row],
    )
