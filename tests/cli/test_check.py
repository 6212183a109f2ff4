"""The commands that write no file: `check`, `deps`, `schema` and `init`."""

import json
import os

import jsonschema
import openpyxl
import pytest
import yaml
from click.testing import CliRunner

from interjuge import __version__
from interjuge.cli import interjuge
from tests.support import CONFIGS, TEXTBOOK, command, posix, write

RATINGS = {"ratings": "d.csv", "raters": ["a", "b"], "categories": ["x", "y"]}


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def answer(*arguments):
        done = CliRunner().invoke(interjuge, arguments, catch_exceptions=False)
        return done.exit_code, done.stderr if done.exit_code else done.stdout

    return answer


@pytest.mark.parametrize(
    ("text", "keys", "sizes"),
    [
        ("a,b\nx,y\n", {}, "1 item, 2 raters, 2 ratings"),
        ("a,b,c\nx,y,u\nx,y,u\ny,,u\n", {"columns": {"arm": "c"}}, "3 items, 2 raters, 5 ratings"),
        (
            "a,b,c,d\nx,y,u,1\nx,x,v,2\ny,y,u,3\n",
            {"columns": {"arm": "c", "round": "d"}},
            "3 items, 2 raters, 6 ratings, 2 arms, 3 rounds",
        ),
        ("p_a,p_b,q_a,q_b\nx,y,x,x\n", {"variables": ["p", "q"]}, "1 item, 2 raters, 4 ratings, 2 variables"),
    ],
)
def test_check_gives_the_sizes(tmp_path, ask, text, keys, sizes):
    write(tmp_path, {"d.csv": text}, **RATINGS | keys)
    assert ask("check", "study.yaml") == (0, f"study.yaml: valid. {sizes}.\n")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["d.csv", "study.yaml"]


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        ("a,b\nx,z\n", {}, '"z"'),
        ("a,b,c\nx,y,x\n", {"raters": ["a", "b", "c"], "headline": "cohen_kappa"}, "at most 2 raters, and there are 3"),
    ],
)
def test_check_refuses_what_a_run_would(tmp_path, ask, text, keys, message):
    write(tmp_path, {"d.csv": text}, **RATINGS | keys)
    status, said = ask("check", "study.yaml")
    assert (status, message in said, "Nothing was written" in said) == (2, True, False)


@posix
def test_deps_lists_each_input_once_with_the_stylesheet(tmp_path, ask):
    (tmp_path / "configs").mkdir()
    arms = {"u": "../a b#c:d[e]f*g?.csv", "v": TEXTBOOK, "w": "../a b#c:d[e]f*g?.csv"}
    write(tmp_path / "configs", {arms["u"]: "", "own.css": ""}, **RATINGS | {"ratings": None}, arms=arms, css="own.css")
    assert ask("deps", "configs/study.yaml") == (0, r"a\ b\#c\:d\[e\]f\*g\?.csv" + "\nconfigs/own.css\n")


@pytest.mark.parametrize("name", ["check", "deps", "init"])
def test_a_file_that_is_missing_or_not_named(ask, name):
    status, said = ask(name, "nowhere.csv")
    assert (status, said.startswith("nowhere.csv: ")) == (2, True)
    status, said = ask(name)
    assert (status, "Missing argument" in said) == (2, True)


@pytest.mark.parametrize("sheet", ["large", "small"])
def test_init_drafts_from_the_sheet_asked_for(tmp_path, ask, sheet):
    book = openpyxl.Workbook()
    for name, rows in (("small", 10), ("large", 20)):
        page = book.create_sheet(name)
        for row in [("first", "second"), *[("x", "x"), ("y", "y")] * rows]:
            page.append(row)
    book.save(tmp_path / "d.xlsx")
    status, said = ask("init", "d.xlsx", "--sheet", sheet)
    assert (status, yaml.safe_load(said)["sheet"]) == (0, sheet)


def test_the_command_writes_utf_8_in_any_locale(tmp_path):
    write(tmp_path, {"ω.csv": ""}, **RATINGS | {"ratings": "ω.csv"})
    done = command("deps", "study.yaml", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "latin-1"})
    assert (done.returncode, done.stdout) == (0, "ω.csv\n")


def test_help_and_version(ask):
    assert ask("--version") == (0, f"interjuge, version {__version__}\n")
    assert (ask("-h")[0], ask("-h")) == (0, ask("--help"))


VALID = """
ratings: a.csv | ratings: [a.csv] | ratings: {a: a.csv} | counts: t.csv | counts: [[1]]
raters: a | raters: [a] | missing: 9 | missing: false | sheet: 1 | sheet: a | sheet: true
title: a | title: {fr: a} | confidence: 0.9 | confidence: 90% | require: {items: 3} | require: {items: '3'}
scores: [1] | same_items: true | paper: a4 | outputs: pdf | outputs: [pdf, tex] | recode: {a: b}
columns: {rating: [a]} | columns: {rating: a, arm: a, round: a} | columns: {rating: {a: b}}
weights: none | weights: [[1]]
scale: altman | scale: {a: 0} | variables: [a] | variables: {a: null} | variables: {a: {type: ordinal}}
arms: [a] | rounds: '{round}.csv' | arms: {a: a.csv, b: [[1]], c: {counts: t.csv}} | headline: gwet_ac1
"""
INVALID = """
ratings: 1 | counts: {a: b} | raters: {a: b} | sheet: [a] | title: [a] | confidence: [1] | require: {items: 0.5}
scores: 1 | same_items: 1 | paper: a5 | outputs: png | outputs: [png] | recode: [a] | columns: [a]
weights: cubic | scale: mine | variables: a | variables: {a: {paper: a4}} | arms: {a: 1} | columns: {site: a}
"""


def test_the_schema_takes_each_form_that_a_config_takes(ask):
    status, said = ask("schema")
    schema = json.loads(said)
    assert (status, schema["title"], schema["properties"]["paper"]["description"]) == (0, "interjuge", "The page size")
    assert jsonschema.validators.validator_for(schema, default=None) is jsonschema.Draft202012Validator
    is_valid = jsonschema.Draft202012Validator(schema).is_valid
    for texts, expected in ((VALID, True), (INVALID, False)):
        lines = texts.strip().replace(" | ", "\n").split("\n")
        assert [line for line in lines if is_valid(yaml.safe_load(line)) is not expected] == []


@pytest.mark.parametrize(
    ("example", "sizes", "understood"),
    [
        ("retest", "1 rater, 2 occasions", 'Occasions: "test", "retest"'),
        ("reader_study", "4 raters, 2 occasions", 'Raters: "S1", "S2", "J1", "J2"\n  Occasions: "1", "2"'),
        ("annotation", "4 raters", 'Candidates: "large_model", "small_model"'),
    ],
)
def test_occasions_and_candidates_are_told_from_raters(example, sizes, understood):
    done = command("check", CONFIGS / f"{example}.yaml")
    assert sizes in done.stdout
    assert understood in done.stderr
