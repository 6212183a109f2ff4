"""The same synthetic ratings in every shape give the same results. Seeded."""

import json
import random
from collections import Counter
from dataclasses import dataclass

import pytest

from tests.read.test_forms import text, xlsx
from tests.support import csv_text, plain_kappa, study, two_readers

LABELS = ["très léger", "mild, or less", "severe"]


@dataclass
class Panel:
    """`rows` are an id, an arm, then each rater's rating or None."""

    raters: list
    rows: list
    keys: dict

    @classmethod
    def drawn(cls, seed):
        draws = random.Random(seed)
        raters = [f"Dr {name}" for name in "ABCD"[: 2 + seed % 3]]
        keys = [{"categories": LABELS}, {"categories": [1, 2, 3], "type": "ordinal"}, {"type": "continuous"}][
            seed // 3 % 3
        ]
        rows = []
        for number in range(30):
            if labels := keys.get("categories"):
                truth = draws.choice(labels)
                given = [truth if draws.random() < 0.7 else draws.choice(labels) for _ in raters]
            else:
                truth = draws.gauss(50, 8)
                given = [round(draws.gauss(truth, 3), 1) for _ in raters]
            if seed % 2 and number % 4 == 0:
                given[draws.randrange(len(given))] = None
            rows.append([f"case {number}", "pq"[number // 15], *given])
        return cls(raters, rows, keys)

    def ratings(self):
        return [
            (item, arm, rater, rating)
            for item, arm, *given in self.rows
            for rater, rating in zip(self.raters, given, strict=True)
            if rating is not None
        ]

    def lists(self):
        return [(item, arm, [own for own in given if own is not None]) for item, arm, *given in self.rows]


COLUMNS = {"item": "id", "arm": "arm"}


def wide(panel):
    return [["id", "arm", *panel.raters], *panel.rows], {"raters": panel.raters, "columns": COLUMNS}


def long(panel):
    return [["id", "arm", "who", "v"], *panel.ratings()], {"columns": COLUMNS | {"rater": "who"}}


def wildcard(panel):
    return wide(panel)[0], {"raters": ["dr *"], "columns": COLUMNS}


def by_letter(panel):
    return wide(panel)[0], {
        "raters": [f"$C:${'ABCDEF'[len(panel.raters) + 1]}"],
        "columns": {"item": "$A", "arm": "$b"},
    }


def no_header(panel):
    rows, keys = by_letter(panel)
    return [["Synthetic ratings"], [], *rows[1:]], keys | {"header_rows": 0}


def two_header_rows(panel):
    top = ["id", "arm", *(cell for rater in panel.raters for cell in (rater, None))]
    rows = [[item, arm, *(cell for own in given for cell in ("x", own))] for item, arm, *given in panel.rows]
    keys = {"header_rows": 2, "raters": ["Dr*"], "columns": COLUMNS | {"rating": "{rater} grade"}}
    return [["A title"], top, [None, None, *["note", "grade"] * len(panel.raters)], *rows], keys


def block(panel):
    rows, keys = wide(panel)
    decoy = [[*rows[0][2:], "more"], *([*reversed(row[2:]), 1] for row in rows[1:])]
    width, beside = len(decoy[0]), [[*left, *right, "x", "y"] for left, right in zip(decoy, rows, strict=True)]
    corners = f"{'ABCDEF'[width]}3:{'ABCDEFGHIJKL'[width + len(rows[0]) - 1]}33"
    return [["Two tables"], rows[0], *beside, rows[1], rows[2]], keys | {"cells": corners}


def own_raters(panel):
    seats, rows = range(len(panel.raters)), []
    for number, (item, arm, *given) in enumerate(panel.rows):
        pairs = [pair for pair in zip(panel.raters, given, strict=True) if pair[1] is not None][:: 1 - 2 * (number % 2)]
        rows.append([item, arm, *(cell for pair in pairs for cell in pair), *[None] * 2 * (len(seats) - len(pairs))])
    header = ["id", "arm", *(f"{title} {seat}" for seat in seats for title in ("reviewer", "decision"))]
    return [header, *rows], {"columns": COLUMNS | {"rater": ["reviewer *"], "rating": [f"decision {n}" for n in seats]}}


def raters_in_rows(panel):
    rows = [
        [rater, arm, *(row[2 + at] if row[1] == arm else None for row in panel.rows)]
        for at, rater in enumerate(panel.raters)
        for arm in "pq"
    ]
    keys = {"items": ["case *"], "columns": {"rater": "who", "arm": "arm"}}
    return [["who", "arm", *(row[0] for row in panel.rows)], *rows], keys


def frequency(panel):
    counts = Counter(tuple(row[1:]) for row in panel.rows)
    rows = [[count, *row] for row, count in counts.items()]
    keys = {"raters": panel.raters, "columns": {"arm": "arm", "frequency": "n"}}
    return [["n", "arm", *panel.raters], [0, *rows[0][1:]], *rows], keys


def excluded(panel):
    rows, keys = long(panel)
    return [*rows, *([item, arm, "trainee", "?"] for item, arm, *_ in panel.rows)], keys | {"exclude": "Trainee"}


def repeated_rows(panel):
    rows = [(item, arm, rating) for item, arm, _, rating in panel.ratings()]
    return [["id", "arm", "v"], *sorted(rows, key=lambda row: str(row[2]))], {"raters": "anonymous", "columns": COLUMNS}


def in_a_cell(written):
    def shape(panel):
        rows = [[item, arm, written(given)] for item, arm, given in panel.lists()]
        return [["id", "arm", "v"], *rows], {"raters": "anonymous", "columns": COLUMNS}

    return shape


def unnamed_columns(panel):
    rows = [[arm, *given, *[None] * (4 - len(given))] for _, arm, given in panel.lists()]
    return [["arm", "v1", "v2", "v3", "v4"], *rows], {
        "raters": "anonymous",
        "columns": {"arm": "arm", "rating": ["v*"]},
    }


def votes(panel):
    if not (labels := panel.keys.get("categories")):
        return repeated_rows(panel)
    rows = [[item, arm, *(given.count(label) or None for label in labels[::-1])] for item, arm, given in panel.lists()]
    return [["id", "arm", *labels[::-1]], *rows], {"columns": COLUMNS | {"votes": ["$C:$E"]}}


NAMED = [long, wildcard, by_letter, no_header, two_header_rows, block, own_raters, raters_in_rows, frequency, excluded]
UNNAMED = {
    "json": in_a_cell(json.dumps),
    "python": in_a_cell(repr),
    "semicolons": in_a_cell(lambda given: "; ".join(map(str, given))),
    "columns": unnamed_columns,
    "votes": votes,
}


def figures(folder, panel, shape, extension="csv"):
    rows, keys = shape(panel)
    content = text(rows) if extension == "csv" else xlsx(rows)
    results = study(folder, {f"d.{extension}": content}, ratings=f"d.{extension}", **keys, **panel.keys)
    return {
        (own.arm, key, name): getattr(value, name)
        for own in results.analyses
        for key, value in own.statistics.items()
        for name in ("estimate", "ci_low", "ci_high")
    } | {(own.arm, "n"): own.n.paired for own in results.analyses}


@pytest.mark.parametrize("seed", range(9))
def test_named_raters(tmp_path, seed):
    panel = Panel.drawn(seed)
    expected = figures(tmp_path, panel, wide)
    for at, shape in enumerate(NAMED):
        keys = {"same_items": False} if shape is raters_in_rows else {}
        own = Panel(panel.raters, panel.rows, panel.keys | keys)
        found = figures(tmp_path, own, shape, "xlsx" if (at + seed) % 2 else "csv")
        assert found == pytest.approx(expected, abs=1e-7), shape.__name__


@pytest.mark.parametrize("seed", range(9))
def test_anonymous_raters(tmp_path, seed):
    panel = Panel.drawn(seed)
    expected = figures(tmp_path, panel, repeated_rows)
    for at, (name, shape) in enumerate(UNNAMED.items()):
        found = figures(tmp_path, panel, shape, "xlsx" if (at + seed) % 2 else "csv")
        assert found == pytest.approx(expected, abs=1e-7), name
    named = figures(tmp_path, Panel(panel.raters, panel.rows, panel.keys | {"coefficients": "all"}), wide)
    shared = [key for key in expected if key[1].startswith(("fleiss_kappa", "krippendorff", "icc"))]
    assert shared
    assert {key: named[key] for key in shared} == pytest.approx({key: expected[key] for key in shared}, abs=1e-7)


def test_raters_in_rows_have_a_column_for_each_item_and_variable(tmp_path):
    given, items = {"pain": two_readers(12, 1), "fever": two_readers(12, 2)}, [f"p{at}" for at in range(12)]
    header = ["who", *(f"{item}_{name}" for item in items for name in given)]
    rows = [[who, *(own[seat][at] for at in range(12) for own in given.values())] for seat, who in enumerate("AB")]
    keys = {"columns": {"rater": "who"}, "items": items, "variables": list(given), "categories": ["yes", "no"]}
    results = study(tmp_path, {"d.csv": csv_text(header, rows)}, ratings="d.csv", **keys)
    for name, own in given.items():
        assert results.analysis(name).result.estimate == pytest.approx(plain_kappa(*own))
