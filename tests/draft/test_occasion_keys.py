"""The reading with occasions that `init` offers first: all its words and keys, and when it offers none."""

from dataclasses import replace
from pathlib import Path

import pytest

from interjuge.draft import described
from interjuge.draft.occasions import are_occasions, with_occasions
from interjuge.draft.reading import Support
from interjuge.language.problems import worded
from tests.draft.made import ids, rater, read_as, titled

IDS = ids(30)
A, B, C, D = (rater(3, 30, start=n) for n in (0, 3, 6, 9))
AGAIN = "are occasions, on which the same rater rates the same items again."
ONE_RATER = "Shape: one rater on several occasions."
BY_ID, IN_VIEW = 'An item is known by "id".', 'The ratings are in "view".'


def first_offered(columns, shape):
    own = with_occasions(read_as(columns, shape))[0]
    keys = {key: value for key, value in own.keys.items() if value is not None}
    return worded(described(own)), keys, own.columns, [variable.rating for variable in own.variables]


def stacked(title, levels, cells=(A, B, C)):
    return {
        "id": IDS * len(levels),
        title: [own for own in levels for _ in IDS],
        "view": [x for _, own in zip(levels, cells, strict=False) for x in own],
    }


@pytest.mark.parametrize(
    "names",
    [
        "Séance 1|Séance 2",
        "occasion 1|occasion 2",
        "Visite 1|visit 2",
        "timepoint 1|time point 2|time 3",
        "jour 1|semaine 1|mois 1|month 1",
        "followup|follow-up 2",
        "reading 1|lecture 2",
        "first read|second read",
        "pass 1|passation 2",
        "repeat 1|trial 2|essai 3",
        "morning|afternoon|evening",
        "matin|soir",
        "M0|M3",
        "S2|S3",
        "W0|W1",
        "|".join(f"day {n}" for n in range(10)),
    ],
)
def test_more_names_that_say_when(names):
    assert are_occasions(names.split("|"))


@pytest.mark.parametrize(
    "names",
    ["J0|M3", "J0|Ann", "J0 a|J0 b", "X0|X7", "S1|S2|S3", "tester 1|tester 2", "|".join(f"day {n}" for n in range(11))],
)
def test_more_names_that_do_not(names):
    assert not are_occasions(names.split("|"))


@pytest.mark.parametrize(
    ("columns", "shape", "words", "keys", "named", "ratings"),
    [
        (
            titled("id|day0|day7|truth", [IDS, A, B, C]),
            "wide",
            f'{ONE_RATER} "truth" is the reference, and no rater. "day0", "day7" {AGAIN}',
            {"occasions": ["day0", "day7"], "reference": {"column": "truth"}},
            {"item": "id"},
            [None],
        ),
        (
            stacked("Séance", ["3", "1", "2"]),
            "long",
            f'{ONE_RATER} {BY_ID} {IN_VIEW} "1", "2", "3" {AGAIN}',
            {"occasions": ["1", "2", "3"]},
            {"item": "id", "occasion": "Séance"},
            ["view"],
        ),
        (
            stacked("phase", ["morning", "evening"]),
            "long",
            f'{ONE_RATER} {BY_ID} {IN_VIEW} "morning", "evening" {AGAIN}',
            {"occasions": ["morning", "evening"]},
            {"item": "id", "occasion": "phase"},
            ["view"],
        ),
        (
            titled("id|pain_T1|pain_T2|size_T1|size_T2", [IDS, A, B, *(rater(n, 30, "klm") for n in (0, 3))]),
            "grid",
            f'{ONE_RATER} The variables are "pain", "size". "T1", "T2" {AGAIN}',
            {"occasions": ["T1", "T2"]},
            {"item": "id"},
            ["pain_{occasion}", "size_{occasion}"],
        ),
        (
            titled("id|nurse_J0|nurse_J7|doctor_J0|doctor_J7", [IDS, A, B, C, D]),
            "grid",
            "Shape: wide, one column for each rater and occasion."
            f' The raters are "nurse", "doctor". "J0", "J7" {AGAIN}',
            {"raters": ["nurse", "doctor"], "occasions": ["J0", "J7"]},
            {"item": "id"},
            ["{rater}_{occasion}"],
        ),
        (
            titled("id|visit|rater1|rater2", [IDS * 2, "1" * 30 + "2" * 30, A + B, C + D]),
            "wide",
            f'Shape: wide, one column for each rater. The raters are "rater1", "rater2". "1", "2" {AGAIN}',
            {"raters": ["rater1", "rater2"], "occasions": ["1", "2"]},
            {"item": "id", "occasion": "visit"},
            [None],
        ),
    ],
    ids=["a reference", "numbers", "words", "variables", "raters", "rows"],
)
def test_all_that_a_reading_with_occasions_says_and_sets(columns, shape, words, keys, named, ratings):
    assert first_offered(columns, shape) == (words, keys, named, ratings)


def test_each_part_of_a_title_may_be_the_occasion_and_that_is_offered_once():
    readings = read_as(titled("id|ka_day0|ka_day7|ko_day0|ko_day7", [IDS, A, B, C, D]), "grid")
    assert len(readings) == 2
    for given in ([readings[0]], [readings[1]], readings):
        found = [(own.keys, own.variables[0].rating) for own in with_occasions(given) if own.shape == "readings"]
        keys = {"raters": ["ka", "ko"], "reference": None, "occasions": ["day0", "day7"]}
        assert found == [(keys, "{rater}_{occasion}")]


