"""The command as cron and make see it: exit statuses, logs, and files that are safe to leave alone."""

import os
import shutil
import subprocess
import sys
import time

import pytest

import interjuge
from interjuge.cli import progress
from interjuge.core.problem import problem
from interjuge.language.problems import worded
from tests.cli.studies import COUNTS, RATINGS, contents
from tests.support import ROOT, TEXTBOOK, command, pages, write


def test_run(tmp_path):
    done = command("run", write(tmp_path, **COUNTS), "--language", "fr")
    assert (done.returncode, done.stderr) == (0, "")
    assert "κ = 0,73" in done.stdout
    assert "\x1b" not in done.stdout
    assert sorted(contents(tmp_path / "reports")) == ["study.pdf", "study.results.json"]


def test_check_writes_nothing(tmp_path):
    done = command("check", write(tmp_path, **COUNTS))
    assert (done.returncode, list(contents(tmp_path))) == (0, ["study.yaml"])
    assert "100 items, 2 raters" in done.stdout


def test_an_unmet_requirement_still_writes_the_report(tmp_path):
    done = command("run", write(tmp_path, **COUNTS, require={"estimate": 0.8}))
    assert (done.returncode, "under the required 0.80" in done.stderr) == (3, True)
    assert "Requirements not met" in pages((tmp_path / "reports/study.pdf").read_bytes())[0]


def test_one_failure_does_not_stop_the_others(tmp_path):
    (tmp_path / "other").mkdir()
    configs = [write(tmp_path, name="bad"), write(tmp_path, **COUNTS), write(tmp_path / "other", **COUNTS)]
    done = command("run", *configs, "--outputs", "json", "--out", tmp_path / "out")
    assert (done.returncode, list(contents(tmp_path / "out"))) == (2, ["study.results.json"])
    assert "would replace" in done.stderr


def test_the_same_bytes_in_any_folder_time_zone_and_locale(tmp_path):
    found = []
    for name, zone, locale in (("one", "UTC", "C"), ("deux é", "Asia/Tokyo", "fr_FR.UTF-8")):
        for part in ("configs", "sample_data"):
            shutil.copytree(ROOT / part, tmp_path / name / part, ignore=shutil.ignore_patterns("reports"))
        environment = os.environ | {"TZ": zone, "LC_ALL": locale, "PYTHONHASHSEED": str(len(name))}
        assert command("run", tmp_path / name / "configs/rounds.yaml", env=environment).returncode == 0
        found.append(contents(tmp_path / name / "configs/reports"))
    assert len(found[0]) == 6
    assert [name for name in found[0] if found[0][name] != found[1][name]] == []


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setenv("TERM", "xterm")
    shown = ""
    with progress.progress("study.yaml", worded) as stage:
        stage(problem("command.stages.computing"))
        for _ in range(200 if is_terminal else 5):
            time.sleep(0.05)
            if "study.yaml: computing" in (shown := shown + capsys.readouterr().err):
                break
    assert ("study.yaml: computing" in shown) is is_terminal


def test_deps_lists_the_inputs_for_make(tmp_path):
    write(tmp_path, {"my data/1.csv": "", "my data/2.csv": ""}, **RATINGS | {"ratings": "my data/{round}.csv"})
    assert command("deps", "study.yaml", cwd=tmp_path).stdout == "my\\ data/1.csv\nmy\\ data/2.csv\n"


def test_plan(tmp_path):
    # By Donner and Eliasziw's variance, (1 - k)(1 + k)/n at an even prevalence, a width of 0.2 takes 196 items.
    done = command("plan", "--kappa", "0.7", "--prevalence", "0.5", "--width", "0.2", "--assurance", "0.5")
    assert int(done.stdout.split()[0]) == pytest.approx(196, abs=8)
    pilot = interjuge.run(write(tmp_path, **COUNTS), outputs="json").written[0]
    assert "if Cohen’s kappa is 0.73" in command("plan", "--pilot", pilot, "--lower", "0.6").stdout
    assert command("plan", "--pilot", pilot, "--lower", "0.8").returncode == 2


def test_importing_is_light_and_the_statistics_need_no_pango():
    script = f"""
import sys, interjuge
assert not {{"polars", "weasyprint", "numpy"}} & set(sys.modules)
interjuge.cohen_kappa({TEXTBOOK})
assert "polars" not in sys.modules
interjuge.analyze(**{COUNTS}).to_dict()
assert "weasyprint" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_plan_gives_the_share_at_its_own_size():
    done = command("plan", "--kappa", "0.7", "--prevalence", "0.5", "--width", "0.2", "--assurance", "0.5")
    assert 50 <= int(done.stdout.partition("% of simulated")[0].split()[-1]) <= 56


def test_a_plan_follows_the_confidence():
    # 0.51 × (2 × 2.576 / 0.2)², by the same variance.
    goal = ("--width", "0.2", "--assurance", "0.5", "--confidence", "0.99")
    done = command("plan", "--kappa", "0.7", "--prevalence", "0.5", *goal)
    assert int(done.stdout.split()[0]) == pytest.approx(338, abs=14)


def test_bad_input_outweighs_an_unmet_requirement(tmp_path):
    configs = [write(tmp_path, name="bad"), write(tmp_path, **COUNTS, require={"estimate": 0.8})]
    done = command("run", *configs, "--outputs", "json")
    assert (done.returncode, "under the required 0.80" in done.stderr) == (2, True)


def test_deps_escapes_what_make_would_take_for_a_comment(tmp_path):
    write(tmp_path, {"batch#1.csv": ""}, **RATINGS | {"ratings": "batch#1.csv"})
    assert command("deps", "study.yaml", cwd=tmp_path).stdout == "batch\\#1.csv\n"


def test_check_counts_the_ratings_of_every_variable(tmp_path):
    files = {"d.csv": "p_a,p_b,q_a,q_b\nx,x,y,y\ny,y,x,\nx,y,x,x\n"}
    config = write(tmp_path, files, **RATINGS, variables=["p", "q"], columns={"rating": "{variable}_{rater}"})
    assert "3 items, 2 raters, 11 ratings" in command("check", config).stdout
