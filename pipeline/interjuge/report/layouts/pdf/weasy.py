"""WeasyPrint, the engine of record. Its PDF is tagged and archival. It needs Pango, which pip cannot install."""

import io
import logging
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout

from interjuge.report.resources import FONT_FILES, stylesheet

FALLBACK = "DYLD_FALLBACK_LIBRARY_PATH"
SEARCH = {
    "darwin": {FALLBACK: os.environ.get(FALLBACK, "/opt/homebrew/lib:/usr/local/lib:/usr/lib")},
    "linux": {"PATH": ""},
}
"""How Python looks for Pango. Only Homebrew's own looks in its folder. On Linux it would run the compiler for each name
that fails, which is slow and leaves files behind if it is killed."""


def press() -> Callable[[str], tuple[bytes, set[str]]]:
    # The import prints advice if Pango is missing, and warns of a machine without fonts, although we bring ours.
    with (
        redirect_stdout(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
        _environment(SEARCH.get(sys.platform, {})),
    ):
        import weasyprint
        from weasyprint.text.ffi import ffi, fontconfig, pangoft2
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher
    fonts, fetcher = FontConfiguration(), URLFetcher(allowed_protocols=("data",))
    # An @font-face rule would copy each font to a temporary folder, which a killed run leaves behind.
    for path in FONT_FILES.values():
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    ours = weasyprint.CSS(string=stylesheet(), font_config=fonts, url_fetcher=fetcher)

    def printed(html: str) -> tuple[bytes, set[str]]:
        logger, missing = logging.getLogger("weasyprint"), _MissingGlyphs()
        logger.addHandler(missing)
        try:
            # Without HarfBuzz's subsetter, fontTools stamps each font with this time, or else with the clock's.
            with _environment({"SOURCE_DATE_EPOCH": os.environ.get("SOURCE_DATE_EPOCH", "0")}):
                page = weasyprint.HTML(string=html, url_fetcher=fetcher)
                return page.write_pdf(stylesheets=[ours], font_config=fonts, pdf_variant="pdf/a-2a"), missing.characters
        finally:
            logger.removeHandler(missing)

    return printed


class _MissingGlyphs(logging.Handler):
    """WeasyPrint draws a box for a character that no font has, and only logs it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()).startswith(".notdef glyph"):
            self.characters.update(chr(int(code, 16)) for code in re.findall(r"U\+([0-9A-F]+)\)", message))


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    former = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            del os.environ[name]
        os.environ.update(former)
