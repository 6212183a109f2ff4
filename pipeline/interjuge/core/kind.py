"""What a kind of variable must say of itself. The kinds are in `interjuge.kinds`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal

if TYPE_CHECKING:
    from polars import Series as Texts

    from interjuge.core.arrays import Array
    from interjuge.core.dataset import VariableData
    from interjuge.core.problem import Problem
    from interjuge.core.study import Variable

MISSING, REFUSED = -1, -2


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


class Kind(ABC):
    """`key` is the config's `type`, and `keys` are those of the config's keys for a variable that apply to it.

    It needs `least_categories`, and its cells come in at most `most_spellings`. Its ratings are numbers if it
    `has_scores`, and its categories are ranked if it `is_ordered`. If it `is_cross_tabulated`, two raters make one
    table of its categories, which `counts` can give and a matrix of weights can weigh.
    """

    key: ClassVar[str]
    keys: ClassVar[frozenset[str]]
    least_categories: ClassVar[int]
    most_spellings: ClassVar[int | None]
    has_scores: ClassVar[bool] = False
    is_ordered: ClassVar[bool] = False
    is_cross_tabulated: ClassVar[bool] = False

    @property
    def checked_as(self) -> Kind:
        """The kind to which the coefficients that a config asks for must apply."""
        return self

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
