"""Tables in which an item has several rows or several ratings in a cell: whose they are, and which are ratings."""

import re

import pytest

from interjuge.draft.questions import questions_in
from tests.draft.made import ids, offered, pair, rater, read_as, support, table, titled


def stacked(titles="item|rater|label", kappa=0.6, items=60, names="ab"):
    first, second = pair(kappa, items)
    return titled(titles, [ids(items) * 2, [names[0]] * items + [names[1]] * items, first + second])


def again(columns, rows):
    return {name: [*own, *own[:rows]] for name, own in columns.items()}


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (stacked("thing|rater|view"), "sure"),
        (stacked("item|rater|view", 0), "sure"),
        (stacked("pair_id|rater|view", 0), "sure"),
        (stacked("thing|rater|view", 0, 19), "sure"),
        (stacked("thing|rater|view", 0, 20), "possible"),
        (stacked("thing|by|view"), "likely"),
        (stacked("item|by|view", 0), "possible"),
        (stacked("id|by|view", 0), "possible"),
        (stacked("thing|by|view", 0), None),
        *((stacked(f"thing|{by}|view"), "possible") for by in ("visit", "question", "site", "status", "image")),
        (stacked("thing|source|view", names=["coder1", "coder2"]), "likely"),
        *((stacked(f"thing|{by}|view"), None) for by in ("label", "truth", "rater label", "rater time")),
        (stacked("thing|rater|view", names=["a b c d e", "f g h i j"]), None),
        # 120 rows of 122 are distinct, or of 124.
        (again(stacked("thing|by|view"), 2), "likely"),
        (again(stacked("thing|by|view"), 4), "possible"),
        (again(stacked("item|by|view", 0), 4), None),
        # Of 133, or of 136.
        (again(stacked("thing|rater|view"), 13), "sure"),
        (again(stacked("thing|rater|view"), 16), None),
        (again(stacked("item|rater|view"), 60), "sure"),
    ],
)
def test_a_row_for_each_rating(columns, expected):
    assert support(columns, "long") == expected


@pytest.mark.parametrize(("blanks", "expected"), [(2, "sure"), (3, None)])
def test_a_few_rows_may_lack_their_item(blanks, expected):
    columns = stacked(items=50)
    columns["item"][:blanks] = [""] * blanks
    assert support(columns, "long") == expected


def doubled(title, values="uv", labels=None):
    """Each rater gives each item two ratings, which only this column tells apart."""
    columns = {name: own * 2 for name, own in stacked(items=20).items()}
    return columns | {title: [values[0]] * 40 + [values[1]] * 40} | ({"label": labels} if labels else {})


def test_a_second_column_in_the_item():
    start = 'The raters\' names are in "rater". The ratings are in "label".'
    assert list(offered(doubled("kind"), "long")) == [
        f'An item is known by "item", "kind". {start} All the values of "kind" are analysed together.',
        f'An item is known by "item". {start} Each value of "kind" has its own results.',
        f'An item is known by "item", "kind". {start} Only the rows whose "kind" is "u" are ratings.',
    ]


@pytest.mark.parametrize("title", ["lesion", "part_id", "site"])
def test_a_second_column_that_is_plainly_part_of_the_item(title):
    assert [own.split(".")[0] for own in offered(doubled(title), "long")] == [f'An item is known by "item", "{title}"']


@pytest.mark.parametrize(
    ("title", "values", "ways"), [("kind", 12, 3), ("kind", 13, 1), ("question", 13, 3), ("trial", 13, 3)]
)
def test_a_second_column_with_many_values(title, values, ways):
    columns = {name: own * values for name, own in stacked(items=20).items()}
    assert len(offered(columns | {title: [f"k{n // 40}" for n in range(40 * values)]}, "long")) == ways


