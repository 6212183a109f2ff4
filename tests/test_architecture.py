"""Imports go one way, and each library stays in its stage, and nobody guesses what an object can be asked."""

import ast
import re
import subprocess
import sys

import pytest

from interjuge.kinds import KINDS
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import ROOT

PACKAGE = ROOT / "pipeline" / "interjuge"
BASE = {"core", "language", "errors", "version"}
MAY_IMPORT = {
    "core": set(),
    "language": BASE,
    "stats": BASE,
    "analyses": BASE | {"stats"},
    "read": BASE,
    "kinds": BASE | {"read", "stats", "analyses"},
    "config": BASE | {"kinds", "stats", "output"},
    "settle": BASE | {"read", "stats"},
    "draft": BASE | {"read", "kinds"},
    "findings": BASE | {"stats", "analyses"},
    "report": BASE | {"stats", "analyses", "findings"},
    "results": BASE | {"stats", "analyses", "read", "settle", "findings", "report"},
    "output": BASE,
}
HOMES = {
    "polars": {"read", "draft", "settle", "results"},
    "scipy": {"core", "stats"},
    "statistics": {"stats", "analyses", "findings"},
    "weasyprint": {"report"},
    "plutoprint": {"report"},
    "pydantic": {"config"},
    "click": {"cli"},
}

STATISTICAL = ("stats", "analyses", "kinds", "findings", "report", "results.py", "run.py", "cli/plan.py")
JSON_LAYOUT = "report/layouts/data.py"
KEY = re.compile(r"(\b|_)(key|headline|stem)$|coefficient(\.name)?$")
PARSERS = {"startswith", "endswith", "split", "rsplit", "partition", "rpartition", "removeprefix", "removesuffix"}


def trees(*places, but=()):
    """The modules whose paths start with one of these."""
    found = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    own = {name: path for name, path in found.items() if name.startswith(places) and not name.startswith(but)}
    assert own
    return {name: ast.parse(path.read_text("utf-8")) for name, path in own.items()}


def offences(is_offence, *places, but=()):
    return [
        f"{name}:{node.lineno}: {ast.unparse(node)}"
        for name, tree in trees(*places, but=but).items()
        for node in ast.walk(tree)
        if is_offence(node)
    ]


def imported(node, deferred=True):
    """The modules that it imports; unless `deferred`, less those inside functions."""
    match node:
        case ast.ImportFrom(module="interjuge"):
            yield from (f"interjuge.{alias.name}" for alias in node.names)
        case ast.ImportFrom():
            yield node.module
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case _ if deferred or not isinstance(node, ast.FunctionDef):
            yield from (module for child in ast.iter_child_nodes(node) for module in imported(child, deferred))


def stages(modules):
    return {module.split(".")[1] for module in modules if module.startswith("interjuge.")}


@pytest.mark.parametrize("stage", MAY_IMPORT)
def test_imports_go_one_way(stage):
    for name, tree in trees(f"{stage}/", f"{stage}.py").items():
        # What a kind must say of itself is in `core`, and names the types of the stages that ask it.
        nodes = [tree] if name == "core/kind.py" else ast.walk(tree)
        assert stages(module for node in nodes for module in imported(node)) <= MAY_IMPORT[stage] | {stage}, name


@pytest.mark.parametrize("stage", MAY_IMPORT)
def test_each_library_stays_in_its_stages(stage):
    for name, tree in trees(f"{stage}/", f"{stage}.py").items():
        libraries = {module.split(".")[0] for module in imported(tree, deferred=stage != "kinds")}
        assert all(stage in HOMES.get(library, {stage}) for library in libraries), name


def test_a_config_is_checked_without_the_readers_or_the_analyses():
    code = "import sys, interjuge.config; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"polars", "scipy", "interjuge.read", "interjuge.analyses"} & set(loaded)


def texts(node):
    return {own.value for own in ast.walk(node) if isinstance(own, ast.Constant) and isinstance(own.value, str)}


