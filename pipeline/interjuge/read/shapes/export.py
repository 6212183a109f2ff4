"""An annotation tool's export, which `tools` turns into a row for each answer."""

from dataclasses import replace

import polars as pl

from interjuge.core.facets import FACETS
from interjuge.core.kind import Spelling
from interjuge.read.picked import Picked
from interjuge.read.shapes.shape import Seat, Shape, Traits
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools import EXPORTS, Export, read_export, read_frame
from interjuge.read.tools.answers import AUTHOR, RATED_BY, imported
from interjuge.read.unpack import File


class ToolExport(Shape):
    traits = Traits(notes=False, list_idle_members=True)

    def fits(self) -> bool:
        return self.study.tool is not None

    @property
    def export(self) -> Export:
        assert self.study.tool
        return EXPORTS[self.study.tool]

    def seats(self) -> list[Seat]:
        return [Seat(self.source.rater, self.study.columns.rater or (None if self.source.rater else self.export.rater))]

    @property
    def item(self) -> tuple[str, ...]:
        return self.study.columns.item or (self.export.item,)

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.study.decimal, self.export.empty_list_is_doubtful)

    def needs(self) -> Needs:
        facets = frozenset(self.study.columns.of(FACETS))
        return replace(super().needs(), facets=facets, duplicates=self.study.duplicates)

    def sheets(self, file: File | None) -> list[Sheet]:
        assert file
        return read_export(self.export, file, self.needs())

    def sheet_of(self, name: str, frame: pl.DataFrame | pl.LazyFrame) -> Sheet:
        return read_frame(self.export, name, frame.lazy(), self.needs())

    def pick(self, sheet: Sheet) -> Picked:
        picked, at = super().pick(sheet), {title: index for index, title in enumerate(sheet.header)}
        rater = at.get(RATED_BY, picked.raters[0] if picked.raters[0] != "" else sheet.rater or "")
        return replace(picked, raters=(rater, *picked.raters[1:]), author=at.get(AUTHOR), prefix=self.export.prefix)

    def contents(self, sheet: Sheet, picked: Picked) -> list[str]:
        if not self.export.ids_are_counters or self.item != (self.export.item,):
            return []
        answers = {*(name for _, name in sheet.answers), *(sheet.header[at] for at in picked.rated)}
        answers |= set(map(imported, answers))
        others = {*answers, *self.export.bookkeeping, self.export.item, self.export.rater, AUTHOR, RATED_BY}
        return [title for title in dict.fromkeys(sheet.header) if title not in others]
