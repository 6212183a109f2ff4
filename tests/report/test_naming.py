"""Each thing says what it is: categories, coefficients, tables, tests and sources."""

import re

import pytest

import interjuge
from interjuge.language.phrasebook import bibliography
from interjuge.report.document import Figure, Table
from tests.report.parts import blocks, captioned, captions, column, of
from tests.support import DOCTORS, PARADOX, TEXTBOOK, counted, frame, plain, rated, refusal, said, study, two_readers

CODES = {"categories": [71, 72]}
TWO_VARIABLES = {"d.csv": "a_A,a_B,b_A,b_B\n1,1,0,0\n0,0,1,1\n1,0,1,0\n"}
OF_TWO = {"ratings": "d.csv", "raters": ["A", "B"], "categories": [1, 0]}
NEAR_DIAGONAL = [
    [8, 1, 0, 0, 0, 0],
    [1, 8, 1, 0, 0, 0],
    [0, 1, 8, 1, 0, 0],
    [0, 0, 1, 8, 1, 0],
    [0, 0, 0, 1, 8, 1],
    [0, 0, 0, 0, 1, 8],
]


@pytest.mark.parametrize("labels", [{71: "ill", 72: "well"}, {"72.0": "well", "71": "ill"}, ["ill", "well"]])
def test_no_code_is_left_in_the_report(labels):
    results = counted(PARADOX, **CODES, labels=labels, reference="B")
    assert not re.search(r"“7[12]”| 7[12] \d", said(results)[0])
    assert column(next(table for table in of(Table, blocks(results)) if table.is_matrix), 0) == ["ill", "well", "Total"]
    assert "the rare category “well”" in results.wording().short
    assert results.to_dict()["analyses"][0]["categories"] == ["71", "72"]


def test_a_label_is_in_the_reports_language_or_else_in_any():
    results = counted(PARADOX, **CODES, labels={71: {"en": "ill", "fr": "malade"}, 72: {"en": "well"}})
    text = plain(results.wording(language="fr").short)
    assert ("« malade »" in text, "« well »" in text) == (True, True)


def test_labels_go_with_the_categories_that_they_name():
    given = frame(a_A="1 0 1", a_B="1 0 0", b_A="1 2 1", b_B="1 2 2")
    keys = {"categories": [1, 0], "labels": {1: "yes", 0: "no"}, "variables": {"a": None, "b": {"categories": [1, 2]}}}
    matrices = [
        table for table in of(Table, blocks(interjuge.analyze(given, raters=["A", "B"], **keys))) if table.is_matrix
    ]
    assert [column(table, 0)[:2] for table in matrices] == [["yes", "no"], ["1", "2"]]


def test_the_labels_of_a_set_are_named_too():
    results = rated("1;2 1 2", "1 1 2", type="multilabel", categories=[1, 2], labels={2: "cost"})
    assert "For the label “cost”" in results.wording("2").short


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"labels": {"73": "x"}}, '"73" is not among the `categories`'),
        ({"labels": ["x"]}, "expected 2 names"),
        ({"labels": ["x", "x"]}, 'two categories "x"'),
        ({"labels": {"71": "72"}}, 'two categories "72"'),
        ({"labels": [{"en": "x", "fr": "z"}, {"en": "y", "fr": "z"}]}, 'two categories "z"'),
        ({"labels": "x"}, "what the report calls each category"),
    ],
)
def test_labels_that_would_mislead(tmp_path, keys, message):
    assert message in refusal(tmp_path, counts=TEXTBOOK, **CODES, **keys)


@pytest.mark.parametrize(
    ("weights", "symbol"), [("none", "κ"), ("linear", "κ (linear)"), ("quadratic", "κ (quadratic)")]
)
def test_each_weighting_has_its_own_heading(weights, symbol):
    results = counted(DOCTORS, type="ordinal", weights=weights)
    assert symbol in map(plain, of(Table, blocks(results))[0].header)
    assert f", {symbol} = " in plain(results.wording().full)


