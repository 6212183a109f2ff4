"""SPSS and Stata files. A coded value is read as its label, which is what the user sees."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import polars as pl

from interjuge.core.problem import Place, problem
from interjuge.core.spelling import Matcher, as_number, fold
from interjuge.errors import InputError
from interjuge.read.sheet import Needs, Sheet
from interjuge.read.unpack import File, reading

NO_SCORE = re.compile(
    r"(?i)refus|missing|manquant|unknown|inconnu|(don.?t|do not) know|ne sait pas|^(n/?a|nsp)$|no answer"
    r"|no[tn] (applicable|rated|done|measured|assessed|fait|mesuré|évalué)"
)
"""The label of a code that is no score, as against those of the ends of a scale."""


@dataclass(frozen=True, eq=False)
class Column:
    """`used` are the codes that it holds, of which the file declares some `missing`."""

    name: str
    codes: pl.Series
    labels: Mapping[str, str]
    used: frozenset[str]
    missing: frozenset[str]

    @property
    def renumbered(self) -> dict[str, str]:
        """The labels that look like other codes."""
        numeric = {code: label for code, label in self.labels.items() if as_number(label) is not None}
        return {
            code: label for code, label in numeric.items() if fold(label) != fold(code) and code not in self.missing
        }


def read(file: File, options: Needs) -> Sheet:
    try:
        import pyreadstat
    except ImportError:
        raise InputError(problem("formats.no_pyreadstat", file.name)) from None
    reader = pyreadstat.read_dta if file.format == ".dta" else pyreadstat.read_sav
    with reading(file.name, pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError):
        frame, metadata = reader(io.BytesIO(file.content), output_format="polars", encoding=options.encoding)
        whole = frame
        if any(column.has_nulls() for column in frame):
            whole, metadata = reader(
                io.BytesIO(file.content), output_format="polars", encoding=options.encoding, user_missing=True
            )
    sheet, header = Sheet.of(file.name, frame, "case"), Matcher(frame.columns)
    keys = {at for name in options.keys for at in header.candidates(name)}
    named = {at for name in options.wanted - options.keys for at in header.candidates(name)}
    columns = {at: _column(frame[:, at], whole[:, at], metadata) for at in keys | (named or {*range(frame.width)})}
    ratings = {at: column for at, column in columns.items() if at not in keys}
    if options.variables == 1:  # what is missing for one rater is for all
        missing = frozenset[str]().union(*(column.missing for column in ratings.values()))
        ratings = {at: replace(column, missing=missing & column.used) for at, column in ratings.items()}
    meanings: dict[int, Mapping[str, str | None]] = {
        at: {**columns[at].labels, **dict.fromkeys(columns[at].missing)} for at in keys
    }
    meanings |= zip(ratings, _meanings(file.name, list(ratings.values()), options), strict=True)
    texts = [columns[at].codes.replace(own).alias(str(at)) for at, own in meanings.items()]
    numbers = {
        at: pl.lit(~columns[at].codes.is_in([code for code, text in meanings[at].items() if text != code]))
        for at in ratings
        if at in sheet.numbers
    }
    unread = {
        at: {code: own.labels[code] for code in own.used & own.labels.keys() - meanings[at].keys()}
        for at, own in ratings.items()
    }
    return replace(sheet, frame=sheet.frame.with_columns(texts), numbers=numbers, unread_labels=unread)


def _column(values: pl.Series, with_missing: pl.Series, metadata: Any) -> Column:
    """`values` are null where the file declares a code missing. Stata's are letters, which it shows after a dot."""
    codes, name = _texts(values), values.name
    labels = metadata.variable_value_labels.get(name, {})
    at = (values.is_null() & with_missing.is_not_null()).arg_true()
    is_text = metadata.readstat_variable_types[name] == "string"

    def spelt(code: object) -> str | None:
        if isinstance(code, str):
            return code if is_text else f".{code}"
        return None if code is None else str(code).removesuffix(".0")

    if missing := list(map(spelt, with_missing.gather(at).to_list())):
        codes = codes.scatter(at, pl.Series(missing, dtype=pl.String))
    return Column(
        name,
        codes,
        {spelt(code) or "": label for code, label in labels.items()},
        frozenset(codes.drop_nulls().unique()),
        frozenset(code for code in missing if code is not None),
    )


