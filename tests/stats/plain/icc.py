"""All the figures of an ICC, and its errors of measurement, under the names that the results JSON gives them."""

from dataclasses import replace

import numpy as np
from scipy import stats

from tests.stats.plain import errors, intervals, jackknife, shrout_fleiss, variances
from tests.stats.plain.coefficients import sizes
from tests.stats.plain.figures import Figures


class Reliability:
    """between / (between + error), from a function of the items kept that gives those two `variances`.

    Items have `k` scores on average, and these `means`.
    """

    def __init__(self, variances, sample, k, means):
        self.sample, self.k = sample, k
        self.at = lambda confidence: Reliability(variances, replace(sample, confidence=confidence), k, means)
        self.whole, self.without = jackknife.left_out(variances, sample.cluster)
        self.z = jackknife.z_limits(self.whole, self.without, k, means, sample.confidence)

    def figures(self, times=1):
        """For the mean of so many ratings. Ours: `se` comes from how far each item moves the two variances."""
        n, (between, error) = len(self.sample.grid), self.whole / [1, times]
        on_between, on_error = (n - 1) * ((self.whole - self.without[0]) / [1, times]).T
        influence = (error * on_between - between * on_error) / (between + error) ** 2
        found = Figures(estimate=between / (between + error), n=n)
        found.error = errors.delta(influence - influence.mean(), self.sample.cluster, ddof=1)
        found.update(found.error.figures)
        z = jackknife.zs(self.whole, self.without, self.k)[0]
        found.pulls = {name: (z - z.mean())[self.sample.cluster == name].sum() for name in found.error.pulls}
        return found.limits(self.limits(self.z, times), "skew_jackknife")

    def limits(self, z, times):
        """Stepped up by Spearman and Brown's formula. They stop at -1."""
        return [max(times * r / (1 + (times - 1) * r), -1) for r in jackknife.from_z(z, self.k)]

    def errors(self, times=1):
        """De Vet et al. (2006)."""
        limits = jackknife.root_limits(self.whole[1], [own[:, 1] for own in self.without], self.sample.confidence)
        sem = np.array([np.sqrt(self.whole[1]), *limits]) / np.sqrt(times)
        return {
            name: Figures(estimate=value, n=len(self.sample.grid)).limits(limits, "skew_jackknife")
            for name, (value, *limits) in (("sem", sem), ("mdc", 1.96 * np.sqrt(2) * sem))
        }


def averaged(scores, form):
    return stats.hmean(scores.sizes) if form[2] == "k" else 1


def estimate(sample, form):
    """The estimate alone, which is quick."""
    scores = sample.scores
    between, error = variances.inter_rater(scores, int(form[0]))(np.ones(len(sample.grid), bool))
    return between / (between + error / averaged(scores, form))


def inter_rater(sample, model):
    scores = sample.scores
    return Reliability(variances.inter_rater(scores, model), sample, scores.sizes.mean(), scores.means)


def intra_rater(sample):
    """On the scores that were repeated."""
    is_repeated = (~np.isnan(sample.readings)).sum(2) > 1
    sample = replace(sample, readings=np.where(is_repeated[..., None], sample.readings, np.nan)).only(
        is_repeated.any(1)
    )
    scores = sample.scores
    return Reliability(variances.intra_rater(scores), sample, scores.r.mean(), scores.means)


def between_groups(first, second):
    """Two samples of the same items."""
    both = (sizes(first.grid) > 0) & (sizes(second.grid) > 0)
    parts, means = variances.across(*(own.only(both).every_reading for own in (first, second)))
    return Reliability(parts, first.only(both), 2, means)


