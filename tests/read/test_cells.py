"""How the text of a cell is read: as a label, a set, a score, a count, or a list of ratings."""

import polars as pl
import pytest

from interjuge.config import from_settings
from interjuge.core.kind import Spelling
from interjuge.language.problems import worded
from interjuge.read.cells.counts import counts_of
from interjuge.read.cells.labels import RefusedError
from interjuge.read.cells.lists import entries_of, unquoted
from interjuge.read.sheet import JOINT, STORED

LABELS, SCORES = {"categories": ["x", "y"]}, {"type": "continuous"}
SETS = LABELS | {"type": "multilabel"}
TICKS = SETS | {"columns": {"rating": {"x": "x{rater}", "y": "y{rater}"}}}


def variable(keys):
    return from_settings({"raters": ["A", "B"]} | keys, has_data=True).variables[0]


def meant(texts, keys, decimal=None):
    """Each text's label, labels or score; None if it is not rated; or else the start of the advice."""
    own = variable(keys)
    found = own.kind.meanings(pl.Series([text.replace("#n ", STORED) for text in texts]), own, Spelling(decimal))
    sets = ["".join(own.categories[at] for at in sorted(labels)) for labels in found.label_sets]
    names = (sets or own.categories) if found.scores is None else found.scores.tolist()
    return [
        worded(found.advice[at])[:14] if at in found.advice else names[level] if level >= 0 else None
        for at, level in enumerate(found.level)
    ]


UNDECLARED, NO_NUMBER, EITHER_MARK = 'If it means "n', "Write a plain ", "Its mark may s"


@pytest.mark.parametrize(
    ("keys", "cells"),
    [
        (LABELS, dict.fromkeys(["", " ", "NA", "nan", "Null", "[]", '["NA"]', "[null]"])),
        (LABELS, {' ["x"]': "x", '{"choices": ["y"]}': "y", '["x", "y"]': "It holds sever", "[x": 'Did you mean "'}),
        (LABELS, {'[{"start": 1}]': "It holds spans", '{"other": 1}': UNDECLARED, "[" * 5_000: UNDECLARED}),
        (LABELS | {"missing": ["?"], "recode": {"z": "y"}}, {"?": None, '["?"]': None, "Z": "y", "w": UNDECLARED}),
        ({"categories": ["NA", "1.10"]}, {"na": "NA", "[1.10]": "1.10", '[{"number": 1.10}]': "1.10"}),
        ({"categories": ["ab", "AB"]}, {"AB": "AB", "Ab": 'It could be "a'}),
        ({"categories": ["ab", "c"], "recode": {"AB": "ab"}, "missing": ["zz", "ZZ"]}, {"Ab": "ab", "Zz": None}),
        ({"categories": ["1", "2"], "missing": ["9"]}, {"#n 1": "1", "#n 9": None, "#n NaN": None, "#n 7": UNDECLARED}),
        (SETS, {f"x{mark}y": "xy" for mark in (";", " | ", "#", ", ", "\n")}),
        (SETS, {"{x, y}": "xy", " ['x', 'y'] ": "xy", "x; ": "x", "x;y,x": "xy", "[]": "", "x;w": UNDECLARED}),
        (SETS | {"no_label": ["none"]}, {"None": "", "x;none": UNDECLARED}),
        *(
            (SETS | {"categories": [f"a{held}b", "c"]}, {f"a{held}b{mark}c": f"a{held}bc"})
            for held, mark in (",;", ";|", ";#", ";,", ";\n")
        ),
        (SETS | {"categories": ["0", "1"]}, {"1,0": "01", "1.0": "1"}),
        (TICKS, {f"{on}{JOINT}0": "x" for on in ("1", "TRUE", "Yes", "oui", "X", "Checked", "on")}),
        (TICKS, {f"{off}{JOINT}1": "y" for off in ("0", "FALSE", "No", "non", "", "Unchecked", "off")}),
        (TICKS | {"missing": ["9"]}, {f"NA{JOINT} 9 ": None, f"1{JOINT}NA": "These columns ", f"0{JOINT}0": ""}),
    ],
)
def test_labels(keys, cells):
    assert meant(cells, keys) == list(cells.values())


