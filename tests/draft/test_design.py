"""Ids, arms and rounds, repeats, rejected work, and the hints under a draft."""

import pytest

from interjuge.language.problems import worded
from tests.draft.made import ids, pair, rater, read_as, titled

A, B = pair(0.6, 40)
RATERS = {"rater1": A, "rater2": B}


def wide(columns):
    return read_as(RATERS | columns, "wide")


@pytest.mark.parametrize(
    ("columns", "item"),
    [
        ({"thing": ids(40)}, "thing"),
        ({"thing": [*ids(39), "P0"]}, None),
        ({"thing": [*ids(39), ""]}, None),
        ({"thing": range(40, 0, -1)}, None),
        ({"patient": range(40, 0, -1)}, "patient"),
        ({"pair_id": range(40, 0, -1)}, "pair_id"),
        ({"patient": [n + 0.5 for n in range(40)]}, None),
        ({"patient": [f"10:{n:02}" for n in range(40)]}, None),
        ({"patient": ids(36) + ids(4)}, "patient"),
        ({"pair_id": ids(36) + ids(4)}, "pair_id"),
        ({"patient": ids(35) + ids(5)}, None),
        ({"thing": [f"a b c d {n}" for n in range(40)]}, "thing"),
        ({"thing": [f"a b c d e {n}" for n in range(40)]}, None),
        ({"thing": ids(40), "patient": ids(40)}, "patient"),
        ({"patient": ids(40), "pair_id": ids(40)}, "pair_id"),
        ({"pair_id": ids(38) + ids(2), "thing": ids(40)}, "thing"),
    ],
)
def test_the_id(columns, item):
    assert wide(columns)[-1].columns.get("item") == item


@pytest.mark.parametrize(
    ("columns", "named"),
    [
        ({"arm": "uv" * 20, "group": "uuvv" * 10, "wave": "1" * 40}, {"arm": "arm", "round": "wave"}),
        ({"arm": "uv" * 19 + "u_"}, {}),
    ],
)
def test_the_first_full_column_is_the_arm(columns, named):
    assert [own.columns for own in wide(columns)] == [named]


@pytest.mark.parametrize(
    ("columns", "arms"),
    [
        ({"question": "uuvv" * 10}, ["question", None]),
        ({"visit": "uuvv" * 10, "question": "st" * 20}, ["visit", None]),
        ({"question": "uuvv" * 9 + "uuv_"}, [None]),
        ({"question": "u" * 40}, [None]),
        ({"question": ("abcdefghijkl" * 4)[:40]}, ["question", None]),
        ({"question": ("abcdefghijklm" * 4)[:40]}, [None]),
        ({"question 2": "uuvv" * 10}, [None]),
        ({"question": "xxyy" * 10}, [None]),
        ({"question": "uuvv" * 10, "group": "st" * 20}, ["group"]),
        ({"rater1": "01" * 20, "rater2": "01" * 20, "visit": "0011" * 10}, ["visit", None]),
        ({"rater1": A[:9], "rater2": B[:9], "question": "uvw" * 3}, ["question", None]),
        ({"rater1": A[:8], "rater2": B[:8], "question": "uvwuvwuv"}, [None]),
    ],
)
def test_a_column_of_questions_or_visits_may_split_the_results(columns, arms):
    assert [own.columns.get("arm") for own in wide(columns)] == arms


def test_ids_that_start_again_for_each_question():
    apart, pooled = wide({"thing": ids(20) * 2, "question": "u" * 20 + "v" * 20})
    assert (apart.columns, pooled.columns) == ({"item": "thing", "arm": "question"}, {})
    assert [worded(own.words[-1]) for own in (apart, pooled)] == [
        'Each value of "question" has its own results.',
        'All the values of "question" are analysed together.',
    ]


def test_a_few_ids_that_come_again_may_agree_by_chance():
    columns = {"id": ids(6) * 2, "arm": "uuuuuuvvvvvv", "rater1": "xyxyxyxyxyxx", "rater2": "xyxyxyxyxyxx"}
    assert [doubt.topic for doubt in wide(columns)[0].doubts] == ["items"]


