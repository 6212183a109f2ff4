"""From a variable's cells to its keys: measurements or categories, an order, sets, and labels that are in doubt."""

import pytest

from interjuge.draft.evidence import Agreement
from interjuge.draft.labels import parts_of
from interjuge.draft.reading import Rated
from interjuge.draft.scale import Scale
from interjuge.language.problems import worded
from tests.draft.made import column, ids

GRADED, UNRELATED = Agreement(exact=0.3, near=0.8, z=9), Agreement()


def scale(*cells, agreement=UNRELATED, title="c", **more):
    return Scale(Rated("", [column(own, title) for own in cells], None, agreement, **more))


def keys(own):
    found = own.keys(without_doubted=False, merged=False)
    return {key: getattr(value, "value", value) for key, value in found.items() if not key.startswith("#")}


@pytest.mark.parametrize(
    ("cells", "agreement", "is_measured"),
    [
        ([0.5, *range(7)] * 9, UNRELATED, True),
        ([0.5, *range(6)] * 9, UNRELATED, False),
        ([*range(24), *"aaaaaa"], UNRELATED, True),
        ([*range(24), *"aaaaaaa"], UNRELATED, False),
        ([f"{n}%" for n in range(24)], UNRELATED, True),
        # Few numbers that hardly recur.
        (range(8), UNRELATED, True),
        (range(7), UNRELATED, False),
        ([*range(13), *[0] * 8], UNRELATED, True),
        ([*range(12), *[0] * 8], UNRELATED, False),
        # A scale of 0 to 10 has steps, even if misses are near.
        ([*range(11)] * 9, GRADED, False),
        ([*range(12)] * 9, GRADED, True),
        # Codes are given exactly, or not at all.
        (range(30), Agreement(exact=0.5, near=0.55), False),
        (range(30), Agreement(exact=0.5, near=0.62), True),
        (range(30), Agreement(exact=0.4, near=0.4), True),
        (range(30), Agreement(exact=0.99, near=1), False),
        (range(30), Agreement(exact=1, near=1), True),
    ],
)
def test_measurements(cells, agreement, is_measured):
    assert (keys(scale(cells, agreement=agreement)).get("type") == "continuous") is is_measured


@pytest.mark.parametrize(
    ("title", "labels", "exact", "near", "z", "steps"),
    [
        ("c", "1234", 0.3, 0.46, 9, "1234"),
        ("c", "1234", 0.3, 0.44, 9, None),
        ("c", "1234", 0.3, 0.8, 1, None),
        ("c", "123", 0.3, 0.8, 9, None),
        ("grade", "123", 0.3, 0.31, 9, "123"),
        ("grade", "123", 0.3, 0.3, 9, None),
        ("grade", "1234", 0.3, 0.21, 9, "1234"),
        ("grade", "1234", 0.3, 0.19, 9, None),
        ("grade", "1236", 0.3, 0.8, 9, "123456"),
        ("grade", "1237", 0.3, 0.8, 9, "1237"),
        ("grade", ["1", "1.5", "2", "4"], 0.3, 0.8, 9, ["1", "1.5", "2", "4"]),
        ("grade", ["1.0", "2.0", "4.0"], 0.3, 0.8, 9, ["1.0", "2.0", "3", "4.0"]),
    ],
)
def test_numbers_that_are_steps(title, labels, exact, near, z, steps):
    ordered = {"categories": list(steps), "type": "ordinal"} if steps else {"categories": list(labels)}
    assert keys(scale(list(labels) * 9, agreement=Agreement(exact, near, z), title=title)) == ordered


def test_one_title_of_two_does_not_make_a_grade():
    columns = [column("1234" * 9, "grade"), column("1234" * 9, "kind")]
    assert "type" not in keys(Scale(Rated("", columns)))


@pytest.mark.parametrize(("labels", "kind"), [("1234", "ordinal"), ("123", None), ("1236", None)])
def test_the_scale_of_another_variable(labels, kind):
    assert keys(Scale(Rated("", [column(labels * 9)]), frozenset([1, 2, 3, 4, 5]))).get("type") == kind


