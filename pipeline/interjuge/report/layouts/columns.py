"""The widths of a table's columns, for the layouts that set them."""

from interjuge.report.document import Table
from interjuge.report.drawing import text_width

FONT, PADDING = 8, 7


def column_widths(table: Table, width: float) -> list[float]:
    """Fixed widths, which lay out much faster than automatic ones. Figures never wrap; text and titles may."""
    least, wanted, whole = [], [], []
    for title, align, cells in zip(table.header, table.align, zip(*table.texts(), strict=True), strict=False):
        padding = PADDING * (2 if align == "l" else 1)
        content = max(text_width(cell, FONT) for cell in set(cells)) + padding
        word = max((text_width(word, FONT) for word in title.split(" ")), default=0) + padding
        least.append(max(min(content, 70) if align == "l" else content, min(word, 75)))
        wanted.append(
            max(least[-1], min(content, width * 0.4) if align == "l" else min(text_width(title, FONT) + PADDING, 80))
        )
        whole.append(max(wanted[-1], content))
    if not least:
        return [width / len(table.header)] * len(table.header)
    if table.is_matrix:
        alike = slice(
            1, None if least[0] + max(least[1:]) * len(least[1:]) <= width else -1
        )  # with the totals, if it can
        least[alike] = wanted[alike] = [max(least[alike])] * len(least[alike])
        least[0] = min(least[0], max(width - sum(least[1:]), 30))
        wanted[0] = max(least[0], *(text_width(row[0], FONT) + 2 * PADDING for row in table.texts()))
    if sum(wanted) <= width:
        # Texts that were held back take the spare room first.
        lack = [0 if table.is_matrix else full - column for full, column in zip(whole, wanted, strict=True)]
        share = min((width - sum(wanted)) / (sum(lack) or 1), 1)
        wanted = [column + share * more for column, more in zip(wanted, lack, strict=True)]
        return [column + (width - sum(wanted)) / len(wanted) for column in wanted]
    if sum(least) >= width:
        return _capped(least, width)
    # Text columns take the room first: a title on two lines costs one line, a label on two lines costs many.
    for kinds in ("l", "rc"):
        extra = [(w - column) * (align in kinds) for w, column, align in zip(wanted, least, table.align, strict=True)]
        share = min((width - sum(least)) / (sum(extra) or 1), 1)
        least = [column + share * more for column, more in zip(least, extra, strict=True)]
    return least


def _capped(columns: list[float], width: float) -> list[float]:
    """The widest give way, so that short titles stay whole."""
    cap = max((width - sum(sorted(columns)[:spared])) / (len(columns) - spared) for spared in range(len(columns)))
    return [min(column, cap) for column in columns]
