"""YAML, or the same keys from Python, to a `Study`. Every problem is reported at once, with its line."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from interjuge.config.problems import Problems
from interjuge.config.resolve import resolve
from interjuge.config.schema import validate
from interjuge.config.tree import from_python, read_yaml
from interjuge.study import Study


def read_config(path: Path, language: str | None = None) -> Study:
    """`language` replaces the config's own."""
    tree, lines = read_yaml(path)
    problems = Problems(path.name, lines)
    return resolve(validate(tree, problems), problems, path, language, has_data=False)


def from_settings(settings: Mapping[str, Any], has_data: bool) -> Study:
    """With `has_data`, the ratings come as a data frame and the settings name none."""
    problems = Problems(None, {})
    return resolve(validate(from_python(settings), problems), problems, None, None, has_data)
