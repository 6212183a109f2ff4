"""What surrounds the ratings: ids, arms and rounds, and what must be decided when an item comes again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from interjuge.core.problem import Problem, problem
from interjuge.draft.evidence import FEW_LABELS, agreement, share_a_scale
from interjuge.draft.reading import Doubt, Option, Reading, names
from interjuge.draft.table import LEVEL, ROW, Column, Table

NEARLY = 0.9


def facets_in(table: Table, rater: Column | None = None) -> dict[str, Column]:
    """The columns that are titled as arms or rounds. The files or sheets may be one of the two.

    A group of raters is neither.
    """
    found = {
        role: column
        for column in reversed(table.columns)
        for role in ("arm", "round")
        if column.is_full and column.suggests("arm" if role == "arm" else "round")
        if not (rater and role == "arm" and table.distinct(rater, column) == table.distinct(rater))
    }
    return dict(sorted(found.items())) | ({table.facet: table[LEVEL]} if table.facet else {})


def ids_in(table: Table, among: Sequence[Column], within: Sequence[Column]) -> list[Column]:
    """The columns that tell nearly every row from the others that are alike `within`, the likeliest first."""
    share = {
        column: table.distinct(column, *within) / table.height
        for column in among
        if column.is_full and column not in within and not (column.is_moment or column.has_decimals)
        if column.suggests("item", "id") or not column.may_be_rated or (within and not column.is_numeric)
    }
    found = [c for c, own in share.items() if own >= (NEARLY if c.suggests("item", "id") else 1)]
    return sorted(found, key=lambda c: (not c.title, share[c] < 1, not c.suggests("id"), not c.suggests("item")))


def with_ids(reading: Reading) -> Iterator[Reading]:
    """For a shape whose rows are items. A column may say that they answer several questions, or at several times."""
    table = reading.table
    kinds = [c for c in map(table.__getitem__, reading.unused) if c.suggests("question", "repeat") and c.is_full]
    kinds = [c for c in kinds if 1 < c.distinct <= min(FEW_LABELS, table.height / 3)]
    rated = reading.variables[0].columns[0]
    kinds = [c for c in kinds if not (any(map(str.isdigit, c.title)) or (share_a_scale(c, rated) and not c.is_numeric))]
    if kinds and "arm" not in facets_in(table):
        name = kinds[0].name
        words = [*reading.words, problem("draft.words.apart", name=name)]
        yield from _with_ids(replace(reading, words=words, columns={**reading.columns, "arm": name}), kinds[:1])
        reading = replace(reading, words=[*reading.words, problem("draft.words.pooled", name=name)])
    yield from _with_ids(reading, [])


def _with_ids(reading: Reading, within: Sequence[Column]) -> Iterator[Reading]:
    """If an id comes again, its rows may be one item or several."""
    table, unused = reading.table, set(reading.unused)
    facets = [*within, *(own for own in facets_in(table).values() if own.name in (*unused, LEVEL))]
    ids = ids_in(table, [column for column in table.columns if column.name in unused], facets)
    item = [column for column in ids if column.title and not _is_prose(column)][:1]
    if item and table.distinct(*item, *facets) < table.height:
        words = [*reading.words, problem("draft.words.rows_apart", name=item[0].name)]
        yield completed(replace(reading, words=words), [])
        reading = replace(reading, words=[*reading.words, problem("draft.words.rows_repeat", name=item[0].name)])
    yield completed(reading, item)


def _is_prose(column: Column) -> bool:
    return bool(column.sample.str.count_matches(" ", literal=True).sum() > 4 * len(column.sample))


def completed(reading: Reading, item: Sequence[Column], rater: Column | None = None, repeats: bool = False) -> Reading:
    """With its id, arms and rounds, and the doubts that they raise. If it `repeats`, an item has several rows."""
    table, seat = reading.table, [rater] if rater else []
    taken = {*names(item), *names(seat)}
    facets = {
        role: column
        for role, column in facets_in(table).items()
        if column.name in (*reading.unused, LEVEL) and column.name not in taken
        if role in facets_in(table, rater) or table.distinct(*item, column) == table.distinct(*item)
    } | {role: table[str(reading.columns[role])] for role in ("arm", "round") if role in reading.columns}
    own = [name for name in names(item) if name != ROW]
    columns = {"item": own[0] if len(own) == 1 else own} if own else {}
    columns |= {**reading.columns, **{role: column.name for role, column in facets.items() if column.name != LEVEL}}
    reading = replace(reading, columns=columns)
    keys, doubts, levels = dict(reading.keys), list(reading.doubts), list(facets.values())
    if item and levels and table.distinct(*item, *levels) > table.distinct(*item):
        if doubt := _recurring(reading, [*item, *seat], "round" in facets):
            doubts.append(doubt)
        else:
            keys["same_items"] = True
    if item and not repeats and "duplicates" not in keys and (again := _repeated(reading, [*item, *seat, *levels])):
        doubts.append(_duplicates(reading, again))
    rejected = list(_rejected(reading))
    return replace(reading, keys=keys, doubts=doubts + rejected, hints=[*reading.hints, *_hints(reading, not facets)])


def _repeated(reading: Reading, key: Sequence[Column]) -> int:
    """The rows that hold a rating, and whose key an earlier one had."""
    table = reading.table
    if table.distinct(*key) == table.height:
        return 0
    first = reading.variables[0].columns
    rated = table.frame.select(names(first)).fill_null("").sum_horizontal() != ""
    own = replace(table, frame=table.frame.select(names(key)).filter(rated))
    return own.height - own.distinct(*key)


def _duplicates(reading: Reading, count: int) -> Doubt:
    options = [
        Option(problem("draft.options.first"), {"duplicates": "first"}),
        Option(problem("draft.options.last"), {"duplicates": "last"}),
    ]
    if all(variable.columns[0].holds_measurements for variable in reading.variables):
        options.append(Option(problem("draft.options.mean"), {"duplicates": "mean"}))
    return Doubt("duplicates", problem("draft.doubts.duplicates", count=count), options)


def _recurring(reading: Reading, key: Sequence[Column], has_rounds: bool) -> Doubt | None:
    """An id in two arms or rounds is one item if its ratings there agree, and a copy if they never differ."""
    sample = reading.table.around(key)
    rated = [sample[column.name] for variable in reading.variables for column in variable.columns][:20]
    found = [agreement(sample.key(key), column.values, column.is_numeric) for column in rated]
    are_copies = has_rounds and all(own.exact in (0, 1) for own in found) and any(own.exact for own in found)
    if any(own.is_clear and own.level > 0.3 for own in found) and not are_copies:
        return None
    again = {"cumulative": False} if are_copies else {}
    options = [
        Option(problem("draft.options.same_items"), {"same_items": True} | again),
        Option(problem("draft.options.other_items"), {"same_items": False} | again),
    ]
    copies = [Option(problem("draft.options.cumulative"), {"cumulative": True})] * are_copies
    return Doubt("items", problem("draft.doubts.items"), copies + options)


def _rejected(reading: Reading) -> Iterator[Doubt]:
    """A crowd platform keeps the work that was turned down."""
    for column in (reading.table[name] for name in reading.unused if "status" in name.casefold()):
        labels = sorted(column.whole.drop_nulls().unique()) if column.distinct < 10 and column.is_full else []
        kept = [label for label in labels if label.casefold() not in ("rejected", "cancelled", "discarded", "draft")]
        if kept and kept != labels:
            options = [
                Option(problem("draft.options.only", values=own), {"where": {column.name: own}})
                for own in (kept, labels)
            ]
            yield Doubt("status", problem("draft.doubts.status", name=column.name), options)
            return


def _groups_raters(table: Table, column: Column, rater: Column) -> bool:
    return column.distinct < table.distinct(rater, column) == table.distinct(rater)


def _hints(reading: Reading, may_split: bool) -> Iterator[Problem]:
    table = reading.table
    others = [table[name] for name in reading.unused[:50] if table[name].is_full and table[name].title]
    groups = [c for c in others if c.may_be_rated and 1 < len(c.labels) <= min(50, table.height / 4)]
    rater = reading.columns.get("rater")
    if isinstance(rater, str) and (of_raters := [c for c in groups if _groups_raters(table, c, table[rater])]):
        groups = [column for column in groups if column not in of_raters]
        yield problem("draft.hints.rater_groups", columns=names(of_raters))
    if may_split and (groups := [c for c in groups if not c.suggests("truth", "derived", "aside", "rating")]):
        yield problem("draft.hints.groups", columns=names(groups))
    if "item" not in reading.columns and (ids := [c for c in others if c.suggests("item", "id")]):
        yield problem("draft.hints.clusters", columns=names(ids))
