"""Each way to write a key gives its setting, and any other is refused with what was expected and what was found."""

from operator import attrgetter

import numpy as np
import polars as pl
import pytest

from interjuge import InputError
from interjuge.config import from_settings
from interjuge.core.facets import ARM, FACETS, ROUND
from interjuge.core.study import Columns, Description
from tests.config.typed import COUNTS, FILE, STUDY, assert_says, problems, read, short
from tests.support import TEXTBOOK

DEFAULTS = {
    **dict.fromkeys(["reference", "pair_by", "same_items", "cumulative", "duplicates", "overlap", "decimal"]),
    **dict.fromkeys(["sheet", "encoding", "tool", "date", "css", "engine"]),
    **{"interval": "score", "confidence": 0.95, "lone_ratings": "ignore", "language": "en", "outputs": ("pdf",)},
    **{"style": "plain", "paper": "a4", "where": {}, "require": {}, "titles": {}, "confirmed": ()},
    **{"columns": Columns(), "describe": {"en": Description(), "fr": Description()}},
}
CHOICES = {
    "duplicates": "first last",
    "overlap": "partial",
    "decimal": "comma point",
    "tool": "label_studio prodigy doccano argilla rayyan redcap",
    "interval": "score wald simple",
    "lone_ratings": "ignore count",
    "language": "en fr",
    "style": "plain apa",
    "paper": "a4 letter",
    "engine": "weasyprint plutoprint",
}


@pytest.mark.parametrize("absent", ["", "interval: | paper: null | style: ~ | require: | arms: | columns: {item: }"])
def test_the_defaults(tmp_path, absent):
    study = read(tmp_path, STUDY + absent)
    assert {key: getattr(study, key) for key in DEFAULTS} == DEFAULTS


@pytest.mark.parametrize("key", CHOICES)
def test_each_choice_and_no_other(tmp_path, key):
    allowed = CHOICES[key].split()
    assert [getattr(read(tmp_path, f"{STUDY}{key}: {word}"), key) for word in allowed] == allowed
    for_other_types = {"duplicates": ["mean"], "tool": ["brat"]}.get(key, [])
    listed = ", ".join(f'"{word}"' for word in allowed + for_other_types)
    assert problems(tmp_path, f"{STUDY}{key}: zzz") == [f'4, {key}: found "zzz", which is not among {listed}.']


@pytest.mark.parametrize(
    ("text", "setting", "expected"),
    [
        ("Lone-Ratings: COUNT", "lone_ratings", "count"),
        ("tool: Label  Studio", "tool", "label_studio"),
        ("confidence: 0,9", "confidence", 0.9),
        ("confidence: ' 99% '", "confidence", 0.99),
        ("confidence: 50", "confidence", 0.5),
        ("confidence: 0.9999", "confidence", 0.9999),
        ("require: {estimate: −1, ci_low: 1}", "require", {"estimate": -1, "ci_low": 1}),
        ("require: {agreement: 0, items: 0}", "require", {"agreement": 0, "items": 0}),
        ("require: {agreement: 100, items: ' 30.0 '}", "require", {"agreement": 1, "items": 30}),
        ("require: {items: 1000000000000}", "require", {"items": 10**12}),
        ("outputs: html, TEX", "outputs", ("html", "tex")),
        ("outputs: [pdf, docx, xlsx, json]", "outputs", ("pdf", "docx", "xlsx", "json")),
        ("confirmed: summary rows", "confirmed", ("summary_rows",)),
        ("where: {site: Lyon, year: [2020, 2021]}", "where", {"site": ("Lyon",), "year": ("2020", "2021")}),
        ("sheet: 01", "sheet", "01"),
        ("encoding: utf-16", "encoding", "utf-16"),
        ("encoding: utf-32", "encoding", "utf-32"),
        ("date: 2024-03-01", "date", "2024-03-01"),
        ("reference: A", "reference", "a"),
        ("reference: B", "listed_raters", ("a", "b")),
        ("reference: gold", "listed_raters", ("a", "b", "gold")),
        ("title: Knees", "titles", {"en": "Knees", "fr": "Knees"}),
        ("title: {FR: Genoux}", "titles", {"fr": "Genoux"}),
        ("columns: {item: id}", "columns", Columns(item=("id",))),
        (
            "columns: {item: [id, side], rater: who, cluster: ward, round: wave, arm: site, rating: grade}",
            "columns",
            Columns(("id", "side"), ("who",), {ARM: ("site",), ROUND: ("wave",)}, "ward"),
        ),
        ("columns: {arm: ''}", "facets", []),
        ("columns: {round: wave, arm: site}", "facets", [ARM, ROUND]),
        ("columns: {arm: site} | Arms: [z, y]", "levels", dict.fromkeys(FACETS, ()) | {ARM: ("z", "y")}),
        ("columns: {round: wave} | cumulative: true", "cumulative", True),
        ("cumulative: false", "cumulative", False),
        *((f"columns: {{item: id}} | same_items: {word}", "same_items", True) for word in ("True", "yes", "oui")),
        *((f"same_items: {word}", "same_items", False) for word in ("false", "NO", "non")),
        ("recode: {' ': no}", "counts_blanks", True),
        ("variables: {p: {recode: {'': no, n: no}}, q: }", "counts_blanks", True),
        ("recode: {n: no}", "counts_blanks", False),
        ("", "config_name", "study.yaml"),
    ],
    ids=short,
)
def test_ways_to_write_a_setting(tmp_path, text, setting, expected):
    assert attrgetter(setting)(read(tmp_path, STUDY + text)) == expected


