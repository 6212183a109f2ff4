"""What each file holds, and what it must never hold."""

import io
import json
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

import docx
import openpyxl
import pytest

import interjuge
from interjuge.report.layouts import workbook
from tests.support import CONFIGS, PARADOX, TEXTBOOK, counted, pages, plain, rated, study

HOSTILE = ["=1+1", "<b>x</b>", r"\input{x}%$&_#^~", "{{ 7*7 }}", "<r>x</r>"]


def test_a_one_arm_report_holds_the_six_things_and_the_calculation():
    pdf = counted(TEXTBOOK).render("pdf")
    text = " ".join(pages(pdf))
    expected = [
        *(
            "100 items",
            "yes 35 5 40 no 8 52 60 Total 43 57 100",
            "87.0%",
            "substantial agreement on the Landis and Koch scale",
        ),
        *(
            "0.57 to 0.84",
            "Prevalence.",
            "(40 × 43 + 60 × 57) / 100² = 0.5140",
            "0.597 to 0.868",
            "z = 7.34",
            "McHugh",
            "54%",
        ),
    ]
    assert [part for part in expected if part not in text] == []
    assert len(pages(pdf)) <= 3


def test_a_shortfall_is_on_the_first_page_with_enough_decimals():
    first = pages(counted(TEXTBOOK, require={"ci_low": 0.57}).render("pdf"))[0]
    assert "the lower confidence limit is 0.5699, under the required 0.57" in first


def test_a_large_matrix_lists_every_cell():
    table = [[5 * (i == j) + (j == i + 1) for j in range(60)] for i in range(60)]
    assert "59. 59 (total 6): [59] 5; [60] 1" in plain(re.sub("<.*?>", "", counted(table).page()))


def test_the_json_is_strict_and_says_why_a_value_is_missing():
    content = json.loads(counted([[9, 0], [0, 0]]).render("json"), parse_constant=pytest.fail)
    kappa = content["analyses"][0]["statistics"]["cohen_kappa"]
    assert (kappa["estimate"], kappa["undefined"]) == (None, "single_category")
    paradox = counted(PARADOX).to_dict()["analyses"][0]
    assert paradox["statistics"]["cohen_kappa"]["band"] == "fair"
    assert paradox["findings"][0]["code"] == "prevalence_paradox"


@pytest.fixture
def hostile(tmp_path):
    rows = [
        {
            "id": f"=SECRET{n}",
            "who": who,
            "label": HOSTILE[(n + (who[0] == "c" and n % 3 == 0)) % 5],
            "arm": HOSTILE[1 + n % 2],
        }
        for n in range(30)
        for who in ("alice@example.org", "bob@example.org", "carol@example.org")
    ]
    keys = {"columns": {"item": "id", "rater": "who", "rating": "label", "arm": "arm"}, "categories": HOSTILE}
    return study(
        tmp_path,
        {"by alice.json": json.dumps(rows)},
        ratings=str(tmp_path / "by *.json"),
        title=" ".join(HOSTILE),
        **keys,
    )


def word_text(content):
    file = docx.Document(io.BytesIO(content))
    return " ".join(
        [
            *(p.text for p in file.paragraphs),
            *(c.text for t in file.tables for row in t.rows for c in row.cells),
        ]
    )


def test_what_travels_holds_no_id_path_or_unlisted_name(hostile, tmp_path):
    texts = [
        hostile.page(),
        hostile.render("tex").decode(),
        word_text(hostile.render("docx")),
        *pages(hostile.render("pdf")),
    ]
    assert not re.search(f"SECRET|alice|bob@|carol|{re.escape(str(tmp_path))}", " ".join(texts))
    assert "Letters stand for raters" in texts[0]
    assert hostile.to_dict()["provenance"]["rater_key"]["C"] == "carol@example.org"
    assert b"SECRET" not in hostile.render("json")


def test_text_stays_text(hostile):
    assert "<b>x" not in hostile.page()
    for svg in re.findall("<svg.*?</svg>", hostile.page()):
        assert {element.tag.split("}")[1] for element in ElementTree.fromstring(svg).iter()} <= {
            "svg",
            "title",
            "path",
            "text",
        }
    for text in (word_text(hostile.render("docx")), " ".join(pages(hostile.render("pdf")))):
        assert all(label in text for label in HOSTILE)
    assert r"\textbackslash{}input\{x\}\%\$\&\_\#" in hostile.render("tex").decode()
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(hostile.render("xlsx"))).active for cell in row]
    assert not any(cell.data_type == "f" for cell in cells)
    assert {*HOSTILE, "=SECRET0"} <= {str(cell.value).strip() for cell in cells}


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
def test_every_macro_compiles(hostile, tmp_path):
    french = interjuge.run(CONFIGS / "rounds.yaml", tmp_path, "json", "fr")
    macros = (hostile.render("tex") + french.render("tex")).decode()
    body = "\n\n".join(re.findall(r"newcommand\{(\\\w+)\}", macros))
    preamble = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,booktabs}"
    (tmp_path / "paper.tex").write_text(rf"{preamble}{macros}\begin{{document}}{body}\end{{document}}", "utf-8")
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper"],
        cwd=tmp_path,
        capture_output=True,
        stdin=subprocess.DEVNULL,
    )
    assert done.returncode == 0, done.stdout[-800:]


