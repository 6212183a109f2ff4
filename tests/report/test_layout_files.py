"""Figures as SVG and PNG, and the parts of the Word, LaTeX and Excel files that hold several things of a kind."""

import io
import json
from dataclasses import replace
from datetime import datetime
from xml.etree import ElementTree

import docx
import numpy as np
import openpyxl
import pytest
from PIL import Image

from interjuge.language.phrasebook import Phrasebook
from interjuge.report.document import Document, Figure, Table
from interjuge.report.drawing import Drawing
from interjuge.report.layouts import svg
from interjuge.report.layouts.latex import macros
from interjuge.report.layouts.picture import png
from interjuge.report.layouts.word import word
from interjuge.report.layouts.workbook import Listing, workbook
from tests.support import counted

DAY = datetime(2001, 2, 3)
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def holding(*blocks):
    return Document("Title", "", "fr", "a4", {"table": "T{number}.", "figure": "F{number}."}, blocks, [], [])


def test_a_caption_goes_under_its_figure_and_leaves_the_drawing_as_it_was():
    """Twenty letters of 7 points fit in 78."""
    drawing = Drawing(78, 30)
    drawing.text(5, 10, "own", size=10)
    (content,) = svg.files(holding(Figure("twenty letters\nin it eighteen letters a bb", drawing, ("a",)))).values()
    root = ElementTree.fromstring(content)
    labels = [(own.text, *map(own.get, ("x", "y", "text-anchor", "font-size"))) for own in root.findall("{*}text")]
    assert labels == [
        ("own", "5", "13.6", "middle", "10"),
        ("twenty letters in it", "0", "41.3", "start", "7"),
        ("eighteen letters a", "0", "50.8", "start", "7"),
        ("bb", "0", "60.3", "start", "7"),
    ]
    assert [root.get(key) for key in ("viewBox", "width", "height")] == ["-8 -8 94 78.5", "94pt", "78.5pt"]
    assert root.get("{http://www.w3.org/XML/1998/namespace}lang") == "fr"
    assert (drawing.height, len(drawing.labels)) == (30, 1)


def test_the_names_of_figures_are_cut_at_eighty_bytes_and_numbered_if_they_clash():
    keys = [("bars", "a_b"), ("bars", "A B"), ("bars", "a", "b"), ("x" * 90,), ("x" * 85,), ("軽" * 30,)]
    assert list(svg.files(holding(*(Figure("", Drawing(50, 5), key) for key in keys)))) == [
        f"{name}.svg" for name in ("bars-a-b", "bars-a-b-2", "bars-a-b-3", "x" * 80, "x" * 80 + "-2", "軽" * 26)
    ]


def test_a_picture_keeps_its_shapes_apart_and_draws_their_outlines():
    drawing = Drawing(72, 36)
    drawing.boxes([(0, 0, 12, 6), (24, 0, 12, 6)], "#ff0000")
    drawing.boxes([(48, 6, 12, 12)], "none", "#0000ff")
    drawing.lines([(6, 12, 6, 24), (18, 30, 42, 30)], "#0000ff", 2.4)
    image = Image.open(io.BytesIO(png(drawing)))
    expected = {
        **{(50, 25): RED, (150, 25): WHITE, (250, 25): RED},
        **{(402, 100): BLUE, (410, 100): WHITE, (450, 100): WHITE},
        **{(50, 95): WHITE, (50, 133): BLUE, (50, 195): BLUE, (50, 205): WHITE, (100, 225): WHITE},
        **{(345, 250): BLUE, (250, 258): BLUE, (250, 263): WHITE},
    }
    assert {place: image.getpixel(place) for place in expected} == expected
    assert (image.size, image.info["dpi"]) == ((600, 300), pytest.approx((600, 600), abs=0.1))


def test_the_last_dash_ends_with_its_line():
    drawing = Drawing(24, 12)
    drawing.lines([(0, 6, 12, 6)], "#0000ff", 1, dashed=True)
    image = Image.open(io.BytesIO(png(drawing)))
    assert [image.getpixel((x, 50)) for x in (20, 30, 45, 95, 105)] == [BLUE, WHITE, BLUE, BLUE, WHITE]


def ink(anchor, size=12, bold=False):
    """The columns and rows of the red pixels of a label at (300, 150)."""
    drawing = Drawing(72, 36)
    drawing.text(36, 18 - 0.36 * size, "HH", anchor, size, "#ff0000", bold)
    rows, columns = np.nonzero((np.array(Image.open(io.BytesIO(png(drawing)))) == RED).all(2))
    return columns, rows


def test_a_label_stands_on_its_baseline_with_its_anchor_size_and_weight():
    (start, rows), (middle, _), (end, _) = map(ink, ("start", "middle", "end"))
    assert [start.min(), middle.mean(), end.max()] == pytest.approx([300] * 3, abs=12)
    assert rows.max() == pytest.approx(150, abs=2)
    assert np.ptp(ink("start", size=6)[1]) == pytest.approx(np.ptp(rows) / 2, abs=2)
    assert len(ink("start", bold=True)[0]) > 1.2 * len(start)


