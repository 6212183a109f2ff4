"""Keys that do not fit together; and those that only seem not to, because another was refused."""

import pytest

from interjuge import InputError
from interjuge.config import from_settings
from tests.config.typed import COUNTS, FILE, GRADES, OWN_FILES, STUDY, WIDE, assert_says, problems, read, short
from tests.support import TEXTBOOK

LABELS = "categories: [yes, no] | "
TABLE = "[[35, 5], [8, 52]]"
LONG = FILE + "columns: {item: id, rater: who, rating: grade} | "
NO_IDS = "`counts` have no ids and no columns"


@pytest.mark.parametrize(
    "text",
    [
        LONG,
        LONG + "variables: [p]",
        LONG + "variables: {p: {rating: p}, q: }",
        LONG + "variables: {p: {recode: {y: yes}}, q: }",
        LONG + "variables: {p: {categories: [a, b]}, q: }",
        LONG + "variables: {p: {type: ordinal, weights: none}, q: }",
        LONG + "type: ordinal | variables: {p: {weights: quadratic}, q: }",
        FILE + "columns: {item: id, rater: who, rating: 'the {variable}'} | variables: [p, q]",
        FILE + "tool: prodigy",
        FILE + "raters: a | reference: b",
        STUDY + "columns: {rating: {yes: '{rater}_y', no: '{rater}_n'}}",
        STUDY + "columns: {arm: site, round: wave} | cumulative: true",
        OWN_FILES + "pair_by: row | same_items: true | columns: {rating: grade}",
        OWN_FILES + "columns: {item: id} | same_items: true",
        COUNTS + "raters: [a, b] | reference: b | same_items: false",
        COUNTS + "raters: a | reference: b",
        COUNTS + "pair_by: row",
        COUNTS + "type: ordinal | variables: [p]",
        LABELS + "counts: study.yaml",
        LABELS + f"raters: [a, b] | arms: {{p: {TABLE}, q: study.yaml}}",
        LABELS + f"pair_by: row | arms: {{p: {TABLE}, q: {{ratings: {{a: study.yaml, b: study.yaml}}}}}}",
    ],
    ids=short,
)
def test_keys_that_fit(tmp_path, text):
    assert problems(tmp_path, text) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LABELS, "no data. Name a file with `ratings`, or give `counts`, here or under `arms` or `rounds`."),
        (LABELS + "arms: [p, q]", "no data."),
        (STUDY + f"counts: {TABLE}", "4, counts: give either `ratings` or `counts`"),
        (LABELS + f"arms: |   p: |     ratings: study.yaml |     counts: {TABLE} | tool: prodigy", "5, arms.p.counts:"),
        (FILE + "raters: [a, b, a]", '3, raters: "a" is listed twice.'),
        (FILE + "raters: a", '3, raters: agreement takes two raters or more…(found "a").'),
        (FILE + "raters: a | reference: A", "3, raters: agreement takes two raters"),
        (FILE, "no raters."),
        (FILE + "columns: {rater: who}", "3, columns: a long file needs `columns.item`"),
        (OWN_FILES, "1, ratings: nothing says which rows are the same item."),
        (OWN_FILES + "columns: {item: id, rater: who}", "1, ratings: these files belong to one rater each"),
        (LABELS + "ratings: [study.yaml, '{rater}.yaml'] | pair_by: row", "2, ratings: these files belong"),
        (OWN_FILES + "pair_by: row | columns: {item: id}", "3, pair_by: this is for one file per rater, without ids."),
        (STUDY + "pair_by: row", "4, pair_by: this is for one file per rater"),
        (STUDY + "same_items: true", "4, same_items: items can only be matched by their ids."),
        (STUDY + "columns: |   rating: grade", "5, columns.rating: without `columns.rater`, this must be a pattern"),
        (STUDY + "columns: {rating: {yes: '{rater}_y', no: n}}", "4, columns.rating: without `columns.rater`"),
        (LONG + "variables: [p, q]", "3, columns.rating: all the `variables` would read this one column."),
        (STUDY + "arms: [p, q]", "4, arms: nothing says which ratings are in which arm. Add `columns.arm`."),
        (STUDY + "rounds: [p] | columns: {arm: a}", "4, rounds: nothing says which ratings are in which round."),
        (STUDY + "cumulative: true", "4, cumulative: the study has no rounds. Add `rounds` or `columns.round`"),
        (STUDY + "cumulative: true | columns: {arm: a}", "4, cumulative: the study has no rounds."),
        (STUDY + "css: nowhere.css", '4, css: no file matches "nowhere.css".'),
        (STUDY + "css: .", '4, css: "." is a folder.'),
        (STUDY + "encoding: rot13", '4, encoding: "rot13" is not a text encoding.'),
        (STUDY + 'encoding: "a\\0"', "4, encoding:…is not a text encoding."),
        (WIDE + "type: continuous | require: |   agreement: 0.8", "5, require.agreement: continuous scores have no"),
        (COUNTS + "type: multilabel", "1, counts: a table of counts holds one nominal or ordinal variable."),
        (COUNTS + "variables: [p, q]", "1, counts: a table of counts holds one"),
        (f"counts: {TABLE} | type: continuous", "1, counts: a table of counts holds one"),
        (f"counts: {TABLE} | categories: [a]", "2, categories: `categories` must list the labels"),
        (f"counts: {TABLE} | categories: [a, b, c]", "1, counts: 2 rows, but 3 `categories`."),
        ("counts: [[1, 1], [1, 1]] | categories: [a] | type: multilabel", "1, counts: a table of counts holds one"),
        (LABELS + f"rounds: |   p: {TABLE} |   q: [[1]]", "4, rounds.q.counts: 1 rows, but 2 `categories`."),
        (COUNTS + "raters: [a, b, c]", "3, raters: `counts` compare exactly two raters"),
        (COUNTS + "raters: [a, b] | reference: c", "3, raters: `counts` compare exactly two raters"),
        (COUNTS + "category_set: p", '3, category_set: "p" is not among'),
        ("counts: [[9, 1, 10], [2, 8, 10], [11, 9, 20]] | categories: [a, b, c, d]", "1, counts: 3 rows, but 4"),
        (COUNTS + "reference: c", "raters: `counts` compare exactly two raters"),
        (COUNTS + "same_items: true", f"3, same_items: {NO_IDS}"),
        (COUNTS + "where: {site: Lyon}", f"3, where: {NO_IDS}"),
        (COUNTS + "columns: {cluster: ward}", f"3, columns: {NO_IDS}"),
        (COUNTS + "columns: {arm: site}", f"3, columns: {NO_IDS}"),
        (LABELS + f"rounds: {{p: {TABLE}}} | cumulative: true", f"3, cumulative: {NO_IDS}"),
        (LABELS + f"arms: |   p: {TABLE} |   q:", "4, arms.q: this needs its own `ratings` or `counts`."),
        (LABELS + f"arms: {{p: {TABLE}, q: []}}", "2, arms.q.ratings: expected a file or a pattern, found nothing."),
        (LABELS + "raters: [a, b] | ratings: [study.yaml, '{arm}.yaml']", "3, ratings: only some patterns hold {arm}."),
        (
            LABELS + "raters: [a, b] | arms: {p: study.yaml} | columns: |   arm: site",
            "5, columns.arm: each file already has its arm. Remove this, or `arms`.",
        ),
    ],
    ids=short,
)
def test_keys_that_do_not_fit(tmp_path, text, message):
    assert_says(problems(tmp_path, text), [message])


