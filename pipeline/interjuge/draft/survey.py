"""From files to the best supported ways of reading them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import cast

from interjuge.core.problem import problem
from interjuge.core.spelling import fold
from interjuge.draft.layouts import layouts, table_of
from interjuge.draft.occasions import with_occasions
from interjuge.draft.parts import Parts
from interjuge.draft.reading import Reading, Support
from interjuge.draft.readings import export, files, readings_of, spans
from interjuge.draft.table import Table
from interjuge.errors import InputError, each
from interjuge.read.formats import read_file
from interjuge.read.formats.records import parse
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools import EXPORTS, Export, read_export
from interjuge.read.tools.answers import REGIONS
from interjuge.read.unpack import File, Folder, reading

MOST_READINGS = 4


def survey(paths: Sequence[Path], sheet: str | None, most_rows: int | None = None) -> list[Reading]:
    """With `most_rows`, only the start of each file is looked at."""
    paths = list(dict.fromkeys(paths))
    opened, needs = each(File.at, paths), Needs(sheet=sheet)
    found: list[Reading] = []
    if tool := _tool(opened[0], replace(needs, takes_largest_sheet=True)):
        tables = []
        for own, sheets in _exports(tool, opened, needs):
            tables.append([table_of(sheet, own, most_rows) for sheet in sheets])
            found += (spans.in_export if own.has_spans else export.readings)(tool, Parts(tables[-1], paths), sheets)
    else:
        tables = each(lambda case: _tables(*case, needs, most_rows), zip(opened, paths, strict=True))
        found = sorted(_readings(paths, tables), key=_merit)
    if not found:
        first = tables[0][0]
        raise InputError(problem("draft.no_ratings", first.name, header=list(first.titles)))
    likely = [own for own in found if own.support == found[0].support > Support.POSSIBLE]
    return with_occasions(likely[: 3 * MOST_READINGS] or found[:MOST_READINGS])


def _exports(tool: Export, files: Sequence[File], needs: Needs) -> list[tuple[Needs, list[Sheet]]]:
    """As its answers to questions; and, if it holds any regions, as the spans of each question that has some."""

    def read(own: Needs) -> tuple[Needs, list[Sheet]]:
        return own, list(chain(*each(lambda file: read_export(tool, file, own), files)))

    found, of_spans = [], replace(needs, has_spans=True)
    try:
        found += [] if tool.from_folder else [read(needs)]
    except InputError as error:
        if error.found[0].code != "tools.regions":
            raise
    if found and not any(kind == REGIONS for sheet in found[0][1] for kind, _ in sheet.answers):
        return found
    try:
        return [*found, read(of_spans)]
    except InputError as error:
        if error.found[0].code == "spans.which":
            names = cast(list[str], error.found[0].facts["names"])
            return [*found, *(read(replace(of_spans, wanted=frozenset([name]))) for name in names)]
        return found or [read(needs)]


def _merit(reading: Reading) -> tuple[int, bool]:
    return -reading.support, not any(variable.agreement.is_clear for variable in reading.variables)


def is_settled(readings: Sequence[Reading]) -> bool:
    return len(readings) == 1 and readings[0].support > Support.POSSIBLE


def _readings(paths: list[Path], tables: list[list[Table]]) -> Iterator[Reading]:
    """`tables` are those of each file."""
    if len(paths) > 1:
        tabs = [own for own in zip(*tables, strict=False) if len({table.keys.get("sheet") for table in own}) == 1]
        for own in tabs or [tuple(max(own, key=lambda table: table.height) for own in tables)]:
            yield from chain(spans.in_files(parts := Parts(own, paths)), files.readings(parts))
    else:
        apart = [readings_of(table) for table in tables[0]]
        together = [one for group in _alike(tables[0]) for one in files.readings(Parts(group, paths))]
        yield from _on_a_par([together, *apart]) if len(apart) > 1 else apart[0]


def _alike(tables: list[Table]) -> list[tuple[Table, ...]]:
    """Sheets that are laid out in the same way, and have the columns of one of them. Some may have more."""

    def marks(table: Table) -> set[object]:
        layout = tuple(table.keys.get(key) for key in ("header_rows", "cells", "records"))
        return {layout, *(fold(name) for name in table.titles)}

    rated = [marks(table) for table in tables if any(column.may_be_rated for column in table.columns)]
    groups = dict.fromkeys(tuple(table for table in tables if own <= marks(table)) for own in rated)
    return [own for own in groups if len(own) > 1]


def _on_a_par(rivals: list[list[Reading]]) -> Iterator[Reading]:
    """Of different sheets or blocks. That one is plainer than another does not make it the one that is meant."""
    for readings in rivals:
        best = max((own.support for own in readings), default=Support.POSSIBLE)
        for own in readings:
            yield replace(own, support=Support.LIKELY if own.support == best > Support.POSSIBLE else Support.POSSIBLE)


def _tables(file: File, path: Path, needs: Needs, most_rows: int | None) -> list[Table]:
    """Those of every sheet."""
    try:
        found = layouts(file, needs, most_rows)
    except InputError as error:
        if error.found[0].code != "workbooks.which_sheet":
            raise
        names = cast(list[str], error.found[0].facts["names"])
        found = [
            replace(table, left=[other for other in names if other != name])
            for name in names
            for table in layouts(file, replace(needs, sheet=name), most_rows)
        ]
    return [replace(table, keys={"ratings": path, **table.keys}) for table in found]


def _tool(file: File, needs: Needs) -> Export | None:
    if isinstance(file, Folder):
        return next(own for own in EXPORTS.values() if own.from_folder)
    if file.format == ".zip":
        return next(own for own in EXPORTS.values() if own.members)
    if file.format in (".json", ".jsonl", ".ndjson"):
        with reading(file.name):
            records = parse(file, needs, lambda record: any(own.recognises(record) for own in EXPORTS.values()))[0]
            first = next(records, (0, {}))[1]
        return next((own for own in EXPORTS.values() if own.recognises(first)), None)
    sheet = read_file(file, needs)
    return next((own for own in EXPORTS.values() if own.recognises_table(sheet)), None)
