"""Cells and rows: ragged rows, stray quotes, notes, blanks, ids that are none, and damaged bytes."""

import hashlib
import json
import random

import pytest
from pytest import approx

import interjuge
from interjuge.read.scan import Scanner
from tests.read.test_forms import xlsx
from tests.support import csv_text, frame, plain_kappa, refusal, study, two_readers

A, B = two_readers()
KAPPA = approx(plain_kappa(A, B))
ROWS = [[n, a, b] for n, (a, b) in enumerate(zip(A, B, strict=True), 1)]
CLEAN = csv_text(["id", "a", "b"], ROWS)
WIDE = {"ratings": "d.csv", "raters": ["a", "b"], "columns": {"item": "id"}, "categories": ["yes", "no"]}
SCORES = WIDE | {"categories": None, "type": "continuous"}


def measured(header, line, tail):
    """Twenty ordinary rows with that tail, and this line as line 7."""
    lines = [f"{n},{10 + n / 4},{11 + n % 5 / 2}{tail}" for n in range(1, 21)]
    return {"d.csv": "\n".join([header, *lines[:5], line, *lines[6:]]) + "\n"}


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (measured("id,a,b,note", "6,18,6,18.6,", ","), "line 7: more fields"),
        (measured("id,a,b,note,x", "6,18,6,18.6,,", ',"p,\tq",'), "line 7: more fields"),
        (measured("id,a,b", "6,18,6,", ""), "line 7: more fields"),
        (measured("id,a,b,", "6,18,6,18.6", ","), "line 7: more fields"),
        (measured("id,a,b", "6,18.6", ""), "line 7: fewer fields"),
        (measured("id,a,b,age", "6,18.6,44", ",51"), "line 7: fewer fields"),
        ({"d.csv": 'id,note,a,b\n1,"two,\nlines",1,2\n2,n,3\n3,n,4,4\n'}, "line 4: fewer fields"),
    ],
)
def test_rows_whose_cells_may_have_slipped(tmp_path, files, said):
    assert said in refusal(tmp_path, files, **SCORES)
    assert study(tmp_path, **SCORES, confirmed="row_lengths").analysis().n.paired >= 2


def test_row_names_without_a_title(tmp_path):
    files = {"d.csv": measured("a,b,note", "6,12,13,", ",")["d.csv"]}
    assert "as when R writes row names" in refusal(tmp_path, files, **SCORES | {"columns": None})


@pytest.mark.parametrize(
    ("header", "tail"),
    [
        ("id,a,b,note", lambda n: ",seen" * (n % 7 == 0)),
        ("id,a,b", lambda n: ","),
        ("id,a,b,,", lambda n: ""),
        ("id,a,b,note", lambda n: ",seen" * (n != 9)),
    ],
)
def test_fields_dropped_or_added_at_the_end_do_no_harm(tmp_path, header, tail):
    text = header + "\n" + "".join(f"{n},{a},{b}{tail(n)}\n" for n, a, b in ROWS)
    assert study(tmp_path, {"d.csv": text}, **WIDE).analysis().result.estimate == KAPPA


@pytest.mark.parametrize("column", [1, 3])
@pytest.mark.parametrize("marked", [(10, 11), (10, 14), (10, 11, 12, 13)])
@pytest.mark.parametrize("before", [0, 90_000])
def test_ditto_marks_hide_no_row(tmp_path, column, marked, before):
    rows = [[f"x{n}", "yes", "no"] for n in range(before)] + ROWS
    rows = [[*row[:column], '"' if n - before in marked else "fine", *row[column:]] for n, row in enumerate(rows)]
    header = ["id", "a", "b"]
    header.insert(column, "note")
    assert f"{before + 12}" in (message := refusal(tmp_path, {"d.csv": csv_text(header, rows)}, **WIDE))
    assert "a cell opens with a quote" in message


def test_quotes_within_cells_lose_no_row_of_a_large_file(tmp_path):
    rows = [[n, "yes", "no", '5" nail' if n in (80_000, 95_000) else "fine"] for n in range(100_000)]
    assert study(tmp_path, {"d.csv": csv_text(["id", "a", "b", "note"], rows)}, **WIDE).analysis().n.paired == 100_000