def test_trials_of_a_measurement_may_be_averaged(drafted):
    scores = [10 * (n % 20) + 0.5 + n // 20 for n in range(80)]
    results = drafted(doubled("trial", labels=scores)).keep('averaged over "trial"').run()
    assert (results.analysis().n.paired, results.accounts[None].averaged) == (20, (2, 2))


def test_three_columns_in_the_item():
    columns = {name: own * 2 for name, own in doubled("lesion").items()} | {"slide": "s" * 80 + "t" * 80}
    assert next(iter(offered(columns, "long"))).startswith('An item is known by "item", "lesion", "slide".')


FIRST, SECOND = pair(0.6, 60)
STEADY, WARDS = rater(6, 60, start=30) * 2, "uuvv" * 30
APART = [*"xxyy" * 30]


@pytest.mark.parametrize(
    ("columns", "sure", "doubted", "truth"),
    [
        ({"view": None, "id": APART[1:] + APART[:1], "confidence": "12" * 30 + "21" * 30}, "view", "", None),
        ({"view": None, "total": "12" * 30 + "21" * 30}, "view", "", None),
        ({"total": None, "confidence": "12" * 30 + "21" * 30}, "total", "", None),
        ({"status": None, "confidence": "12" * 30 + "1221" * 15}, "status", "", None),
        # A fact about the rater, and what only one of them filled in.
        ({"view": None, "years": "3" * 60 + "9" * 60}, "view", "", None),
        ({"view": None, "mood": "uv" * 30 + "_" * 60}, "view", "", None),
        # Columns on which the raters never differ.
        ({"view": None, "gold": STEADY, "truth": STEADY}, "view", "", "gold"),
        ({"view": None, "other": FIRST + FIRST[1:] + ["x"], "gold": STEADY}, "view other", "", None),
        ({"view": None, "gold": WARDS}, "view", "gold", None),
        *(({"view": None, title: STEADY}, "view", "", None) for title in ("sex", "status", "image", "final")),
        ({"view": None, "copy": STEADY}, "view", "copy", None),
        # Its kappa with the ratings is 0.47, or 0.33.
        ({"view": None, "copy": rater(10, 60, start=30) * 2}, "view", "copy", None),
        ({"view": None, "copy": rater(14, 60, start=30) * 2}, "view copy", "", None),
        ({"view": None, "round": "1" * 120}, "view", "", None),
        ({"view": None, "sex": "k" * 120, "ward": "u" * 120}, "view", "", None),
        ({"view": None, "other": APART}, "view other", "", None),
        ({"view": None, "other": "xxyyz" * 24}, "view other", "", None),
        ({"other": "xxyyxxyyzw" * 12, "view": None}, "view", "", None),
        ({"view": None, "ward": WARDS, "other": SECOND + FIRST}, "view ward other", "", None),
        ({"view": None, "ward": WARDS}, "view", "ward", None),
        ({"ward": WARDS, "view": None}, "view", "", None),
        ({"grade": WARDS, "view": None}, "view", "grade", None),
        ({"view": None, "ward": "u" * 120}, "view", "", None),
        ({"ward": WARDS, "sex": WARDS, "gold": WARDS, "status": WARDS}, "ward", "", None),
        # Numbers on which nobody agrees are no ratings, unless they are few or titled so.
        ({"view": None, "spent": [n % 21 * 5 % 21 for n in range(120)]}, "view", "", None),
        (
            {"view": None, "spent": [n * 7 % 20 for n in range(60)] + [n * 9 % 20 for n in range(60)]},
            "view spent",
            "",
            None,
        ),
        ({"view": None, "score": [n % 21 * 5 % 21 for n in range(120)]}, "view score", "", None),
        ({"view": None, "size": [*range(60, 0, -1), *range(61, 1, -1)]}, "view size", "", None),
        ({"spent": [n % 21 * 5 % 21 for n in range(120)]}, "spent", "", None),
        # The item's own text.
        ({"view": None, "said": [f"a b c d {n % 60 % 51}" for n in range(120)]}, "view", "", None),
        ({"view": None, "said": [f"a b c d {n % 60 % 50}" for n in range(120)]}, "view", "said", None),
    ],
)
def test_which_columns_are_ratings(columns, sure, doubted, truth):
    own = table(titled("item|rater", stacked().values()) | {k: v or FIRST + SECOND for k, v in columns.items()})
    found = questions_in(own, [own["item"]], own["rater"])
    names = [" ".join(one.name for one in side) for side in (found.sure, found.doubted)]
    assert (*names, found.truth and found.truth.name) == (sure, doubted, truth)


@pytest.mark.parametrize(("items", "doubted"), [(99, ["ward"]), (100, [])])
def test_a_hundred_pairs_that_never_differ_show_a_fact(items, doubted):
    own = table(stacked(items=items) | {"ward": ("uuvv" * 25)[:items] * 2})
    assert [one.name for one in questions_in(own, [own["item"]], own["rater"]).doubted] == doubted


@pytest.mark.parametrize(
    ("titles", "items", "ticks", "found"),
    [
        ("is_cat|is_dog", 5, ("10", "01"), {"is": ["cat", "dog"]}),
        ("cat|dog", 5, ("10", "01"), {"category": ["cat", "dog"]}),
        ("is_cat|is_dog", 4, ("10", "01"), {"is_cat": [], "is_dog": []}),
        ("is_cat|has_dog", 5, ("10", "01"), {"is_cat": [], "has_dog": []}),
        ("is_cat|is_dog", 6, ("10", "011"), {"is_cat": [], "is_dog": []}),
        ("is_cat|is_dog", 6, ([2, -1], [-1, 2]), {"is_cat": [], "is_dog": []}),
    ],
)
def test_one_hot_columns(titles, items, ticks, found):
    cells = [(own * items)[: 2 * items] for own in ticks]
    own = table(
        {"item": [f"P{n // 2 if items % 2 == 0 else n % items}" for n in range(2 * items)]} | titled(titles, cells)
    )
    assert {one.name: list(one.categories) for one in questions_in(own, [own["item"]], None).sure} == found


def unnamed(titles="item|view", kappa=0.8, items=60):
    first, second = pair(kappa, items)
    return titled(titles, [ids(items) * 2, first + second])


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (unnamed(), "likely"),
        (unnamed("thing|view"), "likely"),
        ({"ward": "u" * 120} | unnamed("thing|view"), "possible"),
        ({"ward": "u" * 120} | unnamed("pair_id|view"), "likely"),
        (unnamed(kappa=0), "possible"),
        (unnamed("thing|view", 0), None),
        (unnamed("worker|view"), None),
        (unnamed("label|view"), None),
        (unnamed() | {"turn": "1" * 60 + "2" * 60}, "possible"),
        (unnamed() | {"order": "1" * 60 + "2" * 60}, "likely"),
        (unnamed() | {"spent": [n + 0.5 for n in range(120)]}, "likely"),
        (unnamed() | {"coder": "u" * 120}, "possible"),
        *(
            ({"item": ids(n) * 9, "view": rater(0, n) * 9}, own)
            for n, own in ((5, "likely"), (4, "possible"), (2, None))
        ),
        ({"item": ids(3) * 9, "view": rater(0, 3) * 9}, "possible"),
        # At most seven rows in ten start an item.
        ({"item": ids(70) + ids(30), "view": rater(0, 70) + rater(2, 30)}, "likely"),
        ({"item": ids(72) + ids(28), "view": rater(0, 72) + rater(2, 28)}, None),
    ],
)
def test_rows_without_names(columns, expected):
    assert support(columns, "anonymous") == expected


