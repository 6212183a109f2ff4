"""`interjuge plan`: what it asks the simulation for, what it says of the answer, and what it refuses."""

import importlib
import json
from types import SimpleNamespace

import numpy as np
import pytest
from click.testing import CliRunner

import interjuge
from interjuge import cli
from interjuge.stats.design import Design
from interjuge.stats.plan import Plan, population
from tests.support import DOCTORS, TEXTBOOK, counted, frame, rated, values

EXPECTED = "--kappa 0.7 --prevalence 0.3 "
PANEL = ["1 2 3 1 2 3 1 3 1 1 1", "1 2 3 2 2 3 1 1 1 1 -", "1 3 3 1 2 2 1 3 1 1 -"]
NAMES = {
    "cohen_kappa": "Cohen’s kappa",
    "cohen_kappa_linear": "Cohen’s kappa with linear weights",
    "cohen_kappa_custom": "Cohen’s kappa with the study’s own weights",
    "fleiss_kappa": "Fleiss’ kappa",
    "fleiss_kappa_linear": "Fleiss’ kappa with linear weights",
    "gwet_ac2_linear": "Gwet’s AC2 with linear weights",
    "gwet_ac2_quadratic": "Gwet’s AC2 with quadratic weights",
    "krippendorff_alpha_nominal": "Krippendorff’s alpha (nominal)",
    "krippendorff_alpha_interval": "Krippendorff’s alpha (interval)",
    "icc_1_1": "ICC(1,1)",
    "icc_2_1": "ICC(2,1)",
    "icc_3_k": "ICC(3,k)",
}


def plan(options):
    done = CliRunner().invoke(cli.interjuge, ["plan", *options.split()], catch_exceptions=False)
    return done.exit_code, done.output


@pytest.fixture
def asked(monkeypatch):
    """The simulations asked for. Each is answered at once, with 100 items for each tenth of assurance."""
    calls = []

    def items_needed(expected, confidence, reaches, assurances):
        design = Design(expected.people, expected.variable, confidence=confidence)
        facts = {"design": design, "expected": expected, "coefficient": expected.coefficient, "reaches": reaches}
        calls.extend(SimpleNamespace(**facts, assurance=assurance) for assurance in assurances)
        return [Plan(100 * int(10 * assurance), int(10 * assurance) / 10 + 0.01) for assurance in assurances]

    monkeypatch.setattr(importlib.import_module("interjuge.cli.plan"), "items_needed", items_needed)
    return calls


@pytest.fixture
def pilot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def option(results):
        (tmp_path / "p.json").write_bytes(results if isinstance(results, bytes) else results.render("json"))
        return "--pilot p.json --width 0.2 "

    return option


def assert_drawn_from(call, kappa, shares, raters):
    expected = population(kappa, shares, raters)
    assert (len(call.design.ratings.raters), len(call.design.variable.categories)) == (raters, len(shares))
    assert call.design.ratings.frequency == pytest.approx(expected.frequency)


def test_the_advice(asked):
    assert plan(EXPECTED + "--width 0.25 --lower 0.5 --raters 3 --confidence 0.9") == (
        0,
        "800 items, each rated by 3 raters.\n"
        "Goal: a 90% interval with a width of at most 0.25 and a lower limit of at least 0.5,"
        " if Fleiss’ kappa is 0.70.\n"
        "81% of simulated studies of that size reach it.\n"
        "With 500 items, 51% do.\n",
    )
    assert [(call.assurance, call.design.confidence) for call in asked] == [
        (0.8, 0.9),
        (0.5, 0.9),
    ]


@pytest.mark.parametrize(("assurance", "simulations"), [(0.5, 1), (0.55, 2)])
def test_the_same_answer_is_not_given_twice(asked, assurance, simulations):
    assert plan(EXPECTED + f"--lower 0 --assurance {assurance}")[1].split("\n")[:-1] == [
        "500 items, each rated by 2 raters.",
        "Goal: a 95% interval with a lower limit of at least 0, if Cohen’s kappa is 0.70.",
        "51% of simulated studies of that size reach it.",
    ]
    assert len(asked) == simulations


@pytest.mark.parametrize(
    ("goal", "reached"),
    [
        ("--width 0.25", [True, False, True, False]),
        ("--lower 0.5", [True, True, False, False]),
        ("--width 0.25 --lower 0.5", [True, False, False, False]),
    ],
)
def test_the_intervals_that_reach_the_goal(asked, goal, reached):
    plan(EXPECTED + goal)
    assert [asked[0].reaches(*limits) for limits in [(0.5, 0.75), (0.5, 0.751), (0.499, 0.7), (0.4, 0.9)]] == reached


