"""From a model and a sample to estimates with their intervals, for all groups at once."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

import numpy as np

from interjuge.core.arrays import Array, factorize
from interjuge.core.estimate import Basis, Estimate, Reason, Shares, Undefined, Value, Working
from interjuge.stats.algebra import product
from interjuge.stats.inference import jackknife
from interjuge.stats.inference.distributions import quantile, two_sided
from interjuge.stats.inference.influence import NOTHING, Linearised
from interjuge.stats.inference.score import score_limits
from interjuge.stats.model import Model
from interjuge.stats.tallies import Sample

BLOCK = 100_000
"""Groups × cells handled at a time: enough to hide the cost of a call, few enough to stay in the cache."""


@dataclass(frozen=True)
class OtherErrors(Working):
    """Of a kappa: Cohen's (1960) approximate error, and the error if the raters agreed only by chance."""

    se_simple: float | None = None
    se_null: float | None = None


def workings(make: Callable[..., Working], **columns: Array) -> list[Working]:
    """One for each group, from its fields as arrays of shape (groups,). What is not finite is None."""
    rows = np.column_stack(list(columns.values())).tolist()
    return [
        make(**{name: x if math.isfinite(x) else None for name, x in zip(columns, row, strict=True)}) for row in rows
    ]


@dataclass(frozen=True, eq=False)
class Fit:
    """Arrays with one entry for each group, NaN where a figure does not exist.

    `figures` go to the fields of `Estimate` of the same name. `stable` is
    the (centre, spread) of `Basis`. `reason` says why a group that has items may have no value,
    unless one of the `obstacles` is true of it: the last such is then the reason.
    """

    linear: Linearised
    limits: tuple[Array, Array]
    method: str | Array
    figures: dict[str, Array] = field(default_factory=dict)
    working: Sequence[Working] | None = None
    stable: tuple[Array, Array] | None = None
    reason: Reason = "single_category"
    obstacles: Mapping[Reason, Array] = field(default_factory=dict)

    def tested(self, null_se: Array, **errors: Array) -> "Fit":
        """With the test of no agreement beyond chance: z = value / (null error × √design effect)."""
        z = self.linear.value / np.where(null_se > 1e-9, null_se * np.sqrt(self.linear.design_effect), np.nan)
        figures = self.figures | {"z": z, "p": two_sided(z, self.linear.df)}
        return replace(self, figures=figures, working=workings(OtherErrors, se_null=null_se, **errors))

    def alone(self) -> list[Value]:
        """The values of a statistic that will be compared with no other."""
        return replace(self, stable=None).values()

    def values(self) -> list[Value]:
        linear = self.linear
        bounded = np.isfinite(self.limits[0] + self.limits[1])
        low, high = (np.where(bounded, limit, np.nan) for limit in self.limits)
        fields = {"se": linear.se, "ci_low": low, "ci_high": high} | self.figures
        if linear.clustered.any():
            extra = {"clusters": linear.clusters, "design_effect": linear.design_effect}
            fields |= {name: np.where(linear.clustered, a, np.nan) for name, a in extra.items()}
        columns = zip(
            linear.value.tolist(),
            linear.rows.items.tolist(),
            np.broadcast_to(self.method, len(low)).tolist(),
            self._reasons(),
            _records(fields),
            self._workings(),
            self._bases(),
            strict=True,
        )
        return [
            Estimate(
                value,
                round(n),
                interval=method if "ci_low" in figures else None,
                working=working,
                basis=basis,
                **figures,
            )
            if math.isfinite(value)
            else Undefined(reason, Shares(figures.get("po"), figures.get("pe")))
            for value, n, method, reason, figures, working, basis in columns
        ]

    def _workings(self) -> Sequence[Working | None]:
        return [None] * self.linear.rows.groups if self.working is None else self.working

    def _reasons(self) -> list[Reason]:
        linear = self.linear
        reasons = np.where(np.isfinite(linear.observed) & (linear.rows.items > 0), self.reason, "no_shared_items")
        for reason, applies in self.obstacles.items():
            reasons = np.where(applies, reason, reasons)
        return cast("list[Reason]", reasons.tolist())

    def _bases(self) -> list[Basis | None]:
        linear, groups = self.linear, self.linear.rows.groups
        if self.stable is None:
            return [None] * groups
        known = (np.isfinite(self.stable[0] + self.stable[1]) & (self.stable[1] > 0)).tolist()
        pairs = [
            (c, s) if ok else (None, None) for c, s, ok in zip(*(a.tolist() for a in self.stable), known, strict=True)
        ]
        if linear.rows.cluster is None:
            return [Basis(*pair) for pair in pairs]
        rows = linear.cluster_rows
        assert rows.cluster is not None
        cuts = np.searchsorted(rows.group, np.arange(1, groups))
        pulls = zip(np.split(rows.cluster, cuts), np.split(linear.per_cluster(linear.influence), cuts), strict=True)
        return [Basis(centre, spread, *pull) for (centre, spread), pull in zip(pairs, pulls, strict=True)]


def _records(columns: dict[str, Array]) -> list[dict[str, Any]]:
    """For each group, its finite figures by name. Each column is (groups,)."""
    rows = np.column_stack(list(columns.values())).tolist()
    return [{name: x for name, x in zip(columns, row, strict=True) if math.isfinite(x)} for row in rows]


@dataclass(frozen=True, eq=False)
class Block:
    """Some consecutive groups as a dense table of counts, over only the cells that matter to them: (groups, cells)."""

    groups: slice
    rows: slice
    row: tuple[Array, Array]
    counts: Array
    spare: Array
    unanimous: Array
    model: Model


