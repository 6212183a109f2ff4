"""Each figure as an SVG file that stands alone, with its caption under it."""

import re
import textwrap
from dataclasses import replace

from interjuge.core.spelling import unaccented
from interjuge.report.document import Document, Figure, printable
from interjuge.report.drawing import Drawing
from interjuge.report.layouts.html import environment

MARGIN, SIZE, LEADING, LONGEST_NAME = 8, 7, 9.5, 80


def files(document: Document) -> dict[str, bytes]:
    """By name. It says what the figure shows, so that it outlasts a change of the figures' numbers."""
    template, found = environment().get_template("figure.svg.j2"), {}
    for figure in document.figures():
        stem = "-".join(re.findall(r"[^\W_]+", unaccented(" ".join(figure.key)).lower().replace("+", " plus ")))
        name = stem = stem.encode()[:LONGEST_NAME].decode(errors="ignore")
        copy = 1
        while f"{name}.svg" in found:
            name = f"{stem}-{(copy := copy + 1)}"
        content = template.render(drawing=_captioned(figure), figure=figure, margin=MARGIN, language=document.language)
        found[f"{name}.svg"] = content.encode()
    return found


def _captioned(figure: Figure) -> Drawing:
    own = figure.drawing
    lines = textwrap.wrap(printable(figure.caption), int(own.width / (0.55 * SIZE)))
    drawing = replace(own, height=own.height + 4 + LEADING * len(lines), labels=list(own.labels))
    for index, line in enumerate(lines):
        drawing.text(0, own.height + 4 + LEADING * (index + 0.5), line, "start", SIZE)
    return drawing
