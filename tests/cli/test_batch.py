"""Several studies in one command: each runs once, under its own name and language, and the gravest status is kept."""

import json
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from interjuge import cli
from interjuge.cli import batch
from tests.cli.studies import COUNTS, RATINGS
from tests.support import csv_text, write

JSON = COUNTS | {"outputs": "json"}


@pytest.fixture
def deaths():
    """By the name of its config, how many times a study's process is killed."""
    return {}


@pytest.fixture
def command(tmp_path, monkeypatch, deaths):
    """The workers' part is done at once, in this process."""

    def submit(function, job):
        future = Future()
        if deaths.get(job.config.stem):
            deaths[job.config.stem] -= 1
            future.set_exception(BrokenProcessPool())
        else:
            future.set_result(function(job))
        return future

    @contextmanager
    def pool(_workers):
        yield SimpleNamespace(submit=submit)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "_pool", pool)
    return lambda line: CliRunner().invoke(cli.interjuge, line.split(), catch_exceptions=False)


def written(folder="reports"):
    return sorted(path.name.partition(".")[0] for path in Path(folder).glob("*.json"))


@pytest.mark.parametrize("names", list(permutations(["done", "short", "bad", "blocked"], 2)), ids=" ".join)
def test_the_gravest_status_in_either_order(tmp_path, command, names):
    write(tmp_path, name="done", **JSON)
    write(tmp_path, name="short", **JSON, require={"estimate": 0.9})
    write(tmp_path, name="bad")
    write(tmp_path, {"reports/blocked.results.json/kept": ""}, name="blocked", **JSON)
    status = next(own for name, own in (("blocked", 1), ("bad", 2), ("short", 3)) if name in names)
    assert command("run {}.yaml {}.yaml".format(*names)).exit_code == status
    assert {*written()} - {"blocked"} == {*names} & {"done", "short"}


def test_a_config_named_in_two_ways_runs_once(tmp_path, command):
    write(tmp_path, {"other/file": ""}, **JSON)
    done = command("run study.yaml other/../study.yaml")
    assert (done.exit_code, done.stdout.count("Wrote"), done.stderr) == (0, 1, "")


@pytest.mark.parametrize(
    ("line", "status", "runs"),
    [
        ("run a/one.yaml b/ONE.yaml", 0, 2),
        ("run a/one.yaml b/ONE.yaml --out out", 2, 1),
        ("run a/one.yaml b/../a/one.yml", 2, 1),
        ("check a/one.yaml a/one.yml", 0, 2),
    ],
)
def test_studies_whose_files_would_have_the_same_names(tmp_path, command, line, status, runs):
    write(tmp_path, dict.fromkeys(("a/one.yaml", "a/one.yml", "b/ONE.yaml"), json.dumps(JSON)))
    done = command(line)
    assert (done.exit_code, done.stdout.count(".y")) == (status, runs)
    refused = f"{Path(line.split()[2])}: its reports would replace those of {Path('a/one.yaml')}."
    assert done.stderr.startswith(refused) is bool(status)


@pytest.mark.parametrize(("times", "status", "names"), [(1, 0, ["a", "b", "c"]), (2, 1, ["a", "c"])])
def test_a_study_whose_process_is_killed_gets_one_more_try(tmp_path, command, deaths, times, status, names):
    for name in "abc":
        write(tmp_path, name=name, **JSON)
    deaths["b"] = times
    done = command("run a.yaml b.yaml c.yaml")
    assert (done.exit_code, written(), done.stderr) == (status, names, "b.yaml: the run was killed.\n" * status)
    assert [line[0] for line in done.stdout.splitlines() if line.endswith(".yaml")] == names


@pytest.mark.parametrize(("option", "is_english"), [("", False), ("--language en", True)])
def test_what_is_said_for_a_worker_is_in_the_language_of_its_study(tmp_path, command, deaths, option, is_english):
    write(tmp_path, name="a", **JSON)
    write(tmp_path, name="b", **JSON, language="fr")
    deaths["b"] = 2
    done = command(f"run a.yaml b.yaml {option}")
    assert (done.exit_code, "the run was killed" in done.stderr) == (1, is_english)


def test_a_fault_of_ours_shows_its_traceback_and_stops_no_other_study(tmp_path, command, monkeypatch):
    run = batch._run
    monkeypatch.setattr(batch, "_run", lambda job, *rest: 1 / 0 if job.config.stem == "a" else run(job, *rest))
    for name in "ab":
        write(tmp_path, name=name, **JSON)
    done = command("run a.yaml b.yaml")
    assert (done.exit_code, written(), done.stderr.startswith("Traceback")) == (1, ["b"], True)
    assert done.stderr.endswith("by zero\nThis is a fault in interjuge.\nNothing was written for a.yaml.\n")


@pytest.mark.parametrize(("count", "rest"), [(1, []), (10, []), (13, ["  ... and 3 more."])])
def test_ten_shortfalls_are_shown_and_the_rest_counted(tmp_path, command, count, rest):
    names = [f"q{number}" for number in range(count)]
    rows = [pair * count for pair in (["x", "x"], ["y", "y"], ["x", "y"])]
    files = {"d.csv": csv_text([f"{name}_{rater}" for name in names for rater in "ab"], rows)}
    write(tmp_path, files, **RATINGS, variables=names, require={"estimate": 0.9}, outputs="json")
    first, *lines = command("run study.yaml").stderr.splitlines()
    assert (first, len(lines), lines[10:]) == ("study.yaml: a requirement is not met.", min(count, 11), rest)


@pytest.mark.parametrize(
    ("keys", "line", "engines", "prints"),
    [
        ({}, "run study.yaml", [None], 1),
        ({}, "run study.yaml --outputs PDF,tex", [None], 1),
        ({"engine": "weasyprint"}, "run study.yaml", [None, "weasyprint"], 1),
        ({"outputs": "json"}, "run study.yaml", [None], 0),
        ({"outputs": "json", "engine": "weasyprint"}, "run study.yaml", [None], 0),
        ({}, "run study.yaml --outputs json", [], 0),
        ({}, "check study.yaml", [], 0),
    ],
)
def test_the_pdf_comes_from_the_configs_engine(tmp_path, command, monkeypatch, keys, line, engines, prints):
    started, closed = [], set()

    class Printer(batch.Printer):
        def __init__(self, engine=None):
            self.engine = engine
            started.append(self)

        def __call__(self, _html):
            assert self not in closed
            return lambda: f"by {self.engine}".encode()

        def close(self):
            closed.add(self)

    monkeypatch.setattr(batch, "Printer", Printer)
    write(tmp_path, **COUNTS | keys)
    assert (command(line).exit_code, [own.engine for own in started], closed) == (0, engines, set(started))
    assert [path.read_text() for path in tmp_path.glob("reports/*.pdf")] == [f"by {keys.get('engine')}"] * prints