def test_one_raters_categories_may_have_a_column_each_on_each_occasion():
    ticks = [[int(x == label) for x in own] for label in "xy" for own in (A, B)]
    readings = read_as(titled("id|x T1|x T2|y T1|y T2", [IDS, *ticks]), "grid")
    (own,) = (own for own in with_occasions(readings) if own.shape == "retest")
    assert [variable.rating for variable in own.variables] == [{"x": "x {occasion}", "y": "y {occasion}"}]


@pytest.mark.parametrize(
    ("columns", "shape"),
    [
        (stacked("visit", ["1", "2", "gold"]), "long"),
        (stacked("visit", ["1", "2", "final"]), "long"),
        (stacked("visit", range(11), [A, B, C, D] * 3), "long"),
        (stacked("by", "uv"), "long"),
        (titled("visit|rater1|rater2", ["1" * 30 + "2" * 30, A + B, C + D]), "wide"),
        (titled("id|visit|views", [IDS * 2, "1" * 30 + "2" * 30, [f"{x};{x}" for x in A + B]]), "lists"),
        (titled("id|question|rater1|rater2", [IDS * 2, "u" * 30 + "v" * 30, A + B, C + D]), "wide"),
        (titled("id|T1_ka|T1_ko|T2_ka|T2_ko", [IDS, A, B, *(rater(n, 30, "kl") for n in (0, 3))]), "grid"),
    ],
    ids=["truth", "consensus", "eleven", "raters", "no ids", "anonymous", "arms", "two scales"],
)
def test_readings_that_have_no_rival_with_occasions(columns, shape):
    readings = read_as(columns, shape)[:1]
    assert [own.keys for own in with_occasions(readings)] == [readings[0].keys]


def test_a_reference_for_each_occasion_stays_a_variables():
    readings = read_as(titled("id|T1_ka|T1_ko|T1_gold|T2_ka|T2_ko|T2_gold", [IDS, A, B, C, D, A, B]), "grid")
    (reading,) = (own for own in readings if own.keys["reference"])
    assert [own.shape for own in with_occasions([reading])] == ["grid"]


def test_ten_visits_are_occasions():
    assert first_offered(stacked("visit", range(10), [A, B, C, D] * 3), "long")[1] == {"occasions": [*"0123456789"]}


@pytest.mark.parametrize(("arm", "topics"), [({}, []), ({"round": ("1" * 30 + "2" * 30) * 2}, ["items"])])
def test_whether_ids_are_the_same_items_is_asked_only_while_rounds_remain(arm, topics):
    """No rater gives an item the same label twice more often than by chance."""
    cells = ["xy" * 15, "xxyy" * 7 + "xy", "yx" * 15, "yyxx" * 7 + "yx"]
    count = 4 if arm else 2
    columns = {"id": IDS * count, "visit": "".join(own * 15 * count for own in "12")} | arm
    given = "".join(cells[:count])
    dated, plain, *_ = with_occasions(read_as(columns | {"rater1": given, "rater2": given}, "wide"))
    assert ([own.topic for own in dated.doubts], [own.topic for own in plain.doubts]) == (topics, ["items"])


@pytest.mark.parametrize(
    ("given", "taken"), [(Support.POSSIBLE, Support.LIKELY), (Support.SURE, Support.SURE)], ids=["possible", "sure"]
)
def test_a_test_and_a_retest_stand_alone_unless_there_is_another_reading(given, taken):
    (reading,) = read_as(titled("id|test|retest", [IDS, A, B]), "wide")
    (other,) = read_as(titled("id|rater1|rater2", [IDS, A, B]), "wide")
    assert [(own.shape, own.support) for own in with_occasions([replace(reading, support=given)])] == [
        ("retest", taken)
    ]
    assert [own.shape for own in with_occasions([reading, other])] == ["retest", "wide", "wide"]


def test_files_for_occasions_are_no_longer_rounds(drafted):
    tables = {name: titled("id|rater1|rater2", [IDS, *cells]) for name, cells in (("day0", (A, B)), ("day7", (C, D)))}
    found = drafted(**tables)
    assert found.alternatives[0] == (
        f'Shape: wide, one column for each rater. The raters are "rater1", "rater2". "day0", "day7" {AGAIN}'
    )
    study = found.keep("are occasions").run().study
    assert [(source.path, source.fields) for source in study.sources] == [
        (Path(f"{name}.csv"), {"occasion": name}) for name in tables
    ]
    assert (study.same_items, study.sheet) == (None, None)


def test_occasions_keep_what_is_known_of_rounds_and_the_other_questions():
    columns = {"id": IDS * 2, "round": "1" * 30 + "2" * 30, "day0": A + C, "day7": B + D}
    assert first_offered(columns, "wide")[1] == {"occasions": ["day0", "day7"], "same_items": True}
    dated, _ = with_occasions(read_as({"day0": A, "day7": B, "status": ["ok", "rejected"] * 15}, "wide"))
    assert [own.topic for own in dated.doubts] == ["status"]


@pytest.mark.parametrize("titles", ["ka_mi|ka_mu|ko_mi|ko_mu", "day1_T1|day1_T2|day2_T1|day2_T2"])
def test_one_part_of_a_title_says_when_and_the_other_who(titles):
    readings = read_as(titled(titles, [A, B, C, D]), "grid")
    assert (len(readings), "readings" in [own.shape for own in with_occasions(readings)]) == (2, False)
