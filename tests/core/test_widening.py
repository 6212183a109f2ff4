"""An analysis that holds another takes every interval of it that is wider, whichever part it is in."""

from dataclasses import fields, is_dataclass, replace
from itertools import count

import pytest

import interjuge
from interjuge.core.estimate import Estimate
from tests.spans import plain as spans
from tests.stats.designs import TWO_AND_TWO, drawn

QUICK = {"items": 20, "coefficients": [], "interval": "wald", "reference": "gold"}
CROWDED = {"occasions": 2, "candidates": ["E"], **TWO_AND_TWO, **QUICK}
STUDIES = {
    "two, labels": drawn(1, "nominal", 2, **QUICK).inputs,
    "two, scores": drawn(2, "continuous", 2, **QUICK).inputs,
    "panel, labels": drawn(3, "nominal", 5, missing=0.3, lone_ratings="count", **CROWDED).inputs,
    "panel, scores": drawn(4, "continuous", 5, **CROWDED).inputs,
    "spans": lambda: (spans.table(*spans.drawn(5, "ABCG")), spans.KEYS | {"reference": "G"}),
}
LIMITS = ("ci_low", "ci_high", "wald_low", "wald_high", "other_raters_low", "other_raters_high")


def with_each_estimate(tree, change):
    if isinstance(tree, Estimate):
        return change(tree)
    if isinstance(tree, dict):
        return {key: with_each_estimate(own, change) for key, own in tree.items()}
    if type(tree) is tuple:
        return tuple(with_each_estimate(own, change) for own in tree)
    if is_dataclass(tree):
        names = [own.name for own in fields(tree) if own.init and own.name not in ("variable", "choice")]
        return replace(tree, **{name: with_each_estimate(getattr(tree, name), change) for name in names})
    return tree


def limits_in(analysis):
    found = []
    with_each_estimate(analysis, lambda own: found.append([getattr(own, name) for name in LIMITS]) or own)
    return found


@pytest.mark.parametrize("name", STUDIES)
def test_every_interval_is_widened_by_its_own_counterpart(name):
    table, keys = STUDIES[name]()
    analysis, steps = interjuge.analyze(table, **keys).analysis(), count(5)

    def widened(own):
        step, known = next(steps), {name: x for name in LIMITS if (x := getattr(own, name)) is not None}
        return replace(own, **{name: x + (step if name.endswith("high") else -step) for name, x in known.items()})

    wider = with_each_estimate(analysis, widened)
    assert limits_in(analysis.holding(wider)) == limits_in(wider.holding(analysis)) == limits_in(wider)
    assert limits_in(wider) != limits_in(analysis)
