"""The items rated once: what they do to the headline, and whether they look like the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.estimate import Value
from interjuge.stats.lone import LoneGap, lone_gaps


@dataclass(frozen=True)
class PairedOnly(Part):
    """The headline without the items rated once. It is there only if they count in its chance agreement."""

    result: Value

    def statistics(self) -> dict[str, Value]:
        return {"paired_items_only": self.result}

    def holding(self, other: Self) -> Self:
        return replace(self, result=self.result.holding(other.result))


def paired_only(question: Question) -> Sequence[PairedOnly | None]:
    design, headline, ratings = question.design, question.choice.headline, question.design.ratings
    if not (design.counts_lone and (ratings.size == 1).any() and headline.counts_lone_ratings(len(ratings.raters))):
        return question.nothing
    return list(map(PairedOnly, headline.estimate(replace(design, counts_lone=False, known=design.units))))


def gaps(question: Question) -> Sequence[LoneGap | None]:
    return lone_gaps(question.design)
