"""The coded rows of all the files together, tallied where that loses nothing."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Self

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.read.origins import Origins
from interjuge.read.scan import Role, Scanned, Scanner

WORTH_TALLYING = 50_000
RATER = Role("rater")
WHEN_ABSENT = {"frequency": pl.lit(1), "filled": pl.lit(True), "swallowed": pl.lit(False), "titled": pl.lit(False)}


@dataclass(frozen=True, eq=False)
class CodedRows:
    """`codes` have a column for each seat, and `extras` are the scan's hashes and flags.

    A file with fewer seats than another has 0 in the rest. `present` marks the others, for a role that has any such.
    """

    origins: Origins
    codes: Mapping[Role, Array]
    extras: Mapping[str, Array]
    vocabulary: Callable[[Role], pl.Series]
    present: Mapping[Role, Array] = field(default_factory=dict)

    @classmethod
    def of(cls, files: Sequence[Scanned], scanner: Scanner, may_tally: bool) -> Self:
        starts = np.cumsum([0, *(file.codes.height for file in files)])
        table = _stacked(files, starts)
        is_alike = len({file.picked.raters for file in files}) == 1
        if (
            may_tally
            and is_alike
            and "frequency" not in table.columns
            and table.height > WORTH_TALLYING
            and all(f.shape.traits.holds_whole_items for f in files)
        ):
            table = _tallied(table)
        extras = {column.name: column.to_numpy() for column in table}
        light = [replace(file, codes=file.codes.clear()) for file in files]
        origins = Origins(light, starts, extras.pop("row", None), extras.pop("frequency", None))
        seats: dict[Role, dict[int, Array]] = {}
        for role in dict.fromkeys(role for file in files for role in file.roles):
            seats.setdefault(role._replace(seat=0), {})[role.seat] = extras.pop(role.column)
        seats[RATER] = _with_named_raters(origins, seats.get(RATER, {}), scanner)
        codes = {role: _side_by_side([own[seat] for seat in sorted(own)]) for role, own in seats.items()}
        return cls(origins, codes, extras, cache(scanner.vocabulary), _present(origins, codes))

    def __len__(self) -> int:
        return len(self.origins)

    def only(self, chosen: Array) -> Self:
        return replace(
            self,
            origins=self.origins.only(chosen),
            codes={role: codes[chosen] for role, codes in self.codes.items()},
            extras={name: column[chosen] for name, column in self.extras.items()},
            present={role: present[chosen] for role, present in self.present.items()},
        )

    def split(self, size: Array) -> Self:
        """Each row as many times."""
        parts = self.only(np.repeat(np.arange(len(self)), size))
        return replace(parts, origins=replace(parts.origins, is_split=True))

    def with_cells(self, role: Role, codes: Array, texts: pl.Series, present: Array | None = None) -> Self:
        """With other cells, of other texts, for this role."""
        former, others = self.vocabulary, {own: mask for own, mask in self.present.items() if own != role}
        return replace(
            self.with_codes(role, codes),
            vocabulary=lambda own: texts if own == role else former(own),
            present=others if present is None else {**others, role: present},
        )

    def without_cells(self, roles: Sequence[Role], unread: Array) -> Self:
        return replace(
            self, present={**self.present, **{role: self.present.get(role, True) & ~unread for role in roles}}
        )

    def with_codes(self, role: Role, codes: Array) -> Self:
        return replace(self, codes={**self.codes, role: codes})

    def used(self, role: Role) -> Array:
        """The codes that occur, in order."""
        if role not in self._used:
            codes = self.codes[role][self.present[role]] if role in self.present else self.codes[role].reshape(-1)
            self._used[role] = np.flatnonzero(np.bincount(codes))
        return self._used[role]

    @cached_property
    def _used(self) -> dict[Role, Array]:
        return {}

    def where(self, found: Array) -> Array:
        """The rows that have a seat in which something was found."""
        return np.flatnonzero(found.any(1))


def _present(origins: Origins, codes: Mapping[Role, Array]) -> dict[Role, Array]:
    found = {}
    for role in (role for role in codes if role.name == "rating"):
        seats = np.zeros((len(origins.files), codes[role].shape[1]), bool)
        for own, file in zip(seats, origins.files, strict=True):
            own[: len(file.picked.ratings[role.index])] = list(map(bool, file.picked.ratings[role.index]))
        if not seats.all():
            found[role] = seats[origins.file()]
    return found


def _side_by_side(columns: list[Array]) -> Array:
    return columns[0][:, None] if len(columns) == 1 else np.column_stack(columns)


def _stacked(files: Sequence[Scanned], starts: Array) -> pl.DataFrame:
    """A row without an id is an item of its own."""
    names, frames = sorted({name for file in files for name in file.codes.columns}), []
    for start, file in zip(starts.tolist(), files, strict=False):
        absent = WHEN_ABSENT | {"item": pl.int_range(start + 1, start + 1 + file.codes.height, dtype=pl.UInt64)}
        extra = {name: absent.get(name, pl.lit(0, pl.UInt8)) for name in {*names}.difference(file.codes.columns)}
        frames.append(file.codes.with_columns(**extra).select(names) if len(files) > 1 else file.codes)
    return pl.concat(frames, how="vertical_relaxed")


def _with_named_raters(origins: Origins, scanned: dict[int, Array], scanner: Scanner) -> dict[int, Array]:
    """Each seat's rater codes: those scanned, and those of the raters named once for a whole file."""
    width = max(len(file.picked.raters) for file in origins.files)
    names = [
        name if isinstance(name, str) else None
        for file in origins.files
        for name in (*file.picked.raters, *[None] * (width - len(file.picked.raters)))
    ]
    named = pl.select(scanner.code(RATER, pl.lit(pl.Series(names, dtype=pl.String)))).to_series().shrink_dtype()
    if not named.max():
        return scanned
    lengths = np.diff(origins.starts if origins.kept is None else np.searchsorted(origins.kept, origins.starts))
    by_seat = enumerate(named.to_numpy().reshape(-1, width).T)
    return {seat: np.maximum(np.repeat(codes, lengths), scanned.get(seat, 0)) for seat, codes in by_seat}


def _tallied(table: pl.DataFrame) -> pl.DataFrame:
    """If no id is repeated, rows that differ only in their id are counted together."""
    has_ids = "item" in table.columns
    keys = table.lazy().with_row_index("row")
    if has_ids:
        keys = keys.with_columns(pl.col("item") != 0)
    query = keys.group_by(table.columns).agg(pl.col("row").min(), frequency=pl.len().cast(pl.Int64)).sort("row")
    with ThreadPoolExecutor(1) as pool:
        tallied = pool.submit(query.collect, engine="streaming")
        if has_ids:
            ids = np.concatenate([chunk.to_numpy() for chunk in table["item"].get_chunks()])
            ids.sort()
            ids = ids[np.searchsorted(ids, np.uint64(1)) :]
            if (ids[1:] == ids[:-1]).any():
                return table
    numbered = (pl.col("row").cast(pl.UInt64) + 1) * pl.col("item")
    return tallied.result().with_columns([numbered.alias("item")] if has_ids else [])
