"""Sentences that could mislead: the prevalence paradox, bands near a limit, and which side of a threshold."""

import re

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import interjuge
from interjuge.core.scales import SCALES
from tests.draft.studies import scores as opinions_on_a_scale
from tests.support import DOCTORS, PARADOX, TEXTBOOK, counted, frame, panel, plain, rated, said

CANCER = [[3, 9], [9, 79]]
EXCUSES = "holds the coefficient|nominally|little room|does not judge|poor raters|abaisse le coefficient|en apparence"


def test_specific_agreement_has_wilsons_interval_on_the_items_flagged():
    flagged = stats.binomtest(3, 21).proportion_ci(method="wilson")
    value = counted(CANCER).analysis().statistics["specific_agreement[yes]"]
    assert (value.estimate, value.items) == (approx(6 / 24), 100)
    assert value.limits == approx([2 * share / (1 + share) for share in flagged], abs=1e-6)


def test_specific_agreement_of_a_panel():
    value = panel((4, 1, 1, 1), (3, 1, 1, 0), (6, 1, 0, "-"), (9, 0, 0, 0), categories=[1, 0]).analysis()
    value = value.statistics["specific_agreement[1]"]
    assert value.ci_low < value.estimate == approx((12 + 3) / (12 + 6 + 6))
    assert value.estimate < value.ci_high < 1


def test_the_paradox_gives_the_rare_category_and_no_excuse():
    results = counted(CANCER)
    english, french = (results.wording(language=language) for language in ("en", "fr"))
    for text in (english.short, english.full, said(results)[1]):
        assert "25.0% (95% CI, 9.5% to 51.5%) on the rare category “yes”" in text
        assert "89.8% (95% CI" in text
    for text in (french.short, french.full, said(results, "fr")[1]):
        assert "25,0 % (IC à 95 % : 9,5 % à 51,5 %) pour la catégorie rare « yes »" in plain(text)
    assert not re.search(EXCUSES, said(results)[0] + said(results, "fr")[0])
    assert not re.search("AC1|PABAK", english.full + said(results)[1])
    assert "agreement on the rare one 25.0%" in repr(results)


def test_the_paradox_in_arms():
    results = interjuge.analyze(arms={"p": {"counts": CANCER}, "q": {"counts": PARADOX}}, categories=["y", "n"])
    assert "25.0% (95% CI, 9.5% to 51.5%) for “y” in “p” and 33.3% (" in results.wording().full
    assert "Agreement on the rare category is 25.0% to 33.3%" in said(results)[1]
    assert "Sur la catégorie rare, l’accord spécifique est de 25,0 % à 33,3 %" in said(results, "fr")[1]
    assert not re.search(EXCUSES, said(results)[0] + said(results, "fr")[0])


def test_the_paradox_hides_no_other_finding():
    assert "The coefficient is negative" in said(counted([[80, 9], [9, 0]]))[1]
    assert "coefficient’s interval includes 0.60" in said(counted(PARADOX))[1]
    rows = ((160, 0, 0, 0), (10, 1, 1, 0), (16, 0, 0, 1), (4, 1, 1, 1))
    first_page = said(panel(*rows, categories=[0, 1]))[1]
    assert "on the rare category" in first_page
    assert "Without the rater C" in first_page


def test_a_weighted_kappa_is_explained_with_weighted_figures():
    table = np.array([[80, 4, 3], [4, 2, 1], [3, 1, 2]])
    weights = 1 - np.subtract.outer(range(3), range(3)) ** 2 / 4
    observed, chance = (weights * table).sum(), (weights * np.outer(table.sum(1), table.sum(0))).sum() / 100
    results = counted(table.tolist(), type="ordinal", weights="quadratic")
    figures = f"with the weights, chance alone would give {chance:.1f}% agreement, against {observed:.1f}% observed"
    assert said(results)[0].lower().count(figures) == said(results)[0].lower().count("chance alone would give") == 4
    french = f"après pondération, l’accord dû au seul hasard atteint {chance:.1f}".replace(".", ",")
    assert french in said(results, "fr")[1]


@pytest.mark.parametrize("headline", ["pabak", "gwet_ac1"])
def test_a_category_that_holds_every_rating_is_not_the_rarer(headline):
    results = counted([[30, 0], [0, 0]], headline=headline)
    assert "Every rating of the items compared is in the category “yes”" in said(results)[0]
    assert not re.search(
        "Specific agreement on the category|Sur la catégorie «", said(results)[0] + said(results, "fr")[0]
    )