AGREEING = ["x;x;x", "y;y;y"] * 10
UNSTEADY = [";".join("xy"[n % 2] * (2 + n % 4)) for n in range(20)]


@pytest.mark.parametrize(
    ("title", "cells", "expected"),
    [
        *(("views", [own.replace(";", mark) for own in AGREEING], "sure") for mark in (";", "|", ", ")),
        ("views", ["['x', 'x']", "['y', 'y']"] * 10, "sure"),
        ("views", ["x;x;y", "y;y;x"] * 10, "possible"),
        ("views", ["x;y", "y;z"] * 10, None),
        ("comments", AGREEING, None),
        ("ids", AGREEING, None),
        ("views", ["1,1", "2,2"] * 10, None),
        ("views", AGREEING[:11] + ["x"] * 9, "sure"),
        ("views", AGREEING[:10] + ["x"] * 10, None),
        ("views", ["x;x"] * 3 + ["x;y"] * 17, "possible"),
        ("views", ["x;x"] * 2 + ["x;y"] * 18, None),
        ("views", UNSTEADY, "possible"),
        ("views", ["x;x;x"] * 10 + ["y;y"] * 10, "possible"),
        ("labels", UNSTEADY, "sure"),
        ("workers", UNSTEADY, "sure"),
        ("views", [own.replace("x", "x" * 60) for own in AGREEING], "sure"),
        ("views", [own.replace("x", "x" * 61) for own in AGREEING], None),
        ("views", [own.replace("x", "{x") for own in AGREEING], None),
        # Scores need not repeat, if they agree.
        ("views", [f"{10 * n};{10 * n + 1}" for n in range(20)], "possible"),
        ("views", [f"{n};{40 - n}" for n in range(20)], None),
        # Words must recur: one label for five ratings at most.
        ("views", [f"w{n % 8};w{n % 8}" for n in range(20)], "sure"),
        ("views", [f"w{n % 9};w{n % 9}" for n in range(20)], None),
        ("views", [f"w{n};w{n}" for n in range(5)], "sure"),
        ("views", [f"w{n};w{n}" for n in range(6)], None),
    ],
)
def test_lists_of_ratings(title, cells, expected):
    assert support({title: cells}, "lists") == expected


