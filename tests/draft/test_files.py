"""Several files or sheets: what they are called, and whether they are raters, rounds, arms or pieces."""

import json
import zipfile
from pathlib import Path

import pytest

from interjuge import InputError
from interjuge.draft.parts import Parts
from tests.draft.made import ids, pair, rater, table, titled
from tests.draft.test_rows import rows, workbook

A, B = pair(0.6, 40)
IDS = ids(40)


def parts(names):
    paths = [Path(f"{name}.csv") for name in names.split()]
    return Parts([table({"v": "x"})] * len(paths), paths)


@pytest.mark.parametrize(
    ("files", "names"),
    [
        ("coding-ana coding-ben", "ana ben"),
        ("ana_done ben_done", "ana ben"),
        ("anna anne", "anna anne"),
        ("coder_1 coder_2", "coder_1 coder_2"),
        ("coder_a coder_2", "coder_a coder_2"),
        ("ana/d ben/D", "ana ben"),
        ("u/a u/b v/a", "u_a u_b v_a"),
        ("a.1 a.2", "R1 R2"),
    ],
)
def test_the_names_of_files(files, names):
    assert parts(files).names == names.split()


@pytest.mark.parametrize(
    ("files", "owners", "levels"),
    [
        ("ann_t1 ann_t2 bob_t1 bob_t2", "ann ann bob bob", "t1 t2 t1 t2"),
        ("pre_ann post_ann pre_bob post_bob", "ann ann bob bob", "pre post pre post"),
        ("b1_coder1 b2_coder1 b1_coder2 b2_coder2", "coder1 coder1 coder2 coder2", "b1 b2 b1 b2"),
        ("ann_day_1 ann_week_2 bob_day_1 bob_week_2", "ann ann bob bob", "day_1 week_2 day_1 week_2"),
        ("ann_t1 bob_t2", "ann_t1 bob_t2", ""),
        ("ann_t1 ann_t2 bob_t1 bob_t2 cy", "ann_t1 ann_t2 bob_t1 bob_t2 cy", ""),
    ],
)
def test_names_of_a_rater_and_an_occasion(files, owners, levels):
    own = parts(files)
    assert (" ".join(own.owners), " ".join(own.crossed[1]) if own.crossed else "") == (owners, levels)


@pytest.mark.parametrize(
    ("files", "pattern"),
    [
        *((f"{word}1 {word}2", f"{word}{{round}}.csv") for word in ("round", "Tour_", "wave-", "vague", "rounds/")),
        ("round1/wave1 round2/wave1", "round{round}/wave1.csv"),
        ("a_round1 b_round2", None),
        ("round1", None),
    ],
)
def test_the_pattern_of_rounds(files, pattern):
    assert parts(files).round_pattern == (pattern and Path(pattern))


def own_files(names="ann|bob", kappa=0.6, items=40, **others):
    return titled(names, [{"id": ids(items), "v": own} | others for own in pair(kappa, items)])


def by_row(names, kappa, items):
    return titled(names, [{"v": own} for own in pair(kappa, items)])


def two_columns(titles, within, between=0.6):
    """In each file, the two columns have a kappa of `within`."""
    first, second = pair(between)
    flips = round(50 * (1 - within))
    other = [[("xy".replace(x, "") if n >= 100 - flips else x) for n, x in enumerate(own)] for own in (first, second)]
    return {
        name: {"id": ids(100)} | titled(titles, cells)
        for name, *cells in zip(("ann", "bob"), (first, second), other, strict=True)
    }


