"""The text of a draft: its lines, its quoting, its paths, and the answers given in a terminal."""

import json
from pathlib import Path

import pytest
import yaml

from interjuge.draft import draft
from interjuge.draft.lines import lines_of
from interjuge.draft.reading import as_run
from interjuge.language.problems import worded
from tests.draft.made import ids, pair
from tests.support import csv_text

A, B = pair(0.6, 20)


def body(found):
    return found.text.partition("\n")[2].partition("# title:")[0]


def test_a_whole_draft(drafted):
    found = drafted({"id": ids(20), "rater1": A, "rater2": B, "ward": "uuvv" * 5})
    assert found.text.startswith("# Drafted by `interjuge init`.")
    assert body(found).splitlines() == [
        '# Shape: wide, one column for each rater. The raters are "rater1", "rater2".',
        "ratings: d.csv",
        "raters: [rater1, rater2]",
        "columns:",
        "  item: id",
        '# Ratings found: "x" (20), "y" (20)',
        "categories: [y, x]  # the first is the positive one",
        '# Columns not used: "ward".',
        '# To split the results, set `arm` under `columns` to one of "ward".',
    ]


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ({"where": {"a b": ["x", "-1"]}, "sheet": None}, ["where: {a b: [x, -1]}"]),
        ({"same_items": False, "header_rows": 0}, ["same_items: false", "header_rows: 0"]),
        ({"raters": ("null", "$A", "a:b", "-", "é")}, ['raters: ["null", $A, "a:b", "-", é]']),
        ({"title": "é: 1\xa0000"}, ['title: "é: 1\\u00a0000"']),
        ({"columns": {}}, ["columns: {}"]),
        ({"columns": {"rating": {"a": "b"}}}, ["columns:", "  rating: {a: b}"]),
        ({"ratings": {"ann": Path("a/b.csv")}}, ["ratings:", "  ann: a/b.csv"]),
        ({"arms": {"u": {"a": "b"}}}, ["arms:", "  u: {a: b}"]),
        ({"variables": {"p": {"recode": {"a": "b"}}}}, ["variables:", "  p:", "    recode: {a: b}"]),
        ({"variables": {"rounds": {"recode": {"a": "b"}}}}, ["variables:", "  rounds:", "    recode: {a: b}"]),
        ({"rounds": {"t1": {"ratings": {"a": "b"}}}}, ["rounds:", "  t1:", "    ratings:", "      a: b"]),
    ],
)
def test_keys_as_lines(keys, lines):
    assert list(lines_of(keys, Path())) == lines


def test_paths_start_from_the_folder_of_the_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keys = {"near": Path("data/d.csv"), "far": tmp_path / "d.csv"}
    written = yaml.safe_load("\n".join(lines_of(keys, Path("configs"))))
    assert written == {"near": "../data/d.csv", "far": (tmp_path / "d.csv").as_posix()}


@pytest.mark.parametrize(
    ("names", "written"),
    [("$B $C $D $E $F $G", "$B:$G"), ("$B $C $D $E $F", ""), ("$B $C $D $E $F $H", ""), ("$B $C $D $E $F $G h", "")],
)
def test_more_than_five_neighbouring_letters_make_a_run(names, written):
    assert as_run(names.split()) == (written or names).split()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("d.csv", csv_text([A[0], B[0]], zip(A, B, strict=True)), "The first row holds ratings, and no titles."),
        (
            "d.json",
            json.dumps({"team": [{"x": 1}], "rows": [{"r1": a, "r2": b} for a, b in zip(A, B, strict=True)]}),
            'These are the records under "rows".',
        ),
    ],
    ids=["csv", "json"],
)
def test_it_says_where_the_table_is(drafted, name, content, words):
    Path(name).write_text(content)
    assert body(drafted([Path(name)])).partition("\n")[0].endswith(words)


@pytest.mark.parametrize(
    ("answers", "keys", "left"),
    [
        ([1, 0], {"duplicates": "last", "missing": ["skip"]}, []),
        ([0, None], {"duplicates": "first"}, ['What is meant by "skip"?']),
        ([None, 1], {}, ["1 row repeats an item that the same rater has already rated. Which rating counts?"]),
    ],
)
def test_answers_settle_their_own_question(drafted, answers, keys, left):
    drafted({"id": [*ids(20) * 2, "P0"], "rater": "a" * 20 + "b" * 21, "label": [*A, *B, "skip"]})
    given = iter(answers)
    found = draft([Path("d.csv")], None, ask=lambda *_: next(given))
    written = yaml.load(found.text, yaml.BaseLoader)
    assert {key: written[key] for key in ("duplicates", "missing") if key in written} == keys
    assert list(map(worded, found.open_questions)) == left


@pytest.mark.parametrize(
    ("columns", "question"),
    [
        ({"Q1": A, "Q2": B}, "The cells do not show that this reading is right. Is it?"),
        ({"rater1": A, "rater2": B, "lead": A}, "The ratings can be read in several ways. Which is right?"),
    ],
)
def test_the_question_fits_the_number_of_readings(drafted, columns, question):
    assert body(drafted(columns)).splitlines()[1] == f"# {question}"
