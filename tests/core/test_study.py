"""What a study knows of itself before any file is read."""

import re
from pathlib import Path

import pytest

from interjuge.core import limits
from interjuge.core.facets import ARM, FACETS, OCCASION, RATER_GROUP, ROUND, Slice
from interjuge.core.study import Columns, Source, Study, Truth, Variable, Workbooks
from interjuge.kinds import KINDS
from tests.support import ROOT

TABLE, FILE = Source(is_table=True), Source(Path("d.csv"))


def variables(**keys):
    """Only the second of two has these keys."""
    return {"variables": (Variable(KINDS["nominal"]), Variable(KINDS["nominal"], **keys))}


@pytest.mark.parametrize(
    ("keys", "listed"),
    [
        ({"sources": (FILE,), "reference": "G"}, ()),
        ({"raters": ("B", "A"), "reference": "G"}, ("B", "A", "G")),
        ({"raters": ("G", "A"), "reference": "G"}, ("G", "A")),
        ({"is_anonymous": True}, ("anonymous",)),
        ({"sources": (FILE, TABLE)}, ("R1", "R2")),
        ({"sources": (TABLE, TABLE), "levels": {OCCASION: ("J0", "J7")}}, ("J0", "J7")),
        ({"sources": (TABLE, FILE), "levels": {OCCASION: ("J0", "J7")}, "raters": ("A",)}, ("A",)),
        ({"levels": {OCCASION: ("J0", "J7")}}, ()),
    ],
)
def test_the_raters_that_the_config_lists(keys, listed):
    assert Study(**keys).listed_raters == listed


@pytest.mark.parametrize(
    ("keys", "is_alone"),
    [
        ({}, True),
        ({"columns": Columns()}, False),
        ({"raters": ("A",)}, True),
        ({"raters": ("A", "B")}, False),
        ({"raters": ("A*",)}, False),
        ({"raters": ("$B",)}, True),
        ({"raters": ("$B:$C",)}, False),
        ({"raters": ("A",), "reference": "A"}, True),
        ({"raters": ("A",), "reference": "G"}, False),
        ({"raters": ("A",), "reference": "G", **variables(reference=Truth("G"))}, True),
        ({"sources": (FILE, Source(rater="A"))}, False),
        ({"sources": (FILE, Source(rater="G", is_reference=True))}, True),
        (variables(rating="{rater}_{occasion}"), False),
        ({"columns": Columns(raters=("who",), facets={OCCASION: ("day",)})}, False),
        ({"tool": "redcap"}, False),
        ({"items": ("q1", "q2")}, False),
    ],
)
def test_occasions_are_one_raters_unless_something_tells_two_apart(keys, is_alone):
    assert Study(**{"columns": Columns(facets={OCCASION: ("day",)})} | keys).has_one_rater is is_alone


def test_facets_come_from_columns_files_and_titles_and_keep_their_order():
    study = Study(
        columns=Columns(facets={RATER_GROUP: ("grade",)}),
        sources=(FILE, Source(slice=Slice(((ROUND, "2"),)))),
        **variables(rating=("{occasion}_round", "x_{arm}")),
    )
    assert study.facets == [ARM, ROUND, OCCASION, RATER_GROUP]
    assert (study.item_facets, study.column_facets) == ([ARM, ROUND], [ARM, OCCASION])
    assert Study(levels={ARM: ("a",)}, **variables(rating="arm")).facets == []


def test_the_columns_of_some_facets_and_of_the_rater():
    columns = Columns(raters=("first", "last"), facets={ARM: ("site", "side"), ROUND: ("wave",), OCCASION: ("day",)})
    assert (columns.of([ROUND, RATER_GROUP, ARM]), columns.rater) == (["wave", "site", "side"], "first")
    assert Columns().rater is None


def test_a_files_name_gives_its_levels_and_its_rater():
    own = Slice().at(OCCASION, "J7").at(RATER_GROUP, "senior").at(ROUND, "2").at(ARM, "CT")
    levels = {"arm": "CT", "round": "2", "occasion": "J7", "rater_group": "senior"}
    assert (Source(slice=own).fields, Source(slice=own, rater="A").fields) == (levels, levels | {"rater": "A"})
    assert own.of_items == Slice(((ARM, "CT"), (ROUND, "2")))


@pytest.mark.parametrize(
    ("keys", "counts"),
    [
        ({"categories": ("x", "")}, True),
        ({"categories": ("x", "y"), "recode": {" ": "y"}}, True),
        ({"categories": ("x", "y"), "missing": ("",)}, False),
    ],
)
def test_a_blank_is_a_rating_if_any_variable_declares_it(keys, counts):
    assert Study(**variables(**keys)).counts_blanks is counts


def test_what_a_variable_declares_comes_once_and_in_order():
    variable = Variable(KINDS["nominal"], categories=("y", "n"), missing=("?",), recode={"maybe": "n", "y": "n"})
    assert variable.labels == ("y", "n", "maybe", "?")


def test_every_input_is_listed_once():
    decisions = Workbooks((Source(Path("mine.xlsx")),), ("*.xlsx",), (Path("copy.xlsx"),))
    study = Study(Path("in/s.yaml"), sources=(FILE, TABLE, FILE), decisions=decisions, css=Path("own.css"))
    assert [path.as_posix() for path in study.inputs] == ["in/s.yaml", "d.csv", "mine.xlsx", "own.css"]
    assert (study.config_name, Study().config_name, Study().inputs) == ("s.yaml", "the settings", ())


LIMITS = {
    "A config": "CONFIG_BYTES CONFIG_DEPTH CONFIG_VALUES",
    "Characters in a category": "NAME_LENGTH",
    "Characters in the name": "RATER_LENGTH",
    "Characters in the title": "PHRASE_LENGTH",
    "Bytes of `css`": "CSS_BYTES",
    "Categories; variables; arms": "CATEGORIES VARIABLES ARMS",
    "Rounds;": "ROUNDS OCCASIONS RATER_GROUPS CANDIDATES",
    "Rows of final labels": "LABELS",
    "Columns of a file": "ITEM_COLUMNS",
    "Ratings that votes": "RATERS SPREAD_RATINGS",
    "Analyses": "ANALYSES",
    "Cells in all": "TABLE_CELLS",
    "Raters ×": "RATER_FIGURES",
    "With a reference": "REFERENCE_CELLS",
    "Spans and ratings": "SPANS_COMPARED",
    "Table cells": "PDF_CELLS",
    "A gzip": "UNPACKED_BYTES",
    "The XML": "XLSX_BYTES ODS_BYTES",
    "Rows in use": "SHEET_CELLS",
}


@pytest.mark.parametrize("opening", LIMITS)
def test_each_limit_is_the_manuals(opening):
    lines = (ROOT / "docs/inputs.md").read_text("utf-8").partition("## Limits")[2].splitlines()
    (cell,) = (line.split("|")[2] for line in lines if line.startswith(f"| {opening}"))
    units, names = {"": 1, "MB": 10**6, "GB": 10**9}, LIMITS[opening].split()
    stated = [round(float(x.replace(",", "")) * units[unit]) for x, unit in re.findall(r"([\d,.]+) ?([MG]B)?", cell)]
    assert [getattr(limits, name) for name in names] == stated * (len(names) if "each" in cell else 1)


def test_each_facet_has_its_own_limit():
    found = {facet.plural: facet.most_levels for facet in FACETS}
    assert found == {"arms": 1_000, "rounds": 5_000, "occasions": 100, "rater_groups": 20}
