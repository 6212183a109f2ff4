"""One variable's ratings from the observations, with repeats settled and every rating accounted for."""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from interjuge.core.arrays import Array, narrowest, run_starts
from interjuge.core.dataset import Account, VariableData
from interjuge.core.kind import MISSING
from interjuge.core.ratings import Ratings
from interjuge.core.readings import first_occasion, one_each, without_reference
from interjuge.core.study import Study
from interjuge.read.items import Items
from interjuge.read.observations import GATHERED, Observations
from interjuge.read.repeats import Given, settled, truth_once


@dataclass(frozen=True, eq=False)
class Assembled:
    """One unit for each of the items. `row` is the row that each rating comes from, if it was `traced`."""

    data: VariableData
    row: Array | None

    def on_first_occasion(self, study: Study) -> "Assembled":
        if self.data.ratings.occasion is None:
            return self
        ratings, kept = first_occasion(self.data.ratings, study.reference)
        return Assembled(replace(self.data, ratings=ratings), None if self.row is None else self.row[kept])


def assemble(seen: Observations, items: Items, study: Study, index: int, traced: bool = False) -> Assembled:
    origins, meanings = seen.origins, seen.meanings[index]
    value, rater = (column.take(items.order, axis=0).reshape(-1) for column in (seen.values[index], seen.rater))
    row = np.broadcast_to(items.order[:, None], seen.rater.shape).reshape(-1)
    cells = Given(items.size * seen.seats, row, rater, value, meanings.scores)
    given = cells.only(value >= 0)
    is_missing = value == MISSING
    if study.has_truths or (seen.retested and study.reference):
        reference = seen.raters.index(study.reference or "")
        given, is_missing = truth_once(given, reference), is_missing & (rater != reference)
    if seen.occasion is not None:
        given = _dated(given, seen, study)
    used = given if study.is_anonymous else settled(given, seen, study, index, traced)
    rater, occasion = (used.rater, None) if seen.occasion is None else np.divmod(used.rater, len(seen.occasions))
    ratings = Ratings(
        ("",) * int(used.size.max(initial=2)) if study.is_anonymous else seen.raters,
        meanings.levels if used.scores is None else len(used.scores),
        rater,
        used.value,
        size=used.size,
        frequency=np.ones(len(items.first), np.int64) if origins.frequency is None else origins.frequency[items.first],
        group=seen.group[items.first].astype(np.intp),
        groups=len(seen.slices),
        cluster=items.cluster,
        scores=used.scores,
        identity=items.identity if seen.cluster is not None and seen.slices.parts > 1 else None,
        author=None if seen.author is None else items.each(np.maximum, seen.author),
        is_anonymous=study.is_anonymous,
        occasions=seen.occasions,
        occasion=occasion,
        retested=seen.retested,
        marks=meanings.marks,
    )
    account = _account(seen, index, origins.count(row[is_missing]), given, used)
    distinct = _distinct(seen, items, ratings, study)
    data = VariableData(study.variables[index], ratings, account, meanings.label_sets, distinct)
    return Assembled(data, used.row if traced else None)


def _dated(given: Given, seen: Observations, study: Study) -> Given:
    """With a `rater` for each rater on each occasion. A column of true labels has one occasion."""
    assert seen.occasion is not None
    truth = seen.raters.index(study.reference or "") if study.has_truths else -1
    first = given.rater.astype(narrowest(len(seen.raters) * len(seen.occasions))) * len(seen.occasions)
    return replace(given, rater=first + seen.occasion[given.row] * (given.rater != truth))


def _distinct(
    seen: Observations, items: Items, ratings: Ratings, study: Study
) -> tuple[tuple[int, int, int], ...] | None:
    if items.identity is None or seen.slices.parts < 2:
        return None
    ratings = without_reference(one_each(ratings, study.reference), study.reference)
    whole = seen.slices.whole_of(ratings.group)
    starts = np.flatnonzero(run_starts(items.identity) | run_starts(whole))
    most = np.maximum.reduceat(ratings.size, starts)
    counts = (
        np.bincount(whole[starts][most >= least], minlength=len(seen.slices.wholes)).tolist()
        for least in (0, 2, len(ratings.raters))
    )
    return tuple(zip(*counts, strict=True))


def compact(ratings: Ratings) -> Ratings:
    """Merged, unless there are so many ways to rate an item that few units could be alike."""
    units, ways = len(ratings.size), len(ratings.raters) * max(len(ratings.occasions), 1) * math.log(ratings.levels + 1)
    return ratings.merged() if units < 200_000 or ways < math.log(units) else ratings


def _account(seen: Observations, index: int, missing: int, every: Given, kept_ratings: Given) -> Account:
    given = seen.origins.count(every.row)
    used = given if len(kept_ratings.row) == len(every.row) else seen.origins.count(kept_ratings.row)
    left_out = Counter(seen.dropped)
    for file in seen.origins.files:
        left_out.update(file.sheet.left_out, empty=file.sheet.skipped_rows)
    kept, dropped = seen.origins.rows + left_out.pop(GATHERED, 0), left_out.total()
    return Account(
        rows=kept + dropped,
        empty_rows=left_out.pop("empty", 0),
        filtered_rows=left_out.pop("filtered", 0),
        kept_rows=kept,
        places=given + missing,
        missing=missing,
        repeats=given - used,
        used=used,
        left_out=dict(sorted(left_out.items())),
        recoded=dict(sorted(seen.recoded[index].items())),
        unanalysed=dict(sum((file.unanalysed for file in seen.origins.files), Counter())),
        hidden_rows=sum(file.sheet.hidden_rows for file in seen.origins.files),
        excluded_raters=seen.excluded[0],
        excluded_ratings=seen.excluded[1][index],
        averaged=kept_ratings.averaged,
        spans=marks.tidied if (marks := seen.meanings[index].marks) else None,
    )
