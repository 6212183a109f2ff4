"""The plain mean of several raters' coefficients, each between that rater's own readings of the same items."""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit
from interjuge.stats.inference.influence import Linearised
from interjuge.stats.inference.shifted import shifted
from interjuge.stats.tallies import Rows


def mean_over_raters(
    coefficient: Coefficient, design: Design, values: Array, owner: Array, source: Array, units: Rows
) -> tuple[Fit, Array]:
    """Over the raters whose value is defined; and the pull on it of one item of each of the `units`.

    The groups of the `design` are the seats, with these `values`, each in its `owner` group. Each of its units comes
    from a `source` among the `units`. The interval is that of all these readings as one table, shifted as Light's is.
    """
    ratings, is_defined = design.ratings, np.isfinite(values)
    raters = total(owner, is_defined, units.groups)
    mean = total(owner, np.where(is_defined, values, 0), units.groups) / raters
    counts = is_defined[ratings.group] & (ratings.size > 1)
    pull = total(source[counts], (coefficient.pulls(design) / raters[owner][ratings.group])[counts], len(units.group))
    kept = np.unique(source[counts])
    rows = units.only(kept)
    on_observed, expected = -pull[kept] * rows.items[rows.group], np.where(raters > 0, 1, np.nan)
    linear = Linearised(rows, np.nan_to_num(1 - mean), expected, on_observed, np.zeros(len(kept)))
    together = ratings.units(np.flatnonzero(counts))
    near = coefficient.fit(design.on(replace(together, group=owner[together.group], groups=units.groups)))
    return shifted(design, near, linear, {}, least=1), pull
