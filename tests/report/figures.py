"""Figures and parts set by hand, so that a sentence can be read against numbers that all differ."""

from dataclasses import replace

from interjuge.analyses.measured import Measured
from interjuge.core.estimate import Estimate, Undefined
from interjuge.report.document import prose
from interjuge.report.writer import Writer
from interjuge.stats.coefficients.cohen import CohenKappa
from tests.findings.staging import valued
from tests.support import plain


def about(value, under=0.1, over=0.05):
    """With a lopsided interval. None is undefined."""
    if value is None:
        return Undefined("single_category")
    return Estimate(value, 9, ci_low=value - under, ci_high=value + over)


def measured(value, n=100, coefficient=None):
    return Measured(n, coefficient or CohenKappa(), about(value))


def changed(reading, kind, **fields):
    """With other fields in one of its parts."""
    return replace(reading, parts=tuple(replace(x, **fields) if isinstance(x, kind) else x for x in reading.parts))


def configured(results, **keys):
    return replace(results, study=replace(results.study, **keys))


def told(form, results, *arguments, **keys):
    """The sentence that a function of the wording returns, or all those that it yields."""
    found = form(Writer(results), *arguments, **keys)
    return plain(found if isinstance(found, str) else prose(*found or ()))


def rated_at(reading, value, **figures):
    """With this headline, and its lopsided interval."""
    return valued(reading, value, about(value).limits, **figures)


def renamed(reading, **fields):
    """With other fields in its variable."""
    return replace(reading, variable=replace(reading.variable, **fields))