@pytest.mark.parametrize(
    ("tables", "is_taken"),
    [
        (own_files(kappa=0.3), True),
        (own_files(kappa=0.1), False),
        (own_files("coder1|coder2", 0), True),
        (own_files("coder1|bob", 0), False),
        *((own_files(names), False) for names in ("pre|post", "q1|q2", "fluency|bob")),
        (own_files("nurse_pre|doctor_post"), True),
        (own_files(kappa=1, items=50), True),
        (own_files(kappa=1, items=52), False),
        (by_row("ann|bob", 0.6, 10), True),
        (by_row("ann|bob", 0.4, 10), False),
        (two_columns("tone|size", 0.48), True),
        (two_columns("tone|size", 0.52), False),
        (two_columns("tone|size", 0.36, 0.4), True),
        (two_columns("tone|size", 0.44, 0.4), False),
        (two_columns("A|B", 0.28), True),
        (two_columns("A|B", 0.32), False),
        (two_columns("ana|ben", 0.4, 0.9), False),
        (two_columns("nurse|doctor", 0), False),
        (two_columns("nurse|size", 0), True),
    ],
)
def test_files_that_are_taken_for_raters(drafted, tables, is_taken):
    found = drafted(**tables)
    assert (not found.asks and "Shape: one file for each rater" in found.text) is is_taken


def test_the_keys_of_files_without_ids(drafted):
    found = drafted(**by_row("ann|bob", 0.6, 40))
    assert "The items come in the same order for every rater." in found.text
    assert {key: found.keys[key] for key in ("ratings", "pair_by", "columns")} == {
        "ratings": {"ann": "ann.csv", "bob": "bob.csv"},
        "pair_by": "row",
        "columns": {"rating": "v"},
    }
    with pytest.raises(InputError, match=r"^ann\.csv: cannot tell which columns hold ratings, among \"v\""):
        drafted(ann={"v": A}, bob={"v": B[1:]})


def test_the_file_of_the_truth_is_the_reference(drafted):
    keys = drafted(**own_files(), gold={"id": IDS, "v": A}, final={"id": IDS, "v": A}).keys
    assert (keys["reference"], list(keys["ratings"])) == ("gold", ["ann", "bob", "gold"])


@pytest.mark.parametrize(("others", "rating"), [({}, None), ({"text": IDS}, "$C")])
def test_ratings_under_a_title_of_each_file(drafted, others, rating):
    keys = drafted(ann={"id": IDS, **others, "mine": A}, bob={"id": IDS, **others, "ours": B}).keys
    assert keys["columns"].get("rating") == rating


@pytest.mark.parametrize(
    ("title", "first", "second", "asks"),
    [
        ("patient", IDS, ids(40, 40), True),
        ("pair_id", IDS, ids(40, 40), True),
        ("patient", IDS, [""] * 40, False),
        ("worker_id", ["w1"] * 40, ["w2"] * 40, False),
    ],
)
def test_files_of_other_items_are_not_paired_by_row_unasked(drafted, title, first, second, asks):
    assert drafted(north={title: first, "v": sorted(A)}, south={title: second, "v": [*sorted(A)[1:], "y"]}).asks is asks


def test_files_of_pairs_keep_their_raters(drafted):
    found = drafted(u={"id": IDS, "A": A, "B": B}, v={"id": ids(40, 40), "A": A, "C": B})
    assert found.keys["raters"] == ["A", "B", "C"]


def test_a_raters_name_is_a_whole_word_of_a_title(drafted):
    own = {
        name: {"id": IDS, "annex": ["z"] * 40, f"{name.title()} tone": one} for name, one in (("ann", A), ("bob", B))
    }
    found = drafted(**own)
    assert (found.keys["columns"]["rating"], '# Columns not used: "annex".' in found.text) == ("{rater} tone", True)


def test_occasions_that_may_not_be_rounds(drafted):
    cells = [rater(4, 40, start=n) for n in (0, 4, 8, 12)]
    assert drafted(**titled("ann_ct|bob_ct|ann_mri|bob_mri", [{"id": IDS, "v": own} for own in cells])).asks
    keys = drafted(**titled("ann_pre|bob_pre|ann_post|bob_post", [{"id": IDS, "v": own} for own in cells])).keys
    assert keys["rounds"] == {
        at: {"ratings": {who: f"{who}_{at}.csv" for who in ("ann", "bob")}} for at in ("pre", "post")
    }


def whole(start=0, wrong=0):
    return {"id": ids(40, start), "rater1": rater(wrong, 40), "rater2": rater(8, 40, start=20 + wrong)}


