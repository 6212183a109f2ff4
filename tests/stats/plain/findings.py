"""Ours: the figures inside each finding, by docs/report.md and docs/statistics.md. When one applies is not in here."""

import math

import numpy as np
from scipy import stats

from tests.stats.plain import alpha, raters
from tests.stats.plain.analysis import Analysis
from tests.stats.plain.coefficients import sizes


def category_shares(analysis):
    ratings = alpha.coincidences(analysis.sample.grid, len(analysis.labels)).sum(0)
    return dict(zip(analysis.labels, ratings / ratings.sum(), strict=True))


def lone_gap(analysis, category):
    """Items rated once against the rest: a z test with Yates' (1934) and Bonferroni's corrections."""
    sample = analysis.sample.rated(1)
    x = sample.grid if category is None else 1 - sample.yes_or_no(analysis.labels.index(category)).grid
    lone, means = sizes(x) == 1, np.nanmean(x, axis=1)
    weight, own = ~np.isnan(x[~lone]) / sizes(x[~lone])[:, None], np.nan_to_num(x[~lone])
    usual = (weight * own).sum(0) / weight.sum(0)
    gaps = means[lone].mean() - np.array([means[~lone].mean(), usual[np.nanargmax(x[lone], axis=1)].mean()])
    gap, inverse = abs(gaps).min() * (gaps.prod() > 0), 1 / lone.sum() + 1 / (~lone).sum()
    error = np.sqrt((np.nanmean(x**2, axis=1).mean() - means.mean() ** 2) * inverse)
    if len(set(sample.cluster)) < len(x):
        pull = np.where(lone, (means[lone].mean() - means) / lone.sum(), (means - means[~lone].mean()) / (~lone).sum())
        error = max(error, np.linalg.norm(np.bincount(sample.cluster, pull)))
    z = (gap - (0 if category is None else inverse / 2)) / error
    p = 2 * stats.norm.sf(z) * (len(analysis.labels) if len(analysis.labels) > 2 else 1)
    return {"count": lone.sum(), "paired": means[~lone].mean(), "lone": means[lone].mean(), "p": p}


def without_extremes(analysis, way, count):
    """The headline without the items farthest in mean, or in residual."""
    sample = analysis.measured()
    x = sample.grid - np.nanmean(sample.grid, axis=0)
    far = abs(np.nanmean(x, axis=1)) if way == "level" else np.nanvar(x, axis=1)
    rest = sample.only(np.argsort(far)[:-count])
    return Analysis(rest.every_reading, rest.cluster, analysis.keys).estimate(analysis.keys["headline"])


def at_chance(analysis, design_effect):
    """The busiest come first."""
    grid, d = analysis.sample.grid, None if analysis.is_continuous else analysis.d(analysis.pair_weighting)
    given = (~np.isnan(grid)).sum(0)
    named = sorted(raters.at_chance(grid, d, design_effect), key=lambda rater: -given[rater])
    names = [analysis.keys["raters"][rater] for rater in named]
    return {"raters": names, "share": given[named].sum() / given.sum(), "without": analysis.without(named)}


def growth_of_icc(result, threshold, n, k, is_mean, confidence):
    """The first of 499 larger studies, with the same variance components, whose F limit clears the threshold."""
    msr, mse, q = result["ms_items"], result["ms_error"], (1 + confidence) / 2
    for growth in np.geomspace(1, 100, 500)[1:]:
        m, msc = n * growth, max(mse + (result["ms_raters"] - mse) * growth, result["ms_raters"])
        r = (msr - mse) / (msr + (k - 1) * mse + k * (msc - mse) / m)
        a, b = k * r / (m * (1 - r)), 1 + k * r * (m - 1) / (m * (1 - r))  # McGraw and Wong (1996), table 7
        v = (a * msc + b * mse) ** 2 / ((a * msc) ** 2 / (k - 1) + (b * mse) ** 2 / ((m - 1) * (k - 1)))
        f = 1 / stats.f.ppf(q, m - 1, v) if result["estimate"] > threshold else stats.f.ppf(q, v, m - 1)
        rest = msc - mse if is_mean else k * msc + (k * m - k - m) * mse
        if (m * (f * msr - mse) / (rest + m * f * msr) > threshold) == (result["estimate"] > threshold):
            return growth
    return math.inf


def more_items(result, items, threshold, icc_design):
    """The margin falls with √n. Rounded up: to tens above 10, and to two digits above 1,000."""
    gap = abs(result["estimate"] - threshold)
    margin = abs(result["ci_low" if result["estimate"] > threshold else "ci_high"] - result["estimate"])
    growth = (margin / gap) ** 2 if margin <= 0.5 else math.inf
    if "rater_p" in result and result["interval"] == "f":
        growth = growth_of_icc(result, threshold, *icc_design)
    if growth > 100:
        return None
    more = math.ceil(items * growth - items)
    step = 1 if more <= 10 else 10 if more < 1_000 else 10 ** (len(str(more)) - 2)
    return math.ceil(more / step) * step


