"""The variances of scores that may be incomplete or repeated, each from its definition."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Scores:
    """For each rater of each item: the mean `y` of `r` readings, and their sum of `squares` about it."""

    item: np.ndarray
    rater: np.ndarray
    y: np.ndarray
    r: np.ndarray
    squares: np.ndarray

    @classmethod
    def of(cls, readings):
        """From a grid, which may have a third axis for the occasions."""
        readings = np.atleast_3d(readings)
        item, rater = np.nonzero(~np.isnan(readings).all(2))
        own = readings[item, rater]
        r = (~np.isnan(own)).sum(1)
        return cls(item, rater, np.nanmean(own, axis=1), r, r * np.nanvar(own, axis=1))

    def only(self, kept):
        return Scores(*(column[kept] for column in vars(self).values()))

    def on(self, items):
        """`items` is a mask of the grid's rows."""
        return self.only(items[self.item])

    @property
    def sizes(self):
        return np.unique(self.item, return_counts=True)[1]

    @property
    def means(self):
        return np.array([self.y[self.item == item].mean() for item in np.unique(self.item)])


def alike(labels):
    return labels[:, None] == labels


def within(y, labels):
    """The sum of squares about the mean of each item, or of each rater; and its degrees of freedom."""
    same = alike(labels)
    return ((y - same @ y / same.sum(1)) ** 2).sum(), len(y) - len(set(labels))


def unrelated(s):
    """T: half the mean squared difference of two scores that share neither item nor rater."""
    return (np.subtract.outer(s.y, s.y)[~alike(s.item) & ~alike(s.rater)] ** 2).mean() / 2


def residuals(s):
    """Of the least-squares fit of item + rater; and their degrees of freedom."""
    design = 1.0 * np.hstack([labels[:, None] == np.unique(labels) for labels in (s.item, s.rater)])
    effects, _, rank, _ = np.linalg.lstsq(design, s.y, rcond=1e-10)
    return s.y - design @ effects, len(s.y) - rank


def has_levels(s):
    """Ours: the raters' levels are taken out only if that leaves half of the degrees of freedom within items."""
    return residuals(s)[1] >= within(s.y, s.item)[1] / 2


def of_readings(s):
    """P, the variance of one rater's readings of one item."""
    return s.squares.sum() / (s.r - 1).sum() if (s.r > 1).any() else 0.0


def hidden(s):
    """H, the part of P that averaging the readings hides."""
    return (1 - (1 / s.r).mean()) * of_readings(s)


def residual_variance(s):
    """E, as a function of the items kept.

    Ours: the levels are not fitted again. A lost item takes (N - n)/ν times its squared residuals with it, which for
    one item of a complete grid comes to the same.
    """
    (e, df), within_df = residuals(s), within(s.y, s.item)[1]

    def on(items):
        lost = ~items[s.item]
        left = (e**2).sum() - (e[lost] ** 2).sum() * within_df / df
        return left / (df - lost.sum() + len(set(s.item[lost])))

    return on


def inter_rater(scores, model):
    """The variance between items and that of the error of one reading, as a function of the items kept."""
    residual = residual_variance(scores) if model == 3 else None

    def on(items):
        s = scores.on(items)
        inside, df = within(s.y, s.item)
        error = residual(items) if model == 3 else inside / df
        if model == 1:  # Searle et al. (1992), for the unbalanced one-way model
            n, ssb = s.sizes, len(s.y) * s.y.var() - inside
            between = (ssb - (len(n) - 1) * error) / (n.sum() - (n**2).sum() / n.sum())
        else:
            between = (unrelated(s) if model == 2 else np.divide(*within(s.y, s.rater))) - error
        return between, max(error, 0) + hidden(s)

    return on


def intra_rater(scores):
    """The same for a rater's own readings: V + H - P, and P. All the `scores` are repeated ones."""

    def on(items):
        s = scores.on(items)
        return np.divide(*within(s.y, s.rater)) + hidden(s) - of_readings(s), of_readings(s)

    return on


def across(first, second):
    """The same between two sides, each with its readings of the same items.

    They are the covariance of the sides' means, and half the mean squared difference of one reading from each.
    """
    means, halves = [], []
    for item in zip(np.atleast_3d(first), np.atleast_3d(second), strict=True):
        a, b = ([own[~np.isnan(own)] for own in side if not np.isnan(own).all()] for side in item)
        means.append([np.mean([own.mean() for own in side]) for side in (a, b)])
        halves.append(np.mean([(np.subtract.outer(x, y) ** 2).mean() / 2 for x in a for y in b]))
    means, halves = np.array(means), np.array(halves)
    return lambda items: (np.cov(means[items].T)[0, 1], halves[items].mean()), means.mean(1)
