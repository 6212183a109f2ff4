"""Which columns of a table are a span's offsets, label, document, rater and text, and how sure that is."""

import json
from pathlib import Path

import pytest

from interjuge.draft import described
from interjuge.language.problems import worded
from tests.draft.made import read_as, support

TEXTS = {"d1": "the cat sat on the mat", "d2": "a dog lay in the sun"}
SPANS = {
    "doc": ["d1"] * 4 + ["d2"] * 2,
    "who": "aabbab",
    "start": [0, 8, 0, 12, 2, 6],
    "end": [3, 11, 7, 14, 5, 9],
    "label": "xyxxyy",
}
TEXT = {"body": [TEXTS[name] for name in SPANS["doc"]]}
ROLES = {"item": "doc", "rater": "who", "start": "start", "end": "end"}


def renamed(**titles):
    return {titles.get(name, name): cells for name, cells in SPANS.items()}


def roles(columns):
    found = read_as(columns, "spans")
    return dict(found[0].columns, rating=found[0].variables[0].rating) if found else None


def test_all_that_is_said_and_set_of_a_table_of_spans():
    (found,) = read_as(SPANS | TEXT | {"arm": "uuuuvv", "label": ["y", "X", "x", "NA", "x", "y"]}, "spans")
    assert worded(described(found)) == (
        'Shape: one row for each span of text. An item is known by "doc". A span runs from "start" to "end".'
    )
    assert (found.keys, found.columns) == ({"type": "spans"}, ROLES | {"text": "body", "arm": "arm"})
    assert found.variables[0].categories == ["x", "y"]


@pytest.mark.parametrize(
    ("start", "end", "label"),
    [
        ("startOffset", "endoffset", "type"),
        ("begin", "stop", "tag"),
        ("Début", "Fin", "Entité"),
        ("from", "to", "Étiquette"),
        ("onset", "endchar", "theme"),
        ("selfirst", "selend", "codename"),
        ("pos0", "pos1", "Node"),
        ("startpos", "endpos", "note"),
    ],
)
def test_the_titles_that_tools_give(start, end, label):
    assert roles(renamed(start=start, end=end, label=label)) == ROLES | {"start": start, "end": end, "rating": label}


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (SPANS, "certain"),
        (SPANS | {"end": [0, 11, 7, 14, 5, 9]}, "certain"),
        (SPANS | {"end": [3, 7, 7, 14, 5, 9]}, None),
        (SPANS | {"end": [3.5, 11, 7, 14, 5, 9]}, None),
        (SPANS | {"who": "aaaaaa"}, None),
        *((renamed(**{role: "foo"}), None) for role in ("who", "start", "end", "label")),
        (renamed(start="from to", end="foo"), None),
        (SPANS | {"doc": ["d1"] * 4 + ["d2", ""]}, None),
        # One stretch from each rater in each document.
        (SPANS | {"doc": "112233", "who": "ababab"}, "possible"),
        # The raters have all their stretches in common, or all but one.
        (SPANS | {"start": [0, 8, 0, 8, 2, 2], "end": [3, 11, 3, 11, 5, 5]}, "possible"),
        (SPANS | {"start": [0, 8, 0, 8, 2, 2], "end": [3, 11, 3, 11, 5, 6]}, "certain"),
        (SPANS | {"start": [0, 8, 0, 8, 2, 2], "end": [3, 11, 3, 11, 5, 5]} | TEXT, "certain"),
    ],
)
def test_how_sure_it_is_that_the_rows_are_spans(columns, expected):
    assert support(columns, "spans") == expected


