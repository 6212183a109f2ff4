"""CSV and its kin. Polars scans the bytes as they are, unless they must be rewritten first."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np
import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.problem import Place, problem
from interjuge.errors import InputError
from interjuge.language.decoding import decoded, encoding_of
from interjuge.read.formats.layout import Layout, find_layout
from interjuge.read.sheet import EVERY_COLUMN, Needs, Sheet
from interjuge.read.unpack import BLOCK, REFUSED, File

SPARE_FIELDS = 100


def read(file: File, options: Needs) -> Sheet:
    data = file.unpacked()
    start = data[:BLOCK].rstrip(bytes(range(128, 256))) if len(data) > BLOCK else data
    is_utf8 = codecs.lookup(options.encoding or encoding_of(start)).name in ("utf-8", "utf-8-sig")
    if not is_utf8 or re.search(rb"\r[^\n]", start):
        data = decoded(file.name, data, options.encoding, keeps_line_ends=options.has_spans).encode()
    _check_is_text(file.name, data)
    top = 0
    if block := options.block:
        top, lines = block.rows.start, data.split(b"\n", min(block.rows.stop, len(data)))
        data = b"\n".join([b""] * min(top, len(lines)) + lines[top : block.rows.stop])
    head = data[top : data.find(b"\n", top + BLOCK) + 1 or None][: 16 * BLOCK]
    layout = find_layout(file.name, head.decode("utf-8-sig", "replace"), options)
    if not any(layout.header):
        raise InputError(problem("formats.empty_block" if block else "formats.empty", file.name))
    layout = replace(layout, skipped=layout.skipped + top)
    # A start in plain ASCII says nothing of the encoding of the rest.
    encoding = None if is_utf8 and start.isascii() and not options.encoding else "utf_8"
    careful = partial(_requoted, file.name, data, layout, encoding, options)
    sheet = _scanned(file.name, data, layout, len(layout.header))
    # Polars would keep a quote after a space, and split within. One that is doubled before a word is inside a cell.
    if layout.separator == " " or (
        sheet.separator and re.search(re.escape(layout.separator.encode()) + rb' "(?!"[\w\x80-\xff])', data)
    ):
        sheet = careful()
    else:
        sheet = replace(sheet, again=partial(_widened, file.name, data, layout, careful))
    return _cropped(sheet, block.columns) if block else sheet


def _cropped(sheet: Sheet, columns: range) -> Sheet:
    """What stands beside a block is not its concern, nor is the length of a line."""
    columns, again = range(columns.start, min(columns.stop, len(sheet.header))), sheet.again
    return replace(
        sheet,
        header=sheet.header[columns.start : columns.stop],
        frame=sheet.frame.select(pl.col(str(column)).alias(str(at)) for at, column in enumerate(columns)),
        columns=columns,
        again=again and (lambda: _cropped(again(), columns)),
        lengths=None,
        separator=None,
    )


def _check_is_text(name: str, data: bytes) -> None:
    if (at := data.find(b"\0")) < 0:
        return
    if at < BLOCK and data.count(b"\0", 0, BLOCK) > 20 and b"\0" in data[:BLOCK].rstrip(b"\0\r\n"):
        raise InputError(problem("formats.not_text", name))
    # One alone in a cell is only a character of its text.
    if not (lost := re.compile(rb"\0(?:\0|\s*\Z)").search(data, at)):
        return
    line = data.count(b"\n", 0, lost.start()) + 1
    raise InputError(problem("formats.nul", Place(name, (line,))))


def _scanned(name: str, data: bytes, layout: Layout, width: int) -> Sheet:
    frame = pl.scan_csv(
        data,
        has_header=False,
        separator=layout.separator,
        skip_lines=layout.skipped,
        schema=dict.fromkeys(map(str, range(width)), pl.String),
        missing_columns="insert",
    )
    has_quotes = b'"' in data

    def numbering(rows: Array) -> Array:
        """A quoted cell may span lines, and pushes the later rows down."""
        if not has_quotes:
            return np.asarray(rows + layout.skipped + 1)
        breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True)).alias("breaks")
        extra = frame.select(breaks).collect(engine="streaming", optimizations=EVERY_COLUMN)["breaks"].to_numpy()
        lines: Array = rows + layout.skipped + 1 + (np.cumsum(extra, dtype=np.int64) - extra)[rows]
        return lines

    @cache
    def lengths() -> Array:
        """Polars reads a field that is absent as an empty one. So: a row's separators, less those in its cells."""
        separators = pl.all().str.count_matches(layout.separator, literal=True)
        by_line = pl.scan_lines(data).select(separators).collect(engine="streaming").to_series().to_numpy()
        if not has_quotes:
            return np.asarray(by_line[layout.skipped :] + 1)
        within = frame.select(pl.sum_horizontal(separators)).collect(engine="streaming").to_series().to_numpy()
        return np.asarray(np.add.reduceat(by_line, numbering(np.arange(len(within))) - 1) - within + 1)

    return Sheet(
        name,
        layout.header,
        frame,
        numbering,
        "line",
        is_small=len(data) < 16 * BLOCK,
        separator=layout.separator if has_quotes else None,
        lengths=lengths,
        stack=layout.stack,
    )


def _widened(name: str, data: bytes, layout: Layout, careful: partial[Sheet]) -> Sheet:
    """With room for the longest line, so that trailing separators pass and real extra fields can be named.

    Going straight to Python's reader takes 24 s on the benchmark's ten million rows with one extra field.
    """
    lines = pl.scan_lines(data).select(
        fields=pl.first().str.count_matches(layout.separator, literal=True).max() + 1,
        stray=pl.first().str.contains("\r", literal=True).any(),
    )
    try:
        fields, stray = lines.collect(engine="streaming").row(0)
    except REFUSED:
        return careful()
    if stray or not len(layout.header) < fields <= len(layout.header) + SPARE_FIELDS:
        return careful()
    return replace(_scanned(name, data, layout, fields), again=careful)


def _requoted(name: str, data: bytes, layout: Layout, encoding: str | None, options: Needs) -> Sheet:
    """Rewritten by Python's reader, which takes a quote within a cell as text, as spreadsheets do.

    If one opens a cell and is never closed, all are text in a file whose `quotes` are confirmed.
    """
    whole = decoded(name, data, encoding, keeps_line_ends=options.has_spans)
    lines, width = io.StringIO(whole).readlines()[layout.skipped :], len(layout.header)

    def rewritten(rows: Iterable[list[str]]) -> Sheet:
        writer = csv.writer(text := io.StringIO(), delimiter=layout.separator, lineterminator="\n")
        writer.writerows(row if len(row) <= width else [*row[:width], " ".join(row[width:]).strip()] for row in rows)
        return _scanned(name, b"\n" * layout.skipped + text.getvalue().encode(), layout, width + 1)

    try:
        return rewritten(_rows(name, lines, layout))
    except InputError:
        if "quotes" not in options.confirmed:
            raise
    return rewritten(line.rstrip("\r\n").split(layout.separator) for line in lines)


def _rows(name: str, lines: list[str], layout: Layout) -> Iterator[list[str]]:
    """Text may follow a closing quote on its own line. A cell that runs on to other lines must be well formed."""
    reader, start = partial(csv.reader, delimiter=layout.separator, skipinitialspace=True), 0
    try:
        for row in (rows := reader(lines)):
            if rows.line_num > start + 1 or (row and row[-1].endswith("\n")):
                next(reader(lines[start : rows.line_num], strict=True))
            start = rows.line_num
            yield row
    except csv.Error:
        raise InputError(problem("formats.open_quote", Place(name, (layout.skipped + start + 1,)))) from None