def blocks(sample: Sample, model: Model) -> Iterator[Block]:
    """All the groups, as many at a time as make about BLOCK cells."""
    rows, spare = sample.rows, np.flatnonzero(sample.spare)
    step = max(1, BLOCK // max(sample.patterns.cells, model.shares.shape[1], model.within.shape[1]))
    for start in range(0, rows.groups, step):
        groups = slice(start, min(start + step, rows.groups))
        span = slice(*np.searchsorted(rows.group, [groups.start, groups.stop]).tolist())
        part = rows.only(span)
        cells, number = factorize(np.concatenate([part.cell, spare]))
        part = replace(part, groups=groups.stop - start, group=part.group - start, cell=number[: len(part.cell)])
        yield Block(
            groups,
            span,
            (part.group, part.cell),
            part.counts(len(cells)),
            sample.spare[cells] == sample.typical[groups, None],
            sample.patterns.entries[cells] == 1,
            model if len(cells) == sample.patterns.cells else model.only(cells),
        )


def _correction(block: Block) -> Array:
    """What De grows by when chance draws without replacement: N / (N - 1) for N ratings, (groups,)."""
    if block.model.counted is None:
        return np.ones(len(block.counts))
    ratings: Array = product(block.counts, block.model.counted)
    return np.asarray(ratings / (ratings - 1))


def linearise(sample: Sample, model: Model) -> Linearised:
    """Do and De at each group's shares of the cells. A row's pull on them is their gradient at its cell."""
    rows = sample.rows
    observed, expected = np.empty((2, rows.groups))
    on_observed, on_expected = np.empty((2, len(rows.group)))
    for block in blocks(sample, model):
        do, de, by_do, by_de = block.model.parts(block.counts / block.counts.sum(1, keepdims=True))
        correction = _correction(block)
        # As in Gwet (2014), alpha's error leaves out the correction: scaling both pulls cancels it.
        scale = correction[block.row[0]]
        observed[block.groups], on_observed[block.rows] = do, by_do[block.row] * scale
        # Interval alpha is in the scores' own units, and sheds its rounding noise itself.
        least = NOTHING if model.counted is None else 0
        expected[block.groups] = np.where(de > least, de * correction, np.nan)
        on_expected[block.rows] = by_de[block.row] * scale**2
    return Linearised(rows, observed, expected, on_observed, on_expected, ddof=0 if sample.table else 1)


def fit(sample: Sample, model: Model, method: str, confidence: float, gives_shares: bool = True) -> Fit:
    """`method` is `score`, `wald`, or `jackknife` for measurements, whose range has no known ends.

    If it `gives_shares`, 1 - Do and 1 - De are the observed and the chance agreement.
    """
    linear = linearise(sample, model)
    wald = linear.wald(confidence, model.floor)
    figures = {"wald_low": wald[0], "wald_high": wald[1]}
    if gives_shares and model.counted is None:
        certain = np.isnan(linear.expected) & np.isfinite(linear.observed)
        figures |= {"po": 1 - linear.observed, "pe": np.where(certain, 1, 1 - linear.expected)}
    if method == "jackknife":
        raters = sample.rows.mean(sample.patterns.size[sample.rows.cell])
        limits, spread = jackknife.limits(linear, confidence, raters), jackknife.error(linear, sample.typical)[0]
        if linear.clustered.any():
            alone = linear.unclustered()
            limits = jackknife.envelope(limits, jackknife.limits(alone, confidence, raters))
            spread = np.maximum(spread, jackknife.error(alone, sample.typical)[0])
        return Fit(linear, limits, method, figures, stable=(jackknife.fisher_z(linear.value, sample.typical), spread))
    limits = wald if method == "wald" else _score(sample, model, linear, confidence)
    return Fit(linear, limits, method, figures, stable=_arcsine(sample, model, linear))


def proportion(sample: Sample, model: Model, confidence: float) -> Fit:
    """A share, with the score interval. On a table that is Wilson's (1927) interval."""
    linear = linearise(sample, model)
    return Fit(linear, _score(sample, model, linear, confidence), "wilson" if sample.table else "score")


def _score(sample: Sample, model: Model, linear: Linearised, confidence: float) -> tuple[Array, Array]:
    """With clusters, the items count for their effective number and the quantile is Student's."""
    radius = quantile(confidence, linear.df) ** 2 * linear.design_effect / sample.rows.items
    limits = np.full((2, sample.rows.groups), np.nan)
    for block in blocks(sample, model):
        known = np.isfinite(linear.value[block.groups] + radius[block.groups])
        if known.any():
            counts = block.counts[known]
            allowed = block.spare[known] | (counts > 0)
            found = np.array(score_limits(block.model.evaluate, counts, allowed, radius[block.groups][known]))
            limits[:, block.groups][:, known] = 1 - (1 - found) / _correction(block)[known]
    return linear.within(limits[0], limits[1], model.floor)


def _arcsine(sample: Sample, model: Model, linear: Linearised) -> tuple[Array, Array]:
    """The arcsine of the coefficient, and its error, se / √(1 - value²), both (groups,).

    One agreeing and one split pseudo-item are added first.
    """
    centre, spread = np.empty((2, sample.rows.groups))
    for block in blocks(sample, model):
        kinds = (block.spare & block.unanimous, block.spare & ~block.unanimous)
        counts = block.counts + sum(kind / kind.sum(1, keepdims=True) for kind in kinds)
        n = counts.sum(1)
        p = counts / n[:, None]
        value, gradient = block.model.evaluate(p)
        value = np.clip(value, -0.999, 1)
        variance = (p * (gradient - (p * gradient).sum(1, keepdims=True)) ** 2).sum(1) / n
        centre[block.groups], spread[block.groups] = np.arcsin(value), np.sqrt(variance / (1 - value**2))
    return centre, spread * np.sqrt(linear.design_effect)
