"""Label Studio's JSON: tasks, each with its annotations. The task's `data` fields become columns."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from interjuge.read.formats.records import Record, flattened
from interjuge.read.sheet import Needs
from interjuge.read.tools.answers import AUTHOR, QUESTIONS, RATED_BY, REGIONS, Answer, marks_regions
from interjuge.read.tools.spans import is_of_a_text, of_label_studio, packed

GROUND_TRUTH = "ground_truth"
VALUE_KEYS = {kind: kind for kind in ("choices", "rating", "number", "taxonomy")} | {"pairwise": "selected"}
"""The controls that give a rating, each with the key that holds it."""
PATH = " > "
BOOKKEEPING = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time", "agreement", "history")
NUMBER, CREATED = "annotation.id", "annotation.created_at"
"""Kept from each annotation, to tell one server from another."""
UPLOAD_PREFIX = r"^(?:.*/)?upload/(?:\d+/)?[0-9a-f]{8}-"
"""What each project puts before the name of an uploaded file."""


def recognises(task: Record) -> bool:
    return "data" in task and ("annotations" in task or "completions" in task)


def answers(task: Record, has_spans: bool = False) -> Iterator[Answer]:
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
        ratings, unscored = (_spans if has_spans else _results)(annotation.get("result") or ())
        yield Answer(
            facts | {"annotator": who, NUMBER: annotation.get("id"), CREATED: annotation.get("created_at")},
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
        elif kind not in VALUE_KEYS:
            unscored[question] = QUESTIONS
        else:
            value = with_paths(result["value"][VALUE_KEYS[kind]])
            # No category matches this text, so the question is refused if the study uses it.
            ratings[question] = "(one answer for each region)" if question in ratings else value
    return ratings, unscored


def _spans(results: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """Labels on HTML or on paragraphs are other types, with other offsets."""
    found: dict[str, list[Any]] = {}
    others = []
    for result in results:
        if result.get("type") == "labels" and is_of_a_text(result.get("value")):
            found.setdefault(result.get("from_name") or "", []).append(result["value"])
        else:
            others.append(result)
    ratings, unscored = _results(others)
    return ratings | {question: packed(of_label_studio(own)) for question, own in found.items()}, unscored


def with_paths(value: Any) -> Any:
    """A nested choice, or a node of a taxonomy, is the list of its levels. As a label it is `animal > cat`."""
    if not isinstance(value, list):
        return value
    return [PATH.join(map(str, choice)) if isinstance(choice, list) else choice for choice in value]


def with_reference(answers: Iterable[tuple[int, Answer]], options: Needs) -> Iterator[tuple[int, Answer]]:
    """With `reference: ground_truth`, a starred annotation is the reference, and stays its author's rating too.

    Not if the author has another on that task, or makes none but starred ones: it was then written as the truth.
    """
    if options.reference != GROUND_TRUTH:
        yield from answers
        return
    numbered = list(answers)
    plain = {(number, answer.facts.get("annotator")) for number, answer in numbered if not answer.is_starred}
    raters = {who for _, who in plain}

    def by(rater: str | None, answer: Answer, **more: str | None) -> Answer:
        return replace(answer, facts={**answer.facts, RATED_BY if options.rater else "annotator": rater, **more})

    for number, answer in numbered:
        who = answer.facts.get("annotator")
        if not answer.is_starred:
            yield number, by(options.rater or who, answer)
        elif who in raters and (number, who) not in plain:
            yield number, by(options.rater or who, answer)
            yield number, by(GROUND_TRUTH, replace(answer, unscored={}), **{AUTHOR: options.rater or who})
        else:
            yield number, by(GROUND_TRUTH, answer)
