"""Label Studio's JSON: tasks, each with its annotations. The task's `data` fields become columns."""

from collections.abc import Iterator
from typing import Any

from interjuge.load.formats.records import Record, flattened
from interjuge.load.tools.answers import Answer

GROUND_TRUTH = "ground_truth"
KINDS = ("choices", "rating", "number", "taxonomy")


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
        yield Answer(
            facts | {"annotator": GROUND_TRUTH if annotation.get("ground_truth") else who},
            _ratings(annotation.get("result") or ()),
            identity=(task.get("id"), annotation["id"]) if "id" in annotation else None,
        )


def _ratings(results: Any) -> dict[str, Any]:
    found = {}
    for result in results:
        if (kind := result.get("type")) not in KINDS:
            continue
        question, value = result["from_name"], result["value"][kind]
        if isinstance(value, list):  # nested choices are paths
            value = [" > ".join(choice) if isinstance(choice, list) else choice for choice in value]
        # No category matches this text, so the question is refused if the study uses it.
        found[question] = "(one answer for each region)" if question in found else value
    return found
