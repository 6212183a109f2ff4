"""What a data frame says of itself, where the settings are silent: its ids, and its categories."""

from collections.abc import Mapping
from typing import Any

from interjuge.config import from_settings
from interjuge.config.sequences import declared_in
from interjuge.config.tree import from_python
from interjuge.core.facets import Slice
from interjuge.core.problem import problem
from interjuge.core.study import OF_SPANS, Source
from interjuge.errors import InputError
from interjuge.kinds.categorical import ORDINAL
from interjuge.kinds.continuous import CONTINUOUS
from interjuge.read.frames import FRAME, as_polars, checked
from interjuge.read.shapes import shape_of

NEARLY_ALL = 0.7
_OF_THE_SCALE = (
    *("type", "categories", "category_set", "labels", "weights", "scores", "recode", "no_label"),
    *("headline", "coefficients", "scale", "require"),
)


def completed(frame: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
    given = from_python(settings)
    return _with_categories(checked(frame), _with_ids(frame, given))


def _with_ids(frame: Any, settings: dict[str, Any]) -> dict[str, Any]:
    """The named levels of a pandas index that no key takes. With a column for each rater, only if few come twice."""
    columns, index = settings.get("columns") or {}, getattr(frame, "index", None)
    if index is None or not isinstance(columns, dict) or "item" in columns or {"items", "tool"} & settings.keys():
        return settings
    taken = {name for own in columns.values() for name in (own if isinstance(own, list) else [str(own)])}
    names = [str(name) for name in index.names if name is not None and str(name) not in taken]
    has_several_rows = "rater" in columns or "occasion" in columns or settings.get("raters") == "anonymous"
    if names and "frequency" not in columns and (has_several_rows or index.nunique() >= NEARLY_ALL * len(index)):
        return settings | {"columns": columns | {"item": names}}
    return settings


def _with_categories(frame: Any, settings: dict[str, Any]) -> dict[str, Any]:
    kinds = frame.collect_schema() if hasattr(frame, "collect_schema") else frame.dtypes
    declared = {
        str(name): (own, hasattr(kind, "ordered")) for name, kind in kinds.items() if (own := declared_in(kind))
    }
    if not declared or not _lacks_categories(settings):
        return settings
    variables = _spelt_out(settings.get("variables"))
    for keys, titles in zip(variables.values() or [settings], _rated(frame, settings), strict=True):
        found = [declared[title] for title in titles if title in declared]
        if not found or not _lacks_categories(keys):
            continue
        if any(own != found[0] for own in found):
            raise InputError(problem("python.unlike_columns", titles=[title for title in titles if title in declared]))
        labels, is_ordered = found[0]
        kind = keys.get("type") or settings.get("type") or (ORDINAL.key if is_ordered else None)
        keys.update(categories=labels, type=kind)
    return settings | ({"variables": variables} if variables else {})


def _lacks_categories(keys: Mapping[str, Any]) -> bool:
    return not (keys.get("categories") or keys.get("category_set") or keys.get("type") == CONTINUOUS.key)


def _spelt_out(variables: Any) -> dict[str, dict[str, Any]]:
    """What is of another form is left for the config's own checks."""
    if isinstance(variables, list) and all(isinstance(name, str) for name in variables):
        return {name: {} for name in variables}
    if isinstance(variables, dict) and all(isinstance(keys, dict | None) for keys in variables.values()):
        return {name: keys or {} for name, keys in variables.items()}
    return {}


def _rated(frame: Any, settings: dict[str, Any]) -> list[list[str]]:
    """The columns of each variable. They are those that it would have as scores, which need no categories."""

    def as_scores(keys: Mapping[str, Any]) -> dict[str, Any]:
        kept = {key: own for key, own in keys.items() if key not in _OF_THE_SCALE}
        if isinstance(columns := kept.get("columns"), dict):
            kept["columns"] = {key: own for key, own in columns.items() if key not in OF_SPANS}
        return kept | {"type": CONTINUOUS.key}

    variables = {name: as_scores(keys) for name, keys in _spelt_out(settings.get("variables")).items()}
    study = from_settings(as_scores(settings) | ({"variables": variables} if variables else {}), has_data=True)
    shape = shape_of(study, Source(slice=Slice(tuple((own, study.levels[own][0]) for own in study.column_facets))))
    sheet = shape.sheet_of(FRAME, as_polars(frame.head(1)))
    return [[sheet.header[at] for seat in seats for at in seat] for seats in shape.pick(sheet).ratings]
