"""The disputed items as a workbook to settle them in. Every label and id is written as text, never as a formula."""

import io
from collections.abc import Sequence
from datetime import datetime

import xlsxwriter

from interjuge.core.facets import OF_ITEMS
from interjuge.language.phrasebook import Phrasebook

MOST_ROWS = 20_000
LONGEST_CELL = 32_000
TITLED = ("item", *(facet.name for facet in OF_ITEMS), "variable", "ratings", "source", "disagreement")


def workbook(
    phrasebook: Phrasebook, columns: Sequence[str], rows: Sequence[Sequence[object]], found: int, created: datetime
) -> bytes:
    """`found` counts all the disputed items, of which `rows` may be only the first."""
    book = xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True})
    book.set_properties({"created": created, "author": "interjuge"})
    sheet = book.add_worksheet(phrasebook.say("workbook.sheet"))
    bold, text = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "@"})
    number, blank = (
        book.add_format({"num_format": "0.00"}),
        book.add_format({"num_format": "@", "bg_color": "#fff8dc"}),
    )
    titles = [phrasebook.say(f"workbook.{name}") if name in TITLED else name for name in columns]
    for column, title in enumerate([*titles, phrasebook.say("workbook.decision")]):
        longest = max((len(str(row[column])) for row in rows[:200] if column < len(row)), default=16)
        sheet.set_column(column, column, min(max(longest, len(title) + 2) + 2, 50))
        sheet.write_string(0, column, _as_text(title), bold)
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            if isinstance(value, float):
                sheet.write_number(line, column, round(value, 6), number)
            elif value is not None:
                sheet.write_string(line, column, _as_text(str(value)), text)
        sheet.write_blank(line, len(row), None, blank)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(rows), len(titles))
    if not rows or found > len(rows):
        notice = (
            phrasebook.say("workbook.capped", count=found, shown=phrasebook.integer(len(rows)))
            if rows
            else phrasebook.say("workbook.none")
        )
        sheet.write_string(0, len(titles) + 2, notice, bold)
    book.close()
    return content.getvalue()


def _as_text(value: str) -> str:
    """XlsxWriter passes text within <r> and </r> through as markup, unless something follows it."""
    return value[:LONGEST_CELL] + " " * value.endswith("</r>")
