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
SHAPES = ("normal", "gamma", "lognormal", "five points")
ERRORS = ("normal", "heavy", "proportional")
LEVELS = (0, 0.1, 0.5)
SAMPLES = ((30, 1), (100, 1), (100, 5))
"""The items, and how many make a cluster."""
SIDES = ((2, 2), (2, 3), (3, 3), (4, 2), (3, 4))
"""The raters in each of two groups."""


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


def two_groups(sizes):
    """The positions of their raters, and the groups as a config names them."""
    sides = range(sizes[0]), range(sizes[0], sum(sizes))
    return sides, {name: tuple(map(str, side)) for name, side in zip("ab", sides, strict=True)}
