"""Stacked titles under a heading, and the counts and places that accounts and refusals give."""

import io

import openpyxl
import pytest

from tests.support import refusal, said, study

XY = {"ratings": "d.csv", "categories": ["x", "y"]}
LONG = {"item": "id", "rater": "who"}


def file(text):
    return {"d.csv": text.replace(" / ", "\n") + "\n"}


@pytest.mark.parametrize("above", ["", "Study,, / ", "Study,, / ,, / ", ",, / Study,, / ,, / ,, / "])
def test_a_heading_above_stacked_titles(tmp_path, above):
    files = file(f"{above}id,A,B / ,first,second / 1,x,y / 2,y,y")
    results = study(tmp_path, files, **XY, raters=["A", "B"], header_rows=2, columns={"item": "id"})
    assert results.to_dict()["analyses"][0]["matrix"] == [[0, 1], [0, 1]]


@pytest.mark.parametrize("above", ["", "Study, / , / "])
def test_numbered_titles_are_no_item(tmp_path, above):
    keys = {"raters": ["A", "B"], "header_rows": 2, "type": "continuous", "confirmed": ["columns"]}
    assert study(tmp_path, file(f"{above}A,B / 1,1 / 5,6 / 7,7 / 9,8"), ratings="d.csv", **keys).analysis().n.items == 3


@pytest.mark.parametrize("above", ["Study, / ", "Study, / , / "])
@pytest.mark.parametrize(("rows", "keys"), [("x,y / y,y / x,x", XY), ("5,6 / 7,7 / 9,8", {"type": "continuous"})])
def test_a_heading_that_is_counted_as_a_row_of_titles_loses_no_item(tmp_path, above, rows, keys):
    found = refusal(
        tmp_path, file(f"{above}A,B / {rows}"), **{"ratings": "d.csv"} | keys, raters=["A", "B"], header_rows=2
    )
    assert "header_rows" in found


def test_a_rater_who_only_added_to_earlier_rounds_is_no_candidate(tmp_path):
    files = file("r,id,who,v / 1,1,A,x / 1,1,B,y / 2,1,C,x / 2,2,A,x / 2,2,B,y / 2,2,C,")
    results = study(tmp_path, files, **XY, columns=LONG | {"round": "r"}, cumulative=True)
    assert "candidate" not in said(results)[0]


def test_a_variable_that_only_the_reference_repeated(tmp_path):
    files = file("id,who,p,q / 1,A,1, / 1,B,2, / 1,G,2,3 / 1,G,2,4 / 2,A,3, / 2,B,3,")
    keys = {"type": "continuous", "variables": ["p", "q"], "reference": "G", "duplicates": "mean"}
    results = study(tmp_path, files, ratings="d.csv", columns=LONG, **keys)
    assert [own.n.paired for own in results.analyses] == [2, 0]


@pytest.mark.parametrize("exclude", [["C"], ["C", "c"]])
def test_an_excluded_rater_gave_no_blank_in_a_file_without_them(tmp_path, exclude):
    files = {"a.csv": "id,A,B,C\n1,x,x,x\n", "b.csv": "id,A,B\n2,x,\n"}
    keys = {"raters": ["A", "B", "C"], "categories": ["x", ""], "columns": {"item": "id"}}
    account = study(tmp_path, files, ratings=list(files), exclude=exclude, **keys).accounts[None]
    assert (account.excluded_raters, account.excluded_ratings) == (1, 1)


def test_an_item_in_three_arms_is_one_stray(tmp_path):
    rows = [f"{r},{n},{'pqs'[n % 3]},x,{'xy'[(n + r) % 2]}" for r in (1, 2) for n in range(30)]
    files = file(" / ".join(["r,id,site,A,B", *rows, "1,0,q,x,x", "1,0,s,x,x"]))
    columns = {"item": "id", "round": "r", "arm": "site"}
    assert "(1 such item in all)" in refusal(tmp_path, files, **XY, raters=["A", "B"], columns=columns, same_items=True)


def test_a_count_over_two_files_is_not_put_under_the_first(tmp_path):
    files = {"A.csv": "id,v\n1,w\n2,x\n", "B.csv": "id,v\n1,w\n2,w\n"}
    keys = {"categories": ["x", "y"], "columns": {"item": "id", "rating": "v"}}
    first = refusal(tmp_path, files, ratings={"A": "A.csv", "B": "B.csv"}, **keys).splitlines()[0]
    assert "3 ratings are not" in first
    assert not first.startswith("A.csv, column")


def test_a_stored_number_that_may_be_a_category_or_a_mark(tmp_path):
    book = openpyxl.Workbook()
    for row in (["A", "B"], [1.1, 2], [2, 2]):
        book.active.append(row)
    book.save(content := io.BytesIO())
    keys = {"raters": ["A", "B"], "categories": ["1.1", "2"], "missing": ["1.10"]}
    assert "1.10" in refusal(tmp_path, {"d.xlsx": content.getvalue()}, ratings="d.xlsx", **keys)
