"""Rare corners of reading: each side of a condition, and the counts in messages. The data are synthetic."""

import pytest

import interjuge
from tests.support import frame, plain_kappa, refusal, said, study

KEYS = {"ratings": "d.csv", "categories": ["y", "n"]}
LONG = {"item": "id", "rater": "who", "rating": "v"}
TWO = frame(id="1 2 3 " * 3, who="A A A B B B C C C", u="y n y " * 3, v="y n n y n y n n y")


def test_an_item_that_is_never_paired_stays_in_its_last_round():
    rows = frame(id="1 2 x 1 2 3 4 x", round="1 1 1 2 2 2 2 2", A="y n y y n y n y", B="y n - y n y y -")
    keys = {"raters": ["A", "B"], "categories": ["y", "n"], "columns": {"item": "id", "round": "round"}}
    found = interjuge.analyze(rows, **keys, cumulative=True).to_dict()["analyses"]
    assert [(own["round"], own["n"]["items"]) for own in found] == [("1", 2), ("2", 3)]


def test_an_item_in_two_arms_is_counted_once(tmp_path):
    rows = "id,arm,who,v\n1,a,A,y\n1,b,B,y\n1,a,C,n\n2,a,A,n\n2,a,B,n\n"
    assert "1 such item in all" in refusal(tmp_path, {"d.csv": rows}, **KEYS, columns=LONG | {"arm": "arm"})


@pytest.mark.parametrize("row", ["A;B;C,y;n", "A;B,y;n;n"])
def test_lists_of_raters_and_ratings_are_equally_long(tmp_path, row):
    rows = f"id,who,v\n1,A;B;C,n;n;n\n2,{row}\n3,A;B;C,y;y;y\n"
    assert "line 3" in refusal(tmp_path, {"d.csv": rows}, **KEYS, columns=LONG)


def test_identical_files_that_are_confirmed(tmp_path):
    files = dict.fromkeys(["p.csv", "q.csv"], "A,B\n" + "y,y\nn,n\ny,n\n" * 4)
    keys = KEYS | {"ratings": list(files), "raters": ["A", "B"]}
    assert "confirmed: [copies]" in refusal(tmp_path, files, **keys)
    analysis = study(tmp_path, files, **keys, confirmed=["copies"]).analysis()
    assert (analysis.n.paired, analysis.result.estimate) == (24, pytest.approx(plain_kappa("yny", "ynn")))


def test_a_code_for_not_rated_in_columns_of_ticks():
    rows = frame(id="1 1 2 2 3 3", who="A B A B A B", x="1 1 0 1 0 9", y="0 0 1 1 1 9")
    columns = LONG | {"rating": {"x": "x", "y": "y"}}
    results = interjuge.analyze(rows, type="multilabel", categories=["x", "y"], missing=[9], columns=columns)
    assert results.to_dict()["analyses"][0]["n"]["paired"] == 2


def test_excluded_ratings_are_those_of_every_variable():
    keys = {"categories": ["y", "n"], "variables": {"u": {}, "v": {}}, "columns": {"item": "id", "rater": "who"}}
    assert "with 6 ratings" in said(interjuge.analyze(TWO, **keys, exclude=["C"]))[0]


@pytest.mark.parametrize("order", ["uv", "vu"])
def test_each_variable_has_its_own_account(order):
    """C, who is excluded, gave three ratings of u and one of v. Only v has a blank, and only u a recoded label."""
    rows = frame(id="1 2 3 " * 3, who="A A A B B B C C C", u="y n y y no no y n y", v="y n n y - y n - -")
    variables = {name: {"recode": {"no": "n"}} for name in order}
    keys = {"categories": ["y", "n"], "variables": variables, "columns": {"item": "id", "rater": "who"}}
    results = interjuge.analyze(rows, **keys, exclude=["C"])
    found = {name: (a.excluded_ratings, a.missing, a.used, a.recoded) for name, a in results.accounts.items()}
    assert found == {"u": (3, 0, 6, {"no": 2}), "v": (1, 1, 5, {})}
    assert "One rater was excluded, with 4 ratings." in said(results)[0]


def test_categories_cannot_be_averaged_beside_scores():
    variables = {"u": {"type": "continuous"}, "v": {"categories": ["y", "n"]}}
    rows = frame(id="1 1 2 2 1", who="A B A B A", u="1.5 2 3 4 2", v="y n n n y")
    with pytest.raises(interjuge.InputError, match="duplicates: "):
        interjuge.analyze(rows, variables=variables, columns={"item": "id", "rater": "who"}, duplicates="mean")


def test_a_total_among_the_items_of_unnamed_respondents(tmp_path):
    rows = "Case total,Case 1,Case 2,Case 3\n15,1,5,9\n15,2,5,8\n16,1,6,9\n"
    assert '"Case total"' in refusal(tmp_path, {"d.csv": rows}, ratings="d.csv", type="continuous", items=["Case *"])
