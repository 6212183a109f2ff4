"""Several files or sheets: one for each rater, one for each round or arm, or pieces of one table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from interjuge.core.problem import problem
from interjuge.draft.evidence import Agreement, across, on_one_scale
from interjuge.draft.keys import Layout, keys_in, laid_out, layout_of, panels_of
from interjuge.draft.parts import OWN, ROUND, Parts
from interjuge.draft.people import holds_a_name
from interjuge.draft.questions import questions_in
from interjuge.draft.reading import Rated, Reading, Support
from interjuge.draft.readings import readings_of
from interjuge.draft.table import LEVEL, PART, ROW, Column, Table
from interjuge.draft.titles import suggests


def readings(parts: Parts) -> list[Reading]:
    table = parts.whole
    if any(name == OWN or "{rater}" in name for name in table.titles if name not in table.partial) or parts.crossed:
        return list(_per_rater(parts)) or ([] if not parts.crossed else readings_of(table))
    if (parts.round_pattern or all(map(ROUND.fullmatch, parts.names))) and (found := _as_levels(parts, "round")):
        return found
    own, together = list(_per_rater(parts)), readings_of(table)
    if named := [one for one in together if one.shape == "long" and one.support >= Support.SURE]:
        if not (own and (parts.are_sheets or any(one.doubts for one in named))):
            return _as_levels(parts, "arm") if parts.are_sheets else named
        # Where each file holds one name, a column that names the rater says the same as the files.
        if table.distinct(table[str(named[0].columns["rater"])], table[PART]) == len(parts.tables):
            return own
    are_raters = any(one.support > Support.POSSIBLE for one in own)
    if not (are_raters or parts.are_sheets or _share_ids(table)):
        return own + together
    levels = [one for facet in ("round", "arm") for one in _as_levels(parts, facet)] if together else []
    rivals = [one for one in levels if not are_raters or one.support >= Support.SURE]
    return own + [replace(one, support=min(one.support, Support.SURE)) for one in rivals]


def _as_levels(parts: Parts, facet: str) -> list[Reading]:
    words = problem(f"draft.words.{facet}s_apart", names=parts.levels(facet))
    return [replace(one, words=[*one.words, words]) for one in readings_of(parts.as_levels(facet))]


def _share_ids(table: Table) -> bool:
    ids = [column for column in table.columns if column.suggests("item", "id")]
    return bool(ids) and all(table.distinct(column, table[PART]) > table.distinct(column) for column in ids)


def _per_rater(parts: Parts) -> Iterator[Reading]:
    table = parts.whole
    keys = [c for c in keys_in(table) if table.distinct(c, table[PART]) > 1.15 * c.distinct or c.suggests("id")]
    if parts.crossed and not (keys and table.distinct(keys[0], table[LEVEL]) == keys[0].distinct):
        table = replace(table, facet="round")  # not batches, since items come again
    layout = layout_of(table, table[PART], keys, is_named=True)
    has_ids = layout and layout.merit[0] and (len(layout.item) == 1 or layout.item[0].suggests("item", "id"))
    if by_row := not has_ids and not parts.crossed and len({own.height for own in parts.tables}) == 1:
        layout = Layout([table[ROW]], table[PART], 1, questions_in(table, [table[ROW]], table[PART]))
    if not layout or not layout.questions.sure:
        return
    shape, support = "sheets" if parts.are_sheets else "files", _support(parts, layout, by_row)
    levels = parts.rounds if table.facet else []
    rounds = [problem("draft.words.rounds_apart", names=levels)] if levels else []
    for panel in panels_of(table, layout):
        files = parts.as_raters([*panel.raters, *filter(None, [panel.reference])], bool(table.facet))
        own = files | {"reference": panel.reference, "pair_by": "row" if by_row else None}
        words = [*panel.words, *rounds]
        for one in laid_out(Reading(shape, words, support, table, [], own), layout):
            yield replace(one, variables=[_named(variable, table) for variable in one.variables])


def _support(parts: Parts, layout: Layout, by_row: bool) -> Support:
    """Without ids, only their agreement shows that the rows of the files are in the same order."""
    rated = [column for variable in layout.questions.sure for column in variable.columns]
    found, are_named = layout.questions.agreement, all(suggests(name, "rater") for name in parts.owners)
    is_misnamed = any(suggests(name, "repeat", "question", "quality") for name in parts.owners) and not are_named
    if parts.crossed:
        is_misnamed |= not all(re.search(r"\d", name) or suggests(name, "repeat") for name in parts.crossed[1])
    if _seem_raters(rated, found) or is_misnamed or (found.exact == 1 and found.pairs > 50):
        return Support.POSSIBLE
    if by_row and _ids_differ(parts.whole):
        return Support.POSSIBLE
    is_shown = found.is_clear or (found.level > 0.5 if by_row else are_named or found.level > 0.2)
    return Support.SURE if is_shown else Support.POSSIBLE


def _ids_differ(table: Table) -> bool:
    """Row for row. Batches of other items agree too, if each is sorted by its labels."""
    ids = [c for c in table.columns if c.suggests("item", "id") and c.is_full and not c.suggests("rater", "rating")]
    return any(table.distinct(column, table[ROW]) > table.distinct(table[ROW]) for column in ids)


def _seem_raters(columns: Sequence[Column], found: Agreement) -> bool:
    """Whether the columns of each file agree with each other as well as the files do, or are titled as raters."""
    if len(columns) < 2 or sum(c.suggests("rater") and "{rater}" not in c.name for c in columns) > 1:
        return len(columns) > 1
    within = across(columns)
    least = 0.3 if all(holds_a_name(column.title) for column in columns) else max(0.4, found.level - 0.1)
    return on_one_scale(columns) and within.is_clear and within.level > least


def _named(variable: Rated, table: Table) -> Rated:
    """Where each file has its own title for the ratings, they are the column that is left, or are found by letter."""
    if variable.name == OWN:
        return replace(variable, name=table.titles[OWN], rating=table.letters[OWN] if len(table.titles) > 2 else None)
    return replace(variable, name=variable.name.replace("{rater}", "").strip(" _-.:()"))
