"""Occasions that are not those of a whole study: each has ids of its own, is a date of a few items, or is a copy."""

from collections.abc import Iterator, Sequence

import numpy as np

from interjuge.core.arrays import Array, run_starts
from interjuge.core.dataset import VariableData
from interjuge.core.problem import Problem, problem
from interjuge.core.ratings import Ratings
from interjuge.core.readings import as_readings
from interjuge.core.study import Study
from interjuge.read.items import Items
from interjuge.read.observations import Observations

LEAST_VALUES, LEAST_DISPUTES = 10, 5
"""With less to remember, every rater may well repeat every rating."""


def unlinked_occasions(seen: Observations, items: Items, study: Study) -> Iterator[Problem]:
    if "occasions" in study.confirmed or study.is_counted or (seen.occasion is None and not seen.retested):
        return
    given = seen.rated & (seen.rater != (seen.raters.index(study.reference) if study.reference in seen.raters else -1))
    names = seen.occasions or seen.raters
    when = np.where(given, seen.rater if seen.occasion is None else seen.occasion[:, None], len(names)).min(1)
    has, first = when < len(names), int(when.min(initial=len(names)))
    opened = np.repeat(items.each(np.minimum, when) == first, items.size)
    used, linked = (np.flatnonzero(np.bincount(own)[: len(names)]) for own in (when, when[items.order][opened]))
    if seen.retested and len(used) == 1:
        yield problem("overlap.one_occasion", seen.origins.name, occasion=names[first])
    for stray in np.setdiff1d(used, linked)[:1].tolist():
        sides = [_example(seen, names[own], np.flatnonzero(when == own)) for own in (first, stray)]
        yield problem("overlap.unlinked", seen.origins.name, first=names[first], other=names[stray], examples=sides)
        return
    if len(used) > 4:
        pairs = np.unique((items.of_rows() * len(names) + when[items.order])[has[items.order]])
        if len(used) > 2 * (most := int(np.bincount(pairs // len(names)).max())):
            yield problem("overlap.dates", seen.origins.name, count=len(used), most=most)
            return
    if seen.occasions and not study.overlap and not all(own.kind.has_scores for own in study.variables):
        raters, present = (
            np.flatnonzero(np.bincount(seen.rater[own])) for own in (given, given & (when == 0)[:, None])
        )
        for late in np.setdiff1d(raters, present)[:1].tolist():
            place = seen.origins.place(seen.rated_by(late)[:1])
            yield problem("overlap.late", place, rater=seen.raters[late], first=names[0])


def _example(seen: Observations, occasion: str, rows: Array) -> Problem:
    place = seen.origins.place(rows[:1])
    return problem("overlap.example", rater=occasion, ids=seen.origins.some_ids(rows), place=place)


def copied_occasions(seen: Observations, variables: Sequence[VariableData], study: Study) -> Iterator[Problem]:
    """Raters may be of one mind twice, but hardly on every score, or on every item that they dispute."""
    for data in variables if "copies" not in study.confirmed and (seen.occasions or seen.retested) else ():
        ratings = data.ratings
        if study.reference in ratings.raters:
            ratings = ratings.without(ratings.raters.index(study.reference))
        ratings = as_readings(ratings) if ratings.retested else ratings
        if (copy := _copy(ratings, data.variable.kind.has_scores)) is not None:
            yield problem("items.copied_occasion", seen.origins.name, occasion=ratings.occasions[copy])
            return


def _copy(ratings: Ratings, has_scores: bool) -> int | None:
    """The occasion on which each rating is the same as its rater's last of that item."""
    assert ratings.occasion is not None
    again, count = ~(run_starts(ratings.unit) | run_starts(ratings.rater)), len(ratings.occasions)
    changes = np.bincount(ratings.occasion[again & run_starts(ratings.value)], minlength=count)
    for occasion in np.flatnonzero(changes[1:] == 0).tolist():
        own = again & (ratings.occasion == occasion + 1)
        unit, value = ratings.unit[own], ratings.value[own]
        disputes = ratings.frequency[np.unique(unit[run_starts(value) & ~run_starts(unit)])].sum()
        if disputes >= LEAST_DISPUTES or (has_scores and len(np.unique(value)) >= LEAST_VALUES):
            return occasion + 1
    return None