def test_the_positive_label_comes_first():
    labels = "Yes y Oui TRUE 1 Positive positif pos + Present présent in Include Included inclus accept Relevant"
    assert [label for label in labels.split() if keys(scale([label, "-5"]))["categories"] != [label, "-5"]] == []


@pytest.mark.parametrize(
    ("cells", "categories"),
    [
        (("x_", "xx"), ["x", ""]),
        *((([label, ""],), [label, "other"]) for label in ("0", "No", "non", "FALSE")),
        (("?_",), ["other", "another"]),
    ],
)
def test_fewer_than_two_labels(cells, categories):
    assert keys(scale(*cells))["categories"] == categories


@pytest.mark.parametrize(
    ("cells", "categories", "no_label"),
    [
        *((["a", "b", f"a{mark} b"], "a b", None) for mark in ";|#,"),
        *((["a", "b", "a;b", none], "a b", [none]) for none in ("None", "aucun", "aucune")),
        (['["a", "b"]', "['b', 'c']"], "a b c", None),
        (["a", "b", "c", "a;b;c;d"], "a b c d", None),
        (["A", "b", "a;b"], "A b", None),
        (["a", "a", "b", "A;b"], "a b", None),
        (["a", "b", "a ; b"], "a b", None),
    ],
)
def test_sets_of_labels(cells, categories, no_label):
    found = keys(scale(cells))
    assert (found["type"], found["categories"], found.get("no_label")) == ("multilabel", categories.split(), no_label)


@pytest.mark.parametrize("cells", [["a", "b", "a;b;c"], ["a;b", "b;a", "c"], ["1", "5", "1,5"]])
def test_a_mark_within_a_label_separates_nothing(cells):
    found = keys(scale(cells))
    assert (sorted(found["categories"]), found.get("type")) == (sorted(cells), None)


def test_lists_of_ratings_are_no_sets():
    assert keys(scale(["a;b", "c;c"], lists=True)) == {"categories": ["a", "b", "c"]}
    assert keys(scale(["1,2", "3,3"], lists=True)) == {"categories": ["1", "2", "3"]}
    assert parts_of("['1', 2, '3']") == ["1", "2", "3"]
    assert parts_of('[{"start": 1, "end": 2}]') is None


@pytest.mark.parametrize(("count", "end"), [(30, '"w29" (2)'), (31, '"w29" (2), and 1 more')])
def test_the_labels_found_are_counted(count, end):
    labels = [f"w{n}" for n in range(count)]
    assert worded(scale(labels, labels).keys(False, False)["#found"]).endswith(end)


def test_words_that_may_mean_not_rated():
    marks = """ND, ne, NF, NR, NS, nsp, skip, Skipped, illisible, non fait, pas fait, not done, non réalisé,
        not performed, inévaluable, unassessable, unrated, non coté, non noté, not scored, ungradable, not graded,
        uninterpretable, no read, non-lisible, not_applicable, not examined, not tested, unavailable,
        indisponible, non renseigné, no answer, non répondu"""
    marks = [mark.strip() for mark in marks.split(",")]
    assert set(scale(["x", "y", *marks]).doubted) == set(marks)


