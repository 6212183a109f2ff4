"""Single records of each tool's export: which are ratings, whose, and what is counted as left out."""

import io
import json
import zipfile

import polars as pl
import pytest

from interjuge.read.formats import read_file
from interjuge.read.sheet import Needs
from interjuge.read.tools import EXPORTS
from interjuge.read.tools.answers import marks_regions
from interjuge.read.unpack import File
from tests.read.loading import XY, jsonl, lines


def answers(tool, record):
    """Each as its rater and ratings, or as why it is left out; then what cannot be scored."""
    return [
        (own.left_out or (own.facts.get("annotator"), own.ratings), *own.unscored.items())
        for own in EXPORTS[tool].answers(record)
    ]


@pytest.mark.parametrize(
    ("record", "tool"),
    [
        ({"data": {}, "annotations": []}, "label_studio"),
        ({"data": {}, "completions": []}, "label_studio"),
        ({"annotator": 1, "annotation_id": 1, "lead_time": 1}, "label_studio"),
        ({"_input_hash": 1}, "prodigy"),
        ({"responses": {}}, "argilla"),
        ({"id": 1, "q.responses.users": []}, "argilla"),
        ({"Comments": [], "label": []}, "doccano"),
        ({"Comments": [], "cats": []}, "doccano"),
        ({"record": "12--2", "age": 3}, "redcap"),
        *(({key: []}, None) for key in ("data", "annotations", "Comments", "label", "responses")),
        *(
            ({first: 1, second: 1}, None)
            for first, second in [
                ("annotator", "annotation_id"),
                ("annotator", "lead_time"),
                ("annotation_id", "lead_time"),
            ]
        ),
        ({"record": "12--3"}, None),
        ({}, None),
    ],
)
def test_a_record_is_known_by_its_own_tool(record, tool):
    assert [name for name, own in EXPORTS.items() if own.recognises(record)] == [tool] * bool(tool)


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("key,notes,pubmed_id,pmc_id / 1,,,", "rayyan"),
        ("notes / a / RAYYAN-INCLUSION", "rayyan"),
        *((f"{titles} / 1", None) for titles in ("key,notes,pubmed_id", "key,notes,pmc_id", "notes,pubmed_id,pmc_id")),
        ("key,pubmed_id,pmc_id / 1", None),
        ("external_id,q,q-suggestion / 1", "argilla"),
        ("responses,_server_id / 1", "argilla"),
        ("id,q.responses.users / 1", "argilla"),
        *((f"{titles} / 1", None) for titles in ("q,q-suggestion", "external_id,q", "responses,id", "_server_id,id")),
        ("n,record / 1,1--1 / 2,1--2", "redcap"),
        ("n,record / 1,1--1 / 2,1", None),
        ("n,m,record / 1,1,1--1 / 2,2,1--2", None),
    ],
)
def test_a_table_is_known_by_its_own_tool(text, tool):
    sheet = read_file(File("d.csv", lines(text).encode()), Needs())
    assert [name for name, own in EXPORTS.items() if own.recognises_table(sheet)] == [tool] * bool(tool)


def test_what_marks_regions():
    keys = ("start", "start_offset", "x", "points", "bbox", "rle", "ranges", "sequence", "from_id", "head")
    marks = [*([{key: 1}] for key in keys), [[0, 4, "x"]], {"x": 1}]
    others = [[], ["a"], "a", 3, [3], {"choices": []}, [[0, 4]], [["a", 4, "x"]], [[0, "b", "x"]], [[0, 4, 5, 6]]]
    assert list(filter(marks_regions, marks + others)) == marks


def result(kind, question="q", **value):
    return {"type": kind, "from_name": question, "value": value}


def task(*results, **annotation):
    return {"id": 1, "data": {}, "annotations": [{"completed_by": 7, "result": results} | annotation]}


REGIONS, TYPED = ("spans", "regions"), ("user_input", "questions")
DECISION = {"_input_hash": 1, "_session_id": "s", "answer": "accept"}


