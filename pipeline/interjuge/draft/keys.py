"""Where an item has several rows: the columns that say which item a row is about, given those that say whose it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.problem import Problem, problem
from interjuge.draft.design import NEARLY, completed, facets_in
from interjuge.draft.evidence import FEW_LABELS
from interjuge.draft.panel import Panel, panels
from interjuge.draft.questions import Questions, questions_in
from interjuge.draft.reading import Reading, names
from interjuge.draft.table import ROW, Column, Table

MOST_TRIED, MOST_NAMED = 5, 500


@dataclass(frozen=True)
class Layout:
    """`share` of the rows are the only ones of their item and rater."""

    item: Sequence[Column]
    rater: Column
    share: float
    questions: Questions

    @property
    def merit(self) -> tuple[object, ...]:
        first, is_clear = self.item[0], self.questions.agreement.is_clear
        is_titled = first.suggests("item", "id")
        return self.share >= NEARLY and (is_clear or is_titled), is_clear, self.share, is_titled, first.distinct


def keys_in(table: Table) -> list[Column]:
    """The columns whose values recur, and could name an item or a rater. The likeliest items come first."""
    facets = facets_in(table).values()
    found = [
        column
        for column in table.columns
        if column not in facets and column.whole.null_count() <= table.height / 50
        if not (column.is_moment or column.has_decimals) and 1 < column.distinct < table.height
    ]
    return sorted(found, key=lambda c: (c.suggests("rater", "aside"), not c.suggests("item", "id"), -c.distinct))


def layout_of(table: Table, rater: Column, keys: Sequence[Column], is_named: bool) -> Layout | None:
    """The best item for this rater: one column or, if none will do and the rater is known, two or three."""
    facets = list(facets_in(table, rater).values())
    free = [column for column in keys if column is not rater]

    def tried(items: Sequence[Sequence[Column]], least: float) -> list[Layout]:
        found = []
        for item in items:
            sample = table.around(item)
            seats = sample.distinct(*item, rater, *facets)
            is_shared = seats > sample.distinct(*item, *facets) * (1 if len(item) == 1 else 1.2)
            if is_shared and seats >= least * sample.height and (own := questions_in(table, item, rater)).sure:
                found.append(Layout(item, rater, round(seats / sample.height, 2), own))
        return found

    found = tried([[column] for column in free[:MOST_TRIED]], 0.3 if is_named else 0.6)
    found = [own for own in found if own.share >= NEARLY or own.item[0].suggests("item", "id") or not rater.title]
    parts = [column for column in free if not column.suggests("rating", "aside", "truth", "derived")]
    for size in (2, 3) if is_named else (2,) * any(column.suggests("repeat") for column in parts):
        if not any(own.share >= 0.98 and own.merit[0] for own in found):
            found += tried(list(combinations(parts[: 2 * MOST_TRIED - 2 * size + 2], size)), 0.995)[:MOST_TRIED]
    if found and all(own.share < NEARLY for own in found):  # an id may be that of a document, whose texts are the items
        texts = [column for column in parts if column.holds_phrases and column not in found[0].item]
        found += tried([[*found[0].item, text] for text in texts[:MOST_TRIED]], NEARLY)
    return max(found, key=lambda own: own.merit, default=None)


def laid_out(start: Reading, layout: Layout) -> Iterator[Reading]:
    item, truth = layout.item, layout.questions.truth
    for variables, words in layout.questions.choices():
        own = replace(start, variables=variables, words=[*start.words, *words])
        for key, reading in _ways(_with_truth(own, truth) if truth else own, item):
            known = problem("draft.words.by_row" if key[0].name == ROW else "draft.words.item", names=names(key))
            yield completed(replace(reading, words=[known, *reading.words]), key, layout.rater)


def _with_truth(reading: Reading, truth: Column) -> Reading:
    first, *others = reading.variables
    return replace(
        reading,
        words=[*reading.words, problem("draft.words.reference", name=truth.name)],
        variables=[replace(first, columns=[*first.columns, truth]), *others],
        keys={**reading.keys, "reference": {"column": truth.name}},
    )


def _ways(own: Reading, item: Sequence[Column]) -> Iterator[tuple[Sequence[Column], Reading]]:
    """A second column in the item, if it has few values, may as well name questions, trials or kinds of event."""
    last = min(item, key=lambda column: (column.suggests("item", "id"), column.distinct))
    rest, name = [column for column in item if column is not last], last.name
    is_small = last.distinct <= FEW_LABELS or last.suggests("question", "repeat")
    if not rest or last.suggests("item", "id", "fact") or not is_small:
        yield item, own
        return

    def saying(words: Problem) -> Reading:
        return replace(own, words=[*own.words, words])

    yield item, saying(problem("draft.words.pooled", name=name))
    yield rest, replace(saying(problem("draft.words.apart", name=name)), columns={**own.columns, "arm": name})
    usual = last.whole.drop_nulls().mode().sort()[0]
    rows = replace(own.table, frame=own.table.frame.filter(last.whole == usual))
    kept = [replace(one, columns=[rows[column.name] for column in one.columns]) for one in own.variables]
    only = saying(problem("draft.words.only", name=name, value=usual))
    yield item, replace(only, variables=kept, keys={**own.keys, "where": {name: [usual]}})
    if all(variable.columns[0].holds_measurements for variable in own.variables):
        yield rest, replace(saying(problem("draft.words.mean", name=name)), keys={**own.keys, "duplicates": "mean"})


def panels_of(table: Table, layout: Layout) -> list[Panel]:
    if layout.rater.distinct > MOST_NAMED:
        return [Panel([])]
    raters = layout.rater.whole.drop_nulls().unique(maintain_order=True).to_list()
    return panels(raters, _grid(table, layout, raters) if len(raters) <= FEW_LABELS else None)


def _grid(table: Table, layout: Layout, raters: Sequence[str]) -> Array:
    """A row for each item and question, and a column for each rater."""
    sample = table.around(layout.item)
    items, row = np.unique(sample.key([*layout.item, *facets_in(table, layout.rater).values()]), return_inverse=True)
    columns = [sample[variable.columns[0].name] for variable in layout.questions.sure[:20]]
    grid = np.full((len(columns), len(items), len(raters)), np.nan)
    for at, name in enumerate(raters):
        own = (sample[layout.rater.name].sample == name).fill_null(False).to_numpy()
        grid[:, row[own], at] = [column.values[own] for column in columns]
    return grid.reshape(-1, len(raters))