@pytest.mark.parametrize(
    ("prevalence", "shares", "raters"),
    [
        ("0.3", [0.3, 0.7], 2),
        ("0.3,0.7", [0.3, 0.7], 4),
        ("0.327,0.327,0.327", [1 / 3] * 3, 3),
        (",".join(["0.02"] * 50), [0.02] * 50, 2),
    ],
    ids=range(4),
)
def test_the_raters_that_are_simulated(asked, prevalence, shares, raters):
    assert plan(f"--kappa 0.6 --prevalence {prevalence} --raters {raters} --width 0.2")[0] == 0
    assert_drawn_from(asked[0], 0.6, shares, raters)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (EXPECTED, "Give the goal"),
        (EXPECTED + "--width nan", "An option is not a number."),
        (EXPECTED + "--lower 0.7", "No number of items gives a lower limit of 0.7 if the coefficient is 0.7."),
        (EXPECTED + "--lower 0.8", "No number of items gives a lower limit of 0.8 if the coefficient is 0.7."),
        ("--kappa 0.7 --width 0.2", "Give --kappa and --prevalence"),
        ("--prevalence 0.3 --width 0.2", "Give --kappa and --prevalence"),
        *(
            (f"--kappa 0.7 --width 0.2 --prevalence {shares}", f'--prevalence: found "{shares[:60]}')
            for shares in ("half", "0", "30", "1,0.01", "0,0.5,0.5", "0.5,0.479", "0.5,0.521", "0.0196," * 50 + "0.02")
        ),
        *(
            (f"--pilot p.json --width 0.2 {option}", "--pilot takes the place of")
            for option in ("--kappa 0", "--prevalence 0.3", "--raters 2", "--icc 0", "--cluster-correlation 0")
        ),
        ("--icc 0.8 --kappa 0 --width 0.2", "--icc is for scores"),
        ("--icc 0.8 --prevalence 0.3 --width 0.2", "--icc is for scores"),
        ("--icc 0.8 --lower 0.8", "No number of items gives a lower limit of 0.8 if the coefficient is 0.8."),
        (EXPECTED + "--width 0.2 --cluster-size 3", "Give both --cluster-size and --cluster-correlation."),
        (EXPECTED + "--width 0.2 --cluster-correlation 0", "Give both --cluster-size and --cluster-correlation."),
        ("--pilot nowhere.json --width 0.2", "nowhere.json: cannot read this as results."),
    ],
    ids=lambda value: value[-30:],
)
def test_refusals(asked, options, message):
    status, said = plan(options)
    assert (status, said[: len(message)], asked) == (2, message, [])


@pytest.mark.parametrize(
    ("option", "inside", "outside"),
    [
        ("kappa", "0 1", "-0.01 1.01"),
        ("raters", "2 100", "1 101"),
        ("width", "0.001 2", "0 2.01"),
        ("lower", "-1 1", "-1.01 1.01"),
        ("confidence", "0.5 0.9999", "0.49 0.99991"),
        ("assurance", "0.5 0.99", "0.49 0.991"),
    ],
)
def test_the_range_of_each_option(option, inside, outside):
    refused = [f"Invalid value for '--{option}'" in plan(f"--{option}={x}")[1] for x in f"{inside} {outside}".split()]
    assert refused == [False, False, True, True]


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"type": "ordinal", "scores": [0, 1, 2, 5, 9]},
        {"type": "ordinal", "categories": [0, 1, 2, 5, 9], "headline": "krippendorff_alpha_interval"},
        {"weights": np.subtract.outer(range(5), range(5)) ** 4},
    ],
    ids=["nominal", "scores", "values", "weights"],
)
def test_two_raters_are_drawn_from_the_pilots_table(asked, pilot, keys):
    results = counted(DOCTORS, **keys)
    said, analysis = plan(pilot(results))[1], results.analysis()
    assert f"with a width of at most 0.2, if {NAMES[analysis.headline]} is {analysis.result.estimate:.2f}.\n" in said
    assert said.endswith(
        "This takes the pilot's estimate, of all arms together, as true, and the items as independent.\n"
    )
    (drawn,) = asked[0].coefficient.estimate(asked[0].design)
    assert (drawn.items, drawn.estimate) == (30, pytest.approx(analysis.result.estimate))


