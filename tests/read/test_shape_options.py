"""Shapes of file with the keys that bear on them: references, candidates, several variables, votes and counts."""

import json

import pandas as pd
import pyreadstat
import pytest

from interjuge.core import limits
from tests.read.loading import OWN, WIDE, XY
from tests.read.test_sheets import edited
from tests.read.workbooks import Page, by_xlsxwriter

TRUTH = {"t.csv": "id,truth / 2,x / 1,y"}
ROWS = [["id", "A", "B"], [1, "x", "y"], [2, "x", "x"]]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        ({"d.csv": "s,s / s,id,A,B / s,1,x,y / s,2,x,x"} | TRUTH, {"cells": "B2:D"}),
        ({"d.csv": "id,A,B / ,v,v / 1,x,y / 2,x,x"} | TRUTH, {"header_rows": 2}),
        (
            {"d.json": json.dumps({"rows": RECORDS}).encode(), "t.json": b'{"id": [2, 1], "truth": ["x", "y"]}'},
            {"records": "rows"},
        ),
        (
            {
                "d.xlsx": by_xlsxwriter(Page(ROWS[:2]), Page(ROWS)),
                "t.xlsx": by_xlsxwriter(Page([["id", "truth"], [2, "x"], [1, "y"]])),
            },
            {"sheet": "s1"},
        ),
    ],
    ids=["cells", "header_rows", "records", "sheet"],
)
def test_where_the_ratings_stand_says_nothing_of_the_references_file(read, files, keys):
    found = read(files, WIDE | keys, reference={"file": [*files][1], "column": "truth"})
    assert found.items() == "1: A=x B=y truth=y / 2: A=x B=x truth=x"


def test_each_variables_reference_may_be_in_another_place(read):
    files = {"d.csv": "id,p_A,p_B,q_A,q_B,t / 1,x,y,y,y,x", "t.csv": "id,t / 1,y"}
    variables = {"p": {"reference": {"column": "t"}}, "q": {"reference": {"file": "t.csv", "column": "t"}}}
    found = read(files, WIDE, variables=variables)
    assert [found.items(at)[-2:] for at in (0, 1)] == ["=x", "=y"]


@pytest.mark.parametrize(
    ("text", "keys", "raters", "excluded"),
    [
        ("id,model,A,B / 1,x,y,y", {"raters": ["*"], "candidates": ["model"]}, "A B", (0, 0)),
        ("id,A,B,C / 1,x,y,y / 2,x,y,", {"exclude": ["C"]}, "A B", (1, 1)),
        ("id,A,B,C / 1,x,y,y / 2,x,y,x", {"raters": ["*"], "exclude": ["c"]}, "A B", (1, 2)),
    ],
)
def test_who_has_a_column_but_no_place_in_the_panel(read, text, keys, raters, excluded):
    found = read(text, WIDE | keys)
    assert (found.raters, (found.account.excluded_raters, found.account.excluded_ratings)) == (raters, excluded)


def test_the_marks_and_the_recoded_labels_of_a_later_variable_are_no_title(read):
    variables = {
        "p": {"rating": ["$C", "$D"]},
        "q": {"rating": ["$A", "$B"], "missing": ["no idea"], "recode": {"maybe so": "y"}},
    }
    for first, items in (("no idea", "line 1: / "), ("maybe so", "line 1: A=y / ")):
        keys = {"raters": ["A", "B"], "header_rows": 0, "variables": variables}
        assert read(f"{first},,, / x,y,x,x", XY | keys).items(1) == f"{items}line 2: A=x B=y"


def test_a_score_is_stored_as_a_number_beside_a_variable_of_categories(read):
    page = Page([["id", "p_A", "p_B", "s_A", "s_B"], [1, "x", "y", 1.125, "2,5"]])
    found = read(
        {"d.xlsx": by_xlsxwriter(page)}, WIDE, variables={"p": XY, "s": {"type": "continuous"}}, categories=None
    )
    assert found.items(1) == "1: A=1.125 B=2.5"


def test_value_labels_that_the_config_recodes_are_read_as_labels(tmp_path, read):
    labels = {name: {1: "high", 2: "low"} for name in "AB"}
    pyreadstat.write_sav(pd.DataFrame({"A": [1, 2], "B": [1, 1]}), tmp_path / "d.sav", variable_value_labels=labels)
    keys = {"raters": ["A", "B"], "categories": [1, 2], "recode": {"low": 1, "high": 2}}
    assert read({}, keys, ratings="d.sav").items() == "case 1: A=2 B=2 / case 2: A=1 B=2"


