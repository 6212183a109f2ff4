"""The interval of ICC(2,·) for other raters like these, whose levels are taken as normal."""

import numpy as np

from interjuge.core.arrays import total
from interjuge.stats.inference.distributions import chi2_quantile
from interjuge.stats.inference.jackknife import Limits
from interjuge.stats.scores.intervals import log_ratio
from interjuge.stats.scores.scores import Scores


def for_other_raters(scores: Scores, limits: Limits, confidence: float) -> Limits:
    """The `limits` for these raters, on the scale of z, widened by MOVER for the doubt about the levels' variance.

    That variance is L = W - SSE / (N - n), or W if the levels cannot be taken out. It has
    min(k - camps, (Σ ℓ)² / Σ ℓ² - 1) degrees of freedom, for the raters' loads ℓ. The doubt alone never takes the
    lower limit under 0.
    """
    sums, groups = scores.whole, scores.rows.groups
    (between, error), k = sums.variances(2), sums.items.size / sums.items.count
    levels = sums.within_items - scores.has_levels * sums.residual / (sums.items.size - sums.items.count)
    loads, squares = (total(scores.seats.group, scores.load**power, groups) for power in (1, 2))
    df = np.minimum(sums.raters.count - scores.camps, loads**2 / squares - 1)
    z, worst, best = (
        log_ratio(between, error + np.maximum(levels, 0) * (scale - 1), k)
        for scale in (1, *(df / chi2_quantile((1 + side * confidence) / 2, df) for side in (-1, 1)))
    )
    low, high = limits
    return np.maximum(z - np.hypot(z - low, z - worst), np.minimum(low, 0)), z + np.hypot(high - z, best - z)
