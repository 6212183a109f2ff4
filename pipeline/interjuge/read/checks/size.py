"""A study too large to analyse, refused before anything is computed."""

from collections.abc import Iterator

from interjuge.core import limits
from interjuge.core.problem import Problem, problem
from interjuge.core.study import Study
from interjuge.read.observations import Observations


def too_large(seen: Observations, study: Study) -> Iterator[Problem]:
    groups = len(seen.slices) + len(seen.slices.wholes) * (seen.slices.parts > 1)
    questions, cells = map(sum, zip(*(variable.kind.size(variable) for variable in study.variables), strict=True))
    if study.reference:
        cells *= 1 + len(seen.raters) // 100
    for found, limit, what in ((questions, limits.ANALYSES, "analyses"), (cells, limits.TABLE_CELLS, "cells")):
        if groups * found > limit:
            yield problem(f"items.too_many.{what}", study.config_name, count=groups * found, limit=limit)
            return
