"""A row for each item, and a column for each rater."""

from collections.abc import Collection, Iterable

from interjuge.core.study import Variable
from interjuge.read.columns import Titles
from interjuge.read.shapes.shape import Seat, Shape, Traits


class Wide(Shape):
    traits = Traits(holds_whole_items=True, titles_name_raters=True)

    def fits(self) -> bool:
        return True

    def seats(self) -> list[Seat]:
        return self._seats(self._entries)

    def seats_in(self, titles: Titles, taken: Collection[int]) -> list[Seat]:
        """A rater who is excluded has a seat too, so that their ratings can be counted."""
        pattern = self.patterns(self.study.variables[0])[0]
        if self._is_listed:
            return self.seats()
        apart = [*self.study.candidates, *filter(None, [self.study.reference])]
        taken = {*taken, *(at for name in apart for at in titles.matching(pattern.replace(self.blank, name)))}
        found = [
            name
            for entry in self._entries
            for name in ([entry] if entry in apart else titles.fillers(entry, pattern, self.blank, taken))
        ]
        seated = {at for name in found for at in titles.matching(pattern.replace(self.blank, name))}
        for name in self.study.exclude:
            if seated.isdisjoint(own := titles.matching(pattern.replace(self.blank, name))) and own:
                found.append(name)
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

    def _seats(self, found: Iterable[str]) -> list[Seat]:
        return [Seat(name, index=at if self._is_listed else None) for at, name in enumerate(found)]
