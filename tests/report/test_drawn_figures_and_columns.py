"""Figures and columns that no whole report under snapshot holds."""

import re
from dataclasses import replace

import numpy as np
import pytest

from interjuge.analyses.scores import Bias
from interjuge.core.estimate import Estimate
from interjuge.report import charts
from interjuge.report.beside import beside
from interjuge.report.bland_altman import bland_altman
from interjuge.report.document import Beside, Figure, Heading, Paragraph, Table, printable
from interjuge.report.drawing import ACCENT, GREY, PAGE_WIDTH, Drawing, text_width
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, textbook
from tests.report.figures import about, rated_at, renamed
from tests.report.parts import variables
from tests.support import counted, plain


def drawn(drawing, **style):
    """The numbers of each shape in this style."""
    shapes = [own for own in drawing.shapes if all(getattr(own, key) == value for key, value in style.items())]
    parts = "".join(own.path for own in shapes).split("M")[1:]
    return [[float(x) for x in re.findall(r"-?[\d.]+", part)] for part in parts]


def test_each_candidate_is_drawn_over_its_own_panel():
    """A letter is 4.5 points wide, so the axis runs from 30 to 446, for values from −0.2 to 1. A row has 17."""
    rows = [("a", about(0.3), about(0.05), "good"), ("bbbb", Estimate(0.9, 9), about(0.7, 0.2), "unsung")]
    rows.append(("cc", about(None), about(None), "none"))
    drawing = charts.against_the_panel(Writer(textbook()), rows)

    def x(value):
        return pytest.approx(30 + 416 * (value + 0.2) / 1.2, abs=0.06)

    assert [box[:4] for box in drawn(drawing, fill="#dde1e7")] == [[x(-0.05), 3.5, 52, 14], [x(0.5), 20.5, 86.7, 14]]
    assert drawn(drawing, stroke=GREY, width=1) == [[x(0.05), 3.5, x(0.05), 17.5], [x(0.7), 20.5, x(0.7), 34.5]]
    assert drawn(drawing, stroke=ACCENT, fill="none") == [[x(0.2), 10.5, x(0.35), 10.5]]
    assert [[left + radius, y] for left, y, radius, *_ in drawn(drawing, fill=ACCENT)] == [
        [x(0.3), 10.5],
        [x(0.9), 27.5],
    ]
    assert [(own.text, own.x, own.y) for own in drawing.labels[-4:]] == [
        ("bbbb", 0, 30.2),
        ("unsung", 458, 30.2),
        ("cc", 0, 47.2),
        ("none", 458, 47.2),
    ]
    assert plain(drawing.reads) == (
        "a: 0.30 (0.20 to 0.35), against 0.05 (−0.05 to 0.10) within the panel, good; bbbb: 0.90, against 0.70 (0.50 "
        "to 0.75) within the panel, unsung; cc: –, against – within the panel, none."
    )


def test_a_candidates_long_name_is_shortened():
    drawing = charts.against_the_panel(Writer(textbook()), [("a" * 99, about(0.5), about(0.5), "good")])
    assert (drawing.labels[0].x, len(drawing.labels[-2].text)) == (190, pytest.approx(180 / 4.5, abs=1))


def test_a_brief_plot_of_differences_is_low_and_its_titles_stay_on_it():
    bias = Bias(about(0), about(-4), about(4), None, np.array([[-10.0, 1, 1], [20, -1, 1]]))
    variable = replace(textbook().analysis().variable, unit="u" * 99)
    drawing = bland_altman(Writer(textbook()), variable, bias, 200, is_brief=True)
    assert drawing.height == 15 + 70 + 24
    assert [text_width(own.text, 7.5) <= room for own, room in zip(drawing.labels[-2:], (200, 170), strict=True)] == [
        True
    ] * 2
    assert [own.text for own in drawing.labels[:-2] if own.anchor == "end"] == ["−4", "−2", "0", "2", "4"]


def test_a_forest_draws_a_zero_reads_an_undefined_result_and_names_no_one_of_several_coefficients():
    results = variables(rated_at(textbook(headline="pabak").analysis(), 0), counted(CONSTANT).analysis())
    drawing = charts.forest(Writer(results), [results.overall], (), (79, -1))
    assert plain(drawing.reads) == "a: 0.00 (−0.10 to 0.05); b: undefined."
    assert [left + radius for left, _, radius, *_ in drawn(drawing, fill=ACCENT)] == [(79 + PAGE_WIDTH - 8) / 2]
    assert [own.text for own in drawing.labels if own.x == 0] == ["Coefficient", "a", "b"]


def test_a_trend_passes_through_a_zero():
    readings = [rated_at(textbook().analysis(), value) for value in (0.5, 0, 0.3)]
    assert len(drawn(charts.trend(Writer(textbook()), readings, []), width=0.7)) == 2


def test_rows_are_as_tall_as_the_longest_name_needs():
    short = textbook().analysis()
    each = ([], [short], [short, renamed(short, name="aaaa " * 13)])
    assert [charts.row_height(Writer(textbook()), readings) for readings in each] == [13, 13, 22]


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("letters", "fits"), [(500, True), (501, False)])
def test_a_column_of_over_two_thousand_characters_is_not_set_beside_another(side, letters, fits):
    """The longest cell of each line of a table counts twice: 100 + 2 × (50 + 150 + 300), then 400 for the figure."""
    table = Table("c" * 100, ["h" * 150, "h"], [["r", "r" * 300]], "ll", over="o" * 50)
    long = [Heading("uncounted"), table, Figure("f" * 400, Drawing(1, 1), ()), Paragraph("p" * letters)]
    left, right = [long, [Paragraph("short")]][:: 1 - 2 * side]
    assert beside(left, right, 0.4) == ([Beside(left, right, 0.4)] if fits else [*left, *right])


def test_a_column_of_blanks_stays_and_one_of_dashes_goes():
    table = Table("", ["name", "blank", "mixed", "none"], [["a", "", "", "–"], ["b", "", "–", "–"]], "lcrr")
    kept = table.without_empty_columns()
    assert (kept.header, kept.rows, kept.align) == (["name", "blank"], [["a", ""], ["b", ""]], "lc")
    assert Table("", ["x", "y"], [["–", "–"]], "lr").without_empty_columns().header == ["x"]


def test_a_matrix_is_never_broken_over_pages():
    table = Table("", ["x"], [["1"]] * 11, "r")
    assert (table.is_long, replace(table, is_matrix=True).is_long) == (True, False)


def test_a_run_of_words_written_from_right_to_left_ends_with_one_mark():
    marked = "“לא טוב\u200e” 0.5, نعم\u200e 3"
    assert printable(marked.replace("\u200e", "")) == printable(marked) == marked
