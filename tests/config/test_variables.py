"""What a variable makes of its keys, and where a mistake in them is placed."""

import pytest

from interjuge.core.scales import SCALES, Scale
from tests.config.typed import GRADES, STUDY, WIDE, assert_says, problems, read, short

ORDINAL = GRADES + "type: ordinal | "
SCORES = WIDE + "type: continuous | "
SETS = GRADES + "type: multilabel | "
HALVES = ((1, 0.5, 0), (0.5, 1, 0.5), (0, 0.5, 1))
PLAIN = {
    **dict.fromkeys(["name", "key", "weighting", "weights", "range", "rating", "headline", "scale"]),
    **{"type": "nominal", "missing": (), "no_label": (), "recode": {}, "coefficients": ()},
}


def bands(count):
    return str({f"b{n}": n / 20 for n in range(count)})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GRADES, PLAIN | {"categories": ("low", "mid", "high")}),
        (GRADES + "weights: none", {"weighting": None}),
        (ORDINAL, {"weighting": "linear", "weights": None, "scores": (1, 2, 3), "values": (1, 2, 3)}),
        (ORDINAL + "weights: none", {"weighting": None}),
        (ORDINAL + "scores: [5, 1, 0]", {"scores": (5, 1, 0), "values": (5, 1, 0)}),
        (WIDE + "type: ordinal | categories: [0, '2,5', 9]", {"scores": (1, 2, 3), "values": (0, 2.5, 9)}),
        (WIDE + "type: ordinal | categories: [0, 2, 9] | scores: [1, 4, 5]", {"values": (1, 4, 5)}),
        (WIDE + "type: ordinal | categories: [0, 2, more]", {"values": (1, 2, 3)}),
        (WIDE + "type: ordinal | categories: [0, 1.1, 1.10]", {"values": (1, 2, 3)}),
        (GRADES + "weights: [[1, .5, 0], [.5, 1, .5], [0, .5, 1]]", {"weighting": "custom", "weights": HALVES}),
        (ORDINAL + "weights: [[0, 2, 4], [2, 0, 2], [4, 2, 0]]", {"weighting": "custom", "weights": HALVES}),
        (STUDY + "weights: [[0, 0.5], [0.5, 0]]", {"weights": ((1, 0), (0, 1))}),
        (STUDY + "weights: [[1, 0.99], [0.99, 1]]", {"weights": ((1, 0.99), (0.99, 1))}),
        (SCORES + "range: [-1, 0] | missing: 999", {"range": (-1, 0), "missing": ("999",), "categories": ()}),
        (SCORES + "recode: {none: 0} | require: {ci_low: 0.5}", {"recode": {"none": "0"}}),
        (GRADES + "recode: {lo: LOW, hi: high}", {"recode": {"lo": "low", "hi": "high"}}),
        (SETS + "no_label: [none] | headline: cohen_kappa", {"no_label": ("none",), "headline": "cohen_kappa"}),
        (WIDE + "type: multilabel | categories: cost", {"categories": ("cost",)}),
        (GRADES + "coefficients: [gwet_ac1, pabak]", {"coefficients": ("gwet_ac1", "pabak")}),
        (GRADES + "coefficients: gwet_ac1, all", {"coefficients": "all"}),
        (GRADES + "scale: Koo Li", {"scale": SCALES["koo_li"]}),
        (GRADES + "scale: {top: 1, rest: -1}", {"scale": Scale("custom", ("rest", "top"), (1,))}),
        (GRADES + "columns: {rating: '{rater}_x'}", {"rating": "{rater}_x"}),
        (GRADES + "columns: {rating: '{rater}'} | variables: {p: {rating: 'p{rater}'}}", {"rating": "p{rater}"}),
        (
            STUDY
            + "recode: {y: yes} | missing: '?' | columns: {rating: {No: '{rater}0', y: '{rater}1', '?': '{rater}'}}",
            {"rating": {"No": "{rater}0", "y": "{rater}1", "?": "{rater}"}},
        ),
        (
            GRADES + "missing: a | recode: {x: low} | no_label: a | type: multilabel | category_set: s"
            " | category_sets: {s: {missing: b, no_label: c}} | variables: {p: {no_label: d}}",
            {"key": "p", "recode": {"x": "low"}, "missing": ("b",), "no_label": ("d",)},
        ),
        (ORDINAL + "weights: quadratic | variables: {p: {type: ordinal}}", {"weighting": "quadratic"}),
        (ORDINAL + "weights: quadratic | variables: {p: {type: nominal}}", {"weighting": None}),
        (ORDINAL + "weights: none | variables: {p: {type: ordinal, categories: [a, b]}}", {"weighting": "linear"}),
        (WIDE + "type: ordinal | variables: {p: {categories: [a, b]}}", {"type": "ordinal"}),
        (WIDE + "range: [0, 9] | variables: {p: {categories: [a, b]}}", {"range": None}),
        (WIDE + "range: [0, 9] | variables: {p: {type: continuous}}", {"range": (0, 9)}),
    ],
    ids=short,
)
def test_what_the_keys_give(tmp_path, text, expected):
    (variable,) = read(tmp_path, text).variables
    assert {name: getattr(variable, name) for name in expected} == expected


