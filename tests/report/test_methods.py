"""The data and methods: what was read, what was used, and its sources."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.core.dataset import InputFile
from interjuge.findings import kinds as k
from interjuge.report.document import Table
from interjuge.report.sections import accounts, methods
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, THREE, having, in_arms, in_rounds, scored, textbook, trio
from tests.report.parts import lines, of, shown, staged, text, variables
from tests.support import PARADOX, TEXTBOOK, counted, frame, rated, study


@pytest.mark.parametrize(
    ("results", "present", "absent"),
    [
        (
            lambda: textbook(headline="pabak"),
            "chooses PABAK as the main coefficient. Specific agreement",
            "in its place",
        ),
        (lambda: textbook(reference="B"), "a single rater beside the reference (B),", "is left out"),
        (lambda: counted(THREE, type="ordinal", scores=[0, 1, 2.5]), "which are scored 0; 1; 2.5.", "equally spaced"),
        (lambda: counted(CONSTANT), "Cohen J (1960)", "z (or t) test"),
        (lambda: counted(CONSTANT), "Wilson’s interval", "McHugh ML"),
        (lambda: in_arms(TEXTBOOK, CONSTANT), "z (or t) test", "MOVER"),
        (lambda: in_arms(TEXTBOOK, CONSTANT), "McHugh ML", "The overall test"),
        (lambda: in_arms(TEXTBOOK, CONSTANT, PARADOX), "MOVER", "cluster"),
        (
            lambda: staged(
                in_arms(TEXTBOOK, TEXTBOOK), lambda own: own if own.arm else having(own, k.WholeExceedsArms(0.5, True))
            ),
            "McHugh ML",
            "cluster",
        ),
        (lambda: rated("3 3 3", "3 3 3", type="continuous"), "Shrout", "Intervals and tests"),
        (scored, "Bland", "McHugh ML"),
        (lambda: scored(3), "Koo", "Bland"),
    ],
)
def test_the_methods_name_what_was_used_and_nothing_else(results, present, absent):
    said = text(shown(methods, results()))
    assert (present in said, absent in said) == (True, False)


def test_the_studys_own_weights_are_printed_once():
    reading = counted(THREE, categories=list("xyz"), weights=[[1, 0.5, 0], [0.5, 1, 0.25], [0, 0.25, 1]]).analysis()
    found = shown(methods, variables(textbook().analysis(), reading, reading))
    _conflicts, table = of(Table, found)
    assert table.caption == "“b” and “c”. The study’s agreement weights."
    assert "Weights. The study sets its own agreement weights." in lines(found)
    assert (table.header, table.rows[1], table.align) == (["", "1", "2", "3"], ["2. y", "0.50", "1.00", "0.25"], "lrrr")


@pytest.mark.parametrize(("size", "tables"), [(12, 1), (13, 0)])
def test_weights_are_printed_for_twelve_categories_at_most(size, tables):
    weights = [[1 / (1 + abs(i - j)) for j in range(size)] for i in range(size)]
    results = counted([[5 * (i == j) for j in range(size)] for i in range(size)], weights=weights)
    assert len(of(Table, shown(methods, results))) == tables


def accounted(*changes, **keys):
    """One variable for each set of changes to the account of six rows."""
    own = trio().accounts[None]
    results = variables(*[trio().analysis()] * len(changes))
    own_study = replace(results.study, sources=trio().study.sources, **keys)
    found = {name: replace(own, **change) for name, change in zip("ab", changes, strict=False)}
    return shown(accounts, replace(results, study=own_study, accounts=found))


REPEATS = {"missing": 1, "repeats": 2, "used": 15}


@pytest.mark.parametrize(
    ("changes", "keys", "expected"),
    [
        ([{}], {}, "All 6 rows read were kept. Ratings: all 18 kept, and none blank or marked missing."),
        (
            [{}, {"hidden_rows": 2}],
            {},
            "kept. The 2 hidden rows of the workbook were read too. Ratings of each variable: all 18 kept, and "
            "none blank or marked missing.",
        ),
        (
            [{"rows": 9, "empty_rows": 1, "filtered_rows": 2}],
            {"where": {"site": ("x",)}},
            "Of 9 rows read, 6 were kept. Set aside: one empty row and 2 filtered out on “site”. Ratings: all 18 "
            "kept, and none blank or marked missing.",
        ),
        (
            [REPEATS],
            {"duplicates": "last"},
            "15 kept, 1 blank or marked missing and 2 dropped as repeats, out of 18 cells. Of an item’s repeated "
            "ratings by one rater, the last was kept.",
        ),
        (
            [{}, {"repeats": 2}],
            {"duplicates": "first"},
            "were kept. Of an item’s repeated ratings by one rater, the first was kept.",
        ),
        ([{}, {"unanalysed": {"questions": 2}}], {}, "not analysed: 2 answers to other questions."),
    ],
)
def test_what_became_of_the_rows(changes, keys, expected):
    assert text(accounted(*changes, **keys))[-len(expected) :] == expected


def test_variables_that_differ_get_a_table():
    assert accounted({}, REPEATS, duplicates="last")[1].texts() == [
        ["a", "18", "0", "0", "18"],
        ["b", "18", "1", "2", "15"],
    ]


def test_tables_of_counts_have_no_tally_unless_a_rating_is_missing():
    results = textbook()
    assert text(shown(accounts, results)) == "Data. The data are a table of counts, for 100 items."
    results = replace(results, accounts={None: replace(results.accounts[None], missing=3)})
    assert "3 blank or marked missing" in text(shown(accounts, results))


def test_merges_are_counted_by_variable():
    keys = {"raters": ["A", "B"], "categories": ["x", "y"]}
    recode = {"z": "y", "unseen": "x"}
    assert text(shown(accounts, rated("x y z", "x z y", categories=["x", "y"], recode=recode))).endswith(
        ". Ratings were recoded: “z” as “y” (2)."
    )
    table = frame(v_A="x y", v_B="x y", w_A="x z", w_B="x y")
    results = interjuge.analyze(table, variables={"v": {}, "w": {"recode": recode}}, **keys)
    assert text(shown(accounts, results)).endswith("missing. In “w”, ratings were recoded: “z” as “y” (1).")


@pytest.mark.parametrize(
    ("cells", "merges"),
    [("x,y", None), ("z,y", "“z” as “y” (1)."), ("z,", "blank cells as “x” (1) and “z” as “y” (1).")],
)
def test_a_seat_that_a_file_lacks_is_no_blank_to_merge(tmp_path, cells, merges):
    files = {"one.csv": f"id,A,B\n1,{cells}\n2,y,y\n", "two.csv": "id,C\n1,x\n2,y\n"}
    keys = {"raters": ["A", "B", "C"], "categories": ["x", "y"], "columns": {"item": "id"}}
    results = study(tmp_path, files, ratings=list(files), recode={"": "x", "z": "y"}, **keys)
    assert text(shown(accounts, results)).partition("Ratings were recoded: ")[2] == (merges or "")


def test_an_empty_table_of_counts_has_no_blank_to_merge():
    results = in_arms(TEXTBOOK, [[0, 0], [0, 0]], recode={"": "no"})
    assert "recoded" not in text(shown(accounts, results))


@pytest.mark.parametrize(
    ("count", "first", "note"),
    [(30, "own.csv", ""), (31, "file 1", "One earlier file is listed in the results file. ")],
)
def test_the_last_thirty_files_are_listed(count, first, note):
    files = (InputFile("own.csv", "ab"), *[InputFile("kim.csv", "cd", is_named=False)] * (count - 1))
    *each, closing = accounts.provenance(Writer(replace(textbook(), files=files)))
    assert (len(each), each[0].lead, each[-1].lead, each[-1].text) == (30, first, f"file {count - 1}", "SHA-256 cd")
    assert closing.text.startswith(f"{note}Numbered files are those")


def test_thirty_merges_are_listed():
    labels = [f"z{n}" for n in range(31)]
    said = text(shown(accounts, rated(labels, ["x"] * 31, categories=["x", "y"], recode=dict.fromkeys(labels, "y"))))
    assert (said.count(" as “y” (1)"), said[-13:]) == (29, "and 2 others.")


def test_two_rounds_are_counted_together():
    assert text(shown(accounts, in_rounds(2))).endswith("for 200 items in all. These counts cover all rounds.")


def test_a_file_of_ratings_is_told_as_rows_even_beside_a_table_of_counts(tmp_path):
    arms = {"p": {"counts": TEXTBOOK}, "q": {"ratings": "q.csv"}}
    results = study(tmp_path, {"q.csv": "A,B\ny,y\nn,n\n"}, arms=arms, raters=["A", "B"], categories=["y", "n"])
    assert "rows read were kept" in text(shown(accounts, results))
