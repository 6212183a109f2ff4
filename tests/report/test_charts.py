"""The figures, read back as coordinates and labels."""

import re
from dataclasses import asdict, replace

import numpy as np
import pytest

import interjuge
from interjuge.analyses.scores import Bias
from interjuge.core.estimate import Estimate
from interjuge.core.scales import Scale
from interjuge.findings import kinds as k
from interjuge.report import charts
from interjuge.report.bland_altman import bland_altman
from interjuge.report.drawing import ACCENT, INK, WASH, Drawing, fitted, linear, shade, text_width, ticks, wrapped
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_rounds, textbook, valued
from tests.report.parts import variables
from tests.support import TEXTBOOK, counted


def texts(drawing):
    return [label.text for label in drawing.labels]


def placed(drawing, text):
    return [(label.x, label.y, label.size) for label in drawing.labels if label.text == text]


def figures(drawing, **style):
    """The numbers of each box, line or point drawn in this style."""
    paths = "".join(shape.path for shape in drawing.shapes if style.items() <= asdict(shape).items())
    return [[float(x) for x in re.findall(r"-?[\d.]+", part)] for part in paths.split("M")[1:]]


def test_the_width_of_text():
    assert [text_width(sign, 100) for sign in "i 7mAa研"] == pytest.approx([36, 34, 66, 95, 72, 60, 105])


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [("abcdegh", 42.1, "abcdegh"), ("abcdegh", 41, "abc…gh"), ("abcdegh", 24.1, "ab…h"), ("abcdegh", 23, "ab")],
)
def test_a_name_is_shortened_in_the_middle(text, width, expected):
    """Each letter, and the ellipsis, is 6 points wide."""
    assert fitted(text, width, 10) == expected


def test_a_very_long_name_keeps_both_its_ends():
    assert fitted("ab" + "x" * 5000 + "yz", 30.1, 10) == "ab…yz"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ab cd", ["ab cd"]),
        ("ab cd eg", ["ab cd", "eg"]),
        ("abcdegh ab", ["ab…gh", "ab"]),
        ("ab abcd egh", ["ab", "ab…gh"]),
    ],
)
def test_a_name_takes_two_lines_at_most(text, expected):
    assert wrapped(text, 30.1, 10) == expected


def test_axes():
    assert list(map(linear(0, 1, 10, 30), (-1, 0.25, 2))) == [10, 15, 30]
    assert [ticks(0, 7), ticks(0, 8), ticks(-1, 20), ticks(1, 69)[:2]] == [
        [*range(8)],
        [0, 2, 4, 6, 8],
        [0, 5, 10, 15, 20],
        [10, 20],
    ]
    assert ticks(0.1 + 0.2, 0.7, 5) == pytest.approx([0.3, 0.4, 0.5, 0.6, 0.7])
    assert [shade(0), shade(1)] == ["#ffffff", "#7faed4"]


def plotted(results, readings, required=()):
    return charts.forest(writer := Writer(results), [readings], required, charts.axis_start(writer, readings))


def forest(*readings, required=()):
    results = variables(*readings)
    return plotted(results, results.current, required)


@pytest.mark.parametrize(
    ("estimate", "low", "start"), [(0.5, 0.3, "0.0"), (0.1, -0.01, "−0.2"), (-0.5, None, "−0.6"), (0, -3, "−1.0")]
)
def test_the_axis_starts_at_zero_or_under_the_lowest_limit(estimate, low, start):
    drawing = forest(valued(textbook().analysis(), estimate, (low, 0.9)))
    assert next(text for text in texts(drawing) if "." in text) == start


def test_an_undefined_result_has_a_word_in_place_of_its_point():
    drawing = forest(textbook().analysis(), counted(CONSTANT).analysis())
    ((_, y, _),) = placed(drawing, "b")
    assert placed(drawing, "undefined") == [(62 + 12 + 4, pytest.approx(y, abs=0.25), 7)]
    assert len(figures(drawing, fill=ACCENT)) == 1


@pytest.mark.parametrize(("count", "radius"), [(60, 3), (61, 1.3)])
def test_many_points_are_small(count, radius):
    drawing = charts.trend(Writer(textbook()), [textbook().analysis()] * count, [])
    assert {point[2] for point in figures(drawing, fill=ACCENT)} == {radius}


def test_a_long_name_takes_two_lines_and_two_hundred_points():
    results = textbook()
    reading = replace(results.analysis(), variable=replace(results.analysis().variable, name="aaaa " * 12 + "bbbb"))
    drawing = plotted(results, [valued(reading, 0.5, (0, 1))])
    title, *name = (label for label in drawing.labels if label.x == 0)
    assert (title.text, [(label.y, label.text.count(" ")) for label in name]) == ("κ", [(27.2, 8), (36.2, 3)])
    assert figures(drawing, stroke=ACCENT, fill="none") == [[200, 29, 479, 29]]


def named(*bands):
    drawing = Drawing(100, 50)
    charts._name_bands(drawing, bands, 20)
    return [(label.text, label.x, round(label.y - 0.36 * label.size), label.size) for label in drawing.labels]


