"""The section on candidates, with several variables and arms."""

import pytest

from interjuge.report.document import Figure, Table
from interjuge.report.sections import candidates
from tests.report.parts import captions, column, lines, of, shown
from tests.report.test_section_across import LABELS, SCORES, cells, drawn

VERDICT = "As good: the lower limit of the difference is above −0.05. Otherwise, worse: its upper limit is below zero."
UNADJUSTED = " The intervals are not adjusted for the number of comparisons."
UNTESTED = "The alternative annotator test needs a rater with 30 of the items."
FIGURE = (
    "Each candidate’s {} with the panel (diamond), and the panel’s own on the same items (grey bar and band), "
    "with their 95% confidence intervals."
)


def section(questions, who="M", *more, **keys):
    return shown(candidates, drawn(questions, ["A", "B", *who], *more, candidates=list(who), **keys))


def drawn_names(found):
    (figure,) = of(Figure, found)
    return [part.rpartition(": ")[0] for part in figure.drawing.reads.split("; ")]


def after_the_verdict(table):
    return table.note.partition(VERDICT)[2]


@pytest.mark.parametrize(("items", "tested"), [(29, False), (30, True)])
def test_one_candidate_has_no_column_of_arms_and_only_the_notes_that_apply(items, tested):
    verdicts, beside = of(Table, section({"p": LABELS}, items=items))
    assert verdicts.header == ["Candidate", "n", "With the panel", "Within the panel", "Difference", "Verdict"]
    assert after_the_verdict(verdicts) == ""
    assert ("(ε" in beside.note, UNTESTED in beside.note, "Winning rate" in beside.header) == (
        tested,
        not tested,
        tested,
    )


def test_two_variables_in_the_last_round_are_named_on_the_figure():
    found = section({"p": LABELS, "q": SCORES}, "MN", rounds=2)
    assert captions(found)[0] == "Round 2. " + FIGURE.format("κ and ICC")
    assert drawn_names(found) == ["p, M", "p, N", "q, M", "q, N"]
    assert [after_the_verdict(table) for table in of(Table, found)[::2]] == [UNADJUSTED] * 2


def test_arms_that_take_the_lead_stand_without_their_whole():
    groups = {"old": ["A"], "new": ["B"]}
    found = section({"p": LABELS}, "M", {"a": 12, "b": 9}, same_items=True, rater_groups=groups)
    assert drawn_names(found) == ["p, a, M", "p, b, M"]
    assert [column(table, "Arm") for table in of(Table, found)] == [["a", "b"]] * 2
    assert after_the_verdict(of(Table, found)[0]) == UNADJUSTED


def test_a_constant_candidate_is_named_once_and_an_item_counts_in_each_arm():
    def lazy(row):
        return row | {"p": "x"} if row["rater"] == "N" else row

    table = of(Table, section({"p": LABELS}, "MN", {"a": 12, "b": 9}, change=lazy, same_items=True))[0]
    assert column(table, "n") == ["21", "21", "12", "12", "9", "9"]
    assert after_the_verdict(table) == (
        f" One rating for every item is never as good, and “N” gave only one.{UNADJUSTED}"
        " An item is counted here once for each of its arms."
    )


def test_a_panel_that_used_one_category_has_no_value_to_compare_with():
    def change(row):
        return row if row["rater"] == "M" else row | {"p": "x"}

    table = of(Table, section({"p": LABELS}, change=change))[0]
    assert cells(table)[1][3:] == ["undefined", "undefined", "inconclusive"]


@pytest.mark.parametrize(
    ("gone", "said", "names"),
    [("N", "The candidate “N” rated", [["M"]]), ("MN", "The candidates “M” and “N” rated", [])],
)
def test_a_candidate_who_is_absent_from_the_last_round_is_named(gone, said, names):
    def change(row):
        return None if row["round"] == 2 and row["rater"] in gone else row

    found = section({"p": LABELS}, "MN", rounds=2, change=change)
    assert lines(found) == [f"{said} none of these items with two of the panel."]
    assert ([column(table, "Candidate") for table in of(Table, found)[:1]], len(of(Figure, found))) == (
        names,
        len(names),
    )


@pytest.mark.parametrize(
    ("count", "more"), [(28, ""), (29, " The first 28 of 29 are drawn; the tables have them all.")]
)
def test_twenty_eight_candidates_are_drawn(count, more):
    who = [f"m{n}" for n in range(count)]
    found = section({"p": SCORES}, who, items=5)
    assert (captions(found)[0], drawn_names(found)) == (f"p. {FIGURE.format('ICC')}{more}", who[:28])
    assert column(of(Table, found)[0], "Candidate") == who


@pytest.mark.parametrize(("most", "rows"), [(12, 8), (11, 2)])
def test_arms_are_listed_if_all_the_variables_have_room_for_them(monkeypatch, most, rows):
    """Three arms, two candidates and two variables take 12 rows."""
    monkeypatch.setattr(candidates, "MOST_ROWS", most)
    found = section({"p": SCORES, "q": SCORES}, "MN", {"a": 6, "b": 7, "c": 8})
    assert [len(table.rows) for table in of(Table, found)] == [rows] * 4


def test_summarised_variables_have_no_rows_for_their_arms():
    table = of(Table, section(dict.fromkeys("pqrst", SCORES), "M", {"a": 12, "b": 9}))[0]
    assert [row[:2] for row in table.rows] == [row for name in "pqrst" for row in ([name, ""], ["M", "21"])]


@pytest.mark.parametrize(("items", "undefined"), [(29, {"undefined": "too_few_items"}), (30, {})])
def test_the_json_has_the_design_of_the_trial_and_says_why_a_rate_is_missing(items, undefined):
    data = drawn({"p": LABELS}, "ABM", items=items, candidates=["M"], margin=0.2, epsilon=0.1).to_dict()
    design = {"occasions": [], "test_retest": False, "rater_groups": {}, "candidates": ["M"]}
    assert data["design"] == design | {"margin": 0.2, "epsilon": 0.1}
    (own,) = data["analyses"][0]["candidates"]
    assert own["coefficients"] == {"candidate": "cross_kappa", "panel": "fleiss_kappa", "majority": "cohen_kappa"}
    for name in ("winning_rate", "advantage_probability"):
        rate = own["statistics"][name].pop("estimate")
        assert (rate is None, own["statistics"][name]) == (bool(undefined), undefined)


def test_the_json_names_a_trials_coefficients_with_their_weights():
    results = drawn({"p": {"categories": ["x", "y", "z"], "type": "ordinal"}}, "ABM", candidates=["M"])
    assert results.to_dict()["analyses"][0]["candidates"][0]["coefficients"] == {
        "candidate": "cross_kappa_linear",
        "panel": "fleiss_kappa_linear",
        "majority": "cohen_kappa_linear",
    }
