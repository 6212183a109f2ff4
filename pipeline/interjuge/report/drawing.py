"""Shapes on a canvas, in points from the top left. The SVG template only writes them out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

PAGE_WIDTH = 487.0
INK, GREY, RULE, WASH, ACCENT, WHITE = "#1c2430", "#5d6673", "#c4cad2", "#f0f2f5", "#1f5a8a", "#ffffff"
Anchor = Literal["start", "middle", "end"]


@dataclass(frozen=True, slots=True)
class Outline:
    path: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 0
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    x: float
    y: float
    text: str
    anchor: Anchor
    size: float
    colour: str
    bold: bool


@dataclass
class Drawing:
    """What it `reads` is its figures in words."""

    width: float
    height: float
    shapes: list[Outline] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    reads: str = ""

    def boxes(self, boxes: Iterable[tuple[float, float, float, float]], fill: str, stroke: str = "none") -> None:
        """Each is (x, y, width, height)."""
        self._add((f"M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}z" for x, y, w, h in boxes), fill, stroke, 0.6)

    def dots(self, dots: Iterable[tuple[float, float, float]], fill: str, stroke: str = "none") -> None:
        """Diamonds, each as (x, y, radius)."""
        corners = (f"M{x - r:.1f} {y:.1f}l{r:.1f} {-r:.1f} {r:.1f} {r:.1f} {-r:.1f} {r:.1f}z" for x, y, r in dots)
        self._add(corners, fill, stroke, 0.9)

    def lines(
        self,
        lines: Iterable[tuple[float, float, float, float]],
        colour: str,
        width: float = 0.5,
        dashed: bool = False,
    ) -> None:
        self._add((f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}" for a, b, c, d in lines), "none", colour, width, dashed)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        anchor: Anchor = "middle",
        size: float = 7,
        colour: str = GREY,
        bold: bool = False,
    ) -> None:
        """`y` is the middle of the line."""
        self.labels.append(Label(round(x, 1), round(y + 0.36 * size, 1), text, anchor, size, colour, bold))

    def _add(self, parts: Iterable[str], fill: str, stroke: str, width: float, dashed: bool = False) -> None:
        if path := "".join(parts):
            self.shapes.append(Outline(path, fill, stroke, width, dashed))


_EMS = {
    **dict.fromkeys("iljtfr.,:;’'()[]\u202f", 0.36),
    **dict.fromkeys(" \xa0", 0.34),
    **dict.fromkeys("0123456789−+=<>", 0.66),
    **dict.fromkeys("mwMW@%", 0.95),
}


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """A generous estimate, since the font is only known at rendering."""
    return size * sum(_EMS.get(c) or (1.05 if c > "\u2e00" else 0.72 if c.isupper() else 0.6) for c in text)


def fitted(text: str, width: float, size: float) -> str:
    """Shortened in the middle, where names that share a start and an end differ least often."""
    text = text if len(text) < 300 else text[:150] + text[-149:]
    for kept in range(len(text), 2, -1):
        short = text if kept == len(text) else f"{text[: (kept + 1) // 2]}…{text[-(kept // 2) :]}"
        if text_width(short, size) <= width:
            return short
    return text[:2]


def wrapped(text: str, width: float, size: float) -> list[str]:
    """On one line or two; only what overflows the second is shortened."""
    words = text[:1000].split(" ")
    first = max(
        (n for n in range(1, min(len(words), 40) + 1) if text_width(" ".join(words[:n]), size) <= width), default=1
    )
    return [fitted(" ".join(part), width, size) for part in (words[:first], words[first:]) if part]


def linear(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    """From values to positions, kept on the canvas."""
    return lambda value: start + (min(max(value, low), high) - low) / (high - low) * (end - start)


def ticks(low: float, high: float, most: int = 7) -> list[float]:
    """Round values within a range."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * k for k in (1, 2, 5, 10, 20) if (high - low) / (power * k) <= most)
    return [index * step for index in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]


def shade(heat: float) -> str:
    """From white to a blue on which dark text still reads, in greyscale too."""
    return "#" + "".join(f"{round(255 + (end - 255) * heat):02x}" for end in (0x7F, 0xAE, 0xD4))
