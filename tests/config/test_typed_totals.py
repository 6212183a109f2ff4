"""Counts typed in a config with their totals, as a paper prints them."""

import pytest

from interjuge import InputError
from tests.support import TEXTBOOK, counted, study, values

WITH_TOTALS = [[35, 5, 40], [8, 52, 60], [43, 57, 100]]
LABELS = ["yes", "no"]


def test_totals_are_left_out():
    assert values(counted(WITH_TOTALS, categories=LABELS)) == values(counted(TEXTBOOK))


def test_in_one_arm_only(tmp_path):
    results = study(tmp_path, arms={"a": WITH_TOTALS, "b": TEXTBOOK}, categories=LABELS)
    assert values(results, "a") == values(results, "b")


def test_a_declared_category_is_never_taken_for_totals():
    assert values(counted(WITH_TOTALS))["percent_agreement"] == pytest.approx(187 / 400)


@pytest.mark.parametrize(("row", "column"), [(0, 2), (2, 0), (2, 2)])
def test_a_wrong_total_is_refused(row, column):
    table = [list(own) for own in WITH_TOTALS]
    table[row][column] += 1
    with pytest.raises(InputError, match="3 rows, but 2 `categories`"):
        counted(table, categories=LABELS)
