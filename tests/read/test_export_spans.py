"""The spans of each tool, as rows: their offsets, their quotes, their lines, and what is counted as left out."""

import gzip
import io
import json
import zipfile

import numpy as np
import pytest

from interjuge import InputError
from interjuge.read.sheet import Needs
from interjuge.read.tools import EXPORTS, read_export
from interjuge.read.tools.spans import ADDED
from interjuge.read.unpack import File
from tests.read.loading import jsonl
from tests.read.test_screening_exports import table
from tests.spans.exports import BRAT
from tests.support import refusal, study

STUDIO = {"tool": "label_studio", "type": "spans", "categories": ["x", "y"]}


def sheet(tool, content, name="e.jsonl", wanted=""):
    (found,) = read_export(EXPORTS[tool], File(name, content), Needs(frozenset(wanted.split()), has_spans=True))
    return found


def spans(found):
    """Each row's line, label, start, end and quote."""
    rows = found.titled([*found.questions, ADDED["start"], ADDED["end"], ADDED["quote"]], 99).rows()
    return [(int(line), *row) for line, row in zip(found.numbering(np.arange(len(rows))), rows, strict=True)]


def region(start, end, labels, question="ner", kind="labels", **more):
    return {"from_name": question, "type": kind, "value": {"start": start, "end": end, "labels": [*labels], **more}}


def task(number, *results, data=None, **more):
    """Each result is a user's, in turn."""
    made = [{"completed_by": who, "result": own} for who, own in enumerate(results, 1)]
    return {"id": number, "data": data or {"text": "one two six"}, "annotations": made, **more}


def test_each_label_of_a_region_is_a_span_on_its_tasks_line():
    first = task(1, [region(0, 3, "yx", text="one"), region(4, 7, "")], [], predictions=[1, 2])
    second = task(2, [region(1, 2, "x", "pos"), region(8, 11, "y")], drafts=[1])
    found = sheet("label_studio", jsonl(first, second), wanted="NER")
    assert spans(found) == [
        (1, "y", "0", "3", "one"),
        (1, "x", "0", "3", "one"),
        (1, "", "4", "7", ""),
        (1, "∅", None, None, None),
        (2, "y", "8", "11", ""),
    ]
    assert found.left_out == {"predictions": 2, "drafts": 1}
    assert spans(sheet("label_studio", jsonl(first, second), wanted="pos"))[-1] == (2, "x", "1", "2", "")
    with pytest.raises(InputError, match=r'^e\.jsonl: the spans are under "ner", "pos"\. Name one'):
        sheet("label_studio", jsonl(first, second))


@pytest.mark.parametrize(
    "other",
    [region(0, 3, "x", channel=0), region(0, 3, "x", startOffset=1), region(0, 3, "x", kind="timeserieslabels")],
    ids=["sound", "HTML", "a series"],
)
def test_regions_that_are_not_of_a_text(other):
    with pytest.raises(InputError, match=r"^e\.jsonl: this export holds no labelled spans of text"):
        sheet("label_studio", jsonl(task(1, [other])))
    found = sheet("label_studio", jsonl(task(1, [other | {"from_name": "other"}, region(4, 7, "y")])))
    assert (spans(found), found.answers) == ([(1, "y", "4", "7", "")], {("spans", "ner"): 1, ("regions", "other"): 1})


def test_a_table_with_a_column_of_spans_and_one_of_boxes():
    def cell(*regions):
        return json.dumps([own["value"] for own in regions])

    rows = [
        (1, 1, "one\ntwo", '[{"x": 1}]', cell(region(0, 3, "xy"), region(4, 7, "y", text="two"))),
        (2, None, "six", None, None),
        (1, 2, "one\ntwo", None, " "),
        (3, 2, "ten", None, cell(region(1, 3, "x"))),
    ]
    found = sheet("label_studio", table(["id", "annotator", "text", "box", "ner"], rows)["e.csv"].encode(), "e.csv")
    assert spans(found) == [
        (2, "x", "0", "3", ""),
        (2, "y", "0", "3", ""),
        (2, "y", "4", "7", "two"),
        (5, "∅", None, None, None),
        (7, "x", "1", "3", ""),
    ]
    assert (found.left_out, sorted(found.answers)) == ({"empty": 1}, [("regions", "box"), ("spans", "ner")])


def test_prodigys_spans_keep_their_quotes():
    drawn = [{"start": 4, "end": 7, "label": "y", "text": "two"}, {"start": 0, "end": 3}]
    decision = {"_input_hash": 1, "_session_id": "s", "answer": " Accept", "text": "one two"}
    found = sheet("prodigy", jsonl(decision | {"answer": "reject"}, decision | {"spans": drawn}, decision))
    assert spans(found) == [(2, "y", "4", "7", "two"), (2, "", "0", "3", ""), (3, "∅", None, None, None)]
    assert found.left_out == {"skipped": 1}


