"""Occasions and groups of raters, wherever the files say them."""

from itertools import product

import pytest
from pytest import approx

import interjuge
from tests.support import csv_text, frame, plain_kappa, refusal, study

GIVEN = {
    ("A", "1"): "y y y y n n n n y n",
    ("A", "2"): "y y y n n n n n y n",
    ("B", "1"): "y y n y n n y n y n",
    ("B", "2"): "y n n y n y y n n n",
}
GIVEN = {key: own.split() for key, own in GIVEN.items()}
LABELS = {"categories": ["y", "n"]}
LONG = {"item": "id", "rater": "who", "occasion": "when", "rating": "call"}
ROWS = [(n, rater, when, label) for (rater, when), own in GIVEN.items() for n, label in enumerate(own)]


def kappa(first, second):
    return approx(plain_kappa(GIVEN[tuple(first)], GIVEN[tuple(second)]))


def table(titles, *keys, ids=True):
    rows = zip(*([range(10)] * ids), *(GIVEN[tuple(key)] for key in keys), strict=True)
    return csv_text(["id"] * ids + titles.split(), rows)


def long(rows=ROWS, titles="id who when call"):
    return {"r.csv": csv_text(titles.split(), rows)}


def each_file(ids=True):
    return {f"{rater}_{when}.csv": table("call", (rater, when), ids=ids) for rater, when in GIVEN}