@pytest.mark.parametrize(
    ("columns", "own"),
    [
        # What a span quotes is no text, nor is a long name.
        ({"quote": ["a b c d e"] * 6} | SPANS, {}),
        ({"path": ["a" * 30] * 6} | SPANS, {}),
        (SPANS | {"body": ["a b c d e f gh"] * 6}, {"text": "body"}),
        (SPANS | {"body": ["a b c d e f g"] * 6}, {}),
        # The label has the fewest values, and is no id.
        ({"code": "klmklm"} | SPANS, {}),
        (SPANS | {"label_id": "kkkkkk"}, {}),
        # The document is titled so, or comes first, and has one text.
        ({"foo": "kkllmm"} | SPANS, {}),
        ({"foo": "kkllmm"} | renamed(doc="pair_id"), {"item": "pair_id"}),
        (renamed(doc="foo") | {"bar": "kkllmm"}, {"item": "foo"}),
        ({"id": range(6)} | SPANS, {}),
        ({"round": "111122"} | renamed(doc="foo"), {"item": "foo", "round": "round"}),
        ({"file": "kkkkkk"} | renamed(doc="foo") | TEXT, {"item": "foo", "text": "body"}),
        # A group of raters is no arm.
        (SPANS | {"group": "uuvvuv"}, {}),
    ],
)
def test_the_role_of_each_column(columns, own):
    assert roles(columns) == ROLES | {"rating": "label"} | own


def test_a_text_names_its_document_only_if_every_row_has_it():
    others = {name: cells for name, cells in SPANS.items() if name != "doc"}
    assert roles(others | TEXT) == ROLES | {"item": "body", "text": "body", "rating": "label"}
    assert roles(others | {"body": [*TEXT["body"][:5], ""]}) is None


def doccano(marks):
    for who, own in marks.items():
        records = (
            {"id": n, "text": text, "source": text * 2, "label": spans, "Comments": []}
            for n, (text, spans) in enumerate(zip(TEXTS.values(), own, strict=True))
        )
        Path(f"{who}.jsonl").write_text("\n".join(map(json.dumps, records)))
    return [Path(f"{who}.jsonl") for who in marks]


def test_doccanos_text_is_its_own_field_however_long_the_others(drafted):
    found = drafted(doccano({"ann": [[[0, 3, "y"]], [[2, 5, "x"]]], "bob": [[[0, 3, "y"]], [[2, 9, "x"]]]}))
    assert (found.asks, found.keys["columns"]["text"], found.keys["categories"]) == (False, "text", ["x", "y"])
    assert '# Columns not used: "source".' in found.text


@pytest.mark.parametrize(
    ("words", "key"),
    [("Yes, and they marked nothing in it.", "no_label"), ("No, they have not come to it.", "missing")],
)
def test_each_answer_on_an_empty_list_sets_its_own_key(drafted, words, key):
    found = drafted(doccano({"ann": [[[0, 3, "x"]], [[2, 5, "x"]]], "bob": [[[0, 3, "x"]], []]}))
    assert (found.keys["categories"], f'{words}\n# {key}: ["[]"]\n' in found.text) == (["x"], True)


def test_in_label_studio_the_longest_field_is_the_text_and_a_repeat_is_a_question(drafted):
    def answer(number, who, end):
        value = {"start": 0, "end": end, "labels": ["a label longer than any text"]}
        return {"id": number, "completed_by": who, "result": [{"from_name": "ner", "type": "labels", "value": value}]}

    tasks = [
        {
            "id": n,
            "data": {"text": "hi", "body": text},
            "annotations": [answer(3 * n, "a", 3), answer(3 * n + 1, "b", 5), answer(3 * n + 2, "b", 3)][: 2 + n],
        }
        for n, text in enumerate(TEXTS.values())
    ]
    Path("d.json").write_text(json.dumps(tasks))
    found = drafted([Path("d.json")])
    assert "# Shape: one row for each span of text. It comes from label_studio." in found.text
    assert (found.keys["columns"], found.alternatives) == (
        {"rating": "ner", "text": "body"},
        ["The first.", "The last."],
    )
    unused = found.text.partition("# Columns not used: ")[2]
    assert ('"text"' in unused, "body" in unused) == (True, False)