@pytest.mark.parametrize(
    ("text", "line"),
    [(STUDY + "rounds: {p: study.yaml}", 4), (LABELS + f"arms: {{p: {TABLE}}} | rounds: {{q: {TABLE}}}", 3)],
    ids=["top level", "arms"],
)
def test_data_in_two_places(tmp_path, text, line):
    said = f"{line}, rounds: these hold data, and so does another part of the config."
    assert any(found.startswith(said) for found in problems(tmp_path, text))


@pytest.mark.parametrize(("key", "limit"), [("arm", 1_000), ("round", 5_000)])
def test_the_most_levels(tmp_path, key, limit):
    text = f"{STUDY}columns: {{{key}: c}} | {key}s: "
    assert problems(tmp_path, text + str(list(range(limit)))) == []
    said = f"5, {key}s: {limit + 1:,} {key}s; the limit is {limit:,}."
    assert problems(tmp_path, text + str(list(range(limit + 1)))) == [said]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((LABELS + f"{key}: {{a: [{{}}]}}", key) for key in ("ratings", "counts", "arms", "rounds")),
        (LABELS + "ratngs: study.yaml", "ratngs"),
        (LABELS + "describe: {ratings: study.yaml}", "describe"),
        (FILE + "Raters: [[a]]", "raters"),
        (FILE + "rater: who", "rater"),
        (OWN_FILES + "item: id", "item"),
        (LABELS + "raters: [a, b] | arms: x | ratings: null", "arms"),
        (OWN_FILES + "pair_by: id", "pair_by"),
        (LABELS + "ratings: [study.yaml, '{rater}.yaml'] | columns: x", "columns"),
        (LABELS + "raters: [a, b] | ratings: '{arm}.yaml' | columns: {arm: site} | arms: x", "arms"),
        *((STUDY + f"{own} | columns: x", "columns") for own in ("same_items: true", "pair_by: row", "arms: [p]")),
        *((STUDY + f"cumulative: true | {key}: x", key) for key in ("columns", "rounds")),
        *((LABELS + f"arms: {{p: {TABLE}, q: }} | {key}: []", key) for key in ("ratings", "counts")),
        (COUNTS + "type: multilabel | ratings: []", "ratings"),
        (COUNTS + "same_items: true | ratings: []", "ratings"),
        (LABELS + f"arms: {{p: {TABLE}}} | same_items: true | raters: [a, b, c] | counts: []", "counts"),
        (WIDE + "type: continous", "type"),
        (WIDE + "variables: x", "variables"),
        (WIDE + "category_set: p | category_sets: x", "category_sets"),
        (WIDE + "type: ordinal | scores: [1, 2] | recode: {a: b} | categores: [b, c]", "categores"),
        (WIDE + "weights: [[1, 0], [0, 1]] | columns: {rating: {a: '{rater}'}} | categores: [b, c]", "categores"),
        (WIDE + "range: [0, 1] | categories: [[a]]", "categories"),
        *(
            (GRADES + f"{own} | type: zzz", "type")
            for own in ("weights: linear", "range: [0, 1]", "no_label: x", "headline: icc_2_1")
        ),
        (GRADES + "headline: cohen_kappa_custom | type: zzz", "type"),
        (GRADES + "headline: cohen_kappa_custom | weights: zzz", "weights"),
        (GRADES + "recode: {a: '?'} | missing: {}", "missing"),
    ],
    ids=short,
)
def test_nothing_is_said_that_mending_a_refused_key_may_settle(tmp_path, text, key):
    found = problems(tmp_path, text)
    assert [said.split(":")[0].split(", ")[-1].split(".")[0] for said in found] == [key], found


