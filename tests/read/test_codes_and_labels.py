"""SPSS files whose value labels and codes could each be the ratings. `1 2` are two cases."""

import pandas as pd
import pyreadstat
import pytest

from tests.read.loading import SCORES, XY

LABELS, SHIFTED = {1: "x", 2: "y"}, {1: "0", 2: "1"}


@pytest.fixture
def coded(tmp_path, read):
    def of(columns, labels, missing=None, /, **keys):
        frame = pd.DataFrame({name: [float(code) for code in own.split()] for name, own in columns.items()})
        pyreadstat.write_sav(frame, tmp_path / "d.sav", variable_value_labels=labels, missing_ranges=missing)
        return read({}, XY | {"ratings": "d.sav", "raters": ["A", "B"]} | keys)

    return of


TWO_MEANINGS = 'd.sav, case {}: the code {} {} in column "{}", and {} in "{}", so it may mean two things.'


@pytest.mark.parametrize(
    ("labels", "keys", "expected"),
    [
        ({"A": LABELS}, {}, "case 1: A=x B=y / case 2: A=y B=x"),
        ({"A": LABELS, "B": {1: "y", 2: "x"}}, {}, "case 1: A=x B=x / case 2: A=y B=y"),
        ({"A": LABELS, "B": {1: "X"}}, {}, "case 1: A=x B=y / case 2: A=y B=x"),
        ({"A": {1: "x", 2: "z"}}, {}, '…"z" in d.sav, case 2.…"2" in d.sav, case 1.'),
        ({"A": {1: "u", 2: "v"}, "B": {1: "u", 2: "v"}}, {}, '…"u" in d.sav, case 1.'),
        ({"A": LABELS, "B": {1: "X", 2: "Y"}}, {"categories": [1, 2]}, "case 1: A=1 B=2 / case 2: A=2 B=1"),
        ({"A": LABELS, "B": {1: "u", 2: "v"}}, {"categories": [1, 2]}, "case 1: A=1 B=2 / case 2: A=2 B=1"),
        (
            {"A": LABELS, "B": {1: "y", 2: "x"}},
            {"categories": [1, 2]},
            TWO_MEANINGS.format(2, 1, 'is labelled "y"', "B", 'is labelled "x"', "A"),
        ),
        ({"A": {1: "x"}, "B": {1: "x"}}, {"categories": ["x", 2]}, "case 1: A=x B=2 / case 2: A=2 B=x"),
        ({"A": {1: "x", 2: "y"}}, {"categories": ["x", 2]}, "case 1: A=x B=2 / case 2: A=2 B=x"),
        ({"A": SHIFTED}, {"categories": [0, 1]}, "case 1: A=0 B=1 / case 2: A=1 B=0"),
        ({"A": SHIFTED}, {"categories": [1, 2]}, "case 1: A=1 B=2 / case 2: A=2 B=1"),
        (
            {"A": SHIFTED},
            {"categories": [0, 1, 2]},
            TWO_MEANINGS.format(2, 1, "has no label", "B", 'is labelled "0"', "A"),
        ),
        ({"A": SHIFTED, "B": SHIFTED}, {"categories": [1, 3]}, '…"0" in d.sav, case 1.'),
        ({"A": {1: "x", 2: "y"}, "B": {1: "z"}}, {}, '…"z" in d.sav, case 2.'),
        ({"A": {1: "x", 2: "z"}, "B": {1: "x", 2: "z"}}, {"categories": ["x", 1]}, '…"z" in d.sav, case 2.'),
        ({"A": {1: "x", 2: "7"}, "B": {1: "x", 2: "7"}}, {"categories": ["x", 2]}, "case 1: A=x B=2 / case 2: A=2 B=x"),
        ({"A": {1: "3", 2: "z"}, "B": {1: "3", 2: "z"}}, {"categories": [2, 3]}, '…"z" in d.sav, case 2.'),
        ({"A": {1: "Unknown"}}, SCORES | {"missing": [1]}, "d.sav: the raters have no item in common"),
        ({"A": {1: "x", 2: "y"}, "B": {2: "y"}}, {"categories": ["x", "y", 1]}, "case 1: A=x B=y / case 2: A=y B=1"),
        ({"A": {1: "low", 2: "high"}}, SCORES, "case 1: A=1 B=2 / case 2: A=2 B=1"),
        (
            {"A": {1: "1.200", 2: "5"}, "B": {1: "1.200", 2: "5"}},
            SCORES | {"decimal": "comma"},
            "case 1: A=1200 B=5 / case 2: A=5 B=1200",
        ),
    ],
)
def test_codes_or_labels(coded, labels, keys, expected):
    assert coded({"A": "1 2", "B": "2 1"}, labels, **keys).gives(expected)