@pytest.mark.parametrize(
    ("keys", "source", "planned"),
    [
        ({}, "fleiss_kappa", "fleiss_kappa"),
        ({"headline": "krippendorff_alpha_nominal"}, "krippendorff_alpha_nominal", "krippendorff_alpha_nominal"),
        ({"headline": "light_kappa"}, "light_kappa", "fleiss_kappa"),
        ({"type": "ordinal"}, "fleiss_kappa_linear", "fleiss_kappa_linear"),
        ({"type": "ordinal", "headline": "gwet_ac2_linear"}, "fleiss_kappa_linear", "gwet_ac2_linear"),
        ({"type": "ordinal", "headline": "gwet_ac2_quadratic"}, "fleiss_kappa", "gwet_ac2_quadratic"),
    ],
)
def test_a_panel_is_drawn_from_the_pilots_coefficient_and_prevalence(asked, pilot, keys, source, planned):
    results = rated(*PANEL, categories=[1, 2, 3], **keys)
    said, kappa = plan(pilot(results))[1], values(results)[source]
    assert_drawn_from(asked[0], kappa, np.array([15, 7, 8]) / 30, 3)
    assert f"if {NAMES[planned]} is {'' if 'gwet' in planned else f'{kappa:.2f}.'}" in said


def test_a_panel_that_agrees_by_prevalence_alone(asked, pilot):
    """Kappa is under 0, so the raters are simulated as independent: 0.9² + 0.1² of their pairs agree."""
    raters = [["y" if n == own else "x" for n in range(10)] for own in range(3)]
    said = plan(pilot(rated(*raters, categories=["x", "y"], headline="brennan_prediger")))[1]
    assert_drawn_from(asked[0], 0, [0.9, 0.1], 3)
    assert f"if the Brennan-Prediger coefficient is {2 * 0.82 - 1:.2f}." in said


def test_a_panel_that_has_no_kappa(asked, pilot):
    said = plan(pilot(rated("x x", "x x", "x x", categories=["x", "y"], headline="brennan_prediger")))[1]
    assert "if the Brennan-Prediger coefficient is 1.00." in said


def test_a_panel_whose_items_have_two_ratings_each(asked, pilot):
    plan(pilot(rated("x y x - - y", "x y - y x -", "- - x y y y", categories=["x", "y"])))
    assert len(asked[0].design.ratings.raters) == 2


def test_the_pilot_is_all_arms_together_in_the_last_round(asked, pilot):
    table = frame(a="x y x y x y x y y", b="y x x y x y x y x", arm="u u v v u u v v v", round="1 1 1 1 2 2 2 2 2")
    keys = {"raters": ["a", "b"], "categories": ["x", "y"], "columns": {"arm": "arm", "round": "round"}}
    assert "if Cohen’s kappa is 0.62." in plan(pilot(interjuge.analyze(table, **keys)))[1]  # (0.8 - 0.48) / 0.52
    assert asked[0].design.ratings.frequency.sum() == 5


@pytest.mark.parametrize(
    ("variables", "option", "said"),
    [
        ("pq", "--variable q", "if Cohen’s kappa is 0.50."),
        ("pq", "", 'p.json: choose a variable with --variable, among "p", "q".'),
        ("q", "", "if Cohen’s kappa is 0.50."),
        ("q", "--variable p", 'p.json: choose a variable with --variable, among "q".'),
    ],
)
def test_the_pilots_variable(asked, pilot, variables, option, said):
    table = frame(p_a="x x y y", p_b="x x y y", q_a="x x y y", q_b="x y y y")
    results = interjuge.analyze(table, raters=["a", "b"], categories=["x", "y"], variables=list(variables))
    assert said in plan(pilot(results) + option)[1]


@pytest.mark.parametrize(
    "results",
    [
        lambda: counted([[5, 5], [5, 5]]),
        lambda: counted([[5, 0], [0, 0]]),
        lambda: rated("1 2 3 4", "2 2 2 2", type="continuous"),
        lambda: rated("1 2 3 4", "4 3 1 2", type="continuous"),
    ],
    ids=["chance", "undefined", "constant", "negative"],
)
def test_a_pilot_that_gives_no_plan(asked, pilot, results):
    status, said = plan(pilot(results()))
    assert (status, said.startswith("p.json: a plan needs categories or scores, and a positive")) == (2, True)


@pytest.mark.parametrize("content", ["title: x", "{}", "[]", json.dumps({"analyses": []})])
def test_a_file_that_is_no_pilot(pilot, content):
    status, said = plan(pilot(content.encode()))
    assert (status, said.startswith("p.json: cannot read this as results.")) == (2, True)


def test_a_pilot_that_is_as_precise_as_the_goal_asks_for_its_own_size(pilot):
    low, high = interjuge.cohen_kappa(TEXTBOOK).limits
    said = plan(pilot(counted(TEXTBOOK)) + f"--width {high - low} --assurance 0.5")[1]
    assert int(said.split()[0]) == pytest.approx(100, abs=6)


def items_for(options):
    return int(plan(options)[1].split()[0].replace(",", ""))


