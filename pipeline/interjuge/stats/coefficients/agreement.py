"""Observed agreement, with no correction for chance.

    pₒ = the mean over items of Σₖ mₖ(mₖ - 1) / (m(m - 1))

where mₖ of an item's m ratings are in category k. For two raters, it is the share of items on which they agree.
Checked against R's irrCAC and against NLTK.
"""

from interjuge.stats.coefficients.base import Convention, Modelled
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit, proportion
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model, fixed, pairwise
from interjuge.stats.tallies import Patterns, Sample


class PercentAgreement(Modelled):
    name = "percent_agreement"
    sources = ()
    convention = Convention("share", None, None)
    needs = "matches"

    def model(self, patterns: Patterns, metric: Metric) -> Model:
        return fixed(pairwise(patterns, metric), 1.0)

    def sample(self, design: Design) -> Sample:
        return design.sample.paired()

    def fit_on(self, design: Design, sample: Sample) -> Fit:
        return proportion(sample, self.model(sample.patterns, self.metric(design)), design.confidence)
