"""What the cells of one column are taken for: numbers, an index, dates, sentences, or labels that may be ratings."""

import numpy as np
import pytest

from tests.draft.made import column, ids, table


def words(distinct, cells):
    return [f"w{min(n, distinct - 1)}" for n in range(cells)]


@pytest.mark.parametrize(
    ("quality", "has_it", "lacks_it"),
    [
        ("is_numeric", [1] * 17 + [*"abc"], [1] * 16 + [*"abcd"]),
        ("is_numeric", ["1,5", "20%", "NA", "?"], "___"),
        ("is_numeric", ["9" * 14], ["1" + "0" * 15]),
        ("has_decimals", [1, 2, 2.5], [1, 2, 3]),
        ("has_decimals", [2.5], [2.5, "a"]),
        ("holds_measurements", [0.5, *range(7)], [0.5, *range(6)]),
        ("holds_measurements", [0.5, *range(20)], range(20)),
        ("holds_counts", [0, 1], [-1, 1]),
        ("holds_counts", [1, 999_999_999], [1, 10**9]),
        ("holds_counts", [1, ""], "__"),
        ("holds_counts", [1, 2], [1, 2.5]),
        ("is_serial", [1, 2, 3], [1, 2]),
        ("is_serial", [4, 5, 6], [4, 5, 7]),
        ("is_serial", range(0, 20, 2), range(0, 18, 2)),
        ("is_serial", [*range(10), 11], [*range(10), 9]),
        ("is_serial", range(4), [0, 1, 2, ""]),
        ("is_serial", range(3), range(-1, 2)),
        ("is_moment", ["2026-03-01", "1/3/26", "a"], ["2026-03-01", "a"]),
        ("is_moment", ["2026-03-01T10:00"], ["2026-03-01b"]),
        ("is_moment", ["9:30"], ["9:3"]),
        ("holds_phrases", ["a b c d e", "a b c d"], ["a b c d", "a b c d"]),
        ("holds_phrases", ["a,b"] * 3 + ["a;b|c"] * 2, ["a,b"] * 4 + ["a;b|c"]),
        ("holds_phrases", [f"a b {n}" for n in range(501)], [f"a b {n}" for n in range(500)]),
        ("may_be_rated", words(3, 3), words(4, 4)),
        ("may_be_rated", words(17, 20), words(18, 20)),
        ("may_be_rated", words(20, 30), words(21, 30)),
        ("may_be_rated", words(60, 100), words(61, 100)),
        ("may_be_rated", words(1_000, 2_000), words(1_001, 2_000)),
        ("may_be_rated", range(30, 0, -1), range(30)),
        ("may_be_rated", ["a"] * 5, ["2026-03-01"] * 5),
        ("may_be_rated", "a_", "?_"),
    ],
)
def test_a_column(quality, has_it, lacks_it):
    assert (getattr(column(has_it), quality), getattr(column(lacks_it), quality)) == (True, False)


def test_a_raters_scores_may_rise_as_an_index_does():
    assert not column([1, 2, 3], "judge 1").is_serial


def test_spellings_of_one_answer_are_one_label():
    assert len(column(["Y", "yes", "OUI", "n", "No", "non", "1", "1,0"]).labels) == 3


def test_marks_are_no_labels():
    marks = ["?", "??", "-", "--", ".", "N/A", "#N/A", "n.a.", "<NA>", "Missing", "manquant", "NA", "NaN", "null"]
    assert column([*marks, 3]).given.tolist() == [3]


def test_a_large_table_is_sampled_from_end_to_end_and_counted_in_full():
    own = table({"n": range(6_000)})["n"]
    assert (len(own.given), own.distinct, own.is_serial, own.given.max() > 5_900) == (5_000, 6_000, True, True)


def test_a_sample_of_items_holds_all_their_rows():
    whole = table({"id": ids(2_000) * 3, "side": "ab" * 3_000})
    sample = whole.around([whole["id"]])
    assert (sample.height, set(np.unique(sample["id"].hashes, return_counts=True)[1])) == (4_998, {3})
    assert whole.around([whole["side"]]).height in (3_000, 5_000)
    same = table({"id": ["P1"] * 6_000})
    assert same.around([same["id"]]).height == 5_000


def test_keys_of_two_columns_keep_their_order():
    own = table({"first": "abab", "second": "baba"})
    assert own.distinct(own["first"], own["second"]) == 2
