"""Decisions in a text file: how its rows find their items, and what the command says of them."""

import io
import re

import docx
import openpyxl
import pytest
from click.testing import CliRunner

import interjuge
from interjuge import cli
from tests.settle.books import BOOK, KEYS, RATINGS, Round
from tests.support import csv_text, frame, refusal, study, write

TWO = {"raters": ["A", "B"], "decisions": "mine.csv"}
MANY = csv_text(["id", "A", "B"], [(n, "x", "y") for n in range(13)])
CROSSED = "id,site,p_A,p_B,q_A,q_B\n1,North,x,y,x,y\n1,South,y,z,x,z\n"
OF_CROSSED = KEYS | TWO | {"variables": ["p", "q"], "columns": {"item": "id", "arm": "site"}, "same_items": True}


def decided(folder, ratings, decisions, /, **keys):
    return study(folder, {"d.csv": ratings, "mine.csv": decisions}, **KEYS | TWO | keys)


def told(config):
    """The lines that follow the results, but for the files written."""
    done = CliRunner().invoke(cli.interjuge, ["run", str(config), "--outputs", "xlsx"], catch_exceptions=False)
    assert done.exit_code == 0
    lines = done.stdout.replace("\\", "/").replace(f"{config.parent.as_posix()}/", "").splitlines()
    return [line.strip() for line in lines[1:] if not re.search("Wrote|Not renewed|95%", line)]


def test_arms_and_variables_are_found_however_they_are_typed(tmp_path):
    results = decided(tmp_path, CROSSED, "Item,Arm,Variable,Decision\n 1 ,south,Q,y\n1,NORTH,p,z\n", **OF_CROSSED)
    assert results.labels()["label"].to_list() == ["z", None, None, "y"]


def test_a_lone_variable_without_a_name_takes_every_row(tmp_path):
    results = decided(tmp_path, MANY, "Item,Variable,Decision\n0,,z\n1,topic,y\n")
    assert results.labels()["label"].to_list()[:3] == ["z", "y", None]


@pytest.mark.parametrize(
    ("decisions", "lines", "message"),
    [
        ("Item,Arm,Variable,Decision\n1,North,r,x\n", [2], '"1", "North", "r" is no item of this study (1 such row'),
        ("Item,Arm,Variable,Decision\n1,North,p,x\n1,West,p,x\n", [3], '"1", "West", "p" is no item'),
        ("Item,Decision\n1,x\n8,x\n9,x\n", [3, 4], '"8" is no item of this study (2 such rows'),
        ("Item,Variable,Decision\n1,p,x\n1,q,x\n", [2, 3], '"1", "p" fits several items or variables (2 such rows'),
        ("Item,Arm,Decision\n1,South,x\n", [2], '"1", "South" fits several items or variables (1 such row'),
    ],
)
def test_each_row_that_finds_no_single_item_is_named_once(tmp_path, decisions, lines, message):
    said = refusal(tmp_path, {"d.csv": CROSSED, "mine.csv": decisions}, **OF_CROSSED)
    assert (message in said, list(map(int, re.findall(r"mine.csv, line (\d+)", said)))) == (True, lines)


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ([(n + 50, "x") for n in range(13)], 2),
        ([(n, "w") for n in range(13)], 2),
        ([(n, label) for label in "xy" for n in range(13)], 15),
    ],
    ids=["item", "label", "two decisions"],
)
def test_the_first_ten_mistakes_are_shown(tmp_path, rows, first):
    said = refusal(tmp_path, {"d.csv": MANY, "mine.csv": csv_text(["Item", "Decision"], rows)}, **KEYS | TWO)
    assert re.findall(r"(?m)^\W*mine.csv, line (\d+):", said) == [str(first + n) for n in range(10)]


