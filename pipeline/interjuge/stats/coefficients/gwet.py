"""Gwet's AC1, and AC2 with weights: chance agreement falls, where kappa's rises, as one category comes to dominate.

    AC = (pₒ - pₑ) / (1 - pₑ)      pₑ = Σ wₖₗ / (q(q - 1)) × Σ πₖ(1 - πₖ)

pₒ and π are those of Fleiss' kappa.

Gwet (2008), Br J Math Stat Psychol 61:29-48. Checked against R's irrCAC.
"""

from interjuge.core.arrays import Array
from interjuge.stats.coefficients.base import Modelled
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model, item_shares, mean_weight, pairwise
from interjuge.stats.tallies import Patterns


class GwetAc(Modelled):
    name, weighted_name = "gwet_ac1", "gwet_ac2"
    sources = ("gwet_ac1",)
    follows_prevalence = False

    def counts_lone_ratings(self, raters: int) -> bool:
        return raters > 2

    def model(self, patterns: Patterns, metric: Metric) -> Model:
        q, distance = patterns.levels, mean_weight(patterns, metric)
        factor = (1 - distance) * q / (q - 1)

        def chance(shares: Array) -> tuple[Array, Array]:
            return 1 - factor * (shares * (1 - shares)).sum(1), factor * (2 * shares - 1)

        return Model(pairwise(patterns, metric), item_shares(patterns), chance, floor=1 - 1 / distance)
