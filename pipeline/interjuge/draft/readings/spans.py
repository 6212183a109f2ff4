"""A row for each span: in a table with columns of offsets, or in a tool's export."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from interjuge.core import limits
from interjuge.core.problem import problem
from interjuge.core.spelling import fold, natural
from interjuge.draft.design import facets_in
from interjuge.draft.labels import Labels
from interjuge.draft.parts import Parts
from interjuge.draft.reading import Doubt, Option, Rated, Reading, Support
from interjuge.draft.readings import export
from interjuge.draft.table import LEVEL, PART, Column, Table
from interjuge.draft.titles import plain
from interjuge.read.cells.labels import NOT_RATED
from interjuge.read.sheet import Sheet
from interjuge.read.tools import Export
from interjuge.read.tools.spans import ADDED, EMPTY_LIST, NOTHING

TITLES = {
    "start": r"\b(start\w*|begin\w*|debut|from|onset|sel ?first|pos 0)\b",
    "end": r"\b(end(pos\w*|offset|char)?|stop|fin|to|sel ?end|pos 1)\b",
    "label": r"\b(type|tag|entit(y|e)|etiquette|theme|codename|node)\b",
}


def readings(table: Table) -> Iterator[Reading]:
    """Where all the raters have the same stretches, those are more likely items that were cut out beforehand."""
    start, end = (_offsets(table, role) for role in ("start", "end"))
    if not start or not end or start is end or (end.numbers < start.numbers).any():
        return
    text = next((own for own in table.columns if not own.is_numeric and _holds(own, end)), None)
    rest = [own for own in table.columns if own not in (start, end, text) and own.distinct < table.height]
    rater = next((own for own in rest if own.suggests("rater")), table.by_name.get(PART))
    rest = [own for own in rest if own is not rater and own not in facets_in(table, rater).values()]
    labels = [own for own in rest if own.distinct <= limits.CATEGORIES and not own.suggests("id") and _is_label(own)]
    label = min(labels, key=lambda own: (plain(own.title) == "note", own.distinct), default=None)
    item = _document(table, [own for own in rest if own is not label and own.is_full], text)
    if not rater or not label or not item or rater.distinct < 2:
        return
    are_several = table.distinct(item, rater) < table.height
    are_cut_out = 2 * table.distinct(item, start, end) <= table.distinct(item, start, end, rater)
    support = Support.CERTAIN if text or (are_several and not are_cut_out) else Support.POSSIBLE
    roles = {"item": item, "rater": rater, "start": start, "end": end, "text": text, **facets_in(table, rater)}
    columns = {role: own.name for role, own in roles.items() if own and own.name not in (PART, LEVEL)}
    words = [
        problem("draft.words.item", names=[item.name]),
        problem("draft.words.offsets", start=start.name, end=end.name),
    ]
    yield Reading("spans", words, support, table, [_rated(label)], {"type": "spans"}, columns)


def _is_label(column: Column) -> bool:
    return column.suggests("rating") or bool(re.search(TITLES["label"], plain(column.title)))


def _document(table: Table, columns: Sequence[Column], text: Column | None) -> Column | None:
    """It has a single text, if the texts are there; or else it is the text."""
    if text:
        written = table.frame.drop_nulls(text.name)
        columns = [own for own in columns if written.n_unique([own.name, text.name]) == own.distinct]
    named = (own for role in ("item", "id") for own in columns if own.suggests(role) and not _is_label(own))
    return next(named, None) or next(iter(columns), text if text and text.is_full else None)


def in_files(parts: Parts) -> Iterator[Reading]:
    """A file for each rater, unless a column names them; or one for each round."""
    for own in readings(parts.as_levels("round") if parts.round_pattern else parts.whole):
        yield own if "rater" in own.columns else replace(own, keys={**parts.as_raters(parts.owners), **own.keys})


def in_export(tool: Export, parts: Parts, sheets: Sequence[Sheet]) -> Iterator[Reading]:
    """The export's items and raters are found as for any question, on one row for each answer."""
    question = next(name for sheet in sheets for name in sheet.questions)
    tables = [own for own in parts.tables if question in own.titles]
    cells = pl.concat(own.frame[question] for own in tables)
    answers = replace(parts, tables=[_by_answer(own) if question in own.titles else own for own in parts.tables])
    for own in export.readings(tool, answers, sheets):
        rated = replace(_rated(Column(question, question, cells, cells)), columns=own.variables[0].columns)
        fields = [column for column in own.table.columns if column.name in own.unused and "." not in column.name]
        longest = max(fields, key=lambda column: column.whole.str.len_chars().sum(), default=None)
        text = longest.name if longest and (tool.has_free_fields or "text" not in own.table.titles) else "text"
        yield replace(
            own,
            shape="spans",
            variables=[rated],
            keys={**own.keys, "type": "spans"},
            columns={**own.columns, "text": text},
            doubts=[*own.doubts, *[_empty_lists()] * (EMPTY_LIST in cells)],
            used=[*own.used, f"data.{text}", "_input_hash", "_annotator_id", "_session_id"],
        )


def _by_answer(table: Table) -> Table:
    frame = table.frame.unique(ADDED["answer"], keep="first", maintain_order=True).drop(ADDED.values())
    titles, letters = ({name: own[name] for name in frame.columns} for own in (table.titles, table.letters))
    return replace(table, frame=frame, titles=titles, letters=letters)


def _empty_lists() -> Doubt:
    options = [Option(problem(f"draft.options.empty_{key}"), {key: [EMPTY_LIST]}) for key in ("no_label", "missing")]
    return Doubt("empty", problem("draft.doubts.empty_lists"), options)


def _offsets(table: Table, role: str) -> Column | None:
    return next((own for own in table.columns if re.search(TITLES[role], plain(own.title)) and own.holds_counts), None)


def _holds(column: Column, end: Column) -> bool:
    """Whether it is the whole text, within which nearly every span ends, and not what each one quotes."""
    room = column.sample.str.len_chars().to_numpy() - end.numbers
    return bool((room >= 0).sum() > 9 * (room < 0).sum()) and column.holds_phrases


def _rated(label: Column) -> Rated:
    cells = label.whole.filter(~label.whole.is_in([NOTHING, EMPTY_LIST]))
    own = Labels(Rated(label.name, [replace(label, whole=cells)]))
    found = {fold(text): text for text in reversed(own.cells) if fold(text) not in NOT_RATED}
    return Rated(label.name, [label], label.name, categories=sorted(found.values(), key=natural))
