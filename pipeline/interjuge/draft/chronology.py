"""The order in time of rounds or occasions, as far as their names tell it."""

import re
from collections.abc import Iterable

from interjuge.core.spelling import natural
from interjuge.draft.titles import plain
from interjuge.read.names import in_plain_order

_EARLY = re.compile(r"\b(pre(test)?|test|before|avant|baseline|initial|first|premier|pilote?|training|morning|matin)\b")
_LATE = re.compile(r"\b(post(test)?|re ?test|after|apres|follow ?up|suivi|final|last|dernier|evening|soir)\b")


def in_time(names: Iterable[str]) -> list[str]:
    """Names that do not tell keep their order."""

    def rank(name: str) -> int:
        return 2 if _LATE.search(plain(name)) else 0 if _EARLY.search(plain(name)) else 1

    names = list(names)
    return sorted(names, key=natural if in_plain_order(names) else rank)