@pytest.mark.parametrize(
    ("tool", "record", "expected"),
    [
        *(("label_studio", task(result(kind, **{kind: 4})), [((7, {"q": 4}),)]) for kind in ("rating", "number")),
        ("label_studio", task(result("pairwise", selected="left")), [((7, {"q": "left"}),)]),
        ("label_studio", task(result("taxonomy", taxonomy=[["a", 1], "b"])), [((7, {"q": ["a > 1", "b"]}),)]),
        *(("label_studio", task(result(kind)), [((7, {}), ("q", "regions"))]) for kind in ("brushlabels", "relation")),
        ("label_studio", task(result("choices", choices=["x"], start=1)), [((7, {}), ("q", "regions"))]),
        ("label_studio", task(result("textarea"), {}), [((7, {}), ("q", "questions"), ("", "questions"))]),
        ("label_studio", task(*[result("rating", rating=4)] * 2), [((7, {"q": "(one answer for each region)"}),)]),
        ("label_studio", task(completed_by={"id": 3, "email": "a@example.org"}), [(("a@example.org", {}),)]),
        ("label_studio", task(completed_by={"id": 3, "email": ""}, result=None), [((3, {}),)]),
        *(("label_studio", task(**{key: True}), [("skipped",)]) for key in ("was_cancelled", "skipped")),
        (
            "label_studio",
            {"completions": [], "predictions": [1, 2], "drafts": [1]},
            [("predictions",)] * 2 + [("drafts",)],
        ),
        ("prodigy", DECISION | {"answer": "Reject"}, [(("s", {"answer": "Reject"}),)]),
        *(("prodigy", DECISION | {"answer": own}, [("skipped",)]) for own in ("ignore", None)),
        ("prodigy", DECISION | {"answer": "reject", "accept": ["x"]}, [("skipped",)]),
        ("prodigy", DECISION | {"_view_id": "choice", "spans": []}, [(("s", {"accept": []}),)]),
        ("prodigy", DECISION | {"_view_id": "classification", "spans": []}, [(("s", {"answer": "accept"}),)]),
        ("prodigy", DECISION | {"label": "L", "spans": []}, [(("s", {"answer": "accept"}),)]),
        ("prodigy", DECISION | {"_view_id": "blocks", "label": "L", "spans": []}, [("regions", REGIONS)]),
        (
            "prodigy",
            DECISION | {"_view_id": "blocks", "accept": ["x"], "spans": []},
            [(("s", {"accept": ["x"]}), REGIONS)],
        ),
        *(
            ("prodigy", DECISION | {key: []}, [("regions", REGIONS)])
            for key in ("spans", "audio_spans", "relations", "arcs")
        ),
        *(
            ("prodigy", DECISION | {"_view_id": view}, [("regions", REGIONS)])
            for view in ("ner_manual", "spans_manual", "pos", "dep", "relations", "image_manual", "audio_manual")
        ),
        ("prodigy", DECISION | {"_view_id": "text_input", "user_input": "x"}, [(("s", {"user_input": "x"}),)]),
        ("prodigy", DECISION | {"user_input": "x"}, [(("s", {"answer": "accept"}), TYPED)]),
        *(
            ("prodigy", {"_view_id": "review", "versions": [version]}, [("reviews",), ((who, {"answer": "accept"}),)])
            for version, who in [
                (DECISION, "s"),
                (DECISION | {"_annotator_id": "a"}, "a"),
                (DECISION | {"_view_id": "review", "sessions": ["t"]}, "t"),
                ({"_view_id": "review", "versions": [DECISION | {"sessions": ["u"]}]}, "u"),
            ]
        ),
        (
            "prodigy",
            {"view_id": "ner", "versions": [DECISION | {"sessions": ["t"]}]},
            [("reviews",), ("regions", REGIONS)],
        ),
        (
            "prodigy",
            {"versions": [DECISION, DECISION | {"sessions": ["t"]}]},
            [("reviews",), *(((who, {"answer": "accept"}),) for who in "st")],
        ),
        ("prodigy", DECISION | {"versions": ["sessions", {}]}, [(("s", {"answer": "accept"}),)]),
        ("doccano", {"cats": ["x"], "label": ["y"], "entities": []}, [((None, {"cats": ["x"]}),)]),
        *(
            ("doccano", {key: [1]}, [((None, {}), (key, "regions"))])
            for key in ("entities", "relations", "bbox", "segmentation")
        ),
        (
            "argilla",
            {
                "q.responses.users": [*"abc"],
                "q.responses": [*"xyz"],
                "q.responses.status": ["submitted", "draft", "discarded"],
            },
            [(("a", {"q": "x"}),), ("drafts",), ("skipped",)],
        ),
        (
            "argilla",
            {"q.responses.users": ["a"], "q.responses": ["x"], "p.responses.users": None},
            [(("a", {"q": "x"}),)],
        ),
        (
            "argilla",
            {"q.suggestion": "x", "p.suggestion": None, "suggestions": {"r": 1}, "responses": {"q": None}},
            [("predictions",)] * 2,
        ),
    ],
)
def test_the_answers_in_a_record(tool, record, expected):
    assert answers(tool, record) == expected


