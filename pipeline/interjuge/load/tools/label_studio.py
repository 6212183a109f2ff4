"""Label Studio's JSON: tasks, each with its annotations. The task's `data` fields become columns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from interjuge.load.formats.records import Record, flattened
from interjuge.load.sheet import EVERY_COLUMN, Sheet
from interjuge.load.tools.answers import GEOMETRY, QUESTIONS, REGIONS, Answer, marks_regions

GROUND_TRUTH, AUTHOR = "ground_truth", "ground_truth.annotator"
KINDS = ("choices", "rating", "number", "taxonomy")
BOOKKEEPING = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time", "agreement", AUTHOR)
UPLOAD_PREFIX = r"^(?:.*/)?upload/(?:\d+/)?[0-9a-f]{8}-"
"""What each project puts before the name of an uploaded file."""


def recognises(task: Record) -> bool:
    return "data" in task and ("annotations" in task or "completions" in task)


def answers(task: Record) -> Iterator[Answer]:
    annotations = task["annotations"] if "annotations" in task else task["completions"]
    for kind in ("predictions", "drafts"):
        yield from (Answer(left_out=kind) for _ in task.get(kind) or ())
    data = flattened(task.get("data") or {})
    facts = {**data, **{f"data.{key}": value for key, value in data.items()}, "id": task.get("id")}
    # Oldest first, so that `duplicates: last` keeps the latest.
    for annotation in sorted(annotations, key=lambda found: found.get("created_at") or ""):
        if annotation.get("was_cancelled") or annotation.get("skipped"):
            yield Answer(left_out="skipped")
            continue
        who = annotation.get("completed_by")
        if isinstance(who, dict):
            who = who.get("email") or who.get("id")
        ratings, unscored = _results(annotation.get("result") or ())
        yield Answer(
            facts | {"annotator": who},
            ratings,
            identity=(task.get("id"), annotation["id"]) if "id" in annotation else None,
            unscored=unscored,
            is_starred=bool(annotation.get("ground_truth")),
        )


def _results(results: Any) -> tuple[dict[str, Any], dict[str, str]]:
    ratings, unscored = {}, {}
    for result in results:
        kind, question = result.get("type") or "", result.get("from_name") or ""
        if kind.endswith(("labels", "relation")) or marks_regions(result.get("value")):
            unscored[question] = REGIONS
        elif kind not in KINDS:
            unscored[question] = QUESTIONS
        else:
            if isinstance(value := result["value"][kind], list):  # nested choices are paths
                value = [" > ".join(choice) if isinstance(choice, list) else choice for choice in value]
            # No category matches this text, so the question is refused if the study uses it.
            ratings[question] = "(one answer for each region)" if question in ratings else value
    return ratings, unscored


def with_reference(numbered: Sequence[tuple[int, Answer]]) -> Iterator[tuple[int, Answer]]:
    """A starred annotation is the reference, and stays its author's rating too.

    Not if the author has another on that task, or makes none but starred ones: it was then written as the truth.
    """
    plain = {(number, answer.facts.get("annotator")) for number, answer in numbered if not answer.is_starred}
    raters = {who for _, who in plain}
    for number, answer in numbered:
        who = answer.facts.get("annotator")
        if not answer.is_starred:
            yield number, answer
        elif who in raters and (number, who) not in plain:
            yield number, answer
            yield number, Answer({**answer.facts, "annotator": GROUND_TRUTH, AUTHOR: who}, answer.ratings)
        else:
            yield number, replace(answer, facts={**answer.facts, "annotator": GROUND_TRUTH})


def with_answers(sheet: Sheet) -> Sheet:
    """The CSV export mixes answers with imported fields. An answer is in JSON, or differs within a task."""
    task = pl.col(str(sheet.header.index("id"))) if "id" in sheet.header else pl.int_range(pl.len())
    figures = {}
    for at, title in enumerate(sheet.header):
        if title not in BOOKKEEPING:
            cell = pl.col(str(at)).replace("", None)
            is_marked = cell.str.contains(rf'^\s*[\[{{].*"(?:{"|".join(GEOMETRY)})"\s*:').any()
            is_json = cell.str.contains(rf'^\s*[\[{{]+\s*"(?:{"|".join(KINDS)})"\s*:').any()
            varies = (cell.n_unique().over(task) > 1).filter(task.is_not_null()).any()
            figures[title] = pl.struct(marked=is_marked, asked=is_json | varies, count=cell.count())
    sheet, found = sheet.settled(lambda way: way.frame.select(**figures).collect(optimizations=EVERY_COLUMN))
    answered = Counter(
        {
            (REGIONS if column[0]["marked"] else QUESTIONS, column.name): column[0]["count"]
            for column in found
            if column[0]["marked"] or column[0]["asked"]
        }
    )
    return replace(sheet, answers=answered)
