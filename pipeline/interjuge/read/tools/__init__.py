"""Exports of annotation tools, each turned into a long table. To add a tool, write its reader and list it here."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice

import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.core.spelling import Matcher, fold_name
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.formats import read_file
from interjuge.read.formats.records import Record, parse, sheet_of
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools import (
    argilla,
    argilla_table,
    brat,
    doccano,
    label_studio,
    label_studio_table,
    label_studio_users,
    prodigy,
    prodigy_sessions,
    rayyan,
    redcap,
)
from interjuge.read.tools.accounts import Accounts, Names
from interjuge.read.tools.answers import AUTHOR, QUESTIONS, REGIONS, SPANS, Answer, imported, marks_regions
from interjuge.read.tools.spans import Packed, unpacked
from interjuge.read.unpack import File, reading

ANSWER = "\0"


Numbered = Iterable[tuple[int, Answer]]


@dataclass(frozen=True)
class Export:
    """An export is told by its first JSON record, which it `recognises`, or by the sheet that `read_file` gives, with
    `recognises_table`. `item` and `rater` are the default columns. `prefix` is a pattern put before an id.

    A JSON record gives `answers`, which may be `amended`; unless it `is_row` of a table. A table is rewritten by
    `from_table`, which `reads` some columns, `adds` others, and keeps those that the workbook `shows`;
    or, with its metadata, by `from_typed`.

    A tool that has no `rater` column gives the `members` of an export, each with a file. Where its ids are not simply
    people, `people` says who is who. If `ids_are_counters`, what an item is shows in the columns that are neither
    answers nor `bookkeeping`. For a study of `spans`, a record gives other answers. A project that is a folder is read
    by `from_folder`, a span to a row. If it `has_free_fields`, any of them may be the text.
    """

    name: str
    answers: Callable[[Record], Iterable[Answer]] = lambda _: ()
    recognises: Callable[[Record], bool] = lambda _: False
    recognises_table: Callable[[Sheet], bool] = lambda _: False
    item: str = "id"
    rater: str | None = "annotator"
    prefix: str | None = None
    amended: Callable[[Numbered, Needs], Numbered] = lambda answers, _: answers
    is_row: Callable[[Record], bool] = lambda _: False
    from_table: Callable[[Sheet, Needs], Sheet] = lambda sheet, _: sheet
    reads: tuple[str, ...] = ()
    adds: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    from_typed: Callable[[str, pl.LazyFrame, Mapping[str, str]], Sheet] | None = None
    members: Callable[[File], Iterable[tuple[str, File]]] | None = None
    people: Callable[[Accounts, Study], Names] | None = None
    ids_are_counters: bool = True
    bookkeeping: tuple[str, ...] = ()
    empty_list_is_doubtful: bool = False
    spans: Callable[[Record], Iterable[Answer]] = lambda _: ()
    has_free_fields: bool = False
    from_folder: Callable[[File, Needs], list[Sheet]] | None = None

    def needs(self, options: Needs) -> Needs:
        """With the columns of the file as it is, before it is rewritten."""
        reads, adds = frozenset(self.reads), frozenset(self.adds)
        return replace(options, wanted=options.wanted - adds | reads, keys=options.keys - adds | reads)


EXPORTS = {
    export.name: export
    for export in (
        Export(
            "label_studio",
            label_studio.answers,
            lambda record: label_studio.recognises(record) or label_studio_table.recognises(record),
            label_studio_table.recognises_table,
            spans=partial(label_studio.answers, has_spans=True),
            has_free_fields=True,
            prefix=label_studio.UPLOAD_PREFIX,
            amended=label_studio.with_reference,
            is_row=label_studio_table.is_row,
            from_table=label_studio_table.with_answers,
            people=label_studio_users.people,
            bookkeeping=(*label_studio.BOOKKEEPING, label_studio.NUMBER, label_studio.CREATED),
        ),
        Export(
            "prodigy",
            prodigy.answers,
            prodigy.recognises,
            item="item",
            spans=partial(prodigy.answers, has_spans=True),
            people=prodigy_sessions.people,
            ids_are_counters=False,
        ),
        Export(
            "argilla",
            argilla.answers,
            argilla.recognises,
            argilla_table.recognises_table,
            from_table=argilla_table.from_text,
            from_typed=argilla_table.from_typed,
            bookkeeping=argilla.BOOKKEEPING,
        ),
        Export(
            "doccano",
            doccano.answers,
            doccano.recognises,
            rater=None,
            spans=partial(doccano.answers, has_spans=True),
            members=doccano.members,
            bookkeeping=("Comments",),
            empty_list_is_doubtful=True,
        ),
        Export(
            "rayyan",
            recognises_table=rayyan.recognises_table,
            item=rayyan.ITEM,
            rater=rayyan.RATER,
            is_row=lambda _: True,
            from_table=rayyan.with_answers,
            reads=(rayyan.NOTES,),
            adds=(rayyan.RATER, rayyan.RATING),
            shows=("title",),
            people=rayyan.people,
            ids_are_counters=False,
        ),
        Export(
            "redcap",
            recognises=redcap.recognises,
            recognises_table=redcap.recognises_table,
            item=redcap.ITEM,
            rater=redcap.RATER,
            is_row=lambda _: True,
            from_table=redcap.with_answers,
            adds=(redcap.ITEM, redcap.RATER),
            ids_are_counters=False,
        ),
        Export("brat", item=brat.ITEM, rater=brat.RATER, from_folder=brat.read, ids_are_counters=False),
    )
}


def read_frame(export: Export, name: str, frame: pl.LazyFrame, options: Needs) -> Sheet:
    """A data frame that holds the export's table."""
    with reading(name):
        if export.from_typed:
            sheet = export.from_typed(name, frame, {})
        else:
            sheet = export.from_table(Sheet.of(name, frame, "row"), export.needs(options))
    return _checked([sheet], options)[0]


