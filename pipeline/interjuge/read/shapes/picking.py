"""A shape's columns in one sheet."""

import re
from collections.abc import Collection, Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING

from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Variable
from interjuge.errors import InputError, stop_on
from interjuge.read.checks.caught import caught_columns
from interjuge.read.columns import Search
from interjuge.read.picked import Cells, Picked
from interjuge.read.sheet import Sheet

if TYPE_CHECKING:
    from interjuge.read.shapes.shape import Seat, Shape


class Picking:
    """Keys come first: a wildcard passes over what is `taken` by them and by the reference."""

    def __init__(self, shape: "Shape", sheet: Sheet) -> None:
        self.shape, self.sheet, self.study = shape, sheet, shape.study
        self.search = search = Search(sheet.name, sheet.titles)
        self.keys = {name: search.one(name) for name in dict.fromkeys(shape.keys())}
        self.truths = [(seat, [self._named(seat, v, ()) for v in self.study.variables]) for seat in shape.truths()]
        self.seats = shape.seats_in(search.titles, set(search.found))
        columns = dict.fromkeys(seat.column for seat in self.seats if seat.column and seat.column not in self.keys)
        self.keys |= {column: search.one(column) for column in columns}
        self.taken, self.optional = set(search.found), set(shape.may_lack())

    def picked(self) -> Picked:
        study, search, sought = self.study, self.search, len(self.search.absent)
        seated = [(seat, [self._cells(seat, variable) for variable in study.variables]) for seat in self.seats]
        if self.shape.traits.titles_name_raters and any(any(own) for _, cells in seated for own in cells):
            self.optional.update(search.absent[sought:])
        self._stop_on_absent()
        at = {name: position for name, position in self.keys.items() if position is not None}
        # A seat that has several ratings of a variable comes as many times.
        each = [(seat, own) for seat, cells in (*seated, *self.truths) for own in zip_longest(*cells, fillvalue=())]
        picked = Picked(
            tuple(seat.name or "" if seat.column is None else at[seat.column] for seat, _ in each),
            tuple(zip(*(own for _, own in each), strict=True)),
            item=tuple(at[name] for name in self.shape.item),
            facets={f: tuple(at[name] for name in own) for f, own in study.columns.facets.items() if {*own} <= {*at}},
            cluster=at.get(study.columns.cluster or ""),
            where=tuple(at[name] for name in study.where if name in at),
            frequency=at.get(study.columns.frequency or ""),
            absent=tuple(dict.fromkeys(search.absent)),
            context={self.sheet.titles.name(at[name]): at[name] for name in study.columns.context if name in at},
            of_spans={role: at[name] for role, name in study.columns.of_spans.items() if name in at},
        )
        stop_on(caught_columns(self.sheet, picked, self.shape.needs().wanted, study))
        return picked

    def _stop_on_absent(self) -> None:
        lacking = [name for name in self.search.absent if name not in self.optional or len(self.study.sources) < 2]
        stop_on([*self.search.twice, *([self.search.lack(lacking, self.study.config_name)] if lacking else [])])

    def _cells(self, seat: "Seat", variable: Variable) -> list[Cells]:
        """Those of each rating of the variable that the seat holds."""
        if not (names := self.shape.rating_names(variable, seat)):
            return [(self._only_other(),)]
        if isinstance(variable.rating, Mapping):
            ticks = [at for at in map(self.search.one, names) if at is not None]
            if 0 < len(ticks) < len(names):
                self._stop_on_absent()
            return [tuple(ticks)]
        found = self._named(seat, variable, self.taken)
        if seat.index is None or not all(found):
            return found
        if len(found) != len(self.seats):
            facts = {"raters": len(self.seats), "count": len(found)}
            raise InputError(problem("columns.unequal_lists", self.sheet.name, **facts))
        return [found[seat.index]]

    def _named(self, seat: "Seat", variable: Variable, taken: Collection[int]) -> list[Cells]:
        found = self.search.several(self.shape.rating_names(variable, seat), taken)
        if (name := seat.name or "")[-1:].isdigit() and len(found) > 1:  # R1* is not for R10
            own = re.compile(rf"(?i){re.escape(name)}(?!\d)")
            found = [at for at in found if at is None or own.search(self.sheet.header[at])] or found
        return [() if at is None else (at,) for at in found] or [()]

    def _only_other(self) -> int:
        """The rating column that the config does not name: the export's one question, or the one column left."""
        self._stop_on_absent()
        sheet = self.sheet
        left = [
            index
            for index, name in enumerate(sheet.header)
            if index not in self.taken and name.strip() and (not sheet.questions or name in sheet.questions)
        ]
        if len(left) != 1:
            raise InputError(problem("columns.which", sheet.name, candidates=[sheet.header[index] for index in left]))
        if not self.taken and Matcher(self.study.variables[0].categories).candidates(title := sheet.header[left[0]]):
            raise InputError(problem("columns.no_header", sheet.name, title=title))
        return left[0]