def test_pieces_of_one_table(drafted):
    assert drafted(north=whole(), south=whole(40)).keys["ratings"] == ["north.csv", "south.csv"]


def test_files_with_the_same_items_are_rounds_or_arms(drafted):
    found = drafted(may=whole(), june=whole(0, 2))
    assert [words.rpartition('"june" ')[2] for words in found.alternatives] == [
        "are rounds.",
        "are groups of items, each with its own results.",
    ]
    assert "\nrounds:\n  may: may.csv\n  june: june.csv\n" in found.keep("are rounds").text


def test_rounds_whose_files_make_no_pattern(drafted):
    keys = drafted(**{"Round 1": whole(), "round_2": whole(0, 2)}).keys
    assert (keys["rounds"], "ratings" in keys) == ({"Round 1": "Round 1.csv", "round_2": "round_2.csv"}, False)


def test_sheets_that_are_rounds_or_arms(drafted):
    text = drafted(workbook(wave1=rows(**whole()), wave2=rows(**whole(0, 2)))).keep("are rounds").text
    assert '\nsheet: "{round}"\n' in text
    assert "\nrounds: [wave1, wave2]\n" in text
    long = [rows(id=ids(n, 99 * n) * 2, rater="a" * n + "b" * n, v=A[:n] + B[:n]) for n in (40, 38)]
    text = drafted(workbook(north=long[0], south=long[1])).keep("groups of items").text
    assert '\nsheet: "{arm}"\narms: [north, south]\n' in text


def test_long_files_with_the_same_raters_and_items_may_be_arms(drafted):
    own = {"id": IDS * 2, "annotator_id": "a" * 40 + "b" * 40}
    found = drafted(ct=own | {"v": A + B}, mri=own | {"v": rater(2, 40, start=30) + B})
    assert found.keep("groups of items").run().analysis(arm="ct").result.estimate == pytest.approx(0.6)


def test_sheets_that_each_hold_one_name_are_those_raters(drafted):
    sheets = {name: rows(id=IDS, coder=[name] * 40, v=own) for name, own in (("Ana", A), ("Ben", B))}
    assert drafted(workbook(**sheets)).keys["sheet"] == "{rater}"


def test_of_several_workbooks_the_sheets_of_one_name_go_together(drafted):
    paths = []
    for name, own in (("ann", A), ("bob", B)):
        paths.append(workbook(list=rows(id=IDS * 2), coding=rows(id=IDS, v=own))[0].rename(f"{name}.xlsx"))
    assert drafted(paths).keys["sheet"] == "coding"


def test_a_file_given_twice_is_read_once(drafted):
    drafted(whole())
    assert drafted([Path("d.csv")] * 2).keys["ratings"] == "d.csv"


def studio(numbers, labels, user=1, **fields):
    """A Label Studio project as CSV."""
    own = {"id": numbers, "annotation_id": range(40), "annotator": [user] * 40, "lead_time": [1.5] * 40}
    return own | {"choice": labels} | fields


@pytest.mark.parametrize(
    ("second", "item", "ratings"),
    [
        (studio(range(40), B, 2, text=IDS), None, ["ana.csv", "ben.csv"]),
        (studio(range(40), B, 1, text=IDS), None, {"ana": "ana.csv", "ben": "ben.csv"}),
        (studio(range(40, 80), B, 2, text=IDS), "text", ["ana.csv", "ben.csv"]),
        (studio(range(39, -1, -1), B, 2, text=IDS), "text", ["ana.csv", "ben.csv"]),
        (studio(range(40), B, 2, text=ids(40, 40)), None, ["ana.csv", "ben.csv"]),
    ],
)
def test_the_items_and_raters_of_two_projects(drafted, second, item, ratings):
    keys = drafted(ana=studio(range(40), A, text=IDS), ben=second).keys
    assert (keys["columns"].get("item"), keys["ratings"]) == (item, ratings)


