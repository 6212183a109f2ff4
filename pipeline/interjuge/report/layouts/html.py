"""The report as one self-contained HTML page, which is also what the PDF is printed from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from interjuge.report.document import Document, Element, Heading, Paragraph, Table, Together, printable
from interjuge.report.drawing import PAGE_WIDTH, fitted, shade
from interjuge.report.layouts.columns import column_widths
from interjuge.report.layouts.length import exceeds
from interjuge.report.resources import FONTS
from interjuge.version import __version__

MOST_PAGES_UNLISTED = 5.7
"""A report of over six pages lists its contents. Its length is only estimated, so one of six may too."""


@dataclass(frozen=True, slots=True)
class Lead:
    """The headings before a table or a text that may run over pages."""

    blocks: Sequence[Element]


def page(document: Document, stylesheets: Sequence[str]) -> str:
    sheets = [Markup(sheet.replace("</", "<\\/")) for sheet in stylesheets]
    is_long = exceeds(document.blocks, document.paper, MOST_PAGES_UNLISTED)
    sections = [block for block in document.blocks if isinstance(block, Heading) and block.level == 2 and is_long]
    return environment().get_template("report.html.j2").render(document=document, stylesheets=sheets, sections=sections)


@cache
def environment() -> Environment:
    found = Environment(
        loader=PackageLoader("interjuge_templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    found.filters.update(printable=printable, running_title=_running_title)
    found.globals.update(fonts=FONTS, page_width=PAGE_WIDTH, version=__version__)
    found.globals.update(shade=shade, column_widths=column_widths, kept_together=_kept_together)
    return found


def _running_title(text: str) -> str:
    """On one line, as CSS text."""
    return "".join(c if c.isalnum() or c == " " else f"\\{ord(c):x} " for c in printable(fitted(text, PAGE_WIDTH, 7.5)))


def _kept_together(blocks: Sequence[Element]) -> Iterator[Element | Lead]:
    """Headings and opening sentences stay with what they announce. PlutoPrint only does so within one block."""
    leading: list[Element] = []
    for block in blocks:
        if isinstance(block, Heading) or (isinstance(block, Paragraph) and block.style == "opening"):
            leading.append(block)
            continue
        if not leading:
            yield block
        elif isinstance(block, Table | Paragraph) and block.is_long:
            yield from (Lead(leading), block)
        else:
            yield Together([*leading, block])
        leading = []
    yield from leading
