"""An annotation tool's export, which `tools` turns into a row for each answer."""

from dataclasses import replace
from itertools import islice

import polars as pl

from interjuge.core.facets import FACETS
from interjuge.core.kind import Spelling
from interjuge.core.problem import problem
from interjuge.errors import InputError
from interjuge.read.picked import Picked
from interjuge.read.shapes.shape import Seat, Shape, Traits
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools import EXPORTS, Export, read_export, read_frame
from interjuge.read.tools.answers import AUTHOR, RATED_BY, imported
from interjuge.read.tools.spans import ADDED
from interjuge.read.unpack import File

ADDRESS = r"^(/data/|[a-z0-9-]+://)\S+$"
TEXTS, MOST_FIELDS = ("title", "text"), 3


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
        needs = replace(super().needs(), facets=facets, duplicates=self.study.duplicates)
        shown = frozenset(self.export.shows if "xlsx" in self.study.outputs else ())
        return replace(needs, wanted=needs.wanted | shown, keys=needs.keys | shown)

    def sheets(self, file: File | None) -> list[Sheet]:
        assert file
        return read_export(self.export, file, self.needs())

    def sheet_of(self, name: str, frame: pl.DataFrame | pl.LazyFrame) -> Sheet:
        return read_frame(self.export, name, frame.lazy(), self.needs())

    def pick(self, sheet: Sheet) -> Picked:
        picked, at = super().pick(sheet), {title: index for index, title in enumerate(sheet.header)}
        rater = at.get(RATED_BY, picked.raters[0] if picked.raters[0] != "" else sheet.rater or "")
        picked = replace(picked, raters=(rater, *picked.raters[1:]), author=at.get(AUTHOR), prefix=self.export.prefix)
        if self.study.has_spans:
            return replace(picked, of_spans=self._of_spans(sheet, picked))
        return picked if self.study.columns.context else replace(picked, context=self._texts(sheet, picked))

    def _of_spans(self, sheet: Sheet, picked: Picked) -> dict[str, int]:
        """Unless the config says where the text is, it is in the field `text`, or in the only field.

        A field that holds the addresses of files leaves the texts unknown.
        """
        fields = [title for title in self._fields(sheet, picked) if "." not in title and title not in ADDED.values()]
        texts = sheet.titles.titled("text") or [sheet.header.index(title) for title in fields]
        if "text" not in picked.of_spans and len(texts) != 1:
            raise InputError(problem("spans.which_text", sheet.name, names=fields))
        found = {role: sheet.header.index(title) for role, title in ADDED.items()}
        text = picked.of_spans["text"] if "text" in picked.of_spans else texts[0]
        is_address = pl.col(str(text)).str.contains(ADDRESS).all()
        has_quotes = (pl.col(str(found["quote"])) != "").any()
        lacks_text, is_checked = sheet.frame.select(a=is_address, b=has_quotes).collect().row(0)
        is_sure = "text" in picked.of_spans or is_checked or len(fields) < 2 or not self.export.has_free_fields
        if not (is_sure or lacks_text):
            raise InputError(problem("spans.which_text", sheet.name, names=fields))
        return found if lacks_text else found | {"text": text}

    def _texts(self, sheet: Sheet, picked: Picked) -> dict[str, int]:
        """The context of an item: its text or its title, or else the first of the fields that were shown."""
        read = {*picked.rated, *picked.keys}
        named = [at for name in TEXTS for at in sheet.titles.titled(name)[:1]]
        others = (sheet.header.index(title) for title in self._fields(sheet, picked) if "." not in title)
        return {sheet.header[at]: at for at in islice((at for at in named or others if at not in read), MOST_FIELDS)}

    def contents(self, sheet: Sheet, picked: Picked) -> list[str]:
        return self._fields(sheet, picked) if self.item == (self.export.item,) else []

    def _fields(self, sheet: Sheet, picked: Picked) -> list[str]:
        if not self.export.ids_are_counters:
            return []
        answers = {*(name for _, name in sheet.answers), *(sheet.header[at] for at in picked.rated)}
        answers |= set(map(imported, answers))
        others = {
            *answers,
            *self.export.bookkeeping,
            self.export.item,
            self.export.rater,
            AUTHOR,
            RATED_BY,
            *ADDED.values(),
        }
        return [title for title in dict.fromkeys(sheet.header) if title not in others]
