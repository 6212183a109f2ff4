"""Names that say when: the draft offers them as occasions, and that alternative gives the right values."""

import pytest
from pytest import approx

from interjuge.draft.occasions import are_occasions
from tests.draft.made import ids, rater, titled, workbook
from tests.support import plain_kappa

GIVEN = {"A1": rater(), "A2": rater(6, start=3), "B1": rater(10, start=20), "B2": rater(14, start=24)}
A1, A2, B1, B2 = GIVEN.values()
IDS = ids(100)
WITHIN = plain_kappa(A1, A2), plain_kappa(B1, B2)


def long(titles, whose, when):
    rows = [(n, who, at, GIVEN[who + str(t)][i]) for who in whose for t, at in when for i, n in enumerate(IDS)]
    return dict(zip(titles.split("|"), zip(*rows, strict=True), strict=True))


PANELS = {
    "rater first": {"d": titled("id|Kine1_J0|Kine1_J7|Kine2_J0|Kine2_J7", [IDS, A1, A2, B1, B2])},
    "readers": {
        "d": titled("id|Reader 1 read 1|Reader 1 read 2|Reader 2 read 1|Reader 2 read 2", [IDS, A1, A2, B1, B2])
    },
    "occasion first": {"d": titled("id|T1_rater1|T2_rater1|T1_rater2|T2_rater2", [IDS, A1, A2, B1, B2])},
    "long": {"d": long("id|rater|session|label", "AB", [(1, "1"), (2, "2")])},
    "long, by trade": {"d": long("id|physio|session|label", "AB", [(1, "1"), (2, "2")])},
    "long, under any title": {"d": long("id|colleague|session|label", "AB", [(1, "1"), (2, "2")])},
    "long, by its values": {"d": long("id|rater|phase|label", "AB", [(1, "test"), (2, "retest")])},
    "a row an occasion": {
        "d": titled("id|visit|rater1|rater2", [IDS * 2, ["1"] * 100 + ["2"] * 100, A1 + A2, B1 + B2])
    },
    "a file an occasion": {
        "session1": titled("id|rater1|rater2", [IDS, A1, B1]),
        "session2": titled("id|rater1|rater2", [IDS, A2, B2]),
    },
    "a file a reading": {
        f"{name}_t{when}": titled("id|label", [IDS, GIVEN[who + when]])
        for name, who in (("ann", "A"), ("bob", "B"))
        for when in "12"
    },
}
ALONE = {
    "days": {"d": titled("id|J0|J7", [IDS, A1, A2])},
    "with a stem": {"d": titled("id|grip_T1|grip_T2", [IDS, A1, A2])},
    "with the truth": {"d": titled("id|T1|T2|truth", [IDS, A1, A2, B1])},
    "long": {"d": titled("id|visit|label", [IDS * 2, ["1"] * 100 + ["2"] * 100, A1 + A2])},
    "files": {"day0": titled("id|label", [IDS, A1]), "day7": titled("id|label", [IDS, A2])},
}


@pytest.mark.parametrize("tables", PANELS.values(), ids=PANELS)
def test_several_raters(drafted, tables):
    draft = drafted(**tables)
    assert "are occasions" in draft.alternatives[0]
    found = draft.keep("are occasions").run().to_dict()["analyses"][0]
    assert found["statistics"]["cohen_kappa"]["estimate"] == approx(plain_kappa(A1, B1))
    assert [own["statistics"]["cohen_kappa"]["estimate"] for own in found["repeatability"]["raters"]] == approx(WITHIN)


@pytest.mark.parametrize("tables", ALONE.values(), ids=ALONE)
def test_one_rater(drafted, tables):
    draft = drafted(**tables)
    assert "one rater on several occasions" in draft.alternatives[0]
    assert draft.keep("are occasions").value() == approx(WITHIN[0])
    assert draft.run().to_dict()["design"]["test_retest"]


def test_one_rater_with_several_variables(drafted):
    sizes = rater(labels="123"), rater(9, labels="123")
    draft = drafted(titled("id|pain_T1|pain_T2|size_T1|size_T2", [IDS, A1, A2, *sizes]))
    assert draft.keep("one rater on several").value(variable="pain") == approx(WITHIN[0])


def test_one_rater_with_a_sheet_for_each_occasion(drafted):
    day0, day7 = ([("id", "label"), *zip(IDS, labels, strict=True)] for labels in (A1, A2))
    draft = drafted(workbook(day0=day0, day7=day7)).keep("one rater on several")
    assert draft.value() == approx(WITHIN[0])
    assert draft.run().to_dict()["design"]["test_retest"]


def test_a_test_and_a_retest_need_no_question(drafted):
    draft = drafted(titled("id|Test|Retest", [IDS, A1, A2]))
    assert (draft.asks, draft.keys["occasions"], "raters" in draft.keys) == (False, ["Test", "Retest"], False)


@pytest.mark.parametrize("names", ["J0 J7", "D1 D30", "T1 T2", "test retest", "baseline week4", "1st_read 2nd_read"])
def test_names_that_say_when(names):
    assert are_occasions(names.split())


@pytest.mark.parametrize("names", ["J1 J2", "S1 S2 J1 J2", "reader1 reader2", "day1_A day1_B", "T1 Ann", "T1"])
def test_names_that_do_not(names):
    assert not are_occasions(names.split())


def test_a_column_that_groups_the_raters_is_not_offered_as_arms(drafted):
    who = [name for name in ("a", "b", "c", "d") for _ in IDS]
    level = ["old"] * 200 + ["young"] * 200
    draft = drafted(titled("id|rater|label|experience", [IDS * 4, who, A1 + A2 + B1 + B2, level]))
    assert 'set `rater_group` under `columns` to one of "experience"' in draft.text
    assert "set `arm`" not in draft.text
