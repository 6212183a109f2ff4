"""What unseen rating files seem to hold. These are guesses, so only `interjuge init` uses them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from interjuge.core.problem import problem
from interjuge.core.spelling import fold
from interjuge.draft.shapes import Survey, as_counts, as_export, as_long, as_per_rater, as_wide
from interjuge.errors import InputError, each
from interjuge.read.formats import read_file
from interjuge.read.formats.records import parse
from interjuge.read.sheet import EVERY_COLUMN, Needs, Sheet
from interjuge.read.tools import EXPORTS, read_export
from interjuge.read.unpack import File, reading


def survey(paths: Sequence[Path], sheet: str | None) -> Survey:
    files = each(File.at, paths)
    options, tool = Needs(sheet=sheet, takes_largest_sheet=True), _tool(files[0])
    read = each(lambda file: read_export(EXPORTS[tool], file, options) if tool else [read_file(file, options)], files)
    sheets = [sheet for own in read for sheet in own]
    tables, pattern = [_table(sheet) for sheet in sheets], _rounds(paths)
    if pattern:
        tables = [table.with_columns(round=pl.lit(str(number))) for number, table in enumerate(tables)]
    shared = [name for name in tables[0].columns if all(name in table.columns for table in tables)]
    whole = pl.concat([table.select(shared) for table in tables]) if shared else pl.DataFrame()
    if tool:
        found = as_export(tool, whole, [name for name in sheets[0].questions if name in shared])
    elif len(paths) == 1:
        found = as_counts(sheets[0]) or as_long(whole) or as_wide(whole)
    else:
        found = as_long(whole) or (None if pattern else as_per_rater(tables, paths)) or as_wide(whole)
    if found is None:
        raise InputError(problem("draft.no_ratings", sheets[0].name, header=sheets[0].header))
    if pattern:
        paths, found = [pattern], replace(found, columns={k: v for k, v in found.columns.items() if k != "round"})
    return replace(found, paths=paths, sheet=sheets[0].tab)


def _rounds(paths: Sequence[Path]) -> Path | None:
    """The pattern of files such as `round1.csv` and `round2.csv`."""
    numbered = r"(?i)((?:round|tour|wave|vague)s?[ _/-]?)\d+"
    patterns = {re.sub(numbered, r"\1{round}", path.as_posix(), count=1) for path in paths}
    return Path(patterns.pop()) if len(paths) > 1 and len(patterns) == 1 and "{round}" in min(patterns) else None


def _tool(file: File) -> str | None:
    if file.format not in (".json", ".jsonl", ".ndjson"):
        return "doccano" if file.format == ".zip" else None
    with reading(file.name):
        first = next(parse(file, Needs())[0], (0, {}))[1]
    return next((tool for tool, export in EXPORTS.items() if export.recognises(first)), None)


def _table(sheet: Sheet) -> pl.DataFrame:
    """The columns that have a name of their own, without the empty rows."""
    names = [name.strip() for name in sheet.header]
    uses = Counter(map(fold, names))
    cells = [
        pl.col(str(i)).replace("", None).alias(name) for i, name in enumerate(names) if name and uses[fold(name)] == 1
    ]
    table = sheet.settled(lambda way: way.frame.select(cells).collect(engine="streaming", optimizations=EVERY_COLUMN))[
        1
    ]
    return table.filter(pl.any_horizontal(pl.all().is_not_null())) if cells else table
