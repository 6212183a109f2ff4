"""The variables of a config, each from its own keys, then its category set's, then the top level's."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, Protocol

from interjuge.config.complaints import Complaints, Location
from interjuge.config.schema import CategorySet, Keys, Measure, Phrase, VariableSection
from interjuge.core import limits
from interjuge.core.kind import Kind
from interjuge.core.problem import Problem, nearest, problem
from interjuge.core.scales import SCALES, Scale
from interjuge.core.spelling import Matcher, as_number
from interjuge.core.study import SquareTable, Variable
from interjuge.kinds import KINDS
from interjuge.kinds.categorical import NOMINAL
from interjuge.language import LANGUAGES, in_language
from interjuge.stats.coefficients import COEFFICIENTS

_KEYS_OF_KINDS = sorted({key for kind in KINDS.values() for key in kind.keys} - {"unit"})
_KEYS_OF_CATEGORIES = ("categories", "labels", "weights", "scores")


class Complain(Protocol):
    """Of one of the variable's keys, wherever it was set."""

    def __call__(self, key: str, found: Problem, *concerns: str) -> None: ...


def variables(config: Keys, complaints: Complaints) -> tuple[Variable, ...]:
    if len(config.variables) > limits.VARIABLES:
        complaints.add(
            ("variables",), problem("variables.too_many", count=len(config.variables), limit=limits.VARIABLES)
        )
        return ()
    sections: dict[Any, VariableSection | Keys] = dict(config.variables) or {None: config}
    found = tuple(filter(None, (_variable(name, section, config, complaints) for name, section in sections.items())))
    for language in LANGUAGES:
        titles = Counter(in_language(own.titles, language) or own.name for own in found)
        if twice := [
            (own.name, title) for own in found if titles[title := in_language(own.titles, language)] > 1 and title
        ]:
            name, title = twice[-1]
            complaints.add(("variables", str(name), "title"), problem("variables.title_twice", title=title))
            break
    return found


def _variable(name: str | None, own: VariableSection | Keys, config: Keys, complaints: Complaints) -> Variable | None:
    home: Location = () if name is None else ("variables", name)
    layers: list[tuple[Location, CategorySet]] = [(home, own), ((), config)]
    if chosen := own.category_set or config.category_set:
        if chosen not in config.category_sets:
            near = nearest(chosen, config.category_sets)
            unknown = problem("variables.misspelt_set" if near else "variables.no_set", name=chosen, near=near)
            complaints.add((*home, "category_set"), unknown, "category_sets")
            return None
        layers.insert(1, (("category_sets", chosen), config.category_sets[chosen]))
    keys: dict[str, Any] = {}
    places: dict[str, Location] = {}
    for place, layer in reversed(layers):
        if layer.categories and "categories" in keys:  # other categories, so another order and other weights
            keys = {key: value for key, value in keys.items() if key not in ("type", "weights", "scores", "labels")}
        for key in Measure.model_fields:
            if (value := getattr(layer, key, None)) is not None:
                keys[key], places[key] = value, (*place, key)
    kind = KINDS[keys.get("type", NOMINAL.key)]
    # Among several variables, a top-level key is a default only for those that it can apply to.
    if any(layer.type or layer.categories for place, layer in layers if place):
        for key in _KEYS_OF_KINDS:
            if places.get(key) == (key,) and key not in kind.keys:
                keys.pop(key, None)

    def complain(key: str, found: Problem, *concerns: str) -> None:
        if name is not None or "variables" not in complaints.set_aside:
            complaints.add(places.get(key, home), found, *concerns)

    order = [place for place, _ in layers]
    depths = {key: order.index(places[key][:-1]) for key in ("labels", "categories") if key in keys}
    if isinstance(keys.get("labels"), tuple) and depths["labels"] > depths.get("categories", len(order)):
        complain("labels", problem("variables.labels.apart"), "categories")
    rating = own.rating if isinstance(own, VariableSection) else None
    variable = _checked(name, kind, keys, rating or config.columns.votes or config.columns.rating, complain)
    variable = replace(variable, titles=by_language(own.title) if isinstance(own, VariableSection) else {})
    for key, asked in (("headline", [variable.headline]), ("coefficients", variable.coefficients)):
        for coefficient in (COEFFICIENTS[k] for k in asked if k in COEFFICIENTS):
            if obstacle := coefficient.obstacle(replace(variable, kind=kind.checked_as(coefficient)), 2):
                concerns = ("type", "weights") if coefficient.weighting == "custom" else ("type",)
                complain(key, problem("variables.unfit", key=coefficient.key, obstacle=obstacle), *concerns)
    return variable


