"""The titles of the workbook's columns, by which a filled-in one is read back."""

from functools import cache

from interjuge.core.facets import OF_ITEMS
from interjuge.core.spelling import fold
from interjuge.language import LANGUAGES
from interjuge.language.phrasebook import Phrasebook

ITEM, VARIABLE, RATINGS, SOURCE, DECISION = "item", "variable", "ratings", "source", "decision"
KEYS = (ITEM, *(facet.name for facet in OF_ITEMS), VARIABLE)
OURS = (*KEYS, RATINGS, SOURCE, "disagreement", "majority", "mean", "note", DECISION)
NOTHING = "∅"
"""Stands for an empty set of labels, or a blank that is a category: an empty cell is no decision."""


@cache
def titles_in(language: str) -> dict[str, str]:
    return {name: Phrasebook(language).say(f"workbook.{name}") for name in OURS}


@cache
def _taken() -> frozenset[str]:
    return frozenset(map(fold, [*OURS, *(title for language in LANGUAGES for title in titles_in(language).values())]))


def title_of(name: str, role: str = "rater") -> str:
    """That of a rater's column, or of one of context, which must not pass for one of ours."""
    return f"{name} ({role})" if fold(name) in _taken() else name
