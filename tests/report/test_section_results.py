"""Results in detail where they are many, wide or incomplete: cards, large matrices, scores and the scale."""

from dataclasses import replace

import numpy as np
import pytest

import interjuge
from interjuge.core.estimate import Undefined
from interjuge.findings import kinds as k
from interjuge.report.document import Beside, Figure, Heading, Paragraph, Table
from interjuge.report.sections import cards, details, matrices, overlap, prevalence, scale, scores
from interjuge.report.sections.calculation import calculation
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, THREE, diagonal, having, in_arms, scored, textbook, valued
from tests.report.parts import column, lines, of, say, shown, text, variables
from tests.report.test_section_across import LABELS, SCORES, analysed, cells, drawn
from tests.report.test_section_rounds import TAGS, tagged
from tests.support import TEXTBOOK, counted, frame, plain, rated


def in_detail(results, **keys):
    return list(details.section(Writer(results, **keys), set()))[1:]


def carded(results):
    """The headings of the results that are cards."""
    pairs = (block for block in in_detail(results) if isinstance(block, Beside))
    return [own.text for block in pairs for own in of(Heading, [block])]


def test_summarised_variables_are_cards_past_six_results_unless_their_matrix_is_wide():
    usual, wide = textbook().analysis(), counted(diagonal(11)).analysis()
    assert carded(variables(*[usual] * 6)) == []
    assert carded(variables(*[usual] * 5, wide, usual)) == list("abcdeg")
    assert carded(drawn(dict.fromkeys("pqrst", LABELS), "AB", rounds=2)) == []


def test_of_many_arms_each_is_a_card_and_their_whole_is_not():
    assert carded(in_arms(*[TEXTBOOK] * 13)) == list("abcdefghijklm")


def test_a_card_of_scores_has_a_small_plot_and_no_intervals_of_the_differences():
    """The differences are −1, 1, 0, −1, 1 and −1: their mean is −1/6, and their SD 0.983."""
    results = scored()
    (row,) = cards.rows(Writer(results), [(results.analysis(), "A remark.")])
    _, plot, paragraph = row.left
    assert plot.drawing.width == cards.WIDTH
    assert "Mean of the two scores" in [label.text for label in plot.drawing.labels]
    assert plot.drawing.height < scores.plot(Writer(results), results.analysis(), cards.WIDTH).drawing.height
    assert plain(paragraph.text).endswith(
        "On average, A minus B is −0.17; about 95% of differences lie between −2.09 and 1.76. A remark."
    )


def test_a_card_of_two_raters_leaves_out_their_margins_and_gives_walds_interval_before_their_bias():
    results = counted([[3, 14], [2, 81]], scale="krippendorff")
    own = results.analysis()
    own = having(own, k.WideInterval(), own.finding(k.RaterBias))
    said = text(cards.rows(Writer(results), [(own, "")]))
    wald = f"{own.result.wald_low:.3f} to {own.result.wald_high:.3f}".replace("-", "−")
    assert f"Wald’s interval of the coefficient is {wald}. The raters do not use the categories equally often" in said
    assert "distributions" not in said


def test_the_card_of_an_undefined_result_gives_its_agreement_alone():
    results = counted(CONSTANT)
    said = text(cards.rows(Writer(results), [(results.analysis(), "")]))
    assert said.startswith("On 9 items, observed agreement is 100.0%. Every rating")


@pytest.mark.parametrize(
    ("count", "arms", "left"),
    [
        (1, 6, ["few"] * 7 + ["usual"]),
        (4, 1, ["few"] * 8 + ["usual"] * 4),
        (6, 0, ["few"] * 6 + ["usual"] * 6),
        (7, 0, []),
    ],
)
def test_a_small_sample_and_an_inconclusive_interval_are_left_to_the_first_page_only_in_brief(count, arms, left):
    def doubted(own):
        findings = k.SmallSample(9, ()), k.Inconclusive(0.6, False, 9, True, None)
        return replace(having(own, *findings), arms=tuple(map(doubted, own.arms)))

    results = variables(*[doubted((in_arms(*[TEXTBOOK] * arms) if arms else textbook()).analysis())] * count)
    said = text(in_detail(results))
    assert ["few"] * said.count("With only 9 items") + ["usual"] * said.count("a usual minimum") == left


