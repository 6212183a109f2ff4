"""Rows to items: which rows belong together, and the checks that only that can show."""

from dataclasses import dataclass

import numpy as np

from interjuge.core.arrays import Array, factorize, run_starts, stable_order
from interjuge.core.problem import problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.observations import Observations
from interjuge.read.origins import Origins


class HashCollisionError(Exception):
    """Two different ids have the same hash. Another seed parts them."""


@dataclass(frozen=True, eq=False)
class Items:
    """`order` sorts the rows by item. `size` is the number of rows of each item, and `first` one of them.

    `identity` is shared by the items that are one and the same, in several slices.
    """

    order: Array
    size: Array
    first: Array
    identity: Array | None
    cluster: Array | None

    def of_rows(self) -> Array:
        """The item of each row, in `order`."""
        return np.repeat(np.arange(len(self.size)), self.size)

    def each(self, reduce: np.ufunc, per_row: Array) -> Array:
        """One figure for each item, from those of its rows."""
        return reduce.reduceat(per_row[self.order], np.cumsum(self.size) - self.size) if len(self.size) else per_row


def items_of(seen: Observations, study: Study) -> Items:
    if seen.item is None:
        order = np.arange(len(seen))
        ids = seen.origins.row if seen.origins.is_split else order
    else:
        order, ids = stable_order(seen.item)
    starts, slices = run_starts(ids), seen.slices
    del ids
    identity = None
    if len(slices) > 1:
        group = seen.group[order]
        if (strays := run_starts(group) & ~starts).any():
            if study.same_items is None:
                raise _in_two_slices(seen, order, starts, np.flatnonzero(strays))
            identity = np.cumsum(starts) - 1
            within, keys = stable_order(identity * (int(group.max()) + 1) + group)
            order, starts = order[within], run_starts(keys)
            if study.same_items and len(slices.wholes) > 1:
                _check_strays(seen, order, starts, identity * len(slices.wholes) + slices.whole_of(group[within]))
    if study.columns.frequency or study.is_anonymous:
        _check_whole_rows(seen, order, starts, study)
    at = np.flatnonzero(starts)
    first = order[at]
    cluster = identity = identity[starts] if study.same_items and identity is not None else None
    if seen.cluster is not None:
        if len(split := np.flatnonzero(run_starts(seen.cluster[order]) & ~starts)):
            pair = order[[split[0] - 1, split[0]]]
            item = shared_id(seen.origins, pair)
            raise InputError(problem("items.two_clusters", seen.origins.place(pair), item=item, count=len(split)))
        cluster = factorize(seen.cluster[first])[1]
    return Items(order, np.diff(at, append=len(order)), first, identity, cluster)


def _check_whole_rows(seen: Observations, order: Array, starts: Array, study: Study) -> None:
    """Anonymous ratings that stand together are all those of their item, and an item has one frequency."""
    origins = seen.origins
    is_whole = study.is_anonymous and not study.items and (origins.is_split or seen.seats > 1)
    cases = {"items.two_rows": origins.row if is_whole else None}
    cases["items.two_frequencies"] = origins.frequency if study.columns.frequency else None
    for code, column in cases.items():
        if column is not None and len(at := np.flatnonzero(run_starts(column[order]) & ~starts)):
            pair = order[[at[0] - 1, at[0]]]
            raise InputError(problem(code, origins.place(pair), item=shared_id(origins, pair), count=len(at)))


def _check_strays(seen: Observations, order: Array, starts: Array, item_in_whole: Array) -> None:
    """`same_items` may be there for the rounds alone. If hardly any item is in two arms, those are slips."""
    own = run_starts(item_in_whole)
    if 0 < len(strays := np.flatnonzero(starts & ~own)) < own.sum() / 10:
        pair = order[[strays[0] - 1, strays[0]]]
        item, count = shared_id(seen.origins, pair), len(np.unique(np.cumsum(own)[strays]))
        raise InputError(problem("items.stray", seen.origins.place(pair), item=item, count=count))


def shared_id(origins: Origins, pair: Array) -> str:
    """The id that two rows share, as the files spell it."""
    first, second = origins.ids(pair)
    if first != second and all(file.picked.item for file, _, _ in origins.by_file(pair)):
        raise HashCollisionError
    return first


def _in_two_slices(seen: Observations, order: Array, starts: Array, strays: Array) -> InputError:
    stray = strays[order[strays].argmin()]
    pair, slices = order[[stray - 1, stray]], seen.slices
    levels = {facet: slices.position(seen.group[pair], facet).tolist() for facet in slices.facets}
    facet = next(facet for facet, (a, b) in levels.items() if a != b)
    first, second = (slices.levels[facet][at] for at in levels[facet])
    facts = {"key": facet.name, "first": first, "second": second, "count": len(np.unique(np.cumsum(starts)[strays]))}
    return InputError(
        problem("items.two_slices", seen.origins.place(pair), item=shared_id(seen.origins, pair), **facts)
    )
