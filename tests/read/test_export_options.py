"""Exports in several files, in other formats, and with the keys that any study may have."""

import io
import json
import zipfile

import pandas as pd
import polars as pl
import pyreadstat
import pytest

import interjuge
from tests.read.loading import SCORES, XY, jsonl
from tests.read.test_screening_exports import block, table
from tests.read.test_tool_records import STUDIO, logged, parquet, rated, responses, result, sessions
from tests.read.workbooks import Page, by_xlsxwriter
from tests.support import study, write

BOXES = 'the answers under "{}" are spans, regions or boxes.…{}'
CHOOSE = 'For another question, choose among "q", "p" with `columns.rating`.'


def answered(number, *results, **data):
    made = [{"completed_by": who, "result": results} for who in (1, 2)]
    return {"id": number, "data": data, "annotations": made}


def test_the_regions_that_the_study_asks_for_are_the_ones_refused(read):
    results = [result("labels", "r"), result("labels", "s"), *(result("rating", name, rating=1) for name in "qp")]
    assert read({"d.jsonl": jsonl(answered(1, *results))}, STUDIO, columns={"rating": "S"}).gives(
        "d.jsonl: " + BOXES.format("s", CHOOSE)
    )


def test_the_member_who_marked_regions_is_named(read):
    def member(**more):
        return jsonl({"id": 1, "label": ["x"], "Comments": [], **more})

    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, more in (("m10", {}), ("m9", {"bbox": [[1, 2, 3, 4]]}), ("m2", {})):
            archive.writestr(f"{name}.jsonl", member(**more))
    files, keys = {"d.zip": out.getvalue()}, XY | {"tool": "doccano"}
    assert read(files, keys).items() == "1: m2=x m9=x m10=x"
    assert read(files, keys, columns={"rating": "bbox"}).gives(
        "m9.jsonl: " + BOXES.format("bbox", 'choose among "label" with')
    )


def test_a_file_that_is_one_task_is_not_a_list_of_its_annotations(read):
    task = {key: own for key, own in rated(0, (1, "x"), (2, "y"), k="t").items() if key != "id"}
    assert read({"d.json": json.dumps(task).encode()}, STUDIO, columns={"item": "k"}).items() == "t: 1=x 2=y"


def test_the_decimal_mark_of_an_export(read):
    text = 'id,annotator,q / 1,a,"1,200" / 1,b,950'
    for mark, score in (("comma", 1.2), ("point", 1200)):
        assert read(text, SCORES, tool="label_studio", decimal=mark).items() == f"1: a={score} b=950"


@pytest.mark.parametrize("escaped", [False, True])
@pytest.mark.parametrize("comma", [",", ", "])
@pytest.mark.parametrize("end", ["", ",,"], ids=["", "trailing separators"])
def test_a_path_however_label_studios_table_writes_it(read, escaped, comma, end):
    path = json.dumps(["félin", "chat"], ensure_ascii=escaped, separators=(comma, ":")).replace('"', '""')
    text = f'id,annotator,q / 1,a,"{path}" / 1,b,chien{end}'
    assert read(text, STUDIO, categories=["félin > chat", "chien"]).items() == "1: a=félin > chat b=chien"


def test_a_field_with_a_questions_name_is_no_context(tmp_path):
    files = {
        f"{who}.jsonl": jsonl(*(rated(n, (who, label), q=f"guess {n}", k=n, site=f"s{n}") for n in range(4)))
        for who, label in ((1, "x"), (2, "y"))
    }
    found = study(tmp_path, files, **STUDIO, ratings=[*files]).listings["open"]
    assert (found.titles[:4], found.rows[1][:4]) == (["Item", "k", "site", "1"], ("1", "1", "s1", "x"))


def test_a_field_that_the_study_reads_is_not_shown_again(tmp_path):
    files = {"d.jsonl": jsonl(rated(1, (1, "x"), (2, "y"), k="t", site="north", a=1, b=2, c=3, d=4))}
    found = study(tmp_path, files, **STUDIO, ratings="d.jsonl", columns={"item": "k", "arm": "site"})
    assert found.listings["open"].titles[:6] == ["Item", "Arm", "a", "b", "c", "1"]


def test_rayyans_workbook_shows_the_titles(tmp_path):
    rows = [[f"k{n}", "long", f"Title {n}", block(A="x", B=label)] for n, label in enumerate("xy")]
    config = write(tmp_path, table(["key", "abstract", "title", "notes"], rows), **XY, ratings="e.csv", tool="rayyan")
    assert interjuge.run(config, outputs="xlsx").listings["open"].rows[0][:5] == (
        ("k1", "Title 1", "x", "y", "e.csv:3")
    )


