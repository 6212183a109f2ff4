"""A set of labels for each rating."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import TYPE_CHECKING

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds.categorical import NOMINAL
from interjuge.stats import severity
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.alpha import NominalAlpha
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.set_alpha import JaccardAlpha, MasiAlpha
from interjuge.stats.design import Design

if TYPE_CHECKING:
    from polars import Series

    from interjuge.core.kind import PartMaker


class Multilabel(Kind):
    key = "multilabel"
    keys = frozenset({"categories", "labels", "no_label"})
    least_categories = 1
    most_spellings = 200_000
    traits = frozenset({"matches", "sets"})
    sentences = "sets"
    whole = "exact_sets"

    def checked_as(self, coefficient: Coefficient) -> Kind:
        """Each label is a question of its own, answered yes or no."""
        return self if _is_for_sets(coefficient.key) else NOMINAL

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.sets import sets_of

        return sets_of(texts, variable, spelling)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.sets import LabelSets

        return LabelSets(variable).holds_rating(text)

    def level_names(self, data: VariableData) -> list[str]:
        categories = data.variable.categories
        return [", ".join(categories[index] for index in sorted(own)) or "∅" for own in data.label_sets]

    def size(self, variable: Variable) -> tuple[int, int]:
        return 1 + len(variable.categories), 0

    def questions(self, data: VariableData) -> Iterator[tuple[Variable, Ratings]]:
        """The whole sets, then a yes/no question for each label.

        The config's headline and coefficients are for the latter, but for those that need sets.
        """
        variable, headline = data.variable, data.variable.headline
        of_sets, of_labels = (headline, None) if _is_for_sets(headline) else (None, headline)
        yield replace(variable, headline=of_sets, coefficients=(), label_sets=data.label_sets), data.ratings
        if variable.coefficients != "all":
            variable = replace(variable, coefficients=tuple(filterfalse(_is_for_sets, variable.coefficients)))
        for own in self.ballots(replace(data, variable=variable)):
            yield replace(own.variable, headline=of_labels), own.ratings.merged()

    def ballots(self, data: VariableData) -> Iterator[VariableData]:
        for index, label in enumerate(data.variable.categories):
            absent = np.array([index not in labels for labels in data.label_sets], np.int8)
            variable = replace(data.variable, kind=NOMINAL, categories=("yes", "no"), label=label)
            yield replace(
                data, variable=variable, ratings=replace(data.ratings, levels=2, value=absent[data.ratings.value])
            )

    def usual(self, _design: Design) -> list[Coefficient]:
        return [NominalAlpha(), MasiAlpha(), JaccardAlpha(), PercentAgreement()]

    def for_pairs(self, headline: Coefficient, _variable: Variable) -> Coefficient:
        return headline

    def rationale(self, _headline: Coefficient) -> str:
        return "sets"

    def parts(self) -> Sequence[PartMaker]:
        return ()

    def severity(self, ratings: Ratings, variable: Variable) -> Array:
        return severity.of_labels(ratings, variable)


def _is_for_sets(key: str | None) -> bool:
    return key is not None and COEFFICIENTS[key].needs == "sets"


MULTILABEL = Multilabel()
