"""The kappas that need more than the shared form: a test against chance, or each rater's own margins."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, combine, pairs_within, ratio, total
from interjuge.core.ratings import Ratings
from interjuge.stats import models
from interjuge.stats.design import Design
from interjuge.stats.fit import Fit, blocks, fit, linearise
from interjuge.stats.linearised import NOTHING, Linearised
from interjuge.stats.metrics import Metric
from interjuge.stats.samples import Rows, Sample, table_sample


def cohen(design: Design, metric: Metric, sample: Sample | None = None) -> Fit:
    """Cohen's kappa, with the errors of Fleiss, Cohen and Everitt (1969) and Cohen's own approximation.

    Checked against R's irr, vcd and psych and against statsmodels.
    """
    sample = sample or design.table
    model, q = models.cohen(sample.patterns, metric), sample.patterns.levels
    result = fit(sample, model, design.method, design.confidence)
    linear, rows = result.linear, sample.rows
    null = np.empty(rows.groups)
    for block in blocks(sample, model):
        table = (block.counts / block.counts.sum(1, keepdims=True)).reshape(-1, q, q)
        p = (table.sum(2)[:, :, None] * table.sum(1)[:, None, :]).reshape(-1, q * q)
        gradient = model.evaluate(p)[1]
        null[block.groups] = (p * (gradient - (p * gradient).sum(1, keepdims=True)) ** 2).sum(1)
    simple = np.sqrt(rows.mean(linear.on_observed**2) * linear.design_effect / rows.items) / linear.expected
    result = replace(result, details={"se_simple": simple})
    if design.interval == "simple":
        result = replace(result, method="simple", limits=linear.wald(design.confidence, model.floor, simple))
    return result.tested(np.sqrt(null / rows.items))


def fleiss(design: Design, metric: Metric, sample: Sample | None = None) -> Fit:
    """Fleiss' kappa on items with any number of ratings, or Scott's pi when the sample is a table.

    The null variance is that of a U-statistic on independent ratings. On complete, unweighted data it
    is the formula of Fleiss, Nee and Landis (1979).
    """
    sample = sample or design.patterns
    model, rows = models.fleiss(sample.patterns, metric), sample.rows
    result = fit(sample, model, design.method, design.confidence)
    table = metric.against(np.eye(sample.patterns.levels))
    first_order, second_order = np.empty((2, rows.groups))
    for block in blocks(sample, model):
        shares = (block.counts / block.counts.sum(1, keepdims=True)) @ block.model.shares
        expected = result.linear.expected[block.groups]
        first_order[block.groups] = (shares * (shares @ table) ** 2).sum(1) - expected**2
        second_order[block.groups] = (shares * (shares @ table**2)).sum(1) - expected**2
    size = sample.patterns.size[rows.cell]
    weight = (size > 1) / rows.per_group(size > 1)[rows.group]
    variance = (second_order - 2 * first_order) * rows.per_group(ratio(2 * weight**2, size * (size - 1)))
    variance += 4 * first_order * rows.per_group((weight - 1 / rows.items[rows.group]) ** 2 / size)
    return result.tested(np.sqrt(np.maximum(variance, 0)) / result.linear.expected)


def conger(design: Design, metric: Metric) -> Fit:
    """Conger (1980): chance is the mean over pairs of raters, each with their own distribution."""
    counted = design.ratings.size >= design.least_ratings
    ratings = design.ratings.units(np.flatnonzero(counted))
    rows, unit, q = Rows.of(ratings), ratings.unit, ratings.levels
    example, who = combine(ratings.group[unit], ratings.rater)
    group = ratings.group[unit[example]]
    counts = total(who * q + ratings.value, ratings.frequency[unit], len(example) * q).reshape(-1, q)
    shares = counts / counts.sum(1, keepdims=True)
    everyone = np.zeros((ratings.groups, q))
    np.add.at(everyone, group, shares)
    raters = np.bincount(group, minlength=ratings.groups)
    distance = metric.against(everyone[group] - shares) / (raters * (raters - 1))[group, None]
    own = (distance * shares).sum(1)
    expected = total(group, own, ratings.groups)
    pull = 2 * (distance[who, ratings.value] - own[who]) * (rows.items[group] / counts.sum(1))[who]
    cell, patterns = design.units
    apart, paired = models.pairwise(patterns, metric)[cell[counted]].T
    observed = rows.per_group(apart) / rows.per_group(paired)
    on_observed = (apart - observed[rows.group] * paired) / rows.mean(paired)[rows.group]
    expected = np.where(expected > NOTHING, expected, np.nan)
    linear = Linearised(rows, observed, expected, on_observed, total(unit, pull, len(apart)))
    near = cohen(design, metric) if design.has_table else fleiss(design, metric)
    return _shifted(design, near, linear, {"po": 1 - observed, "pe": 1 - expected})


def light(design: Design, metric: Metric) -> Fit:
    """Light (1971): the mean of Cohen's kappas over the pairs of raters who share items."""
    if design.has_table:
        return cohen(design, metric)
    ratings = design.ratings
    tables = replace(pair_rows(ratings), cluster=None).merged()
    sample, pairs = table_sample(tables, ratings.levels), tables.groups // ratings.groups
    kappas = linearise(sample, models.cohen(sample.patterns, metric))
    shared = (tables.items > 0).reshape(-1, pairs)
    value = np.where(shared, kappas.value.reshape(-1, pairs), 0).sum(1) / shared.sum(1)
    keys = tables.group * ratings.levels**2 + tables.cell
    per_item = kappas.influence / tables.items[tables.group]
    pull = np.zeros(len(ratings.size))
    for unit, part in _pairs_of(ratings):
        pull += total(unit, per_item[np.searchsorted(keys, part.group * ratings.levels**2 + part.cell)], len(pull))
    rows, pull = Rows.of(ratings).only(ratings.size > 1), pull[ratings.size > 1]
    pull *= (rows.items / shared.sum(1))[rows.group]
    defined = np.where(np.isnan(value), np.nan, 1)
    linear = Linearised(rows, np.nan_to_num(1 - value), defined, -pull, np.zeros_like(pull))
    bias = np.where(shared, _bias(kappas).reshape(-1, pairs), 0).sum(1) / shared.sum(1)
    return replace(_shifted(design, conger(design, metric), linear, {}, bias, least=1), reason="undefined_pair")


