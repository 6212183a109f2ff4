"""SPSS and Stata files: value labels, user-missing codes and short floats."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from tests.support import refusal, study

YES_NO = {1: "yes", 2: "no"}
SHIFTED = {1: "0", 2: "1", 3: "2"}


def saved(folder, name, a, b, labels=None, **options):
    write = pyreadstat.write_dta if name.endswith(".dta") else pyreadstat.write_sav
    write(pd.DataFrame({"A": a, "B": b}), folder / name, variable_value_labels=labels, **options)
    return {"ratings": name, "raters": ["A", "B"]}


def matrix(folder, **keys):
    return study(folder, **keys).analysis().matrix.tolist()


@pytest.fixture(params=["d.sav", "d.dta"])
def name(request):
    return request.param


@pytest.mark.parametrize("ranges", [[9], [{"lo": 7, "hi": 99}]])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"categories": ["yes", "no"]}, [[1, 0], [0, 1]]),
        ({"categories": [1, 2]}, [[1, 0], [0, 1]]),
        ({"categories": ["yes", "no", "unsure"]}, [[1, 0, 0], [0, 1, 1], [1, 0, 0]]),
        ({"categories": [1, 2, 9]}, [[1, 0, 0], [0, 1, 1], [1, 0, 0]]),
        ({"categories": ["yes", "no"], "recode": {"unsure": "no"}}, [[1, 0], [1, 2]]),
        ({"categories": ["yes", "no"], "recode": {"9": "no"}}, [[1, 0], [1, 2]]),
    ],
)
def test_user_missing_codes(tmp_path, ranges, keys, expected):
    labels, missing = dict.fromkeys("AB", YES_NO | {9: "unsure"}), dict.fromkeys("AB", ranges)
    file = saved(tmp_path, "d.sav", [1, 2, 9, 2, None], [1, 2, 1, 9, 1], labels, missing_ranges=missing)
    assert matrix(tmp_path, **file, **keys) == expected


def test_user_missing_text(tmp_path):
    file = saved(tmp_path, "d.sav", [*"yn?"], [*"yny"], missing_ranges={"A": ["?"]})
    assert matrix(tmp_path, **file, categories=["y", "n"]) == [[1, 0], [0, 1]]
    assert matrix(tmp_path, **file, categories=["y", "n", "?"]) == [[1, 0, 0], [0, 1, 0], [1, 0, 0]]


@pytest.mark.parametrize(
    ("categories", "last"), [(["yes", "no", "a"], 0), (["yes", "no", "unsure"], 1), ([1, 2, ".a"], 1)]
)
def test_the_missing_letters_of_stata(tmp_path, categories, last):
    labels, missing = {"A": YES_NO | {"a": "unsure"}, "B": YES_NO}, {"A": ["a", "b"]}
    file = saved(tmp_path, "d.dta", [1, 2, "a", "b"], [1, 2, 1, 2], labels, missing_user_values=missing)
    assert matrix(tmp_path, **file, categories=categories) == [[1, 0, 0], [0, 1, 0], [last, 0, 0]]


def test_scores_keep_their_codes_and_lose_the_missing_ones(tmp_path):
    labels = {"A": {0: "no pain", 99: "not asked"}}
    file = saved(tmp_path, "d.sav", [0, 1.125, 4, 99], [0, 1.125, 4, 2], labels, missing_ranges={"A": [99]})
    results = study(tmp_path, **file, type="continuous", decimal="comma")
    assert (results.analysis().result.estimate, results.accounts[None].missing) == (pytest.approx(1), 1)


@pytest.mark.parametrize("categories", [["yes", "no"], [1, 2]])
def test_labels_on_one_column_hold_for_the_other(tmp_path, name, categories):
    file = saved(tmp_path, name, [1, 1, 2], [1, 2, 2], {"A": YES_NO})
    assert matrix(tmp_path, **file, categories=categories) == [[1, 1], [0, 1]]


def test_columns_that_are_coded_differently(tmp_path, name):
    file = saved(tmp_path, name, [1, 1, 2], [2, 1, 1], {"A": YES_NO, "B": {1: "no", 2: "yes"}})
    message = refusal(tmp_path, **file, categories=[1, 2])
    assert 'case 2: the code 1 is labelled "no" in column "B", and is labelled "yes" in "A"' in message
    assert matrix(tmp_path, **file, categories=["yes", "no"]) == [[1, 1], [0, 1]]


@pytest.mark.parametrize("labelled", ["A", "AB"])
@pytest.mark.parametrize("categories", [[0, 1, 2], [1, 2, 3]])
def test_labels_that_look_like_codes(tmp_path, name, labelled, categories):
    file = saved(tmp_path, name, [1, 2, 3, 3], [1, 2, 3, 2], dict.fromkeys(labelled, SHIFTED))
    assert matrix(tmp_path, **file, categories=categories) == [[1, 0, 0], [0, 1, 0], [0, 1, 1]]


@pytest.mark.parametrize("keys", [{"categories": [0, 1, 2, 3]}, {"type": "continuous"}])
def test_codes_and_labels_that_both_fit(tmp_path, name, keys):
    file = saved(tmp_path, name, [1, 2, 3], [1, 2, 3], {"A": SHIFTED})
    assert 'the code 1 has no label in column "B", and is labelled "0" in "A"' in refusal(tmp_path, **file, **keys)
    file = saved(tmp_path, name, [1, 2, 3], [1, 2, 3], dict.fromkeys("AB", SHIFTED))
    assert study(tmp_path, **file, **keys).analysis().result.estimate == pytest.approx(1)


def test_labels_that_repeat_their_codes(tmp_path, name):
    file = saved(tmp_path, name, [1, 1, 2], [1, 2, 2], {"A": {1: "1", 2: "2"}})
    assert matrix(tmp_path, **file, categories=[1, 2]) == [[1, 1], [0, 1]]


def test_scores_that_stata_encoded(tmp_path):
    labels = {"A": {1: "10.5", 2: "2", 3: "7"}, "B": {1: "2", 2: "7", 3: "10.5"}}
    file = saved(tmp_path, "d.dta", [1, 2, 3], [3, 1, 2], labels)
    assert study(tmp_path, **file, type="continuous").analysis().result.estimate == pytest.approx(1)


def test_each_variable_keeps_its_own_coding(tmp_path):
    data = pd.DataFrame({"seen_A": [1, 2], "seen_B": [1, 1], "grade_A": [1, 2], "grade_B": [2, 2]})
    pyreadstat.write_sav(data, tmp_path / "d.sav", variable_value_labels={"seen_A": YES_NO, "seen_B": YES_NO})
    variables = {"seen": {"categories": ["yes", "no"]}, "grade": {"categories": [1, 2]}}
    results = study(tmp_path, ratings="d.sav", raters=["A", "B"], variables=variables)
    assert [results.analysis(key).matrix.tolist() for key in variables] == [[[1, 0], [1, 0]], [[0, 1], [0, 1]]]


@pytest.mark.parametrize("stored", [np.float32, np.float64])
def test_short_floats_are_read_as_typed(tmp_path, stored):
    short = np.array([0.1, 0.1, 0.7, np.nan], np.float32).astype(stored)
    pd.DataFrame({"A": short, "B": [0.1, 0.7, 0.7, 0.1]}).to_stata(tmp_path / "d.dta")
    assert matrix(tmp_path, ratings="d.dta", raters=["A", "B"], categories=[0.1, 0.7]) == [[1, 1], [0, 1]]
