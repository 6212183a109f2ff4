"""Who shares items with whom, in a panel and in a crowd, and ids spelt in two ways: each side of each rule."""

import json

import pandas as pd
import pyreadstat
import pytest

from interjuge.read.checks.likeness import alike
from tests.read.loading import LONG, OWN, SCORES, WIDE, XY


def with_columns(keys, **columns):
    return keys | {"columns": keys["columns"] | columns}


def long(*teams, header="id,who,v", cells="x"):
    """Each team is its raters, and the number of items that they all rate."""
    rows = [f"t{at}-{n},{who},{cells}" for at, (own, size) in enumerate(teams) for n in range(size) for who in own]
    return " / ".join([header, *rows])


@pytest.mark.parametrize(
    ("teams", "expected"),
    [
        # Among ten raters, one rating that meets no other is enough. Among more it takes ten, or a camp of fifty.
        ([("ABCDEFGHI", 6), ("Z", 1)], '…"Z" shares no item'),
        ([("ABCDEFGHIJ", 5), ("Z", 9)], ""),
        ([("ABCDEFGHIJ", 5), ("Z", 10)], '…"Z" shares no item'),
        ([("ABCDEFGHIJ", 5), ("YZ", 24)], ""),
        ([("ABCDEFGHIJ", 5), ("YZ", 25)], '…camps that share no item: "A", "B", …; and "Y", "Z".'),
    ],
)
def test_a_crowd_may_have_a_few_strays(read, teams, expected):
    assert read(long(*teams), LONG).gives(expected)


@pytest.mark.parametrize(
    ("panel", "expected"), [("ABCDEFGHI", 'd.csv, line 11: "Z" gave no rating'), ("ABCDEFGHIJ", "")]
)
def test_a_crowd_may_have_an_idle_member(read, panel, expected):
    assert read(long((panel, 1)) + " / t0-0,Z,", LONG).gives(expected)


def test_one_who_is_alone_is_no_camp(read):
    assert read(long(("AB", 2), ("Z", 2)), LONG).said.count("\n") == 0


def test_a_round_in_which_nobody_shares_an_item_yet(read):
    text = "id,r,who,v / 1,1,A,x / 1,1,B,x / 1,1,C,y / 2,2,A,x / 3,2,B,y"
    assert read(text, with_columns(LONG, round="r")).account.used == 5


def test_camps_in_rows_that_name_two_raters_are_shown_with_their_ids(read):
    text = "id,a,p,b,q / 1,A,x,B,x / 1,C,x,, / 2,D,y,E,y"
    found = read(text, XY, columns={"item": "id", "rater": ["a", "b"], "rating": ["p", "q"]})
    assert found.gives('d.csv: the raters form camps…"A" has "1" (d.csv, line 2).')


PANELS = with_columns(LONG, arm="g") | {"same_items": True}


def in_arms(**arms):
    rows = [f"{n},{arm},{who},x" for arm, (own, items) in arms.items() for n in items for who in own]
    return " / ".join(["id,g,who,v", *rows])


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (in_arms(u=("AB", "abc"), w=("CD", "cde")), {}, 'd.csv, lines 6 and 8: item "c" is in two arms…(1 such item'),
        # Half of the raters are in both arms, unless one of those is the reference.
        (in_arms(u=("ABG", "a"), w=("ACG", "a")), {}, ""),
        (in_arms(u=("ABG", "a"), w=("ACG", "a")), {"reference": "G"}, '…item "a" is in two arms'),
        (in_arms(u=(range(25), "a"), w=(range(25, 50), "a")), {}, '…item "a" is in two arms'),
        (in_arms(u=(range(25), "a"), w=(range(25, 51), "a")), {}, ""),
    ],
    ids=range(5),
)
def test_panels_as_arms(read, text, keys, expected):
    assert read(text, PANELS | keys).gives(expected)


