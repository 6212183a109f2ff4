"""Prodigy's `db-out`: one decision a line. The rating is the options chosen, or else accept or reject."""

from collections.abc import Iterator

from interjuge.load.formats.records import Record, flattened
from interjuge.load.tools.answers import Answer

BULKY = ("options", "spans", "tokens", "config", "image", "accept", "answer")


def recognises(decision: Record) -> bool:
    return "_input_hash" in decision


def answers(decision: Record) -> Iterator[Answer]:
    is_choice = decision.get("_view_id") == "choice" or "accept" in decision
    if decision["answer"] != "accept" and (is_choice or decision["answer"] != "reject"):
        yield Answer(left_out="skipped")
        return
    facts = flattened({key: value for key, value in decision.items() if key not in BULKY})
    # A text that is asked several yes/no questions is one item for each.
    asked = None if is_choice else decision.get("label")
    item = decision.get("_input_hash") if asked is None else f"{decision['_input_hash']} {asked}"
    yield Answer(
        {**flattened(decision.get("meta") or {}), **facts, "item": item}
        | {"annotator": decision.get("_annotator_id") or decision.get("_session_id")},
        {"accept": decision.get("accept", [])} if is_choice else {"answer": decision["answer"]},
    )
