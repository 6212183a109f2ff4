"""The results of many variables, two to a row: each with its matrix or plot, and a few lines."""

from collections.abc import Iterable, Iterator

from interjuge.findings import kinds
from interjuge.findings.outcome import Reading
from interjuge.report.beside import beside
from interjuge.report.document import GUTTER, Element, Heading, Paragraph, prose
from interjuge.report.drawing import PAGE_WIDTH
from interjuge.report.remarks import remark
from interjuge.report.sections import matrices, scores
from interjuge.report.sections.display import key_of, matrix, result
from interjuge.report.sections.prevalence import in_brief
from interjuge.report.writer import Writer

WIDTH = (PAGE_WIDTH - GUTTER) / 2
SQUEEZE = 1.3
"""A matrix still reads when it would like this many times the width."""


def fits(writer: Writer, reading: Reading) -> bool:
    table = reading.table
    return not table or matrices.width_needed(table.counts, writer.categories(reading.variable)) <= SQUEEZE * WIDTH


def rows(writer: Writer, cases: Iterable[tuple[Reading, str]]) -> Iterator[Element]:
    """Each result comes with the remarks that are left to make on it."""
    cards = [list(_card(writer, *case)) for case in cases]
    for at in range(0, len(cards), 2):
        yield from beside(cards[at], cards[at + 1] if at + 1 < len(cards) else [], WIDTH / PAGE_WIDTH)


def _card(writer: Writer, reading: Reading, remarks: str) -> Iterator[Element]:
    yield Heading(writer.place(reading), 3)
    if not reading.n.paired:
        yield Paragraph(remarks or writer.say("details.nothing"))
        return
    yield from matrix(writer, reading, WIDTH, ("matrix", *key_of(reading)), is_brief=True)
    yield from filter(None, [scores.plot(writer, reading, WIDTH, is_brief=True)])
    others = [remark(writer, reading, own) for own in [reading.finding(kinds.RaterBias)] if own]
    if reading.finding(kinds.WideInterval):  # the summary table says why
        others.insert(0, writer.say("details.wald_brief", wald=writer.wald(reading.result, reading.places)))
    discussion = prose(in_brief(writer, reading), scores.in_brief(writer, reading, is_bare=True))
    yield Paragraph(prose(result(writer, reading, is_brief=True), discussion, *others, remarks))