def _bias(kappas: Linearised) -> Array:
    """The jackknife bias of Cohen's kappa. Averaging many small tables cuts the noise but keeps this."""
    rows = kappas.rows
    n, observed, expected = (a[rows.group] for a in (rows.items, kappas.observed, kappas.expected))
    distance = kappas.on_observed + observed
    rest = n * n * expected - n * kappas.on_expected + distance
    change = observed / expected - (n * observed - distance) * (n - 1) / rest
    return rows.mean(np.where(rest > 1e-9, (n - 1) * change, 0))


def _shifted(
    design: Design,
    near: Fit,
    linear: Linearised,
    figures: dict[str, Array],
    bias: Array | float = 0,
    least: float = 0,
) -> Fit:
    """The score interval of a `near` kappa, moved onto this estimate and scaled by the ratio of their errors.

    `least` bounds that ratio, for an error that small tables understate. Clusters never lower it.
    """
    wald = linear.wald(design.confidence, -1)
    scales = np.nan_to_num([ratio(linear.se, near.linear.se), ratio(linear.plain_se, near.linear.plain_se)])
    scale = np.where(scales > least, scales, 1).max(0)
    low, high = (linear.value - bias + (limit - near.linear.value) * scale for limit in near.limits)
    limits = linear.within(low, high, -1)
    assert near.stable
    centre = np.arcsin(np.clip(np.sin(near.stable[0]) + linear.value - near.linear.value, -1, 1))
    figures = figures | {"wald_low": wald[0], "wald_high": wald[1]}
    method = "wald" if design.method == "wald" else "shifted_score"
    return Fit(linear, wald if method == "wald" else limits, method, figures, stable=(centre, near.stable[1] * scale))


def _pairs_of(ratings: Ratings) -> Iterator[tuple[Array, Rows]]:
    """Every two ratings of a unit as a row of a table, with that unit. Group g·pairs + k is the k-th pair."""
    raters = len(ratings.raters)
    pairs = raters * (raters - 1) // 2
    number = np.zeros((raters, raters), np.intp)
    number[np.triu_indices(raters, 1)] = np.arange(pairs)
    units, value = Rows.of(ratings), ratings.value.astype(np.intp)
    for i, j in pairs_within(ratings.unit):
        rows = units.only(unit := ratings.unit[i])
        group = rows.group * pairs + number[ratings.rater[i], ratings.rater[j]]
        yield (
            unit,
            replace(rows, groups=rows.groups * pairs, group=group, cell=value[i] * ratings.levels + value[j]),
        )


def pair_rows(ratings: Ratings) -> Rows:
    """The table of every pair of raters in every group, pairs in the raters' order."""
    groups = ratings.groups * len(ratings.raters) * (len(ratings.raters) - 1) // 2
    parts = [Rows.of(ratings).only(slice(0)), *(rows.merged() for _, rows in _pairs_of(ratings))]
    return Rows.joined(parts, groups).merged()