@pytest.mark.parametrize(
    ("own", "asked", "report", "nouns_in"),
    [("", None, "en", "en"), ("", "fr", "fr", "fr"), ("fr", None, "fr", "fr"), ("fr", "en", "en", "fr")],
)
def test_a_plain_noun_belongs_to_one_language(tmp_path, own, asked, report, nouns_in):
    text = f"language: {own} | describe: {{raters: r, items: i, stakes: s, independent: true, blinded: false}}"
    study = read(tmp_path, STUDY + text, language=asked)
    bare = Description(independent=True, blinded=False)
    full = Description(raters="r", items="i", stakes="s", independent=True, blinded=False)
    assert (study.language, study.describe) == (report, {"en": bare, "fr": bare} | {nouns_in: full})


def test_nouns_for_each_language(tmp_path):
    study = read(tmp_path, STUDY + "describe: {raters: {en: nurses, fr: infirmiers}, items: {fr: plaies}}")
    assert study.describe == {"en": Description("nurses"), "fr": Description("infirmiers", "plaies")}


@pytest.mark.parametrize(
    ("asked", "outputs"), [(None, ("tex",)), ("html,json", ("html", "json")), ({"docx"}, ("docx",))]
)
def test_outputs_in_place_of_the_configs(tmp_path, asked, outputs):
    assert read(tmp_path, STUDY + "outputs: tex", outputs=asked).outputs == outputs


