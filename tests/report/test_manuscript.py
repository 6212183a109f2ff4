"""The Word file, the LaTeX macros and the workbook, read back."""

import io
import re
from dataclasses import replace
from datetime import datetime

import docx
import openpyxl
import pytest
from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN

import interjuge
from interjuge.language.phrasebook import Phrasebook
from interjuge.report.document import Beside, Document, Heading, MatrixCell, Paragraph, Table, Together, printable
from interjuge.report.layouts import workbook as sheets
from interjuge.report.layouts.columns import column_widths
from interjuge.report.layouts.latex import macros
from interjuge.report.layouts.word import word
from tests.findings.staging import in_arms, trio
from tests.report.parts import variables
from tests.support import TEXTBOOK, frame

DAY = datetime(2001, 2, 3)
PLAIN = Table(
    "Plain\x00one.", ["Name", "n"], [["a\x00b", "1"], ["c", "2"], ["d", "3"]], "lr", "A\x00note.", key=("plain",)
)
MATRIX = Table(
    "Counts.",
    ["A", "x", "y", "Total"],
    [["x", MatrixCell("3"), MatrixCell("1"), "4"]],
    "lccc",
    over="B",
    key=("matrix", "arm 1"),
)
WORDING = [Heading("Short\x00form", 3), Paragraph("Some\x00text."), Paragraph("Bare.")]
BLOCKS = [replace(PLAIN, key=()), Beside([replace(PLAIN, bold_rows=frozenset([1]))], [Together([MATRIX])])]
DOCUMENT = Document("A\x00title", "", "fr", "a4", {"table": "Tableau {number}."}, BLOCKS, WORDING, [])


def in_word(**changes):
    return docx.Document(io.BytesIO(word(replace(DOCUMENT, **changes), DAY)))


def test_word_holds_the_wording_then_every_table_then_the_references():
    paragraphs = in_word(references=[Heading("References", 3), Paragraph("A\x00source.")]).paragraphs
    assert [(p.style.name, p.text) for p in paragraphs] == [
        ("Heading 1", "A title"),
        ("Heading 3", "Short form"),
        ("Normal", "Some text."),
        ("Normal", "Bare."),
        ("Caption", "Tableau 1. Plain one."),
        ("Normal", "A note."),
        ("Caption", "Tableau 2. Plain one."),
        ("Normal", "A note."),
        ("Caption", "Tableau 3. Counts."),
        ("Normal", ""),
        ("Heading 3", "References"),
        ("Normal", "A source."),
    ]
    assert (paragraphs[4].paragraph_format.keep_with_next, paragraphs[5].runs[0].font.size.pt) == (True, 8)


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_words_page(paper, millimetres):
    (page,) = in_word(paper=paper).sections
    assert (page.page_width.mm, page.page_height.mm) == pytest.approx(millimetres, abs=0.05)
    assert (page.left_margin.pt, page.right_margin.pt) == (54, 54)


def test_words_properties():
    file = in_word(title="\x00" + "x" * 300)
    own = file.core_properties
    assert (own.title, own.author, own.comments) == (" " + "x" * 254, "interjuge", "")
    assert (own.created.date(), own.modified.date()) == (DAY.date(), DAY.date())
    assert set(file.styles.element.xpath("//w:lang/@w:val")) == {"fr"}


def test_words_tables_are_set_as_in_a_journal():
    def rows(table):
        for row in table.rows:
            rules = [rule.tag.partition("}")[2] for rule in row.cells[0]._tc.xpath(".//w:tcBorders/*")]
            yield [cell.text.strip() for cell in row.cells], row.cells[0].paragraphs[0].runs[0].bold, rules

    _, simple, matrix = in_word().tables
    assert list(rows(simple)) == [
        (["Name", "n"], True, ["top", "bottom"]),
        (["a b", "1"], False, []),
        (["c", "2"], True, []),
        (["d", "3"], False, ["bottom"]),
    ]
    assert list(rows(matrix)) == [
        (["", "B", "B", ""], True, ["top"]),
        (["A", "x", "y", "Total"], True, ["bottom"]),
        (["x", "3", "1", "4"], False, ["bottom"]),
    ]
    cells = [cell.paragraphs[0] for cell in (*simple.rows[1].cells, matrix.cell(2, 1))]
    assert [cell.alignment for cell in cells] == [ALIGN.LEFT, ALIGN.RIGHT, ALIGN.CENTER]
    assert {(cell.runs[0].font.size.pt, cell.paragraph_format.space_after.pt) for cell in cells} == {(8, 1)}
    assert [own.width.pt for own in simple.columns] == pytest.approx(column_widths(PLAIN, 487), abs=0.1)


