"""The rows that a message names and counts, and the account of the rows, in small files and in tallied ones."""

import pytest

from interjuge.core import limits
from interjuge.read import rows as coded_rows
from interjuge.read.checks.pages import printed_cells
from tests.read.loading import LONG, OWN, WIDE, XY

FREQUENCY = XY | {"raters": ["A", "B"], "columns": {"frequency": "n"}}
LISTS = XY | {"raters": "anonymous", "columns": {"item": "id"}}
VOTES = XY | {"columns": {"votes": ["x", "y"]}}


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        ("id,A,B" + " / ,x,y" * 5, WIDE, "d.csv, lines 2, 3, 4, 5 and 6: a rating, but no item id."),
        ("id,A,B" + " / ,x,y" * 6, WIDE, "d.csv, lines 2, 3, 4, 5 and 6 (and 1 more row): a rating"),
        ({"A.csv": "id,v / 1,x / ,x", "B.csv": "id,v / ,x / 1,x"}, OWN, "A.csv, line 3; B.csv, line 2: a rating"),
        (
            {"u/d.csv": "id,v / 1,z", "w/d.csv": "id,v / 1,x"},
            OWN | {"ratings": "{rater}/d.csv"},
            '…"z" in u/d.csv, line 2.',
        ),
        ("id,k,A,B / 1,a,x,y / 1,NA,x,y", WIDE | {"columns": {"item": ["id", "k"]}}, "d.csv, line 3: a rating, but no"),
        (
            "id,k,A,B / 1,a,x,y / 1,a,x,y",
            WIDE | {"columns": {"item": ["id", "k"]}},
            '…item "1 / a", rater "A": d.csv, lines 2 and 3',
        ),
        ("id,v / 1,x;x / 2,z;z;x", LISTS, 'd.csv, column "v": 2 ratings are not…"z" in d.csv, line 3. If'),
        ("A,B,n / x,y,2 / z,x,3", FREQUENCY, 'd.csv, column "A": 3 ratings are not…"z" in d.csv, line 3. If'),
        ("A,B,n / ,,a / x,y,1.5 / x,x,2 / y,y,b", FREQUENCY, 'd.csv, lines 3 and 5: "1.5" is no number of items.'),
        ("A,B,n" + " / x,y," * 6, FREQUENCY, 'd.csv, lines 2, 3, 4, 5 and 6: "" is no number of items.'),
        ("x,y / 2,0 / 1,0.5 / a,1", VOTES, 'd.csv, lines 3 and 4: "0.5" is no count of votes.'),
        ("id,A,B", WIDE, "d.csv: there are no ratings under the header."),
        ("id,A,B / 1,NA, / 2,,", WIDE, "d.csv: no ratings are left to compare."),
        ("id,who,v / 1,A,x", LONG, 'd.csv: the only rater is "A"'),
        (
            "id,who,v / 1,A,x / 1,B,x / 2,,x",
            LONG,
            "d.csv, line 4: a rating, but no rater.…list the raters in the config.",
        ),
        (
            "id,A,B,c / 1,x,x,k / 2,x,x,",
            WIDE | {"columns": {"cluster": "c"}},
            "d.csv, line 3: a rating, but no cluster.…real cluster",
        ),
        ("id,A,B / 1,x,y / id,A,B", WIDE, '…"A" in d.csv, line 3. This row repeats the header.'),
    ],
)
def test_the_rows_of_a_message(read, files, keys, expected):
    assert read(files, keys).gives(expected)


@pytest.mark.parametrize(("count", "is_cut"), [(8, False), (9, True)])
def test_eight_wrong_labels_are_shown(read, count, is_cut):
    said = read("A,B" + "".join(f" / w{n},x" for n in range(count)), WIDE, columns=None).said
    assert ('"w7" in' in said, '"w8" in' in said, said.endswith("... and other values.")) == (True, False, is_cut)


