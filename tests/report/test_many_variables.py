"""Many variables, or labels, in one summary. Its figures are worked out again from the plain ratings."""

import re
from random import Random
from statistics import mean, median

import numpy as np
import pytest
from pytest import approx

import interjuge
from interjuge.report.document import Figure, Table
from tests.findings.test_extremes import icc, normal
from tests.report.parts import blocks, captioned, captions, column, headings, lines, of
from tests.support import SHARED, frame, needs_shared, pages, plain, plain_kappa, said, two_readers

NAMES = ["a", "b", "c", "d", "e", "f", "g"]
SIZE = 80


def answers(seed, raters="AB", labels="yn"):
    """Synthetic: each variable has its own prevalence, and more slips than the one before."""
    draws, given = Random(seed), {}
    for step, name in enumerate(NAMES):
        truth = draws.choices(labels, [1 + step, *[4] * (len(labels) - 1)], k=SIZE)
        for rater in raters:
            given[f"{name}_{rater}"] = [draws.choice(labels) if draws.random() < 0.07 * step else x for x in truth]
    return given


def study(given=None, raters="AB", variables=NAMES, **keys):
    given = given or answers(1, raters)
    return interjuge.analyze(
        frame(**given), **{"categories": ["y", "n"]} | keys, raters=list(raters), variables=variables
    )


def shares(first, second):
    observed = mean(a == b for a, b in zip(first, second, strict=True))
    return observed, sum(first.count(label) * second.count(label) for label in set(first)) / len(first) ** 2


@pytest.mark.parametrize("seed", range(3))
def test_the_median_the_range_the_weakest_and_the_pooled_kappa(seed):
    given = answers(seed)
    pairs = {name: (given[f"{name}_A"], given[f"{name}_B"]) for name in NAMES}
    kappas = {name: plain_kappa(*pair) for name, pair in pairs.items()}
    observed, chance = map(mean, zip(*(shares(*pair) for pair in pairs.values()), strict=True))
    pooled, weakest, middle = (observed - chance) / (1 - chance), min(kappas, key=kappas.get), median(kappas.values())
    found = study(given).to_dict()
    assert found["overview"]["coefficients"] == [
        {"coefficient": "cohen_kappa", "n": 7, "median": approx(middle), "weakest": weakest}
        | {"lowest": approx(kappas[weakest]), "highest": 1}
    ]
    assert found["overview"]["pooled"] == [
        {"variables": NAMES, "coefficient": "cohen_kappa", "agreement": approx(observed), "estimate": approx(pooled)}
    ]
    assert plain(found["wording"]["en"]["summary"]) == (
        f"Between two raters, on 80 items and for 7 variables, Cohen’s kappa had a median of {middle:.2f} across 7 "
        f"variables (from {kappas[weakest]:.2f}, for “{weakest}”, to 1.00); pooled over the 7 variables, observed "
        f"agreement was {observed:.1%}, and Cohen’s kappa was {pooled:.2f}."
    )
    text = plain(found["wording"]["en"]["full"])
    assert f"a median of {middle:.2f} across 7 variables (range, {kappas[weakest]:.2f} to 1.00)" in text
    assert f"for “{weakest}”, κ = {kappas[weakest]:.2f} (95% CI" in text
    assert f"and Cohen’s kappa was {pooled:.2f}." in text
    assert f"médiane de {middle:.2f} ".replace(".", ",") in plain(found["wording"]["fr"]["summary"])


def test_pooling_never_counts_a_difference_in_prevalence_as_agreement():
    """Each is at chance level. One table of both would give 0.64."""
    first, second = ["y"] * 90 + ["n"] * 10, (["y"] * 9 + ["n"]) * 10
    other = {"y": "n", "n": "y"}
    given = {"a_A": first, "a_B": second, "b_A": [*map(other.get, first)], "b_B": [*map(other.get, second)]}
    assert study(given, variables=["a", "b"]).to_dict()["overview"]["pooled"][0]["estimate"] == approx(0)


