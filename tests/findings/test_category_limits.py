"""Both sides of each limit that the manual gives for categories and raters."""

from dataclasses import replace

import pytest

from interjuge.analyses.categories import ByCategory
from interjuge.analyses.raters import Panel, RaterProfile
from interjuge.analyses.reference import Reference
from interjuge.analyses.scores import Ranges
from interjuge.core.estimate import Estimate, Undefined
from interjuge.findings import kinds
from interjuge.findings.minority import minority
from interjuge.findings.weakest import sensitivities
from interjuge.stats.categories import Confusion
from interjuge.stats.extremes import ScoreRange
from tests.findings.staging import THREE, found, scored, sized, trio, valued, with_part
from tests.support import PARADOX, counted, rated


@pytest.mark.parametrize(
    ("table", "estimate", "applies"),
    [
        ([[600, 100], [100, 200]], 0.594, True),
        ([[600, 100], [100, 200]], 0.595, False),
        ([[599, 100], [100, 201]], 0.5, False),
        ([[700, 100], [101, 99]], 0.5, False),
        ([[7000, 1000], [1004, 996]], 0.5, True),
        ([[5996, 1000], [1000, 2004]], 0.5, True),
    ],
)
def test_the_paradox_goes_by_the_figures_as_printed(table, estimate, applies):
    assert bool(found(kinds.PrevalenceParadox, valued(counted(table).analysis(), estimate))) is applies


def test_the_paradox_tells_the_rarest_category_from_the_one_behind_the_disagreement():
    (own,) = found(kinds.PrevalenceParadox, counted([[1, 0, 0], [0, 85, 6], [0, 6, 2]]).analysis())
    assert (own.category, own.rarest, own.minority) == ("2", "1", "3")
    figures = own.share, own.agreement, own.chance, own.rarest_agreement, own.minority_agreement
    assert figures == pytest.approx((0.91, 0.88, 0.91**2 + 0.08**2 + 0.01**2, 1, 0.25))


@pytest.mark.parametrize(
    ("counts", "agreements", "quoted"),
    [
        ((20, 2, 0), (0.5, 0, None), "3"),
        ((20, 2, 20), (0.4, 0, 0.9), "2"),
        ((10, 20, 100), (0, 0.5, 1), "2"),
        ((20, 10, 100), (0.5, 0, 1), "3"),
        ((5, 9, 7), (0.5, 0.5, 0.5), "3"),
        ((0, 9, 7), (None, 1, 1), "4"),
    ],
)
def test_the_category_to_quote(counts, agreements, quoted):
    """Of those no better than the minor ones together, the one that misses most ratings, then the rarer."""
    table = [[count * (i == j) for j in range(4)] for i, count in enumerate((500, *counts))]
    values = [Undefined("unused_category") if x is None else Estimate(x, 9) for x in (0, *agreements)]
    categories = counted(table).analysis().part(ByCategory)
    assert minority(replace(categories, specific=dict(zip("1234", values, strict=True)))) == quoted


@pytest.mark.parametrize(
    ("count", "shares", "applies"),
    [
        (3, (0.1, 0.09), True),
        (2, (0.5, 0.1), False),
        (9, (0.099, 0.09), False),
        (9, (0.4, 0.4, 0.2), False),
        (3, (1,), True),
    ],
)
def test_main_confusion(count, shares, applies):
    reading = counted(THREE).analysis()
    confusions = tuple(Confusion(0, 2, count, share) for share in shares)
    reading = with_part(reading, replace(reading.part(ByCategory), confusions=confusions))
    assert found(kinds.MainConfusion, reading) == [kinds.MainConfusion("1", "3", shares[0])] * applies


def test_two_categories_in_use_have_no_main_confusion():
    reading = counted([[20, 4, 0], [3, 20, 0], [0, 0, 0]]).analysis()
    assert found(kinds.MainConfusion, reading) == []
    assert found(kinds.UnusedCategory, reading) == [kinds.UnusedCategory(("3",))]


def test_rater_bias_goes_by_the_exact_test():
    """Five disagreements one way give p = 2/32, although χ² = 5; six give 2/64."""
    assert found(kinds.RaterBias, counted([[20, 5], [0, 25]]).analysis()) == []
    (bias,) = found(kinds.RaterBias, counted([[20, 0], [6, 24]]).analysis())
    assert (bias.category, bias.rater, bias.other) == ("yes", "B", "A")
    assert (bias.share, bias.other_share, bias.p) == pytest.approx((0.52, 0.4, 2 / 64))


@pytest.mark.parametrize(("p", "applies"), [(0.0499, True), (0.05, False)])
def test_rater_bias_names_the_widest_gap_whichever_rater_it_favours(p, applies):
    reading = counted([[20, 0, 10], [0, 20, 10], [0, 0, 40]]).analysis()
    margins = next(part for part in reading.parts if hasattr(part, "test"))
    reading = with_part(reading, replace(margins, test=replace(margins.test, p=p)))
    assert found(kinds.RaterBias, reading) == [kinds.RaterBias("3", "B", 0.6, "A", 0.4, p)] * applies


