"""A name mistyped on a few rows would be one more rater, or one who is left out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import permutations

import numpy as np
import polars as pl

from interjuge.core import limits
from interjuge.core.arrays import Array
from interjuge.core.facets import RATER_GROUP
from interjuge.core.problem import Problem, problem
from interjuge.core.spelling import Matcher, fold_name
from interjuge.core.study import Study
from interjuge.read import names
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role
from interjuge.read.titles import names_a_summary

FEW, MOST, ALL = 0.25, 0.7, 0.9
MOST_COMPARED = 30
"""In a larger crowd, names that are a letter apart belong to different people."""


def mistyped(rows: CodedRows, study: Study) -> Iterator[Problem]:
    """A rare name, close to that of a rater who has none of its items."""
    listed = (*study.listed_raters, *study.exclude) if study.listed_raters else ()
    found, position = names.named(rows, RATER, (), limits.RATERS)
    known, spared = Matcher(listed), Matcher([*study.exclude, *filter(None, [study.reference])])
    is_listed = [bool(known.candidates(name)) for name in found]
    bare = [_bare(name) for name in found]
    pairs = list(_alike(found, bare))
    is_titled = pl.select(names_a_summary(pl.lit(pl.Series(found, dtype=pl.String)))).to_series()
    summaries: list[int] = [] if listed else [at for at in is_titled.arg_true() if not spared.candidates(found[at])]
    if not pairs and not len(summaries):
        return
    rater = position[rows.codes[RATER]]
    for index in summaries:
        yield problem("names.summary", rows.origins.place(rows.where(rater == index)), name=found[index])
    counts = np.bincount(rater[rater >= 0], minlength=len(found))
    suspects = [rare for rare, usual in pairs if counts[rare] <= FEW * counts[usual]]
    lightest = np.delete(counts, suspects).min()
    items = pl.Series(rows.extras["item"]).n_unique() if "item" in rows.extras else len(rows)
    for rare, usual in pairs:
        if is_listed[rare] or (listed and not is_listed[usual]):
            continue
        if bare[rare] == bare[usual]:
            is_doubtful = (counts[rare], usual) < (counts[usual], rare) or bool(listed)
        elif counts[rare] + counts[usual] > ALL * items:
            is_doubtful = counts[rare] < counts[usual]
        else:  # where workloads are uneven anyway, a light one is no sign
            is_doubtful = counts[rare] <= FEW * (counts[usual] if counts[usual] > MOST * items else lightest)
        if not is_doubtful:
            continue
        own = rows.where(rater == rare)
        if not np.isin(_items(rows, own, study), _items(rows, rows.where(rater == usual), study)).any():
            code = "names.mistyped_and_unlisted" if listed else "names.mistyped"
            yield problem(code, rows.origins.place(own), rare=found[rare], usual=found[usual], count=len(own))


def _items(rows: CodedRows, chosen: Array, study: Study) -> Array:
    keys: Array = rows.extras["item"][chosen] if "item" in rows.extras else chosen.astype(np.uint64)
    for facet in (own for own in study.facets if own != RATER_GROUP):
        keys = keys * np.uint64(1_000_003) + rows.codes[Role(facet.name)][chosen, 0].astype(np.uint64)
    return keys


def _bare(name: str) -> str:
    """Letters and numbers only, without accents or leading zeros."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", fold_name(name)) if not unicodedata.combining(c))
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+(?!\d)", "", re.sub(r"(?<!\d)0+(?=\d)", "", plain))


def _alike(found: Sequence[str], bare: Sequence[str]) -> Iterator[tuple[int, int]]:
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
