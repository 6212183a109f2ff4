"""Two raters' labels, as sequences given from Python, to a square table of counts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from typing import Any

from interjuge.config.tables import is_label
from interjuge.config.tree import from_python
from interjuge.core import limits
from interjuge.core.problem import nearest, problem
from interjuge.core.spelling import Matcher, as_number, fold, natural
from interjuge.errors import InputError


def is_sequence(given: Any) -> bool:
    """Of labels, and so neither a table nor a single value."""
    if isinstance(given, str | bytes | Mapping | set | frozenset) or hasattr(given, "columns"):
        return False
    if not isinstance(given, Sized) or not isinstance(given, Iterable) or getattr(given, "ndim", 1) != 1:
        return False
    first = next(iter(given), None)
    return isinstance(first, str) or not isinstance(first, Iterable) or getattr(first, "ndim", None) == 0


def declared_in(column: Any) -> list[str] | None:
    """The categories of a Polars Enum, or of an ordered pandas Categorical."""
    kind = getattr(column, "dtype", column)
    is_declared = type(kind).__name__ == "Enum" or getattr(kind, "ordered", False) is True
    return [label.removesuffix(".0") for label in from_python(kind.categories)] if is_declared else None


def crossed(first: Any, second: Any, categories: Any, is_weighted: bool) -> list[list[int]]:
    """On the items that both rated. None, NaN and a blank are no rating."""
    pairs = _pairs(first, second)
    if categories is None and (own := declared_in(first)) == declared_in(second):
        categories = own
    used = [dict.fromkeys(pair[side] for pair in pairs) for side in (0, 1)]
    labels = _in_order(used, is_weighted) if categories is None else from_python(categories)
    if not isinstance(labels, list) or len({label for label in labels if isinstance(label, str)}) < len(labels):
        raise InputError(problem("python.categories"))
    if len(labels) > limits.CATEGORIES:
        raise InputError(problem("python.many_labels", count=len(labels), limit=limits.CATEGORIES))
    matcher, size = Matcher(labels), max(len(labels), 2)
    counts = [[0] * size for _ in range(size)]
    for pair, count in pairs.items():
        row, column = found = [matcher.find(label) for label in pair]
        if row is None or column is None:
            label = pair[found.index(None)]
            raise InputError(problem("python.undeclared", label=label, near=nearest(label, labels), labels=labels))
        counts[row][column] += count
    return counts


def _pairs(first: Any, second: Any) -> Counter[tuple[str, str]]:
    if not is_sequence(second):
        raise InputError(problem("python.second"))
    if len(first) != len(second):
        raise InputError(problem("python.lengths", first=len(first), second=len(second)))
    if hasattr(first, "iloc") and hasattr(second, "iloc") and not first.index.equals(second.index):
        raise InputError(problem("python.indexes"))
    lists = (
        own.to_list() if hasattr(own, "to_list") else own.tolist() if hasattr(own, "tolist") else own
        for own in (first, second)
    )
    try:
        given = Counter(zip(*lists, strict=True))
    except TypeError:
        raise InputError(problem("python.not_labels")) from None
    pairs: Counter[tuple[str, str]] = Counter()
    for (a, b), count in given.items():
        if all(is_label(label) and str(label).strip() for label in (a, b)):
            pairs[str(a), str(b)] += count
    if not pairs:
        raise InputError(problem("python.nothing_paired"))
    return pairs


def _in_order(used: list[dict[str, None]], is_weighted: bool) -> list[str]:
    """Only whole numbers show an order that weights can use. A step that nobody chose still counts."""
    first, second = (set(map(fold, side)) for side in used)
    if len(first) > 1 and len(second) > 1 and first.isdisjoint(second):
        raise InputError(problem("python.disjoint", first=list(used[0]), second=list(used[1])))
    labels = sorted(first | second, key=natural)
    if not is_weighted:
        return labels
    steps = [int(label) for label in labels if as_number(label) is not None and "." not in label]
    if len(steps) < len(labels) or max(steps) - min(steps) >= limits.CATEGORIES:
        raise InputError(problem("python.no_order", labels=labels))
    return list(map(str, range(min(steps), max(steps) + 1)))