@pytest.mark.parametrize(
    ("table", "expected"),
    [([[0, 1], [0, 0]], []), ([[0, 2], [0, 0]], [("A", "yes"), ("B", "no")]), ([[9, 0], [0, 0]], [])],
)
def test_a_constant_rater_takes_two_items_and_a_coefficient(table, expected):
    assert [(own.rater, own.category) for own in found(kinds.ConstantRater, counted(table).analysis())] == expected


@pytest.mark.parametrize(("items", "expected"), [(5, [("C",)]), (4, [])])
def test_a_constant_score_in_a_panel_takes_five_items(items, expected):
    reading = rated("1 2 3 4 5 6", "2 1 3 5 4 7", [3] * items + ["-"] * (6 - items), type="continuous").analysis()
    assert [own.raters for own in found(kinds.ConstantScore, reading)] == expected


def test_a_constant_score_of_two_raters_takes_two_items_and_a_coefficient():
    reading = with_part(scored().analysis(), Ranges((ScoreRange("A", 1, 2, 1.5, 0.5), ScoreRange("B", 3, 3, 3, 0))))
    assert [len(found(kinds.ConstantScore, sized(reading, paired=n, complete=n))) for n in (1, 2)] == [0, 1]
    assert found(kinds.ConstantScore, rated("3 3 3", "3 3 3", type="continuous").analysis()) == []


def judged(*cases):
    """Each case is a rater, their items, their kappa with the reference, and their sensitivities."""
    pair = trio().analysis().pairs[0]
    return Reference(
        tuple(
            replace(pair, raters=("gold", rater), n=n, result=Estimate(kappa, n), sensitivity=own)
            for rater, n, kappa, own in cases
        )
    )


def outlier(whole=0.5, effect=None, reference=(), a=None, **own):
    """Whom a panel of three names, when C is its weakest but for the changes given."""
    profiles = (
        replace(RaterProfile("A", 30, 0.1, kappa=0.6, dissent=-1), **a or {}),
        RaterProfile("B", 30, 0.1, kappa=0.7),
        replace(RaterProfile("C", 30, 0.7, kappa=0.3, dissent=4), **own),
    )
    reading = with_part(valued(trio().analysis(), whole, design_effect=effect), Panel(profiles, ()))
    reading = with_part(reading, judged(*((*case, {}) for case in reference)))
    return [finding.rater for finding in found(kinds.OutlyingRater, reading)]


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"without": 0.53}, True),
        ({"without": 0.529}, False),
        ({"whole": 0.1, "without": 0.21}, True),
        ({"whole": 0.1, "without": 0.2}, False),
        ({"n": 5}, True),
        ({"n": 4}, False),
        ({"a": {"kappa": 0.2}}, False),
        ({"a": {"kappa": 0.3 + 1e-13}}, False),
        ({"a": {"kappa": 0.3001}}, True),
        ({"a": {"kappa": 0.2, "n": 4}}, True),
        ({"a": {"without": 0.8}}, False),
        ({"a": {"without": 0.7 - 1e-13}}, False),
        ({"a": {"without": None}}, True),
        ({"a": {"kappa": 0}, "kappa": 0}, False),
        ({"kappa": 0}, True),
        # One-sided at 5%, z is 2.128 for three raters and 1.960 for two.
        ({"dissent": 2.14}, True),
        ({"dissent": 2.12}, False),
        ({"dissent": 1.97, "a": {"n": 4}}, True),
        ({"dissent": 4.28, "effect": 4}, True),
        ({"dissent": 4.24, "effect": 4}, False),
        ({"reference": [("A", 5, 0.4), ("C", 5, 0.5)]}, False),
        ({"reference": [("A", 5, 0.6), ("C", 5, 0.5)]}, True),
        ({"reference": [("A", 4, 0.4), ("C", 5, 0.5)]}, True),
        ({"reference": [("A", 5, 0.4), ("C", 4, 0.5)]}, True),
    ],
    ids=str,
)
def test_outlying_rater(changes, named):
    assert outlier(**changes) == ["C"] * named


@pytest.mark.parametrize(("sensitivity", "items", "applies"), [(0.7994, 5, True), (0.7995, 5, False), (0.1, 4, False)])
def test_missed_category(sensitivity, items, applies):
    own = {"x": Estimate(0.9, 20), "y": Estimate(sensitivity, items), "z": Undefined("unused_category")}
    reading = with_part(trio().analysis(), judged(("B", 30, 0.5, own)))
    assert found(kinds.MissedCategory, reading) == [kinds.MissedCategory("B", "y", sensitivity, items)] * applies


def test_of_equal_sensitivities_the_one_on_more_items_comes_first():
    own = {"x": Estimate(0.6, 50), "y": Estimate(0.5, 6), "z": Estimate(0.5 + 1e-13, 8)}
    reading = with_part(trio().analysis(), judged(("B", 30, 0.5, own)))
    assert [label for _, label, _ in sensitivities(reading)] == ["z", "y", "x"]
    assert [finding.category for finding in found(kinds.MissedCategory, reading)] == ["z"]


def test_the_paradox_gives_kappas_chance_whatever_the_headline():
    (own,) = found(kinds.PrevalenceParadox, valued(counted(PARADOX, headline="pabak").analysis(), 0.5))
    assert own.chance == pytest.approx(0.95 * 0.93 + 0.05 * 0.07)
