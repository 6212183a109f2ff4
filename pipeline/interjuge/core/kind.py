"""What a kind of variable must say of itself. The kinds are in `interjuge.kinds`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias

if TYPE_CHECKING:
    from polars import Series as Texts

    from interjuge.analyses.question import Question
    from interjuge.core.analysis import Part
    from interjuge.core.arrays import Array
    from interjuge.core.dataset import VariableData
    from interjuge.core.marks import Marks
    from interjuge.core.problem import Problem
    from interjuge.core.ratings import Ratings
    from interjuge.core.study import Variable
    from interjuge.stats.coefficients.base import Coefficient
    from interjuge.stats.design import Design

    PartMaker: TypeAlias = Callable[[Question], Sequence[Part | None]]
    """Gives one part for each of a question's groups, or None where a group does not have it."""

Trait: TypeAlias = Literal["matches", "categories", "numbers", "sets", "passages"]
"""A coefficient may need that two are often equal; that each is one category; a number; a set of labels; spans."""

MISSING, REFUSED, ABSENT = -1, -2, -3
"""A rating is absent where the file has no cell for it, or the study does not read that cell."""


@dataclass(frozen=True, slots=True)
class Spelling:
    """What the config and the files say of how cells are written.

    Some tools write an empty list both for "not seen" and for "no label applies": it then `is_doubtful`.
    """

    decimal: Literal["comma", "point"] | None = None
    empty_list_is_doubtful: bool = False


@dataclass(frozen=True, eq=False)
class Meanings:
    """The level of each text, or MISSING or REFUSED. `advice` and `recoded` are by position of the text."""

    level: Array
    levels: int
    advice: Mapping[int, Problem]
    recoded: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    scores: Array | None = None
    label_sets: tuple[frozenset[int], ...] = ()
    marks: Marks | None = None


class Kind(ABC):
    """`key` is the config's `type`, and `keys` are those of the config's keys for a variable that apply to it.

    It needs `least_categories`, and its cells come in at most `most_spellings`. Its ratings are numbers if it
    `has_scores`, and its categories are ranked if it `is_ordered`. Its `traits` decide which coefficients apply.

    `sentences` names its family of sentences in the catalogues. If it gives further questions, `whole` names the
    one about the ratings as they stand. A question that `is_a_detail` of another gets no sentences of its own in the
    report. A sample under `few_items` is small.
    """

    key: ClassVar[str]
    keys: ClassVar[frozenset[str]]
    least_categories: ClassVar[int]
    most_spellings: ClassVar[int | None]
    traits: ClassVar[frozenset[Trait]]
    sentences: ClassVar[str]
    whole: ClassVar[str | None] = None
    has_scores: ClassVar[bool] = False
    is_ordered: ClassVar[bool] = False
    is_a_detail: ClassVar[bool] = False
    few_items: ClassVar[int] = 50

    def checked_as(self, _coefficient: Coefficient, /) -> Kind:
        """The kind to which a coefficient that the config asks for must apply."""
        return self

    @property
    def is_cross_tabulated(self) -> bool:
        """Whether two raters make one table of its categories, which `counts` can give and weights can weigh."""
        return "categories" in self.traits

    @property
    def takes_sets(self) -> bool:
        """Whether several labels in a cell are one rating."""
        return not (self.is_cross_tabulated or self.has_scores)

    @abstractmethod
    def meanings(self, texts: Texts, variable: Variable, spelling: Spelling) -> Meanings:
        """What each of the distinct texts of a rating column stands for."""

    @abstractmethod
    def is_rating(self, text: str, variable: Variable) -> bool:
        """Whether one cell plainly holds a rating."""

    @abstractmethod
    def level_names(self, data: VariableData) -> list[str]:
        """Each level as a person would write it."""

    def size(self, variable: Variable) -> tuple[int, int]:
        """The questions that it gives, and the cells of their matrices."""
        return 1, len(variable.categories) ** 2

    def questions(self, data: VariableData) -> Iterator[tuple[Variable, Ratings]]:
        """Each gets an analysis of its own."""
        yield data.variable, data.ratings

    def ballots(self, data: VariableData) -> Iterator[VariableData]:
        """The questions by which an item gets its final label. Each keeps the units as they are."""
        yield data

    @abstractmethod
    def usual(self, design: Design) -> list[Coefficient]:
        """The default headline, then the coefficients that go beside any headline."""

    def second_opinion(self, _design: Design, /) -> Coefficient | None:
        """The one among those that the wording quotes after the headline."""
        return None

    @abstractmethod
    def for_pairs(self, headline: Coefficient, variable: Variable, /) -> Coefficient:
        """What stands for the headline between two raters of a panel, and against the reference."""

    @abstractmethod
    def rationale(self, headline: Coefficient, /) -> str:
        """The message, under `methods.choice`, that says why the default headline is this one."""

    @abstractmethod
    def parts(self) -> Sequence[PartMaker]:
        """What its analyses have beside their coefficients, in the order of the JSON's statistics."""

    @abstractmethod
    def severity(self, ratings: Ratings, variable: Variable, /) -> Array:
        """How badly the raters disagree on each unit, from 0 to 1."""