def test_one_item_in_two_arms_is_no_stray_without_rounds(read):
    text = in_arms(u=("AB", range(12)), w=("AB", range(11, 20)))
    assert read(text, PANELS).data.distinct == ((20, 20, 20),)


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("id,who,v / a,A,x / a,B,x / É-é,A,x / é-É,B,x", LONG, '…the ids "É-é", "é-É" differ'),
        ("id,who,v / a,A,x / a,B,x" + "".join(f" / {n}-1,A,x / 0{n}-01,B,x" for n in (1, 2, 3)), LONG, "…(3 such"),
        (
            "id,a,p,b,q / k,A,x,B,x / b,A,x,, / B,B,x,,",
            XY | {"columns": {"item": "id", "rater": ["a", "b"], "rating": ["p", "q"]}},
            'd.csv, lines 3 and 4: the ids "b", "B" differ',
        ),
        # In a panel, the halves need not be as small as a whole. In a crowd they must.
        (
            long(("ABCDE", 1), ("FGHIJ", 1)) + " / p,A,x / p,B,x / p,C,x / P,D,x / P,E,x / P,F,x",
            LONG,
            '…"p", "P" differ',
        ),
        (long(("ABCDE", 1), ("FGHIJ", 1), ("K", 1)) + " / p,A,x / p,B,x / p,C,x / P,D,x / P,E,x / P,F,x", LONG, ""),
        (long(("ABCDE", 1), ("FGHIJ", 1), ("K", 1)) + " / p,A,x / p,B,x / P,D,x / P,E,x / P,F,x", LONG, '…"p", "P"'),
    ],
    ids=range(6),
)
def test_ids_spelt_in_two_ways(read, text, keys, expected):
    assert read(text, keys).gives(expected)


def test_an_item_whose_reference_is_misspelt_counts_once_for_all_its_rows(read):
    files = {"d.csv": long(("AB", 3)), "t.csv": "id,T / t0-0,x / t0-1,x / T0-2,x"}
    found = read(files, LONG, reference={"file": "t.csv", "column": "T"})
    assert found.gives('d.csv, line 6; t.csv, line 4: the ids "t0-2", "T0-2" differ…(1 such item')


@pytest.mark.parametrize("names", ["QUUX Dr|Quux", "Zoe Ann|Ann Zoe", "Ann B|Ann Bo"])
def test_names_made_of_the_same_words(names):
    assert (0, 1) in alike(names.split("|"))


OCCASIONS = with_columns(LONG, occasion="t")


def test_a_late_rater_is_doubted_if_any_variable_has_categories(read):
    text = "id,who,t,p,q / 1,A,1,1,x / 1,B,1,2,x / 1,A,2,3,y / 1,C,2,4,y"
    keys = {"columns": {"item": "id", "rater": "who", "occasion": "t"}}
    assert read(text, keys, variables={"p": {"type": "continuous"}, "q": XY}).gives('…"C" gave no rating on the first')


def test_four_occasions_are_never_dates(read):
    rows = [f"{n},{who},{when},x" for n, own in enumerate(("12", "13", "14")) for when in own for who in "AB"]
    assert read(" / ".join(["id,who,t,v", *rows]), OCCASIONS).data.ratings.occasions == (*"1234",)


def test_one_rater_may_repeat_many_scores_of_a_short_scale(read):
    text = " / ".join(["a,b", *(f"{n % 9 + 10},{n % 9 + 10}" for n in range(20))])
    assert read(text, SCORES, occasions=["a", "b"]).account.used == 40


def test_a_row_with_only_the_reference_and_an_empty_seat_needs_no_occasion(read):
    text = "id,t,a,p,b,q / 1,1,A,x,B,y / 1,2,A,x,B,x / 1,,G,y,,"
    columns = {"item": "id", "occasion": "t", "rater": ["a", "b"], "rating": ["p", "q"]}
    assert read(text, XY, columns=columns, reference="G").items() == "1: A=x B=y G=y"


def test_overlap_by_design_still_needs_something_to_compare(read):
    assert read("id,who,v / 1,A,x / 2,B,y", LONG, overlap="partial").gives("d.csv: the raters have no item in common")


