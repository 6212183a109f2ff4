"""The same ratings in every shape, format and spelling give the same results."""

import csv
import datetime
import gzip
import io
import json
import unicodedata

import openpyxl
import pandas as pd
import polars as pl
import pyreadstat
import pytest
import xlwt

import interjuge
from tests.support import refusal, study

CATEGORIES = ["très léger", "modéré", "2"]
TABLES = {"bras été": [[4, 1, 0], [2, 5, 1], [0, 0, 3]], "témoin": [[3, 0, 1], [0, 2, 0], [1, 1, 4]]}
RATERS = ["Hélène B", "Noël"]
PAIRS = [
    (arm, CATEGORIES[i], CATEGORIES[j])
    for arm, table in TABLES.items()
    for i, row in enumerate(table)
    for j, count in enumerate(row)
    for _ in range(count)
]
ROWS = [[f"{number:03}", *pair] for number, pair in enumerate(PAIRS)]


def shaped(shape, extension):
    """Each file's rows, header first, and the config."""
    keys = {"categories": CATEGORIES, "raters": RATERS, "columns": {"item": "numéro", "arm": "bras"}}
    if shape == "per rater":
        files = {
            f"{index}{extension}": [
                ["numéro", "bras", "degré"],
                *([*row[:2], row[2 + index]] for row in ROWS[:: 1 - 2 * index]),
            ]
            for index in range(2)
        }
        return files, keys | {"ratings": dict(zip(RATERS, files, strict=True))}
    rows = [["numéro", "bras", *RATERS], *ROWS]
    if shape == "long":
        rows = [
            ["numéro", "bras", "juge", "degré"],
            *([*row[:2], RATERS[i], row[2 + i]] for i in (1, 0) for row in ROWS),
        ]
        keys["columns"] |= {"rater": "juge", "rating": "degré"}
    return {f"data{extension}": rows}, keys | {"ratings": f"data{extension}"}


def text(rows, separator=",", end="\n", **options):
    csv.writer(out := io.StringIO(), delimiter=separator, lineterminator=end, **options).writerows(rows)
    return out.getvalue()


def respelt(change):
    """The header and every third row but its id, so that the usual spelling stays the commonest."""
    return lambda rows: text(
        [
            [change(cell) if column or not line else cell for column, cell in enumerate(row)] if line % 3 == 0 else row
            for line, row in enumerate(rows)
        ],
        ";",
    )


def xlsx(rows, decoy=False):
    book = openpyxl.Workbook()
    if decoy:
        book.active.append(["Read me"])
    sheet = book.create_sheet("ratings") if decoy else book.active
    for row in rows:
        sheet.append([2 if cell == "2" else cell for cell in row])
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("ratings")
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(line, column, 2.0 if cell == "2" else cell)
    book.save(out := io.BytesIO())
    return out.getvalue()


def by_pandas(method, **options):
    def written(rows):
        getattr(pd.DataFrame(rows[1:], columns=rows[0]), method)(out := io.BytesIO(), index=False, **options)
        return out.getvalue()

    return written


def parquet(rows):
    pl.DataFrame(rows[1:], rows[0], orient="row").write_parquet(out := io.BytesIO())
    return out.getvalue()


def records(rows):
    return [{name: 2 if cell == "2" else cell for name, cell in zip(rows[0], row, strict=True)} for row in rows[1:]]


FORMS = {
    "clean.csv": text,
    "semicolons.csv": lambda rows: text(rows, ";"),
    "tabs.tsv": lambda rows: text(rows, "\t"),
    "quoted.CSV": lambda rows: text(rows, quoting=csv.QUOTE_ALL),
    "spaces before quotes.csv": lambda rows: text(rows, quoting=csv.QUOTE_ALL).replace('","', '", "'),
    **{
        f"{name}.csv": lambda rows, name=name: text(rows, ";", "\r\n").encode(name)
        for name in ("utf-8-sig", "cp1252", "utf-16")
    },
    "carriage returns.csv": lambda rows: text(rows, end="\r"),
    "mixed line ends.csv": lambda rows: text(rows[:4], end="\r\n") + text(rows[4:9], end="\r") + text(rows[9:]),
    "sep line.csv": lambda rows: "sep=;\n" + text(rows, ";"),
    "title rows.csv": lambda rows: 'Étude "A", 2024\nSite;Lyon\n\n' + text(rows, ";"),
    "empty rows.csv": lambda rows: text([rows[0], [], *rows[1:5], [""] * len(rows[0]), [" "], *rows[5:], [], []]),
    "trailing separators.csv": lambda rows: text([[*row, *[""] * (line % 4)] for line, row in enumerate(rows)]),
    "stray quote in a note.csv": lambda rows: "".join(
        line + (',5" nail\n' if n else ",note\n") for n, line in enumerate(text(rows).splitlines())
    ),
    "columns reversed.csv": lambda rows: text([row[::-1] for row in rows]),
    "upper case.csv": respelt(str.upper),
    "stray spaces.csv": respelt(lambda cell: f" {cell.replace(' ', chr(160))}\xa0"),
    "decomposed accents.csv": respelt(lambda cell: unicodedata.normalize("NFD", cell)),
    "point zero.csv": respelt(lambda cell: cell.replace("2", "2.0")),
    "comma zero.csv": respelt(lambda cell: cell.replace("2", "2,0")),
    "packed.csv.gz": lambda rows: gzip.compress(text(rows).encode("cp1252")),
    "mixed types.xlsx": xlsx,
    "title on a second sheet.xlsx": lambda rows: xlsx([["Title"], [], *([None, *row] for row in rows)], decoy=True),
    "old.xls": xls,
    "open.ods": by_pandas("to_excel", engine="odf"),
    "columns.parquet": parquet,
    "records.json": lambda rows: json.dumps(records(rows)),
    "lines.jsonl": lambda rows: "\n".join(map(json.dumps, records(rows))),
}


