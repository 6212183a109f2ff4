"""Files of messages."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml


def read_tree(path: Path) -> Any:
    """Every value stays text. PyYAML's own way from its nodes to these would double the time."""

    def plain(node: Any) -> Any:
        if isinstance(node, yaml.MappingNode):
            return {key.value: plain(value) for key, value in node.value}
        return list(map(plain, node.value)) if isinstance(node, yaml.SequenceNode) else node.value

    return plain(yaml.compose(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def messages_in(path: Path, typography: Mapping[str, str] | None = None) -> dict[str, str]:
    """By dotted key, with the replacements that the file lists under `typography`, or else these, made in each."""
    tree = read_tree(path)
    replacements = tree.pop("typography", typography or {})

    def leaves(branch: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in branch.items():
            if isinstance(value, dict):
                yield from leaves(value, f"{prefix}{key}.")
                continue
            for plain, typeset in replacements.items():
                value = value.replace(plain, typeset)
            yield prefix + key, value

    return dict(leaves(tree, ""))
