"""Every item's final label, and how it was reached."""

from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core import limits
from interjuge.core.problem import problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.trace import Trace
from interjuge.settle.decisions import Decisions
from interjuge.settle.votes import Chosen, finals


def has_items(trace: Trace) -> bool:
    return bool(trace.is_item(np.arange(len(trace.items.first))).all())


def labels(trace: Trace, study: Study, decisions: Decisions, most: int | None = None) -> tuple[pl.DataFrame, int]:
    """At most so many rows, item by item in the order of the files; and how many there are in all."""
    if not has_items(trace):
        raise InputError(problem("decisions.counted", study.config_name))
    order = np.argsort(trace.items.first)
    kept = [trace.is_final(index)[order] for index in range(len(trace.variables))]
    each = [max(own.kind.size(own)[0] - 1, 1) for own in study.variables]
    count = sum(int(own.sum()) * rows for own, rows in zip(kept, each, strict=True))
    if most is None and count > limits.LABELS:
        raise InputError(problem("decisions.too_many", study.config_name, count=count, limit=limits.LABELS))
    needed = np.searchsorted(np.cumsum(sum(map(np.multiply, kept, each))), most or count) + 1
    order, parts = order[:needed], []
    position = np.full(len(trace.items.first), -1)
    position[order] = np.arange(len(order))
    for index, (traced, is_kept) in enumerate(zip(trace.variables, kept, strict=True)):
        data = replace(traced.data, ratings=traced.data.ratings.units(order))
        for own in finals(data, study.reference, _among(decisions.chosen.get(index), position)):
            parts.append(own.with_row_index("at").filter(is_kept[:needed]))
    table = pl.concat(parts).sort("at", maintain_order=True).slice(0, most)
    ids, levels = trace.ids(order, study.columns.item), trace.levels(order)
    taken = {*table.columns, *(own.name for own in levels)} - {"at"}
    keys = ids.rename(lambda name: f"{name} (item)" if name in taken else name).hstack(levels)
    return keys[table["at"]].hstack(table.drop("at")), count


def _among(chosen: Chosen | None, position: np.ndarray) -> Chosen | None:
    """With each unit at its new `position`, if it has one."""
    if chosen is None:
        return None
    kept = np.flatnonzero(position[chosen.units] >= 0)
    return Chosen(position[chosen.units[kept]], replace(chosen.data, ratings=chosen.data.ratings.units(kept)))
