"""The titles of a grid's columns: from no row, from one, or from several stacked."""

from collections.abc import Sequence
from typing import NamedTuple

from interjuge.core.addresses import lettered
from interjuge.read.sheet import Needs, Row


class Header(NamedTuple):
    """The data begin at row `start`. It holds `held` of the wanted columns, and `stack` has its own rows."""

    titles: tuple[str, ...]
    start: int
    held: int
    stack: tuple[Row, ...] = ()


def header_of(rows: Sequence[Row], columns: Sequence[int], needs: Needs) -> Header:
    """Among the first rows of a grid, or of its block. `columns` are the sheet's own numbers of theirs."""
    height = needs.header_rows
    first = next((at for at, row in enumerate(rows) if _texts(row)), 0)
    if not height:
        start = first if needs.block else _below_headings(rows, needs)
        width = max(map(len, rows[start:]), default=0)
        return Header(tuple(map(lettered, columns[:width])), start, 0, ((),))
    if height == 1 and not needs.block:
        at, held = needs.header(rows)
        return Header(tuple(title or "" for title in rows[at]), at + 1, held, (rows[at],))
    later = () if needs.block else range(first + 1, len(rows) - height + 1)
    tops = [first, *(top for top in later if _texts(rows[top]))]
    stacks = [_stacked(rows[top : top + height]) for top in tops]
    at, held = needs.header([(*stack, *rows[top]) for stack, top in zip(stacks, tops, strict=True)] if rows else stacks)
    if not held:  # with no column to look for, a title and the empty row under it are passed over
        is_whole = (all(map(_texts, rows[top : top + height])) for top in tops)
        at = 0 if needs.wanted else next((at for at, own in enumerate(is_whole) if own), 0)
    return Header(stacks[at], tops[at] + height, held, tuple(rows[tops[at] : tops[at] + height]))


def _texts(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell and cell.strip()]


def _below_headings(rows: Sequence[Row], needs: Needs) -> int:
    """Words alone in their row are a heading, and no item."""
    width = max(map(len, rows), default=0)

    def is_data(texts: list[str]) -> bool:
        is_wordy = len(texts) == 1 and (" " in texts[0] or (texts[0].isalpha() and width > 1))
        return needs.is_marked(texts[0]) if is_wordy else bool(texts)

    return next((at for at, row in enumerate(rows) if is_data(_texts(row))), 0)


def _stacked(rows: Sequence[Row]) -> tuple[str, ...]:
    """Above the last row, a blank cell takes the title on its left, until a row above it starts another."""
    titles, above = [], [""] * len(rows)
    for column in range(max(map(len, rows), default=0)):
        cells = [(row[column] or "").strip() if column < len(row) else "" for row in rows]
        top = next((level for level, cell in enumerate(cells) if cell), 0)
        above = [*above[:top], *cells[top:]]
        titles.append(" ".join(filter(None, above)))
    return tuple(titles)
