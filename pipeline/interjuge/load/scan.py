"""One streaming pass over each file, which reduces every row to small integers.

Ids become 64-bit hashes. Other cells become codes into a vocabulary, so that spelling is dealt with once
for each distinct text and not once for each row. Code 0, and hash 0, stand for an empty cell.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import polars as pl

from interjuge.errors import InputError, each
from interjuge.load.columns import Picked, is_wide, listed_raters, pick, reading_for
from interjuge.load.counts import read_counts
from interjuge.load.formats import read_file
from interjuge.load.sheet import EVERY_COLUMN, Sheet
from interjuge.load.tools import read_export
from interjuge.load.tools.label_studio import GROUND_TRUTH
from interjuge.load.unpack import File
from interjuge.study import Source, Study, Variable

JOINT = "\x1f"
"""Between the cells of a key, or of 0/1 columns, that are read as one."""


@dataclass(frozen=True, eq=False)
class Scanned:
    source: Source
    sheet: Sheet
    picked: Picked
    codes: pl.DataFrame


@dataclass(frozen=True, eq=False)
class Scanner:
    """Codes are shared by all the files. The column of slot s of variable v is named `v/s`."""

    study: Study
    seed: int
    files: dict[Path, File]
    vocabularies: dict[str, tuple[pl.Categories, pl.Series]] = field(default_factory=dict)
    """Polars forgets the texts as soon as no series uses them, so each keeps an empty one."""

    def scan(self, frame: pl.DataFrame | pl.LazyFrame | None) -> list[Scanned]:
        if frame is not None:
            return [self._coded(Source(), Sheet.of("the data frame", frame, "row"))]
        return [scanned for found in each(self._source, self.study.sources) for scanned in found]

    def vocabulary(self, role: str) -> pl.Series:
        """The text of each code."""
        return pl.concat([pl.Series([""]), self.vocabularies[role][0].to_series().alias("")]).fill_null("")

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(path.name for path in self.study.inputs)

    def _source(self, source: Source) -> list[Scanned]:
        study, options = self.study, reading_for(self.study, source)
        if source.path and source.path not in self.files:
            self.files[source.path] = File.at(source.path)
        file = self.files[source.path] if source.path else None
        if source.is_table:
            return [self._counts(source, read_counts(source, file, study.variables[0], options, study.config_name))]
        assert source.path
        assert file
        sheets = read_export(study.tool, file, options) if study.tool else [read_file(file, options)]
        if self._namesakes[source.path.name] > 1:
            sheets = [replace(sheet, name=f"{source.path.parent.name}/{sheet.name}") for sheet in sheets]
        return each(partial(self._coded, source), sheets)

    def _coded(self, source: Source, sheet: Sheet) -> Scanned:
        empty = InputError(f"{sheet.name}: there are no ratings under the header. Add them, or leave the file out.")
        if not sheet.header:
            raise empty
        picked = pick(self.study, source, sheet)
        sheet, batches = sheet.settled(partial(self._batches, source, picked))
        if not sum(batch.height for batch in batches):
            raise empty
        return Scanned(source, sheet, picked, pl.concat(batches, how="vertical_relaxed"))

    def _batches(self, source: Source, picked: Picked, sheet: Sheet) -> list[pl.DataFrame]:
        texts = _fixed(source, sheet) | {role: _cells([at]) for role, at in picked.keys.items() if role != "cluster"}
        if self.study.tool == "label_studio" and source.rater and "annotator" in sheet.header:
            who = pl.col(str(sheet.header.index("annotator")))
            texts["rater"] = pl.when(who == GROUND_TRUTH).then(who).otherwise(texts["rater"])
        texts |= {f"where {index}": _cells([at]) for index, at in enumerate(picked.where)}
        for variable, slots in enumerate(picked.ratings):
            texts |= {f"{variable}/{slot}": _cells(at) for slot, at in enumerate(slots)}
        columns = self._codes(texts)
        if picked.item:
            columns["item"] = self._hash(picked.item)
        if "cluster" in picked.keys:
            columns["cluster"] = self._hash([picked.keys["cluster"]])
        width = len(sheet.frame.collect_schema())
        if width > len(sheet.header):
            columns["overflow"] = _filled(range(len(sheet.header), width))
        if sheet.separator:
            columns["swallowed"] = _swallowed(sheet, picked, self.study.variables[0])
        if self.study.pair_by:
            columns["filled"] = _filled(range(width))
        query = sheet.frame.select(**columns)
        if sheet.is_small:
            return [query.collect(engine="in-memory", optimizations=EVERY_COLUMN)]
        batches = query.collect_batches(chunk_size=250_000, engine="streaming", optimizations=EVERY_COLUMN)
        return [batch.with_columns(batch[name].shrink_dtype() for name in texts) for batch in batches]

    def _counts(self, source: Source, sheet: Sheet) -> Scanned:
        """In the shape of the study's other files: a row for each cell, or one for each cell and rater."""
        fixed, weight = _fixed(source, sheet), pl.col("2").cast(pl.Int64)
        slots: tuple[tuple[int], ...]
        if is_wide(self.study):
            parts, slots = [fixed | {"0/0": pl.col("0"), "0/1": pl.col("1")}], ((0,), (1,))
        else:
            raters = enumerate(listed_raters(self.study))
            parts, slots = (
                [fixed | {"rater": pl.lit(name), "0/0": pl.col(str(i))} for i, name in raters],
                ((0,),),
            )
        item = pl.int_range(pl.len()).hash(self.study.sources.index(source))
        frames = [sheet.frame.select(**self._codes(texts), weight=weight, item=item) for texts in parts]
        return Scanned(source, sheet, Picked((), {}, (), (slots,)), pl.concat(frames).collect())

    def _codes(self, texts: dict[str, pl.Expr]) -> dict[str, pl.Expr]:
        codes = {}
        for name, text in texts.items():
            if (role := name.partition("/")[0]) not in self.vocabularies:
                fresh = pl.Categories.random()
                self.vocabularies[role] = fresh, pl.Series(dtype=pl.Categorical(fresh))
            codes[name] = (text.cast(self.vocabularies[role][1].dtype).to_physical() + 1).fill_null(0)
        return codes

    def _hash(self, columns: Sequence[int]) -> pl.Expr:
        parts = [pl.col(str(index)).str.strip_chars() for index in columns]
        whole = parts[0] if len(parts) == 1 else pl.concat_str([p.replace("", None) for p in parts], separator=JOINT)
        return whole.fill_null("").hash(self.seed) ^ pl.lit("").hash(self.seed)


