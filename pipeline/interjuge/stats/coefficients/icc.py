"""The six intraclass correlations, on every item that has two scores or more: between / (between + error).

               between                              error
    ICC(1,1)   (SSB - (n - 1)W) / (N - Σ nᵢ²/N)     W, the variance within items
    ICC(2,1)   T - W                                W
    ICC(3,1)   V - E                                E, the residual variance

`stats/scores/sums.py` defines the variances. Repeated readings add H to the error, which is thus that of one reading.
For the mean of the raters, the error is divided by K, the harmonic mean of the items' numbers of scores.

On complete scores these are the formulas of Shrout and Fleiss (1979), Psychol Bull 86:420-428, such as
ICC(2,1) = (R - E) / (R + (k - 1)E + k(C - E)/n). Checked against their table, R's psych, irr and lme4, and Pingouin.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate, Working
from interjuge.core.scales import SCALES
from interjuge.stats.coefficients.base import Coefficient, Convention
from interjuge.stats.design import Design
from interjuge.stats.inference.distributions import FOR_TESTS, f_tail
from interjuge.stats.inference.fit import Fit, workings
from interjuge.stats.inference.jackknife import Limits, envelope, from_z
from interjuge.stats.others import Others
from interjuge.stats.scores import intervals
from interjuge.stats.scores.anova import Anova, has_f_limits
from interjuge.stats.scores.errors import Errors, errors
from interjuge.stats.scores.other_raters import for_other_raters
from interjuge.stats.scores.scores import Scores
from interjuge.stats.tables import CategoryTable

ICCS = Convention("icc", SCALES["koo_li"], 0.75)


@dataclass(frozen=True)
class MeanSquares(Working):
    """With the F test that items differ, which has no `f` if there is no error at all.

    `rater_p` tests that the raters' levels are equal, in model 2. `sem` and `sd` are the roots of the error variance
    and of the total variance.
    """

    f: float | None
    df1: float
    df2: float
    ms_items: float
    ms_raters: float
    ms_error: float
    rater_p: float | None
    sem: float
    sd: float


@dataclass(frozen=True)
class Variances(Working):
    """ICC = 1 - error / total."""

    error: float
    total: float


@dataclass(frozen=True, kw_only=True)
class Icc(Coefficient):
    """Model 1 is one-way; 2 is two-way, for absolute agreement; 3 is two-way, for consistency.

    It is the reliability of one rating, or of the `average` of the k.
    """

    model: int
    average: bool = False

    name = brief_name = "icc"
    sources = ("icc",)
    convention = ICCS
    needs = "numbers"
    has_wald_interval = False
    takes_repeats = True

    @classmethod
    def forms(cls) -> Sequence[Self]:
        return [cls(model=model, average=average) for average in (False, True) for model in (1, 2, 3)]

    @property
    def stem(self) -> str:
        return f"{self.name}_{self.model}_{'k' if self.average else 1}"

    @property
    def credit(self) -> Literal["graded"]:
        return "graded"

    @property
    def error(self) -> Literal["absolute", "consistency", "absolute_mean", "consistency_mean"]:
        if self.model == 3:
            return "consistency_mean" if self.average else "consistency"
        return "absolute_mean" if self.average else "absolute"

    @property
    def needs_names(self) -> bool:
        return self.model > 1

    def for_leaving_out(self, design: Design) -> Coefficient:
        """On incomplete scores, the raters' levels would have to be found again each time."""
        return self if self.model < 3 or design.is_balanced else Icc(model=2, average=self.average)

    def fit(self, design: Design) -> Fit:
        """The interval is for these raters on new items, and stops at -1.

        Under `interval: wald`, F's takes its place wherever that exists. With clusters, it then holds both.
        """
        scores, confidence = design.scores, design.confidence
        knife, items, anova = scores.jackknife, scores.whole.items, Anova.of(scores, self.model)
        (between, error), k, times = self._variances(scores), items.size / items.count, self._averaged(scores)
        linear = intervals.linearised(knife, between, error / knife.stacked(times))

        def stepped_up(limits: Limits) -> Limits:
            """By Spearman and Brown's formula, in which a low limit runs to minus infinity: there it stops at -1."""
            low, high = (
                np.where(x * (times - 1) <= -1, np.minimum(linear.value, -1), times * x / (1 + (times - 1) * x))
                for x in limits
            )
            return linear.perfect_or(low, high)

        @cache
        def at(level: float) -> tuple[Limits, Limits, Limits]:
            """The jackknife's limits on Fisher's z and on the coefficient, and F's."""
            z = intervals.z_limits(knife, between, error, k, scores.skewness, level)
            by_f = stepped_up(anova.limits(scores, self.model, level))
            low, high = np.where(has_f_limits(scores, self.model), by_f, np.nan)
            return z, stepped_up((from_z(z[0], k), from_z(z[1], k))), (low, high)

        z, limits, classical = at(confidence)
        figures = {"f_low": classical[0], "f_high": classical[1]}
        if self.model == 2:
            low, high = (from_z(x, k) for x in for_other_raters(scores, z, confidence))
            figures["other_raters_low"], figures["other_raters_high"] = linear.within(*stepped_up((low, high)), -1)
        takes_f = np.isfinite(classical[0] + classical[1]) & (design.interval != "score")

        def as_asked(own: Limits, classical: Limits) -> Limits:
            asked = np.where(linear.clustered, envelope(own, classical), classical)
            return np.where(takes_f, asked[0], own[0]), np.where(takes_f, asked[1], own[1])

        df1, df2 = anova.df1 / linear.design_effect, anova.df2 / linear.design_effect
        return Fit(
            linear,
            as_asked(linear.within(*limits, -1), classical),
            np.where(takes_f & ~linear.clustered, "f", intervals.METHOD),
            figures=figures | {"p": np.where(linear.clusters > 1, f_tail(anova.f, df1, df2), np.nan)},
            working=workings(
                MeanSquares,
                f=anova.f,
                df1=df1,
                df2=df2,
                ms_items=anova.squares[0],
                ms_raters=anova.squares[1],
                ms_error=anova.squares[2],
                rater_p=anova.equal_levels(scores) if self.model == 2 else np.full_like(k, np.nan),
                sem=np.sqrt(linear.observed),
                sd=np.sqrt(linear.expected),
            ),
            stable=intervals.stable(linear.value, as_asked(*at(FOR_TESTS)[1:]), k / times),
            obstacles={"too_sparse": ~scores.has_levels & (self.model == 3), "too_few_items": items.count < 2},
        )

    def pulls(self, design: Design) -> Array:
        """On the scale of z, like its interval."""
        scores, found = design.scores, np.zeros(len(design.ratings.size))
        k = scores.whole.items.size / scores.whole.items.count
        found[design.ratings.size > 1] = intervals.pulls(scores.jackknife, *self._variances(scores), k)
        return found

    def errors(self, design: Design) -> list[Errors]:
        scores, knife = design.scores, design.scores.jackknife
        return errors(knife, self._variances(scores)[1] / knife.stacked(self._averaged(scores)), design.confidence)

    def _variances(self, scores: Scores) -> tuple[Array, Array]:
        between, error = scores.stacked.variances(self.model)
        return between, error * scores.jackknife.stacked(np.where(scores.has_levels | (self.model < 3), 1, np.nan))

    def _averaged(self, scores: Scores) -> Array:
        """How many ratings: (groups,)."""
        return 1 / scores.rows.mean(1 / scores.items.size) if self.average else np.ones(scores.rows.groups)

    def without_each(self, others: Others) -> Array:
        """It stays as it is without a rater who shares no item."""
        scores, raters = others.design.scores, len(others.design.ratings.raters)
        seats, size = scores.seats, scores.items.size[scores.ratings.unit]
        sums = scores.without_each_rater()
        inverse = scores.rows.per_group(1 / scores.items.size)[seats.group]
        inverse += seats.total((size > 2) / (size - 1) - 1 / size)
        between, error = sums.variances(self.model)
        error = error * inverse / sums.items.count if self.average else error
        is_defined = (between + error > 1e-12 * scores.whole.unrelated[seats.group]) & (sums.items.count > 1)
        whole, fault = scores.whole.variances(self.model)
        values: Array = (whole / (whole + fault / self._averaged(scores)))[others.seats.group]
        at = np.searchsorted(others.seats.group * raters + others.seats.rater, seats.group * raters + seats.rater)
        values[at] = np.where(is_defined, between / (between + error), np.nan)
        return values

    def expected_disagreement(self, result: Estimate) -> float:
        """The total variance."""
        assert isinstance(result.working, MeanSquares)
        return result.working.sd**2

    def spread(self, result: Estimate) -> tuple[float, float] | None:
        assert isinstance(result.working, MeanSquares)
        return result.working.sd, result.working.sem

    def calculation(self, result: Estimate, _table: CategoryTable | None) -> Working | None:
        """From the mean squares if they give it, as they do where there is an F interval."""
        assert isinstance(result.working, MeanSquares)
        if self == ICC_2_1 and result.f_low is not None and result.working.ms_raters + result.working.ms_error:
            return result.working
        return Variances(result.working.sem**2, result.working.sd**2)


ICC_2_1 = Icc(model=2)