@pytest.mark.parametrize("key", ["language", "outputs"])
def test_a_wrong_option_is_not_blamed_on_the_config(tmp_path, key):
    with pytest.raises(InputError, match=f'^{key}: found "de", which is not among'):
        read(tmp_path, STUDY, **{key: "de"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("confidence: high", 'confidence: expected a number, found "high".'),
        ("confidence: nan", 'confidence: expected a number, found "nan".'),
        ("confidence: -1e100", 'confidence: expected a number, found "-1e100".'),
        ("confidence: [0.9]", "confidence: expected the confidence level, such as 0.95, found a list."),
        ("confidence: 0.499", "confidence: expected a level from 0.5 to 0.9999, such as 0.95; found 0.499."),
        ("confidence: 0.99991", "confidence: expected a level…found 0.99991."),
        ("confidence: 49.9", "confidence: expected a level…found 49.9."),
        ("confidence: 100.1", "confidence: expected a level…found 100.1."),
        ("require: {estimate: 1.01}", "require.estimate: no study can be held to 1.01."),
        ("require: {ci_low: -1.01}", "require.ci_low: no study can be held to -1.01."),
        ("require: {ci_low: 60}", "require.ci_low: no study can be held to 60."),
        ("require: {items: 2.5}", 'require.items: expected a whole number of items, from 0 to 1e+12, found "2.5".'),
        ("require: {items: 1000000000001}", "require.items: expected a whole number of items"),
        ("require: 0.7", 'require: expected keys among "estimate", "ci_low", "agreement", "items", found "0.7".'),
        ("scores: [1, [2]]", "scores: expected a number, found a list."),
        ("scores: 1", 'scores: expected the numeric value of each category, such as [0, 1, 3], found "1".'),
        ("missing: [a, [b]]", "missing: expected text, found a list."),
        ("recode: {a: }", "recode: expected text, found nothing."),
        ("recode: {a: [yes]}", "recode: expected text, found a list."),
        ("sheet: {rater}", "sheet: expected the workbook's sheet, found keys and values"),
        ("interval: walt", 'interval: found "walt", which is not among…. Did you mean "wald"?'),
        (
            "outputs: [[pdf]]",
            'outputs: found a list, which is not among "pdf", "html", "docx", "tex", "xlsx", "labels", "csv", '
            '"figures", "json".',
        ),
        ("title: {de: Knie}", 'title: found "de", which is not among "en", "fr".'),
        ("title: [a]", "title: expected the report's title, or one for each language, found a list."),
        ("same_items: [a]", "same_items: expected true or false: an id in several arms or rounds is the same item,"),
        ("cumulative: perhaps", 'cumulative: found "perhaps", which is not among "true", "false"'),
        ("headline: all", 'headline: found "all", which is not among'),
        *((f"weights: {table}", "weights: expected a square") for table in ("[]", "[[1, 0], [1]]", "[ab, cd]")),
        ("variables: pain", 'variables: expected names, each with its own keys, found "pain".'),
        ("variables: [[pain]]", "variables: expected names, each with its own keys, found a list."),
        ("variables: [pain, [size]]", "variables: expected names, each with its own keys, found a list."),
        ("variables: {pain: ordinal}", 'variables.pain: expected keys among "categories", "labels", "type"'),
        ("rounds: '{round}.csv'", "rounds: expected names, each with its own keys"),
        ("columns: {item: a, Item: b}", 'columns: "item" is set twice.'),
        ("zzz:", "zzz: unknown key. The keys here are: categories, labels, type, "),
        ("Zzz Zzz: 1", "Zzz Zzz: unknown key."),
        ("z" * 41 + ": 1", "z" * 40 + ": unknown key."),
        ("columns: {zzz: 1}", "columns.zzz: unknown key. The keys here are: item, rater, rating, cluster, votes, "),
        ("describe: {blind: true}", 'describe.blind: unknown key. Did you mean "blinded"?'),
        ("require: {ci_lo: 0}", 'require.ci_lo: unknown key. Did you mean "ci_low"?'),
        ("variables: {p: {ratin: a}}", 'variables.p.ratin: unknown key. Did you mean "rating"?'),
        ("arms: {p: {zzz: a}}", "arms.p.zzz: unknown key. The keys here are: ratings, counts."),
        ("category_sets: {p: {zzz: a}}", "category_sets.p.zzz: unknown key…no_label, recode."),
        (
            "columns: {paper: a4}",
            "columns.paper: this key belongs at the top level, with no indentation. The keys here are: item, ",
        ),
        ("columns: {blinded: true}", "columns.blinded: unknown key."),
        ("arm: site", "arm: this key belongs under `columns`. Write  columns: {arm: ...}"),
        ("ci_low: 0.6", "ci_low: this key belongs under `require`."),
        ("blinded: true", "blinded: this key belongs under `describe`."),
        ("require: {estimate: 0,7}", "require.7: within { }, a comma starts a new key."),
    ],
    ids=short,
)
def test_a_value_of_the_wrong_form(tmp_path, text, message):
    assert_says(problems(tmp_path, STUDY + text), [f"4, {message}"])


def test_a_count_that_is_no_text(tmp_path):
    found = problems(tmp_path, "categories: [a, b] | counts: [[1, [2]], [3, 4]]")
    assert_says(found, ["2, counts: expected a whole number of items…found a list."])


def test_a_top_level_key_set_twice(tmp_path):
    assert problems(tmp_path, COUNTS + "Categories: [a, b]") == ['"categories" is set twice. Keep one of the two.']


def test_problems_come_in_the_order_of_their_lines(tmp_path):
    found = problems(tmp_path, FILE + "describe: |   items: i |   blinded: 2 | confidence: 2 | type: zzz")
    assert_says(found, ["no raters", "5, describe.blinded: found", "6, confidence: expected", "7, type: found"])


def test_settings_from_python_are_read_as_typed():
    study = from_settings(
        {
            "raters": pl.Series([1, 2]),
            "categories": (True, False),
            "recode": {0: False},
            "missing": range(8, 10),
            "scores": np.array([2.5, 1]),
            "type": "ordinal",
            "title": None,
        },
        has_data=True,
    )
    (variable,) = study.variables
    assert (study.raters, study.titles, study.config_name, study.inputs) == (("1", "2"), {}, "the settings", ())
    assert (variable.categories, variable.recode) == (("true", "false"), {"0": "false"})
    assert (variable.missing, variable.scores) == (("8", "9"), (2.5, 1))


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"a": inner}], ids=["lists", "keys"])
@pytest.mark.parametrize(("depth", "message"), [(11, "^sheet: expected"), (12, "nested more than 12 deep")])
def test_the_depth_of_settings(wrap, depth, message):
    value = "x"
    for _ in range(depth):
        value = wrap(value)
    with pytest.raises(InputError, match=message):
        from_settings({"counts": TEXTBOOK, "categories": ["a", "b"], "sheet": value}, has_data=False)
