"""Raters' names and items' ids that may be one, written in two ways. The names are made up."""

import polars as pl
import pytest

from interjuge.read.checks.likeness import alike
from interjuge.read.checks.spellings import loosely
from tests.read.loading import LONG, OWN


def are_alike(rare, usual, others=0):
    found = [rare, usual, *(f"w{n}" for n in range(others))]
    return (0, 1) in alike(found)


@pytest.mark.parametrize(
    "names",
    [
        *("bob.|bob", "zoe|Zoé", "r01|r1", "r 1|r1", "bob2|bob", "Dr Quux|Quux", "Quux|DrQuux", "JDD|JD", "bab|bob"),
        *("rana|dana", "bobb|bob", "ratr1|rater1", "marxxn1|marian1", "mraion|marion", "moiran|moiarn"),
    ],
)
def test_names_that_may_be_one(names):
    assert are_alike(*names.split("|"))


@pytest.mark.parametrize(
    "names",
    [
        *("rater2|rater1", "rater|rater1", "r10|r1", "1-2|12", "Dr A|Dr B", "Dr|Dr Quux", "JB|JD", "JDX|JD", "rob|bob"),
        *("dana|ana", "marxxn|marion", "marxxxe|mariane", "noiram|marion"),
    ],
)
def test_names_of_two_people(names):
    assert not are_alike(*names.split("|"))


def test_in_a_crowd_only_the_spelling_is_doubted():
    assert [are_alike("bab", "bob", 28), are_alike("bab", "bob", 29), are_alike("bob.", "bob", 29)] == [
        True,
        False,
        True,
    ]


def work(items=20, **spans):
    """`zed` rates all the items, and each of the others a span of them."""
    rows = [f"{n},{who},x" for who, span in ({"zed": (0, items)} | spans).items() for n in range(*span)]
    return " / ".join(["id,who,v", *rows])


MISTYPED = '…: the rater "{}" has {}, all on items that "{}" lacks. Correct the name; if they are two people, {}'


@pytest.mark.parametrize(
    ("spans", "keys", "expected"),
    [
        # Together they have more than nine items in ten.
        ({"marion": (0, 10), "mraion": (10, 19)}, {}, ("mraion", "9 rows", "marion", "list")),
        ({"marion": (0, 10), "mraion": (10, 18)}, {}, None),
        ({"marion": (0, 10), "mraion": (10, 20)}, {}, None),
        ({"marion": (0, 10), "mraion": (9, 18)}, {}, None),
        # It has a quarter of the rows of one who rates most items, or of the lightest of the others.
        ({"marion": (0, 15), "mraion": (15, 18), "kip": (0, 4)}, {}, ("mraion", "3 rows", "marion", "list")),
        ({"marion": (0, 14), "mraion": (15, 18), "kip": (0, 4)}, {}, None),
        ({"marion": (0, 12), "mraion": (15, 18)}, {}, ("mraion", "3 rows", "marion", "list")),
        ({"marion": (0, 11), "mraion": (15, 18)}, {}, None),
        ({"marion": (0, 12), "mraion": (15, 16), "kip": (0, 4)}, {}, ("mraion", "1 row", "marion", "list")),
        ({"marion": (0, 12), "mraion": (15, 16), "kip": (0, 3)}, {}, None),
        # Only the spelling differs.
        ({"bob": (0, 5), "bob.": (5, 9)}, {}, ("bob.", "4 rows", "bob", "list")),
        ({"bob": (0, 5), "bob.": (5, 10)}, {}, ("bob.", "5 rows", "bob", "list")),
        ({"bob": (0, 4), "bob.": (5, 10)}, {}, ("bob", "4 rows", "bob.", "list")),
        ({"bob": (0, 4), "bob.": (5, 10)}, {"raters": ["zed", "bob"]}, ("bob.", "5 rows", "bob", "add")),
        ({"bob": (0, 4), "bob.": (5, 10)}, {"raters": ["zed", "bob"], "exclude": ["bob."]}, None),
        ({"bob": (0, 4), "bob.": (5, 10), "kip": (0, 4)}, {"raters": ["zed", "kip"]}, None),
    ],
)
def test_a_rare_name(read, spans, keys, expected):
    assert read(work(**spans), LONG | keys).gives(MISTYPED.format(*expected) if expected else "")


def test_an_id_in_another_arm_is_another_item(read):
    text = "id,who,v,arm / 1,bob,x,u / 2,bob,x,u / 1,bob.,x,w / 1,zed,x,u / 1,zed,x,w"
    found = read(text, LONG, columns=LONG["columns"] | {"arm": "arm"}, same_items=False)
    assert found.gives('d.csv, line 4: the rater "bob." has 1 row')


