"""Each rater of a panel against the rest, and the panel's coefficient without them.

Leaving a rater out only moves the sums behind the coefficient, so 2,000 raters cost one pass.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.core.analysis import RaterProfile
from interjuge.core.arrays import Array, Matrix, dense, factorize, matrix, narrowest, ratio, spans, total
from interjuge.stats import icc, metrics, models
from interjuge.stats.choice import Choice
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.design import Design
from interjuge.stats.dissent import dissent
from interjuge.stats.linearised import NOTHING
from interjuge.stats.models import Model
from interjuge.stats.samples import Patterns


@dataclass(frozen=True, eq=False)
class Seats:
    """A seat is one rater in one group. `of_rating` is each rating's seat, and `weight` its items."""

    group: Array
    rater: Array
    of_rating: Array
    weight: Array

    @classmethod
    def of(cls, design: Design) -> Self:
        ratings, raters = design.ratings, len(design.ratings.raters)
        narrow = narrowest(ratings.groups * raters)
        keys, seat = factorize(np.repeat((ratings.group * raters).astype(narrow), ratings.size) + ratings.rater)
        return cls(
            keys // raters,
            keys % raters,
            seat.astype(narrow),
            np.repeat(ratings.frequency.astype(float), ratings.size),
        )

    def by(self, column: Array, columns: int) -> Matrix:
        return matrix(self.of_rating, column, self.weight, (len(self.group), columns))


def profiles(design: Design, choice: Choice) -> list[tuple[RaterProfile, ...]]:
    """For each group, the raters who rated in it, in order."""
    seats = Seats.of(design)
    columns = (_of_scores if design.variable.type == "continuous" else _of_categories)(design, choice, seats)
    if COEFFICIENTS[choice.without_key].family.kind == "icc":
        model, average = int(choice.without_key[4]), choice.without_key.endswith("k")
        columns["without"] = icc.without_each(icc.Anova.of(design), model, average)[seats.group, seats.rater]
    n = columns.pop("n")
    found: list[list[RaterProfile]] = [[] for _ in range(design.ratings.groups)]
    table = np.column_stack(list(columns.values())).tolist()
    for group, rater, items, row in zip(seats.group.tolist(), seats.rater.tolist(), n.tolist(), table, strict=True):
        figures = {name: x if math.isfinite(x) else None for name, x in zip(columns, row, strict=True)}
        found[group].append(RaterProfile(design.ratings.raters[rater], round(items), **figures))
    return [tuple(group) for group in found]


def _of_categories(design: Design, choice: Choice, seats: Seats) -> dict[str, Array]:
    ratings, (cell, patterns) = design.ratings, design.units
    entries, q = len(patterns.cell), patterns.levels
    # A rating's entry is its value within its pattern; `others` holds that pattern less this one rating.
    entry = factorize(np.repeat((cell * q).astype(narrowest(patterns.cells * q)), ratings.size) + ratings.value)[1]
    entry = entry.astype(narrowest(entries))
    source = spans(patterns.entries, patterns.cell)
    owner = np.repeat(np.arange(entries), patterns.entries[patterns.cell])
    others = Patterns(entries, q, owner, patterns.value[source], patterns.count[source] - (source == owner)).merged()
    used, shared = seats.by(entry, entries), others.size > 0
    metric = metrics.weighted(design.variable, COEFFICIENTS[choice.pair_key].weighting)
    table = metric.against(np.eye(q))
    apart = ratio(others.per_cell(others.count * table[patterns.value[others.cell], others.value]), others.size)
    n = used @ shared.astype(float)
    own = dense(used @ matrix(np.arange(entries), patterns.value, shared, (entries, q))) / n[:, None]
    rest = dense(used @ others.table(ratio(1.0, others.size))) / n[:, None]
    expected = (metric.against(own) * rest).sum(1)
    columns = {
        "n": n,
        "agreement": used @ ratio(patterns.count - 1, others.size) / n,
        "kappa": 1 - used @ apart / n / np.where(expected > NOTHING, expected, np.nan),
    }
    usual = ratio(patterns.per_cell(patterns.count * apart), patterns.size)
    columns["dissent"] = dissent(used, seats.group, apart, usual[patterns.cell], others.size + 1)
    coefficient = COEFFICIENTS[choice.without_key]
    if build := coefficient.family.model:
        before = matrix(ratings.group, cell, ratings.frequency, (ratings.groups, patterns.cells))
        model = build(patterns.then(others).at_least(design.least_ratings), coefficient.metric(design))
        old, new = model.only(np.arange(patterns.cells)), model.only(patterns.cells + np.arange(entries))
        columns["without"] = _without(before, seats, used, old, old.only(patterns.cell), new)
    return columns


def _of_scores(design: Design, _choice: Choice, seats: Seats) -> dict[str, Array]:
    ratings, unit = design.ratings, design.ratings.unit
    score = metrics.Squared(design.values).centred[ratings.value]
    units, size = len(ratings.size), ratings.size.astype(float)
    sums = total(unit, score, units)
    deviation = score - ratio(sums, size)[unit]
    squares = total(unit, deviation**2, units)
    others = size[unit] - 1
    gap = ratio(deviation * size[unit], others)
    n, bias, absolute = (
        total(seats.of_rating, seats.weight * x, len(seats.group)) for x in (others > 0, gap, abs(gap))
    )
    old = models.interval_moments(size, sums, squares)
    new = models.interval_moments(others, sums[unit] - score, np.maximum(squares[unit] - gap * deviation, 0))
    before = matrix(ratings.group, np.arange(units), ratings.frequency, (ratings.groups, units))
    used = seats.by(np.arange(len(unit)), len(unit))
    return {
        "n": n,
        "bias": bias / n,
        "deviation": absolute / n,
        "without": _without(before, seats, used, old, old.only(unit), new),
        "dissent": dissent(used, seats.group, abs(gap), ratio(total(unit, abs(gap), units), size)[unit], others + 1),
    }


def _without(before: Matrix, seats: Seats, used: Matrix, whole: Model, old: Model, new: Model) -> Array:
    """The coefficient once each seat's items have moved from their `old` cells to their `new` ones."""

    def moved(features: str) -> Array:
        sums = dense(before @ getattr(whole, features))[seats.group]
        result: Array = sums + dense(used @ getattr(new, features)) - dense(used @ getattr(old, features))
        return np.where(np.abs(result) < 1e-11 * np.abs(sums), 0, result)

    within, shares = moved("within"), moved("shares")
    if whole.counted is None:  # each item that counts adds one to the shares, and the models take their mean
        expected = whole.chance(ratio(shares, shares.sum(1, keepdims=True)))[0]
        expected = np.where(expected > NOTHING, expected, np.nan)
    else:
        ratings = moved("counted")
        expected = whole.chance(shares)[0] * ratings / (ratings - 1)
    return np.asarray(1 - whole.observed(within, shares)[0] / expected)
