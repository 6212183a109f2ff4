"""The alternative annotator test: could a candidate stand in for a rater, as judged by that rater's colleagues?

On each item, the candidate and the rater are scored against the rest of the panel. x is 1 if the rater does better, -1
if the candidate does, and else 0. The candidate wins against a rater if the mean of x is under ε, by a one-sided t test
at 5%, with Benjamini and Yekutieli's correction over the raters.

Calderon, Reichart and Dror (2025), Proc ACL 63:16051-81. Checked against their published results on MT-Bench.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from interjuge.core.arrays import Array, combine, total
from interjuge.core.ratings import Ratings
from interjuge.stats.inference.distributions import lower_tail
from interjuge.stats.scores.scores import noise_in
from interjuge.stats.seats import Seats

LEAST_ITEMS, FALSE_DISCOVERIES, PASS = 30, 0.05, 0.5


@dataclass(frozen=True, slots=True)
class Duel:
    """With one rater, on `n` items. The `advantage` is the share on which the candidate does at least as well."""

    n: int
    advantage: float
    p: float
    won: bool


@dataclass(frozen=True)
class AltTest:
    """With the raters who have LEAST_ITEMS. There are no figures if none has."""

    duels: Mapping[str, Duel]

    @property
    def wins(self) -> int:
        return sum(duel.won for duel in self.duels.values())

    @property
    def winning_rate(self) -> float | None:
        return self.wins / len(self.duels) if self.duels else None

    @property
    def advantage_probability(self) -> float | None:
        return fmean(duel.advantage for duel in self.duels.values()) if self.duels else None

    @property
    def passed(self) -> bool | None:
        return None if self.winning_rate is None else self.winning_rate >= PASS


def alt_tests(panel: Ratings, own: Array, values: Array | None, epsilon: float) -> list[AltTest]:
    """For each group. `own` is the candidate's level on each unit. Without `values`, only equal labels count."""
    x = _on_labels(panel, own) if values is None else _on_scores(panel, values[own], values)
    seats = Seats.of(panel)
    n, better, worse = seats.total(1.0), seats.total(x > 0), seats.total(x < 0)
    mean = (better - worse) / n
    error = np.sqrt(np.maximum((better + worse) / n - mean**2, 0) / (n - 1))
    p = np.where(error > 0, lower_tail((mean - epsilon) / error, n - 1), mean >= epsilon)
    tested: list[list[int]] = [[] for _ in range(panel.groups)]
    for seat in np.flatnonzero(n >= LEAST_ITEMS).tolist():
        tested[seats.group[seat]].append(seat)
    return [
        AltTest(
            {
                panel.raters[seats.rater[at]]: Duel(round(n[at]), float(1 - better[at] / n[at]), float(p[at]), won)
                for at, won in zip(group, _discoveries(p[group]).tolist(), strict=True)
            }
        )
        for group in tested
    ]


def _on_labels(panel: Ratings, own: Array) -> Array:
    """Who has more colleagues on their side."""
    example, number = combine(panel.unit, panel.value)
    is_same = panel.value == own[panel.unit]
    with_candidate = total(panel.unit, is_same, len(own))[panel.unit] - is_same
    return np.asarray(np.sign(np.bincount(number, minlength=len(example))[number] - 1 - with_candidate))


def _on_scores(panel: Ratings, own: Array, values: Array) -> Array:
    """The lower mean squared difference from the colleagues is that of whoever is nearer to their mean."""
    scores, unit = values[panel.value], panel.unit
    others = (total(unit, scores, len(own))[unit] - scores) / (panel.size[unit] - 1)
    gap = np.abs(own[unit] - others) - np.abs(scores - others)
    return np.where(np.abs(gap) <= 100 * noise_in(scores), 0, np.sign(gap))


def _discoveries(p: Array) -> Array:
    """The r lowest, for the largest r with p₍ᵣ₎ ≤ 0.05 r / (m (1 + 1/2 + … + 1/m))."""
    ordered, rank = np.sort(p), np.arange(1, len(p) + 1)
    passing = ordered[ordered * len(p) * (1 / rank).sum() <= FALSE_DISCOVERIES * rank]
    return np.asarray(p <= passing.max(initial=-1))
