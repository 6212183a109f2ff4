"""A brat project: a folder for each rater, in which `name.ann` has the spans of `name.txt`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.errors import InputError
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.tools.spans import ADDED, IN_PIECES, NOTHING
from interjuge.read.unpack import File, Folder

ITEM, RATER, TEXT, LABEL = "document", "annotator", "text", "label"
_LINE = r"^T[^\t]*\t(?<label>[^\t]*?) (?<start>\d+) (?:(?<pieces>[\d ;]*;\d+) )?(?<end>\d+)\t(?<quote>.*?)\r?$"


def read(project: File, options: Needs) -> list[Sheet]:
    """Each folder within it is a rater's, if two of them hold the same document. Else it is one rater's own."""
    if not isinstance(project, Folder) or not (names := [name for name in project.members if name.endswith(".ann")]):
        raise InputError(problem("spans.brat.no_files", project.name))
    texts, lines = (
        [_text(project, name.removesuffix("ann") + ending, options) for name in names] for ending in ("txt", "ann")
    )
    is_one_raters = options.rater is not None or len(set(_known_by(names, texts))) == len(names)
    if not is_one_raters and (loose := [name for name in names if "/" not in name]):
        raise InputError(problem("spans.brat.loose", project.name, name=loose[0]))
    paths = [f"{project.name}/{name}" if is_one_raters else name for name in names]
    raters, _, documents = zip(*(path.removesuffix(".ann").partition("/") for path in paths), strict=True)
    _check_depth(project, raters, documents, texts)
    files = pl.DataFrame({ITEM: documents, RATER: raters, TEXT: texts, "path": paths}).with_row_index("file")
    rows = _spans(lines, paths)
    rows = files.join(rows, "file", "left", maintain_order="left_right").with_columns(pl.col(LABEL).fill_null(NOTHING))
    _check_pieces(rows.filter(pl.col("pieces").is_not_null()))
    quote = pl.when(pl.col("pieces").is_null()).then("quote").otherwise(pl.lit(IN_PIECES))
    ends = (
        pl.concat_str("start", "pieces", "end", separator=" ")
        .str.extract_all(r"\d+")
        .cast(pl.List(pl.Int64), strict=False)
        .list
    )
    start, end = (pl.coalesce(own.cast(pl.String), name) for own, name in ((ends.min(), "start"), (ends.max(), "end")))
    added = dict(zip(ADDED.values(), (start, end, quote, pl.col("file").cast(pl.String)), strict=True))
    sheet = Sheet.of(project.name, rows.select(ITEM, RATER, TEXT, LABEL, **added), "line")
    return [
        replace(
            sheet, numbering=rows["line"].fill_null(1).to_numpy().__getitem__, parts=rows["path"], questions=(LABEL,)
        )
    ]


def _known_by(paths: Sequence[str], texts: Sequence[str]) -> list[tuple[str, str]]:
    """The name and the start of each document. Should the rest differ between raters, that is refused later."""
    return [(path.rpartition("/")[2], text[:20]) for path, text in zip(paths, texts, strict=True)]


def _check_depth(project: Folder, raters: Sequence[str], documents: Sequence[str], texts: Sequence[str]) -> None:
    """If each "rater" has their documents twice, the folders are rounds, and the raters lie further down."""
    held = Counter(zip(raters, _known_by(documents, texts), texts, strict=True))
    if 2 * sum(count > 1 for count in held.values()) > len(held):
        raise InputError(problem("spans.brat.deeper", project.name, name=raters[0]))


def _text(project: Folder, name: str, options: Needs) -> str:
    """With its line ends as they are, since the offsets count them."""
    if name not in project.members:
        raise InputError(problem("spans.brat.no_text", project.name, name=name))
    try:
        return project.members[name].decode(options.encoding or "utf-8")
    except UnicodeError:
        raise InputError(
            problem("files.not_text", Place(f"{project.name}/{name}"), encoding=options.encoding or "utf-8")
        ) from None


def _spans(contents: list[str], paths: list[str]) -> pl.DataFrame:
    """Relations, events, attributes and notes have other first letters, and are passed over."""
    lines = pl.DataFrame({"cell": contents}).with_row_index("file")
    lines = lines.with_columns(pl.col("cell").str.strip_prefix("\ufeff").str.split("\n"))
    lines = lines.with_columns(line=pl.int_ranges(1, pl.col("cell").list.len() + 1)).explode("cell", "line")
    rows = (
        lines.filter(pl.col("cell").str.starts_with("T"))
        .with_columns(pl.col("cell").str.extract_groups(_LINE))
        .unnest("cell")
    )
    if (odd := rows.filter(pl.col("start").is_null())).height:
        raise InputError(problem("spans.brat.odd_line", Place(paths[odd[0, "file"]], (odd[0, "line"],))))
    return rows


def _check_pieces(rows: pl.DataFrame) -> None:
    """A discontinuous span quotes its pieces with a space between them."""
    for row in rows.iter_rows(named=True):
        offsets = map(int, re.findall(r"\d+", "{start} {pieces} {end}".format(**row)))
        found = " ".join(row[TEXT][start:end] for start, end in zip(offsets, offsets, strict=False))
        if found.split() != row["quote"].split():
            facts = {"item": row[ITEM], "rater": row[RATER], "found": found, "quote": row["quote"], "count": 1}
            raise InputError(problem("spans.other_quote", Place(row["path"], (row["line"],)), **facts))
