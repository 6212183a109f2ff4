"""A name mistyped on a row or two would be one more arm, and would dilute the test between arms."""

from collections.abc import Iterator, Sequence

import numpy as np

from interjuge.core.facets import Facet
from interjuge.core.problem import Problem, problem
from interjuge.read.checks.likeness import alike
from interjuge.read.rows import CodedRows
from interjuge.read.scan import Role

MOST_ITEMS, RARE = 3, 0.1
SIGNS = frozenset("+<>≤≥")
"""They tell `HER2+` from `HER2-`, and `<65` from `>65`."""


def mistyped_levels(rows: CodedRows, facet: Facet, found: Sequence[str]) -> Iterator[Problem]:
    """A level too small to be analysed, with a name close to that of a large one. Codes are positions in `found`."""
    if not (pairs := [(a, b) for a, b in alike(found) if SIGNS & set(found[a]) == SIGNS & set(found[b])]):
        return
    level, frequency = rows.codes[Role(facet.name)][:, 0], rows.origins.frequency
    named = level >= 0
    counts = np.bincount(level[named], None if frequency is None else frequency[named], len(found))
    nearest = {rare: usual for rare, usual in pairs if 0 < counts[rare] <= RARE * counts[usual]}
    for rare, usual in nearest.items():
        own = np.flatnonzero(level == rare)
        items = len(np.unique(rows.extras["item"][own])) if "item" in rows.extras else int(counts[rare])
        if items <= MOST_ITEMS:
            facts = {"rare": found[rare], "usual": found[usual], "count": items, "key": facet.name}
            yield problem("names.mistyped_level", rows.origins.place(own), **facts)