def read_export(export: Export, file: File, options: Needs) -> list[Sheet]:
    own = export.needs(options)
    with reading(file.name):
        if export.from_folder:
            return export.from_folder(file, own)
        if export.members:
            sheets = [replace(_from_json(export, part, own), rater=member) for member, part in export.members(file)]
        elif file.format in (".json", ".jsonl", ".ndjson"):
            sheets = [_from_json(export, file, own)]
        elif export.from_typed and file.format in (".parquet", ".pq"):
            metadata = pl.read_parquet_metadata(io.BytesIO(file.content))
            sheets = [export.from_typed(file.name, pl.scan_parquet(file.content), metadata)]
        else:
            sheets = [export.from_table(read_file(file, own), own)]
    return _checked(sheets, options)


def _checked(sheets: list[Sheet], options: Needs) -> list[Sheet]:
    if options.has_spans:
        return unpacked(sheets, options)
    _check_regions(sheets, options)
    return sheets


def _from_json(export: Export, file: File, options: Needs) -> Sheet:
    records, unit = parse(file, options, export.recognises)
    first = list(islice(records, 1))
    if first and export.is_row(first[0][1]):
        return export.from_table(sheet_of(file.name, chain(first, records), unit, options), options)
    return _table(export, file, chain(first, records), unit, options)


def _check_regions(sheets: list[Sheet], options: Needs) -> None:
    """Refuses a study that asks for spans, regions or boxes, or whose export holds nothing else."""
    marked = {name: sheet for sheet in sheets for kind, name in sheet.answers if kind == REGIONS}
    others = [name for sheet in sheets for name in sheet.questions if name not in marked]
    asked = [name for name in marked if Matcher(options.wanted - options.keys).candidates(name)]
    if marked and (asked or not (others or options.wanted - options.keys) or not sheets[0].header):
        name = (asked or list(marked))[0]
        remedy = problem("tools.choose" if others else "tools.no_other", others=list(dict.fromkeys(others)))
        raise InputError(problem("tools.regions", marked[name].name, name=name, remedy=remedy))


def _answers(
    export: Export, file: File, records: Iterable[tuple[int, Record]], unit: str, options: Needs
) -> Iterator[tuple[int, Answer]]:
    seen: set[object] = set()
    for number, record in records:
        try:
            found = list((export.spans if options.has_spans else export.answers)(record))
        except (KeyError, TypeError, AttributeError, IndexError, ValueError):
            raise InputError(problem("tools.other_form", Place(file.name, (number,), unit), tool=export.name)) from None
        for answer in found:
            yield number, Answer(left_out="exported_twice") if answer.identity in seen else answer
            if answer.identity is not None:
                seen.add(answer.identity)


def _table(export: Export, file: File, records: Iterable[tuple[int, Record]], unit: str, options: Needs) -> Sheet:
    answers = export.amended(_answers(export, file, records, unit, options), options)
    left_out: Counter[str] = Counter()
    answered: Counter[tuple[str, str]] = Counter()
    questions: dict[str, str] = {}

    @cache
    def spelling(question: str) -> str:
        """The first one met."""
        return questions.setdefault(fold_name(question), question)

    def rows() -> Iterator[tuple[int, Record]]:
        for number, answer in answers:
            for question, kind in answer.unscored.items():
                answered[kind, question] += 1
            if answer.left_out:
                left_out[answer.left_out] += 1
                continue
            row = dict(answer.facts)
            for key, value in answer.ratings.items():
                question, kind = spelling(key), REGIONS if marks_regions(value) else QUESTIONS
                kind = SPANS if isinstance(value, Packed) else kind
                answered[kind, question] += value not in (None, "", []) and AUTHOR not in row
                row[ANSWER + question] = value
            yield number, row

    sheet = sheet_of(file.name, rows(), unit, options)
    # An imported field may have a question's name, and must never stand in for a missing answer.
    header = tuple(imported(key) if key in questions.values() else key.removeprefix(ANSWER) for key in sheet.header)
    rated = tuple(question for question in questions.values() if (REGIONS, question) not in answered)
    return replace(sheet, header=header, left_out=left_out, questions=rated, answers=+answered)
