"""Whom the finding `raters_at_chance` names: in studies where nobody guesses, and in those where one rater does."""

from itertools import product

import numpy as np

from interjuge.analyses.guessers import guessers
from interjuge.stats.others import OtherLabels, OtherScores
from tests.benchmarks.coverage.cells import GRADED, SIZES
from tests.benchmarks.coverage.figures import Accusation, Detection
from tests.benchmarks.coverage.product import question
from tests.benchmarks.populations.crowds import Crowd

STUDIES = 400
SCALES = (("Three categories", GRADED[0]), ("Yes/no at 10%", (0.9, 0.1)), ("Scores", "gamma"))
CROWDS = ((3, 3), (6, 6), (30, 3))
"""The raters, and how many of them rate an item."""


def _named(random, crowd, items, first=None):
    """The names in each study."""
    drawn = crowd.studies(random, items, STUDIES, first)
    if drawn.scores is None:
        asked = question(drawn, "nominal")
        others = OtherLabels(asked.design, asked.choice.pair.metric(asked.design))
    else:
        asked = question(drawn)
        others = OtherScores(asked.design)
    return [set(found.raters if found else ()) for found in guessers(asked, others)]


def nobody_guesses(cell, random):
    (name, scale), unequal, items, agreement, size = cell
    named = _named(random, Crowd(scale, agreement, *size, unequal), items)
    yield f"{name}, {'unequal' if unequal else 'equal'} raters", Accusation(100 * np.mean(list(map(bool, named))))


def one_guesses(cell, random):
    (name, scale), items, agreement, size = cell
    guessing, constant = (_named(random, Crowd(scale, agreement, *size), items, x) for x in ("guesser", "constant"))
    counts = [("0" in one, "0" in other, bool(one - {"0"})) for one, other in zip(guessing, constant, strict=True)]
    yield f"{name}, {items} items", Detection(*100 * np.mean(counts, 0))


GRIDS = {
    nobody_guesses: product(SCALES, (False, True), SIZES, (0.4, 0.7), CROWDS),
    one_guesses: product(SCALES, SIZES, (0.4, 0.7), CROWDS),
}
