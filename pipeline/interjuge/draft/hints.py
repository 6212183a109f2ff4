"""What a column seems to hold, from its name and its values."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import polars as pl

from interjuge.core import limits
from interjuge.core.kind import Kind
from interjuge.core.spelling import as_number, fold
from interjuge.kinds.categorical import NOMINAL
from interjuge.kinds.continuous import CONTINUOUS
from interjuge.kinds.multilabel import MULTILABEL
from interjuge.read.cells.labels import NOT_RATED, RefusedError, unwrapped

SAMPLE = 20_000


ROLES = {
    "rater": r"rater|annotat(o|eu)r|cod(er|eur)|lecteur|reader|"
    r"ju[d]?ge|worker|[eé]valuat(o|eu)r|observ(er|ateur)|review|user|pathologist",
    "rating": r"rating|label|grade|score|answer|r[eé]ponse|note|code|cat[eé]gor|class|diagnos|value|valeur",
    "arm": r"^(arm|bras|group|groupe|condition)$",
    "round": r"^(round|tour|wave|vague)$",
    "item": r"item|patient|(^|[^a-z])(id|no|n°)($|[^a-z])|id$|idx|case|cas$|su[bj]+e|num[eé]ro",
    "derived": r"gold|truth|consensus|major|maj$|final|adjudic",
}


@dataclass(frozen=True)
class GuessedVariable:
    """`labels` count the ratings. They are `ordered` already if they come from a table of counts."""

    name: str | None
    labels: dict[str, int]
    kind: Kind = NOMINAL
    ordered: bool = False


def sounds_like(role: str, name: str) -> bool:
    return bool(re.search(ROLES[role], name.casefold()))


def label_counts(column: pl.Series) -> dict[str, int]:
    counts = column.drop_nulls().alias("label").value_counts().sort("count", "label", descending=[True, False])
    return {label: n for label, n in counts.head(5 * limits.CATEGORIES).rows() if fold(label) not in NOT_RATED}


def kind_of(column: pl.Series) -> Kind | None:
    """Nominal for a few labels that recur, continuous for varied numbers, None for anything else."""
    labels = label_counts(column.head(SAMPLE))
    numbers = [number for label in labels if (number := as_number(label)) is not None]
    if len(numbers) >= 0.9 * len(labels) > 0 and (
        len(numbers) > 20 or (len(numbers) > 7 and any(x % 1 for x in numbers))
    ):
        is_serial = (
            len(numbers) == sum(labels.values())
            and (column.head(SAMPLE).cast(pl.Int64, strict=False).diff() == 1).mean() == 1
        )
        return None if is_serial else CONTINUOUS
    distinct = len(set(map(fold, labels)))
    if 0 < distinct <= min(max(sum(labels.values()) * 0.6, 3), limits.CATEGORIES):
        return NOMINAL
    return CONTINUOUS if len(numbers) == len(labels) > 0 and sounds_like("rater", column.name) else None


def question(name: str | None, columns: Sequence[pl.Series]) -> GuessedVariable:
    cells = pl.concat([column.alias("label") for column in columns])
    labels: Counter[str] = Counter()
    several = False
    found = label_counts(cells)
    for text, count in found.items():
        listed = [part.strip() for part in re.split("[;|#]", text)]
        try:
            inner = unwrapped(text)
        except RefusedError:
            continue
        parts = (listed if all(part in found for part in listed) else [text]) if inner is None else inner
        several |= len(parts) > 1
        labels.update(dict.fromkeys(parts, count))
    kind = MULTILABEL if several else kind_of(cells) or NOMINAL
    return GuessedVariable(name, labels, kind)


def questions_in(table: pl.DataFrame, names: Sequence[str]) -> list[GuessedVariable]:
    return [question(name if len(names) > 1 else None, [table[name]]) for name in names]


def alike(table: pl.DataFrame, names: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs of columns that could be two raters: they draw on the same labels, or their scores go together."""
    sample = table.head(SAMPLE)
    kinds = {name: kind for name in names[:400] if (kind := kind_of(sample[name]))}
    labels = {name: set(map(fold, label_counts(sample[name]))) for name, kind in kinds.items() if not kind.has_scores}
    scores = {
        name: sample[name].str.replace(",", ".").cast(pl.Float64, strict=False) for name in kinds if name not in labels
    }

    def are_alike(a: str, b: str) -> bool:
        if a in labels and b in labels:
            return (
                len(labels[a] & labels[b]) > min(len(labels[a]), len(labels[b])) / 2
                and len(labels[a] & labels[b]) >= len(labels[a] | labels[b]) / 3
            )
        return a in scores and b in scores and 0.3 < (pl.select(pl.corr(scores[a], scores[b])).item() or 0) <= 1

    return [pair for pair in combinations(kinds, 2) if are_alike(*pair)]


def id_column(table: pl.DataFrame, names: Sequence[str]) -> str | None:
    keys = [name for name in table.columns if sounds_like("arm", name) or sounds_like("round", name)]
    unique = [
        n
        for n in names
        if n not in keys and table.select(n, *keys).n_unique() >= 0.95 * table.height and not table[n].null_count()
    ]
    named = [name for name in unique if sounds_like("item", name)]
    return next(iter(named or [name for name in unique if not kind_of(table[name])]), None)


def agree(table: pl.DataFrame, first: str, second: str) -> bool:
    """Whether two columns hold the same label well above chance, as two raters do and two questions seldom."""
    both = table.select(first, second).drop_nulls().head(SAMPLE)
    counts = [label_counts(column) for column in both]
    chance = sum(n * counts[1].get(label, 0) for label, n in counts[0].items()) / max(both.height, 1) ** 2
    return (both[first] == both[second]).sum() / max(both.height, 1) > chance + 0.3 * (1 - chance)
