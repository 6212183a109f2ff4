"""A result in detail: its block, its matrix, its calculation and its tables."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.analyses.scores import Bias
from interjuge.core.analysis import Distinct
from interjuge.core.estimate import Undefined
from interjuge.findings import kinds as k
from interjuge.report.document import Beside, Figure, Table
from interjuge.report.sections import details, matrices
from interjuge.report.sections.calculation import calculation
from interjuge.report.writer import Writer
from tests.findings.staging import (
    CONSTANT,
    THREE,
    diagonal,
    having,
    in_arms,
    scored,
    textbook,
    trio,
    valued,
    with_part,
)
from tests.report.parts import blocks, captioned, captions, column, headings, lines, of, staged, text, variables
from tests.support import PARADOX, TEXTBOOK, counted, frame, plain, rated


def shown(results):
    return list(details.section(Writer(results), set()))


@pytest.mark.parametrize(
    ("results", "in_full"),
    [
        (lambda: in_arms(*[TEXTBOOK] * 5), 6),
        (lambda: in_arms(*[TEXTBOOK] * 6), 1),
        (lambda: variables(*[textbook().analysis()] * 7), 0),
    ],
)
def test_past_six_results_only_the_whole_study_is_given_in_full(results, in_full):
    assert sum(own.endswith(". Coefficients and their intervals.") for own in captions(shown(results()))) == in_full


def test_a_single_result_needs_no_heading():
    assert headings(shown(textbook())) == ["Results in detail"]
    assert headings(shown(in_arms(TEXTBOOK))) == ["Results in detail", "All arms", "a"]


UNSURE = k.Inconclusive(0.6, False, None, True, "wide")


@pytest.mark.parametrize(
    ("finding", "arms", "keys", "times"),
    [
        (k.SpansBands("fair", "moderate"), 5, {}, 6),
        (k.SpansBands("fair", "moderate"), 6, {}, 1),
        (UNSURE, 5, {}, 6),
        (UNSURE, 6, {}, 1),
        (UNSURE, 6, {"require": {"estimate": 0.6}}, 7),
        (k.BelowClinicalFloor(), 2, {}, 1),
        (k.BelowClinicalFloor(), 2, {"scale": "mchugh"}, 0),
        (k.MainConfusion("yes", "no", 0.5), 2, {}, 0),
        (k.MainConfusion("yes", "no", 0.5), 6, {}, 0),
        (k.RaterBias("yes", "A", 0.6, "B", 0.4, 0.01), 2, {}, 0),
        (k.WideInterval(), 2, {}, 0),
    ],
)
def test_which_findings_are_given_as_limits(finding, arms, keys, times):
    results = staged(in_arms(*[TEXTBOOK] * arms, **keys), lambda own: having(own, finding))
    assert text(shown(results)).count("Limits.") == times


def test_many_variables_are_called_inconclusive_once_unless_there_is_a_requirement():
    results = variables(*[having(textbook().analysis(), UNSURE)] * 7)
    required = replace(results, study=replace(results.study, require=textbook(require={"ci_low": 0.6}).study.require))
    assert "Every result. The interval includes the usual minimum (0.60), so" in text(blocks(results, "What to know"))
    assert [text(shown(own)).count("It is too wide to say") for own in (results, required)] == [0, 7]


def test_the_stakes_are_stated_once():
    said = text(shown(in_arms(TEXTBOOK, TEXTBOOK, describe={"stakes": "a missed fracture. "})))
    assert said.count("what a disagreement costs: a missed fracture. Limits.") == said.count("fracture") == 1
    assert said.index("fracture") < said.index("On 100 items")


def test_an_undefined_result_has_its_matrix_but_no_chart_or_calculation():
    found = shown(counted(CONSTANT))
    assert lines(found)[0] == "On 9 items, observed agreement is 100.0%."
    assert (of(Figure, found), "pₒ" in text(found)) == ([], False)
    assert captioned(found, "Coefficients").texts()[0][:2] == ["Cohen’s kappa", "undefined"]


def test_figures_have_the_decimals_of_the_scale():
    assert "κ = 0.733 (95% CI, 0.570 to " in lines(shown(textbook(scale="krippendorff")))[0]


@pytest.mark.parametrize(
    ("needed", "full", "compact"),
    [(0.3, 0.56, 0.4), (0.59, 0.59, 0.59), (0.6, 0.6, None), (0.68, 0.68, None), (0.69, None, None)],
)
def test_text_and_chart_go_beside_a_matrix_that_leaves_room(monkeypatch, needed, full, compact):
    monkeypatch.setattr(matrices, "width_needed", lambda *_: needed * 487)
    results = textbook()
    layouts = shown(results), list(details.compact(Writer(results), results.analysis(), "Note."))
    shares = [next((block.share for block in own if isinstance(block, Beside)), None) for own in layouts]
    assert shares == pytest.approx([full, compact])
    assert of(Figure, layouts[0])[0].drawing.width == pytest.approx((1 - full) * 487 - 18 if full else 0.6 * 487)
    assert [line.split()[0] for line in lines(layouts[1])] == ["On", "Prevalence.", "Limits."]
    assert len(of(Table, layouts[1])) == 1


def test_a_compact_plot_of_scores_has_its_text_beside_it_and_names_aliases():
    results = replace(scored(), aliases={"A": "R1"})
    (block,) = details.compact(Writer(results), results.analysis(), "")
    assert (block.share, block.widths(100)) == (0.55, pytest.approx((55, 27)))
    assert captions([block])[0].startswith("Bland-Altman plot of R1 minus B.")
    assert "from 1 to 6 for R1 (mean 3.50, SD 1.87) and from 1 to 7 for B (mean 3.67, SD 2.16)." in text([block])
    assert "On average, R1 minus B is −0.17 " in text([block])
    assert "The standard error of measurement is 0." in text([block])


def test_in_brief_each_arm_has_its_error_and_only_the_whole_says_what_that_implies():
    table = frame(A="1 2 3 4 5 6 " * 2, B="2 1 3 5 4 7 1 3 2 4 6 6", arm=sorted("pq" * 6))
    results = interjuge.analyze(table, raters=["A", "B"], type="continuous", columns={"arm": "arm"})
    identical = rated("1 2 3 4", "1 2 3 4", type="continuous")
    cases = [(results, None), (results, "p"), (results, "q"), (identical, None)]
    texts = [text(details.compact(Writer(own), own.analysis(arm=arm), "")) for own, arm in cases]
    assert [own.count("The standard error of measurement is") for own in texts] == [1, 1, 1, 0]
    assert [own.count("The same error would give a lower coefficient") for own in texts] == [1, 0, 0, 0]
    assert text(shown(scored())).count("The same error would give a lower coefficient") == 1


def test_no_plot_without_a_mean_difference():
    results = staged(scored(), lambda own: with_part(own, Bias(*[Undefined("too_few_items")] * 4, None)))
    assert (of(Figure, shown(results)), "On average" in text(shown(results))) == ([], False)
    assert "mean difference" not in results.wording().full


def worked(results):
    return [plain(line) for line in calculation(Writer(results), results.analysis())]


def test_past_six_categories_a_sum_is_not_spelt_out():
    assert "(5 + 5 + 5 + 5 + 5 + 5) / 35 = " in worked(counted(diagonal(6)))[0]
    observed, chance, _ = worked(counted(diagonal(7)))
    assert ("pₒ = 35 / 41 = " in observed, "pₑ = 240 / 41² = " in chance) == (True, True)
    for size, chance in ((6, "(3² + 3² + 3² + 3² + 3² + 3²) / 18²"), (7, "63 / 21²")):
        labels = list("abcdefg"[:size])
        assert f"pₑ = {chance} = " in worked(rated(labels, labels, labels, categories=labels))[1]
    assert (
        "pₑ = (10² + 8²) / 18²" in worked(rated("x y x y x y", "x y x y x x", "x y y y x x", categories=list("xyz")))[1]
    )


def test_weighted_sums_have_three_decimals():
    """One step of three costs 1/3: 20 + 3 × 2/3 = 22, and 20 + 2/3 with a single such item."""
    table = [[5, 1, 0, 0], [0, 5, 0, 0], [0, 0, 5, 0], [0, 0, 0, 5]]
    observed, chance, _, legend = worked(counted(table, type="ordinal"))
    assert legend.startswith("A cell has the weight w and the count n")
    assert "nᵢⱼ / n = 20.667 / 21" in observed
    assert "cⱼ / n² = 257.333 / 21²" in chance


def test_other_headlines_are_worked_from_their_shares_or_disagreements():
    assert worked(textbook(headline="pabak")) == [
        "Observed agreement: pₒ = 0.8700",
        "Expected by chance: pₑ = 0.5000",
        "PABAK = (pₒ − pₑ) / (1 − pₑ) = (0.8700 − 0.5000) / (1 − 0.5000) = 0.740",
    ]
    assert worked(textbook(headline="krippendorff_alpha_nominal")) == [
        "α = 1 − Dₒ / Dₑ = 1 − 0.1300 / 0.4880 = 0.734",
        "Dₒ and Dₑ are the observed and the expected disagreement.",
    ]


@pytest.mark.parametrize(("rare", "chance"), [(26, "0.9494"), (25, "0.95125"), (2, "0.996008")])
def test_chance_near_one_gets_more_decimals(rare, chance):
    assert worked(counted([[999 - rare, 1], [1, rare - 1]]))[1].endswith(f"= {chance}")


def test_walds_interval_is_not_given_twice():
    assert "Wald CI" in captioned(shown(textbook()), "Coefficients").header
    assert captioned(shown(textbook(interval="wald")), "Coefficients").header[2:] == ["SE", "95% CI"]


@pytest.mark.parametrize(
    ("results", "titles", "said"),
    [
        (scored, ["95% CI", "CI for other raters", "F interval"], "these others F"),
        (
            lambda: rated("1 2 3 4 5", "1 3 3 4 6", type="continuous", interval="wald"),
            ["95% CI", "CI for other raters"],
            "others F",
        ),
        (
            lambda: rated("1 2 3 4 5", "1 3 3 4 6", "2 2 3 - 5", type="continuous"),
            ["95% CI", "CI for other raters"],
            "these others",
        ),
        (
            lambda: staged(scored(), lambda own: valued(own, design_effect=1.01)),
            ["95% CI", "CI for other raters", "F interval"],
            "these others F df",
        ),
    ],
)
def test_each_interval_of_the_icc_has_its_column_and_its_sentence(results, titles, said):
    table = captioned(shown(results()), "Coefficients")
    sentences = {
        "these": "applies to these raters",
        "others": "choice of raters",
        "F": "most software",
        "df": "reduced",
    }
    assert table.header[2:-1] == titles
    assert [name for name, words in sentences.items() if words in table.note] == said.split()


def test_the_other_intervals_of_the_icc_are_in_their_columns():
    icc, table = scored().analysis().result, captioned(shown(scored()), "Coefficients")
    for title, limits in (
        ("F interval", (icc.f_low, icc.f_high)),
        ("CI for other raters", (icc.other_raters_low, icc.other_raters_high)),
    ):
        assert [float(x) for x in column(table, title)[0].split(" to ")] == pytest.approx(limits, abs=6e-4)


def test_the_three_main_confusions():
    table = [[9, 4, 3, 0], [0, 9, 2, 0], [0, 0, 9, 1], [0, 0, 0, 9]]
    note = captioned(shown(counted(table)), "Each rater’s use").note
    assert "of the disagreement: “1” and “2”, 40.0%; “1” and “3”, 30.0%; “2” and “3”, 20.0%. Test for" in note
    assert "onfusion" not in captioned(shown(counted([[9, 0, 0], [0, 9, 0], [0, 0, 9]])), "Each rater’s use").note


def test_only_three_categories_or_more_get_a_kappa_each():
    assert captioned(shown(trio()), "Agreement by category").header == [
        "Category",
        "Share of ratings",
        "Specific agreement",
    ]
    table = captioned(shown(counted(THREE)), "Each rater’s use")
    assert (column(table, "A"), column(table, "B")) == (["35.2%", "35.2%", "29.6%"], ["32.4%", "35.2%", "32.4%"])


def test_the_bars_give_the_headlines_own_chance():
    (figure,) = of(Figure, shown(counted(PARADOX, headline="pabak")))
    assert [label.text for label in figure.drawing.labels[1::2]] == ["92.0%", "50.0%", "0.84"]


def test_a_wide_interval_is_noted_under_the_coefficients():
    results = staged(textbook(), lambda own: having(own, k.WideInterval()))
    assert captioned(shown(results), "Coefficients").note.startswith("Wald’s interval (0.60 to 0.87) is much narrower")


def test_the_paradox_is_left_to_the_discussion():
    results = staged(counted(PARADOX), lambda own: having(own, own.finding(k.PrevalenceParadox)))
    assert "Limits." not in text(shown(results))


def test_a_matrix_that_takes_an_item_once_for_each_arm_says_so():
    results = staged(textbook(), lambda own: replace(own, distinct=Distinct(50, 50, 50)))
    assert captions(shown(results))[0].endswith("each rater gave. An item is counted here once for each of its arms.")


def test_the_stakes_go_with_the_first_arm_of_an_inflated_whole():
    results = in_arms(PARADOX, [[2, 3], [5, 90]], describe={"stakes": "a missed fracture"})
    assert "a missed fracture" in next(line for line in lines(shown(results)) if line.startswith("Prevalence."))


def test_identical_scores_have_no_f_test():
    found = shown(rated("1 2 3 4", "1 2 3 4", type="continuous"))
    assert "F test" not in captioned(found, "Coefficients").header


def test_only_a_coefficient_with_a_wald_interval_has_a_standard_error():
    table = captioned(shown(counted(THREE, type="ordinal", coefficients=["icc_2_1"])), "Coefficients")
    errors = {name[:3]: error for name, error in zip(column(table, 0), column(table, "SE"), strict=True)}
    assert (errors["ICC"], errors["Coh"][:2]) == ("–", "0.")


def test_a_panels_agreeing_ratings_have_two_decimals():
    """Where four raters split evenly, each rating agrees with a third of the others."""
    assert "pₒ = 9.33 / 12 = " in worked(rated("x y x", "x y x", "x y y", "x y y", categories=["x", "y"]))[0]