def test_a_decision_is_a_category_as_the_report_has_it(tmp_path):
    keys = {"categories": ["x", "y"], "recode": {"z": "y"}, "missing": ["w"]}
    for text in "zw":
        files = {"d.csv": "id,A,B\n1,x,z\n2,w,y\n", "mine.csv": f"Item,Decision\n1,{text}\n"}
        assert f'the decision "{text}" is not among' in refusal(tmp_path, files, **KEYS | TWO | keys)


@pytest.mark.parametrize(
    ("score", "limits", "is_taken"),
    [
        *((score, None, is_taken) for score, is_taken in [(40, True), (39.9, False), (70, True), (70.1, False)]),
        *((score, [45, 100], is_taken) for score, is_taken in [(44, False), (100, True)]),
    ],
)
def test_a_score_lies_in_the_range_or_within_one_spread_of_the_ratings(tmp_path, score, limits, is_taken):
    files = {"d.csv": "id,A,B\n1,50,52\n2,60,60\n", "mine.csv": f"Item,Decision\n1,{score}\n"}
    keys = KEYS | TWO | {"type": "continuous", "categories": None, "range": limits}
    if is_taken:
        assert study(tmp_path, files, **keys).labels()["label"].to_list() == [str(score), "60"]
    else:
        assert "is no possible score" in refusal(tmp_path, files, **keys)


@pytest.mark.parametrize(
    ("shown", "is_stale"),
    [
        ("A: x; B: y", False),
        ("B: y;  A:  x ", False),
        ("A: x; B: y; C:", False),
        ("A: y; B: x", True),
        ("A: x", True),
        ("", True),
    ],
)
def test_the_ratings_shown_are_compared_whatever_their_order_and_spaces(tmp_path, shown, is_stale):
    results = decided(tmp_path, MANY, f"Item,Ratings,Decision\n0,{shown},z\n")
    assert (len(results.stale), results.labels()["label"][0]) == (is_stale, None if is_stale else "z")


def test_a_stale_decision_comes_before_the_open_items_of_a_later_round(tmp_path):
    ratings = "id,r,A,B\n1,1,x,y\n2,1,x,x\n3,2,x,y\n4,2,y,y\n5,3,z,y\n6,3,z,z\n"
    results = decided(tmp_path, ratings, "Item,A,B,Decision\n2,x,y,z\n", columns={"item": "id", "round": "r"})
    assert [row[0] for row in results.listings["open"].rows] == ["2", "5", "3", "1"]


def test_a_stale_decision_on_a_round_that_gives_no_label_is_not_mentioned(tmp_path):
    keys = {"columns": {"item": "id", "round": "r"}, "same_items": True}
    ratings, decisions = "id,r,A,B\n1,1,x,y\n2,1,y,y\n1,2,x,x\n", "Item,Round,A,B,Decision\n1,1,z,y,z\n2,1,z,y,z\n"
    assert [own.facts["item"] for own in decided(tmp_path, ratings, decisions, **keys).stale] == ["2"]


@pytest.mark.parametrize(("count", "rest"), [(10, []), (13, ["... and 3 more."])])
def test_the_command_names_ten_stale_decisions(tmp_path, count, rest):
    decisions = csv_text(["Item", "A", "B", "Decision"], [(n, "y", "y", "z") for n in range(count)])
    assert told(write(tmp_path, {"d.csv": MANY, "mine.csv": decisions}, **KEYS | TWO)) == [
        "Conflicts: 13; settled: 0; open: 13.",
        *(
            f'mine.csv, line {n + 2}: the ratings of "{n}" have changed since the decision "z", which no longer holds.'
            for n in range(10)
        ),
        *rest,
    ]


def test_the_command_counts_each_conflict_once_over_variables_and_arms(tmp_path):
    files = {"d.csv": CROSSED, "mine.csv": "Item,Arm,Variable,Decision\n1,South,q,y\n"}
    lines = told(write(tmp_path, files, **OF_CROSSED))
    assert lines[-1] == "Conflicts: 4; settled: 1; open: 3."


