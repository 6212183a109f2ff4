"""Single records and files of each tool's spans: which are read, and which text they lie in."""

import json

import polars as pl
import pytest
from pytest import approx

import interjuge
from interjuge.draft import draft
from interjuge.read.tools import doccano, prodigy
from tests.spans.exports import BRAT, GIVEN, PROJECT, TEXTS, check, keys_of, label_studio_table
from tests.spans.plain import LABELS, analysed, f1, table, trimmed
from tests.support import plain, refusal, study, write

SPAN = {"start": 0, "end": 3, "label": "x"}
DRAWN = {"_input_hash": 1, "_session_id": "s", "answer": "accept", "_view_id": "ner_manual", "spans": [SPAN]}
STUDIO = {"ratings": "e.json", "tool": "label_studio", "type": "spans", "categories": LABELS}


@pytest.mark.parametrize(
    ("change", "left_out", "unscored"),
    [
        *(({"_view_id": view}, None, {}) for view in ("ner_manual", "pos_manual", "relations", "blocks", None)),
        ({"relations": []}, None, {}),
        ({"relations": [{"head": 0}]}, None, {"relations": "regions"}),
        ({"_view_id": "ner"}, "other_views", {}),
        ({"spans": [SPAN, SPAN | {"points": [[0, 0]]}]}, "other_views", {}),
        ({"spans": [SPAN, {"label": "x"}]}, "other_views", {}),
        ({"answer": None}, "skipped", {}),
    ],
)
def test_prodigys_spans_count_only_where_a_rater_drew_them_in_a_text(change, left_out, unscored):
    (found,) = prodigy.answers(DRAWN | change, has_spans=True)
    assert (found.left_out or None, dict(found.unscored)) == (left_out, unscored)


@pytest.mark.parametrize(("relations", "unscored"), [([], {}), ([{"from_id": 1}], {"relations": "regions"})])
def test_doccanos_relations_are_counted_as_not_analysed(relations, unscored):
    record = {"text": "one", "entities": [{"start_offset": 0, "end_offset": 3, "label": "x"}], "relations": relations}
    (found,) = doccano.answers(record, has_spans=True)
    assert (list(found.ratings), dict(found.unscored)) == (["entities"], unscored)


def test_hidden_files_and_lone_texts_are_no_part_of_a_brat_project(tmp_path):
    files = PROJECT | {"p/A/d.ann": "T1\tx 0 18\tleft and right arm\n"}
    others = {
        "p/A/._d.ann": "?",
        "p/.git/d.ann": "?",
        "p/A/unread.txt": "one",
        "p/A/d.bak": "?",
        "p/annotation.conf": "",
    }
    clean, found = (study(tmp_path / name, own, **BRAT) for name, own in (("a", files), ("b", files | others)))
    assert (found.analysis().result.estimate, found.analysis().n.items) == (1, 1)
    assert found.files == clean.files


def test_a_brat_raters_documents_may_lie_at_any_depth(tmp_path):
    files = {"p/A/d.txt": "one two", "p/A/d.ann": "T1\tx 0 3\tone\n"}
    files |= {name.replace("/A/", "/B/"): own for name, own in files.items()}
    deeper = {name.replace("/d.", "/x/y/d."): own for name, own in files.items()}
    assert study(tmp_path, deeper, **BRAT).analysis().raters == ("A", "B")


def tasks(data, quote=None, more=()):
    region = {"start": 0, "end": 3, "labels": ["x"]} | ({"text": quote} if quote else {})
    result = [{"from_name": "ner", "type": "labels", "value": region}, *more]
    made = [{"id": n, "completed_by": n, "result": result} for n in (1, 2)]
    return {"e.json": json.dumps([{"id": at, "data": own, "annotations": made} for at, own in enumerate(data)])}


