"""The largest matching of overlapping spans, where they crowd one another. Seeded."""

from random import Random

import numpy as np

from interjuge.stats.spans.stretches import Stretches, most_matches
from tests.spans import plain


def test_crowded_spans_of_very_unequal_lengths():
    """A long span must leave the short ones their only partners, and spans that only touch do not overlap."""
    draws = Random(0)
    for _ in range(300):
        starts = ([draws.randrange(14) for _ in range(draws.randint(1, 7))] for _ in "AB")
        sides = [{(start, start + draws.choice([1, 1, 2, 3, 9]), "x") for start in own} for own in starts]
        start, end, side = np.array(sorted((*span[:2], at) for at, own in enumerate(sides) for span in own)).T
        assert most_matches(Stretches(start, end), side == 1)[1].sum() == plain.most_matches(*sides)


def test_spans_that_only_touch_are_missed():
    given = {"d": {"A": [(2, 4, "x")], "B": [(0, 2, "x"), (4, 6, "y")]}}
    found = plain.analysed({"d": "abcdef"}, given).to_dict()["analyses"][0]["spans"]["unmatched"]
    assert found == {"boundary": 0, "label": 0, "both": 0, "missed": 3}
