"""Tables in which an item has several rows or several ratings in a cell: whose they are, and which are ratings."""

import pytest

from interjuge.draft.questions import questions_in
from tests.draft.made import ids, offered, pair, rater, support, table, titled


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