def _texts(values: pl.Series) -> pl.Series:
    """0.1 in four bytes is 0.10000000149 in eight, also once the file was converted to eight."""
    texts = Sheet.of("", values.to_frame()).frame.collect().to_series()
    if values.dtype.is_float() and ((short := values.cast(pl.Float32)).cast(pl.Float64) == values).all():
        return short.cast(pl.String).zip_with((values % 1 != 0).fill_null(False), texts)
    return texts


def _meanings(name: str, columns: list[Column], options: Needs) -> list[dict[str, str | None]]:
    """For each rating column, what its codes are read as. Those that it leaves out are read as they are."""
    declared = Matcher(options.categories)

    def is_declared(text: str | None) -> bool:
        return text is not None and bool(declared.candidates(text))

    def fits(text: str) -> bool:
        return is_declared(text) or (options.has_scores and as_number(text) is not None)

    # Labels that look like codes are used or ignored in all the columns together.
    pairs = [(code, label) for column in columns for code, label in column.renumbered.items() if code in column.used]
    by_number = all(fits(label) for _, label in pairs) or not all(fits(code) for code, _ in pairs)
    labels = [
        {code: label for code, label in column.labels.items() if by_number or code not in column.renumbered}
        for column in columns
    ]
    lent: dict[str, set[str]] = {}
    for code, label in (pair for own in labels for pair in own.items() if fits(pair[1])):
        lent.setdefault(code, set()).add(label)
    meanings = []
    for column, own in zip(columns, labels, strict=True):
        # Ratings keep their codes if they are scores, or if the config declares the codes and not the labels.
        is_labelled = any(map(fits, own.values()))
        is_coded = options.has_scores or (any(map(is_declared, column.used)) and not is_labelled)
        is_renumbered = by_number and bool(column.renumbered)
        # Without labels of its own, a column is coded like the others if it holds a code that is no rating.
        borrows = not own and any(code in lent and not fits(code) for code in column.used - column.missing)
        meaning: dict[str, str | None] = {}
        for code in column.used:
            offers = lent.get(code, set()) if (borrows and pairs) or not fits(code) else set()
            text = own.get(code, min(offers) if len({*map(fold, offers)}) == 1 else None)
            if code in column.missing and not is_declared(text):
                meaning[code] = code if is_declared(code) and not is_renumbered else None
            elif (
                text is not None and options.has_scores and not options.is_marked(code) and NO_SCORE.search(text)
            ) or (text is not None and (fits(text) or not (is_coded or (fits(code) and not is_renumbered)))):
                meaning[code] = text
        meanings.append(meaning)
    if not options.takes_largest_sheet:
        _check_alike(name, columns, meanings)
    return meanings


def _check_alike(name: str, columns: list[Column], meanings: list[dict[str, str | None]]) -> None:
    """A code that is read as it is must mean in its column what it means in the others."""
    renumbered = {
        code: column
        for column, meaning in zip(columns, meanings, strict=True)
        if column.renumbered.keys() & meaning.keys()
        for code in column.renumbered
    }
    scales: dict[frozenset[str], Column] = {}
    for column, meaning in zip(columns, meanings, strict=True):
        bare = column.used - meaning.keys()
        clashes = {code: renumbered[code] for code in bare & renumbered.keys()}
        if bare & column.labels.keys():  # the same labels, on other codes
            other = scales.setdefault(frozenset(map(fold, column.labels.values())), column)
            own = {code: fold(column.labels[code]) for code in bare & column.labels.keys()}
            clashes |= {code: other for code, label in own.items() if fold(other.labels.get(code, "")) != label}
        if clashes:
            other = clashes[code := min(clashes)]
            here, there = (
                problem("formats.labelled", label=one.labels[code])
                if code in one.labels
                else problem("formats.unlabelled")
                for one in (column, other)
            )
            place = Place(name, ((column.codes == code).arg_true()[0] + 1,), "case")
            facts = {"code": code, "here": here, "there": there, "column": column.name, "other": other.name}
            raise InputError(problem("formats.two_meanings", place, **facts))
