"""The figures, the CSV file and the Word file; and what a long or an archived PDF holds."""

import csv
import io
import re
from statistics import mean
from xml.etree import ElementTree

import docx
import pytest
from pypdf import PdfReader

import interjuge
from interjuge.report.document import Figure, Table
from tests.report.parts import blocks, of, printed
from tests.report.test_trial import labelled
from tests.support import PARADOX, TEXTBOOK, counted, frame, pages, plain, plain_kappa, write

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


def test_a_renamed_copy_of_a_figure_is_the_users(tmp_path):
    run(tmp_path, "p", "q")
    folder = tmp_path / "reports/study.figures"
    content = (folder / "bars-q.svg").read_bytes()
    (folder / "figure-2.svg").write_bytes(content)
    assert run(tmp_path, "p", "r").set_aside == []
    assert names(tmp_path) == ["bars-p.svg", "bars-r.svg", "bars.svg", "figure-2.svg", "forest.svg"]
    assert (folder / "figure-2.svg").read_bytes() == content


def test_a_plus_tells_two_figures_apart():
    assert list(in_arms("HER2+", "HER2-").figures())[2:] == ["bars-her2-plus.svg", "bars-her2.svg"]


def estimates(results, scope):
    rows = csv.DictReader(io.StringIO(results.render("csv").decode()))
    own = [row for row in rows if row["scope"] == scope]
    assert {row["is_headline"] for row in own} == {"false"}
    return {(row["of"], row["statistic"]): float(row["estimate"]) for row in own if row["estimate"]}


def test_the_csv_file_has_each_raters_repeats_and_each_group():
    given = labelled(dict.fromkeys((f"{who}_{day}" for who in "ABCD" for day in (1, 2)), 0.8), 60)
    keys = {"occasions": [1, 2], "rater_groups": {"old": ["A", "B"], "new": ["C", "D"]}}
    results = interjuge.analyze(frame(**given), raters=list("ABCD"), categories=list("xyz"), **keys)
    again, groups = estimates(results, "intra_rater"), estimates(results, "groups")
    kappas = {who: plain_kappa(given[f"{who}_1"], given[f"{who}_2"]) for who in "ABCD"}
    assert {who: again[who, "cohen_kappa"] for who in "ABCD"} == pytest.approx(kappas)
    assert again["", "cohen_kappa"] == pytest.approx(mean(kappas.values()))
    assert {of for of, _ in groups} == {"old", "new", "old / new"}
    assert groups["new", "cohen_kappa"] == pytest.approx(plain_kappa(given["C_1"], given["D_1"]))


def test_the_csv_file_has_each_rater_against_the_reference_and_each_candidate():
    given = labelled(dict.fromkeys(["A", "B", "truth", "model"], 0.8), 60)
    keys = {"raters": ["A", "B"], "categories": list("xyz")}
    against = estimates(interjuge.analyze(frame(**given), **keys, reference="truth"), "reference")
    for who in "AB":
        assert against[f"truth / {who}", "cohen_kappa"] == pytest.approx(plain_kappa(given[who], given["truth"]))
    trial = estimates(interjuge.analyze(frame(**given), **keys, candidates=["model"]), "candidate")
    first, second = given["A"] + given["B"], given["B"] + given["A"]
    assert trial["model", "panel"] == pytest.approx(plain_kappa(first, second))  # with both orders, it is Fleiss'
    assert trial["model", "candidate"] == pytest.approx(plain_kappa(given["model"] * 2, first))
