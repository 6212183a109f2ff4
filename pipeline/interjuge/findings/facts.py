"""What a finding's field is. The report writes a field as its type says, whatever its name."""

from enum import Enum, auto
from functools import cache
from typing import Annotated, TypeAlias, get_args, get_type_hints


class Fact(Enum):
    CATEGORY = auto()
    CATEGORIES = auto()
    RATER = auto()
    RATERS = auto()
    BAND = auto()
    COEFFICIENT = auto()
    THRESHOLD = auto()
    SHARE = auto()
    P_VALUE = auto()
    COUNT = auto()


Category: TypeAlias = Annotated[str, Fact.CATEGORY]
Categories: TypeAlias = Annotated[tuple[str, ...], Fact.CATEGORIES]
Rater: TypeAlias = Annotated[str, Fact.RATER]
Raters: TypeAlias = Annotated[tuple[str, ...], Fact.RATERS]
Band: TypeAlias = Annotated[str, Fact.BAND]
CoefficientValue: TypeAlias = Annotated[float, Fact.COEFFICIENT]
Threshold: TypeAlias = Annotated[float, Fact.THRESHOLD]
Share: TypeAlias = Annotated[float, Fact.SHARE]
PValue: TypeAlias = Annotated[float, Fact.P_VALUE]
Count: TypeAlias = Annotated[int, Fact.COUNT]


@cache
def facts_of(kind: type) -> dict[str, Fact]:
    """By field, optional ones included. Plain text and flags have none."""
    return {
        name: fact
        for name, hint in get_type_hints(kind, include_extras=True).items()
        for option in (hint, *get_args(hint))
        for fact in getattr(option, "__metadata__", ())
    }