def test_a_refused_key_hides_no_other_mistake(tmp_path):
    found = problems(tmp_path, GRADES + "weights: zzz | headline: icc_2_1")
    assert_says(found, ["4, weights: found", "5, headline: icc_2_1 needs"])
    found = problems(tmp_path, WIDE + "categories: [a, a] | variables: {p: {zzz: 1}}")
    assert_says(found, ["4, variables.p.zzz: unknown key."])


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"counts": TEXTBOOK, "raters": ["a", "b"]}, "ratings: the data frame holds the ratings."), ({}, "no raters.")],
)
def test_beside_a_data_frame(settings, message):
    with pytest.raises(InputError) as error:
        from_settings(settings | {"categories": ["x", "y"]}, has_data=True)
    assert_says(error.value.problems, [message])


@pytest.mark.parametrize(
    ("text", "raters"),
    [
        (COUNTS, ("R1", "R2")),
        (LONG + "reference: gold", ()),
        (LABELS + f"arms: {{p: {TABLE}, q: study.yaml}} | tool: prodigy", ("R1", "R2")),
        (OWN_FILES + "pair_by: row | raters: [b, a]", ("b", "a")),
        (
            LABELS + "pair_by: row | arms: |   p: {ratings: {z: study.yaml, y: study.yaml}}"
            " |   q: {ratings: {y: study.yaml, x: study.yaml}}",
            ("z", "y", "x"),
        ),
    ],
    ids=short,
)
def test_the_raters_that_a_config_names(tmp_path, text, raters):
    assert read(tmp_path, text).listed_raters == raters