@pytest.mark.parametrize(
    ("data", "quote"),
    [
        ([{"body": "one two"}], None),
        ([{"body": "one two", "meta": {"site": "north"}}], None),
        ([{"title": "a heading", "text": "one two"}], "one"),
        ([{"text": "one two"}, {"text": "s3://a/b"}], None),
    ],
)
def test_the_text_is_the_field_of_that_name_or_the_only_one(tmp_path, data, quote):
    found = study(tmp_path, tasks(data, quote), **STUDIO).to_dict()["analyses"][0]
    assert found["spans"]["units"] == len(data) + 1


def test_a_question_on_the_whole_document_is_counted_as_not_analysed(tmp_path):
    files = tasks([{"text": "one two"}], more=[{"from_name": "ok", "type": "choices", "value": {"choices": ["yes"]}}])
    results = study(tmp_path, files, **STUDIO)
    assert (results.analysis().result.estimate, results.accounts[None].unanalysed) == (1, {"questions": 2})


def test_a_question_that_the_export_lacks_is_not_replaced_by_its_only_one(tmp_path):
    assert '"ner"' in refusal(tmp_path, tasks([{"text": "one two"}]), **STUDIO, columns={"rating": "pos"})


def drafted(folder, files):
    write(folder, files)
    found = draft([folder / name for name in files], None, folder, lambda *_: 0)
    (folder / "study.yaml").write_text(found.text, "utf-8")
    return interjuge.run(folder / "study.yaml", outputs="json")


ROWS = table(TEXTS, GIVEN)


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: rows.rename({"label": "entity"}),
        lambda rows: rows.drop("doc"),
        lambda rows: rows.with_columns(batch=pl.col("doc").str.len_chars()).select("batch", *rows.columns),
        lambda rows: rows.with_columns(checked=pl.lit("ok"), type_id=pl.lit(1)).select(
            "checked", "type_id", *rows.columns
        ),
        lambda rows: rows.with_columns(note=pl.lit("ok")).select("note", *rows.columns),
        lambda rows: rows.with_columns(text=pl.when(pl.col("doc").is_first_distinct()).then("text")),
    ],
    ids=["entity", "no id", "a batch", "other columns", "a note", "each text once"],
)
def test_init_finds_the_label_and_the_document_among_other_columns(tmp_path, change):
    check(drafted(tmp_path, {"spans.csv": change(ROWS).write_csv().encode()}))


def test_init_reads_a_file_of_spans_for_each_round(tmp_path):
    second = ROWS.with_columns(pl.col("doc", "text") + "b").filter(pl.col("who") != "C")
    results = drafted(tmp_path, {f"round{n}.csv": own.write_csv().encode() for n, own in ((1, ROWS), (2, second))})
    assert (results.rounds, results.analysis(round=1).result.estimate) == (
        ("1", "2"),
        approx(f1(trimmed(TEXTS, GIVEN))),
    )


def test_init_lists_each_label_once_in_natural_order(tmp_path):
    labels = pl.col("label").replace({"x": "T10", "y": "T9", "z": "T2"})
    rows = ROWS.with_columns(pl.when(pl.col("who") == "C").then(labels.str.to_lowercase()).otherwise(labels))
    results = drafted(tmp_path, {"spans.csv": rows.write_csv().encode()})
    assert [own.upper() for own in results.study.variables[0].categories] == ["T2", "T9", "T10"]


@pytest.mark.parametrize(
    ("headline", "other"), [("span_f1", "overlap F1 was 1.00"), ("span_f1_overlap", "exact F1 was 0.00")]
)
def test_the_other_f1_stands_beside_the_headline(headline, other):
    results = analysed({"d": "one two"}, {"d": {"A": [(0, 3, "x")], "B": [(0, 7, "x")]}}, headline=headline)
    assert other in plain(results.wording().full)


def test_a_task_that_nobody_opened_is_an_empty_row_and_no_document(tmp_path):
    files, keys = keys_of(label_studio_table)
    results = study(tmp_path, files, **keys)
    assert (results.accounts[None].empty_rows, results.analysis().n.items) == (1, len(TEXTS))


def test_a_folder_that_is_absent_is_called_a_folder(tmp_path):
    assert "folder" in refusal(tmp_path, {}, **BRAT | {"ratings": "absent/*"}).replace(str(tmp_path), "")
