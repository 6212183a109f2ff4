"""Exports of annotation tools, each turned into a long table. To add a tool, write its reader and list it here."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from interjuge.errors import InputError, listing, quoted
from interjuge.load.formats import read_file
from interjuge.load.formats.records import Record, parse, sheet_of
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.tools import argilla, doccano, label_studio, prodigy
from interjuge.load.tools.answers import QUESTIONS, REGIONS, Answer, marks_regions
from interjuge.load.unpack import File, reading
from interjuge.spelling import Matcher, fold_name
from interjuge.study import Tool

ANSWER = "\0"


@dataclass(frozen=True)
class Export:
    """`item` is the default id column. The rater's is `annotator`, unless each has a file.

    `prefix` is a pattern that the tool puts before an id.
    """

    answers: Callable[[Record], Iterable[Answer]]
    item: str
    recognises: Callable[[Record], bool]
    prefix: str | None = None


EXPORTS: dict[Tool, Export] = {
    "label_studio": Export(label_studio.answers, "id", label_studio.recognises, label_studio.UPLOAD_PREFIX),
    "prodigy": Export(prodigy.answers, "item", prodigy.recognises),
    "argilla": Export(argilla.answers, "id", argilla.recognises),
    "doccano": Export(doccano.answers, "id", doccano.recognises),
}


def read_export(tool: Tool, file: File, options: Reading) -> list[Sheet]:
    with reading(file.name):
        if tool == "doccano":
            sheets = [replace(_table(tool, own, options), rater=member) for member, own in doccano.members(file)]
        elif file.format in (".json", ".jsonl", ".ndjson"):
            sheets = [_table(tool, file, options)]
        else:
            sheet = read_file(file, options)
            sheets = [label_studio.with_answers(sheet) if tool == "label_studio" else sheet]
    _check_regions(sheets, options)
    return sheets


def _check_regions(sheets: list[Sheet], options: Reading) -> None:
    """Refuses a study that asks for spans, regions or boxes, or whose export holds nothing else."""
    marked = {name: sheet for sheet in sheets for kind, name in sheet.answers if kind == REGIONS}
    others = [name for sheet in sheets for name in sheet.questions if name not in marked]
    asked = [name for name in marked if Matcher(options.wanted - options.keys).candidates(name)]
    if marked and (asked or not (others or options.wanted - options.keys) or not sheets[0].header):
        name = (asked or list(marked))[0]
        choice = f"Choose among {listing(list(dict.fromkeys(others)))} with `columns.rating`." if others else ""
        raise InputError(
            f"{marked[name].name}: the answers under {quoted(name)} are spans, regions or boxes, whose agreement "
            f"interjuge does not measure. {choice or 'It needs a question that has one answer for each item.'}"
        )


def _answers(tool: Tool, file: File, records: Iterable[tuple[int, Record]], unit: str) -> Iterator[tuple[int, Answer]]:
    seen: set[object] = set()
    for number, record in records:
        try:
            found = list(EXPORTS[tool].answers(record))
        except (KeyError, TypeError, AttributeError, IndexError, ValueError):
            raise InputError(
                f"{file.name}, {unit} {number}: this is not in the form that {tool} exports in full. Check `tool`."
            ) from None
        for answer in found:
            yield number, Answer(left_out="exported_twice") if answer.identity in seen else answer
            if answer.identity is not None:
                seen.add(answer.identity)


def _table(tool: Tool, file: File, options: Reading) -> Sheet:
    records, unit = parse(file, options)
    answers = _answers(tool, file, records, unit)
    if tool == "label_studio" and options.reference == label_studio.GROUND_TRUTH:
        answers = label_studio.with_reference(list(answers))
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
                answered[kind, question] += value not in (None, "", []) and label_studio.AUTHOR not in row
                row[ANSWER + question] = value
            yield number, row

    sheet = sheet_of(file.name, rows(), unit, options)
    # An imported field may have a question's name, and must never stand in for a missing answer.
    header = tuple(f"imported.{key}" if key in questions.values() else key.removeprefix(ANSWER) for key in sheet.header)
    rated = tuple(question for question in questions.values() if (REGIONS, question) not in answered)
    return replace(sheet, header=header, left_out=left_out, questions=rated, answers=+answered)
