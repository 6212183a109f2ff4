"""Candidates, the reference, groups of raters and occasions: what their keys give, and what they do not go with."""

import pytest

from interjuge.core.facets import OCCASION, RATER_GROUP
from interjuge.core.study import Truth
from tests.config.typed import COUNTS, FILE, OWN_FILES, STUDY, assert_says, problems, read, short

LABELS = "categories: [yes, no] | "
TABLE = "[[35, 5], [8, 52]]"
LONG = FILE + "columns: {item: id, rater: who} | "
TWICE = "occasions: [J0, J7] | "
UNNAMED = "this needs to know who gave which rating"
NO_PANEL = "a candidate is compared with a panel of named raters"
TWO_OCCASIONS = "a table of counts compares one rater on two occasions"
NO_PAIRING = "columns: nothing says which rows are the same item on each occasion."


@pytest.mark.parametrize(
    ("text", "raters", "candidates", "allowances"),
    [
        (STUDY + "candidates: [z, A, m]", "a b z m", "z a m", (0.05, 0.15)),
        (STUDY + "candidates: B | margin: 0 | epsilon: 0.5", "a b", "b", (0, 0.5)),
        (LONG + "candidates: m | margin: 0.5 | epsilon: 0", "", "m", (0.5, 0)),
    ],
    ids=short,
)
def test_candidates_join_the_listed_raters_under_their_spelling(tmp_path, text, raters, candidates, allowances):
    study = read(tmp_path, text)
    assert (" ".join(study.raters), " ".join(study.candidates)) == (raters, candidates)
    assert (study.margin, study.epsilon) == allowances


def test_a_hundred_candidates_and_no_more(tmp_path):
    assert problems(tmp_path, f"{LONG}candidates: {list(range(100))}") == []
    assert problems(tmp_path, f"{LONG}candidates: {list(range(101))}") == [
        "4, candidates: 101 candidates; the limit is 100."
    ]


def test_a_candidate_has_a_sheet_as_a_rater_has(tmp_path):
    study = read(tmp_path, STUDY + "sheet: '{rater}' | pair_by: row | candidates: [m, a]")
    assert [source.rater for source in study.sources] == ["a", "b", "m"]


@pytest.mark.parametrize(
    ("keys", "columns", "name"),
    [
        ("reference: {column: t} | variables: [p]", ["t"], "t"),
        ("reference: {column: 't_{variable}'} | variables: [p, q]", ["t_{variable}"] * 2, "reference"),
        ("reference: {column: $D}", ["$D"], "reference"),
        ("reference: {column: t} | variables: {p: {reference: u}, q: }", ["u", "t"], "reference"),
        ("variables: {p: , q: {reference: {column: u}}}", [None, "u"], "u"),
        ("variables: {p: {reference: u}, q: {reference: u}}", ["u", "u"], "u"),
        ("variables: [p, q]", [None, None], None),
    ],
    ids=short,
)
def test_each_variables_reference_and_its_name(tmp_path, keys, columns, name):
    study = read(tmp_path, STUDY + keys)
    assert [own.reference for own in study.variables] == [own and Truth(own) for own in columns]
    assert (study.reference, len(study.sources)) == (name, 1)


def test_each_file_of_the_reference_is_read_once_and_last(tmp_path):
    for name in "tu":
        (tmp_path / f"{name}.csv").touch()
    own = ", ".join(
        f"{v}: {{reference: {{file: {name}.csv, column: gold}}}}" for v, name in zip("pqr", "utu", strict=True)
    )
    study = read(tmp_path, STUDY + f"columns: {{item: id}} | variables: {{{own}, s: }}")
    assert [(source.path.name, source.rater, source.is_reference) for source in study.sources] == [
        ("study.yaml", None, False),
        ("u.csv", "gold", True),
        ("t.csv", "gold", True),
    ]


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        (FILE + TWICE, "{occasion}"),
        (FILE + TWICE + "raters: a", "{occasion}"),
        (FILE + TWICE + "variables: [p]", "{variable}_{occasion}"),
        (STUDY + TWICE, "{rater}_{occasion}"),
        (STUDY + TWICE + "variables: [p]", "{variable}_{rater}_{occasion}"),
        (STUDY + TWICE + "columns: {rating: '{occasion} {rater}'}", "{occasion} {rater}"),
        # The rater is named elsewhere.
        (LONG + TWICE + "raters: [a, b]", "{occasion}"),
        (OWN_FILES + TWICE + "raters: [a, b] | pair_by: row", "{occasion}"),
        (STUDY + TWICE + "sheet: '{rater}' | pair_by: row", "{occasion}"),
        (LABELS + TWICE + "raters: [a, b] | pair_by: row | arms: {p: {ratings: {a: study.yaml}}}", "{occasion}"),
        # So is the occasion.
        (STUDY + TWICE + "columns: {item: id, occasion: visit}", None),
        (STUDY + TWICE + "sheet: '{occasion}' | pair_by: row", None),
        (LABELS + TWICE + "ratings: '{occasion}.yaml' | pair_by: row", None),
        (LABELS + TWICE + "arms: {p: '{occasion}.yaml'} | pair_by: row", None),
        (LABELS + "occasions: {J0: study.yaml, J7: study.yaml} | pair_by: row", None),
        (COUNTS + TWICE, None),
        (LABELS + TWICE + f"arms: {{p: {TABLE}}}", None),
    ],
    ids=short,
)
def test_the_columns_of_occasions_that_are_only_listed(tmp_path, text, rating):
    study = read(tmp_path, text)
    assert (study.variables[0].rating, study.levels[OCCASION]) == (rating, ("J0", "J7"))


