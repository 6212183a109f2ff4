"""The recommended sentences, figures as printed, and catalogues that match."""

import re
from string import Formatter

import pytest

import interjuge
from interjuge.core.scales import SCALES
from interjuge.findings import kinds
from interjuge.language import LANGUAGES
from interjuge.language.phrasebook import Phrasebook, bibliography, catalogue
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import DOCTORS, PARADOX, TEXTBOOK, counted, plain


def test_short():
    results = counted(TEXTBOOK)
    assert plain(results.wording(language="fr").short) == (
        "L’accord interjuge observé entre les deux évaluateurs était de 87,0 % ; le coefficient kappa de Cohen "
        "valait 0,733, indiquant un accord substantiel selon l’échelle de Landis et Koch."
    )
    assert results.wording().short == (
        "Observed agreement between the two raters was 87.0%; Cohen’s kappa was 0.733, indicating substantial "
        "agreement on the Landis and Koch scale."
    )
    assert "87,0\xa0%\xa0;" in results.wording(language="fr").short


def test_full():
    results = counted(DOCTORS, interval="wald", language="fr", describe={"raters": "médecins", "items": "patients"})
    assert plain(results.wording().full) == (
        "L’accord entre deux médecins ayant classé 30 patients en cinq catégories a été évalué par le kappa de Cohen. "
        "Les résultats indiquent un accord substantiel selon l’échelle de Landis et Koch, κ = 0,65 (IC à 95 % : 0,46 à "
        "0,85), p < 0,0001. L’accord observé était de 73,3 %."
    )
    assert "two raters who classified 30 items" in results.wording(language="en").full


def test_apa_style():
    assert "κ = .73 (95% CI [.57, .84]), p < .001" in plain(counted(TEXTBOOK, style="apa").wording().full)


def test_the_wording_follows_the_facts():
    assert "with quadratic weights" in counted(DOCTORS, type="ordinal", weights="quadratic").wording().short
    assert "chance alone would give 88.7%" in counted(PARADOX).wording().short
    assert "lower than chance" in counted([[1, 9], [9, 1]]).wording().full
    assert "could not be told from chance" in counted([[4, 6], [6, 4]]).wording().full
    assert "0 by construction" in counted([[45, 5], [0, 0]]).wording().short
    assert "is undefined" in counted([[9, 0], [0, 0]]).wording().full
    assert "never agreed on the category “no”" in counted([[38, 1], [1, 0]]).page()
    arms = interjuge.analyze(arms={"p": {"counts": TEXTBOOK}, "q": {"counts": PARADOX}}, categories=["y", "n"])
    assert "0.73 (0.57 to 0.84) in “p” and 0.29 (0.05 to 0.64) in “q”" in arms.wording().full


def test_independence_and_blinding_are_only_claimed_if_declared():
    assert not re.search("independent|blind", counted(TEXTBOOK).wording().methods)
    methods = counted(TEXTBOOK, describe={"independent": True, "blinded": False}).wording().methods
    assert "were made independently. The raters were not blinded." in methods


def test_rounding():
    words = Phrasebook("en")
    assert [words.coefficient(x) for x in (0.125, 0.605, -0.001, -0.125, 0.9996, 1)] == [
        "0.13",
        "0.61",
        "0.00",
        "−0.13",
        "0.9996",
        "1.00",
    ]
    assert [words.percent(x) for x in (0.99996, 1, 0.0002, 0.8125)] == ["99.996%", "100.0%", "0.02%", "81.3%"]
    assert [plain(words.p(x)) for x in (0.04996, 0.00042, 1e-9)] == [
        "p = 0.04996",
        "p = 0.0004",
        "p < 0.0001",
    ]


def test_a_narrow_interval_gets_more_decimals():
    full = counted([[3_500_000, 500_000], [800_000, 5_200_000]]).wording().full
    assert "0.733 (95% CI, 0.732 to 0.733)" in full


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_every_message(language):
    def stems(code):
        return {re.sub(r"\.(one|other|few|many)$", "", key) for key in catalogue(code)}

    own = stems(language)
    assert own == stems("en")
    assert {f"coefficients.{coefficient.stem}.name" for coefficient in COEFFICIENTS.values()} <= own
    assert {f"scales.{key}.{band}.phrase" for key, scale in SCALES.items() for band in scale.bands} <= own
    for kind in kinds.ORDER:
        assert any(key.startswith(f"findings.{kind.code}.") for key in own)
    for key, message in catalogue(language).items():
        blanks = [
            {name for _, name, _, _ in Formatter().parse(text) if name}
            for text in (message, catalogue("en").get(key, message))
        ]
        assert blanks[0] - {"n", "name"} <= blanks[1], key


def test_french_typography():
    assert [key for key, text in catalogue("fr").items() if re.search(r"'|[^\xa0][;%»]|«[^\xa0]| :", text)] == []


def test_every_scale_and_coefficient_has_a_source():
    cited = {method for methods in bibliography().values() for method in methods}
    assert {*SCALES, *(source for coefficient in COEFFICIENTS.values() for source in coefficient.sources)} <= cited
    assert [key for key, coefficient in COEFFICIENTS.items() if not coefficient.sources] == ["percent_agreement"]
