"""Which sheet of a workbook is read, where its table is, and what its cells hold."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlwt

from interjuge.core import limits
from tests.read.loading import SCORES, WIDE, XY
from tests.read.workbooks import WRITERS, Page, by_odfpy, by_openpyxl, by_xlsxwriter, by_xlwt

HEAD = ["id", "A", "B"]
TABLE = [HEAD, [1, "x", "y"], [2, "y", "y"]]
ITEMS = "1: A=x B=y / 2: A=y B=y"


def book(*pages, writer=by_xlsxwriter):
    return {WRITERS[writer]: writer(*(own if isinstance(own, Page) else Page(own) for own in pages))}


def edited(files, member, old, new):
    ((name, content),) = files.items()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as copy:
        assert old in source.read(member)
        for own in source.namelist():
            copy.writestr(own, source.read(own).replace(old, new) if own == member else source.read(own))
    return {name: out.getvalue()}


BAD = [HEAD, [1, "x", "z"]]
WHICH = 'd.xlsx: 2 sheets could hold the ratings ("s0", "s1"). Choose one, as in  sheet: "{}"'


@pytest.mark.parametrize(
    ("pages", "keys", "expected"),
    [
        ([[], [["id", "A"], [1, "x"]], TABLE], {}, ITEMS),
        ([[["id"]], BAD], {}, 'd.xlsx, column "B"'),
        ([TABLE, BAD], {"sheet": "S1"}, 'd.xlsx [s1], column "B"'),
        ([TABLE], {"sheet": "t"}, 'd.xlsx: no sheet "t". Set `sheet` to one of "s0".'),
        ([[]], {}, "d.xlsx: the workbook is empty."),
        ([BAD, TABLE], {}, WHICH.format("s1")),
        ([BAD, [HEAD, [1], [2]]], {}, WHICH.format("s1")),
        ([[["id"], *[[1]] * 5], TABLE], {}, ITEMS),
        ([TABLE, BAD], {}, WHICH.format("s0")),
        ([[["id"], [1]], [["id"], [1], [2]]], {}, 'd.xlsx [s1]: no column "A", "B".'),
        ([[["id"], [1]], [["id"], [1], [2]]], {"cells": "A1:C3"}, WHICH.format("s1")),
        ([[["x", "y"]], TABLE], {"header_rows": 0, "raters": ["$A", "$B"], "columns": None}, WHICH.format("s1")),
    ],
)
def test_the_sheet(read, pages, keys, expected):
    assert read(book(*pages), WIDE | keys).gives(expected)


def test_a_file_that_may_lack_a_column_needs_one_sheet_too(read):
    half = [["id", "A"], [3, "x"]]
    assert read(book(half, half) | {"e.csv": "id,A,B / 1,x,y"}, WIDE, ratings=["d.xlsx", "e.csv"]).gives(
        WHICH.format("s0")
    )


def with_a_hidden_sheet(name):
    out = io.BytesIO()
    if name == "d.xls":
        sheets = [(own := xlwt.Workbook()).add_sheet("shown"), own.add_sheet("hidden")]
        sheets[1].visibility = 1
        for sheet, rows in zip(sheets, (TABLE, TABLE[:2]), strict=True):
            for (row, column), cell in Page(rows).cells.items():
                sheet.write(row, column, cell)
    else:
        sheets = [(own := openpyxl.Workbook()).active, own.create_sheet("hidden")]
        sheets[1].sheet_state = "hidden"
        for sheet, rows in zip(sheets, (TABLE, TABLE[:2]), strict=True):
            for row in rows:
                sheet.append(row)
    own.save(out)
    return {name: out.getvalue()}


@pytest.mark.parametrize("name", ["d.xlsx", "d.xls"])
def test_a_hidden_sheet_is_only_read_by_its_name(read, name):
    files = with_a_hidden_sheet(name)
    assert (read(files, WIDE).items(), read(files, WIDE, sheet="hidden").items()) == (ITEMS, "1: A=x B=y")


AROUND = [
    ["t"],
    [None, "s", *HEAD, "s"],
    [None, "s", 1, "x", "y", "s"],
    [None, "s", 2, "y", "z"],
    [None, None, 3, "x", "x"],
]


@pytest.mark.parametrize("writer", [by_xlsxwriter, by_xlwt])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"cells": "C2:E3"}, "1: A=x B=y"),
        ({"cells": "C2:E"}, '…"z" in d.xls…, row 4.'),
        ({"cells": "C2:D3"}, '…no column "B". Its columns are "id", "A".'),
        ({"cells": "D2:E3"}, '…no column "id". Its columns are "A", "B".'),
        ({"cells": "C5:E5", "header_rows": 0, "raters": ["$D", "$E"], "columns": None}, "row 5: $D=x $E=x"),
        ({"cells": "H2:J4"}, "…`cells` holds nothing."),
        ({"cells": "C6:E9"}, "…`cells` holds nothing."),
    ],
)
def test_a_block(read, writer, keys, expected):
    assert read(book(AROUND, writer=writer), WIDE | keys).gives(expected)


def test_a_title_merged_down_to_the_header(read):
    page = Page([["t"], ["id", "Readers"], [None, "A", "B"], *TABLE[1:]], merges=["A2:A3", "B2:C2"])
    assert read(book(page), WIDE).items() == ITEMS
    page = Page([["id", "A", "B"], [], *TABLE[1:]], merges=["A1:A2", "B1:B2", "C1:C2"])
    assert (read(book(page), WIDE).items(), read(book(page), WIDE).account.empty_rows) == (ITEMS, 1)


def test_the_cells_of_an_xls_file(read):
    day = datetime.datetime(2026, 3, 1)
    page = Page([HEAD, [day, True, False], [1234567.25, False, False]], formats={"A2": "YYYY-MM-DD"})
    found = read(book(page, writer=by_xlwt), WIDE, categories=["true", "false"])
    assert found.items() == "2026-03-01: A=true B=false / 1234567.25: A=false B=false"


def test_an_error_in_an_xls_file(read):
    sheet = (own := xlwt.Workbook()).add_sheet("s")
    for (row, column), cell in Page([HEAD, [1, "x"]]).cells.items():
        sheet.write(row, column, cell)
    sheet.row(1).set_cell_error(2, "#DIV/0!")
    own.save(out := io.BytesIO())
    assert read({"d.xls": out.getvalue()}, WIDE).gives('…"#DIV/0!" in d.xls, row 2.')


def test_truth_values_are_no_scores(read):
    assert read(book([HEAD, [1, True, False]]), WIDE | SCORES).gives(
        '…"true" in d.xlsx, row 2.…"false" in d.xlsx, row 2.'
    )


@pytest.mark.parametrize(
    ("style", "score"), [("0%", 25), ("0.00%", 25), ("0.0 %", 25), ('0"%"', 0.25), (r"0\%", 0.25), ("[$%-409]0", 0.25)]
)
def test_a_percent_sign_that_multiplies(read, style, score):
    page = Page([HEAD, [0.5, 0.25, 0.25], [2, None, 0]], formats=dict.fromkeys(["A2", "B2", "C2", "B3"], style))
    assert read(book(page, writer=by_openpyxl), WIDE | SCORES).items() == f"0.5: A={score} B={score} / 2: B=0"


@pytest.mark.parametrize("writer", [by_xlsxwriter, by_xlwt, by_odfpy])
def test_only_hidden_rows_that_are_read_are_counted(read, writer):
    page = Page([["t"], HEAD, [1, "x", "y"], [], [2, "y", "y"], [3, "x", "x"]], hidden=(1, 2, 3, 4, 5, 9))
    assert read(book(page, writer=writer), WIDE).account.hidden_rows == 2


FORMULAS = Page([HEAD, [1, ("=1", 0), ("=1", 0)], [2, ("=1", 0), ("=1", 1)], [3, 1, 1]])
ZEROS = 'd.xlsx, row 2, column "A": {} formulas, from cell B2 on, were probably never…no result is stored but 0.'


@pytest.mark.parametrize(
    ("setting", "count"),
    [
        ('fullCalcOnLoad="1"', 3),
        ('fullCalcOnLoad="true"', 3),
        ('calcOnSave="0"', 2),
        ('calcOnSave="false"', 2),
        ("", 0),
    ],
)
def test_zeros_that_may_be_placeholders(read, setting, count):
    files = edited(book(FORMULAS), "xl/workbook.xml", b'fullCalcOnLoad="1"', setting.encode())
    assert read(files, WIDE, categories=[0, 1]).gives(ZEROS.format(count) if count else "")


@pytest.mark.parametrize(
    ("cell", "program", "expected"),
    [
        ('office:value-type="float" office:value="0"', None, "…no result is stored but 0"),
        ('office:value-type="float" office:value="0.0"', None, "…no result is stored but 0"),
        ('office:value-type="float" office:value="1"', None, "1: A=1 B=1"),
        *(
            ('office:value-type="float" office:value="0"', own, "1: A=0 B=1")
            for own in ("LibreOffice", "Gnumeric", "Calligra")
        ),
        ("", None, 'd.ods, row 2, column "A": 1 formula, from cell B2 on, was never calculated.'),
    ],
)
def test_the_formulas_of_an_ods_file(read, cell, program, expected):
    formula = b'table:formula="of:=1"'
    files = edited(book([HEAD, [1, "=1", 1]], writer=by_odfpy), "content.xml", formula, formula + b" " + cell.encode())
    files = edited(files, "meta.xml", b"ODFPY", program.encode()) if program else files
    assert read(files, WIDE, categories=[0, 1]).gives(expected)


MERGED = 'd.xlsx, row {}: "{}" is merged over {}'


@pytest.mark.parametrize(
    ("rows", "merges", "keys", "expected"),
    [
        ([[1, "x", None], [2, "y", "y"]], ["B2:C2"], {}, "1: A=x B=x / 2: A=y B=y"),
        ([[3, None, "y"], [4], *TABLE[1:]], ["B2:B3"], {}, f"3: B=y / 4: / {ITEMS}"),
        ([["Part"], *TABLE[1:]], ["A2:C2"], {}, ITEMS),
        ([*TABLE[1:], [None, "see over"]], ["B4:C4"], {}, ITEMS),
        ([[None, "see over"], *TABLE[1:]], ["B2:C2"], {}, '…"see over" in d.xlsx, row 2.'),
        (
            [[1, "x", "y"], [2, None, "y"], [None, None, None], [3, "y", "y"]],
            ["B2:B3", "C3:C4"],
            {},
            "d.xlsx, row 4: a rating, but no item id",
        ),
        ([[7], *TABLE[1:]], ["A2:C2"], {}, ITEMS),
        ([[1, "x", "y", "a"], [2, "y", "y", "b"]], ["D2:E3"], {}, ITEMS),
        (
            [[1, None, "y"], [2, None, "y"], [3, None, "y"]],
            ["A4:B4", "A2:B2"],
            {},
            MERGED.format(2, 1, "A2:B2 (and 1 more merge), and"),
        ),
        ([[None, "x"], *TABLE[1:]], ["B2:C2"], {"columns": None}, "row 2: A=x B=x / row 3: A=x B=y / row 4: A=y B=y"),
        ([[1, 5, 6], [None, 7]], ["B3:C3"], SCORES, MERGED.format(3, 7, "B3:C3, and it is not clear")),
        ([[1, 5, 6], [2, 7]], ["B3:C3"], SCORES, "1: A=5 B=6 / 2: A=7 B=7"),
        ([[1, "x", "y"], [2, "y", "y"]], ["B2:B3"], {}, MERGED.format(2, "x", "B2:B3, which hides another value")),
        ([[1, "x", "y"], [2, " x", "y"]], ["B2:B3"], {}, "1: A=x B=y / 2: A=x B=y"),
        ([[1, "x", "y"], [], [2, "y", "y"]], ["A2:A3", "B2:B3", "C2:C3"], {}, ITEMS),
        ([[1, "x", "y"], [2, "y", "y"]], ["A3:A6"], {}, ITEMS),
        (
            [[1, "x", "y"], [], ["u", "y", "y"]],
            ["B2:B3", "C2:C3"],
            {"columns": None},
            "row 2: A=x B=y / row 3: A=x B=y / row 4: A=y B=y",
        ),
        (
            [[1, "x", "y"], [], ["u", "y", "y"]],
            ["A2:A3", "B2:B3", "C2:C3"],
            {"columns": None},
            MERGED.format(2, 1, "A2:A3, as is the rest"),
        ),
    ],
)
def test_merges(read, rows, merges, keys, expected):
    assert read(book(Page([HEAD, *rows], merges=merges)), WIDE | keys).gives(expected)


@pytest.mark.parametrize(
    ("rows", "merges", "expected"),
    [
        ([["x", 5], ["y", 2, 7]], ["B2:C2"], MERGED.format(2, 5, "B2:C2, where each count needs its own cell")),
        ([["x", 5, 1], ["y", 2, 7], ["Kappa", 0.5]], ["B4:C4"], ""),
        ([["x", 5, 1], ["y", 2, 7], ["Total", ("=1", 0), ("=1", 0)]], [], ""),
        ([["x", 5, 1], ["y", ("=1", 0), 7]], [], 'd.xlsx, row 3, column "x": 1 formula, from cell B3 on'),
    ],
)
def test_a_table_of_counts(read, rows, merges, expected):
    found = read(book(Page([[None, "x", "y"], *rows], merges=merges)), XY, ratings=None, counts="d.xlsx")
    assert found.gives(expected) if expected else found.account.used == 30


@pytest.mark.parametrize(
    ("limit", "expected"), [(9, ITEMS), (8, 'd.xlsx: sheet "s0" reaches cell C3,…limit of 8 cells.')]
)
def test_the_most_cells(read, monkeypatch, limit, expected):
    monkeypatch.setattr(limits, "SHEET_CELLS", limit)
    assert read(book(TABLE), WIDE).gives(expected)


@pytest.mark.parametrize("writer", [by_xlsxwriter, by_odfpy])
def test_many_cells_of_a_sheet_that_is_mostly_void(read, writer):
    rows = [[None, n, "xy"[n % 2], "xy"[n % 3 == 0]] for n in range(50)]
    found = read(book(Page([[], [None, *HEAD], *rows], strays={"GR3000": "z"}), writer=writer), WIDE)
    assert found.items() == " / ".join(f"{n}: A={a} B={b}" for _, n, a, b in rows)


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            Page(TABLE, strays={"A3000": 3, "B3000": "x", "C3000": "y"}, merges=["B3000:B3001"]),
            "row 3001: a rating, but no item id",
        ),
        (Page(TABLE, strays={"B3000": ("=1/0", "#DIV/0!")}), '"#DIV/0!" in d.xlsx, row 3000.'),
        (Page(TABLE, strays={"B4": ("=1/0", "#DIV/0!")}), '"#DIV/0!" in d.xlsx, row 4.'),
        (Page([HEAD, [1, "x"]], merges=["B2:C2"], strays={"GR9": "z"}), ""),
    ],
    ids=["a merge far below", "an error far below", "an error in the last row", "a merge beside a void"],
)
def test_marks_at_the_edge_of_a_void(read, page, expected):
    assert read(book(page), WIDE).gives(expected and f"…{expected}")


def test_a_formula_that_the_study_does_not_read(read):
    page = Page([["=1"], [*HEAD, "w"], [1, "x", "y", "=1"], [2, "y", "y", "=1"]])
    assert read(book(page, writer=by_openpyxl), WIDE).items() == ITEMS


def test_an_xls_table_that_starts_in_column_c(read):
    found = read(book([[], [None, None, "x", "y"]], writer=by_xlwt), XY, raters=["$C", "$D"], header_rows=0)
    assert found.items() == "row 2: $C=x $D=y"


def test_a_title_of_a_table_of_counts_that_is_merged_down(read):
    page = Page([["A", "x", "y"], [], ["x", 5, 1], ["y", 2, 7]], merges=["A1:A2", "B1:B2", "C1:C2"])
    assert read(book(page), XY, ratings=None, counts="d.xlsx").account.used == 30


def test_cells_without_their_addresses_in_a_sheet_that_is_mostly_void(read):
    files = book(Page(TABLE, strays={"GR3000": "z"}))
    for old in (b' r="B2"', b' r="C2"', b' r="A3"', b'<row r="3"'):
        files = edited(files, "xl/worksheets/sheet1.xml", old, b"<row" if b"row" in old else b"")
    assert read(files, WIDE).items() == ITEMS


def test_an_ods_sheet_that_is_mostly_void_with_repeated_cells(read):
    files = book(Page([HEAD, [1, "k"], [2, "y", "x"]], strays={"GR3000": "z"}), writer=by_odfpy)
    cell = b'<table:table-cell office:value-type="string"><text:p>k<'
    repeated = cell.replace(b"cell ", b'cell table:number-columns-repeated="2" ').replace(b">k<", b">x<")
    assert read(edited(files, "content.xml", cell, repeated), WIDE).items() == "1: A=x B=x / 2: A=y B=x"


def test_a_merged_heading_is_no_title(read):
    page = Page([["id"], [], [None, "A", "B"], *TABLE[1:]], merges=["A1:A2"])
    assert read(book(page), WIDE).gives('d.xlsx: no column "id".')


@pytest.mark.parametrize(("second", "is_doubted"), [("B4:B5", True), ("B4:B6", False)])
def test_rows_that_are_all_as_tall_may_be_one_item_each(read, second, is_doubted):
    page = Page(
        [HEAD, [None, "x", "y"], [], [None, "y", "y"]], merges=["B2:B3", "C2:C3", second, second.replace("B", "C")]
    )
    assert read(book(page), WIDE, columns=None).gives(MERGED.format(2, "x", "B2:B3") if is_doubted else "")


def test_a_heading_merged_from_the_second_column_is_no_id(read):
    page = Page([["w", *HEAD], [None, "Part"], *([None, *row] for row in TABLE[1:])], merges=["B2:D2"])
    assert read(book(page), WIDE).items() == ITEMS
