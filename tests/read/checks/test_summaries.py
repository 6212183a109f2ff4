"""Rows that are a statistic of the others, and rows that only come close. The scores are synthetic."""

import pytest

from tests.read.loading import SCORES, WIDE

# A's scores add up to 400, and B's are twice them. Their squared deviations add up to 5,840.
FIRST = [10, 21, 33, 42, 50, 75, 80, 89]
SUMMARY = "d.csv, line {}: this row is the {} of the others"


def table(scores, extra, title, at=None, ids="P{}"):
    rows = [f"{ids.format(n)},{x},{2 * x}" for n, x in enumerate(scores)]
    rows.insert(len(rows) if at is None else at, f"{title},{extra[0]},{extra[1]}")
    return " / ".join(["id,A,B", *rows])


@pytest.mark.parametrize(
    ("figure", "cells"),
    [
        ("sum", (400, 800)),
        ("mean", (50, 100)),
        ("median", (46, 92)),
        ("quartile", (30, 60)),
        ("quartile", (76.25, 152.5)),
        ("minimum", (10, 20)),
        ("maximum", (89, 178)),
        ("count", (8, 8)),
        ("standard deviation", (28.9, 57.8)),
        ("standard deviation", (27.02, 54.04)),
        ("spread", (834.3, 3337.1)),
        ("spread", (10.2, 20.4)),
        ("spread", (79, 158)),
        ("spread", (46.25, 92.5)),
        ("spread", (57.8, 57.8)),
        (None, (46, 94)),
        (None, (46.1, 92.1)),
    ],
)
def test_a_statistic_under_a_vague_title(read, figure, cells):
    found = read(table(FIRST, cells, "All 8"), WIDE | SCORES)
    assert found.gives(SUMMARY.format(10, figure) if figure else "")


TEN = [*FIRST, 60, 40]


@pytest.mark.parametrize(
    ("scores", "cells", "title", "is_doubted"),
    [
        # A fifth of the range, which is 79, beyond the others.
        (TEN, (105, 210), "Whole", True),
        (TEN, (104, 208), "Whole", False),
        (TEN, (-6, -12), "Whole", True),
        (TEN, (-5, -10), "Whole", False),
        (TEN, (105, 100), "Whole", False),
        (TEN, (105, 210), "P99", False),
        (TEN[:9], (105, 210), "Whole", False),
    ],
)
def test_an_odd_title_with_scores_beyond_the_others(read, scores, cells, title, is_doubted):
    found = read(table(scores, cells, title), WIDE | SCORES)
    assert found.gives("d.csv, line 12: this row is not titled like the items" if is_doubted else "")


TWENTY = [*TEN, *(x + 2 for x in TEN)]  # 1,020 in all


