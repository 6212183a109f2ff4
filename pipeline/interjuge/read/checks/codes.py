"""Missing-value codes among scores, such as 999 or -99."""

from collections.abc import Iterator

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read.items import Items
from interjuge.read.observations import Observations

_NINES = [10**digits - 1 for digits in range(3, 10)]
LIKELY = (*_NINES, *(-code for code in _NINES), -99, -9, 99.99, 999.9, 999.99, 9999.9, 9999.99, -99.9, -99.99, -999.9)
"""Seldom a real score: it is enough that they stand clear of the others."""
COMMON = (9, 99, 99.9, 9.99, -1, -88, -77, -98, -97, -888, -777, -998, 888, 777, 666, 998, 997, 8888, 7777, 9998, 9997)
"""Often a real score: they must lie as far beyond the others as those spread."""
RARE = (98, 97, 88, 77, 66, 55, 44, 111, 222, 333, 444, 555, 1111, 5555, 6666, -8, -7, -2, -3, -66, -55)
CLEARANCE = dict.fromkeys(RARE, 3.0) | dict.fromkeys(COMMON, 1.0) | dict.fromkeys(LIKELY, 0.1)
"""How far beyond the other scores a code lies, as a multiple of their range."""
LEAST_SCORES, LEAST_ITEMS = 8, 10


def missing_codes(seen: Observations, items: Items, study: Study) -> Iterator[Problem]:
    for variable, meanings, values in zip(study.variables, seen.meanings, seen.values, strict=True):
        scores = meanings.scores
        if scores is None or variable.range or not np.isin(scores, list(CLEARANCE)).any():
            continue
        level = values[items.order]
        at = np.nonzero(level >= 0)[0]
        row, item, score = items.order[at], items.of_rows()[at], scores[level[level >= 0]]
        for code in _codes(scores, score, item):
            others, rows = score[~np.isin(score, [code, *LIKELY])], np.unique(row[score == code])
            ends = {
                "lowest": others.min(),
                "highest": others.max(),
                "low": min(score.min(), 0),
                "high": max(score.max(), 0),
            }
            yield problem("rows.code", seen.origins.place(rows), score=code, count=seen.origins.count(rows), **ends)


def _codes(levels: Array, score: Array, item: Array) -> list[float]:
    """From the farthest out, so that one code does not hide the next. `item` is in order."""
    present = [code for code in CLEARANCE if code in levels]
    plain = levels[~np.isin(levels, present)]
    if not len(plain):
        return []
    # Codes come in families, such as 97, 98 and 99: those that stand as clear are no ordinary scores.
    family = [code for code in present if _beyond(code, plain) > max(CLEARANCE[code], 1) * np.ptp(plain)]
    found: list[float] = []
    doubtful = [code for code in present if code in LIKELY or _beyond(code, plain)]
    for code in sorted(doubtful, key=lambda code: -abs(code - np.median(plain))):
        is_plain = ~np.isin(score, [code, *found, *family])
        if is_plain.any() and _stands_out(code, score, item, is_plain):
            found.append(code)
    return found


def _beyond(code: float, scores: Array) -> float:
    return float(max(code - scores.max(), scores.min() - code, 0))


def _stands_out(code: float, score: Array, item: Array, is_plain: Array) -> bool:
    """Far from all the other scores; or far from those of its own items, where raters never differ so much."""
    plain, is_code = score[is_plain], score == code
    span, beyond, is_likely = float(np.ptp(plain)), _beyond(code, plain), code in LIKELY
    if len(plain) < LEAST_SCORES:
        return is_likely and beyond > 10 * span and abs(code) > 10 * np.abs(plain).max()
    starts = np.flatnonzero(np.diff(item, prepend=-1))
    is_clean = np.logical_and.reduceat(is_plain, starts) & (np.diff(starts, append=len(item)) > 1)
    widths = (np.maximum.reduceat(score, starts) - np.minimum.reduceat(score, starts))[is_clean]
    reach = float(np.quantile(widths, 0.99, method="higher")) if len(widths) else 0
    holds = np.logical_or.reduceat(is_code, starts)
    apart = np.minimum.reduceat(np.where(is_plain, np.abs(score - code), np.inf), starts)[holds]
    is_backed = bool((apart <= max(reach, abs(code) / 3)).mean() > 0.5)
    clearance = CLEARANCE[code]
    if code < 0:  # the only negative score needs less room, and one of several more
        clearance = max(clearance, 1) if plain.min() < 0 else 0 if is_likely else clearance / 3
    if not is_likely and code > plain.max() > plain.mean() + 2.5 * (plain.mean() - plain.min()):
        clearance *= 4  # in the long tail of skewed scores
    if not is_backed and beyond and beyond >= max(clearance * span, 0 if is_likely else reach * (1 if code < 0 else 2)):
        return True
    if len(widths) < LEAST_ITEMS:
        return False
    # Raters who seldom give the very same score all gave this one, at the very end of the scale.
    alone = np.add.reduceat(is_code.astype(int), starts)[holds & ~np.logical_or.reduceat(is_plain, starts)]
    if (
        beyond
        and not is_backed
        and code not in RARE
        and (widths == 0).mean() < 0.15
        and (alone > 1).sum() > (not is_likely)
    ):
        return True
    far = max(3 * reach, span / (10 if is_likely else 2))
    return bool((is_likely or (beyond and code in COMMON)) and np.isfinite(apart).any() and apart.min() > far)
