"""Rare labels that may be slips for common ones. A label is never taken for its opposite."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher

from interjuge.core.spelling import fold
from interjuge.draft.table import SYNONYMS

MOST_LABELS, RARER = 200, 3


def misspellings(counts: Mapping[str, int]) -> dict[str, str]:
    labels = sorted(counts, key=lambda label: -counts[label])[:MOST_LABELS]
    found = {}
    for rare in labels:
        common = (label for label in labels if counts[label] > RARER * counts[rare])
        same = (label for label in labels[: labels.index(rare)] if _meaning(label) == _meaning(rare))
        if meant := next(same, None) or next((label for label in common if _is_slip(fold(rare), fold(label))), None):
            found[rare] = meant
    return found


def _meaning(label: str) -> str:
    """The same for `Y` and `yes`, and for `not sure` and `not_sure`."""
    folded = fold(label)
    return SYNONYMS.get(folded) or re.sub(r"(?<=[^\W\d])[ _-](?=[^\W\d])|(?<=[^\W\d])\.$", "", folded)


def _is_slip(rare: str, common: str) -> bool:
    """One letter is wrong, added, lost or moved, and neither at the start of a word nor in a number.

    Opposites differ by a prefix (`atypical`, `excluded`, `hypo`, `micro`), by a word, by a sign or by a digit.
    """
    first, second = (re.findall(r"[^\W\d_]+|\S", text) for text in (rare, common))
    changed = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
    if len(first) != len(second) or len(changed) != 1:
        return False
    ((a, b),) = changed
    if min(len(a), len(b)) < 3 or a[:2] != b[:2] or {a[:5], b[:5]} == {"inter", "intra"}:
        return False
    kept = sum(block.size for block in SequenceMatcher(None, a, b).get_matching_blocks())
    return max(len(a), len(b)) - kept == 1
