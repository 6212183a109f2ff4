"""Tables whose numbers count something: votes, patterns of ratings, or one rater's labels against another's."""

from itertools import product

import pytest

from tests.draft.made import offered, support, titled

VOTES = [(3, 0, 0), (0, 3, 0), (0, 0, 3), (2, 1, 0), (0, 2, 1), (1, 0, 2), (1, 1, 1), (2, 0, 1), (1, 2, 0), (0, 1, 2)]
UNEVEN = [(4, 0, 0), (0, 5, 0), (0, 0, 6), (5, 0, 0), (0, 6, 0), (0, 0, 4), (6, 0, 0), (0, 4, 0), (0, 0, 5), (3, 2, 0)]


def of_rows(rows, titles="cat|dog|fox"):
    return titled(titles, zip(*rows, strict=True))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (VOTES[:6], "certain"),
        (VOTES[:5], "possible"),
        (VOTES[:3], "possible"),
        (VOTES[:2], None),
        ([(3, 0), (0, 3)] * 4, None),
        ([(2, 0), (0, 2), (1, 1)] * 2, "certain"),
        ([(1, 0, 0), (0, 1, 0), (0, 0, 1)] * 4, None),
        # Percentages, and ranks.
        ([(100, 0), (30, 70), (0, 100)] * 2, "possible"),
        ([(1, 2, 3), (2, 3, 1), (3, 1, 2)] * 2, "possible"),
        ([(0, 1, 2), (1, 2, 0), (2, 0, 1)] * 2, "certain"),
        ([(0.5, 2.5), (1.5, 1.5), (3, 0)] * 2, None),
        ([(1, 5), (2, 4), (5, 1)] * 2, "certain"),
        # Four rows in five have the usual sum.
        ([*VOTES[:8], (4, 0, 0), (0, 2, 0)], "certain"),
        ([*VOTES[:7], (4, 0, 0), (0, 2, 0), (0, 0, 2)], "possible"),
        ([*VOTES[:8], (9, 9, 9), (9, 9, 8)], None),
        (UNEVEN, "possible"),
        (UNEVEN[:9], None),
        ([*UNEVEN, (0, 0, 0)], None),
        ([tuple(n + 1 for n in row) for row in UNEVEN], None),
    ],
)
def test_votes(rows, expected):
    assert support(of_rows(rows), "votes") == expected


def test_a_column_of_totals_supports_uneven_votes():
    assert support(of_rows(UNEVEN) | {"voters": map(sum, UNEVEN)}, "votes") == "likely"


def test_raters_columns_are_no_votes():
    assert support(of_rows(VOTES, "rater1|rater2|rater3"), "votes") is None
    assert support(of_rows(VOTES, "nurse|dog|fox"), "votes") == "certain"


NOISE = {"u": [7, 30, 2, 41, 9] * 2, "v": [50, 3, 22, 8, 70] * 2, "w": [1, 90, 44, 5, 61] * 2}


@pytest.mark.parametrize(
    ("before", "after", "categories"),
    [
        (NOISE, {}, "cat dog fox"),
        ({}, NOISE, "cat dog fox"),
        ({"row": range(10), "id": [1] * 10}, {"site": [2] * 10}, "cat dog fox"),
        ({"id": [0] * 10}, {}, "cat dog fox"),
        ({}, {"total": [0] * 10}, "cat dog fox"),
        ({}, {"n": [0] * 10}, "cat dog fox"),
        ({}, {"owl": [0] * 10}, "cat dog fox owl"),
        ({}, {"owl": [0] * 10, "site": [2] * 10}, "cat dog fox owl"),
    ],
)
def test_the_columns_of_votes(before, after, categories):
    listed = ", ".join(f'"{name}"' for name in categories.split())
    assert offered(before | of_rows(VOTES) | after, "votes") == {f"The categories are {listed}.": "certain"}


PATTERNS = [("x", "x", 30), ("x", "y", 4), ("y", "x", 6), ("y", "y", 20)]
CELLS = [(a, b, 9 - n % 3) for n, (a, b) in enumerate(product("xyz", repeat=2))]


@pytest.mark.parametrize(
    ("rows", "titles", "expected"),
    [
        (PATTERNS, "foo|bar|n", "certain"),
        (PATTERNS * 2, "foo|bar|n", None),
        ([(*row, ward) for ward in "uv" for row in PATTERNS], "foo|bar|n|ward", "sure"),
        ([(*row, arm) for arm in "uv" for row in PATTERNS], "foo|bar|n|arm", "certain"),
        (PATTERNS, "rater1|rater2|seen", "sure"),
        (PATTERNS, "rater1|bar|seen", "likely"),
        (PATTERNS * 2, "rater1|rater2|seen", None),
        (PATTERNS[:3], "rater1|rater2|seen", None),
        *((PATTERNS, f"foo|bar|{title}", None) for title in ("id", "judge", "patient")),
        ([*PATTERNS[:3], ("y", "y", "")], "foo|bar|n", None),
        ([*PATTERNS[:3], ("y", "y", 0.5)], "foo|bar|n", None),
        ([(a, b.upper() * 2, n) for a, b, n in PATTERNS], "foo|bar|n", None),
        # Six of the nine patterns, or five.
        (CELLS[:4] + CELLS[7:], "foo|bar|seen", "likely"),
        (CELLS[:4] + CELLS[8:], "foo|bar|seen", None),
        # Small numbers may be a third rating.
        ([(a, b, n) for (a, b, _), n in zip(PATTERNS, "3121", strict=True)], "foo|bar|seen", "likely"),
        ([(a, b, n) for (a, b, _), n in zip(PATTERNS, "2121", strict=True)], "foo|bar|seen", None),
    ],
)
def test_frequencies(rows, titles, expected):
    assert support(of_rows(rows, titles), "frequency") == expected