def twice(facet, kappa, second=None):
    first, later = pair(kappa, 100)
    return {
        "id": ids(100) * 2,
        facet: "1" * 100 + "2" * 100,
        "rater1": first + later,
        "rater2": first + (second or later),
    }


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        (twice("arm", 0.32), None),
        (twice("arm", 0.28), [{"same_items": True}, {"same_items": False}]),
        (twice("arm", 1), None),
        (twice("round", 1, rater(2)), None),
        (twice("arm", 0, rater(2)), None),
        (
            twice("round", 1),
            [{"cumulative": True}, *({"same_items": same, "cumulative": False} for same in (True, False))],
        ),
    ],
)
def test_ids_that_come_again(columns, options):
    (reading,) = wide(columns)
    found = [[option.keys for option in doubt.options] for doubt in reading.doubts]
    assert (reading.keys.get("same_items"), found) == ((None, [options]) if options else (True, []))


@pytest.mark.parametrize(
    ("first", "second", "count", "ways"),
    [
        (A, B, "3 rows repeat", "first last"),
        ([*A[:38], "", ""], [*B[:39], ""], "2 rows repeat", "first last"),
        ([n + 0.5 for n in range(40)], [n + 0.7 for n in range(40)], "3 rows repeat", "first last mean"),
    ],
)
def test_repeats_are_the_rows_that_hold_a_rating(first, second, count, ways):
    apart, repeated = wide({"id": ids(37) + ids(3), "rater1": first, "rater2": second})
    (doubt,) = repeated.doubts
    assert (list(apart.doubts), worded(doubt.question)[:13]) == ([], count)
    assert [option.keys for option in doubt.options] == [{"duplicates": way} for way in ways.split()]


@pytest.mark.parametrize(
    ("title", "labels", "kept"),
    [
        *(("Status", ["ok", word], ["ok"]) for word in ("Rejected", "cancelled", "discarded", "DRAFT")),
        ("state", ["ok", "rejected"], None),
        ("status", ["ok", "done"], None),
        ("status", ["rejected"], None),
        ("status", ["ok", "rejected", ""], None),
        ("status", [*"abcdefgh", "rejected"], [*"abcdefgh"]),
        ("status", [*"abcdefghi", "rejected"], None),
    ],
)
def test_rejected_work(title, labels, kept):
    (reading,) = wide({title: (labels * 40)[:40]})
    found = [option.keys for doubt in reading.doubts for option in doubt.options]
    assert found == ([{"where": {title: own}} for own in (kept, sorted(labels))] if kept else [])


SPLIT = 'To split the results, set `arm` under `columns` to one of "ward".'
CLUSTER = 'If several rows concern one person or document, set `cluster` under `columns` to one of "{}".'
PATIENTS = ids(30) + ids(10)


@pytest.mark.parametrize(
    ("columns", "hints"),
    [
        ({"ward": "abcdefghij" * 4}, [SPLIT]),
        ({"ward": ("abcdefghijk" * 4)[:40]}, []),
        ({"ward": "u" * 40}, []),
        ({"ward": "uuv_" * 10}, []),
        ({"ward": ["2026-01-01", "2026-01-02"] * 20}, []),
        ({"ward": "uuvv" * 10, "arm": "st" * 20}, []),
        (titled("gold|final|status|label", ["uuvv" * 10, "sstt" * 10, "kkll" * 10, "aabb" * 10]), []),
        ({"patient": PATIENTS}, [CLUSTER.format("patient")]),
        ({"pair_id": PATIENTS}, [CLUSTER.format("pair_id")]),
        ({"patient": PATIENTS, "image": ids(40)}, []),
    ],
)
def test_hints(columns, hints):
    assert list(map(worded, wide(columns)[0].hints)) == hints


def test_arms_with_items_of_their_own_are_no_question():
    (reading,) = wide({"id": ids(40), "arm": "uuvv" * 10})
    assert (list(reading.doubts), "same_items" in reading.keys) == ([], False)


def test_ids_that_come_again_for_each_question_may_be_the_same_items():
    apart, _ = wide({"thing": ids(20) * 2, "question": "u" * 20 + "v" * 20})
    assert apart.keys["same_items"] is True