def test_who_owns_a_limit_of_a_gapless_scale():
    assert [SCALES["koo_li"].band(x) for x in (0.5, 0.75 - 1e-15, 0.9 + 1e-15)] == ["moderate", "good", "good"]
    assert [SCALES["fleiss"].band(x) for x in (0.4 - 1e-15, 0.75 + 1e-15)] == ["fair_to_good"] * 2


@pytest.mark.parametrize(
    ("apart", "figure", "band"), [(123, "0.754", "excellent"), (301, "0.398", "poor"), (125, "0.75", "fair to good")]
)
def test_a_figure_never_contradicts_its_band(apart, figure, band):
    results = counted([[1000 - apart, apart], [apart, 1000 - apart]], scale="fleiss")
    assert re.search(rf"kappa is {figure} \(.*?\): {band} agreement", said(results)[1])
    assert f"κ = {figure} (" in repr(results)


def test_koo_and_li_band_the_interval():
    judges = ("9 6 8 7 10 6", "2 1 4 1 5 2", "5 3 6 2 6 4", "8 2 8 6 9 7")  # Shrout and Fleiss: 0.71, 0.34 to 0.95
    results = rated(*judges, type="continuous", headline="icc_3_1")
    assert re.search(r"was 0\.71 \(95% CI, .+\), indicating poor to excellent", plain(results.wording().short))
    assert "une fiabilité faible à excellente" in results.wording(language="fr").full
    assert "poor to excellent, n = 6" in repr(results)
    assert r"\StudyBand}{poor to excellent}" in results.render("tex").decode()
    assert "0.50 to < 0.75 moderate 0.71" in said(results)[0]
    figures = results.to_dict()["analyses"][0]["statistics"]["icc_3_1"]
    assert [figures[key] for key in ("band_low", "band", "band_high")] == ["poor", "moderate", "excellent"]


@pytest.mark.parametrize(
    ("minimum", "english", "french"), [(0.65, "above", "est dépassé"), (0.8, "below", "n’est pas atteint")]
)
def test_more_items_would_show_on_which_side(minimum, english, french):
    results = counted(TEXTBOOK, require={"estimate": minimum})
    assert f"more items would give an even chance of showing that the true value is {english} it" in said(results)[1]
    assert f"une chance sur deux de montrer que ce seuil {french}." in said(results, "fr")[1]


def test_the_terminal_says_when_kappa_is_weighted():
    assert ": κ\xa0(linear) = " in repr(counted(DOCTORS, type="ordinal"))
    assert ": κ\xa0quadratique = " in repr(counted(DOCTORS, type="ordinal", weights="quadratic", language="fr"))
    assert ": κ = " in repr(counted(DOCTORS))


def offset(items, gap, times=1):
    random = np.random.default_rng(0)
    scores = random.normal(50, 10, (items, 1)) + random.normal([0, gap], 3, (items, 2))
    return np.tile(scores.round(1), (times, 1)).T


def test_more_items_are_not_promised_where_raters_differ_in_level():
    results = rated(*offset(40, 4), type="continuous", interval="wald")
    assert rated(*offset(40, 4, 101), type="continuous", interval="wald").analysis().result.ci_low < 0.75
    assert "even a hundred times as many items would not settle it" in said(results)[1]
    assert "Même cent fois plus de cas ne permettraient pas de trancher" in said(results, "fr")[1]
    assert not re.search(r"about [\d,]+ more items", said(results)[0])


def test_a_very_wide_interval_is_not_called_close():
    results = counted([[4, 1], [0, 5]])
    assert "It is too wide to say how many more items" in said(results)[1]
    assert "Il est trop large pour que l’on puisse estimer le nombre de cas" in said(results, "fr")[1]
    assert "The estimate is too close to it" in said(counted([[400, 101], [100, 400]]))[1]