@pytest.mark.parametrize(("rows", "kept"), [(18, True), (19, False)])
def test_only_a_short_table_is_kept_on_one_page(rows, kept):
    (table,) = in_word(blocks=[replace(PLAIN, rows=[["a", "1"]] * rows)]).tables
    assert table.cell(1, 0).paragraphs[0].paragraph_format.keep_with_next is kept


def test_control_characters_become_one_space():
    assert printable("a\x00\x1fb\x7fc\x9fd\u2028e\u2029f\ud800g\udfffh\ufffe\uffffi\xa0é~") == "a b c d e f g h i\xa0é~"


def names(tex):
    return re.findall(r"newcommand\{\\(\w+)\}", tex)


@pytest.mark.parametrize(("stem", "prefix"), [("étude-10_mRI", "EtudeOneZeroMRI"), ("研究", "Study")])
def test_a_macro_is_named_after_the_config_the_result_and_the_figure(stem, prefix):
    found = names(macros(DOCUMENT, {("pain", "arm 1"): {"low": "0"}}, stem))
    expected = ["PainArmOneLow", "PlainTableCaption", "PlainTable", "ArmOneMatrixTableCaption", "ArmOneMatrixTable"]
    assert found == [prefix + name for name in expected]


def test_names_that_would_clash_are_numbered():
    figures = {(scope,): {"low": "0"} for scope in ("a+", "a-", "a!")} | {("plain",): {"table caption": "0"}}
    found = names(macros(replace(DOCUMENT, blocks=[PLAIN]), figures | {("b",): {"x": "0", "x caption": "0"}}, "s"))
    assert found[:4] == ["SALow", "SALowTwo", "SALowThree", "SPlainTableCaption"]
    assert found[4:] == ["SBX", "SBXCaptionTwo", "SPlainTableTwoCaption", "SPlainTableTwo"]


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("`\"'", r"\textasciigrave{}\textquotedbl{}\textquotesingle{}"),
        ("5\u202f%\xa0a\nb", r"5\,\%~a b"),
        ("e\u0301", "é"),
        ("α†a", r"\ensuremath{\alpha}\textdagger{}a"),
    ],
)
def test_latex_prints_text_as_typed(text, tex):
    assert f"\\newcommand{{\\SLow}}{{{tex}}}\n" in macros(DOCUMENT, {(): {"low": text}}, "s")


def test_latex_leaves_no_sign_that_pdflatex_lacks():
    tex = macros(DOCUMENT, {(): {"low": "κχπΔ−≤≥×±²†→≠≈"}}, "s")
    assert tex.isascii()


def test_a_latex_table_stacks_long_titles_and_cuts_no_word():
    header = ["Twelve signs", "Thirteen sign", "Incomprehensible"]
    table = Table("Own.", header, [["a", "1", "2"]], "lrr", "Note.", key=("own",))
    assert macros(replace(DOCUMENT, blocks=[table]), {}, "s").splitlines()[-9:] == [
        r"\newcommand{\SOwnTableCaption}{Own. Note.}",
        r"\newcommand{\SOwnTable}{%",
        r"\begin{tabular}{lrr}",
        r"\toprule",
        r"\shortstack[l]{Twelve signs} & \shortstack[r]{Thirteen\\{}sign} & \shortstack[r]{Incomprehensible} \\",
        r"\midrule",
        r"{}a & 1 & 2 \\",
        r"\bottomrule",
        r"\end{tabular}}",
    ]


@pytest.mark.parametrize(
    ("results", "tables"),
    [
        (lambda: in_arms(TEXTBOOK, TEXTBOOK), "Summary Matrix AMatrix BMatrix Arms"),
        (lambda: in_arms(*[TEXTBOOK] * 6), "Summary Matrix AMatrix BMatrix CMatrix DMatrix EMatrix FMatrix Arms"),
        (lambda: variables(trio().analysis()), "Summary AMatrix ARaters APairs"),
        (lambda: trio(reference="C"), "Summary Matrix Reference"),
    ],
)
def test_the_tables_that_go_to_a_manuscript(results, tables):
    found = [name for name in names(results().render("tex").decode()) if name.endswith("Table")]
    assert found == [f"Study{name}Table" for name in tables.split()]