def test_a_variable_with_one_category_has_no_rank_but_counts_in_the_pooled_agreement():
    given = answers(1) | {"a_A": ["n"] * SIZE, "a_B": ["n"] * SIZE}
    results = study(given)
    (spread,), (pooled,) = results.to_dict()["overview"].values()
    assert spread["n"] == 6
    assert pooled["agreement"] == approx(mean(shares(given[f"{x}_A"], given[f"{x}_B"])[0] for x in NAMES))
    assert "The coefficient was undefined for “a”." in results.summary().full
    assert results.summary().summary.endswith("The coefficient was undefined for “a”.")
    assert "all but" not in results.summary().methods


def test_only_variables_with_the_same_categories_and_weights_are_pooled():
    ranked = {"type": "ordinal", "categories": list("xyz")}
    variables = {
        "a": ranked,
        "b": ranked,
        "c": ranked | {"weights": "quadratic"},
        "d": ranked | {"categories": list("xzy")},
    }
    variables |= {"e": {"categories": list("xyz")}, "f": {"categories": list("zyx")}, "g": {"categories": list("xyzw")}}
    found = study(answers(2, labels="xyz"), variables=variables).to_dict()["overview"]
    assert [own["variables"] for own in found["pooled"]] == [["a", "b"], ["e", "f"]]
    assert [own["n"] for own in found["coefficients"]] == [3, 1, 3]


@pytest.mark.parametrize(("most", "others"), [("abcd", "efg"), ("defg", "abc")])
def test_the_sentence_pools_the_largest_set_of_alike_variables_and_the_paragraph_each(most, others):
    given = answers(1)
    variables = {name: {"categories": ["y", "n", *["u"] * (name in others)]} for name in NAMES}
    found, clauses = study(given, variables=variables).summary(), []
    for names in (most, others):
        observed, chance = map(mean, zip(*(shares(given[f"{x}_A"], given[f"{x}_B"]) for x in names), strict=True))
        kappa = (observed - chance) / (1 - chance)
        clauses.append(rf"(?i)pooled over the {len(names)} variables that share [^%]*%, and [^.]* was {kappa:.2f}")
    assert [bool(re.search(own, plain(found.summary))) for own in clauses] == [True, False]
    assert [bool(re.search(own, plain(found.full))) for own in clauses] == [True, True]


def test_one_variable_has_no_overview():
    results = study(variables=["b"])
    assert (results.to_dict()["overview"], results.to_dict()["wording"]) == (None, None)
    assert results.summary().full == results.wording().full


@pytest.mark.parametrize(("count", "sentences"), [(4, 4), (5, 1)])
def test_past_four_variables_there_is_one_summary_and_always_one_methods_paragraph(count, sentences):
    results = study(variables=NAMES[:count])
    assert headings(blocks(results, "Suggested wording")) == ["Short", "Full", "Methods"]
    assert [len(lines(blocks(results, form))) for form in ("Short", "Full")] == [sentences] * 2
    assert sum("Calculations were made" in line for line in lines(blocks(results))) == 1
    assert all(own["wording"]["en"]["full"] for own in results.to_dict()["analyses"])
    assert ("z test" in results.summary().methods) == (sentences > 1)


def test_each_variable_keeps_its_matrix_its_interval_its_scale_and_its_prevalence():
    given = answers(1)
    results = study(given)
    assert (len(of(Table, blocks(results, ""))), len(of(Figure, blocks(results, "")))) == (1, 1)
    summary = of(Table, blocks(results, ""))[0]
    for name, prevalence in zip(NAMES, column(summary, "Prevalence"), strict=True):
        first, second = given[f"{name}_A"], given[f"{name}_B"]
        assert float(prevalence.removesuffix("% (“y”)")) == approx(50 * (first + second).count("y") / SIZE, abs=0.051)
        both = list(zip(first, second, strict=True))
        (matrix,), text = of(Table, blocks(results, name)), " ".join(lines(blocks(results, name)))
        assert [row[1:3] for row in matrix.texts()[:2]] == [[str(both.count((a, b))) for b in "yn"] for a in "yn"]
        assert matrix.caption.startswith(f"{name}. ")
        assert re.match(
            rf"On 80 items, .* κ = {plain_kappa(first, second):.2f} \(95% CI, .*Landis.* of the ratings", text
        )


