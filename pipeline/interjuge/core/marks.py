"""The spans behind the ratings of a variable of spans."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from polars import Series

    from interjuge.core.arrays import Array

UNITS = ("token", "character", "line")


@dataclass(frozen=True, eq=False)
class Marks:
    """A level is one way to mark one text. It has `size` spans, in the order of their label, start and end.

    Offsets count code points, and ends are excluded. If the `texts` are known, each level has its `text` among them and
    that text's `length` in units, and each span covers the units from `first` to `last`, excluded too.
    `tidied` counts the spans that were read, and what became of them. `known` spares a second matching.
    """

    size: Array
    label: Array
    start: Array
    end: Array
    tidied: Mapping[str, int] = field(default_factory=dict)
    texts: Series | None = None
    text: Array | None = None
    length: Array | None = None
    first: Array | None = None
    last: Array | None = None
    known: dict[object, Any] = field(default_factory=dict, repr=False)
