"""Tables with several rows for each item, several files or sheets, and where a table starts."""

import json
from pathlib import Path

import pytest

from tests.draft.made import workbook
from tests.draft.studies import opinions, scores
from tests.support import ROOT, csv_text, plain_kappa

IDS = [f"P{n}" for n in range(40)]
A, B, TRUTH = opinions(1, items=40)
C, D, OTHER = opinions(2, items=40)
KAPPA = pytest.approx(plain_kappa(A, B))
STACKED = {"id": IDS * 2, "rater": ["ann"] * 40 + ["bob"] * 40}


def rows(**columns):
    return [list(columns), *zip(*columns.values(), strict=True)]


def test_facts_about_items_and_raters_are_no_variables(drafted):
    found = drafted(STACKED | {"sex": list("fm" * 40), "years": [3] * 40 + [9] * 40, "view": A + B, "gold": TRUTH * 2})
    assert found.keys["columns"] == {"item": "id", "rater": "rater", "rating": "view"}
    assert (found.keys["reference"], found.value()) == ({"column": "gold"}, KAPPA)


def test_a_variable_is_kept_although_the_raters_agree(drafted):
    found = drafted(STACKED | {"blinding": A + B, "other": OTHER * 2})
    assert (found.value(variable="blinding"), found.value(variable="other")) == (KAPPA, 1)
    found = drafted(STACKED | {"blinding": A + B, "design": list("uv" * 40)})
    assert found.keep('"blinding", "design"').value(variable="design") == 1


def test_a_repeat_is_a_question(drafted):
    columns = {name: [*own, own[0]] for name, own in STACKED.items()} | {"view": [*A, *B, "xy".replace(A[0], "")]}
    assert (drafted(columns).alternatives, "duplicates" in drafted(columns).keys) == (
        ["The first.", "The last."],
        False,
    )
    assert drafted(columns).keep("first").value() == KAPPA


def test_a_column_of_questions_or_of_events(drafted):
    columns = {name: own * 2 for name, own in STACKED.items()} | {"key": ["keep"] * 80 + ["tag"] * 80}
    assert drafted(columns | {"value": A + B + C + D}).keep('is "keep"').value() == KAPPA


def test_visits_are_no_raters(drafted):
    first, second = scores(3, items=40)
    assert drafted({"patient": IDS * 2, "visit": [1] * 40 + [2] * 40, "weight": first + second}).asks


def test_a_consensus_among_the_raters_is_left_out(drafted):
    found = drafted({"id": IDS * 3, "coder": [*STACKED["rater"], *["consensus"] * 40], "code": A + B + TRUTH})
    assert (found.keys["exclude"], found.value()) == (["consensus"], KAPPA)


def test_one_hot_columns(drafted):
    grades = opinions(4, "abc", items=40)
    found = drafted(STACKED | {f"grade.{x}": [int(own == x) for own in grades[0] + grades[1]] for x in "abc"})
    assert (found.keys["categories"], found.value()) == ([*"abc"], pytest.approx(plain_kappa(*grades[:2])))


def test_rejected_work_is_a_question(drafted):
    found = drafted([ROOT / "sample_data/synthetic_mturk_batch.csv"])
    assert ["Rejected" in words for words in found.alternatives] == [False, True]
    assert found.keep("Approved").run().analysis().headline == "fleiss_kappa"


@pytest.mark.parametrize(
    ("tables", "raters"),
    [
        ({"by-ann": {"id": IDS, "v": A, "remark": ["ok"] * 40}, "by-bob": {"ID": IDS[::-1], "v": B[::-1]}}, "ann bob"),
        ({"ann/d": {"mine": A}, "bob/d": {"ours": B}}, "ann bob"),
        ({"ann.v2": {"id": IDS, "text": IDS, "mine": A}, "bob": {"id": IDS, "text": IDS, "ours": B}}, "ann bob"),
        ({"ann": {"id": IDS, "v": A}, "bob": {"id": IDS, "v": B}, "gold": {"id": IDS, "v": TRUTH}}, "ann bob"),
        ({"u": {"first": A[:20], "second": B[:20]}, "v": {"first": A[20:], "second": B[20:]}}, "first second"),
        ({n: {"id": IDS, "rater": [n * 2] * 40, "v": own} for n, own in (("u", A), ("v", B))}, "uu vv"),
    ],
)
def test_several_files(drafted, tables, raters):
    analysis = drafted(**tables).run().analysis()
    assert (analysis.raters, analysis.result.estimate) == (tuple(raters.split()), KAPPA)


@pytest.mark.parametrize("name", ["Round {}", "tour_{}/d"])
def test_files_that_are_rounds(drafted, name):
    found = drafted(**{name.format(1): {"id": IDS, "A": A, "B": B}, name.format(10): {"id": IDS, "A": TRUTH, "B": A}})
    assert (found.keys["ratings"], found.run().rounds) == (name.format("{round}") + ".csv", ("1", "10"))


def test_files_that_repeat_each_other_are_no_raters(drafted):
    assert drafted(may={"id": IDS[:30], "A": A[:30], "B": B[:30]}, june={"id": IDS, "A": A, "B": B}).asks


