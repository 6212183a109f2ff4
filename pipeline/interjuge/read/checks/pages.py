"""How much the PDF of a study would hold, in table cells or their equal: each takes about a millisecond to set."""

from collections.abc import Sequence

import numpy as np

from interjuge.core.study import Study, Variable
from interjuge.read.observations import Observations

RESULT, CATEGORY, RATER, ROUND = 90, 4, 15, 8
"""A result's sentences and its lines of the summary; then a line of a large matrix, of raters and of rounds."""
SUBSET, SUBSETS_LISTED = 10, 400
"""A line of the tables of repeated readings and of groups of raters, and about how many each has at most."""
COMPUTED = 500
"""Cells of a large matrix whose statistics take as long."""
CATEGORIES_IN_TABLE, RATERS_LISTED, ROUNDS_LISTED = 12, 50, 40
CHARACTERS, SQUARED_LETTERS = 4, 800
"""What makes a cell in a name, which is printed several times. A word is measured again at each line that it fills."""


def printed_cells(seen: Observations, study: Study) -> int:
    """Only the last round is given in detail."""
    slices = seen.slices
    used = np.unique(seen.group) if len(slices.wholes) > 1 else np.arange(len(slices))
    last = int(np.count_nonzero(slices.whole_of(used) == len(slices.wholes) - 1))
    results = last + 1 if slices.is_divided else 1
    pooled = [name for facet, names in slices.levels.items() if facet.is_pooled for name in names]
    rounds = [name for facet, names in slices.levels.items() if not facet.is_pooled for name in names][-ROUNDS_LISTED:]
    raters = min(len(seen.raters), RATERS_LISTED) if len(seen.raters) > 2 else 0
    names = _names([*pooled, *rounds, *study.raters[:RATERS_LISTED]])
    again = min(len(seen.raters), RATERS_LISTED) + 4 if seen.occasions else 0
    rows = again, len(seen.rater_groups) ** 2, 3 * len(study.candidates)
    subsets = sum(SUBSET * min(results * own, SUBSETS_LISTED + 4 * results) for own in rows)
    for_each_question = RATER * raters + ROUND * len(rounds) + names + subsets
    return sum(
        questions * for_each_question + results * _result(variable, questions)
        for variable in study.variables
        for questions in [variable.kind.size(variable)[0]]
    )


def _result(variable: Variable, questions: int) -> int:
    categories, cells = len(variable.categories), variable.kind.size(variable)[1]
    names = questions * _names([variable.name or ""]) + _names(variable.categories)
    matrix = CATEGORY * categories + cells // COMPUTED if cells > CATEGORIES_IN_TABLE**2 else cells
    return questions * RESULT + matrix + names


def _names(names: Sequence[str]) -> int:
    text = " ".join(names)
    return len(text) // CHARACTERS + sum(len(word) ** 2 // SQUARED_LETTERS for word in text.split())
