"""How many more items would settle an interval that holds a threshold."""

import math
from typing import Literal, TypeAlias

import numpy as np

from interjuge.core.estimate import Estimate
from interjuge.stats.coefficients.icc import MeanSquares
from interjuge.stats.scores.anova import agreement_limits

MOST_GROWTH = 100
WIDEST_MARGIN = 0.5
"""Past this, a margin is nothing like a multiple of a standard error, and follows no square root."""

Obstacle: TypeAlias = Literal["near", "wide", "raters"]
"""Why there is no number: the estimate is too near the threshold, the interval too wide, or raters are what lacks."""


def more_items(value: Estimate, items: int, threshold: float, confidence: float = 0.95) -> int | Obstacle:
    """Roughly how many more items would take the interval clear of a threshold within it, if the estimate held.

    The margin falls with the square root of the items. The F interval of ICC(2,·) also depends on the number of
    raters, and its margin does not fall to zero, so those limits are worked out for the larger study.
    """
    assert value.limits
    gap = abs(value.estimate - threshold)
    margin = abs(value.limits[value.estimate < threshold] - value.estimate)
    growth = (margin / gap) ** 2 if gap else math.inf
    is_wide = margin > WIDEST_MARGIN
    if value.interval == "f" and isinstance(working := value.working, MeanSquares) and working.rater_p is not None:
        projected = _growth_of_agreement(value, working, threshold, confidence)
        if projected is None and (working.rater_p < 0.05 or growth <= MOST_GROWTH):
            return "raters"
        growth, is_wide = projected or math.inf, is_wide and not projected
    if is_wide or growth > MOST_GROWTH:
        return "wide" if is_wide else "near"
    more = math.ceil(items * (growth - 1))
    step = 10 ** max(len(str(more)) - 2, 1 if more > 10 else 0)
    return int(math.ceil(more / step) * step)


def _growth_of_agreement(icc: Estimate, working: MeanSquares, threshold: float, confidence: float) -> float | None:
    """By how much to multiply the items for the F limits of ICC(2,·) to clear the threshold, within `MOST_GROWTH`.

    The variances of items, raters and residuals stay as estimated, so the raters' mean square grows with the items.
    """
    items, raters, error = working.ms_items, working.ms_raters, working.ms_error
    k = round(working.df2 / working.df1) + 1
    single = (items - error) / (items + (k - 1) * error + k * (raters - error) / icc.items)
    if not math.isclose(single, icc.estimate, abs_tol=1e-9):  # the mean of k ratings: Spearman and Brown, backwards
        threshold /= k - (k - 1) * threshold
    growth = np.geomspace(1, MOST_GROWTH, 500)[1:]
    squares = np.array(np.broadcast_arrays(items, np.maximum(error + (raters - error) * growth, raters), error))
    with np.errstate(all="ignore"):
        low, high = agreement_limits(squares, icc.items * growth, k, confidence)
    clear = growth[low > threshold if single > threshold else high < threshold]
    return float(clear[0]) if len(clear) else None
