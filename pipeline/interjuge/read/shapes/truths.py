"""The reference in a file of its own, with a row for each item."""

from dataclasses import replace

from interjuge.core.facets import OF_ITEMS
from interjuge.read.shapes.shape import Seat, Shape, Traits
from interjuge.read.sheet import Needs


class ReferenceFile(Shape):
    traits = Traits()

    def fits(self) -> bool:
        return self.source.is_reference

    def seats(self) -> list[Seat]:
        return []

    def needs(self) -> Needs:
        """The keys that say where the ratings are do not speak of this file."""
        return replace(super().needs(), sheet=None, records=None, header_rows=1, block=None)

    def keys(self) -> list[str]:
        return [*self.item, *self.may_lack()]

    def may_lack(self) -> list[str]:
        return self.study.columns.of(OF_ITEMS)
