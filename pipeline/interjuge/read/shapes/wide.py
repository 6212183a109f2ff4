"""A row for each item, and a column for each rater."""

from collections.abc import Collection

from interjuge.core.study import Variable
from interjuge.read.columns import Titles
from interjuge.read.shapes.shape import Seat, Shape, Traits


class Wide(Shape):
    traits = Traits(holds_whole_items=True, titles_name_raters=True)

    def fits(self) -> bool:
        return True

    def seats(self) -> list[Seat]:
        return self._seats([(name, name) for name in self._entries])

    def seats_in(self, titles: Titles, taken: Collection[int]) -> list[Seat]:
        """A rater who is excluded has a seat too, so that their ratings can be counted."""
        pattern = self.patterns(self.study.variables[0])[0]
        if self._is_listed:
            return self.seats()
        apart = [*self.study.candidates, *filter(None, [self.study.reference])]
        taken = {*taken, *(at for name in apart for at in titles.matching(pattern.replace(self.blank, name)))}
        found = [
            case
            for entry in self._entries
            for case in ([(entry, entry)] if entry in apart else titles.fillers(entry, pattern, self.blank, taken))
        ]
        seated = {at for _, filler in found for at in titles.matching(pattern.replace(self.blank, filler))}
        for name in self.study.exclude:
            if seated.isdisjoint(own := titles.matching(pattern.replace(self.blank, name))) and own:
                found.append((name, name))
        return self._seats(found)

    def usual_column(self, variable: Variable) -> str:
        return "{rater}" if variable.name is None else "{variable}_{rater}"

    @property
    def _entries(self) -> tuple[str, ...]:
        return self.study.raters if self.study.has_truths else self.study.listed_raters

    @property
    def _is_listed(self) -> bool:
        """Whether the config lists the raters' columns, in their order."""
        return not any(self.blank in name for name in self.patterns(self.study.variables[0]))

    def _seats(self, found: list[tuple[str, str]]) -> list[Seat]:
        return [Seat(name, None, filler, at if self._is_listed else None) for at, (name, filler) in enumerate(found)]