def _fixed(source: Source, sheet: Sheet) -> dict[str, pl.Expr]:
    """What holds for the whole file."""
    known = {"rater": source.rater or sheet.rater, "arm": source.arm, "round": source.round}
    return {role: pl.lit(name) for role, name in known.items() if name is not None}


def _cells(columns: Sequence[int]) -> pl.Expr:
    if len(columns) == 1:
        return pl.col(str(columns[0]))
    return pl.concat_str([pl.col(str(index)).fill_null("") for index in columns], separator=JOINT)


def _filled(columns: range) -> pl.Expr:
    return pl.any_horizontal(pl.col(str(index)).str.strip_chars().fill_null("") != "" for index in columns)


def _swallowed(sheet: Sheet, picked: Picked, variable: Variable) -> pl.Expr:
    """Whether a quoted cell holds a whole row of ratings, as when two stray quotes pair up."""
    separator, rated = pl.escape_regex(sheet.separator or ""), {at for slot in picked.ratings[0] for at in slot}
    labels = "|".join(map(pl.escape_regex, variable.categories[:100])) or "[0-9.]+"
    fields = [f" *(?:{labels}) *" if at in rated else f"[^\n{separator}]*" for at in range(len(sheet.header))]
    others = [pl.col(str(at)) for at in range(len(fields)) if at not in rated]
    if not others or len(fields) > 200:
        return pl.lit(False)
    row = f"(?i)\n{separator.join(fields)}\r?(?:\n|$)"
    return pl.any_horizontal(column.str.contains(row) for column in others).fill_null(False)
