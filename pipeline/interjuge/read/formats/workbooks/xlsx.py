"""What fastexcel does not tell of an .xlsx file. Patterns search its XML, since parsing it takes ten times longer."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from interjuge.read.formats.workbooks.tab import Marks, Merge, RowColumn, column_at, shows_percent, unproven
from interjuge.read.sheet import PREVIEW_ROWS

WORKBOOK = "xl/workbook.xml"
PERCENT_FORMATS = ("9", "10")
_CELL = r'<~c (?=[^>]*?\br="([A-Z]{1,3})(\d{1,7})")'
_FORMULA = r"(?<!/)>\s*<~f\b[^>]*?(?:/>|>[^<]*</~f>)\s*"
"""From the end of a cell's attributes to that of its formula. In a pattern, `~` is the prefix of the namespace."""


class XlsxPackage:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.book = archive, ElementTree.fromstring(archive.read(WORKBOOK))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        self.members = {
            sheet.get("name", ""): posixpath.normpath(posixpath.join("/xl", targets[link]))[1:]
            for sheet in self.book.iterfind(".//{*}sheet")
            for key, link in sheet.items()
            if key.endswith("}id")
        }

    def far_corners(self) -> dict[str, RowColumn]:
        """The last row and column that hold something, in sheets that have more cells than their XML has bytes."""
        return {name: corner for name in self.members if (corner := self._far_corner(name))}

    def _far_corner(self, name: str) -> RowColumn | None:
        size = self.archive.getinfo(self.members[name]).file_size
        with self.archive.open(self.members[name]) as member:
            stated = re.search(rb'dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"', member.read(4096))
        if stated and int(stated[2]) * (column_at(stated[1]) + 1) <= size:
            return None
        xml = self.archive.read(self.members[name])
        if not re.search(rb' r="[A-Z][A-Z]', xml):
            return None
        places = [place for place, _ in _cells(xml, r"[^>]*(?<!/)>\s*<~(v|is|f)\b")]
        row, column = (max((place[axis] for place in places), default=0) for axis in (0, 1))
        return (row, column) if (row + 1) * (column + 1) > size else None

    def shortened(self, names: list[str]) -> dict[str, bytes]:
        """The members that change when these sheets keep their first rows only."""
        changed = {}
        for name in names:
            xml = self.archive.read(self.members[name])
            rows = _pattern(xml, r'<~row [^>]*?\br="(\d{1,7})"').finditer(xml)
            cut = next((row for row in rows if int(row[1]) > PREVIEW_ROWS), None)
            if cut and (end := _pattern(xml, "</~sheetData>").search(xml, cut.start())):
                changed[self.members[name]] = xml[: cut.start()] + xml[end.start() :]
        return changed

    def marks(self, name: str, has_scores: bool) -> Marks:
        xml = self.archive.read(self.members[name])
        merges = _pattern(xml, r'<~mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')
        hidden = _pattern(xml, r'<~row (?=[^>]*?\bhidden="(?:1|true)")[^>]*?\br="(\d{1,7})"')
        errors = _cells(xml, rf'[^>]*?\bt="e"[^>]*(?:{_FORMULA}|>\s*)<~v>([^<]*)<') if b't="e"' in xml else ()
        has_formulas = _pattern(xml, "</~f>").search(xml)
        without_value = rf'(?![^>]*\bt="str")[^>]*{_FORMULA}(<~v ?/>|<~v></~v>|</~c>)'
        styles = "|".join(self._percent_styles()) if has_scores else ""
        return Marks(
            merges=[
                Merge(range(int(top) - 1, int(bottom)), range(column_at(left), column_at(right) + 1))
                for left, top, right, bottom in merges.findall(xml, max(xml.rfind(b"sheetData>"), 0))
            ],
            hidden_rows=[int(row) - 1 for row in hidden.findall(xml)] if b'hidden="' in xml else [],
            errors={place: text.decode("ascii", "replace") for place, text in errors},
            uncalculated=[place for place, _ in _cells(xml, without_value)] if has_formulas else [],
            placeholders=self._placeholders(xml) if has_formulas else [],
            percentages=[place for place, _ in _cells(xml, rf'[^>]*?\bs="({styles})"')] if styles else [],
        )

    def _placeholders(self, xml: bytes) -> list[RowColumn]:
        """A library stores 0 for any formula whose result it is not given, and asks for a calculation on loading.

        Excel takes that request out when it saves. Where it only did not calculate before saving, a 0 among other
        results is likely to be real.
        """
        settings = {key: value for own in self.book.iterfind("{*}calcPr") for key, value in own.items()}
        stored = _cells(xml, rf"[^>]*{_FORMULA}<~v>([^<]+)<")
        if settings.get("fullCalcOnLoad") in ("1", "true"):
            return [place for place, value in stored if value == b"0"]
        if settings.get("calcOnSave") in ("0", "false"):
            return unproven({place: value == b"0" for place, value in stored})
        return []

    def _percent_styles(self) -> list[str]:
        if "xl/styles.xml" not in self.archive.namelist():
            return []
        styles = ElementTree.fromstring(self.archive.read("xl/styles.xml"))
        codes = dict.fromkeys(PERCENT_FORMATS, "%") | {
            own.get("numFmtId", ""): own.get("formatCode", "") for own in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        return [str(index) for index, style in used if shows_percent(codes.get(style.get("numFmtId", ""), ""))]


def _pattern(xml: bytes, pattern: str) -> re.Pattern[bytes]:
    root = re.search(rb"<(\w+:)worksheet\b", xml[:4096])
    return re.compile(pattern.encode().replace(b"~", root[1] if root else b""))


def _cells(xml: bytes, rest: str) -> Iterator[tuple[RowColumn, bytes]]:
    """The cells whose attributes and content match `rest`, each with its one group."""
    for letters, row, found in _pattern(xml, _CELL + rest).findall(xml):
        yield (max(int(row) - 1, 0), column_at(letters)), found
