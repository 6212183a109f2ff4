"""What fastexcel does not tell of an OpenDocument spreadsheet."""

import re
import zipfile
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from interjuge.read.formats.workbooks.tab import Marks, Merge, RowColumn, unproven
from interjuge.read.sheet import PREVIEW_ROWS

CONTENT = "content.xml"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
MOST_ROWS = 1 << 24
_MARKED = rb'-spanned="(?!1")|:visibility="|:formula="|:value-type="(?:error|percentage|time)"'
_GAP = rb'-repeated="\d{3}'


class OdsPackage:
    """The XML is only parsed if a search shows that there is something to find."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.xml = archive, archive.read(CONTENT)

    @cached_property
    def tables(self) -> dict[str, Element]:
        found = ElementTree.fromstring(self.xml).iterfind(f"{OFFICE}body/*/{TABLE}table")
        return {table.get(f"{TABLE}name", ""): table for table in found}

    def far_corners(self) -> dict[str, RowColumn]:
        """The last row and column that hold something, in sheets that have more cells than the XML has bytes."""
        corners = {}
        for name, table in self.tables.items() if re.search(_GAP, self.xml) else ():
            ends = [(rows[-1], columns[-1]) for rows, columns, cell in _cells(table) if _is_filled(cell)]
            row, column = (max((end[axis] for end in ends), default=0) for axis in (0, 1))
            if (row + 1) * (column + 1) > len(self.xml):
                corners[name] = row, column
        return corners

    def shortened(self, names: list[str]) -> dict[str, bytes]:
        """The members that change when these sheets keep their first rows only."""
        xml = self.xml
        starts = [start.start() for start in re.finditer(rb"<table:table[ >]", xml)]
        for start, (name, table) in reversed(list(zip(starts, self.tables.items(), strict=False))):
            if name in names:
                end = xml.find(b"</table:table>", start)
                tags = re.finditer(rb"<table:table-row[ />]", xml[start:end])
                cuts = (tag for tag, (rows, _) in zip(tags, _rows(table), strict=False) if rows.stop > PREVIEW_ROWS)
                if cut := next(cuts, None):
                    xml = xml[: start + cut.start()] + xml[end:]
        return {CONTENT: xml}

    def marks(self, name: str, has_scores: bool) -> Marks:
        if not re.search(_MARKED, self.xml):
            return Marks()
        merges: list[Merge] = []
        errors: dict[RowColumn, str] = {}
        formulas: dict[RowColumn, bool] = {}
        uncalculated: list[RowColumn] = []
        percentages: list[RowColumn] = []
        for rows, columns, cell in _cells(table := self.tables[name]):
            height, width = _times(cell, "rows-spanned"), _times(cell, "columns-spanned")
            if height * width > 1:
                merges.append(Merge(range(rows[0], rows[0] + height), range(columns[0], columns[0] + width)))
            if cell.get(f"{CALC}value-type") == "error" or cell.get(f"{OFFICE}value-type") == "time":
                errors |= dict.fromkeys(product(rows, columns), "".join(cell.itertext()) or "(a time)")
            elif has_scores and cell.get(f"{OFFICE}value-type") == "percentage":
                percentages += product(rows, columns)
            if cell.get(f"{TABLE}formula") and not _is_filled(cell):
                uncalculated += product(rows, columns)
            elif cell.get(f"{TABLE}formula"):
                formulas |= dict.fromkeys(product(rows, columns), cell.get(f"{OFFICE}value") in ("0", "0.0"))
        shown = ((rows, row.get(f"{TABLE}visibility", "visible")) for rows, row in _rows(table) if any(map(len, row)))
        hidden = [row for rows, visibility in shown if visibility != "visible" for row in rows]
        if self._was_calculated():
            return Marks(merges, hidden, errors, percentages=percentages)
        return Marks(merges, hidden, errors, uncalculated, unproven(formulas), percentages)

    def _was_calculated(self) -> bool:
        """Whether a spreadsheet program saved it, and not a library."""
        meta = self.archive.read("meta.xml") if "meta.xml" in self.archive.namelist() else b""
        return bool(re.search(rb"generator>[^<]*(Office|Gnumeric|Calligra)", meta))


def _times(element: Element, what: str) -> int:
    return min(max(int(element.get(f"{TABLE}number-{what}", "1")), 1), MOST_ROWS)


def _rows(table: Element) -> Iterator[tuple[range, Element]]:
    rows = range(0)
    for row in table.iter(f"{TABLE}table-row"):
        yield (rows := range(rows.stop, rows.stop + _times(row, "rows-repeated"))), row


def _cells(table: Element) -> Iterator[tuple[range, range, Element]]:
    for rows, row in _rows(table):
        columns = range(0)
        for cell in row:
            yield rows, (columns := range(columns.stop, columns.stop + _times(cell, "columns-repeated"))), cell


def _is_filled(cell: Element) -> bool:
    return any(key.startswith(OFFICE) and key.endswith("value") for key in cell.attrib) or any(cell.itertext())
