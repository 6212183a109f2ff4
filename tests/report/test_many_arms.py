"""Past twelve arms, each has a card. Their figures are worked out again from the plain ratings."""

from collections import Counter

import pytest

import interjuge
from interjuge.report.document import Figure, Table
from tests.report.parts import blocks, captioned, captions, headings, lines, of, text
from tests.support import TEXTBOOK, frame, plain, plain_kappa, said, two_readers


def sites(count):
    ratings = {f"site {number}": two_readers(50, number) for number in range(1, count + 1)}
    columns = {rater: [label for own in ratings.values() for label in own[at]] for at, rater in enumerate("AB")}
    table = frame(**columns, site=[name for name in ratings for _ in range(50)])
    return ratings, interjuge.analyze(table, raters=["A", "B"], categories=["yes", "no"], columns={"arm": "site"})


def test_each_arm_keeps_its_matrix_its_kappa_and_its_prevalence():
    ratings, results = sites(13)
    assert headings(blocks(results, "Results in detail")) == ["All arms", *ratings]
    for name, (first, second) in ratings.items():
        card, counts = blocks(results, name), Counter(zip(first, second, strict=True))
        (matrix,), (paragraph,) = of(Table, card), lines(card)
        cells = [[str(counts[row, column]) for column in ("yes", "no")] for row in ("yes", "no")]
        assert [row[1:3] for row in matrix.texts()[:2]] == cells
        assert f"κ = {plain_kappa(first, second):.2f} " in paragraph
        assert f"{max(Counter(first + second).values()):.1f}%" in paragraph


@pytest.mark.parametrize(("count", "is_brief"), [(12, False), (13, True)])
def test_twelve_arms_are_the_most_that_have_a_block_each(count, is_brief):
    results = sites(count)[1]
    assert (len(lines(blocks(results, "site 2"))) == 1) == is_brief
    assert len(of(Table, blocks(results, "Reading the scale"))) == 3 - is_brief
    assert captioned(blocks(results, "All arms"), "All arms. Coefficients").rows


def test_the_scale_names_the_arms_under_mchughs_floor_and_the_whole_apart():
    ratings, results = sites(13)
    whole = [[label for own in ratings.values() for label in own[at]] for at in (0, 1)]
    assert plain_kappa(*whole) < 0.595
    short = [name for name, own in ratings.items() if plain_kappa(*own) < 0.595]
    floor = text(blocks(results, "Reading the scale")).split("0.60 for ")[1].split(". ")[0]
    assert floor.startswith("all arms together, ")
    assert [name for name in ratings if f"“{name}”" in floor] == short
    assert "seuil de 0,60 pour l’ensemble des bras, « site" in said(results, "fr")[0]


def tabled(tables, **keys):
    arms = {f"site {number}": {"counts": table} for number, table in enumerate(tables, 1)}
    return interjuge.analyze(arms=arms, categories=list(range(1, len(tables[0]) + 1)), **keys)


@pytest.mark.parametrize(
    ("keys", "english", "french"),
    [
        ({}, "agreement is 50.0%, against 33.3% by chance.", "l’accord est de 50,0 % (hasard : 33,3 %)."),
        (
            {"type": "ordinal", "weights": "linear"},
            "exact agreement is 50.0%. With the weights it is 66.7%, against 55.6% by chance.",
            "l’accord exact est de 50,0 %. Après pondération, l’accord est de 66,7 % (hasard : 55,6 %).",
        ),
        (
            {"type": "ordinal", "headline": "krippendorff_alpha_ordinal"},
            "exact agreement is 50.0%, against 33.3% by chance. The coefficient also weighs how far apart ratings are.",
            "l’accord exact est de 50,0 % (hasard : 33,3 %). Le coefficient tient aussi compte",
        ),
    ],
)
def test_a_card_gives_the_agreement_that_its_coefficient_counts(keys, english, french):
    """Of 60 items, 30 agree and 20 are a step apart: (30 + 20 / 2) / 60. By chance it is (3 + 4 / 2) / 9."""
    results = tabled([[[10, 5, 5], [5, 10, 5], [5, 5, 10]]] * 13, **keys)
    assert f"On 60 items, {english}" in text(blocks(results, "site 9"))
    assert f"Sur 60 cas, {french}" in said(results, "fr")[0]


@pytest.mark.parametrize(
    ("last", "english", "french"),
    [(TEXTBOOK, "13 arms", "les 13 bras"), ([[9, 0], [0, 0]], "12 of the 13 arms", "12 des 13 bras")],
)
@pytest.mark.parametrize("tables", [[TEXTBOOK] * 12, [[[90, 5], [4, 1]], [[1, 4], [5, 90]]] * 6])
def test_a_range_of_arms_gives_their_true_number(tables, last, english, french):
    """The second study's whole is inflated, so that its arms take the lead."""
    results = tabled([*tables, last])
    assert f"cross {english}, " in plain(results.wording().full)
    assert f"ans {french}, " in plain(results.wording(language="fr").full)


@pytest.mark.parametrize(
    ("tables", "english", "french"),
    [
        ([[[20, 0], [0, 20]]] * 9, "Across 9 arms, the coefficient was always 1.00.", "valait toujours 1,00."),
        (
            [[[90, 5], [4, 1]], [[1, 4], [5, 90]]] * 5,
            "10 arms, the coefficient was always 0.13.",
            "valait toujours 0,13.",
        ),
    ],
)
def test_equal_arms_have_no_range(tables, english, french):
    """In the second study, (0.91 − 0.896) / (1 − 0.896) in each arm."""
    results = tabled(tables)
    assert english in plain(results.wording().full)
    assert french in plain(results.wording(language="fr").full)


def test_the_parts_of_a_long_plot_share_its_axis():
    page = blocks(tabled([TEXTBOOK] * 59 + [[[2, 8], [8, 2]]]), "")
    first, second = ([own for own in plot.drawing.labels if own.text[0] in "−01"] for plot in of(Figure, page))
    assert [(own.text, own.x) for own in first] == [(own.text, own.x) for own in second]
    assert first[0].text == "−1.0"
    assert [own.split(". ")[-1] for own in captions(of(Figure, page))] == [
        f"Part {part} of 2, on the same axis." for part in (1, 2)
    ]


def test_an_arm_that_one_rater_skipped_has_a_card_that_says_so():
    first, second = two_readers(260)
    table = frame(A=first, B=[*second[:240], *"-" * 20], site=[f"site {at // 20 + 1}" for at in range(260)])
    results = interjuge.analyze(table, raters=["A", "B"], categories=["yes", "no"], columns={"arm": "site"})
    assert lines(blocks(results, "site 13")) == ["No item has enough ratings to be compared."]