@pytest.mark.parametrize(
    ("text", "keys", "counts"),
    [
        # Rows, of which empty; places for a rating, of which missing.
        ("A,B,n / x,y,3 / x,,2 / y,y,0 / ,,", FREQUENCY, (4, 2, 10, 2)),
        ("id,v / 1,x;y;NA / 2,[] / 3,x / ,", LISTS, (4, 1, 5, 2)),
        ("x,y / 2,1 / , / 0,0", VOTES, (3, 1, 4, 1)),
        ("id,who,v / 1,A,x / 1,B,x / 2,,", LONG, (3, 1, 2, 0)),
    ],
)
def test_the_account(read, text, keys, counts):
    account = read(text, keys).account
    assert (account.rows, account.empty_rows, account.places, account.missing) == counts


def test_lists_of_several_variables_have_their_own_lengths(read):
    found = read("id,p,q / 1,x;y;x,y / 2,x,x", LISTS, variables=["p", "q"])
    assert (found.items(0), found.items(1)) == ("1: x y x / 2: x", "1: y / 2: x")
    assert found.dataset.variables[1].account.places == 2


@pytest.mark.parametrize(
    ("limit", "most", "expected"),
    [
        ("RATERS", 3, "d.csv, line 3: more than 2 ratings of one item"),
        ("SPREAD_RATINGS", 5, "d.csv: 5 ratings in all; the limit is 4."),
    ],
)
@pytest.mark.parametrize(("text", "keys"), [("x,y / 1,1 / 1,2", VOTES), ("id,v / 1,x;y / 2,x;y;y", LISTS)])
def test_the_most_ratings_in_cells(read, monkeypatch, text, keys, limit, most, expected):
    monkeypatch.setattr(limits, limit, most)
    assert read(text, keys).account.used == 5
    monkeypatch.setattr(limits, limit, most - 1)
    assert read(text, keys).gives(expected)


def test_the_most_raters(read, monkeypatch):
    monkeypatch.setattr(limits, "RATERS", 2)
    assert read("id,who,v / 1,ann,x / 1,bob,x / 2,BOB,x", LONG).raters == "ann BOB"
    assert read("id,who,v / 1,ann,x / 1,bob,x / 1,cy,x", LONG).gives("d.csv: 3 different raters; the limit is 2.")


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        ("id,A,B / 1,x,y / 2,y,y / 3,x,y / , / 4,x, / 5,x,y", {}),
        ("id,A,B / 1,x,y / 2,y,y / 3,x,y / 1,x,y", {}),
        ("id,A,B / 1,x,y / ,x,y / ,x,y", {}),
        ("id,A,B / 1,x,y / 2,z,y / 3,z,y", {"missing": ["z"]}),
        ("A,B / x,y / y,y / x,y", {"columns": None, "recode": {"y": "x"}}),
        ("A,B,n / x,y,2 / y,y,1 / x,y,2", {"columns": {"frequency": "n"}}),
        ("id,who,v / 1,A,x / 1,B,x / 2,A,x / 2,B,y", LONG),
        ("id,v / 1,x / 1,x / 2,x / 2,y", {"raters": "anonymous", "columns": {"item": "id", "rating": "v"}}),
        ("who,p,q / A,x,y / B,x,y / C,y,y", {"raters": None, "columns": {"rater": "who"}, "items": ["p", "q"]}),
        ("A,B,C / x,y,x / x,y,x / y,y,x / x,y,x", {"columns": None, "raters": ["A", "B", "C"], "exclude": ["C"]}),
        ("A,B,k / x,y,u / x,y,v / y,y,u / x,y,v / x,y,u", {"columns": None, "where": {"k": "u"}}),
        ("A,B,k / x,y,u / x,y,v / y,y,u / x,y,v / x,y,u", {"columns": {"cluster": "k"}}),
        ({"a.csv": "id,A,B / 1,x,y / 2,x,y", "b.csv": "id,B,A / 3,y,x / 4,x,x"}, {"ratings": ["a.csv", "b.csv"]}),
        ({"a.csv": "id,Ra,Rb / 1,x,y", "b.csv": "id,Ra,Rc / 2,x,y"}, {"ratings": ["a.csv", "b.csv"], "raters": ["R*"]}),
    ],
)
def test_tallying_like_rows_changes_nothing(read, monkeypatch, files, keys):
    def outcome():
        found = read(files, WIDE | keys, keeps=None)
        if found.said:
            return found.said.replace("line 3 (and 1 more row)", "lines 3 and 4")
        ratings = found.data.ratings
        return (
            found.account,
            ratings.raters,
            *(own.tolist() for own in (ratings.rater, ratings.value, ratings.frequency)),
        )

    plain = outcome()
    monkeypatch.setattr(coded_rows, "WORTH_TALLYING", 0)
    assert outcome() == plain


