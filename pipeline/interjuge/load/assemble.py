"""One variable's ratings from the cleaned rows, with repeats settled and every rating accounted for."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from interjuge.arrays import BLOCK, Array, lookup, narrowest, run_starts, stable_order
from interjuge.dataset import Account, VariableData
from interjuge.errors import InputError, plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.items import Items, confirmed
from interjuge.ratings import Ratings
from interjuge.study import Study


@dataclass(frozen=True, eq=False)
class Assembled:
    """One unit for each of the items. `row` is the row that each rating comes from, if it was `traced`."""

    data: VariableData
    row: Array | None


def assemble(cleaned: Cleaned, items: Items, study: Study, index: int, traced: bool = False) -> Assembled:
    rows, slots, meanings = cleaned.rows, cleaned.slots(index), cleaned.meanings[index]
    value = np.column_stack([lookup(rows[slot], items.order) for slot in slots]).ravel()
    if "rater" in rows:
        row, rater = items.order, lookup(rows["rater"], items.order)
    else:
        row = np.repeat(items.order, len(slots))
        rater = np.tile(np.arange(len(slots), dtype=narrowest(len(slots))), len(rows))
    size = items.size * len(slots)
    if not (rated := value >= 0).all():
        row, rater, value, size = row[rated], rater[rated], value[rated], _remaining(size, rated)
    given = used = rows.count(row)
    if not traced and (in_order := _in_raters_order(size, rater, value)):
        rater, value = in_order
    else:
        order, seat = stable_order(np.repeat(np.arange(len(size)) * len(cleaned.raters), size) + rater)
        if not (kept := run_starts(seat)).all():
            if study.duplicates is None:
                raise _repeated(cleaned, study, index, row[order], rater[order], value[order], np.flatnonzero(~kept))
            kept = kept if study.duplicates == "first" else np.roll(kept, -1)
            order, size = order[kept], _remaining(size, kept)
        row, rater, value = row[order], rater[order], value[order]
        used = rows.count(row)
    ratings = Ratings(
        cleaned.raters,
        meanings.levels,
        rater,
        value,
        size=size,
        frequency=rows["weight"][items.first] if "weight" in rows else np.ones(len(items.first), np.int64),
        group=rows["group"][items.first].astype(np.intp),
        groups=len(cleaned.arms) * len(cleaned.rounds),
        cluster=items.cluster,
        scores=meanings.scores,
        identity=items.identity if "cluster" in rows and len(cleaned.arms) > 1 else None,
        author=_authors(cleaned, items),
    )
    account = _account(cleaned, len(slots), given, used, cleaned.recoded[index])
    distinct = _distinct(cleaned, items, ratings, study)
    data = VariableData(study.variables[index], ratings, account, meanings.label_sets, distinct)
    return Assembled(data, row if traced else None)


def _authors(cleaned: Cleaned, items: Items) -> Array | None:
    if "rater/author" not in cleaned.rows or not len(items.size):
        return None
    return np.maximum.reduceat(cleaned.rows["rater/author"][items.order], np.cumsum(items.size) - items.size).clip(-1)


def _distinct(
    cleaned: Cleaned, items: Items, ratings: Ratings, study: Study
) -> tuple[tuple[int, int, int], ...] | None:
    if items.identity is None or len(cleaned.arms) < 2:
        return None
    if study.reference in ratings.raters and len(ratings.raters) > 2:
        ratings = ratings.without(ratings.raters.index(study.reference))
    round_ = ratings.group // len(cleaned.arms)
    starts = np.flatnonzero(run_starts(items.identity) | run_starts(round_))
    most = np.maximum.reduceat(ratings.size, starts)
    counts = (
        np.bincount(round_[starts][most >= least], minlength=len(cleaned.rounds)).tolist()
        for least in (0, 2, len(ratings.raters))
    )
    return tuple(zip(*counts, strict=True))


def _remaining(size: Array, kept: Array) -> Array:
    """The lengths of consecutive runs once only the kept members are left."""
    removed = np.searchsorted(np.flatnonzero(~kept), np.cumsum(size))
    remaining: Array = size - np.diff(removed, prepend=0)
    return remaining


def _in_raters_order(size: Array, rater: Array, value: Array) -> tuple[Array, Array] | None:
    """Each item's ratings sorted by rater, or None if a rater has two. Block by block, the sorts stay in the cache."""
    value_bits, rater_bits = (int(column.max(initial=0)).bit_length() for column in (value, rater))
    raters, values, end = np.empty_like(rater), np.empty_like(value), 0
    for first in range(0, len(size), BLOCK // 8):
        own = size[first : first + BLOCK // 8]
        span = slice(end, end := end + int(own.sum()))
        packed = (np.repeat(np.arange(len(own)) << rater_bits, own) | rater[span]) << value_bits | value[span]
        packed.sort()
        if not run_starts(seat := packed >> value_bits).all():
            return None
        raters[span], values[span] = seat & (2**rater_bits - 1), packed & (2**value_bits - 1)
    return raters, values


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
        unanalysed=dict(sum((file.unanalysed for file in cleaned.rows.files), Counter())),
        hidden_rows=sum(file.sheet.hidden_rows for file in cleaned.rows.files),
    )


def _repeated(
    cleaned: Cleaned, study: Study, index: int, row: Array, rater: Array, value: Array, again: Array
) -> InputError:
    rows, name = cleaned.rows, study.variables[index].name
    lines = []
    for at in again[np.argsort(row[again], kind="stable")[:3]].tolist():
        pair = row[[at - 1, at]]
        lines.append(f"  item {confirmed(rows, pair)}, rater {quoted(cleaned.raters[rater[at]])}: {rows.place(pair)}")
    differing = np.count_nonzero(value[again] != value[again - 1])
    return InputError(
        "\n".join(
            [
                f"{next(rows.by_file(row[again[:1]]))[0].sheet.name}{f', variable {quoted(name)}' if name else ''}: "
                f"{plural(len(again), 'repeated rating')} of an item by the same rater, "
                f"{differing:,} with another value.",
                *lines,
                "  Remove the repeats, or keep one with `duplicates: first` or `duplicates: last`. If these are "
                "different items, list every column that tells them apart under `columns.item`.",
            ]
        )
    )
