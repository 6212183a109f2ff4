"""Decisions, matched with their items. One that was taken on other ratings than today's no longer holds."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import polars as pl

from interjuge.core import limits
from interjuge.core.dataset import Dataset, InputFile, VariableData
from interjuge.core.kind import Spelling
from interjuge.core.problem import Place, Problem, nearest, problem
from interjuge.core.ratings import Ratings
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.errors import each, stop_on
from interjuge.read.picked import composed
from interjuge.read.trace import Trace
from interjuge.read.unpack import File
from interjuge.settle.filled import Filled, filled_in
from interjuge.settle.shown import in_one_cell
from interjuge.settle.titles import DECISION, ITEM, NOTHING, RATINGS, VARIABLE
from interjuge.settle.votes import Chosen

SHOWN = 10


@dataclass(frozen=True, slots=True)
class Stale:
    """The `text` of a decision on an `item` whose ratings have changed since."""

    item: str
    text: str
    place: Place


@dataclass(frozen=True, eq=False)
class Decisions:
    """By the position of the variable. Those that are `stale` are then by unit. `rows` counts each file's decisions.

    Those that are `outdated` are on items which a later round rated again.
    """

    chosen: Mapping[int, Chosen] = field(default_factory=dict)
    stale: Mapping[int, Mapping[int, Stale]] = field(default_factory=dict)
    files: tuple[InputFile, ...] = ()
    rows: Mapping[Path, int] = field(default_factory=dict)
    outdated: int = 0

    def notices(self) -> tuple[Problem, ...]:
        """One for each stale decision."""
        stale = (own for by_unit in self.stale.values() for own in by_unit.values())
        return tuple(problem("decisions.stale", own.place, item=own.item, text=own.text) for own in stale)

    def marked(self, dataset: Dataset, trace: Trace) -> Dataset:
        """With the ratings of the items that are decided, and of those that are superseded."""

        def marked(index: int, data: VariableData) -> VariableData:
            ratings, is_final = trace.variables[index].data.ratings, trace.is_final(index)
            units = self.chosen[index].units if index in self.chosen else np.zeros(0, int)
            decided, superseded = ratings.units(units[is_final[units]]), ratings.units(np.flatnonzero(~is_final))
            return replace(data, decided=decided, superseded=superseded)

        variables = tuple(map(marked, range(len(dataset.variables)), dataset.variables))
        return replace(dataset, variables=variables)


def read_decisions(study: Study, trace: Trace) -> Decisions:
    sources = study.decisions.files if study.decisions else ()
    if not sources:
        return Decisions()
    files = each(File.at, paths := [source.path for source in sources if source.path])
    sheets = each(lambda file: filled_in(file, trace, study), files)
    books = [book for own in sheets for book in own]
    every = np.arange(len(trace.items.first))
    items = pl.DataFrame([trace.seen.origins.id_texts(trace.items.first).alias(ITEM), *trace.levels(every)])
    items = items.with_columns(unit=every)
    rows = pl.concat(each(lambda at: _matched(books[at], items, study).with_columns(book=at), range(len(books))))
    by_variable = rows.partition_by("index", as_dict=True)
    found = each(lambda case: _settled(case[0][0], case[1], books, trace, study.reference), by_variable.items())
    hashes = (hashlib.sha256(file.content).hexdigest() for file in files)
    return Decisions(
        {index: chosen for index, chosen, _ in found if len(chosen.units)},
        {index: stale for index, _, stale in found if stale},
        tuple(InputFile(file.name, own, not s.pattern) for file, own, s in zip(files, hashes, sources, strict=True)),
        {path.resolve(): sum(book.rows.height for book in own) for path, own in zip(paths, sheets, strict=True)},
        sum(int(np.count_nonzero(~trace.is_final(index)[chosen.units])) for index, chosen, _ in found),
    )


def _matched(book: Filled, items: pl.DataFrame, study: Study) -> pl.DataFrame:
    """Each row with its unit, and the `index` of its variable. A key that the sheet lacks must not be needed."""
    rows, names = book.rows, [variable.name or "" for variable in study.variables]
    variables = pl.DataFrame({VARIABLE: names, "index": range(len(names))})
    on = [name for name in items.columns if name in rows.columns]
    rows = rows.with_columns(composed(rows[ITEM]))
    rows = rows.with_columns(_respelt(rows[name], items[name].unique().to_list()) for name in on[1:])
    found = rows.join(items.select(*on, "unit"), on, "left", maintain_order="left")
    if VARIABLE in rows.columns and any(names):
        found = found.with_columns(_respelt(found[VARIABLE], names))
        found = found.join(variables, VARIABLE, "left", maintain_order="left")
        on.append(VARIABLE)
    else:
        found = found.join(variables.select("index"), how="cross", maintain_order="left")
    unknown = found.filter(pl.col("unit").is_null() | pl.col("index").is_null()).unique("line", maintain_order=True)
    several = found.filter(pl.col("line").is_duplicated()).unique("line", maintain_order=True)
    stop_on(
        problem(f"decisions.{code}", book.place(row["line"]), keys=[row[name] or "" for name in on], count=own.height)
        for code, own in (("unknown_item", unknown), ("several_items", several))[: 1 if unknown.height else 2]
        for row in own.head(SHOWN).iter_rows(named=True)
    )
    shown = pl.col(RATINGS).fill_null("") if RATINGS in found.columns else pl.lit(None, pl.String)
    return found.select("line", "index", "unit", ITEM, DECISION, shown=shown, is_cut=book.is_cut)


def _respelt(texts: pl.Series, known: Sequence[str]) -> pl.Series:
    """As the study spells them today."""
    matcher = Matcher(known)
    spelt = {text: known[at] for text in texts.drop_nulls().unique() if (at := matcher.find(text)) is not None}
    return texts.replace(spelt)


def _settled(
    index: int, rows: pl.DataFrame, books: Sequence[Filled], trace: Trace, reference: str | None
) -> tuple[int, Chosen, dict[int, Stale]]:
    """One variable's decisions that hold; and those that are stale, unless another has taken their place."""
    rows = rows.with_columns(holds=_holds(index, rows, trace, reference))
    fresh = rows.filter("holds")
    data = _as_ratings(trace.variables[index].data, fresh, books)
    fresh = fresh.with_columns(level=data.ratings.value).with_row_index("at")
    stop_on(_contradictions(fresh, books))
    once = fresh.unique("unit", keep="first", maintain_order=True)
    chosen = Chosen(once["unit"].to_numpy(), replace(data, ratings=data.ratings.units(once["at"].to_numpy())))
    old = rows.filter(~pl.col("unit").is_in(once["unit"].implode()) & trace.is_final(index)[rows["unit"].to_numpy()])
    stale = {
        row["unit"]: Stale(row[ITEM], row[DECISION], books[row["book"]].place(row["line"]))
        for row in old.iter_rows(named=True)
    }
    return index, chosen, stale


