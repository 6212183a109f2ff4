"""From the names in a config to the columns of a file, and what is said when that fails."""

import pytest

from tests.read.loading import LONG, SCORES, WIDE, XY

CAUGHT = 'd.csv: a wildcard or a letter also takes "{}", which'


def row(titles):
    return f"{titles} / " + ",".join("x" * (titles.count(",") + 1))


@pytest.mark.parametrize(
    ("titles", "keys", "odd"),
    [
        ("R a,R b,R total", {}, "R total"),
        ("R a,R b,R notes on the total", {}, None),
        ("R a,R b,R on the total", {}, "R on the total"),
        ("R a,R b,R on the date", {}, "R on the date"),
        ("R a,R b,R notes on the date", {}, None),
        ("R total a,R total b", {}, None),
        ("R a,R b,R total", {"reference": "R total"}, None),
        ("R1,R2,R3,Rest", {}, "Rest"),
        ("R1,R2,Rest", {}, None),
        ("R1,R2,R3,Ra,Rb", {}, 'Ra", "Rb'),
        ("R1,R2,R3,R4,Ra,Rb,Rc", {}, None),
        ("R a,R b,total", {"raters": ["R*", "total"]}, None),
        ("id,R a,R b,R total", {"columns": {"item": "id"}}, "R total"),
        ("R a,R b,R total", {"exclude": ["R total"]}, None),
        ("a,b,gold", {"raters": ["$A", "$B"], "reference": "$C"}, None),
        ("a,b,total", {"raters": ["$A", "$B", "$C"]}, "total"),
        ("age_Ra,age_Rb,Age_R total", {"variables": ["age"]}, "Age_R total"),
        ("age_Ra,age_Rb,p_Ra,p_Rb", {"variables": ["age", "p"]}, None),
    ],
)
def test_what_a_wildcard_or_a_letter_may_not_take(read, titles, keys, odd):
    assert read(row(titles), XY | {"raters": ["R*"]} | keys).gives(CAUGHT.format(odd) if odd else "")


