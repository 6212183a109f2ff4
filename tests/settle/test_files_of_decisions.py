"""Decisions from several files and sheets, on several variables: whose each one is, and whether it still holds."""

import hashlib

import pytest

from tests.read.workbooks import Page, by_xlsxwriter
from tests.settle.books import KEYS
from tests.support import refusal, study

TWO = KEYS | {"raters": ["A", "B"], "decisions": "mine.csv"}
RATINGS = "id,p_A,p_B,q_A,q_B\n1,x,y,u,u\n2,x,x,u,v\n3,y,z,v,v\n4,z,z,v,u\n"
VARIABLES = TWO | {"categories": None, "variables": {"p": {"categories": [*"xyz"]}, "q": {"categories": [*"uv"]}}}
TITLES = "Item,Variable,A,B,Decision\n"


def stale(folder, ratings, decisions, /, **keys):
    results = study(folder, {"d.csv": ratings, "mine.csv": decisions}, **TWO | keys)
    return [own.facts["item"] for own in results.stale]


def test_each_decision_keeps_its_file_its_sheet_and_its_variable(tmp_path):
    titles = TITLES.strip().split(",")
    first = Page([titles, ["1", "p", "x", "y", "z"], ["3", "p", "y", "z", " "]])
    second = Page([["Title"], titles, ["2", "q", "u", "v", "v"], ["2", "p", "x", "y", "y"]])
    files = {
        "d.csv": RATINGS,
        "named.xlsx": by_xlsxwriter(first, second),
        "more/found.csv": f"{TITLES}4,p,z,z,\n\n3,q,u,v,u\n".encode(),
    }
    results = study(tmp_path, files, **VARIABLES | {"decisions": ["named.xlsx", "more/*.csv"]})
    assert sorted((own.place.file, own.place.unit, *own.place.lines, *own.facts.values()) for own in results.stale) == [
        ("found.csv", "line", 4, "3", "u"),
        ("named.xlsx [s1]", "row", 4, "2", "y"),
    ]
    assert results.decisions.rows == {
        (tmp_path / name).resolve(): n for name, n in zip([*files][1:], (3, 1), strict=True)
    }
    assert [(own.name, own.sha256, own.is_named) for own in results.decisions.files] == [
        ("named.xlsx", hashlib.sha256(files["named.xlsx"]).hexdigest(), True),
        ("found.csv", hashlib.sha256(files["more/found.csv"]).hexdigest(), False),
    ]
    changed = "The ratings have changed since the decision “{}”.".format
    assert results.listings["open"].rows == [
        ("2", "p", "x", "x", "d.csv:3", 0, "x", changed("y"), None),
        ("3", "q", "v", "v", "d.csv:4", 0, "v", changed("u"), None),
        ("3", "p", "y", "z", "d.csv:4", 1, None, None, None),
        ("4", "q", "v", "u", "d.csv:5", 1, None, None, None),
    ]


@pytest.mark.parametrize(
    ("first", "second", "starts"),
    [
        (
            "3,p,Y\n3,p,y\n2,q,u\n",
            "2,q,v\n1,p,x\n3,p,z\n3,p,Z\n",
            [
                'b.csv, line 4: the decision on "3" is "z" here, and "Y" in a.csv, line 2.',
                'b.csv, line 2: the decision on "2" is "v" here, and "u" in a.csv, line 4.',
            ],
        ),
        (
            "1,p,x\n2,q,x\n",
            "3,p,u\n",
            [
                'a.csv, line 3: the decision "x" is not among the categories ("u", "v").',
                'b.csv, line 2: the decision "u" is not among the categories ("x", "y", "z").',
            ],
        ),
        ("1,p,x\n8,p,x\n", "9,q,u\n", ['a.csv, line 3: "8", "p" is no item', 'b.csv, line 2: "9", "q" is no item']),
    ],
    ids=["two decisions", "another variable's label", "no item"],
)
def test_the_mistakes_of_every_file_and_variable_are_told_together(tmp_path, first, second, starts):
    files = {name: f"Item,Variable,Decision\n{rows}" for name, rows in (("a.csv", first), ("b.csv", second))}
    lines = refusal(tmp_path, files | {"d.csv": RATINGS}, **VARIABLES | {"decisions": [*files]}).splitlines()
    assert (len(lines), sum(line.startswith(tuple(starts)) for line in lines)) == (len(starts), len(starts))


def test_an_unknown_item_is_not_also_said_to_fit_several(tmp_path):
    said = refusal(tmp_path, {"d.csv": RATINGS, "mine.csv": "Item,Decision\n9,x\n1,x\n"}, **VARIABLES)
    assert [line.partition(" (")[0] for line in said.splitlines()] == ['mine.csv, line 2: "9" is no item of this study']


@pytest.mark.parametrize(("name", "title"), [("Note", "Note (rater)"), ("décision", "décision (rater)")])
def test_a_rater_named_like_a_title_in_any_language_is_read_back(tmp_path, name, title):
    ratings, keys = f"id,A,{name}\n1,x,y\n2,y,z\n3,x,x\n", {"raters": ["A", name]}
    decisions = f"Item,A,{title},Note,Decision\n1,x,y,z,x\n2,y,x,z,x\n"
    assert stale(tmp_path, ratings, decisions, **keys) == ["2"]
    assert study(tmp_path, **TWO | keys).listings["open"].titles[:3] == ["Item", "A", title]


def test_only_the_references_own_rating_may_change(tmp_path):
    ratings = "id,A,B,A (2),A (2) b\n1,x,y,z,x\n2,x,y,z,x\n3,x,y,z,x\n"
    keys = {"raters": ["A", "B", "A (2)", "A (2) b"], "reference": "A (2)"}
    decisions = "Item,A,B,A (2),A (2) b,Decision\n1,x,y,y,x,z\n2,x,y,z,y,z\n3,x,y,,x,z\n"
    assert stale(tmp_path, ratings, decisions, **keys) == ["2"]


