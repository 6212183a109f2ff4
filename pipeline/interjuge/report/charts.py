"""The report's figures."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Value
from interjuge.core.scales import NO_SCALE, Scale
from interjuge.findings.kinds import PrevalenceParadox
from interjuge.findings.outcome import Reading
from interjuge.report.drawing import (
    ACCENT,
    GREY,
    INK,
    PAGE_WIDTH,
    RULE,
    WASH,
    WHITE,
    Drawing,
    fitted,
    linear,
    shade,
    text_width,
    ticks,
    wrapped,
)
from interjuge.report.writer import Writer

LINE, LEAST_MARGIN = 13.0, 62


def _lowest(readings: Sequence[Reading]) -> float:
    """Where an axis of coefficients starts: at zero, or at the step of 0.2 under the lowest limit."""
    return _floor([reading.result for reading in readings])


def _floor(results: Sequence[Value]) -> float:
    values = [x for own in results for x in (own.estimate, own.ci_low) if x is not None]
    return max(math.floor(min([0, *values]) * 5) / 5, -1)


def _bands(writer: Writer, scale: Scale, low: float) -> list[tuple[float, float, str]]:
    """Each visible band's stretch and name. One for rounded values begins half a step before its first."""
    step = 0 if scale.gapless else 10**-scale.places
    edges = [-1.0, *(start - step / 2 for start in scale.starts), 1.0]
    return [
        (max(start, low), end, writer.band(scale, band))
        for (start, end), band in zip(pairwise(edges), scale.bands, strict=True)
        if end > low and scale is not NO_SCALE
    ]


def _estimates(drawing: Drawing, readings: Sequence[Reading], at: Callable[[int, float], tuple[float, float]]) -> None:
    """Intervals and their points, which are hollow where one category dominates."""
    results = [(index, reading, reading.result) for index, reading in enumerate(readings)]
    drawing.lines(((*at(i, r.limits[0]), *at(i, r.limits[1])) for i, _, r in results if r.limits), ACCENT, 1.1)
    radius = 3.0 if len(readings) <= 60 else 1.3
    for hollow in (False, True):
        points = [
            (*at(index, result.estimate), radius + (0.9 if reading.arms else 0))
            for index, reading, result in results
            if result.estimate is not None and bool(reading.finding(PrevalenceParadox)) == hollow
        ]
        drawing.dots(points, WHITE if hollow else ACCENT, ACCENT)


def _name_bands(drawing: Drawing, bands: Sequence[tuple[float, float, str]], top: float) -> None:
    """Above each (left, right, name). A name is never cut: one too wide for its band goes a line higher, if it can."""
    upper, crowded = [], []
    for left, right, name in bands:
        room = right - left + 2
        size = next((size for size in (7, 6) if text_width(name, size) <= room), 5.5)
        parts = wrapped(name, room, size)
        if " ".join(parts) != name or max(text_width(part, size) for part in parts) > room:
            crowded.append(((left + right) / 2, name))
            continue
        upper += [(left, right)] * (len(parts) - 1)
        for index, part in enumerate(reversed(parts)):
            drawing.text((left + right) / 2, top - 6 - 6 * index, part, size=size)
    for middle, name in crowded:
        half = text_width(name, 5.5) / 2
        middle = min(middle, drawing.width - half)
        if middle > half and all(right < middle - half or middle + half < left for left, right in upper):
            upper.append((middle - half, middle + half))
            drawing.text(middle, top - 12, name, size=5.5)


def _axis(writer: Writer, drawing: Drawing, x: Callable[[float], float], low: float, bottom: float) -> None:
    marks = [tick / 5 for tick in range(round(low * 5), 6)]
    drawing.lines([(x(low), bottom, x(1), bottom), *((x(t), bottom, x(t), bottom + 2.5) for t in marks)], GREY)
    for tick in marks:
        drawing.text(x(tick), bottom + 9, writer.number(tick, 1))


def against_the_panel(writer: Writer, rows: Sequence[tuple[str, Value, Value, str]]) -> Drawing:
    """Each (name, candidate's value, panel's value, verdict). The panel's interval is a band behind the candidate's."""
    left = min(max(text_width(row[0], 7.5) for row in rows) + 12, 190)
    right = PAGE_WIDTH - max(text_width(row[3], 7.5) for row in rows) - 14
    step, low = 17.0, _floor([value for row in rows for value in row[1:3]])
    bottom = step * len(rows) + 4
    drawing, x = Drawing(PAGE_WIDTH, bottom + 14), linear(low, 1, left, right)
    _axis(writer, drawing, x, low, bottom)
    against = (
        writer.say("trial.against", own=writer.with_span(own), panel=writer.with_span(panel), verdict=verdict)
        for _, own, panel, verdict in rows
    )
    drawing.reads = _read(writer, (row[0] for row in rows), against)
    for index, (name, own, panel, verdict) in enumerate(rows):
        y = 2 + step * (index + 0.5)
        drawing.text(0, y, fitted(name, left - 10, 7.5), "start", 7.5, INK)
        drawing.text(right + 12, y, verdict, "start", 7.5, INK)
        if panel.limits:
            drawing.boxes([(x(panel.limits[0]), y - 7, x(panel.limits[1]) - x(panel.limits[0]), 14)], "#dde1e7")
        drawing.lines([(x(at), y - 7, x(at), y + 7) for at in [panel.estimate] if at is not None], GREY, 1)
        drawing.lines([(x(ends[0]), y, x(ends[1]), y) for ends in [own.limits] if ends], ACCENT, 1.1)
        drawing.dots([(x(at), y, 3) for at in [own.estimate] if at is not None], ACCENT, ACCENT)
    return drawing


