"""The first page of several variables in arms: how its points name results, its opening, its table and its plots."""

import pytest

import interjuge
from interjuge.findings import kinds as k
from interjuge.report.document import Figure
from interjuge.report.sections import requirements, summary
from interjuge.report.sections.points import points
from interjuge.report.sections.verdict import verdict
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, in_rounds, scored, textbook, trio
from tests.report.parts import blocks, captions, column, lines, of, staged, variables
from tests.report.test_section_across import LABELS, SCORES, analysed, drawn
from tests.report.test_section_rounds import TAGS, tagged
from tests.support import PARADOX, TEXTBOOK, counted, frame

FEW = k.SmallSample(9, ())
SAID = "There are fewer than 50 items, so the estimates are uncertain."
INFLATED = k.WholeExceedsArms(0.5, True)


def with_findings(results, findings):
    """By variable and arm. A star stands for all arms together."""
    return staged(results, lambda own: having(own, *findings.get(f"{own.variable.key or ''}{own.arm or '*'}", ())))


def stated(results, owners):
    found = with_findings(results, dict.fromkeys(owners.split(), (FEW,)))
    (line,) = lines(points(Writer(found), set()))
    return line.replace(SAID, "…")


@pytest.mark.parametrize(
    ("owners", "expected"),
    [
        ("aa bb", "a, a; b, b. …"),
        ("aa ba ca", "a, a; b, a; c, a. …"),
        ("a* aa ab ac", "a. …"),
        ("aa ab ac b*", "a (“a”, “b”, and “c”); b, all arms. …"),
        ("aa ab ba bb ca cb", "6 of the 12 results. … This concerns the arms “a” and “b”."),
        ("aa ab ba bb ca", "5 of the 12 results. … This concerns “a” (“a” and “b”), “b” (“a” and “b”), and “c” (“a”)."),
        (
            "a* aa b* ba c* ca",
            "6 of the 12 results. … This concerns “a” (all arms and “a”), “b” (all arms and “a”), and “c” (all arms "
            "and “a”).",
        ),
        ("a* aa ab ac b* ba bb bc", "8 of the 12 results. … This concerns “a” and “b”."),
        ("a* aa ab ac b* ba bb bc cb", "9 of the 12 results. … The exceptions are “c” (all arms, “a”, and “c”)."),
    ],
)
def test_a_shared_point_names_its_variables_and_arms(owners, expected):
    assert stated(variables(*[in_arms(*[TEXTBOOK] * 3).analysis()] * 3), owners) == expected


@pytest.mark.parametrize(
    ("owners", "expected"),
    [
        ("a b c d", "a; b; c; d. …"),
        ("* a b c d", "Every result that has a coefficient. …"),
        ("* a b c e", "5 of the 7 results. … The exceptions are the arms “d” and “f”."),
    ],
)
def test_undefined_results_are_counted_only_if_one_has_the_finding(owners, expected):
    assert stated(in_arms(*[TEXTBOOK] * 4, CONSTANT, CONSTANT), owners) == expected


def test_four_results_are_never_counted():
    assert stated(in_arms(*[TEXTBOOK] * 3, CONSTANT), "* a b c") == "All arms; a; b; c. …"


def test_twenty_arms_are_named_at_most():
    results = interjuge.analyze(arms={f"s{n}": TEXTBOOK for n in range(10, 50)}, categories=["y", "n"])
    assert stated(results, " ".join(f"s{n}" for n in range(10, 32))).endswith("“s27”, “s28”, and 3 others.")


def test_a_result_whose_test_is_slight_is_named_with_those_that_raise_the_point():
    findings = {
        arm: [k.RaterBias("yes", "A", 0.6, "B", 0.4, p)]
        for arm, p in zip("abcd", (1e-3, 0.04, 1e-3, 1e-3), strict=True)
    }
    results = with_findings(in_arms(*[TEXTBOOK] * 5), findings)
    assert [block.lead for block in list(points(Writer(results), set()))[1:]] == ["a; b; c; d."]


def test_the_whole_is_named_where_the_first_page_gives_only_its_arms():
    results = drawn({"p": LABELS}, "AB", {"a": 9, "b": 7}, days=2, same_items=True)
    findings = {"p*": [k.ExcludedItems(1, 1, 0, 0), k.Negative(True, False)]}
    (line,) = lines(points(Writer(with_findings(results, findings)), set()))
    assert line.startswith("p, all arms. At the first reading")
    assert "negative" not in line


def test_an_arm_of_the_same_items_leads_only_with_a_missed_category():
    results = analysed(TAGS, tagged("AB", {"a": 9, "b": 7}), same_items=True)
    findings = {"tags[k]a": [k.MissedCategory("A", "no", 0.5, 8)], "tags[k]b": [k.OutlyingRater("A", 0.9)]}
    assert lines(points(Writer(with_findings(results, findings)), set())) == [
        "tags: k, a. The rater A finds only 50.0% of the 8 items that the reference puts in the category “absent”."
    ]


def test_the_opening_ranks_each_coefficient_of_the_variables_that_are_not_inflated():
    inflated = having(in_arms(TEXTBOOK, PARADOX).analysis(), INFLATED)
    others = [in_arms(TEXTBOOK, TEXTBOOK, headline=key).analysis() for key in ("cohen_kappa", "pabak", "gwet_ac1")]
    undefined = in_arms(CONSTANT, CONSTANT).analysis()
    said = verdict(Writer(variables(inflated, *others, undefined)))
    assert said.partition("As for the rest, ")[2] == (
        "Cohen’s kappa is 0.73 for “b” (substantial agreement). PABAK is 0.74 for “c” (substantial agreement). "
        "Gwet’s AC1 is 0.75 for “d” (substantial agreement). Bands are from the Landis and Koch scale. "
        "The results rest on 18 to 200 items."
    )


