"""The figures, the CSV file and the Word file; and what a long or an archived PDF holds."""

import csv
import io
import re
from xml.etree import ElementTree

import docx
import pytest
from pypdf import PdfReader

import interjuge
from interjuge.report.document import Figure, Table
from tests.report.parts import blocks, of, printed
from tests.support import PARADOX, TEXTBOOK, counted, pages, plain, write

SVG = "{http://www.w3.org/2000/svg}"
KEYS = {"raters": ["A", "B"], "categories": ["yes", "no"]}


def in_arms(*names):
    return counted(TEXTBOOK, counts=None, arms=dict.fromkeys(names, TEXTBOOK))


def run(folder, *arms):
    return interjuge.run(write(folder, **KEYS, arms=dict.fromkeys(arms, TEXTBOOK), outputs=["figures"]))


def names(folder):
    return sorted(path.name for path in (folder / "reports/study.figures").iterdir())


def test_each_figure_is_a_file_that_stands_alone():
    results = in_arms("<b>&é/..", "<B>&É\\", "軽")
    files = results.figures()
    assert list(files) == ["forest.svg", "bars.svg", "bars-b-e.svg", "bars-b-e-2.svg", "bars-軽.svg"]
    for content, figure in zip(files.values(), of(Figure, blocks(results)), strict=True):
        root = ElementTree.fromstring(content)
        assert {own.tag.removeprefix(SVG) for own in root.iter()} == {"svg", "title", "rect", "path", "text"}
        assert root.find(f"{SVG}title").text == figure.alternative
        assert " ".join(own.text for own in root.iter(f"{SVG}text")).endswith(figure.caption)


def test_a_run_removes_its_earlier_figures_and_nobody_elses(tmp_path):
    run(tmp_path, "p", "q", "r")
    folder = tmp_path / "reports/study.figures"
    for name in ("bars-p.svg", "bars-q.svg"):
        (folder / name).write_bytes((folder / name).read_bytes().replace(b"#1f5a8a", b"#ff0000"))
    (folder / "mine.svg").write_text("<svg/>")
    results = run(tmp_path, "p", "s")
    assert results.set_aside == [folder / "bars-p.edited-1.svg"]
    assert names(tmp_path) == [
        f"{own}.svg" for own in ("bars-p.edited-1", "bars-p", "bars-q", "bars-s", "bars", "forest", "mine")
    ]
    assert b"#ff0000" in (folder / "bars-p.edited-1.svg").read_bytes()
    assert ElementTree.parse(folder / "forest.svg").getroot().tag == f"{SVG}svg"
    assert interjuge.run(tmp_path / "study.yaml", outputs="json").not_renewed == [folder]


def test_the_csv_file_has_the_rows_of_the_frame_and_no_formula():
    results = counted(TEXTBOOK, counts=None, arms={"=1+1": TEXTBOOK, "-5": PARADOX})
    rows = list(csv.DictReader(io.StringIO(results.render("csv").decode())))
    assert (list(rows[0]), len(rows)) == (results.to_frame().columns, results.to_frame().height)
    kappas = {row["arm"]: float(row["estimate"]) for row in rows if row["is_headline"] == "true"}
    assert [kappas["'=1+1"], kappas["-5"]] == pytest.approx([0.356 / 0.486, 0.033 / 0.113])


def test_figures_are_not_one_file():
    with pytest.raises(interjuge.InputError):
        counted(TEXTBOOK).render("figures")


def test_word_holds_every_table_and_figure_under_its_number_and_the_references():
    results = in_arms("p", "q")
    file, page = docx.Document(io.BytesIO(results.render("docx"))), plain(results.page().replace("</b>", ""))
    captions = [plain(own.text) for own in file.paragraphs if own.style.name == "Caption"]
    assert (len(file.tables), len(file.inline_shapes)) == tuple(
        len(of(kind, blocks(results))) for kind in (Table, Figure)
    )
    assert [own for own in captions if own not in page] == []
    assert any(own.text.startswith("Cohen J (1960)") and "doi:" in own.text for own in file.paragraphs)


@pytest.mark.parametrize("arms", [1, 3, 5, 24])
def test_a_report_of_over_six_pages_lists_its_contents(engine, arms):
    text = pages(printed(in_arms(*map(str, range(arms))), engine))
    assert ("Contents" in text[0]) == (len(text) > 6) or len(text) == 6
    for title in ("Results in detail", "Reading the scale", "Comparison of arms") if len(text) > 6 else ():
        page = max(number for number, own in enumerate(text, 1) if title in own)
        assert re.search(rf"\b{page} ?{title}", text[0])


def test_weasyprints_pdf_is_archival_and_tagged():
    reader = PdfReader(io.BytesIO(printed(counted(TEXTBOOK, language="fr"), "weasyprint")))
    root = reader.trailer["/Root"]
    assert b'pdfaid:part="2"' in (metadata := root["/Metadata"].get_data())
    assert b'pdfaid:conformance="A"' in metadata
    assert (root["/Lang"], bool(root["/MarkInfo"]["/Marked"])) == ("fr", True)

    def alternatives(element):
        own = element.get_object()
        if isinstance(own, dict):
            yield from [own["/Alt"]] if own.get("/S") == "/Figure" else ()
            yield from (text for child in own.get("/K", ()) for text in alternatives(child))

    assert ["0,73" in text for text in alternatives(root["/StructTreeRoot"])] == [True, True]
