"""One streaming pass over each sheet, which reduces every row to small integers.

Ids become 64-bit hashes. Other cells become codes into a vocabulary, so that spelling is dealt with once
for each distinct text and not once for each row. Code 0, and hash 0, stand for an empty cell.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple, cast

import polars as pl

from interjuge.core.arrays import Array
from interjuge.core.facets import Slice
from interjuge.core.problem import Place, problem
from interjuge.core.spelling import as_number, fold
from interjuge.core.study import Source, Study
from interjuge.errors import InputError, each, stop_on
from interjuge.language.decoding import legible
from interjuge.read.cells.counts import counts_of
from interjuge.read.checks import quotes, row_lengths
from interjuge.read.frames import FRAME
from interjuge.read.notes import foot, headings
from interjuge.read.picked import Picked
from interjuge.read.shapes import shape_of
from interjuge.read.shapes.shape import Shape
from interjuge.read.sheet import EVERY_COLUMN, JOINT, STORED, Sheet, is_filled
from interjuge.read.titles import NOT_NAMES, is_summary
from interjuge.read.tools.answers import REGIONS, SPANS
from interjuge.read.unpack import File


class Role(NamedTuple):
    """What a coded column holds. Those that differ only by `seat` share a vocabulary.

    `name` is a facet's, a span's, or one of `rating` (of the variable at `index`), `rater`, `author` and `where`.
    """

    name: str
    index: int = 0  # type: ignore[assignment]
    seat: int = 0

    @property
    def column(self) -> str:
        return f"{self.name} {self.index} {self.seat}"

    @property
    def vocabulary(self) -> Hashable:
        return "rater" if self.name == "author" else self.name, self.index


@dataclass(frozen=True, eq=False)
class Scanned:
    """`codes` has a column for each of the `roles`; then the hashes, the frequency and the flags that apply."""

    shape: Shape
    sheet: Sheet
    picked: Picked
    roles: tuple[Role, ...]
    codes: pl.DataFrame

    @property
    def source(self) -> Source:
        return self.shape.source

    @property
    def unanalysed(self) -> Counter[str]:
        """The answers in an export that the study does not read, by kind."""
        read, found = {self.sheet.header[at] for at in self.picked.rated}, Counter[str]()
        for (kind, question), count in self.sheet.answers.items():
            found[REGIONS if kind == SPANS else kind] += 0 if question in read else count
        return +found


@dataclass(frozen=True, eq=False)
class Scanner:
    """Codes are shared by all the files. `files` gathers those that have been read."""

    study: Study
    seed: int
    files: dict[Path, File]
    vocabularies: dict[Hashable, tuple[pl.Categories, pl.Series]] = field(default_factory=dict)
    """Polars forgets the texts as soon as no series uses them, so each keeps an empty one."""

    def scan(self, frame: pl.DataFrame | pl.LazyFrame | None) -> list[Scanned]:
        if frame is not None:
            study = self.study
            levels = product(*([(facet, level) for level in study.levels[facet]] for facet in study.column_facets))
            shapes = (shape_of(study, Source(slice=Slice(own))) for own in levels)
            return [self._scanned(shape, shape.sheet_of(FRAME, frame)) for shape in shapes]
        return [scanned for found in each(self._source, self.study.sources) for scanned in found]

    def vocabulary(self, role: Role) -> pl.Series:
        """The text of each code."""
        texts = self.vocabularies[role.vocabulary][0].to_series()
        return pl.concat([pl.Series([""]), texts.alias("")]).fill_null("")

    def code(self, role: Role, text: pl.Expr) -> pl.Expr:
        if role.vocabulary not in self.vocabularies:
            fresh = pl.Categories.random()
            self.vocabularies[role.vocabulary] = fresh, pl.Series(dtype=pl.Categorical(fresh))
        return (text.cast(self.vocabularies[role.vocabulary][1].dtype).to_physical() + 1).fill_null(0)

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(path.name for path in self.study.inputs)

    def _source(self, source: Source) -> list[Scanned]:
        shape, path = shape_of(self.study, source), source.path
        if path and path not in self.files:
            self.files[path] = File.at(path)
        sheets = shape.sheets(self.files[path] if path else None)
        if path and self._namesakes[path.name] > 1:
            sheets = [replace(sheet, name=f"{legible(path.parent.name)}/{sheet.name}") for sheet in sheets]
        return each(partial(self._scanned, shape), sheets)

    def _scanned(self, shape: Shape, sheet: Sheet) -> Scanned:
        empty = InputError(problem("rows.none", sheet.name))
        if not sheet.header:
            raise empty
        picked = shape.pick(sheet)
        texts = self._texts(shape.source, picked, sheet)
        sheet, batches = sheet.settled(partial(self._batches, texts, picked))
        if not sum(batch.height for batch in batches):
            raise empty
        codes = pl.concat(batches, how="vertical_relaxed")
        if shape.traits.notes:
            notes, blank = foot(sheet, picked, self.study, codes.height, partial(self._is_rated, list(texts), codes))
            sheet = replace(sheet, left_out=+Counter(notes=notes, empty=blank))
            stop_on(headings(sheet, picked, self.study, codes.height - notes - blank))
            codes = codes.head(codes.height - notes - blank)
        if picked.frequency is not None and len(at := (codes["frequency"] < 0).arg_true().to_numpy()):
            _check_frequencies(sheet, picked, at)
            codes = codes.with_columns(pl.col("frequency").clip(0))
        if sheet.lengths:
            faults = row_lengths.faults(sheet, picked, self.study, codes["short"])
            codes = codes.drop("short").with_columns(faults)
        return Scanned(shape, sheet, picked, tuple(texts), codes)

    def _is_rated(self, roles: Sequence[Role], codes: pl.DataFrame, row: int) -> bool:
        return any(
            variable.kind.is_rating(str(self.vocabularies[role.vocabulary][0][code - 1]), variable)
            for role in roles
            if role.name == "rating" and (code := codes[row, role.column])
            for variable in [self.study.variables[role.index]]
        )

    @cached_property
    def _needs_types(self) -> list[bool]:
        """For each variable, whether it matters that a cell is stored as a number: 1.200 or 1.10, say."""
        return [
            variable.kind.has_scores or len(set(map(fold, labels))) < len(labels)
            for variable in self.study.variables
            for labels in [{*variable.categories, *variable.recode, *variable.missing}]
        ]

    @cached_property
    def _has_numbers(self) -> bool:
        """Whether a total or a mean could pass for a rating."""
        return self.study.columns.votes or any(
            all(as_number(label) is not None for label in own.categories) for own in self.study.variables
        )

    def _texts(self, source: Source, picked: Picked, sheet: Sheet) -> dict[Role, pl.Expr]:
        """A seat whose rater is named once for the whole sheet needs no column."""
        texts = {Role(facet.name): pl.lit(level) for facet, level in source.slice.levels}
        texts |= {Role(facet.name): _level(at) for facet, at in picked.facets.items()}
        texts |= {
            Role("rater", seat=seat): _cells([at]) for seat, at in enumerate(picked.raters) if isinstance(at, int)
        }
        if picked.raters == (None,):
            number = (pl.int_range(pl.len()) + 1).cast(pl.String)
            texts[Role("rater")] = f"{sheet.name} " + number if len(self.study.sources) > 1 else number
        texts |= {} if picked.author is None else {Role("author"): _cells([picked.author])}
        texts |= {Role("where", index): _cells([at]) for index, at in enumerate(picked.where)}
        texts |= {Role(role): _cells([at]) for role, at in picked.of_spans.items()}
        for index, (seats, is_typed) in enumerate(zip(picked.ratings, self._needs_types, strict=True)):
            texts |= {
                Role("rating", index, seat): _cells(at, sheet if is_typed else None) for seat, at in enumerate(seats)
            }
        return texts

    def _batches(self, texts: dict[Role, pl.Expr], picked: Picked, sheet: Sheet) -> list[pl.DataFrame]:
        study, columns = self.study, {role.column: self.code(role, text) for role, text in texts.items()}
        if picked.item:
            columns["item"] = self._hash([picked.id_part(at) for at in picked.item])
        if picked.cluster is not None:
            columns["cluster"] = self._hash([picked.id_part(picked.cluster)])
        if picked.frequency is not None:
            columns["frequency"] = counts_of(pl.col(str(picked.frequency)), blank=-1)
        if sheet.lengths:
            columns["short"] = row_lengths.may_be_faulty(sheet)
        if sheet.separator and "quotes" not in study.confirmed:
            columns["swallowed"] = quotes.swallows_rows(sheet, picked, study.variables[0])
        if self._has_numbers and picked.title is not None:
            columns["titled"] = is_summary(pl.col(str(picked.title)))
        if study.pair_by or study.counts_blanks:
            columns["filled"] = _is_there(sheet, picked, study)
        query = sheet.frame.select(**columns)
        if sheet.is_small or study.counts_blanks or picked.items:
            return [query.collect(engine="in-memory", optimizations=EVERY_COLUMN)]
        batches = query.collect_batches(chunk_size=250_000, engine="streaming", optimizations=EVERY_COLUMN)
        return [batch.with_columns(_narrowed(batch[role.column]) for role in texts) for batch in batches]

    def _hash(self, parts: Sequence[pl.Expr]) -> pl.Expr:
        """0 if the id, or a part of it, is empty, a mark for "not available" or a ditto mark."""
        none = [""] if "ids" in self.study.confirmed else NOT_NAMES
        if len(parts) > 1:
            parts = [pl.concat_str([part.replace(none, None) for part in parts], separator=JOINT)]
        hashed = parts[0].fill_null("").hash(self.seed)
        return hashed.map_batches(partial(_zeroed, pl.Series(none).hash(self.seed)), pl.UInt64, is_elementwise=True)


def _check_frequencies(sheet: Sheet, picked: Picked, odd: Array) -> None:
    """A row without ratings needs none."""
    rows = sheet.rows(odd).select(text=str(picked.frequency), is_rated=is_filled(picked.rated))
    if len(at := odd[rows["is_rated"].to_numpy()]):
        place = Place(sheet.name, tuple(sheet.numbering(at[:5]).tolist()), sheet.unit)
        raise InputError(problem("cells.not_a_frequency", place, text=rows.filter("is_rated")[0, "text"] or ""))


def _narrowed(codes: pl.Series) -> pl.Series:
    """`shrink_dtype` checks each code, which adds a twentieth to the scan."""
    largest = cast(int, codes.max() or 0)
    return codes.cast(pl.UInt8 if largest < 2**8 else pl.UInt16, wrap_numerical=True) if largest < 2**16 else codes


def _zeroed(none: pl.Series, hashes: pl.Series) -> pl.Series:
    is_none = hashes.is_in(none.implode())
    return hashes.set(is_none, 0) if is_none.any() else hashes


def _cells(columns: Sequence[int], typed: Sheet | None = None) -> pl.Expr:
    if not columns:
        return pl.lit(None, pl.String)
    if len(columns) > 1:
        return pl.concat_str([pl.col(str(index)).fill_null("") for index in columns], separator=JOINT)
    cell = pl.col(str(columns[0]))
    if typed and columns[0] in typed.numbers:
        return pl.when(typed.numbers[columns[0]]).then(STORED + cell).otherwise(cell)
    return cell


def _level(columns: Sequence[int]) -> pl.Expr:
    """Several columns name a level together, and none if any of them does not."""
    if len(columns) == 1:
        return _cells(columns)
    parts = [
        _cells([at]).str.strip_chars().str.replace(r"^(\d+)[.,]0$", "$1").replace(NOT_NAMES, None) for at in columns
    ]
    return pl.concat_str(parts, separator=", ")


def _is_there(sheet: Sheet, picked: Picked, study: Study) -> pl.Expr:
    """Whether a row is more than a gap. If blanks count and a file holds only ratings, any but an empty line is."""
    titled = {at for at, title in enumerate(sheet.header) if title.strip()}
    if not study.counts_blanks or not titled <= {*picked.rated}:
        return is_filled(range(len(sheet.frame.collect_schema())))
    if sheet.lengths and len(sheet.header) > 1:
        return pl.lit(pl.Series(sheet.lengths() > 1)) | is_filled(titled)
    return pl.lit(True)