WRONG_WEIGHTS = (
    *("[[0, 0], [0, 0]]", "[[1, 1], [1, 1]]", "[[1, 0], [0, 0.5]]", "[[1, -0.1], [-0.1, 1]]", "[[0, -1], [-1, 0]]"),
    *("[[1, 0], [1.1, 1]]", "[[0, 1], [1, 1]]"),
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WIDE, "`categories` must list…at least 2…(found none). For measurements, set `type: continuous` instead."),
        (WIDE + "categories: a", '3, categories: `categories` must list…at least 2…(found "a").'),
        (WIDE + "type: multilabel", "`categories` must list…at least 1,"),
        (WIDE + "type: ordinal | scores: [1, 2]", "`categories` must list"),
        (WIDE + "weights: [[1, 0], [0, 1]]", "`categories` must list"),
        (WIDE + "variables: |   p: {categories: [a, b]} |   q:", "5, variables.q: `categories` must list"),
        (WIDE + "categories: [a, b, ' a']", '3, categories: "a" is listed twice.'),
        (WIDE + "categories: [a, b, ' '] | type: multilabel", '3, categories: "" is empty.'),
        (GRADES + "range: [3, 1]", "4, range: this key needs `type: continuous`. The `categories` already say"),
        (GRADES + "range: [1, 3] | variables: [p]", "4, range: this key needs"),
        (GRADES + "variables: {p: {type: ordinal, range: [1, 3]}}", "4, variables.p.range: this key needs"),
        (GRADES + "no_label: x", "4, no_label: this key needs `type: multilabel` or `type: spans`."),
        (GRADES + "scores: [1, 2, 3]", "4, scores: this needs ordered categories. Add `type: ordinal`."),
        (GRADES + "scores: [1, 2, 3] | weights: quadratic", "5, weights: this needs ordered categories."),
        (SETS + "weights: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]", "5, weights: this needs ordered categories."),
        (SCORES + "categories: [a, a]", "4, categories: continuous scores have none…or set `type: ordinal`."),
        (SCORES + "weights: [[1, 0], [0, 1]]", "4, weights: continuous scores have none."),
        *((SCORES + f"range: {own}", "4, range: expected the lowest") for own in ("[]", "[1]", "[1, 2, 3]", "[2, 1]")),
        *(
            (ORDINAL + f"scores: {own}", "5, scores: expected 3 values")
            for own in ("[1, 2]", "[1, 2, 3, 4]", "[1, 1, 1]", "[1, 3, 2]")
        ),
        (GRADES + "missing: ['?', mid]", '4, missing: "mid" is also a category.'),
        (SETS + "no_label: low", '5, no_label: "low" is also a category.'),
        (GRADES + "recode: {a: 1}", '4, recode: "1" is not among the `categories` ("low", "mid", "high"). To drop'),
        (SCORES + "recode: {a: b}", '4, recode: "b" is not among the `categories`'),
        (GRADES + "recode: {a: low} | missing: a", '4, recode: "a" is also under `missing`.'),
        (
            GRADES + "columns: {rating: {hihg: '{rater}'}}",
            '3, categories: under `columns.rating`, "hihg" is not among…Did you mean "high"?',
        ),
        (GRADES + "weights: [[1, 0], [0, 1]]", "4, weights: expected 3 rows of 3…found 2."),
        *((STUDY + f"weights: {own}", "4, weights: expected agreement weights") for own in WRONG_WEIGHTS),
        (GRADES + "weights: [[1, -1, 0], [-1, 1, 0], [0, 0, 1]]", "4, weights: expected agreement weights"),
        (STUDY + "weights: [[0, 1], [2, 0]]", "4, weights: the matrix must be symmetric"),
        *(
            (STUDY + f"scale: {own}", "4, scale: expected 2 to 12 bands")
            for own in ("{}", "{a: 0}", "{a: 0, b: 1, c: 1}", "{a: 0, b: 1.01}", "{a: -1.01, b: 0}", bands(13))
        ),
        (GRADES + "headline: cohen_kappa_linear", "4, headline: cohen_kappa_linear needs type: ordinal."),
        (GRADES + "coefficients: [pabak, cohen_kappa_custom]", "4, coefficients: cohen_kappa_custom needs a matrix"),
        (SCORES + "headline: cohen_kappa", "4, headline: cohen_kappa needs a variable of type nominal or ordinal."),
        (SCORES + "coefficients: percent_agreement", "4, coefficients: percent_agreement needs a variable of type"),
        (WIDE + "category_set: pain", '3, category_set: "pain" is not among the `category_sets`. Add it there.'),
        (
            WIDE + "category_sets: {pain: {categories: [a, b]}} | variables: |   p: |     category_set: pian",
            '6, variables.p.category_set: "pian" is not among the `category_sets`. Did you mean "pain"?',
        ),
        (WIDE + "category_set: s | category_sets: |   s: {categories: a}", "5, category_sets.s.categories: `categ"),
    ],
    ids=short,
)
def test_mistakes(tmp_path, text, message):
    assert_says(problems(tmp_path, text), [message])


def test_twelve_bands(tmp_path):
    assert len(read(tmp_path, f"{STUDY}scale: {bands(12)}").variables[0].scale.bands) == 12


@pytest.mark.parametrize(("start", "key", "line"), [(WIDE, "categories", 3), (STUDY, "variables", 4)], ids=short)
def test_a_thousand_and_no_more(tmp_path, start, key, line):
    assert problems(tmp_path, f"{start}{key}: {list(range(1_000))}") == []
    said = f"{line}, {key}: 1,001 {key}; the limit is 1,000."
    assert problems(tmp_path, f"{start}{key}: {list(range(1_001))}") == [said]