STACKED = 'd.csv: the last of the 2 header rows holds ratings ("{}"'
FIRST_ROW = 'd.csv: the first row holds ratings ("{}"'


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("1,2 / 1,2", {}, FIRST_ROW.format(1)),
        ("1,2 / 1,2", {"confirmed": ["columns"]}, FIRST_ROW.format(1)),
        ("1,2 / 1,2", {"header_rows": 1}, ""),
        ("1,b / 1,2", {}, ""),
        ("a,b / 1,2 / 1,2", {"header_rows": 2}, ""),
        ("a,b / 2,1 / 1,2", {"header_rows": 2}, STACKED.format(2)),
        ("a,b / 1,1 / 1,2", {"header_rows": 2}, STACKED.format(1)),
        ("a,b / 1,3 / 1,2", {"header_rows": 2}, STACKED.format(1)),
        ("a,b,c / 1,3,1 / 1,2,1", {"header_rows": 2, "raters": ["$A:$C"]}, STACKED.format(1)),
        ("a,b / 1,1 / 1,2", {"header_rows": 2, "confirmed": ["columns"]}, ""),
        ("a,b,c / 1,2,1 / 1,2,1", {"header_rows": 2, "raters": ["$A:$C"]}, ""),
        ("4,0 / 2,2", {"raters": None, "categories": ["x", "y"], "columns": {"votes": ["$A:$B"]}}, FIRST_ROW.format(4)),
        ("4,b / 2,2", {"raters": None, "categories": ["x", "y"], "columns": {"votes": ["$A:$B"]}}, ""),
    ],
)
def test_titles_that_are_ratings(read, text, keys, expected):
    assert read(text, {"categories": [1, 2, 3], "raters": ["$A", "$B"]} | keys).gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("id,A,B / 1,x,y", {"raters": ["$A:$C"]}, "1: A=x B=y"),
        ("id,A,B / 1,x,y", {"raters": ["$B:$D"]}, 'd.csv: no column "$B:$D".'),
        ("id,A,,A / 1,x,y,y", {"raters": ["$B:$D"]}, "1: $B=x $C=y $D=y"),
        ("id, A ,,B / 1,x,z,y", {"raters": ["*"]}, "1: A=x B=y"),
        ("id,A,B / 1,x,y", {"raters": ["$A", "$B"], "columns": {"item": "$A"}}, CAUGHT.format("id")),
        ("id,A,B / 1,x,y", {"raters": ["$A:$B", "B"]}, "1: A=x B=y"),
        ("id,A,B / 1,x,y", {"raters": ["$B:$C"]}, "1: A=x B=y"),
        ("id,A,B,c / 1,x,y,k", {"raters": ["*"], "columns": {"item": "id", "cluster": "c"}}, "1: A=x B=y"),
        ("id, pA ,pB / 1,x,y", {"raters": ["*"], "columns": {"item": "id", "rating": "p{rater}"}}, "1: A=x B=y"),
        ("id,A,A,B / 1,x,x,y", {"raters": ["A", "Z"]}, '…columns are named "A"…no column "Z"'),
        ("id,A, ,B / ,u,v, / 1,x,x,y", {"header_rows": 2}, 'd.csv: no column "A".'),
        ("id,A*,Ab / 1,x,y", {"raters": ["A*", "Ab"]}, "1: A*=x Ab=y"),
        ("id,A, ,Z / 1,x,,y", {}, '…Its columns are "id", "A", "Z".'),
        ("id,A,B / 1,x,y", {"columns": {"item": "id", "arm": "g"}}, 'd.csv: no column "g".'),
        ("id,p_A,p_B,p_T / 1,x,y,x", {"variables": ["p"], "reference": {"column": "{variable}_T"}}, ""),
        (
            "id,A1,A12,B / 1,x,y,x",
            {"raters": ["A1", "B"], "columns": {"item": "id", "rating": "{rater}*"}},
            "1: A1=x B=x",
        ),
        ("id,$C,B / 1,x,y", {"raters": ["$C", "B"]}, "1: $C=x B=y"),
        ("id,A,B / 1,x,y", {"raters": ["A", "$B"]}, 'd.csv: column "A" would be read twice.'),
        ("id,A,B,A / 1,x,y,x", {}, 'd.csv: 2 columns are named "A" ($B, $D).…as in $B.'),
        ("id,A,B" + ",A" * 5 + " / 1,x,y", {}, 'd.csv: 6 columns are named "A" ($B, $D, $E, $F, $G).'),
        (
            "id,A,,Bob / 1,x,,y",
            {"raters": ["A", "Bb", "C"]},
            '…"Bb", "C". Did you mean "Bob"? Its columns are "id", "A", "Bob".',
        ),
        ("id,Bob,Z / 1,x,y", {"raters": ["Bob", "Bb"]}, 'd.csv: no column "Bb". Its columns'),
        ("id,p A 1,P B 2 / 1,x,y", {"raters": ["*"], "columns": {"item": "id", "rating": "p {rater} *"}}, "1: A=x B=y"),
        ("id,u,v / 1,x,y", {"columns": {"item": "id", "rating": ["v", "u"]}}, "1: A=y B=x"),
        ("id,u,v,w / 1,x,y,x", {"columns": {"rating": ["v", "u", "w"]}}, "d.csv: 2 raters, but 3 columns of ratings."),
        ("id,T,A,B / 1,x,x,y", {"raters": ["*"], "reference": "T"}, "1: A=x B=y T=x"),
        ("id,T,A,B / 1,x,x,y", {"raters": ["T", "A", "B"], "reference": "T"}, "1: T=x A=x B=y"),
        ("id,A,,B / ,u,v, / 1,x,x,y", {"header_rows": 2}, 'd.csv: no column "A".'),
        ("id,A,B / ,u,v / 1,x,y", {"header_rows": 2}, "1: A=x B=y"),
        (
            "id,xA,yA,xB / 1,1,0,1",
            {"columns": {"rating": {"x": "x{rater}", "y": "y{rater}"}}},
            'd.csv: no column "yB".',
        ),
        ("id,who,v, / 1,A,x, / 1,B,y,", {"raters": None, "columns": {"item": "id", "rater": "who"}}, "1: A=x B=y"),
        ("id,who,v,w / 1,A,x,x", {"columns": {"item": "id", "rater": "who"}}, '…The candidates are "v", "w".'),
        ("id,who / 1,A", {"columns": {"item": "id", "rater": "who"}}, "…The candidates are none."),
        ("id,who,x / 1,A,x / 1,B,y", {"header_rows": 1, "columns": {"item": "id", "rater": "who"}}, "1: A=x B=y"),
        ("id,whom,v / 1,A,x", {"columns": {"item": "id", "rater": "who"}}, 'd.csv: no column "who".'),
    ],
)
def test_columns(read, text, keys, expected):
    assert read(text, WIDE | keys).gives(expected)


