"""Each limit on a study's size and on the length of its texts: what is at it passes, and what is past it is refused."""

import pytest

import interjuge
from interjuge.core import limits
from interjuge.report.sections import matrices
from tests.read.workbooks import WRITERS, Page, by_odfpy, by_xlsxwriter
from tests.support import counted, csv_text, frame, rated, refusal, said, study, write

WIDE = {"ratings": "d.csv", "raters": ["a", "b"], "categories": ["x", "y"]}
FILES = {"d.csv": "id,a,b\n1,x,x\n2,x,y\n3,y,y\n"}
LONG = {"ratings": "d.csv", "columns": {"item": "id", "rater": "who", "rating": "label"}, "categories": ["x", "y"]}
TEXTS = [
    ("categories", 1_000, lambda text: {"categories": ["x", "y", text]}),
    ("missing", 1_000, lambda text: {"missing": text}),
    ("no_label", 1_000, lambda text: {"type": "multilabel", "no_label": text}),
    ("recode", 1_000, lambda text: {"recode": {text: "x"}}),
    ("scale", 1_000, lambda text: {"scale": {"low": -1, text: 0.5}}),
    ("date", 1_000, lambda text: {"date": text}),
    ("where.zzz", 1_000, lambda text: {"where": {text: "x"}}),
    ("variables.zzz", 1_000, lambda text: {"variables": [text]}),
    ("variables.v.categories", 1_000, lambda text: {"variables": {"v": {"categories": ["x", text]}}}),
    ("category_sets.s.missing", 1_000, lambda text: {"category_sets": {"s": {"missing": text}}}),
    ("arms.zzz", 1_000, lambda text: {"arms": [text], "columns": {"arm": "arm"}}),
    ("rounds.zzz", 1_000, lambda text: {"rounds": [text], "columns": {"round": "round"}}),
    ("raters", 300, lambda text: {"raters": ["a", text]}),
    ("reference", 300, lambda text: {"reference": text}),
    ("ratings", 300, lambda text: {"ratings": {"a": "d.csv", text: "d.csv"}, "raters": None, "pair_by": "row"}),
    ("title", 2_000, lambda text: {"title": text}),
    ("title", 2_000, lambda text: {"title": {"en": "Short", "fr": text}}),
    ("describe.stakes", 2_000, lambda text: {"describe": {"stakes": text}}),
]


def complaint(folder, files, **keys):
    try:
        study(folder, files, **keys)
    except interjuge.InputError as error:
        return str(error)
    return ""


@pytest.mark.parametrize(("key", "limit", "keys"), TEXTS)
def test_long_texts_in_a_config(tmp_path, key, limit, keys):
    message = refusal(tmp_path, FILES, **WIDE | keys("z" * (limit + 1)))
    assert all(
        part in message for part in ("study.yaml, line ", key, f"{limit + 1:,} characters; the limit is {limit:,}")
    )
    assert "characters" not in complaint(tmp_path, FILES, **WIDE | keys("z" * limit))


def test_long_texts_from_python():
    with pytest.raises(interjuge.InputError, match="50,000 characters") as error:
        rated("x y", "x y", categories=["x", "y", "z" * 50_000])
    assert len(str(error.value)) < 200


@pytest.mark.parametrize("key", ["arm", "round"])
def test_long_names_in_the_data(tmp_path, key):
    def files(length):
        return {"d.csv": csv_text(["g", "a", "b"], [["z1", "x", "y"], ["z" * length, "x", "x"]])}

    keys = WIDE | {"columns": {key: "g"}}
    assert f"d.csv, line 3, {key}: " in refusal(tmp_path, files(1_001), **keys)
    assert "characters" not in complaint(tmp_path, files(1_000), **keys)


def test_texts_that_are_never_printed_may_be_long(tmp_path):
    long = "z" * 50_000
    rows = [[long + item, long + who, "x", long] for item in "123" for who in "12"]
    results = study(tmp_path, {"d.csv": csv_text(["id", "who", "label", "k"], rows)}, **LONG, where={"k": long})
    assert results.analysis().n.paired == 3
    assert "zzz" not in results.page()


def test_a_long_question_is_found_in_the_header(tmp_path):
    question = "z" * 1_000
    files = {"d.csv": f"Survey,of,May\n{question}_a,{question}_b,note\nx,x,\nx,y,\n"}
    assert study(tmp_path, files, **WIDE, variables=[question]).analysis().matrix.tolist() == [[1, 1], [0, 0]]


