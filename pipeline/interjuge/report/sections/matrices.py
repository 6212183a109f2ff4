"""A matrix of counts, laid out to suit its size."""

from collections.abc import Sequence

import numpy as np

from interjuge.core.arrays import Array
from interjuge.report import charts
from interjuge.report.document import Element, Figure, MatrixCell, Paragraph, Table, prose
from interjuge.report.drawing import text_width
from interjuge.report.layouts.columns import FONT, PADDING
from interjuge.report.writer import Writer

MOST_AS_TABLE = 12
LEAST_SIDE = 30
MOST_LISTED = 60_000
"""Cells of larger matrices, which the results of a report share."""


def width_needed(counts: Array, labels: Sequence[str]) -> float:
    """In points, with the labels on one line if they are short."""
    figure = FONT * 0.66 * len(f"{counts.sum():,.0f}") + PADDING
    words = max(text_width(word, FONT) for label in labels for word in label.split() or [""]) + PADDING
    return (
        min(max(text_width(label, FONT) for label in labels) + PADDING, 150)
        + 10
        + max(figure, min(words, 60), 30) * (len(labels) + 1)
    )


def _largest(counts: Array, most: int) -> Array:
    """Whether each cell is among them. Empty cells never are."""
    filled, shown = np.flatnonzero(counts), np.zeros(counts.size, bool)
    shown[filled[np.argsort(-counts.flat[filled].round(9), kind="stable")[:most]]] = True
    return shown.reshape(counts.shape)


def matrix(
    writer: Writer,
    counts: Array,
    labels: Sequence[str],
    raters: Sequence[str] | None,
    caption: str,
    width: float,
    key: tuple[str, ...] = (),
    figure_key: tuple[str, ...] = ("matrix",),
) -> list[Element]:
    """`raters` name the rows and the columns; a coincidence matrix has none, and its counts may be fractions."""
    whole = bool(np.allclose(counts, counts.round(), rtol=0, atol=1e-6))
    heat = np.sqrt(counts / max(counts.max(), 1))

    def figure(count: float, total: bool = False) -> str:
        return writer.integer(count) if whole or total or not count else writer.number(count, 1 if count >= 0.05 else 3)

    numbered = [f"{index}. {label}" for index, label in enumerate(labels, 1)]
    first, second = (writer.who(name, is_title=True) for name in raters) if raters else ("", "")
    is_cramped = LEAST_SIDE + (text_width(figure(counts.sum(), total=True), FONT) + 2) * (len(labels) + 1) > width
    if len(labels) > MOST_AS_TABLE or is_cramped:
        axes = writer.say("details.axes", rows=first, columns=second) if raters else None
        shown = _largest(counts, max(MOST_LISTED // len(writer.outcome.current), len(labels)))
        sizes = {"shown": writer.integer(shown.sum()), "all": writer.integer((counts > 0).sum())}
        is_cut = sizes["shown"] != sizes["all"]
        return [
            Figure(
                prose(caption, axes, writer.say("details.heat_map_largest" if is_cut else "details.heat_map")),
                charts.heat_map(np.where(shown, heat, np.nan), numbered),
                figure_key,
            ),
            Paragraph(
                writer.say("details.largest_cells", **sizes) if is_cut else writer.say("details.cells"), style="small"
            ),
            *(
                Paragraph(
                    "; ".join(f"[{column + 1}]\xa0{figure(row[column])}" for column in np.flatnonzero(own).tolist()),
                    writer.say("details.cell_row", name=name, total=figure(row.sum(), total=True)),
                    "small",
                )
                for name, row, own in zip(numbered, counts, shown, strict=True)
            ),
        ]
    side = min(max(text_width(label, FONT) for label in labels) + PADDING, width / 3)
    room = (width - side) / (len(labels) + 1) - PADDING
    fits = all(
        text_width(label, FONT) < 2.5 * room and text_width(max(label.split(), key=len), FONT) <= room + 3
        for label in labels
    )
    total = writer.say("columns.total")
    rows: list[list[str | MatrixCell]] = [
        [
            name,
            *(MatrixCell(figure(n), float(heat[i, j]), i == j) for j, n in enumerate(row)),
            figure(row.sum(), total=True),
        ]
        for i, (name, row) in enumerate(zip(labels if fits else numbered, counts, strict=True))
    ]
    rows.append([total, *(figure(n, total=True) for n in (*counts.sum(0), counts.sum()))])
    columns = labels if fits else [str(index) for index in range(1, len(labels) + 1)]
    return [
        Table(
            caption,
            [first, *columns, total],
            rows,
            "l" + "c" * (len(labels) + 1),
            is_matrix=True,
            over=second,
            key=key,
        )
    ]
