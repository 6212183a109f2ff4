"""From coded rows to meaningful ones: filter them, name their rater and group, and read their ratings."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from interjuge import limits
from interjuge.arrays import Array, lookup, narrowest
from interjuge.errors import InputError, listing, plural, quoted, suggestion
from interjuge.load import names
from interjuge.load.checks import quotes, row_lengths
from interjuge.load.checks.rater_names import mistyped
from interjuge.load.columns import is_wide, listed_raters
from interjuge.load.labels import MISSING, REFUSED, Meanings, categories_of
from interjuge.load.positions import paired_by_row
from interjuge.load.rows import CodedRows
from interjuge.load.scores import scores_of
from interjuge.load.sheet import JOINT, STORED
from interjuge.spelling import Matcher, fold
from interjuge.study import Study

MOST_SPELLINGS = {"nominal": 5 * limits.CATEGORIES, "ordinal": 5 * limits.CATEGORIES, "multilabel": 200_000}
SHOWN_LABELS = 8


@dataclass(frozen=True, eq=False)
class Cleaned:
    """In `rows`, `rater` and `group` are now positions among the names, and the rating columns hold levels."""

    rows: CodedRows
    raters: tuple[str, ...]
    arms: tuple[str | None, ...]
    rounds: tuple[str | None, ...]
    meanings: tuple[Meanings, ...]
    recoded: tuple[Mapping[str, int], ...]
    dropped: Mapping[str, int]

    def slots(self, variable: int) -> list[str]:
        return _slots(self.rows, variable)


def _slots(rows: CodedRows, variable: int) -> list[str]:
    return [f"{variable}/{slot}" for slot in range(len(rows.files[0].picked.ratings[variable]))]


def clean(rows: CodedRows, study: Study) -> Cleaned:
    dropped: Counter[str] = Counter()
    problems: list[str] = []

    def drop(reason: str, unwanted: Array) -> None:
        nonlocal rows
        if unwanted.any():
            dropped[reason] += rows.count(unwanted)
            rows = rows.only(~unwanted)

    for fault, problem in row_lengths.PROBLEMS.items():
        if "fault" in rows and (faulty := rows["fault"] == fault).any():
            problems.append(f"{rows.place(np.flatnonzero(faulty))}: {problem}")
    if "swallowed" in rows and rows["swallowed"].any():
        problems.append(f"{rows.place(np.flatnonzero(rows['swallowed']))}: {quotes.PROBLEM}")
    if "fault" in rows:
        if study.pair_by or rows["fault"].all():
            raise InputError(*problems)
        drop("refused", rows["fault"] > 0)
    if study.pair_by:
        rows = paired_by_row(rows, study)
    drop("empty", _blank(rows, study))
    if study.where:
        drop("filtered", ~names.wanted_rows(rows, study))
    raters = listed_raters(study)
    if not is_wide(study):
        raters, position = _raters(rows, study, problems)
        if study.columns.rater and not study.tool and "rater_names" not in study.confirmed:
            problems += mistyped(rows, listed_raters(study))
        for name in {"rater", "rater/author"} & rows.columns.keys():
            rows = rows.with_column(name, lookup(position, rows[name]))
        drop("other_raters", rows["rater"] == names.UNLISTED)
    meanings, recoded = [], []
    for index in range(len(study.variables)):
        rows, found, merged = _read_ratings(rows, study, index, problems)
        meanings.append(found)
        recoded.append(merged)
    groups: dict[str, tuple[str | None, ...]] = {"arm": (None,), "round": (None,)}
    for role in (role for role in groups if role in rows):
        groups[role], rows = _groups(rows, role, study.arms if role == "arm" else study.rounds, problems)
    drop("empty", _without_key(rows, study, problems))
    if problems:
        raise InputError(*problems)
    group = np.zeros(len(rows), np.int8) if "arm" not in rows else rows["arm"]
    if "round" in rows:
        group = group + rows["round"].astype(np.int32) * len(groups["arm"])
    kept = {
        name: column
        for name, column in rows.columns.items()
        if name not in (*groups, "filled", "swallowed") and " " not in name
    }
    rows = replace(rows, columns=kept | {"group": group})
    return Cleaned(rows, raters, groups["arm"], groups["round"], tuple(meanings), tuple(recoded), dropped)


def _blank(rows: CodedRows, study: Study) -> Array:
    """Rows with neither an id nor anything in a rating column. If blanks count, so does a row that is there."""
    blank: Array = rows["item"] == 0 if "item" in rows else np.ones(len(rows), bool)
    if study.counts_blanks and "item" not in rows:
        blank &= ~rows["filled"]
    for index in range(len(study.variables)):
        if blank.any():
            empty = (rows.vocabulary(str(index)).str.replace_all(JOINT, "").str.strip_chars() == "").to_numpy()
            for slot in _slots(rows, index):
                blank &= empty[rows[slot]]
    return blank


def _raters(rows: CodedRows, study: Study, problems: list[str]) -> tuple[tuple[str, ...], Array]:
    listed = listed_raters(study)
    raters, position = names.named(rows, "rater", listed)
    present = set(position[rows.used("rater")].tolist())
    absent = [name for index, name in enumerate(listed) if index not in present]
    if study.reference and not listed:
        if (index := Matcher(raters).find(study.reference)) is None:
            absent.append(study.reference)
        else:
            raters = (*raters[:index], study.reference, *raters[index + 1 :])
    problems += [names.unknown(rows, "rater", name) for name in absent]
    if study.tool and not listed and raters:
        idle = _no_raters(rows, study, raters, position)
        kept = np.cumsum(~idle) - 1
        position = np.where(position < 0, position, np.where(idle, names.UNLISTED, kept)[np.maximum(position, 0)])
        raters = tuple(name for name, is_idle in zip(raters, idle, strict=True) if not is_idle)
    return raters, position


def _no_raters(rows: CodedRows, study: Study, raters: tuple[str, ...], position: Array) -> Array:
    """In a tool's export: members who never labelled anything."""
    active = np.zeros(len(position), bool)
    for index in range(len(study.variables)):
        labelled = ~rows.vocabulary(str(index)).is_in(["", "[]"]).to_numpy()
        active[rows["rater"][labelled[rows[f"{index}/0"]]]] = True
    return ~np.isin(np.arange(len(raters)), position[active])


