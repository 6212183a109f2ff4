"""The occasions on which raters rate an item again."""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import factorize, narrowest
from interjuge.core.facets import OCCASION
from interjuge.core.problem import problem
from interjuge.core.study import ONLY_RATER, Study
from interjuge.errors import InputError
from interjuge.read import names
from interjuge.read.observations import NOBODY, Observations
from interjuge.read.rows import RATER, CodedRows
from interjuge.read.scan import Role

WHEN = Role(OCCASION.name)


def undated_reference(rows: CodedRows, raters: tuple[str, ...], study: Study) -> CodedRows:
    """A row that holds only the reference needs no occasion, and takes the first."""
    if WHEN not in rows.codes or study.reference not in raters:
        return rows
    rater = rows.codes[RATER]
    is_truth = ((rater == raters.index(study.reference)) | (rater < 0)).all(1, keepdims=True)
    return rows.with_codes(WHEN, np.where(is_truth & (rows.codes[WHEN] == names.BLANK), 0, rows.codes[WHEN]))


def as_compared(seen: Observations, study: Study) -> Observations:
    """With no occasions if there is only one. Those of a single rater take the place of the raters."""
    if study.is_counted and study.levels[OCCASION]:
        return replace(seen, retested=ONLY_RATER)
    panel = [name for name in seen.raters if name != study.reference]
    if seen.occasion is None or len(seen.occasions) < 2:
        if seen.occasion is not None and len(seen.raters) == 1:
            raise InputError(problem("overlap.one_occasion", seen.origins.name, occasion=seen.occasions[0]))
        return replace(seen, occasions=(), occasion=None)
    if len(panel) != 1:
        return seen
    occasion = seen.occasion.astype(narrowest(len(seen.occasions) + 1))[:, None]
    rater = np.where(seen.rater == seen.raters.index(panel[0]), occasion, len(seen.occasions))
    return replace(
        seen,
        raters=(*seen.occasions, *(name for name in seen.raters if name != panel[0])),
        rater=np.where(seen.rater == NOBODY, NOBODY, rater),
        author=None,
        occasions=(),
        occasion=None,
        rater_groups={},
        retested=panel[0],
    )


def by_reading(seen: Observations, study: Study) -> Observations:
    """With each rater on each occasion as one more rater, for the checks that expect one rating from each."""
    if seen.occasion is None:
        return seen
    each, reference = (
        len(seen.occasions),
        seen.raters.index(study.reference) if study.reference in seen.raters else None,
    )
    used, number = factorize(
        ((seen.rater.astype(np.intp) + 1) * each + seen.occasion[:, None] * (seen.rater != reference)).ravel()
    )
    nobody = int(np.count_nonzero(used < each))
    who, when = np.divmod(used[nobody:] - each, each)
    raters = tuple(
        seen.raters[rater] if rater == reference else f"{seen.raters[rater]}, {seen.occasions[occasion]}"
        for rater, occasion in zip(who.tolist(), when.tolist(), strict=True)
    )
    rater = np.maximum(number - nobody, NOBODY).astype(narrowest(len(raters))).reshape(seen.rater.shape)
    return replace(seen, raters=raters, rater=rater, occasions=(), occasion=None)
