"""HTML to PDF, with WeasyPrint wherever it loads and else with PlutoPrint. Neither may fetch anything."""

import re
from collections.abc import Callable
from functools import cache
from html import unescape
from threading import Lock

from interjuge.core.problem import Problem, problem
from interjuge.core.study import Engine
from interjuge.errors import InputError, OutputError
from interjuge.report.layouts.pdf import pluto, weasy
from interjuge.report.layouts.pdf.remedies import no_engine

Press = Callable[[str], tuple[bytes, set[str]]]
"""From a page to its PDF, and some of the characters that came out as boxes."""
ENGINES: dict[Engine, Callable[[], Press]] = {"weasyprint": weasy.press, "plutoprint": pluto.press}
MOST_NAMED = 8
_IN_TURN = Lock()
"""An engine's fonts, its log and the environment that it is given belong to the whole process."""


def printed(html: str, engine: Engine | None = None) -> bytes:
    """The page carries the user's stylesheet only. Ours goes in at a lower rank, so theirs wins."""
    with _IN_TURN:
        press = next(filter(None, map(_loaded, [engine] if engine else ENGINES)), None)
        if press is None:
            raise OutputError(no_engine(engine))
        content, undrawn = press(html)
    if undrawn:
        raise InputError(_undrawable(html, undrawn))
    return content


def warm_up(engine: Engine | None) -> None:
    """Load the fonts and the code that a first page needs."""
    printed("<h1>1</h1><table><tr><td>1</table><svg><text>1</text></svg>", engine)


@cache
def _loaded(engine: Engine) -> Press | None:
    try:
        return ENGINES[engine]()
    except (ImportError, OSError):
        return None


def _undrawable(html: str, characters: set[str]) -> Problem:
    texts = sorted({unescape(text) for text in re.findall(r">([^<]+)<", html)}, key=lambda text: (len(text), text))
    shortest = (next((text for text in texts if character in text), character) for character in sorted(characters))
    return problem("output.undrawable", texts=list(dict.fromkeys(shortest))[:MOST_NAMED])
