"""A macro for each headline figure and table, so that a paper follows the data."""

import re
import string
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined
from pylatexenc.latexencode import UnicodeToLatexEncoder

from interjuge.report.document import Document, printable
from interjuge.version import __version__

DIGITS = ("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
TRANSLATED = string.punctuation + "\xa0αβγδεζηθικλμνξπρςστυφχψωΔ−≤≥×±²†→≠≈"
"""What pdfLaTeX misreads or lacks. The rest stays as typed: pylatexenc's macros for it can need other packages."""
LITERAL = {
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "|": r"\textbar{}",
    "-": "{-}",
}
"""pylatexenc lets TeX turn these into curly quotes and dashes, but a label must print as typed."""
_ENCODER = UnicodeToLatexEncoder(replacement_latex_protection="braces-after-macro")
ESCAPES = str.maketrans({sign: _ENCODER.unicode_to_latex(sign) for sign in TRANSLATED} | LITERAL | {"\u202f": r"\,"})


def macros(document: Document, quotables: Mapping[tuple[str, ...], Mapping[str, str]], stem: str) -> str:
    """Names start with the config's own, so that a paper can input several studies."""
    environment = Environment(
        "((*", "*))", "(((", ")))", "((=", "=))",
        loader=PackageLoader("interjuge_templates", ""),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )  # fmt: skip
    environment.filters["tex"] = lambda text: unicodedata.normalize("NFC", printable(text)).translate(ESCAPES)
    taken: set[str] = set()

    def name(parts: Iterable[str]) -> str:
        """Names that differ only in what a macro cannot hold get a growing suffix."""
        found = plain = "".join(map(_letters, parts))
        copy = 1
        while found in taken or found + "Caption" in taken:
            found = plain + _letters(str(copy := copy + 1))
        taken.update((found, found + "Caption"))
        return found

    prefix = _letters(stem) or "Study"
    return environment.get_template("macros.tex.j2").render(
        version=__version__,
        macros=[
            (name([prefix, *scope, figure]), text)
            for scope, figures in quotables.items()
            for figure, text in figures.items()
        ],
        tables=[
            (name([prefix, *table.key[1:], table.key[0], "table"]), table) for table in document.manuscript_tables()
        ],
        stacked=lambda title: textwrap.wrap(title, 12, break_long_words=False),
    )


def _letters(text: str) -> str:
    """`dose 2` gives `DoseTwo`."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "".join(
        DIGITS[int(word)] if word.isdigit() else word[0].upper() + word[1:]
        for word in re.findall(r"[A-Za-z]+|\d", plain)
    )
