"""A study too large to analyse or to print, refused before anything is computed."""

import math
from collections.abc import Iterator

import numpy as np

from interjuge.core import limits
from interjuge.core.arrays import Array, factorize
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read.checks.pages import printed_cells
from interjuge.read.observations import Observations

FIGURE = 100
"""The cells of a matrix that take as long as a rater's sensitivity and specificity for one category."""
FEW_ITEMS, SLOWER = 20, 6
"""On fewer items, the search for an interval takes this many times longer."""


def too_large(seen: Observations, study: Study) -> Iterator[Problem]:
    for what, count, limit in _sizes(seen, study):
        if count > limit:
            yield problem(f"items.too_many.{what}", study.config_name, count=count, limit=limit)
            return


def _sizes(seen: Observations, study: Study) -> Iterator[tuple[str, int, int]]:
    """What is counted, its count and its limit."""
    groups = len(seen.slices) + len(seen.slices.wholes) * (seen.slices.parts > 1)
    questions, cells = map(sum, zip(*(variable.kind.size(variable) for variable in study.variables), strict=True))
    subsets = 1 + math.comb(len(seen.rater_groups) + 1, 2)  # all the raters, each group of them, and each two
    subsets += 2 * len(study.candidates)
    yield "analyses", groups * questions * subsets, limits.ANALYSES
    yield "cells", groups * cells * subsets, limits.TABLE_CELLS
    figures = questions + sum(len(variable.categories) for variable in study.variables)
    most = groups * len(seen.raters)  # raters are only counted slice by slice if they might be too many
    if (study.reference or seen.occasions) and most * (FIGURE * figures + SLOWER * cells) > limits.REFERENCE_CELLS:
        items = _items_of_raters(seen, study)
        matrices = int(np.where(items < FEW_ITEMS, SLOWER, 1).sum())
        yield (
            "reference" if study.reference else "occasions",
            len(items) * FIGURE * figures + matrices * cells,
            limits.REFERENCE_CELLS,
        )
    if most * figures > limits.RATER_FIGURES:
        yield "raters", len(_items_of_raters(seen, study)) * figures, limits.RATER_FIGURES
    if "pdf" in study.outputs and study.path:  # settings given in Python write no file
        yield "pdf", printed_cells(seen, study), limits.PDF_CELLS


def _items_of_raters(seen: Observations, study: Study) -> Array:
    """Of each rater but the reference, in each slice in which they rate, and then in all arms together."""
    raters, kept, frequency = len(seen.raters), seen.rated, seen.origins.frequency
    if study.reference in seen.raters:
        kept = kept & (seen.rater != seen.raters.index(study.reference))
    rows = np.nonzero(kept)[0]
    own = seen.group[rows].astype(np.int64)
    groups = [own, seen.slices.whole_of(own)] if seen.slices.parts > 1 else [own]
    seats = (factorize(group * raters + seen.rater[kept])[1] for group in groups)
    return np.concatenate([np.bincount(seat, None if frequency is None else frequency[rows]) for seat in seats])
