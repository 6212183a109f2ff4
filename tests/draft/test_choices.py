"""What each alternative sets, where an item's rows can be taken in several ways."""

from pathlib import Path

import pytest

from interjuge.draft import draft
from interjuge.draft.scale import scaled
from interjuge.draft.survey import survey
from interjuge.language.problems import worded
from tests.draft.made import ids, rater, read_as, support, titled

IDS, A, B = ids(20), rater(0, 20), rater(2, 20)


def test_the_rows_that_are_kept_are_those_of_the_commonest_kind():
    columns = {"item": IDS * 2 + IDS[:5] * 2, "rater": "a" * 20 + "b" * 20 + "a" * 5 + "b" * 5}
    found = read_as(columns | {"kind": "v" * 40 + "u" * 10, "label": [*A, *B, *"kkkkk" * 2]}, "long")
    assert [(own.keys.get("where"), own.columns.get("arm"), own.columns["item"]) for own in found] == [
        (None, None, ["item", "kind"]),
        (None, "kind", "item"),
        ({"kind": ["v"]}, None, ["item", "kind"]),
    ]


@pytest.mark.parametrize(("last", "expected"), [("stst", "possible"), ("ssst", "likely")])
def test_two_columns_that_cross_within_each_item_may_name_its_rows(last, expected):
    columns = {"item": IDS * 4, "side": sorted("kl" * 40), "turn": [own for own in last for _ in IDS]}
    assert support(columns | {"view": A + B + A + B}, "anonymous") == expected


def test_doubtful_labels_are_asked_about_once_and_settled_for_each_variable():
    first, second = ["skip", *A[1:]], [*rater(0, 18, ["mild", "clear"]), "skip", "milt"]
    (reading,) = read_as(titled("p_rater1|p_rater2|q_rater1|q_rater2", [first, B, second, second]), "grid")
    (doubt,) = scaled(reading).doubts
    settled = doubt.options[0].keys["variables"]
    assert worded(doubt.question) == 'What is meant by "skip", "milt"?'
    assert [(own["categories"].value, own["missing"].value, own.get("recode")) for own in settled.values()] == [
        (["y", "x"], ["skip"], None),
        (["clear", "mild"], ["skip"], {"milt": "mild"}),
    ]


def test_only_the_start_of_a_file_is_surveyed_if_so_asked(drafted):
    drafted({"id": IDS, "rater1": A, "rater2": B})
    assert [survey([Path("d.csv")], None, most)[0].table.height for most in (12, None)] == [12, 20]


def test_every_line_of_an_alternative_is_in_the_language_asked_for(drafted):
    drafted({"id": IDS, "Q1": A, "Q2": ["skip", *B[1:]], "remark": IDS})
    english, french = (draft([Path("d.csv")], None, language=code).text.splitlines() for code in ("en", "fr"))
    shared = [line for line in french if line in english]
    assert ("# raters: [Q1, Q2]" in shared, [line for line in shared if line.count("#") > 1]) == (True, [])


def test_the_paths_of_an_alternative_start_from_the_folder_of_the_config(drafted):
    drafted({"id": IDS, "Q1": A, "Q2": B})
    assert '\n# ratings: "../d.csv"\n' in draft([Path("d.csv")], None, Path("configs")).text