@pytest.mark.parametrize(
    ("columns", "shape"),
    [
        ({"id": ids(20), "coders": ["a;b;c"] * 20}, "pairs"),
        ({"coders": ["a;b;c"] * 20}, "lists"),
        ({"id": ids(20), "tags": ["a;b;c"] * 20}, "lists"),
        ({"id": ids(20), "coders": ["a;b;c"] * 19 + ["a;b"]}, "lists"),
        ({"id": ids(20), "coders": ["a;b;c"] * 19 + ["a;b;b"]}, "lists"),
    ],
)
def test_a_list_of_names_must_match_the_ratings(columns, shape):
    columns = columns | {"views": AGREEING}
    assert {own: support(columns, own) for own in ("pairs", "lists")} == {"pairs": None, "lists": None, shape: "sure"}


def seated(title, items, names="abc", rated="view"):
    people = [[names[(n + seat) % len(names)] for n in range(items)] for seat in (0, 1)]
    return titled(f"{title}_1|{title}_2|{rated}_1|{rated}_2", [*people, *pair(0.6, items)])


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (seated("reviewer", 6), "certain"),
        (seated("reviewer", 5), None),
        (seated("by", 31), "sure"),
        (seated("by", 30), None),
        (seated("reviewer", 20, rated="confidence"), None),
        (seated("reviewer", 20, [0.5, 1.5, 2.5]), None),
        (seated("reviewer", 20, "123"), "certain"),
        # Numbers that go together are scores, unless they are titled as ids.
        (seated("reviewer", 60, range(20)), None),
        (seated("id_reviewer", 60, range(20)), "certain"),
        (seated("reviewer", 50) | {"reviewer_2": "a" + ("cab" * 17)[:49]}, "certain"),
        (seated("reviewer", 49) | {"reviewer_2": "a" + "cab" * 16}, None),
    ],
)
def test_rows_that_name_their_raters(columns, expected):
    assert support(columns, "pairs") == expected


def long_readings(columns):
    return read_as(columns, "long")


@pytest.mark.parametrize(("items", "arm"), [(ids(20) * 2 + ids(20, 20) * 2, "group"), (ids(20) * 4, None)])
def test_teams_are_arms_only_if_they_have_their_own_items(items, arm):
    columns = {"item": items, "rater": sorted("abcd" * 20), "group": sorted("uv" * 40), "view": rater(4, 80)}
    (reading,) = long_readings(columns)
    assert (reading.columns.get("arm"), reading.keys) == (arm, {})


@pytest.mark.parametrize(
    ("columns", "item"),
    [
        ({"day": [f"2026-01-{1 + n // 2:02}T10:{n:02}" for n in range(60)] * 2}, None),
        ({"size": [n + 0.5 for n in range(60)] * 2}, None),
        ({"thing": ids(60) * 2, "image": ids(60) * 2}, "image"),
        ({"thing": ids(60) * 2, "pair_id": ids(60) * 2}, "pair_id"),
        ({"patient": ids(30) * 4, "thing": ids(60) * 2}, "thing"),
        ({"patient": ids(58) + ids(2) + ids(58) + ids(2), "thing": ids(60) * 2}, "thing"),
        # Five other columns with more values are tried first, unless its title tells.
        ({f"c{k}": ids(119) + ids(1) for k in "abcd"} | {"thing": ids(60) * 2}, "thing"),
        ({f"c{k}": ids(119) + ids(1) for k in "abcde"} | {"image": ids(60) * 2}, "image"),
        ({f"c{k}": ids(119) + ids(1) for k in "abcde"} | {"pair_id": ids(60) * 2}, "pair_id"),
        ({f"c{k}": "k" + "l" * 119 for k in "abcde"} | {"thing": ids(60) * 2}, "thing"),
        # Nobody shares an item.
        ({"item": ids(59) + ids(1) + ids(60, 60)}, None),
        # An id that only a remark, a rating or a verdict completes.
        *(
            ({"patient": ids(30) * 4, title: ("k" * 30 + "l" * 30) * 2}, "patient")
            for title in ("status", "grade", "gold", "final")
        ),
        ({"patient": ids(30) * 4, "side": ("k" * 30 + "l" * 30) * 2}, ["patient", "side"]),
        # A third of the rows are distinct, or a quarter.
        ({"patient": ids(20) * 6}, "patient"),
        ({"patient": ids(15) * 8}, None),
    ],
)
def test_the_item_of_a_long_file(columns, item):
    found = long_readings(columns | {"rater": "a" * 60 + "b" * 60, "view": FIRST + SECOND})
    assert (found[0].columns["item"] if found else None) == item


