"""The wording, the tables and figures under the report's numbers, and the references, as a Word file to paste from."""

import io
from collections.abc import Sequence
from copy import deepcopy
from datetime import datetime

import docx
from docx.document import Document as WordDocument
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt
from docx.table import Table as WordTable
from docx.table import _Row

from interjuge.report.document import Document, Element, Heading, Paragraph, Table, printable
from interjuge.report.drawing import PAGE_WIDTH
from interjuge.report.layouts.columns import FONT, column_widths
from interjuge.report.layouts.picture import png

ALIGN = {"l": WD_ALIGN_PARAGRAPH.LEFT, "r": WD_ALIGN_PARAGRAPH.RIGHT, "c": WD_ALIGN_PARAGRAPH.CENTER}
PAPERS = {"a4": (595.3, 841.9), "letter": (612, 792)}


def word(document: Document, created: datetime) -> bytes:
    file = docx.Document()
    properties, section = file.core_properties, file.sections[0]
    properties.title, properties.author, properties.comments = (
        printable(document.title)[:255],
        "interjuge",
        "",
    )
    properties.created = properties.modified = created
    section.page_width, section.page_height = map(Pt, PAPERS[document.paper])
    section.left_margin = section.right_margin = Pt(54)
    for language in file.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), document.language)
    file.add_heading(printable(document.title), 1)
    _text(file, document.wording)
    models: dict[object, _Row] = {}
    for number, table in enumerate(document.tables(), 1):
        caption = file.add_paragraph(
            printable(f"{document.labels['table'].format(number=number)} {table.caption}"), "Caption"
        )
        caption.paragraph_format.keep_with_next = True
        _table(file, table, models)
        file.add_paragraph().add_run(printable(table.note)).font.size = Pt(8)
    for number, figure in enumerate(document.figures(), 1):
        picture = file.add_picture(io.BytesIO(png(figure.drawing)), Pt(figure.drawing.width))
        picture._inline.docPr.set("descr", printable(figure.alternative))
        file.paragraphs[-1].paragraph_format.keep_with_next = True
        file.add_paragraph(printable(f"{document.labels['figure'].format(number=number)} {figure.caption}"), "Caption")
    _text(file, document.references)
    file.save(content := io.BytesIO())
    return content.getvalue()


def _text(file: WordDocument, blocks: Sequence[Element]) -> None:
    for block in blocks:
        if isinstance(block, Heading):
            file.add_heading(printable(block.text), block.level)
        elif isinstance(block, Paragraph):
            file.add_paragraph(printable(block.text))


def _table(file: WordDocument, table: Table, models: dict[object, _Row]) -> None:
    """Ruled above, below and under the header, as journals set them."""
    rows = [
        *([["", table.over, *[""] * (len(table.header) - 2)]] if table.over else []),
        table.header,
        *table.texts(),
    ]
    header = len(rows) - len(table.rows) - 1
    grid, widths = file.add_table(0, len(table.header)), tuple(column_widths(table, PAGE_WIDTH))
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Pt(width)
    for index, texts in enumerate(rows):
        sides = ("top",) * (index == 0) + ("bottom",) * (index in (header, len(rows) - 1))
        is_bold = index <= header or index - header - 1 in table.bold_rows
        look = widths, table.align, is_bold, sides, len(rows) < 20
        if look not in models:
            models[look] = _model(grid, *look[1:])
        grid._tbl.append(row := deepcopy(models[look]._tr))
        for cell, text in zip(row.iter(qn("w:t")), texts, strict=True):
            cell.text = printable(text)
    if table.over:
        grid.cell(0, 1).merge(grid.cell(0, len(table.header) - 2))


def _model(grid: WordTable, align: str, is_bold: bool, sides: Sequence[str], is_kept_whole: bool) -> _Row:
    """A blank row to copy, which is several times as fast as styling each cell."""
    row: _Row = grid.add_row()  # type: ignore[no-untyped-call]
    for cell, side in zip(row.cells, align, strict=True):
        paragraph = cell.paragraphs[0]
        paragraph.alignment, paragraph.paragraph_format.space_after = ALIGN[side], Pt(1)
        paragraph.paragraph_format.keep_with_next = is_kept_whole
        run = paragraph.add_run(" ")
        run.font.size, run.bold = Pt(FONT), is_bold
        if rules := "".join(f'<w:{own} w:val="single" w:sz="6"/>' for own in sides):
            cell._tc.get_or_add_tcPr().append(parse_xml(f"<w:tcBorders {nsdecls('w')}>{rules}</w:tcBorders>"))
    grid._tbl.remove(row._tr)
    return row
