"""A file of counts: its labels, totals and notes, and the line that a refusal names."""

import pytest

from tests.read.loading import XY

TABLE = ",x,y / x,5,1 / y,2,7"
NO_TABLE = (
    'd.csv: `counts` needs the categories ("x", "y") across the top and down the first column; '
    'the top row holds "", "x", "y", and that column '
)


@pytest.fixture
def counted(read):
    def of(text, **keys):
        found = read(text, XY | {"ratings": None, "counts": "d.csv"} | keys)
        if found.said:
            return found.said
        ratings, labels = found.data.ratings, found.study.variables[0].categories
        pairs = ["".join(labels[at] for at in ratings.value[ratings.unit == unit]) for unit in range(len(ratings.size))]
        return " ".join(sorted(f"{pair}{count}" for pair, count in zip(pairs, ratings.frequency, strict=True) if pair))

    return of


@pytest.mark.parametrize(
    "text",
    [
        *(f",x,y,{total} / x,5,1,6 / y,2,7,9 / {total},7,8,15" for total in ("Total", "Other", "")),
        "x,y / x,5,1 / y,2,7",
        "A,x,y / x, 5 ,1.0 / y,2,7",
        ",,x,y / A,x,5,1 / ,y,2,7 / Total,,7,8",
        ",x,y,note / x,5,1,see / y,2,7,",
        ",x,y,Total / x,5,1, / y,2,7,9",
        ",x,y,, / x,5,1,, / y,2,7,,",
        *(f"{TABLE} / {note}" for note in ("Source: Quux,2020", "N=,15", "* all,15", "Notes,15", "kappa,1", "κ,1")),
        *(f"{TABLE} / {note}" for note in (",, / Items,15", "Items,0.6,0.2", "Items")),
    ],
)
def test_forms_of_one_table(counted, text):
    assert counted(text) == "xx5 xy1 yx2 yy7"


@pytest.mark.parametrize(
    "total", ["TOTAL", "Totals", "Totaux", "Grand Total", "Total général", "Sum", "Somme", "All", "Ensemble"]
)
def test_a_total_is_checked_under_its_usual_names(counted, total):
    assert counted(f"{TABLE} / {total},7,9").startswith(
        'd.csv, line 4, column "y": the total is 9, but its cells add up to 8.'
    )


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        (",x,y / x,5,- / y,–,1 200", {}, "xx5 yy1200"),
        (",x,All / x,5,1 / All,2,7", {"categories": ["x", "All"]}, "AllAll7 Allx2 xAll1 xx5"),
        (",x,y / x,5,1 / y,5,1", {}, "xx5 xy1 yx5 yy1"),
        (",x,y,z / x,1,1,1 / y,2,1,1 / z,3,2,2", {"categories": [*"xyz"]}, "xx1 xy1 xz1 yx2 yy1 yz1 zx3 zy2 zz2"),
        (",x,y / x,0,0 / y,0,0", {}, "d.csv: no ratings are left"),
        (",,x,y / A,x,5,1 / ,y,2,7 / Total,,7,9", {}, 'd.csv, line 4, column "y": the total is 9'),
        (",x,y / x,5,1 / ,0,0 / ,0,0 / y,2,7", {}, "xx5 xy1 yx2 yy7"),
        ("y,x,y / x,5,1 / y,2,7", {}, "xx5 xy1 yx2 yy7"),
        (
            "y,x,y / x,5,1 / y,2,7 / z,0,0",
            {"categories": [*"xyz"]},
            'd.csv, line 2: there is no column of counts for "z"',
        ),
        (",x,y / x,5, / y,,7", {}, "xx5 yy7"),
        (",x,y,Total / x,5,0, / y,1,7,8", {}, "xx5 yx1 yy7"),
        (",x,y / x,5,0 / y,,7", {}, "d.csv, line 3: an empty cell, where others hold 0."),
        *(
            (f",x,y / x,5,1 / y,{cell},7", {}, f'd.csv, line 3: "{cell}" is not a count.')
            for cell in ("-1", "2.5", "1.000", "a")
        ),
        (",x,y / x,5,1 / y,1e30,7", {}, 'd.csv, line 3: "1e30" is not a count.'),
        (",x,y,Total / x,5,1,6 / y,2", {}, 'd.csv, line 3: this row is cut short, with nothing for "y", "Total".'),
        (",x,y / x,5 / y,2", {}, 'd.csv, line 2: this row is cut short, with nothing for "y".'),
        (",x,y / x,5,1 / y,2", {"confirmed": ["row_lengths"]}, "xx5 xy1 yx2"),
        (",x,y / x,5,1 / y,2,7 / x,3,3", {}, 'd.csv, line 4: row "x" and column "x" meet twice.'),
        (",x,y,y / x,5,1,1 / y,2,7,1", {}, 'd.csv, line 2: row "x" and column "y" meet twice.'),
        (
            ",x,y / x,5,1 / ,1,1 / y,2,7",
            {},
            "d.csv, line 3: a count has no label. Give each row and column its own label.",
        ),
        (
            ",x,y, / x,5,1, / y,2,7,4",
            {},
            "d.csv, line 3: a count has no label. Give each row and column its own label. If",
        ),
        (TABLE + " / Items,15", {}, "d.csv, labels of the rows: 15 ratings are not among"),
        (TABLE + " / N=,3,4", {}, "d.csv, labels of the rows: 7 ratings are not among"),
        (TABLE + " / yy,7,8", {}, "d.csv, labels of the rows: 15 ratings are not among"),
        ("x,y / 5,1 / 2,7", {}, "d.csv, line 2: the table has no labels down its first column"),
        (
            ",x,y / u,5,1 / v,2,7",
            {},
            NO_TABLE + '"u", "v".',
        ),
        (
            ",x,y",
            {},
            NO_TABLE + "nothing.",
        ),
        (",x,y / x,5,1", {}, 'd.csv, line 2: there is no row of counts for "y",'),
        (",x,y / x,5,1 / Total,5,1", {}, "xx5 xy1"),
        (",x,y / x,5,1 / ,5,1", {}, "xx5 xy1"),
        (",x,y / x,5,1 / Total,5,", {}, 'd.csv, line 2: there is no row of counts for "y",'),
        (",x,y / x,5,1 / Other,5,1", {}, "d.csv, labels of the rows: 6 ratings are not among"),
        (",x,y,z / x,5,1,1 / y,1,1,1", {"categories": [*"xyz"]}, 'd.csv, line 3: there is no row of counts for "z",'),
        (
            ",x,y / x,5,1 / y,1,1 / z,1,1",
            {"categories": [*"xyz"]},
            'd.csv, line 2: there is no column of counts for "z",',
        ),
        *((f",x,y / x,5,1 / {mark},1,2", {}, "d.csv, line 3: there is no row") for mark in ("NA", "NaN", "null")),
        (",x,y / x,5,1 / z,2,7", {"recode": {"z": "y"}}, "xx5 xy1 yx2 yy7"),
        (",x,y,? / x,5,1,0 / y,2,7,0", {"missing": ["?"]}, "xx5 xy1 yx2 yy7"),
    ],
    ids=lambda case: case[-28:] if isinstance(case, str) else "",
)
def test_counts_and_refusals(counted, text, keys, expected):
    found = counted(text, **keys)
    assert found.startswith(expected) if expected.startswith("d.csv") else found == expected, found
