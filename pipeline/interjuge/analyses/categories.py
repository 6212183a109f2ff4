"""The table of categories, and the agreement on each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part, by_category, held
from interjuge.core.estimate import Undefined, Value
from interjuge.stats.categories import Confusion, coincidences, confusions, specific_agreement
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.metrics import distances
from interjuge.stats.tables import CategoryTable, Coincidences, Crosstab
from interjuge.stats.tallies import against_the_rest


@dataclass(frozen=True, eq=False)
class ByCategory(Part):
    """By label, the `specific` agreement and the `kappas` against the rest: none for two raters' two categories."""

    table: CategoryTable
    specific: Mapping[str, Value]
    kappas: Mapping[str, Value]
    confusions: tuple[Confusion, ...]

    def statistics(self) -> dict[str, Value]:
        name = "category_kappa" if isinstance(self.table, Crosstab) else "fleiss_category_kappa"
        return by_category("specific_agreement", self.specific) | by_category(name, self.kappas)

    def holding(self, other: Self) -> Self:
        return replace(self, specific=held(self.specific, other.specific), kappas=held(self.kappas, other.kappas))


def categories(question: Question) -> Sequence[ByCategory]:
    design, labels = question.design, question.design.variable.categories
    tables: list[CategoryTable]
    if design.has_table:
        counts = design.table.tables()
        tables, symmetric = [Crosstab(own) for own in counts.astype(np.int64)], [own + own.T for own in counts]
    else:
        symmetric = coincidences(design.patterns)
        tables = [Coincidences(own) for own in symmetric]
    items, binary = design.sample.paired().rows.items, against_the_rest(design.sample)
    specific = specific_agreement(binary.paired(), design.confidence, np.repeat(items, len(labels)))
    kappas: list[Value] = []
    if len(labels) > 2 or not design.has_table:
        kappas = (CohenKappa() if design.has_table else FleissKappa()).fit_on(design, binary).alone()

    def by_label(values: list[Value], group: int) -> dict[str, Value]:
        found = {}
        for index, value in enumerate(values[group * len(labels) : (group + 1) * len(labels)]):
            is_unused = isinstance(value, Undefined) and items[group] and not symmetric[group][index].any()
            found[labels[index]] = Undefined("unused_category") if is_unused else value
        return found

    apart = distances(design.variable, question.choice.pair.weighting)
    return [
        ByCategory(table, by_label(specific, group), by_label(kappas, group), confusions(symmetric[group], apart))
        for group, table in enumerate(tables)
    ]
