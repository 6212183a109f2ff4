"""A round that repeats the one before, and the order of rounds. Each pair of letters is an item's two ratings."""

import pytest

from interjuge.read.names import in_plain_order
from tests.read.loading import WIDE, XY
from tests.support import said, study

ROUNDS = WIDE | {"ratings": "d.csv", "columns": {"item": "id", "round": "r"}, "same_items": True}
FIVE, CALM = "xx xx yy xy yx", "xx xx xx yy yy yy"
DISPUTED = "xy yx " * 5


def rounds(*given):
    cells = [(r, n, *pair.replace("_", " ")) for r, own in enumerate(given, 1) for n, pair in enumerate(own.split())]
    return " / ".join(["r,id,A,B", *(",".join(map(str, row)) for row in cells)])


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (FIVE, FIVE, "5 of its 5"),
        ("xx yy xy yx", "xx yy xy yx", None),
        ("xx xx xx xy yx", "xx xx xx xy yx", None),
        # One disagreement may come again. So may none, unless the round has grown.
        (CALM + " xy", CALM + " xy", None),
        (CALM, CALM + " xx", "6 of its 6"),
        (CALM, CALM[:-2] + "xx xx", None),
        (CALM + " __ __", CALM + " xx __", None),
        (CALM + " __ __", CALM + " xx xx", "6 of its 6"),
        (f"{CALM} {CALM}", CALM + " " + CALM[:-2] + "__ xx xx xx", None),
        # Nine in ten of its rows come again.
        (f"{FIVE} {FIVE}", f"{FIVE} {FIVE[:-3]}", "9 of its 9"),
        (f"{FIVE} {FIVE}", f"{FIVE} {FIVE[:-6]}", None),
        # Nine in ten of its items, and of its five or more disagreements, are the same.
        (DISPUTED, "yy" + DISPUTED[2:], "9 of its 10"),
        (DISPUTED, "yy yy" + DISPUTED[5:], None),
        ("xx yy xx yy xx " + DISPUTED[:14], "yy yy xx yy xx " + DISPUTED[:14], "9 of its 10"),
        ("xx yy xx yy xx yy " + DISPUTED[:11], "yy yy xx yy xx yy " + DISPUTED[:11], None),
        ("xx yy xx yy xx " + DISPUTED[:14], "xx yy xx yy xx xx " + DISPUTED[3:14], None),
        ("xx yy xx yy xx " + DISPUTED[:14], "yy xx xx yy xx " + DISPUTED[:14], None),
        # A rating that came later changes nothing.
        (FIVE + " x_", FIVE + " xy", "6 of its 6"),
    ],
)
def test_a_round_that_repeats_the_last(read, first, second, same):
    expected = f'd.csv, lines …: round "2" repeats the ratings of round "1" on {same} items.'
    assert read(rounds(first, second), ROUNDS).gives(expected if same else "")


def test_the_message_gives_the_first_item_that_is_the_same(read):
    found = read(rounds("yy " * 10, DISPUTED, "yy" + DISPUTED[2:]), ROUNDS)
    assert found.gives('d.csv, lines 13 and 23: round "3" repeats the ratings of round "2"')


def test_without_ids_an_item_is_known_by_its_place(read):
    assert read(rounds(FIVE, FIVE), ROUNDS, columns={"round": "r"}, same_items=None).gives(
        "d.csv, lines 2 and 7: round"
    )


def test_anonymous_ratings_are_compared_in_any_order(read):
    rows = [f"{r},{n},{x}" for r in (1, -1) for n, pair in enumerate(FIVE.split()) for x in pair[::r]]
    text = " / ".join(["r,id,v", *rows]).replace("-1", "2")
    assert read(text, ROUNDS, raters="anonymous").gives('…round "2" repeats the ratings of round "1" on 5 of its 5')


def test_frequencies_may_repeat(read):
    text = "r,A,B,n / " + " / ".join(f"{r},{a},{b},3" for r in (1, 2) for a, b in FIVE.split())
    assert read(text, XY, raters=["A", "B"], columns={"round": "r", "frequency": "n"}).account.used == 60


