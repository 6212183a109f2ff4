"""Which findings the first page states, and under whose name."""

import pytest

from interjuge.findings import kinds as k
from interjuge.report.sections.points import points
from interjuge.report.writer import Writer
from tests.findings.staging import having, in_arms, textbook, valued
from tests.report.parts import blocks, headings, lines, staged, variables
from tests.support import TEXTBOOK

EXTREME, FEW = k.ExtremeItems(1, "level", 0.5), k.SmallSample(9, ())
EXCLUDED, CONFUSED = k.ExcludedItems(1, 1, 0, 0), k.MainConfusion("yes", "no", 0.5)


def leads(results):
    return [block.lead for block in points(Writer(results), set()) if hasattr(block, "lead")]


def bias(p):
    return k.RaterBias("yes", "A", 0.6, "B", 0.4, p)


def differ(p):
    return k.PairedItemsDiffer(9, "yes", 0.6, 0.4, p)


@pytest.mark.parametrize(
    ("finding", "owners", "expected"),
    [
        (FEW, "*", [""]),
        (FEW, "b", ["b."]),
        (FEW, "*b", ["All arms; b."]),
        (FEW, "abcd", ["a; b; c; d."]),
        (FEW, "abcde", ["5 of the 6 results."]),
        (FEW, "*abcde", ["Every result."]),
        (EXCLUDED, "*abc", [""]),
        (EXCLUDED, "ab", ["a.", "b."]),
        (EXCLUDED, "abc", ["a; b; c."]),
        (k.Inconclusive(0.6, False, 9, True, None), "*abc", [""]),
        (bias(0.001), "*abc", [""]),
        (differ(0.001), "*abc", [""]),
        (EXTREME, "*abc", ["", "a.", "b.", "c."]),
        (EXTREME, "*abcd", ["", "a; b; c; d."]),
        (EXTREME, "abcde", ["5 of the 6 results."]),
        # Among six results, an arm's test must pass 0.05 / 6.
        (bias(0.0083), "a", ["a."]),
        (bias(0.05 / 6), "a", []),
        (bias(0.04), "*", [""]),
        (differ(0.009), "a", []),
        (k.Borderline(), "*a", [""]),
        (k.SpansBands("fair", "moderate"), "*a", []),
        (k.WideInterval(), "*a", []),
        (k.BelowClinicalFloor(), "*", []),
        (k.NoCoefficient("no_shared_items"), "a", ["a."]),
        (CONFUSED, "*a", [""]),
        (k.MissedCategory("A", "no", 0.5, 8), "*a", [""]),
        (k.OutlyingRater("A", 0.9), "*a", [""]),
    ],
    ids=lambda value: getattr(value, "code", None),
)
def test_whose_findings_are_stated_and_under_which_names(finding, owners, expected):
    """A star stands for all arms together."""
    results = staged(in_arms(*[TEXTBOOK] * 5), lambda own: having(own, *[finding] * ((own.arm or "*") in owners)))
    assert leads(results) == expected


def test_a_point_on_the_whole_is_named_after_one_on_an_arm_and_an_arm_is_named_once():
    findings = {"a": (EXTREME, k.Negative(True, False)), None: (FEW,), "b": ()}
    results = staged(in_arms(TEXTBOOK, TEXTBOOK), lambda own: having(own, *findings[own.arm]))
    assert leads(results) == ["a.", "All arms."]
    assert "far from all the others" in lines(blocks(results, "What to know"))[0].partition("is negative")[0]


def test_six_points_at_most_and_the_rest_in_the_details():
    findings = (EXTREME, differ(0.001), k.Borderline(), bias(0.01), FEW, k.FewClusters(3), EXCLUDED, CONFUSED)
    results = staged(textbook(), lambda own: having(own, *findings))
    assert headings(blocks(results, "")) == ["What to know", "What to work on"]
    assert [len(lines(blocks(results, heading))) for heading in headings(blocks(results, ""))] == [6, 1]
    limits = "Limits. Of 100 items, one has no rating. It is left out of the coefficient."
    assert lines(blocks(results, "Results in detail"))[-1] == limits


def test_what_to_work_on_starts_with_the_weakest_variable():
    results = variables(*(having(valued(textbook().analysis(), 0.9 - n / 10), CONFUSED) for n in range(7)))
    assert headings(points(Writer(results), set())) == ["What to work on"]
    assert leads(results) == ["g.", "f.", "e.", "d.", "c.", "b."]


@pytest.mark.parametrize(("finding", "expected"), [(EXCLUDED, ["a.", "b."]), (FEW, ["Every result."])])
def test_two_variables_with_one_finding(finding, expected):
    assert leads(variables(*[having(textbook().analysis(), finding)] * 2)) == expected
