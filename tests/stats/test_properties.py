"""What must hold on any data. Seeded."""

import json
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from pytest import approx
from scipy import optimize

import interjuge
from interjuge.core import arrays
from interjuge.core.ratings import Ratings
from interjuge.core.study import Variable
from interjuge.kinds import KINDS
from interjuge.stats import metrics
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.design import Design
from interjuge.stats.more_items import more_items
from interjuge.stats.plan import Expected, draw, items_needed, population
from tests.support import TEXTBOOK, frame, values


def synthetic(seed, raters=None, items=None):
    random = np.random.default_rng(seed)
    raters, levels = raters or random.integers(2, 6), random.integers(2, 6)
    truth = random.choice(levels, (items or random.integers(4, 60), 1), p=random.dirichlet(np.ones(levels) * 2))
    grid = np.where(random.random((len(truth), raters)) < 0.6, truth, random.integers(0, levels, (len(truth), raters)))
    cells = np.where(random.random(grid.shape) < 0.15 * (seed % 2), "-", grid.astype(str))
    table = frame(**{f"r{index}": column for index, column in enumerate(cells.T)})
    return table, {
        "raters": table.columns,
        "categories": list(range(levels)),
        "type": "ordinal",
        "coefficients": "all",
    }


def coefficients(results):
    return {key: value for key, value in values(results).items() if key in COEFFICIENTS}


@pytest.mark.parametrize("seed", range(8))
def test_swapping_raters_shuffling_rows_and_renaming_labels_change_nothing(seed):
    table, keys = synthetic(seed)
    names = {str(label): f"grade {chr(122 - label)}" for label in keys["categories"]}
    other = table.sample(fraction=1, shuffle=True, seed=seed).select(pl.all().replace(names))
    changed = keys | {
        "raters": keys["raters"][::-1],
        "categories": list(names.values()),
        "scores": keys["categories"],
    }
    assert coefficients(interjuge.analyze(other, **changed)) == approx(coefficients(interjuge.analyze(table, **keys)))


