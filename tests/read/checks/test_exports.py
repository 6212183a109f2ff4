"""Tool exports: spans are never scored, ids are a project's own, and a starred annotation has an author."""

import json

import pytest
from pytest import approx

from tests.read.test_tools import TONES, annotation, doccano, lines
from tests.support import csv_text, plain_kappa, refusal, study

STUDIO = TONES | {"ratings": "e.json", "tool": "label_studio"}
PRODIGY = {"ratings": "e.jsonl", "tool": "prodigy", "categories": ["accept", "reject"]}
SPAN = {"start": 0, "end": 3, "label": "ORG"}
BOX = {"from_name": "box", "type": "rectanglelabels", "value": {"x": 1, "y": 2, "rectanglelabels": ["calm"]}}
PER_REGION = {"from_name": "tone", "type": "choices", "value": {"start": 0, "end": 3, "choices": ["calm"]}}
CHOICE = annotation(0, 0, "calm")["result"][0]


def studio(*results):
    annotations = [{"completed_by": who, "result": list(results)} for who in (1, 2)]
    return {"e.json": json.dumps([{"id": 1, "data": {}, "annotations": annotations}])}


def prodigy(**keys):
    return {"e.jsonl": lines(*({"_input_hash": 1, "_annotator_id": who, "answer": "accept"} | keys for who in "ab"))}


def as_cell(value):
    return '"' + json.dumps(value).replace('"', '""') + '"'


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        (prodigy(_view_id="ner_manual"), PRODIGY),
        (prodigy(_view_id="image_manual", spans=[{"points": []}]), PRODIGY),
        (prodigy(_view_id="blocks", spans=[SPAN]), PRODIGY | {"columns": {"rating": "answer"}}),
        (prodigy(spans=[SPAN]), PRODIGY),
        (studio(BOX), STUDIO),
        (studio(PER_REGION), STUDIO),
        (studio(BOX, CHOICE), STUDIO | {"columns": {"rating": "box"}}),
        (
            {"e.csv": csv_text(["id", "annotator", "tone"], [[1, n, as_cell([PER_REGION["value"]])] for n in (1, 2)])},
            STUDIO | {"ratings": "e.csv"},
        ),
        (
            {"e.csv": csv_text("ab", [[as_cell([PER_REGION["value"]])] * 2])},
            TONES | {"ratings": "e.csv", "raters": ["a", "b"]},
        ),
        (
            doccano(a=[[[0, 3, "calm"]], []], b=[[], []]),
            {"ratings": "e.zip", "tool": "doccano", "type": "multilabel", "categories": [0, 3, "calm"]},
        ),
        (
            {
                "e.json": json.dumps(
                    [{"id": 1, "responses": {"q": [{"user_id": who, "value": [SPAN]} for who in "ab"]}}]
                )
            },
            STUDIO | {"tool": "argilla"},
        ),
    ],
)
def test_spans_regions_and_boxes_are_never_scored(tmp_path, files, keys):
    assert "spans, regions or boxes" in refusal(tmp_path, files, **keys)


@pytest.mark.parametrize(
    ("files", "keys", "unanalysed"),
    [
        (studio(CHOICE), STUDIO, {}),
        (studio(BOX, CHOICE), STUDIO, {"regions": 2}),
        (studio(CHOICE, CHOICE | {"from_name": "other"}), STUDIO | {"columns": {"rating": "tone"}}, {"questions": 2}),
        (studio(CHOICE, {"from_name": "why", "type": "textarea", "value": {"text": ["t"]}}), STUDIO, {"questions": 2}),
        (prodigy(_view_id="blocks", spans=[SPAN], accept=["calm"]), PRODIGY | TONES, {"regions": 2}),
        (prodigy(_view_id="classification", spans=[SPAN], label="P"), PRODIGY, {}),
        (
            {
                "e.csv": csv_text(
                    ["id", "annotator", "text", "tone", "ner", "q"],
                    [[1, n, "t", "calm", as_cell([SPAN]), n] for n in (1, 2)],
                )
            },
            STUDIO | {"ratings": "e.csv", "columns": {"rating": "tone"}},
            {"regions": 2, "questions": 2},
        ),
    ],
)
def test_answers_that_were_not_analysed_are_counted(tmp_path, files, keys, unanalysed):
    results = study(tmp_path, files, **keys)
    assert (results.analysis().n.paired, results.accounts[None].unanalysed) == (1, unanalysed)


def test_typed_text_is_not_scored_by_its_button(tmp_path):
    assert '"cats" in e.jsonl' in refusal(tmp_path, prodigy(_view_id="text_input", user_input="cats"), **PRODIGY)


def test_an_export_that_does_not_say_who_rated(tmp_path):
    assert "does not say who rated" in refusal(tmp_path, prodigy(_annotator_id=None), **PRODIGY)


def project(first_id, data):
    tones = ["calm", "angry", "angry", "calm", "calm", "angry"]
    return json.dumps(
        [{"id": first_id + n, "data": data(n), "annotations": [annotation(n, 1, tone)]} for n, tone in enumerate(tones)]
    )


PROJECTS = STUDIO | {"ratings": {"a": "a.json", "b": "b.json"}}


def test_one_id_with_different_content_is_not_one_item(tmp_path):
    files = {
        f"{who}.json": project(first, lambda n: {"text": f"t{n}", "batch": "x"}) for who, first in (("a", 1), ("b", 2))
    }
    assert 'the id "2" has a different "text" in each (5 such ids' in refusal(tmp_path, files, **PROJECTS)
    analysis = study(tmp_path, **PROJECTS, columns={"item": "text"}).analysis()
    assert (analysis.n.paired, analysis.result.estimate) == (6, 1)
    assert study(tmp_path, **PROJECTS, confirmed="ids").analysis().n.paired == 5


def test_answers_that_differ_are_not_content(tmp_path):
    files = doccano(a=[["x"], ["y"], ["z"]], b=[["y"], ["y"], ["x"]])
    assert study(tmp_path, files, ratings="e.zip", tool="doccano", categories=list("xyz")).analysis().n.paired == 3


@pytest.mark.parametrize("item", [None, "image"])
def test_the_upload_prefix_is_no_part_of_an_item(tmp_path, item):
    def data(who):
        return lambda n: {"image": f"/data/upload/{ord(who)}/{who * 7}{n}-scan_{n}.png", "assignee": who}

    files = {f"{who}.json": project(1, data(who)) for who in "ab"}
    assert study(tmp_path, files, **PROJECTS, columns={"item": item}).analysis().n.paired == 6


def test_a_starred_annotation_stays_its_authors_and_is_never_their_reference(tmp_path):
    first, second = (
        ["calm", "calm", "angry", "angry", "calm", "angry"],
        ["calm", "angry", "angry", "calm", "angry", "angry"],
    )
    tasks = [
        {
            "id": n,
            "data": {},
            "annotations": [annotation(who, who, pair[who - 1], ground_truth=who == 1 + (n > 3)) for who in (1, 2)],
        }
        for n, pair in enumerate(zip(first, second, strict=True))
    ]
    for reference in (None, "ground_truth"):
        analysis = study(tmp_path, {"e.json": json.dumps(tasks)}, **STUDIO, reference=reference).analysis()
        assert (analysis.n.paired, analysis.result.estimate) == (6, approx(plain_kappa(first, second)))
    judged = {
        pair.raters[1]: (pair.n, pair.statistics["percent_agreement"].estimate) for pair in analysis.against_reference
    }
    assert judged == {"1": (2, 0.5), "2": (4, 0.5)}