def test_the_texts_of_a_document_are_its_items():
    texts = [f"one of the turns, number {n % 3}" for n in range(60)]
    columns = again(stacked("doc|rater|view") | {"doc": sorted(ids(20) * 3) * 2, "said": texts * 2}, 3)
    assert long_readings(columns)[0].columns["item"] == ["doc", "said"]


def test_of_two_parts_of_an_item_that_with_fewer_values_may_be_the_arm():
    columns = doubled("kind")
    for title in ("thing", "pair_id"):
        found = long_readings(
            {"kind": columns["kind"], title: columns["item"]}
            | titled("rater|label", [columns["rater"], columns["label"]])
        )
        assert [own.columns.get("arm") for own in found] == [None, "kind", None]


def test_the_roles_of_the_names_in_a_long_file():
    cells = [rater(6, 40, start=n) for n in (0, 6, 12)] + [rater(0, 40)]
    names = [name for name in ("zed", "ann", "gold", "kim") for _ in range(40)]
    columns = {"item": ids(40) * 4, "rater": names, "view": [x for own in cells for x in own]}
    assert [own.keys for own in long_readings(columns)] == [
        {"reference": "gold", "exclude": ["kim"]},
        {"reference": "gold"},
    ]
    assert [words.partition('"view". ')[2] for words in offered(columns, "long")] == [
        'The raters are "zed", "ann". "gold" is the reference, and no rater. Not counted as raters: "kim".',
        'The raters are "zed", "ann", "kim". "gold" is the reference, and no rater.',
    ]


def test_raters_columns_name_no_rater():
    columns = {"item": ids(30) * 2, "rater1": rater(0, 30) + rater(30, 30), "rater2": FIRST, "view": "uuvvww" * 10}
    assert long_readings(columns) == []


@pytest.mark.parametrize(("rows", "is_kept"), [(5, False), (4, True)])
def test_a_raters_steady_answer_takes_several_rows_to_be_a_fact(rows, is_kept):
    own = table({"item": "aabbc"[:rows], "rater": "ababa"[:rows], "years": "39393"[:rows], "view": "xxyxy"[:rows]})
    assert ("years" in [one.name for one in questions_in(own, [own["item"]], own["rater"]).sure]) is is_kept


def test_what_is_said_of_lists_and_pairs():
    assert list(offered({"id": ids(20), "coders": ["a;b;c"] * 20, "views": AGREEING}, "pairs")) == [
        'The raters\' names are in "coders". The ratings are in "views".'
    ]
    assert list(offered(seated("reviewer", 6), "pairs")) == [
        'The raters\' names are in "reviewer_1", "reviewer_2". The ratings are in "view_1", "view_2".'
    ]
    assert list(offered(unnamed(), "anonymous")) == ['An item is known by "item". The ratings are in "view".']


def test_the_labels_of_a_column_of_truths_are_categories_too(drafted):
    found = drafted(stacked() | {"gold": ["z", *FIRST[1:]] * 2})
    keys = found.keys
    assert '"gold" is the reference, and no rater.' in found.text
    assert (keys["reference"], keys["categories"]) == ({"column": "gold"}, ["x", "y", "z"])


def test_an_unnamed_rater_needs_an_item_of_one_column():
    columns = doubled("kind")
    assert all(
        isinstance(own.columns["item"], str) for own in long_readings(titled("item|by|label|kind", columns.values()))
    )
    assert len(long_readings(columns)) == 3


