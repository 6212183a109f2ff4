"""YAML, or the same keys from Python, to a `Study`. Every problem is reported at once, with its line."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from interjuge.config.complaints import Complaints
from interjuge.config.language import language_in
from interjuge.config.lengths import check_lengths, check_stylesheet
from interjuge.config.resolve import resolve
from interjuge.config.schema import validate
from interjuge.config.sequences import crossed, is_sequence
from interjuge.config.tables import square_counts
from interjuge.config.tree import from_python, parse_yaml, read_yaml
from interjuge.core.problem import problem
from interjuge.core.study import SquareTable, Study
from interjuge.errors import InputError, speaking
from interjuge.kinds.categorical import ORDINAL


def read_config(
    path: Path, language: str | None = None, outputs: str | Iterable[str] | None = None, text: str | None = None
) -> Study:
    """`language` and `outputs` replace the config's own. `text` is that of a config that is not saved."""
    given = {
        "language": language,
        "outputs": list(outputs) if isinstance(outputs, Iterable) and not isinstance(outputs, str) else outputs,
    }
    with speaking(language_in(given)):
        tree, lines = read_yaml(path) if text is None else parse_yaml(path.name, text)
        with speaking(language_in(tree)):
            options = validate(from_python(given), refused := Complaints(None, {}))
            refused.stop_if_any()
            study = _study(tree, Complaints(path.name, lines), path, options.language, has_data=False)
    return replace(study, outputs=options.outputs or study.outputs)


def language_of(path: Path) -> str | None:
    """That of a config, be it unsound. A pipe is left unread, as it could not be read again."""
    try:
        return language_in(read_yaml(path)[0]) if os.path.isfile(path) else None  # noqa: PTH113
    except InputError as error:
        return error.language


def for_kappa(given: Sequence[Any], weights: Any, categories: Any, **settings: Any) -> tuple[Study, SquareTable]:
    """From two sequences of labels; or from a table of counts, and perhaps its weights."""
    if not given:
        raise InputError(problem("python.no_ratings"))
    first, second, *_ = (list(own) if isinstance(own, Iterator) else own for own in (*given, None))
    if is_sequence(first):
        counts: list[Any] = crossed(first, second, categories, from_python(weights) not in (None, "none"))
    elif len(given) + (weights is not None) > 2 or categories is not None:
        raise InputError(problem(f"python.{'weights_twice' if categories is None else 'categories_of_table'}"))
    else:
        counts = square_counts(first, weights := weights if second is None else second)
    table = validate({"counts": from_python(counts)}, complaints := Complaints(None, {})).counts
    complaints.stop_if_any()
    assert isinstance(table, tuple)
    spelt = from_python(settings | {"weights": "none" if weights is None else weights})
    return _table_study(len(table), json.dumps(spelt)), table


@lru_cache(maxsize=8)
def _table_study(size: int, settings: str) -> Study:
    """For any table of that size. Resolving it at each call would add a third to a loop over `cohen_kappa`."""
    table = {"counts": [[1] * size] * size, "categories": range(size), "type": ORDINAL.key}
    return from_settings(json.loads(settings) | table, has_data=False)


def from_settings(settings: Mapping[str, Any], has_data: bool) -> Study:
    """With `has_data`, the ratings come as a data frame and the settings name none."""
    return _study(from_python(settings), Complaints(None, {}), None, None, has_data)


def _study(
    tree: dict[str, Any], complaints: Complaints, path: Path | None, language: str | None, has_data: bool
) -> Study:
    check_lengths(config := validate(tree, complaints), complaints)
    study = resolve(config, complaints, path, language, has_data)
    check_stylesheet(study, complaints)
    return study
