"""Which columns of one table are raters, and when it is not for `init` to say."""

import random

import pytest

import interjuge
from tests.draft.studies import opinions, scores
from tests.support import plain_kappa

IDS = [f"P{n}" for n in range(60)]
A, B, C, TRUTH = opinions(1, raters=3, skill=0.65)
MAJORITY = [max(row, key=row.count) for row in zip(A, B, C, strict=True)]
GRADES = opinions(2, "abc")
X, Y = scores(3)
ONES = [[int(label == "x") for label in own] for own in (A, B, C)]
SHUFFLED = random.Random(4).sample(range(1000, 9000), 60)


@pytest.mark.parametrize(
    "titles", [("first", "second"), ("dr_ann", "dr_bob"), ("ann", "bob"), ("TL", "MR"), ("code (Ana)", "code (Ben)")]
)
def test_two_raters_under_any_titles(drafted, titles):
    found = drafted({"id": IDS, titles[0]: A, titles[1]: B, "remark": list("uvw" * 20)})
    assert (found.keys["raters"], found.keys["columns"]) == (list(titles), {"item": "id"})
    assert found.value() == pytest.approx(plain_kappa(A, B))
    assert '# Columns not used: "remark".' in found.text


@pytest.mark.parametrize(
    ("other", "reference"),
    [
        ({"final": MAJORITY}, None),
        ({"Consensus": MAJORITY, "agree": [int(a == b) for a, b in zip(A, B, strict=True)]}, None),
        ({"diagnosis": TRUTH}, None),
        ({"histology": TRUTH, "gpt4": TRUTH}, None),
        ({"true diagnosis": TRUTH}, "true diagnosis"),
        ({"n": [row.count("x") for row in zip(A, B, C, strict=True)]}, None),
    ],
)
def test_what_stands_beside_raters(drafted, other, reference):
    raters = {f"doctor{n}_diagnosis": own for n, own in enumerate((A, B, C), 1)}
    found = drafted(other | raters)
    assert (found.keys["raters"], found.keys.get("reference")) == (list(raters), reference)


def test_a_sum_needs_no_title(drafted):
    raters = dict(zip(("Ana", "Ben", "Cy"), ONES, strict=True))
    assert drafted(raters | {"Dee": list(map(sum, zip(*ONES, strict=True)))}).keys["raters"] == list(raters)
    assert drafted({"u": X, "v": Y, "w": [round((x + y) / 2, 2) for x, y in zip(X, Y, strict=True)]}).keys[
        "raters"
    ] == [*"uv"]


@pytest.mark.parametrize(
    "third",
    [
        {"rater3": [a if a == b else c for a, b, c in zip(A, B, C, strict=True)]},
        {"rater3": ["" if a == b else c for a, b, c in zip(A, B, C, strict=True)]},
        {"lead": C},
        {"Maria": C},
    ],
)
def test_a_third_column_that_may_be_no_rater(drafted, third):
    found = drafted({"rater1": A, "rater2": B} | third)
    with pytest.raises(interjuge.InputError, match=r"draft\.yaml, line 4: this draft leaves a question open"):
        found.run()
    assert found.keep("Not counted").value() == pytest.approx(plain_kappa(A, B))


@pytest.mark.parametrize(
    "columns",
    [
        {"Q1": A, "Q2": B, "Q3": C},
        {"is_toxic": ONES[0], "is_insult": ONES[1]},
        {"before": X, "after": Y},
        {"old": SHUFFLED, "new": [n + 1 for n in SHUFFLED]},
        {"mood": A, "tone": opinions(10)[0]},
        {"happy": ONES[0], "cheerful": ONES[1], "joyful": ONES[2]},
        {"obs1_first": A, "obs1_second": B, "obs2": C},
        {"Ana": A, "Ben": B, "histology": TRUTH},
        {"JD": A, "MK": B, "SD": C},
        {"criterion": ["tone"] * 30 + ["size"] * 30, "rater1": A, "rater2": B},
        {"annotator": ["ann"] * 60, "clear": A, "useful": B},
        {"gold": TRUTH, "guess": A},
        {"cat": [0, 100, 40, 70] * 15, "dog": [100, 0, 60, 30] * 15},
    ],
)
def test_columns_that_only_look_like_raters(drafted, columns):
    assert drafted(columns).asks


@pytest.mark.parametrize(
    "columns",
    [
        {"id": IDS, "first": A, "second": GRADES[0]},
        {"row": range(60), "line": range(1, 61), "label": A},
        {"user_id": SHUFFLED, "post_id": SHUFFLED, "label": A},
    ],
)
def test_no_ratings_are_made_up(drafted, columns):
    with pytest.raises(interjuge.InputError, match=r"^d\.csv: cannot tell which columns hold ratings, among"):
        drafted(columns)


def test_measurements(drafted):
    found = drafted({"age": [round(100 - x) for x in X], "tape": X, "laser": [str(y).replace(".", ",") for y in Y]})
    assert (found.keys["raters"], found.keys["type"]) == (["tape", "laser"], "continuous")
    found = drafted({"subject": [1, 2, 3, 4], "judge1": [9, 6, 8, 7], "judge2": [2, 1, 4, 3.5], "judge3": [5, 3, 6, 8]})
    assert (len(found.keys["raters"]), found.keys["type"]) == (3, "continuous")


