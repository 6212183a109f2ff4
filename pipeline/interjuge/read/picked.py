"""Which columns of a sheet the study reads, by position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

import polars as pl

from interjuge.core.facets import Facet

Cells = tuple[int, ...]
"""The column of one rating, or its 0/1 columns. Empty if the file has none."""
INVISIBLE = dict.fromkeys("\u200b\u200e\u200f\u2060\u00ad\ufeff", "") | dict.fromkeys("\xa0\u202f", " ")


@dataclass(frozen=True)
class Picked:
    """A row has a seat for each rating that it may hold of a variable.

    `raters` gives each seat its rater's name, or the column that has it. `ratings` gives, for each variable and seat,
    one column or several 0/1 ones. `frequency` counts the items that a row stands for, and `author` names the rater
    from whom the reference was taken. `prefix` is a pattern before an id that is no part of it.

    If the seats are `items`, a row has one rater, whom its number names if nothing does. `absent` are the columns that
    the file lacks. `context` has, by title, those to show beside a disputed item. Those `of_spans` are by role.
    """

    raters: tuple[str | int | None, ...]
    ratings: tuple[tuple[Cells, ...], ...]
    item: tuple[int, ...] = ()
    facets: Mapping[Facet, tuple[int, ...]] = field(default_factory=dict)
    cluster: int | None = None
    where: tuple[int, ...] = ()
    frequency: int | None = None
    author: int | None = None
    prefix: str | None = None
    items: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    context: Mapping[str, int] = field(default_factory=dict)
    of_spans: Mapping[str, int] = field(default_factory=dict)

    @property
    def rated(self) -> list[int]:
        return [at for seats in self.ratings for seat in seats for at in seat]

    @property
    def keys(self) -> list[int]:
        """The columns read that hold no ratings."""
        found = (*self.raters, *self.item, *chain(*self.facets.values()), self.cluster, *self.where, self.frequency)
        return [at for at in (*found, *self.of_spans.values()) if isinstance(at, int)]

    @property
    def title(self) -> int | None:
        """Where a row says what it is: in its id, or else in a first column that the study does not read."""
        if self.item:
            return min(self.item)
        if self.items and isinstance(self.raters[0], int):
            return self.raters[0]
        return None if 0 in (*self.rated, *self.keys) else 0

    def id_part(self, at: int) -> pl.Expr:
        """Without outer spaces or invisible characters, and in one Unicode form. ASCII is spared the slow steps."""
        text = pl.col(str(at)).str.strip_chars()
        text = text.str.replace(self.prefix, "") if self.prefix else text
        return text.map_batches(composed, pl.String, is_elementwise=True)


def composed(texts: pl.Series) -> pl.Series:
    """Ids as they are compared."""
    if texts.str.len_bytes().sum() == texts.str.len_chars().sum():
        return texts
    return texts.str.normalize("NFC").str.replace_many(INVISIBLE).str.strip_chars()
