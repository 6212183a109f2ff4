"""Who shares items with whom: nobody at all, a rater who shares nothing, camps, and panels given as arms."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from interjuge.core.arrays import Array, camps, factorize
from interjuge.core.problem import Problem, problem
from interjuge.core.ratings import Ratings
from interjuge.core.readings import whenever
from interjuge.core.study import Study
from interjuge.read.checks.spellings import PANEL, examples
from interjuge.read.items import Items
from interjuge.read.observations import Observations

STRAY_RATINGS = 10
"""In a crowd, it is chance when a few ratings meet no other."""


def lack_of_overlap(seen: Observations, items: Items, ratings: Sequence[Ratings], study: Study) -> Iterator[Problem]:
    if study.overlap and any(own.occasions and (own.size >= 2).any() for own in ratings):
        return  # raters may each read their own items again
    ratings = list(map(whenever, ratings))
    if not any((own.size >= 2).any() for own in ratings):
        yield problem("overlap.single", seen.origins.name) if study.is_anonymous else _nothing_shared(seen)
        return
    if study.is_anonymous:
        return
    yield from _panels(seen, items, ratings, study)
    if len(seen.raters) > 2 and not study.overlap:
        # Only where ids join the rows of an item can their spelling part the raters.
        yield from islice(_apart(seen, ratings, joins_by_id=items.size.max() > 1 and not study.pair_by), 3)


def _nothing_shared(seen: Observations) -> Problem:
    name = seen.origins.name
    if not seen.rated.any():
        return problem("overlap.no_ratings", name)
    if len(seen.raters) < 2:
        return problem("overlap.one_rater", name, rater=seen.raters[0])
    first = int(seen.rater[seen.rated][0])
    return problem("overlap.none", name, examples=examples(seen, np.arange(len(seen)), first))


def _camps(ratings: Sequence[Ratings]) -> tuple[Array, Array, Array]:
    """The seats that have ratings; how many each has; and the first seat of those that shared items link it to."""
    keys, seat = factorize(np.concatenate([own.seats() for own in ratings]))
    size = np.concatenate([own.size for own in ratings])
    weight = np.concatenate([own.frequency for own in ratings])
    counts = np.bincount(seat, np.repeat(weight, size) if weight.max() > 1 else None)
    return keys, counts, camps(seat, size, len(keys), len(np.unique(keys // len(ratings[0].raters))))


def _apart(seen: Observations, ratings: Sequence[Ratings], joins_by_id: bool) -> Iterator[Problem]:
    origins, names = seen.origins, seen.raters
    keys, counts, camp = _camps(ratings)
    (group, rater), least = np.divmod(keys, len(names)), STRAY_RATINGS if len(names) > PANEL else 1
    members, held = np.bincount(camp)[camp], np.bincount(camp, counts)[camp]
    for index in np.setdiff1d(np.arange(len(names)), rater).tolist() if least == 1 else ():
        yield problem("overlap.idle", origins.place(np.flatnonzero((seen.rater == index).any(1))), rater=names[index])
    # A rater may work alone in one arm, but not in all the arms of a round in which others share items.
    whole = seen.slices.whole_of(group)
    stints, stint = factorize(whole * len(names) + rater)
    alone = (np.bincount(stint, members > 1) == 0) & (np.bincount(stint, counts) >= least)
    for when, index in zip(*np.divmod(stints[alone], len(names)), strict=True):
        if (members[whole == when] > 1).any():
            among = np.flatnonzero(seen.slices.whole_of(seen.group) == when)
            place = origins.place(seen.rated_by(index, among)[:1])
            yield problem("overlap.alone", place, rater=names[index], examples=examples(seen, among, index))
    heads = np.flatnonzero(
        (camp == np.arange(len(keys))) & (members > 1) & (held >= (least if least == 1 else 5 * least))
    )
    for first, second in pairwise(heads if joins_by_id else ()):
        if group[first] == group[second]:
            one, other = (rater[camp == head] for head in (first, second))
            among = np.flatnonzero((seen.group == group[first]) & np.isin(seen.rater, [one[0], other[0]]).any(1))
            sides = {"one": [names[index] for index in one], "other": [names[index] for index in other]}
            yield problem("overlap.camps", origins.name, examples=examples(seen, among, one[0]), **sides)


def _panels(seen: Observations, items: Items, ratings: Sequence[Ratings], study: Study) -> Iterator[Problem]:
    """The same items under several arms, each with raters of its own: no pair across panels would be compared."""
    slices, names = seen.slices, seen.raters
    if items.identity is None or slices.parts < 2 or "panels" in study.confirmed:
        return
    whole = slices.whole_of(seen.group[items.first])
    again = np.flatnonzero((np.diff(items.identity) == 0) & (np.diff(whole) == 0))
    group, rater = np.divmod(factorize(np.concatenate([own.seats() for own in ratings]))[0], len(names))
    kept = rater != (names.index(study.reference) if study.reference in names else -1)
    seated = np.bincount(factorize((slices.whole_of(group) * len(names) + rater)[kept])[1])
    if len(again) and len(names) <= 5 * PANEL and (seated > 1).mean() < 0.5:
        pair, count = items.first[[again[0], again[0] + 1]], len(np.unique(items.identity[again]))
        yield problem("overlap.panels", seen.origins.place(pair), item=seen.origins.ids(pair[:1])[0], count=count)
