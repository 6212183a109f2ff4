"""The intra-rater ICC: how far a rater's readings of an item agree, against how much that rater's scores vary.

    ICC = 1 - P / (V + H)

P is the variance of repeated readings, and V + H that of one rater's single readings, both pooled over the raters, on
the scores that were repeated. Eliasziw et al. (1994), Phys Ther 74:777-788, add the variance between the raters' levels
for random raters, which rewards them for differing; this is their form without it. For one rater it is ICC(1,1) of the
occasions. Checked against R's lme4.
"""

from dataclasses import replace

import numpy as np

from interjuge.core.arrays import Array
from interjuge.core.estimate import Reason
from interjuge.core.ratings import Ratings
from interjuge.stats.coefficients.base import Coefficient
from interjuge.stats.coefficients.icc import ICCS
from interjuge.stats.design import Design
from interjuge.stats.inference.fit import Fit
from interjuge.stats.scores.errors import Errors, errors
from interjuge.stats.scores.intervals import pulls, reliability
from interjuge.stats.scores.scores import Scores


class IntraIcc(Coefficient):
    """Its ratings are the means of each rater's readings."""

    name = "icc_intra"
    brief_name = "icc"
    sources = ("icc", "icc_intra")
    convention = ICCS
    needs = "numbers"
    takes_repeats = True

    def fit(self, design: Design) -> Fit:
        scores = _scores(design)
        found = reliability(scores.jackknife, *_terms(scores), scores.skewness, design.confidence)
        is_sparse = scores.whole.items.size == scores.whole.raters.count  # no rater has two scores that could vary
        obstacles: dict[Reason, Array] = {"too_sparse": is_sparse, **found.obstacles}
        return replace(found, obstacles=obstacles | {"no_shared_items": scores.rows.items == 0})

    def pulls(self, design: Design) -> Array:
        """On the scale of z, like its interval."""
        scores, found = _scores(design), np.zeros(len(design.ratings.size))
        found[_repeated(design.ratings).size > 0] = pulls(scores.jackknife, *_terms(scores))
        return found

    def errors(self, design: Design) -> list[Errors]:
        scores = _scores(design)
        return errors(scores.jackknife, scores.stacked.within_readings, design.confidence)


def _repeated(ratings: Ratings) -> Ratings:
    return ratings.only(np.zeros(len(ratings.value), bool) if ratings.repeats is None else ratings.repeats[:, 0] > 1)


def _scores(design: Design) -> Scores:
    return Scores.of(_repeated(design.ratings), design.values, least=1)


def _terms(scores: Scores) -> tuple[Array, Array, Array]:
    """V + H - P and P, stacked; and the mean number of readings of a score, (groups,)."""
    sums, readings = scores.stacked, 1 + scores.whole.repeats[1] / scores.whole.items.size
    return sums.within_raters + sums.averaged_away - sums.within_readings, sums.within_readings, readings
