"""CSV and its kin. Polars scans the file where it lies, unless its bytes must be rewritten first."""

import codecs
import csv
import io
import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import polars as pl

from interjuge.arrays import Array
from interjuge.errors import InputError
from interjuge.load.sheet import EVERY_COLUMN, PREVIEW_ROWS, Reading, Sheet
from interjuge.load.unpack import BLOCK, REFUSED, as_utf8, encoding_in, opened

SEPARATORS = "\t;,|"
SPARE_FIELDS = 100


@dataclass(frozen=True)
class Layout:
    """`skipped` counts the lines down to the header's last."""

    separator: str
    header: tuple[str, ...]
    skipped: int


def read(path: Path, options: Reading) -> Sheet:
    source: Path | bytes = path
    with opened(path) as file:
        encoding = codecs.lookup(options.encoding or encoding_in(file)).name
        head = file.read(BLOCK) + file.readline(16 * BLOCK)
        if isinstance(file, io.BytesIO) or encoding not in ("utf-8", "utf-8-sig") or re.search(rb"\r(?!\n)", head):
            file.seek(0)
            source = as_utf8(path.name, file, encoding)
            head = source[: source.find(b"\n", BLOCK) + 1 or None]
    layout = find_layout(head.decode("utf-8-sig", "replace"), options)
    if any("\0" in title for title in layout.header) or head.count(0) > 20:
        raise InputError(
            f"{path.name}: this is not text. If it is a workbook, give it the extension .xlsx or .xls; "
            "if it is UTF-16, set `encoding: utf-16-le`."
        )
    if not any(layout.header):
        raise InputError(f"{path.name}: the file is empty. It needs a header row, then the ratings.")
    sheet = _scanned(path.name, source, layout, len(layout.header))
    if f'{layout.separator} "'.encode() in head:  # Polars would keep these quotes, and split within them
        return _requoted(sheet, source, layout)
    return replace(sheet, again=partial(_widened, sheet, source, layout))


def find_layout(head: str, options: Reading) -> Layout:
    """The separator is the one under which a row holds the wanted columns, or else the most regular one."""
    best, top = Layout(",", (), 0), (-1, False, 0.0, 0)
    for separator in [s for s in SEPARATORS if s in head] + [s for s in SEPARATORS if s not in head][:1]:
        reader = csv.reader(io.StringIO(head[: 16 * BLOCK], newline=None), delimiter=separator, skipinitialspace=True)
        try:
            numbered = [(row, reader.line_num) for row in islice(reader, PREVIEW_ROWS)]
        except csv.Error:
            continue
        numbered = [(row, line) for row, line in numbered if row and not (line == 1 and row[0].startswith("sep="))]
        if not numbered:
            continue
        index, held = options.header([row for row, _ in numbered])
        header, line = numbered[index]
        regular = sum(len(row) == len(header) for row, _ in numbered[index:]) / len(numbered)
        if (rank := (held, len(header) > 1 and (held > 0 or index < 20), round(regular, 1), len(header))) > top:
            best, top = Layout(separator, tuple(header), line), rank
    return best


def _scanned(name: str, source: Path | bytes, layout: Layout, width: int) -> Sheet:
    frame = pl.scan_csv(
        source,
        has_header=False,
        separator=layout.separator,
        skip_lines=layout.skipped,
        schema=dict.fromkeys(map(str, range(width)), pl.String),
        missing_columns="insert",
        glob=False,
    )

    def numbering(rows: Array) -> Array:
        """A quoted cell may span lines, and pushes the later rows down."""
        if not _holds_quotes(source):
            return np.asarray(rows + layout.skipped + 1)
        breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True)).alias("breaks")
        extra = frame.select(breaks).collect(engine="streaming", optimizations=EVERY_COLUMN)["breaks"].to_numpy()
        lines: Array = rows + layout.skipped + 1 + (np.cumsum(extra, dtype=np.int64) - extra)[rows]
        return lines

    size = source.stat().st_size if isinstance(source, Path) else len(source)
    with _binary(source) as file:  # a large file whose start has no quote is spared the search for stray ones
        separator = layout.separator if b'"' in file.read(16 * BLOCK) else None
    return Sheet(name, layout.header, frame, numbering, "line", is_small=size < 16 * BLOCK, separator=separator)


def _binary(source: Path | bytes) -> io.BufferedReader | io.BytesIO:
    return source.open("rb") if isinstance(source, Path) else io.BytesIO(source)


def _holds_quotes(source: Path | bytes) -> bool:
    with _binary(source) as file:
        return any(b'"' in block for block in iter(partial(file.read, 16 * BLOCK), b""))


def _widened(sheet: Sheet, source: Path | bytes, layout: Layout) -> Sheet:
    """With room for the longest line, so that trailing separators pass and real extra fields can be named."""
    lines = pl.scan_lines(source, glob=False).select(
        fields=pl.first().str.count_matches(layout.separator, literal=True).max() + 1,
        stray=pl.first().str.contains("\r", literal=True).any(),
    )
    careful = partial(_requoted, sheet, source, layout)
    try:
        fields, stray = lines.collect(engine="streaming").row(0)
    except REFUSED:
        return careful()
    if stray or not len(layout.header) < fields <= len(layout.header) + SPARE_FIELDS:
        return careful()
    return replace(_scanned(sheet.name, source, layout, fields), again=careful)


def _requoted(sheet: Sheet, source: Path | bytes, layout: Layout) -> Sheet:
    """Rewritten by Python's reader, which takes a quote within a cell as text, as spreadsheets do."""
    width, line = len(layout.header), layout.skipped
    text = io.TextIOWrapper(io.BytesIO(as_utf8(sheet.name, _binary(source), "utf-8")), "utf-8")
    reader = csv.reader(islice(text, line, None), delimiter=layout.separator, skipinitialspace=True, strict=True)
    clean = io.TextIOWrapper(written := io.BytesIO(), "utf-8", newline="")
    writer = csv.writer(clean, delimiter=layout.separator, lineterminator="\n")
    try:
        for row in reader:
            writer.writerow(row if len(row) <= width else [*row[:width], " ".join(row[width:]).strip()])
            line = layout.skipped + reader.line_num
    except csv.Error:
        raise InputError(
            f'{sheet.name}, line {line + 1}: a cell opens with a quote (") and does not end with one. '
            "Remove the stray quote, or double the quotes within a quoted cell."
        ) from None
    clean.flush()
    return _scanned(sheet.name, b"\n" * layout.skipped + written.getvalue(), layout, width + 1)
