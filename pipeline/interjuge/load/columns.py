"""Which columns of a file the study reads."""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from interjuge.errors import InputError, listing, quoted, suggestion
from interjuge.load.sheet import Reading, Sheet
from interjuge.load.tools import EXPORTS
from interjuge.spelling import Matcher
from interjuge.study import Source, Study, Variable

GROUPING = ("rater", "arm", "round", "cluster")


@dataclass(frozen=True)
class Picked:
    """Positions in a file's header. A variable's ratings come in slots, each with one column or several 0/1 ones.

    `prefix` is a pattern that a tool puts before an id, and that is no part of it.
    """

    item: tuple[int, ...]
    keys: Mapping[str, int]
    where: tuple[int, ...]
    ratings: tuple[tuple[tuple[int, ...], ...], ...]
    prefix: str | None = None

    @property
    def rated(self) -> list[int]:
        return [at for slots in self.ratings for slot in slots for at in slot]

    @property
    def title(self) -> int | None:
        """Where a row says what it is: in its id, or else in a first column that the study does not read."""
        if self.item:
            return min(self.item)
        return None if 0 in (*self.rated, *self.keys.values(), *self.where) else 0

    def id_part(self, at: int) -> pl.Expr:
        """Without the spaces around it, and in one Unicode form. Plain ASCII is spared that slow step."""
        text = pl.col(str(at)).str.strip_chars()
        text = text.str.replace(self.prefix, "") if self.prefix else text
        return text.map_batches(_composed, pl.String, is_elementwise=True)


def _composed(texts: pl.Series) -> pl.Series:
    return texts if texts.str.len_bytes().sum() == texts.str.len_chars().sum() else texts.str.normalize("NFC")


def is_wide(study: Study) -> bool:
    """Whether a row holds every rater's rating, each in its slot. Otherwise a row has one slot, and a rater."""
    return not (study.columns.rater or study.tool or any(source.rater for source in study.sources))


def listed_raters(study: Study) -> tuple[str, ...]:
    """Those that the config names, with the reference. Counts have two raters even if it names none."""
    if not study.raters:
        return ("R1", "R2") if any(source.is_table for source in study.sources) else ()
    return tuple(dict.fromkeys([*study.raters, *([study.reference] if study.reference else [])]))


def _keys(study: Study, source: Source) -> tuple[tuple[str, ...], dict[str, str]]:
    item = study.columns.item or ((EXPORTS[study.tool].item,) if study.tool else ())
    keys = {role: name for role in GROUPING if (name := getattr(study.columns, role))}
    if study.tool and study.tool != "doccano" and source.rater is None:
        keys.setdefault("rater", "annotator")
    return item, keys


def _slots(study: Study, source: Source, variable: Variable) -> list[list[str]] | None:
    """The names of a variable's columns, or None if the config leaves that to the file."""
    wide, rating = is_wide(study), variable.rating
    if rating is None and variable.name is None and not wide:
        return None
    default = "{variable}" if not wide else "{rater}" if variable.name is None else "{variable}_{rater}"
    patterns = list(rating.values()) if isinstance(rating, Mapping) else [rating or default]
    return [
        [pattern.replace("{variable}", variable.name or "").replace("{rater}", rater) for pattern in patterns]
        for rater in (listed_raters(study) if wide else [source.rater or ""])
    ]


def reading_for(study: Study, source: Source) -> Reading:
    item, keys = _keys(study, source)
    others = frozenset([*item, *keys.values(), *study.where])
    slots = [slot for variable in study.variables for slot in _slots(study, source, variable) or ()]
    sheet = study.sheet
    for field in ("rater", "arm", "round"):
        sheet = sheet and sheet.replace(f"{{{field}}}", getattr(source, field) or "")
    return Reading(
        wanted=others.union(*slots),
        keys=others,
        categories=frozenset(label for v in study.variables for label in (*v.categories, *v.recode)),
        sheet=sheet,
        encoding=study.encoding,
        reference=study.reference,
        confirmed=study.confirmed,
        has_scores=any(variable.type == "continuous" for variable in study.variables),
    )


def pick(study: Study, source: Source, sheet: Sheet) -> Picked:
    matcher, names = Matcher(sheet.header), [name for name in sheet.header if name.strip()]
    item, keys = _keys(study, source)
    slots = [_slots(study, source, variable) for variable in study.variables]
    rated = [name for own in slots for slot in own or () for name in slot]
    wanted = list(dict.fromkeys([*item, *keys.values(), *study.where, *rated]))
    found = {name: matcher.candidates(name) for name in wanted}
    problems = [
        f"{sheet.name}: {len(at)} columns are named {quoted(name)} (numbers {', '.join(str(i + 1) for i in at[:5])}). "
        "Rename or remove the extra ones."
        for name, at in found.items()
        if len(at) > 1
    ]
    if absent := [name for name, at in found.items() if not at]:
        free = [name for index, name in enumerate(sheet.header) if [index] not in found.values()]
        problems.append(
            f"{sheet.name}: no column {listing(absent)}.{suggestion(absent[0], free)} Its columns are "
            f"{listing(names, 20) or 'none'}. Correct the file's header, or the names in {study.config_name}."
            + (" Every file needs every column, even if a rater's is empty." if len(study.sources) > 1 else "")
        )
    if problems:
        raise InputError(*problems)
    position = {name: at[0] for name, at in found.items()}
    taken = [position[name] for name in [*item, *keys.values(), *study.where]]
    ratings = tuple(
        tuple(tuple(position[name] for name in slot) for slot in own) if own else ((_only_other(study, sheet, taken),),)
        for own in slots
    )
    for own in ratings:
        columns = [column for slot in own for column in slot]
        if len(set(columns)) < len(columns):
            twice = next(sheet.header[column] for column in columns if columns.count(column) > 1)
            raise InputError(
                f"{sheet.name}: column {quoted(twice)} would be read twice. Check `raters` and `columns.rating`."
            )
    return Picked(
        tuple(position[name] for name in item),
        {role: position[name] for role, name in keys.items()},
        tuple(position[name] for name in study.where),
        ratings,
        EXPORTS[study.tool].prefix if study.tool else None,
    )


def _only_other(study: Study, sheet: Sheet, taken: list[int]) -> int:
    """The rating column that the config does not name: the export's one question, or the one column left."""
    left = [
        index
        for index, name in enumerate(sheet.header)
        if index not in taken and name.strip() and (not sheet.questions or name in sheet.questions)
    ]
    if len(left) != 1:
        raise InputError(
            f"{sheet.name}: which column holds the rating? The candidates are "
            f"{listing([sheet.header[index] for index in left]) or 'none'}. Name it with  columns: {{rating: ...}}"
        )
    if not taken and Matcher(study.variables[0].categories).candidates(title := sheet.header[left[0]]):
        raise InputError(f"{sheet.name}: the first row holds a rating ({quoted(title)}). Add a header row above it.")
    return left[0]
