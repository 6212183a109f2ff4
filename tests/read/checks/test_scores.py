"""What is not a score: missing-value codes, values out of range, and rows of totals or means."""

import numpy as np
import pytest
from pytest import approx

from tests.benchmarks.false_stops import KINDS, stops
from tests.support import csv_text, refusal, study

WIDE = {"ratings": "d.csv", "raters": ["a", "b"], "columns": {"item": "id"}, "type": "continuous"}
BARE = WIDE | {"columns": None}
LONG = WIDE | {"raters": None, "columns": {"item": "id", "rater": "who"}}


def scores(mean=15, sd=3, decimals=1, items=30):
    draws = np.random.default_rng(4)
    return (mean + sd * (draws.normal(size=(items, 1)) + draws.normal(0, 0.4, (items, 2)))).round(decimals)


def plain_icc(grid):
    """ICC(2,1) of Shrout and Fleiss (1979)."""
    n, k = grid.shape
    items, raters = k * grid.mean(1).var(ddof=1), n * grid.mean(0).var(ddof=1)
    error = ((grid - grid.mean(0) - grid.mean(1)[:, None] + grid.mean()) ** 2).sum() / ((n - 1) * (k - 1))
    return (items - error) / (items + (k - 1) * error + k * (raters - error) / n)


def numbered(grid):
    return [[number, *row] for number, row in enumerate(grid.tolist(), 1)]


def wide(rows):
    return {"d.csv": csv_text(["id", "a", "b"], rows)}


def long(rows):
    return {
        "d.csv": csv_text(
            ["id", "who", "x"], [[row[0], who, row[at]] for at, who in ((1, "a"), (2, "b")) for row in rows]
        )
    }


@pytest.mark.parametrize("shape", [(wide, WIDE), (long, LONG)], ids=["wide", "long"])
@pytest.mark.parametrize("columns", [[0], [0, 1]], ids=["one rater", "both"])
@pytest.mark.parametrize(
    ("code", "grid"),
    [
        *((code, scores()) for code in (999, -99, 9999, 99, -9, -1, 888, 555, 999.9)),
        (9, scores(3, 1, 0).clip(1, 5)),
        (999, scores(500, 120, 0)),
        (-99, scores(500, 200, 0).clip(0)),
        (9999, scores(3300, 500, 0)),
    ],
)
def test_a_missing_value_code(tmp_path, shape, columns, code, grid):
    (files, keys), coded = shape, grid.copy()
    coded[6, columns] = code
    message = refusal(tmp_path, files(numbered(coded)), **keys)
    assert all(part in message for part in ("d.csv, line", f"missing: [{code}]", "range: ["))
    results = study(tmp_path, files(numbered(coded)), **keys, missing=[code])
    assert results.analysis().result.estimate == approx(plain_icc(np.delete(grid, 6, 0)))
    results = study(tmp_path, files(numbered(coded)), **keys, range=[-10_000, 10_000])
    assert results.analysis().result.estimate == approx(plain_icc(coded))


def test_a_code_within_the_range_of_the_scores(tmp_path):
    grid = scores(3300, 900, 0)
    grid[:, 1] = grid[:, 0] + np.arange(30) % 7 * 10
    grid[[0, 1], :] = [[800, 820], [3500, 999]]
    assert "line 3: the score 999" in refusal(tmp_path, wide(numbered(grid)), **WIDE)


def test_a_family_of_codes(tmp_path):
    grid = scores()
    grid[[2, 5, 9], [0, 1, 0]] = 97, 98, 99
    message = refusal(tmp_path, wide(numbered(grid)), **WIDE)
    assert all(f"missing: [{code}]" in message for code in (97, 98, 99))


@pytest.mark.parametrize(
    ("grid", "row"),
    [
        (scores(70, 12, 0).clip(0, 100), [99, 99]),
        (scores(20, 8, 0).clip(0, 100), [99, 94]),
        (scores(4, 3, 0), [-1, -1]),
        (np.exp(scores(5, 1, 3)).round(), [999, 1100]),
    ],
)
def test_real_scores_that_look_like_codes(tmp_path, grid, row):
    grid[3] = row
    assert study(tmp_path, wide(numbered(grid)), **WIDE).analysis().result.estimate == approx(plain_icc(grid))


def test_range(tmp_path):
    grid = scores()
    grid[4, 1] = 152
    message = refusal(tmp_path, wide(numbered(grid)), **WIDE, range=[0, 30])
    assert 'not a number from 0 to 30.\n  "152.0" in d.csv, line 6. It is outside the `range`' in message
    assert "the lowest possible score, then" in refusal(tmp_path, **WIDE, range=[30, 0])
    assert "needs `type: continuous`" in refusal(tmp_path, **WIDE | {"type": None}, categories=[1, 2], range=[1, 2])
    assert study(tmp_path, **WIDE, range=[grid.min(), 152]).analysis().n.paired == 30


