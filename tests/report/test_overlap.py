"""What the report says of the alphas that credit overlapping sets."""

import pytest

from tests.stats.test_sets import TWO, lettered
from tests.support import rated, said


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        (
            "en",
            ["Alpha is 0.431 (", "when all the labels must match, 0.553 (", "MASI distance and 0.620 (", "two thirds"],
        ),
        ("fr", ["L’alpha est de 0,431 (", "coïncider, de 0,553 (", "distance MASI et de 0,620 (", "deux tiers"]),
    ],
)
def test_they_stand_beside_exact_sets(language, texts):
    text = said(lettered(TWO), language)[0]
    assert [own for own in (*texts, "Passonneau R (2006)") if own not in text] == []


def test_a_result_in_brief_has_them_too():
    text = said(rated("a;b c d e;f g", "a c d e;g g", type="multilabel", categories=list("abcdefg")))[0]
    assert "Coefficients and their intervals" not in text
    assert "with the MASI distance" in text


def test_a_headline_with_partial_credit_is_never_said_to_be_on_exact_sets():
    results = lettered(TWO, headline="krippendorff_alpha_masi")
    text, first_page = said(results)
    assert "Krippendorff’s alpha (MASI) is 0.553 for all the labels together" in first_page
    assert "All labels together, with partial credit" in first_page
    assert "count only ratings with exactly the same labels" in first_page
    assert "any difference is a disagreement" not in first_page + results.wording().full
    assert "partial credit to sets that overlap (Passonneau, 2006)" in results.wording().full
    assert "same set of labels in 12.1% of cases, against 50.0% observed" in text
