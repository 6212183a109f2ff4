"""A question's analysis in each slice of the study."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from interjuge.analyses import lone
from interjuge.analyses.analysis import Analysis
from interjuge.analyses.candidates import candidates
from interjuge.analyses.conflicts import conflicts
from interjuge.analyses.question import Question
from interjuge.analyses.rater_groups import rater_groups
from interjuge.analyses.raters import Panel
from interjuge.analyses.repeatability import repeatability
from interjuge.core.analysis import Counts, Distinct, Part
from interjuge.core.arrays import WORTH_TWO_CORES
from interjuge.core.facets import Slices


def analyse(question: Question, slices: Slices) -> list[Analysis]:
    """Whole by whole: all its items together, then each part. Of several wholes, each has only its parts with items."""
    if not slices.is_divided:
        return _groups(question, slices)
    ratings, wholes = question.design.ratings, slices.wholes
    pooled = question.regrouped(slices.whole_of, len(wholes))
    with ThreadPoolExecutor(2 if len(ratings.size) > WORTH_TWO_CORES else 1) as pool:
        parts, together = pool.map(_groups, (question, pooled), (slices, wholes))
    if ratings.identity is not None:
        # With clusters, the intervals still hold those that take each item of several arms as one.
        together = list(map(Analysis.holding, together, _groups(pooled.clustered_by_item(), wholes)))
    for index, distinct in enumerate(question.distinct or ()):
        if distinct[0] < together[index].n.items:
            together[index] = replace(together[index], distinct=Distinct(*distinct))
    found = [[whole] for whole in together]
    for index, part in zip(slices.whole_of(np.arange(len(slices))).tolist(), parts, strict=True):
        if part.n.items or len(wholes) == 1:
            found[index].append(part)
    return [analysis for own in found for analysis in own]


@np.errstate(all="ignore")
def _parts(question: Question) -> list[Sequence[Part | None]]:
    makers = (
        lone.paired_only,
        *question.design.variable.kind.parts(),
        repeatability,
        rater_groups,
        candidates,
        conflicts,
    )
    return [make(question) for make in makers]


@np.errstate(all="ignore")  # what divides by zero is undefined, and is reported as such
def _groups(question: Question, slices: Slices) -> list[Analysis]:
    variable, ratings, size = question.design.variable, question.design.ratings, question.design.ratings.size
    tallies = (size >= 0, size >= 1, size >= 2, size == len(ratings.raters), size)
    counts = [Counts(*row) for row in np.array([ratings.per_group(t) for t in tallies]).astype(int).T.tolist()]
    # Labels are tallied once, for all to share. Scores are not, and so leave work for a second core.
    with ThreadPoolExecutor(1) as pool:
        pending = pool.submit(_parts, question) if variable.kind.has_scores and len(size) > WORTH_TWO_CORES else None
        estimates = {coefficient: question.estimates(coefficient) for coefficient in question.choice.coefficients}
        columns = pending.result() if pending else _parts(question)
    found, everyone = [], () if ratings.is_anonymous else ratings.raters
    for group, own in enumerate(slices):
        parts = tuple(part for column in columns if (part := column[group]))
        raters = next((part.raters for part in parts if isinstance(part, Panel)), everyone)
        values = {coefficient: column[group] for coefficient, column in estimates.items()}
        found.append(Analysis(variable, own, raters, counts[group], question.choice, values, parts))
    return found
