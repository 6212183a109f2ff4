"""Occasions and groups of raters: which ratings each of their figures takes. Each function takes an `Analysis`."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from tests.stats.plain import comparisons, figures, icc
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
    if analysis.keys.get("asked") or "kappa" not in key:
        return _among(analysis, key)
    name = "cohen_kappa" if analysis.has_table else for_many
    return _among(analysis, f"{name}_{analysis.pair_weighting}".rstrip("_"))


def _difference(analysis, first, second):
    """Second minus first. Ours: the correlation of two ICCs is that of their jackknives, and is not shrunk."""
    first, second = _result(first), _result(second)
    if analysis.takes_icc:
        links, _ = comparisons.correlations([first.pulls, second.pulls], unlinked=0)
    else:
        links, _ = comparisons.correlations([first.error.pulls, second.error.pulls])
    return comparisons.mover(first, second, links[0, 1]) | {"interval": "mover"}


def _own(analysis, sample, rater):
    """One rater's readings."""
    occasions = replace(sample, grid=sample.readings[:, rater], readings=None)
    if not analysis.takes_icc:
        return _fitting(analysis.on(occasions), "fleiss_kappa")
    block = _of_scores("icc_intra", icc.intra_rater(sample.among([rater])))
    if occasions.grid.shape[1] == 2:
        block["statistics"]["mean_difference"] = mean_difference(occasions.pair(1, 0))
    return block


def _pooled(analysis, sample, raters):
    if analysis.takes_icc:
        return _of_scores("icc_intra", icc.intra_rater(sample))
    blocks = list(raters.values())
    if len(blocks) == 1:
        return blocks[0]
    key, is_repeated = blocks[0]["headline"], ((~np.isnan(sample.readings)).sum(2) > 1).any(1)
    result = figures.Figures(estimate=np.mean([_result(own)["estimate"] for own in blocks]), n=is_repeated.sum())
    agreement = np.mean([own["statistics"]["percent_agreement"]["estimate"] for own in blocks])
    return _block(key, result, percent_agreement={"estimate": agreement, "n": result["n"]})


def repeatability(analysis):
    """A single rater's occasions are the columns of the analysis."""
    is_retest, names = len(analysis.keys["panel"]) == 1, analysis.keys["panel"]
    readings = analysis.sample.grid[:, None, :] if is_retest else analysis.readings
    sample = replace(analysis.sample, grid=readings[:, :, 0], readings=readings)
    sample = analysis.as_scores(sample) if analysis.takes_icc else sample
    repeats = [rater for rater in range(len(names)) if sizes(readings[:, rater]).max() > 1]
    raters = {names[rater]: _own(analysis, sample, rater) for rater in repeats}
    pooled = _pooled(analysis, sample, raters)
    found = pooled | {"raters": [{"rater": name} | block for name, block in raters.items()]}
    if analysis.takes_icc and is_retest:
        return found | {"inter_rater": None, "difference": None}
    if is_retest:
        return found
    inter = _among(analysis, analysis.keys["headline"])
    if _result(pooled).error is None:
        return found | {"inter_rater": inter}
    difference = _difference(analysis, inter, pooled)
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
    within = {name: _fitting(analysis.on(own), "conger_kappa") for name, own in groups.items() if own.grid.shape[1] > 1}
    blocks = [{"groups": [name]} | block for name, block in within.items()]
    if analysis.keys["type"] != "multilabel":
        blocks += [{"groups": [a, b]} | _between(analysis, groups[a], groups[b]) for a, b in combinations(groups, 2)]
    pairs = combinations(within, 2)
    return blocks, [{"first": a, "second": b} | _difference(analysis, within[a], within[b]) for a, b in pairs]
