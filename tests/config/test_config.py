"""Configs as people type them, and every mistake at once with its line."""

import json

import jsonschema
import pytest
import yaml

import interjuge
from interjuge.config import read_config
from interjuge.config.schema import json_schema
from tests.support import CONFIGS

BASE = "counts: [[35, 5], [8, 52]]\ncategories: [yes, no]\n"
FILE = "ratings: study.yaml\ncategories: [a, b]\n"


def read(folder, content):
    (folder / "study.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_config(folder / "study.yaml")


def problems(folder, content):
    with pytest.raises(interjuge.InputError) as error:
        read(folder, content)
    return error.value.problems


def test_scalars_stay_as_typed(tmp_path):
    study = read(tmp_path, "ratings: study.yaml\nraters: [1, on]\ncategories: [yes, no, 01, 1.10, 1.1, null]\n")
    assert study.variables[0].categories == ("yes", "no", "01", "1.10", "1.1", "null")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_as_notepad_saves_it(tmp_path, encoding):
    text = (
        BASE
        + "Title:\xa0Étude préliminaire\nLanguage: FR\nconfidence: 90 %\n"
        + "require:\n\testimate: 0,6\n\tagreement: 80\nreference:\n"
    )
    study = read(tmp_path, text.replace("\n", "\r\n").encode(encoding))
    assert (study.titles["fr"], study.language, study.confidence) == ("Étude préliminaire", "fr", 0.9)
    assert study.require == {"estimate": 0.6, "agreement": 0.8}


def test_every_problem_at_once(tmp_path):
    found = problems(
        tmp_path,
        "ratings: nowhere.csv\nraters: [a, a, b]\ncategries: [x, y]\ninterval: exact\ncolumns: {itme: id}\n",
    )
    assert [problem.split(":")[0] for problem in found] == [
        f"study.yaml, line {line}, {key}"
        for line, key in enumerate(("ratings", "raters", "categries", "interval", "columns.itme"), 1)
    ]
    assert 'Did you mean "categories"?' in found[2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BASE + "categories: [a, b]", 'line 3: "categories" is already set on line 2'),
        (BASE + "title: Study: one", "line 3"),
        (BASE + "item: id", "belongs under `columns`"),
        (BASE + "weights: linear", "Add `type: ordinal`"),
        (BASE + "weights: [[1, 0.5], [0, 1]]", "symmetric"),
        (BASE + "type: ordinal\nscores: [1, 1]", "rising or falling"),
        (BASE + "recode: {maybe: yess}", 'Did you mean "yes"'),
        (BASE + "missing: [no]", "also a category"),
        (BASE + "headline: icc_2_1", "ordinal or continuous"),
        (BASE + "confidence: 5", "from 0.5 to 0.9999"),
        (BASE + "require: {estimate: 60}", "Use a proportion"),
        (BASE + "scale: {only: 0}", "2 to 12 bands"),
        (BASE + "category_set: pain", "not among the `category_sets`"),
        (BASE + "encoding: klingon", "not a text encoding"),
        (BASE + "same_items: true", "`counts` have no ids"),
        ("counts: [[1, 2], [3, -4]]\ncategories: [a, b]", "whole number of items"),
        ("counts: [[1, 2], [3, 4]]\ncategories: [a, b, c]", "2 rows, but 3 `categories`"),
        ("counts: [[1, 2], [3, 4]]\ncategories: a, b", "in brackets"),
        ("categories: [a, b]", "no data"),
        ("ratings: *.csv", "quotes"),
        ("ratings: {a: []}\ncategories: [a, b]", "expected a file"),
        (FILE, "no raters"),
        (FILE + "columns: {rater: who}", "needs `columns.item`"),
        ("ratings: {a: study.yaml, b: study.yaml}\ncategories: [a, b]", "pair_by: row"),
        ("a: " + "[" * 200, "nested more than"),
        ("a: " + "[" * 50_000, "line 1"),
        (
            "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "300,000 values",
        ),
        ("# " + "x" * 10**6, "too large for a config"),
        (f"ratings: study.yaml\nraters: [a, b]\ncategories: {list(range(1001))}", "the limit is 1,000"),
    ],
    ids=lambda value: value[-30:],
)
def test_mistakes(tmp_path, text, message):
    assert message in "\n".join(problems(tmp_path, text))


def test_variables_take_their_own_keys_then_their_sets_then_the_top_level(tmp_path):
    text = """
ratings: study.yaml
raters: [a, b]
categories: [low, mid, high]
type: ordinal
missing: ["?"]
category_sets: {colours: {categories: [red, green, blue]}}
variables: {grade: {weights: quadratic}, colour: {category_set: colours}, size: {type: continuous}}
"""
    found = [(v.type, v.weighting, len(v.categories), v.missing) for v in read(tmp_path, text).variables]
    assert found == [
        ("ordinal", "quadratic", 3, ("?",)),
        ("nominal", None, 3, ("?",)),
        ("continuous", None, 0, ("?",)),
    ]


def test_a_coefficient_that_the_raters_rule_out():
    with pytest.raises(interjuge.InputError, match="at most 2 raters, and there are 5"):
        interjuge.analyze(
            ratings=str(CONFIGS.parent / "sample_data/synthetic_slides.csv"),
            columns={"item": "slide", "rater": "pathologist"},
            categories=["absent", "mild", "moderate", "severe"],
            headline="cohen_kappa",
        )


@pytest.mark.parametrize("config", sorted(CONFIGS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_schema_accepts_the_examples_and_not_a_typo(config):
    content = json.loads(json.dumps(yaml.safe_load(config.read_text("utf-8"))))
    validator = jsonschema.Draft202012Validator(json_schema())
    assert validator.is_valid(content)
    assert not validator.is_valid(content | {"intervall": "score"})


def test_other_categories_do_not_inherit_the_scores(tmp_path):
    text = "ratings: study.yaml\nraters: [a, b]\ncategories: [low, mid, high]\ntype: ordinal\nscores: [0, 1, 5]\n"
    text += "variables: {grade: {weights: quadratic}, size: {type: ordinal, categories: [s, m, l]}}"
    assert [variable.scores for variable in read(tmp_path, text).variables] == [(0, 1, 5), (1, 2, 3)]


@pytest.mark.parametrize("least", [-0.1, 8, 101])
def test_a_required_agreement_that_is_no_share(tmp_path, least):
    assert "Use a proportion" in problems(tmp_path, BASE + f"require: {{agreement: {least}}}")[0]


def test_a_range_of_one_score(tmp_path):
    text = "ratings: study.yaml\nraters: [a, b]\ntype: continuous\nrange: [5, 5]"
    assert "the lowest possible score, then" in problems(tmp_path, text)[0]


def test_a_variables_own_set_wins_over_the_top_levels(tmp_path):
    text = "ratings: study.yaml\nraters: [a, b]\ncategory_sets: {p: {categories: [x, y]}, q: {categories: [u, v]}}\n"
    text += "category_set: p\nvariables: {first: {missing: ['?']}, second: {category_set: q}}"
    assert [variable.categories for variable in read(tmp_path, text).variables] == [("x", "y"), ("u", "v")]
