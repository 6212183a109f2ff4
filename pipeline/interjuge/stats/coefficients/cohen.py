"""Cohen's kappa: agreement between two raters, beyond what their own uses of the categories would give by chance.

    κ = (pₒ - pₑ) / (1 - pₑ)      pₒ = Σ wₖₗ pₖₗ      pₑ = Σ wₖₗ rₖ cₗ

pₖₗ is the share of items in cell (k, l) of the raters' table, and r and c are its row and column shares. The weight
wₖₗ is 1 on the diagonal and, unweighted, 0 elsewhere. With d = 1 - w, that is κ = 1 - Do/De, as computed here.

Cohen (1960), Educ Psychol Meas 20:37-46; weighted, Cohen (1968), Psychol Bull 70:213-220. The errors are those of
Fleiss, Cohen and Everitt (1969), Psychol Bull 72:323-327.
Checked against R's irr, psych and vcd, statsmodels and scikit-learn.
"""

from dataclasses import dataclass, replace

import numpy as np

from interjuge.core.arrays import Array, matrix
from interjuge.core.estimate import Estimate, Shares, Working
from interjuge.stats.coefficients.base import Modelled
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit, blocks, fit
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Chance, Model, pairwise
from interjuge.stats.tables import CategoryTable, Crosstab
from interjuge.stats.tallies import Patterns, Sample


@dataclass(frozen=True)
class TableSums(Shares):
    """pₒ = `agreed` / n and pₑ = `by_chance` / n²: the sums of the `diagonal`, and of the products of the `margins`."""

    n: int
    agreed: int
    by_chance: int
    diagonal: list[int]
    margins: list[tuple[int, int]]


@dataclass(frozen=True)
class WeightedSums(Shares):
    """The same two sums over all the cells, with their weights."""

    n: int
    agreed: float
    by_chance: float


class CohenKappa(Modelled):
    name = weighted_name = "cohen_kappa"
    sources = ("cohen_kappa",)
    most_raters = 2
    has_mchugh_floor = has_usual_chance = True

    def model(self, patterns: Patterns, metric: Metric) -> Model:
        """Do = Σ dₖₗ pₖₗ and De = Σ dₖₗ rₖ cₗ. `margins`, (q², 2q), turns the shares of the cells into r and c."""
        q, cell = patterns.levels, np.arange(patterns.cells)
        column = np.concatenate([cell // q, q + cell % q])
        margins = matrix(np.tile(cell, 2), column, np.ones(2 * q * q), (q * q, 2 * q))
        return Model(pairwise(patterns, metric), margins, two_sides(metric, q))

    def fit_on(self, design: Design, sample: Sample) -> Fit:
        """With the test against chance, and Cohen's own error: √(pₒ(1 - pₒ) / n) / (1 - pₑ), if unweighted."""
        model = self.model(sample.patterns, self.metric(design))
        result = fit(sample, model, design.method, design.confidence)
        linear, rows = result.linear, sample.rows
        simple = np.sqrt(rows.mean(linear.on_observed**2) * linear.design_effect / rows.items) / linear.expected
        if design.interval == "simple":
            result = replace(result, method="simple", limits=linear.wald(design.confidence, model.floor, simple))
        return result.tested(_null_error(sample, model), se_simple=simple)

    def calculation(self, result: Estimate, table: CategoryTable | None) -> Working | None:
        assert isinstance(table, Crosstab)
        po, pe, counts = result.po, result.pe, table.counts
        if po is None or pe is None:
            return None
        n = int(counts.sum())
        if self.weighting:
            return WeightedSums(po, pe, n, po * n, pe * n * n)
        margins = [(r, c) for r, c in zip(counts.sum(1).tolist(), counts.sum(0).tolist(), strict=True) if r or c]
        by_chance = sum(r * c for r, c in margins)
        return TableSums(po, pe, n, int(counts.trace()), by_chance, counts.diagonal().tolist(), margins)


def two_sides(metric: Metric, q: int) -> Chance:
    """De = Σ dₖₗ rₖ cₗ and its slopes, from shares that hold r and then c: (groups, 2q)."""

    def chance(shares: Array) -> tuple[Array, Array]:
        r, c = shares[:, :q], shares[:, q:]
        slopes = np.concatenate([metric.against(c), metric.against(r)], axis=1)
        return (slopes[:, :q] * r).sum(1), slopes

    return chance


def _null_error(sample: Sample, model: Model) -> Array:
    """The delta method's error at the table of independent raters, pₖₗ = rₖ cₗ: (groups,)."""
    q, variance = sample.patterns.levels, np.empty(sample.rows.groups)
    for block in blocks(sample, model):
        table = (block.counts / block.counts.sum(1, keepdims=True)).reshape(-1, q, q)
        p = (table.sum(2)[:, :, None] * table.sum(1)[:, None, :]).reshape(-1, q * q)
        gradient = model.evaluate(p)[1]
        variance[block.groups] = (p * (gradient - (p * gradient).sum(1, keepdims=True)) ** 2).sum(1)
    return np.asarray(np.sqrt(variance / sample.rows.items))
