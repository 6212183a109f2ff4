"""What `plan` simulates and says when items come in clusters, with scores and with categories."""

import importlib
import json

import pytest
from click.testing import CliRunner

from interjuge import cli
from interjuge.cli.pilot import from_pilot
from interjuge.stats.plan import Clusters, NormalScores, Plan
from tests.support import TEXTBOOK, counted


@pytest.fixture
def planned(monkeypatch):
    """The lines of the advice, and what was simulated. The answer is 33 items, or 22 for even odds."""
    asked = []

    def items_needed(expected, *_):
        asked.append(expected)
        return [Plan(33, 0.84), Plan(22, 0.52)]

    def plan(options):
        done = CliRunner().invoke(cli.interjuge, ["plan", "--width", "0.3", *options.split()], catch_exceptions=False)
        return done.output.splitlines(), asked.pop() if asked else done.exit_code

    monkeypatch.setattr(importlib.import_module("interjuge.cli.plan"), "items_needed", items_needed)
    return plan


def test_all_the_advice_on_scores_in_clusters(planned):
    lines, expected = planned("--icc 0.85 --raters 3 --cluster-size 2.2 --cluster-correlation 0.4")
    assert lines == [
        "33 items, each rated by 3 raters.",
        "That is 15 clusters of 2.2 items, with a correlation of 0.40 within each.",
        "Goal: a 95% interval with a width of at most 0.3, if the intraclass correlation ICC(2,1)"
        " (two-way random effects, absolute agreement, single rating) is 0.85.",
        "84% of simulated studies of that size reach it.",
        "With 22 items, 52% do.",
        "This takes the scores as normal: skewed ones need more items.",
    ]
    assert (expected.people, expected.clusters) == (NormalScores(0.85, 3), Clusters(2.2, 0.4))


@pytest.mark.parametrize(
    ("size", "correlation", "line"),
    [(1, 0.4, None), (1.64, 0, "That is 20 clusters of 1.6 items, with a correlation of 0.00 within each.")],
)
def test_clusters_of_one_item_are_none_and_those_without_correlation_are_kept(planned, size, correlation, line):
    lines, expected = planned(f"--kappa 0.7 --prevalence 0.3 --cluster-size {size} --cluster-correlation {correlation}")
    assert expected.clusters == (line and Clusters(size, correlation))
    assert lines[1:-3] == ([line] if line else [])


def test_a_pilot_takes_no_size_of_clusters(planned):
    lines, status = planned("--pilot p.json --cluster-size 2")
    assert (lines[0].startswith("--pilot takes the place of"), status) == (True, 2)


def test_a_goal_out_of_reach_gives_both_figures(planned):
    assert planned("--icc 0.6128 --lower 0.75") == (
        ["No number of items gives a lower limit of 0.75 if the coefficient is 0.613. Lower the goal."],
        2,
    )


def test_with_the_same_items_in_several_arms_the_clusters_are_an_arms(tmp_path):
    (own,) = counted(TEXTBOOK).to_dict()["analyses"]

    def analysis(variable, arm, n, design_effect, **more):
        headline = own["statistics"]["cohen_kappa"] | {"n": n, "clusters": 25, "design_effect": design_effect}
        return own | {"variable": variable, "arm": arm, "statistics": {"cohen_kappa": headline}} | more

    analyses = [
        *(analysis("p", arm, n, effect) for arm, n, effect in ((None, 100, 2.5), ("u", 50, 1.25))),
        analysis("q", None, 150, 5, distinct=75),
        *(analysis("q", arm, 75, 1.5) for arm in "uv"),
    ]
    (path := tmp_path / "p.json").write_text(json.dumps({"analyses": analyses}))
    assert [from_pilot(path, variable).clusters for variable in "pq"] == [Clusters(4, 0.5), Clusters(3, 0.25)]
