"""What SPSS's labels and missing codes say of one column or file holds for the others."""

import pandas as pd
import pyreadstat

from tests.support import refusal, study

SCORES = {"ratings": "d.sav", "raters": ["a", "b"], "type": "continuous"}
TABLE = pd.DataFrame({"a": [98, 80, 61, 72, 95, 55], "b": [90, 82, 98, 70, 91, 57]})


def test_files_that_code_the_same_labels_differently(tmp_path):
    for who, labels in (("a", {1: "low", 2: "high"}), ("b", {1: "high", 2: "low"})):
        table = pd.DataFrame({"id": [1, 2], "y": [1, 2]})
        pyreadstat.write_sav(table, tmp_path / f"{who}.sav", variable_value_labels={"y": labels})
    keys = {"ratings": "{rater}.sav", "columns": {"item": "id"}}
    assert "in a.sav. List the labels" in refusal(tmp_path, **keys, categories=[1, 2])
    assert study(tmp_path, **keys, categories=["low", "high"]).analysis().agreement == 0


def test_a_score_labelled_as_refused(tmp_path):
    labels = {98: "Refused", 55: "lowest"}
    pyreadstat.write_sav(TABLE, tmp_path / "d.sav", variable_value_labels=dict.fromkeys("ab", labels))
    assert 'missing: ["Refused"]' in refusal(tmp_path, **SCORES)
    assert study(tmp_path, **SCORES, missing="Refused").analysis().n.paired == 4
    assert study(tmp_path, **SCORES, missing=98).analysis().n.paired == 4


def test_a_code_declared_missing_for_one_rater(tmp_path):
    pyreadstat.write_sav(TABLE, tmp_path / "d.sav", missing_ranges={"a": [98]})
    assert study(tmp_path, **SCORES).analysis().n.paired == 4
