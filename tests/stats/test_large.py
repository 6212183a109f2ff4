"""The paths that only large inputs take, against the plain versions. Each test says which size it must pass. Seeded."""

import numpy as np
import polars as pl
import pytest
from pytest import approx

import interjuge
from tests.stats.plain import alpha, errors, figures, intervals, raters, shrout_fleiss, tables
from tests.stats.plain import coefficients as plain
from tests.stats.plain.bland_altman import mean_difference

pytestmark = pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # older SciPy's optimiser

MILLION = 2**20


def labelled(seed, items, raters, q, missing=0.0):
    """Each rater gives the true category, or less often one near it."""
    random = np.random.default_rng(seed)
    slips = random.integers(-2, 3, (items, raters)) * (random.random((items, raters)) < np.linspace(0.2, 0.5, raters))
    grid = np.clip(random.integers(0, q, (items, 1)) + slips, 0, q - 1).astype(float)
    return np.where(random.random(grid.shape) < missing, np.nan, grid)


def scored(seed, items, raters):
    random = np.random.default_rng(seed)
    return (50 + 6 * random.normal(size=(items, 1)) + 3 * random.normal(size=(items, raters)) + range(raters)).round(4)


def wide(grid, dtype=pl.Int16, **columns):
    cells = {f"r{rater}": pl.Series(own, nan_to_null=True).cast(dtype) for rater, own in enumerate(grid.T)}
    return pl.DataFrame({"id": np.arange(len(grid))} | cells | columns)


def analysed(frame, columns=None, **keys):
    names = [name for name in frame.columns if name[1:].isdigit()]
    return interjuge.analyze(frame, raters=names, columns={"item": "id"} | (columns or {}), **keys).to_dict()


def long(grid):
    """One row for each rating, in no order."""
    item, rater = np.nonzero(~np.isnan(grid))
    rows = pl.DataFrame({"id": item, "rater": rater, "label": grid[item, rater].astype(int)})
    return rows[np.random.default_rng(0).permutation(len(rows))].with_columns(rater=pl.format("r{}", "rater"))


LONG = {"columns": {"item": "id", "rater": "rater", "rating": "label"}, "overlap": "partial"}


def assert_estimates(analysis, grid, q):
    paired, d = grid[plain.sizes(grid) > 1], 1 - np.eye(q)
    assert (analysis["n"]["paired"], analysis["n"]["ratings"]) == (len(paired), plain.sizes(grid).sum())
    expected = {
        "percent_agreement": plain.estimate(plain.agreement, paired, d),
        "fleiss_kappa": plain.estimate(plain.fleiss, paired, d),
        "gwet_ac1": plain.estimate(plain.gwet, paired, d),
        "krippendorff_alpha_nominal": alpha.estimate(alpha.alpha, paired, d),
    }
    assert {key: analysis["statistics"][key]["estimate"] for key in expected} == approx(expected, rel=1e-9)


def test_over_a_million_shuffled_ratings_find_their_items():
    """The ids are sorted on two cores."""
    grid = labelled(1, 400_000, 3, 3, missing=0.1)
    rows = long(grid)
    assert len(rows) > MILLION
    (analysis,) = interjuge.analyze(rows, categories=[0, 1, 2], **LONG).to_dict()["analyses"]
    assert_estimates(analysis, grid, 3)
    expected = [tables.table(pair, 3).tolist() for _, pair in plain.shared_items(grid)]
    assert [pair["matrix"] for pair in analysis["pairs"]] == expected


@pytest.mark.parametrize("has_ids", [True, False])
def test_a_wide_file_whose_rows_are_folded(has_ids, tmp_path):
    """Over 50,000 rows, those that are alike are counted together; but disputes still name each item."""
    grid, arm = labelled(2, 60_000, 3, 4, missing=0.1), np.arange(60_000) % 3 // 2
    wide(grid, arm=arm).drop([] if has_ids else "id").write_csv(tmp_path / "wide.csv")
    columns = {"arm": "arm"} | ({"item": "id"} if has_ids else {})
    results = interjuge.analyze(
        ratings=str(tmp_path / "wide.csv"), raters=["r0", "r1", "r2"], categories=[0, 1, 2, 3], columns=columns
    )
    for analysis, own in zip(results.to_dict()["analyses"], (grid, grid[arm == 0], grid[arm == 1]), strict=True):
        assert_estimates(analysis, own, 4)
    if has_ids:
        disputed = np.flatnonzero(plain.disagreement(grid, 1 - np.eye(4)))
        assert sorted(results.disagreements()["item"].cast(int)) == disputed.tolist()


def test_folding_over_a_million_rows_notices_repeated_ids():
    """Only a sort of the ids, on two cores, stands between a repeated row and its being counted twice."""
    grid = labelled(3, MILLION + 10, 2, 2)
    for again in (7, 500_000, MILLION):
        frame = wide(grid)
        frame[-1, "id"] = again
        (analysis,) = analysed(frame, categories=[0, 1], duplicates="first")["analyses"]
        assert analysis["matrix"] == tables.table(grid[:-1], 2).tolist()


def test_scores_with_over_20_000_distinct_patterns():
    """Their 64-bit keys are numbered by sorting. Over 100,000 items, the arms and the whole run on two threads."""
    grid, arm = scored(4, 104_000, 2), np.arange(104_000) % 13 // 12
    grid[-4_000:] = grid[:4_000]
    found = analysed(wide(grid, pl.Float64, arm=arm), {"arm": "arm"}, type="continuous")
    for analysis, x in zip(found["analyses"], (grid, grid[arm == 0], grid[arm == 1]), strict=True):
        statistics = analysis["statistics"]
        for form in ("1_1", "2_1", "3_k"):
            expected = [shrout_fleiss.estimate(x, form), *shrout_fleiss.f_limits(x, form, 0.95)]
            assert [statistics[f"icc_{form}"][key] for key in ("estimate", "f_low", "f_high")] == approx(expected)
        # Over all pairs of N numbers, the mean squared difference is twice their variance.
        interval_alpha = 1 - x.var(1, ddof=1).mean() / x.var(ddof=1)
        assert statistics["krippendorff_alpha_interval"]["estimate"] == approx(interval_alpha, rel=1e-9)
        assert statistics["mean_difference"] == approx(mean_difference(figures.Sample(x, np.arange(len(x)))))