def test_a_sentence_that_is_true_of_some_variables_says_which():
    given = answers(1, labels="123")
    variables = {name: {"categories": [1, 2, 3]} for name in NAMES[:5]} | {"f": {"type": "continuous"}}
    variables["g"] = {"categories": ["low", "3"], "recode": {1: "low", 2: "low"}}
    text = plain(study(given, variables=variables).summary().methods)
    assert "For “g”, ratings were recoded before analysis: “1” and “2” as “low”." in text
    assert "Cohen’s kappa for the categorical variables and the intraclass correlation" in text
    assert "For the categorical variables, the 95% confidence interval is a score interval" in text
    assert "For “f”, confidence intervals were interpreted on the Koo and Li scale." in text
    assert text.count("No rating was missing.") == 1


def test_missing_ratings_that_differ_by_variable_are_one_sentence():
    given = answers(1)
    for lacking, name in enumerate(NAMES):
        given[f"{name}_A"][:lacking] = "-" * lacking
    texts = study(given).summary()
    assert "Depending on the variable, up to 6 items lacked" in texts.methods
    assert "assessed on 74 to 80 items, for 7 variables" in texts.full
    assert "on 74 to 80 items and for 7 variables" in texts.summary


def test_a_panel_has_one_table_of_raters():
    results = study(raters="ABC")
    (table,) = of(Table, blocks(results, "Raters"))
    for index, row in enumerate(table.texts()):
        kappas = {own.variable.name: own.profiles[index].kappa for own in results.analyses}
        weakest = min(kappas, key=kappas.get)
        assert row[3:6] == [f"{median(kappas.values()):.2f}", f"{kappas[weakest]:.2f}", weakest]


def test_arms_and_rounds_have_one_table_each():
    given = answers(1) | {"arm": ["p", "q"] * 40, "round": ["1"] * 40 + ["2"] * 40}
    results = study(given, columns={"arm": "arm", "round": "round"})

    def kappa(name, rows):
        return plain_kappa(given[f"{name}_A"][rows], given[f"{name}_B"][rows])

    (rounds,), (arms,) = (of(Table, blocks(results, title)) for title in ("Round by round", "Comparison of arms"))
    assert column(rounds, "Round 1") == [f"{kappa(name, slice(40)):.2f}" for name in NAMES]
    gaps = [float(cell.split()[0].replace("−", "-")) for cell in column(arms, "“q” minus “p”")]
    assert gaps == approx(
        [kappa(name, slice(41, None, 2)) - kappa(name, slice(40, None, 2)) for name in NAMES], abs=0.0051
    )


def test_the_tables_against_a_reference_are_joined_and_latex_keeps_each():
    results = study(raters="ABT", reference="T")
    table = captioned(blocks(results, "Raters"), "Each rater against the reference")
    assert column(table, 0) == [cell for name in NAMES for cell in (name, "A", "B")]
    assert table.bold_rows == frozenset(range(0, 21, 3))
    macros = results.render("tex").decode()
    assert [name for name in ("StudyGReferenceTable", "StudyGFull", "StudyOverallSummary") if name not in macros] == []


def labelled(given, **keys):
    sets = {
        who: [";".join(x for x in NAMES if given[f"{x}_{who}"][at] == "y") or "[]" for at in range(SIZE)]
        for who in "AB"
    }
    return interjuge.analyze(frame(**sets), raters=["A", "B"], type="multilabel", categories=NAMES, **keys)


def test_many_labels_are_summarised_and_their_variable_keeps_its_sentences():
    results = labelled(given := answers(1))
    assert headings(blocks(results, "Suggested wording")) == ["Short", "Full", "Methods"]
    assert [line.strip() for line in lines(blocks(results, "Short"))] == [
        plain(results.wording().short),
        plain(results.summary().summary),
    ]
    middle = median(plain_kappa(given[f"{x}_A"], given[f"{x}_B"]) for x in NAMES)
    assert f"Cohen’s kappa had a median of {middle:.2f} across 7 labels" in results.summary().full
    assert "exact set" not in said(results)[0].lower()