@pytest.mark.parametrize(
    ("keys", "decimal", "cells"),
    [
        ({}, None, {"1e3": 1000, "+2": 2, " −3 ": -3, "１２": 12, "1 200": 1200, "1'200.5": 1200.5, "NA": None}),
        ({}, None, {"1 2": NO_NUMBER, "inf": NO_NUMBER, "1e50": NO_NUMBER, "-1e50": NO_NUMBER, "9e49": 9e49}),
        ({}, None, {"[]": None, "[4]": 4, '[{"rating": 5}]': 5, "[1, 2]": NO_NUMBER}),
        ({"missing": ["99", "-1.5"]}, None, {"99.0": None, "-1,5": None, "98": 98}),
        ({"recode": {"<5": 2.125, "0": 1}}, None, {"<5": 2.125, "0": 1, "1,5": 1.5}),
        ({"recode": {"<5": 2.125}}, "comma", {"<5": 2.125, "2.125": 2125}),
        ({"range": [1, 5]}, None, {"1": 1, "5": 5, "0.9": "It is outside ", "5.1": "It is outside ", "NA": None}),
        ({}, None, {"1,200": EITHER_MARK, "3": 3}),
        ({}, None, {"1,200": 1.2, "3,5": 3.5, "1.200,5": 1200.5}),
        ({}, None, {"1.200": EITHER_MARK, "3,5": 3.5}),
        ({}, None, {"1,200": EITHER_MARK, "3.5": 3.5, "1.200": 1.2}),
        ({}, None, {"1,200": EITHER_MARK, "1.200": EITHER_MARK, "3.5": 3.5, "4,5": 4.5}),
        ({"missing": ["9,9"]}, None, {"1,200": EITHER_MARK, "9,9": None}),
        ({}, None, {"1.200": 1.2, "95": 95}),
        ({}, None, {"1.200": EITHER_MARK, "1,200": EITHER_MARK}),
        ({}, None, {'[{"start": 1}]': NO_NUMBER}),
        ({"range": [1, 5]}, None, {"1e60": NO_NUMBER}),
        ({}, None, {"1.200": EITHER_MARK, "950": 950}),
        ({}, None, {"1.200": 1.2, "950": 950, "3.5": 3.5}),
        ({"missing": ["n.a."]}, None, {"1.200": EITHER_MARK, "950": 950, "n.a.": None}),
        ({}, "point", {"1.200": 1.2, "950": 950, "1,200": 1200, "1,5": NO_NUMBER}),
        ({}, "comma", {"1.200": 1200, "1,200": 1.2, "1.5": NO_NUMBER}),
        # Cells that are stored as numbers.
        ({}, "comma", {"#n 1.200": 1.2, "1.200": 1200}),
        ({}, None, {"#n 99.9": 99.9, "#n 5": 5, "1.200": 1.2}),
        ({}, None, {"#n -100": -100, "#n 5": 5, "1.200": EITHER_MARK}),
        ({"missing": ["999"]}, None, {"#n 999": None, "1.200": 1.2}),
        ({"recode": {"all": 100}}, None, {"#n 85%": 85, "0": 0, "NA": None, "all": 100}),
        ({}, None, {"#n 85%": "This cell is s", "0": 0, "0.5": 0.5, "5%": NO_NUMBER}),
    ],
)
def test_scores(keys, decimal, cells):
    assert meant(cells, SCORES | keys, decimal) == list(cells.values())


def test_counts():
    cells = {" 3 ": 3, "0": 0, "3.0": 3, "3,00": 3, "1e+05": 100_000, "": 7, None: 7}
    cells |= dict.fromkeys(["1.000", "-2", "2.5", "1e5", "1.25e+01", "1e+30", "x"], -1)
    assert pl.select(counts_of(pl.lit(pl.Series(list(cells))), blank=7)).to_series().to_list() == list(cells.values())


def listed(text, keys, decimal=None):
    own = keys and variable(keys)
    try:
        found = entries_of(pl.Series([text]), own, decimal)
    except RefusedError as refusal:
        return refusal.advice.code
    return found if found is None else [entry.removeprefix(STORED) for entry in unquoted(found[0], own)]


@pytest.mark.parametrize(
    ("text", "keys", "decimal", "entries"),
    [
        *((f" x{mark}y ", LABELS, None, ["x", "y"]) for mark in (";", "|", "\n", ", ", "   ")),
        *((text, LABELS, None, ["x", "y"]) for text in ("[ x;y ]", "(x, y)", "['x', \"y\"]")),
        ("['x;z', 'y']", LABELS, None, ["x;z", "y"]),
        ("[1 2]", LABELS, None, ["1", "2"]),
        ("['x', None]", LABELS, None, ["x", "null"]),
        ("['x', None]", {"categories": ["x", "none"]}, None, ["x", "None"]),
        (r"""["\u00e9", 'l\'a', "\x"]""", LABELS, None, ["é", "l'a", r"\x"]),
        (r'["\ud83d\ude00", "a\/b"]', LABELS, None, ["😀", "a/b"]),
        ("a b", {"categories": ["a b", "c"]}, None, None),
        ("a c", {"categories": ["a b", "c"]}, None, None),
        ("(a)", {"categories": ["(a)", "c"]}, None, None),
        ("2,0", {"categories": ["0", "2"]}, None, None),
        ("x;y", SETS, None, None),
        ("[['é'], []]", SETS, None, ['["é"]', "[]"]),
        ('[["x"], null]', SETS, None, ['["x"]', "null"]),
        ("[[x]]", SETS, None, ["[[x]]"]),
        ("Ana;Ben", None, None, ["Ana", "Ben"]),
        *((f"1.5{mark}2", SCORES, None, ["1.5", "2"]) for mark in (";", "|", "\n", ", ", " ", ",")),
        *((text, SCORES, None, None) for text in ("1,5", "1,200.5", "1 200")),
        ("1,5", SCORES, "point", ["1", "5"]),
        ("1,200", SCORES, "point", None),
        ("1,5, 2", SCORES, None, "cells.comma_in_a_list"),
        ("1,5, 2", SCORES, "point", ["1", "5", "2"]),
        ("1,5, 2", SCORES, "comma", ["1,5", "2"]),
        ("[1,5 2]", SCORES, "comma", ["1,5", "2"]),
        ("1,5,2", SCORES, "comma", None),
    ],
)
def test_lists(text, keys, decimal, entries):
    assert listed(text, keys, decimal) == entries


@pytest.mark.parametrize(
    ("keys", "ratings", "others"),
    [
        (SCORES | {"missing": ["99"]}, ["5", "-1e3", " 1,5 %"], ["99", "5 mm", "", "n=5"]),
        (LABELS | {"recode": {"": "y"}}, ["X"], ["", " ", "z", "NA"]),
        (TICKS | {"recode": {"": "y"}}, [f"0{JOINT}0"], [JOINT]),
    ],
)
def test_what_holds_a_rating(keys, ratings, others):
    own = variable(keys)
    assert [text for text in ratings + others if own.kind.is_rating(text, own)] == ratings
