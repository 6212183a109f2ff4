"""Tables of counts, in a file or from Python: what they have lost, and their totals."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import interjuge
from tests.support import TEXTBOOK, counted, refusal, study

KEYS = {"counts": "t.csv", "categories": ["yes", "no"]}
WHOLE = ",yes,no\nyes,35,5\nno,8,52\n"


def matrix(folder, table, **keys):
    return study(folder, {"t.csv": table}, **KEYS | keys).analysis().matrix.tolist()


@pytest.mark.parametrize(
    "table",
    [
        ",yes,no,\nyes,35,5,40\nno,8,52,60\n,43,57,100\n",
        "A,yes,no\nyes,35,5,40\nno,8,52,60\n",
        ",yes,no,Row total\nyes,35,5,40\nno,8,52,60\nColumn total,43,57,100\n",
        ",Gesamt,yes,no\nGesamt,100,43,57\nyes,40,35,5\nno,60,8,52\n",
        ",yes,no,Total\nyes,35,5,40\nno,8,52,60\nTotal,43,57\n",
        ",yes,no,note\nyes,35,5,checked\nno,8,52\n",
        '"yes","no","Sum"\n"yes",35,5,40\n"no",8,52,60\n"Sum",43,57,100\n',
        "yes,no,\nyes,35,5\nno,8,52\n",
        ",yes,no\nyes,35,5,,\n\nno,8,52,\n",
        WHOLE + "\nRows: first reader, columns: second reader, both blind, 2024\n",
        WHOLE + "Source: Smith, 2020\nKappa,0.73\nN,100\n",
    ],
)
def test_tables_that_are_whole(tmp_path, table):
    assert matrix(tmp_path, table) == TEXTBOOK


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (",yes,no\nyes,35,5\nno,8", 't.csv, line 3: this row is cut short, with nothing for "no"'),
        (",yes,no\nyes,35\nno,8,52\n", "line 2: this row is cut short"),
        (",yes,no\nyes,35,5\nno", "line 3: this row is cut short"),
        (",yes,no,Total\nyes,35,40\nno,8,52,60\n", "line 2: this row is cut short"),
        ('"yes","no"\n"yes",35,5\n"no",8\n', "line 3: this row is cut short"),
        (",yes,no\nyes,35,5\nno,8,5,2\n", "line 3: a count has no label"),
        ("A,yes,no\nyes,3,5,5\nno,8,52\n", "line 2: a count has no label"),
        (",yes,no,\nyes,35,5,41\nno,8,52,60\n", "if these are totals, correct them"),
        (",yes,no\nyes,35,5\n", 'line 2: there is no row of counts for "no"'),
        (",yes,no\nyes,35,5\nno,,\n", 'no row of counts for "no"'),
        (",yes,no,Total\nyes,35,5,40\n", 'no row of counts for "no"'),
        (",yes\nyes,35\nno,8\n", 'no column of counts for "no"'),
        (",yes,no\nyes,35,\nno,8,\n", 'no column of counts for "no"'),
        (",yes,no\nyes,35,5\nTotal,43,57\n", "the total is 43, but its cells add up to 35"),
        ("yes,no\n35,5\n8,52\n", "no labels down its first column"),
        ("yes,no,Total\n35,5,40\n8,52,60\n", "no labels down its first column"),
        (",yes,no\n,35,5\n,8,52\n", "no labels down its first column"),
        (",yes,no\nyes,5,5\nnoo,5,5\n", 'Did you mean "no"'),
        (WHOLE + "maybe,3,\n", '"maybe"'),
        (WHOLE + "\nmaybe,3,1\n", '"maybe"'),
    ],
)
def test_tables_that_are_not(tmp_path, table, message):
    assert message in refusal(tmp_path, {"t.csv": table}, **KEYS)


@pytest.mark.parametrize(
    ("table", "keys", "expected"),
    [
        (",yes,no\nyes,35,5\nno,0,0\n", {}, [[35, 5], [0, 0]]),
        (",yes,no,All\nyes,35,5,40\nAll,35,5,40\n", {}, [[35, 5], [0, 0]]),
        (",yes,Sum\nyes,35,35\nno,8,8\n", {}, [[35, 0], [8, 0]]),
        (",yes,no\nyes,35,\nno,8,52\n", {}, [[35, 0], [8, 52]]),
        (",yes,no\nyes,35\nno,8,52\n", {"confirmed": ["row_lengths"]}, [[35, 0], [8, 52]]),
        (WHOLE + "?,1,2\n", {"missing": "?"}, TEXTBOOK),
        (",oui,non\nyes,35,5\nno,8,52\n", {"recode": {"oui": "yes", "non": "no"}}, TEXTBOOK),
        (",yes,no\nyes,5,5\nno,5,5\n", {}, [[5, 5], [5, 5]]),
        (
            ",a,b,all\na,1,1,2\nb,1,1,2\nall,2,2,4\n",
            {"categories": ["a", "b", "all"]},
            [[1, 1, 2], [1, 1, 2], [2, 2, 4]],
        ),
    ],
)
def test_tables_that_only_look_wrong(tmp_path, table, keys, expected):
    assert matrix(tmp_path, table, **keys) == expected


def kappa(table, weights=None):
    """Cohen (1968), with weights of disagreement."""
    p = np.array(table) / np.sum(table)
    w = 1 - np.eye(len(p)) if weights is None else np.array(weights)
    return pytest.approx(1 - (w * p).sum() / (w * np.outer(p.sum(1), p.sum(0))).sum())


def raters(table, labels):
    pairs = [(labels[i], labels[j]) for (i, j), count in np.ndenumerate(table) for _ in range(count)]
    return [pd.Series(own) for own in zip(*pairs, strict=True)]


MARGINS = [[35, 5, 40], [8, 52, 60], [43, 57, 100]]
UNUSED = [[9, 2, 1], [0, 0, 0], [1, 3, 8]]
LINEAR = [[0, 1, 2], [1, 0, 1], [2, 1, 0]]


@pytest.mark.parametrize("name", ["All", "Total", "both"])
@pytest.mark.parametrize("labels", [[1, 2, 3], ["a", "b", "c"]])
@pytest.mark.parametrize("table", [TEXTBOOK, UNUSED, np.transpose(UNUSED)])
def test_a_crosstab_with_margins(table, labels, name):
    crosstab = pd.crosstab(*raters(table, labels), margins=True, margins_name=name)
    result = interjuge.cohen_kappa(crosstab)
    assert result.estimate == kappa(table)
    assert result.limits == pytest.approx(interjuge.cohen_kappa(table).limits)


@pytest.mark.parametrize(
    "table",
    [
        MARGINS,
        np.array(MARGINS, float),
        pd.DataFrame(MARGINS),
        pl.DataFrame(MARGINS, orient="row"),
        pl.DataFrame({"A": ["n", "y", "Total"], "y": [8, 35, 43], "n": [52, 5, 57], "Total": [60, 40, 100]}),
        pd.DataFrame(MARGINS[:2], ["y", "n"], ["y", "n", "Total"]),
        pd.DataFrame([[5, 35], [52, 8]], ["y", "n"], ["n", "y"]),
        pd.crosstab(*raters([[35, 5, 2], [8, 52, 0], [1, 1, 0]], ["a", "b", None]), margins=True, dropna=False),
    ],
)
def test_other_forms_of_one_table(table):
    assert interjuge.cohen_kappa(table).estimate == kappa(TEXTBOOK)


def test_a_polars_pivot_that_is_square_with_its_labels():
    pivot = pl.DataFrame({"A": [1, 2, 3], "1": [9, 2, 1], "3": [1, None, 8]})
    assert interjuge.cohen_kappa(pivot).estimate == kappa([[9, 0, 1], [2, 0, 0], [1, 0, 8]])


def test_weights_on_a_crosstab():
    crosstab = pd.crosstab(*raters(UNUSED, [1, 2, 3]), margins=True)
    assert interjuge.cohen_kappa(crosstab, "linear").estimate == kappa(UNUSED, LINEAR)
    with pytest.raises(interjuge.InputError, match="different orders"):
        interjuge.cohen_kappa(crosstab.iloc[[1, 0], :3], "linear")


def test_small_tables_with_margins():
    small = [[3, 1], [0, 2]]
    assert interjuge.cohen_kappa(pd.crosstab(*raters(small, "ab"), margins=True)).estimate == kappa(small)
    crosstab = pd.crosstab(*raters(small, [0, 1]), margins=True, margins_name="both")
    assert interjuge.cohen_kappa(crosstab).estimate == kappa(small)
    with pytest.raises(interjuge.InputError, match="may be totals or a category"):
        interjuge.cohen_kappa(crosstab.to_numpy())


@pytest.mark.parametrize("table", [[[5, 5], [5, 5]], [[1, 1, 2], [1, 1, 2], [2, 2, 4]]])
def test_honest_tables_that_look_like_margins(table):
    whole = counted(table).analysis()
    assert whole.matrix.tolist() == table
    assert interjuge.cohen_kappa(table).se == pytest.approx(whole.result.se)


def test_a_category_called_total():
    table, labels = [[9, 2, 0], [1, 7, 2], [0, 3, 8]], ["None", "Partial", "Total"]
    assert interjuge.cohen_kappa(pd.DataFrame(table, labels, labels)).estimate == kappa(table)
    assert interjuge.cohen_kappa(MARGINS, LINEAR).estimate == kappa(MARGINS, LINEAR)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (pd.crosstab(*raters(TEXTBOOK, "ab"), normalize=True), "leave out `normalize`"),
        (pd.crosstab(*raters(TEXTBOOK, "ab"), normalize="all", margins=True), "leave out `normalize`"),
        (pd.crosstab(*raters([[4, 0], [0, 6]], "ab"), normalize="index"), "leave out `normalize`"),
        (pd.DataFrame(TEXTBOOK, ["yes", "no"], ["Yes", "no"]), "different categories"),
        (pd.DataFrame(TEXTBOOK, [1, 2], ["1", "2"]), "different categories"),
        (pd.crosstab(*raters(np.add(UNUSED, 1), "abc"), margins=True).drop(index="c", columns="c"), "not the sum"),
        (MARGINS[:2], "square"),
        ([[1, 2], [3]], "square"),
        (5, "square"),
    ],
)
def test_tables_that_have_no_kappa(table, message):
    with pytest.raises(interjuge.InputError, match=message):
        interjuge.cohen_kappa(table)
