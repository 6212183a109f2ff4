"""Imports go one way, and each library stays in its stage."""

import ast

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "pipeline" / "interjuge"
STAGES = ("stats", "config", "load", "findings", "report", "results", "output", "run", "cli")
MAY_IMPORT = {
    "core": set(),
    "stats": set(),
    "config": {"stats"},
    "load": set(),
    "findings": {"stats"},
    "report": {"stats", "findings"},
    "results": {"stats", "load", "findings", "report"},
    "output": set(),
    "run": set(STAGES) - {"cli"},
    "cli": set(STAGES),
}
HOMES = {"polars": {"load", "results"}, "weasyprint": {"report"}, "pydantic": {"config"}, "click": {"cli"}}


@pytest.mark.parametrize("stage", MAY_IMPORT)
def test_imports(stage):
    files = [path for path in PACKAGE.rglob("*.py") if not (path.parent == PACKAGE and path.name.startswith("__"))]
    firsts = {path: path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in files}
    own = [path for path, first in firsts.items() if (first if first in STAGES else "core") == stage]
    nodes = [node for path in own for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert own
    assert {name.split(".")[1] for name in modules if name.startswith("interjuge.")} & set(STAGES) <= MAY_IMPORT[
        stage
    ] | {stage}
    assert all(stage in HOMES.get(name.split(".")[0], {stage}) for name in modules)
