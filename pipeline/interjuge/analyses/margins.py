"""Two raters' uses of the categories, set against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.estimate import ChiSquare, Undefined, Value
from interjuge.stats.margins import BinaryIndices, binary_indices, equal_margins, kappa_max


@dataclass(frozen=True)
class Margins(Part):
    """`test` is that they are equal. Only two categories have `indices`."""

    kappa_max: Value
    indices: BinaryIndices | None
    test: ChiSquare | Undefined

    @property
    def test_key(self) -> str:
        return "mcnemar" if self.indices else "stuart_maxwell"

    def statistics(self) -> dict[str, Value]:
        return {"kappa_max": self.kappa_max} | (vars(self.indices) if self.indices else {})


def margins(question: Question) -> Sequence[Margins | None]:
    if not question.design.has_table:
        return question.nothing
    sample = question.design.table
    return [
        Margins(kappa_max(table), binary_indices(table) if len(table) == 2 else None, equal_margins(table, rows))
        for table, rows in zip(sample.tables(), sample.rows.by_group(), strict=True)
    ]
