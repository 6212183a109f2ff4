"""What a study of spans needs of a config, and each key that it refuses."""

import pytest

from tests.config.typed import FILE, OWN_FILES, STUDY, assert_says, problems, read, short

ROLES = "item: doc, rater: who, start: s, end: e"
SPANS = FILE + "type: spans | "
TABLE, EXPORT = SPANS + f"columns: {{{ROLES}}} | ", SPANS + "tool: prodigy | "
NEEDS_COLUMNS = "columns: a table of spans has a row for each span"


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "weights: none | reference: gold | where: {who: a, doc: d} | require: {estimate: 0.5}",
        SPANS + f"columns: {{{ROLES}, text: t}} | unit: character | where: {{t: a}}",
        OWN_FILES + "type: spans | columns: {item: doc, start: s, end: e}",
        EXPORT + "duplicates: last | unit: line | columns: {text: body}",
        *(SPANS + f"tool: {tool}" for tool in ("label_studio", "doccano")),
    ],
    ids=short,
)
def test_keys_that_fit_spans(tmp_path, text):
    assert problems(tmp_path, text) == []


def test_the_columns_of_a_span(tmp_path):
    study = read(tmp_path, SPANS + f"columns: {{{ROLES}, text: t}}")
    assert study.columns.of_spans == {"start": "s", "end": "e", "text": "t"}


@pytest.mark.parametrize(
    ("text", "place", "name"),
    [
        *(
            (EXPORT + f"{key}: {value}", key, key)
            for key, value in {
                "candidates": "m",
                "decisions": "zzz.xlsx",
                "items": "[p, q]",
                "weights": "linear",
                "scores": "[1, 2]",
                "pair_by": "row",
                "scale": "altman",
                "occasions": "[J0, J7]",
                "rater_groups": "{old: a}",
            }.items()
        ),
        *(
            (EXPORT + f"{key}: {value}", key, f"{key}: {value}")
            for key, value in {"raters": "anonymous", "interval": "simple", "duplicates": "mean"}.items()
        ),
        (EXPORT + "outputs: [pdf, labels]", "outputs", "outputs: labels"),
        (TABLE + "duplicates: first", "duplicates", "duplicates: first"),
        (SPANS + " | tool: argilla", "tool", "tool: argilla"),
        (EXPORT + "require: {agreement: 0}", "require.agreement", "require.agreement"),
        (EXPORT + "columns: {frequency: n}", "columns.frequency", "columns.frequency"),
        (EXPORT + "columns: {votes: [p, q]}", "columns.votes", "columns.votes"),
        ("categories: [a, b] | type: spans | tool: prodigy |  | counts: [[1, 2], [3, 4]]", "counts", "counts"),
    ],
    ids=short,
)
def test_a_key_that_does_not_apply_is_refused_once_and_for_that_alone(tmp_path, text, place, name):
    assert problems(tmp_path, text) == [f"5, {place}: `{name}` does not apply to spans. Remove it."]


@pytest.mark.parametrize("facet", ["occasion", "rater_group"])
def test_nor_may_a_column_give_occasions_or_groups(tmp_path, facet):
    (said,) = problems(tmp_path, EXPORT + f"columns: {{{facet}: c}}")
    assert said.endswith(f"`{facet}s` does not apply to spans. Remove it.")


@pytest.mark.parametrize(
    ("text", "messages"),
    [
        *(
            (STUDY + f"columns: {{{key}: c}}", [f"4, columns.{key}: this is for spans. Add  type: spans"])
            for key in ("start", "end", "text")
        ),
        ("ratings: . | categories: [a, b] | tool: brat", ["3, tool: this is for spans."]),
        (STUDY + "columns: {start: c} | type: span", ['5, type: found "span"']),
        *(
            (TABLE.replace(part, ""), [f"4, {NEEDS_COLUMNS}"])
            for part in ("item: doc, ", "rater: who, ", "start: s, ", ", end: e")
        ),
        (TABLE.replace("who", "[a, b]"), [f"4, {NEEDS_COLUMNS}"]),
        (TABLE.replace("who", "who, rating: [p, q]"), [f"4, {NEEDS_COLUMNS}"]),
        (SPANS + "tool: prodgy", ['4, tool: found "prodgy"']),
        (EXPORT + "columns: {start: s}", ["5, columns.start: the tool's export says where each span starts"]),
        (EXPORT + "unit: mm", ['5, unit: for spans, the unit is token, character or line; found "mm".']),
        (
            TABLE.replace("who", "who, rating: tag") + "where: |   S: 1 |   who: a |   e: 2 |   tag: x",
            ["6, where.S: ", "8, where.e: ", "9, where.tag: "],
        ),
        (
            TABLE + "scale: altman | interval: wald | unit: token",
            ["5, scale: `scale` does not", "6, interval: `interval: wald` does not", "7, unit: units need the text."],
        ),
        (
            FILE + f"columns: {{{ROLES}}} | variables: {{p: , q: {{type: spans, scale: altman}}}}",
            ["scale: `scale` does not apply", "4, variables: a variable of spans must be the study's only one."],
        ),
    ],
    ids=short,
)
def test_what_spans_need(tmp_path, text, messages):
    assert_says(problems(tmp_path, text), messages)


@pytest.mark.parametrize(
    ("ratings", "folders"),
    [("p", ["p"]), ("p/*.ann", ["p"]), ("p/**/*.ann", ["p"]), ("**/*.ann", ["."]), ("p/{rater}", ["p/a", "p/b"])],
)
def test_a_pattern_of_brats_files_stands_for_their_folder(tmp_path, ratings, folders):
    for name in ("p/a", "p/b"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "p/notes.txt").touch()
    study = read(tmp_path, f"ratings: '{ratings}' | tool: brat | type: spans | categories: x")
    assert [source.path for source in study.sources] == [tmp_path / name for name in folders]
