"""One category for each rating, in no order or ranked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from interjuge.core import limits
from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.kind import Kind, Meanings, Spelling
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.stats import severity
from interjuge.stats.coefficients.agreement import PercentAgreement
from interjuge.stats.coefficients.alpha import NominalAlpha, OrdinalAlpha
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.brennan_prediger import BrennanPrediger, Pabak
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.coefficients.gwet import GwetAc
from interjuge.stats.design import Design

if TYPE_CHECKING:
    from polars import Series

    from interjuge.core.kind import PartMaker


class Nominal(Kind):
    key = "nominal"
    keys = frozenset({"categories", "labels"})
    least_categories = 2
    most_spellings = 5 * limits.CATEGORIES
    traits = frozenset({"matches", "categories"})
    sentences = "categories"
    alpha: ClassVar[Coefficient] = NominalAlpha()
    weighted_kappas: ClassVar[tuple[Coefficient, ...]] = ()

    def meanings(self, texts: Series, variable: Variable, spelling: Spelling) -> Meanings:
        from interjuge.read.cells.labels import categories_of

        return categories_of(texts, variable)

    def is_rating(self, text: str, variable: Variable) -> bool:
        from interjuge.read.cells.labels import Labels

        return Labels(variable).holds_rating(text)

    def level_names(self, data: VariableData) -> list[str]:
        return list(data.variable.categories)

    def usual(self, design: Design) -> list[Coefficient]:
        weighting = design.variable.weighting
        beside = [PercentAgreement(), GwetAc(), GwetAc(weighting)]
        if design.has_table:
            return [CohenKappa(weighting), CohenKappa(), *self.weighted_kappas, Pabak(), *beside]
        return [FleissKappa(weighting), FleissKappa(), self.alpha, BrennanPrediger(), *beside]

    def second_opinion(self, design: Design) -> Coefficient | None:
        return None if design.has_table else self.alpha

    def for_pairs(self, headline: Coefficient, variable: Variable) -> Coefficient:
        return CohenKappa(headline.pair_weighting(variable))

    def rationale(self, headline: Coefficient) -> str:
        return headline.name

    def parts(self) -> Sequence[PartMaker]:
        from interjuge.analyses import categories, lone, margins, raters, reference, scores

        return (
            scores.errors,
            margins.margins,
            categories.categories,
            lone.gaps,
            raters.panel_on_categories,
            reference.on_categories,
        )

    def severity(self, ratings: Ratings, variable: Variable) -> Array:
        return severity.of_labels(ratings, variable)


class Ordinal(Nominal):
    key = "ordinal"
    keys = frozenset({"categories", "labels", "weights", "scores"})
    is_ordered = True
    traits = frozenset({"matches", "categories", "numbers"})
    alpha = OrdinalAlpha()
    weighted_kappas = (CohenKappa("linear"), CohenKappa("quadratic"))


NOMINAL, ORDINAL = Nominal(), Ordinal()
