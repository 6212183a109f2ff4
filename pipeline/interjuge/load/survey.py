"""What unseen rating files seem to hold. These are guesses, so only `interjuge init` uses them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

import polars as pl

from interjuge import limits
from interjuge.errors import InputError, each, listing
from interjuge.load.counts import TOTALS
from interjuge.load.formats import read_file
from interjuge.load.formats.records import parse
from interjuge.load.labels import NOT_RATED, unwrapped
from interjuge.load.sheet import EVERY_COLUMN, Reading, Sheet
from interjuge.load.tools import EXPORTS, read_export
from interjuge.load.unpack import format_of, opened, reading
from interjuge.spelling import as_number, fold, fold_name
from interjuge.study import Tool

SAMPLE = 20_000
ROLES = {
    "rater": r"rater|annotat(o|eu)r|cod(er|eur)|lecteur|reader|ju[d]?ge|worker|[eé]valuat(o|eu)r|observ(er|ateur)|review|user|pathologist",
    "rating": r"rating|label|grade|score|answer|r[eé]ponse|note|code|cat[eé]gor|class|diagnos|value|valeur",
    "arm": r"^(arm|bras|group|groupe|condition)$",
    "round": r"^(round|tour|wave|vague)$",
    "item": r"item|patient|(^|[^a-z])(id|no|n°)($|[^a-z])|id$|idx|case|cas$|su[bj]+e|num[eé]ro",
    "derived": r"gold|truth|consensus|major|maj$|final|adjudic",
}


@dataclass(frozen=True)
class Question:
    """`labels` count the ratings. They are `ordered` already if they come from a table of counts."""

    name: str | None
    labels: dict[str, int]
    type: str = "nominal"
    ordered: bool = False


@dataclass(frozen=True)
class Survey:
    """`owners` name the rater of each file. `groups` are columns that could be arms, `decisions` config lines."""

    shape: str
    questions: Sequence[Question]
    paths: Sequence[Path] = ()
    tool: Tool | None = None
    owners: Sequence[str] = ()
    raters: Sequence[str] = ()
    columns: dict[str, str] = field(default_factory=dict)
    groups: Sequence[str] = ()
    decisions: Sequence[str] = ()


def survey(paths: Sequence[Path], sheet: str | None) -> Survey:
    options, tool = Reading(sheet=sheet), _tool(paths[0])
    read = each(lambda path: read_export(tool, path, options) if tool else [read_file(path, options)], paths)
    sheets = [sheet for own in read for sheet in own]
    tables = [_table(sheet) for sheet in sheets]
    shared = [name for name in tables[0].columns if all(name in table.columns for table in tables)]
    whole = pl.concat([table.select(shared) for table in tables]) if shared else pl.DataFrame()
    if tool:
        questions = [name for name in sheets[0].questions if name in shared]
        found: Survey | None = (
            Survey(f"an export of {tool}", _named(whole, questions), tool=tool) if questions else None
        )
    elif len(paths) == 1:
        found = _counts(sheets[0]) or _long(whole) or _wide(whole)
    else:
        found = _long(whole) or _per_rater(tables, paths) or _wide(whole)
    if found is None:
        raise InputError(
            f"{sheets[0].name}: cannot tell which columns hold ratings, among {listing(sheets[0].header, 20)}. "
            "Give one file with a column for each rater or a row for each rating, or one file for each rater."
        )
    return replace(found, paths=paths)


def _tool(path: Path) -> Tool | None:
    if format_of(path) not in (".json", ".jsonl", ".ndjson"):
        return "doccano" if format_of(path) == ".zip" else None
    with reading(path.name):
        first = next(parse(path.name, opened(path), Reading())[0], (0, {}))[1]
    return next((tool for tool, export in EXPORTS.items() if export.recognises(first)), None)


def _table(sheet: Sheet) -> pl.DataFrame:
    """The columns that have a name of their own, without the empty rows."""
    names = [name.strip() for name in sheet.header]
    uses = Counter(map(fold, names))
    cells = [
        pl.col(str(i)).replace("", None).alias(name)
        for i, name in enumerate(names)
        if name and uses[fold(name)] == 1
    ]
    table = sheet.settled(
        lambda way: way.frame.select(cells).collect(engine="streaming", optimizations=EVERY_COLUMN)
    )[1]
    return table.filter(pl.any_horizontal(pl.all().is_not_null())) if cells else table


def _is(role: str, name: str) -> bool:
    return bool(re.search(ROLES[role], name.casefold()))


def _labels(column: pl.Series) -> dict[str, int]:
    counts = (
        column.drop_nulls().alias("label").value_counts().sort("count", "label", descending=[True, False])
    )
    return {
        label: n for label, n in counts.head(5 * limits.CATEGORIES).rows() if fold(label) not in NOT_RATED
    }


def _kind(column: pl.Series) -> str | None:
    """`nominal` for a few labels that recur, `continuous` for varied numbers, None for anything else."""
    labels = _labels(column.head(SAMPLE))
    numbers = [number for label in labels if (number := as_number(label)) is not None]
    if len(numbers) >= 0.9 * len(labels) > 0 and (
        len(numbers) > 20 or (len(numbers) > 7 and any(x % 1 for x in numbers))
    ):
        is_serial = (
            len(numbers) == sum(labels.values())
            and (column.head(SAMPLE).cast(pl.Int64, strict=False).diff() == 1).mean() == 1
        )
        return None if is_serial else "continuous"
    distinct = len(set(map(fold, labels)))
    if 0 < distinct <= min(max(sum(labels.values()) * 0.6, 3), limits.CATEGORIES):
        return "nominal"
    return "continuous" if len(numbers) == len(labels) > 0 and _is("rater", column.name) else None


def _question(name: str | None, columns: Sequence[pl.Series]) -> Question:
    cells = pl.concat([column.alias("label") for column in columns])
    labels: Counter[str] = Counter()
    several = False
    found = _labels(cells)
    for text, count in found.items():
        listed = [part.strip() for part in re.split("[;|#]", text)]
        parts = (
            (listed if all(part in found for part in listed) else [text])
            if (inner := unwrapped(text)) is None
            else inner
        )
        several |= len(parts) > 1
        labels.update(dict.fromkeys(parts, count))
    return Question(
        name, labels, "multilabel" if several else "continuous" if _kind(cells) == "continuous" else "nominal"
    )


def _named(table: pl.DataFrame, names: Sequence[str]) -> list[Question]:
    return [_question(name if len(names) > 1 else None, [table[name]]) for name in names]


def _counts(sheet: Sheet) -> Survey | None:
    labels = [name.strip() for name in sheet.header[1:] if name.strip() and fold(name) not in TOTALS]
    rows = [
        row
        for row in sheet.head(limits.CATEGORIES + 2)[1].rows()
        if row and row[0] and fold(row[0]) not in TOTALS
    ]
    sides = {fold(row[0]) for row in rows}
    if (
        len(labels) < 2
        or len(sides) != len(rows)
        or len(sides & set(map(fold, labels))) <= max(len(rows), len(labels)) / 2
    ):
        return None
    labels += [row[0].strip() for row in rows if fold(row[0]) not in map(fold, labels)]
    return Survey(
        "a table of counts", [Question(None, dict.fromkeys(labels, 1), ordered=True)], raters=("A", "B")
    )


def _long(table: pl.DataFrame) -> Survey | None:
    """An id that recurs, and a rater column that tells its rows apart."""
    distinct = {name: table[name].n_unique() for name in table.columns}
    named = [name for name in table.columns if _is("rater", name)]
    rounds = [name for name in table.columns if _is("round", name)]
    candidates = sorted(table.columns, key=lambda name: (not _is("item", name), -distinct[name]))
    if len(named) > 1 and _alike(table, named):
        return None
    for rater in named or [name for name in table.columns if distinct[name] <= 50 and name not in rounds][:8]:
        for item in [
            name for name in candidates if name != rater and 1 < distinct[name] <= 0.9 * table.height
        ][:4]:
            seats = table.select(*{item, rater, *rounds}).n_unique()
            if (
                distinct[rater] > 1
                and seats >= (0.9 if named else 1) * table.height
                and (named or distinct[item] > distinct[rater])
            ):
                others = [
                    name
                    for name in table.columns
                    if name not in (item, rater, *rounds) and _kind(table[name])
                ]
                varying = [
                    name for name in others if table.select(item, name).n_unique() > distinct[item]
                ] or others
                rated = [name for name in varying if _is("rating", name)] or [
                    name for name in varying if not _is("arm", name)
                ]
                if rated and (named or not _alike(table, [rater, *others])):
                    columns = {"item": item, "rater": rater} | (
                        {"rating": rated[0]} if len(rated) == 1 else {}
                    )
                    return _completed(
                        Survey("long, one row for each rating", _named(table, rated), columns=columns),
                        table,
                        rated,
                    )
    return None


def _alike(table: pl.DataFrame, names: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs of columns that could be two raters: they draw on the same labels, or their scores go together."""
    sample = table.head(SAMPLE)
    kinds = {name: kind for name in names[:400] if (kind := _kind(sample[name]))}
    labels = {
        name: set(map(fold, _labels(sample[name]))) for name, kind in kinds.items() if kind == "nominal"
    }
    scores = {
        name: sample[name].str.replace(",", ".").cast(pl.Float64, strict=False)
        for name in kinds
        if name not in labels
    }

    def are_alike(a: str, b: str) -> bool:
        if a in labels and b in labels:
            return (
                len(labels[a] & labels[b]) > min(len(labels[a]), len(labels[b])) / 2
                and len(labels[a] & labels[b]) >= len(labels[a] | labels[b]) / 3
            )
        return (
            a in scores and b in scores and 0.3 < (pl.select(pl.corr(scores[a], scores[b])).item() or 0) <= 1
        )

    return [pair for pair in combinations(kinds, 2) if are_alike(*pair)]


