"""The six intraclass correlations of Shrout and Fleiss (1979), on the items that every rater scored."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from interjuge.core.arrays import Array, total
from interjuge.stats.design import Design
from interjuge.stats.distributions import f_quantile, f_tail, quantile
from interjuge.stats.fit import Fit
from interjuge.stats.linearised import Linearised, envelope, fisher_z
from interjuge.stats.samples import Rows, complete_items


@dataclass(frozen=True, eq=False)
class Anova:
    """Scores by item and rater, less their group's mean, as item effect + rater effect + residual."""

    rows: Rows
    item: Array
    rater: Array
    residual: Array

    @classmethod
    def of(cls, design: Design) -> Self:
        rows, values = complete_items(design.ratings)
        return cls.of_scores(rows, design.values[values])

    @classmethod
    def of_scores(cls, rows: Rows, scores: Array) -> Self:
        noise = 1e-13 * np.abs(scores).max(initial=0)
        k = scores.shape[1]
        index = (rows.group[:, None] * k + np.arange(k)).ravel()
        sums = total(index, (scores * rows.frequency[:, None]).ravel(), rows.groups * k).reshape(-1, k)
        means = sums / rows.items[:, None]
        centred = scores - means[rows.group]
        item = centred.mean(1)
        effects = item, means - means.mean(1, keepdims=True), centred - item[:, None]
        item, rater, residual = (np.where(np.abs(effect) <= noise, 0, effect) for effect in effects)
        return cls(rows, item, rater, residual)

    def mean_squares(self) -> tuple[Array, Array]:
        """Between items, between raters and residual, for each group; and each row's pull on them."""
        rows, n, k = self.rows, self.rows.items, self.residual.shape[1]
        unbiased = np.where(n > 1, n / (n - 1), np.nan)[rows.group]
        items = k * self.item**2 * unbiased
        errors = (self.residual**2).sum(1) * unbiased / (k - 1)
        raters = 2 * n[rows.group] * (self.residual * self.rater[rows.group]).sum(1) / (k - 1)
        squares = [rows.mean(items), n * (self.rater**2).sum(1) / (k - 1), rows.mean(errors)]
        return np.array(squares), np.array([items, raters, errors])


def terms(squares: Array, n: Array, k: int, model: int, average: bool) -> tuple[Array, Array]:
    """The error variance and the total variance of one rating, or of the mean of k: ICC = 1 - error/total."""
    items, raters, residual = squares
    error = residual if model == 3 else residual + (raters - residual) / n
    between = (items - (error if model == 1 else residual)) / k
    error = error / k if average else error
    return error, between + error


def icc(design: Design, model: int, average: bool, anova: Anova | None = None) -> Fit:
    """Model 1 is one-way; 2 is two-way, for absolute agreement; 3 is two-way, for consistency.

    Intervals are the F intervals of Shrout and Fleiss, as in R's psych. They assume independent items,
    so clusters widen them to a jackknife of Fisher's z, and get an F test on the effective number of items.
    """
    anova = anova or Anova.of(design)
    rows, n, k = anova.rows, anova.rows.items, anova.residual.shape[1]
    squares, pulls = anova.mean_squares()
    error, whole = terms(squares, n, k, model, average)
    on_error, on_whole = terms(pulls, n[rows.group], k, model, average)
    linear = Linearised(rows, error, np.where(whole > 0, whole, np.nan), on_error, on_whole)
    f = squares[0] / (terms(squares, n, k, 1, False)[0] if model == 1 else squares[2])
    df1, df2 = n - 1, (n if model == 1 else n - 1) * (k - 1)
    if model == 2:
        low, high = agreement_limits(squares, n, k, design.confidence)
    else:
        bounds = f / f_quantile(design.confidence, df1, df2), f * f_quantile(design.confidence, df2, df1)
        low, high = (np.where(np.isfinite(f), 1 - k / (bound + k - 1), np.nan) for bound in bounds)
    if average:  # stepped up, a low limit runs to minus infinity: it stops at -1, as a correlation does
        least = np.minimum(linear.value, -1)
        low, high = (np.where(x <= -1 / (k - 1), least, k * x / (1 + (k - 1) * x)) for x in (low, high))
    size = 1.0 if average else float(k)
    low, high = linear.perfect_or(low, high)
    if linear.clustered.any():
        widened = envelope(linear.jackknife_limits(design.confidence, size), (low, high))
        low, high = np.where(linear.clustered, widened, (low, high))
    df1, df2 = df1 / linear.design_effect, df2 / linear.design_effect
    spread = (fisher_z(high, size) - fisher_z(low, size)) / (2 * quantile(design.confidence, np.full(1, np.inf)))
    details = {
        "f": f,
        "df1": df1,
        "df2": df2,
        **dict(zip(("ms_items", "ms_raters", "ms_error"), squares, strict=True)),
    }
    if model == 2:
        details |= {"rater_p": _equal_levels(anova, linear, squares[1] / squares[2])}
    return Fit(
        linear,
        (low, high),
        np.where(linear.clustered, "jackknife", "f"),
        figures={"p": np.where(linear.clusters > 1, f_tail(f, df1, df2), np.nan)},
        details=details | {"sem": np.sqrt(np.maximum(error, 0)), "sd": np.sqrt(whole)},
        stable=(fisher_z(linear.value, size), spread),
        too_few=n < 2,
    )


