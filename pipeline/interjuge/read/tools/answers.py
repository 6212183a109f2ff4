"""What one person answered about one item, in any tool's export."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

REGIONS, SPANS, QUESTIONS = "regions", "spans", "questions"
RATED_BY, AUTHOR = "\x01rated by", "\x01author"
"""Facts that no export has: a rater who is not the one whose file it is, and the rater behind a reference."""
GEOMETRY = frozenset(("start", "start_offset", "x", "points", "bbox", "rle", "ranges", "sequence", "from_id", "head"))


@dataclass(slots=True)
class Answer:
    """`facts` identify the item and the rater, and `ratings` are by question.

    `unscored` gives the questions whose answers can be no rating, each as REGIONS or QUESTIONS. `left_out` says why
    this is no rating. Two answers with the same `identity` are one, exported twice. One that `is_starred` has been
    marked as the truth.
    """

    facts: Mapping[str, Any] = field(default_factory=dict)
    ratings: Mapping[str, Any] = field(default_factory=dict)
    left_out: str | None = None
    identity: Hashable | None = None
    unscored: Mapping[str, str] = field(default_factory=dict)
    is_starred: bool = False


def marks_regions(value: Any) -> bool:
    """Whether a value holds spans, regions or boxes: objects with a position, or [start, end, label] lists."""
    if isinstance(value, dict):
        return not GEOMETRY.isdisjoint(value)
    if not isinstance(value, list) or not value or isinstance(first := value[0], str):
        return False
    return marks_regions(first) or (isinstance(first, list) and len(first) == 3 and f"{first[0]}{first[1]}".isdigit())


def imported(question: str) -> str:
    """The title of a field that has a question's name."""
    return f"imported.{question}"