def anova(s, model):
    """Each mean square is what its term adds to a model that has the other. The one-way model has no raters."""
    e, df = variances.residuals(s)
    sse, by_item = (e**2).sum(), variances.within(s.y, s.item)
    start, end = (
        ((len(s.y) * s.y.var(), len(s.y) - 1), by_item) if model == 1 else (variances.within(s.y, s.rater), (sse, df))
    )
    squares, df1 = np.subtract(start, end)
    found = {"ms_items": squares / df1, "f": squares / df1 / np.divide(*end), "df1": df1, "df2": end[1]}
    return (
        found
        | {"ms_error": sse / df}
        | ({"ms_raters": (by_item[0] - sse) / (by_item[1] - df)} if by_item[1] > df else {})
    )


def equal_levels(s, f, cluster):
    """The p-value of the raters' F, over the residuals' design effect (Rao and Scott, 1981), on the clusters' df."""
    (e, df), n, g = variances.residuals(s), len(cluster), len(set(cluster))
    together = e @ (variances.alike(cluster[s.item]) & variances.alike(s.rater)) @ e
    effect = (g / (g - 1) * together) / (n / (n - 1) * e @ e)
    return stats.f.sf(f / effect, len(s.y) - n - df, df * (g - 1) / (n - 1))


def f_limits(sample, form):
    """They take single readings: as many of each item for the one-way model, and else one from every rater."""
    s = sample.scores
    k = s.sizes[0] if form[0] == "1" else len(set(s.rater))
    if (s.r == 1).all() and (s.sizes == k).all():
        return shrout_fleiss.f_limits(s.y.reshape(-1, k), form, sample.confidence)
    return None


def for_other_raters(reliability):
    """Ours: the limits of z, widened by MOVER for the χ² doubt about the variance of the raters' levels."""
    s, (between, error), (low, high) = reliability.sample.scores, reliability.whole, reliability.z
    (inside, within_df), (e, df) = variances.within(s.y, s.item), variances.residuals(s)
    levels = (inside - (e @ e if variances.has_levels(s) else 0)) / within_df
    loads = np.bincount(s.rater, 1 - 1 / variances.alike(s.item).sum(1))
    f, tail = min(within_df - df, loads.sum() ** 2 / (loads**2).sum() - 1), (1 - reliability.sample.confidence) / 2
    scales = np.array([1, *(f / stats.chi2.ppf([tail, 1 - tail], f))])
    z, worst, best = jackknife.z_of(between, error + levels * (scales - 1), reliability.k)
    return np.array([max(z - np.hypot(z - low, z - worst), min(low, 0)), z + np.hypot(high - z, best - z)])


def intraclass(reliability, form):
    """With clusters, the F test has its degrees of freedom divided by the design effect."""
    sample, s = reliability.sample, reliability.sample.scores
    times, (between, error) = averaged(s, form), reliability.whole
    found = reliability.figures(times)
    found.update(anova(s, int(form[0])), sem=np.sqrt(error / times), sd=np.sqrt(between + error / times))
    found["df1"], found["df2"] = np.divide([found["df1"], found["df2"]], found.error.design_effect)
    found["p"] = stats.f.sf(found["f"], found["df1"], found["df2"])
    if form[0] == "2":
        found["rater_p"] = equal_levels(s, found["ms_raters"] / found["ms_error"], sample.cluster)
        found["other_raters_low"], found["other_raters_high"] = reliability.limits(for_other_raters(reliability), times)
    if classical := f_limits(sample, form):
        found["f_low"], found["f_high"] = classical
        if sample.interval != "score" and "clusters" in found:
            found.limits(intervals.outermost(classical, (found["ci_low"], found["ci_high"])), "skew_jackknife")
        elif sample.interval != "score":
            found.limits(classical, "f")

    def stable():
        """From the width of the 95% interval, whatever level the study asks for."""
        usual = intraclass(reliability.at(0.95), form)
        z, low, high = (intervals.fisher(usual[x], reliability.k / times) for x in ("estimate", "ci_low", "ci_high"))
        return z, (high - low) / (2 * intervals.critical(0.95))

    found.stable = stable
    return found