def _equal_levels(anova: Anova, linear: Linearised, f: Array) -> Array:
    """The p-value of the raters' F. Clusters deflate it by the design effect of the residuals (Rao and Scott)."""
    rows, k = anova.rows, anova.residual.shape[1]
    if linear.clustered.any():
        squares = sum(linear.per_cluster(column) ** 2 for column in anova.residual.T)
        between = total(linear.cluster_rows.group, np.asarray(squares), rows.groups) / (linear.clusters - 1)
        alone = rows.per_group((anova.residual**2).sum(1)) / (rows.items - 1)
        f = f * (alone * rows.items) / (between * linear.clusters)
    return f_tail(f, k - 1, (k - 1) * (linear.clusters - 1))


def agreement_limits(squares: Array, n: Array, k: int, confidence: float) -> tuple[Array, Array]:
    """The limits of ICC(2,1), with Satterthwaite's degrees of freedom."""
    items, raters, residual = squares
    error, whole = terms(squares, n, k, 2, False)
    value = 1 - error / whole
    a, b = k * value * raters, (n * (1 + (k - 1) * value) - k * value) * residual
    df = (k - 1) * (n - 1) * (a + b) ** 2 / ((n - 1) * a**2 + b**2)
    df = np.where((value < 0) & (df < 1), (k - 1) * (n - 1), df)  # a negative estimate can cancel them all
    upper, lower = f_quantile(confidence, n - 1, df), f_quantile(confidence, df, n - 1)
    rest = k * raters + (k * n - k - n) * residual
    return (
        n * (items - upper * residual) / (upper * rest + n * items),
        n * (lower * items - residual) / (rest + n * lower * items),
    )


def without_each(anova: Anova, model: int, average: bool) -> Array:
    """Groups by raters: the ICC on the same items without that rater."""
    rows, n, k = anova.rows, anova.rows.items[:, None], anova.residual.shape[1]
    item = anova.item[:, None] - anova.residual / (k - 1)
    errors = (anova.residual**2).sum(1, keepdims=True) - anova.residual**2 * k / (k - 1)
    items, residual = (np.column_stack([rows.per_group(column) for column in a.T]) for a in (item**2, errors))
    raters = (anova.rater**2).sum(1, keepdims=True) - anova.rater**2 * k / (k - 1)
    squares = np.array([(k - 1) * items / (n - 1), n * raters / (k - 2), residual / ((n - 1) * (k - 2))])
    error, whole = terms(squares, n, k - 1, model, average)
    return np.where(whole > 1e-12 * np.abs(whole).max(1, keepdims=True), 1 - error / whole, np.nan)