@pytest.mark.parametrize(
    "note",
    [
        "RAYYAN-INCLUSION:\xa0{“A”=>“x”,\xa0“B\\#2”=>“y”}",
        'RAYYAN-INCLUSION : { "A": "x", "B#2" : "y" }',
        'RAYYAN-INCLUSION: {"A" => "x", "B\\#2" => "y"} | RAYYAN-LABELS: {"C"=>"x"}',
    ],
)
def test_rayyans_decisions_as_other_programs_leave_them(read, note):
    files = {"e.csv": table(["key", "notes"], [[1, note]])["e.csv"].encode()}
    assert read(files, XY, tool="rayyan").items() == "1: A=x B#2=y"


def test_the_first_and_the_last_of_rayyans_screenings(read):
    notes = [" | ".join(block(A=a, B=b) for a, b in own.split()) for own in ("xy xx yy", "yx")]
    files = {"e.csv": table(["key", "notes"], list(enumerate(notes)))["e.csv"].encode()}
    found = [read(files, XY, tool="rayyan", duplicates=kept).items() for kept in ("first", "last")]
    assert found == ["0: A=x B=y / 1: A=y B=x", "0: A=y B=y / 1: A=y B=x"]
    assert read(files, XY, tool="rayyan").gives("e.csv, line 2: the notes hold several")


def test_redcaps_cells_that_are_numbers_keep_their_rows_and_columns(read):
    rows = [["r", "p", "q"], ["1", 9, "9"], ["1--1", "a", 1.125], ["1--2", "a", "1.125"], ["2--1", 1, "2,5"]]
    files = {"d.xlsx": by_xlsxwriter(Page([*rows, ["2--2", 1, 2.375]]))}
    found = read(files, SCORES, tool="redcap", columns={"rating": "q"}, decimal="comma")
    assert found.items() == "1: 1=1.125 2=1125 / 2: 1=2.5 2=2.375"


def test_redcaps_value_labels_keep_their_column(tmp_path, read):
    for name, labels in (("a", {1: "low", 2: "high"}), ("b", {1: "high", 2: "low"})):
        entries = pd.DataFrame({"r": [f"{name}--1", f"{name}--2"], "q": [1, 2]})
        pyreadstat.write_sav(entries, tmp_path / f"{name}.sav", variable_value_labels={"q": labels})
    found = read({}, {"categories": [1, 2]}, ratings="*.sav", tool="redcap", columns={"rating": "q"})
    assert found.gives("b.sav…has the code…here, and…in a.sav")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("1--1,e,x,u / 1--2,e,y,u / 1,e / 2--1,e,x,u / 2--2,e,x,u", "1 / e: 1=x 2=y / 2 / e: 1=x 2=x"),
        ("1,e,x,u / 1--1,e,x,u / 1--2,e / 2--1,e,x,u / 2--2,e,x,u", "d.csv, line 4: fewer fields"),
        ("1--1,e,x,u / 1--2,e,y,u / 1--1,f,,u / 1--2,f,,u / 1,f,x,u", "1 / e: 1=x 2=y"),
    ],
    ids=["a short merged row", "a short entry", "an event that only the merger fills"],
)
def test_redcaps_merged_rows_say_nothing_of_the_entries(read, rows, expected):
    assert read(f"r,redcap_event_name,q,p / {rows}", XY, tool="redcap", columns={"rating": "q"}).gives(expected)


def test_a_redcap_event_in_which_any_variable_is_filled_holds_items(read):
    text = "r,redcap_event_name,q,p / 1--1,e,x, / 1--2,e,y, / 1--1,f,,y / 1--2,f,,y / 1--1,g,,"
    found = read(text, XY, tool="redcap", variables=["q", "p"])
    assert (found.items(0), found.items(1)) == ("1 / e: 1=x 2=y / 1 / f:", "1 / e: / 1 / f: 1=y 2=y")
    assert found.account.left_out == {"other_forms": 1}


def test_argillas_questions_with_other_users_and_statuses(read):
    def given(*answers):
        return [dict(zip(("user_id", "value", "status"), own.split(), strict=True)) for own in answers]

    content = parquet(
        id=[7, 8, 9],
        p=[None, given("a x submitted", "b y submitted", "c x discarded"), given("b y submitted", "a y submitted")],
        q=[given("a y submitted", "b x submitted"), given("b x submitted", "a x draft"), given("a x submitted")],
    )
    found = read({"d.pq": content}, XY, tool="argilla", variables=["p", "q"])
    assert found.items(0) == "7: / 8: a=x b=y / 9: a=y b=y"
    assert found.items(1) == "7: a=y b=x / 8: b=x / 9: a=x"
    assert found.account.left_out == {"drafts": 1, "skipped": 1}


