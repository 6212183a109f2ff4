"""Raters on trial: read like any other, and then set apart, so that the panel's figures are those without them."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from interjuge.core.dataset import VariableData
from interjuge.core.kind import ABSENT, Meanings
from interjuge.core.problem import nearest, problem
from interjuge.core.readings import one_each
from interjuge.core.spelling import Matcher
from interjuge.core.study import Study
from interjuge.errors import InputError, stop_on
from interjuge.read.assemble import assemble, compact
from interjuge.read.checks.spellings import examples
from interjuge.read.items import Items
from interjuge.read.observations import NOBODY, Observations


def with_candidates(seen: Observations, study: Study) -> Observations:
    """Each takes the config's spelling, and is in no group of raters."""
    if not study.candidates:
        return seen
    found = {name: Matcher(seen.raters).find(name) for name in study.candidates}
    stop_on(
        problem("names.no_such_rater", seen.origins.name, name=name, near=nearest(name, seen.raters), known=seen.raters)
        for name, at in found.items()
        if at is None
    )
    spelling = {at: name for name, at in found.items()}
    panel = [name for at, name in enumerate(seen.raters) if at not in spelling and name != study.reference]
    if len(panel) < 2:
        raise InputError(problem("names.no_panel", study.config_name, count=len(panel)))
    groups = {name: tuple(rater for rater in own if rater in panel) for name, own in seen.rater_groups.items()}
    raters = tuple(spelling.get(at, name) for at, name in enumerate(seen.raters))
    return replace(seen, raters=raters, rater_groups={name: own for name, own in groups.items() if own})


def on_trial(seen: Observations, items: Items, study: Study) -> list[VariableData]:
    """Each variable as the panel and the candidates rated it, one rating each."""
    found, is_tried = [], np.zeros(len(seen.raters), bool)
    in_panel = np.array([name not in (*study.candidates, study.reference) for name in seen.raters])
    for index in range(len(study.variables)):
        data = assemble(seen, items, study, index).data
        ratings = one_each(data.ratings, study.reference)
        ratings = ratings.units(np.flatnonzero(ratings.only(in_panel[ratings.rater]).size > 1))
        is_tried[ratings.rater] = True
        ratings = ratings.without(seen.raters.index(study.reference)) if study.reference in seen.raters else ratings
        found.append(replace(data, ratings=compact(ratings) if ratings.repeats is None else ratings))
    for name in study.candidates if is_tried.any() else ():
        if not is_tried[at := seen.raters.index(name)]:
            shown = examples(seen, np.arange(len(seen)), at)
            raise InputError(problem("overlap.untried", seen.origins.name, name=name, examples=shown))
    return found


def panel_of(seen: Observations, study: Study, apart: Collection[str], reason: str = "candidates") -> Observations:
    """Without the raters who stand `apart`. The rows that were only theirs are left out for that `reason`."""
    is_kept = np.array([name not in apart for name in seen.raters])
    number = np.append(np.where(is_kept, np.cumsum(is_kept) - 1, NOBODY), NOBODY).astype(seen.rater.dtype)
    raters, rater = tuple(name for name in seen.raters if name not in apart), number[seen.rater]
    is_theirs, truth = (rater < 0) & (seen.rater >= 0), raters.index(study.reference or "") if study.has_truths else -1
    cells = (np.where(is_theirs, np.int8(ABSENT), values) for values in seen.values)
    meanings, values = zip(*map(_in_use, seen.meanings, cells), strict=True)
    author = None if seen.author is None else number[seen.author]
    own = replace(seen, raters=raters, rater=rater, meanings=meanings, values=values, author=author)
    return own.without(reason, np.asarray(is_theirs.any(1) & ((rater < 0) | (rater == truth)).all(1)))


def _in_use(meanings: Meanings, values: np.ndarray) -> tuple[Meanings, np.ndarray]:
    """Without the scores, or the sets of labels, that only candidates gave."""
    if meanings.scores is None and not meanings.label_sets:
        return meanings, values
    is_used = np.bincount(values[values >= 0], minlength=meanings.levels) > 0
    is_used[: 2 if meanings.label_sets else int(not is_used.any())] = True  # as `Meanings` always have
    scores = None if meanings.scores is None else meanings.scores[is_used]
    sets = tuple(own for own, is_kept in zip(meanings.label_sets, is_used, strict=False) if is_kept)
    moved = np.where(values >= 0, (np.cumsum(is_used) - 1).astype(values.dtype)[np.maximum(values, 0)], values)
    return replace(meanings, levels=int(is_used.sum()), scores=scores, label_sets=sets), moved
