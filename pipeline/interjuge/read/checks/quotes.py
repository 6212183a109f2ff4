"""Two stray quotes, such as ditto marks, pair up and make one cell of the rows between them."""

from collections.abc import Mapping

import polars as pl

from interjuge.core.study import Variable
from interjuge.read.picked import Picked
from interjuge.read.sheet import Sheet


def swallows_rows(sheet: Sheet, picked: Picked, variable: Variable) -> pl.Expr:
    """Whether a cell holds line ends and ratings, with the separators of as many rows or with several ratings."""
    assert sheet.separator
    labels = [*variable.categories, *variable.recode]
    if isinstance(variable.rating, Mapping):
        labels = []
    label = "|".join(map(pl.escape_regex, filter(None, labels))) or "-?[0-9][0-9.,]*?"
    edge = pl.escape_regex(sheet.separator)
    rating = f"(?im){edge}(?:{label}) *(?:[{edge};|#]|\r?$)|^(?:{label}){edge}[^ ]"
    width = sum(sheet.titles.number(at) >= 0 for at in range(len(sheet.header))) - 1  # a tool may have added columns

    def swallows(column: pl.Expr) -> pl.Expr:
        cell = pl.when(column.str.contains("\n", literal=True)).then(column)
        lines, fields = (cell.str.count_matches(mark, literal=True) for mark in ("\n", sheet.separator or ""))
        ratings = cell.str.count_matches(rating)
        return ((fields == lines * width) & (ratings > 0)) | (
            (fields >= width) & (ratings > 1) & (ratings >= lines / 2)
        )

    rated = {at for slot in picked.ratings[0] for at in slot}
    others = [swallows(pl.col(str(at))) for at in range(len(sheet.header)) if at not in rated]
    return pl.any_horizontal(others or [pl.lit(False)]).fill_null(False)
