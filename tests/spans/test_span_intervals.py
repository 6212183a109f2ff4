"""The errors, intervals and tests on spans, against the formulas of docs/spans.md in plain loops. Seeded."""

from itertools import combinations

import numpy as np
import polars as pl
import pytest
from pytest import approx
from scipy import stats

import interjuge
from interjuge.analyses.spans import OnUnits
from interjuge.stats.spans.shares import share
from interjuge.stats.tallies import Rows
from tests.spans import plain
from tests.spans.plain import COLUMNS, KEYS, LABELS, drawn, table, trimmed
from tests.stats.plain.intervals import wilson

LEVEL = 0.9


def errors(matched, compared, marked):
    """The standard error, the trials and the degrees of freedom. Each argument has a figure for each document."""
    f, whole = matched.sum() / compared.sum(), compared.sum()
    variance = (((matched - f * compared) / whole) ** 2 / (1 - compared / whole)).sum()
    n = min(marked.sum(), 5 * (marked > 0).sum() * ((compared - matched > 1e-9).sum() + 1))
    n = min(n, f * (1 - f) / variance) if variance and f > 0 else n
    return np.sqrt(variance), n, max((compared**1.5).sum() ** 2 / (compared**3).sum() - 1, 1)


def interval(columns, cluster=None):
    """The estimate, its error, its limits, the trials and the degrees of freedom. Clusters never narrow it."""
    ways = [columns] if cluster is None else [columns, [np.bincount(cluster, own) for own in columns]]
    se, n, df = np.transpose([errors(*way) for way in ways])
    f = columns[0].sum() / columns[1].sum()
    return f, se.max(), *wilson(f, n.min(), stats.t.ppf((1 + LEVEL) / 2, df.min())), n.min(), df.min()


def figures(value):
    return value.estimate, value.se, *value.limits, *(value.details[key] for key in ("effective_n", "df"))


def by_document(study, raters=None):
    """The spans matched, compared and marked, over the pairs of raters that `raters` choose."""
    rows = []
    for name, ratings in study.items():
        pairs = [(a, b) for _, a, b in plain.pairs({name: ratings}, raters)]
        matched, compared = sum(2 * len(a & b) for a, b in pairs), sum(len(a) + len(b) for a, b in pairs)
        rows.append((matched, compared, sum(map(len, ratings.values())) * bool(pairs)))
    return np.array(rows, float).T


def by_unit(texts, study, is_pair):
    """Each document's part of Dₑ - Dₒ and of Dₑ, to first order; and the share of the tokens that have a label."""
    expected, observed, covered = np.zeros(len(study)), np.zeros(len(study)), 0
    for label in LABELS:
        votes = [
            (at, *(any(s[2] == label and plain.overlap(s, unit) for s in ratings[rater]) for rater in sorted(ratings)))
            for at, (name, ratings) in enumerate(study.items())
            if len(ratings) > 1
            for unit in plain.units(texts[name], "token")
        ]
        document = np.array([own[0] for own in votes])
        a, b = (np.array([own[side] if is_pair else np.mean(own[1:]) for own in votes], float) for side in (1, 2))
        p, q = a.mean(), b.mean()
        apart = [np.mean([x != y for x, y in combinations(own[1:], 2)]) for own in votes]
        expected += np.bincount(document, a * (1 - 2 * q) + b * (1 - 2 * p) + 2 * p * q, len(study))
        observed += np.bincount(document, apart, len(study))
        covered += (p + q) / 2
    return expected - observed, expected, covered


def in_two_arms(raters, **columns):
    """The results, and each arm's texts and spans. A third of the documents have a twin that is marked alike.

    One document has no span, and one has a single span.
    """
    arms, rows = [], []
    for arm, documents in enumerate((21, 12)):
        texts, given = drawn(20 + arm, raters, documents)
        given["d1"], given["d2"] = ({rater: [] for rater in raters} for _ in range(2))
        given["d2"]["A"] = [(0, 2, "x")]
        for name in list(given)[::3]:
            texts[f"{name} again"], given[f"{name} again"] = texts[name], given[name]
        sites = {name: int(name[1:3]) ** 2 % 13 + 13 * arm for name in given}
        own = table(texts, given).with_columns(arm=pl.lit(str(arm)), site=pl.col("doc").replace_strict(sites))
        rows.append(own.with_columns(doc=pl.format("{}/{}", "arm", "doc")))
        arms.append((texts, trimmed(texts, given), np.array(list(sites.values())) if columns else None))
    keys = KEYS | {"columns": COLUMNS | {"arm": "arm"} | columns, "confidence": LEVEL}
    return interjuge.analyze(pl.concat(rows), **keys), arms