def size(read, text="A,B / x,y", **keys):
    found = read(text, XY | {"raters": ["A", "B"]} | keys)
    return printed_cells(found.trace.seen, found.study)


def test_a_result_counts_for_90_cells_and_its_matrix(read):
    """The manual's rule. Names count for a cell every four characters."""
    assert size(read) == 90 + 4
    assert size(read, categories=[*"xyabcdefghij"]) == 90 + 144 + len("x y a b c d e f g h i j") // 4
    assert size(read, "A,B,g / x,y,u / x,y,w", columns={"arm": "g"}) == 3 * (90 + 4) + len("u w A B") // 4


def test_only_the_last_round_counts_in_full(read):
    rounds = [
        size(read, "A,B,r" + "".join(f" / x,y,{n}" for n in range(100, 100 + count)), columns={"round": "r"})
        for count in (2, 40, 41)
    ]
    assert (rounds[0] < 2 * 94, rounds[0] < rounds[1], rounds[1] == rounds[2]) == (True, True, True)


def test_a_panel_adds_its_first_fifty_raters(read):
    sizes = [
        size(read, "id,who,v" + "".join(f" / 1,w{n},x" for n in range(count)), **LONG, raters=None)
        for count in (2, 3, 49, 50, 51)
    ]
    each = sizes[3] - sizes[2]
    assert (each > 0, [own - 94 for own in sizes]) == (True, [0, 3 * each, 49 * each, 50 * each, 50 * each])


def test_each_label_of_a_set_counts_as_one_more_result(read):
    assert size(read, type="multilabel") == (1 + 2) * 90


def test_rounds_and_long_names_add_to_the_size(read):
    assert size(read, "A,B,r / x,y,1 / x,y,2", columns={"round": "r"}) == 94 + 2 * 8 + len("1 2 A B") // 4
    assert size(read, "A,B,r,g / x,y,1,u / x,y,1,w / x,y,2,u", columns={"round": "r", "arm": "g"}) == 2 * 94 + 2 * 8 + 2
    assert size(read, f"{'a' * 78},B / x,y", raters=["a" * 78, "B"]) == 94 + 80 // 4 + 78**2 // 800


def test_a_large_matrix_counts_by_its_lines(read):
    labels = ["x", "y", *(f"{n:03}" for n in range(48))]
    assert size(read, categories=labels) == 90 + 4 * 50 + 50**2 // 500 + len(" ".join(labels)) // 4


def test_rows_that_name_no_rater_are_numbered_by_file(read):
    files = {"a.csv": "p,q / x,y / x,x", "b.csv": "q,p / y,x"}
    assert read(files, XY, ratings="*.csv", items=["p", "q"]).items() == (
        "p: a.csv 1=x a.csv 2=x b.csv 1=x / q: a.csv 1=y a.csv 2=x b.csv 1=y"
    )


def test_counts_beside_a_file_of_ratings(read):
    arms = {"u": [[2, 1], [0, 3]], "w": "d.csv"}
    found = read(
        "id,A,B / 1,x,y / 2,y,y", WIDE, ratings=None, arms=arms | {"w": {"ratings": "d.csv"}}, categories=["x", "y"]
    )
    assert (found.account.used, found.data.ratings.per_group(1).tolist()) == (16, [6, 2])


def test_files_with_more_or_fewer_raters(read):
    files = {"a.csv": "id,Ra,Rb / 1,x,y", "b.csv": "id,Rc,Ra,Rb / 2,x,y,x"}
    found = read(files, WIDE, ratings="*.csv", raters=["R*"])
    assert (found.items(), found.account.missing) == ("1: Ra=x Rb=y / 2: Ra=y Rb=x Rc=x", 0)


def test_an_advice_quotes_the_label_without_its_spaces(read):
    assert read("id,A,B / 1, zzz ,x", WIDE).gives('…add  missing: ["zzz"]')
