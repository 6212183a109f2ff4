"""Delimited text: its separator, its header, its block of cells, and the line of each row."""

import gzip
from unittest.mock import Mock

import numpy as np
import pytest

import interjuge
from interjuge import InputError
from interjuge.core import limits
from interjuge.core.addresses import block_at
from interjuge.read.formats import read_file
from interjuge.read.sheet import Needs
from interjuge.read.unpack import File
from tests.read.loading import SCORES, WIDE, lines


def gzipped(content):
    """Without the time, which would give a test another name in each worker."""
    return gzip.compress(content, mtime=0)


def told(text, wanted="", cells=None, name="d.csv", **needs):
    """The titles, then each row after its line; or the refusal."""
    content = text if isinstance(text, bytes) else lines(text).encode()
    needs = Needs(frozenset(filter(None, wanted.split("|"))), block=cells and block_at(cells), **needs)
    try:
        sheet, table = read_file(File(name, content), needs).settled(lambda way: way.frame.collect())
    except InputError as error:
        return str(error)
    rows = ("|".join(cell or "" for cell in row).rstrip("|") for row in table.rows())
    numbered = map("{}: {}".format, sheet.numbering(np.arange(table.height)), rows)
    return " / ".join(["|".join(sheet.header), *numbered])


@pytest.mark.parametrize(
    ("text", "wanted", "needs", "expected"),
    [
        *((f"A{mark}B / x{mark}y", "A|B", {}, "A|B / 2: x|y") for mark in "\t;,| "),
        ("sep=; / A;B / x;y", "", {}, "A|B / 3: x|y"),
        ("A;B / sep=x;y", "", {"header_rows": 0}, "$A|$B / 1: A|B / 2: sep=x|y"),
        ("A;B,1,2 / x;y,1,2", "A", {}, "A|B,1,2 / 2: x|y,1,2"),
        ("A;B,1,2 / x;y,1,2", "", {}, "A;B|1|2 / 2: x;y|1|2"),
        ("A;B,1,2 / x;y / x;y", "", {}, "A|B,1,2 / 2: x|y / 3: x|y"),
        ("1,5;2,5 / 1,5;2,5", "", {"header_rows": 0}, "$A|$B / 1: 1,5|2,5 / 2: 1,5|2,5"),
        ("1,5 / 2,5", "$A", {"header_rows": 0, "decimal": "comma"}, "$A / 1: 1,5 / 2: 2,5"),
        ('"1,5",2 / "2,5",3', "$A", {"header_rows": 0, "decimal": "comma"}, "$A|$B / 1: 1,5|2 / 2: 2,5|3"),
        ("A,B / 1,5", "A", {"decimal": "comma"}, "A|B / 2: 1|5"),
        ("1,5 / 2,5", "$A", {"header_rows": 0, "has_scores": True, "decimal": "point"}, "$A|$B / 1: 1|5 / 2: 2|5"),
        ("1,5 / 2,5", "$A", {"header_rows": 0}, "$A|$B / 1: 1|5 / 2: 2|5"),
        ("1,a / 2,b", "$A", {"header_rows": 0, "has_scores": True}, "$A|$B / 1: 1|a / 2: 2|b"),
        # Spaces separate only where nothing else gives the columns.
        ("A B,z / x y,1", "A|B", {}, "A B|z / 2: x y|1"),
        (gzipped(b'{"A": "x"}'), "", {"name": "d.JSON.gz"}, "A / 1: x"),
        ("A,B / x,y,z", "", {}, "A|B / 2: x|y|z"),
        ("A B / x y", "A", {}, "A B / 2: x y"),
        ("A B / x y", "C|D", {}, "A B / 2: x y"),
        ("1  2 / 3  4", "$A:$B", {"header_rows": 0}, "$A|$B / 1: 1|2 / 2: 3|4"),
        ("1 2,5 / 3 4,6", "$A|$B", {"header_rows": 0}, "$A|$B / 1: 1 2|5 / 2: 3 4|6"),
        # Lines.
        ('A,B / "x / z / z",y / y,x', "", {}, "A|B / 2: x\nz\nz|y / 5: y|x"),
        ('"The / title" /  / A,B / "x",y', "A|B", {}, "A|B / 5: x|y"),
        ('A, "B,C" / x, "y,z"', "", {}, "A|B,C / 2: x|y,z"),
        (b"A,B\rx,y\r", "", {}, "A|B / 2: x|y"),
        ('T / A,B / 5" nail,y / x,y,z,w', "A|B", {}, 'A|B / 3: 5" nail|y / 4: x|y|z w'),
        ("A,B / x,y,z,w", "", {}, "A|B / 2: x|y|z|w"),
        ("A,B / x,y" + ",z" * 101, "", {}, "A|B / 2: x|y|" + " ".join("z" * 101)),
        ('A,B / "x,y / y,x', "", {"confirmed": ("quotes",)}, 'A|B / 2: "x|y / 3: y|x'),
        (gzipped(b"A,B\nx,y\n"), "", {"name": "d.CSV.GZ"}, "A|B / 2: x|y"),
        (b'A,B\n5" nail,y,,\n', "", {}, 'A|B / 2: 5" nail|y'),
        (b"A,B\n\x8e,y\n", "", {"encoding": "mac_roman"}, "A|B / 2: é|y"),
        (b"A,B\n\xc3\xa9,y\n", "", {"encoding": "cp1252"}, "A|B / 2: Ã©|y"),
    ],
)
def test_separators_and_lines(text, wanted, needs, expected):
    assert told(text, wanted, **needs) == expected