@pytest.fixture(scope="module")
def expected():
    arms = {arm: {"counts": table} for arm, table in TABLES.items()}
    analyses = interjuge.analyze(arms=arms, categories=CATEGORIES, raters=RATERS).to_dict()["analyses"]
    assert [analysis["matrix"] for analysis in analyses[1:]] == list(TABLES.values())
    return analyses


def analyses(results):
    """Without the one sentence that a file can bear out, and a table of counts cannot."""
    found = results.to_dict()["analyses"]
    for own in found:
        for language, sentence in (("en", " No rating was missing."), ("fr", " Il n’y avait aucune donnée manquante.")):
            before, said, after = own["wording"][language]["methods"].partition(sentence)
            assert said
            own["wording"][language]["methods"] = before + after
    return found


@pytest.mark.parametrize("shape", ["wide", "long", "per rater"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_results_of_the_counts(tmp_path, expected, shape, form):
    files, keys = shaped(shape, form[form.index(".") :])
    if "note" in form and shape == "per rater":
        keys["columns"]["rating"] = "degré"
    results = study(tmp_path, {name: FORMS[form](rows) for name, rows in files.items()}, **keys)
    assert analyses(results) == expected


@pytest.mark.parametrize("library", [pl, pd])
def test_data_frames(expected, library):
    files, keys = shaped("wide", "")
    header, *rows = files["data"]
    table = library.DataFrame(dict(zip(header, map(list, zip(*rows, strict=True)), strict=True)))
    assert analyses(interjuge.analyze(table, **keys | {"ratings": None})) == expected


def test_typed_columns_of_a_data_frame():
    table = pd.DataFrame(
        {"a": [1.0, 0.0, None, 1.0], "b": [True, False, True, None], "c": pd.Categorical([1, 0, 0, 1])}
    )
    n = interjuge.analyze(table, raters=["a", "b", "c"], categories=[1, 0]).analysis().n
    assert (n.ratings, n.complete) == (10, 2)


def test_several_files_with_their_columns_in_any_order(tmp_path, expected):
    files, keys = shaped("wide", ".csv")
    header, *rows = files["data.csv"]
    parts = {
        "parts/1.csv": text([header, *rows[:9]]),
        "parts/2.csv": text([row[::-1] for row in (header, *rows[9:])], ";"),
    }
    for ratings in ("parts/*.csv", list(parts), "parts\\*.csv"):
        assert analyses(study(tmp_path, parts, **keys | {"ratings": ratings})) == expected


@pytest.mark.parametrize(
    "table",
    [
        ",y,n\ny,35,5\nn,8,52\n",
        "Readers\n\nA \\ B;N;Y;Total\nn;52;8;60\nY;5;35;40\nTotal;57;43;100\n",
        '"y","n"\n"y",35,5\n"n",8,52\n',
        "n,label,y,note\n5,y,35,checked\n52,n,8,\n",
    ],
)
def test_count_tables(tmp_path, table):
    results = study(tmp_path, {"t.csv": table}, counts="t.csv", categories=["y", "n"])
    assert results.analysis().matrix.tolist() == [[35, 5], [8, 52]]


def test_a_count_table_whose_counts_look_like_its_labels(tmp_path):
    results = study(tmp_path, {"t.csv": "x,0,1\n0,2,1\n1,0,2\n"}, counts="t.csv", categories=[0, 1, 2])
    assert results.analysis().matrix.tolist() == [[2, 1, 0], [0, 2, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (",y,n,total\ny,35,5,41\nn,8,52,60\n", "the total is 41, but its cells add up to 40"),
        (",y,n\ny,35,5.5\nn,8,52\n", 'line 2: "5.5" is not a count'),
        (",y,n\ny,1.000,5\nn,8,52\n", '"1.000" is not a count'),
        (",y,n,maybe\ny,35,5,1\nn,8,52,0\n", '"maybe"'),
        (",y,n\ny,35,5\ny,8,52\n", "meet twice"),
        (",y,n\ny,,5\nn,0,52\n", "line 2: an empty cell"),
    ],
)
def test_bad_count_tables(tmp_path, table, message):
    assert message in refusal(tmp_path, {"t.csv": table}, counts="t.csv", categories=["y", "n"])


def test_counts_and_files_in_one_study(tmp_path):
    arms = {"typed": {"counts": [[2, 1], [0, 3]]}, "read": {"ratings": "d.csv"}}
    files = {"d.csv": "id,who,label\n1,a,y\n1,b,n\n"}
    results = study(
        tmp_path,
        files,
        arms=arms,
        raters=["a", "b"],
        categories=["y", "n"],
        columns={"item": "id", "rater": "who"},
    )
    assert results.analysis().matrix.tolist() == [[2, 2], [0, 3]]


def test_booleans_and_dates_in_a_workbook(tmp_path):
    day = datetime.date(2024, 3, 1)
    book = xlsx([["visit", "a", "b"], [day, True, "VRAI"], ["2024-03-01", False, "faux"], [day, "oui", False]])
    keys = {
        "ratings": "d.xlsx",
        "raters": ["a", "b"],
        "columns": {"arm": "visit"},
        "categories": ["oui", "non"],
    }
    results = study(tmp_path, {"d.xlsx": book}, **keys)
    assert results.analysis(arm="2024-03-01").matrix.tolist() == [[1, 1], [0, 1]]


def test_tiny_scores_in_a_workbook_keep_their_digits(tmp_path):
    book = xlsx([["a", "b"], *([x * 1e-11, (x + 3) * 1e-11] for x in range(1, 6))])
    results = study(tmp_path, {"d.xlsx": book}, ratings="d.xlsx", raters=["a", "b"], type="continuous")
    assert results.analysis().result.estimate == pytest.approx(0.357, abs=5e-4)


@pytest.mark.parametrize(("extension", "writer"), [("sav", pyreadstat.write_sav), ("dta", pyreadstat.write_dta)])
@pytest.mark.parametrize("categories", [["yes", "no"], [1, 2]])
def test_spss_and_stata_by_label_or_by_code(tmp_path, extension, writer, categories):
    table = pd.DataFrame({"a": [1, 1, 2, 2], "b": [1, 2, 2, None], "arm": [1, 1, 1, 1]})
    labels = {"a": {1: "yes", 2: "no"}, "b": {1: "yes", 2: "no"}, "arm": {1: "placebo"}}
    writer(table, tmp_path / f"d.{extension}", variable_value_labels=labels)
    results = study(
        tmp_path, ratings=f"d.{extension}", raters=["a", "b"], columns={"arm": "arm"}, categories=categories
    )
    assert results.analysis(arm="placebo").matrix.tolist() == [[1, 1], [0, 1]]


@pytest.mark.parametrize(
    "cells",
    [
        ("1,5", "2,25", "1 200,5"),
        ("1.5", "2.25", "1,200.5"),
        ("1,500", "2,25", "1.200,5"),
        ("15e-1", " 2.25", "1200.5"),
    ],
)
def test_decimal_marks(tmp_path, cells):
    files = {"d.csv": text([["a", "b"], *([cell, "0"] for cell in cells)], ";")}
    results = study(tmp_path, files, ratings="d.csv", raters=["a", "b"], type="continuous")
    assert results.analysis().statistics["mean_difference"].estimate == pytest.approx(1204.25 / 3)


def test_a_mark_that_could_be_either_is_not_guessed(tmp_path):
    files, keys = (
        {"d.csv": "a;b\n1,200;0\n30;0\n"},
        {"ratings": "d.csv", "raters": ["a", "b"], "type": "continuous"},
    )
    assert "decimal: comma" in refusal(tmp_path, files, **keys)
    for mark, mean in (("comma", 15.6), ("point", 615)):
        assert study(tmp_path, files, **keys, decimal=mark).analysis().statistics[
            "mean_difference"
        ].estimate == pytest.approx(mean)


def test_valid_utf8_is_never_read_as_something_else(tmp_path):
    files = {"d.jsonl": '{"œ": "€", "b": "€", "text": "\ufffd"}\n{"œ": "¤", "b": "¤"}'}
    assert study(tmp_path, files, ratings="d.jsonl", raters=["œ", "b"], categories=["€", "¤"]).analysis().agreement == 1


def test_an_accent_far_into_a_cp1252_file(tmp_path):
    files = {"d.csv": ("a,b\n" + "x,x\n" * 100_000 + "à revoir,à revoir\n").encode("cp1252")}
    results = study(tmp_path, files, ratings="d.csv", raters=["a", "b"], categories=["x", "à revoir"])
    assert results.analysis().matrix.tolist() == [[100_000, 0], [0, 1]]
