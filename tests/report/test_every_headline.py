"""Whatever the headline, the sentences have their figures. The ratings are synthetic, and one category dominates."""

import re
from random import Random

import pytest

import interjuge
from interjuge.stats.coefficients import COEFFICIENTS
from tests.report.parts import blocks, lines
from tests.support import frame, plain

OF_OTHER_KINDS = re.compile("span|masi|jaccard|percent")
FOR_TWO = re.compile("cohen|scott|pabak")
HEADLINES = [key for key in COEFFICIENTS if not OF_OTHER_KINDS.search(key)]


def sites(raters, headline):
    draws = Random(1)
    truth = draws.choices([1, 2, 3], [40, 1, 1], k=260)
    given = {name: [own if draws.random() < 0.85 else draws.randint(1, 3) for own in truth] for name in raters}
    keys = {"type": "ordinal", "categories": [1, 2, 3], "columns": {"arm": "site"}, "interval": "wald"}
    keys |= {"weights": [[1, 0.7, 0], [0.7, 1, 0.4], [0, 0.4, 1]]} if "custom" in headline else {}
    table = frame(**given, site=[at // 20 for at in range(260)])
    return interjuge.analyze(table, raters=list(raters), headline=headline, coefficients=[], **keys)


@pytest.mark.parametrize("headline", HEADLINES)
def test_no_sentence_has_a_dash_for_a_figure(headline):
    results = sites("AB" if FOR_TWO.search(headline) else "ABC", headline)
    assert [line for line in lines(blocks(results)) if re.search(r"\s–[\s,.]", line)] == []


def test_a_mean_of_weighted_kappas_has_no_weighted_agreement_of_its_own():
    full = plain(sites("ABC", "light_kappa_linear").wording().full)
    assert "exact agreement, although the coefficient also weighs how far apart ratings are" in full
