"""Rows to items: which rows belong together, and the checks that only that can show."""

from dataclasses import dataclass

import numpy as np

from interjuge.arrays import Array, factorize, lookup, run_starts, stable_order
from interjuge.errors import InputError, plural, quoted
from interjuge.load.clean import Cleaned
from interjuge.load.rows import CodedRows
from interjuge.study import Study


class HashCollisionError(Exception):
    """Two different ids have the same hash. Another seed parts them."""


@dataclass(frozen=True, eq=False)
class Items:
    """`order` sorts the rows by item. `size` is the number of rows of each item, and `first` one of them.

    `identity` is shared by the items that are one and the same, in several arms or rounds.
    """

    order: Array
    size: Array
    first: Array
    identity: Array | None
    cluster: Array | None


def items_of(cleaned: Cleaned, study: Study) -> Items:
    rows = cleaned.rows
    order, ids = stable_order(rows["item"]) if "item" in rows else (np.arange(len(rows)),) * 2
    starts = run_starts(ids)
    del ids
    identity = None
    if len(cleaned.arms) * len(cleaned.rounds) > 1:
        group = lookup(rows["group"], order)
        if (strays := run_starts(group) & ~starts).any():
            if study.same_items is None:
                raise _in_two_groups(cleaned, order, starts, np.flatnonzero(strays))
            identity = np.cumsum(starts) - 1
            within, keys = stable_order(identity * (int(group.max()) + 1) + group)
            order, starts = order[within], run_starts(keys)
            if study.same_items and len(cleaned.rounds) > 1:
                _check_stray_arms(
                    cleaned,
                    order,
                    starts,
                    identity * len(cleaned.rounds) + group[within].astype(int) // len(cleaned.arms),
                )
    at = np.flatnonzero(starts)
    first = order[at]
    cluster = identity = identity[starts] if study.same_items and identity is not None else None
    if "cluster" in rows:
        if len(split := np.flatnonzero(run_starts(rows["cluster"][order]) & ~starts)):
            pair = order[[split[0] - 1, split[0]]]
            raise InputError(
                f"{rows.place(pair)}: item {confirmed(rows, pair)} is in two clusters ({plural(len(split), 'case')} "
                "in all). If ids start again in each cluster, list both columns under `columns.item`."
            )
        cluster = factorize(rows["cluster"][first])[1]
    return Items(order, np.diff(at, append=len(order)), first, identity, cluster)


def _check_stray_arms(cleaned: Cleaned, order: Array, starts: Array, item_in_round: Array) -> None:
    """`same_items` may be there for the rounds alone. If hardly any item is in two arms, those are slips."""
    own = run_starts(item_in_round)
    if 0 < len(strays := np.flatnonzero(starts & ~own)) < own.sum() / 10:
        pair = order[[strays[0] - 1, strays[0]]]
        raise InputError(
            f"{cleaned.rows.place(pair)}: item {confirmed(cleaned.rows, pair)} is in two arms within one round "
            f"({plural(len(strays), 'such item')} in all), which the other items are not. Correct the arm."
        )


def confirmed(rows: CodedRows, pair: Array) -> str:
    """The id that two rows share, as the files spell it."""
    first, second = rows.ids(pair)
    if first != second and all(file.picked.item for file, _, _ in rows.by_file(pair)):
        raise HashCollisionError
    return quoted(" / ".join(first))


def _in_two_groups(cleaned: Cleaned, order: Array, starts: Array, strays: Array) -> InputError:
    rows, arms = cleaned.rows, len(cleaned.arms)
    stray = strays[order[strays].argmin()]
    pair = order[[stray - 1, stray]]
    (round_a, round_b), (arm_a, arm_b) = np.divmod(rows["group"][pair].astype(int), arms)
    role, names = ("arm", (cleaned.arms[arm_a], cleaned.arms[arm_b]))
    if round_a != round_b:
        role, names = ("round", (cleaned.rounds[round_a], cleaned.rounds[round_b]))
    count = len(np.unique(np.cumsum(starts)[strays]))
    return InputError(
        f"{rows.place(pair)}: item {confirmed(rows, pair)} is in {role} {quoted(names[0])} and in {role} "
        f"{quoted(names[1])} ({plural(count, 'such item')} in all). If the same items were rated again, add "
        f"`same_items: true`; if ids start again in each {role}, add `same_items: false`; otherwise correct the {role}."
    )
