"""What each kind of variable computes by default, and what it accepts."""

import pytest

from interjuge import InputError, analyze
from interjuge.core.study import Variable
from interjuge.kinds import KINDS
from interjuge.stats.coefficients import COEFFICIENTS
from tests.support import frame, plain_kappa, rated, values

GRADES = ["1 2 3 1 2 3 1 3", "1 2 3 2 2 3 1 1", "1 3 3 1 2 2 1 3"]
SETS = ["a b a;b [] a b;c", "a b a [] b b;c", "a a a;b [] b c"]
ICCS = "icc_2_1 icc_1_1 icc_3_1 icc_1_k icc_2_k icc_3_k"
MASI, JACCARD = "krippendorff_alpha_masi", "krippendorff_alpha_jaccard"


def of_kind(kind, raters, **keys):
    labels = {"continuous": None, "multilabel": ["a", "b", "c"]}.get(kind, [1, 2, 3])
    return rated(*(SETS if kind == "multilabel" else GRADES)[:raters], type=kind, categories=labels, **keys)


@pytest.mark.parametrize(
    ("kind", "raters", "coefficients"),
    [
        ("nominal", 2, "cohen_kappa pabak percent_agreement gwet_ac1"),
        ("nominal", 3, "fleiss_kappa krippendorff_alpha_nominal brennan_prediger percent_agreement gwet_ac1"),
        (
            "ordinal",
            2,
            "cohen_kappa_linear cohen_kappa cohen_kappa_quadratic pabak percent_agreement gwet_ac1 gwet_ac2_linear",
        ),
        (
            "ordinal",
            3,
            "fleiss_kappa_linear fleiss_kappa krippendorff_alpha_ordinal brennan_prediger percent_agreement gwet_ac1"
            " gwet_ac2_linear",
        ),
        ("continuous", 3, f"{ICCS} krippendorff_alpha_interval"),
        ("multilabel", 2, f"krippendorff_alpha_nominal {MASI} {JACCARD} percent_agreement"),
    ],
)
def test_the_headline_and_the_coefficients_beside_it(kind, raters, coefficients):
    analysis, expected = of_kind(kind, raters).analysis(), coefficients.split()
    assert (analysis.headline, {*analysis.statistics} & {*COEFFICIENTS}) == (expected[0], {*expected})


@pytest.mark.parametrize(("weights", "key"), [("quadratic", "cohen_kappa_linear"), ("none", "cohen_kappa_quadratic")])
def test_two_raters_of_ranks_get_both_weightings(weights, key):
    assert key in values(of_kind("ordinal", 2, weights=weights))


@pytest.mark.parametrize(
    ("kind", "headline", "key"),
    [
        ("ordinal", None, "cohen_kappa_linear"),
        ("ordinal", "fleiss_kappa", "cohen_kappa"),
        ("continuous", "icc_3_k", "icc_2_1"),
        ("multilabel", None, "krippendorff_alpha_nominal"),
    ],
)
def test_what_stands_for_the_headline_between_two_raters(kind, headline, key):
    analysis = of_kind(kind, 3, headline=headline).analysis()
    assert KINDS[kind].for_pairs(analysis.coefficient, analysis.variable).key == key


@pytest.mark.parametrize(("raters", "quotes_alpha"), [(2, False), (3, True)])
def test_the_wording_of_a_panel_quotes_alpha_too(raters, quotes_alpha):
    results = of_kind("nominal", raters, coefficients="krippendorff_alpha_nominal")
    assert ("Krippendorff" in results.wording().full) is quotes_alpha


@pytest.mark.parametrize("arms", [[(3, 4)], [(1, 7)], [(20, 0), (4, 6)], [(20, 0), (1, 1)]])
def test_the_icc_leads_on_every_item_scored_twice(arms):
    """Each arm has so many items with three scores and so many with two; and two with one, which never count."""
    rows = [
        (arm, n, n + 1 + n % 2 if size > 1 else "-", n + 0.5 if size > 2 else "-")
        for arm, (complete, partial) in enumerate(arms)
        for n, size in enumerate([3] * complete + [2] * partial + [1, 1])
    ]
    table = frame(**dict(zip(["site", "A", "B", "C"], zip(*rows, strict=True), strict=True)))
    results = analyze(table, raters=["A", "B", "C"], type="continuous", columns={"arm": "site"})
    assert results.analysis().headline == "icc_2_1"
    assert results.analysis().result.items == sum(map(sum, arms))


