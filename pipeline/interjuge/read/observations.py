"""What every shape of file comes to. Nothing from here on knows which shape or tool it was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Self

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.facets import Slices
from interjuge.core.kind import Meanings
from interjuge.read.origins import Origins

NOBODY = -1
GATHERED = "gathered"
"""Rows that have become part of another, and so are not left out."""


@dataclass(frozen=True, eq=False)
class Observations:
    """Rows about one item each, with seats for raters. `origins` has their lines and frequencies.

    `rater` (rows, seats) is a position among `raters`, or NOBODY. `values` (rows, seats) holds, for each variable, a
    level of its `meanings`, MISSING or ABSENT. For each row, `group` is the number of one of the `slices`; `item` and
    `cluster` are hashes; `author` is the rater from whom the reference was taken; and `titled` says that it is called
    a total or a mean. Without `item`, each row is an item. `dropped` counts the rows left out, by reason,
    and `excluded` the raters left out, with their ratings of each variable.

    Each row's `occasion` is a position among the `occasions`. If one rater alone is `retested`, those have taken the
    place of the raters. `rater_groups` has the raters of each.
    """

    origins: Origins
    raters: tuple[str, ...]
    slices: Slices
    meanings: tuple[Meanings, ...]
    recoded: tuple[Mapping[str, int], ...]
    dropped: Mapping[str, int]
    excluded: tuple[int, Sequence[int]]
    rater: Array
    values: tuple[Array, ...]
    group: Array
    item: Array | None
    cluster: Array | None
    author: Array | None
    titled: Array | None
    occasions: tuple[str, ...]
    occasion: Array | None
    rater_groups: Mapping[str, tuple[str, ...]]
    retested: str | None = None

    def __len__(self) -> int:
        return len(self.group)

    @property
    def seats(self) -> int:
        return int(self.rater.shape[1])

    @cached_property
    def rated(self) -> Array:
        """Whether each seat holds a rating of any variable."""
        return reduce(np.logical_or, (values >= 0 for values in self.values))

    def rated_by(self, rater: int, among: Array | None = None) -> Array:
        """The rows in which this rater gave a rating."""
        rows = np.flatnonzero((self.rated & (self.rater == rater)).any(1))
        return rows if among is None else np.intersect1d(rows, among)

    def arrivals(self) -> tuple[str, ...]:
        """The raters as they first appear: round by round, and then in the order of the files."""
        seat, count = self.rater.reshape(-1), len(self.raters) + 1
        if len(self.slices.wholes) > 1:
            seat = (self.slices.whole_of(self.group).astype(np.int64)[:, None] * count + self.rater + 1).reshape(-1)
        first = seat[pl.Series(seat).arg_unique().sort().to_numpy()]
        if len(self.slices.wholes) > 1:
            first = first[np.argsort(first // count, kind="stable")] % count - 1
        return tuple(dict.fromkeys([*(self.raters[at] for at in first.tolist() if at != NOBODY), *self.raters]))

    def without(self, reason: str, unwanted: Array) -> Self:
        if not unwanted.any():
            return self
        origins = self.origins.only(kept := ~unwanted)
        optional = {name: getattr(self, name) for name in ("item", "cluster", "author", "titled", "occasion")}
        return replace(
            self,
            origins=origins,
            dropped={**self.dropped, reason: self.dropped.get(reason, 0) + self.origins.rows - origins.rows},
            rater=self.rater[kept],
            values=tuple(values[kept] for values in self.values),
            group=self.group[kept],
            **{name: column[kept] for name, column in optional.items() if column is not None},
        )
