"""Rules of reading whose other side only shows when a second key or shape comes in. The data are synthetic."""

import json

import pandas as pd
import polars as pl
import pyreadstat
import pytest

import interjuge
from tests.read.loading import LONG, OWN, SCORES, WIDE, XY
from tests.read.test_forms import xlsx

TICKS = {"categories": ["x", ""]}
SEATS = XY | {"columns": {"item": "id", "rater": ["a", "b"], "rating": ["p", "q"]}}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        ("id,a,p,b,q / 1,A,x,B,x / 2,A,,,x", SEATS | TICKS, "d.csv, line 3: a rating, but no rater."),
        ("id,who,v / 1,A,x / 1,B,x / 2, NA ,x", LONG, "d.csv, line 4: a rating, but no rater."),
        ("id,who,v / 1,A,x / 1,B,x", LONG | {"raters": [*"AB"], "exclude": ["C"]}, 'd.csv: no rating by "C".'),
        ("A,B, / x,x, / ,, / x,,", TICKS | {"raters": [*"AB"]}, "line 2: A=x B=x / line 3: A= B= / line 4: A=x B="),
        (
            "id,u,v / a,x,x / b,x, / B,,x",
            XY | {"raters": "anonymous", "columns": {"item": "id", "rating": [*"uv"]}},
            "",
        ),
        (
            {"A.csv": "v,w / x,1 / y,1,2 / x,1", "B.csv": "v,w / x,1 / y,1 / x,1"},
            XY | {"ratings": "{rater}.csv", "pair_by": "row", "columns": {"rating": "v"}},
            "A.csv, line 3: more fields than the header",
        ),
        (
            "id,who,p,q / 1,A;B,[x],x;y",
            XY | {"columns": {"item": "id", "rater": "who"}, "variables": ["p", "q"]},
            "d.csv, line 2: the list of raters and the list of ratings are not equally long.",
        ),
        (
            "id,who,t,v / 1,A,1,x / 2,B,1,x / 1,A,2, / 2,B,2,",
            XY | {"columns": LONG["columns"] | {"occasion": "t"}, "overlap": "partial"},
            "d.csv: the raters have no item in common.",
        ),
        (
            "1,1,2 / Mean of all,7, / 2,2,2 / 3,4,5 / 4,3,3 / 5,1,1",
            SCORES | {"raters": ["$B:$C"], "header_rows": 0},
            'd.csv, line 2: "Mean of all" looks like a summary',
        ),
        ("id,R,R / ,1,b / 1,x,y", WIDE | {"raters": ["R *"], "header_rows": 2}, "1: R 1=x R b=y"),
        (
            "id,A,B / ant,x,y / a big old bee,x,y / one more big cat,,",
            WIDE,
            "ant: A=x B=y / a big old bee: A=x B=y / one more big cat:",
        ),
    ],
    ids=range(11),
)
def test_rows(read, files, keys, expected):
    assert read(files, keys).gives(expected)


def test_a_stored_number_that_could_be_a_category_or_a_recoded_label(read):
    found = read(
        {"d.xlsx": xlsx([["id", "A", "B"], [1, 1.1, "2"]])}, WIDE, categories=["1.1", "2"], recode={"1.10": "2"}
    )
    assert found.gives('d.xlsx, column "A": …Store the column as text.')


def test_a_row_of_three_empty_ticks_without_an_id_is_empty(read):
    text = "n,xA,yA,zA,xB,yB,zB / 1,1,0,0,0,0,1 / 2,,,,,, / 3,0,1,0,0,1,0"
    columns = {"rating": {own: own + "{rater}" for own in "xyz"}}
    account = read(text, {"categories": [*"xyz"], "raters": ["A", "B"]}, columns=columns).account
    assert (account.empty_rows, account.kept_rows, account.missing) == (1, 2, 0)


def test_a_column_that_a_file_lacks_holds_no_blank_to_recode(read):
    files = {"a.csv": "id,A,B,C / 1,x,,x / 2,x,x,", "b.csv": "id,A,B / 3,x,x / 4,,x"}
    account = read(files, WIDE, ratings=list(files), raters=[*"ABC"], recode={"": "y"}).account
    assert (account.recoded, account.used) == ({"": 3}, 10)


def test_rows_of_counts_stand_for_their_items_beside_a_file(read):
    arms = {"u": {"counts": [[3, 1], [0, 2]]}, "v": "d.csv"}
    for order in ("uv", "vu"):
        found = read("A,B / x,y / y,y", XY, ratings=None, arms={arm: arms[arm] for arm in order}, raters=["A", "B"])
        assert (found.account.rows, found.account.kept_rows) == (8, 8)


def test_a_lazy_frame_is_read():
    rows = pl.LazyFrame({"A": [*"xxy"], "B": [*"xyy"]})
    assert interjuge.analyze(rows, raters=["A", "B"], **XY).analysis().matrix.tolist() == [[1, 1], [0, 1]]


def test_one_rater_may_repeat_ten_categories(read):
    text = " / ".join(["a,b", *(f"{n},{n}" for n in range(10))])
    assert read(text, {"categories": list(range(10))}, occasions=["a", "b"]).account.used == 20


def test_the_author_of_the_reference_is_still_known_without_the_candidates(read):
    def answer(who, **more):
        result = [{"from_name": "q", "type": "choices", "value": {"choices": ["x"]}}]
        return {"completed_by": who, "result": result, **more}

    tasks = [{"id": 1, "data": {}, "annotations": [answer("a"), answer("b"), answer("c", ground_truth=True)]}]
    tasks.append({"id": 2, "data": {}, "annotations": [answer(who) for who in "abc"]})
    files = {"e.json": json.dumps(tasks).encode()}
    ratings = read(files, XY, tool="label_studio", reference="ground_truth", candidates=["a"]).data.ratings
    assert (ratings.raters, sorted(ratings.author)) == (("b", "c", "ground_truth"), [-1, 1])


def test_files_that_code_their_labels_alike(read, tmp_path):
    for who in "ab":
        table = pd.DataFrame({"id": [1, 2], "v": [1, 2]})
        pyreadstat.write_sav(table, tmp_path / f"{who}.sav", variable_value_labels={"v": {1: "low", 2: "high"}})
    assert read({}, OWN, ratings="{rater}.sav", categories=[1, 2]).items() == "1: a=1 b=1 / 2: a=2 b=2"


def test_a_set_that_nobody_disputes_leaves_room_for_disagreement(read):
    data = read("id,A,B / 1,[],[]", WIDE, type="multilabel").data
    assert (data.label_sets, data.ratings.levels) == ((set(), {0}), 2)


def test_files_whose_names_give_the_arms_are_believed(read):
    files = {"north.csv": "A,B" + " / x,y" * 10, "nroth.csv": "A,B / x,x"}
    assert read(files, XY, ratings="{arm}.csv", raters=["A", "B"]).data.ratings.per_group(1).tolist() == [10, 1]


def test_a_row_without_a_rater_gives_no_group(read):
    text = "id,who,v,g / 1,A,x,s / 1,B,x,t / 1,Z,x,t / 1,Y,y,s"
    found = read(text, XY, columns=LONG["columns"] | {"rater_group": "g"}, raters=["B", "A"])
    assert list(found.dataset.rater_groups.items()) == [("t", ("B",)), ("s", ("A",))]
