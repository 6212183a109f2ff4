"""What is counted in one cell. With an array of all the cells in each field, each type gives its row of a table."""

from typing import NamedTuple

import numpy as np

from interjuge.core.estimate import Estimate


class Coverage(NamedTuple):
    """Of an interval: how often it `held` the truth, in percent, and its median `width`."""

    held: float
    width: float
    level: float = 95

    header = "| Interval | Cells | Mean | Mean error | Under 93% | Worst | Width |"

    def errors(self):
        return f"{np.abs(self.held - self.level).mean():.2f} | {100 * (self.held < self.level - 2).mean():.1f}%"

    def summary(self):
        return f"{self.held.mean():.1f}% | {self.errors()} | {self.held.min():.1f}% | {np.median(self.width):.2f}"


class BesideWald(NamedTuple):
    """The coverage of the default interval, then of the classical one."""

    held: float
    width: float
    classical_held: float
    classical_width: float
    level: float = 95

    header = "| Interval | Cells | Mean error | Under 93% | Worst | Width | Wald: error | Under 93% | Width |"

    def summary(self):
        own, other = (Coverage(*figures, self.level) for figures in (self[:2], self[2:4]))
        beside = " | | " if np.isnan(other.held).any() else f"{other.errors()} | {np.median(other.width):.2f}"
        return f"{own.errors()} | {own.held.min():.1f}% | {np.median(own.width):.2f} | {beside}"


class BesideF(BesideWald):
    header = BesideWald.header.replace("Wald", "F")


class Rejection(NamedTuple):
    """How often a test at 5% rejects what is true, in percent."""

    share: float

    header = "| Overall test, 30 items an arm | Cells | Mean rejection | Worst |"

    def summary(self):
        return f"{self.share.mean():.1f}% | {self.share.max():.1f}%"


class Pass(Rejection):
    """How often a candidate who is worse by exactly the margin is found as good as the panel, in percent."""

    header = "| `as_good` at exactly −`margin` | Cells | Mean | Worst |"


class Accusation(Rejection):
    """How often a study in which nobody guesses names a rater as at chance, in percent."""

    header = "| Nobody guesses, yet one is named | Cells | Mean | Worst |"


class Detection(NamedTuple):
    """How often a `guesser` is named, how often a `colleague` of that guesser, and how often a `constant` rater."""

    guesser: float
    constant: float
    colleague: float

    header = "| Named | Cells | Guesser | Least | Constant rater | Least | A guesser's colleague | Most |"

    def summary(self):
        found = (f"{x.mean():.0f}% | {x.min():.0f}%" for x in (self.guesser, self.constant))
        return f"{' | '.join(found)} | {self.colleague.mean():.1f}% | {self.colleague.max():.1f}%"


def covered(values, truth, limits="ci", level=95):
    """Over the studies that have an interval. `truth` is one number, or one for each study."""
    kept = [index for index, value in enumerate(values) if isinstance(value, Estimate) and value.limits]
    low, high = (np.array([getattr(values[i], f"{limits}_{end}") for i in kept], float) for end in ("low", "high"))
    if not kept or np.isnan(high - low).any():
        return Coverage(np.nan, np.nan, level)
    truth = np.broadcast_to(truth, len(values))[kept]
    held = (low - 1e-9 <= truth) & (truth <= high + 1e-9)
    return Coverage(100 * held.mean(), np.quantile(high - low, 0.5, method="inverted_cdf"), level)


def beside_wald(values, truth):
    return BesideWald(*covered(values, truth)[:2], *covered(values, truth, "wald")[:2])


def beside_f(values, truth, limits="ci", level=95):
    return BesideF(*covered(values, truth, limits)[:2], *covered(values, truth, "f"))._replace(level=level)
