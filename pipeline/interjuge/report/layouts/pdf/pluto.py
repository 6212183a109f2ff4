"""PlutoPrint, whose wheels bring their own libraries."""

import io
import re
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from interjuge.report.resources import FAMILY, FONT_FILES, stylesheet
from interjuge.version import __version__

if TYPE_CHECKING:
    import plutoprint

CREATED = "2000-01-01T00:00:00Z"
"""It writes the time of day unless it is given one."""
BASE = "file:///report.html"
"""Without one, a link within the page leads nowhere."""
NO_CHARACTER = "\ufdd0"
CELL, CELLS = 24, 1_000
"""The side in pixels of a picture of one character, and how many of them fit in an image."""


def press() -> Callable[[str], tuple[bytes, set[str]]]:
    import plutoprint

    class Nothing(plutoprint.ResourceFetcher):
        def fetch_url(self, url: str) -> plutoprint.ResourceData:
            return plutoprint.ResourceData(b"", "text/css")

    def laid_out(html: str, more: str = "") -> plutoprint.Book:
        book = plutoprint.Book(plutoprint.PAGE_SIZE_A4)
        book.custom_resource_fetcher = Nothing()
        # Among @page rules it ignores ranks and takes the last, so the page's own come again after ours.
        book.load_html(
            html, user_style="\n".join([_ours(), *re.findall("(?s)<style>(.*?)</style>", html), more]), base_url=BASE
        )
        return book

    def written(html: str, more: str = "") -> bytes:
        book = laid_out(html, more)
        book.set_metadata(plutoprint.PDF_METADATA_CREATION_DATE, CREATED)
        book.set_metadata(plutoprint.PDF_METADATA_CREATOR, f"interjuge {__version__}")
        book.write_to_pdf_stream(content := io.BytesIO())
        return content.getvalue()

    def printed(html: str) -> tuple[bytes, set[str]]:
        content = written(html)
        return written(html, _page_numbers(content)) if "<nav" in html else content, _boxes(html, laid_out)

    return printed


def _page_numbers(content: bytes) -> str:
    """It has no `target-counter`, so the list of contents takes its numbers from a first printing."""
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(content))
    pages = {name: reader.get_destination_page_number(own) or 0 for name, own in reader.named_destinations.items()}
    return "".join(f'nav a[href="#{name}"]::before {{ content: "{page + 1}" }}' for name, page in pages.items())


@cache
def _ours() -> str:
    """The fonts go as data: one that a fetcher gives is freed after Python has ended, which crashes it."""
    faces = (
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; '
        f"src: url(data:font/ttf;base64,{b64encode(path.read_bytes()).decode()}) }}"
        for weight, path in FONT_FILES.items()
    )
    return "".join([*faces, stylesheet()])


def _boxes(html: str, laid_out: Callable[[str], "plutoprint.Book"]) -> set[str]:
    """The characters that no font has. It does not say, so each is drawn, and compared with one that cannot exist."""
    from plutoprint import ImageCanvas

    head, _, body = html.rpartition("<body>")
    characters = [own for own in set(body) if not (own.isascii() or own.isspace())]
    cell = f"position:absolute;left:0;width:{CELL}px;height:{CELL}px;overflow:hidden;font-size:12px;background:white"
    found = set()
    for start in range(0, len(characters), CELLS):
        tried = [NO_CHARACTER, *characters[start : start + CELLS]]
        cells = "".join(f'<div style="{cell};top:{CELL * row}px">{own}</div>' for row, own in enumerate(tried))
        canvas = ImageCanvas(CELL, CELL * len(tried))
        laid_out(f"{head}<body>{cells}").render_document(canvas)
        pixels, size = bytes(canvas.get_data()), CELL * canvas.get_stride()
        found |= {own for row, own in enumerate(tried) if row and pixels.startswith(pixels[:size], row * size)}
    return found