def test_what_a_record_says_of_its_item():
    def facts(tool, record):
        *_, last = EXPORTS[tool].answers(record)
        return last.facts

    record = {"id": 1, "fields": {"t": 2, "id": 9}, "metadata": {"m": 3}, "q.suggestion.score": 1, "tags": []}
    assert facts("argilla", record | {"responses": {"q": [{"user_id": "a", "value": "x"}]}}) == {
        **{"id": 1, "t": 2, "fields.t": 2, "fields.id": 9, "m": 3, "metadata.m": 3, "annotator": "a"}
    }
    review = {"_input_hash": 5, "meta": {"m": 3}, "versions": [{"sessions": ["s"], "answer": "accept", "label": "L"}]}
    assert {"m": 3, "meta.m": 3, "item": "5 L"}.items() <= facts("prodigy", review).items()
    assert facts("prodigy", DECISION | {"accept": ["x"], "label": "L"})["item"] == 1
    found = facts("label_studio", task() | {"data": {"id": 9, "m": {"n": 3}}})
    assert {"id": 1, "data.id": 9, "m.n": 3, "data.m.n": 3}.items() <= found.items()


@pytest.mark.parametrize(
    ("tool", "record"),
    [
        ("prodigy", DECISION | {"answer": "maybe"}),
        ("prodigy", {"_input_hash": 1}),
        ("label_studio", {"annotations": 3}),
        ("label_studio", {"annotations": [3]}),
        ("doccano", {"text": "t"}),
    ],
)
def test_a_record_of_another_form(read, tool, record):
    first = DECISION | task() | {"label": ["x"]}
    assert read({"d.jsonl": jsonl(first, record)}, XY, tool=tool).gives(
        f"d.jsonl, line 2: this is not in the form that {tool}"
    )


def rated(number, *annotations, **data):
    """Each annotation is a user, a label, and maybe more."""
    made = [
        {"completed_by": who, "result": [result("choices", choices=[label])]} | dict(*more)
        for who, label, *more in annotations
    ]
    return {"id": number, "data": data, "annotations": made}


STUDIO = XY | {"tool": "label_studio"}


def test_a_task_exported_twice_counts_once(read):
    first, other = (rated(n, (1, "x", {"id": 1}), (2, "y", {"id": 2})) for n in (1, 2))
    found = read({"d.jsonl": jsonl(first, first, other)}, STUDIO)
    assert (found.items(), found.account.left_out) == ("1: 1=x 2=y / 2: 1=x 2=y", {"exported_twice": 2})


def test_answers_that_are_not_analysed(read):
    extra = [result("choices", "p", choices=own) for own in (["u"], [], "", None)]
    tasks = [rated(n, (1, "x", {"ground_truth": n == 0}), (2, "y")) for n in range(4)]
    for own, more in zip(tasks, extra, strict=True):
        own["annotations"][0]["result"] += [more, result("labels", "r")]
    found = read({"d.jsonl": jsonl(*tasks)}, STUDIO, columns={"rating": "q"}, reference="ground_truth")
    assert found.account.unanalysed == {"questions": 1, "regions": 4}


