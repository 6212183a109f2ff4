"""A reader study's opening, its main table and its tables of occasions and groups, in uneven designs."""

from dataclasses import replace
from statistics import mean, stdev

import pytest

import interjuge
from interjuge.report.document import Table
from interjuge.report.sections import study_table, subsets, summary
from interjuge.report.sections.verdict import verdict
from interjuge.report.writer import Writer
from tests.findings.staging import valued
from tests.report.parts import blocks, column, lines, of, shown, staged
from tests.report.test_section_across import LABELS, SCORES, analysed, cells, drawn, long_form
from tests.support import frame

GROUPS = {"old": ["A", "B"], "new": ["C"]}
DAGGER = "† A low value despite high agreement, as one category dominates."
PER_ARM = "An item is counted here once for each of its arms."


def main_table(results):
    return study_table.table(Writer(results))


def arms(count):
    """In the second, one category dominates."""
    return dict(zip("12345", (9, 7, 8, 6, 9)[:count], strict=False))


def test_a_retest_of_labels_and_scores_has_a_line_for_each_and_the_usual_opening():
    results = drawn({"p": LABELS, "q": SCORES | {"unit": "mm"}}, "A", days=2)
    table, usual = of(Table, blocks(results, ""))[0], of(Table, blocks(results, "Results in detail"))[0]
    assert table.header == ["", "n", "Observed agreement", "Value", "Band", "SEM (mm)", "MDC (mm)"]
    assert (column(table, 0), table.bold_rows, column(usual, 0)) == (["p, κ", "q, ICC"], set(), ["p", "q"])
    assert table.note == (
        "Coefficient: Cohen’s kappa and ICC(2,1). "
        "SEM: standard error of measurement; MDC: minimal detectable change, at 95%."
    )
    assert verdict(Writer(results)).startswith("Cohen’s kappa is 0.63 for “p” (substantial agreement). The ICC is")
    assert column(main_table(drawn({"q": SCORES}, "A", days=2)), 0) == ["Test-retest"]


def test_a_variable_that_nobody_rated_again_says_so():
    def change(row):
        return row | {"p": "-"} if row["occasion"] == 2 else row

    results = drawn({"p": LABELS, "q": SCORES}, "AB", days=2, change=change, scale="landis_koch")
    first, second, *_ = verdict(Writer(results)).split("). For ")
    assert ("within" in first, "within raters" in second) == (False, True)
    table = main_table(results)
    assert column(table, 0) == ["p, κ", "Inter-rater", "q, ICC", "Inter-rater", "Intra-rater, pooled"]
    assert (table.bold_rows, "first reading" in table.note) == ({0, 2}, False)
    assert lines(shown(subsets, results)) == ["p. No rater rated an item twice."]


def test_each_variable_names_the_one_rater_who_rated_it_again():
    def change(row):
        alone = {"p": "max", "q": "ann"}
        return row | {name: "-" for name, who in alone.items() if row["occasion"] == 2 and row["rater"] != who}

    results = drawn({"p": SCORES, "q": SCORES}, ["zoe", "max", "ann"], days=2, change=change)
    assert column(main_table(results), 0)[2::3] == ["Intra-rater, B", "Intra-rater, C"]
    table = of(Table, shown(subsets, results))[0]
    assert column(table, 0) == ["B", "Inter-rater", "Intra-rater minus inter-rater"]


@pytest.mark.parametrize(("count", "each"), [(3, "ABC"), (4, "")])
def test_the_main_table_has_up_to_three_raters_own_values(count, each):
    table = main_table(drawn({"p": LABELS}, [f"r{n}" for n in range(count)], days=2))
    assert column(table, 0) == ["Inter-rater", "Intra-rater, pooled", *(f"Intra-rater, {who}" for who in each)]
    assert "SEM" not in table.note