def asks_the_type(node):
    match node:
        case ast.Compare(left=left, comparators=right):
            sides = map(ast.unparse, (left, *right))
            return bool(texts(node) & KINDS.keys()) or any(
                re.search(r"variable\.(type|kind|kind\.key)$", s) for s in sides
            )
        case ast.MatchValue():
            return bool(texts(node) & KINDS.keys())
        case ast.Dict():  # "spans" also names a sheet, a shape of file, and a field of an export and of the results
            return bool(texts(node) & KINDS.keys() - {"spans"})
        case ast.Call(func=ast.Name(id="isinstance"), args=[subject, _]):
            return ast.unparse(subject).endswith(".kind")
        case ast.FormattedValue(value=subject) | ast.Match(subject=subject):
            return bool(re.search(r"variable\.(type|kind\.key)$", ast.unparse(subject)))
    return False


def parses_a_key(node):
    match node:
        case ast.Call(func=ast.Attribute(value=subject, attr=method)) if method in PARSERS:
            return bool(KEY.search(ast.unparse(subject)))
        case ast.Subscript(value=subject, slice=ast.Slice() | ast.Constant(value=int())):
            return bool(re.search(r"(_key|\.key|headline|stem)$", ast.unparse(subject)))
        case ast.Compare(left=ast.Constant(value=str()), ops=[ast.In() | ast.NotIn()], comparators=[subject]):
            return bool(KEY.search(ast.unparse(subject)))
    return False


def spells_a_key(node):
    """That of a coefficient, or of a statistic of one category."""
    match node:
        case ast.Constant(value=str(text)):
            return text in COEFFICIENTS
        case ast.JoinedStr():
            return bool(re.search(r"[\w}]\[\{", ast.unparse(node)))
    return False


def reads_by_key(node):
    return (
        isinstance(node, ast.Attribute)
        and node.attr in ("statistics", "details", "headline")
        and not (isinstance(node.value, ast.Name) and node.value.id in ("writer", "variable"))
    )


def test_only_a_kind_knows_which_kind_it_is():
    """`init` guesses a type from the data, before there is any variable."""
    assert offences(asks_the_type, "", but=("kinds/", "draft/")) == []


def test_no_key_is_parsed():
    """A table's key, in the LaTeX layout, is a tuple of names."""
    assert offences(parses_a_key, *STATISTICAL, but=("report/layouts/latex.py",)) == []


def test_only_a_coefficient_spells_its_key():
    assert offences(spells_a_key, *STATISTICAL, but=("stats/coefficients/",)) == []


def test_findings_and_the_report_read_typed_figures():
    assert offences(reads_by_key, "findings", "report", but=(JSON_LAYOUT,)) == []


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        (asks_the_type, 'variable.type == "ordinal"'),
        (asks_the_type, "reading.variable.kind is ORDINAL"),
        (asks_the_type, 'f"alpha_{reading.variable.type}"'),
        (asks_the_type, '{"continuous": "scores"}'),
        (parses_a_key, 'reading.headline.startswith("icc")'),
        (parses_a_key, "int(choice.without.key[4])"),
        (parses_a_key, '"[" not in key'),
        (spells_a_key, 'key == "icc_2_1"'),
        (spells_a_key, 'found[f"sensitivity[{label}]"]'),
        (reads_by_key, '"do" in result.details'),
    ],
)
def test_each_rule_sees_what_it_forbids(rule, code):
    assert any(map(rule, ast.walk(ast.parse(code))))


def test_no_figure_goes_through_blas():
    """Its last digits differ from one processor to the next."""

    def calls_blas(node):
        names = ("dot", "vdot", "inner", "matmul", "tensordot", "linalg", "cov", "corrcoef", "polyfit")
        return isinstance(getattr(node, "op", None), ast.MatMult) or getattr(node, "attr", None) in names

    assert offences(calls_blas, "", but=("stats/algebra.py",)) == []
