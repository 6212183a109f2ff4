"""The widths of a table's columns."""

import pytest

from interjuge.report.document import Table
from interjuge.report.layouts.columns import column_widths


def widths(header, row, align, width, **more):
    """In these tables a letter is 4.8 points wide, a space 2.72, and the padding 7."""
    return column_widths(Table("", header, [row] if row else [], align, **more), width)


@pytest.mark.parametrize(
    ("width", "expected"),
    [(600, [350.14, 249.86]), (150, [92.28, 57.72]), (90, [59, 31]), (50, [25, 25]), (121, [70, 51])],
)
def test_spare_room_is_shared_and_a_lack_of_it_too(width, expected):
    """The text wants 158 points and takes 70 at least; the title wants 57.72 and its longer word 31."""
    found = widths(["", "aaaaa aaaaa"], ["a" * 30, "a"], "lr", width)
    assert found == pytest.approx(expected)


def test_text_takes_the_room_before_titles_do():
    """The least widths are 70, 31 and 247, and the text wants 40 more."""
    arguments = ["", "aaaaa aaaaa", ""], ["a" * 20, "a", "a" * 50], "lrr"
    assert widths(*arguments, 368) == pytest.approx([90, 31, 247])
    assert widths(*arguments, 398) == pytest.approx([110, 41, 247])


@pytest.mark.parametrize(
    ("title", "cell", "align", "wanted"),
    [("a" * 30, "a", "l", 75), ("a " * 30, "a", "r", 80), ("", "a" * 100, "l", 494), ("a a a a a", "a", "l", 18.8)],
)
def test_no_title_takes_the_whole_page_and_no_text_more_than_it_needs(title, cell, align, wanted):
    first, second = widths([title, ""], [cell, ""], align + "r", 1000)
    assert first - second == pytest.approx(wanted - 7)


def test_a_long_text_leaves_the_titles_their_room():
    """The text is held to 400 points until the title has its 80."""
    assert widths(["", "a " * 30], ["a" * 300, "a"], "lr", 1000) == pytest.approx([920, 80])


def test_a_matrix_has_equal_columns_and_its_labels_give_way():
    arguments = ["", "a", "a" * 10], ["a" * 20, "a", "a"], "lcc"
    assert widths(*arguments, 250, is_matrix=True) == pytest.approx([120, 65, 65])
    assert widths(*arguments, 180, is_matrix=True) == pytest.approx([70, 55, 55])
    assert widths(["a", "b"], None, "lr", 100) == [50, 50]


@pytest.mark.parametrize(
    ("width", "expected"), [(220, [83.8, 55, 55, 26.2]), (176.2, [40, 55, 55, 26.2]), (136.2, [30, 40, 40, 26.2])]
)
def test_a_tight_matrix_narrows_its_totals_then_its_labels_then_its_counts(width, expected):
    found = widths(["", "a", "a" * 10, "aaaa"], ["a" * 20, "a", "a", "a"], "lccc", width, is_matrix=True)
    assert found == pytest.approx(expected)


def test_the_longest_word_of_a_title_and_the_longest_label_set_the_width():
    assert widths(["a aaaaaaaaaa", ""], ["a", "a" * 10], "rr", 55) == pytest.approx([27.5, 27.5])
    table = Table("", ["", "a"], [["a", "a"], ["a" * 20, "a"]], "lc", is_matrix=True)
    assert column_widths(table, 141.8) == pytest.approx([120, 21.8])


def test_the_widest_cell_sets_the_width():
    assert column_widths(
        Table("", ["", ""], [["a", "a" * 10], ["a" * 10, "a"], ["a" * 20, "a"]], "rr"), 158
    ) == pytest.approx([103, 55])