def test_a_field_titled_as_an_id_names_the_items_of_two_projects(drafted):
    fields = {"text": IDS, "doc": ids(40, 100)}
    keys = drafted(ana=studio(range(40), A, **fields), ben=studio(range(40, 80), B, 2, **fields)).keys
    assert keys["columns"]["item"] == "doc"


def test_doccanos_archive(drafted):
    with zipfile.ZipFile("d.zip", "w") as archive:
        for name, labels in (("ann", A), ("bob", B)):
            records = ({"id": n, "text": f"t{n}", "label": [own], "Comments": []} for n, own in enumerate(labels))
            archive.writestr(f"{name}.jsonl", "\n".join(map(json.dumps, records)))
    found = drafted([Path("d.zip")])
    assert (found.keys["tool"], found.keys["ratings"], found.value()) == ("doccano", "d.zip", pytest.approx(0.6))
    assert "not used" not in found.text.replace('not used: "text"', "")


@pytest.mark.parametrize("name", ["d.json", "d.jsonl", "d.ndjson"])
def test_typed_remarks_are_no_ratings_of_an_export(drafted, name):
    records = [
        {"id": n, "responses": {"tone": [{"user_id": who, "value": own[n]} for who, own in (("a", A), ("b", B))]}}
        for n in range(40)
    ]
    for record in records:
        record["responses"]["why"] = [{"user_id": who, "value": f"{who} {record['id']}"} for who in "ab"]
    Path(name).write_text("\n".join(map(json.dumps, records)))
    keys = drafted([Path(name)]).keys
    assert (keys["tool"], keys["columns"]) == ("argilla", {"rating": "tone"})


def test_ids_need_no_title_nor_the_same_order(drafted):
    found = drafted(ann={"thing": IDS, "V": A}, bob={"Thing": IDS[::-1], "v": B[::-1]})
    assert (found.keys["columns"], "pair_by" in found.keys) == ({"item": "thing", "rating": "V"}, False)


def test_batches_are_listed_under_their_rater(drafted):
    halves = {"b1": slice(20), "b2": slice(20, None)}
    tables = {
        f"{who}_{n}": {"id": IDS[at], "v": own[at]} for who, own in (("ann", A), ("bob", B)) for n, at in halves.items()
    }
    assert drafted(**tables).keys["ratings"] == {who: [f"{who}_b1.csv", f"{who}_b2.csv"] for who in ("ann", "bob")}


def test_sheets_are_named_only_where_one_of_several_is_read(drafted):
    paths = workbook(Ana=rows(id=IDS, code=A), Ben=rows(ID=IDS, Code=B), notes=[["Read me"]])
    found = drafted(paths)
    assert (found.keys["ratings"], found.keys["sheet"], "This is the sheet" in found.text) == (
        "d.xlsx",
        "{rater}",
        False,
    )
    assert "This is the sheet" not in drafted(workbook(data=rows(**whole())), sheet="data").text


def test_of_workbooks_whose_sheets_differ_the_longest_go_together(drafted):
    paths = [
        workbook(**{f"{name} notes": rows(id=IDS[:3]), f"{name} coding": rows(id=IDS, v=own)})[0].rename(f"{name}.xlsx")
        for name, own in (("ann", A), ("bob", B))
    ]
    assert drafted(paths).value() == pytest.approx(0.6)


def test_a_file_that_cannot_be_read_is_refused_as_a_run_refuses_it(drafted):
    drafted(whole())
    Path("e.csv").write_text("")
    with pytest.raises(InputError, match=r"^e\.csv: the file is empty"):
        drafted([Path("d.csv"), Path("e.csv")])


def test_a_question_on_which_an_exports_raters_all_agree_is_kept(drafted):
    def record(n):
        answers = {"tone": (A[n], B[n]), "source": ("uuvv"[n % 4],) * 2}
        own = {
            q: [{"user_id": who, "value": x} for who, x in zip("ab", given, strict=True)]
            for q, given in answers.items()
        }
        return {
            "id": n,
            "_server_id": "s",
            "status": "done",
            "inserted_at": "then",
            "updated_at": "now",
            "responses": own,
        }

    Path("d.json").write_text(json.dumps(list(map(record, range(40)))))
    found = drafted([Path("d.json")])
    assert (list(found.keys["variables"]), "not used" in found.text) == (["tone", "source"], False)


