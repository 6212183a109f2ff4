"""Argilla 2's records, nested or flattened. Only the flattened form tells drafts from submitted responses."""

from collections.abc import Iterator
from typing import Any

from interjuge.read.formats.records import Record, flattened
from interjuge.read.tools.answers import Answer

USERS = ".responses.users"
BOOKKEEPING = ("_server_id", "inserted_at", "updated_at", "status")
NOT_SUBMITTED = {"draft": "drafts", "discarded": "skipped"}


def recognises(record: Record) -> bool:
    return isinstance(record.get("responses"), dict) or any(key.endswith(USERS) for key in record)


def answers(record: Record) -> Iterator[Answer]:
    facts = {
        key: value for key, value in record.items() if not isinstance(value, dict | list) and ".suggestion" not in key
    }
    for section in ("fields", "metadata"):
        own = flattened(record.get(section) or {})
        facts = own | {f"{section}.{key}": value for key, value in own.items()} | facts
    suggested = [key for key, value in record.items() if key.endswith(".suggestion") and value is not None]
    yield from (Answer(left_out="predictions") for _ in [*suggested, *(record.get("suggestions") or ())])
    by_user: dict[tuple[str, str | None], dict[str, Any]] = {}
    for question, user, value, status in _responses(record):
        by_user.setdefault((user, NOT_SUBMITTED.get(status)), {})[question] = value
    for (user, left_out), ratings in by_user.items():
        yield Answer(facts | {"annotator": user}, ratings, left_out)


def _responses(record: Record) -> Iterator[tuple[str, str, Any, Any]]:
    for question, responses in (record.get("responses") or {}).items():
        for response in responses or ():
            yield question, response["user_id"], response["value"], response.get("status")
    for key, users in record.items():
        if key.endswith(USERS) and users:
            question = key.removesuffix(USERS)
            statuses = record.get(f"{question}.responses.status") or [None] * len(users)
            for response in zip(users, record[f"{question}.responses"], statuses, strict=True):
                yield question, *response
