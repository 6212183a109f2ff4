"""The published rating sets, from a config alone, against their published or recomputed figures."""

import json

from pytest import approx

import interjuge
from tests.support import SHARED, needs_shared, pages, values

pytestmark = needs_shared
REAL = SHARED / "real"
FINDINGS = ["1dAVb", "RBBB", "LBBB", "SB", "AF", "ST"]
ECG = {"ratings": f"{REAL}/ecg/{{rater}}.csv", "pair_by": "row", "categories": [1, 0], "variables": FINDINGS}


def test_ecg():
    results = interjuge.analyze(**ECG, raters=["cardiologist1", "cardiologist2"])
    assert [a.result.estimate for a in results.analyses] == approx([0.741, 0.955, 0.964, 0.844, 0.831, 0.902], abs=5e-4)
    assert "0.74 0.59 to 0.85 substantial" in pages(results.render("pdf"))[0]


def test_ecg_against_the_gold_standard():
    results = interjuge.analyze(**ECG, raters=["dnn", "medical_students"], reference="gold_standard")
    network = results.analysis("RBBB").against_reference[0].statistics
    assert (network["sensitivity[1]"].estimate, network["specificity[1]"].estimate) == approx((1, 0.995), abs=5e-4)
    assert "that the reference puts in the category" in pages(results.render("pdf"))[0]


def test_pandalm():
    raters = ["annotator1", "annotator2", "annotator3"]
    analysis = interjuge.analyze(
        ratings=f"{REAL}/pandalm/testset-v1.json", raters=raters, categories=[0, 1, 2]
    ).analysis()
    assert [pair.statistics["cohen_kappa"].estimate for pair in analysis.pairs] == approx(
        [0.8520, 0.8789, 0.8617], abs=5e-5
    )
    assert analysis.result.estimate == approx(0.8642, abs=5e-5)


def test_hatecheck():
    results = interjuge.analyze(
        ratings=f"{REAL}/hatecheck/all_annotations.csv",
        raters=[f"label_{number}" for number in range(1, 11)],
        columns={"item": "case_id", "arm": "functionality"},
        categories=["hateful", "non-hateful"],
    )
    assert (values(results)["fleiss_kappa"], values(results)["percent_agreement"]) == approx((0.9285, 0.9691), abs=5e-5)
    assert "29 of the 30 results.</b> Observed agreement is high (91.3% or more)" in results.page()
    assert results.analysis().band is None
    assert results.wording().short.startswith("Across 29 arms")


def test_convabuse():
    levels = [1, 0, -1, -2, -3]
    results = interjuge.analyze(
        ratings=f"{REAL}/convabuse/convabuse_labels.csv",
        columns={
            "item": "item_no",
            "rater": "annotator_id",
            "arm": "bot",
            "rating": {n: f"is_abuse.{n}" for n in levels},
        },
        categories=levels,
        type="ordinal",
        duplicates="first",
        coefficients="all",
    )
    for arm, expected in ((None, [0.4374, 0.6598, 0.7339]), ("CarbonBot", [0.4375, 0.6241, 0.7574])):
        found = [values(results, arm)[f"krippendorff_alpha_{level}"] for level in ("nominal", "ordinal", "interval")]
        assert found == approx(expected, abs=5e-5)
    assert results.accounts[None].repeats == 357


def test_dialect_reading():
    def analysed(**columns):
        return interjuge.analyze(
            ratings=f"{REAL}/dialect-reading/ex_0_coding.csv",
            raters=["primary", "secondary"],
            columns={
                "item": "trial_id",
                "arm": "language_variety",
                "rating": "{rater}_coder_{variable}",
                **columns,
            },
            variables={"correct": {"categories": [0, 1]}, "nLED": {"type": "continuous"}},
        )

    plain, clustered = analysed(), analysed(cluster="participant_number")
    assert [a.result.estimate for a in plain.analyses[:4]] == approx([0.8607, 0.8568, 0.8645, 0.9448], abs=5e-5)
    assert clustered.analysis().result.ci_low < plain.analysis().result.ci_low - 0.005
    assert clustered.analysis().result.ci_high > plain.analysis().result.ci_high + 0.005


def test_mt_bench():
    """The advantage probabilities are those that Calderon, Reichart and Dror (2025) print in their notebook."""
    published = {"gemini_flash": 0.72, "gemini_pro": 0.76, "gpt-4o": 0.77}
    published |= {"llama-31": 0.69, "gpt-4o-mini": 0.74, "mistral-v03": 0.68}
    recomputed = json.loads((SHARED / "raters/values.json").read_text("utf-8"))["files"]["mtbench.csv"]["values"]
    found = interjuge.analyze(
        ratings=str(SHARED / "raters/mtbench.csv"),
        columns={"item": "item", "rater": "rater", "rating": "label"},
        categories=["model_a", "model_b", "tie"],
        candidates=list(published),
        epsilon=0.2,
    ).to_dict()["analyses"][0]["candidates"]
    assert [own["rater"] for own in found] == list(published)
    for own in found:
        figures, expected = {key: x["estimate"] for key, x in own["statistics"].items()}, recomputed[own["rater"]]
        assert (own["alt_test"]["passed"], figures["winning_rate"]) == (False, 0)
        assert figures["advantage_probability"] == approx(published[own["rater"]], abs=0.005)
        assert figures["difference"] == approx(expected["candidate_minus_panel"])
        for key in ("panel", "candidate", "majority"):
            assert (figures[key], own["statistics"][key]["n"]) == approx(
                (expected[key]["estimate"], expected[key]["items"])
            )
        assert {duel["rater"]: duel["p"] for duel in own["alt_test"]["raters"]} == approx(
            {name: duel["p"] for name, duel in expected["alt_test"]["raters"].items()}
        )
