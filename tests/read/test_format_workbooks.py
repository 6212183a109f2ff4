"""Workbooks as other programs write them, and the addresses of cells in a table that does not start at A1."""

import datetime
import io
import re
import zipfile

import pytest
import xlwt

from interjuge.core import limits
from tests.read.loading import SCORES, WIDE
from tests.read.test_sheets import HEAD, ITEMS, TABLE, book, edited
from tests.read.test_text_files import told
from tests.read.workbooks import Page, by_odfpy, by_openpyxl, by_xlsxwriter, by_xlwt

SHEET = "xl/worksheets/sheet1.xml"


def moved(rows):
    """To C3."""
    return [[], [], *([None, None, *row] for row in rows)]


def member(files, name):
    return zipfile.ZipFile(io.BytesIO(*files.values())).read(name)


def prefixed(files):
    """As Microsoft's library for .NET writes a sheet."""
    xml = member(files, SHEET)
    return edited(files, SHEET, xml, re.sub(rb"<(/?)(?=[a-zA-Z])", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x="))


def saved(own):
    own.save(out := io.BytesIO())
    return {"d.xls": out.getvalue()}


@pytest.mark.parametrize("strays", [{}, {"GR3000": "z"}], ids=["dense", "mostly void"])
def test_a_sheet_whose_tags_have_a_prefix(read, strays):
    page = Page([HEAD, [1, "x"], [2, "y", "x"]], merges=["B2:C2"], hidden=[3], strays=strays)
    found = read(edited(prefixed(book(page)), SHEET, b'hidden="1"', b'hidden="true"'), WIDE)
    assert (found.items(), found.account.hidden_rows) == ("1: A=x B=x / 2: A=y B=x", 1)
    page = Page([HEAD, [1, "x", ("=1/0", "#DIV/0!")]], strays=strays)
    assert read(prefixed(book(page)), WIDE).gives('…"#DIV/0!" in d.xlsx, row 2.')


@pytest.mark.parametrize("writer", [by_openpyxl, by_odfpy])
@pytest.mark.parametrize("keys", [{}, {"cells": "C3:E"}])
def test_the_first_formula_and_the_first_merge_have_their_addresses(read, writer, keys):
    page = Page(moved([HEAD, [1, "x", "y"], [2, "x", "=1"], [3, "=1", "=1"]]))
    assert read(book(page, writer=writer), WIDE | keys).gives(
        'd.…, row 5, column "B": 3 formulas, from cell E5 on, were'
    )
    page = Page(moved([HEAD, [1, "x", "y"], [2, None, "y"], [None, None, "x"]]), merges=["C5:D6"])
    assert read(book(page, writer=writer), WIDE | keys).gives('d.…, row 5: "2" is merged over C5:D6, and it is not')


@pytest.mark.parametrize("writer", [by_xlsxwriter, by_odfpy])
def test_the_marks_of_a_block_are_those_of_its_own_cells(read, writer):
    rows = [[None, None, *row] for row in ([], HEAD, [1, 0.25, 0.5], [2, 0.125], [3, 0.75, 0.75], [4, 1, 1])]
    formats = {f"{column}{row}": "0%" for column in "DE" for row in (3, 4, 5)}
    page = Page(rows, merges=["D4:E4", "A3:B4"], hidden=[1, 4, 6], formats=formats, strays={"A3": "s", "G3": "=1"})
    found = read(book(page, writer=writer), WIDE | SCORES, cells="C2:E5")
    assert (found.items(), found.account.hidden_rows) == ("1: A=25 B=50 / 2: A=12.5 B=12.5 / 3: A=75 B=75", 1)


def repeated(cell, rows=""):
    """An .ods file whose second row is repeated, and has one cell for both raters."""
    files = book([["A", "B"], ["k"]], writer=by_odfpy)
    old = b'<table:table-row><table:table-cell office:value-type="string"><text:p>k</text:p></table:table-cell>'
    new = f'<table:table-row table:number-rows-repeated="3" {rows}><table:table-cell table:number-columns-repeated="2" '
    return edited(files, "content.xml", old, f"{new}{cell}</table:table-cell>".encode())


def test_what_marks_a_repeated_cell_of_an_ods_file_marks_each(read):
    keys = WIDE | SCORES | {"columns": None}
    share = 'office:value-type="percentage" office:value="0.25"><text:p>25%</text:p>'
    found = read(repeated(share, 'table:visibility="collapse"'), keys)
    assert (found.items(), found.account.hidden_rows) == (" / ".join(f"row {n}: A=25 B=25" for n in (2, 3, 4)), 3)
    assert read(repeated('table:formula="of:=1">'), keys).gives('d.ods, row 2, column "A": 6 formulas, from cell A2')
    zero = 'table:formula="of:=1" office:value-type="float" office:value="0"><text:p>0</text:p>'
    assert read(repeated(zero), keys).gives('d.ods, row 2, column "A": 6 formulas, from cell A2 on, were probably')
    time = 'office:value-type="time" office:time-value="PT01H30M00S"><text:p>1:30</text:p>'
    assert read(repeated(time), keys).gives('…"1:30" in d.ods, rows 2, 3 and 4…"1:30" in d.ods, rows 2, 3 and 4')


def test_the_dates_of_an_xls_file_that_counts_from_1904(read):
    own = xlwt.Workbook()
    own.dates_1904 = True
    sheet = own.add_sheet("s")
    for (row, column), cell in Page([HEAD, [datetime.datetime(2026, 3, 1, 9, 30), "x", "y"]]).cells.items():
        sheet.write(row, column, cell, xlwt.easyxf(num_format_str="YYYY-MM-DD"))
    assert read(saved(own), WIDE).items() == "2026-03-01 09:30:00: A=x B=y"


@pytest.mark.parametrize(
    ("owner", "expected"), [("", "d.xls, row 3…no result is stored but an empty one."), ("Kim", "1: A=x B=y / 2: A=y")]
)
def test_an_empty_result_is_real_in_an_xls_file_that_a_person_saved(read, owner, expected):
    files = book([HEAD, [1, "x", "y"], [2, "y", '=""']], writer=by_xlwt)
    record = b"\x5c\x00\x70\x00"
    start = files["d.xls"].index(record) + len(record)
    name = (len(owner).to_bytes(2, "little") + b"\0" + owner.encode()).ljust(0x70)
    assert read({"d.xls": files["d.xls"][:start] + name + files["d.xls"][start + 0x70 :]}, WIDE).gives(expected)


def test_the_size_is_that_of_the_sheets_that_are_searched(read, monkeypatch):
    files = book(TABLE, [["notes"]])
    sizes = [len(member(files, SHEET.replace("1", number))) for number in "12"]
    monkeypatch.setattr(limits, "XLSX_BYTES", sum(sizes))
    assert read(files, WIDE).items() == ITEMS
    monkeypatch.setattr(limits, "XLSX_BYTES", sum(sizes) - 1)
    assert (read(files, WIDE).gives("d.xlsx: unpacks to more than"), read(files, WIDE, sheet="s0").items()) == (
        True,
        ITEMS,
    )


def test_the_last_cell_of_a_sheet_that_is_too_large(read, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_CELLS", 8)
    assert read(book([*TABLE, [], [3, "x"]]), WIDE).gives('d.xlsx: sheet "s0" reaches cell C5,')


@pytest.mark.parametrize("writer", [by_xlsxwriter, by_xlwt, by_odfpy])
def test_a_second_sheet_has_its_own_merges_and_hidden_rows(read, writer):
    first = Page([["notes"], ["a"], ["b"]], merges=["A3:C3"], hidden=[2, 3])
    second = Page([HEAD, [1, "x"], [2, "y", "x"]], merges=["B2:C2"], hidden=[3])
    found = read(book(first, second, writer=writer), WIDE)
    assert (found.items(), found.account.hidden_rows) == ("1: A=x B=x / 2: A=y B=x", 1)


@pytest.mark.parametrize(
    ("top", "keys"),
    [
        ([HEAD], {"raters": ["$D", "$E"], "columns": {"item": "$C"}}),
        ([HEAD, [None, "v", "v"]], {"header_rows": 2}),
    ],
    ids=["by letter", "by the top of two titles"],
)
def test_merges_are_read_in_the_columns_that_the_config_means(read, top, keys):
    row = 3 + len(top)
    page = Page(moved([*top, [1, "x"], [2, "y", "x"]]), merges=[f"D{row}:E{row}"])
    assert re.sub(r"\S+=", "", read(book(page), WIDE | keys).items()) == "1: x x / 2: y x"


def test_a_wildcard_that_fits_the_ids_does_not_make_them_ratings(read):
    page = Page([HEAD, ["Part one"], *TABLE[1:]], merges=["A2:C2"])
    assert read(book(page), WIDE, raters=["*"]).items() == ITEMS


def test_a_first_row_of_ratings_is_no_header_in_a_workbook(read):
    found = read(book([["x", "y"], ["y", "y"]]), WIDE, raters=["$A", "$B"], columns=None)
    assert found.gives('d.xlsx: the first row holds ratings ("x", "y").')


def test_rows_far_below_the_table_are_counted_where_they_stand(read):
    files = book(Page(TABLE, strays={"A9000": 3, "B9000": "x", "C9000": "x"}, hidden=[9000]))
    found = read(files, WIDE)
    assert (found.items(), found.account.hidden_rows, found.account.empty_rows) == (f"{ITEMS} / 3: A=x B=x", 1, 8996)


def test_a_percent_format_leaves_a_category_as_it_is_stored(read):
    page = Page([HEAD, [1, 0.5, "1.10"]], formats={"B2": "0%"})
    assert read(book(page, writer=by_xlwt), WIDE, categories=["0.5", "1.1", "1.10"]).items() == "1: A=0.5 B=1.10"


def test_a_row_under_two_merges_that_end_apart_is_an_item(read):
    page = Page([["n", "A", "B"], ["u", "x", "y"], ["v", "y"], [], ["w", "x", "x"]], merges=["A3:A4", "B3:B4", "C2:C4"])
    found = read(book(page), WIDE, columns=None)
    assert found.items() == "row 2: A=x B=y / row 3: A=y B=y / row 4: A=y B=y / row 5: A=x B=x"


def test_a_first_look_takes_the_largest_sheet_and_refuses_neither_formulas_nor_merges():
    larger = Page([HEAD, [1, None, "y"], [2, "=1", "x"], [3, "x", "x"]], merges=["A2:B2"])
    needs = {"name": "d.xlsx", "keys": frozenset(["id"]), "takes_largest_sheet": True}
    assert told(by_openpyxl(Page(TABLE), larger), "id|A|B", **needs).endswith(" / 3: 2||x / 4: 3|x|x")


def test_where_blanks_count_every_row_above_a_far_one_is_an_item(read):
    files = book(Page([["A", "B"], ["x", "x"]], strays={"A9000": "x"}))
    found = read(files, WIDE, columns=None, categories=["x", ""], confirmed=["ids"])
    assert found.account.used == 2 * 8_999