def test_doccanos_offsets_beside_each_of_several_emoji():
    text = "😀😀😀a😀b"
    units = [len(text[:at].encode("utf-16-le")) // 2 for at in range(len(text) + 1)]
    record = {"id": 1, "text": text, "label": [[units[at], units[at + 1], "x"] for at in range(len(text))]}
    found = sheet("doccano", gzip.compress(jsonl(record)), "ann.jsonl.gz")
    assert (found.rater, spans(found)) == ("ann", [(1, "x", str(at), str(at + 1), "") for at in range(len(text))])


def test_doccanos_labels_of_whole_documents_are_no_spans():
    with pytest.raises(InputError, match="holds no labelled spans of text"):
        sheet("doccano", jsonl({"id": 1, "text": "one", "label": ["x"]}))


def test_a_named_text_comes_before_the_field_called_text(tmp_path):
    files = {"e.jsonl": jsonl(task(1, [region(0, 3, "x")], [], data={"text": "one two", "body": "six ten"}))}
    found = study(tmp_path, files, **STUDIO, ratings="e.jsonl", columns={"text": "body"}).disagreements()
    assert found["passage"].to_list() == ["six"]


def project(texts, **marks):
    """Each rater's `.ann` of each document."""
    return {
        f"p/{rater}/{name}.{ending}": content
        for rater, own in marks.items()
        for (name, text), ann in zip(texts.items(), own, strict=True)
        for ending, content in (("txt", text), ("ann", ann))
    }


@pytest.mark.parametrize(
    ("text", "line", "keys"),
    [
        ("un été sec", "\ufeffT1\tx 3 10\tété sec\n", {}),
        ("un été sec".encode("cp1252"), "T1\tx 3 10\tété sec".encode("cp1252"), {"encoding": "cp1252"}),
        ("un été sec", "T1\tx 7 10;3 6\tsec été", {}),
        ("un été sec", "T1\tx 3 4;5 7;8 10\té é ec", {}),
    ],
    ids=["a byte order mark", "an encoding", "pieces out of order", "three pieces"],
)
def test_the_forms_of_one_span_in_brat(tmp_path, text, line, keys):
    found = study(tmp_path, project({"d": text}, A=[line], B=[""]), **BRAT, **keys).disagreements()
    assert found.select("item", "A", "B").rows() == [("d", "x 3-10: été sec", "∅")]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("T2\tx 4\ttwo", "this line is not in brat's form"),
        (
            "T2\tx 0 1;4 7\to ten",
            'a span of the rater "B" in the document "e" quotes "o ten", but its offsets give "s ten" (1 such span',
        ),
    ],
)
def test_a_fault_in_the_last_file_of_brat(tmp_path, line, words):
    files = project({"d": "one two", "e": "six ten"}, A=["T1\tx 0 3\tone", ""], B=["", f"T1\tx 0 3\tsix\n\n{line}"])
    assert refusal(tmp_path, files, **BRAT).startswith(f"B/e.ann, line 3: {words}")


def test_one_raters_folder_may_hold_namesakes_with_other_texts(tmp_path):
    files = project({"u/1": "one two", "v/1": "six ten"}, A=["T1\tx 0 3\tone", ""], B=["", "T1\tx 4 7\tten"])
    found = study(tmp_path, files, **BRAT | {"ratings": "p/*"}).disagreements()
    assert found.select("item", "A", "B").rows() == [("u/1", "x 0-3: one", "∅"), ("v/1", "∅", "x 4-7: ten")]


def test_a_few_documents_that_a_rater_has_twice_make_no_rounds(tmp_path):
    marks = ["T1\tx 0 3\tone", "", ""]
    files = project({"u/1": "one two", "v/1": "one two", "u/2": "six ten"}, A=marks, B=marks)
    assert study(tmp_path, files, **BRAT).analysis().n.items == 3


def test_a_folder_that_the_config_gives_to_a_rater_is_theirs_whatever_it_holds(tmp_path):
    texts = {"u/1": "one two", "v/1": "one two", "u/2": "six ten"}
    files = project(texts, A=["", "T1\tx 0 3\tone", ""], B=["", "", ""])
    found = study(tmp_path, files, **BRAT | {"ratings": "p/{rater}"}).disagreements()
    assert found.select("item", "A", "B").rows() == [("v/1", "x 0-3: one", "∅")]


def test_a_member_of_doccano_whose_file_is_empty_has_no_rows():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("admin.json", "[]")
        for name, end in (("ann", 3), ("bob", 7)):
            archive.writestr(f"{name}.jsonl", jsonl({"id": 1, "text": "one two", "label": [[0, end, "x"]]}))
    found = read_export(EXPORTS["doccano"], File("e.zip", out.getvalue()), Needs(has_spans=True))
    assert [(own.rater, own.header and spans(own)) for own in found] == [
        ("admin", ()),
        ("ann", [(1, "x", "0", "3", "")]),
        ("bob", [(1, "x", "0", "7", "")]),
    ]


def test_doccanos_text_is_sure_without_quotes_beside_other_fields(tmp_path):
    record = {"id": 1, "text": "one two", "site": "north", "label": [[0, 3, "x"]], "Comments": []}
    files = {"ann.jsonl": jsonl(record), "bob.jsonl": jsonl(record | {"label": [[0, 7, "x"]]})}
    found = study(tmp_path, files, **STUDIO | {"tool": "doccano"}, ratings=[*files]).disagreements()
    assert found["passage"].to_list() == ["one two"]
