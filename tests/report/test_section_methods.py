"""The data and methods of studies whose variables, arms or rounds differ in what they need said."""

from dataclasses import replace

import pytest

import interjuge
from interjuge.report.document import Table
from interjuge.report.sections import accounts, methods
from interjuge.report.writer import Writer
from tests.findings.staging import THREE, in_arms, scored, textbook, trio
from tests.report.parts import blocks, captions, lines, of, shown, text, variables
from tests.report.test_methods import accounted
from tests.report.test_section_across import LABELS, SCORES, drawn
from tests.spans import plain as spans
from tests.support import TEXTBOOK, frame, rated, study


def paragraph(results, lead):
    return next((line for line in lines(shown(methods, results)) if line.startswith(lead)), "")


def cited(results):
    return text(methods.references(Writer(results)))


def test_averaged_scores_and_excluded_raters_are_accounted_for():
    rows = frame(id="1 1 1 2 2 2 1 2", who="A A B A B B Z Z", p="1 2 3 4 5 - 7 8", q="2 3 1 5 6 - 7 -")
    keys = {"columns": {"item": "id", "rater": "who"}, "duplicates": "mean", "exclude": ["Z"]}
    assert lines(shown(accounts, interjuge.analyze(rows, variables={"p": SCORES, "q": SCORES}, **keys))) == [
        "Data. Of 8 rows read, 6 were kept. Set aside: 2 from raters outside the study. One rater was excluded, with 3 "
        "ratings. Ratings of each variable: 4 scores after averaging, and 1 blank or marked missing, out of 6 cells. "
        "An item’s repeated scores by one rater were averaged."
    ]


def test_a_frequency_and_a_named_category_are_told():
    rows = frame(A="1 0 maybe", B="1 0 0", n="5 4 2")
    keys = {"categories": [1, 0], "labels": ["present", "absent"], "recode": {"maybe": "0"}}
    results = interjuge.analyze(rows, raters=["A", "B"], columns={"frequency": "n"}, **keys)
    assert lines(shown(accounts, results)) == [
        "Data. Each row stands for as many items as its frequency says. All 3 rows read were kept. Ratings: all 22 "
        "kept, and none blank or marked missing. Ratings were recoded: “maybe” as “absent” (2)."
    ]


def test_an_export_says_what_a_row_is_and_counts_have_no_reference_to_include():
    assert lines(accounted({}, tool="prodigy"))[0].startswith("Data. Each answer in the export counts as a row. All")
    assert lines(shown(accounts, textbook(reference="B"))) == ["Data. The data are a table of counts, for 100 items."]


def test_rows_changed_after_their_round_are_on_the_first_page():
    results = trio()
    results = replace(results, accounts={None: replace(results.accounts[None], left_out={"changed_later": 3})})
    assert lines(blocks(results, "What to know"))[0].startswith("In later exports, 3 rows add or change ratings")


def test_the_hash_of_a_file_is_in_small_print(tmp_path):
    results = study(tmp_path, {"a.csv": "A,B\nx,x\ny,y\n"}, ratings="a.csv", raters=["A", "B"], **LABELS)
    assert [(own.lead, own.style) for own in accounts.provenance(Writer(results))] == [
        ("a.csv", "small"),
        ("", "small"),
    ]


@pytest.mark.parametrize(
    ("keys", "opening"),
    [
        (LABELS, "Fleiss’ kappa needs no rater’s name"),
        ({"type": "multilabel", "categories": ["x", "y"]}, "An item may take several labels."),
    ],
)
def test_the_choice_for_anonymous_raters(keys, opening):
    rows, columns = frame(id="1 1 2 2 3 3", said="x x y y x y"), {"item": "id", "rating": "said"}
    results = interjuge.analyze(rows, raters="anonymous", columns=columns, **keys)
    assert paragraph(results, "Coefficients.").startswith(f"Coefficients. {opening}")


def test_a_headline_of_the_studys_own_has_its_article_and_no_second_opinion():
    said = paragraph(trio(headline="brennan_prediger"), "Coefficients.")
    assert "chooses the Brennan-Prediger coefficient as the main coefficient. In a coincidence matrix" in said
    assert "given beside it" not in paragraph(trio(headline="fleiss_kappa"), "Coefficients.")


