"""Names that may be one name, typed in two ways."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import permutations

from interjuge.core.spelling import fold_name, unaccented

MOST_COMPARED = 30
"""Among more, names that are a letter apart are different names."""


def bare_name(name: str) -> str:
    """Letters and numbers only, without accents or leading zeros."""
    plain = unaccented(fold_name(name))
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+(?!\d)", "", re.sub(r"(?<!\d)0+(?=\d)", "", plain))


def alike(found: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The positions of a name, and of one for which it may be a slip."""
    bare = list(map(bare_name, found))
    if len(found) <= MOST_COMPARED:
        for a, b in permutations(range(len(found)), 2):
            if bare[a] == bare[b] or _is_slip(found[a], found[b], bare[a], bare[b]):
                yield a, b
        return
    spellings: dict[str, list[int]] = {}
    for index, key in enumerate(bare):
        spellings.setdefault(key, []).append(index)
    for own in spellings.values():
        yield from permutations(own[:MOST_COMPARED], 2)


def _is_slip(rare: str, usual: str, a: str, b: str) -> bool:
    """A letter or two apart, or a part of the name. Not `rater1` and `rater2`, nor `Dr A` and `Dr B`."""
    if re.findall(r"\d+", b) not in ([], re.findall(r"\d+", a)):
        return False
    words = [re.findall(r"[A-Z]?[^\W_A-Z]+|[A-Z]+(?![a-z])", name) for name in (rare, usual)]
    own, other = ({word.casefold() for word in side} for side in words)
    if (own <= other or other <= own) and min(len(a), len(b)) > 2:
        return True
    if own & other and all(len(word) == 1 for word in own ^ other):
        return False
    if len(b) < 3:
        return a == b + b[-1:]
    if a[:1] != b[:1] and min(len(a), len(b)) < 4:
        return False
    edits = [op for op in SequenceMatcher(None, a[:50], b[:50], autojunk=False).get_opcodes() if op[0] != "equal"]
    apart = sum(max(a_end - a_start, b_end - b_start) for _, a_start, a_end, b_start, b_end in edits)
    return apart <= (1 if len(b) < 7 else 2) or (apart == 2 and sorted(a) == sorted(b))