@pytest.mark.parametrize("shape", [(wide, WIDE), (long, LONG)], ids=["wide", "long"])
@pytest.mark.parametrize("at", [0, 12, 30])
@pytest.mark.parametrize(
    ("title", "figures"),
    [
        ("Total", [1, 2]),
        ("Gesamt", scores().sum(0).round(1)),
        ("Σ", scores().sum(0).round()),
        (31, scores().sum(0).round(1)),
        ("Mean (n=30)", scores().mean(0).round()),
        ("Mittelwert", scores().mean(0).round(1)),
        (31, scores().mean(0).round(3)),
        ("SD", scores().std(0, ddof=1).round(2)),
        ("Max", scores().max(0)),
        ("lo", scores().min(0)),
        ("SEM", (scores().std(0, ddof=1) / 30**0.5).round(2)),
        ("Mean score", [14.2, 16.9]),
        ("Men", scores()[::2].sum(0)),
        ("Bilan", scores().sum(0).round(-1) + 999),
    ],
)
def test_a_summary_under_any_name_and_anywhere(tmp_path, shape, at, title, figures):
    (files, keys), rows = shape, numbered(scores())
    rows.insert(at, [title if title != 31 else 100, *figures])
    message = refusal(tmp_path, files(rows), **keys)
    assert f" {at + 2}" in message
    assert "looks like a summary" in message
    assert study(tmp_path, files(rows), **keys, confirmed="summary_rows", range=[0, 9999]).analysis().n.paired == 31


@pytest.mark.parametrize("order", [("sum", "mean"), ("mean", "sum"), ("mean", "std"), ("mean",)])
@pytest.mark.parametrize("is_on_top", [False, True])
def test_summaries_with_no_title_at_all(tmp_path, order, is_on_top):
    grid = scores()
    extra = [getattr(grid, name)(0).round(2) for name in order]
    rows = [*extra, *grid] if is_on_top else [*grid, *extra]
    assert "looks like a summary" in refusal(tmp_path, {"d.csv": csv_text("ab", rows)}, **BARE)


def test_a_mean_for_each_arm(tmp_path):
    grid, rows = scores(), []
    for arm, part in (("p", grid[:15]), ("q", grid[15:] + 9)):
        rows += [[f"{arm}{n}", arm, *row] for n, row in enumerate(part)] + [
            [f"Bilan {arm}", arm, *part.mean(0).round(1)]
        ]
    keys = WIDE | {"columns": {"item": "id", "arm": "arm"}}
    assert "line 17: this row is the mean" in refusal(
        tmp_path, {"d.csv": csv_text(["id", "arm", "a", "b"], rows)}, **keys
    )


def test_a_total_under_a_large_file(tmp_path):
    grid = scores(50, 10, 0, 80_000)
    assert "line 80002" in refusal(tmp_path, wide([*numbered(grid), [0, *grid.sum(0)]]), **WIDE)


def test_a_median_among_numbered_categories(tmp_path):
    rows = [*numbered(scores(2, 1, 0).clip(1, 3)), ["Median", 2, 2]]
    assert "line 32" in refusal(tmp_path, wide(rows), **WIDE | {"type": "ordinal"}, categories=[1, 2, 3])


def test_a_mean_given_as_a_rater(tmp_path):
    files = {"d.csv": "id,who,x\n1,a,1\n1,b,3\n1,avg_ab,2\n2,a,5\n2,b,7\n2,avg_ab,6\n"}
    assert "a summary, not a rater" in refusal(tmp_path, files, **LONG)
    assert study(tmp_path, files, **LONG | {"raters": ["a", "b"]}).analysis().n.ratings == 4


@pytest.mark.parametrize("titles", [["Max", "Min", "Sam"], ["SD", "Global", "ALL"], ["pilot", "12b", "x"]])
def test_items_whose_names_only_sound_like_summaries(tmp_path, titles):
    rows = numbered(scores())
    for row, title in zip(rows[-3:], titles, strict=True):
        row[0] = title
    assert study(tmp_path, wide(rows), **WIDE).analysis().result.estimate == approx(plain_icc(scores()))


def test_a_rater_with_one_score_makes_no_row_a_mean(tmp_path):
    rows = [[n, 50, score] for n, score in enumerate([20, 80, 35, 65, 10, 90, 41, 59, 50])]
    assert study(tmp_path, wide(rows), **WIDE).analysis().n.paired == 9


@pytest.mark.parametrize("kind", KINDS)
def test_clean_studies_run(kind):
    """A sample of what `make stops` measures."""
    assert len(list(stops(kind, range(50)))) <= 1