def by_language(title: Phrase) -> Mapping[str, str]:
    return title if isinstance(title, Mapping) else dict.fromkeys(LANGUAGES if title else (), str(title))


def _types(kinds: Iterable[Kind]) -> list[Problem]:
    return [problem("variables.type", kind=kind.key) for kind in kinds]


def _check_keys(kind: Kind, keys: dict[str, Any], complain: Complain) -> None:
    """Those that the kind has no use for."""
    ordered = _types(other for other in KINDS.values() if other.is_ordered)
    for key in (key for key in _KEYS_OF_KINDS if key in keys and key not in kind.keys):
        types = _types(other for other in KINDS.values() if key in other.keys)
        if key == "range":
            complain(key, problem("variables.needless_range", types=types), "type", "categories")
        elif key not in _KEYS_OF_CATEGORIES:
            complain(key, problem("variables.other_type", types=types), "type")
        elif kind.has_scores:
            complain(key, problem("variables.not_of_scores", kind=kind.key, types=ordered), "type")
    weights = keys.get("weights", "none")
    takes_matrix = kind.is_cross_tabulated or kind.has_scores
    needs_order = "scores" in keys or (not takes_matrix if isinstance(weights, tuple) else weights != "none")
    if needs_order and not kind.is_ordered:
        complain("weights" if "weights" in keys else "scores", problem("variables.unordered", types=ordered), "type")


def _checked(name: str | None, kind: Kind, keys: dict[str, Any], rating: Any, complain: Complain) -> Variable:
    categories: tuple[str, ...] = keys.get("categories", ()) if "categories" in kind.keys else ()
    categories = tuple(label if label.strip() else "" for label in categories)
    _check_categories(categories, kind, complain)
    _check_keys(kind, keys, complain)
    bounds = keys.get("range")
    if bounds is not None and "range" in kind.keys and (len(bounds) != 2 or bounds[0] >= bounds[1]):
        complain("range", problem("variables.range"))
    weights = keys.get("weights", "linear" if kind.is_ordered else "none")
    scores = keys.get("scores") or tuple(float(step + 1) for step in range(len(categories)))
    steps = {(a < b) - (a > b) for a, b in pairwise(scores)}
    if categories and (len(scores) != len(categories) or 0 in steps or len(steps) > 1):
        complain("scores", problem("variables.scores", size=len(categories)), "categories")
    numeric = tuple(number for label in categories if (number := as_number(label)) is not None)
    matcher, missing = Matcher(categories), keys.get("missing", ())
    for mark in (*missing, *keys.get("no_label", ())):
        if mark in categories:
            complain("missing" if mark in missing else "no_label", problem("variables.also_a_category", mark=mark))
    recode = {}
    for label, target in keys.get("recode", {}).items():
        if (index := matcher.find(target)) is None and not (kind.has_scores and as_number(target) is not None):
            unknown = _not_a_category(target, categories)
            complain("recode", problem("variables.recode_to", unknown=unknown), "categories", "missing")
        elif label in missing:
            complain("recode", problem("variables.also_missing", label=label), "missing")
        recode[label] = target if index is None else categories[index]
    for label in rating if isinstance(rating, Mapping) else ():
        if matcher.find(label) is None and label not in recode and label not in missing:
            unknown = _not_a_category(label, categories)
            complain("categories", problem("variables.rating_column", unknown=unknown), "categories", "columns")
    coefficients = keys.get("coefficients", ())
    return Variable(
        kind,
        name,
        categories,
        weighting="custom" if isinstance(weights, tuple) else None if weights == "none" else weights,
        weights=_agreement_weights(weights, len(categories), complain) if isinstance(weights, tuple) else None,
        scores=scores,
        values=numeric if len(set(numeric)) == len(categories) and "scores" not in keys else scores,
        range=bounds,
        unit=keys.get("unit", "").strip() or None,
        missing=missing,
        no_label=keys.get("no_label", ()),
        recode=recode,
        rating=rating,
        headline=keys.get("headline"),
        coefficients="all" if "all" in coefficients else coefficients,
        scale=_scale(keys.get("scale"), complain),
        names=_names(keys.get("labels", {}), categories, complain) if categories else {},
    )


