"""A macro for each headline figure and table, so that a paper follows the data."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined

from interjuge.report.document import Document, printable
from interjuge.version import __version__

DIGITS = ("Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma "
    "sigma tau upsilon phi chi psi omega"
)
MATH = {
    **{chr(0x3B1 + index): f"\\{name}" for index, name in enumerate(GREEK.split()) if name != "-"},
    **{
        "−": "-",
        "≤": "\\leq",
        "≥": "\\geq",
        "×": "\\times",
        "±": "\\pm",
        "²": "^2",
        "†": "\\dagger",
        "Δ": "\\Delta",
    },
    **{"<": "<", ">": ">", "|": "|", "→": "\\rightarrow", "≠": "\\neq", "≈": "\\approx"},
}
ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "#$%&_{}"},
        **{
            "\\": "\\textbackslash{}",
            "^": "\\textasciicircum{}",
            "~": "\\textasciitilde{}",
            "`": "\\textasciigrave{}",
        },
        **{'"': "\\textquotedbl{}", "'": "\\textquotesingle{}", "-": "{-}", "\xa0": "~", "\u202f": "\\,"},
        **{character: f"\\ensuremath{{{command}}}" for character, command in MATH.items()},
    }
)


def macros(document: Document, stem: str) -> str:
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
            for scope, figures in document.figures.items()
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