SEATED = "id when a p b q"
BOTH = {"raters": ["A", "B"], "occasions": [1, 2]}
SHAPES = {
    "long": (long(), {"ratings": "r.csv", "columns": LONG}),
    "backwards": (long(ROWS[::-1]), {"ratings": "r.csv", "columns": LONG}),
    "columns": ({"r.csv": table("A_1 A_2 B_1 B_2", *GIVEN)}, {"ratings": "r.csv", "columns": {"item": "id"}} | BOTH),
    "no ids": ({"r.csv": table("A_1 A_2 B_1 B_2", *GIVEN, ids=False)}, {"ratings": "r.csv"} | BOTH),
    "pattern": (
        {"r.csv": table("t1.A t2.A t1.B t2.B", *GIVEN)},
        {"ratings": "r.csv", "columns": {"rating": "t{occasion}.{rater}"}} | BOTH,
    ),
    "a row a rater": (
        long([(n, r, GIVEN[r, "1"][n], GIVEN[r, "2"][n]) for r, n in product("AB", range(10))], "id who 1 2"),
        {"ratings": "r.csv", "columns": {"item": "id", "rater": "who"}, "occasions": [1, 2]},
    ),
    "a row an occasion": (
        long([(n, o, GIVEN["A", o][n], GIVEN["B", o][n]) for o, n in product("12", range(10))], "id when A B"),
        {"ratings": "r.csv", "columns": {"item": "id", "occasion": "when"}, "raters": ["A", "B"]},
    ),
    "a file an occasion": (
        {f"{when}.csv": table("A B", ("A", when), ("B", when)) for when in "12"},
        {"occasions": {1: "1.csv", 2: "2.csv"}, "columns": {"item": "id"}, "raters": ["A", "B"]},
    ),
    "files": (each_file(), {"ratings": "{rater}_{occasion}.csv", "columns": {"item": "id"}}),
    "files by row": (each_file(ids=False), {"ratings": "{rater}_{occasion}.csv", "pair_by": "row"}),
    "raters in rows": (
        long([(*key, *own) for key, own in GIVEN.items()], "who when " + " ".join(f"q{n}" for n in range(10))),
        {"ratings": "r.csv", "items": ["q*"], "columns": {"rater": "who", "occasion": "when"}},
    ),
}
ALONE = {
    "columns": ({"r.csv": table("1 2", "A1", "A2", ids=False)}, {"ratings": "r.csv", "occasions": [1, 2]}),
    "unnamed": (
        long([(n, when, call) for n, who, when, call in ROWS if who == "A"], "id when call"),
        {"ratings": "r.csv", "columns": {"item": "id", "occasion": "when"}},
    ),
    "the only one": (long(ROWS[:20]), {"ratings": "r.csv", "columns": LONG}),
    "listed": (long(), {"ratings": "r.csv", "columns": LONG, "raters": ["A"]}),
    "left": (long(), {"ratings": "r.csv", "columns": LONG, "exclude": ["B"]}),
    "beside an excluded column": (
        SHAPES["a row an occasion"][0],
        SHAPES["a row an occasion"][1] | {"exclude": ["B"]},
    ),
    "beside an empty seat": (
        long([(n, o, *((r, x, None, None) if n % 2 else (None, None, r, x))) for n, r, o, x in ROWS[:20]], SEATED),
        {"ratings": "r.csv", "columns": {"item": "id", "occasion": "when", "rater": ["a", "b"], "rating": ["p", "q"]}},
    ),
    "files": (each_file(), {"ratings": "A_{occasion}.csv", "columns": {"item": "id"}}),
    "files by row": (each_file(ids=False), {"occasions": {1: "A_1.csv", 2: "A_2.csv"}, "pair_by": "row"}),
    "counts": ({}, {"occasions": [1, 2], "counts": [[4, 1], [0, 5]]}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same(tmp_path, shape):
    files, keys = SHAPES[shape]
    data = study(tmp_path, files, **keys, **LABELS).to_dict()
    (found,) = data["analyses"]
    own = {block["rater"]: block["statistics"]["cohen_kappa"]["estimate"] for block in found["repeatability"]["raters"]}
    assert own == {"A": kappa("A1", "A2"), "B": kappa("B1", "B2")}
    assert (found["n"]["items"], found["statistics"]["cohen_kappa"]["estimate"]) == (10, kappa("A1", "B1"))
    assert data["design"] == {"occasions": ["1", "2"], "test_retest": False, "rater_groups": {}, "candidates": []}


@pytest.mark.parametrize("shape", ALONE)
def test_one_rater_is_a_test_retest_study(tmp_path, shape):
    files, keys = ALONE[shape]
    data = study(tmp_path, files, **keys, **LABELS).to_dict()
    (found,) = data["analyses"]
    assert (found["raters"], found["matrix"], data["design"]["test_retest"]) == (["1", "2"], [[4, 1], [0, 5]], True)
    assert found["repeatability"]["statistics"]["cohen_kappa"]["estimate"] == kappa("A1", "A2")
    assert (found["repeatability"]["difference"], data["provenance"]["rater_key"]) == (None, {})


def test_the_list_sets_which_occasion_is_first(tmp_path):
    found = study(tmp_path, long(), ratings="r.csv", columns=LONG, occasions=[2, 1], **LABELS)
    assert found.analysis().result.estimate == kappa("A2", "B2")


def test_a_later_rating_fills_no_gap_in_the_first(tmp_path):
    found = study(tmp_path, long(ROWS[1:]), ratings="r.csv", columns=LONG, **LABELS)
    assert found.analysis().result.estimate == approx(plain_kappa(GIVEN["A", "1"][1:], GIVEN["B", "1"][1:]))
    assert "One item with fewer than two ratings at the first reading was left out" in found.wording().methods


def test_an_occasion_that_is_still_to_come_changes_nothing(tmp_path):
    rows = [row for row in ROWS if row[2] == "1"]
    data = study(tmp_path, long(rows), ratings="r.csv", columns=LONG, occasions=[1, 2], **LABELS).to_dict()
    assert (data["design"]["occasions"], data["analyses"][0]["repeatability"]) == ([], None)


@pytest.mark.parametrize("when", ["", "2"])
def test_the_reference_needs_no_occasion(tmp_path, when):
    rows = [*ROWS, *((n, "gold", when, label) for n, label in enumerate(GIVEN["B", "2"]))]
    found = study(tmp_path, long(rows), ratings="r.csv", columns=LONG, reference="gold", **LABELS)
    assert [pair.result.estimate for pair in found.analysis().against_reference] == [
        kappa("A1", "B2"),
        kappa("B1", "B2"),
    ]
    assert [own["rater"] for own in found.to_dict()["analyses"][0]["repeatability"]["raters"]] == ["A", "B"]


@pytest.mark.parametrize("rows", [ROWS, ROWS[:20]], ids=["two raters", "one"])
def test_a_file_of_true_labels_serves_every_occasion(tmp_path, rows):
    files, reference = long(rows) | {"t.csv": table("truth", "B2")}, {"file": "t.csv", "column": "truth"}
    found = study(tmp_path, files, ratings="r.csv", columns=LONG, reference=reference, **LABELS).analysis()
    second = "B1" if rows is ROWS else "A2"
    assert [pair.result.estimate for pair in found.against_reference] == [kappa("A1", "B2"), kappa(second, "B2")]


def test_the_disputes_are_those_of_the_first_occasion(tmp_path):
    found = study(tmp_path, long(), ratings="r.csv", columns=LONG, **LABELS).disagreements()
    assert found.select("item", "A", "B", "source").rows() == [
        ("2", "y", "n", "r.csv:4; r.csv:24"),
        ("6", "n", "y", "r.csv:8; r.csv:28"),
    ]


def test_raters_may_each_read_their_own_items_again(tmp_path):
    rows = [(f"{who}{n}", who, when, call) for n, who, when, call in ROWS]
    keys = {"ratings": "r.csv", "columns": LONG} | LABELS
    assert "the raters have no item in common" in refusal(tmp_path, long(rows), **keys)
    found = study(tmp_path, long(rows), overlap="partial", **keys)
    assert found.analysis().result.reason == "no_shared_items"
    assert (
        "Intra-rater agreement (Cohen’s kappa, averaged over the raters, on the 20 items rated again) was 0.60 ("
        in found.wording().full
    )


@pytest.mark.parametrize(
    ("rows", "keys", "message"),
    [
        (
            ROWS,
            {"columns": LONG | {"occasion": None}},
            "name the column that says when with `columns.occasion`.\n  Remove",
        ),
        ([*ROWS, ROWS[12]], {}, 'item "2", rater "A", occasion "2": r.csv, lines 14 and 42\n  Remove the repeats'),
        ([*ROWS[:20], ROWS[12]], {}, 'item "2", occasion "2": r.csv, lines 14 and 22'),
        ([*ROWS, (11, "A", "", "y")], {}, "line 42: a rating, but no occasion."),
        (
            [(n, who, {"1": "before", "2": "after"}[when], x) for n, who, when, x in ROWS],
            {},
            "the order of the occasions",
        ),
        (ROWS, {"occasions": [1, 3]}, '"2" is not among the `occasions`'),
        (ROWS[:10], {}, 'there is one rater and the only occasion with ratings is "1"'),
        (
            [(f"p{n}" if (n, who) != (3, "B") else "P3", who, when, x) for n, who, when, x in ROWS],
            {},
            "differ only in spelling",
        ),
        (
            ROWS,
            {"columns": {"item": "id", "occasion": "when", "rating": "call"}, "raters": "anonymous"},
            "the raters are anonymous",
        ),
        (
            ROWS,
            {"columns": {"occasion": "when", "rating": "call"}},
            "nothing says which rows are the same item on each occasion",
        ),
        (
            ROWS,
            {"columns": {"occasion": "when"}, "raters": ["A", "B"]},
            "nothing says which rows are the same item on each occasion",
        ),
        (ROWS, {"columns": LONG | {"frequency": "id"}}, "it must hold all its occasions"),
        (
            ROWS,
            {"ratings": None, "columns": {}, "counts": [[1, 2], [3, 4]], "occasions": [1, 2, 3]},
            "one rater on two occasions",
        ),
        (ROWS, {"ratings": None, "columns": {}, "counts": [[1, 2], [3, 4]]} | BOTH, "one rater on two occasions"),
        (ROWS, {"rater_groups": {"x": ["A", "Bb"]}}, 'no rating by "Bb".'),
        (ROWS, {"rater_groups": {"x": ["A"], "y": ["a", "B"]}}, '"A" is listed twice'),
        (ROWS, {"rater_groups": {"x": ["A"], "y": None}}, "this group has no raters"),
        (ROWS, {"rater_groups": {"x": ["A", "B"]}, "reference": "B"}, '"B" is the reference, or is excluded'),
        (
            ROWS,
            {"rater_groups": {"x": ["A"]}, "columns": LONG | {"rater_group": "who"}},
            "give each rater's group already",
        ),
        (ROWS, {"rater_groups": ["x", "y"]}, "Add `columns.rater_group`"),
        (ROWS, {"columns": LONG | {"rater_group": "call"}}, 'the rater "A" is in the groups "n" and "y"'),
        (ROWS, {"columns": {"rater_group": "who"}, "raters": ["id", "call"]}, "a row holds several raters"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_refusals(tmp_path, rows, keys, message):
    assert message in refusal(tmp_path, long(rows), **{"ratings": "r.csv", "columns": LONG} | LABELS | keys)


def test_alpha_takes_no_repeated_scores():
    scores = frame(A_1="1 2 3", A_2="1 3 3", B_1="2 2 4", B_2="1 2 5")
    with pytest.raises(interjuge.InputError, match="needs one score of an item from each rater"):
        interjuge.analyze(scores, **BOTH, type="continuous", headline="krippendorff_alpha_interval")


def test_trials_are_averaged_within_an_occasion():
    trials = frame(a1="1 4 8 9", a2="3 4 6 9", b1="2 6 6 7", b2="2 4 6 9")
    found = interjuge.analyze(
        trials, occasions=["a", "b"], columns={"rating": "{occasion}*"}, type="continuous", duplicates="mean"
    )
    assert found.analysis().statistics["sem"].estimate == approx((3 / 2 / 4) ** 0.5)
    assert "the mean of two measurements on the same occasion" in found.wording().methods


PANEL = {"S1": "A1", "S2": "A2", "J1": "B1", "J2": "B2"}
IN_GROUPS = [
    (n, who, who[0] * (n != 3), label) for who, key in PANEL.items() for n, label in enumerate(GIVEN[tuple(key)])
]
BY_COLUMN = {"ratings": "r.csv", "columns": {"item": "id", "rater": "who", "rating": "call", "rater_group": "level"}}


@pytest.mark.parametrize(
    ("files", "keys", "order"),
    [
        (long(IN_GROUPS, "id who level call"), BY_COLUMN, "JS"),
        (long(IN_GROUPS, "id who level call"), BY_COLUMN | {"raters": list(PANEL)}, "SJ"),
        (long(IN_GROUPS, "id who level call"), BY_COLUMN | {"rater_groups": ["S", "J"]}, "SJ"),
        (
            {"r.csv": table("S1 S2 J1 J2", *GIVEN)},
            {"ratings": "r.csv", "raters": list(PANEL), "rater_groups": {"S": ["s1", "S2"], "J": ["J1", "J2"]}},
            "SJ",
        ),
        (
            {f"{who[0]}/{who}.csv": table("call", key) for who, key in PANEL.items()},
            {"ratings": "{rater_group}/{rater}.csv", "columns": {"item": "id"}},
            "JS",
        ),
    ],
)
def test_groups_come_from_a_column_a_list_or_a_folder(tmp_path, files, keys, order):
    data = study(tmp_path, files, **keys, **LABELS).to_dict()
    blocks = {
        tuple(own["groups"]): own["statistics"][own["headline"]]["estimate"]
        for own in data["analyses"][0]["rater_groups"]
    }
    assert list(blocks) == [(order[0],), (order[1],), tuple(order)]
    assert (blocks["S",], blocks["J",]) == (kappa("A1", "A2"), kappa("B1", "B2"))
    (gap,) = data["comparisons"]
    assert (gap["between"], gap["first"], gap["second"], gap["arm"], gap["round"]) == (
        "rater_groups",
        *order,
        None,
        None,
    )
    assert gap["difference"] == approx(blocks[order[1],] - blocks[order[0],])


def test_raters_whom_the_groups_list_are_named(tmp_path):
    keys = {
        "ratings": "r.csv",
        "columns": BY_COLUMN["columns"] | {"rater_group": None},
        "rater_groups": {"S": ["s1", "S2"]},
    }
    assert study(tmp_path, long(IN_GROUPS, "id who level call"), **keys, **LABELS).aliases == {"J1": "A", "J2": "B"}


def test_a_column_that_gives_no_group(tmp_path):
    rows = [(n, who, "", call) for n, who, _, call in IN_GROUPS]
    assert "no row gives a rater's group" in refusal(tmp_path, long(rows, "id who level call"), **BY_COLUMN, **LABELS)


def test_several_columns_name_an_arm_together():
    sites = frame(site="1 1.0 1 2 2 2", side=["L", "L ", "R", "L", "L", "L"], a="y n y y n y", b="y n n y n n")
    found = interjuge.analyze(sites, raters=["a", "b"], columns={"arm": ["site", "side"]}, **LABELS)
    assert [(own.arm, own.n.items) for own in found.analyses[1:]] == [("1, L", 2), ("1, R", 1), ("2, L", 3)]
    with pytest.raises(interjuge.InputError, match="a rating, but no arm"):
        interjuge.analyze(
            frame(site="1 1", side="L NA", a="y n", b="y n"),
            raters=["a", "b"],
            columns={"arm": ["site", "side"]},
            **LABELS,
        )


def test_groups_count_towards_the_limit_on_analyses():
    """Twenty groups make 1 + 20 + 190 analyses of each of 95 arms, and of all together."""
    names = [f"r{n}" for n in range(20)]
    wide = frame(arm=range(95), **dict.fromkeys(names, ["y"] * 95))
    with pytest.raises(interjuge.InputError, match="make 20,256 analyses"):
        interjuge.analyze(
            wide, raters=names, rater_groups={name: [name] for name in names}, columns={"arm": "arm"}, **LABELS
        )


def test_occasions_have_the_limit_of_a_reference():
    """Twenty raters of few items, each with a matrix of a million cells that counts six times."""
    rows = [(1, who, when, "1") for who in range(20) for when in (1, 2)]
    columns = dict(zip(("id", "who", "when", "call"), zip(*rows, strict=True), strict=True))
    with pytest.raises(interjuge.InputError, match="comparing each rater with themself would make 122,002,000 cells"):
        interjuge.analyze(frame(**columns), columns=LONG, categories=list(range(1000)))


def again(ids=str, when=lambda _n, own: own):
    """The second occasion has other `ids`; or each row has another occasion."""
    return [(ids(n) if own == "2" else n, rater, when(n, own), label) for n, rater, own, label in ROWS]


DOUBTED = {
    "ids with zeros": (again(ids="0{}".format), '"1" and "2" have no item in common. "1" has "0", "1", "2"'),
    "other ids": (again(ids="x{}".format), '"2" has "x0", "x1", "x2"'),
    "own dates": (again(when=lambda n, own: f"2024-0{own}-1{n}"), '"2024-01-10" and "2024-01-11" have no item'),
    "own second dates": (again(when=lambda n, own: 1 if own == "1" else 2 + n % 4), "5 occasions, but no item was"),
}


@pytest.mark.parametrize("raters", ["A", "AB"])
@pytest.mark.parametrize(("rows", "message"), DOUBTED.values(), ids=DOUBTED)
def test_occasions_that_are_not_those_of_the_whole_study(tmp_path, rows, message, raters):
    files = long([row for row in rows if row[1] in raters])
    found = refusal(tmp_path, files, ratings="r.csv", columns=LONG, **LABELS)
    assert message in found or (raters == "A" and "differ only in spelling" in found)


def test_confirmed_occasions_may_be_many(tmp_path):
    files = long(DOUBTED["own second dates"][0])
    found = study(tmp_path, files, ratings="r.csv", columns=LONG, confirmed=["occasions"], **LABELS)
    assert found.analysis().statistics["cohen_kappa"].estimate == kappa("A1", "B1")


def test_other_items_may_be_read_again_on_each_occasion(tmp_path):
    files = long(again(when=lambda n, own: 1 if own == "1" else 2 + n % 3))
    assert study(tmp_path, files, ratings="r.csv", columns=LONG, **LABELS).to_dict()["design"]["occasions"] == [*"1234"]


def test_a_rater_who_missed_the_first_occasion_would_vanish(tmp_path):
    files, keys = long([*ROWS, *((n, "C", 2, "y") for n in range(10))]), {"ratings": "r.csv", "columns": LONG} | LABELS
    assert 'line 42: "C" gave no rating on the first occasion, "1"' in refusal(tmp_path, files, **keys)
    assert study(tmp_path, files, overlap="partial", **keys).analysis().raters == ("A", "B")


def test_scores_use_a_rater_who_missed_the_first_occasion():
    table = frame(A_1="1 2 3", A_2="1 3 3", B_1="- - -", B_2="1 2 5")
    assert interjuge.analyze(table, **BOTH, type="continuous").analysis().raters == ("A", "B")


@pytest.mark.parametrize(("disputes", "is_doubted"), [(4, False), (5, True)])
def test_raters_who_repeat_all_their_disputes_were_copied(disputes, is_doubted):
    a, b = ["y", "n"] * 10, ["n", "y"] * 10
    b = b[:disputes] + a[disputes:]
    table = frame(A_1=a, A_2=a, B_1=b, B_2=b)
    if is_doubted:
        with pytest.raises(interjuge.InputError, match='on the occasion "2", every rating is the same'):
            interjuge.analyze(table, **BOTH, **LABELS)
    found = interjuge.analyze(table, **BOTH, **LABELS, confirmed=["copies"] * is_doubted).to_dict()["analyses"][0]
    assert found["repeatability"]["statistics"]["cohen_kappa"]["estimate"] == 1


def test_one_rater_does_not_repeat_ten_different_scores():
    keys, scores = {"occasions": ["a", "b"], "type": "continuous"}, [3 * n * n for n in range(10)]
    assert interjuge.analyze(frame(a=scores[1:], b=scores[1:]), **keys).analysis().result.estimate == 1
    assert interjuge.analyze(frame(a=scores, b=[1, *scores[1:]]), **keys).analysis().result.estimate < 1
    with pytest.raises(interjuge.InputError, match='on the occasion "b", every rating is the same'):
        interjuge.analyze(frame(a=scores, b=scores), **keys)


def test_one_raters_reference_may_stand_on_both_occasions(tmp_path):
    rows = [
        *(row for row in ROWS if row[1] == "A"),
        *((n, "T", o, x) for o in "12" for n, x in enumerate(GIVEN["B", "1"])),
    ]
    found = study(tmp_path, long(rows), ratings="r.csv", columns=LONG, reference="T", **LABELS).analysis()
    assert [pair.result.estimate for pair in found.against_reference] == [kappa("B1", "A1"), kappa("B1", "A2")]


def test_a_retest_that_is_still_to_come():
    with pytest.raises(interjuge.InputError, match='the only occasion with ratings is "test"'):
        interjuge.analyze(frame(test="y n y", retest="- - -"), occasions=["test", "retest"], **LABELS)


def test_one_rater_on_one_occasion_has_nothing_to_compare(tmp_path):
    keys = {"type": "continuous", "columns": {"item": "id", "occasion": "when", "rating": "v"}}
    said = refusal(tmp_path, {"d.csv": "id,when,v\n1,am,3\n2,am,4\n3,am,5\n"}, ratings="d.csv", **keys)
    assert 'the only occasion with ratings is "am"' in said