def _wide(table: pl.DataFrame) -> Survey | None:
    names = [
        name for name in table.columns if not any(_is(role, name) for role in ("arm", "round", "derived"))
    ]
    named = [name for name in names if _is("rater", name) and table[name].n_unique() <= limits.CATEGORIES]
    pairs = list(combinations(named, 2)) if table.height < 20 and len(named) > 1 else _alike(table, names)
    linked = [name for name in names if any(name in pair for pair in pairs)]
    if not pairs:
        return None
    for pattern in ("{variable}_{rater}", "{rater}_{variable}"):
        grid = [
            name.rsplit("_", 1) if pattern[1] == "v" else name.split("_", 1)[::-1]
            for name in linked
            if "_" in name
        ]
        variables, raters = (list(dict.fromkeys(cell[side] for cell in grid)) for side in (0, 1))
        columns = {v: [pattern.format(variable=v, rater=r) for r in raters] for v in variables}
        if (
            len(variables) > 1 < len(raters)
            and len(grid) == len(variables) * len(raters)
            and all(tuple(own[:2]) in pairs for own in columns.values())
            and not all(_is("rater", v) for v in variables)
        ):
            questions = [_question(name, [table[column] for column in own]) for name, own in columns.items()]
            found = Survey(
                "wide, one column for each variable and rater",
                questions,
                raters=raters,
                columns={"rating": pattern},
            )
            return _completed(found, table, linked)
    centre = max(linked, key=lambda name: (_is("rater", name), sum(name in pair for pair in pairs)))
    raters = [name for name in linked if name == centre or (name, centre) in pairs or (centre, name) in pairs]
    raters = named if len(named := [name for name in raters if _is("rater", name)]) > 1 else raters
    found = Survey(
        "wide, one column for each rater", [_question(None, [table[name] for name in raters])], raters=raters
    )
    return _completed(found, table, raters)


