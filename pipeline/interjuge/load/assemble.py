"""One variable's ratings from the cleaned rows, with repeats settled and every rating accounted for."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from interjuge.arrays import Array, run_starts, stable_order
from interjuge.dataset import Account, VariableData
from interjuge.errors import InputError, plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items, confirmed
from interjuge.ratings import Ratings
from interjuge.study import Study


@dataclass(frozen=True, eq=False)
class Assembled:
    """One unit for each item of `Items`. `row` is the row that each rating comes from."""

    data: VariableData
    row: Array


def assemble(cleaned: Cleaned, items: Items, study: Study, index: int) -> Assembled:
    rows, slots, meanings = cleaned.rows, cleaned.slots(index), cleaned.meanings[index]
    if "rater" in rows:
        row, unit, rater, value = (
            items.order,
            items.unit,
            rows["rater"][items.order],
            rows[slots[0]][items.order],
        )
    else:
        row, unit = np.repeat(items.order, len(slots)), np.repeat(items.unit, len(slots))
        rater = np.tile(np.arange(len(slots), dtype=np.int32), len(rows))
        value = np.column_stack([rows[slot][items.order] for slot in slots]).ravel()
    if not (rated := value >= 0).all():
        row, unit, rater, value = row[rated], unit[rated], rater[rated], value[rated]
    given = rows.count(row)
    seat = unit.astype(np.int64) * len(cleaned.raters) + rater
    if not (seat[1:] > seat[:-1]).all():
        order, seat = stable_order(seat)
        if not (kept := run_starts(seat)).all():
            if study.duplicates is None:
                raise _repeated(
                    cleaned, study, index, row[order], rater[order], value[order], np.flatnonzero(~kept)
                )
            order = order[kept if study.duplicates == "first" else np.roll(kept, -1)]
            unit = unit[order]
        row, rater, value = row[order], rater[order], value[order]
    del seat
    ratings = Ratings(
        cleaned.raters,
        meanings.levels,
        rater,
        value,
        size=np.bincount(unit, minlength=len(items.first)),
        frequency=rows["weight"][items.first] if "weight" in rows else np.ones(len(items.first), np.int64),
        group=rows["group"][items.first].astype(np.intp),
        groups=len(cleaned.arms) * len(cleaned.rounds),
        cluster=items.cluster,
        scores=meanings.scores,
    )
    account = _account(cleaned, len(slots), given, rows.count(row), cleaned.recoded[index])
    return Assembled(VariableData(study.variables[index], ratings, account, meanings.label_sets), row)


def compact(ratings: Ratings) -> Ratings:
    """Merged, unless there are so many ways to rate an item that few units could be alike."""
    units, ways = len(ratings.size), len(ratings.raters) * math.log(ratings.levels + 1)
    return ratings.merged() if units < 200_000 or ways < math.log(units) else ratings


def _account(cleaned: Cleaned, slots: int, given: int, used: int, recoded: Mapping[str, int]) -> Account:
    left_out = Counter(cleaned.dropped)
    for file in cleaned.rows.files:
        left_out.update(file.sheet.left_out)
    kept, dropped = cleaned.rows.count(), left_out.total()
    return Account(
        rows=kept + dropped,
        empty_rows=left_out.pop("empty", 0),
        filtered_rows=left_out.pop("filtered", 0),
        kept_rows=kept,
        places=kept * slots,
        missing=kept * slots - given,
        repeats=given - used,
        used=used,
        left_out=dict(sorted(left_out.items())),
        recoded=dict(sorted(recoded.items())),
    )


def _repeated(
    cleaned: Cleaned, study: Study, index: int, row: Array, rater: Array, value: Array, again: Array
) -> InputError:
    rows, name = cleaned.rows, study.variables[index].name
    lines = []
    for at in again[np.argsort(row[again], kind="stable")[:3]].tolist():
        pair = row[[at - 1, at]]
        lines.append(
            f"  item {confirmed(rows, pair)}, rater {quoted(cleaned.raters[rater[at]])}: {rows.place(pair)}"
        )
    differing = np.count_nonzero(value[again] != value[again - 1])
    return InputError(
        "\n".join(
            [
                f"{next(rows.by_file(row[again[:1]]))[0].sheet.name}{f', variable {quoted(name)}' if name else ''}: "
                f"{plural(len(again), 'repeated rating')} of an item by the same rater, {differing:,} with another value.",
                *lines,
                "  Remove the repeats, or keep one with `duplicates: first` or `duplicates: last`. If these are "
                "different items, list every column that tells them apart under `columns.item`.",
            ]
        )
    )
