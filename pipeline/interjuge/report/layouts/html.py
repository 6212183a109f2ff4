"""The report as one self-contained HTML page, which is also what the PDF is printed from."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from interjuge.report.document import Document, printable
from interjuge.report.drawing import PAGE_WIDTH, shade
from interjuge.report.layouts.columns import column_widths
from interjuge.report.resources import FONTS
from interjuge.version import __version__


def page(document: Document, stylesheets: Sequence[str]) -> str:
    sheets = [Markup(sheet.replace("</", "<\\/")) for sheet in stylesheets]
    return _template().render(document=document, stylesheets=sheets)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("interjuge_templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["printable"] = printable
    shared = {"fonts": FONTS, "page_width": PAGE_WIDTH, "version": __version__}
    return environment.get_template("report.html.j2", globals=shared | {"shade": shade, "column_widths": column_widths})
