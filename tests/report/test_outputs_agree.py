"""The CSV, the wording and the pages give the same figures, under the same names."""

from math import comb, sqrt

import pytest

import interjuge
from interjuge.core.estimate import Estimate
from interjuge.findings import kinds
from interjuge.report.document import Figure
from interjuge.report.notation import Notation
from interjuge.report.sections import team
from interjuge.report.sections.points import points
from interjuge.report.writer import Writer
from tests.findings.staging import having
from tests.report.parts import blocks, lines, of, staged
from tests.support import counted, frame, plain, rated, said, two_readers

FIRST, SECOND = "1 2 3 4 5 6 7 8", "2 2 3 5 5 7 7 8"


def rows(results):
    return {(row["scope"], row["of"], row["statistic"]): row for row in results.to_frame().to_dicts()}


def test_the_exact_test_that_the_report_quotes_has_its_row():
    results = counted([[30, 2], [12, 36]])
    exact, found = 2 * sum(comb(14, k) for k in range(3)) / 2**14, rows(results)
    assert (found["all", None, "mcnemar_exact"]["p"], found["all", None, "mcnemar_exact"]["chi2"]) == (
        pytest.approx(exact),
        None,
    )
    assert found["all", None, "mcnemar"]["chi2"] == pytest.approx(10**2 / 14)
    assert f"(exact McNemar test, p = {exact:.3f})" in said(results)[1]
    assert "(Stuart-Maxwell test, p" in said(counted([[30, 2, 0], [22, 36, 1], [0, 1, 9]]))[1]


def test_a_retest_has_each_figure_once():
    results = interjuge.analyze(frame(J0=FIRST, J7=SECOND), occasions=["J0", "J7"], type="continuous")
    assert {scope for scope, *_ in rows(results)} == {"all"}
    assert rows(results)["all", None, "mean_difference"]["estimate"] == pytest.approx(-3 / 8)


def test_a_scale_that_is_read_on_the_interval_has_both_its_bands():
    results = rated("9 6 8 7 10 6", "2 1 4 1 5 2", "5 3 6 2 6 4", "8 2 8 6 9 7", type="continuous", headline="icc_3_1")
    row = rows(results)["all", None, "icc_3_1"]
    assert [row[key] for key in ("band_low", "band", "band_high")] == ["poor", "moderate", "excellent"]


def models(**habits):
    """Two people who never differ, on five variables; each model copies them, or says the opposite, on each."""
    truth, opposite = ["y", "n"] * 100, ["n", "y"] * 100
    given = {f"{name}_{who}": truth for name in "abcde" for who in "AB"}
    for model, habit in habits.items():
        given |= {
            f"{name}_{model}": truth if own == "+" else opposite for name, own in zip("abcde", habit, strict=True)
        }
    variables = {name: {"categories": ["y", "n"]} for name in "abcde"}
    return interjuge.analyze(frame(**given), raters=["A", "B"], candidates=list(habits), variables=variables)


def test_each_model_has_its_own_count_of_verdicts():
    results = models(large="++++-", tiny="-----")
    assert (
        "In 5 comparisons of “large” with the panel, the verdict is “as good” in 4 and “worse” in 1. "
        "In 5 comparisons of “tiny” with the panel, the verdict is “worse” in 5."
    ) in said(results)[1]
    assert (
        "de « large » au panel, le verdict était 4 fois « aussi bon » et 1 fois « moins bon »."
        in said(results, "fr")[0]
    )
    found = results.to_frame().drop_nulls("verdict").filter(of="large")
    assert found.select("statistic", "verdict").rows() == [("difference", x) for x in ["as_good"] * 4 + ["worse"]]


@pytest.mark.parametrize(("count", "expected"), [(6, "In 5 comparisons of “m5”"), (7, "In 35 comparisons of a cand")])
def test_many_models_are_counted_together(count, expected):
    assert expected in said(models(**{f"m{at}": "+++--" for at in range(count)}))[1]


@pytest.mark.parametrize(
    ("low", "shown"), [(-0.046, "−0.046"), (-0.054, "−0.054"), (-0.07, "−0.07"), (-0.003, "−0.003")]
)
def test_a_limit_shows_its_side_of_the_margin(low, shown):
    assert Notation("en").gap(Estimate(0.05, 9, ci_low=low, ci_high=0.1), bar=-0.05)[1] == f"{shown} to 0.10"


def test_the_summary_gives_each_error_of_measurement():
    """Three gaps of one on eight items: √(3 / 16), and 1.96 √2 times that."""
    given = {f"{name}_{who}": own for name in "abcde" for who, own in (("A", FIRST), ("B", SECOND))}
    variables = {name: {"type": "continuous", "unit": "mm"} for name in "abcde"}
    full = interjuge.analyze(frame(**given), raters=["A", "B"], variables=variables).to_dict()["wording"]["en"]["full"]
    assert f"was {sqrt(3 / 16):.3f} mm ({1.96 * sqrt(6 / 16):.3f} mm) for “a”, " in plain(full)


def in_two_arms(count):
    given = {f"v{at}_{who}": own for at in range(count) for who, own in zip("AB", two_readers(40, at), strict=True)}
    variables = {f"v{at}": {"categories": ["yes", "no"]} for at in range(count)}
    table = frame(**given, site=["north", "south"] * 20)
    return interjuge.analyze(table, raters=["A", "B"], variables=variables, columns={"arm": "site"})


def test_a_finding_of_every_variable_in_an_arm_names_that_arm_once():
    results = staged(in_two_arms(5), lambda own: having(own, *[kinds.SmallSample(9, ())] * (own.arm == "south")))
    assert lines(points(Writer(results), set()))[0].endswith("This concerns the arm “south”.")


def test_a_variable_stays_on_one_plot_with_its_arms():
    plots = [own for own in of(Figure, blocks(in_two_arms(15))) if own.key == ("forest",)]
    names = [[label.text.partition(",")[0] for label in own.drawing.labels if label.text[0] == "v"] for own in plots]
    assert len(plots) > 1
    assert {own.count(name) for own in names for name in own} == {3}


def test_the_methods_name_the_test_of_arms_that_the_tables_quote():
    assert "Wald χ² test" in plain(in_two_arms(5).to_dict()["wording"]["en"]["methods"])


def test_the_workbook_gives_no_rater_more_items_than_they_rated():
    results = rated("a a;b b a b a", "a b b a;b b a", "a a;b - - - -", type="multilabel", categories=["a", "b"])
    header, own = team.sheet(Writer(results))
    assert [row[header.index("n")] for row in own if row[0] == "C"] == [None, 2, 2]
