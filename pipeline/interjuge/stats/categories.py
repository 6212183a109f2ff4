"""Where the agreement lies: category by category, the raters' margins, and the confusions."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from interjuge.core.analysis import Confusion
from interjuge.core.arrays import Array, combine, dense, matrix, ratio
from interjuge.core.estimate import ChiSquare, Estimate, Reason, Undefined, Value
from interjuge.stats import kappas, models
from interjuge.stats.design import Design
from interjuge.stats.distributions import chi2_tail, sign_test
from interjuge.stats.fit import proportion
from interjuge.stats.metrics import Nominal
from interjuge.stats.samples import Rows, Sample, against_the_rest


def by_group(rows: Rows) -> list[Rows]:
    """Rows that are in group order, split."""
    cuts = np.searchsorted(rows.group, np.arange(rows.groups + 1)).tolist()
    return [rows.only(slice(start, stop)) for start, stop in pairwise(cuts)]


def coincidences(sample: Sample) -> list[Array]:
    """Krippendorff's matrix for each group: each rating spreads one unit over the others of its item."""
    table, found = sample.patterns.table(), []
    for rows in by_group(sample.paired().rows):
        counts, weight = table[rows.cell], rows.frequency / (sample.patterns.size[rows.cell] - 1)
        pairs = dense((counts.T * weight) @ counts) - np.diag(weight @ counts)
        found.append(np.where(pairs < 1e-9, 0, pairs))
    return found


def _plain(value: float, items: float, reason: Reason) -> Value:
    if not items:
        return Undefined("no_shared_items")
    return Estimate(float(value), round(items)) if np.isfinite(value) else Undefined(reason)


def per_category(design: Design, pairs: list[Array], items: Array) -> list[dict[str, Value]]:
    """Each category's specific agreement, and its kappa against the rest. `pairs` are the symmetric tables."""
    labels, binary = design.variable.categories, against_the_rest(design.sample)
    columns = {"specific_agreement": _specific(binary.paired(), design.confidence, np.repeat(items, len(labels)))}
    if len(labels) > 2 or not design.has_table:
        name, kappa = ("category_kappa", kappas.cohen) if design.has_table else ("fleiss_category_kappa", kappas.fleiss)
        columns[name] = replace(kappa(design, Nominal(), binary), stable=None).values()
    found: list[dict[str, Value]] = [{} for _ in pairs]
    for name, values in columns.items():
        for index, value in enumerate(values):
            group, category = divmod(index, len(labels))
            unused = isinstance(value, Undefined) and items[group] and not pairs[group][category].any()
            found[group][f"{name}[{labels[category]}]"] = Undefined("unused_category") if unused else value
    return found


def _specific(binary: Sample, confidence: float, items: Array) -> list[Value]:
    """With the score interval, from the items that someone put in the category."""
    model = models.specific(binary.patterns)
    used = model.within[:, 1] > 0
    part = replace(binary, rows=binary.rows.only(used[binary.rows.cell]), spare=binary.spare * used)
    values = replace(proportion(part, model, confidence), method="score").values()
    return [
        replace(value, items=round(n)) if isinstance(value, Estimate) else value
        for value, n in zip(values, items.tolist(), strict=True)
    ]


def table_indices(table: Array) -> dict[str, Value]:
    """The highest unweighted kappa that the margins allow, and the indices of Byrt, Bishop and Carlin (1993)."""
    n = table.sum()
    first, second = table.sum(1) / n, table.sum(0) / n
    chance = first @ second
    found = {"kappa_max": _plain((np.minimum(first, second).sum() - chance) / (1 - chance), n, "single_category")}
    if len(table) == 2:
        (a, b), (c, d) = table
        indices = {
            "positive_agreement": 2 * a / (2 * a + b + c),
            "negative_agreement": 2 * d / (2 * d + b + c),
            "prevalence_index": (a - d) / n,
            "bias_index": (b - c) / n,
        }
        found |= {key: _plain(value, n, "unused_category") for key, value in indices.items()}
    return found


def equal_margins(table: Array, rows: Rows) -> dict[str, ChiSquare | Undefined]:
    """McNemar's test, or Stuart and Maxwell's with a generalised inverse.

    With clusters, the covariance sums each cluster's difference of margins (Eliasziw and Donner's form).
    """
    q, key = len(table), "mcnemar" if len(table) == 2 else "stuart_maxwell"
    difference = table.sum(1) - table.sum(0)
    covariance = np.diag(table.sum(1) + table.sum(0)) - table - table.T
    clustered = rows.cluster is not None and len(np.unique(rows.cluster)) < table.sum()
    if rows.cluster is not None and clustered:
        example, cluster = combine(rows.cluster)
        signed = np.concatenate([rows.frequency, -rows.frequency])
        sums = matrix(np.tile(cluster, 2), np.concatenate(np.divmod(rows.cell, q)), signed, (len(example), q))
        covariance = dense(sums.T @ sums)
    variances, axes = np.linalg.eigh(covariance)
    kept = variances > 1e-12 * max(variances[-1], 1)
    if not kept.any():
        if not table.any():
            return {key: Undefined("no_shared_items")}
        if table.trace() < table.sum():
            return {key: Undefined("no_variation")}
        return {key: Undefined("no_disagreement", {"p_exact": 1.0} if q == 2 else {})}
    chi2, df = float(((difference @ axes[:, kept]) ** 2 / variances[kept]).sum()), int(kept.sum())
    details = {}
    if q == 2 and not clustered:
        b, c = float(table[0, 1]), float(table[1, 0])
        corrected = max(abs(b - c) - 1, 0) ** 2 / (b + c)
        details = {
            "p_exact": sign_test(b, c),
            "chi2_corrected": corrected,
            "p_corrected": chi2_tail(corrected, 1),
        }
    return {key: ChiSquare(chi2, df, chi2_tail(chi2, df), details)}


def confusions(pairs: Array, distances: Array, most: int = 10) -> tuple[Confusion, ...]:
    """The pairs of categories that cost the coefficient most, from a symmetric table."""
    first, second = np.nonzero(np.triu(pairs * distances, 1))
    cost = pairs[first, second] * distances[first, second]
    share = ratio(cost, cost.sum())
    return tuple(
        Confusion(int(first[k]), int(second[k]), float(pairs[first[k], second[k]]), float(share[k]))
        for k in np.argsort(-cost.round(9), kind="stable")[:most]
    )