def _holds(index: int, rows: pl.DataFrame, trace: Trace, reference: str | None) -> pl.Series:
    """Whether the ratings that each row shows, if it shows any, are still the item's. The reference has no vote."""
    given = trace.ratings(index, rows["unit"].to_numpy())
    now = in_one_cell(given, trace.variables[index].data.ratings.is_anonymous).select(at="unit", now="text")
    rows = rows.with_columns(at=pl.int_range(pl.len(), dtype=pl.Int32)).join(now, "at", "left", maintain_order="left")
    today = pl.col("now").fill_null("")
    today = pl.when("is_cut").then(today.str.head(limits.CELL_LENGTH)).otherwise(today)

    def parts(ratings: pl.Expr) -> pl.Expr:
        own = ratings.str.split("; ").list.eval(pl.element().str.strip_chars().str.replace_all(r"\s+", " "))
        theirs = f"|^{pl.escape_regex(reference)}: " if reference else ""
        return own.list.filter(~pl.element().str.contains(f"^$|:$|: {NOTHING}${theirs}")).list.sort()

    return rows.select((parts(pl.col("shown")) == parts(today)).fill_null(True)).to_series()


def _as_ratings(data: VariableData, rows: pl.DataFrame, books: Sequence[Filled]) -> VariableData:
    """A decision is a category as the report has it: nothing is recoded, and no mark means "not rated".

    A score lies within the `range`, or else no further from the ratings than those spread.
    """
    variable = data.variable
    recode = {NOTHING: ""} if "" in variable.categories else {}
    variable = replace(variable, rating=None, recode=recode, missing=(), no_label=(*variable.no_label, NOTHING))
    if (scores := data.ratings.scores) is not None and not variable.range and (span := float(np.ptp(scores))):
        variable = replace(variable, range=(scores.min() - span, scores.max() + span))
    texts = rows[DECISION].unique().sort()
    meanings = variable.kind.meanings(texts, variable, Spelling())
    level = meanings.level[texts.search_sorted(rows[DECISION]).to_numpy()]
    stop_on(
        problem(
            f"decisions.{'unknown_label' if variable.categories else 'no_score'}",
            books[row["book"]].place(row["line"]),
            text=row[DECISION],
            near=nearest(row[DECISION], variable.categories),
            categories=variable.categories,
        )
        for row in rows.filter(level < 0).head(SHOWN).iter_rows(named=True)
    )
    ratings = Ratings.from_grid(("",), meanings.levels, level[:, None], np.ones(len(level), np.int64))
    return replace(data, ratings=replace(ratings, scores=meanings.scores), label_sets=meanings.label_sets)


def _contradictions(rows: pl.DataFrame, books: Sequence[Filled]) -> Iterator[Problem]:
    distinct = rows.unique(["unit", "level"], keep="first", maintain_order=True).filter(pl.col("unit").is_duplicated())
    for own in distinct.partition_by("unit")[:SHOWN]:
        first, second = own.head(2).iter_rows(named=True)
        here, there = (books[row["book"]].place(row["line"]) for row in (second, first))
        facts = {"item": first[ITEM], "text": second[DECISION], "other": first[DECISION], "there": there}
        yield problem("decisions.two", here, **facts)
