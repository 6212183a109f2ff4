"""The way back from an item or a rating to its file, its line and its id. The data are synthetic."""

import gzip
import hashlib

import numpy as np
import pytest

from interjuge import InputError
from interjuge.core import limits
from interjuge.core.dataset import InputFile
from interjuge.read.unpack import File
from tests.read.loading import WIDE, XY


def in_order(found):
    """The items, in the order of their first rows."""
    return found.trace.items.first.argsort()


FILES = {
    "a.csv": "Title / Site,N,who,r,g,p,q,note / s,1,B,2,u,x,m, late  / s,2,A,1,w,y,,first / s,1,A,2,u,,n,late",
    "b.csv": "more,q,p,g,r,who,n,site,note / ,m,y,u,2,C,1,s,again /  / far,n,x,w,1,C,2,s, / ,n,,u,1,A,3,t,",
}
KEYS = {
    "ratings": list(FILES),
    "columns": {"item": ["site", "n"], "rater": "who", "round": "r", "arm": "g", "context": ["note"]},
    "variables": {"p": XY, "q": {"categories": ["n", "m"]}},
    "overlap": "partial",
}


def test_items_in_two_files(read):
    found = read(FILES, KEYS)
    trace, units = found.trace, in_order(found)[[2, 0, 1]]
    assert trace.ids(units, ["site", "n"]).to_dict(as_series=False) == {"site": [*"tss"], "n": [*"312"]}
    assert trace.ids(units, []).columns == ["Site", "N"]
    assert {own.name: own.to_list() for own in trace.levels(units)} == {"round": [*"121"], "arm": [*"uuw"]}
    assert trace.context(units).to_dict(as_series=False) == {"note": ["", "late | again", "first"]}
    assert [trace.ratings(index, units).rows() for index in (0, 1)] == [
        [("a.csv", 3, 1, "B", "x"), ("b.csv", 2, 1, "C", "y"), ("a.csv", 4, 2, "A", "y"), ("b.csv", 4, 2, "C", "x")],
        [
            ("b.csv", 5, 0, "A", "n"),
            ("a.csv", 5, 1, "A", "n"),
            ("a.csv", 3, 1, "B", "m"),
            ("b.csv", 2, 1, "C", "m"),
            ("b.csv", 4, 2, "C", "n"),
        ],
    ]


@pytest.mark.parametrize(
    ("names", "expected"),
    [(["a.csv"], [(2,), (4,)]), (["b.csv", "a.csv"], [("b.csv", 3), ("a.csv", 2), ("a.csv", 4)])],
)
def test_items_without_ids_are_told_by_their_lines(read, names, expected):
    found = read({"a.csv": "A,B / x,y / , / y,y", "b.csv": "Title / B,A / x,x"}, WIDE, columns=None, ratings=names)
    assert found.trace.ids(in_order(found), []).rows() == expected


def test_items_in_columns_are_one_in_any_case_and_order(read):
    files = {"a.csv": "who,Q1,Q2,Q3 / A,x,y,", "b.csv": "who,q4,q2 / B,y,x / C,x,"}
    found = read(files, XY, ratings=list(files), items=["Q*"], columns={"rater": "who"})
    assert found.items() == "Q1: A=x / Q2: A=y B=x / q4: B=y C=x"
    assert found.trace.ids(in_order(found), []).to_dict(as_series=False) == {"item": ["Q1", "Q2", "q4"]}
    assert (found.account.kept_rows, found.account.places, found.account.missing) == (3, 6, 1)


def test_a_count_is_no_item_to_look_up(read):
    arms = {"u": {"counts": [[3, 0], [0, 2]]}, "v": "d.csv"}
    found = read("A,B / x,y / y,y / y,x", XY, ratings=None, arms=arms, raters=["A", "B"])
    units = in_order(found)[::-1]
    assert set(zip(found.trace.levels(units)[0], found.trace.is_item(units), strict=True)) == {
        ("u", False),
        ("v", True),
    }


def test_the_round_that_counts_is_that_of_each_variable_and_arm(read):
    """It is the last with two votes, or else the last with one. A third vote adds nothing, nor does the reference."""
    rows = [
        ("1,1,u,x,x,x,,x,,,", (False, False)),
        ("1,2,u,x,y,,,,y,,", (True, True)),
        ("1,3,u,x,,,x,,,,x", (False, False)),
        ("1,1,w,x,,,,x,x,,", (False, True)),
        ("1,2,w,,,,,x,,,", (False, False)),
        ("1,3,w,,y,y,,,,,", (True, False)),
    ]
    text = " / ".join(["id,r,g,p_A,p_B,p_C,p_G,q_A,q_B,q_C,q_G", *(row for row, _ in rows)])
    keys = {"raters": [*"ABC"], "reference": "G", "variables": ["p", "q"], "same_items": True, "overlap": "partial"}
    found = read(text, XY | keys, columns={"item": "id", "round": "r", "arm": "g"}, confirmed=["panels"])
    assert found.said == ""
    finals = [found.trace.is_final(index)[in_order(found)] for index in (0, 1)]
    assert list(zip(*finals, strict=True)) == [expected for _, expected in rows]


@pytest.mark.parametrize(("duplicates", "line", "label"), [("first", 3, "y"), ("last", 6, "x")])
def test_a_rating_that_is_kept_has_its_own_line(read, duplicates, line, label):
    text = "id,who,t,v / 1,B,2,x / 1,B,1,y / 1,A,2,y / 1,A,1,x / 1,B,1,x"
    found = read(text, XY, columns={"item": "id", "rater": "who", "occasion": "t"}, duplicates=duplicates)
    assert found.trace.ratings(0, np.array([0])).select("rater", "line", "label").rows() == [
        ("A", 5, "x"),
        ("B", line, label),
    ]


def test_the_record_of_the_files(read):
    files = {"first.csv": b"id,A,B\n1,x,y\n", "more/b.csv.gz": gzip.compress(b"id,A,B\n2,y,y\n")}
    first, second = (hashlib.sha256(content).hexdigest() for content in files.values())
    assert read(files, WIDE, ratings=["first.csv", "more/*.gz"]).dataset.files() == (
        InputFile("first.csv", first, is_named=True),
        InputFile("b.csv.gz", second, is_named=False),
    )


def test_a_packed_file_may_reach_the_limit(monkeypatch):
    file = File("D.JSON.GZ", gzip.compress(b"x" * 100))
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100)
    assert (file.format, file.unpacked()) == (".json", b"x" * 100)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 99)
    with pytest.raises(InputError, match=r"D\.JSON\.GZ: unpacks to more than the limit of 99 bytes"):
        file.unpacked()
