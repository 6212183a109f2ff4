"""Rows of several files that make one item: by their place, by their id, or from the file of a reference."""

import pytest

from tests.read.loading import LONG, OWN, WIDE, XY

BY_ROW = XY | {"ratings": "{rater}.csv", "pair_by": "row", "columns": {"rating": "v"}}


def given(found):
    return found.said or " / ".join(item.partition(": ")[2] for item in found.items().split(" / "))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("v / x /  / y", "v / y /  / y", "A=x B=y / A=y B=y"),
        ("v / x /  / y", "v / y / x / y / ", "A=x B=y / B=x / A=y B=y"),
        ("v,w / x,1 / , / y,1", "v,w / y,1 / x,1", "A=x B=y / A=y B=x"),
        (
            "v / x /  / y",
            "v / y / x",
            "A.csv, line 3: an empty row, so `pair_by: row` cannot line the files up (A.csv has 2 rows, B.csv",
        ),
        ("v,w / x,1 / , / y,1", "v,w / , / x,1 / y,1", "A.csv, line 3; B.csv, line 2: an empty row"),
        (
            "v / x / y / x",
            "v / y / x",
            "`pair_by: row` needs files of equal length, but A.csv has 3 rows, B.csv has 2 rows.",
        ),
        ("v / x / y / x / x", "v / y / x / ", "`pair_by: row` needs files of equal length"),
        ("x / x / y", "x / y / x", 'A.csv: no column "v".'),
    ],
)
def test_pairing_by_row(read, first, second, expected):
    found = given(read({"A.csv": first, "B.csv": second}, BY_ROW))
    assert found.startswith(expected) if "=" not in expected else found == expected, found


def test_a_file_paired_by_row_needs_a_header(read):
    found = read({"A.csv": "x / x / y", "B.csv": "v / y / x"}, BY_ROW, columns=None)
    assert found.gives('A.csv: the first row holds a rating ("x").')


def test_the_file_of_an_unlisted_rater_need_not_line_up(read):
    files = {"A.csv": "v / x / y", "B.csv": "v / y / y", "C.csv": "v / x"}
    assert given(read(files, BY_ROW, raters=["A", "B"])) == "A=x B=y / A=y B=y"


@pytest.mark.parametrize(("same_items", "clusters"), [(True, [0, 0, 1, 1]), (None, None)])
def test_each_arm_starts_again_from_the_first_row(read, same_items, clusters):
    files = {f"{who}_{arm}.csv": f"v / x / {label}" for who, label in ("Ax", "By") for arm in "uw"}
    found = read(files, BY_ROW, ratings="{rater}_{arm}.csv", same_items=same_items)
    cluster = found.trace.items.cluster
    assert (given(found), cluster if cluster is None else cluster.tolist()) == (
        "A=x B=x / A=x B=y / A=x B=x / A=x B=y",
        clusters,
    )


ARMS = OWN | {"columns": {"item": "id", "rating": "v", "arm": "g"}}


@pytest.mark.parametrize(
    ("first", "second", "keys", "expected"),
    [
        ("1,x,u / 2,y,w", "2,x / 1,x", {}, "1 u: A=x B=x / 2 w: A=y B=x"),
        ("1,x,u / 2,y,w", "2,x / 1,x / 3,x", {}, "B.csv, line 4: a rating, but no arm."),
        ("1,x,u / 1,y,w / 2,x,u", "2,x / 1,x", {"same_items": True}, "B.csv, line 3: a rating, but no arm."),
    ],
)
def test_an_arm_is_borrowed_only_where_it_is_sure(read, first, second, keys, expected):
    assert read({"A.csv": f"id,v,g / {first}", "B.csv": f"id,v / {second}"}, ARMS | keys).gives(expected)


def rated(ids):
    return "id,A,B / " + " / ".join(f"{id_},x,y" for id_ in ids.split())


TRUTHS = WIDE | {"reference": {"file": "t.csv", "column": "T"}}
FEW = "t.csv, line {}: only {} of the reference's {} are in the rating files; {} are not."


