"""Bland and Altman's plot: each item's difference against its mean."""

import numpy as np

from interjuge.analyses.scores import Bias
from interjuge.core.arrays import Array
from interjuge.core.study import Variable
from interjuge.report.drawing import GREY, INK, RULE, WASH, Drawing, fitted, linear, text_width, ticks
from interjuge.report.writer import Writer

TOP = 15.0


def bland_altman(writer: Writer, variable: Variable, bias: Bias, width: float, is_brief: bool = False) -> Drawing:
    """With the mean difference and the limits of agreement, each over the band of its interval."""
    (means, differences, items), values = bias.cloud.T, (bias.mean, bias.lower, bias.upper)
    lines, bands = [own.estimate or 0 for own in values], [own.limits for own in values if own.limits]
    across, down = _padded(means), _padded(np.concatenate([differences, lines, np.ravel(bands), [0]]))
    height = 70 if is_brief else 0.32 * width if width > 300 else 110
    marks = min(int(height / 13), 8)
    left = max(text_width(writer.exact(tick), 7) for tick in ticks(*down, marks)) + 8
    levels = list(dict(zip(lines, writer.scores(*lines), strict=True)).items())
    right = width - max(text_width(text, 7) for _, text in levels) - 6
    bottom = TOP + height
    drawing, x, y = Drawing(width, bottom + 24), linear(*across, left, right), linear(*down, bottom, TOP)
    drawing.boxes(((left, y(high), right - left, y(low) - y(high)) for low, high in bands), WASH)
    drawing.lines([(left, y(0), right, y(0))], RULE)
    radii = 2 + 2 * np.sqrt((items - 1) / max(items.max() - 1, 8))
    drawing.dots(zip(map(x, means), map(y, differences), radii, strict=True), "#6f9cc4")
    drawing.lines([(left, TOP, left, bottom), (left, bottom, right, bottom)], GREY)
    for value, text in levels:
        drawing.lines([(left, y(value), right, y(value))], INK, 0.7, dashed=value != lines[0])
        if value == lines[0] or abs(y(value) - y(lines[0])) > 7:
            drawing.text(right + 4, y(value), text, "start", colour=INK)
    for tick in ticks(*across, 6):
        drawing.text(x(tick), bottom + 8, writer.exact(tick))
    for tick in ticks(*down, marks):
        drawing.text(left - 4, y(tick), writer.exact(tick), "end")
    up, along = (writer.in_unit(variable, writer.say(f"details.axis.{axis}")) for axis in ("difference", "mean"))
    drawing.text(0, 5, fitted(up, width, 7.5), "start", 7.5, INK)
    drawing.text((left + right) / 2, bottom + 18.5, fitted(along, right - left, 7.5), size=7.5, colour=INK)
    return drawing


def _padded(values: Array) -> tuple[float, float]:
    pad = 0.05 * float(np.ptp(values) or np.abs(values).max() or 1)
    return float(values.min()) - pad, float(values.max()) + pad
