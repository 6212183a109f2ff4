"""A config and a results file written with release 0.1.0 still open, whole."""

import json
from pathlib import Path

from pytest import approx

import interjuge
from tests.support import command

HERE = Path(__file__).parent
RESULTS = HERE / "study-0.1.0.results.json"
REWRITTEN = ("wording", "findings", "version")


def figures(tree, path=()):
    if isinstance(tree, dict | list):
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from () if key in REWRITTEN else figures(branch, (*path, key))
    else:
        yield path, tree


def test_its_config_gives_every_key_and_figure_of_its_results(tmp_path):
    then = dict(figures(json.loads(RESULTS.read_text("utf-8"))))
    now = dict(figures(interjuge.run(HERE / "study-0.1.0.yaml", tmp_path, "json").to_dict()))
    assert {path: now[path] for path in then} == {
        path: approx(x, rel=1e-6, abs=1e-7) if isinstance(x, float) else x for path, x in then.items()
    }


def test_its_results_serve_as_a_pilot():
    done = command("plan", "--pilot", RESULTS, "--lower", "0.5")
    assert "if Cohen’s kappa is 0.63" in done.stdout
