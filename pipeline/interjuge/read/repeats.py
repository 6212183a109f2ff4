"""An item's ratings in the order of their raters, and what becomes of two by the same rater."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from interjuge.core.arrays import BLOCK, Array, combine, run_starts
from interjuge.core.facets import OCCASION
from interjuge.core.problem import Place, problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.items import shared_id
from interjuge.read.observations import Observations


@dataclass(frozen=True, eq=False)
class Given:
    """Ratings, item after item, `size` of them each. `row` is the observation that each comes from.

    With occasions, `rater` is the rater × their number + the occasion.
    Values are positions among the `scores`, if they are measurements. A mean was of `averaged` scores: the fewest,
    and the most.
    """

    size: Array
    row: Array
    rater: Array
    value: Array
    scores: Array | None
    averaged: tuple[int, int] | None = None

    @property
    def item(self) -> Array:
        return np.repeat(np.arange(len(self.size)), self.size)

    def only(self, kept: Array) -> Self:
        if kept.all():
            return self
        removed = np.searchsorted(np.flatnonzero(~kept), np.cumsum(self.size))
        return replace(self.at(kept), size=self.size - np.diff(removed, prepend=0))

    def at(self, chosen: Array) -> Self:
        return replace(self, row=self.row[chosen], rater=self.rater[chosen], value=self.value[chosen])


def truth_once(given: Given, reference: int) -> Given:
    """A column of true labels says the same on each of an item's rows."""
    at, kept = np.flatnonzero(given.rater == reference), given.rater != reference
    kept[at[combine(given.item[at], given.value[at])[0]]] = True
    return given.only(kept)


def settled(given: Given, seen: Observations, study: Study, index: int, traced: bool) -> Given:
    """Unless they are `traced`, the rows may be left in their former order."""
    if not traced and (in_order := _in_raters_order(given.size, given.rater, given.value)):
        return replace(given, rater=in_order[0], value=in_order[1])
    each = max(len(seen.occasions), 1)
    seat = given.item * (len(seen.raters) * each) + given.rater
    order = seat.argsort(kind="stable")  # quick, as they are in order but for the raters of each item
    given, is_first = given.at(order), run_starts(seat[order])
    if is_first.all():
        return given
    if study.duplicates is None:
        again = np.flatnonzero(~is_first)
        raise _repeated(seen, study, index, given.at(np.column_stack([again - 1, again])))
    if study.duplicates == "mean":
        reference = seen.raters.index(study.reference) if study.reference in seen.raters else -1
        return _means(given, is_first, given.rater[is_first] // each != reference)
    return given.only(is_first if study.duplicates == "first" else np.roll(is_first, -1))


def _means(given: Given, is_first: Array, is_a_raters: Array) -> Given:
    """Rounded to 15 figures, so that means that are equal on paper are one score."""
    assert given.scores is not None
    starts, first = np.flatnonzero(is_first), given.only(is_first)
    counts = np.diff(starts, append=len(is_first))
    means = np.add.reduceat(given.scores[given.value], starts) / counts
    places = 14 - int(np.log10(max(np.abs(means).max(), 1e-100)))
    scores, value = np.unique(means.round(places), return_inverse=True)
    counts = counts[is_a_raters]
    return replace(
        first, value=value, scores=scores, averaged=(int(counts.min()), int(counts.max())) if len(counts) else None
    )


def _in_raters_order(size: Array, rater: Array, value: Array) -> tuple[Array, Array] | None:
    """Each item's ratings sorted by rater, or None if a rater has two. Block by block, the sorts stay in the cache."""
    value_bits, rater_bits = (int(column.max(initial=0)).bit_length() for column in (value, rater))
    raters, values, end = np.empty_like(rater), np.empty_like(value), 0
    for first in range(0, len(size), BLOCK // 8):
        own = size[first : first + BLOCK // 8]
        span = slice(end, end := end + int(own.sum()))
        packed = (np.repeat(np.arange(len(own)) << rater_bits, own) | rater[span]) << value_bits | value[span]
        packed.sort()
        if not run_starts(seat := packed >> value_bits).all():
            return None
        raters[span], values[span] = seat & (2**rater_bits - 1), packed & (2**value_bits - 1)
    return raters, values


def _repeated(seen: Observations, study: Study, index: int, pairs: Given) -> InputError:
    """Each array has a line for each repeat: the rating before it, then itself."""
    row, rater, value = pairs.row, pairs.rater, pairs.value
    origins, name, examples = seen.origins, study.variables[index].name, []
    for at in np.argsort(row[:, 1], kind="stable")[:3].tolist():
        pair = row[at]
        who, when = divmod(int(rater[at, 1]), max(len(seen.occasions), 1))
        facts = {"item": shared_id(origins, pair), "rater": seen.raters[who], "place": origins.place(pair)}
        code = "repeat_on" if seen.occasions else "retest" if seen.retested else "repeat"
        examples.append(problem(f"items.{code}", occasion=seen.occasions and seen.occasions[when], **facts))
    file = next(origins.by_file(row[:1, 1]))[0].sheet.name
    return InputError(
        problem(
            "items.repeated",
            Place(file, key=problem("items.variable", name=name) if name else None),
            count=len(row),
            differing=int(np.count_nonzero(value[:, 0] != value[:, 1])),
            examples=[
                *examples,
                *[problem("items.occasion_remedy")] * (OCCASION not in study.facets and not study.has_spans),
                problem("items.repeat_remedy", mean=problem("items.mean_remedy") if pairs.scores is not None else None),
            ],
        )
    )
