"""What one person answered about one item, in any tool's export."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Answer:
    """`facts` identify the item and the rater, and `ratings` are by question.

    `left_out` says why this is no rating. Two answers with the same `identity` are one, exported twice.
    """

    facts: Mapping[str, Any] = field(default_factory=dict)
    ratings: Mapping[str, Any] = field(default_factory=dict)
    left_out: str | None = None
    identity: Hashable | None = None