def test_a_truth_in_a_raters_own_project(read):
    files = {
        "A.jsonl": jsonl(rated(1, (1, "x", {"ground_truth": True})), rated(2, (1, "y"))),
        "B.jsonl": jsonl(rated(1, (1, "y")), rated(2, (1, "y"))),
    }
    found = read(files, STUDIO, ratings="{rater}.jsonl", reference="ground_truth")
    assert found.items() == "1: A=x B=y ground_truth=x / 2: A=y B=y"
    assert sorted(found.data.ratings.author) == [-1, 0]


def projects(first, second):
    """Each task's fields, in the projects of users 1 and 2."""
    return {
        f"{name}.jsonl": jsonl(*(rated(n, (user, "x"), **data) for n, data in enumerate(own)))
        for name, user, own in (("a", 1, first), ("b", 2, second))
    }


def fields(**columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


OTHER = 'a.jsonl, line {0}; b.jsonl, line {0}: the id "{1}" has a different "{2}" in each ({3} such'


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (fields(t="abcde"), fields(t="abdce"), OTHER.format(3, 2, "t", 2)),
        (fields(t="abcde", u="abcde"), fields(t="badce", u="abced"), OTHER.format(4, 3, "u", 2)),
        (fields(t="abcde", u="aabcd"), fields(t="abdce", u="aabcd"), ""),
        (fields(t="abcde", u="aaabc"), fields(t="abdce", u="aaabc"), OTHER.format(3, 2, "t", 2)),
        (fields(t="abcde", u="12345"), fields(t="abdce", u="12345"), OTHER.format(3, 2, "t", 2)),
        (fields(t="12345"), fields(t="12435"), OTHER.format(3, 2, "t", 2)),
        (fields(t="aaaaa"), fields(t="bbbbb"), ""),
        (fields(t="aaaaa"), fields(t="aaabc"), OTHER.format(4, 3, "t", 2)),
        (fields(t=[*"ab", None, None]), fields(t=[*"cd", None, None]), ""),
        (fields(t=[*"abe", None]), fields(t=[*"cd", None, None]), OTHER.format(1, 0, "t", 2)),
        (fields(t="abcde"), fields(u="abdce"), ""),
        (
            fields(t=["https://example.org/a?k=1", " b  c", "é", "upload/1/0123abcd-d"]),
            fields(t=["https://example.org/a?k=2", "b c", "e\u0301", "upload/2/abcd0123-d"]),
            "",
        ),
    ],
)
def test_one_id_with_other_content(read, first, second, expected):
    assert read(projects(first, second), STUDIO, ratings="*.jsonl").gives(expected)


def logged(task_number, *made):
    """User 1's annotations, each a number and a time, and user 2's beside them, which has neither."""
    tasks = (
        rated(
            task_number + at,
            (1, "x", {"id": number, "created_at": f"2026-01-01T10:{time}.123Z"}),
            (task_number + 2, "y"),
        )
        for at, (number, time) in enumerate(made)
    )
    return jsonl(*tasks)


SERVERS = 'a.jsonl: the user "1" is here and in b.jsonl, whose annotations…raters: […"a.jsonl/1"…"b.jsonl/1"'


@pytest.mark.parametrize(
    ("first", "second", "keys", "expected"),
    [
        ([(1, "05:00")], [(2, "04:00")], {}, ""),
        ([(1, "05:00")], [(2, "03:59")], {}, SERVERS),
        ([(1, "05:00")], [(1, "06:00")], {}, SERVERS),
        ([(1, "05:00"), (2, "06:00")], [(1, "05:00"), (2, "07:00")], {}, SERVERS),
        ([(1, "05:00"), (2, "00:00")], [(3, "00:00")], {}, ""),
        ([(1, "05:00")], [(2, "03:59")], {"raters": [1, 2, 12]}, 'a.jsonl: the user "1"'),
        ([(1, "05:00")], [(2, "03:59")], {"confirmed": ["rater_names"]}, ""),
    ],
)
def test_annotations_that_one_server_cannot_have_numbered(read, first, second, keys, expected):
    files = {"a.jsonl": logged(0, *first), "b.jsonl": logged(10, *second)}
    assert read(files, STUDIO | keys, ratings="*.jsonl", overlap="partial").gives(expected)


