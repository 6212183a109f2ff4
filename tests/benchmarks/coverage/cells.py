"""The factors that several grids share, and grids that are too large to cross in full."""

from itertools import product

import numpy as np

STUDIES = 1_000
SIZES = (20, 50, 200)
KAPPAS = (0.2, 0.5, 0.8)
ICCS = (0.4, 0.7, 0.9)
BINARY = ((0.5, 0.5), (0.8, 0.2))
GRADED = ((0.4, 0.35, 0.25), (0.5, 0.25, 0.15, 0.1))
MIXED = (*BINARY, GRADED[0])


def balanced(crossed, dealt):
    """Cells as dicts. Every combination of the `crossed` factors occurs once.

    The levels of each `dealt` factor are shuffled over those cells, equally often and always in the same way.
    """
    cells = [dict(zip(crossed, levels, strict=True)) for levels in product(*crossed.values())]
    random = np.random.default_rng(0)
    for name, levels in dealt.items():
        for cell, turn in zip(cells, random.permutation(len(cells)), strict=True):
            cell[name] = levels[turn % len(levels)]
    return cells
