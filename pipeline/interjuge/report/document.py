"""A report as sections, sentences, tables and figures. It is built once; each format only lays it out.

All text is plain. Only the layouts turn it into markup, and each escapes it in one place.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from interjuge.language.phrasebook import NONE
from interjuge.report.drawing import Drawing

GUTTER, MOST_ROWS_UNBROKEN, MOST_LETTERS_UNBROKEN = 18, 10, 1_000
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}(?![- \u200c-\u200e]?{_LETTER}|\u200e)")


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` opens it in bold."""

    text: str
    lead: str = ""
    style: Literal["", "verdict", "opening", "met", "unmet", "wording", "point", "formula", "small", "source"] = ""

    @property
    def is_long(self) -> bool:
        """Whether it may run over pages, whatever its style."""
        return len(self.text) > MOST_LETTERS_UNBROKEN


@dataclass(frozen=True, slots=True)
class MatrixCell:
    """`heat` runs from 0 to 1."""

    text: str
    heat: float = 0
    marked: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """`align` has a letter for each column: l for text, r for figures, c for the centre.

    `over` spans the columns of a matrix. `key` names a table that has a LaTeX macro.
    """

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | MatrixCell]]
    align: str
    note: str = ""
    is_matrix: bool = False
    over: str = ""
    bold_rows: frozenset[int] = frozenset()
    key: tuple[str, ...] = ()

    def without_empty_columns(self) -> "Table":
        kept = [
            i
            for i in range(len(self.header))
            if any(row[i] not in (NONE, "") for row in self.rows) or self._is_blank(i)
        ] or [0]
        header, align = [self.header[i] for i in kept], "".join(self.align[i] for i in kept)
        return replace(self, header=header, rows=[[row[i] for i in kept] for row in self.rows], align=align)

    def _is_blank(self, column: int) -> bool:
        """A heading within the table leaves its cells blank. A column of blanks alone is there to be read so."""
        return all(row[column] == "" for row in self.rows)

    @property
    def is_long(self) -> bool:
        """Whether it may run over pages. Rows under a heading row would lose it there, and so hold out longer."""
        has_headings = any(self.rows[at][-1] == "" for at in self.bold_rows)
        return not self.is_matrix and len(self.rows) > MOST_ROWS_UNBROKEN * (2 if has_headings else 1)

    def texts(self) -> list[list[str]]:
        return [[cell if isinstance(cell, str) else cell.text for cell in row] for row in self.rows]


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    """Its `key` names its file."""

    caption: str
    drawing: Drawing
    key: tuple[str, ...]

    @property
    def alternative(self) -> str:
        """For a reader who cannot see it."""
        return prose(self.caption, self.drawing.reads)


@dataclass(frozen=True, slots=True)
class Contents:
    """Where a long report lists its sections."""

    title: str


@dataclass(frozen=True, slots=True)
class Beside:
    """Two columns; `share` is the left one's part of the width."""

    left: Sequence["Element"]
    right: Sequence["Element"]
    share: float = 0.5

    def widths(self, whole: float) -> tuple[float, float]:
        return self.share * whole, (1 - self.share) * whole - GUTTER


@dataclass(frozen=True, slots=True)
class Together:
    """Kept on one page if it fits on one."""

    blocks: Sequence["Element"]


Element: TypeAlias = Heading | Paragraph | Table | Figure | Contents | Beside | Together


@dataclass(frozen=True, eq=False)
class Document:
    """`wording` is the part to paste, and `references` its sources under their heading. The `blocks` hold both too."""

    title: str
    subtitle: str
    language: str
    paper: str
    labels: Mapping[str, str]
    blocks: Sequence[Element]
    wording: Sequence[Element]
    references: Sequence[Element]

    def tables(self) -> list[Table]:
        return [block for block in flattened(self.blocks) if isinstance(block, Table)]

    def manuscript_tables(self) -> list[Table]:
        return [table for table in self.tables() if table.key]

    def figures(self) -> list[Figure]:
        return [block for block in flattened(self.blocks) if isinstance(block, Figure)]


def flattened(blocks: Iterable[Element]) -> Iterator[Element]:
    for block in blocks:
        if isinstance(block, Beside):
            yield from flattened([*block.left, *block.right])
        elif isinstance(block, Together):
            yield from flattened(block.blocks)
        else:
            yield block


def prose(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def printable(text: str) -> str:
    """On one line, and without the control characters that XML and TeX refuse or that would turn a sentence round.

    Words written from right to left end with a mark, so that they do not take the figures after them along.
    """
    plain = re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+", " ", text)
    return plain if plain.isascii() else _RIGHT_TO_LEFT.sub("\\g<0>\u200e", plain)