def test_the_command_says_when_a_pattern_finds_nothing_yet(tmp_path):
    assert told(write(tmp_path, {"d.csv": RATINGS}, **KEYS, decisions="done/*.xlsx")) == [
        "Conflicts: 3; settled: 0; open: 3.",
        'No filled-in workbook is found yet under "done/*.xlsx".',
    ]


@pytest.mark.parametrize(
    ("decisions", "last"),
    [
        (BOOK, "It holds 2 decisions, and will be read on every run."),
        (None, f'To use its decisions, add this to study.yaml:  decisions: "{BOOK}"'),
        ("done/*.xlsx", f'To use its decisions, list this too under `decisions` in study.yaml:  "{BOOK}"'),
    ],
)
def test_the_command_says_whether_a_kept_workbook_counts(tmp_path, decisions, last):
    own = Round(tmp_path, decisions=decisions).decide({"7": "y", "é 4": "z"})
    assert told(own.config)[-2:] == ["Kept your edited file as reports/study.disagreements.edited-1.xlsx", last]


def test_a_workbook_that_is_just_full_is_not_called_cut(tmp_path, monkeypatch):
    monkeypatch.setattr("interjuge.report.layouts.workbook.MOST_ROWS", 6)
    assert told(write(tmp_path, {"d.csv": RATINGS}, **KEYS)) == []


@pytest.mark.parametrize(("count", "shown"), [(10, "; ".join("x" * 10) + "; y"), (11, "x × 11; y")])
def test_up_to_ten_votes_are_spelt_out(count, shown):
    table = frame(id="1 2", y="1 3", x=[count, 0])
    results = interjuge.analyze(table, categories=["y", "x"], columns={"item": "id", "votes": ["y", "x"]})
    assert results.disagreements()["ratings"].to_list() == [shown]


@pytest.mark.parametrize("count", [50, 51])
def test_up_to_fifty_raters_have_a_column_each(count):
    names = [f"r{number}" for number in range(count)]
    table = frame(**{name: ["xy"[name == "r1"], "y"] for name in names})
    found = interjuge.analyze(table, raters=names, categories=["x", "y"]).disagreements()
    assert found.columns == ["item", *(names if count == 50 else ["ratings"]), "source", "disagreement"]
    assert count == 50 or found["ratings"][0].startswith("r0: x; r1: y; r2: x; ")


def test_a_rater_named_like_one_of_our_columns_has_their_own():
    table = frame(source="x y", item="y y", kim="x y")
    found = interjuge.analyze(table, raters=table.columns, categories=["x", "y"]).disagreements()
    assert found.select("source (rater)", "item (rater)", "kim").rows() == [("x", "y", "x")]


def test_an_item_from_several_files_names_each_line_once(tmp_path):
    files = {"A.csv": "id,v\n1,x\n2,y\n", "B.csv": "id,v\n2,x\n1,x\n"}
    keys = {"ratings": "{rater}.csv", "columns": {"item": "id"}, "categories": ["x", "y"]}
    assert study(tmp_path, files, **keys).disagreements().rows() == [("2", "y", "x", "A.csv:3; B.csv:2", 1)]


def test_without_ids_a_label_has_its_file_and_its_line(tmp_path):
    files = {"u.csv": "A,B\nx,x\ny,y\n", "v.csv": "A,B\ny,x\n"}
    found = study(tmp_path, files, ratings="{arm}.csv", raters=["A", "B"], categories=["x", "y"]).labels()
    assert found.select("file", "line", "label").rows() == [("u.csv", 2, "x"), ("u.csv", 3, "y"), ("v.csv", 2, None)]