def test_the_second_opinion_of_featured_variables_is_explained_though_they_are_in_brief():
    results = drawn({"p": LABELS, "q": LABELS}, "ABC", {"a": 9, "b": 7, "c": 8})
    assert "Krippendorff’s alpha, given beside it" in paragraph(results, "Coefficients.")


def test_the_companions_are_said_to_be_in_the_file_only_if_the_whole_lacks_them():
    said = paragraph(in_arms(*[TEXTBOOK] * 6), "Coefficients.")
    assert ("they go beside kappa" in said, "The results file also has" in said) == (True, False)


def test_each_set_of_weights_names_its_variables_once_whatever_their_arms():
    own, other = ([[1, w, 0], [w, 1, w], [0, w, 1]] for w in (0.5, 0.2))
    shared, alone = (in_arms(THREE, THREE, weights=weights).analysis() for weights in (own, other))
    found = captions(of(Table, shown(methods, variables(*[shared] * 7, alone))))
    assert found[-2:] == ["7 variables. The study’s agreement weights.", "h. The study’s agreement weights."]


@pytest.mark.parametrize(("count", "last"), [(30, "28; 40."), (31, "28; 29.")])
def test_thirty_scores_of_categories_are_listed(count, last):
    keys = {"categories": list(range(count)), "scores": [*range(count - 1), 40], "interval": "wald"}
    results = rated("1 2", "1 2", type="ordinal", **keys)
    assert paragraph(results, "Weights.").endswith(last)


def test_only_what_the_last_round_prints_is_explained_and_cited():
    def change(row):
        return row | {"p": 5, "q": "x"} if row["round"] == 2 else row

    results = drawn({"p": SCORES, "q": LABELS}, "AB", rounds=2, change=change)
    said = paragraph(results, "Intervals and tests.")
    assert [word for word in ("jackknife", "z (or t) test") if word in said] == []
    assert "McHugh" not in cited(results)


def test_what_an_arm_alone_prints_is_explained():
    results = drawn({"p": LABELS}, "AB", {"a": 12, "b": 9})
    whole, *arms = results.analyses
    bare = replace(whole, coefficients={own: replace(x, z=None) for own, x in whole.coefficients.items()})
    assert "z (or t) test" in paragraph(replace(results, analyses=(bare, *arms)), "Intervals and tests.")


def test_one_item_scored_twice_cites_no_error_of_measurement():
    said = cited(rated("1 2 3", "2 - -", **SCORES))
    assert ("Bland" in said, "de Vet" in said) == (False, False)


def test_a_pooled_kappa_is_cited_only_if_there_is_one():
    assert "De Vries" not in cited(variables(*[scored().analysis()] * 5))
    rows = spans.table(*spans.drawn(1))
    one = interjuge.analyze(rows, **spans.KEYS | {"categories": ["x"], "missing": ["y", "z"]})
    assert ("De Vries" in cited(one), "Fleiss JL (1971)" in cited(one)) == (False, True)


def test_differences_are_explained_if_one_variable_is_rated_again_and_a_candidate_is_no_exception_to_none():
    def change(row):
        return row | {"p": "-"} if row["occasion"] == 2 else row

    again = drawn({"p": LABELS, "q": LABELS}, "AB", days=2, change=change)
    assert "(MOVER)" in paragraph(again, "Intervals and tests.")
    labels, scores = (paragraph(drawn({"p": own}, "ABM", candidates=["M"]), "Intervals") for own in (LABELS, SCORES))
    assert [("(MOVER)" in said, "exception" in said) for said in (labels, scores)] == [(False, False), (True, False)]


def test_results_in_brief_cite_no_coefficient_that_they_do_not_print():
    said = cited(variables(*[in_arms(*[TEXTBOOK] * 3, headline="pabak").analysis()] * 2))
    assert [name for name in ("Byrt", "Gwet", "Cohen J (1960)") if name in said] == ["Byrt"]