@pytest.mark.parametrize(
    ("usual", "odd", "times", "is_doubted"),
    [
        *(([1, 2, 3], code, 9, True) for code in (-999, -99, -9, -1, 9, 77, 88, 98, 99, 999, 9999)),
        ([1, 2, 3], 50, 9, False),
        ([1, 6], 9, 9, True),
        ([1, 7], 9, 9, False),
        ([1], 9, 9, False),
        ([-7, 1], -9, 9, True),
        ([-8, 1], -9, 9, False),
        ([-1, 1], 99, 9, True),
        ([0, 1, 2], -1, 9, True),
        ([0, 1], -1, 9, False),
        ([-2, 0, 2], -1, 9, False),
        # A figure under the table: at most one in each column.
        ([1, 3], 12, 1, True),
        ([1, 2], 8, 1, False),
        ([1, 2], 10, 2, False),
        ([1, 2], 0.63, 1, True),
        ([1, 2.5], 0.63, 1, False),
        ([1, 2], "x", 9, True),
        ([1, 2], "2a", 9, False),
        ([1], "x", 9, False),
        (["x"], "skip", 9, False),
        (["x", "y", 1, 2], "z", 9, False),
        (["x", "y", 1, 2, 3], 99, 9, True),
        (["x", "y", "z", 1, 2], 99, 9, True),
        ([1, 2], "?", 9, False),
        ([1, 2], "N/A", 9, False),
        ([1, 2, 99], 98, 9, True),
    ],
)
def test_a_label_that_stands_apart(usual, odd, times, is_doubted):
    assert (str(odd) in scale(usual * 20 + [odd] * times).doubted) is is_doubted


@pytest.mark.parametrize(("others", "doubted"), [(19, ["50"]), (18, [])])
def test_a_figure_is_rare_among_twenty(others, doubted):
    assert scale([*("12" * 10)[:others], 50]).doubted == doubted


def test_words_among_lists_of_numbers_and_titled_categories_are_not_doubted():
    assert scale(["1;2", "3;x"], lists=True).doubted == []
    votes = scale([1, 2, 3, 99] * 9 + ["mild"] * 9 + ["milt"], categories=["a", "b"])
    assert (votes.doubted, votes.slips) == ([], {})


@pytest.mark.parametrize(
    ("cells", "slips"),
    [
        (["x" * 10 + "_" * 10, "xy" * 10], {"": "y"}),
        (["_" * 10 + "Y" * 10, "xy" * 10], {"": "x"}),
        (["x" * 9 + "_" * 11, "xy" * 10], {}),
        (["x" * 15 + "_" * 5, "xy" * 10], {"": "y"}),
        (["x" * 16 + "_" * 4, "xy" * 10], {}),
        (["xy" * 5 + "_" * 10, "xy" * 10], {}),
        (["x" * 10 + "_" * 10, "xyzx" * 5], {}),
        (["x" * 10 + "_" * 10, "xyy?" * 5], {"": "y"}),
        (["x" * 10 + "_" * 10, ["x", "y", "y", "skip"] * 5], {"": "y"}),
        (["x" * 10 + "_" * 10, *["xy" * 10] * 3], {"": "y"}),
        (["x" * 10 + "_" * 10, *["xy" * 10] * 4], {}),
        # Steps of one scale, and words among scores, are no slips for one another.
        ([["II"] * 9 + ["I", "III"] * 9 + ["IV"]], {}),
        ([[*range(99), *["lost"] * 4, "losst"]], {}),
    ],
)
def test_what_may_stand_for_another_label(cells, slips):
    assert scale(*cells).slips == slips


def test_a_mark_and_a_slip_make_four_answers(drafted):
    labels = ["mild"] * 9 + ["clear"] * 9 + ["milt", "skip"]
    found = drafted({"id": ids(20), "rater1": labels, "rater2": labels})
    assert '# What is meant by "skip", "milt"?' in found.text
    assert found.alternatives == [
        f"{first} {second}"
        for first in ('Not rated: "skip".', 'Ratings like the others: "skip".')
        for second in ('"milt" means "mild".', 'No other label is meant by "milt".')
    ]
    text = found.keep('others: "skip". No other').text
    assert ("\ncategories: [clear, mild, milt, skip]" in text, "\nrecode" in text, "\nmissing" in text) == (1, 0, 0)


def test_a_word_among_scores_is_to_be_corrected(drafted):
    scores = [*range(30, 0, -1), "<1"]
    found = drafted({"rater1": scores, "rater2": scores})
    assert found.alternatives == ['Not rated: "<1".', 'Scores that I will correct in the file: "<1".']