@pytest.mark.parametrize(
    ("bands", "expected"),
    [
        ([(40, 55, "aaaa")], [("aaaa", 47.5, 14, 7)]),
        ([(40, 54, "aaaa")], [("aaaa", 47, 14, 6)]),
        ([(40, 52, "aaaa")], [("aaaa", 46, 14, 5.5)]),
        ([(40, 52, "aaaa bb")], [("bb", 46, 14, 5.5), ("aaaa", 46, 8, 5.5)]),
        ([(40, 50, "aaaa")], [("aaaa", 45, 8, 5.5)]),
        ([(40, 41, "aa")], [("aa", 40.5, 8, 5.5)]),
        ([(96, 100, "aaaa")], [("aaaa", 93.4, 8, 5.5)]),
        ([(0, 10, "aaaa")], []),
        ([(40, 50, "aaaa"), (53, 63, "bbbb")], [("aaaa", 45, 8, 5.5)]),
        (
            [(40, 50, "aaaa"), (54, 64, "bbbb"), (26, 36, "cccc"), (13, 23, "dddd")],
            [("aaaa", 45, 8, 5.5), ("bbbb", 59, 8, 5.5), ("cccc", 31, 8, 5.5)],
        ),
        ([(30, 40, "cccc"), (40, 52, "aaaa bb")], [("bb", 46, 14, 5.5), ("aaaa", 46, 8, 5.5)]),
        ([(30, 40, "cccc"), (40, 52, "aaaa")], [("aaaa", 46, 14, 5.5), ("cccc", 35, 8, 5.5)]),
    ],
)
def test_a_bands_name_shrinks_then_wraps_then_goes_higher_if_there_is_room(bands, expected):
    """Four letters are 16.8, 14.4 and 13.2 points wide in the three sizes, and may pass their band by 2."""
    assert named(*bands) == expected


def test_a_trend_names_ten_rounds_at_most_and_always_the_last():
    results = in_rounds(41)
    for count, expected in ((10, range(10, 0, -1)), (11, range(11, 0, -2)), (41, range(41, 0, -5))):
        drawing = charts.trend(Writer(results), results.analyses[:count], [])
        assert [label.text for label in drawing.labels if label.colour == INK] == list(map(str, expected))


def test_a_trend_has_no_bands_if_a_round_is_inflated_and_skips_an_undefined_round():
    results = textbook()
    own = results.analysis()
    drawing = charts.trend(
        Writer(results), [own, counted(CONSTANT).analysis(), having(own, k.WholeExceedsArms(0.5, True))], []
    )
    assert (figures(drawing, fill=WASH), "fair" in texts(drawing)) == ([], False)
    assert [line[::2] for line in figures(drawing, width=0.7)] == [[88.8, 340.2]]


def test_a_trend_names_only_the_bands_that_are_tall_enough_and_shortens_long_names():
    """A band of 0.06 is 6.4 points tall, and one of 0.05 is 5.4."""
    results = textbook()
    scale = Scale.custom({"a" * 30: 0, "thin": 0.5, "tall": 0.55, "top": 0.61})
    drawing = charts.trend(Writer(results), [replace(results.analysis(), scale=scale)], [])
    assert texts(drawing)[:3] == ["a" * 9 + "…" + "a" * 8, "tall", "top"]


@pytest.mark.parametrize(("value", "bar", "zero"), [(0.5, [0, 100], []), (-0.25, [0, 40], [40]), (-3, [0, 100], [100])])
def test_a_negative_bar_runs_left_from_a_line_at_zero(value, bar, zero):
    drawing = charts.bars(Writer(textbook()), [("a" * 60, value, "x")], 200)
    assert [box[:3:2] for box in figures(drawing, fill=ACCENT)] == [bar]
    assert figures(drawing, stroke=INK) == [[x, 11, x, 19.5] for x in zero]
    assert len(texts(drawing)[0]) == 36


def test_a_heat_map_with_figures():
    heat = np.array([[np.nan, 1], [0.5, np.nan]])
    drawing = charts.heat_map(heat, ["1. a", "2. b"], {(0, 1): ("0.50", "7")})
    left = 19.7
    assert (drawing.width, drawing.height) == pytest.approx((left + 2 * 46 + 2, 54), abs=0.05)
    assert [shape.fill for shape in drawing.shapes] == [shade(0.56), shade(1), "none"]
    assert [box[:4] for box in figures(drawing)] == [[left, 32, 46, 20], [left + 46, 12, 46, 20], [left, 12, 92, 40]]
    assert placed(drawing, "2. b") == [(left - 3, 44.5, 7), (left + 69, 8.5, 7)]
    assert placed(drawing, "0.50") + placed(drawing, "7") == [(left + 69, 21, 7), (left + 69, 28.5, 5.5)]
    assert {label.colour for label in drawing.labels} == {INK}


def test_a_heat_map_with_figures_stays_on_the_page_and_numbers_its_columns():
    drawing = charts.heat_map(np.eye(14), ["1. a", *[f"{n}. {'a' * 40}" for n in range(2, 15)]], {(0, 0): ("x", "y")})
    assert (drawing.width, figures(drawing)[-1][0]) == (pytest.approx(487), 110)
    assert (len(texts(drawing)[1]), texts(drawing)[14:28]) == (25, [str(n) for n in range(1, 15)])


