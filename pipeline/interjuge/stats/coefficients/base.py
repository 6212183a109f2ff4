"""What a coefficient must say of itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, Self, get_args

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.core.estimate import Estimate, Shares, Value, Working
from interjuge.core.kind import Trait
from interjuge.core.problem import Problem, problem
from interjuge.core.scales import CLINICAL_FLOOR, SCALES, Scale
from interjuge.core.study import Variable, Weighting
from interjuge.stats import metrics
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit, fit
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model
from interjuge.stats.others import OtherLabels, Others
from interjuge.stats.scores.errors import Errors
from interjuge.stats.tables import CategoryTable
from interjuge.stats.tallies import Patterns, Sample


class Convention(NamedTuple):
    """How some coefficients are usually read: on which `scale`, and from which `threshold` they are good enough.

    A scale in the config serves all the coefficients that share the headline's convention.
    """

    key: str
    scale: Scale | None
    threshold: float | None
    has_mchugh_scale: bool = False


KAPPAS = Convention("kappa", SCALES["landis_koch"], CLINICAL_FLOOR, has_mchugh_scale=True)


@dataclass(frozen=True)
class Coefficient(ABC):
    """A family is a subclass, and each of its `forms` an instance. The defaults are a kappa's."""

    weighting: Weighting | None = None

    name: ClassVar[str]
    """The key of the unweighted form."""
    weighted_name: ClassVar[str | None] = None
    """What the keys of the weighted forms start with, if there are any."""
    brief_name: ClassVar[str | None] = None
    """Where the catalogues hold a shorter name for a second mention, if they do."""
    sources: ClassVar[tuple[str, ...]]
    """What its papers are listed under in `references.yaml`."""
    convention: ClassVar[Convention] = KAPPAS
    needs: ClassVar[Trait | None] = "categories"
    most_raters: ClassVar[int | None] = None
    takes_repeats: ClassVar[bool] = False
    """Whether it gives the reliability of one reading from the means of several."""
    has_mchugh_floor: ClassVar[bool] = False
    """Whether McHugh's (2012) least acceptable kappa and share of reliable data apply."""
    follows_prevalence: ClassVar[bool] = True
    """Whether chance draws the categories as often as the raters use them."""
    has_usual_chance: ClassVar[bool] = False
    """Whether its chance agreement is Cohen's or Fleiss', by which the report explains prevalence."""
    has_wald_interval: ClassVar[bool] = True

    @classmethod
    def forms(cls) -> Sequence[Self]:
        return [cls(weighting) for weighting in (None, *(get_args(Weighting) if cls.weighted_name else ()))]

    @property
    def stem(self) -> str:
        """What the catalogues name it under, weights apart."""
        return (self.weighting and self.weighted_name) or self.name

    @property
    def key(self) -> str:
        """The same in the config and in the results."""
        return f"{self.stem}_{self.weighting}" if self.weighting else self.stem

    @property
    def is_share(self) -> bool:
        """Whether it is a plain percentage, which has no scale."""
        return self.convention.scale is None

    @property
    def can_be_headline(self) -> bool:
        return not self.is_share

    @property
    def credit(self) -> Literal["exact", "weighted", "graded"]:
        """What counts as agreement. Only the first two give shares, of observed and of chance agreement."""
        return "weighted" if self.weighting else "exact"

    @property
    def error(self) -> Literal["absolute", "consistency", "absolute_mean", "consistency_mean"]:
        """What counts in the error of measurement that goes with it."""
        return "absolute"

    def obstacle(self, variable: Variable, raters: int, _least: float = 0, /) -> Problem | None:
        """What it needs and this design lacks. The last argument is the lowest score."""
        if "passages" in variable.kind.traits and self.needs != "passages":
            return problem("coefficients.needs.no_spans")
        if self.needs and self.needs not in variable.kind.traits:
            return problem(f"coefficients.needs.{self.needs}")
        if self.weighting == "custom":
            if variable.weights is None:
                return problem("coefficients.needs.weights")
        elif self.weighting and not variable.kind.is_ordered:
            return problem("coefficients.needs.order")
        if self.most_raters and raters > self.most_raters:
            return problem("coefficients.needs.fewer_raters", most=self.most_raters, raters=raters)
        return None

    @property
    def needs_names(self) -> bool:
        """Whether it matters who gave which rating."""
        return self.most_raters is not None

    def obstacle_in(self, design: Design) -> Problem | None:
        """The same, once the ratings are known."""
        ratings = design.ratings
        if found := self.obstacle(design.variable, design.named_raters, float(design.values.min(initial=0))):
            return found
        if ratings.is_anonymous and self.needs_names:
            return problem("coefficients.needs.named_raters")
        if ratings.repeats is not None and not self.takes_repeats:
            return problem("coefficients.needs.one_occasion")
        return None

    def counts_lone_ratings(self, _raters: int, /) -> bool:
        """Whether items rated once enter its chance agreement, under `lone_ratings: count`."""
        return False

    def pair_weighting(self, variable: Variable) -> Weighting | None:
        """That of the kappas of pairs, when this is the headline: its own if it is a kappa, else the variable's."""
        return self.weighting if self.convention == KAPPAS else variable.weighting

    def for_leaving_out(self, _design: Design, /) -> "Coefficient":
        """The one that is given without each rater, when this is the headline."""
        return self

    def for_alike_raters(self) -> "Coefficient":
        """What it comes to if raters are interchangeable, as simulated ones are."""
        return self

    def metric(self, design: Design) -> Metric:
        return metrics.weighted(design.variable, self.weighting)

    @abstractmethod
    def fit(self, design: Design) -> Fit:
        """The coefficient with its error and interval, in every group."""

    def estimate(self, design: Design) -> list[Value]:
        """One value for each group."""
        with np.errstate(all="ignore"):  # what divides by zero is undefined, and is reported as such
            return self.fit(design).values()

    def by_unit(self, design: Design) -> Linearised:
        """To first order, with a row for each unit that it rests on. A row's `cluster` is the position of its unit."""
        tagged = replace(design.ratings, cluster=np.arange(len(design.ratings.size)))
        return self.fit(replace(design, ratings=tagged, interval="wald")).linear

    def pulls(self, design: Design) -> Array:
        """By how much one item of each unit moves the value of its group, to first order: (units,)."""
        linear = self.by_unit(design)
        rows = linear.rows
        assert rows.cluster is not None
        return total(rows.cluster, np.nan_to_num(linear.influence) / rows.items[rows.group], len(design.ratings.size))

    def errors(self, _design: Design, /) -> Sequence[Errors] | None:
        """For each group, the errors of measurement that go with it, if it has its own."""
        return None

    def without_each(self, others: Others) -> Array:
        """Its value without each seat's rater, (seats,); NaN if it has no quick way to that."""
        return np.full(len(others.seats.group), np.nan)

    def chance(self, result: Value) -> float | None:
        """The exact agreement that its own model of chance expects, if it has one."""
        return None if self.weighting else result.pe

    def expected_disagreement(self, result: Estimate, /) -> float | None:
        """De, if it is in a unit that all the slices of a study share."""
        return None if result.pe is None else 1 - result.pe

    def spread(self, _result: Estimate, /) -> tuple[float, float] | None:
        """The standard deviation of the scores and their standard error of measurement, if it implies them."""
        return None

    def calculation(self, result: Estimate, _table: CategoryTable | None, /) -> Working | None:
        """The figures from which a reader can work the result out again."""
        return None if result.po is None or result.pe is None else Shares(result.po, result.pe)


class Modelled(Coefficient):
    """A coefficient of the form 1 - Do/De. Its `model` is all that its errors and intervals need."""

    @abstractmethod
    def model(self, patterns: Patterns, metric: Metric, /) -> Model:
        """Do and De as functions of the shares of these cells."""

    def sample(self, design: Design) -> Sample:
        """The items that it rests on."""
        return design.sample

    def fit(self, design: Design) -> Fit:
        return self.fit_on(design, self.sample(design))

    def fit_on(self, design: Design, sample: Sample) -> Fit:
        """On any sample, such as the tables of pairs of raters. The design gives the weights and the interval."""
        model = self.model(sample.patterns, self.metric(design))
        return fit(sample, model, design.method, design.confidence, gives_shares=self.credit != "graded")

    def without_each(self, others: Others) -> Array:
        if not isinstance(others, OtherLabels):
            return super().without_each(others)
        return others.without(lambda patterns: self.model(patterns, self.metric(others.design)))
