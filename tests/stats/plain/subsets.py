"""Occasions and groups of raters: which ratings each of their figures takes. Each function takes an `Analysis`."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from tests.stats.plain import comparisons, figures, icc, pooled
from tests.stats.plain.bland_altman import mean_difference
from tests.stats.plain.coefficients import sizes


def _block(key, result, **others):
    return {"n": result["n"], "headline": key, "statistics": {key: result} | others}


def _of_scores(key, reliability):
    return _block(key, reliability.figures(), **reliability.errors())


def _result(block):
    return block["statistics"][block["headline"]]


def _among(analysis, key):
    """That coefficient between all the columns of an analysis."""
    if analysis.takes_icc:
        return _block("icc_2_1", analysis.statistic("icc_2_1"), **analysis.reliability(2).errors())
    agreement = analysis.statistic("percent_agreement")
    return _block(key, analysis.statistic(key), percent_agreement=agreement) | {"n": agreement["n"]}


def _fitting(analysis, for_many):
    """The headline if the config asks for it, or if it is no kappa; else Cohen's kappa for two, and `for_many`."""
    key = analysis.keys["headline"]
    if analysis.keys["asked"] or "kappa" not in key:
        return key
    name = "cohen_kappa" if analysis.has_table else for_many
    return f"{name}_{analysis.pair_weighting}".rstrip("_")


def _difference(analysis, first, second):
    """Second minus first. Ours: the correlation of two ICCs is that of their jackknives, and is not shrunk."""
    first, second = _result(first), _result(second)
    if analysis.takes_icc:
        links, _ = comparisons.correlations([first.pulls, second.pulls], unlinked=0)
    else:
        links, _ = comparisons.correlations([first.error.pulls, second.error.pulls])
    return comparisons.mover(first, second, links[0, 1]) | {"interval": "mover"}


def _occasions(sample, rater):
    """One rater's readings, with the occasions as the raters."""
    return replace(sample, grid=sample.readings[:, rater], readings=None)


def _of_own_scores(sample, rater):
    block = _of_scores("icc_intra", icc.intra_rater(sample.among([rater])))
    ends = _occasions(sample, rater).pair(sample.readings.shape[2] - 1, 0)
    block["statistics"]["mean_difference"] = mean_difference(ends)
    return block


def _of_own_labels(analysis, occasions):
    """Chance leaves a kappa nothing to measure in a rater who always gives one label."""
    own = analysis.on(occasions)
    key, labels = _fitting(own, "fleiss_kappa"), own.paired.grid
    if "kappa" not in key or np.nanmin(labels) < np.nanmax(labels):
        return _among(own, key)
    agreement, undefined = (
        own.statistic("percent_agreement"),
        {"estimate": None, "undefined": "single_category", "po": 1, "pe": 1},
    )
    return {"n": len(labels), "headline": key, "statistics": {key: undefined, "percent_agreement": agreement}}


def _mean_of_labels(analysis, sample, blocks):
    """Over the raters whose value is defined. The `blocks` are by rater."""
    raters = [rater for rater, block in blocks.items() if _result(block)["estimate"] is not None]
    first, repeated = blocks[raters[0]], np.array([sizes(sample.readings[:, rater]) > 1 for rater in raters])
    if len(raters) == 1:
        return first
    rows, key, used = np.vstack([sample.readings[:, rater] for rater in raters]), first["headline"], repeated.any(0)
    together = analysis.on(replace(sample, grid=rows, cluster=np.arange(len(rows)), readings=None))
    results = [_result(blocks[rater]) for rater in raters]
    result = pooled.mean(results, repeated[:, used], sample.only(used), lambda: together.statistic(key))
    agreement = np.mean([blocks[rater]["statistics"]["percent_agreement"]["estimate"] for rater in raters])
    return _block(key, result, percent_agreement={"estimate": agreement, "n": result["n"]})


def repeatability(analysis):
    """A single rater's occasions are the columns of the analysis."""
    is_retest, names = len(analysis.keys["panel"]) == 1, analysis.keys["panel"]
    readings = analysis.sample.grid[:, None, :] if is_retest else analysis.readings
    sample = replace(analysis.sample, grid=readings[:, :, 0], readings=readings)
    raters = [rater for rater in range(len(names)) if sizes(readings[:, rater]).max() > 1]
    if analysis.takes_icc:
        sample = analysis.as_scores(sample)
        blocks = {rater: _of_own_scores(sample, rater) for rater in raters}
        intra = _of_scores("icc_intra", icc.intra_rater(sample))
    else:
        blocks = {rater: _of_own_labels(analysis, _occasions(sample, rater)) for rater in raters}
        intra = _mean_of_labels(analysis, sample, blocks)
    found = intra | {"raters": [{"rater": names[rater]} | block for rater, block in blocks.items()]}
    if is_retest:
        return found | {"inter_rater": None, "difference": None}
    inter = _among(analysis, analysis.keys["headline"])
    difference = _difference(analysis, inter, intra)
    return found | {"inter_rater": inter, "difference": {"estimate": difference.pop("difference")} | difference}


def _between(analysis, first, second):
    if analysis.takes_icc:
        return _of_scores("icc_between", icc.between_groups(analysis.as_scores(first), analysis.as_scores(second)))
    result = figures.schouten(first, second, analysis.d(analysis.pair_weighting))
    return _block(f"schouten_kappa_{analysis.pair_weighting}".rstrip("_"), result)


def rater_groups(analysis):
    """The blocks within each group and between each two; and the differences of the former."""
    groups = {
        name: analysis.sample.among([analysis.keys["raters"].index(rater) for rater in raters])
        for name, raters in analysis.keys["rater_groups"].items()
    }
    panels = {name: analysis.on(own) for name, own in groups.items() if own.grid.shape[1] > 1}
    within = {name: _among(own, _fitting(own, "conger_kappa")) for name, own in panels.items()}
    blocks = [{"groups": [name]} | block for name, block in within.items()]
    if analysis.keys["type"] != "multilabel":
        blocks += [{"groups": [a, b]} | _between(analysis, groups[a], groups[b]) for a, b in combinations(groups, 2)]
    pairs = combinations(within, 2)
    return blocks, [{"first": a, "second": b} | _difference(analysis, within[a], within[b]) for a, b in pairs]
