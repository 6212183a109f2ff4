"""doccano's text classification: one file for each project member, loose or in a zip."""

import io
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from interjuge.errors import InputError
from interjuge.load.formats.records import Record, flattened
from interjuge.load.tools.answers import Answer
from interjuge.load.unpack import archive, format_of, opened
from interjuge.spelling import natural

FORMATS = (".jsonl", ".json")


def recognises(example: Record) -> bool:
    return "Comments" in example and ("label" in example or "cats" in example)


def answers(example: Record) -> Iterator[Answer]:
    question = "cats" if "cats" in example else "label"
    yield Answer(flattened(example), {question: example[question]})


def members(path: Path) -> Iterator[tuple[str, str, BinaryIO]]:
    """Each member's name, the name of their file, and its content."""
    files: list[tuple[str, BinaryIO]] = []
    if format_of(path) == ".zip":
        with archive(path) as package:
            names = [name for name in package.namelist() if not PurePosixPath(name).name.startswith(".")]
            files = [
                (name, io.BytesIO(package.read(name))) for name in sorted(names, key=natural) if name.endswith(FORMATS)
            ]
    elif format_of(path) in FORMATS:
        with opened(path) as file:
            files = [(path.name, io.BytesIO(file.read()))]
    if not files:
        raise InputError(
            f"{path.name}: `tool: doccano` reads JSONL or JSON. For CSV, remove `tool`, unpack the files "
            'and write  ratings: "{rater}.csv"  with  columns: {item: id, rating: label}.'
        )
    for name, content in files:
        member = PurePosixPath(name.removesuffix(".gz")).stem
        if member == "all" and len(files) == 1:
            raise InputError(
                f"{name}: a project with shared annotations does not record who chose each label, so it has no "
                "agreement to measure. Turn sharing off in doccano, and annotate separately."
            )
        yield member, name, content
