"""Imports go one way, and each library stays in its stage."""

import ast

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "pipeline" / "interjuge"
BASE = {"core", "language", "errors", "version"}
MAY_IMPORT = {
    "core": {"stats", "analyses"},
    "language": BASE,
    "stats": BASE,
    "analyses": BASE | {"stats"},
    "read": BASE,
    "kinds": BASE | {"read", "stats", "analyses"},
    "config": BASE | {"kinds", "stats"},
    "draft": BASE | {"read", "kinds"},
    "findings": BASE | {"stats", "analyses"},
    "report": BASE | {"stats", "analyses", "findings"},
    "results": BASE | {"stats", "read", "findings", "report"},
    "output": BASE,
}
HOMES = {
    "polars": {"read", "draft", "results", "kinds", "core"},
    "weasyprint": {"report"},
    "pydantic": {"config"},
    "click": {"cli"},
}


@pytest.mark.parametrize("stage", MAY_IMPORT)
def test_imports(stage):
    own = [*(PACKAGE / stage).rglob("*.py"), *PACKAGE.glob(f"{stage}.py")]
    nodes = [node for path in own for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert own
    assert {name.split(".")[1] for name in modules if name.startswith("interjuge.")} <= MAY_IMPORT[stage] | {stage}
    assert all(stage in HOMES.get(name.split(".")[0], {stage}) for name in modules)