@pytest.mark.parametrize(
    ("keys", "items"),
    [
        ({"raters": ["A", "B"], "reference": "T"}, "1 1: A=x B=x / 2 2: A=y B=y T=y"),
        ({"raters": ["A", "B", "T"]}, "1 1: A=x B=x / 2 1: A=y T=y"),
        ({"raters": ["A"], "reference": "T"}, "2 1: A=y T=y / 1 2: A=x"),
    ],
)
def test_the_reference_does_not_make_a_pair_in_a_panel(read, keys, items):
    text = "r,id,A,B,T / 1,1,x,x, / 1,2,y,,y / 2,1,x,x, / 2,2,y,y,y"
    assert read(text, ROUNDS | keys, cumulative=True, same_items=None).items() == items


def test_one_variable_that_two_rated_places_the_item(read):
    text = "r,id,p_A,p_B,q_A,q_B / 1,1,x,x,x, / 2,1,x,x,x,x / 2,2,x,x,x,x"
    found = read(text, ROUNDS, cumulative=True, same_items=None, variables=["p", "q"])
    assert (found.items(1), found.account.left_out) == ("1 1: A=x / 2 2: A=x B=x", {"changed_later": 1})


@pytest.mark.parametrize(
    ("names", "is_plain"),
    [
        *((names, True) for names in ("pilot", "A|B", "set A|set B", "R 1|r_2", "2026-01-28|2026-02-01")),
        *((names, True) for names in ("1.2|2.1", "01/03/2026|02/03/2026", "1.100|2.200")),
        *((names, False) for names in ("pilot|main", "A|set B", "set A|lot B", "R1|T2", "28/01/2026|01/02/2026")),
        *((names, True) for names in ("week-1|week-2", "J0|J7|J14", "0.25h|0.50h", "2026.3.1|2026.10.1")),
        *((names, False) for names in ("J-7|J0", "J-14|J-7", "-2|-1", "0.5h|0.25h", "round_1|round 2")),
        *((names, False) for names in ("12/2025|01/2026", "28/01/26|01/02/26")),
    ],
)
def test_an_order_that_the_names_show(names, is_plain):
    assert in_plain_order(names.split("|")) is is_plain


def test_an_id_of_another_arm_is_another_item(read):
    rows = [f"{r},{n},{a},{b},{arm}" for r, arm in ("1u", "2w") for n, (a, b) in enumerate(FIVE.split())]
    found = read(" / ".join(["r,id,A,B,g", *rows]), ROUNDS, columns={"item": "id", "round": "r", "arm": "g"})
    assert found.account.used == 20


def test_the_message_gives_the_first_row_of_an_item(read):
    rows = [
        f"{r},{n},{who},{x}"
        for r in (1, 2)
        for n, pair in enumerate(FIVE.split())
        for who, x in zip("AB", pair, strict=True)
    ]
    found = read(" / ".join(["r,id,who,v", *rows]), ROUNDS, columns={"item": "id", "round": "r", "rater": "who"})
    assert found.gives("d.csv, lines 2 and 12: round")


@pytest.mark.parametrize(
    ("later", "count"), [("1,C,x\n2,C,y\n1,A,x\n1,B,x\n", 2), ("1,A,x\n1,B,y\n", 1), ("1,B,x\n1,A,x\n", 0)]
)
def test_what_a_later_export_adds_to_an_earlier_round_is_counted_apart(tmp_path, later, count):
    files = {
        "r1.csv": "id,who,v\n1,A,x\n1,B,x\n2,A,y\n2,B,y\n",
        "r2.csv": f"id,who,v\n{later}3,A,x\n3,B,y\n4,A,y\n4,B,y\n",
    }
    columns = {"item": "id", "rater": "who", "rating": "v"}
    results = study(tmp_path, files, ratings="{round}.csv", columns=columns, categories=["x", "y"], cumulative=True)
    assert [(own.headline, own.agreement) for own in results.analyses] == [("cohen_kappa", 1), ("cohen_kappa", 0.5)]
    assert results.accounts[None].left_out.get("changed_later", 0) == count
    assert ("each round keeps the ratings that it had" in said(results)[1]) == bool(count)
