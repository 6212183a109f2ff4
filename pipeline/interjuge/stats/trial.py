"""A candidate's kappa with a panel, less the panel's own, with a score interval for the difference itself.

    difference = Do(panel) / d(b, b) - Do(candidate, panel) / d(a, b)

a and b are the candidate's and the panel's mean shares of the categories, and d(a, b) = Σ dₖₗ aₖ bₗ. An item's
ratings from both sides are one cell. Two separate intervals, joined by MOVER, would flatter the candidate.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Estimate, Value
from interjuge.stats.coefficients.between import CrossKappa, across, side_of
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import fit
from interjuge.stats.metrics import Metric
from interjuge.stats.model import Model, pairwise, pooled
from interjuge.stats.tallies import Patterns, Rows, Sample


def less_the_panel(design: Design, cross: CrossKappa) -> list[Value]:
    """For each group. The candidate is the first side, and every unit has two ratings or more of the second."""
    ratings, cell, patterns, levels = cross.cells(design)
    rows, q = replace(Rows.of(ratings), cell=cell).merged(), ratings.levels
    typical = np.maximum(np.rint(rows.mean(patterns.size[rows.cell] - 1)), 2)
    unseen, size = _unseen(q, levels, np.unique(typical))
    cells = patterns.then(unseen)
    sample = Sample(rows, cells, np.concatenate([np.zeros(patterns.cells), size]), typical)
    halves = fit(sample, _halved(cells, cross.metric(design)), design.method, design.confidence, gives_shares=False)
    return list(map(_doubled, halves.alone()))


def _unseen(q: int, levels: Array, sizes: Array) -> tuple[Patterns, Array]:
    """The candidate says k, and a panel of each size all says l, or is split evenly between k and l."""
    size, first, second, is_split = (axis.ravel() for axis in np.meshgrid(sizes, levels, levels, [False, True]))
    with_first = is_split * (size - size // 2)
    value = np.column_stack([first, q + first, q + second]).ravel()
    count = np.column_stack([np.ones(len(size)), with_first, size - with_first]).ravel()
    return Patterns(len(size), 2 * q, np.repeat(np.arange(len(size)), 3), value, count).merged(), size


def _halved(cells: Patterns, metric: Metric) -> Model:
    """Half the difference lies between -1 and 1, like a kappa. It is 1 - Do/De for a De of 1."""
    q, cross, own_chance = cells.levels // 2, across(cells, metric), pooled(metric)

    def observed(within: Array, shares: Array) -> tuple[Array, Array, Array]:
        (theirs, by_shares), (own, by_own) = cross.chance(shares), own_chance(shares[:, q:])
        expected = np.column_stack([theirs, -own])
        terms = within / expected
        slopes = -(terms / expected)[:, :1] * by_shares
        slopes[:, q:] += (terms / expected)[:, 1:] * by_own
        return 1 + terms.sum(1) / 2, 1 / (2 * expected), slopes / 2

    within = np.column_stack([cross.within[:, 0], pairwise(side_of(cells, 1), metric)[:, 0]])
    return Model(within, cross.shares, lambda shares: (np.ones(len(shares)), np.zeros_like(shares)), observed)


def _doubled(half: Value) -> Value:
    if not isinstance(half, Estimate):
        return half
    figures = {name: getattr(half, name) for name in ("estimate", "se", "ci_low", "ci_high", "wald_low", "wald_high")}
    return replace(half, **{name: x and 2 * x for name, x in figures.items()})