def test_a_large_stylesheet(tmp_path):
    message = refusal(tmp_path, FILES | {"own.css": " " * 1_000_001}, **WIDE, css="own.css")
    assert "css: the stylesheet has 1,000,001 bytes" in message
    assert not complaint(tmp_path, FILES | {"own.css": " " * 1_000_000}, **WIDE, css="own.css")


def test_long_names_are_not_set_in_a_column_that_cannot_break():
    def page(name):
        data = frame(arm=[name] * 3, A="x x y", B="x y y")
        return interjuge.analyze(data, raters=["A", "B"], categories=["x", "y"], **keys).page()

    keys = {"columns": {"arm": "arm"}, "variables": {"v" * 1_000: {"rating": "{rater}"}}}
    assert page("z" * 1_000).count('class="beside"') < page("z").count('class="beside"')


# Two arms, each with two raters of its own and the reference: with all arms together, three groups of results.
PANELS = csv_text(
    ["arm", "id", "who", "label"],
    [[arm, f"{arm}{n}", who, "xy"[n % 2]] for arm in "pq" for n in range(4) for who in (f"{arm}1", f"{arm}2", "gold")],
)


@pytest.mark.parametrize(
    ("limit", "count", "keys", "words"),
    [
        ("ANALYSES", 3, {}, "analyses"),
        ("TABLE_CELLS", 3 * 4, {}, "matrix cells"),
        ("RATER_FIGURES", (3 + 3 + 5) * 3, {}, "figures about raters"),
        ("REFERENCE_CELLS", (2 + 2 + 4) * (6 * 4 + 100 * 3), {"reference": "gold"}, "cells"),
    ],
)
def test_sizes(tmp_path, monkeypatch, limit, count, keys, words):
    keys = LONG | {"columns": LONG["columns"] | {"arm": "arm"}} | keys
    monkeypatch.setattr(limits, limit, count - 1)
    assert f"make {count:,} {words}; the limit is {count - 1:,}." in refusal(tmp_path, {"d.csv": PANELS}, **keys)
    monkeypatch.setattr(limits, limit, count)
    assert not complaint(tmp_path, {"d.csv": PANELS}, **keys)


@pytest.mark.parametrize(("items", "cells"), [(20, "110,010,000"), (19, "610,010,000")])
def test_a_reference_with_many_raters_and_categories(tmp_path, items, cells):
    rows = [[item, who, 0] for who in range(101) for item in range(items)]
    keys = LONG | {"categories": list(range(1_000)), "reference": "0"}
    message = refusal(tmp_path, {"d.csv": csv_text(["id", "who", "label"], rows)}, **keys)
    assert f"{cells} cells; the limit is 110,000,000" in message


def test_a_pdf_that_would_be_too_long(tmp_path):
    files = {"d.csv": csv_text(["arm", "a", "b"], [[arm, 1, 2] for arm in range(900)])}
    with pytest.raises(interjuge.InputError, match=r"the limit is 110,000\. It applies to the PDF only"):
        interjuge.run(write(tmp_path, files, **WIDE | {"categories": list(range(12)), "columns": {"arm": "arm"}}))


def test_the_limit_on_the_pdf_spares_other_outputs(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PDF_CELLS", 1)
    with pytest.raises(interjuge.InputError, match="PDF only"):
        interjuge.run(write(tmp_path, FILES, **WIDE))
    assert study(tmp_path, FILES, **WIDE).analysis().n.paired == 3
    assert rated("x y", "x y", categories=["x", "y"]).analysis().n.paired == 2


@pytest.mark.parametrize(("writer", "limit"), [(by_xlsxwriter, "XLSX_BYTES"), (by_odfpy, "ODS_BYTES")])
def test_a_workbook_of_too_much_xml(tmp_path, monkeypatch, writer, limit):
    monkeypatch.setattr(limits, limit, 100)
    name, book = WRITERS[writer], writer(Page([["a", "b"], ["x", "y"]]))
    assert "limit of 100 bytes" in refusal(tmp_path, {name: book}, **WIDE | {"ratings": name})


def test_a_matrix_too_full_to_list_shows_its_largest_cells(monkeypatch):
    results = counted([[7 if row == column else 1 for column in range(13)] for row in range(13)])
    assert "1. 1 (total 19): [1] 7; [2] 1;" in said(results)[0]
    monkeypatch.setattr(matrices, "MOST_LISTED", 13)
    text = said(results)[0]
    assert "The 13 largest of the 169 cells" in text
    assert "1. 1 (total 19): [1] 7 2. 2 (total 19): [2] 7 3." in text
    assert "Les 13 effectifs les plus élevés parmi les 169 cases" in said(results, "fr")[0]