def test_quotes_that_are_plain_text(tmp_path):
    def files(text):
        return {"d.csv": csv_text(["id", "text", "a", "b"], [[n, text if n == 5 else "t", a, b] for n, a, b in ROWS])}

    assert "line 6: a cell opens with a quote" in refusal(tmp_path, files('"Great film'), **WIDE)
    assert study(tmp_path, **WIDE, confirmed="quotes").analysis().result.estimate == KAPPA
    assert study(tmp_path, files('"Great" film'), **WIDE).analysis().result.estimate == KAPPA


def test_text_on_several_lines_is_no_swallowed_row(tmp_path):
    rows = [[n, '"Well, no, he said,\nand yes, she said"', a, b] for n, a, b in ROWS]
    files = {"d.csv": csv_text(["id", "text", "a", "b"], rows)}
    assert study(tmp_path, files, **WIDE).analysis().result.estimate == KAPPA


@pytest.mark.parametrize("mark", ["NA", "N/A", "#N/A", "null", '""""', "〃"])
def test_marks_that_are_no_id(tmp_path, mark):
    files = {"d.csv": CLEAN + f"{mark},yes,no\n"}
    assert "line 42: a rating, but no item id" in refusal(tmp_path, files, **WIDE)
    assert study(tmp_path, **WIDE, confirmed="ids").analysis().n.paired == 41
    assert study(tmp_path, {"d.csv": CLEAN + f"{mark},NA,NA\n"}, **WIDE).analysis().n.items == 40


def test_a_ditto_mark_is_no_arm(tmp_path):
    files = {"d.xlsx": xlsx([["arm", "a", "b"], ["p", "yes", "no"], ['"', "no", "no"]])}
    assert "row 3: a rating, but no arm" in refusal(
        tmp_path, files, **WIDE | {"ratings": "d.xlsx", "columns": {"arm": "arm"}}
    )


@pytest.mark.parametrize(
    ("foot", "notes"),
    [
        ("\nNote: rated in March\nSource: clinic\n", 2),
        ("Rated in March 2026,,\n,,\n", 1),
        ("\nLegend, yes means present, see the guide, page 3\n", 1),
        ("* provisional\n", 1),
        ("Kappa,0.6,\n", 1),
        ("\nTotal,21,19\n", 1),
    ],
)
def test_notes_under_the_table(tmp_path, foot, notes):
    results = study(tmp_path, {"d.csv": CLEAN + foot}, **WIDE)
    assert (results.analysis().n.items, results.analysis().result.estimate) == (40, KAPPA)
    assert (results.accounts[None].left_out, results.accounts[None].rows) == ({"notes": notes}, 40 + foot.count("\n"))


def test_items_still_to_be_rated_are_no_notes(tmp_path):
    assert study(tmp_path, {"d.csv": CLEAN + "41,,\n\n42,,\nSource: clinic\n"}, **WIDE).analysis().n.items == 42
    assert '"yse"' in refusal(tmp_path / "x", {"d.csv": CLEAN + "extra case,yse,\n"}, **WIDE)


TICKS = WIDE | {"categories": ["yes", "no"], "recode": {"": "no"}}
TICKED = [[n, *(label if label == "yes" else None for label in pair)] for n, *pair in ROWS]


@pytest.mark.parametrize("columns", [{"item": "id"}, None])
def test_blank_rows_count_once_blank_has_a_meaning(tmp_path, columns):
    text = csv_text(["id", "a", "b"], TICKED) + "\n,,\nTicked in March\n"
    analysis = study(tmp_path, {"d.csv": text}, **TICKS | {"columns": columns}).analysis()
    assert (analysis.n.items, analysis.result.estimate) == (40, KAPPA)