@pytest.mark.parametrize(
    ("items", "truths", "keys", "expected"),
    [
        ("a b c d", "a e f", {}, 2),
        ("a b c d", "a e f g h", {}, FEW.format(3, 1, "5 ids", '"e", "f", "g"')),
        ("a b c", "a e f g h", {}, 4),
        ("a b c d", "a e f g h", {"overlap": "partial"}, 4),
        ("a b", "e", {"overlap": "partial"}, FEW.format(2, 0, "1 id", '"e"')),
        ("a b c d", "a b D C", {}, 'd.csv, line 5; t.csv, line 4: the ids "d", "D" differ…(2 such items'),
        ("a b c d", "a b D C", {"overlap": "partial"}, 2),
        ("a b c", "a b c C", {}, 1),
    ],
)
def test_the_ids_of_the_reference(read, items, truths, keys, expected):
    files = {"d.csv": rated(items), "t.csv": "id,T / " + " / ".join(f"{id_},x" for id_ in truths.split())}
    found = read(files, TRUTHS | keys)
    assert found.gives(expected) if isinstance(expected, str) else found.account.left_out == {"not_rated": expected}


def test_a_truth_without_its_id_is_refused(read):
    assert read({"d.csv": rated("a b"), "t.csv": "id,T / a,x / ,y"}, TRUTHS).gives(
        "t.csv, line 3: a rating, but no item id"
    )


def test_the_file_of_the_reference_is_read_whole_and_from_its_first_row(read):
    files = {"d.csv": "z,z,z,z / id,A,B,w / a,x,y,k / b,x,x,l", "t.csv": "id,T / a,y / b,y"}
    found = read(files, TRUTHS, cells="A2:D", where={"w": "k"})
    assert (found.items().rpartition("=")[::2], found.account.filtered_rows) == (
        (f"a: A=x B=y {found.study.reference}", "y"),
        1,
    )


def test_the_reference_may_differ_between_arms(read):
    files = {"d.csv": "id,A,B,g / a,x,y,u / a,x,x,w", "t.csv": "id,T,g / a,x,w / a,y,u"}
    found = read(files, TRUTHS, columns={"item": "id", "arm": "g"}, same_items=True)
    assert [item[-1] for item in found.items().split(" / ")] == ["y", "x"]


@pytest.mark.parametrize(
    ("rows", "keys", "raters"),
    [
        ("1,r10,x / 1,r9,x", {}, "r9 r10"),
        ("1,BOB,x / 1,ann,x / 2,bob,x / 3,bob,x", {}, "ann bob"),
        ("1,bob,x / 1,ann,x / 2,BOB,x", {}, "ann BOB"),
        ('1,1.0,x / 1,"2,0",x / 1,v.0,x / 1, a  b ,x', {}, "1 2 a b v.0"),
        ("1,ann,x / 1,bob,x / 1,gold,x / 1,zed,x", {"reference": "GOLD"}, "ann bob GOLD zed"),
        ("1,ann,x / 1,bob,x / 1,zed,x", {"exclude": ["ann"]}, "bob zed"),
        ("1,ann,x / 1,bob,x / 1,zed,x", {"raters": ["bob", "ann"], "exclude": ["zed"]}, "bob ann"),
        ("1,NA,x / 1,bob,x", {"raters": ["bob", "NA"]}, "bob NA"),
    ],
)
def test_the_raters_names(read, rows, keys, raters):
    assert read(f"id,who,v / {rows}", LONG | keys).raters == raters