def test_each_arm_has_its_macros():
    found = names(in_arms(TEXTBOOK, TEXTBOOK).render("tex").decode())
    assert [name for name in found if name.endswith("Low")] == ["StudyLow", "StudyALow", "StudyBLow"]


COLUMNS = ["Item", "Round", "Arm", "Variable", "Kim", "Ratings", "File:line", "Disagreement (0 to 1)", "Decision"]
ROW = ["007", "1", "x" * 70, "v" * 20, None, "3", "a.csv:2", 1 / 3, None]


def in_excel(rows, found=None, columns=COLUMNS):
    listing = sheets.Listing(columns, rows, len(rows) if found is None else found)
    return openpyxl.load_workbook(io.BytesIO(sheets.workbook(Phrasebook("en"), {"open": listing}, {}, DAY)))


def test_the_workbooks_cells_and_formats():
    book = in_excel([ROW])
    header, row = book["Disagreements"].iter_rows()
    assert [cell.value for cell in header] == COLUMNS
    assert {(cell.font.b, cell.border.bottom.style) for cell in header} == {(True, "thin")}
    assert [cell.value for cell in row] == [*ROW[:5], "3", "a.csv:2", 0.333333, None]
    assert [cell.number_format for cell in row] == [*"@@@@", "General", *"@@", "0.00", "@"]
    assert [cell.fill.fgColor.rgb for cell in row[-2:]] == ["00000000", "FFFFF8DC"]
    assert (book.active.freeze_panes, book.active.auto_filter.ref) == ("B2", "A1:I2")
    assert (book.properties.creator, book.properties.created) == ("interjuge", DAY)


def test_a_column_fits_its_title_and_its_first_two_hundred_rows_up_to_sixty_signs():
    rows = [["1", "x" * 70, "1", "1"]] * 199 + [["1", "1", "x" * 20, "1"], ["1", "1", "1", "x" * 20]]
    sheet = in_excel([[*row, None] for row in rows], columns=["Item", "B", "C", "D", "Decision"]).active
    assert [int(sheet.column_dimensions[letter].width) for letter in "ABCDE"] == [8, 60, 22, 5, 18]


@pytest.mark.parametrize(
    ("rows", "found", "notice"),
    [([ROW], 2, "Only the first 1 of 2 open"), ([], 0, "No conflict is open")],
)
def test_the_notice_stands_clear_of_the_table(rows, found, notice):
    sheet = in_excel(rows, found).active
    assert (sheet["J1"].value, sheet["K1"].value[: len(notice)], sheet["K1"].font.b) == (None, notice, True)


def test_the_workbooks_limits():
    sheet = in_excel([["x" * 40_000, "<r>x</r>", None]], columns=["Item", "<r>y</r>", "Decision"]).active
    assert (len(sheet["A2"].value), sheet["B1"].value, sheet["B2"].value) == (32_000, "<r>y</r> ", "<r>x</r> ")
    assert sheets.MOST_ROWS == 20_000


def test_a_table_under_a_spanning_title_has_its_own_rows_in_bold():
    (table,) = in_word(blocks=[replace(MATRIX, rows=MATRIX.rows * 3, bold_rows=frozenset([1]))]).tables
    assert [row.cells[0].paragraphs[0].runs[0].bold for row in table.rows[2:]] == [False, True, False]


def test_a_workbook_that_is_full_keeps_the_latest_round(monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 3)
    rows = frame(id="a b c d e f", round="1 1 1 1 2 2", A="y n y n y n", B="n y n y n y")
    results = interjuge.analyze(
        rows, raters=["A", "B"], categories=["y", "n"], columns={"item": "id", "round": "round"}
    )
    sheet = openpyxl.load_workbook(io.BytesIO(results.render("xlsx"))).active
    assert [next(cell for cell in row if cell in set("abcdef")) for row in list(sheet.values)[1:]] == ["e", "f", "a"]