def zipped(*names):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, jsonl({"id": 1, "label": ["x"], "Comments": []}))
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("d.zip", zipped("p/all.jsonl", "p/b.json", "p/._b.jsonl", "p/notes.txt"), "1: all=x b=x"),
        ("d.zip", zipped("all.jsonl"), "all.jsonl: a project with shared annotations"),
        ("d.zip", zipped("a.csv"), "d.zip: `tool: doccano` reads JSONL or JSON."),
        ("d.csv", b"id,label\n1,x\n", "d.csv: `tool: doccano` reads JSONL or JSON."),
    ],
    ids=["members", "shared", "a zip of CSV", "CSV"],
)
def test_doccanos_files(read, name, content, expected):
    assert read({name: content}, XY, tool="doccano").gives(expected)


def sessions(*files):
    """Each file is its sessions, with the items of each, as in `d-ann:12 d-bob:2`."""
    return {
        f"{at}.jsonl": jsonl(
            *(
                {"_input_hash": item, "_session_id": own.rpartition(":")[0], "answer": "accept", "accept": ["x"]}
                for own in text.split()
                for item in own.rpartition(":")[2]
            )
        )
        for at, text in enumerate(files)
    }


ONE_OR_TWO = '0.jsonl: the sessions "{}", "{}" may be one person in two datasets.…raters: [{}]'
MORNING, NOON = "d-2026-01-01_09-00-00", "d-2026-01-01_12-00-00"


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        (("d-ann:1 d-bob:1", "e-ANN:2 e-cy:2"), {}, "ANN d-bob e-cy"),
        (("d-x-ann:1 d-bob:1", "e-x-ann:2 e-bob:2"), {}, "bob x-ann"),
        (("d-ann:1 d-bob:1", "e-ann:2 e-bob:2"), {"confirmed": ["rater_names"]}, "d-ann d-bob e-ann e-bob"),
        (("d-ann:1 d-bob:1 d-cy:1", "e-ann:2 e-bob:2"), {"exclude": ["d-ann"]}, "bob d-cy e-ann"),
        (("d-ann:1 d-bob:1", "e-ann:1 e-cy:1"), {}, ONE_OR_TWO.format("d-ann", "e-ann", '"ann", "bob", "cy"')),
        (("d-ann:1 d-bob:1 e-ann:1 e-cy:1",), {}, ONE_OR_TWO.format("d-ann", "e-ann", '"ann", "bob", "cy"')),
        (("d-ANN:1 d-bob:1", "e-Ann:1 e-cy:1"), {}, ONE_OR_TWO.format("d-ANN", "e-Ann", '"ANN", "bob", "Ann", "cy"')),
        (("d-ANN:1 d-bob:1", "e-ANN:2 e-cy:2"), {}, "ANN d-bob e-cy"),
        (("d-x-ann:1 d-x-bob:1", "e-x-ann:2 e-x-bob:2"), {}, "x-ann x-bob"),
        (("-ann:1 -bob:1", "ann-:2 bob-:2"), {}, "-ann -bob ann- bob-"),
        (("d-ann:1 d-bob:12 ann:2",), {}, ONE_OR_TWO.format("d-ann", "ann", '"ann", "bob"')),
        (("d-ann:1 d-bob:1 ann:1",), {}, "ann d-ann d-bob"),
        (("d-ann:1 bob:12 e-ann:2",), {}, "bob d-ann e-ann"),
        (("coder-1:1 coder-2:1", "judge-1:1 judge-2:1"), {}, "coder-1 coder-2 judge-1 judge-2"),
        (("d-x-ann:1 d-ann:1 d-x-bob:1",), {"raters": ["ann", "bob"], "duplicates": "last"}, "ann bob"),
        (("ann:1 d-ann:1 d-bob:1",), {"raters": ["ann", "bob"]}, "ann bob"),
        ((f"{MORNING}:1 {NOON}:1",), {}, f"{MORNING} {NOON}"),
        (("ann:12", f"{MORNING}:1", f"{NOON}:2"), {}, f'1.jsonl: the sessions "{MORNING}", "{NOON}" are named by'),
    ],
)
def test_prodigys_sessions(read, files, keys, expected):
    found = read(sessions(*files), XY | keys, tool="prodigy", ratings="*.jsonl", overlap="partial")
    assert found.gives(expected) if ":" in expected else found.raters == expected


