"""The workbook in which disputed items are settled. Every label and id is written as text, never as a formula."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell

from interjuge.core import limits
from interjuge.language.phrasebook import Phrasebook

MOST_ROWS = 20_000
WIDEST = 60


@dataclass(frozen=True)
class Listing:
    """The first `rows` of so many `found`."""

    titles: Sequence[str]
    rows: Sequence[Sequence[object]]
    found: int


def workbook(
    phrasebook: Phrasebook,
    listings: Mapping[str, Listing],
    choices: Mapping[str, Sequence[str]],
    created: datetime,
) -> bytes:
    """A sheet for each listing. The last column of the first is to be filled in, with a variable's `choices`."""
    book = xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True})
    book.set_properties({"created": created, "author": "interjuge"})
    text = {"num_format": "@", "valign": "top"}
    looks = {"title": {"bold": True, "bottom": 1}, "text": text, "long": text | {"text_wrap": True}}
    looks |= {"float": {"num_format": "0.00", "valign": "top"}, "blank": text | {"bg_color": "#fff8dc"}}
    formats = {name: book.add_format(look) for name, look in looks.items()}
    for name, listing in listings.items():
        sheet = book.add_worksheet(phrasebook.say(f"workbook.sheets.{name}"))
        _write(sheet, listing, formats)
        if not listing.rows or listing.found > len(listing.rows):
            key = f"capped.{name}" if listing.rows else "none"
            notice = phrasebook.say(f"workbook.{key}", count=listing.found, shown=phrasebook.integer(len(listing.rows)))
            sheet.write_string(0, len(listing.titles) + 1, notice, formats["title"])
    first, sheet = next(iter(listings.values())), book.worksheets()[0]
    for line in range(1, len(first.rows) + 1):
        sheet.write_blank(line, len(first.titles) - 1, None, formats["blank"])
    if first.rows and any(choices.values()):
        _offer(book, phrasebook, first, choices, formats["text"])
    book.close()
    return content.getvalue()


def _write(sheet: Any, listing: Listing, formats: Mapping[str, Any]) -> None:
    texts = []
    for column, title in enumerate(listing.titles):
        longest = max((len(str(row[column] or "")) for row in listing.rows[:200]), default=0) or 16
        sheet.set_column(column, column, min(max(longest, len(title) + 2) + 2, WIDEST))
        sheet.write_string(0, column, _as_text(title), formats["title"])
        texts.append(formats["long" if longest > WIDEST else "text"])
    for line, row in enumerate(listing.rows, 1):
        for column, value in enumerate(row):
            if isinstance(value, str):
                sheet.write_string(line, column, _as_text(value), texts[column])
            elif isinstance(value, float):
                sheet.write_number(line, column, round(value, 6), formats["float"])
            elif value is not None:
                sheet.write_number(line, column, value)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(listing.rows), len(listing.titles) - 1)


def _offer(
    book: Any, phrasebook: Phrasebook, listing: Listing, choices: Mapping[str, Sequence[str]], text: Any
) -> None:
    """A list stays with its cell when rows are sorted, so each cell looks its own up by the row's variable."""
    lists = book.add_worksheet(name := phrasebook.say("workbook.sheets.lists"))
    for column, (variable, labels) in enumerate(choices.items()):
        for line, label in enumerate([variable or "-", *labels]):
            lists.write_string(line, column, _as_text(label), text)
    lists.hide()
    source = f"='{name}'!$A$2:$A${len(next(iter(choices.values()))) + 1}"
    if len(choices) > 1:
        own = xl_rowcol_to_cell(1, listing.titles.index(phrasebook.say("workbook.variable")), col_abs=True)
        shift = f"MATCH({own},'{name}'!$A$1:${xl_col_to_name(len(choices) - 1)}$1,0)-1"
        source = f"=OFFSET('{name}'!$A$2,0,{shift},MAX(1,COUNTA(OFFSET('{name}'!$A:$A,0,{shift}))-1),1)"
    last = len(listing.titles) - 1
    rule = {"validate": "list", "source": source, "show_error": False}
    book.worksheets()[0].data_validation(1, last, len(listing.rows), last, rule)


def _as_text(value: str) -> str:
    """XlsxWriter passes text within <r> and </r> through as markup, unless something follows it."""
    return value[: limits.CELL_LENGTH] + " " * value.endswith("</r>")