@pytest.mark.parametrize(("raters", "columns"), [("AB", {}), ("ABCD", {}), ("ABC", {"cluster": "site"})])
def test_f1_and_kappa_in_each_arm_and_the_test_of_the_arms(raters, columns):
    (results, arms), stable = in_two_arms(raters, **columns), []
    for arm, (texts, study, cluster) in enumerate(arms):
        found, counts = results.analysis(arm=str(arm)), by_document(study)
        f, *_, n, df = expected = interval(counts, cluster)
        assert figures(found.result) == approx(expected)
        assert (found.result.details["matched"], found.result.details["compared"]) == tuple(counts.sum(1)[:2])
        *parts, covered = by_unit(texts, study, is_pair=raters == "AB")
        units = found.part(OnUnits)
        expected = *interval([*parts, counts[2]], cluster)[:4], covered
        assert "effective_n" not in units.kappa.details
        assert (units.kappa.estimate, units.kappa.se, *units.kappa.limits, units.covered) == approx(expected)
        widened = stats.t.ppf(0.975, df) / stats.norm.ppf(0.975)
        stable.append((2 * np.arcsin(np.sqrt((f * n + 3 / 8) / (n + 3 / 4))), widened**2 / n))
    centres, variances = np.transpose(stable)
    assert results.homogeneity[0].test.chi2 == approx(np.ptp(centres) ** 2 / variances.sum())


def test_how_surely_a_rater_matches_the_others_less():
    """z = (F' - F) / √(Σ (e' - e)² × n / (n - 2) + P (1 - P) / N), with e = (m - F s) / Σ s for each document."""
    results, arms = in_two_arms("ABCD")
    for arm, (_, study, _) in enumerate(arms):
        expected = []
        for rater in "ABCD":
            own = by_document(study, [rater])[:2]
            sides = own, by_document(study)[:2] - own
            f, others = (m.sum() / s.sum() for m, s in sides)
            e, theirs = ((m - m.sum() / s.sum() * s) / s.sum() for m, s in sides)
            n, middle = (own[1] > 0).sum(), (f + others) / 2
            variance = ((theirs - e) ** 2).sum() * n / (n - 2) + middle * (1 - middle) / own[1].sum()
            expected.append((others - f) / np.sqrt(variance))
        assert [profile.dissent for profile in results.analysis(arm=str(arm)).profiles] == approx(expected)


def shared(columns, floor=0):
    count = len(columns[0])
    rows = Rows(1, np.zeros(count, int), np.arange(count), np.ones(count, int))
    with np.errstate(all="ignore"):
        return share(rows, *columns, LEVEL, floor).alone()[0]


@pytest.mark.parametrize(
    ("matched", "compared", "marked", "trials"),
    [
        ([90, 60, 30, 0], [90, 60, 30, 0], [45, 30, 15, 0], 5 * 3),
        ([88, 60, 0, 40], [90, 60, 1, 40], [90, 60, 1, 40], 5 * 4 * 3),
        ([6, 4, 6], [12, 8, 12], [6, 4, 6], 16),
        ([0, 0, 0], [3, 4, 2], [3, 4, 2], 9),
        ([40, 2], [40, 2], [40, 2], 10),
    ],
    ids=["no dispute", "two disputes", "the spans marked", "no match", "one degree of freedom"],
)
def test_each_bound_on_the_trials(matched, compared, marked, trials):
    columns = np.array([matched, compared, marked], float)
    assert figures(shared(columns)) == approx((*interval(columns)[:4], trials, interval(columns)[5]))


def test_one_document_with_spans_gives_no_interval_and_none_gives_no_value():
    one, none = shared(np.array([[2, 0], [6, 0], [6, 0.0]])), shared(np.zeros((3, 2)))
    assert (one.estimate, one.se, one.limits, none.reason) == (approx(1 / 3), None, None, "no_spans")


@pytest.mark.parametrize("matched", [[4, 0, 0, 2, 0], [3, -1, 0, 1, -1], [-1, -1, 0, 1, -1]])
def test_a_kappa_near_zero_takes_walds_lower_limit(matched):
    """Under zero, Wilson's upper limit is that of no match at all, moved down with the estimate."""
    columns = np.array([matched, [8, 6, 7, 9, 5], [8, 6, 7, 9, 5]], float)
    (se, n, df), kappa = errors(*columns), sum(matched) / 35
    t = stats.t.ppf((1 + LEVEL) / 2, df)
    assert shared(columns, floor=-1).limits == approx((kappa - t * se, min(kappa, 0) + wilson(max(kappa, 0), n, t)[1]))


def test_raters_who_mark_opposite_tokens_have_a_kappa_and_a_limit_under_zero():
    """Each marks one token of the two in a document, and they differ on five documents in six."""
    tokens = [(0, 2, "x")], [(3, 5, "x")]
    given = {f"d{at}": {"A": tokens[at % 2], "B": tokens[(at + (at > 0)) % 2]} for at in range(6)}
    found = plain.analysed({name: f"{name} ab" for name in given}, given).analysis().statistics["cohen_kappa"]
    assert (found.estimate, found.ci_low) == approx((-2 / 3, -1))
