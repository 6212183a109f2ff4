"""Exports of annotation tools, each turned into a long table. To add a tool, write its reader and list it here."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from interjuge.errors import InputError
from interjuge.load.formats import read_file
from interjuge.load.formats.records import Record, parse, sheet_of
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.tools import argilla, doccano, label_studio, prodigy
from interjuge.load.tools.answers import Answer
from interjuge.load.unpack import File, reading
from interjuge.spelling import fold_name
from interjuge.study import Tool

ANSWER = "\0"


@dataclass(frozen=True)
class Export:
    """`item` is the default id column. The rater's is `annotator`, unless each has a file."""

    answers: Callable[[Record], Iterable[Answer]]
    item: str
    recognises: Callable[[Record], bool]


EXPORTS: dict[Tool, Export] = {
    "label_studio": Export(label_studio.answers, "id", label_studio.recognises),
    "prodigy": Export(prodigy.answers, "item", prodigy.recognises),
    "argilla": Export(argilla.answers, "id", argilla.recognises),
    "doccano": Export(doccano.answers, "id", doccano.recognises),
}


def read_export(tool: Tool, file: File, options: Reading) -> list[Sheet]:
    with reading(file.name):
        if tool == "doccano":
            return [replace(_table(tool, own, options), rater=member) for member, own in doccano.members(file)]
        if file.format not in (".json", ".jsonl", ".ndjson"):
            return [read_file(file, options)]
        return [_table(tool, file, options)]


def _table(tool: Tool, file: File, options: Reading) -> Sheet:
    name, (records, unit) = file.name, parse(file, options)
    left_out: Counter[str] = Counter()
    questions: dict[str, str] = {}
    seen: set[object] = set()

    @cache
    def spelling(question: str) -> str:
        """The first one met."""
        return questions.setdefault(fold_name(question), question)

    def rows() -> Iterator[tuple[int, Record]]:
        for number, record in records:
            try:
                found = list(EXPORTS[tool].answers(record))
            except (KeyError, TypeError, AttributeError, IndexError, ValueError) as error:
                cause = (
                    error
                    if isinstance(error, InputError)
                    else f"this is not in the form that {tool} exports in full. Check `tool`."
                )
                raise InputError(f"{name}, {unit} {number}: {cause}") from None
            for answer in found:
                if answer.left_out or answer.identity in seen:
                    left_out[answer.left_out or "exported_twice"] += 1
                    continue
                if answer.identity is not None:
                    seen.add(answer.identity)
                ratings = {spelling(key): value for key, value in answer.ratings.items()}
                yield number, {**answer.facts, **{ANSWER + key: value for key, value in ratings.items()}}

    sheet = sheet_of(name, rows(), unit, options)
    # An imported field may have a question's name, and must never stand in for a missing answer.
    header = tuple(f"imported.{key}" if key in questions.values() else key.removeprefix(ANSWER) for key in sheet.header)
    return replace(sheet, header=header, left_out=left_out, questions=tuple(questions.values()))
