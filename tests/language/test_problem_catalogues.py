"""The French problems have the keys, the blanks and the snippets of the English ones, and their own typography."""

import re
import shutil
from string import Formatter

import pytest
import yaml

from interjuge.core.facets import FACETS
from interjuge.core.problem import Place, problem
from interjuge.language import problems
from interjuge.language.problems import CATALOGUES, worded


def catalogue(language):
    files = (path.stem for path in (CATALOGUES / language).glob("*.yaml"))
    return {f"{file}.{key}": text for file in files for key, text in problems._messages(language, file).items()}


ENGLISH, FRENCH = catalogue("en"), catalogue("fr")
EXAMPLES = {
    "1: oui, 0: non": "1: yes, 0: no",
    "[oui, non]": "[yes, no]",
    "FICHIER": "FILE",
    "[A, B]  sans": "[first, second]  sans",
}
"""What a snippet shows only as an example, and so in French."""


def blanks(text):
    return [(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None]


def snippets(text):
    """Between backticks; and a key with its value, after two spaces."""
    typed = re.findall(r"""(?<=\S  )\w[\w{}]*: (?:\[[^ ]*\]|\[.*?\]|\{\{.*?\}\}+|"[^"]*"|\{\S*\})""", text)
    return {*re.findall("`(.*?)`", text), *typed}


def sample(form):
    if "|" in form or form == "typed" or re.fullmatch(r",|,?\.\d+[ef%]|(\.\d+)?g", form):
        return 1234
    return ["a", "b"] if form.partition(" ")[0] in ("listed", "joined", "either", "after", "indented") else "arm"


def test_the_keys_are_the_same():
    assert FRENCH.keys() == ENGLISH.keys()
    assert {f"common.nouns.{facet.name}" for facet in FACETS} <= FRENCH.keys()


def test_the_blanks_are_the_same():
    def named(messages):
        return {code: {(name, form == "typed") for name, form in blanks(text)} for code, text in messages.items()}

    assert named(FRENCH) == named(ENGLISH)


def test_every_message_formats():
    for code, text in FRENCH.items():
        facts = {name: sample(form) for name, form in reversed(blanks(text))}
        assert problems._Blanks("fr").worded(problem(code, **facts)), code


def test_the_snippets_are_the_same():
    """French also sets off a lone word of the config, or a number to type, which English leaves bare."""
    for code, text in FRENCH.items():
        assert all(own.isascii() for own in snippets(text)), code
        for example, english in EXAMPLES.items():
            text = text.replace(example, english)
        french, english = snippets(text), snippets(ENGLISH[code])
        assert english <= french, code
        assert all(own in ENGLISH[code] and " " not in own for own in french - english), code
        assert {form for own in french for _, form in blanks(own)} <= {"", "typed"}, code


def test_the_typography_is_french():
    for code, text in FRENCH.items():
        prose = re.sub(r"\{\w+:[^{}]*\}", "x", text).replace("'# '", "")
        assert not re.search(r"'| [:;?!%»]|« |[\w»)][;?!»]|«\w", prose), code


@pytest.mark.parametrize(
    ("form", "fact", "text"),
    [
        ("", 1234, "1234"),
        (",", 1234, "1\u202f234"),
        (".2f", 0.7, "0,70"),
        (".0%", 0.8, "80\xa0%"),
        ("# ligne|# lignes", 0, "0 ligne"),
        ("# ligne|# lignes", 1, "1 ligne"),
        ("# ligne|# lignes", 1200, "1\u202f200 lignes"),
        ("quoted", "a : b ?", "«\xa0a : b ?\xa0»"),
        ("listed 1", "ab", "«\xa0a\xa0» et 1 autre"),
        ("typed", "?", '"?"'),
        ("typed", ["a", "b"], '"a", "b"'),
        ("typed", 1234.5, "1234.5"),
        ("noun", "round", "tour"),
        ("nouns", "occasion", "séances"),
        ("nouns", "site", "sites"),
        ("", Place("a", (2, 1500), others=(Place("b", (4,)),)), "a, lignes 2 et 1500\xa0; b, ligne 4"),
    ],
)
def test_forms_of_blanks(form, fact, text):
    assert problems._Blanks("fr").format(f"{{fact:{form}}}", fact=fact) == text


def test_a_snippet_can_be_pasted():
    figures = {"score": 999.5, "count": 1, "lowest": 0.5, "highest": 9.5, "low": 0.5, "high": 1000.5}
    _, missing, _, bounds = (text := worded(problem("rows.code", **figures), "fr")).split("  ")
    assert "le score 999,5 (1 ligne)" in text
    assert yaml.safe_load(f"{missing}\n{bounds}") == {"missing": [999.5], "range": [0.5, 1000.5]}


@pytest.mark.parametrize("damage", ["", "other: x", 'no_goal: "{typo}"', 'no_goal: "{"', '"open: [', None])
def test_a_broken_message_is_said_in_english_and_harms_no_other(damage, tmp_path, monkeypatch):
    plan = shutil.copytree(CATALOGUES, tmp_path / "problems") / "fr" / "plan.yaml"
    plan.unlink() if damage is None else plan.write_text(damage)
    monkeypatch.setattr(problems, "CATALOGUES", tmp_path / "problems")
    problems._messages.cache_clear()
    try:
        assert {worded(problem("plan.no_goal"), language) for language in ("en", "fr")} == {ENGLISH["plan.no_goal"]}
        assert worded(problem("common.none"), "fr") == "néant"
    finally:
        problems._messages.cache_clear()
