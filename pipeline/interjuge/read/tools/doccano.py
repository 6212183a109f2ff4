"""doccano's text classification: one file for each project member, loose or in a zip."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from interjuge.core.problem import problem
from interjuge.core.spelling import natural
from interjuge.errors import InputError
from interjuge.read.formats.records import Record, flattened
from interjuge.read.tools.answers import REGIONS, Answer
from interjuge.read.unpack import File

FORMATS = (".jsonl", ".json")
MARKS = ("entities", "relations", "bbox", "segmentation")


def recognises(example: Record) -> bool:
    return "Comments" in example and ("label" in example or "cats" in example)


def answers(example: Record) -> Iterator[Answer]:
    unscored = dict.fromkeys(filter(example.get, MARKS), REGIONS)
    question = "cats" if "cats" in example else "label"
    is_marked_only = question not in example and not example.keys().isdisjoint(MARKS)
    yield Answer(flattened(example), {} if is_marked_only else {question: example[question]}, unscored=unscored)


def members(export: File) -> Iterator[tuple[str, File]]:
    """Each member's name and file."""
    files = [export] if export.format in FORMATS else []
    if export.format == ".zip":
        with export.archive() as package:
            names = [name for name in package.namelist() if not PurePosixPath(name).name.startswith(".")]
            files = [File(name, package.read(name)) for name in sorted(names, key=natural) if name.endswith(FORMATS)]
    if not files:
        raise InputError(problem("tools.doccano_format", export.name))
    for file in files:
        member = PurePosixPath(file.name.removesuffix(".gz")).stem
        if member == "all" and len(files) == 1:
            raise InputError(problem("tools.doccano_shared", file.name))
        yield member, file