def _names(
    labels: Mapping[str, Phrase] | tuple[Phrase, ...], categories: tuple[str, ...], complain: Complain
) -> dict[str, Mapping[str, str]]:
    """By category, then by language. Two categories under one name would read as one."""
    if isinstance(labels, tuple) and len(labels) != len(categories):
        complain("labels", problem("variables.labels.size", size=len(categories), found=len(labels)), "categories")
        return {}
    matcher = Matcher(categories)
    names: dict[str, Mapping[str, str]] = {}
    for code, name in zip(categories, labels, strict=True) if isinstance(labels, tuple) else labels.items():
        if (index := matcher.find(code)) is None:
            complain("labels", _not_a_category(code, categories), "categories")
        elif texts := {language: text.strip() for language, text in by_language(name).items() if text.strip()}:
            names[categories[index]] = texts
    for language in LANGUAGES:
        shown = Counter(in_language(names.get(own, {}), language) or own for own in dict.fromkeys(categories))
        if twice := [name for name, times in shown.items() if times > 1]:
            complain("labels", problem("variables.labels.twice", label=twice[0]), "categories")
            break
    return names


def _not_a_category(label: str, categories: tuple[str, ...]) -> Problem:
    return problem("variables.not_a_category", label=label, categories=categories, near=nearest(label, categories))


def _check_categories(categories: tuple[str, ...], kind: Kind, complain: Complain) -> None:
    if len(categories) < (least := kind.least_categories):
        scored = _types(other for other in KINDS.values() if other.has_scores)
        few = problem("variables.few_categories", least=least, found=categories, types=scored)
        complain("categories", few, "categories", "type")
    elif len(categories) > limits.CATEGORIES:
        complain("categories", problem("variables.too_many_categories", count=len(categories), limit=limits.CATEGORIES))
    for label, times in Counter(label.strip() for label in categories).items():
        if times > 1 or (not label and kind.takes_sets):
            complain(
                "categories",
                problem("variables.category_twice" if times > 1 else "variables.empty_category", label=label),
            )


def _agreement_weights(table: SquareTable, size: int, complain: Complain) -> SquareTable:
    """Ones on the diagonal mean agreement weights; zeros mean disagreement weights, on any scale."""
    diagonal, top = {row[i] for i, row in enumerate(table)}, max(map(max, table))
    if diagonal == {0} and top > 0:
        table, diagonal = tuple(tuple(1 - weight / top for weight in row) for row in table), {1}
    if size and len(table) != size:
        complain("weights", problem("variables.weights.size", size=size, found=len(table)), "categories")
    elif diagonal != {1} or not 0 <= min(map(min, table)) < 1 or max(map(max, table)) > 1:
        complain("weights", problem("variables.weights.values"))
    elif table != tuple(zip(*table, strict=True)):
        complain("weights", problem("variables.weights.asymmetric"))
    return table


def _scale(scale: str | Mapping[str, float] | None, complain: Complain) -> Scale | None:
    if not isinstance(scale, Mapping):
        return SCALES[scale] if scale else None
    if not 2 <= len(set(scale.values())) == len(scale) <= 12 or not all(-1 <= x <= 1 for x in scale.values()):
        complain("scale", problem("variables.bands"))
        return None
    return Scale.custom(dict(scale))
