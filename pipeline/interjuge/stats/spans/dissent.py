"""How surely one rater matches the others less than they match each other.

    z = (F' - F) / √(Σ (e' - e)² × n / (n - 2) + P (1 - P) / N)      e = (m - F s) / Σ s

F is over the pairs that hold the rater and F' over the other pairs. A document has s spans compared and m matched in
each; the rater saw n documents, in which N spans were compared with theirs. P is the mean of F and F', and keeps
the error above zero.
"""

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.spans.documents import Documents
from interjuge.stats.spans.matching import Count


def dissent(own: Documents, match: Count, seat: Array, group: Array, f1: Array, without: Array) -> Array:
    """`seat` is that of each rating. The other arrays, and the result, are (seats,)."""
    ratings, sides = own.ratings, np.concatenate([own.matching.first, own.matching.second])
    per_pair = 2 * own.per_pair(match), own.per_pair("first", "second")
    m, s = (total(sides, np.tile(column, 2), len(seat)) for column in per_pair)
    whole_m, whole_s = (total(ratings.unit, column, len(ratings.size)) / 2 for column in (m, s))

    def summed(per_rating: Array) -> Array:
        return total(seat, ratings.frequency[ratings.unit] * per_rating, len(group))

    def everywhere(per_unit: Array) -> Array:
        return np.asarray(ratings.per_group(per_unit)[group])

    mine, n = summed(s), summed(s > 0)
    theirs = everywhere(whole_s) - mine
    all_pairs = whole_m[ratings.unit] - without[seat] * whole_s[ratings.unit]
    seen = summed(((all_pairs - m + without[seat] * s) / theirs[seat] - (m - f1[seat] * s) / mine[seat]) ** 2)
    squares = everywhere(whole_m**2) - 2 * without * everywhere(whole_m * whole_s) + without**2 * everywhere(whole_s**2)
    unseen = (squares - summed(all_pairs**2)).clip(0) / theirs**2
    middle = (f1 + without) / 2
    return np.asarray((without - f1) / np.sqrt((seen + unseen) * n / (n - 2) + middle * (1 - middle) / mine))