@pytest.mark.parametrize(
    ("scores", "cells", "title", "at", "figure"),
    [
        (FIRST, (400, 800), "P99", None, "sum"),
        (FIRST, (400, 800), "P99", 0, "sum"),
        (FIRST, (400, 800), "P99", 4, "sum"),
        (FIRST, (400, 830), "P99", None, None),
        (FIRST[:4], (106, 212), "P99", None, "sum"),
        (FIRST[:3], (64, 128), "P99", None, None),
        (TWENTY, (1020, 2040), "P99", 10, "sum"),
        # The scores were rounded after they were summed: by half a percent at an end, and else by √20 / 2 steps.
        (TWENTY, (1025, 2050), "P99", None, "sum"),
        (TWENTY, (1026, 2052), "P99", None, None),
        (TWENTY, (1022, 2042), "P99", 10, "sum"),
        (TWENTY, (1023, 2043), "P99", 10, None),
        (TEN, (502, 1004), "P99", None, "sum"),
        (TEN[:9], (462, 924), "P99", None, None),
        # A subtotal of the rows above it, or below it.
        (TWENTY, (500, 1000), "P99", 10, "sum"),
        (TWENTY, (520, 1040), "P99", 10, "sum"),
        (TWENTY, (400, 800), "Part", 8, "sum"),
        # Small whole numbers add up by chance.
        ([1, 2, 1, 2], (6, 12), "P99", None, None),
        ([2, 3, 2, 3], (10, 20), "P99", None, "sum"),
        ([2, 3, 2, 3], (10, 20), "P99", 2, None),
        # A mean shows by its decimals or its title.
        ([*TWENTY, 9], (49, 98), "P99", 10, None),
        ([*TWENTY, 10], (49.05, 98.1), "P99", None, "mean"),
        ([*TWENTY, 10], (49.05, 98.1), "P99", 10, "mean"),
        ([*TWENTY, 10], (49.15, 98.2), "P99", None, "mean"),
        ([*TWENTY, 10], (49.17, 98.2), "P99", None, None),
        ([*TWENTY, 9], (49, 98), "Whole", None, "mean"),
        ([x + 0.125 for x in TWENTY], (51.125, 102.25), "P99", None, "mean"),
        ([x + 0.125 for x in TWENTY], (51.125, 102.25), "P99", 0, "mean"),
        ([x + 0.125 for x in TWENTY], (51.126, 102.25), "P99", None, None),
        ([x + 0.125 for x in TWENTY], (51.125, 102.25), "P99", 10, None),
    ],
)
def test_a_sum_or_a_mean_without_its_name(read, scores, cells, title, at, figure):
    line = 2 + (len(scores) if at is None else at)
    assert read(table(scores, cells, title, at), WIDE | SCORES).gives(SUMMARY.format(line, figure) if figure else "")


@pytest.mark.parametrize(
    ("rows", "keys", "expected"),
    [
        ("a,1,2 / b,2,2 / Total,1,1", {"categories": [1, 2]}, 'd.csv, line 4: "Total" looks like a summary'),
        ("a,1,2 / Total,1,1", {"categories": [1, 2]}, ""),
        ("a,x,y / b,y,y / Total,x,x", {}, ""),
        ("a,1,2 / b,2,2 / Total,1,1", {"categories": [1, 2, "x"]}, ""),
        ("a,1,2 / b,2,2 / Total,1,1", {"categories": [1, 2], "columns": None}, 'd.csv, line 4: "Total" looks'),
        ("Total hip,20,30 / Knee,2,7 / Elbow,4,4", SCORES, ""),
        ("1,1,2 / 2,3,6 / 3,, / 4,, / 5,, / All 2,1,2", SCORES, SUMMARY.format(7, "minimum")),
        ("1,1,2 / 2,, / 3,, / 4,, / 5,, / All 1,1,2", SCORES, ""),
        (
            "1,1,2 / Mean of all,7,1 / 2,2,2 / 3,4,5 / 4,3,3 / Sum up,1,1 / 6,1,1 / 7,1,1 / 8,2,1 / 9,1,2",
            SCORES,
            'd.csv, lines 3 and 7: "Mean of all"',
        ),
        ("1,1,2 / Mean of all,7,1 / 2,2,2 / 3,4,5 / 4,3,3 / 5,1,1", SCORES, 'd.csv, line 3: "Mean of all" looks like'),
        ("1,1,2 / Mean of all,, / 2,2,2 / 3,4,5 / 4,3,3 / 5,1,1", SCORES, ""),
        ("Min 1,1,2 / Min 2,1,2 / Min 3,3,4 / Min 4,3,4 / Min 5,2,5", SCORES, ""),
    ],
)
def test_titles(read, rows, keys, expected):
    assert read(f"id,A,B / {rows}", WIDE | keys).gives(expected)


VOTES = {"categories": ["x", "y"], "columns": {"votes": ["x", "y"]}}
COUNTED_VOTES = VOTES | {"columns": {"votes": ["x", "y"], "frequency": "n"}}
TICKS = {"categories": ["x", ""], "raters": ["A", "B"], "columns": {"frequency": "n"}}