@pytest.mark.parametrize(
    ("table", "figure"), [([[85, 6, 0], [7, 1, 0], [0, 0, 1]], 2 / 15), ([[85, 5, 0], [6, 1, 0], [0, 0, 3]], 2 / 13)]
)
def test_the_paradox_quotes_the_category_behind_the_disagreement(table, figure):
    results = counted(table, categories=["common", "mid", "rare"])
    for text in (results.wording().short, said(results)[1]):
        assert re.search(rf"{figure:.1%} \(95% CI[^)]*\) on the rare category “mid”", text)
    assert "pour la catégorie rare « mid »" in said(results, "fr")[1]
    assert f"agreement on the rare one {figure:.1%}" in repr(results)
    assert "agreement on the category “rare”" not in said(results)[0]


def test_a_kappa_that_only_rounds_to_the_floor():
    results = counted([[400, 101], [100, 400]], require={"estimate": 0.6})
    assert "0.598, under the required 0.60" in said(results)[1]
    assert "36% only once rounded no" in said(results)[0]
    assert "après arrondi seulement non" in said(results, "fr")[0]
    assert "36% yes yes" in said(counted([[40, 10], [10, 40]]))[0]


def test_intervals_that_say_nothing():
    perfect, two = (
        rated("1 2 3 7", "1 2 3 7", type="continuous"),
        rated("1 5", "2 4", type="continuous", interval="wald"),
    )
    assert "uncertain (1.00 to 1.00)" not in said(perfect)[0]
    assert "The interval has no width, but 4 items are too few" in said(perfect)[1]
    assert "L’intervalle se réduit à un point, mais 4 cas" in said(perfect, "fr")[1]
    assert "The formula puts the lower limit under −1" in said(two)[1]
    assert "La borne inférieure calculée est en deçà de −1" in said(two, "fr")[1]
    assert "no useful lower bound" not in said(rated("1 2 3 7", "7 6 4 1", type="continuous"))[0]


@pytest.mark.parametrize(
    ("keys", "first"), [({}, False), ({"scale": "mchugh"}, True), ({"describe": {"stakes": "a missed cancer"}}, True)]
)
def test_mchughs_floor_reaches_the_first_page_only_when_asked_for(keys, first):
    for language, sentence in (("en", "the least that McHugh accepts"), ("fr", "seuil minimal retenu par McHugh")):
        whole, first_page = said(counted([[30, 10], [15, 45]], language=language, **keys), language)
        assert (whole.count(sentence), sentence in first_page) == (1, first)


def test_small_samples_of_scores_have_no_categories():
    first, second = offset(40, 0)
    table = frame(A=first, B=second, arm=np.arange(40) % 2)
    results = interjuge.analyze(table, raters=["A", "B"], type="continuous", columns={"arm": "arm"})
    assert "There are fewer than 50 items, so the estimates are uncertain." in said(results)[1]
    assert "L’effectif est inférieur à 50 cas : les estimations" in said(results, "fr")[1]


def test_one_rater_against_the_reference():
    results = panel((9, 0, 0), (9, 1, 1), (2, 0, 1), categories=[0, 1], reference="B")
    assert "the rater and the reference on the classification of 20 items into two" in results.wording().full
    assert "l’évaluateur et la référence sur le classement de 20 cas" in results.wording(language="fr").full


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_bands_name_is_never_cut(language):
    page = rated("1 2 3 4 5", "5 3 4 1 2", type="continuous", language=language).page()
    assert re.search(">excellente?</text>", page)
    assert "…" not in page


def test_more_items_for_the_mean_of_three_ratings():
    scores = opinions_on_a_scale(1, raters=3, items=30)
    single = rated(*scores, type="continuous", interval="wald").analysis().result.ci_low + 0.02
    asked = [
        re.search(r"about \d+ more items", said(rated(*scores, type="continuous", interval="wald", **keys))[1])[0]
        for keys in (
            {"require": {"ci_low": single}},
            {"require": {"ci_low": 3 * single / (1 + 2 * single)}, "headline": "icc_2_k"},
        )
    ]
    assert asked[0] == asked[1]


def test_more_items_for_the_mean_of_the_ratings():
    scores = offset(40, 0)
    results = rated(*scores, type="continuous", headline="icc_2_k", require={"ci_low": 0.96})
    more = int(re.search(r"about (\d+) more items", said(results)[1])[1])
    # By Spearman and Brown, 0.96 for the mean of two ratings is 0.96 / 1.04 for one.
    single = rated(*scores, type="continuous", require={"ci_low": 0.96 / 1.04})
    assert f"about {more} more items" in said(single)[1]