@pytest.mark.parametrize(
    ("text", "wanted", "needs", "expected"),
    [
        ("A,z / A,B / x,y", "A|B", {}, "A|B / 3: x|y"),
        ("A,z / B,z / x,y", "A|B", {}, "A|z / 2: B|z / 3: x|y"),
        ("A,z,z / A,B,z / A,B,C", "A|B|C", {"enough": 2}, "A|B|z / 3: A|B|C"),
        ("Readers, / R1,R2", "R*", {}, "R1|R2"),
        ("Readers / R1,R2 / x,y", "R*", {}, "R1|R2 / 3: x|y"),
        ("T,,, / ,A,B,C / 1,x,y,z / 2,x,y,z", "", {}, "|A|B|C / 3: 1|x|y|z / 4: 2|x|y|z"),
        ("T,,,d / i,A,B,C / 1,x,y,z", "", {}, "i|A|B|C / 3: 1|x|y|z"),
        ("T,u,v, / i,A,B,C / 1,x,y,z", "", {}, "i|A|B|C / 3: 1|x|y|z"),
        ("T, ,  / i,A,B / 1,x,y", "", {}, "i|A|B / 3: 1|x|y"),
        # A rater's name in the rows of a long file is no title.
        ("who,v / A,x / B,y / A,x", "A|B", {}, "who|v / 2: A|x / 3: B|y / 4: A|x"),
        ("T,u / A,v / B,y / z,x", "A|B", {}, "A|v / 3: B|y / 4: z|x"),
        ("T,u / A,v / B / B / z / z / z / z", "A|B", {}, "A|v / 3: B / 4: B / 5: z / 6: z / 7: z / 8: z"),
        ("T,u / A,B / A,y / A,x", "A|B|C", {}, "A|B / 3: A|y / 4: A|x"),
        ("T,u / A,v / A,y / A,x", "A", {}, "A|v / 3: A|y / 4: A|x"),
        # No header.
        ("A study / Scores / x,y", "", {"header_rows": 0}, "$A|$B / 3: x|y"),
        ("X, / x,y", "", {"header_rows": 0, "categories": frozenset("x")}, "$A|$B / 1: X / 2: x|y"),
        ("no idea, / x,y", "", {"header_rows": 0, "marks": frozenset(["No idea"])}, "$A|$B / 1: no idea / 2: x|y"),
        ("Scores, , / x,y,x", "", {"header_rows": 0}, "$A|$B|$C / 2: x|y|x"),
        ("A study / of two", "", {"header_rows": 0}, "$A / 1: A study / 2: of two"),
        ("5, / x,y", "", {"header_rows": 0}, "$A|$B / 1: 5 / 2: x|y"),
        ("A study / x / y", "", {"header_rows": 0}, "$A / 2: x / 3: y"),
        # Stacked titles.
        (" A ,,B, / u,v,u, / 1,2,3,4", "", {"header_rows": 2}, "A u|A v|B u| / 3: 1|2|3|4"),
        ("A,,B / k,l, / u,v,w / 1,2,3", "", {"header_rows": 3}, "A k u|A l v|B w / 4: 1|2|3"),
        ("T, / , / A, / u,v / 1,2", "", {"header_rows": 2}, "A u|A v / 5: 1|2"),
        ("T, / A, / u,v", "A u|A v", {"header_rows": 2}, "A u|A v"),
        (", / A, / u,v / 1,2", "$A", {"header_rows": 2}, "A u|A v / 4: 1|2"),
        ("T, / , / A, / u,v", "$A", {"header_rows": 2}, "T| / 3: A / 4: u|v"),
    ],
)
def test_the_header(text, wanted, needs, expected):
    assert told(text, wanted, **needs) == expected