def test_a_wide_matrix_in_brief_stands_between_its_figures_and_its_discussion():
    results = counted(diagonal(9))
    opening, table, discussion, limits = details.compact(Writer(results), results.analysis(), "A remark.")
    assert (opening.style, table.is_matrix, discussion.lead, limits.text) == (
        "opening",
        True,
        "Prevalence.",
        "A remark.",
    )


@pytest.mark.parametrize(("size", "is_beside"), [(9, True), (10, False)])
def test_the_bars_go_under_a_matrix_that_takes_over_two_thirds_of_the_page(size, is_beside):
    assert any(isinstance(block, Beside) for block in in_detail(counted(diagonal(size)))) == is_beside


def test_the_largest_cells_of_a_large_matrix_are_listed_the_first_of_equal_ones_first(monkeypatch):
    """Three results share 45 cells. The matrix has 13 of 5 or more, one of 3 and 11 of 1."""
    monkeypatch.setattr(matrices, "MOST_LISTED", 45)
    counts = np.array(diagonal(13))
    counts[11, 12] = 3
    writer, labels = Writer(in_arms(TEXTBOOK, TEXTBOOK)), list("abcdefghijklm")
    figure, *rest = matrices.matrix(writer, counts, labels, None, "Own.", 487)
    assert figure.caption == "Own. Only the largest cells are shaded; darker cells hold more."
    said = lines(rest)
    assert said[0].startswith("The 15 largest of the 25 cells that are not empty, row by row")
    assert said[1:3] + said[-2:-1] == [
        "1. a (total 6): [1] 5; [2] 1",
        "2. b (total 6): [2] 5",
        "12. l (total 8): [12] 5; [13] 3",
    ]
    figure, opening, *_ = matrices.matrix(Writer(textbook()), counts, labels, None, "Own.", 487)
    assert figure.caption == "Own. Darker cells hold more; blank cells are empty."
    assert opening.text.startswith("Every cell that is not empty")


@pytest.mark.parametrize(("width", "kind"), [(124, Table), (123.7, Figure)])
def test_a_matrix_whose_figures_do_not_fit_is_a_heat_map(width, kind):
    """Its total, "10,000", is 29.28 points wide. With 2 between them and 30 for the labels, three take 123.84."""
    found = matrices.matrix(Writer(textbook()), np.array([[9000, 0.5], [0.5, 999]]), "ab", None, "", width)
    assert type(found[0]) is kind


def test_the_heat_map_of_an_arm_has_a_file_of_its_own():
    names = [name for name in in_arms(diagonal(13), diagonal(13)).figures() if name.startswith("matrix")]
    assert names == ["matrix.svg", "matrix-a.svg", "matrix-b.svg"]


def numbered(first, second, **keys):
    return interjuge.analyze(frame(**{"1": first, "2": second}), raters=["1", "2"], **keys)


def test_raters_who_go_by_a_number_are_called_raters_wherever_scores_are_given():
    results = numbered("1 2 3 4 5 6", "2 1 3 5 4 7", **SCORES)
    writer, own = Writer(results), results.analysis()
    assert scores.plot(writer, own, 487).caption.startswith("Bland-Altman plot of rater 1 minus rater 2.")
    names = column(scores.table(writer, own, ()), 0)
    assert [*names[:2], names[4]] == [
        "Mean (SD), rater 1",
        "Mean (SD), rater 2",
        "Mean difference, rater 1 minus rater 2",
    ]
    assert scores.in_words(writer, own, False) == "Scores run from 1 to 6 for rater 1 and from 1 to 7 for rater 2."


def test_raters_who_go_by_a_number_are_called_raters_beside_their_shares():
    found = in_detail(numbered("x x x y y", "x y y y y", **LABELS))
    assert of(Table, found)[-1].header[:3] == ["Category", "Rater 1", "Rater 2"]
    assert "“x” is given to 60.0% of the items by rater 1 and to 20.0% by rater 2" in text(found)


