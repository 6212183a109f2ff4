"""Conger's kappa: Fleiss' observed agreement, against Cohen's chance averaged over the pairs of raters.

    κ = (pₒ - pₑ) / (1 - pₑ)      pₑ = the mean over raters a ≠ b of Σ wₖₗ πₐₖ πᵦₗ

πₐₖ is the share of rater a's own ratings in category k.

Conger (1980), Psychol Bull 88:322-328. Checked against R's irr and irrCAC, and NLTK.
"""

import numpy as np

from interjuge.core.arrays import Array, combine, dense, total
from interjuge.core.ratings import Ratings
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.cohen import CohenKappa
from interjuge.stats.coefficients.fleiss import FleissKappa
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit
from interjuge.stats.inference.influence import NOTHING, Linearised
from interjuge.stats.inference.shifted import shifted
from interjuge.stats.metrics import Metric
from interjuge.stats.model import pairwise
from interjuge.stats.seats import Seats
from interjuge.stats.tallies import Rows


class CongerKappa(Coefficient):
    name = weighted_name = "conger_kappa"
    sources = ("conger_kappa",)
    has_mchugh_floor = True

    def counts_lone_ratings(self, _raters: int) -> bool:
        return True

    @property
    def needs_names(self) -> bool:
        return True

    def for_leaving_out(self, design: Design) -> Coefficient:
        return self if design.has_table else self.for_alike_raters()

    def for_alike_raters(self) -> Coefficient:
        return FleissKappa(self.weighting)

    def fit(self, design: Design) -> Fit:
        metric, counted = self.metric(design), design.ratings.size >= design.least_ratings
        ratings = design.ratings.units(np.flatnonzero(counted))
        rows, (cell, patterns) = Rows.of(ratings), design.units
        apart, paired = pairwise(patterns, metric)[cell[counted]].T
        observed = rows.per_group(apart) / rows.per_group(paired)
        on_observed = (apart - observed[rows.group] * paired) / rows.mean(paired)[rows.group]
        expected, on_expected = own_chance(ratings, metric, np.arange(len(ratings.raters)))
        linear = Linearised(rows, observed, expected, on_observed, on_expected)
        near = (CohenKappa if design.has_table else FleissKappa)(self.weighting).fit(design)
        return shifted(design, near, linear, {"po": 1 - observed, "pe": 1 - expected})


def own_chance(ratings: Ratings, metric: Metric, side: Array) -> tuple[Array, Array]:
    """Cohen's De, averaged over the pairs of raters who are not of one `side`, (groups,); and each unit's pull on it.

    `shares` are each seat's π, (seats, q), and `distance` its part of the mean distance from its partners' ratings.
    """
    seats, q, groups = Seats.of(ratings), ratings.levels, ratings.groups
    counts, who, (example, team) = (
        dense(seats.by(ratings.value, q)),
        seats.of_rating,
        combine(seats.group, side[seats.rater]),
    )
    shares = counts / counts.sum(1, keepdims=True)
    everyone, teams = np.zeros((groups, q)), np.zeros((len(example), q))
    np.add.at(everyone, seats.group, shares)
    np.add.at(teams, team, shares)
    partners = np.bincount(seats.group, minlength=groups)[seats.group] - np.bincount(team)[team]
    distance = (
        metric.against(everyone[seats.group] - teams[team]) / total(seats.group, partners, groups)[seats.group, None]
    )
    own = (distance * shares).sum(1)
    expected = total(seats.group, own, groups)
    pull = 2 * (distance[who, ratings.value] - own[who]) * (Rows.of(ratings).items[seats.group] / counts.sum(1))[who]
    return np.where(expected > NOTHING, expected, np.nan), total(ratings.unit, pull, len(ratings.size))
