"""The label on a row of spans."""

from dataclasses import replace

from polars import Series

from interjuge.core.kind import MISSING, REFUSED, Meanings, Spelling
from interjuge.core.problem import problem
from interjuge.core.spelling import Matcher
from interjuge.core.study import Variable
from interjuge.read.cells.labels import Labels, categories_of
from interjuge.read.tools.spans import EMPTY_LIST, NOTHING


def labels_of(cells: Series, variable: Variable, spelling: Spelling) -> Meanings:
    """A level for each category, then one for "seen, and nothing marked". Only a mark under `missing` is not seen."""
    texts, nothing, reader = cells.to_list(), len(variable.categories), Labels(variable)
    unseen, seen = Matcher(variable.missing), Matcher([*variable.no_label, NOTHING, EMPTY_LIST])
    found = categories_of(texts, variable)
    level, advice = found.level.astype(int), dict(found.advice)
    for at, text in enumerate(texts):
        if unseen.candidates(text):
            level[at] = MISSING
        elif text == EMPTY_LIST and spelling.empty_list_is_doubtful and reader.known(text) is None:
            level[at], advice[at] = REFUSED, problem("cells.empty_list")
            continue
        elif level[at] == MISSING or (level[at] == REFUSED and seen.candidates(text)):
            level[at] = nothing
        else:
            continue
        advice.pop(at, None)
    return replace(found, level=level, levels=nothing + 1, advice=advice)