@pytest.mark.parametrize(
    ("size", "side", "font", "rows", "columns"),
    [(13, 208, 7, 13, 13), (30, 340, 7, 30, 15), (31, 340, 5.5, 31, 16), (100, 340, 5.5, 50, 25)],
)
def test_a_large_heat_map_is_square_and_skips_names_that_would_overlap(size, side, font, rows, columns):
    drawing = charts.heat_map(np.eye(size), [f"{n}. a" for n in range(size)])
    anchors = [label.anchor for label in drawing.labels]
    assert (figures(drawing)[-1][2:4], {label.size for label in drawing.labels}) == ([side, side], {font})
    assert (anchors.count("end"), anchors.count("middle")) == (rows, columns)


def cloud(points, low, high, bias=0, width=400, margin=None, unit=None):
    lines = [Estimate(x, 2, None, *([x - margin, x + margin] if margin else [])) for x in (bias, low, high)]
    variable = replace(textbook().analysis().variable, unit=unit)
    return bland_altman(Writer(textbook()), variable, Bias(*lines, None, np.array(points, float)), width)


def test_the_axes_of_differences_have_titles_and_the_lines_their_intervals():
    """The axis runs from −5.5 to 5.5 over 128 points, under a title of 15."""
    drawing = cloud([[1, 1, 1], [2, -1, 1]], -4, 4, margin=1, unit="mm")
    assert texts(drawing)[-2:] == ["Difference (mm)", "Mean of the two scores (mm)"]
    tops = [15 + 128 * (5.5 - high) / 11 for high in (1, -3, 5)]
    assert [box[1::2] for box in figures(drawing, fill=WASH)] == [pytest.approx([y, 256 / 11], abs=0.06) for y in tops]


@pytest.mark.parametrize(("items", "radius"), [(1, 2), (3, 3), (9, 4), (100, 4)])
def test_a_point_grows_with_its_items(items, radius):
    assert [point[2] for point in figures(cloud([[1, 1, 1], [2, -1, items]], -2, 2), fill="#6f9cc4")] == [2, radius]


@pytest.mark.parametrize(("width", "height"), [(300, 149), (301, 135.32)])
def test_a_wide_plot_of_differences_keeps_its_proportions(width, height):
    assert cloud([[1, 1, 1], [2, -1, 1]], -2, 2, width=width).height == pytest.approx(height)


@pytest.mark.parametrize(("limit", "written"), [(0.13, 3), (0.11, 1)])
def test_a_limit_too_near_the_mean_difference_is_not_written(limit, written):
    """A unit is 128 / 2.2 points, so these limits are 7.6 and 6.4 points from the mean."""
    drawing = cloud([[1, 1, 1], [2, -1, 1]], -limit, limit)
    assert sum(label.colour == INK for label in drawing.labels[:-2]) == written


@pytest.mark.parametrize(("mean", "tick"), [(100, "104"), (0, "0.04")])
def test_a_single_point_still_has_axes(mean, tick):
    drawing = cloud([[mean, 0, 5]], 0, 0)
    assert [label.text for label in drawing.labels if label.anchor == "middle"][-2] == tick
    assert figures(drawing, dashed=True) == []


@pytest.mark.parametrize(("rounds", "signs"), [(4, 21), (20, 8)])
def test_a_rounds_name_takes_its_share_of_the_axis(rounds, signs):
    """A letter is 4.2 points wide. The axis has 377, less 4 between names; each second one of twenty is named."""
    results = interjuge.analyze(rounds={"a" * 50: {"counts": TEXTBOOK}}, categories=["y", "n"])
    labels = [
        own for own in charts.trend(Writer(results), [results.analysis()] * rounds, []).labels if own.colour == INK
    ]
    assert {len(label.text) for label in labels} == {signs}


def test_figures_go_down_a_heat_map_with_their_rows():
    drawing = charts.heat_map(np.eye(3), "abc", {(2, 0): ("0.50", "7")})
    assert [label.y for label in drawing.labels[-2:]] == [61, 68.5]


def test_the_rows_of_a_forest_are_as_tall_as_its_tallest_name():
    results = textbook()
    readings = [
        replace(results.analysis(), variable=replace(results.analysis().variable, name=name))
        for name in ("a", "aaaa " * 13)
    ]
    assert plotted(results, readings).height == 16 + 2 * 22 + 4 + 14


def test_zero_is_always_on_the_axis_of_differences():
    drawing = cloud([[1, 10, 1], [2, 12, 1]], 9, 13, bias=11)
    assert [label.text for label in drawing.labels if label.anchor == "end"][:2] == ["0", "2"]


def test_a_positive_bar_starts_at_zero_too():
    drawing = charts.bars(Writer(textbook()), [("a", -1, "x"), ("b", 0.5, "y")], 200)
    assert [box[:3:2] for box in figures(drawing, fill=ACCENT)] == [[100, 50]]
