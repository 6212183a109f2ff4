"""Ours: a candidate against the panel. In a `trial`, the first column is the candidate's and the rest the panel's."""

from dataclasses import replace
from itertools import product

import numpy as np
from scipy import stats

from tests.stats.plain import alternative, comparisons, figures, icc, intervals
from tests.stats.plain import coefficients as plain
from tests.stats.plain.coefficients import counts, sizes


def sides(trial):
    return trial.among([0]), trial.among(list(range(1, trial.grid.shape[1])))


def majority(panel, q):
    """The label that has over half of each item's ratings, or NaN."""
    votes = counts(panel, q)
    return np.where(2 * votes.max(1) > sizes(panel), votes.argmax(1), np.nan)


def gap(grid, d):
    """The candidate's kappa less the panel's, in the form of a coefficient."""
    own, panel = grid[:, :1], grid[:, 1:]
    across, within = plain.cross(plain.shares_by_side(own, panel, len(d)), d), plain.fleiss(panel, d)
    return lambda p: (1 - plain.value(across, p) + plain.value(within, p), 1.0)


def unobserved(panel, q):
    """The candidate says k, and a panel of the usual size all says l, or is split evenly between k and l."""
    m = intervals.typical_size(panel)
    unrated = [np.nan] * (panel.shape[1] - m)
    ways = product(range(q), range(q), (0, m - m // 2))
    return np.array([[k] + [k] * same + [other] * (m - same) + unrated for k, other, same in ways], float)


def difference(trial, d):
    """With the joint score interval: an item's ratings from both sides are one cell."""
    found = figures.estimated(gap(trial.grid, d), trial, ddof=1)
    found["wald_low"], found["wald_high"] = limits = figures.wald_limits(found, trial, found["se"], -2)
    if trial.interval == "score":
        both = trial.grid, unobserved(trial.grid[:, 1:], len(d))
        cells, spare = (np.column_stack([own[:, 0], np.sort(own[:, 1:])]) for own in both)
        limits = intervals.score(gap, cells, d, spare, *figures.effective(found, trial))
    del found["n"]
    return found.limits(limits, "score" if trial.interval == "score" else "wald")


def on_categories(trial, d):
    own, panel = sides(trial)
    voted = replace(trial, grid=np.column_stack([own.grid, majority(panel.grid, len(d))])).pair()
    return {
        "candidate": figures.cross(own, panel, d),
        "panel": figures.fleiss(panel, d),
        "majority": figures.cohen(voted, d),
        "difference": difference(trial, d),
    }


def on_scores(trial):
    own, panel = sides(trial)
    across, within = icc.between_groups(own, panel).figures(), icc.intraclass(icc.inter_rater(panel, 2), "2_1")
    mean = replace(trial, grid=np.column_stack([own.grid, np.nanmean(panel.grid, axis=1)]), readings=None)
    links, _ = comparisons.correlations([within.pulls, across.pulls], unlinked=0)
    mover = comparisons.mover(within, across, links[0, 1])
    return {
        "candidate": across,
        "panel": within,
        "majority": icc.intraclass(icc.inter_rater(mean, 2), "2_1"),
        "difference": {"estimate": mover.pop("difference"), "interval": "mover"} | mover,
    }


def rank_correlations(grid):
    """Means that are equal but for rounding are tied."""
    own, mean = grid[:, 0].round(9), np.nanmean(grid[:, 1:], axis=1).round(9)
    both = {"spearman": stats.spearmanr, "kendall": stats.kendalltau}
    return {key: {"estimate": function(own, mean).statistic, "n": len(grid)} for key, function in both.items()}


def verdict(difference, margin):
    return "as_good" if difference["ci_low"] > -margin else "worse" if difference["ci_high"] < 0 else "inconclusive"


def judged(analysis, name, own):
    """`own` is the analysis of the candidate's column alone, on the same rows as the panel's."""
    keys, panel = analysis.keys, analysis.sample
    readings = None if panel.readings is None else np.hstack([own.sample.readings, panel.readings])
    trial = replace(panel, grid=np.hstack([own.sample.grid, panel.grid]), readings=readings)
    trial = trial.only((sizes(own.sample.grid) > 0) & (sizes(panel.grid) > 1))
    scored, is_nominal = analysis.as_scores(trial), keys["type"] == "nominal"
    statistics = on_scores(scored) if analysis.takes_icc else on_categories(trial, analysis.d(analysis.pair_weighting))
    score = alternative.same_label if is_nominal else alternative.nearness
    test, rates = alternative.trial(
        scored.grid[:, 0], scored.grid[:, 1:], keys["raters"], score, keys.get("epsilon", 0.15)
    )
    statistics |= rates | ({} if is_nominal else rank_correlations(scored.grid))
    found = {"rater": name, "n": len(trial.grid), "statistics": statistics, "alt_test": test}
    return found | {"verdict": verdict(statistics["difference"], keys.get("margin", 0.05))}