@pytest.mark.parametrize("q", [2, 12])
def test_over_20_000_clusters(q):
    """With two categories, the keys of cell and cluster are dense and are marked; with twelve, they are sorted."""
    grid, cluster = labelled(5, 45_000, 2, q), np.random.default_rng(5).integers(0, 28_000, 45_000)
    grid[cluster % 5 == 0, 1] = grid[cluster % 5 == 0, 0]
    grid[cluster % 5 == 1, 1] = (grid[cluster % 5 == 1, 0] + 1) % q
    (analysis,) = analysed(wide(grid, patient=cluster), {"cluster": "patient"}, categories=list(range(q)))["analyses"]
    agrees = grid[:, 0] == grid[:, 1]
    expected = errors.delta(agrees - agrees.mean(), cluster, ddof=0).figures
    assert expected["clusters"] > 20_000
    assert expected["design_effect"] > 1.1
    assert {key: analysis["statistics"]["percent_agreement"][key] for key in expected} == approx(expected)
    assert analysis["matrix"] == tables.table(grid, q).tolist()


def test_a_crowd_with_many_categories():
    """Patterns by categories, and raters by patterns, pass 500,000 cells and are sparse. No pairs over 50 raters."""
    random, q = np.random.default_rng(6), 210
    grid, ratings = np.full((3_000, 120), np.nan), labelled(6, 3_000, 4, q)
    ratings[:, 3] = random.integers(0, q, len(grid))
    np.put_along_axis(grid, random.random(grid.shape).argsort(1)[:, :4], ratings, axis=1)
    (analysis,) = interjuge.analyze(long(grid), categories=list(range(q)), **LONG).to_dict()["analyses"]
    assert_estimates(analysis, ratings, q)
    assert np.allclose(analysis["coincidence"], alpha.coincidences(ratings, q), rtol=1e-9, atol=0)
    assert analysis["pairs"] == []
    d = 1 - np.eye(q)
    for rater in (0, 57, 119):
        rest = np.sort(np.delete(grid, rater, axis=1))[:, :4]
        expected = raters.on_categories(grid, rater, d) | {"without": plain.estimate(plain.fleiss, rest, d)}
        assert analysis["rater_summaries"][rater] == approx({"rater": f"r{rater}"} | expected)


def test_the_score_interval_over_200_categories_still_allows_for_the_two_ends():
    """The shortlist of unseen patterns is cut, but with quadratic weights only the ends of the scale count."""
    q, grid = 201, labelled(7, 30, 3, 60) + 70
    (analysis,) = analysed(wide(grid), categories=list(range(q)), type="ordinal", weights="quadratic")["analyses"]
    levels, used = alpha.as_levels(np.vstack([np.sort(grid), intervals.shortlist(grid, [0, q - 1])]))
    (seen, spare), d = np.split(levels, [len(grid)]), plain.weights("quadratic", used)
    expected = intervals.score(plain.fleiss, seen, d, spare, len(grid), intervals.critical(0.95))
    found = analysis["statistics"]["fleiss_kappa_quadratic"]
    assert (found["ci_low"], found["ci_high"]) == approx(expected, abs=1e-4)


def test_ratio_alpha_on_over_2_000_distinct_values():
    """There, an integral stands in for the table of distances."""
    grid = np.exp((scored(8, 720, 3) - 50) / 5).round(6)
    grid[:5], grid[5:9, 0] = 0, 0
    keys = {"type": "continuous", "headline": "krippendorff_alpha_ratio", "range": [0, 10_000]}
    found = analysed(wide(grid, pl.Float64), **keys)["analyses"][0]["statistics"]["krippendorff_alpha_ratio"]
    levels, values = alpha.as_levels(grid)
    assert len(values) > 2_000
    d = alpha.distances("ratio", values)
    assert found["estimate"] == approx(alpha.estimate(alpha.alpha, levels, d), rel=1e-9)


def test_arms_that_take_several_blocks():
    """A block holds 100,000 cells: 12 tables of 90 categories. Each arm must get its own figures."""
    q, arms = 90, 26
    grid, arm = labelled(9, arms * 40, 2, 12) * 8, np.arange(arms * 40) % arms
    found = analysed(wide(grid, arm=arm), {"arm": "arm"}, categories=list(range(q)), interval="wald")["analyses"][1:]
    assert len(found) == arms
    for index, analysis in enumerate(found):
        own, d = grid[arm == index], 1 - np.eye(q)
        parts, p = plain.cohen(own, d), plain.evenly(own)
        influence = errors.gradient(lambda p, parts=parts: plain.value(parts, p), p)
        expected = [plain.value(parts, p), errors.delta(influence, np.arange(40), 0).se, errors.cohen_null(own, d)]
        assert [analysis["statistics"]["cohen_kappa"][key] for key in ("estimate", "se", "se_null")] == approx(expected)
        share = analysis["statistics"]["percent_agreement"]
        limits = intervals.wilson((own[:, 0] == own[:, 1]).mean(), 40, intervals.critical(0.95))
        assert [share["ci_low"], share["ci_high"]] == approx(limits, abs=1e-6)