def _read_ratings(
    rows: CodedRows, study: Study, index: int, problems: list[str]
) -> tuple[CodedRows, Meanings, Counter[str]]:
    variable, slots = study.variables[index], _slots(rows, index)
    vocabulary, used = rows.vocabulary(str(index)), rows.used(*slots)
    texts = vocabulary[used]
    if len(used) > MOST_SPELLINGS.get(variable.type, len(used)):
        raise InputError(
            f"{rows.files[0].sheet.name}, {_column(rows, index, 0)}: {len(used):,} different values, such as "
            f"{listing(texts.tail(3).to_list())}. That is not a set of categories. Check `columns.rating` and "
            "`raters`, or set `type: continuous` for measurements."
        )
    if variable.type == "continuous":
        found = scores_of(texts, variable, study.decimal)
    else:
        found = categories_of(texts, variable, study.tool == "doccano")
    if variable.range and found.scores is not None:
        found = _within(found, found.scores, variable.range)
    level = np.full(len(vocabulary), MISSING, narrowest(found.levels))
    level[used] = found.level
    recoded: Counter[str] = Counter()
    for slot, name in enumerate(slots):
        for at, labels in found.recoded.items():
            recoded.update({label: rows.count(rows[name] == used[at]) for label in labels})
        values = lookup(level, rows[name])
        if found.advice and (values == REFUSED).any():
            advice = {int(used[at]): text for at, text in found.advice.items()}
            problems.append("\n".join(_refusals(rows, study, index, slot, np.flatnonzero(values == REFUSED), advice)))
        rows = rows.with_column(name, values)
    return rows, found, recoded


def _within(found: Meanings, scores: Array, bounds: tuple[float, float]) -> Meanings:
    outside = np.flatnonzero((found.level >= 0) & ((scores < bounds[0]) | (scores > bounds[1]))[found.level.clip(0)])
    advice = {
        at: f'It is outside the `range`. Correct it; or, if it means "not rated", add  missing: [{score:.10g}]'
        for at, score in zip(outside[:1_000].tolist(), scores[found.level[outside]].tolist(), strict=False)
    }
    found.level[outside] = REFUSED
    return replace(found, advice={**found.advice, **advice})