def test_a_finding_that_several_results_share_names_them():
    results = study(answers(5), require={"ci_low": 0.65})
    held = [own.variable.name for own in results.analyses if own.result.ci_low < 0.65 < own.result.ci_high]
    (line,) = (line for line in lines(blocks(results, "What to know")) if "includes the required 0.65" in line)
    named = [name for name in NAMES if re.search(rf"(?:^|(?:;|concerns|but) ){name}[;.]", line)]
    assert named == ([name for name in NAMES if name not in held] if "all but" in line else held)


@needs_shared
@pytest.mark.parametrize("language", ["en", "fr"])
def test_twenty_five_variables_take_nine_pages_at_most(tmp_path, language):
    results = interjuge.run(SHARED / "cases/studies/chart-review/study.yaml", tmp_path, "json", language)
    assert len(pages(results.render("pdf"))) <= 9


def both(results):
    return tuple(plain(results.summary(language).full) for language in ("en", "fr"))


def test_raters_who_never_rated_a_variable_are_missing_from_it():
    given = answers(1, "ABC") | {f"{name}_C": ["-"] * SIZE for name in "ab"}
    results = study(given, "ABC", overlap="partial")
    assert "Agreement between three raters (two to three for each variable) was assessed on 80" in both(results)[0]
    assert "trois évaluateurs (deux à trois par variable)" in both(results)[1]
    assert "No rating was missing" not in results.summary().methods
    assert "No rating was missing" not in results.wording("a").methods
    assert "For all but “a” and “b”, no rating was missing." in results.summary().methods


def test_three_codes_that_are_named_differently_are_not_pooled():
    smoking, side = ({"labels": names.split()} for names in ("never former current", "left right both"))
    variables = {"a": smoking, "b": side, "c": smoking, "d": side, "e": None}
    found = study(variables=variables, categories=["y", "n", "m"]).to_dict()["overview"]
    assert [own["variables"] for own in found["pooled"]] == [["a", "c"], ["b", "d"]]


@pytest.mark.parametrize(
    ("third", "named"), [("présent absent", "“présent” and “absent”"), ("présente absente", "“y” and “n”")]
)
def test_two_codes_are_pooled_whatever_they_are_called(third, named):
    variables = {
        name: {"labels": own.split()} for name, own in zip("abc", ["présent absent"] * 2 + [third], strict=True)
    }
    results = study(variables=variables | {key: {"categories": ["y", "n", "m"]} for key in "de"})
    assert results.to_dict()["overview"]["pooled"][0]["variables"] == ["a", "b", "c"]
    assert f"3 variables that share the categories {named}" in plain(results.to_dict()["wording"]["en"]["full"])


def test_the_summary_gives_the_coefficient_without_extreme_items():
    clean = {name: normal(30, 2, seed) for seed, name in enumerate(NAMES[:5])}
    last = {name: [[140, 143]] if name == "b" else [[50, 51]] for name in clean}
    given = {
        f"{name}_{who}": column
        for name, own in clean.items()
        for who, column in zip("AB", np.vstack([own, last[name]]).T, strict=True)
    }
    keys = {"type": "continuous", "range": [0, 1000], "variables": list(clean)}
    english, french = both(interjuge.analyze(frame(**given), raters=["A", "B"], **keys))
    assert f"Without a few extreme items, the coefficient was {icc(clean['b']):.2f} for “b”." in english
    assert f"{icc(clean['b']):.2f} pour « b ».".replace(".", ",", 1) in french


def test_the_summary_gives_the_coefficient_without_lone_ratings():
    """On the 40 items that all rated, pairs agree in 80% of cases, and by chance in 50%."""
    rows = [*["yyy", "nnn"] * 14, *["yyn", "ynn"] * 6]
    given = {
        f"{name}_{who}": [row[at] for row in [*rows, *(["y--"] if name == "c" else rows) * 160][:200]]
        for name in NAMES[:5]
        for at, who in enumerate("ABC")
    }
    english, french = both(study(given, "ABC", NAMES[:5], overlap="partial", lone_ratings="count"))
    assert "Without the items rated once, which count in chance agreement, the coefficient was 0.60 for “c”." in english
    assert "0,60 pour « c »." in french


