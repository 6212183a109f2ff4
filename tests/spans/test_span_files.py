"""Each source of spans is read, and `init` drafts its config."""

import json
import re

import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.draft import draft
from tests.spans import plain
from tests.spans.exports import (
    BRAT,
    GIVEN,
    PROJECT,
    SOURCES,
    START,
    TEXTS,
    brat,
    check,
    doccano,
    keys_of,
    label_studio,
)
from tests.spans.plain import KEYS, LABELS, table, trimmed
from tests.support import command, refusal, study, write


@pytest.mark.parametrize("source", SOURCES)
def test_every_source_gives_the_same_figures(tmp_path, source):
    files, keys = keys_of(source)
    check(study(tmp_path, files, **keys))


@pytest.mark.parametrize("source", SOURCES)
def test_init_drafts_each_source(tmp_path, source):
    files, keys = source()
    write(tmp_path, files)
    asked = []
    paths = [tmp_path / name for name in (["project"] if source is brat else sorted(files))]
    found = draft(paths, None, tmp_path, lambda _table, question, _answers: asked.append(question.code) or 0)
    assert asked == ["draft.doubts.empty_lists"] * (keys.get("tool") == "doccano")
    (tmp_path / "study.yaml").write_text(found.text, "utf-8")
    check(interjuge.run(tmp_path / "study.yaml", outputs="json"))


def test_init_does_not_take_rated_stretches_for_spans(tmp_path):
    rows = [
        (clip // 5, clip % 5 * 9, clip % 5 * 9 + 9, who, "ab"[(clip + (clip % 7 == who)) % 2])
        for clip in range(60)
        for who in (1, 2)
    ]
    pl.DataFrame(rows, ["video", "start", "end", "rater", "label"], orient="row").write_csv(tmp_path / "clips.csv")
    assert "\ntype: spans" not in draft([tmp_path / "clips.csv"], None, tmp_path).text


def test_an_empty_list_in_doccano_is_asked_about(tmp_path):
    files, keys = keys_of(doccano)
    del keys["no_label"]
    assert "no_label" in refusal(tmp_path, files, **keys)
    seen = {name: {who: own for who, own in ratings.items() if own} for name, ratings in GIVEN.items()}
    found = study(tmp_path, files, **keys, missing=["[]"]).analysis().result.estimate
    assert found == approx(plain.f1(trimmed(TEXTS, seen)))
    assert found > plain.f1(trimmed(TEXTS, GIVEN))


def test_deps_lists_the_files_of_a_brat_project(tmp_path):
    files, keys = keys_of(brat)
    write(tmp_path, files, **keys)
    assert sorted(command("deps", "study.yaml", cwd=tmp_path).stdout.split()) == sorted(files)


def test_a_discontinuous_span_is_taken_whole(tmp_path):
    results = study(tmp_path, PROJECT | {"p/A/d.ann": "T1\tx 0 4;15 18\tleft arm\n"}, **BRAT)
    assert (results.analysis().result.estimate, results.accounts[None].spans["discontinuous"]) == (1, 1)
    assert "discontinuous span was taken from its first start" in results.wording().methods


@pytest.mark.parametrize(
    ("rows", "keys", "f1"),
    [
        ("e,B,,,,", {}, 2 / 3),
        ("e,B,NA,NA,NA,NA", {}, 2 / 3),
        ("e,B,,,none,", {"no_label": ["none"]}, 2 / 3),
        ("e,B,,,skip,", {"missing": ["skip"]}, 1),
        ("e,B,0,3,skip,", {"missing": ["skip"]}, 2 / 3),
        ("e,B,0,3,w,", {"recode": {"w": "x"}}, 1),
        ("e,B,0.0,4.0,X,\ne,B,0,3,x,", {}, 1),
        ("e,B,0,3e+00,x,", {}, 1),
        ("", {}, 1),
    ],
)
def test_seen_with_nothing_marked_is_not_unseen(tmp_path, rows, keys, f1):
    files = {"s.csv": f"{START}d,B,0,4,x,\ne,A,0,3,x,six ten\n{rows}\n"}
    assert study(tmp_path, files, ratings="s.csv", **KEYS | keys).analysis().result.estimate == approx(f1)


def test_raters_folders_may_have_folders_of_their_own(tmp_path):
    files, keys = keys_of(brat)
    files = {name.replace("part/1", "other/1"): content for name, content in files.items()}
    check(study(tmp_path, files, **keys | {"ratings": "project/*"}))


def unquoted(**data):
    result = [{"from_name": "ner", "type": "labels", "value": {"start": 40, "end": 45, "labels": ["x"]}}]
    task = {"id": 1, "data": data, "annotations": [{"id": n, "completed_by": n, "result": result} for n in (1, 2)]}
    return {"e.json": json.dumps([task])}


def test_label_studio_without_quotes(tmp_path):
    keys = {"ratings": "e.json", "tool": "label_studio", "type": "spans", "categories": LABELS}
    assert "`columns.text`" in refusal(tmp_path, unquoted(text="word " * 20, answer="other " * 20), **keys)
    assert "list them under `missing`" in refusal(tmp_path, unquoted(text="word " * 20), **keys, where={"ner": "x"})
    figures = study(tmp_path, unquoted(text="/data/upload/1/note.txt"), **keys).analysis().statistics
    assert {key: own.estimate for key, own in figures.items()} == {"span_f1": 1, "span_f1_overlap": 1}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("start", ["été", 'é, "" ', "é\rt"])
def test_offsets_count_the_line_ends_of_the_text(tmp_path, encoding, start):
    text = f"{start}\r\n\r\nsecond line"
    at = len(text.replace('""', '"')) - 11
    rows = f'doc,who,start,end,label,text\r\nd,A,{at},{at + 6},x,"{text}"\r\nd,B,{at},{at + 11},x,\r\n'
    found = study(tmp_path, {"s.csv": rows.encode(encoding)}, ratings="s.csv", **KEYS).disagreements()
    assert found["passage"].to_list() == ["second line"]


def test_init_asks_which_of_two_questions_on_spans_is_meant(tmp_path):
    tasks = json.loads(label_studio()[0]["export.json"])
    for own in (own for task in tasks for own in task["annotations"]):
        own["result"] += [span | {"from_name": "other"} for span in own["result"][:1]]
    (tmp_path / "e.json").write_text(json.dumps(tasks), "utf-8")
    assert re.findall(r"(?m)^#   rating: (.*)", draft([tmp_path / "e.json"], None).text) == ["ner", "other"]


def test_check_spells_out_a_first_document(tmp_path):
    given = {"d": {"A": [(at, at + 1, "x") for at in range(4)], "B": [(0, 2, "y")], "C": []}}
    files = {"s.csv": table({"d": "abcdef"}, given).write_csv()}
    done = command("check", write(tmp_path, files, ratings="s.csv", **KEYS))
    assert "3 raters, 3 ratings, 5 spans." in done.stdout
    assert '"A" gave "x 0-1, x 1-2, x 2-3, ...", "B" gave "y 0-2", "C" gave "∅"' in done.stderr
