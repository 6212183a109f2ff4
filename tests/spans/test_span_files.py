"""One synthetic study as each tool exports it, what `init` makes of those files, and what is refused."""

import json
import re

import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.core import limits
from interjuge.draft import draft
from tests.spans import plain
from tests.spans.plain import COLUMNS, KEYS, LABELS, drawn, table, trimmed
from tests.support import command, refusal, study, write

TEXTS, GIVEN = drawn(8)
GIVEN = {name: {rater: ratings.get(rater, []) for rater in "ABC"} for name, ratings in GIVEN.items()}
ANSWERS = [(at, TEXTS[name], who, own) for at, name in enumerate(GIVEN, 1) for who, own in GIVEN[name].items()]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def regions(text, spans):
    return [{"start": a, "end": b, "text": text[a:b].strip(), "labels": [label]} for a, b, label in spans]


def label_studio():
    tasks = {}
    for at, text, who, own in ANSWERS:
        result = [{"from_name": "ner", "type": "labels", "value": value} for value in regions(text, own)]
        task = tasks.setdefault(at, {"id": at, "data": {"body": text, "source": "web"}, "annotations": []})
        task["annotations"].append({"id": f"{at}{who}", "completed_by": who, "result": result})
    skipped = {"id": 0, "completed_by": "D", "was_cancelled": True, "result": result}
    tasks[at]["annotations"].append(skipped)
    return {"export.json": json.dumps(list(tasks.values()))}, {"tool": "label_studio", "columns": {"text": "body"}}


def label_studio_table():
    rows = [
        (number, who, at, json.dumps(regions(text, own)) if own else None, 1.5, text)
        for number, (at, text, who, own) in enumerate(ANSWERS)
    ]
    rows.append((None, None, 99, None, None, "A task that nobody has opened"))
    frame = pl.DataFrame(rows, ["annotation_id", "annotator", "id", "ner", "lead_time", "text"], orient="row")
    return {"export.csv": frame.write_csv().encode()}, {"tool": "label_studio"}


def prodigy():
    records = [
        {"text": text, "_input_hash": at, "_annotator_id": who, "_view_id": "spans_manual", "answer": "accept"}
        | ({"spans": [{"start": a, "end": b, "label": label} for a, b, label in own]} if own else {})
        for at, text, who, own in ANSWERS
    ]
    records += [records[0] | {"_annotator_id": "D", "answer": answer} for answer in ("ignore", "reject")]
    return {"export.jsonl": lines(records)}, {"tool": "prodigy"}


def doccano(has_relations=False):
    def record(at, text, own):
        spans = [(*(len(text[:x].encode("utf-16-le")) // 2 for x in (a, b)), label) for a, b, label in own]
        entities = [{"start_offset": a, "end_offset": b, "label": label} for a, b, label in spans]
        marks = {"entities": entities, "relations": []} if has_relations else {"label": spans}
        return {"id": at, "text": text, **marks, "Comments": []}

    files = {f"{x}.jsonl": lines(record(at, text, own) for at, text, who, own in ANSWERS if who == x) for x in "ABC"}
    return files, {"tool": "doccano", "no_label": ["[]"]}


def brat():
    files = {}
    for at, text, who, own in ANSWERS:
        marks = [f"T{n}\t{x} {a} {b}\t{text[a:b].replace(chr(10), ' ')}" for n, (a, b, x) in enumerate(own)]
        files[f"project/{who}/part/{at}.ann"] = "\r\n".join([*marks, "#1\tAnnotatorNotes T0\tsee", ""]).encode()
        files[f"project/{who}/part/{at}.txt"] = text.encode()
    return files, {"tool": "brat", "ratings": "project"}


def one_table():
    return {"spans.csv": table(TEXTS, GIVEN).write_csv(separator=";").encode()}, {"columns": COLUMNS}


def file_for_each():
    files = {f"{who}.csv": own.drop("who").write_csv().encode() for (who,), own in table(TEXTS, GIVEN).group_by("who")}
    columns = {key: name for key, name in COLUMNS.items() if key != "rater"}
    return files, {"ratings": "{rater}.csv", "columns": columns}


def doccano_with_relations():
    return doccano(has_relations=True)


SOURCES = [label_studio, label_studio_table, prodigy, doccano, doccano_with_relations, brat, one_table, file_for_each]


def keys_of(source):
    files, keys = source()
    return files, {"ratings": list(files), "type": "spans", "categories": LABELS} | keys


def check(results):
    found, own = results.analysis(), trimmed(TEXTS, GIVEN)
    assert (found.items, len(found.raters)) == (12, 3)
    assert found.result.estimate == approx(plain.f1(own))
    assert found.statistics["fleiss_kappa"].estimate == approx(plain.kappa(TEXTS, own, "token", LABELS))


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


PROJECT = {f"p/{who}/d.txt": b"left and right arm" for who in "AB"} | {"p/B/d.ann": "T1\tx 0 18\tleft and right arm\n"}
BRAT = {"ratings": "p", "tool": "brat", "type": "spans", "categories": ["x"]}


def test_a_discontinuous_span_is_taken_whole(tmp_path):
    results = study(tmp_path, PROJECT | {"p/A/d.ann": "T1\tx 0 4;15 18\tleft arm\n"}, **BRAT)
    assert (results.analysis().result.estimate, results.accounts[None].spans["discontinuous"]) == (1, 1)
    assert "discontinuous span was taken from its first start" in results.wording().methods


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


START = "doc,who,start,end,label,text\nd,A,0,3,x,one two\n"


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


def test_raters_folders_may_have_folders_of_their_own(tmp_path):
    files, keys = keys_of(brat)
    files = {name.replace("part/1", "other/1"): content for name, content in files.items()}
    check(study(tmp_path, files, **keys | {"ratings": "project/*"}))


def test_folders_of_rounds_are_not_taken_for_raters(tmp_path):
    files, keys = keys_of(brat)
    files = {name.replace("project", f"project/{n}"): content for name, content in files.items() for n in (1, 2)}
    assert "holds the same documents twice" in refusal(tmp_path, files, **keys)
    check(study(tmp_path, **keys | {"ratings": "project/{round}", "same_items": True, "cumulative": False}))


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
