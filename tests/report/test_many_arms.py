"""Past twelve arms, each has a card. Their figures are worked out again from the plain ratings."""

from collections import Counter

import pytest

import interjuge
from interjuge.report.document import Table
from tests.report.parts import blocks, captioned, headings, lines, of, text
from tests.support import frame, plain_kappa, said, two_readers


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
