"""The rows of a filled-in workbook that hold a decision. They are found by their titles, in any language."""

from dataclasses import dataclass

import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.language import LANGUAGES
from interjuge.read.columns import Search
from interjuge.read.formats import read_file
from interjuge.read.sheet import EVERY_COLUMN, Needs, Sheet
from interjuge.read.unpack import File
from interjuge.settle.titles import DECISION, ITEM, KEYS, RATINGS, title_of, titles_in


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


def filled_in(file: File, raters: tuple[str, ...], study: Study) -> Filled:
    for language in dict.fromkeys([study.language, *LANGUAGES]):
        titles = titles_in(language)
        wanted = frozenset({titles[ITEM], titles[DECISION]})
        sheet = read_file(file, Needs(wanted=wanted, keys=wanted - {titles[DECISION]}, confirmed=study.confirmed))
        if all(map(sheet.titles.titled, wanted)):
            return _read(sheet, titles, raters)
    raise InputError(
        problem("decisions.no_titles", file.name, titles=[titles_in(study.language)[own] for own in (ITEM, DECISION)])
    )


def _read(sheet: Sheet, titles: dict[str, str], raters: tuple[str, ...]) -> Filled:
    search = Search(sheet.name, sheet.titles)

    def cells(title: str) -> pl.Expr | None:
        at = search.one(title) if sheet.titles.titled(title) else None
        return None if at is None else pl.col(str(at)).str.strip_chars().replace("", None)

    found = {name: own for name in (*KEYS, RATINGS, DECISION) if (own := cells(titles[name])) is not None}
    is_cut = RATINGS in found
    each = [] if is_cut else [f"{name}: " + own for name in raters if (own := cells(title_of(name))) is not None]
    found |= {RATINGS: pl.concat_str(each, separator="; ", ignore_nulls=True)} if each else {}
    if search.twice:
        raise InputError(problem("decisions.column_twice", sheet.name, name=search.twice[0].facts["name"]))
    sheet, rows = sheet.settled(lambda own: own.frame.select(**found).collect(optimizations=EVERY_COLUMN))
    at = rows[DECISION].is_not_null().arg_true().to_numpy().astype(int)
    return Filled(sheet, rows[at].with_columns(line=pl.Series(sheet.numbering(at), dtype=pl.Int64)), is_cut)
