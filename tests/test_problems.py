"""The source and the catalogue of problems agree, and each form of blank says what it should."""

import ast
import pickle
import subprocess
import sys
from fnmatch import filter as matching
from string import Formatter

import pytest

from interjuge.core.problem import Place, problem
from interjuge.errors import MOST_SHOWN, InputError, OutputError
from interjuge.language import problems
from interjuge.language.catalogue import messages_in
from interjuge.language.problems import CATALOGUES, worded
from tests.support import ROOT

MESSAGES = {
    f"{path.stem}.{key}": text for path in CATALOGUES.glob("en/*.yaml") for key, text in messages_in(path).items()
}
TREES = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "pipeline").rglob("*.py")}


def spellings(code):
    """What an expression may give, with * for a part that is computed."""
    match code:
        case ast.Constant(value):
            return [value]
        case ast.IfExp(body=first, orelse=second):
            return spellings(first) + spellings(second)
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
    return []


def raised():
    """Where each problem is made, its code, and the names of its facts; or None, if they come as a dictionary."""
    for path, tree in TREES.items():
        prefixes = {"self._say": "common."} if path.match("language/problems.py") else {}
        prefixes["problem"] = ""
        for call in ast.walk(tree):
            name = isinstance(call, ast.Call) and ast.unparse(call.func)
            if (prefix := prefixes.get(name)) is not None:
                facts = {keyword.arg for keyword in call.keywords}
                for code in spellings(call.args[0]):
                    yield f"{path.name}:{call.lineno}", prefix + code, None if None in facts else facts


RAISED = [(where, code, facts) for where, code, facts in raised() if code != "common.*"]


def blanks(code):
    return {name for _, name, _, _ in Formatter().parse(MESSAGES[code]) if name is not None}


def test_every_code_has_a_message():
    assert len(RAISED) > 200
    assert [(where, code) for where, code, _ in RAISED if not matching(MESSAGES, code)] == []


def test_every_blank_is_given_its_fact():
    """A code that is computed must fit one of the messages that it could be."""
    lacking = [
        (where, pattern)
        for where, pattern, facts in RAISED
        if facts is not None and not any(blanks(code) <= facts for code in matching(MESSAGES, pattern))
    ]
    assert lacking == []


def test_no_message_is_unused():
    texts = {node.value for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    used = {code for _, pattern, _ in RAISED for code in matching(MESSAGES, pattern)}
    assert sorted(MESSAGES.keys() - used - texts - {*matching(MESSAGES, "common.nouns.*")}) == []


NONE = problem("common.none")


@pytest.mark.parametrize(
    ("form", "fact", "text"),
    [
        ("", "{a}", "{a}"),
        ("", NONE, "none"),
        ("", Place("a.csv", (3,)), "a.csv, line 3"),
        (",", 1234, "1,234"),
        ("# row|# rows", 1, "1 row"),
        ("# row|# rows", 0, "0 rows"),
        ("# row|# rows", 1200, "1,200 rows"),
        ("quoted", "a\n\x1b", r'"a\n\x1b"'),
        ("quoted", "x" * 60, f'"{"x" * 60}"'),
        ("quoted", "x" * 61, f'"{"x" * 60}..."'),
        ("listed", [], "none"),
        ("listed 2", "ab", '"a", "b"'),
        ("listed 2", "abcde", '"a", "b", and 3 more'),
        ("meant", None, ""),
        ("meant", "oui", ' Did you mean "oui"?'),
        ("after", None, ""),
        ("after", NONE, " none"),
        ("indented", [NONE, NONE], "\n  none\n  none"),
        ("joined", [NONE, "a"], "none, a"),
        ("either", ["a"], "a"),
        ("either", ["a", "b", NONE], "a, b or none"),
    ],
)
def test_forms_of_blanks(form, fact, text):
    assert problems._Blanks().format(f"{{fact:{form}}}", fact=fact) == text


@pytest.mark.parametrize(
    ("place", "text"),
    [
        (None, "none"),
        (Place(), "none"),
        (Place(key="type"), "type: none"),
        (Place("a.xlsx", (2, 3, 1500), "row"), "a.xlsx, rows 2, 3 and 1500: none"),
        (Place("a", (2,), key=problem("common.column", title="B")), 'a, line 2, column "B": none'),
        (Place("a", (2,), others=(Place("b", (4,)),), more=1), "a, line 2; b, line 4 (and 1 more row): none"),
    ],
)
def test_places(place, text):
    assert worded(problem("common.none", place)) == text


@pytest.mark.parametrize("kind", [InputError, OutputError])
def test_errors_pass_between_processes_and_say_each_problem_once(kind):
    found = [problem("common.none", Place("a", (line,))) for line in range(MOST_SHOWN + 2)]
    error = pickle.loads(pickle.dumps(kind(*found, found[0])))
    assert type(error) is kind
    assert error.problems == tuple(map(worded, found))
    assert str(error).split("\n") == [*error.problems[:MOST_SHOWN], "... and 2 more problems."]


def test_a_sound_config_needs_neither_polars_nor_the_catalogue():
    script = """
import sys
from interjuge.config import from_settings
from interjuge.language.problems import _messages
from_settings({"counts": [[1, 2], [3, 4]], "categories": ["a", "b"]}, has_data=False)
from_settings({"counts": [[1, 2], [3, 4]], "categories": ["a", "b"], "language": "fr"}, has_data=False)
sys.exit("polars" in sys.modules or "babel" in sys.modules or _messages.cache_info().currsize)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