def test_a_file_may_lack_the_groups_of_raters_that_another_gives(read):
    files = {"a.csv": "id,who,v,g / 1,A,x,old / 1,B,y,old / 1,C,x,new / 1,D,x,new", "b.csv": "id,who,v / 2,A,y / 2,C,y"}
    columns = {"item": "id", "rater": "who", "rating": "v", "rater_group": "g"}
    assert read(files, XY, ratings=[*files], columns=columns).items() == "1: A=x B=y C=x D=x / 2: A=y C=y"


def test_the_texts_of_spans_may_be_in_one_raters_file_alone(read):
    files = {"A.csv": "doc,start,end,label,text / d,0,4,x,one two", "B.csv": "doc,start,end,label / d,0,3,x"}
    columns = {"item": "doc", "start": "start", "end": "end", "rating": "label", "text": "text"}
    found = read(files, XY, ratings="{rater}.csv", type="spans", columns=columns)
    assert (found.raters, len(set(found.data.ratings.value))) == ("A B", 1)


def test_raters_in_rows_take_the_name_of_their_file(read):
    files = {"ann.csv": "p1,p2 / x,y", "bob.csv": "p2,p1 / x,x"}
    assert read(files, XY, ratings="{rater}.csv", items=["p*"]).items() == "p1: ann=x bob=x / p2: ann=y bob=x"


@pytest.mark.parametrize(("limit", "expected"), [(3, "p1: A=x B=x / p2: A=y B=x"), (2, "d.csv: more than 2 columns")])
def test_the_most_columns_of_items(read, monkeypatch, limit, expected):
    monkeypatch.setattr(limits, "ITEM_COLUMNS", limit)
    assert read("who,p1,p2 / A,x,y / B,x,x", XY, items=["p*"], columns={"rater": "who"}).gives(expected)


def test_votes_of_a_later_variable_with_more_categories(read):
    variables = {"p": XY, "q": {"categories": [*"uvw"]}}
    keys = {"columns": {"item": "id", "votes": ["{variable} *"]}, "variables": variables}
    found = read("id,p x,p y,q u,q v,q w / 1,2,1,0,1,3", keys)
    assert (found.items(0), found.items(1)) == ("1: x x y", "1: v w w w")


@pytest.mark.parametrize(
    ("titles", "keys", "expected"),
    [
        ("c 1,c 2,c 3", {"categories": [0, 1, "other"]}, 'd.csv: the column "c 1" would count the votes for "0".'),
        ("c 1,c 2,c 3", {"categories": [0, 1, 2]}, "1: 0 1 1 2 2 2"),
        ("n x,n z,n y", {"categories": [*"xyz"]}, 'd.csv: the column "n z" would count the votes for "y".'),
        ("x or y,y or z,z_x", {"categories": [*"xyz"]}, "1: x y y z z z"),
        ("n_y,n_x,n_z", {"categories": [*"xyz"]}, 'd.csv: the column "n_y" would count the votes for "x".'),
        ("z,y,x", {"recode": {"z": "y"}, "missing": ["?"]}, "1: x x x y y y"),
        ("y,?,x", {"recode": {"z": "y"}, "missing": ["?"]}, "1: x x x y"),
    ],
)
def test_three_columns_of_votes(read, titles, keys, expected):
    columns = {"item": "id", "votes": titles.split(",")}
    assert read(f"id,{titles} / 1,1,2,3", XY | keys, columns=columns).gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (",x,y / x,,0 / y,,7", {}, "d.csv, line 2: an empty cell"),
        (",y,x,y / x,5,1,1 / y,2,7,1", {}, 'd.csv, line 2: row "x" and column "y" meet twice.'),
        (
            ",x,y,z,w / y,5,1,1,1 / w,2,7,1,1",
            {"categories": [*"zyxw"]},
            'd.csv, line 3: there is no row of counts for "x", "z",',
        ),
        (",x,y / x,5,1 / other,0,0", {}, 'd.csv, line 3: there is no row of counts for "y",'),
        (",x,y,z / x,5,1,1 / y,2,7,1", {"recode": {"z": "y"}}, ""),
        (",x,y,? / x,5,1,3 / y,2,7,1", {"missing": ["?"]}, ""),
        (",x,y,Sum / x,5,1,6 / y,2,7,8", {}, 'd.csv, line 3, column "Sum": the total is 8, but its cells add up to 9.'),
        (",All,x,y / All,16,7,8 / x,6,5,1 / y,9,2,7", {}, 'd.csv, line 2, column "All": the total is 16, but…to 15.'),
        (',x,y,note / x,5,1,"a / b" / y,2', {}, 'd.csv, line 4: this row is cut short, with nothing for "y".'),
        ("T / u /  / ,x,y / x,5 / y,2,7", {}, 'd.csv, line 5: this row is cut short, with nothing for "y".'),
        (",x,y / x,5,1 / y,2,7 / Source: Quux,2020 / x,3", {"confirmed": ["row_lengths"]}, 'd.csv, line 5: row "x"'),
    ],
)
def test_tables_of_counts(read, text, keys, expected):
    assert read(text, XY | keys, ratings=None, counts="d.csv").gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        # A wildcard passes over the keys.
        ("q0,q1,q2 / A,x,y / B,x,x", {"items": ["q*"], "columns": {"rater": "q0"}}, "q1: A=x B=x / q2: A=y B=x"),
        ("r0,r1,r2,u,v / 7,A,B,x,y", {"columns": {"item": "r0", "rater": ["r*"], "rating": ["u", "v"]}}, "7: A=x B=y"),
        # A name that ends in a digit is not the start of a longer one, in any case.
        (
            "id,r1 a,r12 a,B a / 1,x,y,x",
            {"raters": ["R1", "B"], "columns": {"item": "id", "rating": "{rater}*"}},
            "1: R1=x B=x",
        ),
        (
            "id,R101,R102,B1 / 1,x,y,x",
            {"raters": ["R1", "B"], "columns": {"item": "id", "rating": "{rater}*"}, "duplicates": "last"},
            "1: R1=y B=x",
        ),
    ],
)
def test_what_a_wildcard_takes(read, text, keys, expected):
    assert read(text, XY | keys).items() == expected


