"""A drawing as a PNG, for the formats that take no SVG."""

import io
from itertools import pairwise

import numpy as np
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw, ImageFont

from interjuge.report.document import printable
from interjuge.report.drawing import WHITE, Drawing, Outline
from interjuge.report.resources import FONT_FILES

SCALE = 600 / 72
"""Pixels to a point. Journals ask for 600 to an inch, at which edges need no smoothing."""
ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}
DASH, GAP = 3 * SCALE, 2 * SCALE


def png(drawing: Drawing) -> bytes:
    image = Image.new("RGB", (round(drawing.width * SCALE), round(drawing.height * SCALE)), WHITE)
    canvas = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        _outline(canvas, shape)
    for label in drawing.labels:
        font = ImageFont.truetype(io.BytesIO(FONT_FILES[600 if label.bold else 400].read_bytes()), label.size * SCALE)
        canvas.text(
            (label.x * SCALE, label.y * SCALE), printable(label.text), label.colour, font, ANCHORS[label.anchor]
        )
    image.save(content := io.BytesIO(), "PNG", dpi=(600, 600), compress_level=3)
    return content.getvalue()


def _outline(canvas: ImageDraw.ImageDraw, shape: Outline) -> None:
    """Each of its paths is a polygon, or one straight line."""
    parse_path(shape.path, pen := RecordingPen())
    points: list[tuple[float, float]] = []
    stroke, width = None if shape.stroke == "none" else shape.stroke, round(shape.width * SCALE)
    for step, places in pen.value:
        points = [*([] if step == "moveTo" else points), *((x * SCALE, y * SCALE) for x, y in places)]
        if step == "closePath" and len(points) > 1:
            canvas.polygon(points, None if shape.fill == "none" else shape.fill, stroke, width if stroke else 0)
        elif step == "endPath":
            for start, end in pairwise(np.array(points)):
                length = float(np.hypot(*(end - start)))
                for at in np.arange(0, length, DASH + GAP if shape.dashed else length + 1):
                    ends = np.array([[at], [min(at + DASH, length) if shape.dashed else length]])
                    canvas.line((start + ends / length * (end - start)).ravel().tolist(), stroke, width)