def test_beside_a_weighted_kappa_stands_a_weighted_ac():
    results = counted([[80, 3, 1], [3, 5, 1], [1, 2, 4]], type="ordinal")
    names = column(captioned(blocks(results), "Coefficients and"), 0)
    assert names[:2] == ["Cohen’s kappa with linear weights", "Gwet’s AC2 with linear weights"]
    assert {"Gwet’s AC1, unweighted", "PABAK, unweighted"} < set(names)
    value = results.analysis().statistics["gwet_ac2_linear"].estimate
    assert f"With the same weights, Gwet’s AC2 is {value:.2f}." in said(results)[0]
    assert "AC1 is" not in said(results)[0]


def test_every_caption_names_its_variable_and_its_arm():
    first, second = two_readers()
    given = {
        f"{name}_{who}": own for name in "xz" for who, own in zip("ABC", (first, second, first[::-1]), strict=True)
    }
    keys = {"raters": list("ABC"), "categories": ["yes", "no"], "variables": {"x": {"title": "Pain"}, "z": None}}
    results = interjuge.analyze(frame(**given, arm=["p", "q"] * 20), columns={"arm": "arm"}, **keys)
    for place in ("Pain, all arms", "Pain, p", "z, q"):
        assert [own.partition(". ")[0] for own in captions(blocks(results, place))] == [place] * 4
    assert {own.partition(". ")[0] for own in captions(blocks(results, "Raters"))} == {"Pain, all arms", "z, all arms"}
    assert "counts ratings, not items" in captions(blocks(results, "z, q"))[0]


def test_raters_who_are_numbered_are_called_raters():
    matrix = next(table for table in of(Table, blocks(counted(TEXTBOOK, raters=[1, 2]))) if table.is_matrix)
    assert (matrix.header[0], matrix.over) == ("Rater 1", "Rater 2")