def test_a_column_that_agrees_far_less_than_another_is_only_possibly_the_rater():
    """Ten things are seen on ten occasions. The scores go with the thing, and a little with the occasion."""
    columns = {"thing": [f"t{n % 10}" for n in range(90)], "by": [f"b{n // 10}" for n in range(90)]}
    columns["view"] = [3 * (n % 10) + 2 * (n // 10) + 0.5 for n in range(90)]
    assert [(own.columns["rater"], own.support.name) for own in long_readings(columns)] == [
        ("by", "LIKELY"),
        ("thing", "POSSIBLE"),
    ]


def test_a_first_column_on_the_ratings_scale_may_be_no_item():
    first, second = pair(0.8, 60, range(6))
    assert support({"thing": first * 2, "view": second * 2, "other": "uvw" * 40}, "anonymous") == "possible"


def test_a_list_of_names_must_match_every_variable():
    columns = {"id": ids(20), "coders": ["a;b;c"] * 20, "views": AGREEING, "others": ["u;u", "v;v"] * 10}
    assert support(columns, "pairs") is None


def test_the_doubted_variables_are_added_to_the_sure_ones():
    found = long_readings(stacked() | {"ward": WARDS})
    assert [[one.name for one in own.variables] for own in found] == [["label"], ["label", "ward"]]


def test_free_text_is_no_rating_and_phrases_that_differ_are():
    phrases = [f"a b c d {n % 51}" for n in range(60)]
    own = table(stacked() | {"why": ids(120), "said": phrases + phrases[:40] + phrases[:20]})
    assert [one.name for one in questions_in(own, [own["item"]], own["rater"]).sure] == ["label", "said"]


def test_agreement_is_measured_within_a_round():
    columns = {name: own * 2 for name, own in stacked(kappa=1).items()} | {"round": "1" * 120 + "2" * 120}
    own = table(columns | {"label": rater(0, 120) + rater(120, 120)})
    assert questions_in(own, [own["item"]], own["rater"]).agreement.exact == 1


def test_a_question_that_could_be_a_fact_does_not_show_that_rows_agree():
    assert support(stacked("thing|by|view", 0) | {"other": APART}, "long") is None


def test_a_trial_is_averaged_only_if_every_variable_is_a_measurement():
    scores = [10 * (n % 20) + 0.5 + n // 20 for n in range(80)]
    assert len(long_readings(doubled("trial") | {"size": scores})) == 3


def test_a_rater_whom_nobody_outvotes_in_any_round():
    cells = [rater(6, 40, start=n) for n in (0, 6)] + [rater(0, 40)]
    first = [x for own in cells for x in own]
    later = [x for n in (20, 26, 32) for x in rater(6, 40, start=n)]
    columns = {"item": ids(40) * 6, "rater": sorted("abc" * 40) * 2, "round": "1" * 120 + "2" * 120}
    assert [len(long_readings(columns | {"view": own})) for own in (first + first, later + first)] == [3, 1]


@pytest.mark.parametrize(("repeats", "item"), [(0, ["item", "side"]), (1, "item")])
def test_an_item_of_two_columns_tells_all_the_rows_apart(repeats, item):
    assert long_readings(again(doubled("side"), repeats))[0].columns["item"] == item


@pytest.mark.parametrize(("rows", "expected"), [(80, "possible"), (90, None)])
def test_an_unnamed_rater_needs_three_distinct_rows_in_five(rows, expected):
    assert support(again(stacked("item|by|view"), rows), "long") == expected


def test_an_id_is_tried_first_as_the_rater():
    columns = {f"c{k}": "klm" * 40 for k in "abcdefgh"}
    assert long_readings(columns | stacked("item|by_id|view"))[0].columns["rater"] == "by_id"


def test_a_list_of_scores_may_hold_a_few_words():
    cells = [f"{10 * n};{10 * n + 1}" for n in range(20)]
    found = [support({"views": cells[count:] + ["u;v"] * count}, "lists") for count in (1, 2)]
    assert found == ["possible", None]


def test_columns_beside_the_names_that_are_no_ratings():
    times = [f"10:{n:02}" for n in range(20)]
    more = {"at_1": times, "at_2": times, "row_1": range(20), "row_2": range(20), "why_1": ids(20), "why_2": ids(20)}
    (found,) = read_as(seated("reviewer", 20) | more, "pairs")
    assert [own.name for own in found.variables] == ["view"]


def test_the_alternatives_of_each_question_are_numbered_from_one(drafted):
    first, second = pair(0.6, 30)
    draft = drafted(again({"id": ids(30), "A": first, "B": second}, 3))
    assert re.findall(r"## (\d+)\. ", draft.text) == ["1", "2", "1", "2"]
