"""The items on which the raters disagree: all of them as a table, and those still open as a list to work through."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.dataset import VariableData
from interjuge.core.study import Study
from interjuge.language.phrasebook import Phrasebook
from interjuge.read.trace import Trace
from interjuge.settle.decisions import Decisions
from interjuge.settle.shown import LABEL, in_one_cell
from interjuge.settle.titles import KEYS, NOTHING, RATINGS, title_of, titles_in
from interjuge.settle.votes import finals
from interjuge.stats.severity import severity

MOST_RATER_COLUMNS = 50
ORDER = "\0order"


def disputed(trace: Trace, study: Study) -> pl.DataFrame:
    """The latest round first, and then the worst first."""

    def title(rater: str) -> str:
        return f"{rater} (rater)" if rater in (*KEYS, "disagreement", "source") else rater

    parts = []
    for index, traced in enumerate(trace.variables):
        apart = severity(traced.data, study.reference).round(9)
        parts.append(_described(trace, index, *_ranked(trace, np.flatnonzero(apart), apart), apart, title))
    return _merged(parts)


def still_open(trace: Trace, study: Study, decisions: Decisions, most: int) -> tuple[pl.DataFrame, int]:
    """At most so many, under the workbook's titles; and how many there are in all.

    Those whose decision no longer holds come first, even if their raters now agree.
    """
    phrasebook, parts, found, all_units = Phrasebook(study.language), [], 0, []
    for index, traced in enumerate(trace.variables):
        apart, stale = severity(traced.data, study.reference).round(9), decisions.stale.get(index, {})
        is_stale = np.isin(np.arange(len(apart)), list(stale))
        is_open = ((apart > 0) | is_stale) & trace.is_final(index)
        is_open[decisions.chosen[index].units if index in decisions.chosen else []] = False
        units, order = _ranked(trace, np.flatnonzero(is_open), apart, is_stale)
        found, units, order = found + len(units), units[:most], order[:most]
        notes = [phrasebook.say("workbook.changed", decision=stale[at].text) if at in stale else None for at in units]
        data = replace(traced.data, ratings=traced.data.ratings.units(units))
        more = {"majority": _suggested(data, study), "note": pl.Series(notes, dtype=pl.String)}
        parts.append(_described(trace, index, units, order, apart, title_of).with_columns(**more))
        all_units.append(units)
    table = pl.concat(parts).with_columns(pl.Series("\0unit", np.concatenate(all_units)))
    table = _merged([table]).head(most)
    context, table = trace.context(table["\0unit"].to_numpy()), table.drop("\0unit")
    context = context.rename(lambda name: f"{name} (context)" if name in table else title_of(name, "context"))
    return _laid_out(table, context, study), found


def _laid_out(table: pl.DataFrame, context: pl.DataFrame, study: Study) -> pl.DataFrame:
    """The context follows the item's keys. A column that would be empty is left out."""
    titles, keys = titles_in(study.language), [name for name in table.columns if name in KEYS]
    if all(variable.kind.has_scores for variable in study.variables):
        titles = titles | {"majority": titles["mean"]}
    table = table.drop(name for name in ("majority", "note") if table[name].null_count() == table.height)
    rest = table.drop(keys).with_columns(decision=pl.lit(None, pl.String))
    whole = table.select(keys).hstack(context.get_columns()).hstack(rest)
    return whole.rename(titles, strict=False)


def _ranked(trace: Trace, units: Array, apart: Array, is_first: Array | None = None) -> tuple[Array, Array]:
    """In order, with the figure that gives it."""
    units = units[trace.is_item(units)]
    rows, slices = trace.items.first[units], trace.seen.slices
    rank = slices.whole_of(trace.seen.group[rows].astype(np.int64))
    rank = rank if is_first is None else rank + is_first[units] * len(slices.wholes)
    order = np.lexsort((rows, -apart[units], -rank))
    return units[order], rank[order]


def _merged(parts: list[pl.DataFrame]) -> pl.DataFrame:
    return pl.concat(parts).sort(ORDER, "disagreement", descending=True, maintain_order=True).drop(ORDER)


def _described(
    trace: Trace, index: int, units: Array, order: Array, apart: Array, title: Callable[[str], str]
) -> pl.DataFrame:
    data, raters, given = trace.variables[index].data, trace.seen.raters, trace.ratings(index, units)
    has_columns = not data.ratings.is_anonymous and len(raters) <= MOST_RATER_COLUMNS
    labels = {title(name): LABEL.filter(pl.col("rater") == name).first() for name in raters if has_columns}
    sources = pl.format("{}:{}", "file", "line").unique(maintain_order=True).str.join("; ")
    cells = given.group_by("unit").agg(**{f"\0{at}": own for at, own in enumerate(labels.values())}, source=sources)
    if not has_columns:
        cells = in_one_cell(given, data.ratings.is_anonymous).join(cells, "unit")
    cells.columns = [ORDER, *(labels or [RATINGS]), "source"]
    every = pl.DataFrame({ORDER: np.arange(len(units), dtype=np.int32)})
    keys = [pl.Series("item", trace.seen.origins.ids(trace.items.first[units]), pl.String), *trace.levels(units)]
    if data.variable.name is not None:
        keys.append(pl.repeat(data.variable.name, len(units), eager=True).alias("variable"))
    table = pl.DataFrame(keys).hstack(every.join(cells, ORDER, "left", maintain_order="left").drop(ORDER))
    return table.with_columns(pl.Series(ORDER, order), disagreement=apart[units])


def _suggested(data: VariableData, study: Study) -> pl.Series:
    """What each unit gets if nobody decides. A set has one if each of its labels has a majority."""
    found = [own["label"] for own in finals(data, study.reference)]
    if not data.variable.kind.takes_sets:
        return found[0].replace("", NOTHING)
    return pl.Series(list(_sets(data.variable.categories, found)), dtype=pl.String)


def _sets(categories: tuple[str, ...], answers: list[pl.Series]) -> Iterator[str | None]:
    for own in zip(*answers, strict=True):
        chosen = [label for label, answer in zip(categories, own, strict=True) if answer == "yes"]
        yield None if None in own else ", ".join(chosen) or NOTHING


def choices(study: Study) -> dict[str, list[str]]:
    """What the workbook offers as each variable's decision. Several labels, or a score, are typed."""
    return {
        own.name or "": [label or NOTHING for label in own.categories] + [NOTHING] * own.kind.takes_sets
        for own in study.variables
    }
