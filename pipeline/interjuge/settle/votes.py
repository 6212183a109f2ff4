"""What the ratings of each item come to, with any decision on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.ratings import Ratings
from interjuge.core.readings import without_reference
from interjuge.stats.consensus import Majority, means
from interjuge.stats.tallies import unit_patterns

STATUSES = ("adjudicated", "unresolved", "single", "unanimous", "mean", "majority")
"""The first that applies."""


@dataclass(frozen=True, eq=False)
class Chosen:
    """The decisions on some `units`. They are the ratings of `data`, one for each."""

    units: Array
    data: VariableData


def finals(data: VariableData, reference: str | None, chosen: Chosen | None = None) -> Iterator[pl.DataFrame]:
    """For each question that the variable is settled by, a row for each unit."""
    kind, panel = data.variable.kind, replace(data, ratings=without_reference(data.ratings, reference))
    decided = kind.ballots(chosen.data) if chosen else None
    for ballot in kind.ballots(panel):
        ratings, names = ballot.ratings, pl.Series(ballot.variable.kind.level_names(ballot), dtype=pl.String)
        found = Majority.of(*unit_patterns(ratings))
        label = names.gather(pl.Series(found.level).replace(-1, None))
        is_mean = found.is_disputed & kind.has_scores
        if is_mean.any():
            label = label.scatter(np.flatnonzero(is_mean), _means(ratings.units(np.flatnonzero(is_mean))))
        votes, is_decided = np.where(is_mean, 0, found.votes), np.zeros(len(label), bool)
        if chosen and decided:
            own = next(decided)
            texts = pl.Series(own.variable.kind.level_names(own), dtype=pl.String).gather(own.ratings.value)
            is_new = label.gather(chosen.units).ne_missing(texts).to_numpy()
            is_decided[chosen.units] = is_new | found.is_disputed[chosen.units]
            label, given = label.scatter(chosen.units, texts), ratings.units(chosen.units)
            agree = (names.gather(given.value) == texts.gather(given.unit)).to_numpy()
            votes[chosen.units] = np.bincount(given.unit[agree], minlength=len(texts))
        has_none = label.is_null().to_numpy()
        status = np.select([is_decided, has_none, found.size == 1, ~found.is_disputed, is_mean], range(5), 5)
        yield pl.DataFrame(
            {
                "variable": pl.repeat(ballot.variable.key, len(label), dtype=pl.String, eager=True),
                "label": label,
                "status": pl.Series(STATUSES).gather(status),
                "votes": pl.Series(votes).set(pl.Series(has_none | (is_mean & ~is_decided)), None),
                "ratings": found.size,
            }
        )


def _means(ratings: Ratings) -> pl.Series:
    assert ratings.scores is not None
    return pl.Series(means(ratings, ratings.scores)).cast(pl.String).str.strip_suffix(".0")