def diagonal(size):
    return [[20 + row if row == column else 1 for column in range(size)] for row in range(size)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([(6, 1), (1, 5)], "certain"),
        ([(6, 1), (1, 4)], None),
        ([(20, 14), (15, 10)], "likely"),
        ([(20, 15), (15, 10)], None),
        ([(20, 15), (1, 10)], "certain"),
        ([(20, 1), (15, 10)], "certain"),
        ([(20, 1), (1, 20)], None),
        ([(20, 1), (1, 9.5)], None),
        ([(20, ""), (1, 9)], None),
        ([(20, "?"), (1, 9)], None),
        ([("a", 20, 1), ("b", 1, 9)], "certain"),
        ([("a", "c", 20, 1), ("b", "d", 1, 9)], None),
        ([(20,)], None),
        (diagonal(12), "certain"),
        (diagonal(13), None),
    ],
)
def test_a_square_of_counts(rows, expected):
    assert support(of_rows(rows, "|".join("ABCDEFGHIJKLM")), "counts") == expected


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("35,5\n8,52\n", {"counts": [["35", "5"], ["8", "52"]], "categories": ["1", "2"]}),
        ("u,v\n35,5\n8,52\n", {"counts": [["35", "5"], ["8", "52"]], "categories": ["u", "v"]}),
        (",U,v,TOTAL\nu,1,5,6\nV,8,2,10\nTOTAL,9,7,16\n", {"counts": "d.csv", "categories": ["U", "v"]}),
        (",u,v,w\nu,1,5,6\nv,8,2,1\nx,1,1,1\n", {"counts": "d.csv", "categories": ["u", "v", "w", "x"]}),
    ],
)
def test_the_keys_of_a_table_of_counts(drafted, text, keys):
    assert drafted(text).keys == keys | {"raters": ["A", "B"]}


@pytest.mark.parametrize(
    "text",
    [
        ",u,v\nu,1,5\nv,8,2\nu,3,3\n",
        ",u,v\nu,1,5\nx,8,2\n",
        ",u,v\nu,1,5\nv,8,2\nw,3,3\nx,4,4\n",
        ",u,v\nu,1,5\nv,8,2.5\n",
    ],
    ids=["a label twice", "one label of two", "two labels of four", "a share"],
)
def test_what_is_no_table_of_counts(drafted, text):
    assert "a table of counts" not in drafted(text.replace(",u,v", "kind,u,v")).text


def test_what_is_said_of_frequencies():
    columns = of_rows(PATTERNS, "foo|bar|n") | {"share": [0.5, 0.1, 0.1, 0.3], "part": [0.4, 0.1, 0.2, 0.3]}
    assert list(offered(columns, "frequency")) == ['The raters are "foo", "bar". "n" counts the items.']


def test_only_the_sum_of_the_votes_is_their_total():
    assert support({"ward": [0] * 10, "note": "k" * 10} | of_rows(UNEVEN), "votes") == "possible"


def test_numbered_items_with_votes_for_numbered_categories_are_a_question(drafted):
    rows = "".join(
        f"{n + 1}," + ",".join(str((at == n) * 4 + (at == (n * n) % 6)) for at in range(6)) + "\n" for n in range(6)
    )
    for title in ("item", "id"):
        assert drafted(f"{title},1,2,3,4,5,6\n{rows}").keys["columns"]["votes"] == [*"123456"]
    assert drafted(f"A/B,1,2,3,4,5,6\n{rows}").asks


def test_a_table_of_counts_with_unlabelled_totals(drafted):
    assert drafted(",u,v\nu,1,5\nv,8,2\n,9,7\n").keys["categories"] == ["u", "v"]


@pytest.mark.parametrize(("most", "alone"), [(20, "possible"), (30, None)])
def test_votes_whose_sums_vary_much(most, alone):
    """The variance of the sums is 81 against the columns' 141.5, or 196 against 324."""
    rows = [(2, 0), (0, 2), (most, 0), (0, most)] * 3
    assert support(of_rows(rows), "votes") == alone
    assert support(of_rows(rows) | {"voters": map(sum, rows)}, "votes") == "likely"


@pytest.mark.parametrize(("votes", "is_certain"), [(6, True), (7, False)])
def test_two_rows_in_ten_with_more_votes(votes, is_certain):
    """The variance of the sums is 1.44, under half that of the columns, or 2.56, which is more."""
    rows = [*VOTES[:8], (3, votes - 5, 2), (2, 2, votes - 4)]
    assert (support(of_rows(rows), "votes") == "certain") is is_certain
