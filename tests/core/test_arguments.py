"""What the Python functions say of a wrong argument, and in which language; and what their results hold."""

import pytest

import interjuge
from interjuge.core.problem import problem
from interjuge.errors import InputError, OutputError, speaking
from tests.findings.staging import in_rounds, textbook
from tests.support import TEXTBOOK, frame, plain, write


def message(call, *arguments, **keys):
    with pytest.raises(InputError) as error:
        call(*arguments, **keys)
    return plain(str(error.value))


def test_a_wrong_choice_is_named_with_those_allowed():
    results, outputs = textbook(), '"pdf", "html", "docx", "tex", "xlsx", "labels", "csv", "json"'
    assert message(results.render, "figures") == f'`output`: found "figures". Give one of {outputs}.'
    for method in (results.wording, results.summary):
        assert message(method, language="de") == '`language`: found "de". Give one of "en", "fr".'


def test_results_fail_in_the_language_of_their_study():
    assert message(textbook(language="fr").analysis, "v", round=2) == (
        "Il n’existe pas d’analyse pour la variable 'v', le bras None et le tour '2'. `analyses` en donne la liste."
    )


def test_results_speak_the_language_of_their_study_unless_told():
    french, english = textbook(language="fr"), textbook()
    assert french.summary() == english.summary("fr") != english.summary() == french.summary("en")
    assert french.wording() == english.wording(language="fr") != english.wording() == french.wording(language="en")


def test_a_round_may_be_given_as_a_number():
    assert in_rounds(3).analysis(round=2).round == "2"


def test_a_wrong_path_is_named_in_the_runs_language(tmp_path):
    config = write(tmp_path, counts=TEXTBOOK, categories=["y", "n"], language="fr")
    assert message(interjuge.run, 3) == "`config` must be a path, and is of type int."
    assert message(interjuge.run, [], language="fr") == "`config` doit être un chemin, et non un objet de type list."
    assert message(interjuge.run, config, 1.5) == "`out` doit être un chemin, et non un objet de type float."
    assert message(interjuge.run, config, 1.5, language="en") == "`out` must be a path, and is of type float."
    assert message(interjuge.run, config, "a\0b").startswith("`out` ")


@pytest.mark.parametrize("kind", [InputError, OutputError])
@pytest.mark.parametrize(("outer", "inner", "language"), [(None, "fr", "fr"), ("en", "fr", "en"), (None, None, None)])
def test_the_outermost_language_that_is_given_wins(kind, outer, inner, language):
    with pytest.raises(kind) as error, speaking(outer), speaking(inner):
        raise kind(problem("common.none"))
    assert error.value.language == language


def test_a_problem_that_comes_again_is_said_and_counted_once():
    error = InputError(*(problem("common.none", str(n % 43)) for n in range(90)))
    assert (len(error.found), len(error.problems)) == (90, 43)
    assert str(error).split("\n")[-2:] == ["39: none", "... and 3 more problems."]


def test_every_coefficient_that_the_data_cannot_have_is_refused_with_its_variable():
    table = frame(**{f"{name}_{rater}": "x y y" for name in "pqr" for rater in "ABC"})
    variables = {"p": {"headline": "cohen_kappa"}, "q": {}, "r": {"coefficients": ["gwet_ac1", "scott_pi"]}}
    with pytest.raises(InputError) as error:
        interjuge.analyze(table, raters=list("ABC"), categories=["x", "y"], variables=variables)
    assert [(own.code, own.place.key.facts, own.facts["key"], own.facts["usual"]) for own in error.value.found] == [
        ("coefficients.unfit", {"name": "p"}, "cohen_kappa", "fleiss_kappa"),
        ("coefficients.unfit", {"name": "r"}, "scott_pi", "fleiss_kappa"),
    ]


@pytest.mark.parametrize("output", ["labels", "xlsx"])
def test_a_run_that_needed_the_ids_does_not_read_its_files_again(tmp_path, output):
    keys = {"ratings": "d.csv", "raters": ["a", "b"], "categories": ["x", "y"], "columns": {"item": "id"}}
    results = interjuge.run(write(tmp_path, {"d.csv": "id,a,b\nP1,x,x\nP2,x,y\n"}, **keys), outputs=output)
    (tmp_path / "d.csv").unlink()
    assert results.labels().select("id", "label").rows() == [("P1", "x"), ("P2", None)]


def test_one_raters_occasions_are_neither_the_reference_nor_given_letters():
    table = frame(id="1 2 3 1 2 3", day="J0 J0 J0 J7 J7 J7", label="x y y x y x", truth="x y y x y y")
    columns = {"item": "id", "occasion": "day", "rating": "label"}
    results = interjuge.analyze(table, columns=columns, categories=["x", "y"], reference={"column": "truth"})
    assert (results.occasions, results.aliases, results.analysis().raters) == (("J0", "J7"), {}, ("J0", "J7"))