def test_an_export_without_its_ids(drafted):
    with pytest.raises(InputError, match="cannot tell which columns"):
        drafted({name: own for name, own in studio(range(40), A).items() if name != "id"})


def test_variables_lose_the_raters_name(drafted):
    tables = {who: {"id": IDS, f"tone ({who})": own, f"{who}_size": own[::-1]} for who, own in (("ann", A), ("bob", B))}
    assert list(drafted(**tables).keys["variables"]) == ["tone", "size"]


def test_files_without_titles_keep_that_key(drafted):
    def text(own):
        return "".join(f"{n + 10},{x}\n" for n, x in enumerate(own))

    found = drafted(ann=text(A), bob=text(B))
    assert (found.keys["header_rows"], found.keys["columns"]["rating"]) == ("0", "$B")


def test_a_column_that_one_file_lacks_is_no_variable(drafted):
    tables = titled("ann|bob|cy", [{"id": IDS, "v": rater(4, 40, start=n)} for n in (0, 4, 8)])
    for name, own in (("ann", A), ("bob", B)):
        tables[name] |= {"mood": [x * 2 for x in own]}
    assert drafted(**tables).keys["columns"] == {"item": "id", "rating": "v"}


def test_rounds_that_only_the_folders_name(drafted):
    found = drafted(**{"round1/d": whole(), "round2/d": whole(40)})
    assert found.keys["ratings"] == "round{round}/d.csv"


def test_an_id_of_the_file_beside_that_of_the_item(drafted):
    tables = {
        who: {"patient": IDS, "row_id": ids(40, start), "v": own}
        for who, start, own in (("ann", 100, A), ("bob", 200, B))
    }
    assert drafted(**tables).keys["columns"] == {"item": "patient", "rating": "v"}


def test_a_title_of_its_own_in_each_file_makes_them_raters_even_in_rounds(drafted):
    found = drafted(round1={"id": IDS, "mine": A}, round2={"id": IDS, "ours": B})
    assert found.keys["ratings"] == {"round1": "round1.csv", "round2": "round2.csv"}


def test_files_that_agree_far_better_than_their_columns_are_only_raters(drafted):
    found = drafted(**two_columns("tone|size", 0.36, 0.9))
    assert (found.asks, list(found.keys["variables"])) == (False, ["tone", "size"])


def test_two_untitled_facts_are_no_id_where_the_rows_line_up(drafted):
    facts = {"ward": [f"w{n % 8}" for n in range(40)], "bed": [f"b{n // 8}" for n in range(40)]}
    assert drafted(ann=facts | {"v": A}, bob=facts | {"v": B}).keys["pair_by"] == "row"


def test_an_export_says_its_tool_and_gives_no_hints(drafted):
    found = drafted(
        {name: [*own, *own] for name, own in studio(range(40), A, ward="uuvv" * 10).items()}
        | {"annotator": sorted("12" * 40), "choice": A + B}
    )
    assert "# Shape: a tool's export. It comes from label_studio. The ratings" in found.text
    assert "To split" not in found.text


def test_projects_of_one_user_with_other_tasks_stay_that_users(drafted):
    found = drafted(ana=studio(range(40), A, text=IDS), ben=studio(range(40, 80), B, text=ids(40, 40)))
    assert found.keys["ratings"] == ["ana.csv", "ben.csv"]


def test_of_two_possible_readings_that_which_agrees_comes_first(drafted):
    found = drafted(titled("Q1|Q2", pair(0, 40, "uv")) | titled("pre|post", (A, B)))
    assert '"pre", "post"' in found.alternatives[0]


def test_a_sheet_is_not_among_those_that_it_leaves(drafted):
    found = drafted(workbook(notes=[["Read me"], ["first"]], data=rows(**whole())))
    assert ('This is the sheet "data".' in found.text, '# Sheets not used: "notes".' in found.text) == (True, True)