def _names(writer: Writer, readings: Sequence[Reading]) -> tuple[float, list[list[str]]]:
    """Where a forest plot starts, and the lines of each name before that."""
    names = [writer.place(reading) for reading in readings]
    left = min(max([LEAST_MARGIN, *(text_width(name, 7.5) for name in names)]) + 12, 200)
    return left, [wrapped(name, left - 10, 7.5) for name in names]


def row_height(writer: Writer, readings: Sequence[Reading]) -> float:
    return LINE + 9 * (max(map(len, _names(writer, readings)[1]), default=1) - 1)


def _read(writer: Writer, names: Iterable[str], values: Iterable[str]) -> str:
    each = (writer.say("format.pair", first=name, second=value) for name, value in zip(names, values, strict=True))
    return writer.say("format.semicolon").join(each) + "."


def _values(writer: Writer, readings: Sequence[Reading]) -> list[str]:
    return [
        writer.with_span(own.result, own.places) if own.is_defined else writer.say("names.undefined")
        for own in readings
    ]


def axis_start(writer: Writer, readings: Sequence[Reading]) -> tuple[float, float]:
    """Where an axis that suits all these results starts on the page, and at what value."""
    return _names(writer, readings)[0], _lowest(readings)


def forest(
    writer: Writer, panels: Sequence[Sequence[Reading]], required: Sequence[float], start: tuple[float, float]
) -> Drawing:
    """The results of each scale over its bands, and one scale under the other."""
    readings = [reading for panel in panels for reading in panel]
    drawing = Drawing(PAGE_WIDTH, 0, reads=_read(writer, map(writer.place, readings), _values(writer, readings)))
    for panel in panels:
        _panel(writer, drawing, panel, *start, required)
    return drawing


def _panel(
    writer: Writer, drawing: Drawing, readings: Sequence[Reading], left: float, low: float, required: Sequence[float]
) -> None:
    """At the foot of the drawing, which grows."""
    lines, top = [wrapped(writer.place(reading), left - 10, 7.5) for reading in readings], drawing.height + 16
    step = LINE + 9 * (max(map(len, lines)) - 1)
    bottom, x = top + step * len(readings) + 4, linear(low, 1, left, PAGE_WIDTH - 8)
    drawing.height, bands = bottom + 14, _bands(writer, readings[0].scale, low)
    drawing.boxes(((x(a), top, x(b) - x(a), bottom - top) for a, b, _ in bands[::-2]), WASH)
    drawing.lines(((x(tick / 5), top, x(tick / 5), bottom) for tick in range(6) if not bands), WASH)
    _name_bands(drawing, [(x(start), x(end), name) for start, end, name in bands], top)
    _axis(writer, drawing, x, low, bottom)
    symbols = dict.fromkeys(writer.name(own.coefficient, "symbol") for own in readings)
    title = next(iter(symbols)) if len(symbols) == 1 else writer.say("columns.coefficient")
    drawing.text(0, bottom + 9, fitted(title, left - 8, 7), "start")
    drawing.lines(((x(least), top, x(least), bottom) for least in required), INK, 0.7, dashed=True)

    def y(row: int) -> float:
        return top + 2 + step * (row + 0.5)

    for row, (own, reading) in enumerate(zip(lines, readings, strict=True)):
        for index, line in enumerate(own):
            drawing.text(0, y(row) + 9 * index - 4.5 * (len(own) - 1), line, "start", 7.5, INK, bool(reading.arms))
        if reading.result.estimate is None:
            drawing.text(left + 4, y(row), writer.say("names.undefined"), "start")
    _estimates(drawing, readings, lambda row, value: (x(value), y(row)))