@pytest.mark.parametrize(
    ("text", "keys", "line"),
    [
        ("x,y / 2,0 / 1,1 / 1,1 / 4,2", VOTES, 5),
        ("x,y / 2,0 / 2,0 / 2,0 / 6,0", VOTES, 5),
        ("x,y / 2,0 / 1,1 / 3,1", VOTES, None),
        ("x,y / 2,0 / 1,1 / 1,1 / 4,3", VOTES, None),
        ("x,y / 2,0 / 1,1 / 1,1 / 4,2", VOTES | {"confirmed": ["summary_rows"]}, None),
        ("x,y,n / 2,0,1 / 1,1,2 / 4,2,1", COUNTED_VOTES, 4),
        ("x,y,n / 2,0,1 / 1,1,2 / 4,2,2", COUNTED_VOTES, None),
        ("x,y,n / 2,1,2 / 0,0,3", COUNTED_VOTES, None),
        ("A,B,n / x,x,3 / x,,1 / ,,2 / ,,6", TICKS, 5),
        ("A,B,n / x,x,3 / x,,1 / ,,2 / ,,7", TICKS, None),
        ("A,B,n / x,x,3 / x,,1 / ,,4", TICKS, None),
        ("A,B,n / x,x,3 / ,,1 / ,,2", TICKS, None),
        ("A,B,n / x,x,3 / x,y,1 / ,,2 / ,,6", TICKS | {"categories": ["x", "y"]}, None),
    ],
)
def test_an_untitled_total_of_votes_or_frequencies(read, text, keys, line):
    assert read(text, keys).gives(SUMMARY.format(line, "sum") if line else "")


SURVEY = {"categories": ["x", "y"], "items": ["p", "q"], "columns": {"rater": "who"}}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, 'd.csv, line 4: the row of "Gold" may be no rater\'s.'),
        ({"reference": "Gold"}, ""),
        ({"raters": ["A", "B", "Gold"]}, ""),
        ({"confirmed": ["rater_names"]}, ""),
    ],
)
def test_a_row_of_true_answers_among_the_raters(read, keys, expected):
    assert read("who,p,q / A,x,y / B,x,x / Gold,x,y", SURVEY | keys).gives(expected)


def test_a_sum_in_the_middle_of_a_long_file(read):
    assert read(table(TWENTY * 2, (2040, 4080), "P99", 20), WIDE | SCORES).gives(SUMMARY.format(22, "sum"))


def test_a_total_for_each_arm_in_any_order(read):
    rows = [
        f"P{n}{arm},{x + more},{2 * x + more},{arm}" for n, x in enumerate(FIRST) for arm, more in (("1", 0), ("2", 7))
    ]
    text = " / ".join(["id,A,B,g", *rows, "P99,400,800,1"])
    assert read(text, WIDE | SCORES, columns={"item": "id", "arm": "g"}).gives(SUMMARY.format(18, "sum"))


def test_a_row_of_means_among_unnamed_raters_titles_itself(read):
    found = read("who,p,q / A,1,2 / B,2,2 / Mean,1,2", SURVEY | {"categories": [1, 2], "confirmed": ["rater_names"]})
    assert found.gives('d.csv, line 4: "Mean" looks like a summary')


def test_a_statistic_is_named_before_it_is_said_to_lie_apart(read):
    assert read(table([x + 100 for x in TEN], (10, 10), "All 10"), WIDE | SCORES).gives(SUMMARY.format(12, "count"))


def test_a_total_of_one_arm_in_one_of_two_files(read):
    def file(start, more):
        rows = [f"P{start + n},{x + more},{2 * x},{'uw'[n % 2]}" for n, x in enumerate(FIRST)]
        return " / ".join(["id,A,B,g", *rows])

    files = {"d.csv": file(0, 0) + " / P99,173,346,u", "e.csv": file(10, 7)}
    found = read(files, WIDE | SCORES, ratings=list(files), columns={"item": "id", "arm": "g"})
    assert found.gives(SUMMARY.format(10, "sum"))