def _per_rater(tables: Sequence[pl.DataFrame], paths: Sequence[Path]) -> Survey | None:
    """Files that list the same items, or that have no ids and the same length."""
    shared = [name for name in tables[0].columns if all(name in table.columns for table in tables)]
    item = _item(tables[0], shared)
    if item:
        common = tables[0][item].is_in(tables[1][item].implode()).sum()
        if common < min(tables[0].height, tables[1].height) / 3:
            return None
    whole = pl.concat([table.select(shared) for table in tables])
    rated = [
        name
        for name in shared
        if name != item and _kind(whole[name]) and not (_is("arm", name) or _is("round", name))
    ]
    if len(rated) > 1 and all(_is("rater", name) for name in rated):
        return None
    if item:
        rated = [
            name for name in rated if whole.select(item, name).n_unique() > whole[item].n_unique()
        ] or rated
    stems = [path.name.split(".")[0] for path in paths]
    owners = (
        stems if len(set(map(fold_name, stems))) == len(stems) else [f"R{n + 1}" for n in range(len(stems))]
    )
    columns = ({"item": item} if item else {}) | ({"rating": rated[0]} if len(rated) == 1 else {})
    decisions = [] if item else ["pair_by: row  # CONFIRM: every file lists the same items in the same order"]
    if not rated:  # each file may name its one rating column in its own way
        own = [[name for name in table.columns if name != item] for table in tables]
        if any(len(names) != 1 for names in own):
            return None
        questions = [_question(None, [table[names[0]] for table, names in zip(tables, own, strict=True)])]
        return Survey(
            "one file for each rater", questions, owners=owners, columns=columns, decisions=decisions
        )
    found = Survey(
        "one file for each rater", _named(whole, rated), owners=owners, columns=columns, decisions=decisions
    )
    return _completed(found, tables[0].select(shared), rated)


