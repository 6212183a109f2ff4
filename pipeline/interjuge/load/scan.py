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
from interjuge.load.checks import quotes, row_lengths
from interjuge.load.columns import Picked, is_wide, listed_raters, pick, reading_for
from interjuge.load.counts import read_counts
from interjuge.load.formats import read_file
from interjuge.load.labels import Labels, is_rating
from interjuge.load.notes import foot
from interjuge.load.sheet import EVERY_COLUMN, JOINT, STORED, Sheet, is_filled
from interjuge.load.titles import is_summary
from interjuge.load.tools import read_export
from interjuge.load.tools.label_studio import AUTHOR, GROUND_TRUTH
from interjuge.load.unpack import File
from interjuge.spelling import as_number, fold
from interjuge.study import Source, Study

NOT_IDS = ["", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", '"', "''", "”", "〃", "idem", "ditto"]


@dataclass(frozen=True, eq=False)
class Scanned:
    source: Source
    sheet: Sheet
    picked: Picked
    codes: pl.DataFrame

    @property
    def unanalysed(self) -> Counter[str]:
        """The answers in an export that the study does not read, by kind."""
        read, found = {self.sheet.header[at] for at in self.picked.rated}, Counter[str]()
        for (kind, question), count in self.sheet.answers.items():
            found[kind] += 0 if question in read else count
        return +found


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
        codes = pl.concat(batches, how="vertical_relaxed")
        if sheet.lengths:
            faults = row_lengths.faults(sheet, picked, self.study, codes["short"].any())
            codes = codes.drop("short").with_columns(faults)
        notes, blank = (
            (0, 0) if self.study.tool else foot(sheet, picked, self.study, codes.height, partial(self._is_rated, codes))
        )
        if notes:
            sheet = replace(sheet, left_out=+Counter(notes=notes, empty=blank))
        return Scanned(source, sheet, picked, codes.head(codes.height - notes - blank))

    def _is_rated(self, codes: pl.DataFrame, row: int) -> bool:
        return any(
            is_rating(str(self.vocabularies[variable][0][code - 1]), self._labels[int(variable)])
            for name, code in codes.row(row, named=True).items()
            if (variable := name.partition("/")[0]).isdigit() and code
        )

    @cached_property
    def _labels(self) -> list[Labels]:
        return [Labels(variable, is_doccano=False) for variable in self.study.variables]

    @cached_property
    def _needs_types(self) -> list[bool]:
        """For each variable, whether it matters that a cell is stored as a number: 1.200 or 1.10, say."""
        return [
            labels.variable.type == "continuous" or len(set(map(fold, labels.declared))) < len(labels.declared)
            for labels in self._labels
        ]

    @cached_property
    def _has_numbers(self) -> bool:
        """Whether a total or a mean could pass for a rating."""
        return any(all(as_number(label) is not None for label in own.categories) for own in self.study.variables)

    def _batches(self, source: Source, picked: Picked, sheet: Sheet) -> list[pl.DataFrame]:
        texts = _fixed(source, sheet) | {role: _cells([at]) for role, at in picked.keys.items() if role != "cluster"}
        if self.study.tool == "label_studio" and source.rater and "annotator" in sheet.header:
            who = pl.col(str(sheet.header.index("annotator")))
            texts["rater"] = pl.when(who == GROUND_TRUTH).then(who).otherwise(texts["rater"])
        if AUTHOR in sheet.header:
            author = pl.col(str(sheet.header.index(AUTHOR)))
            texts["rater/author"] = pl.when(author.is_not_null()).then(pl.lit(source.rater)) if source.rater else author
        texts |= {f"where {index}": _cells([at]) for index, at in enumerate(picked.where)}
        for variable, slots in enumerate(picked.ratings):
            texts |= {
                f"{variable}/{slot}": _cells(at, sheet if self._needs_types[variable] else None)
                for slot, at in enumerate(slots)
            }
        columns = self._codes(texts)
        if picked.item:
            columns["item"] = self._hash([picked.id_part(at) for at in picked.item])
        if "cluster" in picked.keys:
            columns["cluster"] = self._hash([picked.id_part(picked.keys["cluster"])])
        if sheet.lengths:
            columns["short"] = row_lengths.may_be_short(sheet)
        if sheet.separator and "quotes" not in self.study.confirmed:
            columns["swallowed"] = quotes.swallows_rows(sheet, picked, self.study.variables[0])
        if self._has_numbers and picked.title is not None:
            columns["titled"] = is_summary(pl.col(str(picked.title)))
        if self.study.pair_by or self.study.counts_blanks:
            columns["filled"] = _is_there(sheet, picked, self.study)
        query = sheet.frame.select(**columns)
        if sheet.is_small or self.study.counts_blanks:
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

    def _hash(self, parts: Sequence[pl.Expr]) -> pl.Expr:
        """0 if the id, or a part of it, is empty, a mark for "not available" or a ditto mark."""
        none = [""] if "ids" in self.study.confirmed else NOT_IDS
        if len(parts) > 1:
            parts = [pl.concat_str([part.replace(none, None) for part in parts], separator=JOINT)]
        hashed = parts[0].fill_null("").hash(self.seed)
        return hashed.map_batches(partial(_zeroed, pl.Series(none).hash(self.seed)), pl.UInt64, is_elementwise=True)


def _zeroed(none: pl.Series, hashes: pl.Series) -> pl.Series:
    is_none = hashes.is_in(none.implode())
    return hashes.set(is_none, 0) if is_none.any() else hashes


def _fixed(source: Source, sheet: Sheet) -> dict[str, pl.Expr]:
    """What holds for the whole file."""
    known = {"rater": source.rater or sheet.rater, "arm": source.arm, "round": source.round}
    return {role: pl.lit(name) for role, name in known.items() if name is not None}


def _cells(columns: Sequence[int], typed: Sheet | None = None) -> pl.Expr:
    if len(columns) > 1:
        return pl.concat_str([pl.col(str(index)).fill_null("") for index in columns], separator=JOINT)
    cell = pl.col(str(columns[0]))
    if typed and columns[0] in typed.numbers:
        return pl.when(typed.numbers[columns[0]]).then(STORED + cell).otherwise(cell)
    return cell


def _is_there(sheet: Sheet, picked: Picked, study: Study) -> pl.Expr:
    """Whether a row is more than a gap. If blanks count and a file holds only ratings, any but an empty line is."""
    titled = {at for at, title in enumerate(sheet.header) if title.strip()}
    if not study.counts_blanks or not titled <= {*picked.rated}:
        return is_filled(range(len(sheet.frame.collect_schema())))
    if sheet.lengths and len(sheet.header) > 1:
        return pl.lit(pl.Series(sheet.lengths() > 1)) | is_filled(titled)
    return pl.lit(True)