@pytest.mark.parametrize(("icc", "raters", "width"), [(0.7, 2, 0.2), (0.85, 4, 0.02)])
def test_an_icc_takes_about_the_items_of_bonetts_formula(icc, raters, width):
    """Bonett (2002), Stat Med 21:1331-1335. The jackknife's interval is a little wider than his."""
    spread = ((1 - icc) * (1 + (raters - 1) * icc)) ** 2 / (raters * (raters - 1))
    bonett = 8 * 1.96**2 * spread / width**2 + 1
    assert bonett < items_for(f"--icc {icc} --raters {raters} --width {width} --assurance 0.5") < 1.15 * bonett


def test_a_large_study_needs_few_more_items_for_more_assurance():
    said = plan("--icc 0.7 --width 0.02")[1].replace(",", "").split("\n")
    assert 1 < int(said[0].split()[0]) / int(said[3].split()[1]) < 1.05
    assert said[4] == "This takes the scores as normal: skewed ones need more items."


@pytest.mark.parametrize("expected", [EXPECTED + "--width 0.15", "--icc 0.7 --width 0.1"])
def test_clusters_multiply_the_items_by_the_design_effect(expected):
    """Kish: 1 + (4 - 1) × 0.5."""
    alone, said = (
        items_for(f"{expected} --assurance 0.5"),
        plan(f"{expected} --assurance 0.5 --cluster-size 4 --cluster-correlation 0.5")[1],
    )
    items = int(said.split()[0].replace(",", ""))
    assert items / alone == pytest.approx(2.5, rel=0.08)
    assert f"That is {items // 4} clusters of 4 items, with a correlation of 0.50 within each.\n" in said


@pytest.mark.parametrize(
    ("headline", "key"), [("icc_2_1",) * 2, ("icc_3_k",) * 2, ("krippendorff_alpha_interval", "icc_1_1")]
)
def test_a_pilot_of_scores(asked, pilot, headline, key):
    results = rated(*PANEL, type="continuous", headline=headline)
    said, known = plan(pilot(results))[1], values(results)
    assert f"if the intraclass correlation {NAMES[key]} (" in said
    assert f") is {known[headline]:.2f}." in said
    assert asked[0].expected.people.raters == 3
    assert asked[0].expected.people.icc == pytest.approx(known[headline.replace("_k", "_1")])


def test_items_scored_once_add_no_rater_to_a_pilot(asked, pilot):
    plan(pilot(rated("1 2 3 4 5 6 1 2 3 4 5 6", "1 3 3 4 6 6 - - - - - -", type="continuous")))
    assert asked[0].expected.people.raters == 2


@pytest.mark.parametrize("arms", [1, 2])
def test_a_pilots_clusters_are_planned_for(asked, pilot, arms):
    """Ten patients have three lesions each, rated alike: the design effect is that of copies, 3 × 30/27."""
    patients = [n // 3 for n in range(30)]
    columns = {"a": ["xxxxxyyyyy"[n] for n in patients], "b": ["xxxxyyyyyx"[n] for n in patients]}
    table = frame(
        **{name: own * arms for name, own in (columns | {"id": [*range(30)], "patient": patients}).items()},
        arm=[n // 30 for n in range(30 * arms)],
    )
    keys = {"columns": {"item": "id", "cluster": "patient", "arm": "arm"}, "same_items": True}
    said = plan(pilot(interjuge.analyze(table, raters=["a", "b"], categories=["x", "y"], **keys)))[1]
    assert (asked[0].expected.clusters.size, asked[0].expected.clusters.correlation) == (3, 1)
    assert said.endswith("This takes the pilot's estimate, of all arms together, and its design effect as true.\n")


def test_clusters_too_large_to_simulate():
    assert plan("--icc 0.8 --width 0.2 --raters 4 --cluster-size 251 --cluster-correlation 0.1") == (
        2,
        "A cluster would hold 1,004 ratings, and up to 1,000 can be simulated. Plan for smaller clusters.\n",
    )


def test_a_decimal_comma_is_read_as_a_point(asked):
    code, advice = plan("--kappa 0,7 --prevalence 0.3 --width 0,25 --confidence 0,9")
    assert (code, advice) == plan(EXPECTED + "--width 0.25 --confidence 0.9")
    assert (code, "at most 0.25, if Cohen’s kappa is 0.70." in advice) == (0, True)
    assert plan("--kappa 1,2 --prevalence 0.3 --width 0.25")[0] == 2


def test_a_panel_with_too_many_patterns_is_refused():
    with pytest.raises(interjuge.InputError, match="20 raters and 10 categories are too many to simulate"):
        population(0.7, [0.1] * 10, 20)
