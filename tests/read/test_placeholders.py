"""Formulas that store 0 among others that have results."""

import io

import xlsxwriter

from tests.support import refusal, study

KEYS = {"ratings": "d.xlsx", "raters": ["A", "B"], "type": "continuous"}


def book(results, awaits_calculation=True):
    with xlsxwriter.Workbook(content := io.BytesIO()) as workbook:
        workbook.calc_on_load = awaits_calculation
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["A", "B"])
        for row, result in enumerate(results, 1):
            sheet.write(row, 0, row)
            sheet.write_formula(row, 1, f"=A{row + 1}", None, result)
    return {"d.xlsx": content.getvalue()}


def test_zeros_are_doubted_if_the_writer_asks_for_a_calculation(tmp_path):
    message = refusal(tmp_path, book([1, 0, 0, 4, 5]), **KEYS)
    assert "2 formulas, from cell B3 on, were probably never calculated" in message
    assert "confirmed: [formulas]" in message
    assert study(tmp_path, book([1, 0, 0, 4, 5]), **KEYS, confirmed="formulas").written


def test_calculated_zeros_and_other_results_are_read(tmp_path):
    assert study(tmp_path, book([1, 0, 0, 4, 5], awaits_calculation=False), **KEYS).written
    assert study(tmp_path, book([1, 2, 2, 4, 5]), **KEYS).written
