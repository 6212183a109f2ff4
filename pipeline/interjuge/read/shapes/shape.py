"""What all shapes share: from the names in the config to the columns of a sheet."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import polars as pl

from interjuge.core.facets import FACETS, OF_ITEMS, RATER_GROUP
from interjuge.core.kind import Spelling
from interjuge.core.study import Source, Study, Variable
from interjuge.read.columns import Titles
from interjuge.read.formats import read_file
from interjuge.read.picked import Picked
from interjuge.read.shapes.picking import Picking
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.unpack import File


@dataclass(frozen=True, slots=True)
class Seat:
    """Where a row holds one rater's ratings. The rater has this `name`, unless a `column` gives it.

    The name fills the shape's blank in their columns' titles. Of a list of rating columns, the seat takes
    the one at `index`, or else all. `is_truth` marks the reference's own column.
    """

    name: str | None = None
    column: str | None = None
    index: int | None = None
    is_truth: bool = False


@dataclass(frozen=True, slots=True)
class Traits:
    """What may be expected of a shape's files.

    If a row `holds_whole_items`, like rows can be tallied. People `type_raters` and so mistype them, and put `notes`
    under tables. Files that are `one_raters` should share most of their ids. An export may `list_idle_members`.
    If `titles_name_raters`, a file need not have every rater's column.
    """

    holds_whole_items: bool = False
    type_raters: bool = False
    notes: bool = True
    one_raters: bool = False
    list_idle_members: bool = False
    titles_name_raters: bool = False


@dataclass(frozen=True, eq=False)
class Shape(ABC):
    study: Study
    source: Source

    blank = "{rater}"

    @abstractmethod
    def fits(self) -> bool:
        """Whether the config describes this source so."""

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @abstractmethod
    def seats(self) -> list[Seat]:
        """As the config gives them."""

    def seats_in(self, titles: Titles, taken: Collection[int]) -> list[Seat]:
        """In one sheet, where a wildcard or a run of columns may stand for several. Its keys are `taken`."""
        return self.seats()

    def usual_column(self, variable: Variable) -> str | None:
        """The pattern of a variable's column, if the config gives none. None leaves that to the file."""
        return None if variable.name is None else "{variable}"

    @property
    def item(self) -> tuple[str, ...]:
        return self.study.columns.item

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.study.decimal)

    def contents(self, sheet: Sheet, picked: Picked) -> list[str]:
        """If an id only counts the items of one file, the columns that say what an item is."""
        return []

    def sheet_of(self, name: str, frame: pl.DataFrame | pl.LazyFrame) -> Sheet:
        return Sheet.of(name, frame, "row")

    def sheets(self, file: File | None) -> list[Sheet]:
        assert file
        return [read_file(file, self.needs())]

    def needs(self) -> Needs:
        study, seats = self.study, [*self.seats(), *self.truths()]
        keys = frozenset([*self.keys(), *filter(None, (seat.column for seat in seats))])
        rated = [self.rating_names(variable, seat) for variable in study.variables for seat in seats]
        return Needs(
            wanted=keys.union(*rated),
            keys=keys,
            categories=frozenset(label for v in study.variables for label in (*v.categories, *v.recode)),
            marks=frozenset(mark for variable in study.variables for mark in variable.missing),
            sheet=study.sheet and self._filled(study.sheet, self.source.fields),
            header_rows=1 if study.header_rows is None else study.header_rows,
            block=study.cells,
            encoding=study.encoding,
            decimal=study.decimal,
            records=study.records,
            rater=self.source.rater,
            reference=study.reference,
            confirmed=study.confirmed,
            keeps_empty_rows=study.counts_blanks or study.pair_by is not None,
            may_lack=len(study.sources) > 1,
            variables=len(study.variables),
            has_spans=study.has_spans,
            has_scores=any(variable.kind.has_scores for variable in study.variables),
        )

    def keys(self) -> list[str]:
        """The columns that say what a row is about."""
        columns = self.study.columns
        others = (*columns.of(FACETS), columns.cluster, columns.frequency)
        return [*self.item, *filter(None, others), *self.study.where, *columns.context, *columns.of_spans.values()]

    def truths(self) -> list[Seat]:
        """The reference's seat, if it has columns of its own in this file."""
        is_here = any(self._truth(variable) for variable in self.study.variables)
        return [Seat(self.study.reference, is_truth=True)] * is_here

    def _truth(self, variable: Variable) -> str | None:
        own = variable.reference
        return own.column if own and own.path == (self.source.path if self.source.is_reference else None) else None

    def patterns(self, variable: Variable) -> list[str]:
        """Of a variable's columns, with the shape's blank still in them. Empty leaves that to the file."""
        rating = variable.rating or self.usual_column(variable) or ()
        names = rating.values() if isinstance(rating, Mapping) else [rating] if isinstance(rating, str) else rating
        fields = {facet.name: level for facet, level in self.source.slice.levels} | {"variable": variable.name or ""}
        return [self._filled(name, fields) for name in names]

    def rating_names(self, variable: Variable, seat: Seat) -> list[str]:
        if seat.is_truth:
            return [name.replace("{variable}", variable.name or "") for name in filter(None, [self._truth(variable)])]
        return [name.replace(self.blank, seat.name or "") for name in self.patterns(variable)]

    @staticmethod
    def _filled(pattern: str, fields: Mapping[str, str]) -> str:
        for name, text in fields.items():
            pattern = pattern.replace(f"{{{name}}}", text)
        return pattern

    def pick(self, sheet: Sheet) -> Picked:
        return Picking(self, sheet).picked()

    def may_lack(self) -> list[str]:
        """The columns that other files may supply, by the items' ids."""
        columns = self.study.columns
        truths = [name for v in self.study.variables for seat in self.truths() for name in self.rating_names(v, seat)]
        by_id = [*columns.of((*OF_ITEMS, RATER_GROUP)), *filter(None, [columns.cluster])] if self.item else []
        return [*by_id, *truths, *columns.context, *filter(None, [columns.of_spans.get("text")])]