def trend(writer: Writer, readings: Sequence[Reading], required: Sequence[float]) -> Drawing:
    """One variable's coefficient, round by round, over the bands unless some round has none."""
    left, right, bottom, low = 26.0, PAGE_WIDTH - 84, 112.0, _lowest(readings)
    drawing, y = Drawing(PAGE_WIDTH, bottom + 15), linear(low, 1, bottom, 5)
    x, bands = linear(-0.5, len(readings) - 0.5, left, right), _bands(writer, readings[0].scale, low)
    bands = [] if any(reading.is_inflated for reading in readings) else bands
    drawing.boxes(((left, y(b), right - left, y(a) - y(b)) for a, b, _ in bands[::-2]), WASH)
    for start, end, name in bands:
        if y(start) - y(end) >= 6:
            drawing.text(right + 5, (y(start) + y(end)) / 2, fitted(name, 78, 7), "start")
    for tick in ticks(low, 1, 6):
        drawing.text(left - 4, y(tick), writer.number(tick, 1), "end")
    drawing.lines([(left, y(1), left, bottom), (left, bottom, right, bottom)], GREY)
    drawing.lines(((left, y(least), right, y(least)) for least in required), INK, 0.7, dashed=True)
    drawing.text(right + 5, bottom + 9, writer.say("columns.round"), "start")
    drawing.reads = _read(writer, (str(own.round) for own in readings), _values(writer, readings))
    every = math.ceil(len(readings) / 10)
    for index in range(len(readings) - 1, -1, -every):
        room = min((right - left) / len(readings) * every - 4, 2 * x(index))
        drawing.text(x(index), bottom + 9, fitted(str(readings[index].round), room, 7), colour=INK)
    points = [(x(i), y(value)) for i, r in enumerate(readings) if (value := r.result.estimate) is not None]
    drawing.lines(((*a, *b) for a, b in pairwise(points)), GREY, 0.7)
    _estimates(drawing, readings, lambda index, value: (x(index), y(value)))
    return drawing


def bars(writer: Writer, values: Sequence[tuple[str, float, str]], width: float) -> Drawing:
    """Each (name, value, printed value) on an axis that ends at 1. The last one is the coefficient."""
    step, low = 21.0, max(min(0, *(value for _, value, _ in values)), -1)
    drawing, x = Drawing(width, step * len(values) + 2), linear(low, 1, 0, width)
    drawing.reads = _read(writer, (own[0] for own in values), (own[2] for own in values))
    tops = [step * row + 12 for row in range(len(values))]
    filled = [(min(x(0), x(v)), top, abs(x(v) - x(0)), 6.5) for (_, v, _), top in zip(values, tops, strict=True)]
    drawing.boxes(((0, top, width, 6.5) for top in tops), WASH)
    drawing.boxes(filled[:-1], "#9aa3ae")
    drawing.boxes(filled[-1:], ACCENT)
    if low < 0:
        drawing.lines(((x(0), top - 1, x(0), top + 7.5) for top in tops), INK)
    for (name, _, figure), top in zip(values, tops, strict=True):
        drawing.text(0, top - 5.5, fitted(name, width - 36, 7.5), "start", 7.5, INK)
        drawing.text(width, top - 5.5, figure, "end", 7.5, INK)
    return drawing


def heat_map(
    heat: Array, names: Sequence[str], texts: Mapping[tuple[int, int], Sequence[str]] | None = None
) -> Drawing:
    """A square of shades from 0 to 1, with NaN left blank. With `texts`, its cells are wide enough for figures."""
    size = len(heat)
    font = 7.0 if size <= 30 else 5.5
    margin = min(max(text_width(name, font) for name in names) + 6, 110)
    width = min((PAGE_WIDTH - margin - 2) / size, 46) if texts else min(340 / size, 16)
    height = 20.0 if texts else width
    drawing = Drawing(margin + width * size + 2, 12 + height * size + 2)
    steps = defaultdict(list)
    for row, column in zip(*np.nonzero(~np.isnan(heat)), strict=True):
        steps[round(float(heat[row, column]) * 12)].append((margin + column * width, 12 + row * height, width, height))
    for level, boxes in sorted(steps.items()):
        drawing.boxes(boxes, shade(0.12 + level / 12 * (0.88 if texts else 1.6)))
    drawing.boxes([(margin, 12, width * size, height * size)], "none", RULE)
    for index in range(0, size, math.ceil(font / height)):
        drawing.text(margin - 3, 12 + (index + 0.5) * height, fitted(names[index], margin - 4, font), "end", font, INK)
    for index in range(0, size, math.ceil(2.2 * font / width)):
        name = names[index] if all(text_width(n, font) < width for n in names) else names[index].partition(".")[0]
        drawing.text(margin + (index + 0.5) * width, 6, name, size=font, colour=INK)
    for (row, column), (figure, small) in (texts or {}).items():
        drawing.text(margin + (column + 0.5) * width, 12 + row * height + 6.5, figure, colour=INK)
        drawing.text(margin + (column + 0.5) * width, 12 + row * height + 14.5, small, size=5.5, colour=INK)
    return drawing
