"""For each label, the shares of its spans that match, and that are disputed in each way."""

from collections.abc import Sequence

from interjuge.analyses.spans import Spans
from interjuge.report.drawing import GREY, INK, PAGE_WIDTH, Drawing, fitted, linear, text_width
from interjuge.report.writer import Writer

COLOURS = {"exact": "#dde1e7", "boundary": "#a9c6e0", "label": "#e0a94f", "both": "#5d8fbb", "missed": "#1c2f45"}
"""They differ in lightness too, for a print in grey."""
TOP, STEP = 16.0, 13.0


def disputes(writer: Writer, rows: Sequence[tuple[str, Spans]]) -> Drawing:
    left = min(max(text_width(name, 7.5) for name, _ in rows) + 12, 150)
    bottom, x = TOP + STEP * len(rows), linear(0, 1, left, PAGE_WIDTH - 12)
    drawing, at, read = Drawing(PAGE_WIDTH, bottom + 14), left, []
    names = {way: writer.say(f"marks.ways.{way}") for way in COLOURS}
    for way, colour in COLOURS.items():
        drawing.boxes([(at, 2, 7, 7)], colour)
        drawing.text(at + 10, 5.5, names[way], "start", colour=INK)
        at += text_width(names[way], 7) + 20
    for row, (name, found) in enumerate(rows):
        top, start, shares = TOP + STEP * row, 0.0, found.shares()
        drawing.text(0, top + 5, fitted(name, left - 10, 7.5), "start", 7.5, INK, row == 0)
        for way, share in shares.items():
            drawing.boxes([(x(start), top, x(start + share) - x(start), 10)] if share else [], COLOURS[way])
            start += share
        each = ", ".join(f"{names[way]} {writer.percent(share, places=0)}" for way, share in shares.items())
        read.append(writer.say("format.pair", first=name, second=each))
    marks = [tick / 5 for tick in range(6)]
    drawing.lines([(left, bottom, x(1), bottom), *((x(tick), bottom, x(tick), bottom + 2.5) for tick in marks)], GREY)
    for tick in marks:
        drawing.text(x(tick), bottom + 9, writer.percent(tick, places=0))
    drawing.reads = writer.say("format.semicolon").join(read) + "."
    return drawing