GROUPED = {"columns": LONG["columns"] | {"arm": "g"}}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        *(
            ({key: names}, 'd.csv: no rating by "bbo". Did you mean "bob"? The raters are "ann", "bob".')
            for key, names in (("raters", ["ann", "bbo"]), ("reference", "bbo"), ("exclude", ["bbo"]))
        ),
        ({"exclude": ["bob"]}, 'study.yaml: `exclude` leaves fewer than two raters ("ann").'),
        (
            GROUPED | {"arms": ["north", "souht"]},
            'd.csv, lines 4 and 5: "south" is not among the `arms` ("north", "souht"). Did you mean "souht"?',
        ),
        (
            {"columns": LONG["columns"] | {"round": "g"}},
            'd.csv: the order of the rounds ("north", "south") is not clear',
        ),
        ({"where": {"g": ["north", "east"]}}, "1: ann=x bob=y"),
        (
            {"where": {"g": ["NORTH", "sourh"]}},
            'd.csv, column "g": no row holds "sourh". Did you mean "south"? It holds "north", "south".',
        ),
        ({"where": {"g": ["north", "soupy"]}}, "1: ann=x bob=y"),
        ({"where": {"g": ["soupy"]}}, 'd.csv, column "g": no row holds "soupy". Did you mean "south"?'),
        ({"where": {"k": ["1.0"]}, "columns": LONG["columns"] | {"cluster": "k"}}, 'd.csv, column "k": no row holds'),
        ({"where": {"id": ["1", "002"]}}, "1: ann=x bob=y"),
        ({"where": {"id": ["1.0"]}}, 'd.csv, column "id": no row holds "1.0".'),
        ({"where": {"id": ["1", "02"], "g": ["south"]}}, "02: ann=y bob=y"),
    ],
)
def test_names_that_the_file_lacks(read, keys, expected):
    text = "id,who,v,g,k / 1,ann,x,north,1 / 1,bob,y,north,1 / 02,ann,y,south,2 / 02 ,bob,y,south,2"
    assert read(text, LONG | keys).gives(expected)


def test_rounds_still_to_come_are_left_out_and_arms_are_not(read):
    text = "id,A,B,g / 1,x,y,b"
    found = [read(text, WIDE, columns={facet: "g"}, **{f"{facet}s": [*"abc"]}) for facet in ("round", "arm")]
    assert [len(own.dataset.slices) for own in found] == [2, 3]


@pytest.mark.parametrize(
    ("length", "expected"), [(1_000, ""), (1_001, "d.csv, line 3, arm: …has 1,001 characters; the limit is 1,000.")]
)
def test_the_longest_name_of_an_arm(read, length, expected):
    assert read(f"A,B,g / x,y,u / x,y,{'w' * length}", WIDE, columns={"arm": "g"}).gives(expected)


def test_rounds_without_ids_keep_their_order_in_a_large_file(read, monkeypatch):
    monkeypatch.setattr("interjuge.read.rows.WORTH_TALLYING", 0)
    text = "r,A,B" + "".join(f" / {r},{a},{b}" for r in (1, 2) for a, b in ["xx", "xx", "yy", "xy", "yx"])
    assert read(text, WIDE, columns={"round": "r"}, keeps=None).gives(
        '…round "2" repeats the ratings of round "1" on 5'
    )


def test_the_examples_of_unshared_ids_come_from_raters_who_rated(read):
    found = read("id,who,v / 1,A,x / 2,B, / 3,C,x", LONG)
    assert found.gives(
        'd.csv: the raters have no item in common. "A" has "1" (d.csv, line 2). "C" has "3" (d.csv, line 4).'
    )


def test_camps_in_a_wide_file_are_no_slip_of_spelling(read):
    assert read("id,A,B,C,D / 1,x,y,, / 2,,,x,x", WIDE, raters=[*"ABCD"]).account.used == 4


def test_a_cluster_of_a_file_is_its_own(read):
    files = {"A.csv": "id,v,c / 1,x,k / 2,x,k", "B.csv": "id,v,c / 1,x,l / 2,x,k"}
    assert read(files, OWN, columns=OWN["columns"] | {"cluster": "c"}).gives('…item "1" is in two clusters')


def test_a_rater_whose_file_is_missing_from_the_pattern(read):
    files = {"A.csv": "id,v / 1,x", "B.csv": "id,v / 1,x"}
    assert read(files, OWN, where={"id": "1"}, exclude=["C"]).gives('A.csv: no rating by "C".')


def test_the_values_that_a_column_holds_are_listed_in_order(read):
    assert read("A,B,g / x,y,k10 / x,y,k9 / x,y,", WIDE, columns=None, where={"g": "z"}).gives('…It holds "k9", "k10".')


def test_a_first_column_of_arms_is_no_title(read):
    found = read("g,A,B / Total,1,2 / u,1,1 / u,2,2", WIDE, categories=[1, 2], columns={"arm": "g"})
    assert found.account.used == 6