def _item(table: pl.DataFrame, names: Sequence[str]) -> str | None:
    keys = [name for name in table.columns if _is("arm", name) or _is("round", name)]
    unique = [
        n
        for n in names
        if n not in keys
        and table.select(n, *keys).n_unique() >= 0.95 * table.height
        and not table[n].null_count()
    ]
    named = [name for name in unique if _is("item", name)]
    return next(iter(named or [name for name in unique if not _kind(table[name])]), None)


def _completed(found: Survey, table: pl.DataFrame, rated: Sequence[str]) -> Survey:
    """With the id, the arm and the round, and what the user must decide about ids that recur."""
    others = [name for name in table.columns if name not in (*rated, *found.columns.values())]
    columns = dict(found.columns)
    if "item" not in columns and not found.owners and (item := _item(table, others)):
        columns = {"item": item} | columns
    for role in ("arm", "round"):
        columns |= {role: name for name in others if _is(role, name) and not table[name].null_count()}
    groups = [
        n
        for n in others
        if "arm" not in columns
        and n not in columns.values()
        and 1 < table[n].n_unique() <= min(50, table.height / 4)
    ]
    decisions = list(found.decisions)
    if "item" in columns:
        split = [columns[role] for role in ("item", "arm", "round") if role in columns]
        if table.select(split).n_unique() > table[columns["item"]].n_unique():
            decisions.append(
                "same_items: true  # CONFIRM: ids recur across arms or rounds. Set false if they only start again"
            )
        if table.select(*split, *filter(None, [columns.get("rater")])).n_unique() < table.height:
            decisions.append(
                "duplicates: first  # CONFIRM: a rater has rated an item twice. Keep the first or the last"
            )
    return replace(found, columns=columns, groups=groups[:8], decisions=decisions)
