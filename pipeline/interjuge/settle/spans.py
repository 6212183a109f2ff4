"""Each passage on which the raters' spans differ, in its context, with what each of them marked there."""

from collections.abc import Callable

import numpy as np
import polars as pl

from interjuge.core.arrays import Array, spans
from interjuge.core.study import Study
from interjuge.language.phrasebook import Phrasebook
from interjuge.read.trace import Trace
from interjuge.settle.disputes import MOST_RATER_COLUMNS
from interjuge.settle.titles import NOTHING, RATINGS, title_of, titles_in
from interjuge.stats.spans.matching import UNMATCHED

AROUND, LONGEST_QUOTE = 60, 200
OURS = ("start", "end", "dispute", "before", "passage", "after")
FORM = ("label", "start", "end")


def disputed(trace: Trace, study: Study) -> pl.DataFrame:
    """The latest round first, and then in the order of the files."""
    rows = _passages(trace, study, np.ones(len(trace.items.first), bool))
    taken = (*OURS, *titles_in("en"))
    return _described(trace, rows, lambda name: f"{name} (rater)" if name in taken else name).drop("\0unit")


def listing(trace: Trace, study: Study, most: int) -> tuple[pl.DataFrame, int]:
    """At most so many, of each document's last round, under the workbook's titles; and how many there are in all."""
    rows, phrasebook = _passages(trace, study, trace.is_final(0)), Phrasebook(study.language)
    titles = titles_in(study.language) | {name: phrasebook.say(f"marks.workbook.{name}") for name in ("item", *OURS)}

    def title(name: str, role: str = "rater") -> str:
        return f"{name} ({role})" if name in titles or name in titles.values() else title_of(name, role)

    table = _described(trace, rows.filter(pl.col("passage") < most), title)
    context = trace.context(table["\0unit"].to_numpy())
    context = context.rename(lambda name: f"{name} (context)" if name in table else title(name, "context"))
    ways = pl.col("dispute").replace({way: phrasebook.say(f"marks.ways.{way}") for way in UNMATCHED})
    table = table.drop("\0unit").hstack(context.get_columns()).with_columns(ways, note=pl.lit(None, pl.String))
    return table.rename(titles, strict=False), rows["passage"].n_unique()


def _passages(trace: Trace, study: Study, is_wanted: Array) -> pl.DataFrame:
    """The spans that not every rater of their document has. Those that overlap have the number of one `passage`.

    The reference's are there to be seen, and make no dispute unless it has a single rater beside it.
    """
    ratings, seen = trace.variables[0].data.ratings, trace.seen
    marks = ratings.marks
    assert marks
    counts = np.array([name != study.reference or len(ratings.raters) == 2 for name in ratings.raters])[ratings.rater]
    panel = np.bincount(ratings.unit, counts, len(ratings.size))
    kept = np.flatnonzero(((panel > 1) & is_wanted)[ratings.unit])
    rating, at = np.repeat(kept, marks.size[ratings.value[kept]]), spans(marks.size, ratings.value[kept])
    unit, first = ratings.unit[rating], trace.items.first
    rank = np.lexsort((first, -seen.slices.whole_of(seen.group[first].astype(np.int64)))).argsort()
    rows = pl.DataFrame(
        {"rank": rank[unit], "unit": unit, "rater": ratings.rater[rating], "counts": counts[rating]}
        | {name: getattr(marks, name)[at] for name in FORM}
        | {"panel": panel[unit]}
    )
    rows = rows.filter(pl.col("counts").sum().over("unit", *FORM) < pl.col("panel")).sort(
        "rank", "start", "end", "label"
    )
    start, end = (pl.col("rank") * (int(marks.end.max(initial=0)) + 1) + pl.col(name) for name in ("start", "end"))
    rows = rows.with_columns(passage=(start >= end.cum_max().shift(fill_value=0)).cum_sum())
    return rows.filter(pl.col("counts").any().over("passage")).with_columns(pl.col("passage").rle_id())


def _way() -> pl.Expr:
    def kinds(*names: str) -> pl.Expr:
        return pl.struct(names).filter("counts").n_unique()

    return (
        pl.when((kinds("rater") == 1) | (kinds(*FORM) == 1))
        .then(pl.lit("missed"))
        .when(kinds("start", "end") == 1)
        .then(pl.lit("label"))
        .when(kinds("label") == 1)
        .then(pl.lit("boundary"))
        .otherwise(pl.lit("both"))
    )


def _described(trace: Trace, rows: pl.DataFrame, title: Callable[[str], str]) -> pl.DataFrame:
    data = trace.variables[0].data
    ratings, marks = data.ratings, data.ratings.marks
    assert marks
    table = rows.group_by("passage", maintain_order=True).agg(
        pl.col("unit").first(), pl.col("start").min(), pl.col("end").max(), dispute=_way()
    )
    units, label = table["unit"].to_numpy(), pl.Series(data.variable.categories).gather(rows["label"])
    shown = pl.format("{} {}-{}", pl.lit(label), "start", "end")
    keys = [pl.Series("item", trace.seen.origins.ids(trace.items.first[units]), pl.String), *trace.levels(units)]
    found = pl.DataFrame(keys).hstack(table.select("start", "end", "dispute", pl.col("unit").alias("\0unit")))
    if marks.texts is not None and marks.text is not None:
        text = marks.text[ratings.value[np.cumsum(ratings.size) - ratings.size.clip(1)]]
        start, end, whole = pl.col("start"), pl.col("end"), pl.lit(marks.texts.gather(text[units])).str
        found = found.with_columns(
            before=whole.slice((start - AROUND).clip(0), start.clip(None, AROUND)),
            passage=whole.slice(start, end - start),
            after=whole.slice(end, AROUND),
        )
        whole = pl.lit(marks.texts.gather(text[rows["unit"].to_numpy()])).str
        more = pl.when(end - start > LONGEST_QUOTE).then(pl.lit("…")).otherwise(pl.lit(""))
        shown = pl.format("{}: {}{}", shown, whole.slice(start, (end - start).clip(None, LONGEST_QUOTE)), more)
    cells = rows.with_columns(shown=shown).group_by("passage", "rater").agg(pl.col("shown").str.join("\n"))
    own = ratings.units(units)
    readers = pl.DataFrame({"passage": own.unit, "rater": own.rater}).cast(cells.drop("shown").schema)
    cells = readers.join(cells, ["passage", "rater"], "left", maintain_order="left").fill_null(NOTHING)
    each = {
        title(name): pl.col("shown").filter(pl.col("rater") == at).first() for at, name in enumerate(ratings.raters)
    }
    if len(each) > MOST_RATER_COLUMNS:
        cells = cells.with_columns(pl.Series("rater", ratings.raters).gather(cells["rater"]))
        each = {RATINGS: pl.format("{}: {}", "rater", "shown").str.join("\n")}
    columns = cells.group_by("passage", maintain_order=True).agg(
        own.alias(f"\0{at}") for at, own in enumerate(each.values())
    )
    return found.hstack([column.alias(name) for name, column in zip(each, columns.drop("passage"), strict=True)])