@pytest.mark.parametrize(
    ("facet", "item", "is_doubted"), [("rater_group", 1, False), ("rater_group", 3, True), ("round", 1, True)]
)
def test_a_round_divides_the_items_and_a_group_of_raters_does_not(read, facet, item, is_doubted):
    """Two who rated the same item are two people, whatever their groups."""
    text = f"id,who,v,g / 1,bob,x,1 / 2,bob,x,1 / {item},bob.,x,2 / 1,zed,x,1 / 2,zed,x,1 / 3,zed,x,1"
    found = read(text, LONG, columns=LONG["columns"] | {facet: "g"})
    assert found.gives('d.csv, line 4: the rater "bob." has 1 row' if is_doubted else "")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, 'd.csv, lines 6 and 7: "Mean" looks like a summary, not a rater.'),
        ({"exclude": ["Mean"]}, ""),
        ({"reference": "Mean"}, ""),
        ({"raters": ["zed", "bob", "Mean"]}, ""),
    ],
)
def test_a_rater_called_mean(read, keys, expected):
    assert read(work(2, bob=(0, 2), Mean=(0, 2)), LONG | keys).gives(expected)


def test_ids_that_differ_only_in_spelling():
    pairs = ["P01 p1", "007 7", "7.png 7", "a.jpeg a", "7.0 7", "7,0 7", "é1 Ã©1"]
    others = ["70 7", "1.01 1.1", "a.b a", "a.image a", "e1 é1", "7.00 7"]
    keys = {pair: pl.select(loosely(pl.lit(pl.Series(pair.split())))).to_series() for pair in pairs + others}
    assert [pair for pair, own in keys.items() if own.n_unique() == 1] == pairs


def ids(*spelt):
    return {
        f"{who}.csv": " / ".join(["id,v", *(f"{id_},x" for id_ in own.split())])
        for who, own in zip("ABC", spelt, strict=False)
    }


SPELT = 'A.csv, line {}; B.csv, line {}: the ids "{}", "{}" differ only in spelling…different raters ({} such'


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (ids("a b c d", "a b C D"), SPELT.format(4, 4, "c", "C", 2)),
        (ids("a b c 1 2 3", "a b c 03 02 01"), SPELT.format(5, 7, "1", "01", 3)),
        (ids("a b c 1 2", "a b c 01 02"), ""),
        (ids("a b c C", "a b"), ""),
        (ids("a b e f c C d", "a b e f D"), ""),
        (ids("a b c", "a b c", "a b C"), 'A.csv, line 4; C.csv, line 4: the ids "c", "C"'),
        # A third of the shorter file's ids.
        (ids("a b c", "a e f g"), ""),
        (
            ids("a b c d", "a e f g h"),
            '"A" shares only 1 of 4 item ids with the other raters. "A" has "b", "c", "d" (A.csv, line 3). '
            '"B" has "e", "f", "g" (B.csv, line 3).',
        ),
        (ids("a b c d e f g h", "a"), ""),
        (ids("a", "b"), "A.csv: the raters have no item in common."),
    ],
)
def test_ids_in_the_raters_files(read, files, expected):
    assert read(files, OWN).gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "is_doubted"),
    [
        ("id,who,v / a,A,x / a,B,x / b,A,x / B,B,x", {}, True),
        ("id,who,v / a,A,x / a,B,x / b,A,x / B,B,x", {"overlap": "partial"}, False),
        ("id,who,v,t / a,A,x,x / a,B,x,x / b,A,x,x / B,B,x,x", {"reference": {"column": "t"}}, True),
        ("id,who,v,g / a,A,x,u / a,B,x,u / b,A,x,u / B,B,x,w", {"columns": LONG["columns"] | {"arm": "g"}}, False),
        ("id,A,B / a,x,x / b,x, / B,,x", {"raters": ["A", "B"], "columns": {"item": "id"}}, False),
        ("id,v / a,x / a,x / b,x / B,x", {"raters": "anonymous", "columns": {"item": "id"}}, True),
        ("id,v / a,x / a,x / b,x / b,x / B,x", {"raters": "anonymous", "columns": {"item": "id"}}, False),
        ("id,v / a,x;x / b,x / B,x", {"raters": "anonymous", "columns": {"item": "id"}}, False),
    ],
)
def test_ids_within_one_file(read, text, keys, is_doubted):
    assert read(text, LONG | keys).gives('d.csv, lines 4 and 5: the ids "b", "B" differ' if is_doubted else "")
