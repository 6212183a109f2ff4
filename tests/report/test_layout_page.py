"""The HTML page of a document made by hand: its markup, what stays together, and how long it is taken to be."""

import re
from dataclasses import replace

import pytest

from interjuge.report.document import (
    Beside,
    Contents,
    Document,
    Figure,
    Heading,
    MatrixCell,
    Paragraph,
    Table,
    Together,
)
from interjuge.report.drawing import Drawing
from interjuge.report.layouts.columns import column_widths
from interjuge.report.layouts.html import page
from interjuge.report.layouts.length import exceeds

LABELS = {"table": "T{number}.", "figure": "F{number}."}
A4 = 734


def html(*blocks, sheets=(), **changes):
    return page(replace(Document("Title", "Sub", "en", "a4", LABELS, blocks, [], []), **changes), sheets)


def body(*blocks, **changes):
    return html(*blocks, **changes).partition('"subtitle">Sub</p>')[2].partition("</body>")[0].replace("\n", "")


def listing(rows, caption="", note=""):
    return Table(caption, ["a"], [["1"]] * rows, "l", note)


def tall(height, caption=""):
    """A figure that takes this height, with its margins."""
    return Figure(caption, Drawing(100, height - 14), ("figure",))


def test_headings_and_opening_sentences_stay_with_the_next_block_and_no_further():
    opening, plain = Paragraph("o", style="opening"), Paragraph("p")
    assert body(plain, Heading("A"), opening, Heading("B", 3), plain, plain, Heading("C"), opening) == (
        '<p>p</p><div class="whole"><h2>A</h2><p class="opening">o</p><h3>B</h3><p>p</p></div>'
        '<p>p</p><h2>C</h2><p class="opening">o</p>'
    )


@pytest.mark.parametrize(
    ("block", "opening"),
    [
        (listing(10), '<div class="whole"><h2>A</h2><div class="table list whole">'),
        (listing(11), '<div class="lead"><h2>A</h2></div><div class="table list long">'),
        (Paragraph("x" * 1000, style="point"), '<div class="whole"><h2>A</h2><p class="point">'),
        (Paragraph("x" * 1001, style="point"), '<div class="lead"><h2>A</h2></div><p class="point flows">'),
        (tall(700), '<div class="whole"><h2>A</h2><div class="figure">'),
    ],
)
def test_what_may_run_over_pages_is_not_held_with_its_heading(block, opening):
    assert body(Heading("A"), block)[: len(opening)] == opening


def test_the_markup_of_a_matrix():
    rows = [["x", MatrixCell("3", 1, marked=True), MatrixCell("0"), "3"], ["Total", "3", "0", "3"]]
    table = Table("Own.", ["A", "x", "y", "All"], rows, "lccc", "Note.", True, "B", frozenset([1]))
    first, *_, last = (round(width, 1) for width in column_widths(table, 487))
    assert body(table) == (
        '<div class="table matrix whole"><p class="caption"><b>T1.</b> Own.</p><table style="width:487.0pt">'
        f'<thead><tr><td style="width:{first}pt"><th colspan="2" class="over">B<td style="width:{last}pt">'
        '<tr><th class="l">A<th>x<th>y<th>All<tbody>'
        '<tr><td class="l">x<td class="diagonal" style="background-color:#7faed4">3<td>0<td>3'
        '<tr class="bold"><td class="l">Total<td>3<td>0<td>3</table><p class="note">Note.</p></div>'
    )


def test_two_columns_share_the_width_less_a_gutter():
    found = re.findall(r'<(\w+) style="(.*?)"', body(Beside([listing(1)], [listing(1)], 0.6)))
    assert found == [
        ("div", "width:292.2pt"),
        ("table", "width:292.2pt"),
        ("div", "width:176.8pt;margin-left:17.5pt"),
        ("table", "width:176.8pt"),
    ]


def test_a_stylesheet_and_a_title_cannot_leave_their_element():
    head = html(sheets=["a > b {} </style>", "i {}"], title='é 1"\n</style>', language="fr").partition("<body>")[0]
    assert re.findall("<style>(.*)</style>", head) == [r"a > b {} <\/style>", "i {}"]
    assert r'@top-left { content: "é 1\22  \3c \2f style\3e " }' in head
    assert '<html lang="fr">' in head


def test_a_long_running_title_is_cut_to_the_page():
    """A letter is 4.5 points wide there, and so is the ellipsis."""
    assert re.search(r'@top-left \{ content: "(.*?)"', html(title="a" * 200))[1] == "a" * 54 + r"\2026 " + "a" * 53


@pytest.mark.parametrize(("paper", "last", "is_listed"), [("a4", 380, False), ("a4", 420, True), ("letter", 380, True)])
def test_the_contents_list_the_sections_of_more_than_five_pages_and_seven_tenths(paper, last, is_listed):
    """The last page has 105 points of headings too. Seven tenths of A4 are 514 points, and of letter paper 484."""
    blocks = [Contents("In it"), *[tall(690)] * 5, tall(last), Heading("A"), Heading("a", 3), Heading("B")]
    text = body(*blocks, paper=paper)
    sections = [("section-1", "A"), ("section-2", "B")] * is_listed
    assert re.findall(r'<a href="#(.*?)">(.*?)<', text) == re.findall(r'<h\d id="(.*?)">(.*?)<', text) == sections
    assert ("In it" in text) == is_listed


@pytest.mark.parametrize(
    ("block", "height"),
    [
        (Heading("A"), 40),
        (Heading("A", 3), 25),
        (Paragraph("x" * 108), 12.6 + 5),
        (Paragraph("x" * 108, "y"), 2 * 12.6 + 5),
        (Paragraph("x\ny\nz", style="formula"), 3 * 12.6 + 5),
        (Paragraph("x" * 129, style="small"), 10.5),
        (Paragraph("x" * 129, "y", "source"), 2 * 10.5),
        (listing(3, "x" * 130, "y"), 4.5 * 13.6 + 3 * 10.5 + 14),
        (tall(100, "x"), 100 + 10.5),
        (Together([Heading("A"), Paragraph("x" * 109)]), 40 + 2 * 12.6 + 5),
        (Beside([Heading("A"), Heading("B", 3)], [tall(50)]), 65),
        (Beside([Heading("A", 3)], [Paragraph("x" * 100)], 0.6), 3 * 10.5 + 5),
    ],
)
def test_the_height_of_each_block(block, height):
    """A line holds 108 letters of 9 points, or 129 of 7.5, and is 1.4 times as high as they are."""
    assert [exceeds([block], "a4", (height + more) / A4) for more in (-0.1, 0.1)] == [True, False]


@pytest.mark.parametrize(
    ("block", "points"),
    [
        (tall(34), A4),
        (tall(35), A4 + 35),
        (tall(1500), 700 + 1500),
        (listing(10), A4 + 11.5 * 13.6 + 14),
        (listing(11), 700 + 12.5 * 13.6 + 14),
        (Paragraph("x" * 1000), A4 + 10 * 12.6 + 5),
        (Paragraph("x" * 1001), 700 + 10 * 12.6 + 5),
    ],
)
def test_a_block_that_does_not_fit_starts_a_page_unless_it_is_long(block, points):
    assert [exceeds([tall(700), block], "a4", (points + more) / A4) for more in (-0.1, 0.1)] == [True, False]
