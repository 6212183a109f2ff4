"""doccano's labels and spans: one file for each project member, loose or in a zip."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import PurePosixPath

from interjuge.core.problem import problem
from interjuge.core.spelling import natural
from interjuge.errors import InputError
from interjuge.read.formats.records import Record, flattened
from interjuge.read.tools.answers import REGIONS, Answer, marks_regions
from interjuge.read.tools.spans import EMPTY_LIST, packed
from interjuge.read.unpack import File

FORMATS = (".jsonl", ".json")
MARKS = ("entities", "relations", "bbox", "segmentation")
_WIDE = re.compile("[\U00010000-\U0010ffff]")


def recognises(example: Record) -> bool:
    return "Comments" in example and not example.keys().isdisjoint(("label", "cats", "entities"))


def answers(example: Record, has_spans: bool = False) -> Iterator[Answer]:
    if has_spans:
        yield _marked(example)
        return
    unscored = dict.fromkeys(filter(example.get, MARKS), REGIONS)
    question = "cats" if "cats" in example else "label"
    is_marked_only = question not in example and not example.keys().isdisjoint(MARKS)
    yield Answer(flattened(example), {} if is_marked_only else {question: example[question]}, unscored=unscored)


def _marked(example: Record) -> Answer:
    """Its offsets count UTF-16 units, in which an emoji is two."""
    question, text = "entities" if "entities" in example else "label", example["text"]
    facts = flattened({key: value for key, value in example.items() if key not in (question, *MARKS)})
    if example[question] and not marks_regions(example[question]):
        return Answer(facts, {question: example[question]})
    spans = [
        (own["start_offset"], own["end_offset"], own["label"]) if isinstance(own, dict) else own
        for own in example[question]
    ]
    wide = [found.start() + before for before, found in enumerate(_WIDE.finditer(text))]

    def code_point(offset: str) -> int:
        return int(offset) - bisect_left(wide, int(offset))

    marked = packed(((label, code_point(start), code_point(end), None) for start, end, label in spans), EMPTY_LIST)
    return Answer(facts, {question: marked}, unscored={"relations": REGIONS} if example.get("relations") else {})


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