def test_manuscript_outputs_carry_the_figures():
    results = counted(TEXTBOOK)
    assert r"\newcommand{\StudyEstimate}{0.73}" in results.render("tex").decode()
    assert r"{}yes & 35 & 5 & 40 \\" in results.render("tex").decode()
    tables = docx.Document(io.BytesIO(results.render("docx"))).tables
    assert [cell.text for cell in tables[2].rows[2].cells] == ["yes", "35", "5", "40"]
    assert "<iframe sandbox srcdoc=" in results._repr_html_()


def test_disputed_items_come_worst_first_with_their_lines(tmp_path, monkeypatch):
    files = {"a.csv": "id,grade\n1,1\n007,1\n3,2\n", "b.csv": "title\n\nid,grade\n3,2\n007,3\n1,2\n"}
    keys = {
        "ratings": {"A": "a.csv", "B": "b.csv"},
        "columns": {"item": "id"},
        "categories": [1, 2, 3],
        "type": "ordinal",
    }
    results = study(tmp_path, files, **keys)
    assert results.disagreements().rows() == [
        ("007", "1", "3", "a.csv:3; b.csv:5", 1),
        ("1", "1", "2", "a.csv:2; b.csv:6", 0.5),
    ]
    monkeypatch.setattr(workbook, "MOST_ROWS", 1)
    header, row = openpyxl.load_workbook(io.BytesIO(results.render("xlsx"))).active.iter_rows(values_only=True)
    assert (header[5], row[0], row[5]) == ("Decision", "007", None)
    assert header[-1].startswith("Only the first 1 of 2")


def test_no_disputed_item():
    results = rated("x y", "x y", categories=["x", "y"])
    assert results.disagreements().height == 0
    assert b"No conflict is open" in zipfile.ZipFile(io.BytesIO(results.render("xlsx"))).read("xl/sharedStrings.xml")


def test_a_crowd_stays_short(tmp_path):
    rows = "".join(
        f"{n},w{(n + 7 * k) % 300},{'xy'[(n + (k == 0 and n % 9 == 0)) % 2]}\n" for n in range(3_000) for k in range(3)
    )
    results = study(
        tmp_path,
        {"d.csv": "id,who,label\n" + rows},
        ratings="d.csv",
        columns={"item": "id", "rater": "who"},
        categories=["x", "y"],
    )
    assert (len(results.analysis().profiles), results.analysis().pairs) == (300, ())
    assert len(pages(results.render("pdf"))) <= 4


def test_latex_escapes():
    macros = counted(TEXTBOOK, categories=["κ≥2 <a|b>", "é--Ж~^"]).render("tex").decode()
    assert r"\ensuremath{\kappa}\ensuremath{\geq}2 \ensuremath{<}a\textbar{}b\ensuremath{>}" in macros
    assert r"é{-}{-}Ж\textasciitilde{}\textasciicircum{}" in macros


def test_word_sets_the_header_and_the_whole_in_bold():
    results = interjuge.analyze(arms={name: {"counts": TEXTBOOK} for name in "pq"}, categories=["y", "n"])
    cells = docx.Document(io.BytesIO(results.render("docx"))).tables[0].columns[0].cells
    runs = [cell.paragraphs[0].runs[0] for cell in cells]
    assert runs[0].bold
    assert [(run.text, run.bold) for run in runs[1:]] == [("All arms", True), ("p", False), ("q", False)]


def test_a_macro_spells_out_its_digits():
    arms = {"site 01234": {"counts": TEXTBOOK}, "site 56789": {"counts": PARADOX}}
    macros = interjuge.analyze(arms=arms, categories=["y", "n"]).render("tex").decode()
    assert "SiteZeroOneTwoThreeFourEstimate}{0.73}" in macros
    assert "SiteFiveSixSevenEightNineEstimate}{0.29}" in macros


def test_a_heat_map_says_whose_the_rows_are():
    table = [[5 * (i == j) + (j == i + 1) for j in range(13)] for i in range(13)]
    assert "Rows: A; columns: B." in counted(table).page()


def test_two_raters_who_agree_against_the_reference_have_no_dispute():
    results = rated("x y x y", "x y y y", "y y x y", categories=["x", "y"], reference="C")
    assert results.disagreements()["disagreement"].to_list() == [1]


def test_sorting_the_workbook_takes_the_decisions_along():
    sheet = openpyxl.load_workbook(io.BytesIO(rated("x y x", "y x x", categories=["x", "y"]).render("xlsx"))).active
    decision = next(cell for cell in sheet[1] if cell.value == "Decision")
    assert sheet.auto_filter.ref == f"A1:{decision.column_letter}3"