def test_each_label_is_a_question_answered_yes_or_no():
    results = of_kind("multilabel", 2, headline="gwet_ac1", coefficients="scott_pi")
    assert [(own.variable.key, own.headline, "scott_pi" in own.statistics) for own in results.analyses] == [
        (None, "krippendorff_alpha_nominal", False),
        *((label, "gwet_ac1", True) for label in "abc"),
    ]
    own = results.analysis("a")
    assert (own.variable.categories, own.matrix.tolist()) == (("yes", "no"), [[2, 1], [0, 3]])
    answers = [["a" in cell for cell in rater.split()] for rater in SETS[:2]]
    assert own.statistics["cohen_kappa"].estimate == pytest.approx(plain_kappa(*answers))


@pytest.mark.parametrize("key", [MASI, JACCARD])
@pytest.mark.parametrize("coefficients", [[MASI, "scott_pi"], "all"])
def test_what_needs_sets_goes_to_the_sets_and_the_rest_to_the_labels(key, coefficients):
    results = of_kind("multilabel", 2, headline=key, coefficients=coefficients)
    found = [(own.headline, MASI in own.statistics, "scott_pi" in own.statistics) for own in results.analyses]
    assert found == [(key, True, False), *[("cohen_kappa", False, True)] * 3]


@pytest.mark.parametrize("kind", ["nominal", "ordinal", "continuous"])
@pytest.mark.parametrize(("setting", "key"), [("headline", MASI), ("coefficients", JACCARD)])
def test_other_kinds_have_no_sets(kind, setting, key):
    with pytest.raises(InputError, match=f"{key} needs a variable of type multilabel"):
        of_kind(kind, 2, **{setting: key})


@pytest.mark.parametrize(
    ("first", "second", "keys", "shown"),
    [
        ("10.0 3", "2.05 3", {"type": "continuous"}, ["10", "2.05"]),
        ("j;b a", "[] a", {"type": "multilabel", "categories": list("abcdefghij")}, ["b, j", "∅"]),
        ("i;b a", "a a", {"type": "multilabel", "categories": list("abcdefghij")}, ["b, i", "a"]),
        ("LOW mid", "High mid", {"categories": ["low", "mid", "high"]}, ["low", "high"]),
    ],
)
def test_a_disputed_rating_is_shown_as_a_person_would_write_it(first, second, keys, shown):
    assert list(rated(first, second, **keys).disagreements().select("A", "B").row(0)) == shown


@pytest.mark.parametrize(
    ("kind", "rating", "other"), [("nominal", "A", "a;b"), ("continuous", "2.5", "a"), ("multilabel", "a;b", "2.5")]
)
def test_what_is_plainly_a_rating(kind, rating, other):
    variable = Variable(KINDS[kind], categories=() if kind == "continuous" else ("a", "b"))
    assert [KINDS[kind].is_rating(text, variable) for text in (rating, other)] == [True, False]


def test_the_decimal_mark_reaches_the_scores():
    results = rated("1,500 2,250 4,125", "1,500 2,250 3,125", type="continuous", decimal="comma")
    assert results.disagreements().select("A", "B").rows() == [("4.125", "3.125")]


@pytest.mark.parametrize(("kind", "size"), [("nominal", (1, 9)), ("multilabel", (4, 0))])
def test_the_questions_and_cells_that_count_towards_the_limits(kind, size):
    assert KINDS[kind].size(Variable(KINDS[kind], categories=("a", "b", "c"))) == size


@pytest.mark.parametrize(
    ("kind", "fitting"),
    [
        ("nominal", "percent_agreement cohen_kappa"),
        ("ordinal", "percent_agreement cohen_kappa cohen_kappa_linear icc_2_1"),
        ("continuous", "icc_2_1"),
        ("multilabel", "percent_agreement cohen_kappa"),
    ],
)
def test_the_coefficients_that_may_be_asked_for(kind, fitting):
    for key in ("percent_agreement", "cohen_kappa", "cohen_kappa_linear", "icc_2_1"):
        if key in fitting.split():
            assert key in of_kind(kind, 2, coefficients=key).analyses[-1].statistics
        else:
            with pytest.raises(InputError, match=f"{key} needs"):
                of_kind(kind, 2, coefficients=key)


@pytest.mark.parametrize(("spellings", "is_free_text"), [(5_000, False), (5_001, True)])
def test_a_column_of_too_many_spellings_is_taken_for_free_text(spellings, is_free_text):
    texts = [f"t{n}" for n in range(spellings)]
    with pytest.raises(InputError) as error:
        rated(texts, texts, categories=["x", "y"])
    assert [found.code == "cells.free_text" for found in error.value.found][:1] == [is_free_text]