@pytest.mark.parametrize(
    ("text", "order", "members"),
    [
        (STUDY + "rater_groups: {old: [b, c], new: a}", "old new", {"old": ("b", "c"), "new": ("a",)}),
        *(
            (FILE + f"columns: {{item: id, rater: who, rater_group: g}} | rater_groups: {own}", "old new", {})
            for own in ("[old, new]", "{old: null, new: ~}")
        ),
    ],
    ids=short,
)
def test_groups_with_their_raters_or_only_their_order(tmp_path, text, order, members):
    study = read(tmp_path, text)
    assert (" ".join(study.levels[RATER_GROUP]), study.rater_groups) == (order, members)


@pytest.mark.parametrize(
    "text",
    [
        FILE + TWICE + "raters: [a, b] | columns: {frequency: n}",
        FILE + "raters: [a, b] | columns: {frequency: n}",
        FILE + "tool: prodigy | columns: {rater_group: g}",
        FILE + "items: [p, q] | columns: {rater_group: g}",
        OWN_FILES + "columns: {item: id, rater_group: g}",
        FILE + "raters: [a, b] | columns: {item: id, occasion: visit}",
        STUDY + "exclude: c | reference: d | candidates: m | rater_groups: {old: a}",
        *(FILE + f"raters: {word}" for word in ("Anonymous", "anonymes", "anonyme")),
        FILE + "raters: a | reference: {column: t}",
        FILE + "raters: [a, b] | columns: {occasion: visit} | pair_by: row",
        STUDY + "header_rows: 10",
        COUNTS + "header_rows: 2",
    ],
    ids=short,
)
def test_roles_that_fit(tmp_path, text):
    assert problems(tmp_path, text) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((STUDY + f"{key}: 0", f"4, {key}: this applies to `candidates`") for key in ("margin", "epsilon")),
        (STUDY + "candidates: m | margin: 0.51", "5, margin: found 0.51. Give a number from 0 to 0.5."),
        (STUDY + "candidates: m | epsilon: -0.01", "5, epsilon: found -0.01. Give a number from 0 to 0.5."),
        (FILE + "raters: anonymous | candidates: m", f"4, candidates: {NO_PANEL}"),
        (COUNTS + "candidates: m", f"3, candidates: {NO_PANEL}"),
        (
            LABELS + f"arms: {{p: study.yaml, q: {TABLE}}} | raters: [a, b] | candidates: b",
            f"4, candidates: {NO_PANEL}",
        ),
        (LONG + "candidates: [m, n, M]", '4, candidates: "M" is listed twice.'),
        *(
            (LONG + f"candidates: [n, m] | {role}", '4, candidates: "m" is also the reference, excluded or in a group')
            for role in ("exclude: [c, M]", "reference: M", "rater_groups: {old: a, new: [b, M]}")
        ),
        # The reference.
        (STUDY + "reference: g | exclude: [c, G]", "5, exclude: this lists the `reference`."),
        (
            STUDY + "reference: g | variables: |   p: |   q: {reference: t}",
            "7, variables.q.reference: the study's `reference` is a rater",
        ),
        *(
            (STUDY + f"reference: {{column: t}} | variables: {own}", "4, reference: every variable would take this one")
            for own in ("[p, q]", "{p: {reference: u}, q: , r: }")
        ),
        (STUDY + "reference: {column: B}", '2, raters: "B" is the reference\'s column.'),
        (STUDY + "reference: {file: study.yaml}", "4, reference: name its column"),
        (STUDY + "reference: {colum: t}", '4, reference: found "colum", which is not among "column", "file". Did'),
        (
            STUDY + "columns: {item: id} | reference: |   column: t |   file: zzz",
            '7, reference.file: no file matches "zzz".',
        ),
        (
            STUDY + "columns: {item: id} | variables: |   p: {reference: {column: t, file: zzz}}",
            '6, variables.p.reference.file: no file matches "zzz".',
        ),
        (COUNTS + "raters: a | reference: {column: t}", "4, reference: `counts` have no ids and no columns"),
        (
            STUDY + "variables: {p: , q: {reference: {column: t, file: study.yaml}}}",
            "reference: items can only be matched by their ids.",
        ),
        # Groups.
        (FILE + "raters: anonymous | rater_groups: {old: a}", f"4, rater_groups: {UNNAMED}"),
        (
            FILE + "columns: {item: id, rater: who, rater_group: g} | rater_groups: {old: a}",
            "4, rater_groups: the data give each rater's group already.",
        ),
        (STUDY + "rater_groups: |   old: a |   new:", "6, rater_groups.new: this group has no raters."),
        (STUDY + "rater_groups: [old]", "4, rater_groups: nothing says which ratings are in which rater_group."),
        (STUDY + "columns: {rater_group: g}", "4, columns.rater_group: a row holds several raters"),
        (
            FILE + "columns: {rater: [r, s], rating: [p, q], rater_group: g}",
            "3, columns.rater_group: a row holds several raters",
        ),
        (STUDY + "rater_groups: {old: [a, b], new: b}", '4, rater_groups: "b" is listed twice.'),
        *(
            (LONG + f"rater_groups: {{old: [a, B]}} | {role}: b", '4, rater_groups: "B" is the reference, or is excl')
            for role in ("exclude", "reference")
        ),
        # Occasions.
        (FILE + "raters: anonymous | columns: |   item: id |   occasion: t", f"6, columns.occasion: {UNNAMED}"),
        (FILE + "raters: anonymous | " + TWICE, f"4, occasions: {UNNAMED}"),
        (
            STUDY + "columns: {item: id, occasion: t, frequency: n}",
            "4, columns.frequency: a row stands for many items, so it must hold all its occasions.",
        ),
        *((COUNTS + f"occasions: {own}", f"3, occasions: {TWO_OCCASIONS}") for own in ("[J0]", "[J0, J7, J9]")),
        (COUNTS + TWICE + "raters: [a, b]", f"3, occasions: {TWO_OCCASIONS}"),
        (LABELS + f"occasions: {{J0: {TABLE}, J7: {TABLE}}}", f"2, occasions: {TWO_OCCASIONS}"),
        (FILE + "columns: {occasion: t}", f"3, {NO_PAIRING}"),
        (STUDY + "columns: {occasion: t}", f"4, {NO_PAIRING}"),
        *(
            (FILE + TWICE + own, "3, occasions: nothing says which ratings are in which occasion.")
            for own in ("tool: prodigy", "items: [p, q]")
        ),
        *(
            (
                STUDY + f"columns: {{item: id, rating: '{{rater}}{{arm}}'{own}",
                "4, columns.rating: this holds {arm}, so list them as in  arms: [first, second]  with no",
            )
            for own in ("}", ", arm: site}")
        ),
        # What counts cannot use.
        *(
            (COUNTS + f"{key}: {value}", f"3, {key}: `counts` have no ids and no columns")
            for key, value in {"exclude": "a", "header_rows": 0, "columns": "{frequency: n}"}.items()
        ),
        (STUDY + "header_rows: 11", "4, header_rows: expected 0 to 10 rows of titles."),
        (STUDY + "cells: B", '4, cells: expected a block of cells, such as B3:F40, found "B".'),
        (FILE + "columns: {votes: [p, q], rating: r}", "3, columns.rating: `columns.votes` holds the ratings already."),
        (
            STUDY + "duplicates: mean | variables: {p: {type: continuous}, q: }",
            "4, duplicates: only scores have a mean.",
        ),
        (
            STUDY + "require: {agreement: 0.8} | variables: {p: , q: {type: continuous}}",
            "4, require.agreement: continuous scores have no exact agreement.",
        ),
    ],
    ids=short,
)
def test_roles_that_do_not_fit(tmp_path, text, message):
    assert_says(problems(tmp_path, text), [message])