@pytest.mark.parametrize("seed", range(16))
def test_intervals_hold_their_estimate_and_the_account_adds_up(seed):
    table, keys = synthetic(seed)
    table = table.with_columns(patient=pl.int_range(pl.len()) // 3, arm=pl.int_range(pl.len()) % 2)
    keys["columns"] = {"arm": "arm", "cluster": "patient" if seed % 4 > 1 else None}
    results = interjuge.analyze(table, **keys, interval=("score", "wald", "simple")[seed % 3])
    for analysis in results.analyses:
        for key, value in analysis.statistics.items():
            if value.limits:
                assert value.ci_low <= value.estimate <= value.ci_high <= 1, key
                assert value.ci_low >= min(-1, value.estimate) or key.startswith(("icc", "brennan", "gwet_ac2")), key
    account, given = results.accounts[None], table.select(keys["raters"]).count().sum_horizontal().item()
    assert account.rows == table.height == account.kept_rows + account.empty_rows
    assert account.places == account.used + account.missing
    assert account.used == given == sum(analysis.n.ratings for analysis in results.analyses[1:])
    assert json.loads(results.render("json"))["schema_version"] == 1


@pytest.mark.parametrize(
    ("headline", "kind"),
    [
        *((key, "ordinal") for key in ("fleiss_kappa_linear", "gwet_ac1", "brennan_prediger", "icc_2_1")),
        *((f"krippendorff_alpha_{level}", "ordinal") for level in ("nominal", "ordinal", "interval", "ratio")),
        *((key, "continuous") for key in ("krippendorff_alpha_interval", "icc_3_k")),
    ],
)
def test_the_coefficient_without_a_rater_is_what_a_run_without_them_gives(headline, kind):
    table, keys = synthetic(2 if headline.startswith("icc") else 3, raters=4, items=40)
    keys |= {"headline": headline, "type": kind, "coefficients": None} | (
        {"categories": None} if kind == "continuous" else {}
    )
    for profile in interjuge.analyze(table, **keys).analysis().profiles:
        rest = [rater for rater in keys["raters"] if rater != profile.rater]
        assert profile.without == approx(values(interjuge.analyze(table, **keys | {"raters": rest}))[headline])


def test_each_pair_is_what_those_two_raters_give():
    table, keys = synthetic(5, raters=4, items=50)
    analysis = interjuge.analyze(table, **keys).analysis()
    assert len(analysis.pairs) == 6
    for pair in analysis.pairs:
        alone = interjuge.analyze(table, **keys | {"raters": pair.raters}).analysis()
        assert (pair.n, pair.matrix.tolist()) == (alone.n.paired, alone.matrix.tolist())
        assert pair.statistics["cohen_kappa_linear"].limits == approx(alone.result.limits)
    mean = np.mean([pair.statistics["cohen_kappa_linear"].estimate for pair in analysis.pairs])
    assert analysis.statistics["light_kappa_linear"].estimate == approx(mean)


@pytest.mark.parametrize("key", ["light_kappa", "conger_kappa_linear", "krippendorff_alpha_ordinal", "icc_2_1"])
def test_errors_agree_with_the_jackknife(key):
    random = np.random.default_rng(0)
    grid = np.where(
        random.random((400, 3)) < 0.6,
        random.integers(0, 4, (400, 1)),
        random.integers(0, [4, 3, 4], (400, 3)),
    )
    whole = Ratings.from_grid(tuple("abc"), 4, np.where(random.random(grid.shape) < 0.1, -1, grid), np.ones(400, int))
    rest = whole.units(np.nonzero(1 - np.eye(400))[1])
    rest = replace(rest, group=np.repeat(np.arange(400), 399), groups=400)
    variable = Variable(KINDS["ordinal"], categories=tuple("0123"), scores=(0, 1, 2, 3), values=(0, 1, 2, 3))
    left_out = [value.estimate for value in COEFFICIENTS[key].estimate(Design(rest, variable, "wald"))]
    assert COEFFICIENTS[key].estimate(Design(whole, variable))[0].se == approx(np.std(left_out) * 399**0.5, rel=0.02)


@pytest.mark.parametrize("raters", [2, 3])
def test_copies_within_a_cluster_add_no_information(raters):
    table, keys = synthetic(4, raters=raters, items=300)
    copies = pl.concat([table.with_row_index("patient")] * 6)
    once, sixfold = (
        interjuge.analyze(t, **keys, columns=c).analysis() for t, c in ((table, None), (copies, {"cluster": "patient"}))
    )
    for key in (once.headline, "percent_agreement", "krippendorff_alpha_nominal"):
        assert sixfold.statistics[key].limits == approx(once.statistics[key].limits, abs=2e-3)
    assert sixfold.result.z == approx(once.result.z, rel=0.01)
    assert [test.chi2 for test in sixfold.tests.values()] == approx([test.chi2 for test in once.tests.values()])


def test_paired_arms_that_nearly_coincide_have_a_narrower_difference():
    table, keys = synthetic(6, raters=2, items=200)
    table = table.with_row_index("item")
    other = table.with_columns(r0=pl.when(pl.col("item") < 20).then("r1").otherwise("r0"))
    both = pl.concat([table.with_columns(arm=pl.lit("a")), other.with_columns(arm=pl.lit("b"))])
    paired, apart = (
        interjuge.analyze(both, **keys, columns={"item": "item", "arm": "arm"}, same_items=same)
        for same in (True, False)
    )
    widths = [np.ptp(results.comparisons[0].difference.limits) for results in (paired, apart)]
    assert widths[0] < widths[1] / 2
    assert paired.analysis().result.se > 1.3 * apart.analysis().result.se


def test_many_arms_are_each_compared_with_the_first():
    results = interjuge.analyze(arms={name: {"counts": TEXTBOOK} for name in "abcde"}, categories=["y", "n"])
    assert [(c.first, c.second) for c in results.comparisons] == [("a", name) for name in "bcde"]
    assert (results.homogeneity[0].test.df, results.homogeneity[0].test.p) == (4, approx(1))


@pytest.mark.filterwarnings("ignore:Values in x were outside bounds")  # older SciPy's optimiser, clipping a step
@pytest.mark.parametrize(
    "table", [[[4, 1], [2, 3]], [[7, 1], [1, 0]], [[3, 0], [0, 5]], [[2, 1, 0], [0, 3, 1], [0, 0, 2]]]
)
def test_score_limits_against_a_slow_optimiser(table):
    """At each limit, the likeliest table with that kappa has a Pearson X² of z²."""
    counts, random = np.array(table, float), np.random.default_rng(0)
    n, seen = counts.sum(), counts.ravel() > 0

    def kappa(p):
        p = p.reshape(counts.shape)
        return 1 - (1 - p.trace()) / (1 - p.sum(0) @ p.sum(1))

    for limit in (limit for limit in interjuge.cohen_kappa(table).limits if limit < 1):
        fits = [
            optimize.minimize(
                lambda p: -counts.ravel()[seen] @ np.log(np.maximum(p[seen], 1e-12)),
                random.dirichlet(np.ones(counts.size)),
                method="SLSQP",
                bounds=[(1e-9, 1)] * counts.size,
                constraints={"type": "eq", "fun": lambda p, limit=limit: [p.sum() - 1, kappa(p) - limit]},
                options={"ftol": 1e-12, "maxiter": 300},
            )
            for _ in range(6)
        ]
        best = min((fit for fit in fits if fit.success), key=lambda fit: fit.fun).x
        assert ((counts.ravel() - n * best) ** 2 / (n * best)).sum() == approx(3.8415, abs=0.03)


def test_the_ratio_metric_on_many_values():
    v = np.append(0, np.random.default_rng(0).lognormal(0, 3, 2_100))
    shares = np.random.default_rng(1).dirichlet(np.ones(len(v)), 2)
    exact = shares @ arrays.ratio(v[:, None] - v, v[:, None] + v) ** 2
    assert metrics.Ratio(v).against(shares) == approx(exact, abs=1e-10)


def test_sparse_and_dense_arithmetic_agree(monkeypatch):
    table, keys = synthetic(7, raters=4, items=60)
    dense = interjuge.analyze(table, **keys).analysis()
    monkeypatch.setattr(arrays, "DENSE_CELLS", 0)
    sparse = interjuge.analyze(table, **keys).analysis()
    for key, value in dense.statistics.items():
        assert (sparse.statistics[key].limits or ()) == approx(value.limits or (), abs=1e-5), key
    assert [p.without for p in sparse.profiles] == approx([p.without for p in dense.profiles])
    assert sparse.coincidence == approx(dense.coincidence)


def test_stable_order_on_keys_that_differ_only_in_their_low_bits():
    random = np.random.default_rng(0)
    keys = (random.integers(0, 50, 5_000, np.uint64) << np.uint64(58)) | random.integers(0, 9, 5_000, np.uint64)
    assert arrays.stable_order(keys)[0].tolist() == np.argsort(keys, kind="stable").tolist()


@pytest.mark.parametrize(("raters", "key"), [(2, "cohen_kappa"), (4, "fleiss_kappa")])
def test_a_plan_holds_in_fresh_simulations(raters, key):
    design = Design(population(0.7, [0.3, 0.7], raters), Variable(KINDS["nominal"], categories=("y", "n")))
    expected = Expected(design.ratings, design.variable, COEFFICIENTS[key], 0.7)
    items = items_needed(expected, 0.95, lambda low, _: low >= 0.55, [0.8])[0].items
    random, studies = np.random.default_rng(99), 1_500
    truth = random.random((studies * items, 1)) < 0.3
    grid = np.where(random.random((len(truth), raters)) < 0.7**0.5, truth, random.random((len(truth), raters)) < 0.3)
    drawn = Ratings.from_grid(design.ratings.raters, 2, grid.astype(int), np.ones(len(grid), int))
    drawn = replace(drawn, group=np.repeat(np.arange(studies), items), groups=studies)
    found = COEFFICIENTS[key].estimate(replace(design, ratings=drawn))
    assert np.mean([value.ci_low >= 0.55 for value in found]) == approx(0.8, abs=0.045)


def test_more_items_would_about_settle_it():
    more = more_items(interjuge.cohen_kappa(TEXTBOOK), 100, 0.65)
    people = Ratings.from_tables(("a", "b"), np.array([TEXTBOOK]))
    drawn = draw(people, 100 + more, 1_000, np.random.default_rng(0))
    lows = [
        value.ci_low
        for value in COEFFICIENTS["cohen_kappa"].estimate(
            Design(drawn, Variable(KINDS["nominal"], categories=("y", "n")))
        )
    ]
    assert np.median(lows) == approx(0.65, abs=0.012)
