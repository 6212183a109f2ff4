"""What only measurements have: their errors, two raters' differences, each rater's range, and the extreme items."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from interjuge.analyses.question import Question
from interjuge.core.analysis import Part
from interjuge.core.arrays import Array
from interjuge.core.estimate import Value
from interjuge.stats.coefficients.icc import ICC_2_1
from interjuge.stats.differences import Differences, LimitsOfAgreement
from interjuge.stats.extremes import Extremes, ScoreRange, extremes, score_ranges
from interjuge.stats.scores.errors import Errors


@dataclass(frozen=True, eq=False)
class Bias(Part):
    """The first of two raters minus the second: its `mean`, and the `lower` and the `upper` limit of agreement.

    `slope` is that of the difference on the items' means. The `cloud` has rows of (mean, difference, items).
    """

    mean: Value
    lower: Value
    upper: Value
    slope: Value
    cloud: Array

    @property
    def limits(self) -> tuple[float, float] | None:
        """Those of agreement."""
        working = self.mean.working
        return (working.limit_low, working.limit_high) if isinstance(working, LimitsOfAgreement) else None

    def statistics(self) -> dict[str, Value]:
        limits = {"lower_limit_of_agreement": self.lower, "upper_limit_of_agreement": self.upper}
        return {"mean_difference": self.mean, **limits, "proportional_bias": self.slope}

    def holding(self, other: Self) -> Self:
        return replace(
            self,
            mean=self.mean.holding(other.mean),
            lower=self.lower.holding(other.lower),
            upper=self.upper.holding(other.upper),
            slope=self.slope.holding(other.slope),
        )


@dataclass(frozen=True)
class Ranges(Part):
    """Of each rater who gave a score, the reference included."""

    each: tuple[ScoreRange, ...]


def bias(question: Question) -> Sequence[Bias | None]:
    design = question.design
    if design.named_raters != 2:
        return question.nothing
    own = Differences(design.scores.ratings, design.values, design.confidence)
    return list(map(Bias, own.means(), own.limits(-1), own.limits(1), own.slopes(), own.clouds()))


def errors(question: Question) -> Sequence[Errors | None]:
    """Those of the headline if it is an ICC. Scores have them in any case, for absolute agreement."""
    design = question.design
    usual = (
        ICC_2_1.errors(design)
        if design.variable.kind.has_scores and not question.choice.headline.takes_repeats
        else None
    )
    return usual or question.choice.headline.errors(design) or question.nothing


def ranges(question: Question) -> Sequence[Ranges | None]:
    return list(map(Ranges, score_ranges(question.readings))) if question.design.named_raters else question.nothing


def extreme_items(question: Question) -> Sequence[Extremes | None]:
    headline = question.choice.headline
    return extremes(question.design, headline, question.estimates(headline), bool(question.distinct))
