"""HTML to PDF with WeasyPrint. Nothing is fetched, from the disk or the network."""

import logging
import os
import re
from functools import cache
from html import unescape
from typing import Any

from interjuge.core.problem import Problem, problem
from interjuge.errors import InputError, OutputError
from interjuge.report.resources import stylesheet


@cache
def engine() -> tuple[Any, Any, Any, Any]:
    """WeasyPrint, its fonts, our stylesheet and a fetcher that refuses everything. Slow, so done once."""
    try:
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher
    except OSError:
        raise OutputError(problem("output.no_pango")) from None
    fonts, fetcher = FontConfiguration(), URLFetcher(allowed_protocols=("data",))
    return (
        weasyprint,
        fonts,
        weasyprint.CSS(string=stylesheet(), font_config=fonts, url_fetcher=fetcher),
        fetcher,
    )


def warm_up() -> None:
    """Load the fonts and the code that a first page needs."""
    printed("<h1>1</h1><table><tr><td>1</table><svg><text>1</text></svg>")


class _MissingGlyphs(logging.Handler):
    """WeasyPrint draws a box for a character that no font has, and only logs it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()).startswith(".notdef glyph"):
            self.characters.update(chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-F]+)\)", message))


def printed(html: str) -> bytes:
    """The page carries the user's stylesheet only. Ours goes in at a lower rank, so theirs wins."""
    weasyprint, fonts, ours, fetcher = engine()
    logger, missing = logging.getLogger("weasyprint"), _MissingGlyphs()
    logger.addHandler(missing)
    # Without HarfBuzz's subsetter, fontTools stamps each font with this time, or else with the clock's.
    dated = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        content: bytes = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf(
            stylesheets=[ours], font_config=fonts
        )
    finally:
        logger.removeHandler(missing)
        if not dated:
            del os.environ["SOURCE_DATE_EPOCH"]
    if missing.characters:
        raise InputError(_undrawable(html, missing.characters))
    return content


def _undrawable(html: str, characters: set[str]) -> Problem:
    texts = sorted({unescape(text) for text in re.findall(r">([^<]+)<", html)}, key=lambda text: (len(text), text))
    shortest = (next((text for text in texts if character in text), character) for character in sorted(characters))
    return problem("output.undrawable", texts=list(dict.fromkeys(shortest))[:8])