def test_the_summary_says_that_arms_are_pooled_and_where_they_differ():
    first, second = two_readers(SIZE // 2)
    given = {f"{name}_{who}": own * 2 for name in NAMES for who, own in zip("AB", (first, second), strict=True)}
    given |= {"d_A": ["yes", "no"] * 40, "d_B": ["yes", "no"] * 19 + ["no"] * 2 + ["yes", "yes", "no", "no"] * 10}
    results = study(given | {"arm": ["p"] * 40 + ["q"] * 40}, categories=["yes", "no"], columns={"arm": "arm"})
    english, french = both(results)
    assert "The two arms were pooled." in english
    assert "differed significantly between arms for “d”, with no adjustment for the number of variables." in english
    assert "Les deux bras ont été analysés ensemble." in french
    assert "The coefficient differs between arms for “d”." in said(results)[1]
    assert "Arms were compared with a Wald χ² test" in results.summary().methods
    assert "arms" not in both(study(given, categories=["yes", "no"]))[0]


def test_all_the_labels_together_are_not_ranked_among_the_labels():
    """All have the same coefficient, and the whole has the lowest value."""
    given = {f"{name}_{who}": answers(seed)[f"c_{who}"] for seed, name in enumerate(NAMES) for who in "AB"}
    results = labelled(given, headline="krippendorff_alpha_nominal")
    whole, *labels = (own.result.estimate for own in results.analyses)
    assert whole < min(labels)
    english, weakest = both(results)[0], NAMES[labels.index(min(labels))]
    assert f"median of {median(labels):.3f} across 7 labels (range, {min(labels):.3f} to {max(labels):.3f})" in english
    assert f"The lowest value on that scale was for “{weakest}”" in english
    assert sorted(own["n"] for own in results.to_dict()["overview"]["coefficients"]) == [1, 7]


def test_a_tie_for_the_weakest_is_called_one():
    given = answers(1)
    given |= {f"{name}_{who}": given[f"g_{who}"] for name in "ef" for who in "AB"}
    kappa = plain_kappa(given["g_A"], given["g_B"])
    assert (
        f"The lowest value on that scale was shared by several, among them “e”, κ = {kappa:.2f}"
        in both(study(given))[0]
    )
    assert "shared by several" not in both(study())[0]


def test_a_constant_variable_in_the_pooled_agreement_is_named():
    results = study(answers(1) | {"a_A": ["n"] * SIZE, "a_B": ["n"] * SIZE})
    assert "That agreement includes “a”, where a single category was used." in both(results)[0]
    assert "That agreement includes" not in both(study())[0]


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_only_a_report_with_a_summary_speaks_of_a_pooled_kappa(count):
    text = said(study(variables=NAMES[:count]))[0]
    assert [own in text for own in ("Pooled over", "Kappa was pooled", "De Vries H")] == [count > 4] * 3


def test_the_captions_of_several_variables_name_the_round():
    given = answers(1, "ABC") | {"arm": ["p", "q"] * 40, "round": ["1"] * 40 + ["2"] * 40}
    results = study(given, "ABC", columns={"arm": "arm", "round": "round"})
    found = [own for title in ("", "Comparison of arms", "Raters") for own in captions(blocks(results, title))]
    assert [own.partition(". ")[0] for own in found] == ["Round 2"] * 4


def test_the_conflicts_of_one_variable_beside_scores_say_which():
    given = answers(1, labels="123")
    results = study(given, variables={"c": {"title": "Grade"}, "d": {"type": "continuous"}}, categories=[1, 2, 3])
    count = sum(a != b for a, b in zip(given["c_A"], given["c_B"], strict=True))
    assert f"For the variable “Grade”, there were {count} conflicts" in results.summary().methods
    assert f"Pour la variable « Grade », sur 80 cas, on a relevé {count} " in plain(results.summary("fr").methods)
