"""Each branch of the short, full and methods wording."""

import re
from dataclasses import asdict, replace

import pytest

import interjuge
from interjuge.analyses.lone import PairedOnly
from interjuge.core.estimate import Estimate, Undefined
from interjuge.findings import kinds as k
from interjuge.report import wording
from interjuge.report.quotables import quotables
from interjuge.report.writer import Writer
from tests.findings.staging import CONSTANT, having, in_arms, scored, sized, textbook, trio, unshared, valued, with_part
from tests.report.parts import blocks, lines, methods, say, variables
from tests.support import PARADOX, TEXTBOOK, counted, rated

NO_INTERVAL = (None, None)


@pytest.mark.parametrize(
    ("clearly", "verdict"), [(True, "Agreement was lower than chance"), (False, "could not be told from chance")]
)
def test_a_negative_kappa_but_not_a_negative_icc_is_set_against_chance(clearly, verdict):
    for results, is_kappa in ((textbook(), True), (scored(), False)):
        reading = having(results.analysis(), k.Negative(clearly, False))
        assert (verdict in say(wording.full, results, reading)) is is_kappa
        assert ("a negative value, in the band “substantial”" in say(wording.short, results, reading)) is is_kappa


@pytest.mark.parametrize(
    ("findings", "sentence"),
    [
        ([k.ExtremeItems(1, "level", 0.5)], "Without it, the coefficient was 0.50."),
        ([k.ConstantScore(("A",))], "One rater gave the same score to every item."),
        ([k.LoneRatings(2, 0.5)], "without them, the coefficient was 0.50."),
        ([k.PairedItemsDiffer(9, "no", 0.4, 0.2, 0.001)], "40.0% of their ratings, against 20.0%"),
        ([k.ConstantRater("A", "no"), k.ConstantRater("B", "no")], "one rater used only the category “no”"),
    ],
)
@pytest.mark.parametrize("state", ["plain", "undefined", "inflated"])
def test_a_caveat_goes_once_with_every_pasted_figure(findings, sentence, state):
    results = counted(CONSTANT) if state == "undefined" else in_arms(TEXTBOOK, TEXTBOOK)
    reading = having(results.analysis(), *findings, *[k.WholeExceedsArms(0.5, True)] * (state == "inflated"))
    assert [say(form, results, reading).count(sentence) for form in (wording.short, wording.full)] == [1, 1]


def test_borderline_is_in_the_full_sentence():
    results = textbook()
    assert say(wording.full, results, having(results.analysis(), k.Borderline())).endswith("differs from chance.")


@pytest.mark.parametrize(
    ("results", "full"),
    [
        (lambda: counted(CONSTANT), "kappa. Observed agreement was 100.0%; Cohen’s kappa is undefined, because chance"),
        (lambda: rated("3 3 3", "3 3 3", type="continuous"), "is undefined, because the scores vary too little"),
        (lambda: rated("3 4 -", "3 - 5", type="continuous", headline="icc_2_1"), "because fewer than two items had"),
        (unshared, "^In round “2”, Cohen’s kappa is undefined, because no"),
    ],
)
def test_an_undefined_result_says_why_and_names_no_scale(results, full):
    own = results().wording()
    assert full in "^" + own.full
    assert "interpreted" not in own.methods
    assert "interval" not in own.methods


def test_the_average_number_of_ratings_is_given_only_if_some_are_missing():
    results = rated("x y x", "x y y", "x - -", categories=["x", "y"])
    assert "three raters who classified 3 items (2.3 ratings of each on average) into" in say(wording.full, results)
    assert "6 items into" in say(wording.full, trio())
    results = rated("1 2 3 4 5", "2 1 3 5 4", "1 3 2 4 -", type="continuous", headline="icc_2_1")
    assert "who scored 5 items (2.8 ratings of each on average) was" in say(wording.full, results)
    results = rated("x y x -", "x y y -", "- - - x", categories=["x", "y"], overlap="partial")
    assert "two raters who classified 3 items into" in say(wording.full, results)


def test_the_users_noun_is_a_plural():
    writer = Writer(textbook(describe={"items": "slides", "raters": "nurses"}))
    assert [writer.items(n) for n in (1, 2)] == ["1 item", "2 slides"]
    assert "between the two nurses was" in wording.short(writer, writer.outcome.analyses[0])


def test_a_rater_against_the_reference():
    results = textbook(reference="B")
    assert "between the rater and the reference was 87.0%" in say(wording.short, results)
    assert "the reference on the classification of 100 items" in say(wording.full, results)
    assert "left out of the agreement" not in say(methods, results)
    sets = rated("x x;y y x", "x y y x", type="multilabel", categories=["x", "y"], reference="B")
    assert "between the rater and the reference on all the labels given" in say(wording.full, sets)


def test_raters_go_by_their_aliases_in_the_mean_difference():
    assert "(R1 minus R2) was −0.17 " in say(wording.full, replace(scored(), aliases={"A": "R1", "B": "R2"}))


@pytest.mark.parametrize(
    ("describe", "opening"),
    [
        ({"independent": False}, "The ratings were not made independently. Inter"),
        (
            {"independent": True, "blinded": False},
            "The ratings were made independently. The raters were not blinded. Inter",
        ),
        ({"blinded": True}, "The raters were blinded. Inter"),
    ],
)
def test_conduct(describe, opening):
    assert textbook(describe=describe).wording().methods.startswith(opening)


