"""What the report is to call categories and variables, and texts too long to print."""

import pytest

from tests.config.typed import GRADES, STUDY, WIDE, assert_says, problems, read, short


def both(name):
    return {"en": name, "fr": name}


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("labels: [' a ', {fr: b}, ' ']", {"low": both("a"), "mid": {"fr": "b"}}),
        ("labels: {HIGH: c, low: {en: a, fr: ''}}", {"high": both("c"), "low": {"en": "a"}}),
        ("labels: {low: mid, mid: low}", {"low": both("mid"), "mid": both("low")}),
        ("labels: {low: a} | variables: {p: {categories: [low, top]}}", {}),
        ("labels: {low: a} | variables: {p: {type: continuous}}", {}),
        ("labels: [a, b, c] | variables: [p]", {"low": both("a"), "mid": both("b"), "high": both("c")}),
        ("variables: {p: {labels: [a, '', '']}}", {"low": both("a")}),
    ],
    ids=short,
)
def test_the_names_of_categories(tmp_path, keys, names):
    assert read(tmp_path, GRADES + keys).variables[0].names == names


def test_a_variables_title_is_its_own_and_never_the_reports(tmp_path):
    study = read(tmp_path, STUDY + "title: Knees | variables: {p: {title: {fr: Douleur}}, q: {title: Size}, r: }")
    assert [own.titles for own in study.variables] == [{"fr": "Douleur"}, both("Size"), {}]
    assert read(tmp_path, STUDY + "title: Knees").variables[0].titles == {}


@pytest.mark.parametrize(("typed", "unit"), [("' mm '", "mm"), ("' '", None)])
def test_a_unit_loses_its_spaces(tmp_path, typed, unit):
    assert read(tmp_path, WIDE + f"type: continuous | unit: {typed}").variables[0].unit == unit


def test_the_clusters_have_a_noun_of_their_own(tmp_path):
    study = read(tmp_path, STUDY + "describe: {items: knees, clusters: {fr: malades}, stakes: {en: a fall}}")
    assert [(own.items, own.clusters, own.stakes) for own in study.describe.values()] == [
        ("knees", None, "a fall"),
        (None, "malades", None),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRADES + "labels: [a, b]", "4, labels: expected 3 names, one for each of the `categories`; found 2."),
        (GRADES + "labels: [a, b, c, d]", "4, labels: expected 3 names, one for each of the `categories`; found 4."),
        (
            GRADES + "labels: {hihg: a}",
            '4, labels: "hihg" is not among the `categories` ("low", "mid", "high"). Did you mean "high"?',
        ),
        (GRADES + "labels: {low: high}", '4, labels: the report would call two categories "high".'),
        (
            GRADES + "labels: {low: {en: a, fr: z}, high: {en: b, fr: z}}",
            '4, labels: the report would call two categories "z".',
        ),
        (
            WIDE + "labels: [a, b] | variables: {p: {categories: [x, y]}}",
            "3, labels: a list goes by the order of the categories, which are declared elsewhere.",
        ),
        (
            STUDY + "variables: |   p: {title: T} |   q: {title: T} |   r:",
            '6, variables.q.title: the report would call two variables "T".',
        ),
        (
            STUDY + "variables: |   p: {title: {en: a, fr: T}} |   q: {title: {en: b, fr: T}}",
            '6, variables.q.title: the report would call two variables "T".',
        ),
        (
            STUDY + "variables: |   p: {title: q} |   q:",
            '5, variables.p.title: the report would call two variables "q".',
        ),
    ],
    ids=short,
)
def test_names_that_would_mislead(tmp_path, text, message):
    assert_says(problems(tmp_path, text), [message])


@pytest.mark.parametrize(
    ("keys", "place", "limit"),
    [
        ("candidates: [m, @]", "candidates", 300),
        ("rater_groups: {old: [a, @]}", "rater_groups.old", 300),
        ("rater_groups: {@: a}", "rater_groups." + "z" * 40, 1_000),
        ("occasions: [J0, @]", "occasions." + "z" * 40, 1_000),
        ("variables: {p: {title: @}}", "variables.p.title", 1_000),
        ("variables: {p: {type: continuous, unit: @}}", "variables.p.unit", 1_000),
        ("title: @", "title", 2_000),
        ("describe: {raters: {fr: @}}", "describe.raters", 2_000),
    ],
    ids=short,
)
def test_a_text_at_its_limit_and_past_it(tmp_path, keys, place, limit):
    assert problems(tmp_path, STUDY + keys.replace("@", "z" * limit)) == []
    assert_says(
        problems(tmp_path, STUDY + keys.replace("@", "z" * (limit + 1))),
        [f'4, {place}: "zzz…" has {limit + 1:,} characters; the limit is {limit:,}.'],
    )


def test_a_long_name_among_the_files_of_an_arm(tmp_path):
    text = "categories: [a, b] | pair_by: row | arms: {p: {ratings: {a: study.yaml, @: study.yaml}}}"
    assert_says(problems(tmp_path, text.replace("@", "z" * 301)), ['3, arms.p: "zzz…" has 301 characters'])


def test_a_category_of_spaces_is_the_blank(tmp_path):
    assert read(tmp_path, WIDE + "categories: [x, '  ']").variables[0].categories == ("x", "")