def test_one_item_scored_twice_has_no_error_of_measurement():
    results = rated("1 2 3", "2 - -", **SCORES)
    writer, own = Writer(results), results.analysis()
    assert cells(scores.table(writer, own, ())) == [
        ["", "Value"],
        ["Mean (SD), A", "2.00 (1.00)"],
        ["Mean (SD), B", "2.00 (–)"],
    ]
    assert scores.in_words(writer, own, True) == (
        "Scores run from 1 to 3 for A (mean 2.00, SD 1.00) and from 2 to 2 for B."
    )


def test_the_calculation_counts_only_raters_who_share_an_item():
    results = rated("1 2 3 4 5 6 -", "2 1 3 5 4 7 -", "- - - - - - 3", overlap="partial", **SCORES)
    assert calculation(Writer(results), results.analysis()) == calculation(Writer(scored()), scored().analysis())


def test_of_two_categories_used_as_unequally_the_commonest_is_named():
    said = say(prevalence.discussion, counted([[10, 0, 0], [0, 20, 6], [0, 0, 40]]))
    assert "The category “3” is given to 52.6% of the items by A and to 60.5% by B" in said


def test_weights_are_said_to_leave_the_highest_kappa_unweighted():
    said = say(prevalence.discussion, counted([[50, 0, 0], [0, 20, 0], [0, 2, 28]], type="ordinal"))
    assert said.endswith("their distributions allow an unweighted kappa of at most 0.97.")


def test_partial_credit_is_explained_for_the_whole_alone_and_not_without_an_alpha():
    results = analysed(TAGS, tagged("AB", {"a": 9, "b": 7}))
    said = [say(overlap.partial_credit, results, results.analysis(arm=arm)) for arm in (None, "a")]
    assert [("Alpha is" in own, "Jaccard credits" in own) for own in said] == [(True, True), (True, False)]
    assert say(overlap.partial_credit, rated("x x", "x x", type="multilabel", categories=["x", "y"])) == ""


def agreeing(reading, share):
    return valued(reading, share, of=next(own for own in reading.coefficients if own.key == "percent_agreement"))


FLOOR, BENCHMARK = (
    "Kappa is under her floor of 0.60 for “b”.",
    "Observed agreement is under her benchmark of 80% for “b”.",
)
ALL_REACH = "Every kappa reaches her floor of 0.60."
ALL_AGREE = "Observed agreement reaches her benchmark of 80% wherever her scale applies."


@pytest.mark.parametrize(
    ("kappa", "share", "expected"), [(0.5951, 0.7994, [ALL_REACH, BENCHMARK]), (0.5949, 0.79951, [FLOOR, ALL_AGREE])]
)
def test_of_many_results_mchughs_minimums_are_read_on_the_printed_figures(kappa, share, expected):
    usual, pabak = textbook().analysis(), valued(textbook(headline="pabak").analysis(), 0.1)
    results = variables(usual, agreeing(valued(usual, kappa), share), pabak, usual, usual)
    assert of(Paragraph, shown(scale, results))[-1].text == " ".join(expected)


def test_without_a_kappa_there_is_no_floor_and_without_categories_no_reading_of_hers():
    assert of(Paragraph, shown(scale, variables(*[textbook(headline="pabak").analysis()] * 5)))[-1].text == ALL_AGREE
    assert len(of(Paragraph, shown(scale, variables(*[scored().analysis()] * 5)))) == 1


def test_her_reading_of_many_arms_is_a_sentence_which_takes_the_whole_width():
    *_, pair, sentence = shown(scale, in_arms(*[TEXTBOOK] * 13))
    assert (type(pair), sentence.text) == (Beside, f"{ALL_REACH} {ALL_AGREE}")


def test_too_many_sets_leave_the_alpha_on_exact_sets():
    results = analysed(TAGS, tagged("AB"))
    whole = results.analysis()
    lost = {own: Undefined("too_many_sets") for own in whole.coefficients if own.key.endswith(("masi", "jaccard"))}
    said = say(overlap.partial_credit, results, replace(whole, coefficients=whole.coefficients | lost))
    assert "when all the labels must match. It is not computed with the MASI and Jaccard distances" in said


def test_confusions_keep_the_variables_weights_under_a_headline_that_has_none():
    table = of(Table, in_detail(counted(THREE, type="ordinal", headline="krippendorff_alpha_ordinal")))[-1]
    assert table.note.startswith("Main confusions, as shares of the weighted disagreement: “1” and “2”, 58.3%;")