def test_sessions_that_meet_only_in_rows_left_out_or_in_another_round(read):
    def file(dataset):
        own = {"_input_hash": 1, "answer": "accept", "accept": ["x"], "meta": {"set": dataset}}
        return jsonl(*(own | {"_session_id": f"{dataset}-{who}"} for who in ("ann", "bob")))

    files, keys = {"d.jsonl": file("d"), "e.jsonl": file("e")}, XY | {"tool": "prodigy", "ratings": "*.jsonl"}
    assert read(files, keys, where={"set": "d"}).raters == "d-ann d-bob"
    assert read(files, keys, columns={"round": "set"}, same_items=True).raters == "ann bob"


def parquet(**columns):
    pl.DataFrame(columns).write_parquet(out := io.BytesIO())
    return out.getvalue()


def responses(**values):
    return [{"user_id": who, "value": value} for who, value in values.items()]


@pytest.mark.parametrize(
    ("columns", "keys", "expected"),
    [
        ({"id": [7, 8], "q": [responses(a="x", b="y"), None]}, {}, "7: a=x b=y"),
        ({"external_id": ["e", None], "q": [responses(a="x", b="y")] * 2}, {}, "e: a=x b=y / d.pq 2: a=x b=y"),
        ({"q": [[], responses(a="x", b="z")]}, {}, '…"z" in d.pq, row 2.'),
        ({"id": [7], "annotator": ["z"], "q": [responses(a="x", b="y")]}, {}, "7: a=x b=y"),
        (
            {"id": [7], "p": [responses(a="y", b="y")], "q": [responses(a="x", b="y")]},
            {"columns": {"rating": "q"}},
            "7: a=x b=y",
        ),
        *(
            (
                {"id": [7], section: [{"q": "y", "g": "u"}], "q": [responses(a="x", b="y")]},
                {"columns": {"arm": arm}},
                "7 u: a=x b=y",
            )
            for section, arm in (("fields", "g"), ("metadata", "metadata.g"))
        ),
        (
            {"id": [7], "q.responses.users": [["a", "b"]], "q.responses": [["x", "y"]], "p.responses.users": [["a"]]},
            {},
            "7: a=x b=y",
        ),
        (
            {"id": [7, 8], "p": [None, responses(a="x")], "q": [responses(a="x", b="z"), responses(a="z", b="x")]},
            {"columns": {"rating": "q"}},
            '…"z" in d.pq, rows 1 and 2.',
        ),
        *(
            (
                {"id": [7], title: ["u"], "q": [responses(a="x", b="y")]},
                {"columns": {"arm": title}},
                f'd.pq: no column "{title}"',
            )
            for title in ("q.suggestion.agent", "q-suggestion", "q.responses.note")
        ),
        ({"id": [7, 7], "annotator": ["a", "b"], "q": ["x", "y"]}, {}, "7: a=x b=y"),
        (
            {"id": [7], "q": [responses(a=[{"start": 1}])]},
            {},
            'd.pq: the answers under "q" are spans…set `type: spans`…No question here',
        ),
        (
            {"id": range(7), "q.responses.users": [["a"]] * 7, "q.responses": [["x"]] + [["x", "y"]] * 6},
            {},
            "d.pq, rows 2, 3, 4, 5 and 6 (and 1 more row): a question has not as many responses as users",
        ),
    ],
)
def test_argillas_parquet(read, columns, keys, expected):
    assert read({"d.pq": parquet(**columns)}, XY | keys, tool="argilla").gives(expected)