def test_rounds_without_ids_are_compared_arm_by_arm(read):
    """The second round has its arms the other way round."""
    given = {"u": ["x,x", "x,y", "y,y"], "w": ["y,x", "x,x", "y,y"]}
    rows = [f"{r},{arm},{pair}" for r, arms in ((1, "uw"), (2, "wu")) for arm in arms for pair in given[arm]]
    found = read(" / ".join(["r,g,A,B", *rows]), WIDE, columns={"round": "r", "arm": "g"})
    assert found.gives('d.csv, lines 2 and 11: round "2" repeats the ratings of round "1" on 6 of its 6 items')


def test_an_item_is_the_same_in_two_rounds_only_if_all_its_rows_are(read):
    given = enumerate(("xx xx yy xy yx", "xy xx yy xy yx"), 1)
    rows = [
        f"{r},{n},{'AB'[at]},{own[at]}" for r, pairs in given for n, own in enumerate(pairs.split()) for at in (0, 1)
    ]
    assert read(" / ".join(["r,id,who,v", *rows]), with_columns(LONG, round="r"), same_items=True).account.used == 20


def test_the_first_round_that_repeats_is_the_one_told(read):
    rows = [f"{r},{n},{a},{b}" for r in range(9, 0, -1) for n, (a, b) in enumerate(["xx", "xx", "yy", "xy", "yx"])]
    found = read(" / ".join(["r,id,A,B", *rows]), with_columns(WIDE, round="r"), same_items=True)
    assert found.gives('…round "2" repeats the ratings of round "1"')


def project(*data):
    result = [{"from_name": "q", "type": "choices", "value": {"choices": ["x"]}}]
    answer = {"completed_by": 1, "result": result}
    return json.dumps([{"id": n, "data": own, "annotations": [answer]} for n, own in enumerate(data, 1)]).encode()


def test_ids_with_other_content_are_counted_once_among_three_projects(read):
    files = {
        "a.json": project(*({"text": text, "only here": text * 2} for text in "pqrs")),
        "b.json": project(*({"text": text} for text in "pqtu")),
        "c.json": project(*({"text": text} for text in "pqvs")),
    }
    found = read(files, XY, ratings="{rater}.json", tool="label_studio")
    assert found.gives('a.json, …3; b.json, …3: the id "3" has a different "text" in each (2 such ids in all)')


def test_value_labels_are_compared_in_any_case(read, tmp_path):
    for who, labels in (("a", {1: "low", 2: "mid", 3: "high"}), ("b", {1: "LOW", 2: "HIGH"})):
        table = pd.DataFrame({"id": range(len(labels)), "v": list(labels)})
        pyreadstat.write_sav(table, tmp_path / f"{who}.sav", variable_value_labels={"v": labels})
    assert read({}, OWN, ratings="{rater}.sav", categories=[1, 2, 3]).gives(
        'b.sav: "HIGH" has the code 2 here, and 3 in a.sav.'
    )


@pytest.mark.parametrize("name", ["Bob_OLD.csv", "bob_old.csv"])
def test_a_copy_whose_cells_are_padded(read, name):
    files = {"bob.csv": "id,v / 1,x / 2,y / 3,x", name: "id,v / 1, x / 2, y / 3, x"}
    assert read(files, OWN).gives(f"{name}: this looks like a copy of bob.csv")


def test_a_folder_that_is_no_backup_may_hold_the_same_names(read):
    text = "id,A,B / 1,x,y / 2,y,y / 3,x,x"
    found = read({"d.csv": text, "site/d.csv": text}, WIDE, ratings="**/*.csv", duplicates="last")
    assert found.account.repeats == 6


def test_a_total_of_negative_scores(read):
    scores = [10, 21, 33, 42, 50, 75, 80, 89, 60, 40]
    rows = [f"P{n},{-x},{-2 * x}" for n, x in enumerate([*scores, sum(scores) + 2])]
    assert read(" / ".join(["id,A,B", *rows]), WIDE | SCORES).gives("d.csv, line 12: this row is the sum")


def test_a_blank_row_of_half_the_items_is_no_total_unless_blanks_count(read):
    text = "id,A,B,n / a,x,x,3 / b,x,y,1 / c,,,2 / d,,,6"
    assert read(text, with_columns(WIDE, frequency="n")).account.missing == 16