def _column(rows: CodedRows, index: int, slot: int, position: int = 0) -> str:
    file = next(rows.by_file(np.array([position])))[0]
    titles = [file.sheet.header[at] for at in file.picked.ratings[index][slot]]
    return (
        f"labels of the {titles[0]}"
        if file.source.is_table
        else f"column{'s' * (len(titles) > 1)} {listing(titles, 3)}"
    )


def _refusals(
    rows: CodedRows, study: Study, index: int, slot: int, bad: Array, advice: Mapping[int, str]
) -> Iterator[str]:
    variable, codes = study.variables[index], rows[f"{index}/{slot}"][bad]
    file, count = next(rows.by_file(bad[:1]))[0], rows.count(bad)
    expected = "numeric" if variable.type == "continuous" else f"among the categories ({listing(variable.categories)})"
    if variable.range:
        expected = f"a number from {variable.range[0]:.10g} to {variable.range[1]:.10g}"
    found = f"{plural(count, 'rating')} {'is' if count == 1 else 'are'} not {expected}."
    yield f"{file.sheet.name}, {_column(rows, index, slot, bad[0])}: {found}"
    shown = [code for code in dict.fromkeys(codes[:100_000].tolist()) if code in advice]
    header = JOINT.join(file.sheet.header[at] for at in file.picked.ratings[index][slot])
    for code in shown[:SHOWN_LABELS]:
        text = rows.vocabulary(str(index))[code].removeprefix(STORED)
        remedy = "This row repeats the header. Remove it." if fold(text) == fold(header) else advice[code]
        yield f"  {quoted(text.replace(JOINT, ','))} in {rows.place(bad[codes == code])}. {remedy}"
    if len(shown) > SHOWN_LABELS:
        yield "  ... and other values."


def _groups(
    rows: CodedRows, role: str, listed: tuple[str, ...], problems: list[str]
) -> tuple[tuple[str, ...], CodedRows]:
    found, position = names.named(rows, role, listed)
    for code in np.flatnonzero(position == names.UNLISTED)[:SHOWN_LABELS].tolist():
        text = rows.vocabulary(role)[code]
        problems.append(
            f"{rows.place(np.flatnonzero(rows[role] == code))}: {quoted(text)} is not among the `{role}s` "
            f"({listing(listed)}).{suggestion(text, listed)} Correct it, add it there, or leave it out with `where`."
        )
    if role == "round" and not listed and not names.in_plain_order(found):
        problems.append(
            f"{rows.files[0].sheet.name}: the order of the rounds ({listing(found)}) is not clear from their "
            "names. List them from first to last under `rounds`, or number them."
        )
    if role == "round":  # a round that is listed and still to come is not the last one
        found = found[: max(position.max(), 0) + 1]
    return found or ("",), rows.with_column(role, lookup(position, rows[role]))


def _ways_out(role: str, study: Study) -> str:
    if role == "rater" and study.tool:
        return "If the export does not say who rated, give each rater's file under `ratings`."
    how = "add  confirmed: [ids]" if role in ("item", "cluster") else f"list the {role}s in the config."
    return f"If NA is a real {'id' if role == 'item' else role}, {how}"


def _without_key(rows: CodedRows, study: Study, problems: list[str]) -> Array:
    """Rows that lack an id, a rater, an arm, a round or a cluster. They are a problem if they hold a rating."""
    lacking = np.zeros(len(rows), bool)
    for role in (role for role in ("item", "rater", "arm", "round", "cluster") if role in rows):
        blank = rows[role] == (0 if role in ("item", "cluster") else names.BLANK)
        if not blank.any():
            continue
        lacking |= blank
        at = np.flatnonzero(blank)
        slots = [slot for index in range(len(study.variables)) for slot in _slots(rows, index)]
        if len(rated := at[np.any([rows[slot][at] >= 0 for slot in slots], axis=0)]):
            what = "item id" if role == "item" else role
            problems.append(
                f"{rows.place(rated)}: a rating, but no {what}. Write the {what} out on every row (NA and ditto "
                f"marks are none), or remove the row. {_ways_out(role, study)}"
            )
    return lacking
