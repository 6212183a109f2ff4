"""Several rows for each item, and nothing that says whose they are."""

from collections.abc import Iterator
from itertools import combinations

from interjuge.core.problem import problem
from interjuge.draft.design import completed, facets_in
from interjuge.draft.evidence import share_a_scale
from interjuge.draft.keys import keys_in
from interjuge.draft.occasions import MOST_OCCASIONS
from interjuge.draft.questions import questions_in
from interjuge.draft.reading import Reading, Support
from interjuge.draft.table import Table

MOST_TRIED, MOST_CROSSED = 2, 6


def readings(table: Table) -> Iterator[Reading]:
    """The rows could also be several lesions of a patient, or several visits: any sign of that, and it asks."""
    keys = [c for c in keys_in(table) if 2 < c.distinct <= 0.7 * table.height and not c.suggests("rater", "rating")]
    for item in keys[:MOST_TRIED]:
        questions = questions_in(table, [item], None)
        is_titled, is_clear = item.suggests("item", "id"), questions.agreement.is_clear
        if not questions.sure or not (is_titled or is_clear):
            continue
        sample = table.around([item])
        rated = {column.name for variable in questions.sure for column in variable.columns}
        others = [c for c in sample.columns if c.name != item.name and c not in facets_in(sample).values()]
        # A column that differs on each of an item's rows names the rater, the occasion, or a smaller item. So may two.
        apart = [c for c in others if sample.distinct(item, c) == sample.height and not c.has_decimals]
        apart = [c for c in apart if c.title and not (c.suggests("aside") and c.name not in rated)]
        few = [c for c in others if c.title and c.distinct <= MOST_OCCASIONS][:MOST_CROSSED]
        apart += [
            a
            for a, b in combinations(few, 2)
            if a.distinct * b.distinct * item.distinct == table.height == table.distinct(item, a, b)
        ]
        is_first = is_titled or (item is table.columns[0] and not any(share_a_scale(item, table[n]) for n in rated))
        is_plain = is_first and not apart and not any(column.suggests("rater") for column in others)
        support = Support.LIKELY if is_clear and is_plain and item.distinct > 4 else Support.POSSIBLE
        for variables, words in questions.choices():
            said = [problem("draft.words.item", names=[item.name]), *words]
            reading = Reading("anonymous", said, support, table, variables, {"raters": "anonymous"})
            yield completed(reading, [item], repeats=True)
        return
