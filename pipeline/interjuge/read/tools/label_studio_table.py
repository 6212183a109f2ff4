"""Label Studio's CSV, TSV and JSON-MIN: a row for each annotation, in which answers and imported fields look alike."""

import json
from collections import Counter
from dataclasses import replace

import polars as pl

from interjuge.core.spelling import Matcher
from interjuge.read.formats.records import Record
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools.answers import GEOMETRY, QUESTIONS, REGIONS
from interjuge.read.tools.label_studio import BOOKKEEPING, PATH, VALUE_KEYS
from interjuge.read.tools.spans import with_lists_packed
from interjuge.read.tools.tables import column_of

FIXED = ("annotator", "annotation_id", "lead_time")
ROWS_SEEN, TEXTS_SEEN = 20_000, 200


def recognises(record: Record) -> bool:
    return all(key in record for key in FIXED)


def is_row(record: Record) -> bool:
    return "annotator" in record and "annotations" not in record


def recognises_table(sheet: Sheet) -> bool:
    return all(column_of(sheet, title) is not None for title in FIXED)


def with_answers(sheet: Sheet, options: Needs) -> Sheet:
    """Tells the answers from the fields, by the first rows. An answer is in JSON, or differs within a task.

    A column that shows neither may still be a question: if it holds a category, or if no task has two annotations
    and its values recur.
    """
    sheet, top = sheet.head(ROWS_SEEN)
    at = column_of(sheet, "id")
    task = pl.int_range(pl.len()) if at is None else pl.col(str(at))
    is_shared = top.select(task.drop_nulls().is_duplicated().any()).item()
    own, categories = Matcher(BOOKKEEPING), Matcher(options.categories)
    kinds, questions = {}, []
    for index, title in enumerate(sheet.header):
        if own.candidates(title) or not title.strip():
            continue
        if kind := _kind(top, pl.col(str(index)).replace("", None), task):
            kinds[index] = kind
        texts = top[str(index)].replace("", None).drop_nulls()
        is_rated = any(map(categories.candidates, texts.unique(maintain_order=True).head(TEXTS_SEEN)))
        recurs = not is_shared and texts.n_unique() <= len(texts) / 2 and len(texts) > 0
        if kind == QUESTIONS or (not kind and (is_rated or recurs)):
            questions.append(title)
    counts = [(pl.col(str(index)) != "").sum() for index in kinds]
    if top.height < ROWS_SEEN or not kinds:
        found = top.select(counts)
    else:
        sheet, found = sheet.settled(lambda way: way.frame.select(counts).collect(engine="streaming"))
    answers = Counter({(kind, sheet.header[index]): found[0, str(index)] for index, kind in kinds.items()})
    sheet = replace(sheet, questions=tuple(questions), answers=answers)
    return with_lists_packed(sheet) if options.has_spans else _with_paths(sheet, options)


def _kind(top: pl.DataFrame, cell: pl.Expr, task: pl.Expr) -> str | None:
    is_marked = cell.str.contains(rf'^\s*[\[{{].*"(?:{"|".join(GEOMETRY)})"\s*:').any()
    is_json = cell.str.contains(rf'^\s*[\[{{\s]+"(?:{"|".join(VALUE_KEYS.values())})"\s*:').any()
    varies = (cell.n_unique().over(task) > 1).filter(task.is_not_null()).any()
    marked, asked = top.select(marked=is_marked, asked=is_json | varies).row(0)
    return REGIONS if marked else QUESTIONS if asked else None


def _with_paths(sheet: Sheet, options: Needs) -> Sheet:
    """One nested choice is written as a bare list, like several labels. It is a path if the config declares it."""
    paths = {
        json.dumps(label.split(PATH), ensure_ascii=is_escaped, separators=(comma, ":")): label
        for label in options.categories
        if PATH in label
        for comma in (",", ", ")
        for is_escaped in (False, True)
    }
    if not paths:
        return sheet
    again = sheet.again
    return replace(
        sheet,
        frame=sheet.frame.with_columns(pl.all().replace(paths)),
        again=(lambda: _with_paths(again(), options)) if again else None,
    )
