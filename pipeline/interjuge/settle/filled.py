"""The rows of a filled-in workbook that hold a decision. They are found by their titles, in any language."""

from dataclasses import dataclass, replace
from typing import cast

import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.language import LANGUAGES
from interjuge.read.columns import Search
from interjuge.read.formats import read_file
from interjuge.read.sheet import EVERY_COLUMN, Needs, Sheet
from interjuge.read.trace import Trace
from interjuge.read.unpack import File
from interjuge.settle.titles import DECISION, ITEM, KEYS, RATINGS, SOURCE, title_of, titles_in


@dataclass(frozen=True, eq=False)
class Filled:
    """`rows` have their `line`, their decision, and those of the keys that the sheet has.

    If it shows the ratings, they are there too, as one text. It `is_cut` if they stood in one cell, which may be full.
    """

    sheet: Sheet
    rows: pl.DataFrame
    is_cut: bool

    def place(self, *lines: int) -> Place:
        return Place(self.sheet.name, lines, self.sheet.unit)


def filled_in(file: File, trace: Trace, study: Study) -> list[Filled]:
    """One for each sheet that has the two titles."""
    found = [
        _read(sheet, titles, trace, study)
        for titles in map(titles_in, LANGUAGES)
        for sheet in _sheets(file, titles, study)
        if all(sheet.titles.titled(titles[name]) for name in (ITEM, DECISION))
    ]
    if not found:
        titles = titles_in(study.language)
        raise InputError(problem("decisions.no_titles", file.name, titles=[titles[ITEM], titles[DECISION]]))
    return found


def _sheets(file: File, titles: dict[str, str], study: Study) -> list[Sheet]:
    needs = Needs(
        wanted=frozenset({titles[ITEM], titles[DECISION]}),
        keys=frozenset({titles[ITEM]}),
        has_scores=any(variable.kind.has_scores for variable in study.variables),
        confirmed=study.confirmed,
    )
    try:
        return [read_file(file, needs)]
    except InputError as error:
        if error.found[0].code != "workbooks.which_sheet":
            raise
        return [read_file(file, replace(needs, sheet=name)) for name in cast(list[str], error.found[0].facts["names"])]


def _read(sheet: Sheet, titles: dict[str, str], trace: Trace, study: Study) -> Filled:
    search = Search(sheet.name, sheet.titles)
    columns = {name: search.one(title) for name, title in titles.items() if sheet.titles.titled(title)}
    raters = {name: search.one(own) for name in trace.seen.raters if sheet.titles.titled(own := title_of(name))}
    if search.twice:
        raise InputError(problem("decisions.column_twice", sheet.name, name=search.twice[0].facts["name"]))
    tidy = pl.all().str.strip_chars().replace("", None)
    sheet, cells = sheet.settled(lambda own: own.frame.select(tidy).collect(optimizations=EVERY_COLUMN))
    at = cells[str(columns[DECISION])].is_not_null().arg_true().to_numpy().astype(int)
    cells, found = (
        cells[at],
        {name: pl.col(str(columns[name])) for name in (*KEYS, RATINGS, DECISION) if name in columns},
    )
    if RATINGS not in found:
        before = [own for own in range(columns.get(SOURCE) or 0) if own not in search.found]
        raters |= _gone(sheet, cells, before, trace, study)
        each = [f"{name}: " + pl.col(str(own)) for name, own in raters.items()]
        found |= {RATINGS: pl.concat_str(each, separator="; ", ignore_nulls=True)} if each else {}
    rows = cells.select(**found).with_columns(line=pl.Series(sheet.numbering(at), dtype=pl.Int64))
    return Filled(sheet, rows, RATINGS in columns)


def _gone(sheet: Sheet, cells: pl.DataFrame, columns: list[int], trace: Trace, study: Study) -> dict[str, int]:
    """Raters who have left the study: those of these columns that are no context, and hold only ratings."""
    context = {title for file in trace.seen.origins.files for title in file.picked.context}
    return {
        title: at
        for at in columns
        if (title := sheet.header[at]) and title.removesuffix(" (context)") not in context
        if all(
            any(own.kind.is_rating(text, own) for own in study.variables)
            for text in cells[str(at)].drop_nulls().unique()
        )
    }