def test_sheets(drafted):
    paths = workbook(ids=rows(id=IDS * 2), Ana=rows(id=IDS, code=A), Ben=rows(id=IDS, code=B))
    assert ('# Sheets not used: "ids".' in drafted(paths).text, drafted(paths).value()) == (True, KAPPA)
    paths = workbook(notes=[["Read me"]], pilot=rows(u=A, v=B), main=rows(rater1=C * 2, rater2=D * 2))
    assert drafted(paths).keep('sheet "pilot"').value() == drafted(paths, sheet="pilot").value() == KAPPA


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (csv_text([A[0], B[0]], zip(A[1:], B[1:], strict=True)), {"header_rows": "0"}),
        ("judges=2\n" + csv_text([A[0], B[0]], zip(A[1:], B[1:], strict=True)), {"header_rows": "0", "cells": "A2:B"}),
        ("A study of two readers\n\n" + csv_text(["id", "u", "v"], zip(IDS, A, B, strict=True)), {}),
        (csv_text(["id", "u", "v", "", "note", "Note"], zip(IDS, A, B, *[[""] * 40] * 3, strict=True)), {}),
    ],
)
def test_where_the_ratings_start(drafted, text, keys):
    found = drafted(text)
    assert ({key: found.keys[key] for key in ("header_rows", "cells") if key in found.keys}, found.value()) == (
        keys,
        KAPPA,
    )


def test_a_first_row_that_may_number_the_raters(drafted):
    first, second, _ = opinions(5, "12")
    assert drafted({"1": first, "2": second}).asks


def test_two_rows_of_titles(drafted):
    top = [["id", "Reader 1", None, "Reader 2", None], [None, "tone", "size", "tone", "size"]]
    found = drafted(workbook(data=[*top, *zip(IDS, A, C, B, D, strict=True)]))
    assert (found.keys["header_rows"], found.value(variable="tone")) == ("2", KAPPA)


def test_two_blocks(drafted):
    found = drafted(csv_text(["u", "v", "", "u", "v"], zip(C, D, [""] * 40, A, B, strict=True)))
    assert found.keep("D1:E").value() == KAPPA


def test_records_under_one_of_several_keys(drafted):
    records = [{"first": a, "second": b} for a, b in zip(A, B, strict=True)]
    Path("d.json").write_text(json.dumps({"authors": [{"name": "Ana"}], "items": records}))
    found = drafted([Path("d.json")])
    assert (found.keys["records"], found.value()) == ("items", KAPPA)


def test_a_label_studio_project_for_each_rater(drafted):
    def project(number, labels):
        images = [f"/data/upload/{number}/{number * 1000 + n:08x}-{n}.jpg" for n in range(40)]
        own = {"id": range(number * 50, number * 50 + 40), "annotation_id": range(40), "annotator": [1] * 40}
        return own | {"choice": labels, "image": images, "lead_time": scores(number, 1, 40)[0]}

    found = drafted(ana=project(1, A), ben=project(2, B))
    assert (found.keys["tool"], found.keys["columns"]["item"], found.value()) == ("label_studio", "image", KAPPA)


def test_a_large_file_is_sampled_by_item_and_counted_in_full(drafted):
    first, second, _ = opinions(6, items=8_000)
    second[-1] = "rare"
    found = drafted({"thing": [*range(8_000)] * 2, "by": ["u"] * 8_000 + ["v"] * 8_000, "view": first + second})
    assert found.value() == pytest.approx(plain_kappa(first, second))


def test_files_whose_titles_hold_their_raters_name(drafted):
    found = drafted(ann={"id": IDS, "tone_ann": A, "size_ann": C}, bob={"id": IDS, "tone_bob": B, "size_bob": D})
    assert found.value(variable="tone") == KAPPA


def test_files_for_each_rater_and_batch_or_round(drafted):
    halves = {"b1": slice(20), "b2": slice(20, None)}
    raters = {"ann": A, "bob": B}
    tables = {f"{who}_{n}": {"id": IDS[at], "v": own[at]} for who, own in raters.items() for n, at in halves.items()}
    assert drafted(**tables).value() == KAPPA
    ratings = {"ann_t1": A, "bob_t1": B, "ann_t2": TRUTH, "bob_t2": A}
    found = drafted(**{name: {"id": IDS, "v": own} for name, own in ratings.items()})
    assert ["are occasions" in words for words in found.alternatives] == [True, False]
    results = found.keep("are rounds").run()
    assert (results.rounds, results.analysis(round="t1").result.estimate) == (("t1", "t2"), KAPPA)


def test_rows_without_ids_are_paired_only_if_they_agree(drafted):
    assert drafted(rater1={"v": A}, rater2={"v": C}).asks


def test_a_group_of_raters_is_no_arm(drafted):
    assert drafted(STACKED | {"group": ["senior"] * 40 + ["junior"] * 40, "view": A + B}).value() == KAPPA


def test_a_rater_whom_one_file_lacks_is_not_lost(drafted):
    first, second = {"id": IDS[:20], "A": A[:20], "B": B[:20]}, {"id": IDS[20:], "A": A[20:], "B": B[20:]}
    assert drafted(north=first, south=second | {"C": TRUTH[20:]}).keys["raters"] == ["A", "B", "C"]


def test_a_column_that_one_rater_added_is_listed(drafted):
    found = drafted(workbook(Ana=rows(id=IDS, code=A), Ben=rows(id=IDS, code=B, mood=C)))
    assert ('# Columns not used: "mood".' in found.text, found.value()) == (True, KAPPA)


def test_categories_come_from_the_rows_that_are_kept(drafted):
    columns = {name: own * 2 for name, own in STACKED.items()} | {"key": ["keep"] * 80 + ["tag"] * 80}
    found = drafted(columns | {"value": A + B + [label.upper() * 2 for label in C + D]}).keep('is "keep"')
    assert found.run().analysis().variable.categories == ("y", "x")
