"""A name mistyped on a few rows would be one more rater, or one who is left out."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from interjuge.core import limits
from interjuge.core.arrays import Array
from interjuge.core.facets import RATER_GROUP
from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.read import names
from interjuge.read.checks.likeness import alike, bare_name
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role
from interjuge.read.titles import names_a_summary

FEW, MOST, ALL = 0.25, 0.7, 0.9


def mistyped(rows: CodedRows, study: Study) -> Iterator[Problem]:
    """A rare name, close to that of a rater who has none of its items."""
    listed = (*study.listed_raters, *study.exclude) if study.listed_raters else ()
    found, position = names.named(rows, RATER, (), limits.RATERS)
    known, spared = Matcher(listed), Matcher([*study.exclude, *filter(None, [study.reference])])
    is_listed = [bool(known.candidates(name)) for name in found]
    pairs = list(alike(found))
    is_titled = pl.select(names_a_summary(pl.lit(pl.Series(found, dtype=pl.String)))).to_series()
    summaries: list[int] = [] if listed else [at for at in is_titled.arg_true() if not spared.candidates(found[at])]
    if not pairs and not len(summaries):
        return
    rater = position[rows.codes[RATER]]
    for index in summaries:
        yield problem("names.summary", rows.origins.place(rows.where(rater == index)), name=found[index])
    counts = np.bincount(rater[rater >= 0], minlength=len(found))
    suspects = [rare for rare, usual in pairs if counts[rare] <= FEW * counts[usual]]
    lightest = np.delete(counts, suspects).min()
    items = pl.Series(rows.extras["item"]).n_unique() if "item" in rows.extras else len(rows)
    for rare, usual in pairs:
        if is_listed[rare] or (listed and not is_listed[usual]):
            continue
        if bare_name(found[rare]) == bare_name(found[usual]):
            is_doubtful = (counts[rare], usual) < (counts[usual], rare) or bool(listed)
        elif counts[rare] + counts[usual] > ALL * items:
            is_doubtful = counts[rare] < counts[usual]
        else:  # where workloads are uneven anyway, a light one is no sign
            is_doubtful = counts[rare] <= FEW * (counts[usual] if counts[usual] > MOST * items else lightest)
        if not is_doubtful:
            continue
        own = rows.where(rater == rare)
        if not np.isin(_items(rows, own, study), _items(rows, rows.where(rater == usual), study)).any():
            code = "names.mistyped_and_unlisted" if listed else "names.mistyped"
            yield problem(code, rows.origins.place(own), rare=found[rare], usual=found[usual], count=len(own))


def _items(rows: CodedRows, chosen: Array, study: Study) -> Array:
    keys: Array = rows.extras["item"][chosen] if "item" in rows.extras else chosen.astype(np.uint64)
    for facet in (own for own in study.facets if own != RATER_GROUP):
        keys = keys * np.uint64(1_000_003) + rows.codes[Role(facet.name)][chosen, 0].astype(np.uint64)
    return keys