def test_a_variable_with_one_category_follows_the_others_arms_and_is_undefined_throughout():
    def change(row):
        return row | {"q": "x"}

    who, questions = ["A", "B", "zoe"], {"p": LABELS, "q": LABELS}
    results = drawn(
        questions, who, arms(2), days=2, change=change, rater_groups={"a": ["A"], "b": ["B"]}, same_items=True
    )
    assert verdict(Writer(results)).startswith(
        "For “p”, κ is 0.69 to 0.85 between raters (substantial to almost perfect), and 0.86 to 1.00 within raters. "
        "For “q”, κ is undefined between raters, and undefined within raters. "
        "Each range runs from the lowest arm to the highest. "
    )
    header, *rows = cells(main_table(results))
    assert (header, rows[4]) == (["", "Arm 1", "Arm 2"], ["q, κ", "n = 9", "n = 7"])
    assert [row[1:] for row in rows[5:]] == [["undefined"] * 2] * 3
    table = of(Table, shown(subsets, results))[1]
    assert column(table, "κ") == ["", *["undefined"] * 6] * 2
    assert table.note.endswith(f"The mean leaves out A, B, and {results.aliases['zoe']}, whose values are undefined.")


def test_the_opening_of_a_reader_study_has_the_decimals_of_its_scale_for_up_to_four_variables():
    results = drawn(dict.fromkeys("pqrst", LABELS), "ABC", rater_groups=GROUPS, scale="krippendorff", interval="wald")
    five = staged(results, lambda own: valued(own, 0.7254))
    four = replace(five, analyses=five.analyses[:4])
    assert verdict(Writer(four)).startswith("For “p”, κ is 0.725 between raters (tentative). For “q”")
    assert verdict(Writer(five)).startswith("Fleiss’ kappa is 0.725 for 5 variables")


@pytest.mark.parametrize(
    ("count", "header"), [(3, ["All arms", "Arm 1", "Arm 2", "Arm 3"]), (4, ["n", "Observed agreement", "κ", "Band"])]
)
def test_the_main_table_has_room_for_three_arms_beside_their_whole(count, header):
    results = drawn({"p": LABELS}, "ABC", arms(count), rater_groups=GROUPS)
    table, details = main_table(results), of(Table, shown(subsets, results))[0]
    assert (table.header[1:], len(table.rows)) == (header, 7 - count)
    assert [cell.endswith("†") for cell in table.rows[1][1:]] == [False, False, count == 3, False]
    assert table.note.endswith(DAGGER) == (count == 3)
    assert column(details, 0)[::4] == ["All arms", *(f"Arm {name}" for name in arms(count))]


def test_five_arms_that_take_the_lead_go_down_the_main_table():
    results = drawn({"p": LABELS}, "ABC", arms(5), rater_groups={"o": ["A"], "n": ["B"]}, same_items=True)
    table = main_table(results)
    assert (column(table, 0)[::3], table.bold_rows) == ([f"p, κ, arm {n}" for n in arms(5)], {0, 3, 6, 9, 12})
    assert column(table, "Band")[3:6] == ["", "moderate †", "slight"]
    assert of(Table, shown(subsets, results))[0].note == "Between groups: Schouten’s kappa. Inter-rater: Fleiss’ kappa."
    assert "Pooling" not in verdict(Writer(results))


def test_the_value_by_arm_is_said_to_be_between_raters_if_they_rated_again():
    results = drawn({"p": LABELS}, "ABC", arms(2), days=2, same_items=True)
    assert verdict(Writer(results)).startswith("For the variable “p”, between raters, Fleiss’ kappa is, by arm, ")


def test_the_differences_of_three_groups_are_unadjusted_and_have_the_decimals_of_the_scale():
    groups = {"k": ["A", "B"], "l": ["C", "D"], "m": ["E", "F"]}
    rows = long_form({"p": SCORES}, "ABCDEF")
    (table,) = of(Table, shown(subsets, analysed({"p": SCORES}, rows, rater_groups=groups, scale="krippendorff")))
    assert table.note == (
        "Within a group: ICC(2,1). Between groups: ICC across the groups. Inter-rater: ICC(2,1). "
        "The intervals are not adjusted for the number of comparisons."
    )
    assert column(table, 0)[-3:] == ["“l” minus “k”", "“m” minus “k”", "“m” minus “l”"]
    first, second, third, *_, a, b, c = column(table, "ICC")
    gaps = [float(gap.replace("−", "-")) for gap in (a, b, c)]
    first, second, third = map(float, (first, second, third))
    assert gaps == pytest.approx([second - first, third - first, third - second], abs=0.0011)