def test_blank_rows_in_a_file_of_ratings_only(tmp_path):
    keys = TICKS | {"columns": None}
    text = csv_text("ab", [row[1:] for row in TICKED]) + "\n"
    assert study(tmp_path, {"d.csv": text}, **keys).analysis().result.estimate == KAPPA
    table = frame(a=[row[1] or "-" for row in TICKED], b=[row[2] or "-" for row in TICKED])
    assert interjuge.analyze(table, **keys | {"ratings": None}).analysis().result.estimate == KAPPA
    files = {f"r_{who}.csv": csv_text("r", [[row[at]] for row in TICKED]) for at, who in ((1, "a"), (2, "b"))}
    assert (
        study(tmp_path, files, **keys | {"ratings": "r_{rater}.csv"}, pair_by="row").analysis().result.estimate == KAPPA
    )


def test_a_heading_that_could_be_a_blank_item(tmp_path):
    files = {"d.csv": csv_text(["id", "a", "b"], [*TICKED[:20], ["Ward B", None, None], *TICKED[20:]])}
    assert 'line 22: "Ward B" may be a heading' in refusal(tmp_path, files, **TICKS)
    assert study(tmp_path, **TICKS, confirmed="ids").analysis().n.paired == 41


def test_a_note_that_could_be_a_blank_item(tmp_path):
    files = {"d.csv": csv_text(["id", "a", "b"], TICKED) + "extra case,,\n"}
    assert 'line 42: "extra case" may be a note' in refusal(tmp_path, files, **TICKS)
    assert study(tmp_path, **TICKS, confirmed="ids").analysis().n.paired == 41


@pytest.mark.parametrize("tail", [b"\0" * 3, b"41,y" + b"\0" * 4_000])
@pytest.mark.parametrize("before", [0, 20_000])
def test_a_tail_of_nul_bytes(tmp_path, tail, before):
    content = (CLEAN + "".join(f"x{n},no,no\n" for n in range(before))).encode() + tail
    assert f"line {42 + before}: NUL bytes" in refusal(tmp_path, {"d.csv": content}, **WIDE)


def test_one_nul_in_a_text_is_no_lost_row(tmp_path):
    files = {"d.csv": csv_text(["id", "a", "b", "text"], [[*row, "a\0b" if row[0] == 3 else "t"] for row in ROWS])}
    assert study(tmp_path, files, **WIDE).analysis().result.estimate == KAPPA


def test_json_keys_that_differ_by_case(tmp_path):
    records = [{"id": n, "a" if n % 3 else "A": a, "b" if n % 4 else "b ": b} for n, a, b in ROWS]
    keys = WIDE | {"ratings": "d.json"}
    assert study(tmp_path, {"d.json": json.dumps(records)}, **keys).analysis().result.estimate == KAPPA
    records[0]["A"] = "no"
    assert '2 columns are named "a"' in refusal(tmp_path / "x", {"d.json": json.dumps(records)}, **keys)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_small_french_files(tmp_path, encoding):
    draws, words = (
        random.Random(3),
        ["déjà vu", "à revoir", "léger", "sévère", "œdème", "Noël", "où", "Ü", "n°1", "reçu"],
    )
    for _ in range(25):
        labels = draws.sample(words, 2)
        rows = [draws.choices(labels, k=2) for _ in range(draws.randint(1, 30))]
        files = {"d.csv": csv_text("ab", rows).encode(encoding)}
        analysis = study(tmp_path, files, **WIDE | {"columns": None, "categories": labels}).analysis()
        assert analysis.matrix[0, 0] == rows.count([labels[0]] * 2)


def test_the_hash_is_that_of_the_bytes_analysed(tmp_path, monkeypatch):
    scan = Scanner.scan

    def then_replaced(*arguments):
        found = scan(*arguments)
        (tmp_path / "d.csv").write_text("id,a,b\n1,no,no\n")
        return found

    monkeypatch.setattr(Scanner, "scan", then_replaced)
    results = study(tmp_path, {"d.csv": CLEAN}, **WIDE)
    assert (results.files[0].sha256, results.analysis().result.estimate) == (
        hashlib.sha256(CLEAN.encode()).hexdigest(),
        KAPPA,
    )
    with pytest.raises(interjuge.InputError, match="has changed since"):
        results.disagreements()