def figures(finding, analysis, whole, arms):
    """`whole` is the plain `analysis` in full, and `arms` the plain analyses of its parts, by name."""
    keys, n, statistics = analysis.keys, whole["n"], whole["statistics"]
    headline = keys["headline"]
    result, items = statistics[headline], whole.get("distinct", n)["paired"]
    match finding["code"]:
        case "whole_exceeds_arms":
            return {"best": max(arm.statistic(headline)["estimate"] for arm in arms.values())}
        case "extreme_items":
            return {"count": finding["count"], "without": without_extremes(analysis, finding["way"], finding["count"])}
        case "lone_ratings":
            return {"count": n["rated"] - n["paired"], "without": statistics["paired_items_only"]["estimate"]}
        case "paired_items_differ":
            return lone_gap(analysis, finding["category"])
        case "prevalence_paradox":
            shares = category_shares(analysis)
            common, rarest = max(shares, key=shares.get), min(shares, key=shares.get)
            return {
                "category": common,
                "share": shares[common],
                "agreement": statistics["percent_agreement"]["estimate"],
                "chance": statistics["cohen_kappa" if analysis.has_table else "fleiss_kappa"]["pe"],
                "minority_agreement": statistics[f"specific_agreement[{finding['minority']}]"]["estimate"],
                "rarest": rarest,
                "rarest_agreement": statistics[f"specific_agreement[{rarest}]"]["estimate"],
            }
        case "arms_differ_in_prevalence":
            shares = {name: category_shares(arm)[finding["category"]] for name, arm in arms.items()}
            low, high = min(shares, key=shares.get), max(shares, key=shares.get)
            return {"lowest_arm": low, "lowest": shares[low], "highest_arm": high, "highest": shares[high]}
        case "rater_bias":
            used = (analysis.paired.grid == analysis.labels.index(finding["category"])).mean(0)
            test = statistics.get("mcnemar") or statistics["stuart_maxwell"]
            names = {"rater": keys["raters"][used.argmax()], "other": keys["raters"][used.argmin()]}
            return names | {"share": used.max(), "other_share": used.min(), "p": test.get("p_exact", test["p"])}
        case "raters_differ_in_level":
            return {"raters": len(keys["raters"]), "p": result["rater_p"]}
        case "occasion_shift":
            shifts = [own["statistics"].get("mean_difference", {}) for own in whole["repeatability"]["raters"]]
            moved = [own for own in shifts if own.get("n", 0) >= 10 and own.get("p", 1) * len(shifts) < 0.05]
            sizes = [own["estimate"] for own in moved]
            return {"least": min(sizes), "most": max(sizes), "p": min(own["p"] for own in moved) * len(shifts)}
        case "proportional_bias":
            return {"slope": statistics["proportional_bias"]["estimate"], "p": statistics["proportional_bias"]["p"]}
        case "raters_at_chance":
            return at_chance(analysis, result.get("design_effect", 1))
        case "outlying_rater":
            worst = max(whole["rater_summaries"], key=lambda profile: profile["without"])
            return {"rater": worst["rater"], "without": worst["without"]}
        case "missed_category":
            own = {pair["raters"][1]: pair["statistics"] for pair in whole["reference"]}
            named = own[finding["rater"]][f"sensitivity[{finding['category']}]"]
            each = [rater[f"sensitivity[{label}]"] for rater in own.values() for label in analysis.labels]
            return {"sensitivity": min(one["estimate"] for one in each if one["n"] >= 5), "items": named["n"]}
        case "main_confusion":
            main = whole["confusions"][0]
            return {"first": main["categories"][0], "second": main["categories"][1], "share": main["share"]}
        case "inconclusive":
            usual = 0.75 if headline.startswith("icc") else 0.667 if "alpha" in headline else 0.6
            threshold = keys.get("require", {}).get("ci_low", usual)
            design = n["complete"], len(keys["raters"]), headline.endswith("k"), keys.get("confidence", 0.95)
            more = more_items(result, items, threshold, design)
            return {"threshold": threshold, "more_items": more, "above": result["estimate"] > threshold}
        case "small_sample":
            return {"items": items}
        case "few_clusters":
            return {"clusters": result["clusters"]}
        case "excluded_items":
            parts = {"unrated": n["items"] - n["rated"], "rated_once": n["rated"] - n["paired"]}
            return parts | {"incomplete": 0, "count": n["items"] - n["paired"]}
    return {}
