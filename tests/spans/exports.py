"""One synthetic study as each tool exports it, and two tiny ones to spoil."""

import json

import polars as pl
from pytest import approx

from tests.spans import plain
from tests.spans.plain import COLUMNS, LABELS, drawn, table, trimmed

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


PROJECT = {f"p/{who}/d.txt": b"left and right arm" for who in "AB"} | {"p/B/d.ann": "T1\tx 0 18\tleft and right arm\n"}
BRAT = {"ratings": "p", "tool": "brat", "type": "spans", "categories": ["x"]}
START = "doc,who,start,end,label,text\nd,A,0,3,x,one two\n"


def check(results):
    found, own = results.analysis(), trimmed(TEXTS, GIVEN)
    assert (found.items, len(found.raters)) == (12, 3)
    assert found.result.estimate == approx(plain.f1(own))
    assert found.statistics["fleiss_kappa"].estimate == approx(plain.kappa(TEXTS, own, "token", LABELS))
