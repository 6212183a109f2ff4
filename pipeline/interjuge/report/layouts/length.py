"""About how many pages a report takes. It must be known before the layout, which is too slow to do twice."""

import math
from collections.abc import Iterable

from interjuge.report.document import Beside, Element, Figure, Heading, Paragraph, Table, Together
from interjuge.report.drawing import PAGE_WIDTH

PAGE_HEIGHT = {"a4": 734, "letter": 692}
ROW, LETTER = 13.6, 0.5
"""The height of a table's row in points, and the mean width of a letter in ems."""


def exceeds(blocks: Iterable[Element], paper: str, pages: float) -> bool:
    """A block that does not fit on a page starts the next, unless it is long."""
    room, done, used = PAGE_HEIGHT[paper], 0, 0.0
    for block in blocks:
        height = _height(block, PAGE_WIDTH)
        if used + height > room and height < room and not (isinstance(block, Table | Paragraph) and block.is_long):
            done, used = done + 1, 0
        done, used = done + int((used + height) // room), (used + height) % room
        if done + used / room > pages:
            return True
    return False


def _lines(text: str, size: float, width: float) -> float:
    return sum(math.ceil(len(line) * LETTER * size / width) for line in text.split("\n")) * 1.4 * size


def _height(block: Element, width: float) -> float:
    match block:
        case Heading(level=level):
            return 40 if level == 2 else 25
        case Paragraph(text, lead, style):
            return (
                _lines(lead + text, 7.5, width)
                if style in ("small", "source")
                else _lines(lead + text, 9 if width == PAGE_WIDTH else 7.5, width) + 5
            )
        case Table(caption, _, rows, note=note):
            return ROW * (len(rows) + 1.5) + _lines(caption, 7.5, width) + _lines(note, 7.5, width) + 14
        case Figure(caption, drawing):
            return drawing.height + _lines(caption, 7.5, width) + 14
        case Together(blocks):
            return sum(_height(own, width) for own in blocks)
        case Beside(left, right):
            return max(
                sum(_height(own, side) for own in column)
                for column, side in zip((left, right), block.widths(width), strict=True)
            )
    return 0
