"""Files of messages."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml


def read_tree(path: Path) -> Any:
    """Every value stays text."""
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def messages_in(path: Path) -> dict[str, str]:
    """By dotted key, with the replacements that the file lists under `typography` made in each."""
    tree = read_tree(path)
    replacements = tree.pop("typography", {})

    def leaves(branch: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in branch.items():
            if isinstance(value, dict):
                yield from leaves(value, f"{prefix}{key}.")
                continue
            for plain, typeset in replacements.items():
                value = value.replace(plain, typeset)
            yield prefix + key, value

    return dict(leaves(tree, ""))