GRID = "t,t,t,t / s,A,B,s / s,1,2,s / s,3,4,s,s,s / s,5,6,s"
MOVED = "d.csv, line {}: the table goes on past `cells`, which holds an empty row"


@pytest.mark.parametrize(
    ("text", "cells", "needs", "expected"),
    [
        (GRID, "B2:C4", {}, "A|B / 3: 1|2 / 4: 3|4"),
        (GRID, "B2:C", {}, "A|B / 3: 1|2 / 4: 3|4 / 5: 5|6"),
        (GRID, "C2:Z3", {}, "B|s / 3: 2|s"),
        (GRID, "B3:C4", {"header_rows": 0}, "$B|$C / 3: 1|2 / 4: 3|4"),
        (GRID, "B1:C3", {"header_rows": 2}, "t A|t B / 3: 1|2"),
        ("s,s,s / s,a b,x / s,c d,y", "B2:B3", {"header_rows": 0}, "$B / 2: a b / 3: c d"),
        ("12,3 / 14,5", "A1:A", {"header_rows": 0}, "$A / 1: 12 / 2: 14"),
        ("1,5;3 / 2,5;4", "A1:A", {"header_rows": 0}, "$A / 1: 1,5 / 2: 2,5"),
        (GRID, "B9:C12", {}, "d.csv: `cells` holds nothing. Check its corners."),
        ("A,B / 1,2 / , / 3,4 / 5,6", "A1:B4", {}, MOVED.format(5)),
        (", / A,B / 1,2 / 3,4", "A1:B3", {}, MOVED.format(4)),
        ("A,B / 1,2 / , / 3,4 / 5,6", "A1:B4", {"confirmed": ("cells",)}, "A|B / 2: 1|2 / 3:  / 4: 3|4"),
        ("A,B / 1,2 / , / 3,4 / 5,", "A1:B4", {}, "A|B / 2: 1|2 / 3:  / 4: 3|4"),
        ("A,B / 1,2 / , / 3,4 / Mean,6", "A1:B4", {}, "A|B / 2: 1|2 / 3:  / 4: 3|4"),
        ("A,B / 1,2 / , / 3,4 / 5,6", "A1:B5", {}, "A|B / 2: 1|2 / 3:  / 4: 3|4 / 5: 5|6"),
        ("A,B / 1,2 / , / , / 5,6", "A1:B3", {}, "A|B / 2: 1|2 / 3: "),
        ("A,B / 1, / 3,4 / 5,6", "A1:B3", {}, "A|B / 2: 1 / 3: 3|4"),
        ("A,B / 1,2 / , / 3, / 5,", "A1:B4", {}, MOVED.format(5)),
    ],
)
def test_a_block_of_cells(text, cells, needs, expected):
    assert told(text, cells=cells, **needs).partition(": a line may")[0] == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("d.csv", b"\n", "d.csv: the file is empty."),
        ("d.csv", b"A,B\n" + b"x\0" * 21, "d.csv: this is not text."),
        ("d.csv", b"A,B\n" + b"x\0" * 20, "d.csv, line 2: NUL bytes"),
        ("d.csv", b"A,B\nx,y\n" + b"\0" * 21 + b"\n", "d.csv, line 3: NUL bytes"),
        ("d.csv", b"A,B\nx\0z,y\n\0\0x,y\n", "d.csv, line 3: NUL bytes"),
        ("d.csv", b'T\nA,B\nx,y\n"x,y\ny,x\n', "d.csv, line 4: a cell opens with a quote"),
        ("d.csv", b'A,B\nx,"y\n', "d.csv, line 2: a cell opens with a quote"),
        ("d.csv", gzipped(b"A,B\n" * 99)[:20], "d.csv: cannot read this file (Compressed file ended"),
        ("d.csv", gzipped(b"A,B\n" * 99)[:10] + b"\xff" * 20, "d.csv: cannot read this file (Error -3"),
        ("d.csv", b"\0\0A,B\n", "d.csv, line 1: NUL bytes"),
        ("d.xlsx", b"A,B\n", "d.xlsx: cannot read this file (File is not a zip file)."),
        ("d.zip", b"", "d.zip: this is an archive."),
        *((f"d.{end}", b"A,B\nx,y\n", f"d.{end}: cannot read this file (") for end in ("xlsm", "xlsb", "pq", "zsav")),
        ("d.ndjson", b"A,B\n", "d.ndjson, line 1: not valid JSON"),
    ],
)
def test_files_that_cannot_be_read(name, content, message):
    assert told(content, "A|B", name=name).startswith(message)