def test_a_column_of_several_coefficients_has_no_symbol():
    (table,) = of(Table, shown(subsets, drawn({"p": LABELS}, "ABC", rater_groups=GROUPS, headline="gwet_ac1")))
    assert table.header == ["", "n", "Observed agreement", "Value", "95% CI"]


def test_groups_in_too_many_arms_are_given_for_the_whole(monkeypatch):
    results = drawn({"p": LABELS}, "ABC", arms(2), rater_groups=GROUPS, same_items=True)
    monkeypatch.setattr(subsets, "MOST_ROWS", 6)
    (table,) = of(Table, shown(subsets, results))
    assert (column(table, "n"), table.note[-14:]) == (["", *"999", "", *"777"], "Fleiss’ kappa.")
    monkeypatch.setattr(subsets, "MOST_ROWS", 5)
    (table,) = of(Table, shown(subsets, results))
    assert column(table, "n")[:2] == ["16", "16"]
    assert table.note.endswith(
        f"The arms are too many to list, and are pooled here; the results file has each. {PER_ARM}"
    )


@pytest.mark.parametrize(("raters", "rows", "is_listed"), [(3, 5, True), (2, 5, False), (3, 4, False)])
def test_raters_who_scored_again_are_listed_if_each_arm_and_the_table_have_room(monkeypatch, raters, rows, is_listed):
    """Three did in the first arm, and two in the second."""

    def change(row):
        return None if (row["arm"], row["rater"], row["occasion"]) == ("2", "C", 2) else row

    results = drawn({"p": SCORES}, "ABC", arms(2), days=2, change=change, same_items=True)
    monkeypatch.setattr(subsets, "MOST_RATERS", raters)
    monkeypatch.setattr(subsets, "MOST_ROWS", rows)
    table, *shifts = of(Table, shown(subsets, results))
    assert ([name for name in column(table, 0) if len(name) == 1], len(shifts)) == (
        list("ABCAB") * is_listed,
        is_listed,
    )
    assert table.note.endswith("The raters are too many to list; the results file has each.") != is_listed


def test_shifts_have_the_decimals_of_the_steadiest_rater_whose_scores_moved():
    again = {"A": [0, 0, 0, 0], "B": [0.1, 0.3, -0.1, 0.2], "C": [20, -10, 5, 30]}
    rows = [
        {"item": item, "round": 1, "arm": "", "rater": who, "occasion": day, "p": 10 * item + (day - 1) * shift}
        for who, shifts in again.items()
        for item, shift in enumerate(shifts)
        for day in (1, 2)
    ]
    table = of(Table, shown(subsets, analysed({"p": SCORES}, rows)))[1]
    low, high = (mean(again["C"]) + side * 1.96 * stdev(again["C"]) for side in (-1, 1))
    assert column(table, "Mean difference") == ["0.000", "0.125", "11.250"]
    assert list(map(float, column(table, -1)[2].replace("−", "-").split(" to "))) == pytest.approx(
        [low, high], abs=0.002
    )


def test_a_reader_study_in_rounds_has_the_usual_table_for_the_last_alone():
    results = drawn({"p": LABELS}, "ABC", arms(2), rounds=2, rater_groups=GROUPS)
    assert column(summary.overview(Writer(results))[0], 0) == ["p, all arms", "p, arm 1", "p, arm 2"]


def test_groups_that_a_column_gives_name_their_raters_by_letter():
    rows = long_form({"p": LABELS}, ["ann", "max", "zoe"])
    table = frame(**{name: [row[name] for row in rows] for name in rows[0]}, team=["old", "new", "old"] * 12)
    columns = {"item": "item", "rater": "rater", "rater_group": "team", "rating": "p"}
    found = shown(subsets, interjuge.analyze(table, columns=columns, rater_groups=["new", "old"], **LABELS))
    assert lines(found) == ["Group “new”: B. Group “old”: A and C."]
