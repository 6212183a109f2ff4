"""The ways into the product's code."""

from interjuge.analyses.choice import choose
from interjuge.analyses.question import Question
from interjuge.core.readings import one_each
from interjuge.stats.coefficients import COEFFICIENTS
from interjuge.stats.design import Design
from tests.benchmarks.populations.studies import variable


def estimates(key, ratings, kind="ordinal"):
    return COEFFICIENTS[key].estimate(Design(ratings, variable(ratings, kind)))


def question(readings, kind="continuous", weighting=None, groups=None, confidence=0.95):
    """As a run would put it, without a reference."""
    ratings = one_each(readings, None)
    design = Design(ratings, variable(readings, kind, weighting), confidence=confidence)
    return Question(design, ratings, readings, None, choose(design), rater_groups=groups or {})
