"""Notes under a table, and headings within it, which are no items."""

from collections.abc import Callable, Iterator

import numpy as np
import polars as pl

from interjuge.core.problem import Place, Problem, problem
from interjuge.core.spelling import as_number
from interjuge.core.study import Study
from interjuge.errors import InputError
from interjuge.read.picked import Picked
from interjuge.read.sheet import Sheet, is_filled
from interjuge.read.titles import is_unlike

MOST_ROWS, ITEMS_SEEN = 50, 200
MARKED = r"(?i)^\s*(?:[*#†‡`]|(?:notes?|sources?|n\.?b\.?|legend|l[ée]gende|remarques?|key|abbreviations?)\s*:)"


def foot(sheet: Sheet, picked: Picked, study: Study, height: int, is_rated: Callable[[int], bool]) -> tuple[int, int]:
    """The rows at the end of the sheet that are notes, and the empty ones among and after them.

    A note holds no rating and is not titled like the items: an item that is still to be rated is.
    """
    title = picked.title
    last = next((row for row in range(height - 1, max(height - MOST_ROWS, 0) - 1, -1) if is_rated(row)), None)
    if title is None or last is None or last == height - 1:
        return 0, 0
    first = max(last - ITEMS_SEEN, 0)
    text, filled = pl.col(str(title)), is_filled(range(len(sheet.frame.collect_schema())))
    is_below = pl.int_range(first, height) > last
    items, words = filled & ~is_below, text.str.count_matches(r"\S+").fill_null(0)
    is_apart = ((~filled & is_below).cum_sum() > 0) | (text.str.contains(MARKED).fill_null(False) & is_below).cum_max()
    is_prose = is_unlike(text, items) | (words > words.filter(items).max() + 1) | text.str.contains(MARKED)
    has_cells = is_filled(picked.rated)
    is_bare = is_prose.fill_null(False) & ~has_cells & is_below
    holds_figures = pl.lit(False)
    if not any(as_number(label) is not None for variable in study.variables for label in variable.categories or "0"):
        holds_figures = pl.all_horizontal(
            pl.col(str(at)).fill_null("").str.contains(r"^[^\p{L}]*$") for at in picked.rated
        )
    is_note = is_prose.fill_null(False) & (is_apart | is_bare.cum_max() | holds_figures)
    rows = sheet.rows(np.arange(first, height)).select(text, filled=filled, note=is_note, apart=is_apart)
    notes, start = 0, height
    for row, (called, is_filled_, is_one, apart) in zip(
        range(height - 1, last, -1), rows.reverse().rows(), strict=False
    ):
        if is_filled_ and not is_one:
            break
        if is_filled_ and study.counts_blanks and not apart:
            if "ids" in study.confirmed:
                break
            place = Place(sheet.name, (int(sheet.numbering(np.array([row]))[0]),), sheet.unit)
            raise InputError(problem("rows.note_or_item", place, title=called))
        if is_filled_:
            notes, start = notes + 1, row
    return notes, height - start - notes


def headings(sheet: Sheet, picked: Picked, study: Study, height: int) -> Iterator[Problem]:
    """Where blanks count, a heading among the rows would be an item on which everyone agrees."""
    if not study.counts_blanks or picked.title is None or "ids" in study.confirmed:
        return
    title = pl.col(str(picked.title))
    is_heading = is_unlike(title, is_filled([picked.title])) & is_filled([picked.title]) & ~is_filled(picked.rated)
    found = sheet.frame.head(height).with_row_index("row").filter(is_heading).select("row", title).collect()
    if found.height:
        place = Place(sheet.name, tuple(sheet.numbering(found["row"].to_numpy()[:5]).tolist()), sheet.unit)
        yield problem("rows.heading_or_item", place, title=found[0, 1])