def test_a_sheet_for_each_rater_and_arm(read):
    pages = [Page([["id", "v"], [number, label]]) for number, label in ((1, "x"), (1, "y"), (2, "y"), (2, "y"))]
    content = by_xlsxwriter(*pages)
    for old, new in enumerate(("A u", "B u", "A v", "B v")):
        (content,) = edited({"": content}, "xl/workbook.xml", f'"s{old}"'.encode(), f'"{new}"'.encode()).values()
    keys = WIDE | {"arms": ["u", "v"], "sheet": "{rater} {arm}", "columns": {"item": "id", "rating": "v"}}
    found = read({"d.xlsx": content}, keys).items()
    assert sorted(found.split(" / ")) == ["1 u: A=x B=y", "2 v: A=y B=y"]


def test_one_file_of_several_may_hold_the_reference(read):
    files = {"A.csv": "id,v,t / 1,x,y / 2,y,y", "B.csv": "id,v / 2,x / 1,x"}
    assert read(files, OWN, reference={"column": "t"}).items() == "1: A=x B=x t=y / 2: A=y B=x t=y"


def test_a_references_file_may_have_a_truth_for_each_arm(read):
    files = {"d.csv": "id,g,A,B / 1,u,x,y / 1,v,x,x", "t.csv": "id,g,t / 1,v,x / 1,u,y"}
    keys = {"columns": {"item": "id", "arm": "g"}, "same_items": True, "reference": {"file": "t.csv", "column": "t"}}
    assert read(files, WIDE | keys).items() == "1 u: A=x B=y t=y / 1 v: A=x B=x t=x"


def test_a_file_may_lack_a_rater_but_not_some_of_their_ticks(read):
    keys = WIDE | {"ratings": "*.csv", "columns": {"item": "id", "rating": {"x": "x{rater}", "y": "y{rater}"}}}
    first = {"a.csv": "id,xA,yA,xB,yB / 1,1,0,0,1"}
    assert read(first | {"b.csv": "id,xA,yA / 2,0,1"}, keys).items() == "1: A=x B=y / 2: A=y"
    assert read(first | {"b.csv": "id,xA,yA,xB / 2,0,1,1"}, keys).gives('b.csv: no column "yB".')


def test_a_mark_for_no_rating_is_a_row_of_counts_and_no_total(read):
    found = read(",x,y / x,5,1 / y,2,7 / ?,7,8", XY, ratings=None, counts="d.csv", missing=["?"])
    assert (found.account.used, found.account.missing) == (2 * 15 + 15, 15)


def test_a_file_that_has_part_of_an_arms_columns_takes_the_arm_from_the_other(read):
    files = {"A.csv": "id,v,g,h / 1,x,u,k / 2,y,u,l", "B.csv": "id,v,g / 2,x,u / 1,x,u"}
    found = read(files, OWN, columns={"item": "id", "rating": "v", "arm": ["g", "h"]})
    assert found.items() == "1 u, k: A=x B=x / 2 u, l: A=y B=x"


@pytest.mark.parametrize(("raters", "name"), [(["kim"], "kim"), (None, "rater")])
def test_the_one_rater_of_a_retest_keeps_the_name_that_the_config_gives(read, raters, name):
    columns = {"item": "id", "occasion": "day", "rating": "v"}
    found = read("id,day,v / 1,1,x / 1,2,y / 2,1,y / 2,2,y", XY, columns=columns, raters=raters)
    assert found.trace.seen.retested == name
