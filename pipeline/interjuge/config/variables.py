"""The variables of a config, each from its own keys, then its category set's, then the top level's."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from interjuge.config.problems import Location, Problems
from interjuge.config.schema import CategorySet, Keys, Measure, VariableSection
from interjuge.core import limits
from interjuge.core.scales import SCALES, Scale
from interjuge.core.spelling import Matcher, as_number
from interjuge.core.study import Table, Variable
from interjuge.errors import listing, quoted, suggestion
from interjuge.kinds import KINDS
from interjuge.language.problems import worded
from interjuge.stats.coefficients import COEFFICIENTS

Complain = Callable[[str, str], None]
_APPLIES_TO = {
    "categories": ("nominal", "ordinal", "multilabel"),
    "weights": ("ordinal",),
    "scores": ("ordinal",),
    "no_label": ("multilabel",),
    "range": ("continuous",),
}


def variables(config: Keys, problems: Problems) -> tuple[Variable, ...]:
    if len(config.variables) > limits.VARIABLES:
        problems.add(("variables",), f"{len(config.variables):,} variables; the limit is {limits.VARIABLES:,}.")
        return ()
    sections: dict[Any, VariableSection | Keys] = dict(config.variables) or {None: config}
    found = (_variable(name, section, config, problems) for name, section in sections.items())
    return tuple(variable for variable in found if variable)


def _variable(name: str | None, own: VariableSection | Keys, config: Keys, problems: Problems) -> Variable | None:
    home: Location = () if name is None else ("variables", name)
    layers: list[tuple[Location, CategorySet]] = [(home, own), ((), config)]
    if chosen := own.category_set or config.category_set:
        if chosen not in config.category_sets:
            known = suggestion(chosen, config.category_sets) or " Add it there."
            problems.add((*home, "category_set"), f"{quoted(chosen)} is not among the `category_sets`.{known}")
            return None
        layers.insert(1, (("category_sets", chosen), config.category_sets[chosen]))
    keys: dict[str, Any] = {}
    places: dict[str, Location] = {}
    for place, layer in reversed(layers):
        if layer.categories and "categories" in keys:  # other categories, so another order and other weights
            keys = {key: value for key, value in keys.items() if key not in ("type", "weights", "scores")}
        for key in Measure.model_fields:
            if (value := getattr(layer, key, None)) is not None:
                keys[key], places[key] = value, (*place, key)
    # Among several variables, a top-level key is a default only for those that it can apply to.
    for key, types in _APPLIES_TO.items():
        own_scale = any(layer.type or layer.categories for place, layer in layers if place)
        if own_scale and places.get(key) == (key,) and keys.get("type", "nominal") not in types:
            keys.pop(key, None)

    def complain(key: str, text: str) -> None:
        if name is not None or "variables" not in problems.set_aside:
            problems.add(places.get(key, home), text)

    rating = own.rating if isinstance(own, VariableSection) else None
    variable = _checked(name, keys, rating or config.columns.rating, complain)
    analysed = replace(variable, kind=KINDS["nominal"]) if variable.type == "multilabel" else variable
    for key, asked in (("headline", [variable.headline]), ("coefficients", variable.coefficients)):
        for coefficient in (COEFFICIENTS[k] for k in asked if k in COEFFICIENTS):
            if obstacle := coefficient.obstacle(analysed, 2):
                complain(key, f"{coefficient.key} needs {worded(obstacle)}. Choose another coefficient, or set `type`.")
    return variable


def _checked(name: str | None, keys: dict[str, Any], rating: Any, complain: Complain) -> Variable:
    kind = keys.get("type", "nominal")
    categories: tuple[str, ...] = keys.get("categories", ())
    if kind == "continuous":
        for key in {"categories", "weights", "scores"} & keys.keys():
            complain(key, "continuous scores have none. Remove this key, or set `type: ordinal`.")
        categories = ()
    else:
        _check_categories(categories, 1 if kind == "multilabel" else 2, complain)
    bounds = keys.get("range")
    if bounds is not None and kind != "continuous":
        complain("range", "this key needs `type: continuous`. The `categories` already say what is allowed.")
    elif bounds is not None and (len(bounds) != 2 or bounds[0] >= bounds[1]):
        complain("range", "expected the lowest possible score, then the highest, such as [0, 100].")
    if "no_label" in keys and kind != "multilabel":
        complain("no_label", "this key needs `type: multilabel`.")
    weights = keys.get("weights", "linear" if kind == "ordinal" else "none")
    if kind != "ordinal" and (
        weights in ("linear", "quadratic") or "scores" in keys or (kind == "multilabel" and weights != "none")
    ):
        complain(
            "weights" if "weights" in keys else "scores",
            "this needs ordered categories. Add `type: ordinal`.",
        )
    scores = keys.get("scores") or tuple(float(step + 1) for step in range(len(categories)))
    steps = {(a < b) - (a > b) for a, b in pairwise(scores)}
    if categories and (len(scores) != len(categories) or 0 in steps or len(steps) > 1):
        complain(
            "scores",
            f"expected {len(categories)} values, one for each of the `categories`, rising or falling.",
        )
    numeric = tuple(number for label in categories if (number := as_number(label)) is not None)
    matcher, missing = Matcher(categories), keys.get("missing", ())
    for mark in (*missing, *keys.get("no_label", ())):
        if mark in categories:
            complain("missing" if mark in missing else "no_label", f"{quoted(mark)} is also a category. Keep one.")
    recode = {}
    for label, target in keys.get("recode", {}).items():
        if (index := matcher.find(target)) is None and not (kind == "continuous" and as_number(target) is not None):
            complain("recode", _not_a_category(target, categories) + " To drop a label, list it under `missing`.")
        elif label in missing:
            complain("recode", f"{quoted(label)} is also under `missing`. Keep one of the two.")
        recode[label] = target if index is None else categories[index]
    for label in rating if isinstance(rating, Mapping) else ():
        if matcher.find(label) is None and label not in recode and label not in missing:
            complain("categories", f"under `columns.rating`, {_not_a_category(label, categories)}")
    coefficients = keys.get("coefficients", ())
    return Variable(
        KINDS[kind],
        name,
        categories,
        weighting="custom" if isinstance(weights, tuple) else None if weights == "none" else weights,
        weights=_agreement_weights(weights, len(categories), complain) if isinstance(weights, tuple) else None,
        scores=scores,
        values=numeric if len(set(numeric)) == len(categories) and "scores" not in keys else scores,
        range=bounds,
        missing=missing,
        no_label=keys.get("no_label", ()),
        recode=recode,
        rating=rating,
        headline=keys.get("headline"),
        coefficients="all" if "all" in coefficients else coefficients,
        scale=_scale(keys.get("scale"), complain),
    )


def _not_a_category(label: str, categories: tuple[str, ...]) -> str:
    return f"{quoted(label)} is not among the `categories` ({listing(categories)}).{suggestion(label, categories)}"


def _check_categories(categories: tuple[str, ...], least: int, complain: Complain) -> None:
    if len(categories) < least:
        complain(
            "categories",
            f"`categories` must list the labels in brackets, at least {least}, as in  categories: [yes, no]  "
            f"(found {listing(categories) or 'none'}). For measurements, set `type: continuous` instead.",
        )
    elif len(categories) > limits.CATEGORIES:
        complain("categories", f"{len(categories):,} categories; the limit is {limits.CATEGORIES:,}.")
    for label, times in Counter(label.strip() for label in categories).items():
        if times > 1 or not label:
            complain("categories", f"{quoted(label)} is {'listed twice' if label else 'empty'}. Remove it.")


def _agreement_weights(table: Table, size: int, complain: Complain) -> Table:
    """Ones on the diagonal mean agreement weights; zeros mean disagreement weights, on any scale."""
    diagonal, top = {row[i] for i, row in enumerate(table)}, max(map(max, table))
    if diagonal == {0} and top > 0:
        table, diagonal = tuple(tuple(1 - weight / top for weight in row) for row in table), {1}
    if size and len(table) != size:
        complain(
            "weights",
            f"expected {size} rows of {size}, one for each of the `categories`; found {len(table)}.",
        )
    elif diagonal != {1} or not 0 <= min(map(min, table)) < 1 or max(map(max, table)) > 1:
        complain(
            "weights",
            "expected agreement weights (1 on the diagonal, 0 to 1 elsewhere) or disagreement weights "
            "(0 on the diagonal, 0 or more elsewhere), with at least one disagreement that counts.",
        )
    elif table != tuple(zip(*table, strict=True)):
        complain("weights", "the matrix must be symmetric, so that the order of the raters does not matter.")
    return table


def _scale(scale: str | Mapping[str, float] | None, complain: Complain) -> Scale | None:
    if not isinstance(scale, Mapping):
        return SCALES[scale] if scale else None
    if not 2 <= len(set(scale.values())) == len(scale) <= 12 or not all(-1 <= x <= 1 for x in scale.values()):
        complain(
            "scale",
            "expected 2 to 12 bands, each with its own lowest value from -1 to 1: {low: 0, high: 0.7}.",
        )
        return None
    return Scale.custom(dict(scale))