def test_a_rater_is_in_two_groups_however_spelt(tmp_path):
    found = problems(tmp_path, LONG + "rater_groups: {old: [a, b], new: B}")
    assert_says(found[-1:], ['4, rater_groups: "B" is listed twice.'])


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (STUDY + "margin: 0.1 | candidates: {}", "candidates"),
        (STUDY + "candidates: m | exclude: m | reference: []", "reference"),
        (STUDY + "rater_groups: {old: a} | exclude: a | reference: []", "reference"),
        (FILE + "columns: {rater_group: g} | raters: {}", "raters"),
        (COUNTS + "occasions: [J0] | raters: {}", "raters"),
        (FILE + "columns: {occasion: t} | pair_by: id", "pair_by"),
        (STUDY + "columns: {occasion: t} | pair_by: id", "pair_by"),
        (STUDY + "columns: {item: id, rating: '{rater}{arm}'} | arms: x", "arms"),
        (STUDY + "reference: {file: study.yaml, column: t} | columns: x", "columns"),
        (STUDY + "duplicates: mean | type: continous", "type"),
        *((STUDY + f"decisions: '*.xlsx' | {key}: [[x]]", key) for key in ("columns", "tool", "items")),
    ],
    ids=short,
)
def test_nothing_is_said_of_a_role_that_mending_a_refused_key_may_settle(tmp_path, text, key):
    found = problems(tmp_path, text)
    assert [said.split(":")[0].split(", ")[-1] for said in found] == [key], found
