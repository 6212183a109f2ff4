"""Light's kappa: the mean of Cohen's kappas over the pairs of raters who share items.

Light (1971), Psychol Bull 76:365-377. Checked against R's irr, and the mean of scikit-learn's kappas.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.conger import CongerKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit, linearise
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.shifted import shifted
from interjuge.stats.tallies import MOST_PAIRED_RATERS, Rows, pair_rows, pairs_of, table_sample


class LightKappa(Coefficient):
    name = weighted_name = "light_kappa"
    sources = ("light_kappa",)
    most_raters = MOST_PAIRED_RATERS
    has_mchugh_floor = True

    def for_leaving_out(self, design: Design) -> Coefficient:
        return self if design.has_table else self.for_alike_raters()

    def for_alike_raters(self) -> Coefficient:
        return FleissKappa(self.weighting)

    def fit(self, design: Design) -> Fit:
        """The pairs' kappas are (groups × pairs,). An item's pull is the mean of its pulls on them."""
        cohen = CohenKappa(self.weighting)
        if design.has_table:
            return cohen.fit(design)
        ratings = design.ratings
        tables = replace(pair_rows(ratings), cluster=None).merged()
        sample, pairs = table_sample(tables, ratings.levels), tables.groups // ratings.groups
        kappas = linearise(sample, cohen.model(sample.patterns, self.metric(design)))
        shared = (tables.items > 0).reshape(-1, pairs)
        value = np.where(shared, kappas.value.reshape(-1, pairs), 0).sum(1) / shared.sum(1)
        keys = tables.group * ratings.levels**2 + tables.cell
        per_item = kappas.influence / tables.items[tables.group]
        pull = np.zeros(len(ratings.size))
        for unit, part in pairs_of(ratings):
            pull += total(unit, per_item[np.searchsorted(keys, part.group * ratings.levels**2 + part.cell)], len(pull))
        rows, pull = Rows.of(ratings).only(ratings.size > 1), pull[ratings.size > 1]
        pull *= (rows.items / shared.sum(1))[rows.group]
        defined = np.where(np.isnan(value), np.nan, 1)
        linear = Linearised(rows, np.nan_to_num(1 - value), defined, -pull, np.zeros_like(pull))
        bias = np.where(shared, _bias(kappas).reshape(-1, pairs), 0).sum(1) / shared.sum(1)
        near = CongerKappa(self.weighting).fit(design)
        return replace(shifted(design, near, linear, {}, bias, least=1), reason="undefined_pair")


def _bias(kappas: Linearised) -> Array:
    """The jackknife bias of each table's kappa: (n - 1) × the mean change when an item is left out.

    Averaging many small tables cuts the noise but keeps this.
    """
    rows = kappas.rows
    n, observed, expected = (a[rows.group] for a in (rows.items, kappas.observed, kappas.expected))
    distance = kappas.on_observed + observed
    rest = n * n * expected - n * kappas.on_expected + distance
    change = observed / expected - (n * observed - distance) * (n - 1) / rest
    return rows.mean(np.where(rest > 1e-9, (n - 1) * change, 0))