@pytest.mark.parametrize(
    ("text", "keys", "items", "left_out", "unanalysed"),
    [
        (
            "r,q,redcap_x,f_complete,f_timestamp,Complete?,Data Access Group,Survey Identifier,Survey Timestamp,"
            " / 1--1 ,x,1,2,t,2,g,i,t, / 1--2,y,1,2,t,2,g,i,t,",
            {},
            "1: 1=x 2=y",
            {},
            {},
        ),
        (
            "r,q,p / 1--1,x,u / 1--2,y, / 1,x,u / ,,",
            {"columns": {"rating": "q"}},
            "1: 1=x 2=y",
            {"merged": 1},
            {"questions": 1},
        ),
        (
            "r,redcap_event_name,redcap_repeat_instance,q,p / 1--1,e, ,x, / 1--2,e,,y, / 1--1,f,,,u / ,f,,,",
            {"columns": {"rating": "q"}},
            "1 / e: 1=x 2=y",
            {"other_forms": 1},
            {"questions": 1},
        ),
        ("r,q / a--b--1,x / a--b--2,y / a--b,x", {}, "a--b: 1=x 2=y", {"merged": 1}, {}),
        (
            "r,Event Name,Repeat Instrument,Repeat Instance,q"
            " / 1--1,e,f,2,x / 1--2,e,f, 2 ,y / 1--1,e,g,1, / 1,e,g,1,x / 2--1,e,f,,",
            {},
            "1 / e / f / 2: 1=x 2=y / 2 / e / f:",
            {"merged": 1, "other_forms": 1},
            {},
        ),
    ],
    ids=["bookkeeping", "another field", "another event", "dashes in an id", "with labels"],
)
def test_redcaps_rows(read, text, keys, items, left_out, unanalysed):
    found = read(text, XY | keys, tool="redcap")
    assert (found.items(), found.account.left_out, found.account.unanalysed) == (items, left_out, unanalysed)


def notes(*blocks):
    text = " | ".join("RAYYAN-INCLUSION: " + json.dumps(own).replace(": ", "=>") for own in blocks)
    return '"{}"'.format(text.replace('"', '""'))


def test_rayyans_counts_and_lines(read):
    both, later = {"A": "x", "B": "y"}, {"A": "y", "B": "y"}
    text = f"key,decision,notes / 1,z, / 2,z,{notes(both, both, later)} / 3,z,{notes({})} / 4,z,{notes(both)}"
    found = read(text, XY, tool="rayyan", duplicates="last")
    assert (found.items(), found.account.left_out) == ("2: A=y B=y / 4: A=x B=y", {"unscreened": 2, "other_stages": 2})
    assert read(text, XY, tool="rayyan", duplicates="last", categories=["y", "z"]).gives('…"x" in d.csv, line 5.')


@pytest.mark.parametrize(
    ("rows", "questions"),
    [
        ("1,x,u / 1,x,u / 2,x,u / 2,x,u", ["p"]),
        ("1,k,u / 1,k,w / 2,k,u / 2,k,u", ["q"]),
        ('1,"[{""rating"": 4}]",u / 1,"[{""rating"": 4}]",u', ["p"]),
        ('1,"[{""start"": 4}]",x / 1,"[{""start"": 5}]",x', ["q"]),
        ("1,k,u / 1,k,u / ,l,u / ,m,u", []),
        # With one annotation for each task, values that recur.
        ("1,k,u / 2,k,v / 3,l,w / 4,l,w", ["p"]),
        ("1,,u / 2,,u", ["q"]),
    ],
)
def test_the_questions_in_label_studios_table(rows, questions):
    sheet = read_file(File("d.csv", lines(f"id,p,q / {rows}").encode()), Needs())
    assert list(EXPORTS["label_studio"].from_table(sheet, Needs(categories=frozenset("xy"))).questions) == questions


def test_label_studios_own_columns_are_no_questions():
    text = (
        "id,annotator,annotation_id,created_at,updated_at,lead_time,agreement,history,,q / 1"
        + ",1" * 9
        + " / 1"
        + ",2" * 9
    )
    sheet = EXPORTS["label_studio"].from_table(read_file(File("d.csv", lines(text).encode()), Needs()), Needs())
    assert (sheet.questions, sheet.answers) == (("q",), {("questions", "q"): 2})