@pytest.mark.parametrize("pattern", ["{variable}_{rater}", "{rater}_{variable}", "{variable} ({rater})"])
def test_several_variables(drafted, pattern):
    cells = {("skin_tone", "ann"): A, ("skin_tone", "bob"): B, ("size", "ann"): GRADES[0], ("size", "bob"): GRADES[1]}
    found = drafted({pattern.format(variable=v, rater=r): own for (v, r), own in cells.items()})
    assert (found.keys["raters"], list(found.keys["variables"])) == (["ann", "bob"], ["skin_tone", "size"])
    assert found.value(variable="size") == pytest.approx(plain_kappa(*GRADES[:2]))


def test_titles_whose_two_parts_could_each_be_the_rater(drafted):
    found = drafted(dict(zip(("C1", "C2", "D1", "D2"), opinions(5, raters=4), strict=False)))
    assert [words.split(". ")[1] for words in found.alternatives] == [
        'The raters are "C", "D"',
        'The raters are "1", "2"',
    ]


def test_a_tick_or_nothing(drafted):
    ticks = [[label.strip("y") for label in own] for own in (A, B)]
    found = drafted({"id": IDS, "risk_A": ticks[0], "risk_B": ticks[1]})
    assert (found.keys["categories"], found.value()) == (["x", ""], pytest.approx(plain_kappa(A, B)))


def test_a_repeated_id_is_never_dropped_unasked(drafted):
    found = drafted({"id": [*IDS[:59], "P0"], "first": A, "second": B})
    assert not {"duplicates", "raters"} & set(found.keys)
    assert found.keep("an item of its own").value() == pytest.approx(plain_kappa(A, B))
    twice = drafted({"id": [*IDS[:59], "P0"], "first": A, "second": B}).keep("entered twice")
    with pytest.raises(interjuge.InputError, match="leaves a question open"):
        twice.run()


def test_arms_and_rounds(drafted):
    pair = {"first": A, "second": B}
    assert drafted({"id": IDS, "Group": list("uv" * 30)} | pair).keys["columns"] == {"item": "id", "arm": "Group"}
    again = {"first": A + C, "second": B + TRUTH}
    found = drafted({"id": IDS * 2, "wave": [1] * 60 + [2] * 60} | again)
    assert (found.keys["columns"], found.keys["same_items"]) == ({"item": "id", "round": "wave"}, "true")
    found = drafted({"id": IDS[:30] * 2, "bras": ["u"] * 30 + ["v"] * 30} | pair)
    assert found.keep("start again").value() == pytest.approx(plain_kappa(A, B))


def test_a_table_of_counts_keeps_its_order(drafted):
    found = drafted(",none,mild,Total\nnone,3,1,4\nmild,1,4,5\nbad,0,2,2\nTotal,4,7,11\n")
    assert found.keys == {"counts": "d.csv", "raters": ["A", "B"], "categories": ["none", "mild", "bad"]}
    assert drafted(",no,yes\nno,3,1\nyes,1,4\n").run().analysis().matrix.tolist() == [[3, 1], [1, 4]]
    assert drafted("A/B,1,2,3\n1,9,1,0\n2,1,7,2\n3,0,1,8\n").run().analysis().n.paired == 29


def test_votes_whose_number_varies(drafted):
    rows = [row[: 3 + n % 3] for n, row in enumerate(zip(*opinions(6, "abc", 5), strict=True))]
    columns = {"voters": list(map(len, rows))} | {label: [row.count(label) for row in rows] for label in "abc"}
    assert drafted(columns).keys["columns"] == {"votes": ["a", "b", "c"]}


def test_ratings_say_more_than_their_counts(drafted):
    counts = {f"n_{label}": [row.count(label) for row in zip(A, B, C, strict=True)] for label in "xy"}
    assert drafted({"label_1": A, "label_2": B, "label_3": C} | counts).keys["raters"] == [
        "label_1",
        "label_2",
        "label_3",
    ]


def test_a_survey_with_two_questions_for_each_case(drafted):
    tone, size = opinions(7, "xy", 5, 12), opinions(8, "abc", 5, 12)
    columns = {"Name": ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay"]}
    for n in range(12):
        columns |= {f"Case {n} - tone": [own[n] for own in tone], f"Case {n} - size": [own[n] for own in size]}
    analysis = drafted(columns).run().analysis("size")
    assert (analysis.n.paired, len(analysis.raters)) == (12, 6)


def test_people_who_hardly_agree_are_raters_still(drafted):
    other = opinions(10)[0]
    assert drafted({"id": IDS, "A": A, "B": other}).value() == pytest.approx(plain_kappa(A, other))


@pytest.mark.parametrize(
    ("titles", "variable"), [("R1_t1 R2_t1 R1_t2 R2_t2", "t1"), ("rater1 rater2 rater1_size rater2_size", "rating")]
)
def test_a_rater_is_not_counted_twice(drafted, titles, variable):
    found = drafted(dict(zip(titles.split(), (A, B, C, TRUTH), strict=True)))
    found = found.keep("The variables are") if variable == "t1" else found
    assert found.value(variable=variable) == pytest.approx(plain_kappa(A, B))


@pytest.mark.parametrize("text", ["35,5\n8,52\n", ",B yes,B no\nA yes,35,5\nA no,8,52\n"])
def test_counts_without_matching_labels(drafted, text):
    assert drafted(text).run().analysis().matrix.tolist() == [[35, 5], [8, 52]]


def test_no_item_of_a_survey_is_left_out(drafted):
    columns = {f"Question {n}: no pulse": own for n, own in enumerate(zip(*opinions(7, "abc", 5, 12), strict=True))}
    found = drafted({"respondent": [*"UVWXYZ"], "Warm-up": ["a"] * 6} | columns)
    assert found.keep("The 13 items").run().analysis().n.paired == 13
