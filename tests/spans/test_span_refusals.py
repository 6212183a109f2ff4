"""The files and configs of spans that are refused, and in what words."""

import json
import re

import polars as pl
import pytest

from interjuge.core import limits
from tests.spans.exports import (
    BRAT,
    PROJECT,
    START,
    brat,
    check,
    keys_of,
    label_studio,
    label_studio_table,
)
from tests.spans.plain import COLUMNS, KEYS, LABELS
from tests.support import refusal, study


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("T1\tx 0 4\tlift", 'quotes "lift", but its offsets give "left"'),
        ("T1\tx 0 4;15 18\tleft leg", 'quotes "left leg", but its offsets give "left arm"'),
        ("T1\tx 15 19\tarm", "ends at 19, but the text"),
        ("T1 x 0 4 left", "not in brat's form"),
    ],
)
def test_a_fault_in_brat_has_its_file_and_line(tmp_path, line, words):
    message = refusal(tmp_path, PROJECT | {"p/A/d.ann": f"R1\tnear Arg1:T1 Arg2:T2\n{line}\n"}, **BRAT)
    assert "A/d.ann, line 2" in message
    assert words in message


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("d,B,4,8,x,", "ends at 8"),
        ("d,B,0,3,x,one  two", "From offset 4"),
        ("d,B,3,2,x,", 'runs from "3" to "2"'),
        ("d,B,-1,2,x,", 'runs from "-1"'),
        ("d,B,0.5,2,x,", 'runs from "0.5"'),
        ("d,B,0,,x,", 'runs from "0" to ""'),
        ("d,B,,,x,", "has no offsets"),
        ("d,B,0,3,,", "has no label"),
        ("d,B,0,3,w,", '"w"'),
        ("e,B,0,3,x,", 'no row of "e" holds its text'),
    ],
)
def test_a_fault_in_a_table_has_its_line(tmp_path, row, words):
    message = refusal(tmp_path, {"s.csv": f"{START}{row}\n"}, ratings="s.csv", **KEYS)
    assert "s.csv, line 3" in message
    assert words in message


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ({"candidates": ["B"]}, "`candidates`"),
        ({"decisions": "*.xlsx"}, "`decisions`"),
        ({"outputs": ["labels"]}, "`outputs: labels`"),
        ({"scale": "landis_koch"}, "`scale`"),
        ({"weights": "linear"}, "`weights` does not apply"),
        ({"occasions": [1, 2]}, "`occasions` does not apply"),
        ({"where": {"Label": "x"}}, "list them under `missing`"),
        ({"reference": {"column": "label"}}, "one more rater's"),
        ({"headline": "krippendorff_alpha_nominal"}, "`span_f1` or `span_f1_overlap`"),
        ({"interval": "wald"}, "`interval: wald`"),
        ({"require": {"agreement": 0.8}}, "`require.agreement`"),
        ({"duplicates": "last"}, "`duplicates: last`"),
        ({"headline": "cohen_kappa"}, "cohen_kappa"),
        ({"unit": "mm"}, "the unit is"),
        ({"type": "nominal"}, "type: spans"),
    ],
)
def test_what_does_not_apply_is_refused_by_name(tmp_path, keys, name):
    assert name in refusal(tmp_path, {"s.csv": f"{START}d,B,0,3,x,\n"}, ratings="s.csv", **KEYS | keys)


def test_folders_of_rounds_are_not_taken_for_raters(tmp_path):
    files, keys = keys_of(brat)
    files = {name.replace("project", f"project/{n}"): content for name, content in files.items() for n in (1, 2)}
    assert "holds the same documents twice" in refusal(tmp_path, files, **keys)
    check(study(tmp_path, **keys | {"ratings": "project/{round}", "same_items": True, "cumulative": False}))


def test_boxes_are_refused(tmp_path):
    box = {"from_name": "box", "type": "rectanglelabels", "value": {"x": 1, "y": 1, "rectanglelabels": ["x"]}}
    task = {"id": 1, "data": {"image": "a.png"}, "annotations": [{"completed_by": n, "result": [box]} for n in (1, 2)]}
    keys = {"ratings": "e.json", "tool": "label_studio", "type": "spans", "categories": LABELS}
    assert "Boxes, masks, relations" in refusal(tmp_path, {"e.json": json.dumps([task])}, **keys)


def test_the_limit(tmp_path, monkeypatch):
    files = {"s.csv": f"{START}d,B,0,3,x,\n"}
    monkeypatch.setattr(limits, "SPANS_COMPARED", 3)
    assert "4 spans and ratings" in refusal(tmp_path, files, ratings="s.csv", **KEYS)
    monkeypatch.setattr(limits, "SPANS_COMPARED", 4)
    assert study(tmp_path, files, ratings="s.csv", **KEYS).analysis().result.estimate == 1


def without(role):
    return {"columns": {key: title for key, title in COLUMNS.items() if key != role}}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"variables": {"a": {"rating": "label"}, "b": {"type": "nominal", "rating": "label"}}}, "study's only one"),
        (without("end"), "columns: a table of spans has a row for each span"),
        (without("item"), "columns: a table of spans has a row for each span"),
        (without("text") | {"unit": "line"}, "unit: units need the text"),
        ({"tool": "prodigy"}, "columns.end: the tool's export says where each span starts and ends"),
    ],
)
def test_a_config_that_does_not_describe_spans(tmp_path, keys, words):
    assert words in refusal(tmp_path, {"s.csv": f"{START}d,B,0,3,x,\n"}, ratings="s.csv", **KEYS | keys)


BARE = {f"p/{rater}/d.{ending}": "abc" * (ending == "txt") for rater in "AB" for ending in ("ann", "txt")}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"p/A/d.txt": "abc"}, "p: this folder holds no `.ann` file"),
        ({name: own for name, own in BARE.items() if name != "p/B/d.txt"}, '"B/d.txt" is missing'),
        (BARE | {"p/A/d.txt": b"\xe9t\xe9"}, "p/A/d.txt: this is not utf-8 text"),
        (BARE | {"p/d.ann": "", "p/d.txt": "abc"}, '"d.ann" lies outside the raters\' folders'),
    ],
)
def test_a_broken_brat_project(tmp_path, files, words):
    assert words in refusal(tmp_path, files, ratings="p", tool="brat", type="spans", categories=LABELS)


def test_a_text_is_not_guessed_among_several_fields(tmp_path):
    files, keys = keys_of(label_studio)
    del keys["columns"]
    assert 'the text could be in "body", "source"' in refusal(tmp_path, files, **keys)


def test_a_cell_of_spans_that_is_cut_short_is_refused_with_its_line(tmp_path):
    files, keys = keys_of(label_studio_table)
    rows = pl.read_csv(files["export.csv"])
    last = rows["ner"].is_not_null().arg_true()[-1]
    rows[last, "ner"] = rows[last, "ner"][:-5]
    assert re.match(r'export.csv, line \d+.*"ner"', refusal(tmp_path, {"export.csv": rows.write_csv()}, **keys))