def test_a_question_is_one_in_any_case_and_the_first_spelling_is_kept(read):
    first, second = (
        task(result("choices", name, choices=["x"]), completed_by=who) for who, name in ((1, "Q"), (2, "q"))
    )
    assert read({"d.jsonl": jsonl(first, second)}, STUDIO).items() == "1: 1=x 2=x"


def test_the_rows_of_json_min_keep_their_order(read):
    rows = [{"id": 1, "annotator": who, "annotation_id": 1, "lead_time": 1, "q": x} for who, x in ("1x", "1y", "2y")]
    assert read({"d.jsonl": jsonl(*rows)}, STUDIO, duplicates="first").items() == "1: 1=x 2=y"


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (
            [rated(2, ("a@example.org", "x"), ("b@example.org", "x"))],
            'a.jsonl: users are numbered here ("1") and go by e-mail in b.jsonl ("a@',
        ),
        ([rated(1, ("a@example.org", "x"))], ""),
    ],
)
def test_a_number_and_an_e_mail_that_share_no_item(read, second, expected):
    files = {"a.jsonl": jsonl(rated(1, (1, "x"))), "b.jsonl": jsonl(*second)}
    assert read(files, STUDIO, ratings="*.jsonl").gives(expected)


def test_a_number_and_an_e_mail_in_one_file_are_two_people(read):
    first = jsonl(rated(1, (1, "x"), ("b@example.org", "x")), rated(2, ("a@example.org", "x"), ("b@example.org", "x")))
    files = {"a.jsonl": first, "b.jsonl": jsonl(rated(3, ("a@example.org", "x"), ("b@example.org", "x")))}
    assert read(files, STUDIO, ratings="*.jsonl").raters == "1 a@example.org b@example.org"


def test_a_member_who_labelled_nothing_is_a_rater_only_if_listed(read):
    files = {"d.csv": "id,annotator,q / 1,a,x / 1,b,y / 1,c, / 1,d,[]"}
    assert read(files, STUDIO).raters == "a b"
    assert read(files, STUDIO, raters=[*"abc"], overlap="partial").raters == "a b c"


def test_ids_that_are_no_counters_may_have_other_content(read):
    files = projects(fields(t="abcde", k="12345"), fields(t="abdce", k="12345"))
    assert read(files, STUDIO, ratings="*.jsonl", columns={"item": "k"}).gives("")
    noted = {
        f"{who}.csv": "key,t,notes / " + " / ".join(f"{at},{who}{at},{notes({who: 'x'})}" for at in range(5))
        for who in "AB"
    }
    assert read(noted, XY, tool="rayyan", ratings=list(noted)).raters == "A B"
    entries = {f"{n}.csv": "r,q,t / " + " / ".join(f"{at}--{n},x,t{n}{at}" for at in range(5)) for n in (1, 2)}
    assert read(entries, XY, tool="redcap", ratings=list(entries), columns={"rating": "q"}).raters == "1 2"


def test_a_wrong_column_beside_rayyans(read):
    text = f"key,notes,year / 1,{notes({'A': 'x', 'B': 'y'})},2020"
    assert read(text, XY, tool="rayyan", columns={"arm": "yaer"}).gives('…no column "yaer". Did you mean "year"?')


def test_a_full_task_may_name_its_annotator(read):
    assert read({"d.jsonl": jsonl(rated(1, (1, "x"), (2, "y")) | {"annotator": 9})}, STUDIO).items() == "1: 1=x 2=y"


def test_a_redcap_id_with_dashes_of_another_entry(read):
    found = read("r,q / 1--1,x / 1--2,y / 1,x / 2--3,x", XY, tool="redcap")
    assert found.gives("d.csv, line 5: the record id ends in neither --1 nor --2")


def test_projects_that_do_not_say_when_they_were_annotated(read):
    files = {f"{n}.csv": f"id,annotator,annotation_id,q / {n},1,1,x / {n},2,2,y" for n in (1, 2)}
    assert read(files, STUDIO, ratings="*.csv").raters == "1 2"