def test_spaces_within_a_rating_are_no_change(tmp_path):
    decisions = "Item,A,B,Decision\n1,not  sure,x,x\n2,notsure,x,x\n"
    assert stale(tmp_path, "id,A,B\n1,not sure,x\n2,not sure,x\n", decisions, categories=["x", "not sure"]) == ["2"]


def test_ratings_in_columns_of_their_own_are_never_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr("interjuge.core.limits.CELL_LENGTH", 4)
    assert stale(tmp_path, "id,A,B\n1,x,y\n2,x,y\n", "Item,A,B,Decision\n1,x,y,z\n2,x,,z\n") == ["2"]


@pytest.mark.parametrize(
    ("titles", "keys", "expected"),
    [
        ("C,File:line,mine", {}, ["1", "2"]),
        ("File:line,C,mine", {}, []),
        ("Majority,File:line,mine", {}, []),
        ("note (context),File:line,mine", {"columns": {"item": "id", "context": "note"}}, []),
    ],
)
def test_a_rater_who_has_left_stood_before_the_files_and_rated_any_variable(tmp_path, titles, keys, expected):
    ratings = "id,note,p_A,p_B,q_A,q_B\n1,n,x,y,u,u\n2,n,x,x,u,v\n"
    decisions = f"Item,Variable,A,B,{titles},Decision\n1,p,x,y,x,x,x,z\n2,q,u,v,u,u,u,v\n"
    assert stale(tmp_path, ratings, decisions, **VARIABLES | keys) == expected


def test_a_score_in_a_workbook_of_decisions_keeps_its_digits_beside_categories(tmp_path):
    book = Page([["Item", "Variable", "Decision"], ["1", "s", 2.5e-11], ["2", "p", "y"]])
    files = {"d.csv": "id,p_A,p_B,s_A,s_B\n1,x,x,2e-11,3e-11\n2,x,y,5e-11,5e-11\n", "mine.xlsx": by_xlsxwriter(book)}
    variables = {"p": {"categories": ["x", "y"]}, "s": {"type": "continuous"}}
    found = study(tmp_path, files, **VARIABLES | {"variables": variables, "decisions": "mine.xlsx"}).labels()
    assert float(found["label"][1]) * 1e11 == pytest.approx(2.5)
    assert found["status"].to_list() == ["unanimous", "adjudicated", "adjudicated", "unanimous"]


def test_scores_that_are_all_alike_set_no_bounds_on_a_decision(tmp_path):
    files = {"d.csv": "id,A,B\n1,5,5\n2,5,5\n", "mine.csv": "Item,Decision\n2,7\n"}
    found = study(tmp_path, files, **TWO | {"type": "continuous", "categories": None}).labels()
    assert found.select("label", "status", "votes").rows() == [("5", "unanimous", 2), ("7", "adjudicated", 0)]


def test_a_doubt_that_is_confirmed_holds_for_the_decisions_too(tmp_path):
    files = {"d.csv": "id,A,B\n1,x,y\n2,y,z\n", "mine.csv": 'Item,Decision,why\n1,z,"see\n2,x,\n'}
    assert refusal(tmp_path, files, **TWO).startswith("mine.csv, line 2: a cell opens with a quote")
    assert study(tmp_path, **TWO, confirmed=["quotes"]).labels()["label"].to_list() == ["z", "x"]


def test_a_file_without_the_titles_is_told_those_of_the_studys_language(tmp_path):
    files = {"d.csv": "id,A,B\n1,x,y\n", "mine.csv": "Item,Décision\n1,z\n"}
    said = refusal(tmp_path, files, **TWO, language="fr")
    assert (said.startswith("mine.csv"), "Cas" in said, "Item" in said) == (True, True, False)


def test_the_round_and_the_arm_of_a_decision_are_both_found_however_they_are_typed(tmp_path):
    ratings = "id,r,g,A,B\n1,Pilot,North,x,y\n2,Main,South,y,z\n"
    files = {"d.csv": ratings, "mine.csv": "Item,Round,Arm,Decision\n2,MAIN,south,x\n"}
    keys = {"columns": {"item": "id", "round": "r", "arm": "g"}, "rounds": ["Pilot", "Main"]}
    assert study(tmp_path, files, **TWO | keys).labels()["label"].to_list() == [None, "x"]


@pytest.mark.parametrize(
    ("keys", "decision", "labels"),
    [
        ({"categories": ["x", "y"]}, "y", ["y"]),
        ({"categories": ["x", "y"], "type": "multilabel"}, "y", ["no", "yes"]),
        ({"categories": ["x", "y"], "type": "multilabel", "no_label": ["none"]}, "None", ["no", "no"]),
    ],
)
def test_a_decision_on_columns_of_ticks_is_a_label(tmp_path, keys, decision, labels):
    files = {"d.csv": "id,xA,yA,xB,yB\n1,1,0,0,1\n", "mine.csv": f"Item,Decision\n1,{decision}\n"}
    columns = {"item": "id", "rating": {"x": "x{rater}", "y": "y{rater}"}}
    assert study(tmp_path, files, **TWO | keys | {"columns": columns}).labels()["label"].to_list() == labels


def test_each_file_of_decisions_that_cannot_be_read_is_named(tmp_path):
    files = {"d.csv": RATINGS, "a.xlsx": "no workbook", "b.csv": "\n"}
    said = refusal(tmp_path, files, **VARIABLES | {"decisions": ["a.xlsx", "b.csv"]})
    assert [line[:24] for line in said.splitlines()] == ["a.xlsx: cannot read this", "b.csv: the file is empty"]
