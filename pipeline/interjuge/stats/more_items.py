"""How many more items would settle an interval that holds a threshold."""

import math

from interjuge.core.estimate import Estimate, Value


def more_items(value: Value, items: int, threshold: float) -> int | None:
    """Roughly how many more items would take the interval clear of a threshold within it.

    The margin falls with the square root of the items, if the estimate holds. None when the interval is
    clear already, or when the estimate is so near the threshold that 100 times the items would not do.
    """
    if not isinstance(value, Estimate) or not value.limits or not value.limits[0] < threshold < value.limits[1]:
        return None
    gap = abs(value.estimate - threshold)
    margin = abs(value.limits[value.estimate < threshold] - value.estimate)
    if margin > 10 * gap:
        return None
    more = math.ceil(items * ((margin / gap) ** 2 - 1))
    step = 10 ** max(len(str(more)) - 2, 1 if more > 10 else 0)
    return int(math.ceil(more / step) * step)