@pytest.mark.parametrize(
    ("keys", "cells", "offered"),
    [
        ({"categories": ["x", ""]}, ["x", ""], ["x", "∅"]),
        ({"categories": ["a", "b"], "type": "multilabel"}, ["a", "b"], ["a", "b", "∅"]),
    ],
)
def test_the_workbook_offers_a_mark_for_no_label(tmp_path, keys, cells, offered):
    ratings = csv_text(["id", "A", "B"], [(1, *cells), (2, cells[0], cells[0])])
    results = study(tmp_path, {"d.csv": ratings}, **KEYS | {"raters": ["A", "B"]} | keys)
    lists = openpyxl.load_workbook(io.BytesIO(results.render("xlsx")))["Lists"]
    assert [cell.value for cell in lists["A"][1:]] == offered


def test_a_decision_on_an_item_that_has_lost_every_rating_is_stale(tmp_path):
    results = decided(tmp_path, "id,A,B\n1,,\n2,x,x\n3,y,y\n", "Item,A,B,Decision\n1,x,y,z\n")
    assert (len(results.stale), results.labels()["label"][0]) == (1, None)


def test_ratings_that_a_cell_cut_short_are_compared_as_far_as_they_go(tmp_path, monkeypatch):
    monkeypatch.setattr("interjuge.core.limits.CELL_LENGTH", 4)
    assert [
        own.facts["item"] for own in decided(tmp_path, MANY, "Item,Ratings,Decision\n0,A: x,z\n1,B: y,z\n").stale
    ] == ["1"]


def test_a_column_of_someones_own_remarks_is_no_former_rater(tmp_path):
    decisions = "Item,mine,A,B,File:line,Decision\n0,x,x,y,d.csv:2,z\n1,ask Kim,x,y,d.csv:3,z\n"
    assert decided(tmp_path, MANY, decisions).stale == ()


@pytest.mark.parametrize(
    ("other", "title"), [({"type": "continuous"}, "Mean"), ({"categories": [1, 2, 4]}, "Majority")]
)
def test_the_suggestion_is_a_mean_only_if_every_variable_is_a_score(other, title):
    table, variables = (
        frame(p_A="1 2 4", p_B="2 2 4", q_A="1 2 4", q_B="1 2 4"),
        {"p": {"type": "continuous"}, "q": other},
    )
    assert interjuge.analyze(table, raters=["A", "B"], variables=variables).listings["open"].titles[-2] == title


def test_items_as_far_apart_on_paper_keep_the_order_of_the_file():
    table = frame(id=range(8), A=[n / 10 for n in range(8)], B=[(n + 3) / 10 for n in range(8)])
    results = interjuge.analyze(table, raters=["A", "B"], columns={"item": "id"}, type="continuous")
    assert (
        results.disagreements()["item"].to_list() == [row[0] for row in results.listings["open"].rows] == [*"01234567"]
    )


def test_a_kept_workbook_is_known_from_another_folder_and_a_word_file_is_none(tmp_path, monkeypatch):
    own = Round(tmp_path, outputs=["xlsx", "docx"]).decide({"7": "y"})
    docx.Document(path := tmp_path / "reports/study.methods.docx").save(path)
    monkeypatch.chdir(tmp_path / "reports")
    lines = CliRunner().invoke(cli.interjuge, ["run", "../study.yaml"]).stdout.splitlines()
    assert [line.split()[0] for line in lines[3:7]] == ["Kept", "Kept", "It", "Wrote"]
    assert (own.book.exists(), lines[5].strip()) == (True, "It holds 1 decision, and will be read on every run.")


def test_no_workbook_is_called_cut_where_none_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr("interjuge.report.layouts.workbook.MOST_ROWS", 1)
    config = write(tmp_path, {"d.csv": RATINGS}, **KEYS, outputs="labels")
    assert "The workbook" not in CliRunner().invoke(cli.interjuge, ["run", str(config)]).stdout


def test_the_labels_never_replace_a_list_of_decisions(tmp_path):
    files = {"d.csv": MANY, "study.labels.csv": "Item,Decision\n0,z\n"}
    config = write(tmp_path, files, **KEYS | TWO | {"decisions": "study.labels.csv"})
    with pytest.raises(interjuge.InputError, match="overwrite an input"):
        interjuge.run(config, tmp_path, "labels")
