"""A tool's export as a row for each span. Each tool's reader says where it keeps them."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.core.spelling import Matcher
from interjuge.errors import InputError
from interjuge.read.sheet import JOINT, Needs, Sheet
from interjuge.read.tools.answers import REGIONS, SPANS

BETWEEN, IN_PIECES = "\x1d", "\x01"
"""What stands between two spans in a cell, and in place of the quote of a discontinuous one."""
NOTHING, EMPTY_LIST = "∅", "[]"
"""The label of a row without a span. The first surely means seen, and the second may not."""
UNSEEN = "\x02"
ADDED = {role: f"\x01{role}" for role in ("start", "end", "quote", "answer")}
"""The titles of the columns that each span gets."""
UNNAMED = "spans"
Span = tuple[object, object, object, object]
"""Its label, start, end and quote."""


class Packed(str):
    """All the spans of one answer."""


def packed(spans: Iterable[Span], if_none: str = NOTHING) -> Packed:
    return Packed(
        BETWEEN.join(JOINT.join("" if part is None else str(part) for part in span) for span in spans) or if_none
    )


def of_label_studio(values: Iterable[Mapping[str, Any]]) -> Iterable[Span]:
    """One for each label of each of its regions. A region that was left without any has a blank one."""
    return ((label, own["start"], own["end"], own.get("text")) for own in values for label in own["labels"] or [None])


def is_of_a_text(value: object) -> bool:
    """Whether a region of Label Studio's is a span. A sound's have seconds, and those of HTML have paths."""
    return (
        isinstance(value, dict)
        and {"start", "end", "labels"} <= value.keys()
        and not {"channel", "startOffset"} & value.keys()
    )


def with_lists_packed(sheet: Sheet) -> Sheet:
    """Label Studio's table has each annotation's regions as a JSON list. A task that has none has a row too."""
    sheet, table = sheet.settled(lambda way: way.frame.collect())
    answers, who = dict(sheet.answers), [str(at) for at in sheet.titles.titled("annotator")]
    is_a_task = table[who[0]].is_null().to_list() if who else [False] * table.height
    for title in [title for kind, title in sheet.answers if kind == REGIONS]:
        column, cells = str(sheet.header.index(title)), []
        for row, cell in enumerate(table[column]):
            try:
                values = json.loads(cell) if cell and cell.strip() else []
            except ValueError:
                raise InputError(
                    problem(
                        "spans.not_a_list",
                        Place(sheet.name, (int(sheet.numbering(np.array([row]))[0]),), sheet.unit),
                        name=title,
                    )
                ) from None
            if not isinstance(values, list) or not all(map(is_of_a_text, values)):
                break
            cells.append(packed(of_label_studio(values), UNSEEN if is_a_task[row] else NOTHING))
        else:
            table = table.with_columns(pl.Series(column, cells, pl.String))
            answers[SPANS, title] = answers.pop((REGIONS, title))
    return replace(sheet, frame=table.lazy(), answers=answers, again=None)


def unpacked(sheets: list[Sheet], options: Needs) -> list[Sheet]:
    """The question's column takes each span's label. An answer without any keeps one row."""
    found = list(dict.fromkeys(name for sheet in sheets for kind, name in sheet.answers if kind == SPANS))
    for name in filter(Matcher(options.keys).candidates, found):
        raise InputError(problem("spans.filtered", sheets[0].name, name=name))
    if not any(sheet.answers for sheet in sheets):  # nobody marked anything, so the file does not name the question
        found = [min(options.wanted - options.keys, default=UNNAMED)]
    asked = [name for name in found if Matcher(options.wanted - options.keys).candidates(name)]
    if len(chosen := asked or (found if not options.wanted - options.keys else [])) != 1:
        raise InputError(problem("spans.which" if found else "spans.none", sheets[0].name, names=found))
    return [_unpacked(sheet, chosen[0]) if sheet.header else sheet for sheet in sheets]


def _unpacked(sheet: Sheet, question: str) -> Sheet:
    table, header = sheet.frame.collect(), sheet.header
    if question not in header:
        table, header = table.with_columns(pl.lit(None, pl.String).alias(str(len(header)))), (*header, question)
    column, width, height = str(header.index(question)), len(header), table.height
    table = table.select(map(str, range(width))).with_row_index("answer")
    table = table.filter(pl.col(column).ne_missing(UNSEEN))
    left_out = Counter(sheet.left_out) + Counter(empty=height - table.height)
    table = table.with_columns(pl.col(column).fill_null(NOTHING).str.split(BETWEEN)).explode(column)
    parts = pl.col(column).str.splitn(JOINT, 4).struct
    added = [parts[1], parts[2], parts[3], pl.col("answer").cast(pl.String)]
    frame = table.with_columns(parts[0].alias(column), *(own.alias(str(at)) for at, own in enumerate(added, width)))
    answer, numbering = table["answer"].to_numpy(), sheet.numbering
    return replace(
        sheet,
        header=(*header, *ADDED.values()),
        frame=frame.drop("answer").lazy(),
        numbering=lambda rows: numbering(answer[rows]),
        questions=(question,),
        left_out=left_out,
        lengths=None,
        separator=None,
        columns=None,
    )