def test_argillas_suggestions_of_every_question_are_counted(read):
    features = {"info": {"features": {"p.suggestion": {"names": ["x", None, "y"]}}}}
    columns = {
        "id": range(5),
        "q": [responses(a="x", b="y")] * 5,
        "p.suggestion": [-1, 0, 1, 2, None],
        "q.suggestion": [-1, 1, None, None, None],
        "q.suggestion.score": [0.5] * 5,
        "suggestions": [{"r": "x", "s": "y"}, {"r": None, "s": "y"}, None, None, None],
    }
    pl.DataFrame(columns).write_parquet(out := io.BytesIO(), metadata={"huggingface": json.dumps(features)})
    assert read({"d.pq": out.getvalue()}, XY, tool="argilla").account.left_out == {"predictions": 2 + 2 + 3}


def test_a_user_is_compared_between_every_two_of_a_few_exports(read):
    files = {"a.jsonl": logged(0, (5, "05:00")), "b.jsonl": jsonl(rated(10, (1, "x"), (12, "y")))}
    files["c.jsonl"] = logged(20, (6, "01:00"))
    assert read(files, STUDIO, ratings="*.jsonl", overlap="partial").gives(
        'a.jsonl: the user "1" is here and in c.jsonl'
    )


def test_users_whom_the_config_does_not_list_raise_no_doubt(read):
    files = {"a.jsonl": logged(0, (1, "05:00")), "b.jsonl": logged(10, (1, "06:00"))}
    files["c.jsonl"] = jsonl(rated(0, (12, "x")), rated(10, (2, "x")))
    assert read(files, STUDIO, ratings="*.jsonl", raters=[2, 12]).items() == "0: 2=y 12=x / 10: 2=x 12=y"


def test_a_number_and_an_e_mail_that_are_both_listed_are_two_people(read):
    files = {
        "a.jsonl": jsonl(rated(1, (1, "x"), ("kim", "x"))),
        "b.jsonl": jsonl(rated(2, ("a@b.org", "x"), ("kim", "y"))),
    }
    found = read(files, STUDIO, ratings="*.jsonl", raters=[1, "a@b.org", "kim"])
    assert found.items() == "1: 1=x kim=x / 2: a@b.org=x kim=y"


def test_another_column_of_an_export_may_name_the_raters(read):
    text = "id,annotator,name,q / 1,1,ann,x / 1,2,bob,y / 2,3,ann,y / 2,2,bob,y"
    assert read(text, STUDIO, columns={"rater": "name", "rating": "q"}).items() == "1: ann=x bob=y / 2: ann=y bob=y"


def test_an_export_as_a_data_frame_is_checked_like_a_file():
    def refused(given, **keys):
        with pytest.raises(interjuge.InputError) as error:
            interjuge.analyze(pl.DataFrame(given), **STUDIO, **keys)
        return str(error.value)

    given = {"id": [1, 1], "annotator": ["a", "b"], "q": ["x", "z"], "r": ['[{"x": 1}]', None]}
    assert '"z" in the data frame, row 2.' in refused(given, columns={"rating": "q"})
    assert 'the answers under "r" are spans, regions or boxes' in refused(given, columns={"rating": "r"})


def test_only_argillas_responses_are_counted_as_not_analysed(read):
    content = parquet(id=[7, 8], q=[responses(a="x", b="y")] * 2, p=[None, responses(b="u")])
    assert read({"d.pq": content}, XY, tool="argilla", columns={"rating": "q"}).account.unanalysed == {"questions": 1}


def test_rayyans_own_columns_give_way_to_those_of_its_notes(read):
    rows = [[1, "kim", "z", block(A="x", B="y")]]
    files = {"e.csv": table(["key", "Reviewer", "Decision", "notes"], rows)["e.csv"].encode()}
    assert read(files, XY, tool="rayyan", columns={"item": "$A"}).items() == "1: A=x B=y"


def test_the_names_offered_lose_the_longer_of_two_datasets(read):
    files = sessions("ner-ann:1 ner-bob:1 ner-v2-ann:1 ner-v2-cy:1")
    assert read(files, XY, tool="prodigy").gives('0.jsonl: the sessions…raters: ["ann", "bob", "cy"]')


def test_what_prodigy_only_displays_is_no_column(read):
    bulky = {"options": [{"id": "x"}], "tokens": [{"text": "t"}], "config": {"style": 1}, "image": "data:"}
    decision = {"_input_hash": 1, "_session_id": "s", "text": "t", "answer": "accept", "accept": ["x"], **bulky}
    assert read({"d.jsonl": jsonl(decision)}, XY, tool="prodigy", columns={"arm": "z"}).gives(
        '…Its columns are "_input_hash", "_session_id", "text", "item", "annotator", "accept".'
    )
