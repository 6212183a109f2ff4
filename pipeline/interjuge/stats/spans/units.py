"""Kappa on units of text. A unit has a label if any of the rater's spans with that label overlaps it.

    κ = 1 - Σ Dₒ / Σ Dₑ      Dₑ = p (1 - q) + q (1 - p)

over the labels (De Vries et al., 2008), where p and q are the shares of the units that each rater gave the label:
Cohen's kappa. With more raters both are the mean share, which is Fleiss'. Only lengths are added, so no unit is ever
listed. A document of u units, a and b of them labelled, adds a (1 - 2q) + b (1 - 2p) + 2pq u to Dₑ to first order, and
the interval is that of a share of those.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, ratio, spans, total
from interjuge.core.estimate import Value
from interjuge.stats.design import Design
from interjuge.stats.spans.documents import Documents
from interjuge.stats.spans.shares import share
from interjuge.stats.spans.stretches import Stretches


def kappa(design: Design, documents: Documents) -> tuple[list[Value], Array, Array]:
    """For each group: kappa, the units compared, and the share of them that a rater gives the label."""
    ratings, rows, found = design.ratings, documents.rows, documents.matching
    assert ratings.marks
    assert ratings.marks.length is not None
    length = ratings.marks.length[ratings.value[(np.cumsum(ratings.size) - ratings.size)[documents.units]]]
    own, labels, raters = found.rows(documents.label), len(design.variable.categories), ratings.size[documents.units]
    row = documents.owner[found.pair[own]]
    a, b, either = (
        found.counts[name][own] / (raters * (raters - 1) / 2)[row]
        for name in ("first_units", "second_units", "either_units")
    )
    observed = total(row, 2 * either - a - b, len(length))
    a, b = (a, b) if design.named_raters == 2 else ((a + b) / 2,) * 2
    cell, units = rows.group[row] * labels + found.label[own], rows.per_group(length)[:, None]
    p, q = (
        ratio(total(cell, rows.frequency[row] * x, rows.groups * labels).reshape(-1, labels), units) for x in (a, b)
    )
    expected = total(row, a * (1 - 2 * q.flat[cell]) + b * (1 - 2 * p.flat[cell]), len(length))
    expected += 2 * (p * q).sum(1)[rows.group] * length
    if design.counts_lone and design.named_raters > 2:
        every = _with_lone_ratings(design, documents.label, p * units, units)
        expected *= ratio((every * (1 - every)).sum(1), (p * (1 - p)).sum(1))[rows.group]
    fit = share(rows, expected - observed, expected, documents.marked, design.confidence, floor=-1)
    return replace(fit, working=None).alone(), units[:, 0], (p + q).sum(1) / 2


def _with_lone_ratings(design: Design, label: int | None, covered: Array, units: Array) -> Array:
    """Each label's share of the units, with the documents seen once: (groups, labels)."""
    lone = design.ratings.units(np.flatnonzero(design.ratings.size == 1))
    marks, labels = lone.marks, covered.shape[1]
    assert marks
    assert marks.length is not None
    assert marks.first is not None
    assert marks.last is not None
    at, unit = spans(marks.size, lone.value), np.repeat(np.arange(len(lone.size)), marks.size[lone.value])
    base = (unit * labels + marks.label[at]) * (int(marks.last.max(initial=0)) + 1)
    fresh = Stretches(base + marks.first[at], base + marks.last[at]).fresh() * (
        (marks.label[at] == label) | (label is None)
    )
    more = total(lone.group[unit] * labels + marks.label[at], lone.frequency[unit] * fresh, covered.size)
    return ratio(covered + more.reshape(covered.shape), units + lone.per_group(marks.length[lone.value])[:, None])
