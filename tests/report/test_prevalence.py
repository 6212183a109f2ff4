"""The discussion of prevalence, for each mix of categories."""

from dataclasses import replace
from statistics import mean, stdev

import pytest

from interjuge.report.sections.prevalence import discussion
from interjuge.report.writer import Writer
from tests.findings.staging import mix, unshared
from tests.support import PARADOX, counted, panel, plain, rated


def discussed(results):
    return plain(discussion(Writer(results), results.analysis()) or "")


@pytest.mark.parametrize(
    ("counts", "opening", "indices", "rare"),
    [
        ((9, 0), "Every rating of the items compared is in the category “yes”", False, False),
        ((50, 50), "The categories in use are equally frequent (50.0% of", False, False),
        (
            (40, 20),
            "The categories in use are fairly balanced, from 33.3% of the ratings (“no”) to 66.7% (“yes”)",
            False,
            False,
        ),
        ((41, 20), "The categories in use are uneven, from 32.8% of the ratings (“no”) to 67.2% (“yes”)", False, False),
        ((6994, 3006), "The categories in use are uneven", False, False),
        ((6996, 3004), "The category “yes” dominates, with 70.0% of the ratings. Chance alone would then", True, True),
    ],
)
def test_the_mix_of_categories(counts, opening, indices, rare):
    said = discussed(counted(mix(*counts)))
    assert (said[: len(opening)], "PABAK" in said, "on the category “no”" in said) == (
        opening,
        indices,
        rare,
    )


@pytest.mark.parametrize(
    ("table", "keys", "part"),
    [
        ([[2, 3], [5, 90]], {}, "The prevalence index is 0.88; PABAK is 0.84 and AC1 is 0.91."),
        (mix(80, 10, 10), {}, "on kappa. PABAK is 1.00 and AC1 is 1.00."),
        ([[90, 5], [5, 0]], {}, "The raters never agreed on the category “no”: 0.0%"),
        ([[9000, 401], [400, 599]], {}, "“no” is only 59.9%"),
        ([[90000, 4004], [4000, 5996]], {}, "“no” is 60.0%"),
        ([[9, 2], [2, 9]], {}, "Both raters use each category equally often"),
        (PARADOX, {"headline": "gwet_ac1"}, "Unweighted kappa would put chance agreement at 88.7%, against 92.0%"),
        (
            [[10, 2], [10, 28]],
            {},
            "“yes” is given to 24.0% of the items by A and to 40.0% by B (bias index 0.16), a significant "
            "difference (p = 0.039); their distributions allow a kappa of at most 0.64.",
        ),
        (
            [[50, 0, 0], [0, 20, 0], [0, 2, 28]],
            {},
            "“2” is given to 20.0% of the items by A and to 22.0% by B; their distributions allow a kappa",
        ),
        ([[50, 0, 0], [0, 20, 0], [0, 2, 28]], {"type": "ordinal"}, "allow an unweighted kappa of at most 0.97."),
    ],
)
def test_each_sentence_of_two_raters(table, keys, part):
    assert part in discussed(counted(table, **keys))


def test_raters_go_by_their_aliases():
    assert "by R1 and to 93.0% by R2" in discussed(replace(counted(PARADOX), aliases={"A": "R1", "B": "R2"}))


def test_a_panel_has_no_margins():
    said = discussed(panel((9, *"xxx"), (1, *"yyy"), categories=["x", "y"]))
    assert "The Brennan-Prediger coefficient is 1.00 and AC1 is 1.00." in said
    assert "distributions" not in said


def test_without_a_coefficient_there_is_little_to_discuss():
    light = panel((9, *"xxx"), (1, *"xxy"), categories=["x", "y"], headline="light_kappa")
    assert discussed(light) == "The commonest category is “x”, with 96.7% of the ratings."
    sets = rated("x x", "x x", type="multilabel", categories=["x", "y"])
    assert [discussed(own) for own in (unshared(), sets, rated("3 3 3", "3 3 3", type="continuous"))] == [""] * 3


def test_the_spread_behind_interval_alpha_is_that_of_all_the_scores():
    first, second = [1, 2, 3, 4, 5, 6, 7], [2, 2, 4, 4, 7, 6, 8]
    said = discussed(rated(first, second, type="continuous", headline="krippendorff_alpha_interval"))
    error = (mean((a - b) ** 2 for a, b in zip(first, second, strict=True)) / 2) ** 0.5
    assert f"deviation of {stdev(first + second):.2f}, and the standard error of measurement is {error:.3f}" in said
    assert discussed(rated(first, second, type="continuous", headline="krippendorff_alpha_ratio")) == ""