@pytest.mark.parametrize(("describe", "words"), [({}, "10 groups (by “ward”)"), ({"clusters": "wards"}, "10 wards")])
def test_clusters_are_plain_words(describe, words):
    first, second = two_readers()
    given = frame(A=first, B=second, ward=[at // 4 for at in range(40)])
    results = interjuge.analyze(
        given, raters=["A", "B"], categories=["yes", "no"], columns={"cluster": "ward"}, describe=describe
    )
    assert f"within {words}" in results.wording().methods
    assert f"from only {words}" in said(results)[1]
    assert "t test against chance agreement, adjusted" in results.wording().methods
    assert "clusters" not in said(results)[0]


@pytest.mark.parametrize(("least", "is_advised"), [(0.65, True), (0.72, False)])
def test_only_a_number_of_items_that_could_be_rated_is_advised(least, is_advised):
    assert (
        "more items would give an even chance" in said(counted(TEXTBOOK, require={"ci_low": least}))[0]
    ) == is_advised


def test_a_score_interval_far_wider_than_walds_is_pasted_with_both():
    results = counted(NEAR_DIAGONAL, type="ordinal", weights="quadratic")
    value = results.analysis().result
    wald = f"{value.wald_low:.2f} to {value.wald_high:.2f}"
    assert value.ci_low < 0.8 < 0.9 < value.wald_low
    assert f"Wald interval, {wald}, because it allows for large disagreements" in results.wording().full
    assert wald.replace(".", ",").replace("to", "à") in results.wording(language="fr").full
    assert "Wald" not in counted(TEXTBOOK).wording().full


@pytest.mark.parametrize(
    ("results", "tests"),
    [
        (lambda: counted(TEXTBOOK), ["z test"]),
        (lambda: counted(TEXTBOOK, headline="pabak"), []),
        (lambda: counted(TEXTBOOK, counts=None, arms={"p": TEXTBOOK, "q": PARADOX}), ["z test", "χ² test"]),
        (lambda: rated("1 2 4 7 9", "1 3 4 6 9", "2 2 5 7 8", type="continuous"), ["F test"]),
        (lambda: rated("1 2 4 7 9", "1 3 4 6 9", type="continuous"), ["t test", "F test"]),
    ],
)
def test_the_methods_name_each_test(results, tests):
    texts = results().wording()
    assert re.findall(r"\S+ test\b", texts.methods) == tests
    assert bool(re.search(r"\bp\W[<=]", texts.full)) == bool(tests)


@pytest.mark.parametrize(
    ("describe", "left"),
    [
        ({}, "independence, and blinding"),
        ({"blinded": True}, "and independence"),
        ({"blinded": False}, "and independence"),
        ({"independent": False}, "instrument and blinding"),
    ],
)
def test_the_checklist_asks_only_for_what_the_config_did_not_say(describe, left):
    table = captioned(blocks(counted(TEXTBOOK, describe=describe)), "What the guidelines")
    assert column(table, "Only the author can add")[2].endswith(left)


def test_every_article_has_its_doi():
    lacking = [source.split()[0] for source in bibliography() if not re.search(r" doi:10\.\d{4,5}/\S+$", source)]
    books = ["Altman", "Efron", "Fleiss", "Krippendorff"]
    assert sorted(lacking) == sorted([*books, "Eliasziw", "Passonneau"])


def test_a_report_on_scores_speaks_of_reliability():
    results = rated("1 2 4 7 9", "1 3 4 6 9", type="continuous")
    french = said(results, "fr")[0]
    assert french.startswith("Fiabilité interjuge")
    assert not re.search("(?i)accord observé|fidélité|contre le reste", french)
    assert "Inter-rater reliability was measured" in results.wording().methods


def test_every_figure_has_its_figures_in_words():
    forest, bars = of(Figure, blocks(counted(TEXTBOOK)))
    assert plain(forest.alternative).endswith("All items: 0.73 (0.57 to 0.84).")
    assert bars.alternative.endswith("Observed agreement: 87.0%; Expected by chance: 51.4%; κ: 0.73.")


@pytest.mark.parametrize(
    ("first", "second", "title"),
    [("Pain", "Pain", "Pain"), ("b", None, "b"), ({"en": "Pain", "fr": "Mal"}, {"en": "Ache", "fr": "Mal"}, "Mal")],
)
def test_two_variables_with_one_title_are_refused(tmp_path, first, second, title):
    variables = {"a": {"title": first}, "b": {"title": second} if second else {}}
    assert f'would call two variables "{title}"' in refusal(tmp_path, TWO_VARIABLES, **OF_TWO, variables=variables)


def test_a_list_of_labels_is_refused_where_a_variable_has_its_own_categories(tmp_path):
    keys = {"ratings": "d.csv", "raters": ["A", "B"], "labels": ["present", "absent"]}
    variables = {"a": {"categories": [1, 0]}, "b": {"categories": [0, 1]}}
    message = refusal(tmp_path, TWO_VARIABLES, **keys, variables=variables)
    assert "a list goes by the order of the categories, which are declared elsewhere" in message
    beside = study(tmp_path, TWO_VARIABLES, **keys, categories=[1, 0], variables=variables | {"a": {}})
    matrices = [table for table in of(Table, blocks(beside)) if table.is_matrix]
    assert [column(table, 0)[:2] for table in matrices] == [["present", "absent"], ["0", "1"]]


def test_stuart_maxwells_p_is_not_that_of_one_category():
    three, two = counted([[30, 15, 5], [1, 20, 4], [1, 2, 20]]), counted([[30, 15], [1, 20]])
    assert re.search(r", and over all the categories the difference is significant \(p [<=]", said(three)[0])
    assert "toutes catégories réunies, la différence est significative" in said(three, "fr")[0]
    assert ("a significant difference" in said(three)[0], "a significant difference" in said(two)[0]) == (False, True)


@pytest.mark.parametrize(("columns", "letter"), [({}, "z"), ({"cluster": "ward"}, "t")])
def test_the_statistic_has_the_letter_of_its_test(columns, letter):
    first, second = two_readers()
    given = frame(A=first, B=second, ward=[at // 4 for at in range(40)])
    results = interjuge.analyze(given, raters=["A", "B"], categories=["yes", "no"], columns=columns)
    assert re.findall(r"\b([zt]) = \d", said(results)[0]) == [letter]