def test_only_real_merges_are_stated():
    results = rated("x y z", "x y y", categories=["x", "y"], recode={"z": "y", "x": "x"})
    assert results.wording().methods.startswith("Ratings were recoded before analysis: “z” as “y”. Inter")


@pytest.mark.parametrize(
    ("results", "counts", "lone", "sentence"),
    [
        (trio, {}, False, "No rating was missing."),
        (trio, {"ratings": 17}, False, "all available ratings were used."),
        (textbook, {"items": 102, "rated": 101}, False, "The 2 items that lacked a rating were excluded."),
        (trio, {"items": 7, "rated": 7}, False, "One item with fewer than two ratings was excluded;"),
        (trio, {"items": 7, "rated": 7}, True, "could not be compared, but counted in chance agreement."),
        (trio, {"items": 7}, True, "One item with fewer than two ratings was excluded;"),
        (scored, {"items": 8, "rated": 8}, False, "The 2 items that lacked a rating were excluded."),
    ],
)
def test_missing_ratings(results, counts, lone, sentence):
    own = results()
    reading = sized(own.analysis(), **counts)
    assert sentence in say(methods, own, with_part(reading, PairedOnly(reading.result)) if lone else reading)


def test_without_an_interval_it_is_the_value_that_is_banded():
    results = scored()
    said = say(methods, results, valued(results.analysis(), limits=NO_INTERVAL, interval=None))
    assert "Values were interpreted on the Koo and Li scale." in said
    assert "interval" not in said


@pytest.mark.parametrize(
    ("difference", "expected"),
    [
        (
            Estimate(0.1, 9, ci_low=0.01, ci_high=0.2),
            "“1”, the coefficient rose, with a change of +0.100 (95% CI, 0.010 to 0.200).",
        ),
        (Estimate(-0.1, 9, ci_low=-0.2, ci_high=-0.01), "“1”, the coefficient fell, with a change of −0.100"),
        (Estimate(0.1, 9, ci_low=0, ci_high=0.2), "may be due to chance"),
        (Estimate(-0.1, 9, ci_low=-0.2, ci_high=0), "may be due to chance"),
        (Estimate(0.0001, 9), "was 0.000, which may be due to chance"),
        (Undefined("no_interval"), "^$"),
    ],
)
def test_a_change_is_called_one_only_if_its_interval_excludes_zero(difference, expected):
    rounds = {name: {"counts": TEXTBOOK} for name in "12"}
    results = interjuge.analyze(rounds=rounds, categories=["y", "n"], scale="krippendorff")
    results = replace(results, comparisons=(replace(results.comparisons[0], difference=difference),))
    assert expected in f"^{say(wording.change, results)}$"


def test_variables_that_share_their_methods_get_them_once():
    kappa = textbook().analysis()
    (paragraph,) = lines(blocks(variables(kappa, scored().analysis(), kappa), "Methods"))
    assert re.findall(r"For ([^,]*), the 95% confidence interval is a (\w+)", paragraph) == [
        ("the categorical variables", "score"),
        ("“b”", "jackknife"),
    ]
    assert [paragraph.count(own) for own in ("Cohen’s kappa", "z test", "Landis and Koch")] == [1, 1, 1]


def test_what_a_paper_can_quote():
    results = textbook(scale="krippendorff")
    (own,) = quotables(results).values()
    high = f"{results.analysis().result.ci_high:.3f}"
    assert own == asdict(results.wording()) | {
        "items": "100",
        "raters": "2",
        "agreement": "87.0%",
        "expected": "51.4%",
        "coefficient": "Cohen’s kappa",
        "estimate": "0.733",
        "low": "0.570",
        "high": high,
        "interval": f"0.570 to {high}",
        "p": "p\xa0<\xa00.0001",
        "band": "tentative",
    }
    (own,) = quotables(counted(CONSTANT)).values()
    assert {own[name] for name in ("estimate", "low", "high", "interval", "p", "band")} == {"–"}


def test_the_expected_agreement_is_the_headlines_own():
    """PABAK takes chance to be one in two."""
    results = counted(PARADOX, headline="pabak")
    assert quotables(results)[()]["expected"] == "50.0%"
    assert blocks(results, "")[1].texts()[0][3] == "50.0%"


def test_a_label_is_present_or_absent_in_every_caveat():
    results = counted(PARADOX)
    label = replace(results.analysis(), variable=replace(results.analysis().variable, label="spam"))
    said = say(wording.short, results, having(label, *label.findings, k.ConstantRater("A", "no")))
    assert re.findall("“(.*?)”", said) == ["spam", "present", "absent", "absent"]


def test_the_paradox_gives_the_headlines_own_chance():
    results = counted(PARADOX, headline="pabak")
    reading = having(results.analysis(), *counted(PARADOX).analysis().findings)
    assert "chance alone would give 50.0% agreement" in say(wording.short, results, reading)
    results = counted([[90, 3, 0], [3, 1, 1], [0, 1, 1]], type="ordinal", headline="krippendorff_alpha_ordinal")
    assert "would give 86.8% exact agreement" in say(wording.short, results)


def test_a_figure_without_an_interval_has_no_brackets():
    writer, value = Writer(textbook()), Estimate(0.1234, 9)
    assert [writer.percent_with_interval(value), writer.with_interval(value), writer.with_span(value, signed=True)] == [
        "12.3%",
        "0.12",
        "+0.12",
    ]
