"""Brennan and Prediger's coefficient, or PABAK for two raters: chance takes every declared category alike.

    κ = (pₒ - pₑ) / (1 - pₑ)      pₑ = Σ wₖₗ / q², which unweighted is 1/q

Brennan and Prediger (1981), Educ Psychol Meas 41:687-699; Byrt, Bishop and Carlin (1993), J Clin Epidemiol 46:423-429.
Checked against R's irrCAC and epiR, and statsmodels.
"""

from interjuge.stats.coefficients.base import Modelled
from interjuge.stats.design import Design
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model, fixed, mean_weight, pairwise
from interjuge.stats.tallies import Patterns, Sample


class _Uniform(Modelled):
    follows_prevalence = False

    def model(self, patterns: Patterns, metric: Metric) -> Model:
        return fixed(pairwise(patterns, metric), mean_weight(patterns, metric))


class Pabak(_Uniform):
    name = "pabak"
    sources = ("pabak",)
    most_raters = 2


class BrennanPrediger(_Uniform):
    name = weighted_name = "brennan_prediger"
    sources = ("brennan_prediger",)

    def sample(self, design: Design) -> Sample:
        return design.patterns