@pytest.mark.parametrize(
    ("second", "keys", "expected"),
    [
        ("id,A,B,Cyd / 3,x,y,z", {}, 'b.csv: no column "Cy".…a.csv has it, and this file has "Cyd" instead.'),
        ("id,A,B,w / 3,x,,y / 4,x,, / 5,x,, ", {}, 'b.csv: no column "Cy".…this file has "w" instead.'),
        ("id,A,,B / 3,x,y,x", {}, '…this file has "$C" instead.'),
        ("id,A,w / 3,x,y / 4,x,z", {}, "1: A=x B=y Cy=y / 3: A=x / 4: A=x"),
        (
            "id,A,B,w / 3,x,y,z",
            {"columns": {"item": "id", "cluster": "note"}},
            "b.csv, line 2: a rating, but no cluster",
        ),
        ("A,B,Cy / x,y,x", {"columns": {"cluster": "note"}}, 'b.csv: no column "note".'),
        ("id,A,B / x,x,y", {}, "1: A=x B=y Cy=y / x: A=x B=y"),
        ("id,A,note / 3,x,y", {}, "1: A=x B=y Cy=y / 3: A=x"),
        ("id,A / 3,x", {"raters": ["A", "B", "Cy", "D"]}, 'a.csv: no column "D".'),
        ("id,note / 3,x", {}, 'b.csv: no column "A", "B", "Cy".'),
    ],
)
def test_a_file_that_lacks_a_raters_column(read, second, keys, expected):
    files = {"a.csv": "id,A,B,Cy,note / 1,x,y,y,z", "b.csv": second}
    found = read(files, WIDE | {"raters": ["A", "B", "Cy"], "ratings": list(files)} | keys)
    assert found.gives(expected)


@pytest.mark.parametrize(
    ("titles", "categories", "expected"),
    [
        ("y,x", "x y", "1: x y y"),
        ("u,v", "x y", "1: x x y"),
        ("n x,n y", "x y", "1: x x y"),
        ("n y,n x", "x y", 'd.csv: the column "n y" would count the votes for "x".'),
        ("u,n x", "x y", 'd.csv: the column "n x" would count the votes for "y".'),
        ("ny,nx", "x y", "1: x x y"),
        ("n y,n x", "X Y", 'd.csv: the column "n y" would count the votes for "X".'),
        ("c 1,c 2", "0 1", "1: 0 0 1"),
        ("c 1,c 0", "0 1", 'd.csv: the column "c 1" would count the votes for "0".'),
        ("y,x", "x y z", 'd.csv: 2 columns of votes ("y", "x"), but 3 `categories`.'),
    ],
)
def test_columns_of_votes(read, titles, categories, expected):
    keys = {"categories": categories.split(), "columns": {"item": "id", "votes": titles.split(",")}}
    assert read(f"id,{titles} / 1,2,1", keys).gives(expected)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (" p\u200b1 ,A,1 / p1,B,2", "p1: A=1 B=2"),
        *((f"p{mark}1,A,1 / p 1,B,2", "p 1: A=1 B=2") for mark in "\xa0\u202f"),
        *((f"{mark} p1,A,1 / p1,B,2", "p1: A=1 B=2") for mark in "\u200e\u200f\u2060\u00ad\ufeff"),
    ],
)
def test_invisible_characters_are_no_part_of_an_id(read, rows, expected):
    assert read(f"id,who,v / {rows}", LONG | SCORES).items() == expected


def test_a_rater_is_one_in_any_case_across_files(read):
    files = {"a.csv": "id,Ra,Rb / 1,x,y", "b.csv": "id,RA,RB / 2,y,y"}
    assert read(files, WIDE, ratings="*.csv", raters=["R*"]).items() == "1: Ra=x Rb=y / 2: Ra=y Rb=y"
