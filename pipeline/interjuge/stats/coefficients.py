"""Every coefficient on offer: its key, where it applies, and how it is computed.

To add one, add its family to FAMILIES, and its name to each message catalogue.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Literal, get_args

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Value
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Variable, VariableType, Weighting
from interjuge.stats import icc, kappas, metrics, models
from interjuge.stats.design import Design
from interjuge.stats.fit import Fit, fit, proportion
from interjuge.stats.metrics import Metric
from interjuge.stats.models import Model
from interjuge.stats.samples import Patterns, Sample

MOST_PAIRED_RATERS = 50
CATEGORICAL: tuple[VariableType, ...] = ("nominal", "ordinal")
NUMERIC: tuple[VariableType, ...] = ("ordinal", "continuous")


@dataclass(frozen=True)
class Family:
    """A coefficient of the shared form needs only its `model`; any other brings its own `compute`.

    `weighted` is the stem of the keys of its weighted forms. `kind` decides the scale and the wording.
    `sample` picks the items that the model runs on, and `metric` replaces the weights.
    """

    key: str
    model: Callable[[Patterns, Metric], Model] | None = None
    compute: Callable[[Design, Metric], Fit] | None = None
    sample: Callable[[Design], Sample] = attrgetter("sample")
    metric: Callable[[Array], Metric] | None = None
    kind: Literal["share", "kappa", "alpha", "icc"] = "kappa"
    types: tuple[VariableType, ...] = CATEGORICAL
    weighted: str | None = None
    most_raters: int | None = None


@dataclass(frozen=True)
class Coefficient:
    key: str
    family: Family
    weighting: Weighting | None = None

    @property
    def is_kappa(self) -> bool:
        """Whether McHugh's floor and share of reliable data apply."""
        return self.family.key.endswith(("_kappa", "_pi"))

    @property
    def can_be_headline(self) -> bool:
        return self.family.kind != "share"

    def counts_lone_ratings(self, raters: int) -> bool:
        """Whether items rated once enter its chance agreement, under `lone_ratings: count`."""
        return self.family.key in ("fleiss_kappa", "conger_kappa") or (self.family.key == "gwet_ac1" and raters > 2)

    def obstacle(self, variable: Variable, raters: int, least: float = 0) -> Problem | None:
        """What the coefficient needs and this design lacks. `least` is the lowest score."""
        if variable.type not in self.family.types:
            return problem(
                f"coefficients.needs.{ {CATEGORICAL: 'categories', NUMERIC: 'numbers'}.get(self.family.types, 'matches') }"
            )
        if self.weighting and variable.type != "ordinal" and self.weighting != "custom":
            return problem("coefficients.needs.order")
        if self.weighting == "custom" and variable.weights is None:
            return problem("coefficients.needs.weights")
        if self.family.most_raters and raters > self.family.most_raters:
            return problem("coefficients.needs.fewer_raters", most=self.family.most_raters, raters=raters)
        if self.key == "krippendorff_alpha_ratio" and least < 0:
            return problem("coefficients.needs.no_negative_score")
        return None

    def metric(self, design: Design) -> Metric:
        if self.family.metric:
            return self.family.metric(design.values)
        return metrics.weighted(design.variable, self.weighting)

    def estimate(self, design: Design) -> list[Value]:
        """One value for each group."""
        family, metric = self.family, self.metric(design)
        with np.errstate(all="ignore"):
            if family.compute:
                return family.compute(design, metric).values()
            assert family.model
            sample = family.sample(design)
            return fit(sample, family.model(sample.patterns, metric), design.method, design.confidence).values()


def _agreement(design: Design, metric: Metric) -> Fit:
    sample = design.sample.paired()
    return proportion(sample, models.agreement(sample.patterns, metric), design.confidence)


def _scott(design: Design, metric: Metric) -> Fit:
    return kappas.fleiss(design, metric, design.table)


def _pairable(design: Design) -> Sample:
    return design.patterns.paired()


def _icc(model: int, average: bool, design: Design, _metric: Metric) -> Fit:
    return icc.icc(design, model, average)


_alpha = partial(Family, sample=_pairable, kind="alpha", types=NUMERIC)

FAMILIES = (
    Family("percent_agreement", compute=_agreement, kind="share", types=(*CATEGORICAL, "multilabel")),
    Family("cohen_kappa", compute=kappas.cohen, weighted="cohen_kappa", most_raters=2),
    Family("scott_pi", compute=_scott, weighted="scott_pi", most_raters=2),
    Family("fleiss_kappa", models.fleiss, kappas.fleiss, weighted="fleiss_kappa"),
    Family("conger_kappa", compute=kappas.conger, weighted="conger_kappa"),
    Family("light_kappa", compute=kappas.light, weighted="light_kappa", most_raters=MOST_PAIRED_RATERS),
    Family("pabak", models.brennan_prediger, most_raters=2),
    Family(
        "brennan_prediger",
        models.brennan_prediger,
        sample=attrgetter("patterns"),
        weighted="brennan_prediger",
    ),
    Family("gwet_ac1", models.gwet, weighted="gwet_ac2"),
    _alpha("krippendorff_alpha_nominal", models.alpha, types=get_args(VariableType)),
    _alpha("krippendorff_alpha_ordinal", models.alpha_ordinal),
    _alpha("krippendorff_alpha_interval", models.alpha_interval, metric=metrics.Squared),
    _alpha("krippendorff_alpha_ratio", models.alpha, metric=metrics.Ratio),
    *(
        Family(f"icc_{model}_{form}", compute=partial(_icc, model, form == "k"), kind="icc", types=NUMERIC)
        for form in "1k"
        for model in (1, 2, 3)
    ),
)

COEFFICIENTS = {
    key: Coefficient(key, family, weighting)
    for family in FAMILIES
    for weighting in (None, *(get_args(Weighting) if family.weighted else ()))
    for key in [f"{family.weighted}_{weighting}" if weighting else family.key]
}


def weighted_key(family: str, weighting: Weighting | None) -> str:
    return f"{COEFFICIENTS[family].family.weighted}_{weighting}" if weighting else family