def test_word_gives_each_picture_its_width_its_description_and_then_its_caption():
    figures = [Figure("One\x00.", Drawing(36, 12, reads="Up."), ()), Figure("Two.", Drawing(18, 24), ())]
    file = docx.Document(io.BytesIO(word(holding(*figures, Table("Own.", ["a"], [["1"]], "l")), DAY)))
    shapes = [(own.width.pt, own.height.pt, own._inline.docPr.get("descr")) for own in file.inline_shapes]
    assert shapes == [(36, 12, "One . Up."), (18, 24, "Two.")]
    assert [(own.text, own.style.name, own.paragraph_format.keep_with_next) for own in file.paragraphs[3:]] == [
        ("", "Normal", True),
        ("F1. One .", "Caption", None),
        ("", "Normal", True),
        ("F2. Two.", "Caption", None),
    ]


def test_each_table_in_word_has_its_own_widths_and_alignment():
    first = Table("", ["a", "b"], [["1", "2"]], "rr")
    tables = [first, replace(first, align="cc"), replace(first, rows=[["1" * 30, "2"]])]
    file = docx.Document(io.BytesIO(word(holding(*tables), DAY)))
    assert [table.cell(1, 0).paragraphs[0].alignment.name for table in file.tables] == ["RIGHT", "CENTER", "RIGHT"]
    for table in file.tables:
        assert [cell.width for cell in table.rows[1].cells] == [column.width for column in table.columns]


def test_a_latex_matrix_has_the_second_rater_over_its_categories():
    table = Table("Own.", ["A", "x", "y", "z", "All"], [["x_1", "1", "2", "3", "6"]], "lcccc", over="B&C", key=("m",))
    assert macros(holding(table), {}, "s").splitlines()[-11:] == [
        r"\newcommand{\SMTableCaption}{Own.}",
        r"\newcommand{\SMTable}{%",
        r"\begin{tabular}{lcccc}",
        r"\toprule",
        r" & \multicolumn{3}{c}{B\&C} & \\",
        r"\cmidrule(lr){2-4}",
        r"\shortstack[l]{A} & \shortstack[c]{x} & \shortstack[c]{y} & \shortstack[c]{z} & \shortstack[c]{All} \\",
        r"\midrule",
        r"{}x\_1 & 1 & 2 & 3 & 6 \\",
        r"\bottomrule",
        r"\end{tabular}}",
    ]


OPEN = Listing(["Item", "Round", "Variable", "Decision"], [["a", "1", "p", None]] * 3, 3)


def in_excel(choices, **listings):
    return openpyxl.load_workbook(io.BytesIO(workbook(Phrasebook("en"), {"open": OPEN} | listings, choices, DAY)))


@pytest.mark.parametrize(
    ("choices", "lists", "source"),
    [
        ({"": ["x", "y", "=z"]}, [("-",), ("x",), ("y",), ("=z",)], "'Lists'!$A$2:$A$4"),
        (
            {"p": ["x"], "q": [], "r": ["1", "2"]},
            [("p", "q", "r"), ("x", None, "1"), (None, None, "2")],
            "OFFSET('Lists'!$A$2,0,{shift},MAX(1,COUNTA(OFFSET('Lists'!$A:$A,0,{shift}))-1),1)",
        ),
    ],
)
def test_a_decision_is_offered_its_variables_categories_and_may_be_another(choices, lists, source):
    book = in_excel(choices, labels=Listing(["Item"], [["a"]], 1))
    (rule,) = book["Disagreements"].data_validations.dataValidation
    assert (str(rule.sqref), rule.type, rule.showErrorMessage) == ("D2:D4", "list", False)
    assert rule.formula1 == source.format(shift="MATCH($C2,'Lists'!$A$1:$C$1,0)-1")
    assert (list(book["Lists"].values), book["Lists"].sheet_state) == (lists, "hidden")


def test_no_list_is_offered_without_a_category_or_without_a_row():
    books = in_excel({"p": [], "q": []}), in_excel({"p": ["x"]}, open=replace(OPEN, rows=[], found=0))
    assert [book.sheetnames for book in books] == [["Disagreements"]] * 2


def test_each_sheet_has_its_own_notice_and_only_the_first_has_cells_to_fill():
    book = in_excel({}, labels=Listing(["Item", "n"], [["x" * 60, 0], ["b", 7]], 1500))
    assert list(book["Labels"].values) == [
        ("Item", "n", None, "Only the first 2 of 1,500 labels are listed. The labels output has them all."),
        ("x" * 60, 0, None, None),
        ("b", 7, None, None),
    ]
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert [(cell.parent.title, cell.coordinate) for cell in cells if cell.fill.patternType] == [
        ("Disagreements", f"D{line}") for line in (2, 3, 4)
    ]
    assert book["Disagreements"].max_column == 4


def test_only_a_column_of_texts_longer_than_the_widest_column_wraps():
    sheet = in_excel({}, open=Listing(["A", "B", "C"], [["x" * 60, "x" * 61, None], ["x", "x", None]], 2)).active
    assert [bool(cell.alignment.wrap_text) for cell in sheet[3]] == [False, True, False]


def test_the_results_are_what_their_json_reads_back_as_and_the_csv_file_has_no_carriage_return():
    results = counted([[9, 1, 0], [1, 2, 0], [0, 0, 0]])
    assert results.to_dict() == json.loads(results.render("json"))
    assert b"\r" not in results.render("csv")