def test_a_gzip_file_may_unpack_to_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 8)
    assert told(gzipped(b"A,B\nx,y\n")) == "A|B / 2: x|y"
    assert told(gzipped(b"A,B\nx,yy\n")).startswith("d.csv: unpacks to more than the limit of 8 bytes.")


def test_the_header_may_be_as_low_as_line_200():
    assert told("title / " * 199 + "A,B / x,y", "A|B") == "A|B / 201: x|y"
    assert not told("title / " * 200 + "A,B / x,y", "A|B").startswith("A|B")


def rows(count, row="x,y,", start=1):
    return "".join(f" / {n},{row}" for n in range(start, start + count))


SHORT, LONG = "d.csv, line 2: fewer fields", "d.csv, line 2: more fields than the header has…If the cells are in"


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("id,A,B,note / 0,x" + rows(2), {}, SHORT),
        ("id,A,B,note / 0" + rows(2), {}, ""),
        ("id,A,B,note / 0,,x" + rows(2), {}, ""),
        ("id,note,w,A,B / Part," + rows(2, ",,x,y"), {}, ""),
        ("A,B,id / x, / x,y,1", {}, SHORT),
        ("id,note,A,B / 0,x" + rows(2, ",x,y"), {}, SHORT),
        ("A,B,id / x,y / x,y,1", {}, SHORT),
        ('T / id,A,B,note / 0,x / 1,x,y,"a,b / c" / 2,x,y,', {}, "d.csv, line 3: fewer fields"),
        ('id,A,note,B / 0,x,"a,b" / 1,x,,y', {}, SHORT),
        # It has all that the study reads: a doubt, if it is rare and the slip would not show.
        ("id,A,B,note / 0,x," + rows(5), {}, SHORT),
        ("id,A,B,note / 0,x," + rows(4), {}, ""),
        ("id,A,B,note / 0,x,y" + rows(5), {}, ""),
        ("id,A,B,C / 0,x,y" + rows(4, "x,y, X ") + rows(2, "x,y,z", 5), {}, SHORT),
        ("id,A,B,C / 0,x,y" + rows(3, "x,y,x") + rows(3, "x,y,z", 5), {}, ""),
        ("id,A,B,C / 0,x,y" + rows(5, "x,y,z"), {"recode": {"Z": "x"}}, SHORT),
        ("id,A,B,age / 0,1,2" + rows(5, "1,2,40"), SCORES, SHORT),
        ("id,A,B,note / 0,1,2" + rows(5, "1,2,ok"), SCORES, ""),
        # An empty field too many.
        ("id,A,B,note / 0,x,y,x," + rows(2), {}, LONG),
        ("id,A,B,note / 0,x,y,," + rows(5), {}, ""),
        ("id,A,B,note / 0,1,2,," + rows(5, "1,2,"), SCORES, LONG),
        ("id,A,B,note / 0,1,2,," + rows(4, "1,2,"), SCORES, ""),
        ("id,A,B, / 0,x,y,x" + rows(5), {}, LONG),
        ("id,A,B, / 0,x,y,x" + rows(4), {}, ""),
        ("id,A,B,note / 0,x,y,x" + rows(5), {}, ""),
        ("id,A,B,note / 0,x,y,x," + rows(2), {"confirmed": ["row_lengths"]}, ""),
        ("id,A,B / 0,x,y,z / 1,x,y", {"confirmed": ["row_lengths"]}, "d.csv, line 2: more fields…remove the extra"),
        ("id,A,B,note / 1,7,x,y, / 2,8,x,x,", {}, "d.csv, lines 2 and 3: every row has one field more"),
        ("A,B,note / 1,x,y, / 2,x,x,", {"columns": None}, "d.csv, lines 2 and 3: every row has one field more"),
        ("id,A,B,note / 1,1,2,3, / 3,2,2,3, / 2,3,2,3,", SCORES, ""),
        ("id,A,B,note / 1,1,2,ok, / 2,2,2,ok,", SCORES, ""),
        ("id,A,B,note / 1,x,y,x, / 2,x,x,y,", {}, ""),
        ("id,A,B,note / 2,1,2,3, / 1,2,2,3,", SCORES, ""),
        ("id,A,B,note / 1,2,2,3, / 2,2,2,3,", SCORES, ""),
    ],
)
def test_rows_of_another_length(read, text, keys, expected):
    assert read(text, WIDE | keys).gives(expected)