def test_labels_of_codes_that_are_no_scores(coded):
    labels = ["Refused", "Missing", "Manquant", "Unknown", "Inconnu", "Don't know", "do not know", "Ne sait pas", "N/A"]
    labels += ["NSP", "No answer", "Not applicable", "Not rated", "Not done", "Not measured", "Not assessed"]
    labels += ["Non fait", "Non mesuré", "Non évalué"]
    for start in range(0, len(labels), 8):
        own = dict(enumerate(labels[start : start + 8]))
        codes = " ".join(map(str, own))
        said = coded({"A": codes, "B": codes}, {"A": own}, **SCORES).said
        assert [label for label in own.values() if f'"{label}" in d.sav' not in said] == []


def test_ids_and_arms_take_their_labels_and_lose_their_missing_codes(coded):
    columns, labels = {"id": "7 8", "g": "1 9", "A": "1 2", "B": "2 nan"}, {"g": {1: "north"}, "A": LABELS}
    keys = {"columns": {"item": "id", "arm": "g"}}
    assert coded(columns, labels, **keys).items() == "7 north: A=x B=y / 8 9: A=y"
    assert coded(columns, labels, {"g": [9]}, **keys).gives("d.sav, case 2: a rating, but no arm.")


def test_a_missing_code_of_one_variable_is_a_score_of_another(coded):
    columns = {"p_A": "1 9", "p_B": "1 2", "q_A": "9 8", "q_B": "9 7"}
    found = coded(columns, {}, {"p_A": [9]}, **SCORES, variables=["p", "q"])
    assert (found.items(0), found.items(1)) == ("case 1: A=1 B=1 / case 2: B=2", "case 1: A=9 B=9 / case 2: A=8 B=7")


def test_a_column_that_is_not_read_lends_no_label(coded):
    assert coded({"A": "1 2", "B": "2 1", "C": "1 2"}, {"C": LABELS}).gives('…"1" in d.sav, case 1.')


def test_a_declared_code_is_not_borrowed_over(coded):
    found = coded({"A": "1 2", "B": "2 2"}, {"A": LABELS}, categories=["x", "y", 2])
    assert found.items() == "case 1: A=x B=2 / case 2: A=y B=2"


def test_a_missing_code_whose_label_is_a_number_renumbers_nothing(coded):
    labels = {"A": {9: "0"}, "B": {9: "0"}}
    found = coded({"A": "1 9", "B": "2 1"}, labels, {"A": [9], "B": [9]}, categories=[1, 2, 9])
    assert found.items() == "case 1: A=1 B=2 / case 2: A=9 B=1"


def test_scores_keep_every_digit_that_they_were_stored_with(coded):
    found = coded({"A": "0.5 0.10000000149011612 0.1", "B": "1 1 1"}, {}, **SCORES)
    assert found.data.ratings.scores.tolist() == [0.1, 0.10000000149011612, 0.5, 1]


def test_a_code_that_the_config_knows_is_read_whatever_its_label(coded):
    found = coded({"A": "1 9", "B": "2 1"}, {"A": {9: "Refused"}}, **SCORES, missing=[9])
    assert found.items() == "case 1: A=1 B=2 / case 2: B=1"