@pytest.mark.parametrize(
    ("tables", "is_said"), [([TEXTBOOK], False), ([TEXTBOOK, PARADOX], True), ([CONSTANT, CONSTANT], False)]
)
def test_values_are_said_to_pool_the_arms_if_there_are_values_and_arms(tables, is_said):
    said = verdict(Writer(variables(*[in_arms(*tables).analysis()] * 2)))
    assert ("These values are for all arms together." in said) == is_said


def test_the_subtitle_passes_over_a_variable_with_nothing_to_compare():
    def change(row):
        gaps = {"p": 2, "q": 5, "r": 12}
        return row | {name: "-" for name, count in gaps.items() if row["rater"] == "B" and row["item"] < count}

    results = drawn(dict.fromkeys("pqr", LABELS), "AB", change=change)
    assert summary.subtitle(Writer(results)) == "2 raters · 7 to 10 items compared, of 12 · 3 variables"
    assert verdict(Writer(results)).endswith("The results rest on 7 to 10 items, out of 12.")


def test_the_subtitle_of_anonymous_raters():
    results = interjuge.analyze(
        frame(id="1 1 2 2", said="x x y y"), raters="anonymous", **LABELS, columns={"item": "id", "rating": "said"}
    )
    assert summary.subtitle(Writer(results)) == "Anonymous raters · 2 items"


def test_requirements_are_counted_in_the_last_round():
    found = requirements.notice(Writer(in_rounds(3, require={"estimate": 0.5})))
    assert lines(found) == ["Requirements met. As required, the coefficient is at least 0.50."]


def test_the_table_and_the_plot_of_one_named_variable_name_it():
    found = captions(blocks(drawn({"p": LABELS}, "AB", {"a": 9, "b": 7}, rounds=2), ""))
    assert [caption[:25] for caption in found] == ["p, round 2. Cohen’s kappa"] * 2


def test_coefficients_that_share_a_symbol_go_by_their_short_names():
    readings = textbook().analysis(), trio().analysis(), textbook(headline="pabak").analysis()
    results = variables(*readings, scored().analysis(), scored(headline="icc_3_1").analysis())
    table = summary.table(Writer(results), results.current)
    assert column(table, 4) == ["Cohen’s kappa", "Fleiss’ kappa", "PABAK", "ICC(2,1)", "ICC(3,1)"]
    (plot,) = of(Figure, blocks(results, ""))
    assert plot.caption.startswith("Cohen’s kappa, Fleiss’ kappa, PABAK, and 2 others, with 95%")


@pytest.mark.parametrize(
    ("count", "named", "figures"),
    [
        (1, "", "33.3%."),
        (2, "“a” and “b”", "33.3% for “a” and 33.3% for “b”."),
        (8, "“g”, and “h”", "33.3% for “h”."),
        (10, "“g”, and 3 others", "category is 33.3%."),
    ],
)
def test_the_notes_of_the_table_name_eight_results_at_most(count, named, figures):
    own = counted(PARADOX).analysis()
    results = variables(*[having(own, own.finding(k.PrevalenceParadox), k.WideInterval())] * count)
    table = summary.table(Writer(results), results.current)
    text = f"{table.caption} {table.note}"
    assert (f"{named}, the score interval is much wider" in text, figures in text) == (count > 1, True)


def test_a_variable_whose_items_are_not_shared_has_no_prevalence():
    results = drawn(
        {"p": LABELS, "q": LABELS}, "AB", change=lambda row: row | {"q": "-"} if row["rater"] == "B" else row
    )
    assert column(summary.table(Writer(results), results.current), "Prevalence")[1] == "–"


def test_each_result_is_on_one_plot_and_each_label_stays_with_its_arms():
    results = analysed(TAGS, tagged("AB", dict.fromkeys("abcdefghijklmnopqrstuv", 6)), interval="wald")
    results = staged(results, lambda own: having(own))
    plots = [figure.drawing.reads.split("; ") for figure in of(Figure, blocks(results, ""))]
    names = [{row.partition(",")[0] for row in plot} for plot in plots]
    assert (names, sum(map(len, plots))) == ([{"tags: all labels together"}, {"tags: k"}, {"tags: l"}], 69)


def test_a_variable_whose_arms_take_the_lead_is_named_alone_and_no_lead_has_the_round():
    results = drawn({"p": SCORES, "q": SCORES}, "AB", {"a": 6, "b": 5}, rounds=2, days=2, same_items=True)
    assert stated(results, "pa pb qb") == "p; q, b. …"


def test_more_than_eight_variables_can_be_named():
    said = stated(variables(*[textbook().analysis()] * 18), "a* b* c* d* e* f* g* h* i*")
    assert said.endswith("“g”, “h”, and “i”.")


def test_an_inflated_whole_is_still_the_study():
    results = with_findings(in_arms(TEXTBOOK, TEXTBOOK), {"*": [INFLATED, FEW]})
    assert [block.lead for block in list(points(Writer(results), set()))[1:]] == [""]