SWALLOWED = "d.csv, line 2: a cell opens with a quote"


@pytest.mark.parametrize(
    ("cell", "keys", "expected"),
    [
        (" / 2,x,y,", {}, SWALLOWED),
        (" / 2,x,,", {}, SWALLOWED),
        (" / 2,z,,", {"recode": {"z": "x"}}, SWALLOWED),
        (" / a,b,c,d", {}, ""),
        (" / a,x,b,c,d", {}, ""),
        (" / a,x,b,y,d", {}, SWALLOWED),
        (" / x,b,y", {}, ""),
        ("a / b / c / d / a,x,b,y", {}, SWALLOWED),
        ("a / b / c / d / e / a,x,b,y", {}, ""),
        ("a,x,b,y", {}, ""),
        (" / 2,x,y,", {"confirmed": ["quotes"]}, ""),
    ],
)
def test_a_quoted_remark_that_may_hide_rows(read, cell, keys, expected):
    assert read(f'id,A,B,note / 1,x,y,"{cell}" / 3,y,y,', WIDE | keys).gives(expected)


def test_a_quoted_remark_that_hides_rows_of_ticks(read):
    keys = WIDE | {"columns": {"item": "id", "rating": {"x": "x{rater}", "y": "y{rater}"}}}
    assert read('id,xA,yA,xB,yB,note / 1,1,0,1,0," / 2,1,0,0,1,"', keys).gives(SWALLOWED)


def test_a_rating_on_several_lines_hides_no_row(read):
    keys = WIDE | {"type": "multilabel"}
    assert read('id,A,B / 1,"x, / y,x",y', keys).items().startswith("1: A=")


def test_a_character_that_the_first_block_cuts_in_two():
    start = "A,B\n" + "x,y\n" * 16_382 + "xxx"
    assert len(start) == 65_535
    assert told(f"{start}é,y\n".encode()).endswith("xxxé|y")


@pytest.mark.parametrize(
    ("decimal", "expected"),
    [
        (None, "A.csv: its commas may be decimal marks"),
        ("point", "line 1: A=12 B=14"),
        ("comma", "line 1: A=12.3 B=14.5"),
    ],
)
def test_a_block_of_one_column_does_not_settle_what_a_comma_is(read, decimal, expected):
    keys = {"ratings": "{rater}.csv", "pair_by": "row", "header_rows": 0, "cells": "A1:A", "columns": {"rating": "$A"}}
    assert read({"A.csv": "12,3", "B.csv": "14,5"}, SCORES | keys, decimal=decimal).gives(expected)


def test_a_file_that_cannot_be_opened(tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"^gone\.csv: there is no such file\. Check the path\.$"):
        File.at(tmp_path / "gone.csv")
    monkeypatch.setattr("pathlib.Path.read_bytes", Mock(side_effect=OSError(5, "Input/output error")))
    with pytest.raises(InputError, match=r"^worn\.csv: cannot read this file \(Input/output error"):
        File.at(tmp_path / "worn.csv")


def test_a_folder_is_no_file_of_ratings(tmp_path):
    (tmp_path / "round1").mkdir()
    (config := tmp_path / "study.yaml").write_text("ratings: round1/\nraters: [a, b]\ncategories: [x, y]")
    with pytest.raises(InputError, match=r'"round1/" is a folder\. Name a file in it'):
        interjuge.run(config)


def test_a_file_of_quoted_ratings_alone_hides_no_row(read):
    assert read('A,B / "x",y', WIDE, columns=None).items() == "line 2: A=x B=y"


def test_a_line_with_one_field_is_a_row_where_blanks_count(read):
    found = read("A,B / x,x /  / x / ,", WIDE, columns=None, categories=["x", ""], confirmed=["row_lengths"])
    assert (found.account.used, found.account.empty_rows) == (6, 1)


def test_a_quoted_remark_that_hides_rows_of_scores(read):
    assert read('id,A,B,note / 1,1.5,2," / 2,-3,4,"', WIDE | SCORES).gives(SWALLOWED)


def test_the_length_of_a_line_is_no_concern_of_a_block(read):
    assert read("s,id,A,B / s,1,x,y / s,2,x", WIDE, cells="B1:D").items() == "1: A=x B=y / 2: A=x"


def test_empty_lines_do_not_make_a_short_row_common(read):
    assert read("id,A,B,note / 0,x, / ,  / , " + rows(5), WIDE).gives(SHORT)
