"""Prodigy's `db-out`: one decision a line. The rating is what was chosen or typed, or else accept or reject."""

from collections.abc import Iterator

from interjuge.core.spelling import fold_name
from interjuge.read.formats.records import Record, flattened
from interjuge.read.tools.answers import QUESTIONS, REGIONS, Answer
from interjuge.read.tools.spans import packed

BUTTONS = ("accept", "reject", "ignore")
MARKS = ("spans", "audio_spans", "relations", "arcs")
BULKY = ("options", "tokens", "config", "image", "accept", "answer", "user_input", "versions", "sessions", *MARKS)
MARKING_VIEWS = ("ner", "spans", "pos", "dep", "relations", "image_manual", "audio_manual")
DRAWING_VIEWS = ("ner_manual", "spans_manual", "pos_manual", "relations", "blocks", "")


def recognises(decision: Record) -> bool:
    return "_input_hash" in decision


def answers(record: Record, has_spans: bool = False) -> Iterator[Answer]:
    """A review is no rating. It holds the raters' `versions`, each with all the `sessions` that gave it."""
    yield from [Answer(left_out="reviews")] * _is_review(record)
    for decision in _reviewed(record) if _is_review(record) else [record]:
        yield from (_marked if has_spans else _decided)(decision)


def _is_review(record: Record) -> bool:
    """A review that was accepted unseen has the view of its versions. A task may have `versions` of its own."""
    versions = record.get("versions")
    is_merged = isinstance(versions, list) and any(isinstance(own, dict) and "sessions" in own for own in versions)
    return is_merged or record.get("_view_id") == "review"


def _reviewed(review: Record) -> Iterator[Record]:
    task = {key: review[key] for key in ("_input_hash", "meta") if key in review} | {"_view_id": review.get("view_id")}
    for version in review["versions"]:
        if _is_review(version) and version.get("versions"):
            yield from _reviewed(version)
            continue
        for session in version.get("sessions") or [version.get("_annotator_id") or version.get("_session_id")]:
            yield {**task, **version, "_annotator_id": session, "_session_id": session}


def _facts(decision: Record, item: object) -> Record:
    facts = flattened({key: value for key, value in decision.items() if key not in BULKY})
    who = decision.get("_annotator_id") or decision.get("_session_id")
    return {**flattened(decision.get("meta") or {}), **facts, "item": item, "annotator": who}


def _marked(decision: Record) -> Iterator[Answer]:
    """Only where the rater draws the spans. Those of a view that asks yes or no are a model's."""
    view, spans = decision.get("_view_id") or "", decision.get("spans") or ()
    if fold_name(decision["answer"] or "ignore") != "accept":
        yield Answer(left_out="skipped")
    elif view not in DRAWING_VIEWS or not all("start" in span and "points" not in span for span in spans):
        yield Answer(left_out="other_views")
    else:
        marked = packed((span.get("label"), span["start"], span["end"], span.get("text")) for span in spans)
        unscored = {"relations": REGIONS} if decision.get("relations") else {}
        yield Answer(_facts(decision, decision["_input_hash"]), {"spans": marked}, unscored=unscored)


def _decided(decision: Record) -> Iterator[Answer]:
    view = decision.get("_view_id") or ""
    is_choice = view == "choice" or "accept" in decision
    question = "accept" if is_choice else "user_input" if view == "text_input" else "answer"
    button = fold_name(decision["answer"] or "ignore")
    if button not in BUTTONS:
        raise ValueError(button)
    if button != "accept" and (is_choice or button != "reject"):
        yield Answer(left_out="skipped")
        return
    # Where a label or an option is the question, spans only highlight the text.
    has_marks = view not in ("choice", "classification") and not decision.keys().isdisjoint(MARKS)
    is_marking = view.startswith(MARKING_VIEWS) or (has_marks and bool(view or "label" not in decision))
    unscored = ({"spans": REGIONS} if is_marking else {}) | (
        {"user_input": QUESTIONS} if "user_input" in decision.keys() - {question} else {}
    )
    if is_marking and not is_choice:  # `answer` then only closes the task
        yield Answer(left_out=REGIONS, unscored=unscored)
        return
    # A text that is asked several yes/no questions is one item for each.
    asked = None if is_choice else decision.get("label")
    item = decision.get("_input_hash") if asked is None else f"{decision['_input_hash']} {asked}"
    yield Answer(_facts(decision, item), {question: decision.get(question, [])}, unscored=unscored)
